//! States a board's variant rules in words, under it. Some have no drawing at all.

use itertools::Itertools;
use quick_xml::escape::escape;

use super::{Sheet, cages};
use crate::board::Geometry;
use crate::lang::{Message, say};

const FONT_SIZE: i32 = 12;
const LINE_HEIGHT: i32 = 15;
/// The letters of a sentence are less wide than this on average, in any common font.
const LETTER_WIDTH: i32 = 7;

impl Sheet {
    /// Adds a sentence for each kind of rule, in lines that fit in `width`.
    pub(super) fn legend(&mut self, geometry: &Geometry, width: i32) {
        let has_split_cage = (geometry.cages().iter())
            .any(|cage| cages::pieces(cage.cells(), geometry.side()).len() > 1);
        let sentences = geometry.variants().iter().map(|rule| rule.legend(geometry));
        let sentences = sentences.chain(has_split_cage.then(|| Message::new(say::cage_pieces())));
        let sentences = sentences
            .map(|sentence| sentence.get(self.lang).to_owned())
            .unique()
            .collect_vec();
        for line in sentences
            .iter()
            .flat_map(|sentence| wrapped(sentence, (width / LETTER_WIDTH) as usize))
        {
            let (x, y) = (width / 2, self.height + FONT_SIZE - 3);
            self.elements.push(format!(
                r#"<text class="legend" x="{x}" y="{y}" font-size="{FONT_SIZE}">{}</text>"#,
                escape(&line)
            ));
            self.height += LINE_HEIGHT;
        }
    }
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
