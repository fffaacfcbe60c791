//! States a board's variant rules in words, under it. Some have no drawing at all.

use garns_base::Lang;
use garns_rules::Geometry;

use super::element::{BLACK, Figure, TextStyle};
use super::{Drawing, wrapped};
use crate::kinds::unusual_rules;

const FONT_SIZE: f32 = 12.0;
const LINE_HEIGHT: f32 = 15.0;

impl Drawing {
    /// Adds a sentence for each kind of rule, in lines that fit in `width`.
    pub(super) fn legend(&mut self, geometry: &Geometry, width: f32, lang: Lang) {
        for sentence in unusual_rules(geometry) {
            for line in wrapped(sentence.get(lang), width / FONT_SIZE) {
                let place = ((width / 2.0).floor(), self.height + FONT_SIZE - 3.0);
                let text = Figure::Text(place, FONT_SIZE, TextStyle::Plain, line);
                self.elements.push(text.filled("legend", BLACK));
                self.height += LINE_HEIGHT;
            }
        }
    }
}
