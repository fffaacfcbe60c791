//! Maximum and minimum cells. A maximum is greater than each of its neighbours, except those that are
//! maximum cells too. A minimum is less than its neighbours in the same way.

use garns_base::{Error, Message};

use crate::rules::{
    Colour, Constraint, Form, PairTable, Part, Point, Shape, Variant, VariantKind, Violation,
};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    maximum_name(cell) { en: "the maximum at {cell}", es: "el máximo de {cell}" }
    minimum_name(cell) { en: "the minimum at {cell}", es: "el mínimo de {cell}" }
    maxima() { en: "the maximum cells", es: "las casillas de máximo" }
    minima() { en: "the minimum cells", es: "las casillas de mínimo" }
    maximum_legend() {
        en: "A cell whose arrowheads point out is above the neighbours that they point to.",
        es: "Una casilla con puntas hacia fuera es mayor que las vecinas de esos lados.",
    }
    minimum_legend() {
        en: "A cell whose arrowheads point in is below the neighbours on those sides.",
        es: "Una casilla con puntas hacia dentro es menor que las vecinas de esos lados.",
    }
    not_above(cell, neighbour, contents) {
        en: "the maximum at {cell} must be above {neighbour}, but {contents}",
        es: "el máximo de {cell} debe ser mayor que {neighbour}, pero {contents}",
    }
    not_below(cell, neighbour, contents) {
        en: "the minimum at {cell} must be below {neighbour}, but {contents}",
        es: "el mínimo de {cell} debe ser menor que {neighbour}, pero {contents}",
    }
}

pub(super) enum Extreme {
    Maximum,
    Minimum,
}

impl Extreme {
    fn table(&self, size: u16) -> PairTable {
        PairTable::new(size, |own, other| match self {
            Extreme::Maximum => own > other,
            Extreme::Minimum => own < other,
        })
    }
}

/// The neighbours of the rule's cell that lack the same mark.
fn unmarked_neighbours(rule: &Variant, geometry: &Geometry) -> Vec<Cell> {
    let is_marked = |cell| {
        geometry
            .drawn_variants()
            .any(|mark| mark.cells() == [cell] && mark.kind() == rule.kind())
    };
    geometry
        .neighbours(rule.cells()[0])
        .filter(|&cell| !is_marked(cell))
        .collect()
}

impl VariantKind for Extreme {
    fn form(&self) -> Form {
        match self {
            Extreme::Maximum => Form {
                aliases: &["max"],
                ..Form::on_cells("maximum", "maximum r2c2")
            },
            Extreme::Minimum => Form {
                aliases: &["min"],
                ..Form::on_cells("minimum", "minimum r2c2")
            },
        }
    }

    fn plural(&self) -> Message {
        match self {
            Extreme::Maximum => Message::new(maxima()),
            Extreme::Minimum => Message::new(minima()),
        }
    }

    fn name(&self, rule: &Variant) -> Message {
        match self {
            Extreme::Maximum => Message::new(maximum_name(rule.cells()[0])),
            Extreme::Minimum => Message::new(minimum_name(rule.cells()[0])),
        }
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        match self {
            Extreme::Maximum => Message::new(maximum_legend()),
            Extreme::Minimum => Message::new(minimum_legend()),
        }
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(rule.for_each_cell())
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let (neighbours, table) = (
            unmarked_neighbours(rule, geometry),
            self.table(geometry.size()),
        );
        let pairs = neighbours
            .iter()
            .map(|&neighbour| Constraint::pair(rule.cells()[0], neighbour, &table));
        let part = Part::new(&[rule.cells(), &neighbours].concat(), pairs);
        vec![Part {
            is_about_first_cell: true,
            ..part
        }]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let Violation {
            cells, held, size, ..
        } = *violation;
        let table = self.table(size);
        let fails = |&other: &usize| {
            !Part::chain(&[cells[0], cells[other]], &table)
                .can_be_met(&[held[0], held[other]], size)
        };
        let other = (1..cells.len()).find(fails).unwrap_or(1);
        let contents = violation.contents([0, other]);
        match self {
            Extreme::Maximum => Message::new(not_above(cells[0], cells[other], contents)),
            Extreme::Minimum => Message::new(not_below(cells[0], cells[other], contents)),
        }
    }

    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let middle = Point::of(rule.cells()[0]);
        let mut shapes = vec![Shape::tint(rule.cells()[0], Colour::Grey)];
        for neighbour in unmarked_neighbours(rule, geometry)
            .into_iter()
            .map(Point::of)
        {
            shapes.push(match self {
                Extreme::Maximum => Shape::arrowhead(middle, middle.towards(neighbour, 44, 0), 9),
                Extreme::Minimum => {
                    Shape::arrowhead(neighbour, middle.towards(neighbour, 35, 0), 9)
                }
            });
        }
        shapes
    }
}
