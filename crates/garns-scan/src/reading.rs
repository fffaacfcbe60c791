//! Reads one grid, and decides how far the result can be trusted.

use garns::{Board, Cell, Finding, Message, Span};
use garns_base::sort::sorted;
use itertools::Itertools;

use crate::cages::{CageReading, read_cages};
use crate::cells::{CellReading, read_cells, read_cells_as_turned, typed_entries};
use crate::choose::ChosenBoard;
use crate::crop::Cropper;
use crate::grid::LocatedGrid;
use crate::markings::markings;
use crate::picture::Picture;
use crate::rules::{RuledBoard, read_rules};
use crate::say;
use crate::scan::{Scan, Status};
use crate::shading::Shading;

/// A cell is doubtful if its reading has a lower probability than this. Having one solution is
/// evidence that a puzzle was read right, so the threshold is higher for an unsound puzzle.
const SURE_IF_SOUND: f32 = 0.95;
const SURE_IF_UNSOUND: f32 = 0.98;
/// A network is overconfident on a kind of picture that it does not know. So if any cell is in doubt,
/// those below this probability are listed too, and checking the list is then enough.
const SURE_AMONG_DOUBTS: f32 = 0.995;
/// The threshold for the cages of a sound board that they cover completely. It is lower because
/// their sums then add up to the board's total, which hardly ever happens after a misreading.
const SURE_IF_SUMS_ADD_UP: f32 = 0.6;
/// A board is unreadable if more than this share of its cells and sums have a probability below
/// `UNCLEAR`.
const MOST_UNCLEAR_CELLS: f32 = 0.25;
const UNCLEAR: f32 = 0.8;
/// If the cells of an unreadable board are fewer pixels wide than this, the message blames their
/// size.
const SMALL_CELL: f32 = 18.0;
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
/// This many findings are more than a misprint explains.
const MANY_FINDINGS: usize = 4;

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

/// Makes a scan doubtful if it has markings that were not read. An unsound board is also doubtful
/// if some of its lines are missing or continue beyond it, since the grid may have been located
/// wrongly.
fn doubt_unless_understood(scan: &mut Scan) {
    if !scan.unread.is_empty() {
        for name in &scan.unread {
            let added = scan.board.add_unchecked(&name.to_string());
            added.expect("a board has room for the names of a few rules");
        }
        scan.doubt(Message::new(say::may_have_rule()));
    }
    if !scan.is_sound && !scan.grid.has_all_lines() {
        scan.doubt(Message::new(say::lacks_lines()));
    } else if !scan.is_sound && scan.grid.is_in_larger_lattice {
        scan.doubt(Message::new(say::lines_go_on()));
    }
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

fn doubtful_cells(
    choice: &ChosenBoard,
    readings: &[CellReading],
    cages: &[CageReading],
) -> Vec<Cell> {
    let area = choice.board.geometry().area();
    let enough = if choice.is_sound {
        SURE_IF_SOUND
    } else {
        SURE_IF_UNSOUND
    };
    let caged: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    let has_all_sums = caged == area && cages.iter().all(|cage| !cage.sums.is_empty());
    let enough_for_cage = if choice.is_sound && has_all_sums {
        SURE_IF_SUMS_ADD_UP
    } else {
        enough
    };
    let (cells, sums) = choice.chances.split_at(area);
    let mut doubtful = Vec::new();
    if cells.iter().any(|&(_, chance)| chance < enough) {
        let unsure = cells
            .iter()
            .filter(|&&(_, chance)| chance < SURE_AMONG_DOUBTS);
        doubtful.extend(unsure.map(|&(cell, _)| cell));
        // Among a player's digits, what was taken for pencil marks may be one more of them.
        let inked = cells
            .iter()
            .zip(readings)
            .filter(|(_, reading)| reading.has_ink && reading.best().0 == 0);
        if 2 * inked.clone().count() <= choice.board.entries().filled().count() {
            doubtful.extend(inked.map(|(&(cell, _), _)| cell));
        }
    }
    for (cage, &(cell, chance)) in cages.iter().zip(sums) {
        if chance.min(cage.outline) < enough_for_cage {
            doubtful.push(cell);
        }
    }
    sorted(doubtful).into_iter().dedup().collect()
}

fn why_unreadable(choice: &ChosenBoard, grid: &LocatedGrid) -> Option<Message> {
    let board = &choice.board;
    let unclear = choice
        .chances
        .iter()
        .filter(|(_, chance)| *chance < UNCLEAR);
    if unclear.count() as f32 > MOST_UNCLEAR_CELLS * choice.chances.len() as f32 {
        if grid.cell_pixels() < SMALL_CELL {
            return Some(Message::new(say::too_small()));
        }
        return Some(Message::new(say::too_unclear()));
    }
    // Such a grid was most likely located wrongly, and no list of cells would put that right.
    if !choice.is_sound && !grid.has_all_lines() && board.findings().count() >= MANY_FINDINGS {
        return Some(Message::new(say::lacks_lines()));
    }
    let is_empty = board.clues().filled().next().is_none() && board.geometry().cages().is_empty();
    is_empty.then(|| Message::new(say::no_digits()))
}
