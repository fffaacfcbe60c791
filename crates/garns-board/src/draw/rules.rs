//! Draws the shapes that a board's rules are made of, apart from the outlines of cages.

use garns_base::sort::sorted_by_key;
use garns_rules::{Colour, ExtraRule, Point, Shape};
use itertools::Itertools;

use super::board::{CELL, Picture};
use super::element::{BLACK, Coordinates, Element, Figure, Rgb, Stroke, WHITE};

/// The font size of the text in a dot, in hundredths of a cell.
const DOT_TEXT: i32 = 20;

/// A shape's length, which is in hundredths of a cell, in the units of the drawing.
fn scaled(length: i32) -> f32 {
    length as f32 * CELL / Point::CELL as f32
}

fn place(point: Point) -> Coordinates {
    (scaled(point.x), scaled(point.y))
}

fn circle(middle: Point, radius: i32) -> Figure {
    Figure::Circle(place(middle), scaled(radius))
}

fn text(middle: Point, size: i32, text: &str) -> Figure {
    Figure::centred_text(place(middle), scaled(size), text.to_owned())
}

/// The class by which a page can restyle a shape of this colour, and the colour itself.
fn paint(colour: Colour) -> (&'static str, Rgb) {
    match colour {
        Colour::Grey => ("variant", 0xcccccc),
        Colour::DarkGrey => ("variant-line", 0x666666),
        Colour::Green => ("variant-colour", 0x9ce69c),
        Colour::Purple => ("variant-colour", 0xe6b0f0),
        Colour::Blue => ("variant-colour", 0xb4d6f5),
        Colour::Red => ("variant-colour", 0xf5bcc4),
        Colour::Yellow => ("variant-colour", 0xf5eba0),
        Colour::Orange => ("variant-colour", 0xfad0a0),
    }
}

fn filled(figure: Figure, colour: Colour) -> Element {
    let (class, colour) = paint(colour);
    figure.filled(class, colour)
}

fn stroked(figure: Figure, colour: Colour, width: i32) -> Element {
    let (class, colour) = paint(colour);
    let stroke = Stroke {
        is_round: true,
        ..Stroke::new(colour, scaled(width))
    };
    figure.stroked(class, stroke)
}

/// A shape's position in the drawing order. Large areas come first and thin lines last, so that no
/// shape hides another.
fn drawing_order(shape: &Shape) -> i32 {
    match shape {
        Shape::Square { side, .. } => -100 - side,
        Shape::Disc { radius, .. } => -2 * radius,
        Shape::Line { width, .. } => -width,
        _ => 0,
    }
}

/// Whether a shape is a clue that stands outside a grid of this size.
pub(super) fn is_outside(shape: &Shape, size: u16) -> bool {
    let grid = 0..=i32::from(size) * Point::CELL;
    match shape {
        Shape::Text { middle, .. } => !grid.contains(&middle.x) || !grid.contains(&middle.y),
        _ => false,
    }
}

