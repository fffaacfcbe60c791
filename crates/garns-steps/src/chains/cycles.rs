//! Cycles: chains that return to their start. Every second candidate of a cycle is true: either the
//! first, third and so on, or else the second, fourth and so on. A cell outside the cycle loses a value
//! if it sees that value in both halves.
//!
//! If the 5s in r1c1, r1c5, r4c5, r5c4, r5c2 and r2c2 are linked in a ring, weakly and strongly in
//! turn, then one of r1c1 and r1c5 is 5, and the rest of row 1 is not.

use garns_base::sort::sorted;
use itertools::Itertools;

use super::branch::{Cause, Fact, ImplicationSearch, Node, Reasoning};
use super::links::{Links, Numbering};
use super::sized;
use super::telling::Telling;
use crate::model::words::all_of;
use crate::model::{Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Technique, Words};

const X_CYCLE: Technique = Technique::new(65, &["x-cycle", "X-cycle", "ciclo X"]);
const XY_CYCLE: Technique = Technique::new(65, &["xy-cycle", "XY-cycle", "ciclo XY"]);
const MIXED_CYCLE: Technique = Technique::new(
    70,
    &["alternating-cycle", "alternating cycle", "ciclo alterno"],
);

/// The fewest nodes in a cycle.
const SMALLEST: usize = 4;

mod say {
    garns_base::catalogue! {
        ring(first, second) {
            en: "these candidates form a closed loop: either {first}, or else {second}. A cell that sees the same digit in both cases cannot hold it",
            es: "estos candidatos forman un circuito cerrado: o bien {first}, o bien {second}. Una casilla que vea el mismo dígito en los dos casos no puede contenerlo",
        }
    }
}

pub(super) fn technique(links: Links) -> Technique {
    match links {
        Links::OneValue => X_CYCLE,
        Links::PairCells => XY_CYCLE,
        Links::All => MIXED_CYCLE,
    }
}

pub(super) struct Cycle {
    /// The facts in order. The first says that the start is true, and the last is the false candidate
    /// that forces the start to be true again.
    pub path: Vec<Fact>,
    pub remove: Vec<Candidate>,
}

/// Lists the shortest cycle through each candidate.
pub fn list(position: &Position, finds: &mut Finds) -> Flow {
    let numbering = Numbering::of(position);
    let mut told = Vec::new();
    for links in [Links::OneValue, Links::PairCells, Links::All] {
        let mut implications =
            ImplicationSearch::new(position, &numbering, links, Reasoning::Paths);
        for start in 0..numbering.len() {
            finds.check_time()?;
            if let Some(cycle) = shortest(&mut implications, start, usize::MAX)
                && !told.contains(&cycle.remove)
            {
                told.push(cycle.remove.clone());
                cycle.add(&implications, finds)?;
            }
        }
    }
    KEEP_LOOKING
}

/// The first cycle through a candidate that removes something, and has `most_size` nodes at most.
pub(super) fn shortest(
    implications: &mut ImplicationSearch,
    start: usize,
    most_size: usize,
) -> Option<Cycle> {
    let (position, links) = (implications.position, implications.links);
    let origin = implications.numbering.candidates[start];
    let branch = implications.follow(Node::new(start, true), most_size - 1);
    let mut partners = Vec::new();
    links.each_strong(position, origin, |partner, _| partners.push(partner));
    for (at, fact) in branch.facts.iter().enumerate() {
        let size = usize::from(fact.depth) + 1;
        let candidate = implications.candidate(fact.node);
        if !fact.node.is_true()
            || !(SMALLEST..=most_size).contains(&size)
            || !partners
                .iter()
                .any(|&partner| position.structure.are_rivals(candidate, partner))
        {
            continue;
        }
        let mut closers = Vec::new();
        for &rival in links.rivals(implications.numbering, fact.node.number()) {
            let rival = implications.numbering.candidates[usize::from(rival)];
            if partners.contains(&rival) && !closers.contains(&rival) {
                closers.push(rival);
            }
        }
        for closer in closers {
            let mut path = branch.path_to(at);
            let node = implications.node(closer, false);
            if path.iter().any(|earlier| earlier.node == node) {
                continue;
            }
            path.push(Fact {
                node,
                cause: Cause::Rival,
                before: at as u16,
                depth: fact.depth + 1,
            });
            let remove = removals(implications, &path);
            if !remove.is_empty() {
                return Some(Cycle { path, remove });
            }
        }
    }
    None
}

fn removals(implications: &ImplicationSearch, path: &[Fact]) -> Vec<Candidate> {
    let ring = path
        .iter()
        .map(|fact| implications.candidate(fact.node))
        .collect_vec();
    let mut remove = Vec::new();
    for on in ring.iter().step_by(2) {
        for off in ring[1..]
            .iter()
            .step_by(2)
            .filter(|off| off.value == on.value)
        {
            remove.extend(
                implications
                    .position
                    .seeing_all(&[on.cell, off.cell], on.value),
            );
        }
    }
    remove.retain(|gone| ring.iter().all(|member| member.cell != gone.cell));
    sorted(remove).into_iter().dedup().collect()
}

impl Cycle {
    pub fn add(mut self, implications: &ImplicationSearch, finds: &mut Finds) -> Flow {
        let (position, size) = (implications.position, self.path.len());
        let ring = self
            .path
            .iter()
            .map(|fact| implications.candidate(fact.node))
            .collect_vec();
        if let Some(within) = implications
            .links
            .strong_link(position, ring[size - 1], ring[0])
        {
            self.path.push(Fact {
                cause: Cause::Last(within),
                ..self.path[0]
            });
        }
        let telling = Telling::of_path(implications, &self.path);
        let deduction = Deduction::removing(
            technique(implications.links),
            self.remove,
            telling.premises(),
        );
        finds.add(sized(deduction, size), || {
            let [first, second] = [0, 1].map(|skipped| {
                let half = ring[skipped..].iter().step_by(2);
                all_of(half.map(|&member| position.structure.say_true(member)))
            });
            telling.add_to(Words::new(say::ring(first, second)))
        })
    }
}
