//! Forcing chains: an assumption leads to a contradiction, or all the cases of something lead to the
//! same result.
//!
//! If r1c1 is 2, 5 or 7, and each of the three ends with no 4 in r6c3, then r6c3 is not 4: a *cell*
//! forcing chain. The cases of a *unit* forcing chain are the places of a value in a house. *Nishio*
//! seeks a contradiction on one value. A *dynamic* chain remembers all that it has ruled out so far.
//!
//! Of all the chains of one strength, the one whose proof needs the fewest facts is taken.

use std::ops::ControlFlow;

use super::branch::{Branch, ImplicationSearch, Node, Reasoning};
use super::links::{Links, Numbering};
use super::proof;
use super::reach::{Graph, RuledOut};
use super::shortest::{ForcingChain, Shortest};
use crate::classic::{fish, intersections, sets};
use crate::model::{
    Candidate, Cases, Deduction, Finder, Finds, Flow, KEEP_LOOKING, Position, Technique,
};

pub(crate) const NISHIO: Technique = Technique::new(75, &["nishio", "Nishio", "Nishio"]);
pub(crate) const CELL_CHAIN: Technique = Technique::new(
    80,
    &[
        "cell-forcing-chain",
        "cell forcing chain",
        "cadena forzada de casilla",
    ],
);
pub(crate) const UNIT_CHAIN: Technique = Technique::new(
    80,
    &[
        "unit-forcing-chain",
        "unit forcing chain",
        "cadena forzada de unidad",
    ],
);
pub(crate) const DYNAMIC: Technique = Technique::new(
    85,
    &[
        "dynamic-forcing-chain",
        "dynamic forcing chain",
        "cadena forzada dinámica",
    ],
);
pub(crate) const DYNAMIC_PLUS: Technique = Technique::new(
    90,
    &[
        "dynamic-forcing-chain-plus",
        "dynamic forcing chain with patterns",
        "cadena forzada dinámica con patrones",
    ],
);

/// Finds the first of the small patterns that a dynamic chain may use, wherever it occurs.
pub(super) fn patterns(position: &Position, finds: &mut Finds) -> Flow {
    intersections::find(position, finds)?;
    for finder in [sets::hidden, sets::naked, fish::plain] {
        if finds.found.is_empty() {
            finder(position, 2, finds)?;
        }
    }
    KEEP_LOOKING
}

/// The kinds of forcing chain, in the order in which Sudoku Explainer tries them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Strength {
    Nishio,
    Static,
    /// With the techniques that a branch may use where the links lead no further.
    Dynamic(Technique, &'static [Finder]),
}

impl Strength {
    pub const DYNAMIC: Self = Strength::Dynamic(DYNAMIC, &[]);
    pub const PATTERNS: Self = Strength::Dynamic(DYNAMIC_PLUS, &[patterns]);

    fn technique(self, cases: Cases) -> Technique {
        match (self, cases) {
            (Strength::Nishio, _) => NISHIO,
            (Strength::Static, Cases::Cell(_)) => CELL_CHAIN,
            (Strength::Static, _) => UNIT_CHAIN,
            (Strength::Dynamic(technique, _), _) => technique,
        }
    }
}

/// Finds the shortest chain.
pub fn find(position: &Position, strength: Strength, finds: &mut Finds) -> Flow {
    choose(position, strength, true, finds)
}

/// The plain version of [`find`].
#[cfg(test)]
pub fn find_plainly(position: &Position, strength: Strength, finds: &mut Finds) -> Flow {
    choose(position, strength, false, finds)
}

fn choose(position: &Position, strength: Strength, cuts_short: bool, finds: &mut Finds) -> Flow {
    let numbering = Numbering::of(position);
    let mut search = ForcingSearch::new(position, &numbering, strength, &without_words(finds));
    search.cuts_short = cuts_short;
    search.try_all(finds)?;
    let best = search.shortest.sorted().first().copied();
    match best.and_then(|chain| of_cases(position, strength, chain.cases, finds)) {
        Some(deduction) => finds.add_worded(deduction),
        None => KEEP_LOOKING,
    }
}

