//! Anti-knight and anti-king: two cells that are one move of that chess piece apart hold different values.

use garns_base::Message;

use crate::Geometry;
use crate::rules::{Form, Part, Shape, Variant, VariantKind, Violation};

garns_base::catalogue! {
    knight_rule() { en: "the anti-knight rule", es: "la regla del salto de caballo" }
    king_rule() { en: "the anti-king rule", es: "la regla del movimiento de rey" }
    knight_legend() { en: "Cells a knight's move apart differ.", es: "Las casillas a un salto de caballo son distintas." }
    king_legend() { en: "Cells that touch at a corner differ.", es: "Las casillas que se tocan por una esquina son distintas." }
    knight_repeats(first, second, value) {
        en: "{first} and {second} are a knight's move apart, and both hold {value}",
        es: "{first} y {second} están a un salto de caballo, y ambas contienen el {value}",
    }
    king_repeats(first, second, value) {
        en: "{first} and {second} are a king's move apart, and both hold {value}",
        es: "{first} y {second} están a un movimiento de rey, y ambas contienen el {value}",
    }
}

pub(super) enum Chess {
    Knight,
    King,
}

impl Chess {
    /// The moves that go down the board, as steps in rows and columns. Upward moves would give the same
    /// pairs of cells again, and a king's straight moves are covered by the rows and columns.
    fn moves(&self) -> &'static [(i16, i16)] {
        match self {
            Chess::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Chess::King => &[(1, -1), (1, 1)],
        }
    }
}

impl VariantKind for Chess {
    fn form(&self) -> Form {
        match self {
            Chess::Knight => Form::whole_board("anti-knight"),
            Chess::King => Form::whole_board("anti-king"),
        }
    }

    fn plural(&self) -> Message {
        match self {
            Chess::Knight => Message::new(knight_rule()),
            Chess::King => Message::new(king_rule()),
        }
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        match self {
            Chess::Knight => Message::new(knight_legend()),
            Chess::King => Message::new(king_legend()),
        }
    }

    fn parts(&self, _: &Variant, geometry: &Geometry) -> Vec<Part> {
        let mut parts = Vec::new();
        for from in geometry.all_cells() {
            for &step in self.moves() {
                let to = from.moved(step);
                if geometry.has_cell(to) {
                    parts.push(Part::distinct(&[from, to]));
                }
            }
        }
        parts
    }

    fn explain(&self, &Violation { cells, held, .. }: &Violation) -> Message {
        match self {
            Chess::Knight => Message::new(knight_repeats(cells[0], cells[1], held[0])),
            Chess::King => Message::new(king_repeats(cells[0], cells[1], held[0])),
        }
    }

    /// Setters state these rules in words, and draw nothing.
    fn shapes(&self, _: &Variant, _: &Geometry) -> Vec<Shape> {
        Vec::new()
    }
}
