//! A quadruple: a block of 2 × 2 cells holds each listed value, at least as often as it is listed.
//!
//! It may be given by its top left cell alone.

use garns_base::phrase::{count, joined};
use garns_base::sort::sorted;
use garns_base::{Error, Message};
use itertools::Itertools;

use crate::rules::constraint::values_where;
use crate::rules::{Constraint, Form, Part, Point, Shape, Variant, VariantKind, Violation};
use crate::{Geometry, say};

garns_base::catalogue! {
    name(cell) { en: "the quadruple at {cell}", es: "el cuádruple de {cell}" }
    quadruples() { en: "the quadruples", es: "los cuádruples" }
    legend() {
        en: "The values in a circle on a corner are in the four cells around it.",
        es: "Los valores de un círculo en una esquina están en las cuatro casillas que lo rodean.",
    }
    not_a_block() {
        en: "a quadruple needs a block of 2 × 2 cells on the board, or the top left cell of one",
        es: "un cuádruple necesita un bloque de 2 × 2 casillas del tablero, o su casilla superior izquierda",
    }
    bad_value(value, size) {
        en: "a quadruple lists {value}, but the values run from 1 to {size}",
        es: "un cuádruple indica el {value}, pero los valores van del 1 al {size}",
    }
    lacks(first, last, listed, missing, room) {
        en: "the quadruple from {first} to {last} lists {listed}, but it still lacks {missing} and has {room} left",
        es: "el cuádruple de {first} a {last} indica {listed}, pero aún no tiene {missing} y solo tiene sitio en {room}",
    }
}

pub(super) struct Quadruple;

impl VariantKind for Quadruple {
    fn form(&self) -> Form {
        Form {
            cells: 1..=4,
            values: 1..=4,
            ..Form::on_cells("quadruple", "quad 1 2 r1c1")
        }
    }

    fn plural(&self) -> Message {
        Message::new(quadruples())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    fn fitted(&self, rule: Variant, geometry: &Geometry) -> Result<Vec<Variant>, Error> {
        let given = rule.cells().iter().copied().sorted().collect_vec();
        let block = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| given[0].moved(step));
        if !geometry.has_cell(block[3]) || given.len() > 1 && given != block {
            return Err(Error::argument(not_a_block()));
        }
        let range = 1..=u32::from(geometry.size());
        if let Some(value) = rule.values().iter().find(|value| !range.contains(value)) {
            return Err(Error::argument(bad_value(value, geometry.size())));
        }
        let values = sorted(rule.values().iter().copied());
        Ok(vec![rule.with_cells(block.into()).with_values(values)])
    }

    /// There is a case for each way to give the listed values their cells.
    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let mut sets = rule
            .values()
            .iter()
            .map(|value| 1 << (value - 1))
            .collect_vec();
        sets.resize(4, values_where(geometry.size(), |_| true));
        let cases = sets
            .into_iter()
            .permutations(4)
            .unique()
            .flatten()
            .collect();
        vec![Part::new(
            rule.cells(),
            [Constraint::cases(rule.cells(), cases)],
        )]
    }

    fn explain(
        &self,
        &Violation {
            rule, cells, held, ..
        }: &Violation,
    ) -> Message {
        let mut missing = rule.values().to_vec();
        for &value in held {
            if let Some(position) = missing
                .iter()
                .position(|&listed| listed == u32::from(value))
            {
                missing.remove(position);
            }
        }
        let room = count(
            held.iter().filter(|&&value| value == 0).count(),
            say::cells(),
        );
        Message::new(lacks(
            cells[0],
            cells[3],
            joined(rule.values(), ", "),
            joined(&missing, ", "),
            room,
        ))
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        vec![Shape::Dot {
            middle: Point::between(rule.cells()[0], rule.cells()[3]),
            radius: 27,
            is_black: false,
            lines: rule
                .values()
                .chunks(2)
                .map(|line| line.iter().join(" "))
                .collect(),
        }]
    }
}
