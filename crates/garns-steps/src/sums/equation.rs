//! A known sum of some cells, in which a cell may also be taken away, or count several times.
//!
//! Unlike the cells of a cage, these may repeat a value, unless they see each other.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use garns_base::Message;
use garns_base::sort::sorted_by_key;
use itertools::{Itertools, iproduct};

use super::bound::{Bound, End, extreme_of, extreme_total, groups_of};
use crate::model::words::{one_of, sentence, then};
use crate::model::{Bits, Logic, Loss, Structure, Words};

/// With more open cells than this, only the least and the greatest total are looked at.
const MOST_SEARCHED: usize = 6;

mod say {
    garns_base::catalogue! {
        no_repeat(statement) { en: "{statement}, and they differ", es: "{statement}, y son distintas" }
        no_repeat_in_sight(statement) {
            en: "{statement}, with no repeat in cells that see each other",
            es: "{statement}, sin repetir dígitos en casillas que se ven",
        }
        no_fit(values, cell) { en: "the rest does not work out with {values} in {cell}", es: "el resto no cuadra con {values} en {cell}" }
        would_need(value, cell, equation) { en: "{cell} = {value} would need {equation}", es: "{cell} = {value} exigiría {equation}" }
        only_with_repeat(needs) {
            en: "{needs}, which repeats a digit in cells that see each other.",
            es: "{needs}, lo que repite un dígito en casillas que se ven.",
        }
        out_of_reach(needs) { en: "{needs}, which those cells cannot make.", es: "{needs}, que esas casillas no pueden dar." }
    }
}

/// The values of the cells, each times its factor, add up to `total`.
#[derive(Clone)]
pub(crate) struct Equation {
    pub cells: Vec<usize>,
    pub factors: Vec<isize>,
    pub total: isize,
    groups: OnceLock<Vec<Vec<usize>>>,
}

impl Equation {
    pub fn new(terms: impl IntoIterator<Item = (usize, isize)>, total: isize) -> Self {
        let (cells, factors) = terms.into_iter().filter(|&(_, factor)| factor != 0).unzip();
        Equation {
            cells,
            factors,
            total,
            groups: OnceLock::new(),
        }
    }

    /// The positions of its cells, in groups that see each other.
    pub(super) fn groups(&self, structure: &Structure) -> &[Vec<usize>] {
        self.groups.get_or_init(|| groups_of(self, structure))
    }

    /// Whether it only adds its cells up.
    pub fn is_plain(&self) -> bool {
        self.factors.iter().all(|&factor| factor == 1)
    }

    /// The logics that look only at the least, and only at the most, that the cells can make.
    pub fn bounds(&self) -> Vec<Box<dyn Logic>> {
        let bound = |end| {
            Box::new(Bound {
                equation: self.clone(),
                end,
            }) as Box<dyn Logic>
        };
        vec![bound(End::Least), bound(End::Most)]
    }

    /// "r1c1 + r1c2 = 12", or "r1c1 = r2c1 + 3". Tens come before units.
    pub fn written(&self, structure: &Structure) -> String {
        let side = |sign: isize| {
            let terms = self
                .cells
                .iter()
                .zip(&self.factors)
                .filter(|(_, factor)| factor.signum() == sign);
            let terms = sorted_by_key(terms, |(_, factor)| -factor.abs()).into_iter();
            let mut terms = terms
                .map(|(&cell, &factor)| times(factor, structure.cell(cell)))
                .collect_vec();
            if self.total.signum() == -sign || terms.is_empty() {
                terms.push(self.total.abs().to_string());
            }
            terms.join(" + ")
        };
        format!("{} = {}", side(1), side(-1))
    }

    /// The equation that is left for the cells that have several values, with their sets.
    fn without_settled(&self, sets: &[Bits]) -> (Equation, Vec<Bits>) {
        let (settled, open): (Vec<usize>, Vec<usize>) =
            (0..sets.len()).partition(|&nth| sets[nth].is_single());
        let known: isize = settled
            .iter()
            .map(|&nth| self.factors[nth] * sets[nth].lowest() as isize)
            .sum();
        let terms = open.iter().map(|&nth| (self.cells[nth], self.factors[nth]));
        (
            Equation::new(terms, self.total - known),
            open.iter().map(|&nth| sets[nth]).collect(),
        )
    }

    /// Whether the total could be made if cells that see each other might be equal.
    fn can_be_met_with_repeats(&self, sets: &[Bits]) -> bool {
        let mut totals = BTreeSet::from([0]);
        for (values, factor) in sets.iter().zip(&self.factors) {
            totals = iproduct!(totals, *values)
                .map(|(total, value)| total + factor * value as isize)
                .collect();
        }
        totals.contains(&self.total)
    }

    /// Looks for values of the cells after those in `filling` that make `rest`, and leaves them there. `reach`
    /// has the least and the most that the cells from each one on can make.
    fn fill(
        &self,
        structure: &Structure,
        sets: &[Bits],
        reach: &[(isize, isize)],
        filling: &mut Vec<usize>,
        rest: isize,
    ) -> bool {
        let nth = filling.len();
        if nth == sets.len() {
            return rest == 0;
        }
        let mut choices = sets[nth];
        for (&earlier, &value) in self.cells.iter().zip(&*filling) {
            if structure.sees(self.cells[nth], earlier) {
                choices = choices.without(value);
            }
        }
        let (least, most) = reach[nth + 1];
        for value in choices {
            let rest = rest - self.factors[nth] * value as isize;
            filling.push(value);
            if (least..=most).contains(&rest) && self.fill(structure, sets, reach, filling, rest) {
                return true;
            }
            filling.pop();
        }
        false
    }

