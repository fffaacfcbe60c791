//! Decides how far a reading can be trusted, and which of its cells a person should look at.

use garns::{Board, Cell, Message, Symmetry};
use garns_base::sort::sorted;
use itertools::Itertools;

use crate::cages::CageReading;
use crate::cells::CellReading;
use crate::choose::ChosenBoard;
use crate::grid::LocatedGrid;
use crate::say;
use crate::scan::Scan;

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
/// This many findings are more than a misprint explains.
const MANY_FINDINGS: usize = 4;
/// A pattern of clues is nearly symmetric if at most this many have no clue opposite them.
const FEW_LONE_CLUES: usize = 2;

pub(crate) fn doubtful_cells(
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
    let mut doubtful = may_be_clue_or_entry(&choice.board);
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

/// Most puzzles have their clues in a symmetric pattern. If only a clue or two have an entry opposite them,
/// then handwriting may have been taken for print, or print for handwriting.
fn may_be_clue_or_entry(board: &Board) -> Vec<Cell> {
    let opposite = |cell| Symmetry::Rotate180.image(cell, board.geometry().footprint());
    let clues = board.clues().filled().map(|(cell, _)| cell);
    let lone = clues
        .filter(|&cell| board.clues().get(opposite(cell)).is_none())
        .collect_vec();
    if lone.len() > FEW_LONE_CLUES {
        return Vec::new();
    }
    let facing_entries = lone
        .into_iter()
        .filter(|&cell| board.entries().get(opposite(cell)).is_some());
    facing_entries
        .flat_map(|cell| [cell, opposite(cell)])
        .collect()
}

pub(crate) fn why_unreadable(choice: &ChosenBoard, grid: &LocatedGrid) -> Option<Message> {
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

/// Makes a scan doubtful if it has markings that were not read. An unsound board is also doubtful
/// if some of its lines are missing or continue beyond it, since the grid may have been located
/// wrongly.
pub(crate) fn doubt_unless_understood(scan: &mut Scan) {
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
