//! Decides how much of a page each board gets, and which boards share a page.
//!
//! Boards that get the same share stand side by side in *rows*. A page takes rows until it is full.

use super::captioned::CaptionedBoard;
use super::text::{Line, height_of};

/// The room between two boards in a row, and above each row. It is much wider than the gap below a
/// caption, so that a caption clearly belongs to the grid under it.
pub const GAP: f32 = 20.0;

/// A page divided into equal slots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slots {
    pub columns: usize,
    pub rows: usize,
}

impl Slots {
    /// For 1, 2, 4, 6 or 12 boards.
    pub fn of(count: usize) -> Self {
        let columns = match count {
            1 | 2 => 1,
            4 | 6 => 2,
            _ => 3,
        };
        Slots {
            columns,
            rows: count / columns,
        }
    }

    pub fn width(self, body_width: f32) -> f32 {
        (body_width + GAP) / self.columns as f32 - GAP
    }

    /// The side of a board's cell in one of the slots.
    pub fn cell_size(self, board: &CaptionedBoard, (width, height): (f32, f32)) -> f32 {
        board.cell_size(self.width(width), height / self.rows as f32 - GAP)
    }
}

pub struct Row<'a> {
    pub slots: Slots,
    /// The headings and the rules that stand above it.
    pub text: Vec<Line>,
    pub starts_page: bool,
    /// Each board, with the least side that its cells may shrink to.
    pub boards: Vec<(CaptionedBoard<'a>, f32)>,
}

/// Joins rows of one board each into full rows.
pub fn side_by_side<'a>(singles: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for single in singles {
        match rows.last_mut() {
            Some(row)
                if row.slots == single.slots
                    && row.boards.len() < row.slots.columns
                    && !single.starts_page =>
            {
                row.text.extend(single.text);
                row.boards.extend(single.boards);
            }
            _ => rows.push(single),
        }
    }
    rows
}

/// Shares rows out among pages whose body has this width and height.
pub fn on_pages(rows: Vec<Row>, body: (f32, f32)) -> Vec<Vec<Row>> {
    let mut pages: Vec<Vec<Row>> = Vec::new();
    for row in rows
        .into_iter()
        .flat_map(|row| without_long_text(row, body))
    {
        match pages.last_mut() {
            Some(page) if !row.starts_page && fit(page.iter().chain([&row]), body) => {
                page.push(row)
            }
            _ => pages.push(vec![row]),
        }
    }
    pages
}

/// If a row's text would leave its boards too small, this moves the text to rows of its own. The
/// boards then follow on the next page.
fn without_long_text(mut row: Row, body: (f32, f32)) -> Vec<Row> {
    let mut rows = Vec::new();
    while !row.text.is_empty() && !fit([&row].into_iter(), body) {
        let fitting =
            (1..=row.text.len()).take_while(|&lines| height_of(&row.text[..lines]) + GAP <= body.1);
        rows.push(Row {
            slots: row.slots,
            text: row.text.drain(..fitting.count().max(1)).collect(),
            starts_page: std::mem::take(&mut row.starts_page),
            boards: Vec::new(),
        });
    }
    rows.push(row);
    rows
}

/// Whether some rows fit on one page, with every board large enough.
fn fit<'a>(rows: impl Iterator<Item = &'a Row<'a>> + Clone, (width, height): (f32, f32)) -> bool {
    let (share, left) = (
        share_of(rows.clone()),
        height_for_boards(rows.clone(), height),
    );
    let is_large_enough = |row: &Row| {
        row.boards
            .iter()
            .all(|(board, least)| row.slots.cell_size(board, (width, left / share)) >= *least)
    };
    share <= 1.001 && left >= 0.0 && rows.into_iter().all(is_large_enough)
}

/// The share of an empty page that the boards of some rows would take.
pub fn share_of<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> f32 {
    let with_boards = rows.filter(|row| !row.boards.is_empty());
    with_boards.map(|row| 1.0 / row.slots.rows as f32).sum()
}

/// The height that is left for boards on a page, once the text of these rows is taken off.
pub fn height_for_boards<'a>(rows: impl Iterator<Item = &'a Row<'a>>, height: f32) -> f32 {
    height - rows.map(Row::text_height).sum::<f32>()
}

impl Row<'_> {
    /// The height of its text, with the room above that.
    pub fn text_height(&self) -> f32 {
        if self.text.is_empty() {
            0.0
        } else {
            height_of(&self.text) + GAP / 2.0
        }
    }
}
