//! Odd and even cells.

use super::builder::Builder;
use crate::model::Technique;

pub(crate) const PARITY: Technique = Technique::new(
    12,
    &["odd-or-even", "odd or even cell", "casilla par o impar"],
);

mod say {
    garns_base::catalogue! {
        odd(cell) {
            en: "the disc in {cell} makes it odd",
            es: "el disco de {cell} la hace impar",
        }
        even(cell) {
            en: "the square in {cell} makes it even",
            es: "el cuadrado de {cell} la hace par",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let (cell, is_even) = (builder.rule.cells()[0], builder.rule.kind() == "even");
    let values = builder
        .structure
        .values()
        .into_iter()
        .filter(|value| value.is_multiple_of(2) == is_even);
    let allowed = [(builder.geometry.index_of(cell), values.collect())];
    match is_even {
        true => builder.add_limits(PARITY, say::even(cell), allowed),
        false => builder.add_limits(PARITY, say::odd(cell), allowed),
    }
}
