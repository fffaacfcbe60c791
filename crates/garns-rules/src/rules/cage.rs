//! A Killer cage.

use garns_base::{Error, Message, limits};
use itertools::Itertools;

use super::{Constraint, ExtraRule, Shape};
use crate::{Cell, Geometry, say};

/// A Killer cage: cells whose values are distinct and, if it has a sum, add up to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub(crate) sum: Option<u32>,
    cells: Vec<Cell>,
}

impl Cage {
    /// A cage of `cells`, which need not touch. Fails on no cell, or on one that is given twice.
    pub fn new(sum: Option<u32>, cells: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let cells: Vec<Cell> = cells
            .into_iter()
            .take(limits::CAGE_CELLS + 1)
            .sorted()
            .collect();
        if cells.is_empty() {
            return Err(Error::argument(say::empty_cage()));
        }
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::argument(say::twice_in_cage(pair[0])));
        }
        if cells.len() > limits::CAGE_CELLS {
            return Err(Error::limit(say::cage_too_large(limits::CAGE_CELLS)));
        }
        Ok(Cage { sum, cells })
    }

    /// What its values must add up to.
    pub fn sum(&self) -> Option<u32> {
        self.sum
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[doc(hidden)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }
}

impl ExtraRule for Cage {
    fn constraints(&self, _: &Geometry) -> Vec<Constraint> {
        vec![Constraint::Distinct {
            cells: self.cells.clone(),
            sum: self.sum,
        }]
    }

    fn shapes(&self, _: &Geometry) -> Vec<Shape> {
        vec![Shape::Outline {
            cells: self.cells.clone(),
            label: self.sum,
        }]
    }

    fn sized_line(&self) -> String {
        let sum = self.sum.map_or("?".to_owned(), |sum| sum.to_string());
        format!("cage {sum} {}", self.cells.iter().format(" "))
    }

    fn plural(&self) -> Message {
        Message::new(say::the_cages())
    }
}
