//! The negative rules. A cell loses a value if each candidate of a neighbour would clash with it.

use garns_base::Message;

use super::builder::Builder;
use crate::model::Technique;
use crate::model::words::none_of;

pub(crate) const NEIGHBOURS: Technique = Technique::new(
    20,
    &[
        "unmarked-neighbours",
        "unmarked neighbours",
        "vecinas sin marca",
    ],
);

mod say {
    garns_base::catalogue! {
        difference(first, second, numbers) {
            en: "the neighbours {first} and {second} may not differ by {numbers}",
            es: "las vecinas {first} y {second} no pueden diferir en {numbers}",
        }
        ratio(first, second, numbers) {
            en: "of the neighbours {first} and {second}, neither may be {numbers} times the other",
            es: "de las vecinas {first} y {second}, ninguna puede ser {numbers} veces la otra",
        }
        sum(first, second, numbers) {
            en: "the neighbours {first} and {second} may not total {numbers}",
            es: "las vecinas {first} y {second} no pueden sumar {numbers}",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let numbers = none_of(builder.rule.values());
    for ([first, second], pair) in builder.pairs() {
        let statement = match builder.rule.kind() {
            "no-difference" => Message::new(say::difference(first, second, &numbers)),
            "no-ratio" => Message::new(say::ratio(first, second, &numbers)),
            _ => Message::new(say::sum(first, second, &numbers)),
        };
        builder.add_pair(NEIGHBOURS, statement, pair);
    }
}
