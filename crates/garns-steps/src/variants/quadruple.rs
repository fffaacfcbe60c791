//! Quadruples. Each listed value needs a cell, and four of them leave room for nothing else.

use itertools::Itertools;

use super::builder::Builder;
use super::fillings::Fillings;
use crate::model::Technique;
use crate::model::words::all_of;

pub(crate) const QUADRUPLE: Technique =
    Technique::new(20, &["quadruple", "quadruple", "cuádruple"]);

mod say {
    garns_base::catalogue! {
        lists(cells, values) {
            en: "the circle between {cells} asks for {values}",
            es: "el círculo entre {cells} pide {values}",
        }
    }
}

pub(super) fn add(builder: &mut Builder) {
    let (cells, listed) = (
        builder.cells(),
        builder
            .rule
            .values()
            .iter()
            .map(|&value| value as usize)
            .collect_vec(),
    );
    let statement = say::lists(builder.structure.name_all(&cells), all_of(&listed));
    let count = cells.len();
    let allows = move |filling: &[usize]| {
        // A value that is listed twice is still missing if it has been used once.
        let is_missing = |&(nth, value): &(usize, &usize)| {
            let times = |values: &[usize]| values.iter().filter(|&other| other == value).count();
            times(filling) <= times(&listed[..nth])
        };
        listed.iter().enumerate().filter(is_missing).count() <= count - filling.len()
    };
    builder.add(QUADRUPLE, statement, Fillings { cells, allows });
}
