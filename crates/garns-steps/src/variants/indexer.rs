//! Indexers. For example, the column indexer r2c1 is 7 exactly when r2c7 is 1.

use garns_rules::Cell;

use super::builder::Builder;
use crate::model::Technique;

pub(crate) const INDEXER: Technique = Technique::new(20, &["indexer", "indexer", "índice"]);

mod say {
    garns_base::catalogue! {
        exactly_when(cell, index, target, number) {
            en: "the indexer {cell} is {index} exactly when {target} is {number}",
            es: "el índice {cell} es {index} si y solo si {target} es {number}",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let place: fn(Cell) -> u16 = if builder.rule.kind() == "row-indexer" {
        Cell::row
    } else {
        Cell::col
    };
    for ([cell, target], _) in builder.pairs() {
        let [number, index] = [cell, target].map(|cell| usize::from(place(cell)));
        let pair = builder.pair([cell, target], |own, other| {
            (own == index) == (other == number)
        });
        builder.add_pair(
            INDEXER,
            say::exactly_when(cell, index, target, number),
            pair,
        );
    }
}
