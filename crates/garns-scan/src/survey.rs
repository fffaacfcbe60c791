//! Accounts for everything on a page that looks like a grid.
//!
//! Each such thing is read as a board, or is recognised as a crossword, a table or squared paper, or
//! else is listed as unreadable.

use std::cmp::Reverse;
use std::collections::HashMap;

use garns::Message;
use itertools::{Itertools, iproduct};

use crate::cells::Glyph;
use crate::crop::{CELL_WINDOW, Cropper};
use crate::grid::{Leftover, LocatedGrid, find_grids, find_grids_by_edges};
use crate::picture::Picture;
use crate::reading::{LEAST_FOREIGN, read_grid};
use crate::say;
use crate::scan::{Scan, Status};

/// A grid without boxes is a table if this share of its numbers come again within two cells.
const LEAST_NEAR_REPEATS: f32 = 0.2;

/// The scans of a page, in no particular order.
pub(crate) fn survey(page: &Picture) -> Vec<Scan> {
    let mut found = find_grids(&page.gray);
    let is_alone = found.grids.len() <= 1;
    let grids = found.grids.into_iter();
    let mut scans = grids
        .filter_map(|grid| read_grid(page, grid, is_alone))
        .collect_vec();

    // The same lattice is found from many seeds and at several scales, so each place is examined
    // once.
    let mut seen: Vec<LocatedGrid> = Vec::new();
    found
        .leftovers
        .sort_by_key(|leftover| Reverse(leftover.cells.len()));
    for mut leftover in found.leftovers {
        scans.retain(|scan| !is_piece_of(scan, &leftover));
        if seen.iter().any(|seen| seen.overlaps(&leftover.grid))
            || !leftover.keep_outside(scans.iter().map(|scan| &scan.grid))
        {
            continue;
        }
        let grid = leftover.covering_grid();
        seen.push(grid.clone());
        if is_some_board(page, &leftover) {
            scans.push(Scan::unreadable(grid, Message::new(say::unknown_layout())));
        }
    }
    // Small patterns in a grid can pass for boxes too, so the largest come first.
    found
        .box_grids
        .sort_by_key(|grid| Reverse(grid.cell_pixels() as u32));
    for grid in found.box_grids {
        let mut known = scans.iter().map(|scan| &scan.grid).chain(&seen);
        if !known.any(|known| known.overlaps(&grid)) {
            seen.push(grid.clone());
            scans.extend(read_grid(page, grid, is_alone).filter(has_a_puzzles_digits));
        }
    }
    // Only a screenshot is worth a second search. A magazine has many pages without a grid.
    if scans.is_empty() && seen.is_empty() && page.letters.is_none() {
        let read = find_grids_by_edges(&page.gray)
            .into_iter()
            .filter_map(|grid| read_grid(page, grid, true));
        scans.extend(read.filter(has_a_puzzles_digits));
    }
    scans
}

/// Whether an unreadable or dubious scan is really a part of a larger grid, or that grid's boxes.
fn is_piece_of(scan: &Scan, leftover: &Leftover) -> bool {
    let (piece, whole) = (&scan.grid, &leftover.grid);
    let is_plain = piece.has_all_lines() && piece.has_ruled_boxes && !piece.has_irregular_regions;
    let is_whole_square = leftover.cells.len() == whole.shape.area();
    let is_dubious = scan.status == Status::Unreadable
        || scan.status == Status::Doubtful && !scan.is_sound && !is_plain;
    is_dubious
        && is_whole_square
        && whole.shape.area() > piece.shape.area()
        && whole.overlaps(piece)
}

/// Whether a leftover lattice is a Sudoku of some kind, rather than a crossword or a table. Heavy
/// box lines settle that. Without them, it must hold numbers that seldom repeat within two cells.
/// Repeats farther apart are allowed, since it may be several boards side by side.
fn is_some_board(page: &Picture, leftover: &Leftover) -> bool {
    let cropper = Cropper::new(&page.gray, leftover.grid.clone());
    let [(left, right), (top, bottom)] = leftover.bounds();
    if cropper.has_black_cells(iproduct!(left..=right, top..=bottom)) {
        return false;
    }
    if leftover.has_boxes {
        return true;
    }
    let (mut numbers, mut others) = (HashMap::new(), 0);
    for &(col, row) in &leftover.cells {
        match Glyph::in_crop(&cropper.crop((col, row), CELL_WINDOW)) {
            Glyph::Nothing => {}
            Glyph::Number(number) => {
                numbers.insert((col, row), number);
            }
            Glyph::Letter(_) | Glyph::Other => others += 1,
        }
    }
    let repeats = numbers.iter().filter(|&(&(col, row), number)| {
        let near = [
            (col + 1, row),
            (col + 2, row),
            (col, row + 1),
            (col, row + 2),
        ];
        near.iter().any(|cell| numbers.get(cell) == Some(number))
    });
    numbers.len() >= leftover.cells.len().isqrt()
        && (others as f32) < LEAST_FOREIGN * (others + numbers.len()) as f32
        && (repeats.count() as f32) < LEAST_NEAR_REPEATS * numbers.len() as f32
}

/// Whether a scan has enough clues for a puzzle, which is 17 on a 9 × 9. A keypad has only one
/// digit in each box.
fn has_a_puzzles_digits(scan: &Scan) -> bool {
    scan.board.clues().filled().count() + 1 >= 2 * scan.grid.side()
}
