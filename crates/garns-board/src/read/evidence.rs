//! How much likelier some cells are as a Sudoku, perhaps a damaged one, than as anything else.
//!
//! *Evidence* is the logarithm of that ratio, in bits. Ten bits make a Sudoku a thousand times as
//! likely as the alternative, and zero means even odds. Independent kinds of evidence add up:
//!
//! - the setting, such as the user's options or a good board just above;
//! - the shape, since nine rows of nine cells are rarely anything else;
//! - the values, since a Sudoku has far fewer repeats than chance would give;
//! - the slips that the reading must assume, each of which counts against it.
//!
//! A sound puzzle of thirty clues has about 60 bits, and one with a lost row about 30. A table of
//! numbers in a program is usually far below zero. Every reader that has to guess uses this one
//! measure, so that their readings can be compared.

use garns_rules::Geometry;
use itertools::Itertools;

use super::build::Written;
use super::line::Token;
use super::maps::Map;
use super::options::ReadOptions;
use super::setting::{BoardStyle, Setting};
use super::spelling;

/// The evidence when the user named the format or the side, or when the input holds nothing else.
const MEANT_AS_SUDOKU: f32 = 30.0;
/// The evidence when the previous board was written in the same way and has the same side.
pub(super) const IN_SERIES: f32 = 15.0;
/// The evidence when the file mentions Sudoku.
const ABOUT_SUDOKU: f32 = 12.0;
/// The evidence when the file is mostly numbers. Prose or program code subtracts the same amount.
const IN_DATA: f32 = 5.0;
/// The evidence of having the 81 cells of a classic board.
const SHAPE: f32 = 20.0;
/// The evidence of dots as blanks. Other tables have zeros, but hardly ever dots.
const DOTS: f32 = 8.0;
/// The evidence of cells that make a map of regions or cages.
const MAP: f32 = 25.0;
/// The fit of cells that form overlapping grids. It is high enough to beat any reading of their
/// parts as separate boards.
pub(super) const OVERLAP: f32 = 200.0;

/// The cost of losing any number of rows, or any number of cells from a board on one line.
const CUT_SHORT: f32 = 12.0;
/// The cost of each surplus row.
const SURPLUS_ROW: f32 = 8.0;
/// The cost of a row with a cell too many or too few.
const SLIPPED_ROW: f32 = 4.0;
/// The cost of a row whose length is further off. Two such rows cost three times as much, three six
/// times and so on, because they suggest another layout and not separate slips.
const GARBLED_ROW: f32 = 7.0;
/// The cost of the first unreadable cell. Each further one costs a little more.
const UNREADABLE: f32 = 2.0;
/// The cost of each symbol beyond those that a board of its side has.
const SURPLUS_SYMBOL: f32 = 6.0;
/// The extra cost of a number such as `478` among single digits. The second such number costs twice
/// as much, the third three times, and so on.
const LONG_NUMBER: f32 = 3.0;
/// The cost of a board with no values at all. It falls to zero as the number of values reaches the
/// board's side.
const NO_VALUES: f32 = 10.0;
/// The chance that a value is a misprint which repeats another.
const MISPRINT: f32 = 1.0 / 16.0;
/// People test checkers on boards of arbitrary digits. So in a file of data, the values never cost
/// more than this.
const ARBITRARY_VALUES: f32 = 24.0;

/// The evidence for one way to read some cells, and what was noticed while weighing them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weight {
    /// All the evidence. Cells are a board only if it is above zero.
    pub evidence: f32,
    /// The evidence of the values and the slips alone, less a little for an unusual side. Two
    /// readings of the same lines are compared by this, because the setting favours both equally.
    pub fit: f32,
    /// Whether no cell is missing, surplus or unreadable.
    pub is_whole: bool,
    /// Whether a value stands twice in a row, a column or a box.
    pub has_repeats: bool,
    /// Whether the cells are those of classic grids that overlap. The `overlap` reader has had its turn
    /// by then, so their layout is not known.
    pub is_overlap: bool,
    /// How many cells are not blank.
    pub values: usize,
}

