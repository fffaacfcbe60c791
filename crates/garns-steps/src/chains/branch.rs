//! The implication search: finds all that follows from one assumption, breadth first.
//!
//! The result is a *branch*: a list of facts such as "r1c1 is 5" or "r1c2 is not 5", each with its
//! cause.

use super::links::{Links, Numbering, Within};
use crate::model::{Bits, Candidate, Deduction, Finder, Finds, Position, Premise};

/// How far an assumption is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reasoning {
    /// Follow the links of the position, and go on even after a contradiction.
    Paths,
    /// Follow the links of the position, and stop at the first contradiction.
    Static,
    /// Also erase each false candidate on the way, so that new strong links appear.
    Dynamic,
}

/// A candidate, by its number, together with whether it is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node(u16);

impl Node {
    pub fn new(number: usize, is_true: bool) -> Self {
        Node((2 * number + usize::from(is_true)) as u16)
    }

    pub fn number(self) -> usize {
        usize::from(self.0 / 2)
    }

    /// Its place among all the nodes of a position.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_true(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn opposite(self) -> Self {
        Node(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// It is false because the fact before it is true.
    Rival,
    /// It is true because all the other candidates of a cell or a house are false.
    Last(Within),
    /// It is false because of one of the branch's patterns, which may be a whole inner chain.
    Pattern(u16),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub node: Node,
    pub cause: Cause,
    /// The index in the branch of the latest fact that it follows from.
    pub before: u16,
    /// The number of facts on the path from the assumption to this one, with both ends. The proof of
    /// the fact needs at least so many.
    pub depth: u16,
}

#[derive(Default)]
pub(super) struct Branch {
    /// In the order in which they were found. The first is the assumption.
    pub facts: Vec<Fact>,
    /// For each node, its index in `facts` plus one, or 0 if it is not there.
    positions: Vec<u16>,
    pub patterns: Vec<Deduction>,
    /// Whether the last fact is the opposite of an earlier one.
    has_clash: bool,
}

impl Branch {
    /// The index of a node in `facts`. A last fact that contradicts an earlier one is not found.
    #[inline]
    pub fn find(&self, node: Node) -> Option<usize> {
        usize::from(self.positions[node.index()]).checked_sub(1)
    }

    /// The two facts that contradict each other, if the branch ended so.
    pub fn clash(&self) -> Option<[usize; 2]> {
        let last = self.facts.last().filter(|_| self.has_clash)?;
        Some([self.find(last.node.opposite())?, self.facts.len() - 1])
    }

    /// The facts from the assumption to the one at `end`, each of which led to the next.
    pub fn path_to(&self, end: usize) -> Vec<Fact> {
        let mut path = vec![self.facts[end]];
        while path[0].cause != Cause::Assumed {
            path.insert(0, self.facts[usize::from(path[0].before)]);
        }
        path
    }

    #[inline]
    fn add(&mut self, fact: Fact, stops_at_clash: bool) {
        if self.find(fact.node).is_some() || self.has_clash {
            return;
        }
        self.facts.push(fact);
        if stops_at_clash && self.find(fact.node.opposite()).is_some() {
            self.has_clash = true;
        } else {
            self.positions[fact.node.index()] = self.facts.len() as u16;
        }
    }
}

/// Follows assumptions in one position.
pub(super) struct ImplicationSearch<'a> {
    pub position: &'a Position<'a>,
    pub numbering: &'a Numbering,
    pub links: Links,
    reasoning: Reasoning,
    /// The position without the candidates that a dynamic branch has erased.
    working: Option<Position<'a>>,
    /// The techniques that a dynamic branch tries whenever the links lead no further, and the settings for them.
    patterns: Option<(&'static [Finder], Finds<'a>)>,
}

impl<'a> ImplicationSearch<'a> {
    pub fn new(
        position: &'a Position<'a>,
        numbering: &'a Numbering,
        links: Links,
        reasoning: Reasoning,
    ) -> Self {
        ImplicationSearch {
            position,
            numbering,
            links,
            reasoning,
            working: (reasoning >= Reasoning::Dynamic).then(|| position.clone()),
            patterns: None,
        }
    }

    /// Lets each branch use these techniques too. Their words are kept if `finds` wants words.
    pub fn with_patterns(mut self, finders: &'static [Finder], finds: &Finds<'a>) -> Self {
        let settings = Finds {
            follows_explainer: true,
            // Under a wrong assumption there is no solution.
            solution: None,
            ..finds.for_choosing()
        };
        self.patterns = (!finders.is_empty()).then_some((finders, settings));
        self
    }

    pub fn candidate(&self, node: Node) -> Candidate {
        self.numbering.candidates[node.number()]
    }

    pub fn node(&self, candidate: Candidate, is_true: bool) -> Node {
        Node::new(self.numbering.number(candidate), is_true)
    }

