//! The links between candidates.

use crate::model::{Candidate, Position};

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
    /// Only links between candidates of the same value, as in an X-chain.
    OneValue,
    /// Any weak link, but only the strong links inside a cell with two candidates, as in an XY-chain.
    PairCells,
    All,
}

/// Where a strong link lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Within {
    Cell,
    House(u16),
}

impl Links {
    /// Visits the candidates that are false if `from` is true. Some may come twice.
    #[inline]
    pub fn each_weak(self, position: &Position, from: Candidate, visit: impl FnMut(Candidate)) {
        match self {
            Links::OneValue => position.each_rival_of_its_value(from, visit),
            Links::PairCells | Links::All => position.each_rival(from, visit),
        }
    }

    /// Visits the candidates that are true if `from` is false. Some may come twice.
    #[inline]
    pub fn each_strong(
        self,
        position: &Position,
        from: Candidate,
        mut visit: impl FnMut(Candidate, Within),
    ) {
        let (structure, Candidate { cell, value }) = (position.structure, from);
        let others = position.candidates(cell).without(value);
        if self != Links::OneValue && others.is_single() {
            visit(
                Candidate {
                    cell,
                    value: others.lowest(),
                },
                Within::Cell,
            );
        }
        if self == Links::PairCells {
            return;
        }
        for slot in &structure.slots[cell] {
            let others = position.places(slot.house, value).without(slot.place);
            if others.is_single() {
                let cell = structure.houses[slot.house].cells[others.lowest()];
                visit(Candidate { cell, value }, Within::House(slot.house as u16));
            }
        }
    }

    /// The strong link from one candidate to another, if there is one.
    pub fn strong_link(
        self,
        position: &Position,
        from: Candidate,
        to: Candidate,
    ) -> Option<Within> {
        let mut found = None;
        self.each_strong(position, from, |other, within| {
            if other == to {
                found.get_or_insert(within);
            }
        });
        found
    }
}

/// Numbers the candidates of a position from 0, in reading order.
pub(super) struct Numbering {
    pub candidates: Vec<Candidate>,
    numbers: Vec<u16>,
    stride: usize,
}

impl Numbering {
    pub fn of(position: &Position) -> Self {
        let stride = position.structure.side + 1;
        let mut candidates = Vec::with_capacity(4 * position.empty_count());
        let mut numbers = vec![0; position.structure.area() * stride];
        for cell in position.empty_cells() {
            for value in position.candidates(cell) {
                numbers[cell * stride + value] = candidates.len() as u16;
                candidates.push(Candidate { cell, value });
            }
        }
        Numbering {
            candidates,
            numbers,
            stride,
        }
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.cell * self.stride + candidate.value].into()
    }
}
