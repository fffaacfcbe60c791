//! Aligned exclusion: list the ways to fill two or three cells together, and drop each that would
//! leave no candidate to a cell which sees them all. A candidate that is in no way left can go.
//!
//! Say that r1c1 is 1 or 2, r1c2 is 3 or 4, and both see a cell that is 1 or 3 and a cell that is 1
//! or 4. Then 1 with 3 and 1 with 4 are both impossible, so r1c1 is not 1.

use crate::model::words::{all_of, one_of};
use crate::model::{
    Bits, Candidate, CellSet, Deduction, Finds, Flow, KEEP_LOOKING, Position, Technique, Words,
};

pub(crate) const PAIR: Technique = Technique::new(
    62,
    &[
        "aligned-pair-exclusion",
        "aligned pair exclusion",
        "exclusión de pareja alineada",
    ],
);
pub(crate) const TRIPLE: Technique = Technique::new(
    75,
    &[
        "aligned-triple-exclusion",
        "aligned triple exclusion",
        "exclusión de trío alineado",
    ],
);

/// The most neighbours that are checked for being left with no candidate. Only a large board can have
/// more, and the rest are then ignored.
const MOST_FATAL: usize = 16;

mod say {
    garns_base::catalogue! {
        neighbour(cell, values) { en: "{cell} (which is {values})", es: "{cell} (que es {values})" }
        excluded(cells, neighbours, doomed) {
            en: "{cells} each see {neighbours}. Each way to fill them that uses {doomed} repeats a digit or leaves one of those cells nothing",
            es: "{cells} ven {neighbours}. Toda forma de llenarlas que use {doomed} repite un dígito o deja sin nada a una de esas casillas",
        }
        value_in(value, cell) { en: "{value} in {cell}", es: "el {value} en {cell}" }
    }
}

/// Finds exclusions on `size` cells, which is 2 or 3.
pub fn exclusion(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    let is_small = |&cell: &usize| (2..=size).contains(&position.candidates(cell).len());
    let small: CellSet = position.empty_cells().filter(is_small).collect();
    // For each cell, the cells that it sees which have so few candidates that a filling could take them
    // all.
    let neighbours: Vec<CellSet> = position
        .structure
        .peer_sets
        .iter()
        .map(|peers| peers.and(&small))
        .collect();
    let mut cells: Vec<usize> = position.empty_cells().collect();
    cells.retain(|&cell| position.candidates(cell).has_several() && !neighbours[cell].is_empty());
    for (nth, &second) in cells.iter().enumerate() {
        finds.check_time()?;
        for &first in &cells[..nth] {
            let common = neighbours[first].and(&neighbours[second]);
            if !has_several(&common) {
                continue;
            }
            if size == 2 {
                add(position, &[first, second], &common, finds)?;
                continue;
            }
            let near = neighbours[first].or(&neighbours[second]);
            for third in near.and(&seeing_several(position, &common)).iter() {
                if third != first && third != second {
                    let common = common.and(&neighbours[third]);
                    add(position, &[first, second, third], &common, finds)?;
                }
            }
        }
    }
    KEEP_LOOKING
}

fn has_several(cells: &CellSet) -> bool {
    !cells.is_empty() && cells.iter().nth(1).is_some()
}

/// The cells that see at least two of `cells`.
fn seeing_several(position: &Position, cells: &CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::default(), CellSet::default());
    for cell in cells.iter() {
        let peers = &position.structure.peer_sets[cell];
        twice = twice.or(&once.and(peers));
        once = once.or(peers);
    }
    twice
}

fn add(position: &Position, cells: &[usize], neighbours: &CellSet, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    let on_offer: Bits = cells
        .iter()
        .map(|&cell| position.candidates(cell))
        .collect();
    let mut fillings = Fillings {
        position,
        cells,
        fatal: [Bits::NONE; MOST_FATAL],
        fatal_count: 0,
        chosen: [0; 3],
        used: [Bits::NONE; 3],
    };
    for values in neighbours.iter().map(|cell| position.candidates(cell)) {
        if values.is_within(on_offer) && fillings.fatal_count < MOST_FATAL {
            fillings.fatal[fillings.fatal_count] = values;
            fillings.fatal_count += 1;
        }
    }
    if fillings.fatal_count == 0 {
        return KEEP_LOOKING;
    }
    fillings.extend(0, Bits::NONE);
    let mut remove = Vec::new();
    for (&cell, used) in cells.iter().zip(fillings.used) {
        remove.extend(Candidate::in_cell(cell, position.candidates(cell) - used));
    }
    if remove.is_empty() {
        return KEEP_LOOKING;
    }
    let mut neighbours: Vec<usize> = neighbours.iter().collect();
    neighbours.retain(|&cell| position.candidates(cell).is_within(on_offer));
    let premises = position.cell_premises(&[cells, &neighbours].concat());
    let technique = if cells.len() == 2 { PAIR } else { TRIPLE };
    finds.add(
        Deduction::removing(technique, remove.clone(), premises),
        || {
            let neighbours = neighbours.iter().map(|&cell| {
                say::neighbour(structure.cell(cell), one_of(position.candidates(cell)))
            });
            let doomed = remove
                .iter()
                .map(|gone| say::value_in(gone.value, structure.cell(gone.cell)));
            Words::new(say::excluded(
                structure.name_all(cells),
                all_of(neighbours),
                one_of(doomed),
            ))
        },
    )
}

/// Goes through the ways to fill some cells.
struct Fillings<'a> {
    position: &'a Position<'a>,
    cells: &'a [usize],
    /// The candidates of each neighbour. A filling that uses all the values of one of these sets is
    /// impossible.
    fatal: [Bits; MOST_FATAL],
    fatal_count: usize,
    chosen: [usize; 3],
    /// For each cell, the values that it has in some good filling.
    used: [Bits; 3],
}

impl Fillings<'_> {
    /// Tries each candidate of the `nth` cell, and tells whether some good filling follows.
    fn extend(&mut self, nth: usize, values: Bits) -> bool {
        let Some(&cell) = self.cells.get(nth) else {
            return true;
        };
        let mut choices = self.position.candidates(cell);
        for earlier in 0..nth {
            if self.position.structure.sees(cell, self.cells[earlier]) {
                choices = choices.without(self.chosen[earlier]);
            }
        }
        for &fatal in &self.fatal[..self.fatal_count] {
            if (fatal - values).is_single() {
                choices = choices - (fatal - values);
            }
        }
        let mut good = choices;
        if nth + 1 < self.cells.len() {
            for value in choices {
                self.chosen[nth] = value;
                if !self.extend(nth + 1, values.with(value)) {
                    good = good.without(value);
                }
            }
        }
        self.used[nth] |= good;
        !good.is_empty()
    }
}
