//! Quick tests of whether a line holds a board, or belongs to something else.

use super::data_set::DataSet;
use super::fields::{self, separates};
use crate::error::Error;
use crate::lang::say;
use crate::read::line::{Line, Token};
use crate::read::options::{InputFormat, ReadOptions};
use crate::read::prose::{self, LineKind};
use crate::read::spelling;
use itertools::Itertools;

/// The smallest board on one line has this many cells.
const FEWEST_CELLS: usize = 16;

/// Whether `text` is just the cells of a board of this side, in the commonest symbols.
pub(in crate::read) fn is_bare_board(text: &str, side: usize, options: &ReadOptions) -> bool {
    let digits = side.min(9) as u8;
    let letters = if side > 9 { side as u8 } else { 0 };
    // With no early exit, the compiler tests many bytes at a time.
    let is_plain = text.bytes().fold(true, |is_plain, byte| {
        is_plain
            & ((byte == b'.')
                | (byte.wrapping_sub(b'0') <= digits)
                | (byte.wrapping_sub(b'A') < letters))
    });
    text.len() == side * side && is_plain && !options.avoids_shortcuts
}

/// Whether `line` is the header of a data set.
pub(in crate::read) fn is_column_names(line: &Line) -> bool {
    DataSet::of_header(line).is_some() || columns_before_cells(line).is_some()
}

/// If `line` is a header that ends in a numbered column for each of 81 cells, the columns before.
pub(super) fn columns_before_cells(line: &Line) -> Option<usize> {
    let before = (line.text().matches(',').count() + 1).checked_sub(81)?;
    let cells = line.text().splitn(before + 1, ',').last()?;
    (before > 0 && prose::counts_up(cells)).then_some(before)
}

/// Whether `line` has enough on it to be a board. Most rows of grids do not.
pub(in crate::read) fn is_long_enough(line: &Line) -> bool {
    let text = line.text();
    let filled = text.bytes().filter(|&byte| !separates(byte)).count();
    filled + 4 >= FEWEST_CELLS || text.len() >= 6 * 6
}

/// Whether `line` has a field or enough cells to be what is left of a board on one line.
pub(in crate::read) fn may_be_damaged_board(line: &Line) -> bool {
    let cells = line
        .text()
        .chars()
        .filter(|&c| spelling::is_cell_char(c))
        .count();
    cells >= fields::SHORTEST_REMNANT
        && line
            .split(separates)
            .any(|field| field.text.len() >= fields::SHORTEST_REMNANT)
        || cells >= 81 - 9
        || has_huge_number(line)
}

/// Whether `line` has a run of 81 digits and dots, as a classic board is nearly always written.
pub(in crate::read) fn has_classic_board(line: &Line) -> bool {
    let mut runs = line
        .text()
        .as_bytes()
        .split(|byte| !matches!(byte, b'.' | b'0'..=b'9'));
    runs.any(|run| run.len() == 81)
}

/// Whether `line` has what a spreadsheet makes of a board's digits, such as `1.00009E+80`.
pub(in crate::read) fn has_huge_number(line: &Line) -> bool {
    line.split(separates)
        .any(|field| match field.text.split_once("E+") {
            Some((_, power)) => power
                .parse()
                .is_ok_and(|power: usize| power + 1 >= FEWEST_CELLS),
            None => false,
        })
}

/// Whether the small board that starts `window` is really a row of a large grid: sixteen cells can
/// be either. The values on the lines that follow tell. Fails if they do not.
pub(in crate::read) fn is_row_of_grid(
    window: &[Line],
    side: usize,
    options: &ReadOptions,
) -> Result<bool, Error> {
    let cells = side * side;
    let is_one_field = window[0]
        .split(separates)
        .any(|field| field.span.width() as usize == cells);
    if options.format == Some(InputFormat::Line) || side > 10 || side > 4 && is_one_field {
        return Ok(false);
    }
    if let Some(chosen) = options.side() {
        return Ok(chosen != side);
    }
    let content = window
        .iter()
        .filter(|line| LineKind::of(line.text()) != LineKind::Gap);
    let (mut rows, mut too_high, mut repeating) = (0, 0, 0);
    for line in content.take(cells + 1) {
        let mut row = line.split(separates).collect_vec();
        if row.len() != cells {
            row = row.iter().flat_map(Token::chars).collect();
        }
        if row.len() != cells {
            continue;
        }
        let values = row
            .iter()
            .map(|cell| cell.text)
            .filter(|text| !spelling::is_blank(text));
        rows += 1;
        too_high += usize::from(values.clone().any(|text| !spelling::fits(text, side)));
        repeating += usize::from(!values.clone().all_unique());
    }
    // A row has no value twice, and a board of its own nearly always has.
    if rows >= 3 && too_high * 4 >= rows && repeating * 2 < rows {
        return Ok(true);
    }
    let block = window
        .iter()
        .take_while(|line| !line.is_blank())
        .take(cells + 1);
    let is_square = repeating == 0 && (rows == cells || rows > cells && block.count() == cells);
    if is_square && is_one_field {
        return Err(Error::input(
            window[0].trimmed().span,
            say::one_grid_or_sixteen(),
        ));
    }
    Ok(is_square)
}
