//! Puts text, and the drawings of boards, on a page.

use garns_board::draw::{Coordinates, Drawing, Element, Figure, Rgb, Stroke, TextStyle};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use crate::document::Page;

/// How far the control points of a quarter circle lie from its ends, as a share of the radius.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

/// A rectangle, by its top left corner.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Which point of a line of text is placed at its `x`.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Where and how a line of text is set. `y` is its baseline.
#[derive(Clone, Copy)]
pub struct Text {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub anchor: Anchor,
    pub is_bold: bool,
}

impl Text {
    pub fn new(x: f32, y: f32, size: f32) -> Self {
        Text {
            x,
            y,
            size,
            anchor: Anchor::Middle,
            is_bold: false,
        }
    }

    pub fn bold(self) -> Self {
        Text {
            is_bold: true,
            ..self
        }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Text { anchor, ..self }
    }
}

impl Page<'_> {
    /// Sets a line of text, and gives its width.
    pub fn text(&mut self, style: Text, text: &str) -> f32 {
        if text.is_empty() {
            return 0.0;
        }
        let font = self.document.font(style.is_bold);
        let width = font.width(text) * style.size;
        let left = match style.anchor {
            Anchor::Start => style.x,
            Anchor::Middle => style.x - width / 2.0,
            Anchor::End => style.x - width,
        };
        // The page's y axis is flipped to point down, as in a drawing. The text is flipped back.
        self.content
            .begin_text()
            .set_font(font.name, style.size)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, (left * 100.0).round() / 100.0, style.y])
            .show(Str(&font.encode(text)))
            .end_text();
        width
    }

    /// Sets a line of text smaller if it is wider than `room`, and cuts it short if that is not enough.
    pub fn fitted_text(&mut self, mut style: Text, text: &str, room: f32) {
        const SMALLEST_SIZE: f32 = 7.0;
        let font = self.document.font(style.is_bold);
        style.size = (room / font.width(text)).clamp(SMALLEST_SIZE, style.size);
        let shown = font.shortened(text, room / style.size);
        self.text(style, &shown);
    }

    /// Draws a picture as large as fits in the middle of `room`, and gives the area that it covers.
    pub fn picture(&mut self, drawing: &Drawing, room: Area) -> Area {
        let (width, height) = (drawing.width, drawing.height);
        let scale = (room.width / width).min(room.height / height);
        let area = Area {
            x: room.x + (room.width - width * scale) / 2.0,
            y: room.y + (room.height - height * scale) / 2.0,
            width: width * scale,
            height: height * scale,
        };
        self.content.save_state();
        self.content
            .transform([scale, 0.0, 0.0, scale, area.x, area.y]);
        self.elements(&drawing.elements);
        self.content.restore_state();
        area
    }

    fn elements(&mut self, elements: &[Element]) {
        for element in elements {
            self.content.save_state();
            self.element(element);
            self.content.restore_state();
        }
    }

    fn element(&mut self, element: &Element) {
        let content = &mut self.content;
        if let Some([red, green, blue]) = element.fill.map(parts_of) {
            content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = element.stroke {
            set_stroke(content, stroke);
        }
        match element.figure {
            Figure::Rectangle((x, y), width, height) => _ = content.rect(x, y, width, height),
            Figure::Circle(middle, radius) => add_circle(content, middle, radius),
            Figure::Lines(ref lines) => add_lines(content, lines, false),
            Figure::Loops(ref lines) => add_lines(content, lines, true),
            Figure::Text((x, y), size, style, ref text) => {
                let plain = Text::new(x, y, size);
                let style = match style {
                    TextStyle::Plain | TextStyle::Italic => plain,
                    TextStyle::Bold => plain.bold(),
                    TextStyle::FromLeft => plain.anchored(Anchor::Start),
                };
                self.text(style, text);
                return;
            }
            Figure::Group((x, y), ref elements) => {
                content.transform([1.0, 0.0, 0.0, 1.0, x, y]);
                return self.elements(elements);
            }
        }
        match (element.fill, element.stroke) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, _) => content.stroke(),
        };
    }
}

/// The red, green and blue of a colour, from 0 to 1.
fn parts_of(colour: Rgb) -> [f32; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue].map(|part| f32::from(part) / 255.0)
}

fn set_stroke(content: &mut Content, stroke: Stroke) {
    let [red, green, blue] = parts_of(stroke.colour);
    content.set_stroke_rgb(red, green, blue);
    content.set_line_width(stroke.width);
    if let Some(dashes) = stroke.dashes {
        content.set_dash_pattern(dashes, 0.0);
    }
    if stroke.is_round {
        content.set_line_cap(LineCapStyle::RoundCap);
        content.set_line_join(LineJoinStyle::RoundJoin);
    }
}

fn add_lines(content: &mut Content, lines: &[Vec<Coordinates>], are_closed: bool) {
    for line in lines {
        for (nth, &(x, y)) in line.iter().enumerate() {
            match nth {
                0 => content.move_to(x, y),
                _ => content.line_to(x, y),
            };
        }
        if are_closed {
            content.close_path();
        }
    }
}

fn add_circle(content: &mut Content, (x, y): Coordinates, radius: f32) {
    let (mut along, mut down) = (radius, 0.0);
    content.move_to(x + along, y);
    for _ in 0..4 {
        let (next_along, next_down) = (-down, along);
        content.cubic_to(
            x + along + QUARTER_CIRCLE * next_along,
            y + down + QUARTER_CIRCLE * next_down,
            x + next_along + QUARTER_CIRCLE * along,
            y + next_down + QUARTER_CIRCLE * down,
            x + next_along,
            y + next_down,
        );
        (along, down) = (next_along, next_down);
    }
    content.close_path();
}
