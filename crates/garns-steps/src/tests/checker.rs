//! Proves steps again, with none of the techniques' code.
//!
//! The checker keeps its own candidates. It makes sure that each premise is true of them, and then
//! searches for a way to fill cells that meets the premises and goes against the conclusion.

use std::collections::{BTreeMap, BTreeSet};

use garns_board::Board;
use garns_rules::{Constraint, Geometry, ValueSet};
use itertools::Itertools;

use crate::model::{Bits, Deduction, Origin, Premise, Structure};

type Domains = Vec<Bits>;

pub struct Checker<'a> {
    geometry: &'a Geometry,
    /// Only to look up what the numbers in a premise stand for.
    names: &'a Structure,
    is_clue: Vec<bool>,
    peers: Vec<BTreeSet<usize>>,
    domains: Domains,
    struck: Vec<(usize, Bits)>,
}

/// The premises of one step, as things to satisfy.
#[derive(Default)]
struct Demands {
    /// The cells that need a value.
    cells: BTreeSet<usize>,
    /// In each of these lists, some cell has the value beside it.
    clauses: Vec<Vec<(usize, usize)>>,
    /// Cells with their factors, and the total.
    sums: Vec<(BTreeMap<usize, isize>, isize)>,
    /// Some cells, and the cases that they may be in. Each case has the values of each cell.
    tables: Vec<(Vec<usize>, Vec<Vec<Bits>>)>,
    /// Each value in the first cells is in the second cells too.
    subsets: Vec<(Vec<usize>, Vec<usize>)>,
}

impl<'a> Checker<'a> {
    pub fn new(board: &'a Board, names: &'a Structure) -> Self {
        let (geometry, side) = (board.geometry(), board.geometry().side());
        let mut peers = vec![BTreeSet::new(); geometry.area()];
        for constraint in geometry.constraints() {
            if let Constraint::Distinct { cells, .. } = constraint {
                for cell in &cells {
                    let others = cells.iter().filter(|&other| other != cell);
                    peers[geometry.index_of(*cell)]
                        .extend(others.map(|&other| geometry.index_of(other)));
                }
            }
        }
        let domains = geometry.all_cells().map(|cell| match board.marks(cell) {
            Some(marks) => marks.iter().map(|&value| usize::from(value)).collect(),
            None => Bits::values_up_to(side),
        });
        let mut checker = Checker {
            geometry,
            names,
            is_clue: board.clues().values().map(|value| value != 0).collect(),
            peers,
            domains: domains.collect(),
            struck: Vec::new(),
        };
        for cell in (0..geometry.area()).filter(|&cell| board.at(cell) != 0) {
            checker.place(cell, board.at(cell).into());
        }
        checker
    }

    fn place(&mut self, cell: usize, value: usize) {
        self.domains[cell] = Bits::only(value);
        for &peer in &self.peers[cell] {
            self.domains[peer] = self.domains[peer].without(value);
        }
    }

    pub fn apply(&mut self, step: &Deduction) {
        for gone in &step.remove {
            self.domains[gone.cell] = self.domains[gone.cell].without(gone.value);
        }
        if let Some(placed) = step.place {
            self.place(placed.cell, placed.value);
        }
        self.struck.extend(&step.strike);
    }

    /// Says what is wrong with a step, if anything is.
    pub fn check(&self, step: &Deduction) -> Result<(), String> {
        let mut demands = Demands::default();
        let mut domains = vec![Bits::values_up_to(self.geometry.side()); self.domains.len()];
        for premise in &step.premises {
            if !self.add(premise, &mut demands, &mut domains) {
                return Err(format!("{premise:?} is not known"));
            }
        }
        let mut denials: Vec<Vec<(usize, Bits)>> = Vec::new();
        denials.extend(
            step.remove
                .iter()
                .map(|gone| vec![(gone.cell, Bits::only(gone.value))]),
        );
        denials.extend(
            step.place
                .map(|placed| vec![(placed.cell, domains[placed.cell].without(placed.value))]),
        );
        for &(cage, combination) in &step.strike {
            denials.push(
                self.cage(cage)
                    .0
                    .into_iter()
                    .map(|cell| (cell, combination))
                    .collect(),
            );
        }
        for denial in denials {
            let mut domains = domains.clone();
            for &(cell, values) in &denial {
                domains[cell] &= values;
            }
            if self.can_be_met(&demands, domains, &mut BTreeMap::new()) {
                return Err(format!("the premises allow {denial:?}"));
            }
        }
        Ok(())
    }

    /// The cells of a house, which must be as many as the values, and all differ.
    fn house(&self, house: usize) -> Vec<usize> {
        let cells = &self.names.houses[house].cells;
        let differ = |(cell, other): (&usize, &usize)| self.peers[*cell].contains(other);
        assert!(
            cells.len() == self.geometry.side() && cells.iter().tuple_combinations().all(differ)
        );
        cells.clone()
    }

