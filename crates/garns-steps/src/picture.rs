//! Draws the reasoning of a step on its board. Each kind of mark has a shape of its own, so the
//! picture works in black and white too.

use std::collections::BTreeSet;

use garns_board::Board;
use garns_board::draw::{BLACK, Drawing, FAULT_RED, Figure, Picture, Rgb, Stroke, WHITE, middle};
use garns_rules::Cell;

use crate::explanation::Explanation;
use crate::step::Step;

const REASON_BLUE: Rgb = 0x1a56b0;
const PLACED_GREEN: Rgb = 0x1b6e33;
/// Steps up to this difficulty are seen without pencil marks.
const PLAIN_SINGLE: f64 = 1.5;
/// The units of a chain with more links than this are not tinted, since they would cover the board.
const MOST_LINKS: usize = 4;

impl Explanation {
    /// One of its steps as SVG: the board with its candidates, and the reasoning drawn on it.
    pub fn picture(&self, step: &Step) -> String {
        let mut board = self.board_before(step);
        if step.remove().is_empty() && step.difficulty() <= PLAIN_SINGLE {
            hide_obvious_marks(&mut board);
        }
        let mut picture = Picture::blank(&board, None);
        tint_grounds(&mut picture, &board, step);
        picture.draw_board();
        draw_reasoning(&mut picture, step);
        draw_result(&mut picture, step);
        let mut drawing = Drawing::default();
        drawing.add(picture, None);
        drawing.svg()
    }
}

/// Takes the pencil marks away, unless they show that earlier steps have removed candidates.
fn hide_obvious_marks(board: &mut Board) {
    let mut refilled = board.without_marks();
    if refilled.fill_marks().is_ok() && refilled == *board {
        *board = board.without_marks();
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
        if !step.remove().contains(&(cell, value)) {
            let (place, size) = picture.mark_place(cell, value);
            let ring = Figure::Circle(place, size * 0.55);
            picture.add(ring.stroked("ground", Stroke::new(REASON_BLUE, 1.0)));
        }
    }
}

/// Crosses out the candidates that a step removes, and shows the digit that it places on a disc.
fn draw_result(picture: &mut Picture, step: &Step) {
    for &(cell, value) in step.remove() {
        let ((x, y), size) = picture.mark_place(cell, value);
        let half = size * 0.4;
        let arms = [half, -half].map(|down| vec![(x - half, y - down), (x + half, y + down)]);
        picture.add(Figure::Lines(arms.into()).stroked("removed", Stroke::new(FAULT_RED, 1.2)));
    }
    for &(cell, value) in step.place() {
        let disc = Figure::Circle((0.0, 2.0), 17.0).filled("", PLACED_GREEN);
        let digit = Figure::centred_text((0.0, 1.5), 23.0, value.to_string()).filled("", WHITE);
        picture.add(Figure::Group(middle(cell), vec![disc, digit]).filled("placed", BLACK));
    }
}
