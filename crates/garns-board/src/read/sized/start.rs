//! Decides whether a number on a line of its own is a header, or else a page number, a puzzle's
//! number or a count of boards.
//!
//! It is a header unless the rest of the file shows otherwise. So `9` above one 9 × 9 grid is a
//! header, and gets a hint that it should be `3`. But `1` above a grid, with `2` above the next
//! one, numbers the puzzles.

use garns_base::limits;

use super::header::{ENOUGH_ROWS, Header};
use crate::formats::InputFormat;
use crate::read::guesser::Guesser;
use crate::read::kind::LineKind;
use crate::read::line::Line;
use crate::read::setting::BoardStyle;
use crate::read::{keywords, leftover, overlap};

/// After a sized board, a number up to this is always a header. A larger one may be a page number,
/// since boards that large are rare.
const LARGEST_USUAL_HEADER: u16 = 9;
/// To see whether a number is a count of the boards below it, at most this many are read ahead.
const MOST_COUNTED: usize = 5;
/// The first header of a file may have this many lines of text above it. With more, it is only
/// trusted if cells follow directly.
const SHORT_TITLE: usize = 2;

/// What has come before a line.
#[derive(Default)]
pub(in crate::read) struct Before {
    /// The style and the side of the last board.
    pub last_board: Option<(BoardStyle, usize)>,
    pub is_after_sized: bool,
    /// The last lone number that was passed over as a page's or a puzzle's.
    pub last_number: Option<u16>,
    /// How many lines of titles, prose and code have been passed over.
    pub text_lines: usize,
}

/// Whether the first line of `window` is the header of a sized board.
pub(in crate::read) fn starts_here(window: &[Line], before: &Before, guesser: &Guesser) -> bool {
    let options = &guesser.setting.options;
    let Some(header) = Header::of(&window[0]).filter(|_| options.permits(InputFormat::Sized))
    else {
        return false;
    };
    let number = header.number();
    let is_usual = number.is_none_or(|number| number <= LARGEST_USUAL_HEADER);
    let has_layout = window
        .get(1)
        .is_some_and(|line| overlap::layout_on_line(line).is_some());
    if has_layout || options.format == Some(InputFormat::Sized) || before.is_after_sized && is_usual
    {
        return true;
    }
    let Some(block) = Block::at(window).filter(|_| !is_first_row(window, guesser)) else {
        return false;
    };
    let fits = block.fits();
    let starts_with_cells = block.content().next().is_some_and(super::is_mostly_cells);
    let most_text = if starts_with_cells {
        super::TITLE_LINES
    } else {
        SHORT_TITLE
    };
    let is_first = before.last_board.is_none()
        && (before.last_number.is_none() || number.is_none())
        && before.text_lines <= most_text;
    let Some(number) = number else {
        return if is_first {
            !block.starts_with_unbroken_board(guesser)
        } else {
            fits
        };
    };
    if is_first {
        !block.has_foreign_cages() && !block.is_count_or_puzzle_number(number, guesser)
    } else if before.is_after_sized {
        fits || !block.is_page_number(number, guesser)
    } else {
        // It could be the number of the next puzzle in a file of grids.
        let is_numbering = before.last_number == number.checked_sub(1)
            || before.last_board == Some((BoardStyle::Grid, block.header.side()));
        fits && (block.has_rules() || !is_numbering)
    }
}

/// Whether the number is really the first row of a grid. That happens when empty cells are written
/// as spaces or tabs, and the row has one clue.
fn is_first_row(window: &[Line], guesser: &Guesser) -> bool {
    let mut first_lines = window.iter().take(4).map(Line::text);
    !first_lines.clone().any(|text| text.contains('.'))
        && first_lines.any(|text| text.contains("  ") || text.contains("\t\t"))
        && (window[0].text().starts_with("\t\t")
            && first_lines.any(|text| text.trim().contains("\t\t"))
            || overlap::propose(window, &guesser.setting.options).is_some()
            || guesser
                .boards_ahead(window, 1)
                .iter()
                .any(|grid| grid.is_whole && grid.position == 0 && grid.side >= 9))
}

/// A line that may be a header, and the lines from there to the next such line.
struct Block<'a> {
    header: Header,
    lines: &'a [Line],
    /// All the lines after those.
    rest: &'a [Line],
}

impl<'a> Block<'a> {
    fn at(window: &'a [Line]) -> Option<Self> {
        let (first, below) = window.split_first()?;
        let header = Header::of(first)?;
        let next = below.iter().position(super::is_header);
        let (lines, rest) = below.split_at(next.unwrap_or(below.len()));
        Some(Block {
            header,
            lines,
            rest,
        })
    }

