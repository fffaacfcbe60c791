//! Translates a geometry's `Constraint`s into the engines' `Problem`. The two say the same, and are
//! separate types so that `garns-engine` need not depend on `garns-rules`.

use garns_engine::{Equation, Pair, Problem, Table};
use garns_rules::{Cell, Constraint, Geometry};

pub(super) fn problem_of(geometry: &Geometry) -> Problem {
    let side = geometry.side();
    let mut problem = Problem {
        side,
        cell_count: geometry.area(),
        grid_count: geometry.grid_corners().len(),
        ..Problem::default()
    };
    for constraint in geometry.constraints() {
        match constraint {
            Constraint::Distinct { cells, sum: None } if cells.len() == side => {
                problem.houses.push(indexes(&cells, geometry));
            }
            Constraint::Distinct { cells, sum } => {
                problem.cages.push((sum, indexes(&cells, geometry)))
            }
            Constraint::Pair { cells, table } => problem.pairs.push(Pair {
                cells: cells.map(|cell| geometry.index_of(cell) as u16),
                table: table.into_rows(),
            }),
            Constraint::Values { cell, values } => problem
                .allowed
                .push((geometry.index_of(cell) as u16, values)),
            Constraint::Sum { terms, total } => problem.equations.push(Equation {
                terms: terms
                    .into_iter()
                    .map(|(cell, factor)| (geometry.index_of(cell) as u16, factor))
                    .collect(),
                total,
            }),
            Constraint::Cases { cells, cases } => problem.tables.push(Table {
                cells: indexes(&cells, geometry),
                rows: cases,
            }),
        }
    }
    problem
}

fn indexes(cells: &[Cell], geometry: &Geometry) -> Vec<u16> {
    cells
        .iter()
        .map(|&cell| geometry.index_of(cell) as u16)
        .collect()
}
