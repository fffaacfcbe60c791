//! Turns the facts of a chain into its premises, its lines of explanation and its drawing.

use garns_base::Message;
use garns_base::phrase::joined;
use garns_base::sort::sorted;
use itertools::Itertools;

use super::branch::{Branch, Cause, Fact, ImplicationSearch, Node};
use super::links::Within;
use crate::model::words::{all_of, sentence};
use crate::model::{Deduction, Link, Premise, Technique, Words};

mod say {
    garns_base::catalogue! {
        suppose(fact) { en: "suppose that {fact}", es: "supongamos que {fact}" }
        last_in_cell(fact) { en: "then {fact}, its last candidate", es: "entonces {fact}, su último candidato" }
        last_in_house(fact, value, house) {
            en: "then {fact}, the last place for {value} in {house}",
            es: "entonces {fact}, el último lugar del {value} en {house}",
        }
        pattern(reason) { en: "now, {reason}", es: "ahora, {reason}" }
        so(claim, results) { en: "{claim}, so {results}.", es: "{claim}, así que {results}." }
    }
}

/// One line of the explanation: something that is assumed or found, and what it rules out.
struct Line<'a> {
    fact: Fact,
    /// The false candidate whose strong link makes this fact true.
    after: Option<Node>,
    pattern: Option<&'a Deduction>,
    ruled_out: Vec<Node>,
}

pub(super) struct Telling<'a> {
    implications: &'a ImplicationSearch<'a>,
    lines: Vec<Line<'a>>,
    /// Whether the lines are told under their assumptions, and not as one path.
    has_cases: bool,
}

impl<'a> Telling<'a> {
    pub fn new(implications: &'a ImplicationSearch<'a>) -> Self {
        Telling {
            implications,
            lines: Vec::new(),
            has_cases: true,
        }
    }

