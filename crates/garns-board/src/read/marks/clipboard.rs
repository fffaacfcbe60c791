//! Simple Sudoku's clipboard, which shows one position in two or three grids: the clues, perhaps
//! the clues with the player's entries, and the pencil marks. Posts on forums do the same.

use super::grid::MarksGrid;
use super::{Content, SIDE};
use crate::board::Board;
use crate::draft::Draft;
use crate::read::line::Line;
use crate::read::setting::Setting;
use crate::read::{grid, proposal};

/// The pencil marks begin within this many lines of the clues, even if every other line is blank.
const LINES_TO_MARKS: usize = 40;

/// Adds the entries and the marks in `below` to `puzzle`, whose grid has just been read, if they
/// show the same puzzle. Returns the number of lines that they take, which is otherwise 0.
pub(in crate::read) fn add_progress(
    puzzle: &mut Draft,
    below: &[Line],
    setting: &Setting,
) -> usize {
    // A quick exit for files of plain grids: a grid of pencil marks has much longer lines.
    let width = puzzle.source_line(puzzle.start.line()).map_or(0, str::len);
    let mut nearby = below.iter().take(LINES_TO_MARKS);
    if !nearby.any(|line| line.raw().len() > width + SIDE)
        || puzzle.board.geometry.side() != SIDE
        || puzzle.board.clues.is_blank()
        || puzzle.is_damaged()
    {
        return 0;
    }
    let Some((position, length)) = with_progress(puzzle.clone(), below, setting) else {
        return 0;
    };
    *puzzle = position;
    for line in &below[..length] {
        line.quote_in(&mut puzzle.excerpt);
    }
    length
}

fn with_progress(mut puzzle: Draft, below: &[Line], setting: &Setting) -> Option<(Draft, usize)> {
    let options = &setting.options;
    let mut length = count_borders(below);
    let has_entries = MarksGrid::find(&below[length..], options).is_none();
    if has_entries {
        length += add_entries(&mut puzzle, &below[length..], setting)?;
        length += count_borders(&below[length..]);
    }
    let grid = MarksGrid::find(&below[length..], options)?;
    let as_written = grid.marked.draft_with(&[], options).ok()?;
    if as_written.is_damaged() || !goes_on_from(&puzzle.board, &as_written.board) {
        return None;
    }
    let unplaced = grid.marked.unplaced_digits(&puzzle.board.geometry);
    for (cell, group) in grid.marked.cells() {
        if puzzle.board.value(cell).is_some() {
            continue;
        }
        let marks = match group.content {
            Content::Marks(values) => values.to_vec(),
            // If there was a grid of entries, it had all of them, so any other lone digit is a
            // cell's last candidate.
            Content::Digit(value) if has_entries || unplaced.contains(&cell) => vec![value],
            Content::Digit(value) | Content::Entry(value) => {
                puzzle.board.set_entry(cell, Some(value)).ok()?;
                puzzle.entry_spans.insert(cell, group.token.span);
                continue;
            }
            Content::Blank | Content::Unreadable => continue,
        };
        puzzle.board.set_marks(cell, Some(&marks)).ok()?;
    }
    Some((puzzle, length + grid.length))
}

/// Takes the plain grid at the top of `lines` as the entries of `puzzle`, and counts its lines.
fn add_entries(puzzle: &mut Draft, lines: &[Line], setting: &Setting) -> Option<usize> {
    lines.first()?;
    let mut grids = grid::propose(lines, setting);
    let grid = grids.swap_remove(proposal::strongest(&grids)?);
    let [Ok(progress)] = &grid.boards[..] else {
        return None;
    };
    if progress.is_damaged() || !goes_on_from(&puzzle.board, &progress.board) {
        return None;
    }
    for (cell, value) in progress.board.clues.filled() {
        if puzzle.board.clues.get(cell).is_none() {
            puzzle.board.set_entry(cell, Some(value)).ok()?;
            puzzle.entry_spans.insert(cell, progress.span(cell)?);
        }
    }
    Some(grid.lines)
}

fn count_borders(lines: &[Line]) -> usize {
    lines
        .iter()
        .take_while(|line| line.kind().is_border())
        .count()
}

/// Whether `later` has every digit of `earlier`.
fn goes_on_from(earlier: &Board, later: &Board) -> bool {
    let mut digits = earlier.clues.filled().chain(earlier.entries.filled());
    earlier.size() == later.size() && digits.all(|(cell, value)| later.value(cell) == Some(value))
}
