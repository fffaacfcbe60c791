//! The rule that no value repeats in a unit.

use garns_rules::{Geometry, Unit};

use super::finding::{Fault, Finding};

/// A repeat, stored as cell indexes. It is far smaller than a [`Finding`], which matters because a
/// very large board can have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Repeat {
    pub index: u32,
    pub unit: Unit,
    pub first: u32,
    pub value: u16,
}

impl Repeat {
    #[inline]
    pub fn finding(self, geometry: &Geometry) -> Finding {
        let Repeat {
            index,
            unit,
            first,
            value,
        } = self;
        let first = geometry.cell_at(first as usize);
        Finding::new(
            geometry.cell_at(index as usize),
            Fault::Repeat { unit, value, first },
        )
    }
}

/// Finds repeats, one unit at a time.
pub(super) struct RepeatFinder {
    /// For each value, the number of the last pass that met it, and the index of the first cell
    /// that held it in that pass. Numbering the passes avoids clearing the table for each unit.
    seen: Vec<(u32, u32)>,
    passes: u32,
}

impl RepeatFinder {
    pub fn new(geometry: &Geometry) -> Self {
        RepeatFinder {
            seen: vec![(0, 0); geometry.side() + 1],
            passes: 0,
        }
    }

    /// Adds the repeats of `unit` to `found`, where `value_at` gives each cell's value by index.
    pub fn add_repeats(
        &mut self,
        geometry: &Geometry,
        unit: Unit,
        value_at: impl Fn(usize) -> u16,
        found: &mut Vec<Repeat>,
    ) {
        self.passes += 1;
        geometry.each_index(unit, |index| {
            let value = value_at(index);
            let (pass, first) = &mut self.seen[usize::from(value)];
            // Empty cells come at random, so the only branch here is for a repeat, which is rare.
            let is_seen = *pass == self.passes;
            *first = std::hint::select_unpredictable(is_seen, *first, index as u32);
            *pass = if value == 0 { 0 } else { self.passes };
            if is_seen {
                found.push(Repeat {
                    index: index as u32,
                    unit,
                    first: *first,
                    value,
                });
            }
        });
    }
}
