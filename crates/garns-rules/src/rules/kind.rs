//! The trait that each kind of variant rule implements, and the types in its methods.

use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;

use garns_base::phrase::{count, joined};
use garns_base::{Error, Message, limits};
use itertools::Itertools;

use super::{Constraint, Part, Shape, Variant};
use crate::{Cell, Geometry, say};

garns_base::catalogue! {
    cannot_have(keyword, things, example) {
        en: "`{keyword}` cannot have {things}; write it as in `{example}`",
        es: "`{keyword}` no puede llevar {things}; se escribe como en `{example}`",
    }
    numbers() { en: "number|numbers", es: "número|números" }
    named_twice(cell, keyword) { en: "`{keyword}` has {cell} twice", es: "`{keyword}` tiene {cell} dos veces" }
    holds(cell, value) { en: "{cell} holds {value}", es: "{cell} contiene un {value}" }
    all_empty() { en: "its cells are empty", es: "sus casillas están vacías" }
}

/// A kind of variant rule.
pub trait VariantKind: Sync + RefUnwindSafe {
    /// How it is named and written.
    fn form(&self) -> Form;

    /// What all the rules of this kind are called: "the thermometers".
    fn plural(&self) -> Message;

    /// What one rule is called: "the thermometer from r1c1". By default, it is what all of them are called.
    fn name(&self, _rule: &Variant) -> Message {
        self.plural()
    }

    /// The rule in one sentence, which is printed under the board.
    fn legend(&self, rule: &Variant, geometry: &Geometry) -> Message;

    /// The pieces of the rule that are checked and reported one by one.
    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part>;

    /// Says why a part of the rule cannot be met.
    fn explain(&self, violation: &Violation) -> Message;

    /// How the rule is drawn.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape>;

    /// Fails if no board could have a rule with these cells and values. The caller has already checked
    /// how many there are of each against the [`Form`].
    fn check(&self, _cells: &[Cell], _values: &[u32]) -> Result<(), Error> {
        Ok(())
    }

    /// Puts the rule in the normal form that a geometry stores: with its defaults filled in, for
    /// example, or as one rule for each cell. Fails if the rule does not fit the board. The caller has
    /// already checked that its cells are on the board.
    fn fitted(&self, rule: Variant, _geometry: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(vec![rule])
    }

    /// The constraints that the solvers get. By default they are those of the parts. A kind may give
    /// stronger ones, which may assume that no value repeats in a row or a column.
    fn constraints(&self, rule: &Variant, geometry: &Geometry) -> Vec<Constraint> {
        let parts = self.parts(rule, geometry).into_iter();
        parts.flat_map(|part| part.constraints).collect()
    }

    /// Whether the rule keeps its meaning when the board is rotated or mirrored and its cells move
    /// along. A thermometer does. An indexer does not, since its meaning depends on the numbers of rows
    /// and columns.
    fn survives_turning(&self, _geometry: &Geometry) -> bool {
        true
    }
}

/// How a kind of rule is named and written, and how many cells and numbers it takes.
pub struct Form {
    /// Its name in JSON and in the libraries.
    pub name: &'static str,
    /// The word that starts its line in the sized format.
    pub keyword: &'static str,
    /// Further words that are read as its keyword.
    pub aliases: &'static [&'static str],
    /// An example of its line in the sized format, for messages and tests. It fits any board from 4 × 4
    /// up.
    pub example: &'static str,
    /// How many cells and how many numbers it may have.
    pub cells: RangeInclusive<usize>,
    pub values: RangeInclusive<usize>,
    pub may_repeat_cells: bool,
    /// The side of the largest board on which it is checked.
    pub largest_side: u16,
}

impl Form {
    /// A rule with no cell and no number, whose keyword is its name.
    pub fn whole_board(name: &'static str) -> Form {
        Form {
            cells: 0..=0,
            ..Form::on_cells(name, name)
        }
    }

    /// A rule on one cell or more, with no number. The `example` starts with its keyword.
    pub fn on_cells(name: &'static str, example: &'static str) -> Form {
        Form {
            name,
            keyword: example.split(' ').next().unwrap_or(name),
            aliases: &[],
            example,
            cells: 1..=limits::VARIANT_CELLS,
            values: 0..=0,
            may_repeat_cells: true,
            largest_side: limits::SOLVED_SIDE,
        }
    }

    pub fn needs_cells(&self) -> bool {
        !self.cells.contains(&0)
    }

    pub(super) fn check(&self, cells: &[Cell], values: &[u32]) -> Result<(), Error> {
        if !self.cells.contains(&cells.len()) {
            return Err(self.refuse_cells(cells));
        }
        if !self.values.contains(&values.len()) {
            let found = count(values.len(), numbers());
            return Err(Error::argument(cannot_have(
                self.keyword,
                found,
                self.example,
            )));
        }
        match cells.iter().duplicates().next() {
            Some(cell) if !self.may_repeat_cells => {
                Err(Error::argument(named_twice(cell, self.keyword)))
            }
            _ => Ok(()),
        }
    }

    /// The error for a wrong number of cells.
    pub(super) fn refuse_cells(&self, cells: &[Cell]) -> Error {
        let found = count(cells.len(), say::cells());
        Error::argument(cannot_have(self.keyword, found, self.example))
    }
}

/// A [`Part`] of a rule that cannot be met, with the values that the board has in its cells.
pub struct Violation<'a> {
    pub rule: &'a Variant,
    /// The part's cells, for naming in a message. Do not compute with them: they are shifted if the
    /// user counts rows and columns from 0.
    pub cells: &'a [Cell],
    /// The value in each of them, or 0.
    pub held: &'a [u16],
    pub size: u16,
}

impl Violation<'_> {
    /// The positions of the cells that hold a value.
    pub fn filled(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.held.len()).filter(|&position| self.held[position] != 0)
    }

    /// The first two positions that hold the same value in different cells.
    pub fn repeat(&self) -> Option<(usize, usize)> {
        let mut pairs = self.filled().tuple_combinations();
        pairs.find(|&(a, b)| self.held[a] == self.held[b] && self.cells[a] != self.cells[b])
    }

    /// What the cells at these positions hold, without the empty ones: "r1c1 holds 4, r1c5 holds 5".
    pub fn contents(&self, positions: impl IntoIterator<Item = usize>) -> Message {
        let filled = positions
            .into_iter()
            .filter(|&position| self.held[position] != 0);
        let facts = filled
            .unique_by(|&position| self.cells[position])
            .map(|position| holds(self.cells[position], self.held[position]))
            .collect_vec();
        if facts.is_empty() {
            return Message::new(all_empty());
        }
        Message::new(joined(&facts, ", "))
    }
}
