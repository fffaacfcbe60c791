//! Negative rules: neighbours with no mark between them must not have some difference, ratio or total.
//!
//! A dot of either colour exempts its two cells from the rules on differences and ratios, and an X or a
//! V exempts them from the rule on totals. A rule may also list pairs of cells, to which it applies
//! even if they are marked.

use std::collections::HashSet;

use garns_base::sort::sorted;
use garns_base::{Error, Message};
use itertools::Itertools;

use super::dots::{Dot, Relation, require_neighbours};
use crate::rules::{Form, PairTable, Part, Shape, Variant, VariantKind, Violation};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    name(banned) { en: "the rule against {banned} in unmarked neighbours", es: "la regla que prohíbe {banned} en vecinas sin marca" }
    the_rule() { en: "the rule for unmarked neighbours", es: "la regla de las vecinas sin marca" }
    legend(banned) { en: "Unmarked neighbours never have {banned}.", es: "Las vecinas sin marca nunca tienen {banned}." }
    legend_with_pairs(banned, pairs) {
        en: "Unmarked neighbours never have {banned}, nor do these: {pairs}.",
        es: "Las vecinas sin marca nunca tienen {banned}, ni tampoco estas: {pairs}.",
    }
    either(first, second) { en: "{first} or {second}", es: "{first} ni {second}" }
    is_banned(first, second, relation, contents) {
        en: "the neighbours {first} and {second} must not have {relation}, but {contents}",
        es: "las vecinas {first} y {second} no pueden tener {relation}, pero {contents}",
    }
}

/// The most numbers that one rule may ban.
const MOST_NUMBERS: usize = 128;

pub(super) struct Negative(pub Relation);

impl Negative {
    fn is_freed_by(&self, mark: &Variant) -> bool {
        let is = |relation| mark.kind() == Dot(relation).form().name;
        match self.0 {
            Relation::Sum => is(Relation::Sum),
            _ => is(Relation::Difference) || is(Relation::Ratio),
        }
    }

    fn banned_in_words(&self, numbers: impl Iterator<Item = u32>) -> Message {
        let relations = numbers.map(|number| self.0.in_words(number));
        let all = relations.reduce(|earlier, next| Message::new(either(earlier, next)));
        all.expect("a negative rule bans something")
    }
}

impl VariantKind for Negative {
    fn form(&self) -> Form {
        let form = match self.0 {
            Relation::Difference => Form {
                aliases: &["nonconsecutive"],
                ..Form::on_cells("no-difference", "no-difference 1")
            },
            Relation::Ratio => Form::on_cells("no-ratio", "no-ratio 2"),
            Relation::Sum => Form::on_cells("no-sum", "no-sum 5 10"),
        };
        Form {
            cells: 0..=*form.cells.end(),
            values: 0..=MOST_NUMBERS,
            ..form
        }
    }

    fn plural(&self) -> Message {
        Message::new(the_rule())
    }

    fn name(&self, rule: &Variant) -> Message {
        match rule.values() {
            [] => self.plural(),
            numbers => Message::new(name(self.banned_in_words(numbers.iter().copied()))),
        }
    }

    fn legend(&self, rule: &Variant, _: &Geometry) -> Message {
        let banned = self.banned_in_words(rule.values().iter().copied());
        if rule.cells().is_empty() {
            return Message::new(legend(banned));
        }
        let pairs = rule.cells().chunks(2).map(|pair| pair.iter().join("–"));
        Message::new(legend_with_pairs(banned, pairs.format(", ").to_string()))
    }

    fn check(&self, cells: &[Cell], _: &[u32]) -> Result<(), Error> {
        if !cells.len().is_multiple_of(2) {
            return Err(self.form().refuse_cells(cells));
        }
        cells
            .chunks(2)
            .try_for_each(|pair| require_neighbours(pair[0], pair[1]))
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        let numbers = match rule.values() {
            [] => self
                .0
                .usual_number()
                .map_or(vec![5, 10], |number| vec![number]),
            numbers => sorted(numbers.iter().copied())
                .into_iter()
                .dedup()
                .collect(),
        };
        let pairs = rule
            .cells()
            .chunks(2)
            .map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]);
        let cells = sorted(pairs).into_iter().dedup().flatten().collect();
        Ok(vec![rule.with_cells(cells).with_values(numbers)])
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let allowed = PairTable::new(geometry.size(), |a, b| {
            !rule
                .values()
                .iter()
                .any(|&number| self.0.holds(a, b, number))
        });
        let marks = geometry
            .drawn_variants()
            .filter(|mark| self.is_freed_by(mark));
        let mut free: HashSet<&[Cell]> = marks.map(Variant::cells).collect();
        for pair in rule.cells().chunks(2) {
            free.remove(pair);
        }
        let mut parts = Vec::new();
        for cell in geometry.all_cells() {
            for neighbour in geometry.neighbours(cell) {
                if cell < neighbour && !free.contains(&[cell, neighbour][..]) {
                    parts.push(Part::chain(&[cell, neighbour], &allowed));
                }
            }
        }
        parts
    }

    fn explain(&self, violation: &Violation) -> Message {
        let Violation {
            rule, cells, held, ..
        } = *violation;
        let numbers = rule.values().iter().copied();
        let met =
            numbers.filter(|&number| held.contains(&0) || self.0.holds(held[0], held[1], number));
        let relation = self.banned_in_words(met);
        Message::new(is_banned(
            cells[0],
            cells[1],
            relation,
            violation.contents(0..2),
        ))
    }

    fn shapes(&self, _: &Variant, _: &Geometry) -> Vec<Shape> {
        Vec::new()
    }
}
