//! Pictures for print: black on white, with no style sheet, so that any editor opens them.
//!
//! The parts of the frame have classes, by which a page can restyle them.

mod outline;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use quick_xml::escape::escape;

use crate::board::{Board, Cell, Diagonal, UnitKind};
use crate::check::Finding;
use crate::lang::phrase::is_unprintable;
use outline::outline;

const CELL: i32 = 48;
const MARGIN: i32 = 12;
const TITLE_HEIGHT: i32 = 32;
const FAULT_RED: &str = "#c62828";

/// Boards one below another.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    elements: Vec<String>,
    title: Option<String>,
    width: i32,
    height: i32,
}

impl Sheet {
    pub fn add(&mut self, board: &Board, findings: &[Finding]) {
        let extent = i32::from(board.size()) * CELL;
        let mut top = self.height + MARGIN;
        if let Some(title) = board.title().map(as_text) {
            let (x, y) = (MARGIN + extent / 2, top + 18);
            let size = (extent * 7 / 4 / title.chars().count() as i32).clamp(6, 18);
            self.elements.push(format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="bold">{}</text>"#,
                escape(&title)
            ));
            self.title.get_or_insert(title);
            top += TITLE_HEIGHT;
        }
        self.elements
            .push(format!(r#"<g transform="translate({MARGIN} {top})">"#));
        let mut picture = Picture {
            board,
            extent,
            elements: &mut self.elements,
        };
        picture.marks(findings);
        picture.lines();
        picture.cages();
        picture.values();
        self.elements.push("</g>".into());
        self.width = self.width.max(extent + 2 * MARGIN);
        self.height = top + extent + MARGIN;
    }

    pub fn write(self, out: &mut dyn Write) -> io::Result<()> {
        let Sheet {
            elements,
            title,
            width,
            height,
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
fn as_text(text: &str) -> String {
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
    extent: i32,
    elements: &'a mut Vec<String>,
}

impl Picture<'_> {
    fn stroke(&mut self, class: &str, path: &str, style: &str) {
        self.elements.push(format!(
            r#"<path class="{class}" d="{path}" fill="none" {style}/>"#
        ));
    }

    /// A faulty cell is tinted and ringed, so that it shows in black and white too.
    fn marks(&mut self, findings: &[Finding]) {
        let size = self.board.size();
        let nearest = |cell: Cell| Cell::new(cell.row().min(size), cell.col().min(size));
        let faulty: BTreeSet<Cell> = findings.iter().map(Finding::cell).map(nearest).collect();
        let related = findings.iter().flat_map(Finding::related);
        for (x, y) in related
            .chain(&faulty)
            .copied()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(corner)
        {
            let size = format!(r#"width="{CELL}" height="{CELL}""#);
            self.elements.push(format!(
                r##"<rect x="{x}" y="{y}" {size} fill="#fde0de"/>"##
            ));
        }
        for (x, y) in faulty.into_iter().map(corner) {
            let (x, y) = (x + CELL / 2, y + CELL / 2);
            self.elements.push(format!(
                r#"<circle cx="{x}" cy="{y}" r="18" fill="none" stroke="{FAULT_RED}" stroke-width="2"/>"#
            ));
        }
    }

    fn lines(&mut self) {
        let (geometry, extent) = (&self.board.geometry, self.extent);
        let diagonals = [
            format!("M0 0L{extent} {extent}"),
            format!("M{extent} 0L0 {extent}"),
        ];
        for (diagonal, path) in Diagonal::BOTH.into_iter().zip(diagonals) {
            if geometry.has_diagonal(diagonal) {
                self.stroke("diagonal", &path, r##"stroke="#bbb" stroke-width="2""##);
            }
        }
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

    fn cages(&mut self) {
        // A cage that overlaps earlier ones is drawn further in, and its sum after theirs.
        let mut layers: BTreeMap<Cell, i32> = BTreeMap::new();
        let mut sums: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
        for cage in self.board.geometry.cages() {
            let depth = cage
                .cells()
                .iter()
                .filter_map(|cell| layers.get(cell))
                .max()
                .copied()
                .unwrap_or(0);
            layers.extend(cage.cells().iter().map(|&cell| (cell, depth + 1)));
            let path = outline(cage.cells(), 5 + 3 * depth.min(4));
            self.stroke(
                "cage",
                &path,
                r#"stroke="black" stroke-width="0.9" stroke-dasharray="3 2.5""#,
            );
            if let Some(sum) = cage.sum() {
                sums.entry(cage.cells()[0])
                    .or_default()
                    .push(sum.to_string());
            }
        }
        for (cell, sums) in sums {
            let ((x, y), label) = (corner(cell), sums.join(","));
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

    fn values(&mut self) {
        let size = if self.board.size() > 9 || !self.board.geometry.cages().is_empty() {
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
            let (x, y) = corner(cell);
            let (x, y) = (x + CELL / 2, y + CELL / 2 + size * 3 / 8);
            self.elements.push(format!(
                r#"<text x="{x}" y="{y}" font-size="{size}"{style}>{value}</text>"#
            ));
        }
    }
}