    fn filling(&self, structure: &Structure, sets: &[Bits]) -> Option<Vec<usize>> {
        let mut filling = Vec::with_capacity(sets.len());
        self.fill(structure, sets, &self.reach(sets), &mut filling, self.total)
            .then_some(filling)
    }

    /// Keeps the values that occur in some filling. One filling proves a value possible in every
    /// cell, so those values need no search of their own.
    fn narrow_by_search(&self, structure: &Structure, sets: &mut [Bits]) {
        let mut possible = vec![Bits::NONE; sets.len()];
        for nth in 0..sets.len() {
            for value in sets[nth] - possible[nth] {
                sets[nth] = Bits::only(value);
                for (values, value) in possible
                    .iter_mut()
                    .zip(self.filling(structure, sets).unwrap_or_default())
                {
                    *values = values.with(value);
                }
            }
            sets[nth] = possible[nth];
        }
    }

    /// Keeps the values with which the total stays between the least and the most that the cells
    /// can make. Trying a value changes only the bounds of its cell's group, so only those are
    /// recomputed.
    fn narrow_by_bounds(&self, structure: &Structure, sets: &mut [Bits]) {
        let mut trial = sets.to_vec();
        let [least, most] =
            [End::Least, End::Most].map(|end| extreme_total(self, structure, sets, end, None));
        for group in self.groups(structure) {
            let swing = self.factors[group[0]].abs() * structure.side as isize;
            if least + swing <= self.total && self.total <= most - swing {
                continue;
            }
            let ends = |sets: &[Bits]| {
                [End::Least, End::Most]
                    .map(|end| extreme_of(group, self, structure, sets, end, None))
            };
            let [own_least, own_most] = ends(&trial);
            for &nth in group {
                let before = sets[nth];
                sets[nth] = before
                    .into_iter()
                    .filter(|&value| {
                        trial[nth] = Bits::only(value);
                        let [low, high] = ends(&trial);
                        (least - own_least + low..=most - own_most + high).contains(&self.total)
                    })
                    .collect();
                trial[nth] = before;
            }
        }
    }

    fn reach(&self, sets: &[Bits]) -> Vec<(isize, isize)> {
        let mut reach = vec![(0, 0); sets.len() + 1];
        for (nth, values) in sets.iter().enumerate().rev() {
            let [low, high] =
                [values.lowest(), values.highest()].map(|end| self.factors[nth] * end as isize);
            reach[nth] = (
                reach[nth + 1].0 + low.min(high),
                reach[nth + 1].1 + low.max(high),
            );
        }
        reach
    }
}

/// "r1c1", or "10 × r1c1". The factor's sign is left out.
pub(super) fn times(factor: isize, what: impl std::fmt::Display) -> String {
    match factor.abs() {
        1 => what.to_string(),
        factor => format!("{factor} × {what}"),
    }
}

/// How many of the cells, besides the `nth`, have several values.
fn open_others(sets: &[Bits], nth: usize) -> usize {
    (0..sets.len())
        .filter(|&other| other != nth && sets[other].has_several())
        .count()
}

impl Logic for Equation {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn can_be_met(&self, structure: &Structure, sets: &[Bits]) -> bool {
        if sets.contains(&Bits::NONE) {
            return false;
        }
        if open_others(sets, sets.len()) <= MOST_SEARCHED {
            return self.filling(structure, sets).is_some();
        }
        let [least, most] =
            [End::Least, End::Most].map(|end| extreme_total(self, structure, sets, end, None));
        (least..=most).contains(&self.total)
    }

    fn narrow(&self, structure: &Structure, sets: &mut [Bits]) {
        if open_others(sets, sets.len()) <= MOST_SEARCHED {
            self.narrow_by_search(structure, sets);
        } else {
            self.narrow_by_bounds(structure, sets);
        }
    }

    fn plainer(&self, sets: &[Bits], nth: usize) -> Vec<Box<dyn Logic>> {
        if open_others(sets, nth) < 2 {
            Vec::new()
        } else {
            self.bounds()
        }
    }

    fn covers(&self, structure: &Structure, sets: &[Bits], _: usize, _: usize) -> bool {
        structure.are_open(sets) && self.is_plain() && self.cells.len() == 2
    }

    fn argues_each_value(&self, sets: &[Bits], nth: usize) -> bool {
        open_others(sets, nth) > 1
    }

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        let Loss { sets, nth, values } = *loss;
        let known = structure.with_facts(statement, &self.cells, sets);
        if !self.argues_each_value(sets, nth) {
            let mut supposed = sets.to_vec();
            supposed[nth] = values;
            if !self.can_be_met_with_repeats(&supposed) {
                return Words::new(known);
            }
            let statement = match self.cells.len() {
                2 => Message::new(say::no_repeat(statement)),
                _ => Message::new(say::no_repeat_in_sight(statement)),
            };
            return Words::new(structure.with_facts(&statement, &self.cells, sets));
        }
        let lines = values.into_iter().map(|value| {
            let mut supposed = sets.to_vec();
            supposed[nth] = Bits::only(value);
            let (rest, rest_sets) = self.without_settled(&supposed);
            let needs = say::would_need(
                value,
                structure.cell(self.cells[nth]),
                rest.written(structure),
            );
            match rest.can_be_met_with_repeats(&rest_sets) {
                true => sentence(say::only_with_repeat(needs)),
                false => sentence(say::out_of_reach(needs)),
            }
        });
        let no_fit = say::no_fit(one_of(values), structure.cell(self.cells[nth]));
        Words::new(then(known, no_fit)).with_details(lines)
    }
}
