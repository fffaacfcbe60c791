//! Between lines. The circles bound the cells of the line, and those need room between the circles.

use itertools::Itertools;

use super::builder::Builder;
use super::fillings::Fillings;
use crate::model::Technique;

pub(crate) const BETWEEN_LINE: Technique = Technique::new(
    22,
    &[
        "between-line",
        "between line",
        "línea de valores intermedios",
    ],
);

mod say {
    garns_base::catalogue! {
        inside(first, last) {
            en: "the line from {first} to {last} needs a digit below and a digit above each of its inner cells",
            es: "la línea de {first} a {last} necesita un dígito menor y otro mayor que cada casilla interior",
        }
        one(cell, first, last) {
            en: "{cell} lies between the digits in the circles {first} and {last}",
            es: "{cell} queda entre los dígitos de los círculos {first} y {last}",
        }
        several(cells, count, first, last) {
            en: "{cells} see each other, and need {count} different digits between those in the circles {first} and {last}",
            es: "{cells} se ven, y necesitan {count} dígitos distintos entre los de los círculos {first} y {last}",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let [first, inner @ .., last] = &builder.cells()[..] else {
        return;
    };
    let (inner, ends) = (
        inner.iter().copied().unique().collect_vec(),
        [*first, *last],
    );
    let [first, last] = ends.map(|cell| builder.structure.cell(cell));
    let middle = builder
        .structure
        .values()
        .without(1)
        .without(builder.structure.side);
    builder.add_limits(
        BETWEEN_LINE,
        say::inside(first, last),
        inner.iter().map(|&cell| (cell, middle)),
    );
    let line_of = |cells: &[usize]| Fillings {
        cells: [&ends, cells].concat(),
        allows: is_between,
    };
    for &cell in &inner {
        builder.add(
            BETWEEN_LINE,
            say::one(builder.structure.cell(cell), first, last),
            line_of(&[cell]),
        );
    }
    for group in groups_apart(builder, &inner) {
        builder.add(
            BETWEEN_LINE,
            say::several(builder.structure.name_all(&group), group.len(), first, last),
            line_of(&group),
        );
    }
}

/// Whether the last of these values lies between the first two, unless it is one of them.
fn is_between(filling: &[usize]) -> bool {
    match *filling {
        [first, second, .., value] => first.min(second) < value && value < first.max(second),
        _ => true,
    }
}

/// The longest stretches of the line whose cells all see each other, if they have several cells.
fn groups_apart(builder: &Builder, inner: &[usize]) -> Vec<Vec<usize>> {
    /// A longer stretch takes too long to search, so its parts are looked at.
    const MOST_CELLS: usize = 7;
    let (mut groups, mut covered) = (Vec::new(), 0);
    for start in 0..inner.len() {
        let mut ends = (start + 2..=inner.len().min(start + MOST_CELLS)).rev();
        if let Some(end) =
            ends.find(|&end| end > covered && builder.structure.are_apart(&inner[start..end]))
        {
            groups.push(inner[start..end].to_vec());
            covered = end;
        }
    }
    groups
}
