//! Reads one grid, unless it turns out to be a table, a crossword or the like.

use garns::{Board, Finding, Message, Span};
use garns_base::sort::sorted;
use itertools::Itertools;

use crate::cages::{CageReading, read_cages};
use crate::cells::{CellReading, read_cells, read_cells_as_turned, typed_entries};
use crate::crop::Cropper;
use crate::doubts::{doubt_unless_understood, doubtful_cells, why_unreadable};
use crate::grid::LocatedGrid;
use crate::markings::markings;
use crate::picture::Picture;
use crate::rules::{RuledBoard, read_rules};
use crate::say;
use crate::scan::{Scan, Status};
use crate::shading::Shading;

/// A grid is taken for a table or a crossword if this share of its filled cells show something that
/// is not a value of the board, such as a letter.
pub(crate) const LEAST_FOREIGN: f32 = 0.3;
/// Such a grid is instead reported as a Sudoku with unknown symbols if it has heavy box lines and
/// at least this side. Smaller ones turn up by chance in blocks of text.
const SMALLEST_LETTER_BOARD: usize = 6;
/// A grid that shows no boxes is a table if this share of its digits are repeats.
const LEAST_REPEATS: f32 = 0.3;
/// The probability that a coloured digit is an entry, if the puzzle is only sound with it as a clue.
const UNLIKELY_ENTRY: f32 = 0.3;

/// `None` if the grid is not a board's after all. `is_alone` says that the picture has no other grid.
pub(crate) fn read_grid(page: &Picture, grid: LocatedGrid, is_alone: bool) -> Option<Scan> {
    let mut cropper = Cropper::new(&page.gray, grid);
    let mut cells = read_cells(&mut cropper);
    let digits = cells.iter().filter(|cell| cell.best().0 > 0).count();
    let has_few_digits = digits < 2 * cells.len() / cropper.grid.side();
    let turns = cropper.grid.turns;
    let cages = read_cages(&mut cropper, has_few_digits);
    if cropper.grid.turns != turns {
        cells = read_cells_as_turned(&cropper);
    }
    let grid = &cropper.grid;
    if has_foreign_contents(&cells) {
        let is_board = grid.side() >= SMALLEST_LETTER_BOARD
            && grid.has_ruled_boxes
            && grid.has_all_lines()
            && !cropper.has_black_cells(grid.cells());
        return is_board
            .then(|| Scan::unreadable(cropper.grid, Message::new(say::unknown_symbols())));
    }
    // A printed answer often shows the puzzle's clues in another colour than its other digits. A
    // finished game in an app looks the same, but is neither in a PDF nor beside other grids.
    let may_be_played = digits < cells.len() || is_alone && page.letters.is_none();
    let typed = may_be_played
        .then(|| typed_entries(page, &cropper, &cells))
        .flatten();
    let (ruled, shading) =
        read_with_entries(page, &cropper, &cells, &cages, typed.unwrap_or_default());
    let unread = markings(&cropper, &cells, &shading, &ruled);
    let choice = ruled.choice;
    let unreadable = why_unreadable(&choice, grid);
    let doubtful = doubtful_cells(&choice, &cells, &cages);
    let is_illegible = unreadable.is_some() || !choice.is_sound && 2 * doubtful.len() > cells.len();
    if is_texture(grid, &choice.board, is_illegible) || is_table(grid, &choice.board) {
        return None;
    }

    let mut scan = Scan {
        status: if doubtful.is_empty() {
            Status::Sure
        } else {
            Status::Doubtful
        },
        unread,
        board: choice.board,
        is_sound: choice.is_sound,
        is_undecided: choice.is_undecided,
        grid: cropper.grid,
        place: Span::on_page(1, 1),
        corners: Default::default(),
        likelihoods: choice.likelihoods,
        doubtful,
        changed: sorted(choice.changed).into_iter().dedup().collect(),
        reason: None,
    };
    if unreadable.is_some() {
        (scan.status, scan.reason) = (Status::Unreadable, unreadable);
    } else {
        doubt_unless_understood(&mut scan);
    }
    Some(scan)
}

/// Reads a board on which each of the `typed` cells is an entry with this `chance`. If the puzzle turns
/// out to need some of them, their colour may instead be a highlight, or that of the clues.
fn read_with_entries(
    page: &Picture,
    cropper: &Cropper,
    cells: &[CellReading],
    cages: &[CageReading],
    (typed, chance): (Vec<usize>, f32),
) -> (RuledBoard, Shading) {
    let read = |chance: f32| {
        let mut cells = cells.to_vec();
        typed.iter().for_each(|&at| cells[at].entered = chance);
        let mut shading = Shading::of(page, &cropper.grid, &cells);
        (
            read_rules(&page.gray, cropper, &cells, cages, &mut shading),
            shading,
        )
    };
    let first = read(chance);
    if typed.is_empty() || !first.0.choice.is_ambiguous {
        return first;
    }
    Some(read(UNLIKELY_ENTRY))
        .filter(|second| second.0.choice.is_sound)
        .unwrap_or(first)
}

fn has_foreign_contents(cells: &[CellReading]) -> bool {
    let foreign = cells.iter().filter(|cell| cell.is_foreign).count();
    let filled = cells
        .iter()
        .filter(|cell| cell.is_foreign || cell.values[0] < 0.5)
        .count();
    foreign > 1 && foreign as f32 >= LEAST_FOREIGN * filled as f32
}

/// Whether a grid is really cloth or a block of text. Those have gaps in their lines, and either
/// hardly any digits, or unreadable ones and no boxes.
fn is_texture(grid: &LocatedGrid, board: &Board, is_unreadable: bool) -> bool {
    let is_bare = board.geometry().cages().is_empty() && filled_cells(board) < grid.side();
    let has_boxes = grid.shows_boxes && !grid.has_irregular_regions;
    !grid.has_all_lines() && (is_bare || is_unreadable && !has_boxes)
}

fn is_table(grid: &LocatedGrid, board: &Board) -> bool {
    if grid.shows_boxes || !board.geometry().cages().is_empty() {
        return false;
    }
    let repeats = board.findings().unique_by(Finding::cell).count();
    repeats as f32 > LEAST_REPEATS * filled_cells(board) as f32
}

fn filled_cells(board: &Board) -> usize {
    board.clues().filled().count() + board.entries().filled().count()
}
