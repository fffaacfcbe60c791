//! Odd and even cells.

use garns_base::{Error, Message};

use crate::Geometry;
use crate::rules::constraint::values_where;
use crate::rules::{Colour, Constraint, Form, Part, Point, Shape, Variant, VariantKind, Violation};

garns_base::catalogue! {
    odd_name(cell) { en: "the odd cell {cell}", es: "la casilla impar {cell}" }
    even_name(cell) { en: "the even cell {cell}", es: "la casilla par {cell}" }
    odd_cells() { en: "the odd cells", es: "las casillas impares" }
    even_cells() { en: "the even cells", es: "las casillas pares" }
    odd_legend() { en: "A grey disc holds an odd value.", es: "Un disco gris contiene un valor impar." }
    even_legend() { en: "A grey square holds an even value.", es: "Un cuadrado gris contiene un valor par." }
    not_odd(cell, value) { en: "{cell} must be odd, but holds {value}", es: "{cell} debe ser impar, pero contiene un {value}" }
    not_even(cell, value) { en: "{cell} must be even, but holds {value}", es: "{cell} debe ser par, pero contiene un {value}" }
}

#[derive(PartialEq)]
pub(super) enum Parity {
    Odd,
    Even,
}

impl VariantKind for Parity {
    fn form(&self) -> Form {
        match self {
            Parity::Odd => Form::on_cells("odd", "odd r1c1"),
            Parity::Even => Form::on_cells("even", "even r1c1"),
        }
    }

    fn plural(&self) -> Message {
        match self {
            Parity::Odd => Message::new(odd_cells()),
            Parity::Even => Message::new(even_cells()),
        }
    }

    fn name(&self, rule: &Variant) -> Message {
        match self {
            Parity::Odd => Message::new(odd_name(rule.cells()[0])),
            Parity::Even => Message::new(even_name(rule.cells()[0])),
        }
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        match self {
            Parity::Odd => Message::new(odd_legend()),
            Parity::Even => Message::new(even_legend()),
        }
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(rule.for_each_cell())
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let values = values_where(geometry.size(), |value| {
            value.is_multiple_of(2) == (*self == Parity::Even)
        });
        vec![Part::new(
            rule.cells(),
            [Constraint::Values {
                cell: rule.cells()[0],
                values,
            }],
        )]
    }

    fn explain(&self, &Violation { cells, held, .. }: &Violation) -> Message {
        // An empty cell breaks this rule only on a 1 × 1 board, where its value would have to be 1.
        let value = held[0].max(1);
        match self {
            Parity::Odd => Message::new(not_odd(cells[0], value)),
            Parity::Even => Message::new(not_even(cells[0], value)),
        }
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        let (middle, colour) = (Point::of(rule.cells()[0]), Colour::Grey);
        vec![match self {
            Parity::Odd => Shape::Disc {
                middle,
                radius: 37,
                colour,
            },
            Parity::Even => Shape::Square {
                middle,
                side: 74,
                colour,
            },
        }]
    }
}
