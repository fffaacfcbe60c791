//! Turns a drawing into the operators of a page.

use garns_board::draw::{Coordinates, Drawing, Element, Figure, Rgb, Stroke, TextStyle};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};

use super::fonts::Font;

/// How far the control points of a quarter circle lie from its ends, as a share of the radius.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

/// `fonts` are the regular one and the bold one.
pub(super) fn operators(drawing: &Drawing, fonts: &mut [Font; 2]) -> Vec<u8> {
    let mut page = Page {
        content: Content::new(),
        fonts,
    };
    // The page's y axis is flipped to point down, as in a drawing.
    page.content
        .transform([1.0, 0.0, 0.0, -1.0, 0.0, drawing.height]);
    page.elements(&drawing.elements);
    page.content.finish().to_vec()
}

struct Page<'a> {
    content: Content,
    fonts: &'a mut [Font; 2],
}

impl Page<'_> {
    fn text(&mut self, (x, y): Coordinates, size: f32, style: TextStyle, text: &str) {
        let is_bold = matches!(style, TextStyle::Bold | TextStyle::BoldFromLeft);
        let font = &mut self.fonts[usize::from(is_bold)];
        let left = match style {
            TextStyle::FromLeft | TextStyle::BoldFromLeft => x,
            TextStyle::Plain | TextStyle::Bold | TextStyle::Italic => {
                x - font.width(text) * size / 2.0
            }
            TextStyle::ToRight => x - font.width(text) * size,
        };
        self.content
            .begin_text()
            .set_font(font.name, size)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, (left * 100.0).round() / 100.0, y])
            .show(Str(&font.encode(text)))
            .end_text();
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
            Figure::Text(place, size, style, ref text) => {
                return self.text(place, size, style, text);
            }
            Figure::Scaled((x, y), scale, ref elements) => {
                content.transform([scale, 0.0, 0.0, scale, x, y]);
                return self.elements(elements);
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
