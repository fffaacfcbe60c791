//! The least or the most that the other cells of a sum can make.
//!
//! If three cells of a row total 8, any two of them make at least 1 + 2, so the third is at most 5.

use std::cmp::Reverse;

use garns_base::Message;
use itertools::Itertools;

use super::equation::{Equation, times};
use crate::model::words::{how_many, then};
use crate::model::{Bits, Logic, Loss, Structure, Words, clauses_of};

mod say {
    garns_base::catalogue! {
        one_least(cell, value) { en: "{cell} is at least {value}", es: "{cell} es al menos {value}" }
        one_most(cell, value) { en: "{cell} is at most {value}", es: "{cell} es como mucho {value}" }
        each(cells) { en: "each of {cells}", es: "cada una de {cells}" }
        any(count, cells) { en: "any {count} of {cells}", es: "{count} cualesquiera de {cells}" }
        least(cells, values) { en: "{cells} make at least {values}", es: "{cells} suman al menos {values}" }
        most(cells, values) { en: "{cells} make at most {values}", es: "{cells} suman como mucho {values}" }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Least,
    Most,
}

/// Tests each cell of an equation against one end of what the others can make.
pub(super) struct Bound {
    pub equation: Equation,
    pub end: End,
}

/// Whether a cell with this factor must be low to bring the total to this end.
fn is_low(factor: isize, end: End) -> bool {
    (factor > 0) == (end == End::Least)
}

/// Splits the cells of an equation into groups whose cells have the same factor and all see each
/// other. It takes the largest group first, so that a whole house stays together. Cells are given
/// by their positions in the equation.
pub(super) fn groups_of(equation: &Equation, structure: &Structure) -> Vec<Vec<usize>> {
    let Equation { cells, factors, .. } = equation;
    let (mut left, mut groups) = ((0..cells.len()).collect_vec(), Vec::new());
    while !left.is_empty() {
        let starts = left.iter().flat_map(|&first| {
            structure.slots[cells[first]]
                .iter()
                .map(move |slot| (first, slot.house))
        });
        let options = starts.map(|(first, house)| {
            let is_outside = |&nth: &usize| structure.place_in(house, cells[nth]).is_none();
            let mut group: Vec<usize> = Vec::new();
            for nth in left
                .iter()
                .copied()
                .filter(|nth| !is_outside(nth))
                .chain(left.iter().copied().filter(is_outside))
            {
                if factors[nth] == factors[first]
                    && group
                        .iter()
                        .all(|&member| structure.sees(cells[member], cells[nth]))
                {
                    group.push(nth);
                }
            }
            group
        });
        let largest = options
            .min_by_key(|group| Reverse(group.len()))
            .expect("each cell is in a house");
        left.retain(|nth| !largest.contains(nth));
        groups.push(largest);
    }
    groups
}

/// Gives the cells of a group different values that are as low as their sets allow, or as high
/// unless `is_low`. Their total is a bound on that of any real filling. `visit` gets each position
/// with its value.
fn each_extreme(
    group: impl Iterator<Item = usize>,
    sets: &[Bits],
    is_low: bool,
    side: usize,
    mut visit: impl FnMut(usize, usize),
) {
    // To find the highest values, the sets are mirrored (1 becomes `side`), and the lowest are
    // found.
    let seen = |value: usize| if is_low { value } else { side + 1 - value };
    let (mut starts, mut count, mut unused) = ([(0, 0); 32], 0, Bits::NONE);
    for nth in group {
        let values = if is_low {
            sets[nth]
        } else {
            sets[nth].mirrored(side)
        };
        starts[count] = (values.lowest().min(side), nth);
        count += 1;
        unused |= values;
    }
    starts[..count].sort_unstable();
    for &(start, nth) in &starts[..count] {
        // If the values run out, the group cannot be filled, and any bound is true.
        let value = (unused - Bits::below(start)).lowest().min(side);
        unused = unused - Bits::below(value + 1);
        visit(nth, seen(value));
    }
}

/// The least or the most that a group can add to the total, without the `skipped` cell.
pub(super) fn extreme_of(
    group: &[usize],
    equation: &Equation,
    structure: &Structure,
    sets: &[Bits],
    end: End,
    skipped: Option<usize>,
) -> isize {
    let (factor, mut total) = (equation.factors[group[0]], 0);
    let members = group.iter().copied().filter(|&nth| Some(nth) != skipped);
    each_extreme(
        members,
        sets,
        is_low(factor, end),
        structure.side,
        |_, value| total += value as isize,
    );
    factor * total
}

/// The same for all the cells.
pub(super) fn extreme_total(
    equation: &Equation,
    structure: &Structure,
    sets: &[Bits],
    end: End,
    skipped: Option<usize>,
) -> isize {
    let groups = equation.groups(structure).iter();
    groups
        .map(|group| extreme_of(group, equation, structure, sets, end, skipped))
        .sum()
}

impl Bound {
    /// The cells on the same side of the equation as the `nth`, if one argument serves for all of
    /// them. That is so if they have the same factor, may each hold any value, and all see each
    /// other.
    fn alike(&self, structure: &Structure, sets: &[Bits], nth: usize) -> Option<Vec<usize>> {
        let Equation { cells, factors, .. } = &self.equation;
        let side =
            (0..cells.len()).filter(|&other| factors[other].signum() == factors[nth].signum());
        let is_plain = side
            .clone()
            .all(|other| factors[other] == factors[nth] && sets[other] == structure.values());
        let cells = side.map(|other| cells[other]).collect_vec();
        (is_plain && cells.len() > 1 && structure.are_apart(&cells)).then_some(cells)
    }
}

impl Logic for Bound {
    fn cells(&self) -> &[usize] {
        &self.equation.cells
    }

