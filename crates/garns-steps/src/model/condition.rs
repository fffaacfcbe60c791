//! The common form in which sums and variant rules are given to the steps.
//!
//! A [`Logic`] can test whether its cells can be filled from some sets of values, and can say why a value
//! is impossible. That is all that `argue.rs` needs to find a short argument for any removal.

use garns_base::Message;

use super::{Bits, Premise, Structure, Technique, Words};

/// One thing that the variant rules say about a few cells.
pub(crate) struct Condition {
    pub technique: Technique,
    pub difficulty: u8,
    /// The rule in its own words and with its numbers, as in "r1c1 and r1c2 make 10 across their X".
    pub statement: Message,
    pub premises: Vec<Premise>,
    pub logic: Box<dyn Logic>,
}

/// Some values that one cell cannot have, if all the cells keep within `sets`.
pub(crate) struct Loss<'a> {
    pub sets: &'a [Bits],
    /// The cell's position among those of the logic. Its own set has every value.
    pub nth: usize,
    pub values: Bits,
}

/// In each method, `sets` has one set of values for each of the cells.
pub(crate) trait Logic: Send + Sync {
    /// No cell comes twice.
    fn cells(&self) -> &[usize];

    /// Whether the cells can be filled from these sets. If that is too much work to find out, it says yes.
    fn can_be_met(&self, structure: &Structure, sets: &[Bits]) -> bool;

    /// Keeps the values with which the cells can be filled.
    fn narrow(&self, structure: &Structure, sets: &mut [Bits]) {
        let before = sets.to_vec();
        for (nth, values) in sets.iter_mut().enumerate() {
            *values = self.possible(structure, &before, nth, *values);
        }
    }

    /// Those of some `values` that the `nth` cell can have.
    fn possible(&self, structure: &Structure, sets: &[Bits], nth: usize, values: Bits) -> Bits {
        let mut trial = sets.to_vec();
        let fits = |&value: &usize| {
            trial[nth] = Bits::only(value);
            self.can_be_met(structure, &trial)
        };
        values.into_iter().filter(fits).collect()
    }

    /// Weaker logics on the same cells, whose words are plainer. They are tried first for the `nth` cell.
    fn plainer(&self, _sets: &[Bits], _nth: usize) -> Vec<Box<dyn Logic>> {
        Vec::new()
    }

    /// Whether the words for what the `nth` cell loses also explain what the `other` does.
    fn covers(&self, _structure: &Structure, _sets: &[Bits], _nth: usize, _other: usize) -> bool {
        false
    }

    /// Whether its words argue against each lost value separately. If so, a step removes only the
    /// values that are needed, to keep the words short.
    fn argues_each_value(&self, _sets: &[Bits], _nth: usize) -> bool {
        false
    }

    /// The reason for a loss. By default it is the statement, and what the other cells can be.
    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        Words::new(structure.with_facts(statement, self.cells(), loss.sets))
    }
}
