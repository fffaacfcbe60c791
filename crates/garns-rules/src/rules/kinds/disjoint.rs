//! Disjoint groups: cells at the same place in their boxes hold different values. In a jigsaw's region,
//! the places go in reading order.

use garns_base::Message;
use itertools::Itertools;

use crate::rules::{Constraint, Form, Part, Shape, Variant, VariantKind, Violation};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    the_rule() { en: "the disjoint groups", es: "los grupos disjuntos" }
    legend() { en: "Cells at the same place in their boxes differ.", es: "Las casillas con la misma posición en sus cajas son distintas." }
    repeats(first, second, value) {
        en: "{first} and {second} are at the same place in their boxes, and both hold {value}",
        es: "{first} y {second} ocupan la misma posición en sus cajas, y ambas contienen el {value}",
    }
}

pub(super) struct DisjointGroups;

/// The groups: the first cell of every box, then the second cell of every box, and so on.
fn groups(geometry: &Geometry) -> Vec<Vec<Cell>> {
    let mut groups = vec![Vec::new(); geometry.side()];
    let mut places_taken = vec![0; geometry.side()];
    for cell in geometry.all_cells() {
        let place = &mut places_taken[geometry.box_at(cell).index()];
        groups[*place].push(cell);
        *place += 1;
    }
    groups
}

impl VariantKind for DisjointGroups {
    fn form(&self) -> Form {
        Form::whole_board("disjoint-groups")
    }

    fn plural(&self) -> Message {
        Message::new(the_rule())
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    fn parts(&self, _: &Variant, geometry: &Geometry) -> Vec<Part> {
        let pairs = groups(geometry)
            .into_iter()
            .flat_map(|group| group.into_iter().tuple_combinations());
        pairs
            .map(|(first, second)| Part::distinct(&[first, second]))
            .collect()
    }

    /// The parts are pairs of cells. The solvers get whole groups, in which they can find hidden
    /// singles too.
    fn constraints(&self, _: &Variant, geometry: &Geometry) -> Vec<Constraint> {
        groups(geometry)
            .into_iter()
            .map(|cells| Constraint::Distinct { cells, sum: None })
            .collect()
    }

    fn explain(&self, &Violation { cells, held, .. }: &Violation) -> Message {
        Message::new(repeats(cells[0], cells[1], held[0]))
    }

    fn shapes(&self, _: &Variant, _: &Geometry) -> Vec<Shape> {
        Vec::new()
    }

    fn survives_turning(&self, geometry: &Geometry) -> bool {
        geometry.box_shape().is_some()
    }
}
