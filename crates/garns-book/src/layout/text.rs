//! Lines of text, which are wrapped to a width and then drawn one below another.

use garns_board::draw::{BLACK, BOLD_WIDTH, Element, Figure, TextStyle, wrapped};

/// The distance between two baselines, as a share of the font's size.
const LEADING: f32 = 1.3;

#[derive(Clone)]
pub struct Line {
    text: String,
    size: f32,
    style: TextStyle,
}

impl Line {
    /// A gap between paragraphs.
    pub fn gap(height: f32) -> Self {
        Line {
            text: String::new(),
            size: height / LEADING,
            style: TextStyle::Plain,
        }
    }

    pub fn height(&self) -> f32 {
        self.size * LEADING
    }
}

/// A text in lines that fit in `width`.
pub fn paragraph(text: &str, size: f32, style: TextStyle, width: f32) -> Vec<Line> {
    let is_bold = matches!(style, TextStyle::Bold | TextStyle::BoldFromLeft);
    let room = width / size / if is_bold { BOLD_WIDTH } else { 1.0 };
    let lines = wrapped(text, room).into_iter();
    lines.map(|text| Line { text, size, style }).collect()
}

/// The same in the first of `sizes` at which it takes at most `most_lines`, or else in the last.
pub fn shrunk(
    text: &str,
    sizes: &[f32],
    most_lines: usize,
    style: TextStyle,
    width: f32,
) -> Vec<Line> {
    let mut lines = Vec::new();
    for &size in sizes {
        lines = paragraph(text, size, style, width);
        if lines.len() <= most_lines {
            break;
        }
    }
    lines
}

pub fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(Line::height).sum()
}

/// Draws lines downwards from `top`. Their style says which of their points stands at `x`.
pub fn draw(lines: &[Line], x: f32, mut top: f32, elements: &mut Vec<Element>) {
    for line in lines {
        if !line.text.is_empty() {
            let text = Figure::Text(
                (x, top + line.size),
                line.size,
                line.style,
                line.text.clone(),
            );
            elements.push(text.filled("", BLACK));
        }
        top += line.height();
    }
}
