//! A [`Problem`] in the form that the general engine searches.

use garns_base::combinations::combinations;
use itertools::Itertools;

use super::equations::{self, Balance, Peers};
use super::implied;
use crate::problem::{Equation, Pair, Problem, Table};

/// A set of values: bit `v - 1` stands for `v`. It is a bare integer, unlike `ValueSet` in
/// `garns-rules` and `Bits` in `garns-steps`, because it is loaded into the lanes of vectors.
pub(crate) type Values = u64;

/// A cage with more combinations than this does not have them listed. Its sum is then enforced only
/// through the lowest and highest values that its cells can take.
const MAX_COMBINATIONS: usize = 600;

/// An implied sum of more cells than this is dropped, unless it can be treated as a cage. It would
/// rule out too few values to be worth the time.
const MAX_IMPLIED_SUM_CELLS: usize = 7;

/// Cells whose values are distinct.
pub(super) struct Group {
    pub cells: Vec<u16>,
    pub kind: GroupKind,
}

pub(super) enum GroupKind {
    /// It holds every value.
    House,
    /// It holds one of these sets of values.
    Cage {
        combinations: Vec<Values>,
        overlaps: Vec<Overlap>,
    },
    /// It holds any values.
    Free,
}

/// A house that shares two or more cells with a cage. The fields are the cells that they do not share.
pub(super) struct Overlap {
    pub rest_of_cage: Vec<u16>,
    pub rest_of_house: Vec<u16>,
}

/// Two houses that share two or more cells. These are the other cells of each.
pub(super) type Crossing = [Vec<u16>; 2];

/// An equation: the values of the `added` cells, minus those of the `subtracted` ones, equal `total`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Sum {
    pub added: Vec<u16>,
    pub subtracted: Vec<u16>,
    pub total: i64,
}

/// A problem, prepared for the search. One serves any number of puzzles.
pub struct Model {
    pub(super) side: usize,
    pub(super) cell_count: usize,
    pub(super) groups: Vec<Group>,
    pub(super) crossings: Vec<Crossing>,
    pub(super) sums: Vec<Sum>,
    pub(super) pairs: Vec<Pair>,
    pub(super) allowed: Vec<(u16, Values)>,
    pub(super) tables: Vec<Table>,
    pub(super) balances: Vec<Balance>,
    /// The cells that are in some sum.
    pub(super) summed: Vec<u16>,
}

impl Sum {
    /// The same equation, turned round if that puts more cells on the added side.
    pub fn with_more_added(self) -> Self {
        if self.added.len() >= self.subtracted.len() {
            return self;
        }
        Sum {
            added: self.subtracted,
            subtracted: self.added,
            total: -self.total,
        }
    }
}

impl Model {
    /// Works out what follows from the constraints, such as the overlaps and the implied sums.
    pub fn new(problem: &Problem) -> Self {
        let mut model = Model {
            side: problem.side,
            cell_count: problem.cell_count,
            groups: Vec::new(),
            crossings: crossings(problem),
            sums: Vec::new(),
            pairs: problem.pairs.clone(),
            allowed: problem.allowed.clone(),
            tables: Vec::new(),
            balances: Vec::new(),
            summed: Vec::new(),
        };
        for house in &problem.houses {
            model.groups.push(Group {
                cells: house.clone(),
                kind: GroupKind::House,
            });
        }
        for (sum, cells) in &problem.cages {
            model.add_cage(problem, cells, *sum);
        }
        for sum in implied::sums(problem) {
            model.add_implied(problem, sum);
        }
        if !problem.equations.is_empty() || !problem.tables.is_empty() {
            let peers = Peers::of(problem);
            for equation in &problem.equations {
                model.add_equation(problem, equation, &peers);
            }
            for table in &problem.tables {
                model.add_table(problem, table, &peers);
            }
        }
        let summed = model
            .sums
            .iter()
            .flat_map(|sum| sum.added.iter().chain(&sum.subtracted));
        model.summed = summed.copied().sorted().dedup().collect();
        model
    }

    /// The cells of each group, table and balance, in the order in which a round applies them. The
    /// search counts the failures of these *watched* constraints, to choose where to guess.
    pub(super) fn watched(&self) -> impl Iterator<Item = &[u16]> {
        let groups = self.groups.iter().map(|group| &group.cells[..]);
        let tables = self.tables.iter().map(|table| &table.cells[..]);
        let balances = self.balances.iter().map(|balance| &balance.cells[..]);
        groups.chain(tables).chain(balances)
    }

    /// Adds an equation in the strongest form that it can take: a cage, or else a short table, or else
    /// a balance.
    fn add_equation(&mut self, problem: &Problem, equation: &Equation, peers: &Peers) {
        let (cells, factors): (Vec<u16>, Vec<i64>) = equation.terms.iter().copied().unzip();
        if factors.iter().all(|&factor| factor == 1)
            && peers.all_differ(&cells)
            && let Some(kind) = cage(problem, &cells, equation.total)
        {
            self.groups.push(Group { cells, kind });
        } else if let Some(table) = equations::table(equation, problem.side, peers) {
            self.tables.push(table);
        } else {
            self.balances
                .push(equations::balance(equation, problem.side, peers));
        }
    }

