//! The rule of a cage's sum.

use std::fmt;

use garns_base::Lang;
use garns_base::phrase::{Say, count, joined};
use garns_rules::killer::is_reachable;
use garns_rules::{Cell, Geometry, Unit};

use super::finding::{Fault, Finding};
use crate::say;

/// A cage whose sum is wrong or out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSum {
    pub unit: Unit,
    /// The cage's cells after the first.
    pub others: Vec<Cell>,
    sum: u32,
    held: Vec<u16>,
    /// The largest value of the board.
    size: u16,
}

/// The finding against the sum of the cage `unit`, where `value_at` gives each cell's value by its
/// index.
pub(super) fn check(
    geometry: &Geometry,
    unit: Unit,
    value_at: impl Fn(usize) -> u16,
) -> Option<Finding> {
    let cage = &geometry.cages()[unit.index()];
    let sum = cage.sum()?;
    let values = cage
        .cells()
        .iter()
        .map(|&cell| value_at(geometry.index_of(cell)));
    let held: Vec<u16> = values.filter(|&value| value != 0).collect();
    let empty = cage.cells().len() - held.len();
    let rest = sum.checked_sub(total(&held));
    if rest.is_some_and(|rest| is_reachable(rest, empty, geometry.size(), &held)) {
        return None;
    }
    let bad = BadSum {
        unit,
        others: cage.cells()[1..].to_vec(),
        sum,
        held,
        size: geometry.size(),
    };
    Some(Finding::new(cage.cells()[0], Fault::Sum(Box::new(bad))))
}

fn total(values: &[u16]) -> u32 {
    values.iter().copied().map(u32::from).sum()
}

impl Say for BadSum {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sum, total, values) = (self.sum, total(&self.held), joined(&self.held, " + "));
        let empty = self.others.len() + 1 - self.held.len();
        let empty_cells = count(empty, say::empty_cells());
        let cells = self.others.len() + 1;
        match (self.held.len(), empty) {
            _ if empty > 0 && cells > self.size.into() => {
                say::too_few_digits(count(cells, say::cells()), self.size).say(lang, f)
            }
            (0, _) => say::sum_impossible(sum, count(empty, say::cells())).say(lang, f),
            (1, 0) => say::wrong_single(total, sum).say(lang, f),
            (_, 0) => say::wrong_sum(values, total, sum).say(lang, f),
            _ if total >= sum => say::sum_used_up(values, sum, empty_cells).say(lang, f),
            _ => say::sum_out_of_reach(values, sum, sum - total, empty_cells).say(lang, f),
        }
    }
}