impl Weight {
    /// A weight with the given evidence, for cells that are accepted without being examined.
    pub fn of(evidence: f32) -> Self {
        Weight {
            evidence,
            ..Weight::default()
        }
    }

    pub fn is_flawless(self) -> bool {
        self.is_whole && !self.has_repeats
    }
}

/// Weighs `cells` as a board of this side.
pub(super) fn weigh(cells: &Written, side: usize, style: BoardStyle, setting: &Setting) -> Weight {
    let is_meant = setting.is_named(side) || setting.is_only(cells.lines());
    let is_in_series = setting.series == Some((style, side));
    let counts = CellCounts::of(cells, side, &setting.options);
    let share = (counts.cells as f32 / (side * side) as f32).min(1.0);
    let of_setting = if setting.is_named(side) && !is_in_series {
        MEANT_AS_SUDOKU * share
    } else if is_meant {
        MEANT_AS_SUDOKU
    } else if is_in_series {
        IN_SERIES
    } else if setting.is_about_sudoku {
        ABOUT_SUDOKU
    } else if setting.is_data {
        IN_DATA
    } else {
        -IN_DATA
    };
    let of_side = match side {
        9 => 0.0,
        4 | 6 | 12 | 16 | 25 => -3.0,
        _ => -15.0,
    };
    let (mark, blanks) = counts.commonest_blank();
    let has_dots = mark == b'.' && blanks * 4 >= counts.cells && counts.values > 1;
    // Tables of 16 × 16 numbers are common in programs, so that shape counts only with dots.
    let is_telling_shape = side == 9 || has_dots && matches!(side, 12 | 16 | 25);
    let of_shape = if is_telling_shape {
        SHAPE * share * share
    } else {
        0.0
    };
    if Map::of(cells, side, setting).is_some() {
        return Weight {
            evidence: of_setting + of_shape + of_side + MAP,
            fit: of_side + MAP,
            is_whole: true,
            ..Weight::default()
        };
    }

    let (mut of_values, repeats) = weigh_values(&counts.placed, side);
    of_values -= NO_VALUES * (share - counts.values as f32 / side as f32).max(0.0);
    if is_meant || setting.is_data {
        of_values = of_values.max(-ARBITRARY_VALUES);
    }
    let of_blanks = if has_dots { DOTS } else { 0.0 };
    // A board has one mark for its blanks, so any other such mark is a slip.
    let other_blanks = counts.blanks.iter().sum::<usize>() - blanks;
    let fit = of_side + of_values - counts.damage - UNREADABLE * other_blanks as f32;

    // A row of dashes is a border.
    let is_border =
        counts.values == 0 && !matches!(mark, b'.' | b'0') && !(is_meant && mark == b' ');
    // A wide grid with no value above 9 is several grids.
    let is_several = side >= 12
        && counts.values >= 2 * side
        && counts.largest() <= 9
        && setting.options.side().is_none();
    if is_several && counts.damage == 0.0 && counts.overlaps(side) {
        return Weight {
            evidence: of_setting + of_blanks,
            fit: OVERLAP,
            is_whole: true,
            is_overlap: true,
            ..Weight::default()
        };
    }
    // A grid with more unreadable marks than values is probably a diagram, for example of where a
    // rule applies. A few rows with no value at all are not a board either.
    let is_overlay =
        !is_meant && (counts.values < counts.unreadable || counts.values == 0 && share < 1.0);
    let is_impossible = (is_border || is_several || is_overlay) && setting.options.side().is_none();
    // Small values that repeat, such as a grid of 1s and 2s, suggest a bitmap or some other matrix.
    let is_picture = repeats > 0 && counts.largest() * 2 <= side && !is_in_series;
    let mut evidence = of_setting + of_shape + of_blanks + fit;
    if is_impossible {
        evidence = f32::NEG_INFINITY;
    } else if setting.is_data && counts.damage == 0.0 && !is_picture {
        // In a file of data, an undamaged square of values is a board however many of them repeat.
        evidence = evidence.max(1.0);
    }
    Weight {
        evidence,
        fit,
        is_whole: counts.damage == 0.0,
        has_repeats: repeats > 0,
        values: counts.values,
        is_overlap: false,
    }
}

