//! A quick way through long files of tidy grids. [`Grid::find`](super::Grid::find) is its plain twin.

use super::Layout;
use super::cut::Cut;
use crate::draft::{Draft, Excerpt};
use crate::error::Error;
use crate::read::build::{Context, Written};
use crate::read::line::Line;
use crate::read::options::ReadOptions;
use crate::read::prose::LineKind;

/// Reads the 9 × 9 grid at the start of `window`, if it has this layout and nothing is amiss: each
/// cell is a digit or a dot, one separator at most stands between two, and a gap or a title follows.
pub(in crate::read) fn read_plain(
    window: &[Line],
    layout: Layout,
    options: &ReadOptions,
) -> Option<Result<Draft, Error>> {
    let separator = match layout.cut {
        _ if layout.side != 9 || layout.width != 9 || options.avoids_shortcuts => return None,
        Cut::Characters => None,
        Cut::Words => Some(b' '),
        Cut::Delimited(delimiter) => Some(delimiter as u8),
        _ => return None,
    };
    let (rows, below) = window.split_at_checked(9)?;
    if !rows.iter().all(|row| is_plain_row(row.text(), separator))
        || !below.first().is_none_or(ends_grid)
    {
        return None;
    }
    let cells = Written::Even {
        lines: rows.iter().map(|row| row.token(row.text())).collect(),
        step: if separator.is_some() { 2 } else { 1 },
    };
    let board = Context::new(options, 9, cells.start()?).draft(&cells, None);
    Some(board.map(|mut draft| {
        draft.excerpt = Excerpt::with_capacity(9);
        for row in rows {
            row.quote_in(&mut draft.excerpt);
        }
        draft
    }))
}

fn is_plain_row(text: &str, separator: Option<u8>) -> bool {
    let bytes = text.as_bytes();
    match separator {
        // A row with both dots and zeros could be a date.
        None => {
            bytes.len() == 9
                && bytes.iter().all(is_cell)
                && !(bytes.contains(&b'.') && bytes.contains(&b'0'))
        }
        Some(separator) => {
            let (pairs, last) = bytes.as_chunks::<2>();
            pairs.len() == 8
                && matches!(last, [cell] if is_cell(cell))
                && pairs
                    .iter()
                    .all(|[cell, gap]| is_cell(cell) && *gap == separator)
        }
    }
}

fn is_cell(byte: &u8) -> bool {
    matches!(byte, b'.' | b'0'..=b'9')
}

/// Whether a line is empty, or a title that is too short to be taken for a row.
fn ends_grid(line: &Line) -> bool {
    /// A line of this length could be a row of nine cells that has lost one.
    const SHORTEST_DAMAGED_ROW: usize = 8;
    let text = line.text();
    text.is_empty() || text.len() < SHORTEST_DAMAGED_ROW && LineKind::of(text) == LineKind::Text
}
