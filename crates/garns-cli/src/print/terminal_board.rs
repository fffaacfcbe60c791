//! Draws a board in a terminal.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};
use garns::{Board, Cell, Variant};

use super::walls::Walls;

/// A board of up to this many rows and columns is always drawn whole.
const LARGEST_UNCROPPED: u16 = 25;
/// A larger board is cropped to this many rows and columns.
const SHOWN: u16 = 16;

/// How a cell stands out. Each highlight has its own brackets, so colour is never needed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    /// `(5)`: a cell that helps to explain the finding or the step.
    Related,
    /// `[5]`: the cell in question.
    Primary,
    /// `[?]`: a cell that could not be read.
    Unreadable,
}

/// A board as text with box-drawing characters, in which some cells can be highlighted.
pub struct TerminalBoard<'a> {
    board: &'a Board,
    highlights: BTreeMap<Cell, Highlight>,
    /// What some cells show in place of their values.
    texts: BTreeMap<Cell, String>,
    /// The variant rules to draw, if the cages are to be drawn too.
    rules: Option<&'a [Variant]>,
    first_number: u16,
    coloured: bool,
    may_crop: bool,
}

impl<'a> TerminalBoard<'a> {
    pub fn new(board: &'a Board) -> Self {
        TerminalBoard {
            board,
            highlights: BTreeMap::new(),
            texts: BTreeMap::new(),
            rules: None,
            first_number: 1,
            coloured: false,
            may_crop: true,
        }
    }

    /// Labels the first row and column with `first`.
    pub fn numbered_from(self, first_number: u16) -> Self {
        TerminalBoard {
            first_number,
            ..self
        }
    }

    /// Draws all of the board, however large.
    pub fn whole(self) -> Self {
        TerminalBoard {
            may_crop: false,
            ..self
        }
    }

    /// Draws the cages with their sums, and the lines and marks of these variant rules.
    pub fn with_rules(self, rules: &'a [Variant]) -> Self {
        TerminalBoard {
            rules: Some(rules),
            ..self
        }
    }

    pub fn coloured(self, coloured: bool) -> Self {
        TerminalBoard { coloured, ..self }
    }

    /// Highlights cells. If a cell has two highlights, the later variant of the enum wins.
    pub fn highlighted(
        mut self,
        highlight: Highlight,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Self {
        for cell in cells {
            self.highlights
                .entry(cell)
                .and_modify(|old| *old = highlight.max(*old))
                .or_insert(highlight);
        }
        self
    }

    /// Shows some text, such as a few candidates, in place of a cell's value.
    pub fn showing(mut self, cell: Cell, text: String) -> Self {
        self.texts.insert(cell, text);
        self
    }

    /// How many characters the values and texts of a column take.
    fn width(&self, col: u16) -> usize {
        let texts = self.texts.iter().filter(|(cell, _)| cell.col() == col);
        let widths = texts.map(|(_, text)| text.len());
        widths.fold(self.board.size().to_string().len(), usize::max)
    }

    /// The rows or columns to draw: all `size` of them, or those around the first highlighted cell.
    fn window(&self, size: u16, number_of: fn(Cell) -> u16) -> RangeInclusive<u16> {
        if size <= LARGEST_UNCROPPED || !self.may_crop {
            return 1..=size;
        }
        let focus = self
            .highlights
            .iter()
            .find(|(_, highlight)| **highlight != Highlight::Related);
        let centre = focus.map_or(1, |(&cell, _)| number_of(cell));
        let first = centre.saturating_sub(SHOWN / 2).clamp(1, size - SHOWN + 1);
        first..=first + SHOWN - 1
    }

    /// The number that is shown for a row or a column.
    fn label(&self, number: u16) -> u16 {
        number - 1 + self.first_number
    }

    fn cell(&self, cell: Cell) -> String {
        let width = self.width(cell.col());
        let value = match (self.texts.get(&cell), self.board.value(cell)) {
            (Some(text), _) => text.clone(),
            (None, Some(value)) => value.to_string(),
            (None, None) if self.board.geometry().has_cell(cell) => "·".to_owned(),
            (None, None) => String::new(),
        };
        let (text, colour) = match self.highlights.get(&cell) {
            None => return format!(" {value:>width$} "),
            Some(Highlight::Related) => (format!("({value:>width$})"), AnsiColor::BrightBlue),
            Some(Highlight::Primary) => (format!("[{value:>width$}]"), AnsiColor::BrightRed),
            Some(Highlight::Unreadable) => (format!("[{:>width$}]", '?'), AnsiColor::BrightRed),
        };
        let style = Style::new().bold().fg_color(Some(colour.into()));
        let style = if self.coloured { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}

impl fmt::Display for TerminalBoard<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let geometry = self.board.geometry();
        let (rows, cols) = (
            self.window(geometry.height(), Cell::row),
            self.window(geometry.width(), Cell::col),
        );
        let walls = Walls::new(self.board, rows.clone(), cols.clone(), self.rules);
        let width = geometry.height().to_string().len();
        // A wall can stand after any of these columns. The first is the left edge.
        let gaps = *cols.start() - 1..=*cols.end();

        let mut header = " ".repeat(width + 1);
        for col in cols.clone() {
            let wall = if walls.any_after_col(col - 1) {
                " "
            } else {
                ""
            };
            header += &format!("{wall}{:>1$} ", self.label(col), self.width(col) + 1);
        }
        writeln!(f, "{}", header.trim_end())?;
        for row in *rows.start() - 1..=*rows.end() {
            if rows.contains(&row) {
                let mut line = format!("{:>width$} ", self.label(row));
                for col in gaps.clone() {
                    if cols.contains(&col) {
                        line += &self.cell(Cell::new(row, col));
                    }
                    if walls.any_after_col(col) {
                        line.push(walls.sign_right_of(row, col));
                    }
                }
                writeln!(f, "{}", line.trim_end())?;
            }
            if walls.any_after_row(row) {
                writeln!(
                    f,
                    "{:width$} {}",
                    "",
                    walls
                        .border_below(row, |col| self.width(col) + 2)
                        .trim_end()
                )?;
            }
        }
        Ok(())
    }
}
