//! A palindrome: a line reads the same from both ends.

use garns_base::Message;

use crate::Geometry;
use crate::rules::{
    Colour, Constraint, Form, PairTable, Part, Shape, Variant, VariantKind, Violation,
};

garns_base::catalogue! {
    name(cell) { en: "the palindrome from {cell}", es: "el palíndromo de {cell}" }
    palindromes() { en: "the palindromes", es: "los palíndromos" }
    legend() { en: "A grey line reads the same from both ends.", es: "Una línea gris se lee igual desde los dos extremos." }
    differs(contents) {
        en: "the palindrome must read the same from both ends, but {contents}",
        es: "el palíndromo debe leerse igual desde los dos extremos, pero {contents}",
    }
}

pub(super) struct Palindrome;

/// The positions that mirror each other on a line of this length.
fn mirrored(length: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..length / 2).map(move |position| [position, length - 1 - position])
}

impl VariantKind for Palindrome {
    fn form(&self) -> Form {
        Form::on_cells("palindrome", "palindrome r1c1 r2c2 r3c3")
    }

    fn plural(&self) -> Message {
        Message::new(palindromes())
    }

    fn name(&self, rule: &Variant) -> Message {
        Message::new(name(rule.cells()[0]))
    }

    fn legend(&self, _: &Variant, _: &Geometry) -> Message {
        Message::new(legend())
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let (cells, equal) = (rule.cells(), PairTable::new(geometry.size(), |a, b| a == b));
        let pairs =
            mirrored(cells.len()).map(|[a, b]| Constraint::pair(cells[a], cells[b], &equal));
        vec![Part::new(cells, pairs)]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let held = violation.held;
        let clash =
            mirrored(held.len()).find(|&[a, b]| held[a] != 0 && held[b] != 0 && held[a] != held[b]);
        Message::new(differs(match clash {
            Some(pair) => violation.contents(pair),
            None => violation.contents(violation.filled()),
        }))
    }

    fn shapes(&self, rule: &Variant, _: &Geometry) -> Vec<Shape> {
        vec![Shape::through(rule.cells(), 13, Colour::Grey)]
    }
}
