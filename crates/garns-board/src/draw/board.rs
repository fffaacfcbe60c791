//! Draws one board: its grid, its values and its findings.

use std::collections::BTreeSet;

use garns_rules::{Cell, Shape, UnitKind};

use super::cages::SUM_SIZE;
use super::element::{BLACK, Coordinates, Element, Figure, Rgb, Stroke, TextStyle};
use super::outline::outline;
use super::rules::is_outside;
use crate::board::Board;
use crate::check::Finding;
use crate::symbols::{Symbols, spelled};

/// The side of a cell.
pub const CELL: f32 = 48.0;
/// The colour of what is wrong.
pub const FAULT_RED: Rgb = 0xc62828;
const FAULT_TINT: Rgb = 0xfde0de;
const SHARED_GREY: Rgb = 0xececec;
const ENTRY_BLUE: Rgb = 0x1a56b0;

/// One board, drawn a layer at a time. Tints come first, then [`Picture::draw_board`], and then
/// whatever lies over the digits.
pub struct Picture<'a> {
    pub(super) board: &'a Board,
    pub(super) symbols: Option<&'a Symbols>,
    /// Whether a clue stands outside the grid, so that the picture needs a wider margin.
    has_outside_clues: bool,
    /// The font size of the cages' sums. Set it before the board is drawn.
    pub sum_size: f32,
    /// Elements that [`Picture::draw_board`] puts over the rules' shading, but under the grid
    /// lines.
    pub(super) over_shading: Vec<Element>,
    pub elements: Vec<Element>,
}

/// The top left corner of a cell.
pub(super) fn corner(cell: Cell) -> Coordinates {
    let (col, row) = (f32::from(cell.col()), f32::from(cell.row()));
    ((col - 1.0) * CELL, (row - 1.0) * CELL)
}

/// The middle of a cell.
pub fn middle(cell: Cell) -> Coordinates {
    let (x, y) = corner(cell);
    (x + CELL / 2.0, y + CELL / 2.0)
}

impl<'a> Picture<'a> {
    /// A picture with nothing drawn yet but its background.
    pub fn blank(board: &'a Board, symbols: Option<&'a Symbols>) -> Self {
        let mut picture = Picture {
            board,
            symbols,
            has_outside_clues: false,
            sum_size: SUM_SIZE,
            over_shading: Vec::new(),
            elements: Vec::new(),
        };
        picture.shade_shared_boxes();
        picture
    }

    /// Shades the boxes in which grids overlap, as magazines do.
    fn shade_shared_boxes(&mut self) {
        let geometry = self.board.geometry();
        let Some((rows, cols)) = geometry.layout().and(geometry.box_shape()) else {
            return;
        };
        for unit in geometry.units().filter(|unit| unit.kind() == UnitKind::Box) {
            let first = geometry.cells(unit)[0];
            if geometry.grids_at(first).count() > 1 {
                let (width, height) = (f32::from(cols) * CELL, f32::from(rows) * CELL);
                self.add(
                    Figure::Rectangle(corner(first), width, height)
                        .filled("shared-box", SHARED_GREY),
                );
            }
        }
    }

    /// A whole board. Each faulty cell is tinted, with those that it clashes with, and is also ringed
    /// so that it shows in black and white.
    pub fn of(board: &'a Board, findings: &[Finding], symbols: Option<&'a Symbols>) -> Self {
        // A surplus cell lies just off the board, and is shown at the nearest edge.
        let (height, width) = (board.geometry.height(), board.geometry.width());
        let on_board = |cell: Cell| Cell::new(cell.row().min(height), cell.col().min(width));
        let faulty: BTreeSet<Cell> = findings.iter().map(Finding::cell).map(on_board).collect();
        let mut tinted = faulty.clone();
        tinted.extend(findings.iter().flat_map(Finding::related));

        let mut picture = Picture::blank(board, symbols);
        for cell in tinted {
            picture.tint("", cell, FAULT_TINT);
        }
        picture.draw_board();
        for cell in faulty {
            let ring = Figure::Circle(middle(cell), 18.0);
            picture.add(ring.stroked("", Stroke::new(FAULT_RED, 2.0)));
        }
        picture
    }

