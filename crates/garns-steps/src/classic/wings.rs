//! Wings: a few cells of which one must hold a certain value, so no cell that sees them all can.
//!
//! In an *XY-wing*, a pivot that is 1 or 2 sees a cell that is 1 or 3 and a cell that is 2 or 3.
//! Whichever the pivot is, one of the other two is 3. In an *XYZ-wing* the pivot may be 3 itself.
//!
//! In a *W-wing*, two cells are each 1 or 3, and between them they see both places for 1 in some
//! house. They cannot both be 1, so one of them is 3.

use itertools::Itertools;

use crate::model::words::one_of;
use crate::model::{Deduction, Finds, Flow, KEEP_LOOKING, Link, Position, Technique, Words};

pub(crate) const XY_WING: Technique = Technique::new(42, &["xy-wing", "XY-wing", "XY-wing"]);
pub(crate) const XYZ_WING: Technique = Technique::new(44, &["xyz-wing", "XYZ-wing", "XYZ-wing"]);
pub(crate) const W_WING: Technique = Technique::new(44, &["w-wing", "W-wing", "W-wing"]);

mod say {
    garns_base::catalogue! {
        pivot(pivot, values, x, first, y, second, z, holders) {
            en: "{pivot} is {values}. If it is {x}, {first} is {z}, and if it is {y}, {second} is {z}. In every case {holders} is {z}",
            es: "{pivot} es {values}. Si es {x}, {first} es {z}, y si es {y}, {second} es {z}. En todos los casos {holders} es {z}",
        }
        w_wing(cells, values, x, house, places, z) {
            en: "{cells} are each {values}. If both were {x}, they would rule out {places}, the only places for {x} in {house}. One of them must be {z}",
            es: "{cells} solo pueden ser {values}. Si las dos fueran {x}, descartarían {places}, los únicos lugares del {x} en {house}. Una de ellas tiene que ser {z}",
        }
    }
}

pub fn xy_wing(position: &Position, finds: &mut Finds) -> Flow {
    around_pivots(position, 2, finds)
}

pub fn xyz_wing(position: &Position, finds: &mut Finds) -> Flow {
    around_pivots(position, 3, finds)
}

fn around_pivots(position: &Position, pivot_size: usize, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    let mut pincers = Vec::new();
    for pivot in position.empty_cells() {
        let values = position.candidates(pivot);
        if values.len() != pivot_size {
            continue;
        }
        pincers.clear();
        pincers.extend(structure.peers[pivot].iter().copied().filter(|&peer| {
            let own = position.candidates(peer);
            own.is_pair() && (own | values).len() == 3
        }));
        for (&first, &second) in pincers.iter().tuple_combinations() {
            let (xz, yz) = (position.candidates(first), position.candidates(second));
            let (common, either) = (xz & yz, xz | yz);
            if !common.is_single() || values | common != either || (values - common).len() != 2 {
                continue;
            }
            let [x, y, z] = [xz - common, yz - common, common].map(|set| set.lowest());
            let cells = [first, second, pivot];
            let holders = &cells[..pivot_size];
            let remove = position.seeing_all(holders, z);
            if remove.is_empty() {
                continue;
            }
            let technique = if pivot_size == 2 { XY_WING } else { XYZ_WING };
            finds.add(
                Deduction::removing(technique, remove, position.cell_premises(&cells)),
                || {
                    let links = [(first, x), (second, y)].map(|(cell, value)| Link {
                        is_strong: false,
                        ..Link::along(&[pivot, cell], value)[0]
                    });
                    let [first, second, pivot] = cells.map(|cell| structure.cell(cell));
                    let holders = structure.name_one_of(holders);
                    Words::new(say::pivot(
                        pivot,
                        one_of(values),
                        x,
                        first,
                        y,
                        second,
                        z,
                        holders,
                    ))
                    .with_links(links.into())
                },
            )?;
        }
    }
    KEEP_LOOKING
}

pub fn w_wing(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (&first, &second) in position
        .pair_cells()
        .collect_vec()
        .iter()
        .tuple_combinations()
    {
        let (values, ends) = (position.candidates(first), [first, second]);
        if position.candidates(second) != values || structure.sees(first, second) {
            continue;
        }
        for x in values {
            let z = values.without(x).lowest();
            let remove = position.seeing_all(&ends, z);
            if remove.is_empty() {
                continue;
            }
            let Some((house, bridge)) = bridge(position, ends, x) else {
                continue;
            };
            let mut premises = position.cell_premises(&ends);
            premises.push(position.places_premise(house, x));
            finds.add(Deduction::removing(W_WING, remove, premises), || {
                let (cells, places) = (structure.name_all(&ends), structure.name_all(&bridge));
                Words::new(say::w_wing(
                    cells,
                    one_of(values),
                    x,
                    structure.name_house(house),
                    places,
                    z,
                ))
                .with_links(Link::along(&bridge, x))
            })?;
        }
    }
    KEEP_LOOKING
}

/// A house with two places for `value`, of which each sees one of the `ends`.
fn bridge(position: &Position, ends: [usize; 2], value: usize) -> Option<(usize, Vec<usize>)> {
    let structure = position.structure;
    for house in 0..structure.houses.len() {
        if position.places(house, value).is_pair() {
            let cells = position.cells_for(house, value);
            let sees_an_end = |&cell: &usize| ends.iter().any(|&end| structure.sees(cell, end));
            if cells.iter().all(sees_an_end) {
                return Some((house, cells));
            }
        }
    }
    None
}
