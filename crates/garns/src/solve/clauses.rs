//! The engine for large boards with few sums or none: clause learning, by the `batsat` crate.
//!
//! There is a variable for each candidate that plain deduction leaves. A cell takes exactly one of
//! its candidates, a house has each value exactly once, and a cage has each at most once.

use std::collections::{BTreeMap, HashSet};

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use itertools::Itertools;

use super::general::Layout;
use super::tally::{Goal, Tally, ones};

/// Up to this many variables, "at most one" is said pair by pair, which propagates best.
const PAIRWISE: usize = 25;

struct Stop<'a>(&'a dyn Fn() -> bool, std::cell::Cell<u32>);

impl Callbacks for Stop<'_> {
    fn stop(&self) -> bool {
        // It is asked at every decision, and must go on saying yes once it has.
        let calls = self.1.get().wrapping_add(1);
        let stops = calls.is_multiple_of(64) && (self.0)();
        self.1.set(calls - u32::from(stops));
        stops
    }
}

struct Formula<'a> {
    solver: Solver<Stop<'a>>,
    pairs: HashSet<(Lit, Lit)>,
}

pub(super) fn search(layout: &Layout, candidates: &[u64], goal: &Goal) -> Tally {
    // The clauses are many and short, so the usual share of learnt ones would be far too many.
    let options = SolverOpts {
        var_decay: 0.99,
        learntsize_factor: 0.1,
        ..SolverOpts::default()
    };
    let solver = Solver::new(options, Stop(goal.stop, Default::default()));
    let mut formula = Formula {
        solver,
        pairs: HashSet::new(),
    };
    let mut choices_of = |&values: &u64| {
        ones(values)
            .map(|value| (value, formula.variable()))
            .collect_vec()
    };
    let cells = candidates.iter().map(&mut choices_of).collect_vec();

    for choices in &cells {
        formula.exactly_one(choices.iter().map(|&(_, choice)| choice).collect());
    }
    for group in layout
        .houses
        .iter()
        .chain(layout.cages.iter().map(|(_, cells)| cells))
    {
        let mut places = vec![Vec::new(); layout.side];
        for &(value, choice) in group.iter().flat_map(|&cell| &cells[usize::from(cell)]) {
            places[value].push(choice);
        }
        match group.len() == layout.side {
            true => places
                .into_iter()
                .for_each(|places| formula.exactly_one(places)),
            false => places.iter().for_each(|places| formula.at_most_one(places)),
        }
        if (goal.stop)() {
            return Tally {
                gave_up: true,
                ..Tally::default()
            };
        }
    }

    for (sum, members) in &layout.cages {
        if let Some(sum) = *sum {
            formula.sum(
                members.iter().map(|&cell| &cells[usize::from(cell)][..]),
                sum as usize,
            );
        }
    }

    let (mut solver, mut tally) = (formula.solver, Tally::default());
    loop {
        let answer = solver.solve_limited(&[]);
        if answer != lbool::TRUE {
            return Tally {
                gave_up: answer != lbool::FALSE,
                ..tally
            };
        }
        let chosen = cells
            .iter()
            .flatten()
            .filter(|&&(_, choice)| solver.value_lit(choice) == lbool::TRUE);
        let (values, mut otherwise): (Vec<u8>, Vec<Lit>) = chosen
            .map(|&(value, choice)| (value as u8 + 1, !choice))
            .unzip();
        if tally.add(goal, || values) {
            return tally;
        }
        solver.add_clause_reuse(&mut otherwise);
    }
}

impl Formula<'_> {
    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// A variable for each running total, which the total before it and the cell's value imply.
    fn sum<'c>(&mut self, cells: impl Iterator<Item = &'c [(usize, Lit)]>, sum: usize) {
        let mut totals = BTreeMap::from([(0, self.variable())]);
        self.solver.add_clause_reuse(&mut vec![totals[&0]]);
        for choices in cells {
            for (total, so_far) in std::mem::take(&mut totals) {
                for &(value, choice) in choices {
                    let next = *totals
                        .entry((total + value + 1).min(sum.saturating_add(1)))
                        .or_insert_with(|| self.variable());
                    self.solver
                        .add_clause_reuse(&mut vec![!so_far, !choice, next]);
                }
            }
        }
        for (_, wrong) in totals.into_iter().filter(|&(total, _)| total != sum) {
            self.solver.add_clause_reuse(&mut vec![!wrong]);
        }
    }

    fn exactly_one(&mut self, mut choices: Vec<Lit>) {
        self.at_most_one(&choices);
        self.solver.add_clause_reuse(&mut choices);
    }

    fn at_most_one(&mut self, choices: &[Lit]) {
        if choices.len() <= PAIRWISE {
            for (&a, &b) in choices.iter().tuple_combinations() {
                if self.pairs.insert((a, b)) {
                    self.solver.add_clause_reuse(&mut vec![!a, !b]);
                }
            }
            return;
        }
        // Set them out in a square: each implies its row and its column, and one of each may hold.
        let width = choices.len().isqrt() + 1;
        let [rows, columns] = [(); 2].map(|()| (0..width).map(|_| self.variable()).collect_vec());
        for (nth, &choice) in choices.iter().enumerate() {
            self.solver
                .add_clause_reuse(&mut vec![!choice, rows[nth / width]]);
            self.solver
                .add_clause_reuse(&mut vec![!choice, columns[nth % width]]);
        }
        for (&a, &b) in [rows, columns]
            .iter()
            .flat_map(|line| line.iter().tuple_combinations())
        {
            self.solver.add_clause_reuse(&mut vec![!a, !b]);
        }
    }
}
