//! What a forcing chain assumes, and the assumptions that a solve keeps in mind for later steps.

use super::{Candidate, Position};

/// The assumptions of a forcing chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cases {
    /// A candidate is either true or false.
    BothWays(Candidate),
    /// A cell holds one of its candidates.
    Cell(usize),
    /// A value is at one of its places in a house.
    House { house: usize, value: usize },
    /// One assumption, which leads to a contradiction.
    Contradiction { candidate: Candidate, is_true: bool },
}

impl Cases {
    /// Between two chains of the same size, the one with the lower rank is taken.
    pub fn rank(self) -> u8 {
        match self {
            Cases::BothWays(_) => 0,
            Cases::Cell(_) => 1,
            Cases::House { .. } => 2,
            Cases::Contradiction { .. } => 3,
        }
    }

    /// Each candidate that is assumed, with whether it is assumed to be true. Those that the position
    /// has lost are left out.
    pub fn assumptions(self, position: &Position) -> Vec<(Candidate, bool)> {
        let mut assumptions = match self {
            Cases::BothWays(candidate) => vec![(candidate, true), (candidate, false)],
            Cases::Cell(cell) => Candidate::in_cell(cell, position.candidates(cell))
                .map(|candidate| (candidate, true))
                .collect(),
            Cases::House { house, value } => {
                let cells = &position.structure.houses[house].cells;
                let places = position.places(house, value).into_iter();
                places
                    .map(|place| {
                        (
                            Candidate {
                                cell: cells[place],
                                value,
                            },
                            true,
                        )
                    })
                    .collect()
            }
            Cases::Contradiction { candidate, is_true } => vec![(candidate, is_true)],
        };
        assumptions.retain(|&(candidate, _)| position.has(candidate));
        assumptions
    }
}

/// What is remembered from one nested chain of a solve to the next. A search for the shortest such chain
/// takes long, and finds many others on its way. Their cases are *leads* for the following steps.
#[derive(Default)]
pub(crate) struct Leads {
    /// The difficulty of the hardest nested chain so far.
    pub hardest: u8,
    /// How deeply the chains of the leads are nested.
    pub level: usize,
    /// The most promising lead is the last.
    pub waiting: Vec<Cases>,
}
