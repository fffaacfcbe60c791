//! Whisper lines. A middle value has no partner, so low and high values take turns.

use super::builder::Builder;
use crate::model::words::one_of;
use crate::model::{Bits, Technique};

pub(crate) const WHISPER: Technique =
    Technique::new(20, &["whisper", "whisper line", "línea de susurros"]);

mod say {
    garns_base::catalogue! {
        no_partner(least, first, values) {
            en: "neighbours on the whisper line from {first} differ by {least} or more, and no digit is that far from {values}",
            es: "las vecinas de la línea de susurros de {first} difieren en {least} o más, y ningún dígito dista tanto de {values}",
        }
        differ(first, second, least) {
            en: "{first} and {second} differ by {least} or more on their whisper line",
            es: "{first} y {second} difieren en {least} o más en su línea de susurros",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let (least, all, side) = (
        builder.number(),
        builder.structure.values(),
        builder.structure.side,
    );
    let middle: Bits = all
        .into_iter()
        .filter(|&value| (value - 1).max(side - value) < least)
        .collect();
    let pairs = builder.pairs();
    if !middle.is_empty() && !pairs.is_empty() {
        let statement = say::no_partner(least, builder.rule.cells()[0], one_of(middle));
        builder.add_limits(
            WHISPER,
            statement,
            builder.cells().into_iter().map(|cell| (cell, all - middle)),
        );
    }
    for ([first, second], pair) in pairs {
        builder.add_link(WHISPER, say::differ(first, second, least), pair);
    }
}
