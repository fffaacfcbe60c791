//! The ways to read one damaged row.
//!
//! First the row is brought to the right length, by adding, splitting or removing tokens. Then each
//! token that is still unreadable is given every value in turn.

use garns_base::sort::sorted_by;

use super::likelihood;
use super::readings::{Reading, likeliest};
use super::slip::Slip;

/// The number of ways to correct the length of one row that are kept.
const KEPT_ALIGNMENTS: usize = 1000;
/// A `TokenRow` of up to this many cells is a row, and may be two tokens short or long. A longer one
/// is a whole board on one line, and may be only one token off.
const LONGEST_ROW: usize = 25;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A clue, or 0 for an empty cell.
    Value(u8),
    Unreadable(&'a str),
}

/// The tokens of a row after some were added or removed to correct its length.
struct Alignment<'a> {
    tokens: Vec<Token<'a>>,
    slips: Vec<Slip>,
    log_prob: f32,
}

impl<'a> Alignment<'a> {
    /// A copy in which the `removed` tokens from `at` on give way to `added`.
    fn spliced(&self, at: usize, removed: usize, added: &[Token<'a>]) -> Self {
        Alignment {
            tokens: [&self.tokens[..at], added, &self.tokens[at + removed..]].concat(),
            slips: self.slips.clone(),
            log_prob: self.log_prob,
        }
    }

    fn because(mut self, slip: Slip, log_prob: f32) -> Self {
        self.slips.push(slip);
        self.log_prob += log_prob;
        self
    }
}

/// Works out the readings of one row, or of a whole board that stands on one line.
pub(super) struct RowReader {
    /// The index on the board of the row's first cell.
    pub start: usize,
    /// The largest value.
    pub size: u8,
    /// The smallest value that a damaged cell may stand for. It is 0 if such a cell may be empty.
    pub least: u8,
}

impl RowReader {
    pub fn readings(&self, tokens: Vec<Token>, length: usize) -> Vec<Reading> {
        let alignments = self.alignments(tokens, length).into_iter();
        likeliest(alignments.flat_map(|row| self.fill_in(row)).collect())
    }

    /// Each way to bring the tokens to the right length, one token at a time.
    fn alignments<'a>(&self, tokens: Vec<Token<'a>>, length: usize) -> Vec<Alignment<'a>> {
        let (is_short, difference) = (tokens.len() < length, tokens.len().abs_diff(length));
        let allowed = if length <= LONGEST_ROW { 2 } else { 1 };
        if difference > allowed {
            return Vec::new();
        }
        let mut alignments = vec![Alignment {
            tokens,
            slips: Vec::new(),
            log_prob: 0.0,
        }];
        for _ in 0..difference {
            let mut next = Vec::new();
            for row in &alignments {
                if is_short {
                    next.extend(self.with_a_cell_added(row));
                    next.extend(self.with_a_token_split(row));
                } else {
                    next.extend(self.with_a_token_removed(row));
                }
            }
            next = sorted_by(next, |a, b| b.log_prob.total_cmp(&a.log_prob));
            next.truncate(KEPT_ALIGNMENTS);
            alignments = next;
        }
        alignments
    }

    fn with_a_cell_added<'a>(&self, row: &Alignment<'a>) -> Vec<Alignment<'a>> {
        let mut longer = Vec::new();
        for at in 0..=row.tokens.len() {
            for printed in self.least..=self.size {
                let index = self.start + at;
                let log_prob = match printed {
                    0 => likelihood::MISCOUNTED_BLANK,
                    _ => likelihood::SKIPPED_CLUE,
                };
                let added = row.spliced(at, 0, &[Token::Value(printed)]);
                longer.push(added.because(Slip::Skipped { index, printed }, log_prob));
            }
        }
        longer
    }

    /// Each way to read an unreadable token as two cells, such as `34` as 3 and 4.
    fn with_a_token_split<'a>(&self, row: &Alignment<'a>) -> Vec<Alignment<'a>> {
        let mut longer = Vec::new();
        for (at, &token) in row.tokens.iter().enumerate() {
            let Token::Unreadable(text) = token else {
                continue;
            };
            for (cut, _) in text.char_indices().skip(1) {
                let (left, right) = text.split_at(cut);
                if let (Some(first), Some(second)) = (self.cell(left), self.cell(right)) {
                    let slip = Slip::RunTogether {
                        index: self.start + at,
                        read: text.into(),
                    };
                    let split = row.spliced(at, 1, &[first, second]);
                    longer.push(split.because(slip, likelihood::RUN_TOGETHER));
                }
            }
        }
        longer
    }

    fn cell(&self, text: &str) -> Option<Token<'static>> {
        match text.parse() {
            Ok(value) if (1..=self.size).contains(&value) => Some(Token::Value(value)),
            _ if text == "." && self.least == 0 => Some(Token::Value(0)),
            _ => None,
        }
    }

    fn with_a_token_removed<'a>(&self, row: &Alignment<'a>) -> Vec<Alignment<'a>> {
        let last = row.tokens.len() - 1;
        let mut shorter = Vec::new();
        for (at, &token) in row.tokens.iter().enumerate() {
            let is_doubled = at > 0 && row.tokens[at - 1] == token;
            let (read, log_prob) = match token {
                Token::Unreadable(text) => (text.to_owned(), likelihood::SURPLUS_SPECK),
                Token::Value(0) => (".".to_owned(), likelihood::MISCOUNTED_BLANK),
                Token::Value(value) if is_doubled => (value.to_string(), likelihood::DOUBLED_CLUE),
                Token::Value(value) => (value.to_string(), likelihood::SURPLUS_DIGIT),
            };
            let slip = Slip::Extra {
                index: self.start + at.min(last - 1),
                read: read.into(),
                is_last: at == last,
            };
            shorter.push(row.spliced(at, 1, &[]).because(slip, log_prob));
        }
        shorter
    }

    /// Each way to give the unreadable tokens of a row their values.
    fn fill_in(&self, row: Alignment) -> Vec<Reading> {
        let cells = row.tokens.iter().map(|&token| match token {
            Token::Value(value) => value,
            Token::Unreadable(_) => 0,
        });
        let mut readings = vec![Reading {
            cells: cells.collect(),
            slips: row.slips,
            log_prob: row.log_prob,
        }];
        for (at, &token) in row.tokens.iter().enumerate() {
            let Token::Unreadable(text) = token else {
                continue;
            };
            let mut next = Vec::new();
            for (reading, printed) in itertools::iproduct!(&readings, self.least..=self.size) {
                let slip = Slip::Token {
                    index: self.start + at,
                    read: text.into(),
                    printed,
                };
                let mut filled = reading.with_slip(slip, likelihood::of_token(text, printed));
                filled.cells[at] = printed;
                next.push(filled);
            }
            readings = likeliest(next);
        }
        readings
    }
}
