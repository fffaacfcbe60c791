//! Small patterns on one value, built on lines in which it has just two places.
//!
//! Say that the 5 of row 2 is in r2c1 or r2c5, and the 5 of row 7 in r7c1 or r7c6. Column 1 has room
//! for only one of them, so r2c5 or r7c6 is 5, and no cell that sees both is: a *skyscraper*. In a
//! *kite*, the two lines are a row and a column, and their near ends share a box.
//!
//! In an *empty rectangle*, the places in a box lie along one row and one column. If the value in some
//! cell would empty that column of the box and, through a line with two places, that row too, the
//! cell cannot have it.

use std::ops::Range;

use itertools::Itertools;

use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, GridLines, KEEP_LOOKING, Link, Position, Technique,
    Words,
};

pub(crate) const SKYSCRAPER: Technique =
    Technique::new(40, &["skyscraper", "skyscraper", "rascacielos"]);
pub(crate) const KITE: Technique = Technique::new(41, &["kite", "two-string kite", "cometa"]);
pub(crate) const EMPTY_RECTANGLE: Technique = Technique::new(
    43,
    &["empty-rectangle", "empty rectangle", "rectángulo vacío"],
);

mod say {
    garns_base::catalogue! {
        two_lines(value, first, first_cells, second, second_cells, near, house, far) {
            en: "the {value} of {first} is in {first_cells}, and the {value} of {second} is in {second_cells}. Since {near} share {house}, they are not both {value}. Hence {far} is {value}",
            es: "el {value} de {first} está en {first_cells}, y el {value} de {second} está en {second_cells}. Como {near} comparten {house}, no son {value} las dos. Por tanto {far} es {value}",
        }
        empty_rectangle(value, target, far, near, line, house, across, along) {
            en: "the {value} of {house} lies in {across} or {along}. If {target} were {value}, {far} would not be, and the {value} of {line} would be in {near}. Together they would leave {house} no place for it",
            es: "el {value} de {house} está en {across} o en {along}. Si {target} fuera {value}, {far} no lo sería, y el {value} de {line} estaría en {near}. Entre las dos dejarían {house} sin lugar para él",
        }
    }
}

/// A line in which a value has two places, with one of them called near and the other far.
#[derive(Clone, Copy)]
struct Strand {
    line: usize,
    near: usize,
    far: usize,
}

/// Each line with two places for `value`, both ways round.
fn strands(position: &Position, value: usize) -> Vec<Strand> {
    let mut strands = Vec::new();
    for line in position
        .structure
        .rows()
        .chain(position.structure.columns())
    {
        if position.places(line, value).is_pair() {
            let places = position.places(line, value);
            let [first, last] = [places.lowest(), places.highest()]
                .map(|place| position.structure.houses[line].cells[place]);
            for (near, far) in [(first, last), (last, first)] {
                strands.push(Strand { line, near, far });
            }
        }
    }
    strands
}

pub fn skyscraper(position: &Position, finds: &mut Finds) -> Flow {
    two_lines(position, SKYSCRAPER, finds)
}

pub fn kite(position: &Position, finds: &mut Finds) -> Flow {
    two_lines(position, KITE, finds)
}

fn two_lines(position: &Position, technique: Technique, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for value in structure.values() {
        for (first, second) in strands(position, value).iter().tuple_combinations() {
            if !structure.sees(first.near, second.near) {
                continue;
            }
            let path = [first.far, first.near, second.near, second.far];
            let (near, far) = ([first.near, second.near], [first.far, second.far]);
            let are_parallel = structure.kind(first.line) == structure.kind(second.line);
            if are_parallel != (technique == SKYSCRAPER)
                || far.iter().any(|end| near.contains(end))
                || first.far == second.far
            {
                continue;
            }
            // The near ends of a skyscraper share a line, and those of a kite a box.
            let mut shared = structure.houses_holding(&near);
            let Some(house) =
                shared.find(|house| structure.boxes().contains(house) != are_parallel)
            else {
                continue;
            };
            let premises =
                [first.line, second.line].map(|line| position.places_premise(line, value));
            let deduction =
                Deduction::removing(technique, position.seeing_all(&far, value), premises.into());
            finds.add(deduction, || {
                Words::new(say::two_lines(
                    value,
                    structure.name_house(first.line),
                    structure.name_one_of(&position.cells_for(first.line, value)),
                    structure.name_house(second.line),
                    structure.name_one_of(&position.cells_for(second.line, value)),
                    structure.name_all(&near),
                    structure.name_house(house),
                    structure.name_one_of(&far),
                ))
                .with_links(Link::along(&path, value))
            })?;
        }
    }
    KEEP_LOOKING
}

pub fn empty_rectangle(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for value in structure.values() {
        for strand in strands(position, value) {
            let mut directions = structure.grids().flat_map(|GridLines { rows, columns }| {
                [(rows.clone(), columns.clone()), (columns, rows)]
            });
            // `along` are the lines of the strand's grid that run as it does.
            let Some((along, across)) = directions.find(|(along, _)| along.contains(&strand.line))
            else {
                continue;
            };
            let line_at = |cell: usize, lines: &Range<usize>| {
                let mut houses = structure.slots[cell].iter().map(|slot| slot.house);
                houses
                    .find(|house| lines.contains(house))
                    .expect("the cell is in that grid")
            };
            for target in position.cells_for(line_at(strand.far, &across), value) {
                let lines = [line_at(strand.near, &across), line_at(target, &along)];
                let corner = structure.houses[lines[0]].cells[lines[1] - along.start];
                let house = structure.box_of(corner);
                let places = position.places(house, value);
                let cells = &structure.houses[house].cells;
                let in_lines = lines.map(|line| {
                    places
                        .into_iter()
                        .filter(|&place| structure.place_in(line, cells[place]).is_some())
                        .collect::<Bits>()
                });
                let is_outside = structure
                    .places_of(house, &[strand.near, target])
                    .is_empty();
                if target == strand.far
                    || !is_outside
                    || !places.is_within(in_lines[0] | in_lines[1])
                    || in_lines.iter().any(|&line| places.is_within(line))
                {
                    continue;
                }
                let premises =
                    [house, strand.line].map(|house| position.places_premise(house, value));
                let remove = vec![Candidate {
                    cell: target,
                    value,
                }];
                finds.add(
                    Deduction::removing(EMPTY_RECTANGLE, remove, premises.into()),
                    || {
                        let [target, far, near] =
                            [target, strand.far, strand.near].map(|cell| structure.cell(cell));
                        let [line, house, across, along] = [strand.line, house, lines[0], lines[1]]
                            .map(|house| structure.name_house(house));
                        Words::new(say::empty_rectangle(
                            value, target, far, near, line, house, across, along,
                        ))
                        .with_links(Link::along(&[strand.far, strand.near], value))
                    },
                )?;
            }
        }
    }
    KEEP_LOOKING
}
