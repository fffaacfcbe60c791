//! Makes a draft of the cells that a reader of pencil marks has found.
//!
//! These formats write a clue and a cell's last candidate in the same way, as a digit on its own.
//! If that digit is still a candidate elsewhere in its row, column or box, it has probably not been
//! placed yet. But it may also be a clue whose digit the player forgot to erase from a neighbour, and
//! without that clue the puzzle may have several solutions. So such digits are taken as last
//! candidates only if the other digits settle the puzzle without them.

use garns_base::{Error, Span};
use garns_engine::{Goal, Task, classic, simd};
use garns_rules::{Cell, Footprint, Geometry, Grid, ValueSet};

use super::{AREA, Content, Group, SIDE};
use crate::board::{Board, Candidates, SUKAKU};
use crate::draft::{Draft, Layer, Row, Tokens};
use crate::read::line::Line;
use crate::read::{ReadOptions, sparse};

/// The search for a second solution gives up after this many guesses. Real puzzles need far fewer.
const GUESS_LIMIT: u64 = 20_000;

/// The cells of a position, in the rows in which they were written.
pub(super) struct MarkedCells<'a> {
    pub rows: Vec<Vec<Group<'a>>>,
    pub start: Span,
    pub lines: &'a [Line],
}

impl<'a> MarkedCells<'a> {
    /// A position that is written on one line, from its 81 cells.
    pub fn on_line(line: &'a Line, groups: &[Group<'a>]) -> Self {
        MarkedCells {
            rows: groups.chunks(SIDE).map(<[Group]>::to_vec).collect(),
            start: groups[0].token.span,
            lines: std::slice::from_ref(line),
        }
    }

    /// Builds the draft, and decides which lone digits are clues and which are last candidates.
    pub fn draft(&self, options: &ReadOptions) -> Result<Draft, Error> {
        let mut draft = self.draft_with(&[], options)?;
        if draft.is_damaged() {
            return Ok(draft);
        }
        let unplaced = self.unplaced_digits(&draft.board.geometry);
        if !unplaced.is_empty() {
            let without_them = self.draft_with(&unplaced, options)?;
            if has_at_most_one_solution(&without_them.board.clues) {
                return Ok(without_them);
            }
        }
        name_sukaku(&mut draft)?;
        Ok(draft)
    }

    /// Builds a draft in which the lone digits are clues, except in the cells listed in `unplaced`.
    pub fn draft_with(&self, unplaced: &[Cell], options: &ReadOptions) -> Result<Draft, Error> {
        let geometry = Geometry::new(SIDE as u16)?;
        sparse::check_options(&geometry, options).map_err(|error| error.at(self.start))?;
        let mut draft = Draft::new(geometry, self.clues(unplaced), self.start);
        draft.has_marks_among_cells = true;
        for (cell, group) in self.cells() {
            match group.content {
                Content::Entry(value) => {
                    draft.board.set_entry(cell, Some(value))?;
                }
                Content::Marks(values) => draft.board.set_marks(cell, Some(&values.to_vec()))?,
                Content::Digit(value) if unplaced.contains(&cell) => {
                    draft.board.set_marks(cell, Some(&[value]))?;
                }
                _ => {}
            }
        }
        Ok(Line::quoted_in(self.lines, draft))
    }

    fn clues(&self, unplaced: &[Cell]) -> (Grid, Layer) {
        let mut tokens = Tokens::with_capacity(AREA);
        for (groups, row) in self.rows.iter().zip(1..) {
            for (group, col) in groups.iter().zip(1..) {
                let value = match group.content {
                    Content::Digit(value) if !unplaced.contains(&Cell::new(row, col)) => {
                        Some(value)
                    }
                    Content::Unreadable => None,
                    _ => Some(0),
                };
                tokens.push(value, group.token.text, group.token.span);
            }
        }
        let layout = Row::in_turn(self.rows.iter().map(Vec::len));
        Layer::by_rows(
            &Footprint::square(SIDE as u16),
            tokens,
            layout,
            self.rows.len(),
            self.start,
        )
    }

    /// Each group with its cell. Rows of the wrong length are left out, as their columns are
    /// unknown.
    pub fn cells(&self) -> Vec<(Cell, Group<'a>)> {
        let mut cells = Vec::with_capacity(AREA);
        for (groups, row) in self.rows.iter().zip(1..=SIDE as u16) {
            if groups.len() == SIDE {
                let columns = groups.iter().zip(1..);
                cells.extend(columns.map(|(&group, col)| (Cell::new(row, col), group)));
            }
        }
        cells
    }

    /// The cells whose lone digit is still a candidate in their row, their column or their box.
    pub fn unplaced_digits(&self, geometry: &Geometry) -> Vec<Cell> {
        let cells = self.cells();
        let mut marks = [ValueSet::default(); AREA];
        for (cell, group) in &cells {
            if let Content::Marks(values) = group.content {
                marks[cell.index(SIDE)] = values;
            }
        }
        let mut unplaced = Vec::new();
        for (cell, group) in cells {
            let Content::Digit(value) = group.content else {
                continue;
            };
            let mut nearby = ValueSet::default();
            for house in geometry.houses_at(cell) {
                geometry.each_index(house, |index| nearby = nearby.or(marks[index]));
            }
            if !nearby.and(ValueSet::single(value)).is_empty() {
                unplaced.push(cell);
            }
        }
        unplaced
    }
}

/// Names the candidates as an unchecked rule if they may be a part of the puzzle: the clues have
/// several solutions, and the marks rule out something that the digits on the board do not.
pub(super) fn name_sukaku(draft: &mut Draft) -> Result<(), Error> {
    if marks_add_something(&draft.board) && !has_at_most_one_solution(&draft.board.clues) {
        draft.add_unchecked(SUKAKU, draft.start)?;
    }
    Ok(())
}

fn marks_add_something(board: &Board) -> bool {
    let candidates = Candidates::of(board);
    board.marks.iter().any(|(cell, marks)| {
        let mut left = candidates.at(cell.index(SIDE)).iter();
        left.any(|value| !marks.contains(&value))
    })
}

/// Whether these clues are proved to have at most one solution.
fn has_at_most_one_solution(clues: &Grid) -> bool {
    let goal = Goal {
        limit: 2,
        keep: 0,
        stop: &|| false,
    };
    let clues = clues.bytes();
    let tallies = classic::search(simd::best(), &[Task::of(&clues)], &goal, GUESS_LIMIT);
    matches!(tallies[0].exact(), Some(0 | 1))
}
