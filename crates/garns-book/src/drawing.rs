//! Draws text, and the SVG that Garns writes, on a page. It knows only what a puzzle's SVG is made of.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Str};
use roxmltree::Node;
use svgtypes::{Color, SimplePathSegment, SimplifyingPathParser, Transform};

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

/// The point of a text that stands at its place.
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
        // The page is upside down, so that it counts from the top as SVG does. Text is turned back.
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
    pub fn picture(&mut self, svg: &str, room: Area) -> Area {
        let svg = roxmltree::Document::parse(svg).expect("Garns writes well-formed SVG");
        let root = svg.root_element();
        let (width, height) = (number(root, "width"), number(root, "height"));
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
        self.children(root);
        self.content.restore_state();
        area
    }

    fn children(&mut self, parent: Node) {
        for node in parent.children().filter(Node::is_element) {
            self.content.save_state();
            self.element(node);
            self.content.restore_state();
        }
    }

    fn element(&mut self, node: Node) {
        let content = &mut self.content;
        let transform = node
            .attribute("transform")
            .and_then(|text| text.parse().ok());
        if let Some(Transform { a, b, c, d, e, f }) = transform {
            content.transform([a, b, c, d, e, f].map(|entry| entry as f32));
        }
        let (fills, strokes) = set_style(content, node);
        match node.tag_name().name() {
            "title" => return,
            "g" => return self.children(node),
            "text" => return self.text_element(node),
            "path" => add_path(content, node.attribute("d").unwrap_or_default()),
            "circle" => add_circle(content, ["cx", "cy", "r"].map(|name| number(node, name))),
            "rect" => {
                let [x, y, width, height] =
                    ["x", "y", "width", "height"].map(|name| number(node, name));
                content.rect(x, y, width, height);
            }
            other => unreachable!("a puzzle's picture has no {other}"),
        }
        match (fills, strokes) {
            (true, true) => content.fill_nonzero_and_stroke(),
            (true, false) => content.fill_nonzero(),
            (false, true) => content.stroke(),
            (false, false) => content.end_path(),
        };
    }

    fn text_element(&mut self, node: Node) {
        let mut style = Text::new(
            number(node, "x"),
            number(node, "y"),
            number(node, "font-size"),
        );
        style.is_bold = node.attribute("font-weight") == Some("bold");
        if node.attribute("text-anchor") == Some("start") {
            style.anchor = Anchor::Start;
        }
        self.text(style, node.text().unwrap_or_default());
    }
}

/// An attribute that is a number. One that is missing is 0.
fn number(node: Node, name: &str) -> f32 {
    node.attribute(name)
        .and_then(|text| text.parse().ok())
        .unwrap_or(0.0)
}

/// Sets an element's colours and its kind of line, and tells whether it is filled and whether it is
/// stroked.
fn set_style(content: &mut Content, node: Node) -> (bool, bool) {
    if let Some([red, green, blue]) = colour(node, "fill") {
        content.set_fill_rgb(red, green, blue);
    }
    let stroke = colour(node, "stroke");
    if let Some([red, green, blue]) = stroke {
        content
            .set_stroke_rgb(red, green, blue)
            .set_line_width(number(node, "stroke-width"));
    }
    if let Some(dashes) = node.attribute("stroke-dasharray") {
        content.set_dash_pattern(
            dashes.split(' ').filter_map(|length| length.parse().ok()),
            0.0,
        );
    }
    if node.attribute("stroke-linecap") == Some("round") {
        content.set_line_cap(LineCapStyle::RoundCap);
    }
    if node.attribute("stroke-linejoin") == Some("round") {
        content.set_line_join(LineJoinStyle::RoundJoin);
    }
    (node.attribute("fill") != Some("none"), stroke.is_some())
}

/// The red, green and blue of a colour, from 0 to 1.
fn colour(node: Node, name: &str) -> Option<[f32; 3]> {
    let Color {
        red, green, blue, ..
    } = node.attribute(name)?.parse().ok()?;
    Some([red, green, blue].map(|part| f32::from(part) / 255.0))
}

fn add_path(content: &mut Content, data: &str) {
    for segment in SimplifyingPathParser::from(data).flatten() {
        match segment {
            SimplePathSegment::MoveTo { x, y } => content.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => content.line_to(x as f32, y as f32),
            SimplePathSegment::ClosePath => content.close_path(),
            curve => unreachable!("a puzzle's picture has no {curve:?}"),
        };
    }
}

fn add_circle(content: &mut Content, [x, y, radius]: [f32; 3]) {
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