    /// The lines that hold symbols or text.
    fn content(&self) -> impl Iterator<Item = &Line> {
        let lines = self.lines.iter();
        lines.filter(|line| matches!(line.kind(), LineKind::Symbols | LineKind::Text))
    }

    fn rows(&self) -> impl Iterator<Item = &Line> {
        self.lines
            .iter()
            .filter(|line| !line.is_blank() && super::is_mostly_cells(line))
    }

    /// Whether the lines start with about the cells that the header announces.
    fn fits(&self) -> bool {
        let side = self.header.side();
        let (mut cells, mut full_rows) = (0, 0);
        for row in self.rows() {
            let words = row.words().count();
            cells += words;
            full_rows += usize::from(words == side);
            if full_rows > (side / 2).min(ENOUGH_ROWS) {
                return side > 1;
            }
        }
        side > 1 && cells.abs_diff(side * side) <= 1
    }

    fn has_rules(&self) -> bool {
        self.lines.iter().any(keywords::is_surely_a_rule)
    }

    /// Whether most lines are a sum and its cells, as in other programs' formats for Killers.
    fn has_foreign_cages(&self) -> bool {
        let lines = self
            .lines
            .iter()
            .chain(self.rest)
            .filter(|line| !line.is_blank());
        let cages = lines
            .clone()
            .filter(|line| leftover::is_sum_then_cells(line.text()))
            .count();
        cages >= 4 && cages * 2 > lines.count()
    }

    /// Whether the number that opens a file is a count of its boards or the number of the first one.
    fn is_count_or_puzzle_number(&self, number: u16, guesser: &Guesser) -> bool {
        let fits = self.fits();
        // Rules, dots as blanks, or a side above 100 show that this is the sized format.
        let is_vast = self.header.side() > limits::BOX_SIDE.into();
        if fits && (is_vast || self.has_rules() || self.rows().any(|row| row.text().contains('.')))
        {
            return false;
        }
        let boards = guesser.boards_ahead(self.lines, MOST_COUNTED);
        if !boards.first().is_some_and(|board| board.is_nearly_whole) {
            return false;
        }
        // The number above the next board, and whether that one fits as a header.
        let next = Block::at(self.rest).filter(|next| {
            guesser
                .boards_ahead(next.lines, 1)
                .iter()
                .any(|board| board.is_nearly_whole)
        });
        let next = next.and_then(|next| Some((next.header.number()?, next.fits())));
        let is_spaced = self
            .rows()
            .next()
            .is_some_and(|row| row.words().count() > 1);
        // The rows look like those of a sized board. So the number is a header unless it is exactly
        // the number of boards, or the next board has the next number.
        if fits || is_spaced && boards[0].side == self.header.side() {
            let is_count =
                boards.len() == usize::from(number) && boards.iter().all(|board| board.is_whole);
            return is_count || next == Some((number + 1, false));
        }
        let is_numbered =
            next.is_some_and(|(next, fits)| next == number + 1 || next != number && !fits);
        let has_several = boards
            .iter()
            .filter(|board| board.is_whole && board.side > 4)
            .count()
            > 1;
        // Nine rows without spaces are a plain grid, so the number is not a header. The exception
        // is a 3, which is taken for the header of a board that has lost its spaces.
        let has_bare_rows = !is_spaced
            && boards[0].side == 9
            && number != 3
            && self
                .content()
                .take(4)
                .all(|row| row.trimmed().span.width() == 9);
        is_numbered || has_several || has_bare_rows || self.starts_with_unbroken_board(guesser)
    }

    /// Whether the first board below the number cannot be a sized board, because it is one line
    /// with no spaces between the cells, an array or a link.
    fn starts_with_unbroken_board(&self, guesser: &Guesser) -> bool {
        guesser.boards_ahead(self.lines, 1).iter().any(|board| {
            let is_unbroken = self.lines[board.position]
                .words()
                .any(|word| word.text.len() >= board.side.pow(2));
            board.style != BoardStyle::Grid && is_unbroken
        })
    }

    /// Whether a large number between sized boards, with no cells of its size, is a page number.
    fn is_page_number(&self, number: u16, guesser: &Guesser) -> bool {
        let is_above_header =
            self.rows().next().is_none() && Block::at(self.rest).is_some_and(|next| next.fits());
        let is_above_board = || {
            guesser
                .boards_ahead(self.lines, 1)
                .iter()
                .any(|board| board.is_whole && board.side != usize::from(number))
        };
        number <= limits::BOX_SIDE && (is_above_header || is_above_board())
    }
}