impl Picture<'_> {
    /// Makes one rule stand out, with a border of colour around its shapes. Call this before the board is drawn.
    pub fn halo(&mut self, rule: &dyn ExtraRule, colour: Rgb) {
        const WIDTH: i32 = 10;
        let stroke = |width: i32| Stroke {
            is_round: true,
            ..Stroke::new(colour, scaled(width + 2 * WIDTH))
        };
        for shape in rule.shapes(self.board.geometry()) {
            let (middle, radius) = match shape {
                Shape::Diagonal { .. } => continue,
                Shape::Outline { cells, .. } => {
                    cells
                        .into_iter()
                        .for_each(|cell| self.tint("halo", cell, colour));
                    continue;
                }
                Shape::Line { points, width, .. } => {
                    let line = points.into_iter().map(place).collect();
                    self.add(Figure::Lines(vec![line]).stroked("halo", stroke(width)));
                    continue;
                }
                Shape::Square {
                    middle,
                    side: Point::CELL..,
                    ..
                } => {
                    let (corner, side) = (place(middle.moved(-45, -45)), scaled(90));
                    let frame = Figure::Rectangle(corner, side, side);
                    self.over_shading
                        .push(frame.stroked("halo", Stroke::new(colour, scaled(WIDTH))));
                    continue;
                }
                Shape::Square { middle, side, .. } => {
                    let reach = side / 2 + WIDTH;
                    let (corner, side) = (place(middle.moved(-reach, -reach)), scaled(2 * reach));
                    self.add(Figure::Rectangle(corner, side, side).filled("halo", colour));
                    continue;
                }
                Shape::Text { middle, size, .. } => (middle, size * 2 / 3),
                Shape::Disc { middle, radius, .. }
                | Shape::Ring { middle, radius, .. }
                | Shape::Dot { middle, radius, .. } => (middle, radius),
            };
            self.add(circle(middle, radius + WIDTH).filled("halo", colour));
        }
    }

    /// Draws the shapes that lie under the lines of the grid.
    pub(super) fn underlay(&mut self, shapes: &[Shape]) {
        let side = self.grid_side();
        for shape in sorted_by_key(shapes.iter().unique(), |shape| drawing_order(shape)) {
            self.add(match *shape {
                Shape::Diagonal { corner, from_left } => {
                    let (left, top) = super::board::corner(corner);
                    let start = if from_left { 0.0 } else { side };
                    let line = vec![(left + start, top), (left + side - start, top + side)];
                    Figure::Lines(vec![line]).stroked("diagonal", Stroke::new(0xbbbbbb, 2.0))
                }
                Shape::Square {
                    middle,
                    side,
                    colour,
                } => {
                    let (corner, side) = (place(middle.moved(-side / 2, -side / 2)), scaled(side));
                    filled(Figure::Rectangle(corner, side, side), colour)
                }
                Shape::Line {
                    ref points,
                    width,
                    colour,
                } => {
                    let line = points.iter().copied().map(place).collect();
                    stroked(Figure::Lines(vec![line]), colour, width)
                }
                Shape::Disc {
                    middle,
                    radius,
                    colour,
                } => filled(circle(middle, radius), colour),
                Shape::Ring {
                    middle,
                    radius,
                    colour,
                } => stroked(circle(middle, radius), colour, Shape::THIN),
                Shape::Outline { .. } | Shape::Dot { .. } | Shape::Text { .. } => continue,
            });
        }
    }

    /// Draws the shapes that lie over the lines of the grid.
    pub(super) fn overlay(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            match shape {
                Shape::Dot {
                    middle,
                    radius,
                    is_black,
                    lines,
                } => self.dot(*middle, *radius, *is_black, lines),
                Shape::Text {
                    middle,
                    size,
                    text: words,
                } => {
                    let is_on_a_line = middle.x % Point::CELL == 0 || middle.y % Point::CELL == 0;
                    if is_on_a_line {
                        self.add(circle(*middle, size / 2).filled("patch", WHITE));
                    }
                    self.add(text(*middle, *size, words).filled("variant-text", BLACK));
                }
                _ => {}
            }
        }
    }

    fn dot(&mut self, middle: Point, radius: i32, is_black: bool, lines: &[String]) {
        let (fill, ink) = if is_black {
            (BLACK, WHITE)
        } else {
            (WHITE, BLACK)
        };
        self.add(Element {
            stroke: Some(Stroke::new(BLACK, 1.0)),
            ..circle(middle, radius).filled("dot", fill)
        });
        let top = middle.moved(0, (1 - lines.len() as i32) * DOT_TEXT / 2);
        for (line, nth) in lines.iter().zip(0..) {
            let size = if line.len() > 3 {
                DOT_TEXT * 3 / 4
            } else {
                DOT_TEXT
            };
            self.add(text(top.moved(0, nth * DOT_TEXT), size, line).filled("dot-text", ink));
        }
    }
}
