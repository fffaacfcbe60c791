//! Anti-knight: two cells that are a chess knight's move apart hold different values.

use super::{Constraint, Part, Shape, Variant, VariantKind};
use crate::board::{Cell, Geometry};
use crate::error::Error;
use crate::lang::Message;

crate::catalogue! {
    the_rule() { en: "the anti-knight rule", es: "la regla del salto de caballo" }
    takes_nothing() {
        en: "anti-knight holds for the whole board, so it takes no cell and no number",
        es: "anti-knight vale para todo el tablero, así que no lleva casillas ni números",
    }
    repeats(first, second, value) {
        en: "{first} and {second} are a knight's move apart, and both hold {value}",
        es: "{first} y {second} están a un salto de caballo, y ambas contienen el {value}",
    }
}

/// The moves that go down the board, as rows and columns. The others are these in reverse.
const MOVES: [(i16, i16); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

pub(super) struct AntiKnight;

impl VariantKind for AntiKnight {
    fn name(&self) -> &'static str {
        "anti-knight"
    }

    fn keyword(&self) -> &'static str {
        "anti-knight"
    }

    fn example(&self) -> &'static str {
        "anti-knight"
    }

    fn plural(&self) -> Message {
        Message::new(the_rule())
    }

    fn check_form(&self, cells: &[Cell], values: &[u32]) -> Result<(), Error> {
        if cells.is_empty() && values.is_empty() {
            Ok(())
        } else {
            Err(Error::argument(takes_nothing()))
        }
    }

    fn parts(&self, _: &Variant, geometry: &Geometry) -> Vec<Part> {
        let mut parts = Vec::new();
        for from in geometry.all_cells() {
            for (rows, cols) in MOVES {
                let to = Cell::new(
                    from.row().saturating_add_signed(rows),
                    from.col().saturating_add_signed(cols),
                );
                if to.is_on(geometry.side()) {
                    let constraint = Constraint::Distinct {
                        cells: vec![from, to],
                        sum: None,
                    };
                    parts.push(Part {
                        cells: vec![from, to],
                        constraints: vec![constraint],
                    });
                }
            }
        }
        parts
    }

    fn explain(&self, _: &Variant, cells: &[Cell], held: &[u16], _: u16) -> Message {
        Message::new(repeats(cells[0], cells[1], held[0]))
    }

    /// Setters state this rule in words, and draw nothing.
    fn shapes(&self, _: &Variant, _: &Geometry) -> Vec<Shape> {
        Vec::new()
    }
}