    /// The cells of a cage, and its sum if it has one.
    fn cage(&self, cage: usize) -> (Vec<usize>, Option<u32>) {
        let (cells, sum) = match self.names.cages[cage].origin {
            Origin::Killer(unit) => {
                let cage = &self.geometry.cages()[unit.number() - 1];
                (cage.cells(), cage.sum())
            }
            Origin::Variant(rule, _) => {
                let rule = &self.geometry.variants()[rule];
                (
                    rule.cells(),
                    matches!(rule.kind(), "xv" | "little-killer").then(|| rule.values()[0]),
                )
            }
        };
        (self.names.indexes(cells), sum)
    }

    /// Adds the parts of a variant rule that have all these cells, and tells whether there is one.
    fn add_rule(&self, rule: usize, cells: &[usize], demands: &mut Demands) -> bool {
        let mut parts = self.geometry.variants()[rule].parts(self.geometry);
        parts.retain(|part| {
            cells
                .iter()
                .all(|&cell| part.cells.contains(&self.names.cell(cell)))
        });
        for constraint in parts.iter().flat_map(|part| &part.constraints) {
            self.add_constraint(constraint, demands);
        }
        !parts.is_empty()
    }

    /// Adds a premise to the demands, and tells whether it is true.
    fn add(&self, premise: &Premise, demands: &mut Demands, domains: &mut Domains) -> bool {
        let all = Bits::values_up_to(self.geometry.side());
        match premise {
            &Premise::Cell { cell, values } => {
                domains[cell] &= values;
                demands.cells.insert(cell);
                return self.domains[cell].is_within(values);
            }
            &Premise::Places {
                house,
                value,
                places,
            } => {
                let cells = self.house(house);
                demands.clauses.push(
                    places
                        .into_iter()
                        .map(|place| (cells[place], value))
                        .collect(),
                );
                return (0..cells.len())
                    .all(|place| places.has(place) || !self.domains[cells[place]].has(value));
            }
            &Premise::Cage(cage) => match self.names.cages[cage].origin {
                Origin::Killer(_) => self.add_sum(&[], &[cage], demands),
                Origin::Variant(rule, _) => {
                    return self.add_rule(rule, &self.cage(cage).0, demands);
                }
            },
            Premise::Totals { houses, cages } => self.add_sum(houses, cages, demands),
            Premise::SameValues(sides) => {
                let [first, second] = sides.each_ref().map(|houses| {
                    houses
                        .iter()
                        .flat_map(|&house| self.house(house))
                        .collect::<BTreeSet<usize>>()
                });
                for (these, those) in [(&first, &second), (&second, &first)] {
                    let (these, those) = (these - those, those - these);
                    demands
                        .subsets
                        .push((Vec::from_iter(these), Vec::from_iter(those)));
                }
                let due = sides[0].len() * self.geometry.side();
                return sides[0].len() == sides[1].len()
                    && first.len() == due
                    && second.len() == due;
            }
            &Premise::Struck { cage, combination } => {
                demands.clauses.push(cases(
                    self.cage(cage)
                        .0
                        .into_iter()
                        .map(|cell| (cell, all - combination)),
                ));
                return self.struck.contains(&(cage, combination));
            }
            Premise::NotDeadly(pattern) => {
                demands.clauses.push(cases(
                    pattern.iter().map(|&(cell, pair)| (cell, all - pair)),
                ));
                return self.is_deadly(pattern);
            }
            Premise::Rule { rule, cells } => return self.add_rule(*rule, cells, demands),
        }
        true
    }

    fn add_constraint(&self, constraint: &Constraint, demands: &mut Demands) {
        let cells = self.names.indexes(&constraint.cells());
        let bits = |&word: &u64| Bits::of_value_set(ValueSet::of_bits(word));
        demands.cells.extend(&cells);
        let cases = match constraint {
            // Such cells are peers already.
            Constraint::Distinct { .. } => return,
            Constraint::Sum { terms, total } => {
                let factors = terms.iter().map(|&(_, factor)| factor as isize);
                return demands
                    .sums
                    .push((cells.into_iter().zip(factors).collect(), *total as isize));
            }
            Constraint::Values { values, .. } => vec![vec![bits(values)]],
            Constraint::Pair { table, .. } => {
                let rows = table.clone().into_rows();
                rows.iter()
                    .zip(1..)
                    .map(|(row, value)| vec![Bits::only(value), bits(row)])
                    .collect()
            }
            Constraint::Cases { cases, .. } => cases
                .chunks(cells.len())
                .map(|case| case.iter().map(bits).collect())
                .collect(),
        };
        demands.tables.push((cells, cases));
    }

    fn add_sum(&self, houses: &[usize], cages: &[usize], demands: &mut Demands) {
        let house_total = (1..=self.geometry.side() as isize).sum();
        let added = houses
            .iter()
            .map(|&house| (self.house(house), house_total, 1));
        let taken = cages
            .iter()
            .map(|&cage| self.cage(cage))
            .map(|(cells, sum)| (cells, sum.unwrap() as isize, -1));
        let (mut factors, mut total) = (BTreeMap::new(), 0);
        for (cells, sum, sign) in added.chain(taken) {
            total += sign * sum;
            for cell in cells {
                *factors.entry(cell).or_insert(0) += sign;
            }
        }
        factors.retain(|_, factor| *factor != 0);
        demands.cells.extend(factors.keys());
        demands.sums.push((factors, total));
    }