    /// Follows an assumption. Facts that are deeper than `most_depth` may be left out.
    pub fn follow(&mut self, node: Node, most_depth: usize) -> Branch {
        let mut branch = Branch {
            facts: Vec::with_capacity(128),
            positions: vec![0; 2 * self.numbering.len()],
            ..Branch::default()
        };
        branch.add(
            Fact {
                node,
                cause: Cause::Assumed,
                before: 0,
                depth: 1,
            },
            false,
        );
        if let Some(working) = &mut self.working {
            working.restore_candidates(self.position);
        }
        if node.is_true() {
            self.expand_true(&mut branch, 0);
        }
        // A true fact is expanded as soon as it is found, so only the false ones wait their turn.
        let mut next = 0;
        while !branch.has_clash && (next < branch.facts.len() || self.add_patterns(&mut branch)) {
            let fact = branch.facts[next];
            if !fact.node.is_true() {
                // Facts come in order of depth, so the search can end here. That is not so with
                // patterns, whose facts have depth 2 however late they are found.
                if usize::from(fact.depth) >= most_depth && self.patterns.is_none() {
                    break;
                }
                self.expand_false(&mut branch, next);
            }
            next += 1;
        }
        branch
    }

    #[inline]
    fn expand_true(&self, branch: &mut Branch, at: usize) {
        let Fact { node, depth, .. } = branch.facts[at];
        // The rivals that a dynamic branch has erased are among its facts already, so they do no harm.
        for &rival in self.links.rivals(self.numbering, node.number()) {
            let fact = Fact {
                node: Node::new(rival.into(), false),
                cause: Cause::Rival,
                before: at as u16,
                depth: depth + 1,
            };
            branch.add(fact, self.reasoning != Reasoning::Paths);
        }
    }

    #[inline]
    fn expand_false(&mut self, branch: &mut Branch, at: usize) {
        let Fact { node, depth, .. } = branch.facts[at];
        let (candidate, known) = (self.candidate(node), branch.facts.len());
        let position = self.working.as_ref().unwrap_or(self.position);
        self.links.each_strong(position, candidate, |last, within| {
            let fact = Fact {
                node: self.node(last, true),
                cause: Cause::Last(within),
                before: at as u16,
                depth: depth + 1,
            };
            branch.add(fact, self.reasoning != Reasoning::Paths);
        });
        if let Some(working) = &mut self.working {
            working.erase(candidate);
        }
        for new in known..branch.facts.len() {
            self.expand_true(branch, new);
        }
    }

    /// Adds every instance of the first kind of pattern that removes something, and tells whether
    /// there was one.
    fn add_patterns(&self, branch: &mut Branch) -> bool {
        let (Some(working), Some((finders, settings))) = (&self.working, &self.patterns) else {
            return false;
        };
        let mut finds = settings.for_choosing();
        for finder in *finders {
            if finder(working, &mut finds).is_break() || !finds.found.is_empty() {
                break;
            }
        }
        let known = branch.facts.len();
        for mut pattern in finds.found {
            if let Some(Candidate { cell, value }) = pattern.place {
                let others = working.candidates(cell).without(value);
                pattern.remove.extend(Candidate::in_cell(cell, others));
            }
            let cause = Cause::Pattern(branch.patterns.len() as u16);
            for &gone in &pattern.remove {
                let node = self.node(gone, false);
                branch.add(
                    Fact {
                        node,
                        cause,
                        before: 0,
                        depth: 2,
                    },
                    true,
                );
            }
            branch.patterns.push(pattern);
        }
        branch.facts.len() > known
    }

    /// The premise that lists the candidates of the cell, or the places in the house, of which `last`
    /// is the last one left.
    pub fn premise(&self, last: Candidate, within: Within) -> Premise {
        match within {
            Within::Cell => self.position.cell_premise(last.cell),
            Within::House(house) => self.position.places_premise(house.into(), last.value),
        }
    }

    /// The indexes of all the facts that are needed to prove the one at `end`, including `end`. `None`
    /// if there are more than `most`.
    pub fn grounds(&self, branch: &Branch, end: usize, most: usize) -> Option<Vec<usize>> {
        let mut grounds = Vec::with_capacity(32);
        grounds.push(end);
        let mut next = 0;
        while let Some(&at) = grounds.get(next) {
            self.each_parent(branch, branch.facts[at], &mut |parent| {
                if !grounds.contains(&parent) {
                    grounds.push(parent);
                }
            });
            if grounds.len() > most {
                return None;
            }
            next += 1;
        }
        Some(grounds)
    }

    fn each_parent(&self, branch: &Branch, fact: Fact, visit: &mut impl FnMut(usize)) {
        let mut visit_erased = |erased: Candidate| {
            if let Some(parent) = branch.find(self.node(erased, false)) {
                visit(parent);
            }
        };
        let Candidate { cell, value } = self.candidate(fact.node);
        match fact.cause {
            Cause::Assumed => {}
            Cause::Rival => visit(fact.before.into()),
            Cause::Last(Within::Cell) => {
                let values = Bits::only(value);
                self.position
                    .each_excluded(&Premise::Cell { cell, values }, visit_erased);
            }
            Cause::Last(Within::House(house)) => {
                let house = usize::from(house);
                let places = self.position.structure.places_of(house, &[cell]);
                self.position.each_excluded(
                    &Premise::Places {
                        house,
                        value,
                        places,
                    },
                    visit_erased,
                );
            }
            Cause::Pattern(pattern) => {
                for premise in &branch.patterns[usize::from(pattern)].premises {
                    self.position.each_excluded(premise, &mut visit_erased);
                }
            }
        }
    }
}
