//! The links between candidates.

use std::ops::Range;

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
    /// The numbers of the candidates that are false if this one is true. Some may come twice.
    #[inline]
    pub fn rivals(self, numbering: &Numbering, number: usize) -> &[u16] {
        let lists = if self == Links::OneValue {
            OF_VALUE
        } else {
            ANY
        };
        numbering.rivals.of(number, lists)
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

/// Three lists of linked candidates for each candidate: those in the same cell, those of the same value in
/// other cells, and those that a rule between two cells links to it. All the lists are stored end to end
/// in one vector.
#[derive(Default)]
pub(super) struct Lists {
    items: Vec<u16>,
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
}

impl Lists {
    pub fn with_capacity(count: usize) -> Self {
        let mut starts = Vec::with_capacity(3 * count + 1);
        starts.push(0);
        Lists {
            items: Vec::with_capacity(12 * count),
            starts,
        }
    }

    pub fn push(&mut self, number: usize) {
        self.items.push(number as u16);
    }

    pub fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    /// Some of a candidate's three lists, joined.
    #[inline]
    pub fn of(&self, number: usize, lists: Range<usize>) -> &[u16] {
        let starts = &self.starts[3 * number..][..4];
        &self.items[starts[lists.start] as usize..starts[lists.end] as usize]
    }
}

/// Which of a candidate's [`Lists`] to take.
pub(super) const IN_CELL: Range<usize> = 0..1;
pub(super) const OF_VALUE: Range<usize> = 1..2;
pub(super) const ANY: Range<usize> = 0..3;

/// Numbers the candidates of a position from 0, in reading order, and lists the rivals of each.
pub(super) struct Numbering {
    pub candidates: Vec<Candidate>,
    numbers: Vec<u16>,
    stride: usize,
    pub rivals: Lists,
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
        let mut numbering = Numbering {
            candidates,
            numbers,
            stride,
            rivals: Lists::default(),
        };
        numbering.rivals = numbering.list_rivals(position);
        numbering
    }

    fn list_rivals(&self, position: &Position) -> Lists {
        let mut rivals = Lists::with_capacity(self.len());
        for &candidate in &self.candidates {
            let others = position.candidates(candidate.cell).without(candidate.value);
            for rival in Candidate::in_cell(candidate.cell, others) {
                rivals.push(self.number(rival));
            }
            rivals.end_list();
            position.each_rival_of_its_value(candidate, |rival| rivals.push(self.number(rival)));
            rivals.end_list();
            position.each_tied_rival(candidate, |rival| rivals.push(self.number(rival)));
            rivals.end_list();
        }
        rivals
    }

    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.cell * self.stride + candidate.value].into()
    }
}
