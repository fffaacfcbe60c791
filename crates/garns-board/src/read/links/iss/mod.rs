//! The constraint strings of Interactive Sudoku Solver: `.Cage~15~R1C3~R1C4.~R1C5_4.Shape~6x6`.

mod extent;
mod rules;
mod syntax;
mod variants;

pub(super) use extent::starts_on;

use garns_base::Error;
use garns_base::phrase::quoted;

use crate::draft::Draft;
use crate::read::ReadOptions;
use crate::read::line::Line;
use crate::read::lines::Lines;
use crate::read::sparse::{self, Sparse};
use crate::say;
use rules::Rules;
use syntax::IssConstraint;

/// Constraints belong to a grid only if they start within this many lines of it.
const LINES_TO_RULES: usize = 4;

/// Reads the puzzle that starts on the next line.
pub(super) fn take(lines: &mut Lines, options: &ReadOptions) -> Result<Draft, Error> {
    let (puzzle, length) = extent::puzzle_at(0, lines);
    lines.advance(length);
    Ok(Line::quoted_in(&puzzle, read(&puzzle, options)?))
}

/// Reads the one puzzle on `lines`, of which there is at least one.
pub(super) fn read(lines: &[Line], options: &ReadOptions) -> Result<Draft, Error> {
    let first = lines[0].trimmed();
    if !first.text.starts_with('.') {
        return Err(Error::input(first.span, say::iss_needs_dot()));
    }
    let constraints = syntax::constraints(lines);
    let rules = Rules::of(&constraints)?;
    let geometry = rules
        .geometry(options)
        .map_err(|error| error.at(first.span))?;
    let mut board = Sparse::new(geometry, first.span, options)?;
    for (cell, value, span) in rules.clues() {
        board.put(cell, value, span, true)?;
    }
    let mut draft = board.into_draft();
    rules.add_to(&mut draft, first.span, options)?;
    Ok(draft)
}

/// Adds to `grid` the ISS constraints on the lines after it. Returns `None`, and leaves those lines
/// for [`take`], if there are none or if they are a puzzle of their own.
pub(in crate::read) fn take_rules_for(
    grid: &Draft,
    lines: &mut Lines,
    options: &ReadOptions,
) -> Option<Result<Draft, Error>> {
    let (puzzle, length) = extent::puzzle_at(distance_to_rules(lines)?, lines);
    let constraints = syntax::constraints(&puzzle);
    // Damaged constraints are left too, so that they are reported and the grid is still checked.
    let rules = Rules::of(&constraints).ok()?;
    if !belong_to(grid, &constraints) || rules.size.is_some_and(|size| size != grid.board.size()) {
        return None;
    }
    lines.advance(length);
    Some(with_rules(grid.clone(), rules, &puzzle, options))
}

fn with_rules(
    mut draft: Draft,
    rules: Rules,
    puzzle: &[Line],
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let size = draft.board.size();
    for (cell, text, span) in rules.clues() {
        let Some(value) = sparse::value(text, size, options) else {
            let cause = say::unreadable(quoted(text), size);
            return Err(Error::input(span, cause));
        };
        draft.board.clues.put(cell.index(size.into()), value);
    }
    rules.add_to(&mut draft, puzzle[0].trimmed().span, options)?;
    Ok(Line::quoted_in(puzzle, draft))
}

/// How many empty lines and comments stand before a constraint, if one comes next.
fn distance_to_rules(lines: &mut Lines) -> Option<usize> {
    for distance in 0..LINES_TO_RULES {
        let line = lines.peek(distance)?;
        if line.text().trim_start().starts_with('.') && starts_on(line) {
            return Some(distance);
        }
        if !extent::is_gap(line) {
            return None;
        }
    }
    None
}

/// Whether `constraints` can be extra rules for the grid in `draft`. All their cells must be on the
/// grid. They may add fewer clues than a row has cells, and only in empty cells.
fn belong_to(draft: &Draft, constraints: &[IssConstraint]) -> bool {
    let side = draft.board.geometry.side();
    let arguments = constraints.iter().flat_map(|rule| &rule.arguments);
    let mut clues = 0;
    for word in arguments {
        let Some(cell) = word.cell() else {
            continue;
        };
        let is_clue = word.text.matches('_').count() == 1;
        if !cell.is_on(side) || is_clue && draft.board.clues.get(cell).is_some() {
            return false;
        }
        clues += usize::from(is_clue);
    }
    clues < side
}
