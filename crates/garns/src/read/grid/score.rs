//! How good a reading of some lines as a grid is, and whether it can be believed at all.

use super::cut::Cut;
use super::table::Role;
use super::{FEWEST_ROWS, Grid, Layout, ROW, cut};
use crate::limits;
use crate::read::build::USUAL_SIDES;
use crate::read::options::{InputFormat, ReadOptions};
use crate::read::prose;
use crate::read::spelling;

/// The cost of a rare side, or of any side but 9 inside a wider table. It only breaks ties.
const UNUSUAL_SIDE: u32 = ROW / 5;
/// Whole boards with no gap between them are hardly damaged, so their cost is divided by this.
const WHOLE_DISCOUNT: u32 = 8;
/// Repeats count up to this share of the cells. A board that is merely very faulty must still cost
/// less than a reading with a slip in every row.
const MOST_REPEATS_PERCENT: u32 = 8;
/// A 9 × 9 board with a blank that Garns does not know has up to this many for each value.
const ODD_BLANKS_PER_VALUE: usize = 4;

impl Grid<'_> {
    /// The damage in a hundred rows of the board, so that boards of different sides compare fairly.
    pub(super) fn cost(&self) -> u32 {
        let Layout { width, side, .. } = self.layout();
        let damage = if self.is_whole() {
            self.rows.cost / WHOLE_DISCOUNT
        } else {
            self.rows.cost
        };
        let mut cost = damage * limits::BOX_SIDE as u32 / side as u32;
        if side != 9 {
            // A table that is taken for a board of the wrong side is full of repeats.
            let percent = self.count_repeats() * 100 / (side * side) as u32;
            cost += percent.min(if self.is_square_table() {
                1
            } else {
                MOST_REPEATS_PERCENT
            }) * ROW;
            if width > side || !USUAL_SIDES.contains(&side) {
                cost += UNUSUAL_SIDE;
            }
        }
        cost
    }

    /// Whether every field of the table is a cell of one whole board, which repeats then say little
    /// against.
    fn is_square_table(&self) -> bool {
        let Layout { cut, width, side } = self.layout();
        let has_heading = self.row_lines().any(|row| row.role == Role::Heading);
        let has_gaps_around = self.rows.cost < side as u32;
        width == side
            && !matches!(cut, Cut::Fixed(_))
            && self.is_whole()
            && has_gaps_around
            && !has_heading
    }

    /// How many cells repeat one above them.
    fn count_repeats(&self) -> u32 {
        let mut cells = Vec::new();
        for row in self.row_lines() {
            let fields = self.table.fields(row);
            for &column in self.table.columns.boards.iter().flatten() {
                match fields.get(column) {
                    Some(cell) if !spelling::is_blank(cell.text) => cells.push((column, cell.text)),
                    _ => {}
                }
            }
        }
        let total = cells.len();
        cells.sort_unstable();
        cells.dedup();
        (total - cells.len()) as u32
    }

    /// Whether this reading explains enough to be believed.
    pub(super) fn is_plausible(&self, previous: Option<Layout>, options: &ReadOptions) -> bool {
        let Layout { cut, side, .. } = self.layout();
        let count = self.rows.lines.len();
        let sure = self.row_lines().filter(|row| row.role == Role::Row).count();
        if self.is_one_line_boards(options) {
            return false;
        }
        if self.row_lines().all(|row| row.role == Role::Empty) {
            // A sheet with nothing on it is a board only if it is just that and nothing else.
            let is_alone = previous.is_none() && self.table.lines.len() == side;
            return is_alone && side > 4 && matches!(cut, Cut::Delimited(',' | ';'));
        }
        if self.has_no_values(options) {
            return false;
        }
        if self.is_whole() {
            return true;
        }
        // What is left of a board that was cut off is known by the board before it.
        let first = self.window[self.lines().start].text();
        if previous == Some(self.layout())
            && sure > 0
            && prose::could_be_cells(first, side, options)
        {
            return true;
        }
        let is_half_there = self.rows.cost * 2 <= side as u32 * ROW;
        if side == 9 || options.side() == Some(side) {
            is_half_there && count >= FEWEST_ROWS || side == 9 && sure >= FEWEST_ROWS
        } else if USUAL_SIDES.contains(&side) {
            let is_bare = self.layout().width == side || cut != Cut::Characters;
            is_half_there && sure >= FEWEST_ROWS && sure * 4 >= count * 3 && is_bare
        } else {
            self.rows.cost <= 2 * ROW && sure >= FEWEST_ROWS
        }
    }

    /// Whether what is not blank is mostly unreadable, or is decimal numbers cut into characters.
    fn has_no_values(&self, options: &ReadOptions) -> bool {
        let Layout { cut, side, .. } = self.layout();
        let (mut values, mut unreadable, mut decimal_rows) = (0, 0, 0);
        for row in self.row_lines() {
            let fields = self.table.fields(row);
            let columns = self.table.columns.boards.iter().flatten();
            for cell in columns.filter_map(|&column| fields.get(column)) {
                if !options.is_cell(cell.text, side) {
                    unreadable += 1;
                } else if !spelling::is_blank(cell.text) {
                    values += 1;
                }
            }
            let mut words = cut::words(self.window[row.position].text());
            decimal_rows += usize::from(words.any(prose::is_decimal_number));
        }
        let is_cut_small = matches!(cut, Cut::Characters | Cut::Fixed(_));
        is_cut_small && decimal_rows * 2 >= self.rows.lines.len() && self.rows.cost > 0
            || unreadable > values * if side == 9 { ODD_BLANKS_PER_VALUE } else { 1 }
    }

    /// Whether rows of sixteen characters hold no value above 4, as 4 × 4 boards do.
    fn is_one_line_boards(&self, options: &ReadOptions) -> bool {
        let Layout { cut, side, .. } = self.layout();
        let is_settled = options.format == Some(InputFormat::Grid) || options.side().is_some();
        if side != 16 || is_settled || cut != Cut::Characters && self.is_whole() {
            return false;
        }
        let mut cells = self.row_lines().flat_map(|row| self.table.fields(row));
        cells.all(|cell| options.is_cell(cell.text, 4) || !options.is_cell(cell.text, side))
    }
}
