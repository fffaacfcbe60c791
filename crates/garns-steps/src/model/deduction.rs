//! One step of reasoning as the techniques make it: what it rests on, and what it changes.

use garns_base::Message;
use garns_base::phrase::Say;

use super::{Bits, Technique};

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Candidate {
    pub cell: usize,
    pub value: usize,
}

impl Candidate {
    pub fn in_cell(cell: usize, values: Bits) -> impl Iterator<Item = Candidate> {
        values
            .into_iter()
            .map(move |value| Candidate { cell, value })
    }
}

/// A fact that a deduction rests on. The premises of a deduction prove it with no other help than
/// the rule that cells which see each other differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Premise {
    /// The cell holds one of these values.
    Cell { cell: usize, values: Bits },
    /// The value stands at one of these places of the house.
    Places {
        house: usize,
        value: usize,
        places: Bits,
    },
    /// The cage's cells add up to its sum.
    Cage(usize),
    /// The cage's values are not this combination.
    Struck { cage: usize, combination: Bits },
    /// The rule of 45: the total of these houses, minus the sums of these cages, equals the innies
    /// minus the outies.
    Totals {
        houses: Vec<usize>,
        cages: Vec<usize>,
    },
    /// The law of leftovers: two sets of as many houses hold the same values, once the cells that they
    /// share are left out. The houses of one set do not overlap.
    SameValues([Vec<usize>; 2]),
    /// At least one of these cells holds neither of its two listed values. Otherwise they would form a
    /// *deadly pattern*, whose values can be swapped to give a second solution.
    NotDeadly(Vec<(usize, Bits)>),
    /// The part of a variant rule at this index in `Structure::rules` holds.
    Rule(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub technique: Technique,
    /// On Sudoku Explainer's scale, in tenths.
    pub difficulty: u8,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    /// Cages, each with a whole combination that it cannot have.
    pub strike: Vec<(usize, Bits)>,
    pub premises: Vec<Premise>,
    /// The explanation. It is left out when nobody will read it, as in a rating.
    pub words: Option<Box<Words>>,
}

impl Deduction {
    pub fn removing(technique: Technique, remove: Vec<Candidate>, premises: Vec<Premise>) -> Self {
        Deduction {
            technique,
            difficulty: technique.difficulty(),
            place: None,
            remove,
            strike: Vec::new(),
            premises,
            words: None,
        }
    }

    pub fn placing(technique: Technique, candidate: Candidate, premises: Vec<Premise>) -> Self {
        Deduction {
            place: Some(candidate),
            ..Deduction::removing(technique, Vec::new(), premises)
        }
    }

    pub fn striking(
        technique: Technique,
        strike: Vec<(usize, Bits)>,
        premises: Vec<Premise>,
    ) -> Self {
        Deduction {
            strike,
            ..Deduction::removing(technique, Vec::new(), premises)
        }
    }

    /// Makes it harder than the plainest case of its technique, by some tenths.
    pub fn harder_by(mut self, tenths: usize) -> Self {
        self.difficulty += tenths as u8;
        self
    }

    pub fn changes_nothing(&self) -> bool {
        self.place.is_none() && self.remove.is_empty() && self.strike.is_empty()
    }
}

/// What a reader is told of a deduction.
#[derive(Clone, Debug)]
pub(crate) struct Words {
    /// The argument, as the first half of a sentence. The conclusion is added after ", so".
    pub reason: Message,
    /// The lines of a longer argument.
    pub details: Vec<Message>,
    /// A house to look at, where the premises name none.
    pub house: Option<usize>,
    pub links: Vec<Link>,
}

impl Words {
    pub fn new(reason: impl Say) -> Self {
        Words {
            reason: Message::new(reason),
            details: Vec::new(),
            house: None,
            links: Vec::new(),
        }
    }

    pub fn about(self, house: usize) -> Self {
        Words {
            house: Some(house),
            ..self
        }
    }

    pub fn with_links(self, links: Vec<Link>) -> Self {
        Words { links, ..self }
    }
}

/// A line to draw between two candidates. At least one end of a *strong* link is true, and at most
/// one end of a weak link is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
}

impl Link {
    /// Links that join one value in these cells. They are strong and weak in turn.
    pub fn along(cells: &[usize], value: usize) -> Vec<Link> {
        let links = cells.windows(2).enumerate().map(|(nth, ends)| Link {
            from: Candidate {
                cell: ends[0],
                value,
            },
            to: Candidate {
                cell: ends[1],
                value,
            },
            is_strong: nth % 2 == 0,
        });
        links.collect()
    }
}
