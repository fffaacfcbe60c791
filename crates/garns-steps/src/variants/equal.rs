//! Palindromes and clones. What one of two equal cells cannot be, the other cannot be.

use super::builder::Builder;
use crate::model::Technique;

pub(crate) const EQUAL_CELLS: Technique =
    Technique::new(16, &["equal-cells", "equal cells", "casillas iguales"]);

mod say {
    garns_base::catalogue! {
        mirrored(first, second) {
            en: "{first} and {second} are equal on their palindrome",
            es: "{first} y {second} son iguales por su palíndromo",
        }
        cloned(first, second) {
            en: "{first} and {second} are clones, and so equal",
            es: "{first} y {second} son clones, y por eso iguales",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    for ([first, second], pair) in builder.pairs() {
        match builder.rule.kind() {
            "palindrome" => builder.add_pair(EQUAL_CELLS, say::mirrored(first, second), pair),
            _ => builder.add_pair(EQUAL_CELLS, say::cloned(first, second), pair),
        }
    }
}
