//! A board with its caption just above it.

use garns::Board;
use garns_board::draw::{
    BLACK, BOLD_WIDTH, CELL, Element, Figure, Picture, SUM_SIZE, TextStyle, text_width,
};

use super::text::{self, Line};
use crate::Book;

const CAPTION_SIZE: f32 = 10.0;
/// The room between a caption and its grid, and between the parts of a caption.
const BELOW_CAPTION: f32 = 3.0;
const SPACE: f32 = 8.0;
/// The height of a caption of up to three lines.
const SHORT_CAPTION: f32 = 42.0;
/// The largest side of a cell, in points. A small board does not grow to fill its slot.
const LARGEST_CELL: f32 = 56.0;
/// The least size of a cage's sum that is comfortable in print.
pub const LEGIBLE_SUM: f32 = 8.0;
/// The largest font size of a sum, in a drawing's units. A larger one would run into the cell's
/// digit.
pub const LARGEST_SUM: f32 = 16.5;

pub struct CaptionedBoard<'a> {
    pub board: &'a Board,
    /// The room for clues outside the grid, in a drawing's units.
    pub border: f32,
    pub number: usize,
    pub title: &'a str,
    /// Its kinds and its grade.
    pub label: String,
}

/// The lines above a board. The number and the title start on one line, and the label ends the last.
struct Caption {
    indent: f32,
    title: Vec<Line>,
    label: Vec<Line>,
    height: f32,
}

impl CaptionedBoard<'_> {
    /// The width and the height of its drawing.
    fn extent(&self) -> (f32, f32) {
        let geometry = self.board.geometry();
        let length = |cells: u16| f32::from(cells) * CELL + 2.0 * self.border;
        (length(geometry.width()), length(geometry.height()))
    }

    /// The side of a cell, if the grid and a caption of one line are as large as fits in this room.
    pub fn cell_size(&self, width: f32, height: f32) -> f32 {
        CELL * self.scale(width, height - 1.3 * CAPTION_SIZE - BELOW_CAPTION)
    }

    /// The factor by which the drawing is scaled to fit in this room. It is rounded down to
    /// hundredths, because the SVG keeps only two decimals.
    fn scale(&self, width: f32, height: f32) -> f32 {
        let (across, down) = self.extent();
        let scale = (width / across).min(height / down).min(LARGEST_CELL / CELL);
        (scale * 100.0).floor().max(1.0) / 100.0
    }

    /// The height of its caption in this room. A caption is as wide as its grid, unless that makes it long.
    pub fn caption_height(&self, width: f32, height: f32) -> f32 {
        let beside_grid = self
            .caption(self.extent().0 * self.scale(width, height - SHORT_CAPTION))
            .height;
        if beside_grid <= SHORT_CAPTION {
            beside_grid
        } else {
            self.caption(width).height
        }
    }

    /// The height of its drawing in this room, which is what the caption leaves.
    pub fn drawn_height(&self, width: f32, height: f32) -> f32 {
        self.extent().1 * self.scale(width, height)
    }

    fn caption(&self, width: f32) -> Caption {
        let indent = text_width(&self.number.to_string()) * BOLD_WIDTH * CAPTION_SIZE + SPACE;
        let room = width - indent;
        let title = text::shrunk(
            self.title,
            &[CAPTION_SIZE, 9.0, 8.0, 7.0],
            2,
            TextStyle::FromLeft,
            room,
        );
        let label = text::shrunk(&self.label, &[9.0, 8.0], 1, TextStyle::ToRight, room);
        let shares_line =
            text_width(self.title) * CAPTION_SIZE + SPACE + text_width(&self.label) * 9.0 <= room;
        let lines = match shares_line {
            true => 0.0,
            false => text::height_of(&title) + text::height_of(&label),
        };
        Caption {
            indent,
            title,
            label,
            height: lines.max(1.3 * CAPTION_SIZE) + BELOW_CAPTION,
        }
    }

    /// Draws the caption at the top of this room, within `above`, and the grid as large as fits below that.
    pub fn draw(
        &self,
        book: &Book,
        (x, top): (f32, f32),
        (width, height): (f32, f32),
        above: f32,
        elements: &mut Vec<Element>,
    ) {
        let (scale, top) = (self.scale(width, height - above), top + above);
        let drawn_width = self.extent().0 * scale;
        let left = x + (width - drawn_width) / 2.0;
        let (start, room) = if self.caption(drawn_width).height <= above {
            (left, drawn_width)
        } else {
            (x, width)
        };
        let caption = self.caption(room);
        let number = text::paragraph(
            &self.number.to_string(),
            CAPTION_SIZE,
            TextStyle::BoldFromLeft,
            f32::MAX,
        );
        text::draw(&number, start, top - caption.height, elements);
        text::draw(
            &caption.title,
            start + caption.indent,
            top - caption.height,
            elements,
        );
        let label_top = top - BELOW_CAPTION - text::height_of(&caption.label) - 0.3;
        text::draw(&caption.label, start + room, label_top, elements);

        let mut picture = Picture::blank(self.board, book.symbols.as_ref());
        picture.sum_size = (LEGIBLE_SUM / scale + 0.01).clamp(SUM_SIZE, LARGEST_SUM);
        picture.draw_board();
        let corner = (left + self.border * scale, top + self.border * scale);
        elements.push(Figure::Scaled(corner, scale, picture.elements).filled("", BLACK));
    }
}
