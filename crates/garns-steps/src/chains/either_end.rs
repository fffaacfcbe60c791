//! Chains as people learn them: if the first candidate is false, the last is true. One of the two ends
//! holds, so whatever is ruled out by both can go.
//!
//! If r1c1 is not 5, then r1c5 is, so r4c5 is not, so r4c2 is. No cell that sees r1c1 and r4c2 is 5.
//! That is an *X-chain*, on one value. An *XY-chain* goes through cells that have two candidates, and
//! an *alternating chain* may use any link.

use std::collections::BTreeSet;

use garns_base::sort::{sorted, sorted_by_key};
use itertools::Itertools;

use super::branch::{Fact, ImplicationSearch, Node, Reasoning};
use super::length_bonus;
use super::links::{Links, Numbering};
use super::reach::{Graph, Reach};
use super::telling::Telling;
use crate::model::words::{one_of, sentence};
use crate::model::{Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Technique, Words};

pub(crate) const X_CHAIN: Technique = Technique::new(66, &["x-chain", "X-chain", "cadena X"]);
pub(crate) const XY_CHAIN: Technique = Technique::new(66, &["xy-chain", "XY-chain", "cadena XY"]);
pub(crate) const ALTERNATING_CHAIN: Technique = Technique::new(
    70,
    &["alternating-chain", "alternating chain", "cadena alterna"],
);

/// The fewest nodes in a chain. A chain of two nodes is one strong link, which the intersections cover.
const SMALLEST: usize = 4;

mod say {
    garns_base::catalogue! {
        either(cells, start, end, ends) {
            en: "a chain through {cells} shows that if {start}, then {end}. Either way, {ends}",
            es: "una cadena por {cells} muestra que si {start}, entonces {end}. En todo caso, {ends}",
        }
        by_rule(cause, result) { en: "if {cause}, {result}.", es: "si {cause}, {result}." }
        absurd(cells, start, end) {
            en: "a chain through {cells} shows that if {start}, then {end} after all",
            es: "una cadena por {cells} muestra que si {start}, entonces resulta que {end}",
        }
    }
}

pub fn x_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, Links::OneValue, X_CHAIN, finds)
}

pub fn xy_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, Links::PairCells, XY_CHAIN, finds)
}

pub fn alternating_chain(position: &Position, finds: &mut Finds) -> Flow {
    find(position, Links::All, ALTERNATING_CHAIN, finds)
}

/// Finds the chains, shortest first. Of those that remove the same candidates, only one is told.
fn find(position: &Position, links: Links, technique: Technique, finds: &mut Finds) -> Flow {
    let numbering = Numbering::of(position);
    // The shortcut below is only known to hold for links within cells and houses.
    if finds.wants_all || position.structure.has_ties() {
        return find_from(
            position,
            &numbering,
            (0..numbering.len()).collect(),
            links,
            technique,
            finds,
        );
    }
    // What a chain removes leads to its own opposite, and is a rival of the chain's start.
    let graph = Graph::of(position, &numbering);
    let mut reach = Reach::new(&graph, links);
    loop {
        find_from(
            position,
            &numbering,
            reach.rivals_of_absurd(),
            links,
            technique,
            finds,
        )?;
        if !reach.extend() {
            return KEEP_LOOKING;
        }
    }
}

/// Finds the chains that start at the candidates with these numbers.
fn find_from(
    position: &Position,
    numbering: &Numbering,
    starts: Vec<usize>,
    links: Links,
    technique: Technique,
    finds: &mut Finds,
) -> Flow {
    finds.check_time()?;
    let mut implications = ImplicationSearch::new(position, numbering, links, Reasoning::Paths);
    let mut chains: Vec<(Vec<Fact>, Vec<Candidate>)> = Vec::new();
    let mut most_size = usize::MAX;
    for number in starts {
        let start = numbering.candidates[number];
        let branch = implications.follow(Node::new(number, false), most_size);
        let mut rivals = Vec::new();
        position.each_rival(start, |rival| rivals.push(rival));
        for (at, fact) in branch.facts.iter().enumerate() {
            let (end, size) = (implications.candidate(fact.node), usize::from(fact.depth));
            let has_fitting_end = links == Links::All || end.value == start.value;
            if !fact.node.is_true() || !has_fitting_end || !(SMALLEST..=most_size).contains(&size) {
                continue;
            }
            let remove = rivals
                .iter()
                .filter(|&&rival| position.structure.are_rivals(rival, end));
            let remove = sorted(remove.copied()).into_iter().dedup().collect_vec();
            if !remove.is_empty() {
                chains.push((branch.path_to(at), remove));
                if !finds.wants_all {
                    most_size = size - 1;
                }
            }
        }
    }
    let mut told = BTreeSet::new();
    for (path, remove) in sorted_by_key(chains, |(path, _)| path.len()) {
        if told.insert(remove.clone()) {
            add(&implications, technique, &path, remove, finds)?;
        }
    }
    KEEP_LOOKING
}

fn add(
    implications: &ImplicationSearch,
    technique: Technique,
    path: &[Fact],
    remove: Vec<Candidate>,
    finds: &mut Finds,
) -> Flow {
    let structure = implications.position.structure;
    let chain = path
        .iter()
        .map(|fact| implications.candidate(fact.node))
        .collect_vec();
    let (start, end) = (chain[0], chain[chain.len() - 1]);
    let telling = Telling::of_path(implications, path);
    let mut deduction = if start == end {
        Deduction::placing(technique, start, telling.premises())
    } else {
        Deduction::removing(technique, remove, telling.premises())
    };
    let rivals = itertools::iproduct!(deduction.remove.clone(), [start, end]).collect_vec();
    deduction.premises.extend(
        rivals
            .iter()
            .filter_map(|&(gone, end)| structure.rivalry_premise(end, gone)),
    );
    // Sudoku Explainer starts and ends such a chain at the removed candidate, so it counts two more
    // nodes.
    finds.add(deduction.harder_by(length_bonus(path.len() + 2)), || {
        let cells = structure.name_all(
            &chain
                .iter()
                .map(|member| member.cell)
                .unique()
                .collect_vec(),
        );
        let (assumed, result) = (structure.say_false(start), structure.say_true(end));
        let ruled = rivals
            .iter()
            .filter(|&&(gone, end)| structure.name_rivalry(end, gone).is_some());
        let lines = ruled.map(|&(gone, end)| {
            sentence(say::by_rule(
                structure.say_true(end),
                structure.say_ruled_out(gone, end),
            ))
        });
        let words = telling.add_to(if start == end {
            Words::new(say::absurd(cells, assumed, result))
        } else {
            let ends = one_of([start, end].map(|end| structure.say_true(end)));
            Words::new(say::either(cells, assumed, result, ends))
        });
        words.with_details(lines)
    })
}