/// The marks that files use for a blank. A space stands for an empty field.
const BLANKS: &[u8; 8] = b" .0-_*X?";

/// Counts of the values, blanks and slips among some cells.
#[derive(Default)]
struct CellCounts {
    cells: usize,
    values: usize,
    /// A bit for each value that occurs.
    used: u128,
    /// How often each of the [`BLANKS`] occurs.
    blanks: [usize; BLANKS.len()],
    unreadable: usize,
    long_numbers: usize,
    /// The row, column and value of each filled cell whose place is known.
    placed: Vec<(usize, usize, u8)>,
    /// The cost of all that is missing, surplus or unreadable.
    damage: f32,
}

impl CellCounts {
    fn of(cells: &Written, side: usize, options: &ReadOptions) -> Self {
        let mut counts = CellCounts::default();
        match cells {
            Written::Rows(rows) => counts.add_rows(rows, side, options),
            Written::Unbroken(run) => {
                for (row, cells) in run.chunks(side).enumerate() {
                    counts.add_row((row < side).then_some(row), cells, side, options);
                }
                if run.len() != side * side {
                    counts.damage += CUT_SHORT;
                }
            }
            Written::Even { .. } => {
                return CellCounts::of(&Written::Unbroken(cells.tokens()), side, options);
            }
        }
        let surplus_symbols = (counts.used.count_ones() as usize).saturating_sub(side);
        counts.damage += SURPLUS_SYMBOL * surplus_symbols as f32;
        counts
    }

    fn largest(&self) -> usize {
        self.used.checked_ilog2().unwrap_or(0) as usize
    }

    fn add_rows(&mut self, rows: &[Vec<Token>], side: usize, options: &ReadOptions) {
        let (mut row, mut garbled) = (0, 0.0);
        for (nth, cells) in rows.iter().enumerate() {
            // A row that was typed twice says nothing new, and must not push the others down.
            let texts = cells.iter().map(|cell| cell.text);
            if rows.len() > side && nth > 0 && texts.eq(rows[nth - 1].iter().map(|cell| cell.text))
            {
                self.cells += cells.len();
                continue;
            }
            let has_columns = cells.len() == side && row < side;
            self.add_row(has_columns.then_some(row), cells, side, options);
            row += 1;
            let is_cut_here = rows.len() < side && nth + 1 == rows.len() && cells.len() < side;
            match cells.len().abs_diff(side) {
                _ if is_cut_here => {}
                0 => {}
                1 => self.damage += SLIPPED_ROW,
                _ => {
                    garbled += 1.0;
                    self.damage += GARBLED_ROW * garbled;
                }
            }
        }
        if rows.len() < side {
            self.damage += CUT_SHORT;
        }
        self.damage += SURPLUS_ROW * rows.len().saturating_sub(side) as f32;
    }

    /// Counts the cells of one row. `row` is its number, if its cells have known places.
    fn add_row(&mut self, row: Option<usize>, cells: &[Token], side: usize, options: &ReadOptions) {
        self.cells += cells.len();
        for (column, cell) in cells.iter().enumerate() {
            match Symbol::of(cell.text, side, options) {
                Symbol::Blank(mark) => {
                    let kind = BLANKS.iter().position(|&blank| blank == mark);
                    self.blanks[kind.unwrap_or(0)] += 1;
                }
                Symbol::Value(value) => {
                    self.values += 1;
                    self.used |= 1 << value;
                    self.placed.extend(row.map(|row| (row, column, value)));
                }
                Symbol::Unreadable => {
                    self.unreadable += 1;
                    // By the time that a quarter of a board is unreadable, the cost has tripled.
                    let share = self.unreadable as f32 / (side * side) as f32;
                    self.damage += UNREADABLE * (1.0 + 8.0 * share);
                    if side <= 9 && cell.text.len() > 1 && cell.text.parse::<u32>().is_ok() {
                        self.long_numbers += 1;
                        self.damage += LONG_NUMBER * self.long_numbers as f32;
                    }
                }
            }
        }
    }

