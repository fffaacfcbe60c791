//! Draws the shapes that a board's rules are made of.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::outline::outline;
use super::{CELL, Picture, corner};
use crate::board::{Cell, Shape};

const GREY: &str = "#ccc";
/// A cage's outline runs this far inside its cells, and one that overlaps others a step further.
const CAGE_INSET: i32 = 5;
const CAGE_INSET_STEP: i32 = 3;
const MOST_INSET_STEPS: i32 = 4;

fn middle(cell: Cell) -> (i32, i32) {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// A length in hundredths of a cell, in the units of the picture.
fn scaled(length: i32) -> i32 {
    length * CELL / 100
}

impl Picture<'_> {
    /// Draws the shapes that lie under the lines of the grid.
    pub(super) fn underlay(&mut self, shapes: &[Shape]) {
        let extent = self.extent;
        for shape in shapes {
            match shape {
                Shape::Diagonal { from_left } => {
                    let (start, end) = if *from_left { (0, extent) } else { (extent, 0) };
                    let path = format!("M{start} 0L{end} {extent}");
                    self.stroke("diagonal", &path, r##"stroke="#bbb" stroke-width="2""##);
                }
                Shape::Line { cells, width } => {
                    let points = cells.iter().copied().map(middle);
                    let path = points.map(|(x, y)| format!("{x} {y}")).join("L");
                    let width = scaled(*width);
                    let style = format!(
                        r#"stroke="{GREY}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round""#
                    );
                    self.stroke("variant", &format!("M{path}"), &style);
                }
                Shape::Disc { cell, radius } => {
                    let ((x, y), radius) = (middle(*cell), scaled(*radius));
                    self.elements.push(format!(
                        r#"<circle class="variant" cx="{x}" cy="{y}" r="{radius}" fill="{GREY}"/>"#
                    ));
                }
                Shape::Outline { .. } => {}
            }
        }
    }

    /// Draws the dashed outlines. One that overlaps earlier ones is drawn further in, and its number
    /// comes after theirs.
    pub(super) fn outlines(&mut self, shapes: &[Shape]) {
        let mut depths: BTreeMap<Cell, i32> = BTreeMap::new();
        let mut labels: BTreeMap<Cell, Vec<u32>> = BTreeMap::new();
        for shape in shapes {
            let Shape::Outline { cells, label } = shape else {
                continue;
            };
            let depth = cells
                .iter()
                .filter_map(|cell| depths.get(cell))
                .max()
                .copied()
                .unwrap_or(0);
            depths.extend(cells.iter().map(|&cell| (cell, depth + 1)));
            let path = outline(
                cells,
                CAGE_INSET + CAGE_INSET_STEP * depth.min(MOST_INSET_STEPS),
            );
            self.stroke(
                "cage",
                &path,
                r#"stroke="black" stroke-width="0.9" stroke-dasharray="3 2.5""#,
            );
            if let Some(label) = label {
                labels.entry(cells[0]).or_default().push(*label);
            }
        }
        for (cell, numbers) in labels {
            self.corner_label(cell, &numbers.iter().join(","));
        }
    }

    /// Writes `label` in a cell's top left corner, on a patch that hides the outline there.
    fn corner_label(&mut self, cell: Cell, label: &str) {
        let (x, y) = corner(cell);
        let (x, y, width) = (x + 3, y + 3, label.len() as i32 * 7 + 1);
        self.elements.push(format!(
            r#"<rect class="label" x="{x}" y="{y}" width="{width}" height="11" fill="white"/>"#
        ));
        let (x, y) = (x + 1, y + 9);
        self.elements.push(format!(
            r#"<text class="sum" x="{x}" y="{y}" font-size="11" text-anchor="start">{label}</text>"#
        ));
    }
}