    /// The explanation of a path, in which each fact leads to the next.
    pub fn of_path(implications: &'a ImplicationSearch<'a>, path: &[Fact]) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        for (nth, &fact) in path.iter().enumerate() {
            match lines.last_mut() {
                Some(line) if fact.cause == Cause::Rival => line.ruled_out.push(fact.node),
                _ => lines.push(Line {
                    fact,
                    after: nth.checked_sub(1).map(|before| path[before].node),
                    pattern: None,
                    ruled_out: Vec::new(),
                }),
            }
        }
        Telling {
            implications,
            lines,
            has_cases: false,
        }
    }

    /// Adds lines for the facts of a branch that are needed to prove those at `ends`.
    pub fn add_branch(&mut self, branch: &'a Branch, ends: &[usize]) {
        let grounds = ends
            .iter()
            .filter_map(|&end| self.implications.grounds(branch, end, usize::MAX));
        let first_line = self.lines.len();
        for at in sorted(grounds.flatten()).into_iter().dedup() {
            let fact = branch.facts[at];
            let before = branch.facts[usize::from(fact.before)].node;
            let owner = self.lines[first_line..]
                .iter_mut()
                .find(|line| match fact.cause {
                    Cause::Rival => line.fact.node == before,
                    Cause::Pattern(_) => line.fact.cause == fact.cause,
                    Cause::Assumed | Cause::Last(_) => false,
                });
            if let Some(line) = owner {
                line.ruled_out.push(fact.node);
                continue;
            }
            let mut line = Line {
                fact,
                after: None,
                pattern: None,
                ruled_out: Vec::new(),
            };
            match fact.cause {
                Cause::Pattern(nth) => {
                    line.pattern = Some(&branch.patterns[usize::from(nth)]);
                    line.ruled_out.push(fact.node);
                }
                Cause::Last(_) => line.after = Some(before),
                Cause::Assumed | Cause::Rival => {}
            }
            self.lines.push(line);
        }
    }

    pub fn premises(&self) -> Vec<Premise> {
        let (implications, position) = (self.implications, self.implications.position);
        let mut premises = Vec::new();
        for line in &self.lines {
            if let Cause::Last(within) = line.fact.cause {
                premises.push(implications.premise(implications.candidate(line.fact.node), within));
            }
            let own = implications.candidate(line.fact.node);
            for &node in line.ruled_out.iter().filter(|_| line.pattern.is_none()) {
                premises.extend(
                    position
                        .structure
                        .rivalry_premise(own, implications.candidate(node)),
                );
            }
            // A pattern's own premises hold only under the assumption, so the same cells and houses are
            // cited as they are without it.
            for premise in line.pattern.iter().flat_map(|pattern| &pattern.premises) {
                match *premise {
                    Premise::Cell { cell, .. } => premises.push(position.cell_premise(cell)),
                    Premise::Places { house, value, .. } => {
                        premises.push(position.places_premise(house, value))
                    }
                    _ => {}
                }
            }
        }
        premises
    }

    /// The deduction that a node holds.
    pub fn proving(&self, technique: Technique, node: Node) -> Deduction {
        let candidate = self.implications.candidate(node);
        if node.is_true() {
            Deduction::placing(technique, candidate, self.premises())
        } else {
            Deduction::removing(technique, vec![candidate], self.premises())
        }
    }

    /// "r1c1 is 5", or "r1c1 is not 5".
    pub fn say(&self, node: Node) -> Message {
        let (structure, candidate) = (
            self.implications.position.structure,
            self.implications.candidate(node),
        );
        if node.is_true() {
            structure.say_true(candidate)
        } else {
            structure.say_false(candidate)
        }
    }

    pub fn add_to(&self, mut words: Words) -> Words {
        for line in &self.lines {
            let indent = u8::from(self.has_cases && line.fact.cause != Cause::Assumed);
            words.details.push((indent, self.say_line(line)));
            for inner in line.pattern.iter().flat_map(|pattern| &pattern.words) {
                let lines = inner.details.iter().cloned();
                words
                    .details
                    .extend(lines.map(|(depth, line)| (indent + 1 + depth, line)));
            }
            let own = self.implications.candidate(line.fact.node);
            if let Some(after) = line.after {
                words.links.push(Link {
                    from: self.implications.candidate(after),
                    to: own,
                    is_strong: true,
                });
            }
            for &node in line.ruled_out.iter().filter(|_| line.pattern.is_none()) {
                words.links.push(Link {
                    from: own,
                    to: self.implications.candidate(node),
                    is_strong: false,
                });
            }
        }
        words
    }

    fn say_line(&self, line: &Line) -> Message {
        let fact = self.say(line.fact.node);
        let pattern_words = line
            .pattern
            .as_ref()
            .and_then(|pattern| pattern.words.as_ref());
        let claim = match (line.fact.cause, pattern_words) {
            (_, Some(words)) => Message::new(say::pattern(&words.reason)),
            (Cause::Last(Within::Cell), _) => Message::new(say::last_in_cell(fact)),
            (Cause::Last(Within::House(house)), _) => {
                let unit = self
                    .implications
                    .position
                    .structure
                    .name_house(house.into());
                Message::new(say::last_in_house(
                    fact,
                    self.implications.candidate(line.fact.node).value,
                    unit,
                ))
            }
            _ => Message::new(say::suppose(fact)),
        };
        if line.ruled_out.is_empty() {
            return sentence(joined(&[claim, Message::new(".")], ""));
        }
        let (structure, own) = (
            self.implications.position.structure,
            self.implications.candidate(line.fact.node),
        );
        let placed = line.pattern.and_then(|pattern| pattern.place);
        let placed = placed.map(|candidate| structure.say_true(candidate));
        let results = line.ruled_out.iter().map(|&node| match line.pattern {
            Some(_) => self.say(node),
            None => structure.say_ruled_out(self.implications.candidate(node), own),
        });
        sentence(say::so(claim, all_of(placed.into_iter().chain(results))))
    }
}
