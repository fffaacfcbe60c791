//! Notices what is drawn on a board and may state a rule, though it cannot be read.

use garns::Message;

use crate::cells::CellReading;
use crate::crop::Cropper;
use crate::say;

/// Lines or circles are named if this many cells have one, each with this chance.
const FEWEST_MARKED_CELLS: usize = 3;
const SURELY_MARKED: f32 = 0.9;
/// A shaded cell has at most this share of the brightness of the cell beside it.
const SHADED: f32 = 0.96;

pub(crate) fn markings(cropper: &Cropper, cells: &[CellReading]) -> Vec<Message> {
    let mut names = Vec::new();
    if cropper.grid.has_irregular_regions {
        names.push(Message::new(say::irregular_regions()));
    }
    if is_diagonal_shaded(cropper, false) || is_diagonal_shaded(cropper, true) {
        names.push(Message::new(say::shaded_diagonal()));
    }
    if cells
        .iter()
        .filter(|cell| cell.marked > SURELY_MARKED)
        .count()
        >= FEWEST_MARKED_CELLS
    {
        names.push(Message::new(say::lines_or_circles()));
    }
    names
}

/// Each cell is compared with its neighbour toward the nearer side, which is on neither diagonal.
fn is_diagonal_shaded(cropper: &Cropper, is_anti: bool) -> bool {
    let last = cropper.grid.side - 1;
    (1..last).all(|row| {
        let col = if is_anti { last - row } else { row };
        let beside = if 2 * col < last { col - 1 } else { col + 1 };
        cropper.paper(col, row) < SHADED * cropper.paper(beside, row)
    })
}
