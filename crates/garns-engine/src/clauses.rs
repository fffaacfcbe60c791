//! Clause learning by the `batsat` crate, for hard boards with rules that `nogoods` does not know.
//!
//! There is a variable for each candidate that plain deduction leaves. A cell takes exactly one of
//! its candidates, a house has each value exactly once, and a cage has each at most once. For a cell
//! with 2 and 5 left, the clauses are "2 or 5" and "not 2 or not 5". Each dead end teaches the
//! solver one more clause, so it never fails in the same way twice.

use std::collections::{BTreeMap, HashSet};

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};
use itertools::Itertools;

use crate::problem::Problem;
use crate::tally::{Goal, Tally, ones};

/// For up to this many variables, "at most one" is encoded with a clause for each pair, which
/// propagates best.
const PAIRWISE: usize = 25;

/// `batsat` asks whether to stop at every decision. The caller is asked once in this many times, since
/// asking may read a clock.
const CALLS_PER_QUESTION: u32 = 64;

struct Stop<'a> {
    should_stop: &'a dyn Fn() -> bool,
    calls: std::cell::Cell<u32>,
}

impl Callbacks for Stop<'_> {
    fn stop(&self) -> bool {
        // After a yes the count stays where it is, so the next call asks again and gets another yes.
        let calls = self.calls.get().wrapping_add(1);
        let stops = calls.is_multiple_of(CALLS_PER_QUESTION) && (self.should_stop)();
        if !stops {
            self.calls.set(calls);
        }
        stops
    }
}

/// One candidate of a cell: the value counted from 0, and the variable that says that it is chosen.
type Choice = (usize, Lit);

struct Formula<'a> {
    solver: Solver<Stop<'a>>,
    pairs: HashSet<(Lit, Lit)>,
}

/// Searches among `candidates`, which has a word for each cell and a bit for each value.
pub fn search(problem: &Problem, candidates: &[u64], goal: &Goal) -> Tally {
    // `batsat` limits its learnt clauses to a share of the original ones. This encoding has very many
    // short clauses, so the default share would keep far too many.
    let options = SolverOpts {
        var_decay: 0.99,
        learntsize_factor: 0.1,
        ..SolverOpts::default()
    };
    let stop = Stop {
        should_stop: goal.stop,
        calls: Default::default(),
    };
    let mut formula = Formula {
        solver: Solver::new(options, stop),
        pairs: HashSet::new(),
    };
    let mut cells: Vec<Vec<Choice>> = Vec::new();
    for &values in candidates {
        cells.push(
            ones(values)
                .map(|value| (value, formula.variable()))
                .collect(),
        );
    }
    for choices in &cells {
        formula.exactly_one(choices.iter().map(|&(_, choice)| choice).collect());
    }
    for group in problem
        .houses
        .iter()
        .chain(problem.cages.iter().map(|(_, cells)| cells))
    {
        formula.distinct(
            group.iter().map(|&cell| &cells[usize::from(cell)][..]),
            problem.side,
        );
        if (goal.stop)() {
            return Tally::given_up();
        }
    }
    for (sum, members) in &problem.cages {
        if let Some(sum) = *sum {
            formula.sum(
                &members.iter().map(|&cell| (cell, 1)).collect_vec(),
                sum.into(),
                &cells,
            );
        }
    }
    for equation in &problem.equations {
        formula.sum(&equation.terms, equation.total, &cells);
    }
    for &(cell, values) in &problem.allowed {
        formula.table(&[cell], &[values], &cells);
    }
    for table in &problem.tables {
        formula.table(&table.cells, &table.rows, &cells);
    }
    // Encoding a pair in both directions makes the search several times as fast as encoding it in one.
    for pair in &problem.pairs {
        let [first, second] = pair.cells.map(|cell| &cells[usize::from(cell)]);
        formula.pair(first, second, &pair.table);
        formula.pair(second, first, &transposed(&pair.table));
    }
    count_solutions(formula.solver, &cells, goal)
}

