//! States a geometry's rules in the terms of the engines.

use garns_engine::{Equation, Layout, Pair, Table};
use garns_rules::{Cell, Constraint, Geometry};

pub(super) fn layout_of(geometry: &Geometry) -> Layout {
    let side = geometry.side();
    let mut layout = Layout {
        side,
        ..Layout::default()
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
            Constraint::Values { cell, values } => {
                layout.allowed.push((cell.index(side) as u16, values))
            }
            Constraint::Sum { terms, total } => layout.equations.push(Equation {
                terms: terms
                    .into_iter()
                    .map(|(cell, factor)| (cell.index(side) as u16, factor))
                    .collect(),
                total,
            }),
            Constraint::Cases { cells, cases } => layout.tables.push(Table {
                cells: indexes(&cells, side),
                rows: cases,
            }),
        }
    }
    layout
}

fn indexes(cells: &[Cell], side: usize) -> Vec<u16> {
    cells.iter().map(|cell| cell.index(side) as u16).collect()
}
