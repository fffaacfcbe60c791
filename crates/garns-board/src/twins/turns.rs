//! The eight rotations and reflections of a board together with its rules.

use garns_base::Error;
use garns_base::sort::sorted_by_key;
use garns_rules::{Cage, Cell, Diagonal, Geometry, Grid};

use super::relabelled;
use crate::board::Board;

/// One rotation or reflection.
#[derive(Clone, Copy)]
struct Turn {
    size: u16,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

/// The rotation or reflection of `board` that has the lowest [`rank`].
pub(super) fn least(board: &Board) -> (Geometry, Grid) {
    let turns = (0..8).map(|bits| Turn {
        size: board.size(),
        flips_rows: bits & 1 != 0,
        flips_columns: bits & 2 != 0,
        transposes: bits & 4 != 0,
    });
    let relabels = board.geometry.treats_values_alike();
    turns
        .filter_map(|turn| {
            let geometry = turn.geometry(&board.geometry)?;
            Some((geometry, turn.clues(&board.clues, relabels)))
        })
        .min_by_key(|(geometry, clues)| rank(geometry, clues))
        .unwrap_or_else(|| (board.geometry.clone(), board.clues.clone()))
}

/// Wide boxes come before tall ones. Then the clues decide, then the regions, and then the rules.
fn rank(geometry: &Geometry, clues: &Grid) -> impl Ord + use<> {
    let regions = geometry
        .all_cells()
        .map(|cell| geometry.box_at(cell).index());
    let rules = geometry.extra_rules().map(|rule| rule.sized_line());
    (
        geometry.box_shape(),
        clues.stored().to_vec(),
        regions.collect::<Vec<_>>(),
        rules.collect::<Vec<_>>(),
    )
}

impl Turn {
    fn image(self, cell: Cell) -> Cell {
        let (mut row, mut col) = (cell.row(), cell.col());
        if self.flips_rows {
            row = self.size + 1 - row;
        }
        if self.flips_columns {
            col = self.size + 1 - col;
        }
        if self.transposes {
            Cell::new(col, row)
        } else {
            Cell::new(row, col)
        }
    }

    fn clues(self, clues: &Grid, relabels: bool) -> Grid {
        let side = usize::from(self.size);
        let mut values = vec![0; side * side];
        for (cell, value) in clues.filled() {
            values[self.image(cell).index(side)] = value;
        }
        if relabels {
            values = relabelled(values.into_iter(), side).collect();
        }
        Grid::new(self.size, values)
    }

    /// The turned geometry, with its rules in a fixed order. `None` if a rule cannot be turned.
    fn geometry(self, original: &Geometry) -> Option<Geometry> {
        let mut geometry = self.boxes(original).ok()?;
        let swaps_diagonals = self.flips_rows != self.flips_columns;
        for (diagonal, other) in [
            (Diagonal::Main, Diagonal::Anti),
            (Diagonal::Anti, Diagonal::Main),
        ] {
            if original.has_diagonal(diagonal) {
                geometry.add_diagonal(if swaps_diagonals { other } else { diagonal });
            }
        }
        let mut cages = Vec::new();
        for cage in original.cages() {
            let cells = cage.cells().iter().map(|&cell| self.image(cell));
            cages.push(Cage::new(cage.sum(), cells).ok()?);
        }
        for cage in sorted_by_key(cages, |cage| (cage.cells().to_vec(), cage.sum())) {
            geometry.add_cage(cage).ok()?;
        }
        let mut variants = Vec::new();
        for variant in original.variants() {
            let moved = variant.moved(original, &|cell| self.image(cell))?;
            variants.extend(moved.fitted(&geometry).ok()?);
        }
        for variant in sorted_by_key(variants, ToString::to_string) {
            geometry.add_variant(variant).ok()?;
        }
        Some(geometry)
    }

    fn boxes(self, original: &Geometry) -> Result<Geometry, Error> {
        match original.box_shape() {
            Some((rows, cols)) if self.transposes => Geometry::with_boxes(cols, rows),
            Some((rows, cols)) => Geometry::with_boxes(rows, cols),
            None => {
                let mut regions = vec![0; original.area()];
                for cell in original.all_cells() {
                    let region = original.box_at(cell).index() as u32;
                    regions[self.image(cell).index(original.side())] = region;
                }
                Geometry::with_regions(&regions)
            }
        }
    }
}
