//! Draws the dashed outlines of cages, and their sums.

use std::collections::BTreeMap;

use garns_rules::{Cell, Shape};

use super::board::{Picture, corner};
use super::element::{BLACK, Figure, Stroke, TextStyle, WHITE};
use super::outline::outline;

/// The usual font size of a sum.
pub const SUM_SIZE: f32 = 11.0;
/// A cage's outline runs this far inside its cells. An outline that overlaps others moves in by a
/// further step for each level of overlap.
const CAGE_INSET: f32 = 5.0;
const CAGE_INSET_STEP: f32 = 3.0;
const MOST_INSET_STEPS: u16 = 4;
const DASHED: Stroke = Stroke {
    dashes: Some([3.0, 2.5]),
    ..Stroke::new(BLACK, 0.9)
};

/// Splits `cells`, which are in reading order, into connected pieces, and returns the first cell of
/// each piece.
fn pieces(cells: &[Cell]) -> Vec<Cell> {
    let (mut firsts, mut rest) = (Vec::new(), cells.to_vec());
    while let Some(&first) = rest.first() {
        let piece = first.patch(|cell| cells.binary_search(&cell).is_ok());
        rest.retain(|cell| !piece.contains(cell));
        firsts.push(first);
    }
    firsts
}

/// `a` for 0, `z` for 25, and then `aa`.
fn letters(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    match number / 26 {
        0 => last.into(),
        before => format!("{}{last}", letters(before - 1)),
    }
}

impl Picture<'_> {
    /// Draws the dashed outlines of cages. A cage that overlaps earlier ones is drawn further in,
    /// and its sum is listed after theirs. The pieces of a disconnected cage are labelled with one
    /// letter.
    pub(super) fn outlines(&mut self, shapes: &[Shape]) {
        let mut depths: BTreeMap<Cell, u16> = BTreeMap::new();
        let mut labels: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
        let mut split_cages = 0;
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
            depths.extend(
                cells
                    .iter()
                    .map(|&cell| (cell, MOST_INSET_STEPS.min(depth + 1))),
            );
            let loops = outline(cells, CAGE_INSET + CAGE_INSET_STEP * f32::from(depth));
            self.add(Figure::Loops(loops).stroked("cage", DASHED));
            let mut sum = label.map(|sum| sum.to_string());
            let pieces = pieces(cells);
            let letter = if pieces.len() > 1 {
                letters(split_cages)
            } else {
                String::new()
            };
            split_cages += usize::from(pieces.len() > 1);
            for first in pieces {
                let text = sum.take().unwrap_or_default() + &letter;
                if !text.is_empty() {
                    labels.entry(first).or_default().push(text);
                }
            }
        }
        for (cell, texts) in labels {
            self.corner_label(cell, texts.join(","));
        }
    }

    /// Writes `label` in a cell's top left corner, on a patch that hides the outline there.
    fn corner_label(&mut self, cell: Cell, label: String) {
        let ((x, y), size) = (corner(cell), self.sum_size);
        let width = label.len() as f32 * size * 7.0 / SUM_SIZE + 1.0;
        let height = size * 0.75 + 2.75;
        self.add(Figure::Rectangle((x + 3.0, y + 3.0), width, height).filled("label", WHITE));
        let text = Figure::Text(
            (x + 4.0, y + height + 1.0),
            size,
            TextStyle::FromLeft,
            label,
        );
        self.add(text.filled("sum", BLACK));
    }
}
