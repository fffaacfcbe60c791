//! A known sum of some cells, in which a cell may also be taken away, or count several times.
//!
//! Unlike the cells of a cage, these may repeat a value, unless they see each other.

use std::sync::OnceLock;

use garns_base::Message;
use itertools::Itertools;

use super::bound::{Bound, End, extreme_of, extreme_total, groups_of};
use crate::argue::say_fillings;
use crate::model::words::{none_of, then};
use crate::model::{Bits, Logic, Loss, Structure, Words};

/// With more open cells than this, only the least and the greatest total are looked at.
const MOST_SEARCHED: usize = 6;

mod say {
    garns_base::catalogue! {
        no_repeat(statement) { en: "{statement}, and they differ", es: "{statement}, y son distintas" }
        cannot_make(totals) { en: "the other cells cannot then total {totals}", es: "las demás casillas no pueden sumar entonces {totals}" }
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

    /// "r1c1 + r1c2 = 12", or "r1c1 = r2c1 + 3".
    pub fn written(&self, structure: &Structure) -> String {
        let side = |sign: isize| {
            let terms = self
                .cells
                .iter()
                .zip(&self.factors)
                .filter(|(_, factor)| factor.signum() == sign);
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

    /// Each filling that is found vouches for a value in every cell.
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

    /// To give a cell a value changes only what its own group can make.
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

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        let Loss { sets, nth, values } = *loss;
        let known = structure.with_facts(statement, &self.cells, sets);
        if open_others(sets, nth) < 2 {
            // Two cells that total 10 can only be ruled out as 5 and 5 by their seeing each other.
            let is_half = self.cells.len() == 2
                && self.is_plain()
                && values.has(self.total as usize / 2)
                && self.total % 2 == 0;
            let may_repeat = is_half && sets[1 - nth].has(self.total as usize / 2);
            return match may_repeat {
                true => Words::new(structure.with_facts(
                    &Message::new(say::no_repeat(statement)),
                    &self.cells,
                    sets,
                )),
                false => Words::new(known),
            };
        }
        // The other cells must make a plain total if they all stand on one side.
        let others = (0..sets.len()).filter(|&other| other != nth);
        let Ok(sign @ (1 | -1)) = others
            .clone()
            .map(|other| self.factors[other])
            .all_equal_value()
        else {
            return Words::new(known).with_details(say_fillings(structure, self, sets));
        };
        let totals = values
            .into_iter()
            .map(|value| sign * (self.total - self.factors[nth] * value as isize));
        let totals = none_of(
            totals
                .filter_map(|total| usize::try_from(total).ok())
                .sorted(),
        );
        Words::new(then(known, say::cannot_make(totals)))
    }
}
