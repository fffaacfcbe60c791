//! Fish: in some rows, a value can only go in as many columns. Those rows then use up the value in
//! those columns, and the rest of the columns lose it. Rows and columns may change roles.
//!
//! If the 5s of rows 2 and 7 can only be in columns 3 and 8, no other row has a 5 in those columns:
//! an *X-wing*. With three rows it is a *swordfish*, and with four a *jellyfish*.
//!
//! A *finned* fish has a few further places, its fins. Either the fish holds or a fin does, so a cell
//! that the fish would clear, and that sees all the fins, loses the value in both cases.

use std::ops::Range;

use garns_base::Message;

use super::sets::each_locked;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, GridLines, KEEP_LOOKING, Position, Premise, Technique,
    Words, each_subset,
};

/// By size, from 2.
pub(crate) const PLAIN: [Technique; 3] = [
    Technique::new(32, &["x-wing", "X-wing", "X-wing"]),
    Technique::new(38, &["swordfish", "swordfish", "pez espada"]),
    Technique::new(52, &["jellyfish", "jellyfish", "medusa"]),
];
pub(crate) const FINNED: [Technique; 3] = [
    Technique::new(43, &["finned-x-wing", "finned X-wing", "X-wing con aleta"]),
    Technique::new(
        55,
        &[
            "finned-swordfish",
            "finned swordfish",
            "pez espada con aleta",
        ],
    ),
    Technique::new(
        60,
        &["finned-jellyfish", "finned jellyfish", "medusa con aleta"],
    ),
];

/// The fins all lie in one box, so the search allows them only this many lines beyond those of the
/// fish.
const MOST_FIN_LINES: usize = 3;

mod say {
    garns_base::catalogue! {
        plain(value, bases, covers) {
            en: "the {value}s of {bases} can only go in {covers}. The rest of {covers} then has no {value}",
            es: "en {bases}, el {value} solo cabe en {covers}. En el resto de {covers} ya no cabe ningún {value}",
        }
        finned(value, bases, covers, fins) {
            en: "the {value}s of {bases} can only go in {covers} or in the fin at {fins}. Either the fin holds {value}, or the rest of {covers} has none. A cell there that sees the fin loses {value} either way",
            es: "en {bases}, el {value} solo cabe en {covers} o en la aleta de {fins}. O la aleta tiene un {value}, o en el resto de {covers} no hay ninguno. Si una de esas casillas ve la aleta, pierde el {value} en ambos casos",
        }
    }
}

/// The places of one value, seen either along the rows or along the columns. Along the rows,
/// `places[r]` holds the columns in which row `r` can have the value.
struct View<'a> {
    position: &'a Position<'a>,
    value: usize,
    lines: Range<usize>,
    cross_lines: Range<usize>,
    places: [Bits; 32],
}

pub fn plain(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    each_view(position, &mut |view| {
        if size > 2 && view.has_smaller_complement(size, finds) {
            return KEEP_LOOKING;
        }
        let all = Bits::below(position.structure.side);
        each_locked(&view.places, all, size, &mut |bases, covers| {
            let remove = view.covered(bases, covers);
            if remove.is_empty() {
                return KEEP_LOOKING;
            }
            let deduction =
                Deduction::removing(PLAIN[size - 2], remove, view.premises(bases, covers));
            finds.add(deduction, || {
                let [bases, covers] = view.names(bases, covers);
                Words::new(say::plain(view.value, bases, covers))
            })
        })
    })
}

pub fn finned(position: &Position, size: usize, finds: &mut Finds) -> Flow {
    finds.check_time()?;
    let singletons: [Bits; 32] = std::array::from_fn(Bits::only);
    each_view(position, &mut |view| {
        if view.has_smaller_complement(size, finds) {
            return KEEP_LOOKING;
        }
        let open = (0..position.structure.side).filter(|&line| view.places[line].has_several());
        each_subset(
            &view.places,
            open.collect(),
            size,
            size + MOST_FIN_LINES,
            &mut |bases, union| {
                // This is a plain fish, with no fin.
                if union.len() == size {
                    return KEEP_LOOKING;
                }
                each_subset(&singletons, union, size, size, &mut |covers, _| {
                    add_finned(view, bases, covers, finds)
                })
            },
        )
    })
}

fn add_finned(view: &View, bases: Bits, covers: Bits, finds: &mut Finds) -> Flow {
    let structure = view.position.structure;
    let (mut fins, mut fin_box) = (Vec::new(), None);
    for base in bases {
        let cells = &structure.houses[view.lines.start + base].cells;
        let is_astray = |place: usize| {
            structure.box_of(cells[place]) != *fin_box.get_or_insert(structure.box_of(cells[place]))
        };
        if !view.places[base].meets(covers)
            || (view.places[base] - covers).into_iter().any(is_astray)
        {
            return KEEP_LOOKING;
        }
    }
    for base in bases {
        fins.extend(structure.cells_at(view.lines.start + base, view.places[base] - covers));
    }
    let mut remove = view.covered(bases, covers);
    remove.retain(|candidate| structure.sees_all(candidate.cell, &fins));
    if fins.is_empty() || remove.is_empty() {
        return KEEP_LOOKING;
    }
    let deduction = Deduction::removing(
        FINNED[bases.len() - 2],
        remove,
        view.premises(bases, covers),
    );
    finds.add(deduction, || {
        let [bases, covers] = view.names(bases, covers);
        Words::new(say::finned(
            view.value,
            bases,
            covers,
            structure.name_all(&fins),
        ))
    })
}

fn each_view(position: &Position, visit: &mut dyn FnMut(&View) -> Flow) -> Flow {
    let directions = position
        .structure
        .grids()
        .flat_map(|GridLines { rows, columns }| [(columns.clone(), rows.clone()), (rows, columns)]);
    for (lines, cross_lines) in directions {
        let mut view = View {
            position,
            value: 0,
            lines,
            cross_lines,
            places: [Bits::NONE; 32],
        };
        for value in position.structure.values() {
            view.value = value;
            for (places, line) in view.places.iter_mut().zip(view.lines.clone()) {
                *places = position.places(line, value);
            }
            visit(&view)?;
        }
    }
    KEEP_LOOKING
}

impl View<'_> {
    /// The lines that a fish leaves out make a fish the other way. If that is smaller, it has been looked for
    /// already, so this one need only be found for a list of all steps.
    fn has_smaller_complement(&self, size: usize, finds: &Finds) -> bool {
        let open = self
            .places
            .iter()
            .take(self.lines.len())
            .filter(|places| !places.is_empty());
        !finds.wants_all && open.count() < 2 * size
    }

    /// The candidates that lie in the covering lines but not in the base lines.
    fn covered(&self, bases: Bits, covers: Bits) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cover in covers {
            let house = self.cross_lines.start + cover;
            let places = self.position.places(house, self.value) - bases;
            found.extend(
                self.position
                    .candidates_at(house, places, Bits::only(self.value)),
            );
        }
        found
    }

    fn premises(&self, bases: Bits, covers: Bits) -> Vec<Premise> {
        let premises = bases.into_iter().map(|base| Premise::Places {
            house: self.lines.start + base,
            value: self.value,
            places: self.places[base] | covers,
        });
        premises.collect()
    }

    fn names(&self, bases: Bits, covers: Bits) -> [Message; 2] {
        [(bases, self.lines.start), (covers, self.cross_lines.start)].map(|(lines, first)| {
            let houses: Vec<usize> = lines.into_iter().map(|line| first + line).collect();
            self.position.structure.name_houses(&houses)
        })
    }
}
