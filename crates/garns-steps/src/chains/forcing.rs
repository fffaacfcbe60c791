//! Forcing chains: an assumption leads to a contradiction, or all the cases of something lead to the
//! same result.
//!
//! If r1c1 is 2, 5 or 7, and each of the three ends with no 4 in r6c3, then r6c3 is not 4: a *cell*
//! forcing chain. The cases of a *unit* forcing chain are the places of a value in a house. *Nishio*
//! seeks a contradiction on one value. A *dynamic* chain remembers all that it has ruled out so far.
//!
//! Of all the chains of one strength, the one whose proof needs the fewest facts is taken.

use garns_base::Message;

use super::branch::{Branch, ImplicationSearch, Node, Reasoning};
use super::length_bonus;
use super::links::{Links, Numbering};
use super::telling::Telling;
use crate::model::words::one_of;
use crate::model::{Candidate, Finds, Flow, KEEP_LOOKING, Position, Technique, Words};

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

mod say {
    garns_base::catalogue! {
        contradiction(assumed, first, second) {
            en: "supposing that {assumed} leads to a contradiction: {first}, and also {second}",
            es: "suponer que {assumed} lleva a una contradicción: {first}, y también {second}",
        }
        both_ways(assumed) {
            en: "the result is the same whether or not {assumed}",
            es: "el resultado es el mismo tanto si {assumed} como si no",
        }
        cell(cell, values) {
            en: "{cell} is {values}, and every case leads to the same result",
            es: "{cell} es {values}, y todos los casos llevan al mismo resultado",
        }
        house(value, house, cells) {
            en: "the {value} of {house} is in {cells}, and every case leads to the same result",
            es: "el {value} de {house} está en {cells}, y todos los casos llevan al mismo resultado",
        }
    }
}

/// The kinds of forcing chain, in the order in which Sudoku Explainer tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Nishio,
    Static,
    Dynamic,
    Patterns,
}

/// How a forcing chain proves its result: from a candidate being either true or false, from each
/// candidate of a cell, from each place of a value in a house, or by contradiction. Between two chains
/// of the same size, the kind that is listed first wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ProofKind {
    BothWays,
    Cell,
    House,
    Contradiction,
}

struct ForcingChain {
    size: usize,
    kind: ProofKind,
    house: usize,
    assumptions: Vec<Node>,
    conclusion: Node,
}

struct ForcingSearch<'a> {
    implications: ImplicationSearch<'a>,
    strength: Strength,
    /// For each candidate, the branch that assumes it to be true. Each is computed when it is first
    /// needed.
    branches: Vec<Option<Branch>>,
    best: Option<ForcingChain>,
    /// Whether to skip work that cannot beat the best chain so far. Only the plain version does not.
    cuts_short: bool,
}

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
    let (links, reasoning) = match strength {
        Strength::Nishio => (Links::OneValue, Reasoning::Dynamic),
        Strength::Static => (Links::All, Reasoning::Static),
        Strength::Dynamic => (Links::All, Reasoning::Dynamic),
        Strength::Patterns => (Links::All, Reasoning::Patterns),
    };
    let mut search = ForcingSearch {
        implications: ImplicationSearch::new(position, &numbering, links, reasoning),
        strength,
        branches: numbering.candidates.iter().map(|_| None).collect(),
        best: None,
        cuts_short,
    };
    let fewest_candidates = if strength == Strength::Static { 3 } else { 2 };
    for cell in position.empty_cells() {
        finds.check_time()?;
        if position.candidates(cell).len() >= fewest_candidates {
            let answer = finds
                .solution
                .filter(|_| cuts_short)
                .map(|values| values[cell].into());
            search.try_cell(cell, answer);
        }
    }
    match search.best.take() {
        Some(found) => search.add(&found, finds),
        None => KEEP_LOOKING,
    }
}

