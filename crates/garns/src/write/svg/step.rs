//! Draws the reasoning of a step on its board. Each kind of mark has a shape of its own, so the
//! picture works in black and white too.

use std::collections::BTreeSet;

use super::marks::{MarkPlace, in_tenths};
use super::{CELL, FAULT_RED, Picture, corner};
use crate::board::Cell;
use crate::steps::Step;

const REASON_BLUE: &str = "#1a56b0";
const PLACED_GREEN: &str = "#1b6e33";

impl Picture<'_> {
    /// Tints the units that a step rests on, and its cells more deeply.
    pub(super) fn step_tints(&mut self, step: &Step) {
        /// The houses of a long chain would cover the board.
        const MOST_UNITS: usize = 4;
        let units = if step.links().len() > MOST_UNITS {
            &[]
        } else {
            step.units()
        };
        let cells = units
            .iter()
            .flat_map(|&unit| self.board.geometry.cells(unit));
        for cell in cells.collect::<BTreeSet<Cell>>() {
            self.tint(cell, r##"class="tint" fill="#fff8dc""##);
        }
        for &cell in step.cells() {
            self.tint(cell, r##"class="tint" fill="#ffe9a3""##);
        }
    }

    /// Draws the links, rings the candidates that it rests on, and shows what it changes.
    pub(super) fn step_marks(&mut self, step: &Step) {
        for &(ends, is_strong) in step.links() {
            let [from, to] = ends.map(|(cell, value)| self.mark_place(cell, value));
            let [x1, y1, x2, y2] = [from.x, from.y, to.x, to.y].map(in_tenths);
            let dashes = if is_strong {
                ""
            } else {
                r#" stroke-dasharray="4 3""#
            };
            let style =
                format!(r#"stroke="{REASON_BLUE}" stroke-width="1.5" opacity="0.6"{dashes}"#);
            self.stroke("link", &format!("M{x1} {y1}L{x2} {y2}"), &style);
        }
        for &(cell, value) in step.candidates() {
            if !step.remove().contains(&(cell, value)) {
                let MarkPlace { x, y, font_size } = self.mark_place(cell, value);
                let [x, y, radius] = [x, y, font_size * 0.55].map(in_tenths);
                self.elements.push(format!(
                    r#"<circle class="ground" cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{REASON_BLUE}"/>"#
                ));
            }
        }
        for &(cell, value) in step.remove() {
            let MarkPlace { x, y, font_size } = self.mark_place(cell, value);
            let half = font_size * 0.4;
            let [left, right, top, bottom] =
                [x - half, x + half, y - half, y + half].map(in_tenths);
            let cross = format!("M{left} {top}L{right} {bottom}M{left} {bottom}L{right} {top}");
            self.stroke(
                "removed",
                &cross,
                &format!(r#"stroke="{FAULT_RED}" stroke-width="1.2""#),
            );
        }
        for &(cell, value) in step.place() {
            let (x, y) = corner(cell);
            let (x, y) = (x + CELL / 2, y + CELL / 2 + 2);
            self.elements.push(format!(
                r#"<g class="placed"><circle cx="{x}" cy="{y}" r="17" fill="{PLACED_GREEN}"/><text x="{x}" y="{}" font-size="23" fill="white">{value}</text></g>"#,
                y + 8
            ));
        }
    }
}
