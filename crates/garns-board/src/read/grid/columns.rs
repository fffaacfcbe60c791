//! Which columns of a table are a board's, where the table is wider than the board.
//!
//! A column that is the same in every row, or that counts up, is no part of a board. That one rule
//! covers row labels, the marks of a quotation or of a comment, a spreadsheet's empty margins, and
//! the space between two grids that are printed side by side:
//!
//! ```text
//! > 1 | . 2 . 4 | 1 . . . \
//! > 2 | 3 . . . | . . 2 . \
//! ```

use itertools::Itertools;

use crate::read::line::Token;
use crate::read::{kind, spelling};

/// The most grids that are printed side by side.
const MOST_SIDE_BY_SIDE: usize = 4;
/// The most empty columns between two grids on a sheet.
const WIDEST_SPACER: usize = 3;

/// The columns of each board in a table, from left to right.
pub(super) struct Columns {
    pub boards: Vec<Vec<usize>>,
    /// Whether an empty column at the edge could equally be a margin.
    pub is_ambiguous: bool,
    /// Whether a column of blanks was taken for a margin.
    pub leaves_out_blanks: bool,
    /// A row needs only this many fields, because the columns after them are margins.
    needed: usize,
    width: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// It holds values.
    Used,
    /// It holds nothing but the board's blank mark, so it may be the board's or a margin.
    Blank,
    /// It holds consecutive labels, such as 1, 2, 3 or A, B, C.
    Labels,
    /// It holds the same mark throughout, and that is not the board's blank.
    Margin,
}

impl Columns {
    /// A table that is just one board.
    pub fn all(side: usize) -> Self {
        Columns {
            boards: vec![(0..side).collect()],
            is_ambiguous: false,
            leaves_out_blanks: false,
            needed: side,
            width: side,
        }
    }

    /// Finds boards of this side among `rows`, which all have the same number of fields.
    pub fn find(rows: &[&[Token]], side: usize) -> Option<Self> {
        let kinds = classify(rows)?;
        let width = kinds.len();
        let last = kinds.iter().rposition(|&kind| kind != Column::Margin)?;
        let has_empty_margin = rows[0][last + 1..]
            .iter()
            .any(|field| field.text.is_empty());
        let needed = if has_empty_margin { width } else { last + 1 };
        let mut choices = match Self::without_margins(&kinds, side) {
            Some(boards) => vec![boards].into_iter(),
            None => placements(&kinds, side).into_iter(),
        };
        let boards = choices.next()?;
        let mut blanks = kinds.iter().positions(|&kind| kind == Column::Blank);
        let leaves_out_blanks =
            blanks.any(|column| !boards.iter().any(|board| board.contains(&column)));
        Some(Columns {
            boards,
            is_ambiguous: choices.next().is_some(),
            leaves_out_blanks,
            needed,
            width,
        })
    }

    /// The columns of each board, if dropping all columns of some kinds leaves an exact multiple of
    /// `side`. Margins are always dropped, and labels or blank columns if that helps.
    fn without_margins(kinds: &[Column], side: usize) -> Option<Vec<Vec<usize>>> {
        use Column::{Blank, Labels, Used};
        for kept in [&[Used, Blank][..], &[Used, Blank, Labels], &[Used]] {
            let columns = kinds
                .iter()
                .positions(|kind| kept.contains(kind))
                .collect_vec();
            let count = columns.len() / side;
            let has_empty_board = columns
                .chunks(side)
                .any(|board| board.iter().all(|&column| kinds[column] == Blank));
            if columns.len() == count * side
                && (1..=MOST_SIDE_BY_SIDE).contains(&count)
                && !has_empty_board
            {
                return Some(columns.chunks(side).map(<[usize]>::to_vec).collect());
            }
        }
        None
    }

    /// The cells of board number `board` in `row`. If the row has too many or too few fields, the
    /// result has too, unless the spacing shows that the slip is in one of the other boards.
    pub fn cells<'a>(&self, board: usize, row: &[Token<'a>]) -> Vec<Token<'a>> {
        let columns = &self.boards[board];
        let (first, last) = (columns[0], columns[columns.len() - 1]);
        let surplus = match row.len() {
            length if (self.needed..=self.width).contains(&length) => 0,
            length => length as isize - self.width as isize,
        };
        let (shift, surplus) = if board > 0 && is_wider_gap(row, first, surplus, 0) {
            (surplus, 0)
        } else if board + 1 < self.boards.len() && is_wider_gap(row, last + 1, 0, surplus) {
            (0, 0)
        } else {
            (0, surplus)
        };
        let length = columns.len().saturating_add_signed(surplus);
        let kept = columns.iter().copied().chain(last + 1..).take(length);
        let mut cells = Vec::with_capacity(length);
        cells.extend(kept.filter_map(|column| row.get(column.checked_add_signed(shift)?)));
        cells
    }

    /// If `row` has the cells of just one of several boards, finds which by its position on the
    /// line. The other boards then lack this row. `whole` is a row with the cells of all the
    /// boards.
    pub fn sole_board(&self, row: &[Token], whole: &[Token]) -> Option<usize> {
        if self.boards.len() == 1 || row.len() != self.boards[0].len() {
            return None;
        }
        let mut starts = self
            .boards
            .iter()
            .map(|board| whole[board[0]].span.column());
        starts.position(|start| start == row[0].span.column())
    }

    /// Whether a skipped column or a wider space separates each board in `row` from the next.
    pub fn are_parted(&self, row: &[Token]) -> bool {
        self.boards.windows(2).all(|pair| {
            let (last, next) = (pair[0][pair[0].len() - 1], pair[1][0]);
            next > last + 1 || gap_before(row, next, 0) > gap_before(row, last, 0)
        })
    }
}

