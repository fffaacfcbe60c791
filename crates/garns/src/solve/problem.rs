//! Translates a geometry's `Constraint`s into the engines' `Problem`. The two say the same, and are
//! separate types so that `garns-engine` need not depend on `garns-rules`.

use garns_engine::{Equation, Pair, Problem, Table};
use garns_rules::{Cell, Constraint, Geometry};

pub(super) fn problem_of(geometry: &Geometry) -> Problem {
    let side = geometry.side();
    let mut problem = Problem {
        side,
        ..Problem::default()
    };
    for constraint in geometry.constraints() {
        match constraint {
            Constraint::Distinct { cells, sum: None } if cells.len() == side => {
                problem.houses.push(indexes(&cells, side));
            }
            Constraint::Distinct { cells, sum } => problem.cages.push((sum, indexes(&cells, side))),
            Constraint::Pair { cells, table } => problem.pairs.push(Pair {
                cells: cells.map(|cell| cell.index(side) as u16),
                table: table.into_rows(),
            }),
            Constraint::Values { cell, values } => {
                problem.allowed.push((cell.index(side) as u16, values))
            }
            Constraint::Sum { terms, total } => problem.equations.push(Equation {
                terms: terms
                    .into_iter()
                    .map(|(cell, factor)| (cell.index(side) as u16, factor))
                    .collect(),
                total,
            }),
            Constraint::Cases { cells, cases } => problem.tables.push(Table {
                cells: indexes(&cells, side),
                rows: cases,
            }),
        }
    }
    problem
}

fn indexes(cells: &[Cell], side: usize) -> Vec<u16> {
    cells.iter().map(|cell| cell.index(side) as u16).collect()
}
