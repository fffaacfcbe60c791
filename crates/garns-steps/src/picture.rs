//! Draws the reasoning of a step on its board. Each kind of mark has a shape of its own, so the
//! picture works in black and white too.

use std::collections::BTreeSet;

use garns_board::Board;
use garns_board::draw::{BLACK, Drawing, FAULT_RED, Figure, Picture, Rgb, Stroke, WHITE, middle};
use garns_rules::Cell;

use crate::explanation::Explanation;
use crate::step::Step;

const REASON_BLUE: Rgb = 0x1a56b0;
const AREA_AMBER: Rgb = 0xe09000;
const PLACED_GREEN: Rgb = 0x1b6e33;
/// The units of a chain with more links than this are not tinted, since they would cover the board.
const MOST_LINKS: usize = 4;

impl Explanation {
    /// One of its steps as SVG: the board with the candidates that matter, and the reasoning drawn on it.
    pub fn picture(&self, step: &Step) -> String {
        self.drawing(step).svg()
    }

    pub(crate) fn drawing(&self, step: &Step) -> Drawing {
        let before = self.board_before(step);
        let mut board = before.without_marks();
        for &cell in step.marked_cells() {
            // This cannot fail, since the marks come from a board of the same shape.
            let _ = board.set_marks(cell, before.marks(cell));
        }
        let mut picture = Picture::blank(&board, None);
        tint_grounds(&mut picture, &board, step);
        picture.draw_board();
        if !board.geometry().variants().is_empty() {
            // The colours of variant rules may hide the tints.
            picture.frame("area", step.area_cells(), Stroke::new(AREA_AMBER, 3.0));
        }
        draw_reasoning(&mut picture, step);
        draw_result(&mut picture, step, !board.geometry().cages().is_empty());
        picture.raise_sums();
        let mut drawing = Drawing::default();
        drawing.add(picture, None);
        drawing
    }
}

/// Tints the units that a step rests on, and its cells more deeply.
fn tint_grounds(picture: &mut Picture, board: &Board, step: &Step) {
    if step.links().len() <= MOST_LINKS {
        let units = step.units().iter();
        let cells = units.flat_map(|&unit| board.geometry().cells(unit));
        for cell in cells.collect::<BTreeSet<Cell>>() {
            picture.tint("tint", cell, 0xfff8dc);
        }
    }
    for &cell in step.cells() {
        picture.tint("tint", cell, 0xffe9a3);
    }
}

/// Draws the links of a chain, and rings the candidates that a step rests on.
fn draw_reasoning(picture: &mut Picture, step: &Step) {
    for &(ends, is_strong) in step.links() {
        let line = ends.map(|(cell, value)| picture.mark_place(cell, value).0);
        let stroke = Stroke {
            dashes: (!is_strong).then_some([4.0, 3.0]),
            is_translucent: true,
            ..Stroke::new(REASON_BLUE, 1.5)
        };
        picture.add(Figure::Lines(vec![line.to_vec()]).stroked("link", stroke));
    }
    for &(cell, value) in step.candidates() {
        if !step.remove().contains(&(cell, value)) && step.marked_cells().contains(&cell) {
            let (place, size) = picture.mark_place(cell, value);
            let ring = Figure::Circle(place, size * 0.55);
            picture.add(ring.stroked("ground", Stroke::new(REASON_BLUE, 1.0)));
        }
    }
}

/// Crosses out the candidates that a step removes, and shows the digit that it places on a disc. Among
/// cages, the disc is smaller and lower, to keep clear of the sums.
fn draw_result(picture: &mut Picture, step: &Step, has_cages: bool) {
    for &(cell, value) in step.remove() {
        let ((x, y), size) = picture.mark_place(cell, value);
        let half = size * 0.4;
        let arms = [half, -half].map(|down| vec![(x - half, y - down), (x + half, y + down)]);
        picture.add(Figure::Lines(arms.into()).stroked("removed", Stroke::new(FAULT_RED, 1.2)));
    }
    for &(cell, value) in step.place() {
        // A disc would hide the candidates that the step takes from this very cell.
        if !step.remove().is_empty() {
            let (place, size) = picture.mark_place(cell, value);
            picture.add(
                Figure::Circle(place, size * 0.65)
                    .stroked("placed", Stroke::new(PLACED_GREEN, 2.0)),
            );
            continue;
        }
        let (down, radius) = if has_cages { (5.0, 13.0) } else { (2.0, 17.0) };
        let disc = Figure::Circle((0.0, down), radius).filled("", PLACED_GREEN);
        let digit = Figure::centred_text((0.0, down - 0.5), 1.35 * radius, value.to_string())
            .filled("", WHITE);
        picture.add(Figure::Group(middle(cell), vec![disc, digit]).filled("placed", BLACK));
    }
}