    /// Whether giving each cell of the pattern its other value would turn a solution into a second one.
    fn is_deadly(&self, pattern: &[(usize, Bits)]) -> bool {
        let side = self.geometry.side();
        let can_swap = |constraint: Constraint| {
            let (cells, is_house) = match constraint {
                Constraint::Distinct { cells, sum } => {
                    (cells.clone(), sum.is_none() && cells.len() == side)
                }
                other => (other.cells(), false),
            };
            let cells = self.names.indexes(&cells);
            let pairs: Vec<Bits> = pattern
                .iter()
                .filter(|part| cells.contains(&part.0))
                .map(|part| part.1)
                .collect();
            let count = |value| pairs.iter().filter(|pair| pair.has(value)).count();
            pairs.is_empty() || is_house && (1..=side).all(|value| matches!(count(value), 0 | 2))
        };
        pattern
            .iter()
            .all(|&(cell, pair)| !self.is_clue[cell] && pair.len() == 2)
            && !pattern.is_empty()
            && self.geometry.constraints().all(can_swap)
    }

    /// `failures` counts how often each choice came to nothing. To try those first keeps the search
    /// away from the premises that have no part in the conclusion.
    fn can_be_met(
        &self,
        demands: &Demands,
        mut domains: Domains,
        failures: &mut BTreeMap<usize, usize>,
    ) -> bool {
        let mut before = Vec::new();
        while domains != before {
            before.clone_from(&domains);
            self.narrow(demands, &mut domains);
            if domains.contains(&Bits::NONE) {
                return false;
            }
        }
        let open_cases = |clause: &[(usize, usize)]| -> Option<Vec<(usize, usize)>> {
            let is_met = |&(cell, value): &(usize, usize)| domains[cell] == Bits::only(value);
            let open = clause
                .iter()
                .filter(|&&(cell, value)| domains[cell].has(value));
            (!clause.iter().any(is_met)).then(|| open.copied().collect())
        };
        let of_clauses = demands.clauses.iter().map(|clause| open_cases(clause));
        let of_cells = demands
            .cells
            .iter()
            .map(|&cell| open_cases(&cases([(cell, domains[cell])])));
        let choices = of_clauses
            .chain(of_cells)
            .enumerate()
            .filter_map(|(number, open)| Some((number, open?)));
        let Some((number, open)) = choices.min_by_key(|(number, open)| {
            1000 * open.len().saturating_sub(1) / (1 + failures.get(number).unwrap_or(&0))
                + open.len()
        }) else {
            return true;
        };
        let is_met = open.into_iter().any(|(cell, value)| {
            let mut domains = domains.clone();
            domains[cell] = Bits::only(value);
            self.can_be_met(demands, domains, failures)
        });
        *failures.entry(number).or_default() += 1;
        is_met
    }

    fn narrow(&self, demands: &Demands, domains: &mut Domains) {
        for cell in 0..domains.len() {
            let settled = domains[cell];
            if settled.is_single() {
                for &peer in &self.peers[cell] {
                    domains[peer] = domains[peer] - settled;
                }
            }
        }
        for (these, those) in &demands.subsets {
            let possible: Bits = those.iter().map(|&cell| domains[cell]).collect();
            for &cell in these {
                domains[cell] &= possible;
            }
        }
        for (cells, cases) in &demands.tables {
            let fits = |case: &&Vec<Bits>| {
                cells
                    .iter()
                    .zip(*case)
                    .all(|(&cell, &values)| domains[cell] & values != Bits::NONE)
            };
            let fitting: Vec<_> = cases.iter().filter(fits).collect();
            for (column, &cell) in cells.iter().enumerate() {
                domains[cell] &= fitting.iter().map(|case| case[column]).collect();
            }
        }
        for (factors, total) in &demands.sums {
            for (&cell, factor) in factors {
                let others = factors.iter().filter(|&(&other, _)| other != cell);
                let (mut least, mut most) = (0, 0);
                for (&other, factor) in others {
                    let ends = [domains[other].lowest(), domains[other].highest()]
                        .map(|end| factor * end as isize);
                    least += ends[0].min(ends[1]);
                    most += ends[0].max(ends[1]);
                }
                let fits =
                    |&value: &usize| (least..=most).contains(&(total - factor * value as isize));
                domains[cell] = domains[cell].into_iter().filter(fits).collect();
            }
        }
    }
}

/// Each cell with each of the values beside it.
fn cases(cells: impl IntoIterator<Item = (usize, Bits)>) -> Vec<(usize, usize)> {
    let cells = cells.into_iter();
    cells
        .flat_map(|(cell, values)| values.into_iter().map(move |value| (cell, value)))
        .collect()
}
