//! States a board's variant rules in words, under it. Some have no drawing at all.

use garns_base::{Lang, Message};
use garns_rules::Geometry;
use itertools::Itertools;

use super::element::{BLACK, Figure, TextStyle};
use super::{Drawing, cages};
use crate::say;

const FONT_SIZE: f32 = 12.0;
const LINE_HEIGHT: f32 = 15.0;
/// An upper bound on the average width of a letter, in any common font.
const LETTER_WIDTH: f32 = 7.0;

impl Drawing {
    /// Adds a sentence for each kind of rule, in lines that fit in `width`.
    pub(super) fn legend(&mut self, geometry: &Geometry, width: f32, lang: Lang) {
        let has_split_cage =
            (geometry.cages().iter()).any(|cage| cages::pieces(cage.cells()).len() > 1);
        let sentences = geometry.variants().iter().map(|rule| rule.legend(geometry));
        let sentences = sentences.chain(has_split_cage.then(|| Message::new(say::cage_pieces())));
        let sentences = where_grids_start(geometry)
            .into_iter()
            .chain(sentences)
            .map(|sentence| sentence.get(lang).to_owned())
            .unique()
            .collect_vec();
        for line in sentences
            .iter()
            .flat_map(|sentence| wrapped(sentence, (width / LETTER_WIDTH) as usize))
        {
            let place = ((width / 2.0).floor(), self.height + FONT_SIZE - 3.0);
            let text = Figure::Text(place, FONT_SIZE, TextStyle::Plain, line);
            self.elements.push(text.filled("legend", BLACK));
            self.height += LINE_HEIGHT;
        }
    }
}

/// Says where the grids are, if some grid has no cell of its own, or the outline shows none of them.
fn where_grids_start(geometry: &Geometry) -> Option<Message> {
    let corners = geometry.layout()?.corners();
    let sole_grids = geometry
        .all_cells()
        .filter_map(|cell| geometry.grids_at(cell).exactly_one().ok());
    if geometry.footprint().has_holes() && sole_grids.dedup().unique().count() == corners.len() {
        return None;
    }
    let places = corners
        .iter()
        .map(|corner| format!("({},{})", corner.row(), corner.col()));
    let places = places.collect_vec().join(" ");
    Some(Message::new(say::grids_start(
        corners.len(),
        geometry.size(),
        places,
    )))
}

fn wrapped(sentence: &str, most_letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in sentence.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < most_letters => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