    /// Adds a table. It becomes a cage if its cells must differ and each row allows all of them the
    /// same values, as many as there are cells. The table of a renban line is like that.
    fn add_table(&mut self, problem: &Problem, table: &Table, peers: &Peers) {
        let rows = table.rows.chunks(table.cells.len());
        let is_combination =
            |row: &[Values]| row.iter().all_equal() && row[0].count_ones() as usize == row.len();
        if rows.clone().all(is_combination) && peers.all_differ(&table.cells) {
            self.groups.push(Group {
                cells: table.cells.clone(),
                kind: cage_of(problem, &table.cells, rows.map(|row| row[0]).collect()),
            });
        } else {
            self.tables.push(table.clone());
        }
    }

    fn add_cage(&mut self, problem: &Problem, cells: &[u16], sum: Option<u32>) {
        let mut kind = GroupKind::Free;
        if cells.len() > problem.side {
            // So many cells cannot all differ. A cage with no combination makes the search fail at
            // once.
            kind = GroupKind::Cage {
                combinations: Vec::new(),
                overlaps: Vec::new(),
            };
        } else if let Some(total) = sum.map(i64::from) {
            match cage(problem, cells, total) {
                Some(cage) => kind = cage,
                None => self.sums.push(Sum {
                    added: cells.to_vec(),
                    subtracted: Vec::new(),
                    total,
                }),
            }
        }
        self.groups.push(Group {
            cells: cells.to_vec(),
            kind,
        });
    }

    /// Adds a sum that follows from the cages. If its cells must all differ, it becomes a cage.
    fn add_implied(&mut self, problem: &Problem, sum: Sum) {
        if sum.subtracted.is_empty()
            && must_all_differ(problem, &sum.added)
            && let Some(kind) = cage(problem, &sum.added, sum.total)
        {
            self.groups.push(Group {
                cells: sum.added,
                kind,
            });
        } else if sum.added.len() + sum.subtracted.len() <= MAX_IMPLIED_SUM_CELLS {
            self.sums.push(sum);
        }
    }
}

/// The crossings of a board that has variant rules. Other boards get none, since looking at them there
/// takes more time than it saves.
fn crossings(problem: &Problem) -> Vec<Crossing> {
    if problem.pairs.is_empty() && problem.equations.is_empty() && problem.tables.is_empty() {
        return Vec::new();
    }
    let mut crossings = Vec::new();
    for (nth, first) in problem.houses.iter().enumerate() {
        let mut is_in_first = vec![false; problem.cell_count];
        for &cell in first {
            is_in_first[usize::from(cell)] = true;
        }
        for second in &problem.houses[..nth] {
            let shared = second
                .iter()
                .filter(|&&cell| is_in_first[usize::from(cell)]);
            if shared.count() > 1 {
                crossings.push([difference(first, second), difference(second, first)]);
            }
        }
    }
    crossings
}

fn must_all_differ(problem: &Problem, cells: &[u16]) -> bool {
    let groups = problem
        .houses
        .iter()
        .chain(problem.cages.iter().map(|(_, cells)| cells));
    let mut pairs = cells.iter().tuple_combinations();
    pairs.all(|(a, b)| {
        groups
            .clone()
            .any(|group| group.contains(a) && group.contains(b))
    })
}

/// The constraint on distinct `cells` that make `total`, unless it has too many combinations.
fn cage(problem: &Problem, cells: &[u16], total: i64) -> Option<GroupKind> {
    // The sets that are listed have bit `v` for the value `v`, where the engine uses bit `v - 1`.
    let (values, total) = ((2 << problem.side) - 2, total.max(0) as usize);
    let sets = combinations(values, cells.len(), total, MAX_COMBINATIONS)?;
    let sets = sets.into_iter().map(|set| (set >> 1) as Values);
    Some(cage_of(problem, cells, sets.collect()))
}

fn cage_of(problem: &Problem, cells: &[u16], combinations: Vec<Values>) -> GroupKind {
    let mut overlaps = Vec::new();
    for house in &problem.houses {
        if cells.iter().filter(|cell| house.contains(cell)).count() > 1 {
            overlaps.push(Overlap {
                rest_of_cage: difference(cells, house),
                rest_of_house: difference(house, cells),
            });
        }
    }
    GroupKind::Cage {
        combinations,
        overlaps,
    }
}

fn difference(these: &[u16], those: &[u16]) -> Vec<u16> {
    these
        .iter()
        .copied()
        .filter(|cell| !those.contains(cell))
        .collect()
}