impl ForcingSearch<'_> {
    /// Tries every assumption about one cell. `answer` is the cell's value in the solution, if known.
    fn try_cell(&mut self, cell: usize, answer: Option<usize>) {
        let position = self.implications.position;
        let values = position.candidates(cell);
        for candidate in Candidate::in_cell(cell, values) {
            let is_right = answer.map(|value| value == candidate.value);
            if self.strength != Strength::Static {
                self.try_both_states(candidate, is_right);
            }
            if self.strength != Strength::Nishio {
                self.try_houses(candidate);
            }
        }
        if self.strength != Strength::Nishio {
            self.try_cases(
                ProofKind::Cell,
                0,
                &Vec::from_iter(Candidate::in_cell(cell, values)),
            );
        }
    }

    fn try_both_states(&mut self, candidate: Candidate, is_right: Option<bool>) {
        let on = self.implications.node(candidate, true);
        let has_many = self.implications.position.candidates(candidate.cell).len() > 2;
        let compares = has_many && self.strength != Strength::Nishio;
        // Only a wrong assumption can end in a contradiction.
        let off = (compares || is_right != Some(false)).then(|| self.follow(on.opposite()));
        if self.strength != Strength::Nishio || is_right != Some(true) {
            self.prepare(on);
        }
        let sides = [self.branches[on.number()].as_ref(), off.as_ref()];
        let mut best = self.best.take();
        for branch in sides.into_iter().flatten() {
            offer_contradiction(&self.implications, branch, &mut best);
        }
        if let ([Some(on), Some(off)], true) = (sides, compares) {
            offer_common_results(
                &self.implications,
                ProofKind::BothWays,
                0,
                &[on, off],
                &mut best,
            );
        }
        self.best = best;
    }

    /// Tries the places of the candidate's value in each of its houses as cases. To try each house only
    /// once, it does so only where this cell is the first of those places.
    fn try_houses(&mut self, Candidate { cell, value }: Candidate) {
        let position = self.implications.position;
        for slot in &position.structure.slots[cell] {
            let places = position.places(slot.house, value);
            if places.has_several() && places.lowest() == slot.place {
                let cells = position.cells_for(slot.house, value).into_iter();
                let cases = Vec::from_iter(cells.map(|cell| Candidate { cell, value }));
                self.try_cases(ProofKind::House, slot.house, &cases);
            }
        }
    }

    fn try_cases(&mut self, kind: ProofKind, house: usize, cases: &[Candidate]) {
        for &case in cases {
            self.prepare(self.implications.node(case, true));
        }
        let numbers = cases
            .iter()
            .map(|&case| self.implications.numbering.number(case));
        let branches: Vec<&Branch> = numbers.flat_map(|number| &self.branches[number]).collect();
        offer_common_results(&self.implications, kind, house, &branches, &mut self.best);
    }

    fn prepare(&mut self, node: Node) {
        if self.branches[node.number()].is_none() {
            self.branches[node.number()] = Some(self.follow(node));
        }
    }

    fn follow(&mut self, node: Node) -> Branch {
        // The size of a chain counts at least two paths, so a path as long as the best size cannot win.
        let most_depth = match &self.best {
            Some(best) if self.cuts_short => best.size - 1,
            _ => usize::MAX,
        };
        self.implications.follow(node, most_depth)
    }

    fn add(mut self, found: &ForcingChain, finds: &mut Finds) -> Flow {
        let (position, structure) = (
            self.implications.position,
            self.implications.position.structure,
        );
        self.implications.tells_patterns = finds.wants_words;
        let branches: Vec<Branch> = found
            .assumptions
            .iter()
            .map(|&node| self.implications.follow(node, found.size))
            .collect();
        let mut telling = Telling::new(&self.implications);
        for branch in &branches {
            match (found.kind, branch.clash()) {
                (ProofKind::Contradiction, Some(clash)) => telling.add_branch(branch, &clash),
                _ => telling.add_branch(branch, branch.find(found.conclusion).as_slice()),
            }
        }
        let technique = match (self.strength, found.kind) {
            (Strength::Nishio, _) => NISHIO,
            (Strength::Static, ProofKind::Cell) => CELL_CHAIN,
            (Strength::Static, _) => UNIT_CHAIN,
            (Strength::Dynamic, _) => DYNAMIC,
            (Strength::Patterns, _) => DYNAMIC_PLUS,
        };
        let Candidate { cell, value } = self.implications.candidate(found.assumptions[0]);
        let mut deduction = telling.proving(technique, found.conclusion);
        match found.kind {
            ProofKind::Cell => deduction.premises.insert(0, position.cell_premise(cell)),
            ProofKind::House => deduction
                .premises
                .insert(0, position.places_premise(found.house, value)),
            ProofKind::BothWays | ProofKind::Contradiction => {}
        }
        finds.add(deduction.harder_by(length_bonus(found.size)), || {
            let assumed = telling.say(found.assumptions[0]);
            let reason = match found.kind {
                ProofKind::BothWays => Message::new(say::both_ways(assumed)),
                ProofKind::Cell => Message::new(say::cell(
                    structure.cell(cell),
                    one_of(position.candidates(cell)),
                )),
                ProofKind::House => {
                    let cells = structure.name_one_of(&position.cells_for(found.house, value));
                    Message::new(say::house(value, structure.name_house(found.house), cells))
                }
                ProofKind::Contradiction => {
                    let last = branches[0].facts[branches[0].facts.len() - 1].node;
                    Message::new(say::contradiction(
                        assumed,
                        telling.say(last.opposite()),
                        telling.say(last),
                    ))
                }
            };
            telling.add_to(Words::new(reason))
        })
    }
}

