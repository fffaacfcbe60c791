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
        let held = cage
            .cells()
            .iter()
            .filter_map(|&cell| board.value(cell))
            .collect_vec();
        let unused = (1..=board.size()).filter(|value| !held.contains(value));
        let mut fillings = unused.combinations(cage.cells().len() - held.len());
        let total = |rest: Vec<u16>| u32::from(rest.iter().chain(&held).sum::<u16>());
        cage.sum()
            .is_some_and(|sum| !fillings.any(|rest| total(rest) == sum))
    });
    codes.extend(
        wrong
            .map(|cage| cage.cells()[0])
            .sorted()
            .dedup()
            .map(|cell| code('s', cell)),
    );
    let disputed = board
        .clues()
        .filled()
        .filter(|&(cell, clue)| board.value(cell) != Some(clue));
    codes.extend(disputed.map(|(cell, _)| code('w', cell)));
    codes
}

/// The solutions of a board's clues, up to `limit`, by trying each value in the cell that has fewest.
pub fn solutions(board: &Board, limit: usize) -> Vec<Vec<u16>> {
    let (geometry, all) = (board.geometry(), cells(board.size()));
    let peers_of = |&cell: &Cell| {
        all.iter()
            .positions(|&other| see_each_other(geometry, cell, other))
            .collect_vec()
    };
    let indexes = |cells: &[Cell]| {
        all.iter()
            .positions(|cell| cells.contains(cell))
            .collect_vec()
    };
    let sums = geometry
        .cages()
        .iter()
        .filter_map(|cage| Some((cage.sum()?, indexes(cage.cells()))))
        .collect();
    let mut search = Search {
        size: board.size(),
        peers: all.iter().map(peers_of).collect(),
        sums,
        limit,
        found: vec![],
    };
    let mut values = board.clues().values().collect_vec();
    if (0..values.len()).all(|cell| values[cell] == 0 || search.allows(&values, cell, values[cell]))
    {
        search.run(&mut values);
    }
    search.found
}

struct Search {
    size: u16,
    peers: Vec<Vec<usize>>,
    sums: Vec<(u32, Vec<usize>)>,
    limit: usize,
    found: Vec<Vec<u16>>,
}

impl Search {
    fn allows(&self, values: &[u16], cell: usize, value: u16) -> bool {
        self.peers[cell].iter().all(|&peer| values[peer] != value)
    }

    fn run(&mut self, values: &mut [u16]) {
        let is_wrong = |(sum, cells): &(u32, Vec<usize>)| {
            cells.iter().all(|&cell| values[cell] != 0)
                && cells
                    .iter()
                    .map(|&cell| u32::from(values[cell]))
                    .sum::<u32>()
                    != *sum
        };
        if self.found.len() == self.limit || self.sums.iter().any(is_wrong) {
            return;
        }
        let choices = |cell| {
            (
                cell,
                (1..=self.size)
                    .filter(|&value| self.allows(values, cell, value))
                    .collect_vec(),
            )
        };
        let open = values.iter().positions(|&value| value == 0).map(choices);
        let Some((cell, choices)) = open.min_by_key(|(_, choices)| choices.len()) else {
            return self.found.push(values.to_vec());
        };
        for value in choices {
            values[cell] = value;
            self.run(values);
        }
        values[cell] = 0;
    }
}
