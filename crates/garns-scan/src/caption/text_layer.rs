//! The lines of a PDF's own text that stand near a grid.

use itertools::Itertools;

use super::lines::{Bounds, Line, REACH, lines_of};
use crate::geometry::{Point, Quad};
use crate::grid::LocatedGrid;
use crate::picture::Letter;

/// A gap of this share of a capital's height is a space. A PDF need not hold its spaces.
const SPACE: f32 = 0.22;

/// `squares` are all the grids of the page, whose digits are no captions.
pub(super) fn lines_near(letters: &[Letter], grid: &LocatedGrid, squares: &[Quad]) -> Vec<Line> {
    let ((width, height), outline) = (grid.extent(), grid.outline());
    let (across, down) = (
        outline.across() * (1.0 / width),
        outline.down() * (1.0 / height),
    );
    let in_cells = |point: Point| {
        let offset = point - outline.0[0];
        Point::new(offset.cross(down), across.cross(offset)) * (1.0 / across.cross(down))
    };
    let mut near = Vec::new();
    for letter in letters
        .iter()
        .filter(|letter| !letter.text.trim().is_empty())
    {
        let [left, right] = letter.ends.map(in_cells);
        let bounds = Bounds {
            left: left.x,
            top: left.y - letter.height / down.length(),
            right: right.x,
            bottom: left.y,
        };
        let centre = bounds.centre();
        // A caption beside a grid may be several words long.
        let is_near = (-2.0 * REACH..width + 2.0 * REACH).contains(&centre.x)
            && (-REACH..height + REACH).contains(&centre.y);
        let is_upright = right.x - left.x >= (right.y - left.y).abs();
        if is_near
            && is_upright
            && !squares
                .iter()
                .any(|square| square.contains(grid.at(centre.x, centre.y)))
        {
            near.push((bounds, &letter.text));
        }
    }
    // Bold or outlined type may be drawn twice in one place.
    near.dedup_by(|a, b| a.1 == b.1 && (a.0.left - b.0.left).abs() < 0.2 * a.0.width());
    let glyphs = near.iter().map(|(bounds, _)| *bounds).collect_vec();
    let is_space = |a: &Bounds, b: &Bounds, height: f32| b.left - a.right > SPACE * height;
    let mut lines = lines_of(&glyphs, grid, is_space, |word, _| {
        word.iter().map(|&nth| near[nth].1).join("")
    });
    // A font may not say which letters its glyphs are.
    lines.retain(|line| !line.text.contains(char::REPLACEMENT_CHARACTER));
    for line in &mut lines {
        line.is_exact = true;
    }
    lines
}
