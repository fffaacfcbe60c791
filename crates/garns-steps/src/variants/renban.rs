//! Renban lines. A line is a cage whose combinations are the runs of its length.

use itertools::Itertools;

use super::builder::Builder;
use crate::model::{Contents, Technique};

pub(crate) const RENBAN: Technique = Technique::new(18, &["renban", "renban line", "línea renban"]);

pub(super) fn add(builder: &mut Builder) {
    let length = builder.cells().into_iter().unique().count();
    let values = builder.structure.values().into_iter().collect_vec();
    let runs = values
        .windows(length)
        .map(|run| run.iter().copied().collect())
        .collect();
    builder.add_cage(RENBAN, Contents::OneOf(runs));
}