    /// Whether the values can only be covered by 9 × 9 grids that overlap, as in a Samurai. Grids
    /// that are merely adjacent give a side that is a multiple of 9, or leave an empty band between
    /// them.
    fn overlaps(&self, side: usize) -> bool {
        let bands = self.placed.iter().map(|&(row, ..)| row / 3).dedup();
        let columns = self.placed.iter().map(|&(_, column, _)| column).minmax();
        let is_wide = columns
            .into_option()
            .is_some_and(|(left, right)| right - left >= 9);
        is_wide && !side.is_multiple_of(9) && bands.count() * 3 == side
    }

    fn commonest_blank(&self) -> (u8, usize) {
        let marks = BLANKS.iter().copied().zip(self.blanks);
        marks.max_by_key(|&(_, count)| count).unwrap_or_default()
    }
}

/// What a token is, without settling on an alphabet. Letters count on from 9, as in hexadecimal.
pub(super) enum Symbol {
    Blank(u8),
    Value(u8),
    Unreadable,
}

impl Symbol {
    pub fn of(text: &str, side: usize, options: &ReadOptions) -> Self {
        let normalized = spelling::normalized(text);
        let symbol = normalized.parse::<char>().map(|c| c.to_ascii_uppercase());
        match symbol.as_ref().ok().and_then(|&c| options.value_of(c)) {
            Some(0) => return Symbol::Blank(b'.'),
            Some(value) => return Symbol::Value(value as u8),
            None => {}
        }
        if !spelling::fits(&normalized, side) {
            return Symbol::Unreadable;
        }
        let value = match symbol {
            Ok('X') if side < 24 => None,
            Ok(symbol) => symbol.to_digit(36),
            Err(_) => normalized.parse().ok(),
        };
        match value {
            Some(value @ 1..) => Symbol::Value(value as u8),
            _ => Symbol::Blank(
                normalized
                    .bytes()
                    .next()
                    .unwrap_or(b' ')
                    .to_ascii_uppercase(),
            ),
        }
    }
}

/// The evidence of the values, and how many of them are repeats. Boxes that are not square may be
/// wide or tall, and whichever fits better counts.
fn weigh_values(placed: &[(usize, usize, u8)], side: usize) -> (f32, usize) {
    let (rows, cols) = Geometry::usual_box(side as u16).unwrap_or((1, side as u16));
    let wide = weigh_in_boxes(placed, rows.into(), cols.into());
    if rows == cols || wide.1 == 0 {
        return wide;
    }
    let tall = weigh_in_boxes(placed, cols.into(), rows.into());
    if tall.0 > wide.0 { tall } else { wide }
}

/// Goes through the values in order, and compares how well two models predict each. The Sudoku
/// model expects any value that the cell's row, column and box do not hold yet. The other model
/// knows no such rule, and expects the values that it has seen most often. Returns the evidence and
/// the number of repeats.
fn weigh_in_boxes(placed: &[(usize, usize, u8)], box_rows: usize, box_cols: usize) -> (f32, usize) {
    let side = box_rows * box_cols;
    // Each row, column and box has a set of the values seen in it, with one bit for each value.
    let mut units = vec![0u128; 3 * side];
    let mut times_seen = [0.0; u128::BITS as usize];
    let (mut evidence, mut repeats) = (0.0, 0);
    for (before, &(row, column, value)) in placed.iter().enumerate() {
        let in_box = row / box_rows * box_rows + column / box_cols;
        let own_units = [row, side + column, 2 * side + in_box];
        let taken = own_units.iter().fold(0, |taken, &unit| taken | units[unit]);
        let as_sudoku = if taken >> value & 1 == 1 {
            repeats += 1;
            MISPRINT / taken.count_ones() as f32
        } else {
            (1.0 - MISPRINT) / side.saturating_sub(taken.count_ones() as usize).max(1) as f32
        };
        let seen = &mut times_seen[usize::from(value)];
        let as_other_table = (*seen + 1.0) / (before + side) as f32;
        evidence += (as_sudoku / as_other_table).log2();
        *seen += 1.0;
        for unit in own_units {
            units[unit] |= 1 << value;
        }
    }
    (evidence, repeats)
}
