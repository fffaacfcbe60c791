//! One step of reasoning as the techniques make it: what it rests on, and what it changes.

use std::fmt;
use std::rc::Rc;

use garns_base::Message;
use garns_base::phrase::Say;

use super::{Bits, Position, Technique};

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
    /// The cage holds one of its combinations.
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
    /// The variant rule at this index holds in the part of it that has these cells.
    Rule { rule: usize, cells: Vec<usize> },
}

/// Makes the deductions for some removals in a position, with their words if the last argument says so.
type Argue = dyn Fn(&Position, &[Candidate], bool) -> Vec<Deduction>;

/// A function that makes the argument for some removals later, once it is known which are needed.
/// Most never are, and the argument for a few is shorter than that for all.
#[derive(Clone)]
pub(crate) struct Pending(pub Rc<Argue>);

impl fmt::Debug for Pending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pending")
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub technique: Technique,
    /// On Sudoku Explainer's scale, in tenths.
    pub difficulty: u8,
    /// The number of facts in a chain, and 0 for any other technique.
    pub size: usize,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    /// For some of the cells that lose candidates, all the values that the argument leaves them.
    pub kept: Vec<(usize, Bits)>,
    /// Cages, each with a whole combination that it cannot have.
    pub strike: Vec<(usize, Bits)>,
    pub premises: Vec<Premise>,
    /// The explanation. It is left out when nobody will read it, as in a rating.
    pub words: Option<Box<Words>>,
    /// If this is set, the deduction is a placeholder: it lists its removals, but has no premises
    /// or words yet.
    pub pending: Option<Pending>,
}

impl Deduction {
    pub fn removing(technique: Technique, remove: Vec<Candidate>, premises: Vec<Premise>) -> Self {
        Deduction {
            technique,
            difficulty: technique.difficulty(),
            size: 0,
            place: None,
            remove,
            strike: Vec::new(),
            premises,
            words: None,
            kept: Vec::new(),
            pending: None,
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

    /// Gives it its words, if they are wanted.
    pub fn worded(mut self, is_wanted: bool, words: impl FnOnce() -> Words) -> Self {
        self.words = is_wanted.then(|| Box::new(words()));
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
    /// The lines of a longer argument, each with the number of assumptions that it stands under.
    pub details: Vec<(u8, Message)>,
    /// A house to look at, where the premises name none.
    pub house: Option<usize>,
    /// Cells to look at, besides those that the premises name.
    pub cells: Vec<usize>,
    pub links: Vec<Link>,
}

impl Words {
    pub fn new(reason: impl Say) -> Self {
        Words {
            reason: Message::new(reason),
            details: Vec::new(),
            house: None,
            cells: Vec::new(),
            links: Vec::new(),
        }
    }

    pub fn with_details(mut self, lines: impl IntoIterator<Item = Message>) -> Self {
        self.details.extend(lines.into_iter().map(|line| (0, line)));
        self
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
