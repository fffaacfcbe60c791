//! Sudoku Explainer's simple chains: an assumption that leads, link by link, to its own opposite.
//!
//! If 5 in r1c1 rules out r1c5, which puts the 5 of column 5 in r4c5, and so on until r1c1 is not 5,
//! then r1c1 is not 5. Of all chains and [cycles](super::cycles), the one with the lowest rating is
//! taken. People are taught the same chains [by their two ends](super::either_end).

use super::branch::{ImplicationSearch, Node, Reasoning};
use super::cycles::{self, Cycle};
use super::either_end::{ALTERNATING_CHAIN, X_CHAIN};
use super::links::{Links, Numbering};
use super::reach::{Graph, Reach};
use super::telling::Telling;
use super::{length_bonus, sized};
use crate::model::{Finds, Flow, KEEP_LOOKING, Position, Technique, Words};

mod say {
    garns_base::catalogue! {
        own_opposite(assumed) {
            en: "supposing that {assumed} leads to the opposite",
            es: "suponer que {assumed} lleva a lo contrario",
        }
    }
}

/// The order of preference among chains and cycles: lowest rating, then smallest size, then the one
/// that Sudoku Explainer would find first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rating: usize,
    size: usize,
    pass: usize,
    start: usize,
    /// Breaks ties at one candidate: 0 for a cycle, 1 for the chain that assumes it true, and 2 for the
    /// chain that assumes it false.
    kind: usize,
}

enum ChainOrCycle {
    Cycle(Cycle),
    Chain(Node),
}

const PASSES: [Links; 3] = [Links::OneValue, Links::PairCells, Links::All];

struct ChainSearch<'a> {
    implications: ImplicationSearch<'a>,
    pass: usize,
    best: Option<(Rank, ChainOrCycle)>,
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    let numbering = Numbering::of(position);
    let graph = Graph::of(position, &numbering);
    choose(position, &numbering, finds, &|search| {
        search.search_by_reach(&graph)
    })
}

/// Finds the best chain or cycle for each candidate that one removes, the best of them first.
pub(super) fn find_each(position: &Position, finds: &mut Finds) -> Flow {
    let numbering = Numbering::of(position);
    let graph = Graph::of(position, &numbering);
    let mut search = ChainSearch::new(position, &numbering);
    let mut found = Vec::new();
    // The last pass has all the links. If it finds nothing, the others cannot either.
    for (pass, links) in PASSES.into_iter().enumerate().rev() {
        (search.pass, search.implications.links) = (pass, links);
        search.collect(&graph, &mut found);
        if found.is_empty() {
            break;
        }
    }
    found.sort_unstable_by_key(|&(rank, _)| rank);
    let mut is_settled = vec![false; 2 * numbering.len()];
    for (rank, found) in found {
        let conclusions = match &found {
            ChainOrCycle::Cycle(cycle) => cycle
                .remove
                .iter()
                .map(|&gone| search.implications.node(gone, false))
                .collect(),
            ChainOrCycle::Chain(start) => vec![start.opposite()],
        };
        if conclusions.iter().any(|node| !is_settled[node.index()]) {
            search.add(rank, found, finds)?;
        }
        for node in conclusions {
            is_settled[node.index()] = true;
        }
    }
    KEEP_LOOKING
}

/// The plain version of [`find`].
#[cfg(test)]
pub fn find_plainly(position: &Position, finds: &mut Finds) -> Flow {
    choose(
        position,
        &Numbering::of(position),
        finds,
        &ChainSearch::search_every_start,
    )
}

fn choose(
    position: &Position,
    numbering: &Numbering,
    finds: &mut Finds,
    search_pass: &dyn Fn(&mut ChainSearch),
) -> Flow {
    let mut search = ChainSearch::new(position, numbering);
    for (pass, links) in PASSES.into_iter().enumerate() {
        (search.pass, search.implications.links) = (pass, links);
        if search.could_win(cycles::technique(links), 4) {
            search_pass(&mut search);
        }
    }
    match search.best.take() {
        Some((rank, found)) => search.add(rank, found, finds),
        None => KEEP_LOOKING,
    }
}

fn chain_technique(links: Links) -> Technique {
    if links == Links::OneValue {
        X_CHAIN
    } else {
        ALTERNATING_CHAIN
    }
}

fn add_chain(
    implications: &mut ImplicationSearch,
    start: Node,
    size: usize,
    finds: &mut Finds,
) -> Flow {
    let branch = implications.follow(start, size);
    let Some(end) = branch.find(start.opposite()) else {
        return KEEP_LOOKING;
    };
    let telling = Telling::of_path(implications, &branch.path_to(end));
    let deduction = telling.proving(chain_technique(implications.links), start.opposite());
    finds.add(sized(deduction, size), || {
        telling.add_to(Words::new(say::own_opposite(telling.say(start))))
    })
}

