//! Maximum and minimum cells. Each is bounded by its neighbours, and bounds them.

use garns_base::Message;
use itertools::Itertools;

use super::builder::Builder;
use super::fillings::Fillings;
use crate::model::{Logic, Technique};

pub(crate) const EXTREME: Technique = Technique::new(
    18,
    &[
        "maximum-or-minimum",
        "maximum or minimum",
        "máximo o mínimo",
    ],
);

mod say {
    garns_base::catalogue! {
        above(cell, others) {
            en: "the maximum {cell} is greater than {others}",
            es: "el máximo {cell} es mayor que {others}",
        }
        below(cell, others) {
            en: "the minimum {cell} is less than {others}",
            es: "el mínimo {cell} es menor que {others}",
        }
        apart(statement) {
            en: "{statement}, which all differ",
            es: "{statement}, que son todas distintas",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let (cell, is_maximum) = (builder.rule.cells()[0], builder.rule.kind() == "maximum");
    let statement = |others| match is_maximum {
        true => Message::new(say::above(cell, others)),
        false => Message::new(say::below(cell, others)),
    };
    let mut neighbours = Vec::new();
    for ([_, other], pair) in builder.pairs() {
        neighbours.push(pair.cells()[1]);
        builder.add_pair(EXTREME, statement(Message::new(other)), pair);
    }
    // Neighbours that see each other need a value each.
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for group in (2..=neighbours.len())
        .rev()
        .flat_map(|size| neighbours.iter().copied().combinations(size))
    {
        let is_covered = groups
            .iter()
            .any(|larger| group.iter().all(|cell| larger.contains(cell)));
        if !is_covered && builder.structure.are_apart(&group) {
            groups.push(group);
        }
    }
    for group in groups {
        let allows = move |filling: &[usize]| {
            filling[1..]
                .iter()
                .all(|&value| (value < filling[0]) == is_maximum)
        };
        let statement = say::apart(statement(builder.structure.name_all(&group)));
        builder.add(
            EXTREME,
            statement,
            Fillings {
                cells: [builder.cells(), group].concat(),
                allows,
            },
        );
    }
}
