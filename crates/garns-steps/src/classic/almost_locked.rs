//! ALS-XZ. An *almost locked set* is a group of `n` cells in one house that have `n + 1` candidate
//! values between them. So in the solution they hold all of those values but one.
//!
//! Take r1c1 and r1c2 with the values 1, 2 and 3, and r5c1 with 1 and 3. If every 1 of the first set
//! sees every 1 of the second, one set lacks the 1, and so holds its 3. No cell that sees all the 3s
//! of both sets is 3.
//!
//! If two values link the sets in that way, each set lacks one of the two and holds all its others.

use std::collections::BTreeSet;

use garns_base::sort::sorted_by_key;
use itertools::Itertools;

use super::sets::candidates_by_place;
use crate::model::words::all_of;
use crate::model::{
    Bits, Candidate, CellSet, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique,
    Words, each_subset,
};

pub(crate) const ALS_XZ: Technique = Technique::new(74, &["als-xz", "ALS-XZ", "ALS-XZ"]);

/// The most cells in a set on a board above 9 × 9, which has very many larger ones.
const MOST_CELLS_ON_LARGE: usize = 4;

mod say {
    garns_base::catalogue! {
        set(cells, values) { en: "{cells} (candidates {values})", es: "{cells} (candidatos {values})" }
        one_link(first, second, x, z) {
            en: "the groups {first} and {second} each have one candidate more than they have cells. Their {x}s all see each other, which means that one group lacks {x} and must hold {z}",
            es: "los grupos {first} y {second} tienen cada uno un candidato más que casillas. Todos sus {x} se ven entre sí, de modo que a un grupo le falta el {x} y contiene el {z}",
        }
        two_links(first, second, links) {
            en: "the groups {first} and {second} each have one candidate more than they have cells. Their places for each of {links} all see each other, so each group takes just one of those two, and holds all its other candidates. A cell that sees every place of a digit that is held cannot have it",
            es: "los grupos {first} y {second} tienen cada uno un candidato más que casillas. Sus lugares para cada uno de los dígitos {links} se ven entre sí, de modo que cada grupo se queda con uno solo de los dos y contiene todos sus demás candidatos. Una casilla que ve todos los lugares de uno de esos dígitos no puede tenerlo",
        }
    }
}

struct AlmostLocked {
    cells: Vec<usize>,
    values: Bits,
    /// For each value, the set's cells that can hold it.
    holders: Vec<CellSet>,
    /// For each value, the cells that can hold it and that see all its holders.
    onlookers: Vec<CellSet>,
}

pub fn xz(position: &Position, finds: &mut Finds) -> Flow {
    let sets = almost_locked_sets(position);
    let mut pairs = Vec::new();
    for (nth, second) in sets.iter().enumerate() {
        finds.check_time()?;
        for first in &sets[..nth] {
            let common = first.values & second.values;
            if common.has_several() {
                let links = common
                    .into_iter()
                    .filter(|&x| second.holders[x].is_within(&first.onlookers[x]));
                let links: Bits = links.collect();
                let remove = removals(first, second, links);
                if !remove.is_empty() {
                    pairs.push(([first, second], links, remove));
                }
            }
        }
    }
    // Many pairs remove the same candidates, and only the smallest is worth telling.
    let pairs = sorted_by_key(pairs, |(sets, ..)| {
        sets[0].cells.len() + sets[1].cells.len()
    });
    let mut told = BTreeSet::new();
    for (sets, links, remove) in pairs {
        if told.insert(remove.clone()) {
            add(position, sets, links, remove, finds)?;
        }
    }
    KEEP_LOOKING
}

fn removals(first: &AlmostLocked, second: &AlmostLocked, links: Bits) -> Vec<Candidate> {
    let mut remove = Vec::new();
    if links.is_empty() {
        return remove;
    }
    for value in first.values | second.values {
        let [of_first, of_second] = [first, second].map(|set| &set.onlookers[value]);
        let cells = match (links.has_several(), links.has(value)) {
            (false, true) => continue,
            (true, false) => of_first.or(of_second),
            _ => of_first.and(of_second),
        };
        remove.extend(cells.iter().map(|cell| Candidate { cell, value }));
    }
    remove
}

fn add(
    position: &Position,
    sets: [&AlmostLocked; 2],
    links: Bits,
    remove: Vec<Candidate>,
    finds: &mut Finds,
) -> Flow {
    let cells = sets.iter().flat_map(|set| &set.cells);
    let premises: Vec<Premise> = cells.map(|&cell| position.cell_premise(cell)).collect();
    let removed: Bits = remove.iter().map(|candidate| candidate.value).collect();
    finds.add(Deduction::removing(ALS_XZ, remove, premises), || {
        let [first, second] = sets.map(|set| {
            let cells = set.cells.iter().map(|&cell| position.structure.cell(cell));
            say::set(
                format!("[{}]", cells.format(" ")),
                set.values.into_iter().join(", "),
            )
        });
        if links.has_several() {
            Words::new(say::two_links(first, second, all_of(links)))
        } else {
            Words::new(say::one_link(
                first,
                second,
                links.lowest(),
                all_of(removed),
            ))
        }
    })
}

fn almost_locked_sets(position: &Position) -> Vec<AlmostLocked> {
    let structure = position.structure;
    let most_cells = if structure.side > 9 {
        MOST_CELLS_ON_LARGE
    } else {
        structure.side
    };
    let mut sets = Vec::new();
    for house in 0..structure.houses.len() {
        let (candidates, empty) = (
            candidates_by_place(position, house),
            position.empty_places(house),
        );
        for size in 1..empty.len().min(most_cells + 1) {
            let _ = each_subset(&candidates, empty, size, size + 1, &mut |places, values| {
                let cells = structure.cells_at(house, places);
                // Cells that share two houses are taken in the first of them.
                if values.len() == size + 1
                    && structure.houses_holding(&cells).next() == Some(house)
                {
                    sets.push(AlmostLocked::new(position, cells, values));
                }
                KEEP_LOOKING
            });
        }
    }
    sets
}

impl AlmostLocked {
    fn new(position: &Position, cells: Vec<usize>, values: Bits) -> Self {
        let mut holders = vec![CellSet::default(); position.structure.side + 1];
        let mut onlookers = holders.clone();
        for value in values {
            let mut own = cells.clone();
            own.retain(|&cell| position.candidates(cell).has(value));
            onlookers[value] = position
                .seeing_all(&own, value)
                .iter()
                .map(|seen| seen.cell)
                .collect();
            holders[value] = own.into_iter().collect();
        }
        AlmostLocked {
            cells,
            values,
            holders,
            onlookers,
        }
    }
}
