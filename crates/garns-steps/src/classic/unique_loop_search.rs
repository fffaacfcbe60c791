//! Finds the loops of cells in which two values could change places.
//!
//! The cells take two colours in turn, and each house that the loop touches must have one cell of
//! each colour. So the search starts from one cell, and goes on giving a partner to some house that
//! has only one, until no such house is left.

use garns_base::sort::sorted;

use crate::model::{Bits, Position};

/// Loops are cut off here. The longest on a 9 × 9 board has 18 cells.
const MOST_CELLS: usize = 18;

pub(super) struct Loop {
    pub cells: Vec<usize>,
    pub values: Bits,
    /// The cells that have candidates besides the loop's two values.
    pub roof: Vec<usize>,
    pub extras: Bits,
}

/// Each loop whose roof has two cells at most, or one extra value. With `allows_gaps`, a roof cell
/// of a rectangle may have lost one of the two values.
pub(super) fn loops(position: &Position, allows_gaps: bool) -> Vec<Loop> {
    let mut search = LoopSearch {
        position,
        allows_gaps,
        values: Bits::NONE,
        cells: Vec::new(),
        colours_in: vec![[false; 2]; position.structure.houses.len()],
        found: Vec::new(),
    };
    for cell in position.pair_cells() {
        search.values = position.candidates(cell);
        search.visit(cell, 0, Roof::default());
    }
    search.found
}

#[derive(Clone, Copy, Default)]
struct Roof {
    size: usize,
    extras: Bits,
    has_gap: bool,
}

struct LoopSearch<'a> {
    position: &'a Position<'a>,
    allows_gaps: bool,
    values: Bits,
    cells: Vec<usize>,
    /// For each house, whether it has a cell of each colour.
    colours_in: Vec<[bool; 2]>,
    found: Vec<Loop>,
}

impl LoopSearch<'_> {
    fn visit(&mut self, cell: usize, colour: usize, mut roof: Roof) {
        let structure = self.position.structure;
        let candidates = self.position.candidates(cell);
        let extras = candidates - self.values;
        roof.size += usize::from(!extras.is_empty());
        roof.extras |= extras;
        roof.has_gap |= !self.values.is_within(candidates);
        let houses_of = |cell: usize| structure.slots[cell].iter().map(|slot| slot.house);
        let most_cells = if roof.has_gap { 4 } else { MOST_CELLS };
        // The second solution swaps the values of the loop. That could break a cage or a variant rule,
        // so no cell may be in one.
        if structure.ruled_cells.has(cell)
            || houses_of(cell).any(|house| self.colours_in[house][colour])
            || roof.size > 2 && roof.extras.has_several()
            || self.cells.len() >= most_cells
            || self.cells.contains(&cell)
            // An earlier cell with just these two values has been a start, and has found this loop
            // already.
            || candidates == self.values && self.cells.first().is_some_and(|&start| cell < start)
        {
            return;
        }
        houses_of(cell).for_each(|house| self.colours_in[house][colour] = true);
        self.cells.push(cell);
        let touched = self.cells.iter().flat_map(|&cell| houses_of(cell));
        if let Some(house) = touched
            .filter(|&house| self.colours_in[house] != [true; 2])
            .min()
        {
            let lacking = usize::from(self.colours_in[house][0]);
            let [first, second] = [self.values.lowest(), self.values.highest()]
                .map(|value| self.position.places(house, value));
            let places = if self.allows_gaps {
                first | second
            } else {
                first & second
            };
            for place in places {
                self.visit(structure.houses[house].cells[place], lacking, roof);
            }
        } else {
            self.record(roof.extras);
        }
        self.cells.pop();
        houses_of(cell).for_each(|house| self.colours_in[house][colour] = false);
    }

    fn record(&mut self, extras: Bits) {
        let cells = sorted(self.cells.iter().copied());
        let mut roof = cells.clone();
        roof.retain(|&cell| self.position.candidates(cell).meets(extras));
        self.found.push(Loop {
            cells,
            values: self.values,
            roof,
            extras,
        });
    }
}
