//! Checks variant rules. Each rule is split into [`Part`]s, which are checked one by one in the
//! same way for every kind of rule.

use garns_base::Message;
use garns_rules::{Cell, Geometry, Part, Variant};

use super::finding::{Fault, Finding};

/// A part of a variant rule that is broken, or can no longer be met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenRule {
    /// The rule's position in the geometry's list.
    pub variant: usize,
    /// The other cells that the finding names, in reading order.
    pub others: Vec<Cell>,
    /// The filled cells of which one must change.
    pub suspects: Vec<Cell>,
    pub reason: Message,
}

/// A part of one of a geometry's variant rules.
#[derive(Clone, Debug)]
pub(super) struct RulePart {
    variant: usize,
    part: Part,
}

/// A part, and the value in each of its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PartSnapshot {
    pub rule: Variant,
    pub cells: Vec<Cell>,
    pub held: Vec<u16>,
}

/// The parts of all the variant rules.
pub(super) fn parts_of(geometry: &Geometry) -> Vec<RulePart> {
    let mut parts = Vec::new();
    for (variant, rule) in geometry.variants().iter().enumerate() {
        parts.extend(
            rule.parts(geometry)
                .into_iter()
                .map(|part| RulePart { variant, part }),
        );
    }
    parts
}

impl RulePart {
    pub fn cells(&self) -> &[Cell] {
        &self.part.cells
    }

    /// Whether it can still be met. `value_at` gives each cell's value by its index, or 0.
    pub fn holds(&self, geometry: &Geometry, value_at: impl Fn(usize) -> u16) -> bool {
        self.part
            .can_be_met(&self.held(geometry, value_at), geometry.size())
    }

    /// The finding against it, if it does not [hold](RulePart::holds).
    pub fn check(&self, geometry: &Geometry, value_at: impl Fn(usize) -> u16) -> Option<Finding> {
        let held = self.held(geometry, value_at);
        if self.part.can_be_met(&held, geometry.size()) {
            return None;
        }
        let rule = &geometry.variants()[self.variant];
        let reason = rule.explain(self.cells(), &held, geometry.size());
        let mut cells = self.part.faulty_cells(&held, geometry.size()).into_iter();
        let first = cells.next()?;
        let broken = BrokenRule {
            variant: self.variant,
            others: cells.collect(),
            suspects: self.part.suspects(&held, geometry.size()),
            reason,
        };
        Some(Finding::new(first, Fault::Variant(Box::new(broken))))
    }

    /// What is needed to say later why it does not hold.
    pub fn snapshot(&self, geometry: &Geometry, value_at: impl Fn(usize) -> u16) -> PartSnapshot {
        PartSnapshot {
            rule: geometry.variants()[self.variant].clone(),
            cells: self.cells().to_vec(),
            held: self.held(geometry, value_at),
        }
    }

    /// Whether the value at `index` helps to break this part. That is so if the part would hold
    /// without the value, or if the value breaks it alone or together with just one other value.
    pub fn blames(
        &self,
        geometry: &Geometry,
        index: usize,
        value_at: impl Fn(usize) -> u16,
    ) -> bool {
        if self.holds(geometry, &value_at) {
            return false;
        }
        if self.holds(
            geometry,
            |other| if other == index { 0 } else { value_at(other) },
        ) {
            return true;
        }
        self.cells().iter().any(|cell| {
            let partner = geometry.index_of(*cell);
            let holds_without = self.holds(geometry, |at| {
                if at == partner && at != index {
                    value_at(at)
                } else {
                    0
                }
            });
            let holds_with = self.holds(geometry, |at| {
                if at == partner || at == index {
                    value_at(at)
                } else {
                    0
                }
            });
            holds_without && !holds_with
        })
    }

    fn held(&self, geometry: &Geometry, value_at: impl Fn(usize) -> u16) -> Vec<u16> {
        let cells = self.cells().iter();
        cells
            .map(|&cell| value_at(geometry.index_of(cell)))
            .collect()
    }
}
