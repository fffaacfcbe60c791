//! Draws boards for print, in black on white, as a list of [`Element`]s.

mod board;
mod cages;
mod element;
mod legend;
mod marks;
mod outline;
mod rules;
mod text;

use garns_base::Lang;
use garns_base::phrase::is_unprintable;

pub use crate::kinds::Kind;
use crate::symbols::{Symbols, spelled};
pub use board::{CELL, FAULT_RED, Picture, middle};
pub use cages::SUM_SIZE;
pub use element::{BLACK, Coordinates, Element, Figure, Rgb, Stroke, TextStyle, WHITE};
pub use text::{BOLD_WIDTH, text_width, wrapped};

const MARGIN: f32 = 12.0;
const TITLE_HEIGHT: f32 = 32.0;

/// Boards one below another.
#[derive(Debug, Default)]
pub struct Drawing {
    pub elements: Vec<Element>,
    /// The title of the first board that has one.
    pub title: Option<String>,
    pub width: f32,
    pub height: f32,
}

impl Drawing {
    /// Adds a board under its title. With a `legend`, its rules are stated below it in that language.
    pub fn add(&mut self, picture: Picture, legend: Option<Lang>) {
        let (board, (extent, height)) = (picture.board, picture.extent());
        let margin = MARGIN.max(picture.room_for_outside_clues());
        let width = extent + 2.0 * margin;
        let mut top = self.height + margin;
        if let Some(title) = board.title().map(printable) {
            let place = (width / 2.0, self.height + MARGIN + 18.0);
            let size = (extent * 1.75 / title.chars().count() as f32).clamp(6.0, 18.0);
            let text = Figure::Text(place, size.floor(), TextStyle::Bold, title.clone());
            self.elements.push(text.filled("", BLACK));
            self.title.get_or_insert(title);
            top += TITLE_HEIGHT;
        }
        let group = Figure::Group((margin, top), picture.elements);
        self.elements.push(group.filled("", BLACK));
        self.width = self.width.max(width);
        self.height = top + height + margin;
        if let Some(lang) = legend {
            self.legend(board.geometry(), width, lang);
        }
    }
}

/// A user's text, with a space for each character that cannot be shown or that XML forbids.
pub fn printable(text: &str) -> String {
    let is_unfit = |c| is_unprintable(c) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_unfit, " ")
}

/// Every kind that a board is. The first is that of its grid.
pub fn kinds(geometry: &garns_rules::Geometry, symbols: Option<&Symbols>) -> Vec<Kind> {
    crate::kinds::kinds(geometry, &|value| spelled(value, symbols))
}
