//! Extra regions and disjoint groups. One that holds every value is a house, for all the classic techniques.

use garns_base::Message;
use garns_rules::{Constraint, ExtraRule};

use super::builder::Builder;

mod say {
    garns_base::catalogue! {
        group(cell) {
            en: "the disjoint group of {cell}",
            es: "el grupo disjunto de {cell}",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    for constraint in builder.rule.constraints(builder.geometry) {
        if let Constraint::Distinct { cells, .. } = constraint
            && cells.len() == builder.structure.side
        {
            let name = match builder.rule.kind() {
                "extra-region" => builder.rule.name(),
                _ => Message::new(say::group(cells[0])),
            };
            builder
                .structure
                .add_house(name, None, builder.structure.indexes(&cells));
        }
    }
}
