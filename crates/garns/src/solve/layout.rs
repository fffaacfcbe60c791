//! States a geometry's rules in the terms of the engines.

use garns_engine::{Layout, Pair};

use crate::board::{Cell, Constraint, Geometry};

pub(super) fn layout_of(geometry: &Geometry) -> Layout {
    let side = geometry.side();
    let mut layout = Layout {
        side,
        houses: Vec::new(),
        cages: Vec::new(),
        pairs: Vec::new(),
    };
    for constraint in geometry.constraints() {
        match constraint {
            Constraint::Distinct { cells, sum: None } if cells.len() == side => {
                layout.houses.push(indexes(&cells, side));
            }
            Constraint::Distinct { cells, sum } => layout.cages.push((sum, indexes(&cells, side))),
            Constraint::Pair { cells, table } => layout.pairs.push(Pair {
                cells: cells.map(|cell| cell.index(side) as u16),
                table: table.into_rows(),
            }),
        }
    }
    layout
}

fn indexes(cells: &[Cell], side: usize) -> Vec<u16> {
    cells.iter().map(|cell| cell.index(side) as u16).collect()
}