/// Finds the shortest chain to each conclusion that has one, the shortest of them first.
pub(super) fn find_each(position: &Position, strength: Strength, finds: &mut Finds) -> Flow {
    let numbering = Numbering::of(position);
    let mut search = ForcingSearch::new(position, &numbering, strength, finds);
    search.shortest = Shortest::for_each_conclusion(numbering.len());
    search.try_all(finds)?;
    let mut chains = search.shortest.sorted().into_iter();
    chains.try_for_each(|chain| finds.add_worded(search.deduction(chain, finds.wants_words)))
}

/// The cases and the size of each chain that [`find_each`] would find.
pub(super) fn survey(
    position: &Position,
    strength: Strength,
    finds: &Finds,
) -> ControlFlow<(), Vec<(Cases, usize)>> {
    let numbering = Numbering::of(position);
    let mut search = ForcingSearch::new(position, &numbering, strength, &without_words(finds));
    search.shortest = Shortest::for_each_conclusion(numbering.len());
    search.try_all(finds)?;
    let chains = search.shortest.sorted().into_iter();
    ControlFlow::Continue(chains.map(|chain| (chain.cases, chain.size)).collect())
}

/// The shortest chain that starts from these cases.
pub(super) fn of_cases(
    position: &Position,
    strength: Strength,
    cases: Cases,
    finds: &Finds,
) -> Option<Deduction> {
    let numbering = Numbering::of(position);
    let mut search = ForcingSearch::new(position, &numbering, strength, finds);
    search.try_cases(cases);
    let chain = *search.shortest.sorted().first()?;
    Some(search.deduction(chain, finds.wants_words))
}

fn without_words<'a>(finds: &Finds<'a>) -> Finds<'a> {
    Finds {
        wants_words: false,
        ..finds.for_choosing()
    }
}

struct ForcingSearch<'a> {
    implications: ImplicationSearch<'a>,
    strength: Strength,
    /// For each node, the branch that assumes it. Each is computed when it is first needed.
    branches: Vec<Option<Branch>>,
    shortest: Shortest,
    /// Whether to skip work that cannot beat the best chain so far. Only the plain version does not.
    cuts_short: bool,
    /// For static chains, a quick way to see that some cases have no result in common.
    ruled_out: Option<RuledOut>,
}

impl<'a> ForcingSearch<'a> {
    fn new(
        position: &'a Position,
        numbering: &'a Numbering,
        strength: Strength,
        finds: &Finds<'a>,
    ) -> Self {
        let following =
            |links, reasoning| ImplicationSearch::new(position, numbering, links, reasoning);
        ForcingSearch {
            implications: match strength {
                Strength::Nishio => following(Links::OneValue, Reasoning::Dynamic),
                Strength::Static => following(Links::All, Reasoning::Static),
                Strength::Dynamic(_, patterns) => {
                    following(Links::All, Reasoning::Dynamic).with_patterns(patterns, finds)
                }
            },
            strength,
            branches: (0..2 * numbering.len()).map(|_| None).collect(),
            shortest: Shortest::of_all(),
            cuts_short: true,
            ruled_out: None,
        }
    }

    fn try_all(&mut self, finds: &Finds) -> Flow {
        let position = self.implications.position;
        let is_static = matches!(self.strength, Strength::Static);
        if is_static && self.cuts_short && self.implications.numbering.len() > 0 {
            let graph = Graph::of(position, self.implications.numbering);
            self.ruled_out = Some(RuledOut::of(&graph));
        }
        let fewest_candidates = if is_static { 3 } else { 2 };
        for cell in position.empty_cells() {
            if position.candidates(cell).len() >= fewest_candidates {
                let solution = finds.solution.filter(|_| self.cuts_short);
                self.try_cell(cell, solution.map(|values| values[cell].into()));
                finds.check_time()?;
            }
        }
        KEEP_LOOKING
    }

