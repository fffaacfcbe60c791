//! A fast path for long files of tidy 9 × 9 grids. [`propose`](super::propose) is its plain
//! version.

use garns_base::Error;

use crate::draft::Draft;
use crate::read::build::{Context, Written};
use crate::read::kind::LineKind;
use crate::read::line::Line;
use crate::read::options::ReadOptions;

/// A title of this length could be a row of nine cells that has lost one.
const SHORTEST_DAMAGED_ROW: usize = 8;

/// Reads the 9 × 9 grid at the start of `window`, if nothing is amiss: each cell is a digit or the one
/// blank mark, the same separator or none stands between any two, and a gap or a title follows.
pub(in crate::read) fn read_tidy(
    window: &[Line],
    options: &ReadOptions,
) -> Option<Result<Draft, Error>> {
    let (rows, below) = window.split_at_checked(9)?;
    let separator = match *rows[0].text().as_bytes() {
        [_, separator @ (b' ' | b',' | b';' | b'\t'), ..] => Some(separator),
        _ => None,
    };
    let step = if separator.is_some() { 2 } else { 1 };
    let (mut dots, mut zeros, mut has_equal_neighbours) = (0, 0, false);
    for row in rows {
        let bytes = row.text().as_bytes();
        if bytes.len() != 8 * step + 1 {
            return None;
        }
        let cells: [u8; 9] = std::array::from_fn(|column| bytes[column * step]);
        let has_separators =
            separator.is_none_or(|separator| (0..8).all(|gap| bytes[2 * gap + 1] == separator));
        if !has_separators || !cells.iter().all(|cell| matches!(cell, b'.' | b'0'..=b'9')) {
            return None;
        }
        dots += cells.iter().filter(|&&cell| cell == b'.').count();
        zeros += cells.iter().filter(|&&cell| cell == b'0').count();
        has_equal_neighbours |= cells.windows(2).any(|pair| pair[0] == pair[1]);
    }
    let may_start_at_zero = zeros == 9;
    let may_be_map = has_equal_neighbours && dots + zeros <= 2 * 9;
    if dots > 0 && zeros > 0
        || may_start_at_zero
        || may_be_map
        || !below.first().is_none_or(ends_grid)
    {
        return None;
    }
    let lines = rows.iter().map(|row| row.token(row.text())).collect();
    let cells = Written::Even { lines, step };
    let board = Context::new(options, 9, cells.start()?).draft(&cells, None);
    Some(board.map(|draft| Line::quoted_in(rows, draft)))
}

/// Whether a line is empty, or a title that is too short to be taken for a row.
fn ends_grid(line: &Line) -> bool {
    let text = line.text();
    text.is_empty() || text.len() < SHORTEST_DAMAGED_ROW && line.kind() == LineKind::Text
}
