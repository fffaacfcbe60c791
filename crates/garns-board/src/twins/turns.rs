//! The eight rotations and reflections of a board together with its rules.

use garns_base::Error;
use garns_base::sort::sorted_by_key;
use garns_rules::{Cage, Cell, Diagonal, Geometry, Grid, Layout};

use super::relabelled;
use crate::board::Board;

/// One rotation or reflection.
#[derive(Clone, Copy)]
struct Turn {
    height: u16,
    width: u16,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

/// The rotation or reflection of `board` that has the lowest [`rank`].
pub(super) fn least(board: &Board) -> (Geometry, Grid) {
    let turns = (0..8).map(|bits| Turn {
        height: board.geometry.height(),
        width: board.geometry.width(),
        flips_rows: bits & 1 != 0,
        flips_columns: bits & 2 != 0,
        transposes: bits & 4 != 0,
    });
    let relabels = board.geometry.treats_values_alike();
    turns
        .filter_map(|turn| {
            let geometry = turn.geometry(&board.geometry)?;
            let clues = turn.clues(&board.clues, &geometry, relabels);
            Some((geometry, clues))
        })
        .min_by_key(|(geometry, clues)| rank(geometry, clues))
        .unwrap_or_else(|| (board.geometry.clone(), board.clues.clone()))
}

/// Wide boxes come before tall ones. Then the layout decides, then the clues, then the regions, and then the rules.
fn rank(geometry: &Geometry, clues: &Grid) -> impl Ord + use<> {
    let regions = geometry
        .all_cells()
        .map(|cell| geometry.box_at(cell).index());
    let rules = geometry.extra_rules().map(|rule| rule.sized_line());
    (
        geometry.box_shape(),
        (geometry.height(), geometry.grid_corners().to_vec()),
        clues.stored().to_vec(),
        regions.collect::<Vec<_>>(),
        rules.collect::<Vec<_>>(),
    )
}

impl Turn {
    fn image(self, cell: Cell) -> Cell {
        let (mut row, mut col) = (cell.row(), cell.col());
        if self.flips_rows {
            row = self.height + 1 - row;
        }
        if self.flips_columns {
            col = self.width + 1 - col;
        }
        if self.transposes {
            Cell::new(col, row)
        } else {
            Cell::new(row, col)
        }
    }

    /// The clues as they lie on the `turned` geometry.
    fn clues(self, clues: &Grid, turned: &Geometry, relabels: bool) -> Grid {
        let mut values = vec![0; turned.area()];
        for (cell, value) in clues.filled() {
            values[turned.index_of(self.image(cell))] = value;
        }
        if relabels {
            values = relabelled(values.into_iter(), turned.side()).collect();
        }
        Grid::new(turned.footprint(), values)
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

    /// The turned grid or grids, with boxes of this many rows and columns.
    fn grids(self, original: &Geometry, rows: u16, cols: u16) -> Result<Geometry, Error> {
        let Some(layout) = original.layout() else {
            return Geometry::with_boxes(rows, cols);
        };
        let across = original.size() as i16 - 1;
        let corners = layout.corners().iter().map(|&corner| {
            let [first, last] =
                [corner, corner.moved((across, across))].map(|cell| self.image(cell));
            Cell::new(first.row().min(last.row()), first.col().min(last.col()))
        });
        Geometry::with_layout(&Layout::new(corners)?, rows, cols)
    }

    fn boxes(self, original: &Geometry) -> Result<Geometry, Error> {
        match original.box_shape() {
            Some((rows, cols)) if self.transposes => self.grids(original, cols, rows),
            Some((rows, cols)) => self.grids(original, rows, cols),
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
