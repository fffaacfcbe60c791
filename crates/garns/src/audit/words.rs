//! An audit in words, for a person.

use garns_base::Message;
use garns_base::phrase::{Say, count, few, joined};
use garns_board::Board;
use garns_rules::Cell;

use super::{Audit, Claim, say};
use crate::solve::Outcome;

/// How a drawing marks the cells and rules that a sentence is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// They are not marked.
    None,
    /// The clues to remove or to add, or those in conflict.
    Clues,
    /// The cells and rules that are involved.
    Involved,
    /// The sums and rules that could go. Only a picture can mark those.
    Rules,
}

type Sentence = (Emphasis, Message);

impl Audit {
    /// The main facts, in a few words each.
    #[doc(hidden)]
    pub fn in_short(&self) -> Vec<Message> {
        let mut facts = vec![self.clue_pattern()];
        facts.extend(match self.soundness.checked_outcome() {
            Outcome::Unique(_) if self.is_minimal() => Some(Message::new(say::minimal())),
            Outcome::Unique(_) => Some(Message::new(say::redundant_in_short(
                self.count_redundant(),
            ))),
            Outcome::Unsolvable => self.reason.clone(),
            Outcome::Ambiguous(..) => Some(self.number_of_solutions()),
            Outcome::Unknown(_) => None,
        });
        facts.extend(self.grade.map(|grade| Message::new(say::grade(grade))));
        facts.extend(self.remarks.iter().cloned().chain(self.unproved_claims()));
        facts
    }

    /// All that was found of `board`.
    #[doc(hidden)]
    pub fn in_full(&self, board: &Board) -> Vec<Sentence> {
        let mut sentences = vec![plain(self.clue_pattern())];
        sentences.extend(self.grade.map(|grade| plain(say::grade(grade))));
        sentences.extend(self.remarks.iter().map(plain));
        sentences.extend(match self.soundness.checked_outcome() {
            Outcome::Unique(_) => self.redundancy(board),
            Outcome::Unsolvable => self.why_unsolvable(board),
            Outcome::Ambiguous(..) => self.ambiguity(),
            Outcome::Unknown(_) => Vec::new(),
        });
        sentences.extend(self.unproved_claims().map(plain));
        sentences
    }

    /// The cells to mark with [`Emphasis::Clues`].
    #[doc(hidden)]
    pub fn marked_clues(&self) -> Vec<Cell> {
        let added = self.add.iter().map(|(cell, _)| cell);
        added
            .chain(&self.redundant)
            .chain(&self.conflict)
            .copied()
            .collect()
    }

    /// The puzzle, with the clues to add as its entries.
    #[doc(hidden)]
    pub fn with_added_clues(&self, board: &Board) -> Board {
        let mut drawn = board.puzzle();
        for &(cell, value) in &self.add {
            drawn
                .set_entry(cell, Some(value))
                .expect("the audit is of this board");
        }
        drawn
    }

    fn is_minimal(&self) -> bool {
        self.count_redundant() == 0 && self.unproved.is_empty()
    }

    fn count_redundant(&self) -> usize {
        self.redundant.len() + self.redundant_sums.len() + self.redundant_variants.len()
    }

    fn clue_pattern(&self) -> Message {
        let clues = count(self.clue_count, say::clues());
        match self.symmetries() {
            _ if self.clue_count == 0 => Message::new(clues),
            [] => Message::new(say::not_symmetric(clues)),
            symmetries => Message::new(say::symmetric(clues, joined(symmetries, ", "))),
        }
    }

    fn number_of_solutions(&self) -> Message {
        if self.solutions == Audit::COUNT_LIMIT || self.unproved.contains(&Claim::Solutions) {
            Message::new(say::solutions_at_least(self.solutions))
        } else {
            Message::new(say::solutions(self.solutions))
        }
    }

    fn names_of(&self, variants: &[usize]) -> Option<Message> {
        let names = Vec::from_iter(variants.iter().map(|&nth| &self.variant_names[nth]));
        listed(&names, ", ")
    }