/// The table of a pair, as seen from its second cell.
fn transposed(table: &[u64]) -> Vec<u64> {
    let mut partners = vec![0; table.len()];
    for (first, &seconds) in table.iter().enumerate() {
        for second in ones(seconds) {
            partners[second] |= 1 << first;
        }
    }
    partners
}

/// Finds one solution after another, each time with a clause that rules out the last.
fn count_solutions(mut solver: Solver<Stop>, cells: &[Vec<Choice>], goal: &Goal) -> Tally {
    let mut tally = Tally::default();
    loop {
        let answer = solver.solve_limited(&[]);
        if answer != lbool::TRUE {
            tally.gave_up = answer != lbool::FALSE;
            return tally;
        }
        let (mut values, mut some_other_choice) = (Vec::new(), Vec::new());
        for &(value, choice) in cells.iter().flatten() {
            if solver.value_lit(choice) == lbool::TRUE {
                values.push(value as u8 + 1);
                some_other_choice.push(!choice);
            }
        }
        if tally.add(goal, || values) {
            return tally;
        }
        solver.add_clause_reuse(&mut some_other_choice);
    }
}

impl Formula<'_> {
    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// No value is chosen twice in these cells. If they are a house, each is chosen once.
    fn distinct<'c>(&mut self, cells: impl ExactSizeIterator<Item = &'c [Choice]>, side: usize) {
        let is_house = cells.len() == side;
        let mut places_by_value = vec![Vec::new(); side];
        for &(value, choice) in cells.flatten() {
            places_by_value[value].push(choice);
        }
        for places in places_by_value {
            if is_house {
                self.exactly_one(places);
            } else {
                self.at_most_one(&places);
            }
        }
    }

    /// Encodes a sum with a variable for each running total that is possible after each term. A running
    /// total and the value of the next cell imply the next total, and every wrong final total is
    /// forbidden.
    fn sum(&mut self, terms: &[(u16, i64)], sum: i64, cells: &[Vec<Choice>]) {
        // If no term is subtracted, a total that is too high stays too high, so all such totals share a
        // variable.
        let can_fall = terms.iter().any(|&(_, factor)| factor < 0);
        let highest = if can_fall { i64::MAX } else { sum + 1 };
        let mut totals = BTreeMap::from([(0, self.variable())]);
        self.solver.add_clause_reuse(&mut vec![totals[&0]]);
        for &(cell, factor) in terms {
            for (total, so_far) in std::mem::take(&mut totals) {
                for &(value, choice) in &cells[usize::from(cell)] {
                    let next = *totals
                        .entry((total + factor * (value as i64 + 1)).min(highest))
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

    /// Encodes a table with a variable for each row. A row that is taken forbids the values that it
    /// does not allow, and a value that is chosen needs some taken row that allows it.
    fn table(&mut self, members: &[u16], rows: &[u64], cells: &[Vec<Choice>]) {
        let rows = rows
            .chunks(members.len())
            .map(|row| (row, self.variable()))
            .collect_vec();
        for (column, &cell) in members.iter().enumerate() {
            for &(value, choice) in &cells[usize::from(cell)] {
                let mut supports = vec![!choice];
                for &(row, is_taken) in &rows {
                    if row[column] >> value & 1 == 1 {
                        supports.push(is_taken);
                    } else {
                        self.solver.add_clause_reuse(&mut vec![!is_taken, !choice]);
                    }
                }
                self.solver.add_clause_reuse(&mut supports);
            }
        }
    }

    /// Each value of the first cell needs one of its `partners` in the second.
    fn pair(&mut self, first: &[Choice], second: &[Choice], partners: &[u64]) {
        for &(value, choice) in first {
            let allowed = second
                .iter()
                .filter(|&&(other, _)| partners[value] >> other & 1 == 1);
            let mut clause = allowed.map(|&(_, partner)| partner).collect_vec();
            clause.push(!choice);
            self.solver.add_clause_reuse(&mut clause);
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
        // The product encoding: arrange the variables in a square, let each imply a new variable for
        // its row and one for its column, and allow at most one row and at most one column.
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