    fn can_be_met(&self, structure: &Structure, sets: &[Bits]) -> bool {
        !self.possible(structure, sets, 0, sets[0]).is_empty()
    }

    fn possible(&self, structure: &Structure, sets: &[Bits], nth: usize, values: Bits) -> Bits {
        let equation = &self.equation;
        let rest = equation.total - extreme_total(equation, structure, sets, self.end, Some(nth));
        let fits = |&value: &usize| match self.end {
            End::Least => value as isize * equation.factors[nth] <= rest,
            End::Most => value as isize * equation.factors[nth] >= rest,
        };
        values.into_iter().filter(fits).collect()
    }

    fn covers(&self, structure: &Structure, sets: &[Bits], nth: usize, other: usize) -> bool {
        self.alike(structure, sets, nth)
            .is_some_and(|cells| cells.contains(&self.equation.cells[other]))
    }

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        let Equation { cells, factors, .. } = &self.equation;
        let mut values = vec![0; cells.len()];
        for group in self.equation.groups(structure) {
            let members = group.iter().copied().filter(|&nth| nth != loss.nth);
            each_extreme(
                members,
                loss.sets,
                is_low(factors[group[0]], self.end),
                structure.side,
                |nth, value| values[nth] = value,
            );
        }
        let alike = self.alike(structure, loss.sets, loss.nth);
        let mut clauses = Vec::new();
        for sign in [1, -1] {
            let side = (0..cells.len())
                .filter(|&nth| nth != loss.nth && factors[nth].signum() == sign)
                .collect_vec();
            let names = match &alike {
                Some(alike) if sign == factors[loss.nth].signum() && side.len() == 1 => {
                    Message::new(say::each(structure.name_all(alike)))
                }
                Some(alike) if sign == factors[loss.nth].signum() => {
                    Message::new(say::any(how_many(side.len()), structure.name_all(alike)))
                }
                _ => structure.name_all(&side.iter().map(|&nth| cells[nth]).collect_vec()),
            };
            let terms = side
                .iter()
                .map(|&nth| times(factors[nth], values[nth]))
                .join(" + ");
            clauses.push(match (side.as_slice(), is_low(sign, self.end)) {
                ([], _) => continue,
                (&[only], true) => Message::new(say::one_least(names, values[only])),
                (&[only], false) => Message::new(say::one_most(names, values[only])),
                (_, true) => Message::new(say::least(names, terms)),
                (_, false) => Message::new(say::most(names, terms)),
            });
        }
        Words::new(then(
            statement,
            clauses_of(clauses).expect("a bound has other cells"),
        ))
    }
}
