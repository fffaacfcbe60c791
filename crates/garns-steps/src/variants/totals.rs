//! Arrows and little killers. Both are sums, in which cells that see each other count as different.

use garns_rules::Constraint;

use super::builder::Builder;
use crate::model::{Bits, Contents, Technique};
use crate::sums::Equation;

pub(crate) const ARROW: Technique = Technique::new(22, &["arrow", "arrow", "flecha"]);
pub(crate) const LITTLE_KILLER: Technique =
    Technique::new(24, &["little-killer", "little killer", "suma diagonal"]);

mod say {
    garns_base::catalogue! {
        arrow(equation) {
            en: "by their arrow, {equation}",
            es: "por su flecha, {equation}",
        }
        one_digit(cell) {
            en: "{cell} is one digit of the number in an arrow's bulb",
            es: "{cell} es una cifra del número del bulbo de una flecha",
        }
        diagonal(first, last, total) {
            en: "the diagonal from {first} to {last} totals {total}",
            es: "la diagonal de {first} a {last} suma {total}",
        }
    }
}

pub(super) fn add_arrow(builder: &mut Builder) {
    for constraint in builder
        .rule
        .parts(builder.geometry)
        .swap_remove(0)
        .constraints
    {
        match constraint {
            Constraint::Sum { terms, .. } => {
                let terms = terms
                    .iter()
                    .map(|&(cell, factor)| (builder.geometry.index_of(cell), factor as isize));
                let equation = Equation::new(terms, 0);
                builder.add(
                    ARROW,
                    say::arrow(equation.written(builder.structure)),
                    equation,
                );
            }
            Constraint::Values { cell, .. } => {
                builder.add_limits(
                    ARROW,
                    say::one_digit(cell),
                    [(builder.geometry.index_of(cell), Bits::values_up_to(9))],
                );
            }
            _ => {}
        }
    }
}

/// A diagonal whose cells all see each other is a cage, which the rule of 45 can count too.
pub(super) fn add_little_killer(builder: &mut Builder) {
    let (line, cells, total) = (builder.rule.cells(), builder.cells(), builder.number());
    if builder.structure.are_apart(&cells) {
        return builder.add_cage(LITTLE_KILLER, Contents::Sum(total));
    }
    let equation = Equation::new(cells.into_iter().map(|cell| (cell, 1)), total as isize);
    builder.add(
        LITTLE_KILLER,
        say::diagonal(line[0], line[line.len() - 1], total),
        equation,
    );
}
