//! A geometry's rules as plain constraints on cells, which is all that the engines know of them.

use crate::board::{Cell, Constraint, Geometry, PairTable};

/// Cells are given by their index in reading order.
pub(crate) struct Layout {
    pub side: usize,
    /// The groups that hold every value once: the rows, the columns, the boxes, then any others.
    pub houses: Vec<Vec<u16>>,
    /// The other groups in which no value repeats, each with its sum if it has one.
    pub cages: Vec<(Option<u32>, Vec<u16>)>,
    pub pairs: Vec<Pair>,
}

/// Two cells, and the values that they may hold together.
#[derive(Clone)]
pub(crate) struct Pair {
    pub cells: [u16; 2],
    pub table: PairTable,
}

impl Layout {
    pub fn of(geometry: &Geometry) -> Self {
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
                Constraint::Distinct { cells, sum } => {
                    layout.cages.push((sum, indexes(&cells, side)))
                }
                Constraint::Pair { cells, table } => {
                    let cells = cells.map(|cell| cell.index(side) as u16);
                    layout.pairs.push(Pair { cells, table });
                }
            }
        }
        layout
    }
}

fn indexes(cells: &[Cell], side: usize) -> Vec<u16> {
    cells.iter().map(|cell| cell.index(side) as u16).collect()
}
