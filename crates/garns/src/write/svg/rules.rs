//! Draws the shapes that a board's rules are made of, apart from the outlines of cages.

use itertools::Itertools;

use super::{CELL, Picture};
use crate::board::{Colour, Point, Shape};
use crate::sort::sorted_by_key;

/// A length in hundredths of a cell, in the units of the picture. It is exact without floating point, whose
/// printing would make the page's download larger.
fn scaled(length: i32) -> String {
    let (sign, hundredths) = (if length < 0 { "-" } else { "" }, length.abs() * CELL);
    match hundredths % 100 {
        0 => format!("{sign}{}", hundredths / 100),
        fraction => format!("{sign}{}.{fraction:02}", hundredths / 100),
    }
}

/// The class by which a page can restyle a shape of this colour, and the colour itself.
fn paint(colour: Colour) -> (&'static str, &'static str) {
    match colour {
        Colour::Grey => ("variant", "#ccc"),
        Colour::DarkGrey => ("variant-line", "#666"),
        Colour::Green => ("variant-colour", "#9ce69c"),
        Colour::Purple => ("variant-colour", "#e6b0f0"),
        Colour::Blue => ("variant-colour", "#b4d6f5"),
        Colour::Red => ("variant-colour", "#f5bcc4"),
        Colour::Yellow => ("variant-colour", "#f5eba0"),
        Colour::Orange => ("variant-colour", "#fad0a0"),
    }
}

/// Whether a shape is a clue that stands outside a board of this size.
pub(super) fn is_outside(shape: &Shape, size: u16) -> bool {
    let board = 0..=i32::from(size) * Point::CELL;
    matches!(shape, Shape::Text { middle, .. } if !board.contains(&middle.x) || !board.contains(&middle.y))
}

/// Large areas are drawn first, and thin lines last, so that none hides another.
fn layer(shape: &Shape) -> i32 {
    match shape {
        Shape::Square { side, .. } => -100 - side,
        Shape::Disc { radius, .. } => -2 * radius,
        Shape::Line { width, .. } => -width,
        _ => 0,
    }
}

impl Picture<'_> {
    /// Draws the shapes that lie under the lines of the grid.
    pub(super) fn underlay(&mut self, shapes: &[Shape]) {
        let extent = self.extent;
        for shape in sorted_by_key(shapes.iter().unique(), |shape| layer(shape)) {
            match *shape {
                Shape::Diagonal { from_left } => {
                    let (start, end) = if from_left { (0, extent) } else { (extent, 0) };
                    let path = format!("M{start} 0L{end} {extent}");
                    self.stroke("diagonal", &path, r##"stroke="#bbb" stroke-width="2""##);
                }
                Shape::Square {
                    middle,
                    side,
                    colour,
                } => {
                    let (class, colour) = paint(colour);
                    let [x, y, side] = [middle.x - side / 2, middle.y - side / 2, side].map(scaled);
                    self.elements.push(format!(
                        r#"<rect class="{class}" x="{x}" y="{y}" width="{side}" height="{side}" fill="{colour}"/>"#
                    ));
                }
                Shape::Line {
                    ref points,
                    width,
                    colour,
                } => {
                    let ((class, colour), width) = (paint(colour), scaled(width));
                    let path = points
                        .iter()
                        .map(|point| format!("{} {}", scaled(point.x), scaled(point.y)))
                        .join("L");
                    let style = format!(
                        r#"stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round""#
                    );
                    self.stroke(class, &format!("M{path}"), &style);
                }
                Shape::Disc {
                    middle,
                    radius,
                    colour,
                } => {
                    let (class, colour) = paint(colour);
                    self.circle(class, middle, radius, &format!(r#"fill="{colour}""#));
                }
                Shape::Ring {
                    middle,
                    radius,
                    colour,
                } => {
                    let ((class, colour), width) = (paint(colour), scaled(Shape::THIN));
                    self.circle(
                        class,
                        middle,
                        radius,
                        &format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#),
                    );
                }
                Shape::Outline { .. } | Shape::Dot { .. } | Shape::Text { .. } => {}
            }
        }
    }

    /// Draws the shapes that lie over the lines of the grid.
    pub(super) fn overlay(&mut self, shapes: &[Shape]) {
        const DOT_TEXT: i32 = 20;
        for shape in shapes {
            match *shape {
                Shape::Dot {
                    middle,
                    radius,
                    is_black,
                    ref lines,
                } => {
                    let (fill, ink) = if is_black {
                        ("black", "white")
                    } else {
                        ("white", "black")
                    };
                    self.circle(
                        "dot",
                        middle,
                        radius,
                        &format!(r#"fill="{fill}" stroke="black" stroke-width="1""#),
                    );
                    let top = middle.moved(0, (1 - lines.len() as i32) * DOT_TEXT / 2);
                    for (line, nth) in lines.iter().zip(0..) {
                        let size = if line.len() > 3 {
                            DOT_TEXT * 3 / 4
                        } else {
                            DOT_TEXT
                        };
                        self.centred_text(
                            "dot-text",
                            top.moved(0, nth * DOT_TEXT),
                            size,
                            ink,
                            line,
                        );
                    }
                }
                Shape::Text {
                    middle,
                    size,
                    ref text,
                } => {
                    if middle.x % Point::CELL == 0 || middle.y % Point::CELL == 0 {
                        self.circle("patch", middle, size / 2, r#"fill="white""#);
                    }
                    self.centred_text("variant-text", middle, size, "black", text);
                }
                _ => {}
            }
        }
    }

    fn circle(&mut self, class: &str, middle: Point, radius: i32, style: &str) {
        let [x, y, radius] = [middle.x, middle.y, radius].map(scaled);
        self.elements.push(format!(
            r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}" {style}/>"#
        ));
    }

    /// The text of a rule has only digits and a few signs, none of which needs escaping.
    fn centred_text(&mut self, class: &str, middle: Point, size: i32, colour: &str, text: &str) {
        let [x, y, size] = [middle.x, middle.y + size * 3 / 8, size].map(scaled);
        self.elements.push(format!(r#"<text class="{class}" x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#));
    }
}