impl<'a> ChainSearch<'a> {
    fn new(position: &'a Position, numbering: &'a Numbering) -> Self {
        ChainSearch {
            implications: ImplicationSearch::new(position, numbering, Links::All, Reasoning::Paths),
            pass: 0,
            best: None,
        }
    }

    fn add(&mut self, rank: Rank, found: ChainOrCycle, finds: &mut Finds) -> Flow {
        self.implications.links = PASSES[rank.pass];
        match found {
            ChainOrCycle::Cycle(cycle) => cycle.add(&self.implications, finds),
            ChainOrCycle::Chain(start) => {
                add_chain(&mut self.implications, start, rank.size, finds)
            }
        }
    }

    /// Adds the shortest chain and the shortest cycle of this pass from each start to `found`.
    fn collect(&mut self, graph: &Graph, found: &mut Vec<(Rank, ChainOrCycle)>) {
        let mut reach = Reach::new(graph, self.implications.links);
        let mut is_known = vec![false; 2 * self.implications.numbering.len()];
        loop {
            for absurd in reach.absurd() {
                if !std::mem::replace(&mut is_known[absurd.index()], true) {
                    self.offer_chain(absurd, 2 * reach.hop_count + 2);
                    found.extend(self.best.take());
                }
            }
            if !reach.extend() {
                break;
            }
        }
        for start in reach.cycle_starts() {
            self.offer_cycle(start, usize::MAX);
            found.extend(self.best.take());
        }
    }

    /// Follows only the candidates that [`Reach`] shows to be worth it.
    fn search_by_reach(&mut self, graph: &Graph) {
        let cycle = cycles::technique(self.implications.links);
        let mut reach = Reach::new(graph, self.implications.links);
        // If a cycle removes a candidate, a chain with as many hops leads from that candidate to its
        // own opposite. So no cycle can have fewer hops than the shortest chain, which is looked for
        // first.
        let absurd = loop {
            if let Some(absurd) = reach.absurd().next() {
                break absurd;
            }
            if !self.could_win(cycle, 2 * reach.hop_count + 2) || !reach.extend() {
                return;
            }
        };
        self.offer_chain(absurd, 2 * reach.hop_count + 2);
        let mut size = 2 * reach.hop_count;
        while self.could_win(cycle, size) {
            for start in reach.cycle_starts() {
                if self.would_win(self.rank(cycle, size, start, 0)) {
                    self.offer_cycle(start, size);
                }
            }
            size += 2;
            if self.could_win(cycle, size) && !reach.extend() {
                // Nothing new is reached, so one search with no limit finds the longer cycles.
                for start in reach.cycle_starts() {
                    self.offer_cycle(start, usize::MAX);
                }
                return;
            }
        }
    }

    #[cfg(test)]
    fn search_every_start(search: &mut ChainSearch) {
        for start in 0..search.implications.numbering.len() {
            search.offer_cycle(start, usize::MAX);
            for node in [Node::new(start, true), Node::new(start, false)] {
                let branch = search.implications.follow(node, usize::MAX);
                if let Some(end) = branch.find(node.opposite()) {
                    search.offer_chain(node, branch.facts[end].depth.into());
                }
            }
        }
    }

    fn offer_cycle(&mut self, start: usize, most_size: usize) {
        if let Some(cycle) = cycles::shortest(&mut self.implications, start, most_size) {
            let technique = cycles::technique(self.implications.links);
            self.offer(
                self.rank(technique, cycle.path.len(), start, 0),
                ChainOrCycle::Cycle(cycle),
            );
        }
    }

    fn offer_chain(&mut self, start: Node, size: usize) {
        // Sudoku Explainer rates a chain through cells of two candidates as an alternating chain, so
        // such a chain is left to the last pass.
        if self.implications.links != Links::PairCells {
            let kind = if start.is_true() { 1 } else { 2 };
            let rank = self.rank(
                chain_technique(self.implications.links),
                size,
                start.number(),
                kind,
            );
            self.offer(rank, ChainOrCycle::Chain(start));
        }
    }

    fn offer(&mut self, rank: Rank, found: ChainOrCycle) {
        if self.would_win(rank) {
            self.best = Some((rank, found));
        }
    }

    fn rank(&self, technique: Technique, size: usize, start: usize, kind: usize) -> Rank {
        let rating = usize::from(technique.difficulty()) + length_bonus(size);
        Rank {
            rating,
            size,
            pass: self.pass,
            start,
            kind,
        }
    }

    fn would_win(&self, rank: Rank) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| rank < *best)
    }

    /// Whether some find of this size could be better than the best so far.
    fn could_win(&self, technique: Technique, size: usize) -> bool {
        self.would_win(self.rank(technique, size, 0, 0))
    }
}
