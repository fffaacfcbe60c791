//! Makes drafts of tokens, for the formats that have no header.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use garns_base::{Error, Message, Span};
use garns_rules::{Cell, Footprint, Geometry, Grid};

use super::ReadOptions;
use super::line::Token;
use super::spelling::{Alphabet, Spelling, SymbolCounts};
use crate::draft::{Draft, Layer, Row, Tokens};
use crate::say;

/// The sides that puzzles are published in. A board of another side needs more evidence.
pub(super) const USUAL_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// The cells of one grid, as a format found them.
pub(super) enum Written<'a> {
    /// One after another, with nothing to show where a row ends.
    Unbroken(Vec<Token<'a>>),
    Rows(Vec<Vec<Token<'a>>>),
    /// A compact form of the other two, for fast paths. It has exactly the cells of a board, as
    /// ASCII characters that are `step` columns apart on each of `lines`.
    Even {
        lines: Vec<Token<'a>>,
        step: usize,
    },
}

/// What is needed, apart from the cells, to build a draft.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub options: &'a ReadOptions,
    pub side: usize,
    pub usual_alphabet: Option<Alphabet>,
    /// The rows and columns of a box, where a frame draws them.
    pub drawn_boxes: Option<(u16, u16)>,
    pub start: Span,
}

impl<'a> Written<'a> {
    /// Its cells, one after another.
    pub fn tokens(&self) -> Vec<Token<'a>> {
        match self {
            Written::Unbroken(tokens) => tokens.clone(),
            Written::Rows(rows) => rows.concat(),
            Written::Even { lines, step } => lines
                .iter()
                .flat_map(|line| line.chars().step_by(*step))
                .collect(),
        }
    }

    /// Whether it has just the cells of a board of this side.
    pub fn fills(&self, side: usize) -> bool {
        match self {
            Written::Unbroken(tokens) => tokens.len() == side * side,
            Written::Rows(rows) => rows.len() == side && rows.iter().all(|row| row.len() == side),
            Written::Even { .. } => true,
        }
    }

    /// The numbers of the lines that it stands on.
    pub fn lines(&self) -> RangeInclusive<u64> {
        let last = match self {
            Written::Unbroken(tokens) | Written::Even { lines: tokens, .. } => tokens.last(),
            Written::Rows(rows) => rows.iter().flatten().last(),
        };
        self.start().map_or(0, Span::line)..=last.map_or(0, |token| token.span.line())
    }

    /// The place of its first cell.
    pub fn start(&self) -> Option<Span> {
        match self {
            Written::Unbroken(tokens) => Some(tokens.first()?.span),
            Written::Rows(rows) => Some(rows.iter().flatten().next()?.span),
            Written::Even { lines, .. } => Some(lines.first()?.chars().next()?.span),
        }
    }

    fn count_in(&self, counts: &mut SymbolCounts) {
        match self {
            Written::Unbroken(tokens) => counts.add(tokens),
            Written::Rows(rows) => rows.iter().for_each(|row| counts.add(row)),
            Written::Even { lines, step } => lines
                .iter()
                .for_each(|line| counts.add_even(line.text, *step)),
        }
    }

    fn layer(&self, spelling: &Spelling, footprint: &Footprint, start: Span) -> (Grid, Layer) {
        let mut tokens = Tokens::with_capacity(footprint.area());
        match self {
            Written::Unbroken(cells) => spelling.read(cells, &mut tokens),
            Written::Even { lines, step } => {
                for line in lines {
                    spelling.read_even(*line, *step, &mut tokens);
                }
            }
            Written::Rows(rows) => {
                for row in rows {
                    spelling.read(row, &mut tokens);
                }
                let layout = Row::in_turn(rows.iter().map(Vec::len));
                return Layer::by_rows(footprint, tokens, layout, rows.len(), start);
            }
        }
        Layer::unbroken(footprint, tokens, start)
    }
}

impl<'a> Context<'a> {
    pub fn new(options: &'a ReadOptions, side: usize, start: Span) -> Self {
        Context {
            options,
            side,
            usual_alphabet: None,
            drawn_boxes: None,
            start,
        }
    }

