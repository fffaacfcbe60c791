//! One board a line, among ids, ratings, comments and perhaps its solution.
//!
//! The board is the field that has a board's length. Digits are never gathered from elsewhere.

mod damaged;
mod fields;
mod whole;

use itertools::Itertools;

use super::ReadOptions;
use super::build::{Context, Written};
use super::line::{Line, Token};
use super::spelling::{Alphabet, Census};
use crate::{Draft, Error, say};
use fields::{NEXT_FIELD, blanks, gap};
pub(crate) use fields::{SOLUTION_REMNANT, half_board, is_comment, is_grid, separates, side_for};

/// What the lines of one file have in common. With it, each line can be read on its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Habits {
    /// The side of most boards, against which a damaged line is measured.
    pub side: Option<usize>,
    /// Whether every board is followed at once by its solution.
    pub paired: bool,
    /// The commas on a line, in a data set.
    commas: usize,
    alphabet: Option<Alphabet>,
}

/// The cells that a line holds.
pub(super) struct Found<'a> {
    pub side: usize,
    /// The board, then any other grid on the line.
    grids: Vec<Vec<Token<'a>>>,
}

impl Found<'_> {
    /// Whether every grid has just the cells of a board.
    pub fn is_whole(&self) -> bool {
        self.grids
            .iter()
            .all(|grid| grid.len() == self.side * self.side)
    }

    /// Whether the board is one unbroken field that no sized board's token could be mistaken for.
    pub fn is_one_field(&self, line: &Line) -> bool {
        let area = (self.side * self.side) as u32;
        self.side > 4
            && line
                .split(separates)
                .any(|field| field.span.width() == area)
    }
}

impl Habits {
    /// Learns from the first lines of a file.
    pub(super) fn of(sample: &[Line], options: &ReadOptions) -> Self {
        let lines = sample
            .iter()
            .filter(|line| !is_comment(line.text().as_bytes()));
        let found = lines
            .filter_map(|line| Some((line, Habits::default().whole(line, options)?)))
            .take(32)
            .collect_vec();
        let side = commonest(found.iter().map(|(_, found)| found.side)).or(options.side());
        let of_side = || found.iter().filter(|(_, found)| Some(found.side) == side);
        let alphabets = of_side().filter_map(|(_, found)| {
            let census = Census::of(found.grids[0].iter().map(|token| token.text));
            census.alphabet(found.side, options).ok()
        });
        let is_paired = |(line, found): &&(&Line, Found)| match &found.grids[..] {
            [puzzle, solution] => {
                let mut after = line
                    .split(separates)
                    .filter(|field| field.span.column() > puzzle[0].span.column());
                after
                    .next()
                    .is_some_and(|next| next.span.column() == solution[0].span.column())
                    && gap(puzzle, solution[0]) <= NEXT_FIELD
            }
            _ => false,
        };
        let paired = of_side().filter(is_paired).count() * 4 > of_side().count() * 3
            || sample.iter().take(4).any(names_a_pair);
        let commas =
            commonest(of_side().map(|(line, _)| line.text().matches(',').count())).unwrap_or(0);
        Habits {
            side,
            paired,
            commas,
            alphabet: commonest(alphabets),
        }
    }

    pub(super) fn draft(
        &self,
        found: Found,
        line: &Line,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        let (is_whole, mut grids) = (found.is_whole(), found.grids);
        if let Some(third) = grids.get(2) {
            return Err(Error::input(third[0].span, say::three_grids()));
        }
        if matches!(&grids[..], [a, b] if is_whole && blanks(a) == 0 && blanks(b) > 8) {
            grids.reverse();
        }
        let start = grids
            .first()
            .and_then(|grid| grid.first())
            .unwrap_or(&line.trimmed())
            .span;
        let usual_alphabet = self.alphabet.filter(|_| self.side == Some(found.side));
        let context = Context {
            usual_alphabet,
            ..Context::new(options, found.side, start)
        };
        let mut grids = grids.into_iter().map(Written::Run);
        let clues = grids.next().unwrap_or(Written::Run(Vec::new()));
        let mut draft = context.draft(&clues, grids.next().as_ref())?;
        draft.excerpt.keep(line.number, line.raw());
        Ok(draft)
    }
}

/// Whether a line is a header with a column of solutions straight after the puzzles.
fn names_a_pair(line: &Line) -> bool {
    let names = line.text().to_ascii_lowercase();
    let names = names
        .split([',', ';', '\t'])
        .map(|name| name.trim_matches([' ', '"']));
    names.tuple_windows().any(|(first, second)| {
        matches!(
            first,
            "puzzle" | "puzzles" | "quizzes" | "question" | "sudoku"
        ) && matches!(
            second,
            "solution" | "solutions" | "answer" | "solución" | "solucion"
        )
    })
}

pub(super) fn commonest<T: Copy + Eq + std::hash::Hash>(
    items: impl Iterator<Item = T>,
) -> Option<T> {
    let items = items.collect_vec();
    let counts = items.iter().counts();
    // Of equals the first wins, whatever the order of the map.
    items.iter().rev().max_by_key(|item| counts[item]).copied()
}