/// The most facts that a chain of this kind may have and still beat `best`.
fn most_size(best: &Option<ForcingChain>, kind: ProofKind) -> usize {
    match best {
        Some(best) if kind < best.kind => best.size,
        Some(best) => best.size - 1,
        None => usize::MAX,
    }
}

/// The number of facts needed to prove each of the `ends`, added up, so that a shared fact counts more
/// than once. `None` if that is more than `most`.
fn size_of<'b>(
    implications: &ImplicationSearch,
    ends: impl Iterator<Item = (&'b Branch, usize)> + Clone,
    most: usize,
) -> Option<usize> {
    let depth = |(branch, end): (&Branch, usize)| usize::from(branch.facts[end].depth);
    let mut size: usize = ends.clone().map(depth).sum();
    for (branch, end) in ends {
        let others = size - depth((branch, end));
        if size > most {
            return None;
        }
        size = others + implications.grounds(branch, end, most - others)?.len();
    }
    Some(size)
}

fn offer_contradiction(
    implications: &ImplicationSearch,
    branch: &Branch,
    best: &mut Option<ForcingChain>,
) {
    let kind = ProofKind::Contradiction;
    if let Some(clash) = branch.clash()
        && let Some(size) = size_of(
            implications,
            clash.map(|end| (branch, end)).into_iter(),
            most_size(best, kind),
        )
    {
        let assumed = branch.facts[0].node;
        *best = Some(ForcingChain {
            size,
            kind,
            house: 0,
            assumptions: vec![assumed],
            conclusion: assumed.opposite(),
        });
    }
}

fn offer_common_results(
    implications: &ImplicationSearch,
    kind: ProofKind,
    house: usize,
    branches: &[&Branch],
    best: &mut Option<ForcingChain>,
) {
    for is_true in [true, false] {
        for fact in &branches[0].facts {
            let conclusion = fact.node;
            if conclusion.is_true() != is_true
                || branches
                    .iter()
                    .rev()
                    .any(|branch| branch.find(conclusion).is_none())
            {
                continue;
            }
            let ends = branches
                .iter()
                .filter_map(|&branch| Some((branch, branch.find(conclusion)?)));
            if let Some(size) = size_of(implications, ends, most_size(best, kind)) {
                let assumptions = branches.iter().map(|branch| branch.facts[0].node).collect();
                *best = Some(ForcingChain {
                    size,
                    kind,
                    house,
                    assumptions,
                    conclusion,
                });
            }
        }
    }
}