    /// Adds an element over all that has been drawn.
    pub fn add(&mut self, element: Element) {
        self.elements.push(element);
    }

    /// Fills a cell with a colour.
    pub fn tint(&mut self, class: &'static str, cell: Cell, colour: Rgb) {
        self.add(Figure::Rectangle(corner(cell), CELL, CELL).filled(class, colour));
    }

    /// Draws the grid, the rules, the values and the pencil marks.
    pub fn draw_board(&mut self) {
        let geometry = self.board.geometry();
        let rules = geometry.extra_rules();
        let shapes: Vec<Shape> = rules.flat_map(|rule| rule.shapes(geometry)).collect();
        self.has_outside_clues = shapes
            .iter()
            .any(|shape| is_outside(shape, geometry.size()));
        self.underlay(&shapes);
        self.elements.append(&mut self.over_shading);
        self.lines();
        self.outlines(&shapes);
        self.overlay(&shapes);
        self.values();
        self.marks();
    }

    /// Draws a line around some cells, just inside their border.
    pub fn frame(&mut self, class: &'static str, cells: &[Cell], stroke: Stroke) {
        self.add(Figure::Loops(outline(cells, stroke.width / 2.0)).stroked(class, stroke));
    }

    /// Moves the sums of the cages over all that has been drawn.
    pub fn raise_sums(&mut self) {
        let is_sum = |element: &mut Element| matches!(element.class, "label" | "sum");
        let sums: Vec<Element> = self.elements.extract_if(.., is_sum).collect();
        self.elements.extend(sums);
    }

    /// The margin that a board which has been drawn needs on every side.
    pub fn room_for_outside_clues(&self) -> f32 {
        if self.has_outside_clues { CELL } else { 0.0 }
    }

    /// The width and the height of the board.
    pub(super) fn extent(&self) -> (f32, f32) {
        let geometry = self.board.geometry();
        (
            f32::from(geometry.width()) * CELL,
            f32::from(geometry.height()) * CELL,
        )
    }

    /// The side of one grid.
    pub(super) fn grid_side(&self) -> f32 {
        f32::from(self.board.size()) * CELL
    }

    fn lines(&mut self) {
        let (geometry, side) = (self.board.geometry(), self.grid_side());
        let mut thin = Vec::new();
        for (left, top) in geometry.grid_corners().iter().copied().map(corner) {
            for line in 1..geometry.size() {
                let (x, y) = (left + f32::from(line) * CELL, top + f32::from(line) * CELL);
                thin.extend([
                    vec![(x, top), (x, top + side)],
                    vec![(left, y), (left + side, y)],
                ]);
            }
        }
        self.add(Figure::Lines(thin).stroked("cells", Stroke::new(0x555555, 0.8)));
        let mut thick = Vec::new();
        for unit in geometry.units() {
            if matches!(unit.kind(), UnitKind::Box | UnitKind::Region) {
                thick.extend(outline(&geometry.cells(unit), 0.0));
            }
        }
        self.add(Figure::Loops(thick).stroked("boxes", Stroke::new(BLACK, 3.0)));
    }

    fn values(&mut self) {
        let board = self.board;
        let has_wide_values = board.size() > 9 && self.symbols.is_none();
        let is_crowded = has_wide_values || !board.geometry.cages().is_empty();
        let (size, below_middle) = if is_crowded {
            (23.0, 8.0)
        } else {
            (30.0, 11.0)
        };
        for cell in board.geometry.all_cells() {
            let (value, style, colour) = match (board.clues.get(cell), board.entries.get(cell)) {
                (Some(clue), _) => (clue, TextStyle::Plain, BLACK),
                (None, Some(entry)) => (entry, TextStyle::Italic, ENTRY_BLUE),
                (None, None) => continue,
            };
            let ((x, y), text) = (middle(cell), spelled(value, self.symbols));
            self.add(Figure::Text((x, y + below_middle), size, style, text).filled("", colour));
        }
    }
}