    /// A puzzle, with its claimed solution as its entries.
    pub fn draft(self, clues: &Written, entries: Option<&Written>) -> Result<Draft, Error> {
        let geometry = match self.drawn_boxes {
            Some((rows, cols)) if self.options.boxes.is_none() => Geometry::with_boxes(rows, cols),
            _ => self.options.geometry(self.side),
        };
        let geometry = geometry.map_err(|error| error.at(self.start))?;
        if let (Written::Even { lines, step }, None) = (clues, entries)
            && (self.side, self.options.blank, &self.options.alphabet) == (9, None, &None)
        {
            return Ok(Draft::new(
                geometry,
                layer_of_digits(lines, *step, self.start),
                self.start,
            ));
        }
        let mut draft = self.draft_on(geometry, clues, entries)?;
        if self.options.boxes.is_none() && self.drawn_boxes.is_none() {
            draft.hints.extend(hint_tall_boxes(&draft));
        }
        Ok(draft)
    }

    /// The same for a geometry that is known already.
    pub fn draft_on(
        self,
        geometry: Geometry,
        clues: &Written,
        entries: Option<&Written>,
    ) -> Result<Draft, Error> {
        // Clues and entries share one spelling, so the blank and the alphabet are inferred from
        // both.
        let mut counts = SymbolCounts::new();
        for grid in std::iter::once(clues).chain(entries) {
            grid.count_in(&mut counts);
        }
        let spelling = Spelling::new(&counts, self.side, self.usual_alphabet, self.options)
            .map_err(|error| error.at(self.start))?;
        let footprint = geometry.footprint().clone();
        let mut draft = Draft::new(
            geometry,
            clues.layer(&spelling, &footprint, self.start),
            self.start,
        );
        if let Some(entries) = entries {
            draft.set_entries(entries.layer(&spelling, &footprint, self.start));
        }
        if entries.is_none()
            && self.options.alphabet.is_none()
            && counts.is_full_from_zero(self.side)
        {
            let hint = say::hint_from_zero(self.side - 1);
            draft.hints.push(Message::new(hint));
        }
        Ok(draft)
    }
}

/// Builds the layer of a 9 × 9 [`Written::Even`]. That has only digits and one blank mark, so no
/// spelling has to be inferred.
fn layer_of_digits(lines: &[Token], step: usize, start: Span) -> (Grid, Layer) {
    let mut tokens = Tokens::with_capacity(9 * 9);
    for line in lines {
        let cells = line.text.as_bytes().chunks(step);
        tokens.push_row(
            cells.map(|cell| cell[0].saturating_sub(b'0').into()),
            line.span,
            step as u32,
        );
    }
    Layer::unbroken(&Footprint::square(9), tokens, start)
}

/// A hint for a board whose values repeat in wide boxes, and would not in tall ones.
fn hint_tall_boxes(draft: &Draft) -> Option<Message> {
    let (wide, clues) = (draft.board.geometry(), draft.board.clues());
    let (rows, cols) = wide.box_shape()?;
    if rows == cols || repeats_in_boxes(clues, wide).next().is_none() {
        return None;
    }
    let tall = Geometry::with_boxes(cols, rows).ok()?;
    let fits = repeats_in_boxes(clues, &tall).next().is_none();
    fits.then(|| Message::new(say::hint_tall_boxes(cols, rows)))
}

/// The clues that repeat an earlier one in the same box or region of `geometry`.
pub(super) fn repeats_in_boxes(
    clues: &Grid,
    geometry: &Geometry,
) -> impl Iterator<Item = (Cell, u16)> {
    let mut seen = HashSet::new();
    clues
        .filled()
        .filter(move |&(cell, value)| !seen.insert((geometry.box_at(cell), value)))
}

/// The most frequent of the items. In a tie, the one that occurs first wins.
pub(super) fn commonest<T: Copy + Eq>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    let (item, _) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    Some(item)
}
