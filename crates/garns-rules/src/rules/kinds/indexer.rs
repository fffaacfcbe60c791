//! An indexer's value says where the number of its own column, or of its own row, stands.
//!
//! If the column indexer r2c1 holds 7, the 1 of row 2 is in column 7. If the row indexer r1c2 holds 7,
//! the 1 of column 2 is in row 7.

use garns_base::{Error, Message};

use crate::rules::{
    Colour, Constraint, Form, PairTable, Part, Point, Shape, Variant, VariantKind, Violation,
};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    row_name(cell) { en: "the row indexer at {cell}", es: "el índice de fila de {cell}" }
    column_name(cell) { en: "the column indexer at {cell}", es: "el índice de columna de {cell}" }
    row_indexers() { en: "the row indexers", es: "los índices de fila" }
    column_indexers() { en: "the column indexers", es: "los índices de columna" }
    row_legend() {
        en: "A blue cell in row R names the row where its column has the value R.",
        es: "Una casilla azul de la fila F indica en qué fila tiene su columna el valor F.",
    }
    column_legend() {
        en: "A red cell in column C names the column where its row has the value C.",
        es: "Una casilla roja de la columna C indica en qué columna tiene su fila el valor C.",
    }
    points_elsewhere(cell, index, target, needed, value) {
        en: "the indexer {cell} holds {index}, so {target} must hold {needed}, but it holds {value}",
        es: "el índice {cell} contiene un {index}, así que {target} debe contener un {needed}, pero contiene un {value}",
    }
}

pub(super) enum Indexer {
    Row,
    Column,
}

impl Indexer {
    /// The value whose place the indexer `cell` gives: the number of its own row, or of its own column.
    fn own_number(&self, cell: Cell) -> u16 {
        match self {
            Indexer::Row => cell.row(),
            Indexer::Column => cell.col(),
        }
    }

    /// The other cells that `cell` can point to, each with the value that does so.
    fn targets(&self, cell: Cell, size: u16) -> impl Iterator<Item = (u16, Cell)> {
        let targets = (1..=size).map(move |index| match self {
            Indexer::Row => (index, Cell::new(index, cell.col())),
            Indexer::Column => (index, Cell::new(cell.row(), index)),
        });
        targets.filter(move |&(_, target)| target != cell)
    }

    /// Makes a pair constraint between the indexer and each cell that it can point to. `allows` is told
    /// whether the indexer points to that cell, and whether that cell holds the indexer's own number.
    fn pairs(&self, rule: &Variant, size: u16, allows: fn(bool, bool) -> bool) -> Vec<Constraint> {
        let (cell, number) = (rule.cells()[0], self.own_number(rule.cells()[0]));
        let pairs = self.targets(cell, size).map(|(index, target)| {
            let table = PairTable::new(size, |own, other| allows(own == index, other == number));
            Constraint::pair(cell, target, &table)
        });
        pairs.collect()
    }
}

impl VariantKind for Indexer {
    fn form(&self) -> Form {
        match self {
            Indexer::Row => Form::on_cells("row-indexer", "row-indexer r1c2"),
            Indexer::Column => Form::on_cells("column-indexer", "column-indexer r2c1"),
        }
    }

    fn plural(&self) -> Message {
        match self {
            Indexer::Row => Message::new(row_indexers()),
            Indexer::Column => Message::new(column_indexers()),
        }
    }

    fn name(&self, rule: &Variant) -> Message {
        match self {
            Indexer::Row => Message::new(row_name(rule.cells()[0])),
            Indexer::Column => Message::new(column_name(rule.cells()[0])),
        }
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        match self {
            Indexer::Row => Message::new(row_legend()),
            Indexer::Column => Message::new(column_legend()),
        }
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        Ok(rule.for_each_cell())
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let mut cells = rule.cells().to_vec();
        cells.extend(
            self.targets(cells[0], geometry.size())
                .map(|(_, target)| target),
        );
        let pairs = self.pairs(rule, geometry.size(), |points, has_number| {
            !points || has_number
        });
        vec![Part {
            is_about_first_cell: true,
            ..Part::new(&cells, pairs)
        }]
    }

    /// The rule says that the cell pointed to holds the number. The solvers also get the converse,
    /// which is true because the row or column has that number only once.
    fn constraints(&self, rule: &Variant, geometry: &Geometry) -> Vec<Constraint> {
        self.pairs(rule, geometry.size(), |points, has_number| {
            points == has_number
        })
    }

    fn explain(&self, violation: &Violation) -> Message {
        let Violation {
            rule,
            cells,
            held,
            size,
        } = *violation;
        let cell = rule.cells()[0];
        let pointed_to = self
            .targets(cell, size)
            .position(|(index, _)| index == held[0]);
        let target = pointed_to.map_or(0, |position| position + 1);
        Message::new(points_elsewhere(
            cells[0],
            held[0],
            cells[target],
            self.own_number(cell),
            held[target],
        ))
    }

    /// A cell that is both kinds of indexer shows the red inside the blue.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let (cell, row_kind) = (rule.cells()[0], Indexer::Row.form().name);
        let is_row_indexer = |other: &Variant| other.cells() == [cell] && other.kind() == row_kind;
        vec![match self {
            Indexer::Row => Shape::tint(cell, Colour::Blue),
            Indexer::Column if geometry.variants().iter().any(is_row_indexer) => Shape::Square {
                middle: Point::of(cell),
                side: 70,
                colour: Colour::Red,
            },
            Indexer::Column => Shape::tint(cell, Colour::Red),
        }]
    }

    fn survives_turning(&self, _: &Geometry) -> bool {
        false
    }
}
