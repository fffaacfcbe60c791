//! Groups the glyphs around a grid into lines of text. All lengths are in cells, and places count from
//! the grid's top left corner.

use garns::number_in;
use garns_base::sort::sorted_by;
use itertools::Itertools;

use crate::geometry::Point;
use crate::grid::LocatedGrid;

/// Captions are looked for up to this far from a grid.
pub(super) const REACH: f32 = 2.6;
/// A caption is at most this many times its own height from its grid, plus `LEAST_REACH`. A page's
/// number is usually farther.
const REACH_IN_HEIGHTS: f32 = 3.0;
const LEAST_REACH: f32 = 0.5;
/// Print that is lower than this is a speck, or small print.
const LOWEST_LINE: f32 = 0.12;
/// A gap of this many times the height of a line ends it.
const WIDEST_GAP: f32 = 1.6;
/// The glyphs of one line differ in height by at most this factor, punctuation aside.
const MOST_CHANGE_OF_HEIGHT: f32 = 2.4;
/// A caption may start this far beyond the corner of its grid.
const OVERHANG: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Above,
    Below,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Above, Side::Below, Side::Left, Side::Right];
}

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Bounds {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(&self) -> Point {
        Point::new(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub fn with(&self, other: &Bounds) -> Bounds {
        Bounds {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Whether a glyph is the next one of this line. It must be level with the line, close to its
    /// end, and not much larger.
    fn continues_with(&self, glyph: &Bounds) -> bool {
        let shared = self.bottom.min(glyph.bottom) - self.top.max(glyph.top);
        shared > 0.5 * self.height().min(glyph.height())
            && glyph.left - self.right < WIDEST_GAP * self.height().max(glyph.height())
            && glyph.height() < MOST_CHANGE_OF_HEIGHT * self.height()
            // What stands inside a frame or a ring is a line of its own.
            && (glyph.left > self.right - 0.5 * self.height() || glyph.height() < 0.3 * self.height())
    }
}

/// A line that may be a grid's caption.
pub(super) struct Line {
    pub text: String,
    pub number: Option<u32>,
    /// Whether the text is the file's own. Otherwise only its digits and its spaces are known.
    pub is_exact: bool,
    pub bounds: Bounds,
    pub side: Side,
    pub distance: f32,
    /// Its left end and its right end in the picture, and its height there.
    ends: [Point; 2],
    pixels: f32,
}

impl Line {
    /// Whether both are the same text on the page. Each grid may have seen a different part of it.
    pub fn is_same(&self, other: &Line) -> bool {
        (0..2).any(|end| (self.ends[end] - other.ends[end]).length() < self.pixels)
    }
}

/// The lines that these glyphs make, if they are near enough to `grid` to be its caption.
///
/// `is_space` is asked about each two glyphs that follow each other. `read` gives the text of a word
/// from the indexes of its glyphs. Both are told the height of the line.
pub(super) fn lines_of(
    glyphs: &[Bounds],
    grid: &LocatedGrid,
    is_space: impl Fn(&Bounds, &Bounds, f32) -> bool,
    read: impl Fn(&[usize], f32) -> String,
) -> Vec<Line> {
    let mut groups: Vec<(Bounds, Vec<usize>)> = Vec::new();
    for nth in sorted_by(0..glyphs.len(), |&a, &b| {
        glyphs[a].left.total_cmp(&glyphs[b].left)
    }) {
        match groups
            .iter_mut()
            .rev()
            .find(|(line, _)| line.continues_with(&glyphs[nth]))
        {
            Some((line, members)) => {
                *line = line.with(&glyphs[nth]);
                members.push(nth);
            }
            None => groups.push((glyphs[nth], vec![nth])),
        }
    }
    let mut lines = Vec::new();
    for (bounds, members) in groups {
        let Some((side, distance)) = place_of(&bounds, grid.extent()) else {
            continue;
        };
        let words = members.chunk_by(|&a, &b| !is_space(&glyphs[a], &glyphs[b], bounds.height()));
        let text = words.map(|word| read(word, bounds.height())).join(" ");
        lines.push(Line {
            number: number_in(&text),
            text,
            is_exact: false,
            bounds,
            side,
            distance,
            ends: [bounds.left, bounds.right].map(|col| grid.at(col, bounds.centre().y)),
            pixels: bounds.height() * grid.cell_pixels(),
        });
    }
    lines
}

/// The side of a grid on which a line stands, and its distance, unless it is too far for a caption.
fn place_of(line: &Bounds, (width, height): (f32, f32)) -> Option<(Side, f32)> {
    let centre = line.centre();
    let is_in_columns = (-OVERHANG..width + OVERHANG).contains(&centre.x);
    let is_in_rows = (-OVERHANG..height + OVERHANG).contains(&centre.y);
    let (side, distance) = match (centre.x, centre.y) {
        (_, ..0.0) if is_in_columns => (Side::Above, -line.bottom),
        (_, y) if is_in_columns && y > height => (Side::Below, line.top - height),
        (..0.0, _) if is_in_rows => (Side::Left, -line.right),
        (x, _) if is_in_rows && x > width => (Side::Right, line.left - width),
        _ => return None,
    };
    let is_near = distance < LEAST_REACH + REACH_IN_HEIGHTS * line.height();
    (is_near && line.height() > LOWEST_LINE).then_some((side, distance.max(0.0)))
}
