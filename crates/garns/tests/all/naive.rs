//! The rules restated as plainly as can be, sharing no code with the library's checker.

use garns::{Board, Cell, Diagonal, Geometry};
use itertools::Itertools;

use crate::random::cells;

/// Whether the rule with this letter forbids two cells to be equal.
pub fn share(geometry: &Geometry, letter: char, a: Cell, b: Cell) -> bool {
    let on_main = |cell: Cell| cell.row() == cell.col();
    let on_anti = |cell: Cell| cell.row() + cell.col() == geometry.size() + 1;
    match (letter, geometry.box_shape()) {
        ('r', _) => a.row() == b.row(),
        ('c', _) => a.col() == b.col(),
        ('b', Some((rows, cols))) => {
            (a.row() - 1) / rows == (b.row() - 1) / rows
                && (a.col() - 1) / cols == (b.col() - 1) / cols
        }
        ('b', None) => geometry.units_at(a).nth(2) == geometry.units_at(b).nth(2),
        ('d', _) => {
            geometry.has_diagonal(Diagonal::Main) && on_main(a) && on_main(b)
                || geometry.has_diagonal(Diagonal::Anti) && on_anti(a) && on_anti(b)
        }
        _ => geometry
            .cages()
            .iter()
            .any(|cage| cage.cells().contains(&a) && cage.cells().contains(&b)),
    }
}

pub fn see_each_other(geometry: &Geometry, a: Cell, b: Cell) -> bool {
    a != b && "rcbdk".chars().any(|letter| share(geometry, letter, a, b))
}

/// Every code, by comparing all pairs of cells.
pub fn codes(board: &Board) -> Vec<String> {
    let (geometry, all) = (board.geometry(), cells(board.size()));
    let code = |letter: char, cell: Cell| format!("{letter}{},{}", cell.row(), cell.col());
    let equal = |a: Cell, b: Cell| {
        board.value(a).is_some() && board.value(a) == board.value(b)
            || board.clues().get(a).is_some() && board.clues().get(a) == board.clues().get(b)
    };
    let mut codes = Vec::new();
    for (letter, &cell) in "rcbdk".chars().cartesian_product(&all) {
        if all.iter().any(|&earlier| {
            earlier < cell && equal(earlier, cell) && share(geometry, letter, earlier, cell)
        }) {
            codes.push(code(letter, cell));
        }
    }
    let wrong = geometry.cages().iter().filter(|cage| {
        let held = cage.cells().iter().filter_map(|&cell| board.value(cell)).collect_vec();
        let unused = (1..=board.size()).filter(|value| !held.contains(value));
        let mut fillings = unused.combinations(cage.cells().len() - held.len());
        let total = |rest: Vec<u16>| u32::from(rest.iter().chain(&held).sum::<u16>());
        cage.sum().is_some_and(|sum| !fillings.any(|rest| total(rest) == sum))
    });
    codes.extend(wrong.map(|cage| cage.cells()[0]).sorted().dedup().map(|cell| code('s', cell)));
    let disputed = board.clues().filled().filter(|&(cell, clue)| board.value(cell) != Some(clue));
    codes.extend(disputed.map(|(cell, _)| code('w', cell)));
    codes
}
