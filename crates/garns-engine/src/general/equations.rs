//! Prepares equations, such as those of arrows, for the search. Each becomes a table of its solutions,
//! or a [`Balance`] if those are too many.
//!
//! Both forms use the knowledge of which cells must differ. Three cells of an arrow's shaft could total
//! 3, but if they share a box, they total at least 1 + 2 + 3.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use super::model::Values;
use crate::problem::{Equation, Problem, Table};

/// An equation with more solutions than this does not have them listed.
const MOST_ROWS: usize = 200;
/// The listing is also given up after this many values have been tried.
const MOST_TRIES: usize = 20_000;

/// For each cell, the numbers of the houses and cages that it is in.
pub(super) struct Peers(Vec<Vec<usize>>);

impl Peers {
    pub fn of(problem: &Problem) -> Self {
        let mut groups_at = vec![Vec::new(); problem.cell_count];
        let cages = problem.cages.iter().map(|(_, cells)| cells);
        for (nth, cells) in problem.houses.iter().chain(cages).enumerate() {
            for &cell in cells {
                groups_at[usize::from(cell)].push(nth);
            }
        }
        Peers(groups_at)
    }

    fn differ(&self, a: u16, b: u16) -> bool {
        self.0[usize::from(a)]
            .iter()
            .any(|group| self.0[usize::from(b)].contains(group))
    }

    pub fn all_differ(&self, cells: &[u16]) -> bool {
        cells
            .iter()
            .tuple_combinations()
            .all(|(&a, &b)| self.differ(a, b))
    }
}

/// An equation rearranged so that nothing is subtracted, because lanes are unsigned. For example,
/// `a - b = 3` has the sides `a` and `b + 3`.
pub(super) struct Balance {
    pub cells: Vec<u16>,
    pub sides: [Side; 2],
}

#[derive(Default)]
pub(super) struct Side {
    pub constant: i64,
    pub cliques: Vec<Clique>,
}

/// Cells whose values differ, and count `factor` times each.
pub(super) struct Clique {
    pub factor: u64,
    pub cells: Vec<u16>,
}

/// Turns an equation into a balance. Larger cliques give tighter bounds, so it groups the cells in four
/// ways: by rows, by columns, by boxes, and by any house or cage. It keeps the way that puts the most
/// pairs of cells in a clique together.
pub(super) fn balance(equation: &Equation, side: usize, peers: &Peers) -> Balance {
    let ways = [0..side, side..2 * side, 2 * side..3 * side, 0..usize::MAX];
    let balances = ways
        .iter()
        .map(|groups| Balance::of(equation, peers, groups));
    balances
        .max_by_key(Balance::distinct_pairs)
        .expect("there are four")
}

impl Balance {
    /// Forms cliques greedily, each from the house or cage among `groups` that holds the most remaining
    /// cells of one factor. A cell that is left over joins a clique if it must differ from all its
    /// cells, and otherwise starts a new one.
    fn of(equation: &Equation, peers: &Peers, groups: &Range<usize>) -> Self {
        let mut sides: [Side; 2] = Default::default();
        sides[usize::from(equation.total > 0)].constant = equation.total.abs();
        let mut rest = equation
            .terms
            .iter()
            .filter(|&&(_, factor)| factor != 0)
            .copied()
            .collect_vec();
        loop {
            let mut members: BTreeMap<(usize, i64), Vec<u16>> = BTreeMap::new();
            for &(cell, factor) in &rest {
                for &group in peers.0[usize::from(cell)]
                    .iter()
                    .filter(|group| groups.contains(group))
                {
                    members.entry((group, factor)).or_default().push(cell);
                }
            }
            let largest = members.into_iter().max_by_key(|(_, cells)| cells.len());
            let Some(((_, factor), cells)) = largest.filter(|(_, cells)| cells.len() > 1) else {
                break;
            };
            rest.retain(|(cell, _)| !cells.contains(cell));
            sides[usize::from(factor < 0)].cliques.push(Clique {
                factor: factor.unsigned_abs(),
                cells,
            });
        }
        for (cell, factor) in rest {
            let (cliques, factor) = (
                &mut sides[usize::from(factor < 0)].cliques,
                factor.unsigned_abs(),
            );
            let takes_it = |clique: &&mut Clique| {
                clique.factor == factor
                    && clique.cells.iter().all(|&other| peers.differ(cell, other))
            };
            match cliques.iter_mut().find(takes_it) {
                Some(clique) => clique.cells.push(cell),
                None => cliques.push(Clique {
                    factor,
                    cells: vec![cell],
                }),
            }
        }
        Balance {
            cells: equation.terms.iter().map(|&(cell, _)| cell).collect(),
            sides,
        }
    }

    /// How many pairs of cells it knows to differ.
    fn distinct_pairs(&self) -> usize {
        let cliques = self.sides.iter().flat_map(|side| &side.cliques);
        cliques
            .map(|clique| clique.cells.len() * (clique.cells.len() - 1) / 2)
            .sum()
    }
}

/// The solutions of an equation in which peers differ, unless they are too many.
pub(super) fn table(equation: &Equation, side: usize, peers: &Peers) -> Option<Table> {
    let mut listing = Listing {
        terms: &equation.terms,
        side: side as i64,
        peers,
        chosen: Vec::new(),
        rows: Vec::new(),
        tries: 0,
    };
    listing.extend(equation.total)?;
    Some(Table {
        cells: equation.terms.iter().map(|&(cell, _)| cell).collect(),
        rows: listing.rows.into(),
    })
}

struct Listing<'a> {
    terms: &'a [(u16, i64)],
    side: i64,
    peers: &'a Peers,
    /// The values of the first terms.
    chosen: Vec<i64>,
    rows: Vec<Values>,
    tries: usize,
}

impl Listing<'_> {
    /// Lists each way for the terms that have no value yet to total `rest`. Returns `None` once there
    /// are too many rows or tries.
    fn extend(&mut self, rest: i64) -> Option<()> {
        let Some((&(cell, factor), later)) = self.terms[self.chosen.len()..].split_first() else {
            self.rows
                .extend(self.chosen.iter().map(|value| 1 << (value - 1)));
            return (self.rows.len() <= MOST_ROWS * self.terms.len()).then_some(());
        };
        let least: i64 = later
            .iter()
            .map(|&(_, factor)| factor.min(factor * self.side))
            .sum();
        let most: i64 = later
            .iter()
            .map(|&(_, factor)| factor.max(factor * self.side))
            .sum();
        for value in 1..=self.side {
            self.tries += 1;
            let mut earlier = self.chosen.iter().zip(self.terms);
            if (least..=most).contains(&(rest - factor * value))
                && !earlier
                    .any(|(&held, &(other, _))| held == value && self.peers.differ(cell, other))
            {
                self.chosen.push(value);
                self.extend(rest - factor * value)?;
                self.chosen.pop();
            }
        }
        (self.tries <= MOST_TRIES).then_some(())
    }
}