/// Whether the gap before field `column + shift` is wider than that before field `column + other`.
fn is_wider_gap(row: &[Token], column: usize, shift: isize, other: isize) -> bool {
    gap_before(row, column, shift) > gap_before(row, column, other)
}

/// The characters between a field and the one before it.
fn gap_before(row: &[Token], column: usize, shift: isize) -> u32 {
    let column = column.saturating_add_signed(shift);
    match row.get(column.saturating_sub(1)..=column) {
        Some([before, field]) => field.span.column() - before.span.end().column(),
        _ => 0,
    }
}

fn classify(rows: &[&[Token]]) -> Option<Vec<Column>> {
    let columns = (0..rows.first()?.len())
        .map(|column| {
            rows.iter()
                .map(|row| without_note(row[column].text))
                .collect_vec()
        })
        .collect_vec();
    let mixed = columns.iter().filter(|texts| !texts.iter().all_equal());
    let blanks = mixed
        .flatten()
        .filter(|text| spelling::is_blank(text))
        .unique()
        .collect_vec();
    let kinds = columns.iter().map(|texts| {
        let first = &texts[0];
        if texts.iter().all_equal() && blanks.contains(&first) {
            Column::Blank
        } else if is_margin(texts) {
            Column::Margin
        } else if counts_up(texts) {
            Column::Labels
        } else {
            Column::Used
        }
    });
    Some(kinds.collect())
}

/// A remark in a spreadsheet's margin counts as an empty field.
fn without_note(text: &str) -> &str {
    let is_note = kind::is_word(text) && kind::ordinal(text).is_none();
    if text == " " || is_note && !spelling::is_blank(text) {
        ""
    } else {
        text
    }
}

/// Whether a column is a margin: the same blank mark in every row, or the same text that cannot be
/// a cell, such as `>`, in all rows but at most one.
fn is_margin(texts: &[&str]) -> bool {
    texts.iter().take(2).any(|mark| {
        let others = texts.iter().filter(|text| *text != mark).count();
        others == 0 && spelling::is_blank(mark) || others <= 1 && !spelling::fits(mark, 9)
    })
}

/// Whether labels count up, but for a slip or two: a row may have been lost or doubled.
fn counts_up(texts: &[&str]) -> bool {
    let numbers = texts.iter().map(|text| kind::ordinal(text));
    let steps = numbers.tuple_windows().filter(|pair| match *pair {
        (Some(earlier), Some(later)) => kind::follows(earlier, later),
        _ => false,
    });
    let steps = steps.count();
    steps >= 2 && steps + 3 >= texts.len()
}

/// Every way to place evenly spaced boards so that they cover all the used columns. Blank columns
/// make up the rest of each board.
fn placements(kinds: &[Column], side: usize) -> Vec<Vec<Vec<usize>>> {
    let open = kinds
        .iter()
        .positions(|kind| matches!(kind, Column::Used | Column::Blank));
    let open = open.collect_vec();
    let used = kinds.iter().filter(|&&kind| kind == Column::Used).count();
    let count = used.div_ceil(side).max(1);
    let mut placements = Vec::new();
    if count > MOST_SIDE_BY_SIDE {
        return placements;
    }
    let spacers = if count == 1 { 0..=0 } else { 0..=WIDEST_SPACER };
    for (left, spacer) in (0..open.len()).cartesian_product(spacers) {
        let starts = (0..count).map(|board| left + board * (side + spacer));
        let boards: Option<Vec<Vec<usize>>> = starts
            .map(|start| Some(open.get(start..start + side)?.to_vec()))
            .collect();
        let Some(boards) = boards else { continue };
        let covered = boards
            .iter()
            .flatten()
            .filter(|&&column| kinds[column] == Column::Used);
        if covered.count() == used {
            placements.push(boards);
        }
    }
    placements
}
