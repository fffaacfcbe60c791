//! The ways to make a whole board from a damaged draft.
//!
//! Each unreadable token needs a value, each short or long row needs the right length, and each
//! unreadable sum needs a number. On a 4 × 4 board, the row `1 S 3` may be `1 2 3 .`, `. 1 4 3`
//! and many more. Each row is worked out alone, and then the rows are put together. The
//! combinations multiply, so only the likeliest are kept after each step.

use garns_base::sort::sorted_by;
use garns_board::{Draft, SourceToken, TokenRow, UnreadableSum};
use garns_rules::{Geometry, killer};

use super::likelihood;
use super::row::{RowReader, Token};
use super::slip::Slip;

/// Past this many flaws, the readings are too many to tell apart.
const MAX_FLAWS: usize = 6;
/// The number of readings that are kept after each step.
const KEPT_READINGS: usize = 3000;
/// If a board has more zeros than this that were not read as blanks, they are all taken for blanks.
const STRAY_ZEROS: usize = 6;
/// A board is an answer if at most one cell in this many is empty. No puzzle is printed so full, and
/// an answer may have lost a few digits.
const CELLS_PER_GAP_IN_ANSWER: usize = 20;

/// A board that might have been printed, or a part of one.
#[derive(Clone, Default)]
pub(super) struct Reading {
    /// The clues in reading order, with 0 for an empty cell.
    pub cells: Vec<u8>,
    /// The slips that would turn it into what was read.
    pub slips: Vec<Slip>,
    /// The log-probabilities of those slips, added up.
    pub log_prob: f32,
}

impl Reading {
    /// A copy with one more slip. The caller changes the cells to match.
    pub fn with_slip(&self, slip: Slip, log_prob: f32) -> Reading {
        Reading {
            cells: self.cells.clone(),
            slips: [&self.slips[..], &[slip]].concat(),
            log_prob: self.log_prob + log_prob,
        }
    }

    /// The cages whose sums it changes, each with its new sum.
    pub fn new_sums(&self) -> impl Iterator<Item = (usize, u32)> {
        self.slips.iter().filter_map(|slip| match *slip {
            Slip::Sum { cage, printed, .. } => Some((cage, printed)),
            _ => None,
        })
    }

    /// The geometry that was read, with the sums that this reading changes.
    pub fn geometry(&self, as_read: &Geometry) -> Geometry {
        let mut geometry = as_read.clone();
        for (cage, sum) in self.new_sums() {
            geometry = geometry.with_sum(cage, Some(sum));
        }
        geometry
    }

    fn followed_by(&self, next: &Reading) -> Reading {
        Reading {
            cells: [&self.cells[..], &next.cells].concat(),
            slips: [&self.slips[..], &next.slips].concat(),
            log_prob: self.log_prob + next.log_prob,
        }
    }
}

/// The number of unreadable, missing and surplus tokens and of unreadable sums.
pub(super) fn count_flaws(draft: &Draft, token_rows: &[TokenRow]) -> usize {
    let zeros_are_blanks = zeros_are_blanks(token_rows);
    let mut flaws = draft.unreadable_sums().len();
    for token_row in token_rows {
        flaws += token_row.tokens.len().abs_diff(token_row.cells);
        flaws += tokens_of(token_row, zeros_are_blanks)
            .iter()
            .filter(|token| matches!(token, Token::Unreadable(_)))
            .count();
    }
    flaws
}

/// Whether the board is a printed answer, which has a digit in every cell, and not a puzzle.
pub(super) fn is_answer(token_rows: &[TokenRow]) -> bool {
    let zeros_are_blanks = zeros_are_blanks(token_rows);
    let (mut cells, mut gaps) = (0, 0);
    for token_row in token_rows {
        let tokens = tokens_of(token_row, zeros_are_blanks);
        cells += token_row.cells;
        gaps += tokens
            .iter()
            .filter(|&&token| token == Token::Value(0))
            .count();
    }
    cells > 0 && gaps * CELLS_PER_GAP_IN_ANSWER <= cells
}

/// The likeliest readings, best first. There are none if the flaws are too many.
pub(super) fn readings(draft: &Draft, token_rows: &[TokenRow]) -> Vec<Reading> {
    if token_rows.is_empty() || count_flaws(draft, token_rows) > MAX_FLAWS {
        return Vec::new();
    }
    let zeros_are_blanks = zeros_are_blanks(token_rows);
    let mut readings = vec![Reading::default()];
    if zeros_are_blanks {
        readings[0].slips.push(Slip::Zeros);
    }
    let mut row = RowReader {
        start: 0,
        size: draft.board().size() as u8,
        least: u8::from(is_answer(token_rows)),
    };
    for token_row in token_rows {
        let tokens = tokens_of(token_row, zeros_are_blanks);
        readings = combine(&readings, &row.readings(tokens, token_row.cells));
        row.start += token_row.cells;
    }
    for sum in draft.unreadable_sums() {
        readings = combine(&readings, &sum_readings(sum, draft.board().geometry()));
    }
    readings
}

pub(super) fn is_unreadable_zero(token: &SourceToken) -> bool {
    token.value.is_none() && token.text == "0"
}

fn zeros_are_blanks(token_rows: &[TokenRow]) -> bool {
    let tokens = token_rows.iter().flat_map(|token_row| &token_row.tokens);
    tokens.filter(|token| is_unreadable_zero(token)).count() > STRAY_ZEROS
}

fn tokens_of(token_row: &TokenRow, zeros_are_blanks: bool) -> Vec<Token<'_>> {
    let tokens = token_row.tokens.iter().map(|written| match written.value {
        Some(value) => Token::Value(value as u8),
        None if zeros_are_blanks && is_unreadable_zero(written) => Token::Value(0),
        None => Token::Unreadable(&written.text),
    });
    tokens.collect()
}

pub(super) fn likeliest(mut readings: Vec<Reading>) -> Vec<Reading> {
    readings = sorted_by(readings, |a, b| b.log_prob.total_cmp(&a.log_prob));
    readings.truncate(KEPT_READINGS);
    readings
}

/// The likeliest ways to follow one of `firsts` with one of `seconds`. Both lists are sorted, best
/// first, so most pairs can be skipped. For example, 4,000 pairs are at least as likely as the 10th
/// followed by the 400th, which is more than are kept.
fn combine(firsts: &[Reading], seconds: &[Reading]) -> Vec<Reading> {
    let mut pairs = Vec::new();
    for (rank, first) in (1..).zip(firsts) {
        for second in seconds.iter().take(KEPT_READINGS / rank) {
            pairs.push(first.followed_by(second));
        }
    }
    likeliest(pairs)
}

/// Every sum that the cage could have, as a reading with no cells.
fn sum_readings(unreadable: &UnreadableSum, geometry: &Geometry) -> Vec<Reading> {
    let cells = geometry.cages()[unreadable.cage].cells();
    let readings = possible_sums(cells.len(), geometry.size()).map(|printed| {
        let slip = Slip::Sum {
            cage: unreadable.cage,
            first: cells[0],
            read: unreadable.text.clone(),
            printed,
        };
        let log_prob = likelihood::of_unreadable_sum(&unreadable.text, printed);
        Reading::default().with_slip(slip, log_prob)
    });
    likeliest(readings.collect())
}

/// The sums that `count` distinct values from 1 to `size` can have.
pub(super) fn possible_sums(count: usize, size: u16) -> impl Iterator<Item = u32> {
    (1..=count as u32 * u32::from(size))
        .filter(move |&sum| killer::is_reachable(sum, count, size, &[]))
}
