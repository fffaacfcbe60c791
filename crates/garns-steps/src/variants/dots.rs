//! Dots, X and V. Each cell needs a partner among the candidates of the other, and the two are a small cage.

use garns_base::Message;
use garns_base::phrase::Say;
use itertools::Itertools;

use super::builder::Builder;
use crate::model::{Bits, Contents, Logic, Technique};

pub(crate) const WHITE_DOT: Technique =
    Technique::new(18, &["white-dot", "white dot", "punto blanco"]);
pub(crate) const BLACK_DOT: Technique =
    Technique::new(18, &["black-dot", "black dot", "punto negro"]);
pub(crate) const XV: Technique = Technique::new(18, &["xv", "X or V", "X o V"]);

mod say {
    garns_base::catalogue! {
        differ(first, second, number) {
            en: "{first} and {second} differ by {number} across their white dot",
            es: "{first} y {second} difieren en {number} por su punto blanco",
        }
        double(first, second) {
            en: "across the black dot between {first} and {second}, one digit is twice the other",
            es: "en el punto negro entre {first} y {second}, un dígito es el doble del otro",
        }
        multiple(first, second, number) {
            en: "across the black dot between {first} and {second}, one digit is {number} times the other",
            es: "en el punto negro entre {first} y {second}, un dígito es {number} veces el otro",
        }
        total(first, second, number, mark) {
            en: "{first} and {second} make {number} across their {mark}",
            es: "{first} y {second} suman {number} por su {mark}",
        }
        mark() {
            en: "mark",
            es: "marca",
        }
    }
}

pub(super) fn add_white(builder: &mut Builder) {
    let (first, second) = (builder.rule.cells()[0], builder.rule.cells()[1]);
    add_dot(
        builder,
        WHITE_DOT,
        say::differ(first, second, builder.number()),
    );
}

pub(super) fn add_black(builder: &mut Builder) {
    let (first, second) = (builder.rule.cells()[0], builder.rule.cells()[1]);
    let statement = match builder.number() {
        2 => Message::new(say::double(first, second)),
        number => Message::new(say::multiple(first, second, number)),
    };
    add_dot(builder, BLACK_DOT, statement);
}

pub(super) fn add_total(builder: &mut Builder) {
    let (total, ([first, second], pair)) = (builder.number(), builder.pairs().swap_remove(0));
    let mark = match total {
        5 => Message::new("V"),
        10 => Message::new("X"),
        _ => Message::new(say::mark()),
    };
    builder.add_link(XV, say::total(first, second, total, mark), pair);
    builder.add_cage(XV, Contents::Sum(total));
}

fn add_dot(builder: &mut Builder, technique: Technique, statement: impl Say) {
    let (_, pair) = builder.pairs().swap_remove(0);
    let pairs = builder.structure.values().into_iter().tuple_combinations();
    let allowed =
        pairs.filter(|&(low, high)| pair.partners(pair.cells()[0], Bits::only(low)).has(high));
    let combinations = allowed
        .map(|(low, high)| Bits::only(low).with(high))
        .collect();
    builder.add_link(technique, statement, pair);
    builder.add_cage(technique, Contents::OneOf(combinations));
}