    /// What could be removed from a puzzle that has one solution.
    fn redundancy(&self, board: &Board) -> Vec<Sentence> {
        let sentences = [
            self.is_minimal().then(|| plain(say::minimal_in_full())),
            listed(&self.redundant, " ")
                .map(|cells| marked(Emphasis::Clues, say::redundant_clues(cells))),
            first_cells(board, &self.redundant_sums)
                .map(|cells| marked(Emphasis::Rules, say::redundant_sums(cells))),
            self.names_of(&self.redundant_variants)
                .map(|rules| marked(Emphasis::Rules, say::redundant_variants(rules))),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn why_unsolvable(&self, board: &Board) -> Vec<Sentence> {
        let conflict = [
            listed(&self.conflict, " ")
                .map(|cells| marked(Emphasis::Clues, say::conflict_clues(cells))),
            first_cells(board, &self.conflict_cages)
                .map(|cells| marked(Emphasis::Involved, say::conflict_cages(cells))),
            self.names_of(&self.conflict_variants)
                .map(|rules| marked(Emphasis::Involved, say::conflict_variants(rules))),
        ];
        let mut sentences = Vec::from_iter(self.reason.iter().map(plain));
        if conflict.iter().all(Option::is_none) {
            sentences.push(plain(say::conflict_of_geometry()));
        }
        sentences.extend(conflict.into_iter().flatten());
        match listed(&self.culprits, " ") {
            Some(cells) => sentences.push(plain(say::culprits(cells))),
            None if self.clue_count == 0 || self.unproved.contains(&Claim::Culprits) => {}
            None => sentences.push(plain(say::no_culprit())),
        }
        sentences
    }

    /// Where the solutions of an ambiguous puzzle differ, and which clues would leave only one.
    fn ambiguity(&self) -> Vec<Sentence> {
        let cells = count(self.differing.len(), say::cells());
        let differing = say::differing(self.number_of_solutions(), cells, few(&self.differing));
        let mut sentences = vec![marked(Emphasis::Involved, differing)];
        sentences
            .extend(assignments(&self.add).map(|clues| marked(Emphasis::Clues, say::add(clues))));
        sentences
            .extend(assignments(&self.add_symmetric).map(|clues| plain(say::add_symmetric(clues))));
        sentences
    }

    /// A sentence that lists the parts of the audit for which time ran out, if there are any.
    fn unproved_claims(&self) -> Option<Message> {
        let claims = self.unproved.iter().filter_map(|claim| match claim {
            Claim::Redundant => Some(Message::new(say::claim_redundant())),
            Claim::Conflict => Some(Message::new(say::claim_conflict())),
            Claim::Culprits => Some(Message::new(say::claim_culprits())),
            Claim::Solutions => Some(Message::new(say::claim_solutions())),
            Claim::Differing => Some(Message::new(say::claim_differing())),
            Claim::Add => Some(Message::new(say::claim_add())),
            // The verdict itself says why the status is not known.
            Claim::Status => None,
        });
        Some(Message::new(say::unproved(listed(
            &Vec::from_iter(claims),
            ", ",
        )?)))
    }
}

fn plain(words: impl Say) -> Sentence {
    marked(Emphasis::None, words)
}

fn marked(emphasis: Emphasis, words: impl Say) -> Sentence {
    (emphasis, Message::new(words))
}

/// The items one after another, if there are any.
fn listed(items: &[impl Say], separator: &str) -> Option<Message> {
    (!items.is_empty()).then(|| Message::new(joined(items, separator)))
}

/// Cages by their first cells.
fn first_cells(board: &Board, cages: &[usize]) -> Option<Message> {
    let cells = cages
        .iter()
        .map(|&nth| board.geometry().cages()[nth].cells()[0]);
    listed(&Vec::from_iter(cells), " ")
}

/// Each clue in the form `r1c2=3`.
fn assignments(clues: &[(Cell, u16)]) -> Option<Message> {
    listed(
        &Vec::from_iter(clues.iter().map(|(cell, value)| format!("{cell}={value}"))),
        " ",
    )
}
