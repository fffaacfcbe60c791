//! Pictures for print: black on white, with no style sheet, so that any editor opens them.
//!
//! The parts of the frame have classes, by which a page can restyle them.

mod cages;
mod legend;
mod marks;
mod outline;
mod rules;
mod step;

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;
use quick_xml::escape::escape;

use super::symbols::{Symbols, spelled};
use crate::board::{Board, Cell, UnitKind};
use crate::check::Finding;
use crate::lang::Lang;
use crate::lang::phrase::is_unprintable;
use crate::steps::Step;
use outline::outline;

const CELL: i32 = 48;
const MARGIN: i32 = 12;
/// The margin of a board that has clues outside it.
const WIDE_MARGIN: i32 = 48;
const TITLE_HEIGHT: i32 = 32;
const FAULT_RED: &str = "#c62828";

/// Boards one below another.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub lang: Lang,
    elements: Vec<String>,
    title: Option<String>,
    width: i32,
    height: i32,
}

impl Sheet {
    pub fn add(&mut self, board: &Board, findings: &[Finding], symbols: Option<&Symbols>) {
        self.draw(board, findings, None, symbols);
    }

    /// Adds a board whose pencil marks are its candidates, with the reasoning of a step.
    pub fn add_step(&mut self, board: &Board, step: &Step) {
        self.draw(board, &[], Some(step), None);
    }

    fn draw(
        &mut self,
        board: &Board,
        findings: &[Finding],
        step: Option<&Step>,
        symbols: Option<&Symbols>,
    ) {
        let extent = i32::from(board.size()) * CELL;
        let rules = board.geometry.extra_rules();
        let shapes = rules.flat_map(|rule| rule.shapes(&board.geometry));
        let shapes = shapes.collect_vec();
        let has_outside_clues = shapes
            .iter()
            .any(|shape| rules::is_outside(shape, board.size()));
        let margin = if has_outside_clues {
            WIDE_MARGIN
        } else {
            MARGIN
        };
        let mut top = self.height + MARGIN;
        if let Some(title) = board.title().map(as_text) {
            let (x, y) = (margin + extent / 2, top + 18);
            let size = (extent * 7 / 4 / title.chars().count() as i32).clamp(6, 18);
            self.elements.push(format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="bold">{}</text>"#,
                escape(&title)
            ));
            self.title.get_or_insert(title);
            top += TITLE_HEIGHT;
        }
        top += margin - MARGIN;
        self.elements
            .push(format!(r#"<g transform="translate({margin} {top})">"#));
        let mut picture = Picture {
            board,
            symbols,
            extent,
            elements: &mut self.elements,
        };
        picture.tints(findings);
        if let Some(step) = step {
            picture.step_tints(step);
        }
        picture.underlay(&shapes);
        picture.rings(findings);
        picture.lines();
        picture.outlines(&shapes);
        picture.overlay(&shapes);
        picture.values();
        picture.marks();
        if let Some(step) = step {
            picture.step_marks(step);
        }
        self.elements.push("</g>".into());
        self.width = self.width.max(extent + 2 * margin);
        self.height = top + extent + margin;
        if step.is_none() {
            self.legend(&board.geometry, extent + 2 * margin);
        }
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let Sheet {
            elements,
            title,
            width,
            height,
            ..
        } = self;
        if elements.is_empty() {
            return Ok(());
        }
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" role="img">"#
        )?;
        writeln!(
            out,
            "<title>{}</title>",
            escape(title.as_deref().unwrap_or("Sudoku"))
        )?;
        writeln!(
            out,
            r#"<rect class="paper" width="{width}" height="{height}" fill="white"/>"#
        )?;
        writeln!(out, "{}\n</svg>", elements.join("\n"))
    }
}

/// A user's text without the characters that XML forbids.
pub(super) fn as_text(text: &str) -> String {
    text.replace(
        |c| is_unprintable(c) || matches!(c, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

fn corner(cell: Cell) -> (i32, i32) {
    (
        (i32::from(cell.col()) - 1) * CELL,
        (i32::from(cell.row()) - 1) * CELL,
    )
}

/// One board, drawn a layer at a time.
struct Picture<'a> {
    board: &'a Board,
    symbols: Option<&'a Symbols>,
    extent: i32,
    elements: &'a mut Vec<String>,
}

impl Picture<'_> {
    fn stroke(&mut self, class: &str, path: &str, style: &str) {
        self.elements.push(format!(
            r#"<path class="{class}" d="{path}" fill="none" {style}/>"#
        ));
    }

    /// The faulty cells. One that is just off the board is shown at the nearest edge.
    fn faulty_cells(&self, findings: &[Finding]) -> BTreeSet<Cell> {
        let size = self.board.size();
        let cells = findings.iter().map(Finding::cell);
        cells
            .map(|cell| Cell::new(cell.row().min(size), cell.col().min(size)))
            .collect()
    }

    /// Tints the faulty cells, and those that they clash with.
    fn tints(&mut self, findings: &[Finding]) {
        let mut cells = self.faulty_cells(findings);
        cells.extend(findings.iter().flat_map(Finding::related));
        for cell in cells {
            self.tint(cell, r##"fill="#fde0de""##);
        }
    }

    fn tint(&mut self, cell: Cell, style: &str) {
        let (x, y) = corner(cell);
        self.elements.push(format!(
            r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" {style}/>"#
        ));
    }

    /// Rings the faulty cells, so that they show in black and white too.
    fn rings(&mut self, findings: &[Finding]) {
        for (x, y) in self.faulty_cells(findings).into_iter().map(corner) {
            let (x, y) = (x + CELL / 2, y + CELL / 2);
            self.elements.push(format!(
                r#"<circle cx="{x}" cy="{y}" r="18" fill="none" stroke="{FAULT_RED}" stroke-width="2"/>"#
            ));
        }
    }

    fn lines(&mut self) {
        let (geometry, extent) = (&self.board.geometry, self.extent);
        let offsets = (1..i32::from(geometry.size())).map(|line| line * CELL);
        let thin: String = offsets
            .map(|at| format!("M{at} 0V{extent}M0 {at}H{extent}"))
            .collect();
        self.stroke("cells", &thin, r##"stroke="#555" stroke-width="0.8""##);
        let boxes = geometry
            .units()
            .filter(|unit| matches!(unit.kind(), UnitKind::Box | UnitKind::Region));
        let thick: String = boxes
            .map(|unit| outline(&geometry.cells(unit), 0))
            .collect();
        self.stroke("boxes", &thick, r#"stroke="black" stroke-width="3""#);
    }

    fn values(&mut self) {
        let has_wide_values = self.board.size() > 9 && self.symbols.is_none();
        let size = if has_wide_values || !self.board.geometry.cages().is_empty() {
            23
        } else {
            30
        };
        for cell in self.board.geometry.all_cells() {
            let (value, style) = match (self.board.clues.get(cell), self.board.entries.get(cell)) {
                (Some(clue), _) => (clue, ""),
                (None, Some(entry)) => (entry, r##" fill="#1a56b0" font-style="italic""##),
                (None, None) => continue,
            };
            let value = spelled(value, self.symbols);
            let (x, y) = corner(cell);
            let (x, y) = (x + CELL / 2, y + CELL / 2 + size * 3 / 8);
            self.elements.push(format!(
                r#"<text x="{x}" y="{y}" font-size="{size}"{style}>{value}</text>"#
            ));
        }
    }
}