    /// Tries every assumption about one cell. `answer` is the cell's value in the solution, if known.
    fn try_cell(&mut self, cell: usize, answer: Option<usize>) {
        let values = self.implications.position.candidates(cell);
        for candidate in Candidate::in_cell(cell, values) {
            if !matches!(self.strength, Strength::Static) {
                for is_true in [true, false] {
                    // Only a wrong assumption can end in a contradiction.
                    if answer.is_none_or(|value| (value == candidate.value) != is_true) {
                        self.try_cases(Cases::Contradiction { candidate, is_true });
                    }
                }
            }
            if matches!(self.strength, Strength::Dynamic(..))
                && values.len() > 2
                && self.is_worth_both_ways(candidate)
            {
                self.try_cases(Cases::BothWays(candidate));
            }
            if !matches!(self.strength, Strength::Nishio) {
                self.try_houses(candidate);
            }
        }
        if !matches!(self.strength, Strength::Nishio) {
            self.try_cases(Cases::Cell(cell));
        }
    }

    /// Whether it is worth supposing that a candidate is false, only to compare that with its being true.
    /// Without a strong link, that can only lead to patterns or inner chains. Inner chains take long to find,
    /// and the cases of the whole cell reach the same results.
    fn is_worth_both_ways(&self, candidate: Candidate) -> bool {
        let mut has_link = false;
        Links::All.each_strong(self.implications.position, candidate, |_, _| {
            has_link = true
        });
        has_link || self.strength.technique(Cases::BothWays(candidate)) == DYNAMIC_PLUS
    }

    /// Tries the places of the candidate's value in each of its houses as cases. To try each house only
    /// once, it does so only where this cell is the first of those places.
    fn try_houses(&mut self, Candidate { cell, value }: Candidate) {
        let position = self.implications.position;
        for slot in &position.structure.slots[cell] {
            let places = position.places(slot.house, value);
            if places.has_several() && places.lowest() == slot.place {
                self.try_cases(Cases::House {
                    house: slot.house,
                    value,
                });
            }
        }
    }

    fn try_cases(&mut self, cases: Cases) {
        let nodes = self.nodes(cases);
        // A result that is true has false rivals, so it is enough to look for a false result.
        if let Some(ruled_out) = &self.ruled_out
            && !ruled_out.has_common(&nodes)
        {
            return;
        }
        for &node in &nodes {
            if self.branches[node.index()].is_none() {
                // The size of a chain counts at least two paths, so a path as long as the best size cannot win.
                let most_depth = if self.cuts_short {
                    self.shortest.most_size() - 1
                } else {
                    usize::MAX
                };
                self.branches[node.index()] = Some(self.implications.follow(node, most_depth));
            }
        }
        let branches = branches_of(&self.branches, &nodes);
        if !branches.is_empty() {
            self.shortest.offer(&self.implications, cases, &branches);
        }
    }

    fn nodes(&self, cases: Cases) -> Vec<Node> {
        let assumptions = cases.assumptions(self.implications.position).into_iter();
        assumptions
            .map(|(candidate, is_true)| self.implications.node(candidate, is_true))
            .collect()
    }

    fn deduction(&self, chain: ForcingChain, wants_words: bool) -> Deduction {
        let branches = branches_of(&self.branches, &self.nodes(chain.cases));
        let technique = self.strength.technique(chain.cases);
        proof::deduction(&self.implications, chain, &branches, technique, wants_words)
    }
}

fn branches_of<'b>(branches: &'b [Option<Branch>], nodes: &[Node]) -> Vec<&'b Branch> {
    nodes
        .iter()
        .flat_map(|node| &branches[node.index()])
        .collect()
}
