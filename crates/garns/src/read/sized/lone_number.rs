//! Whether a number on a line of its own is a header, or a page's or a puzzle's number, or a count.
//!
//! It is a header unless the rest of the file shows otherwise. So `9` above one 9 × 9 grid is a
//! header, and gets a hint that it should be `3`. But `1` above a grid, with `2` above the next
//! one, numbers the puzzles.

use super::header::{ENOUGH_ROWS, Header};
use super::keywords;
use crate::board::Cell;
use crate::draft::Draft;
use crate::limits;
use crate::read::grid::Grid;
use crate::read::line::Line;
use crate::read::lines::{LineStream, Lines};
use crate::read::options::{InputFormat, ReadOptions};
use crate::read::prose::{self, LineKind};
use crate::read::scanner::{Previous, Scanner};

/// Among sized boards, a number up to this is always a header. Larger boards are rare, and are
/// never left empty on purpose.
const LARGEST_USUAL_HEADER: u16 = 9;
/// This many lines of a sum and its cells show another program's format for Killers.
const FEWEST_FOREIGN_CAGES: usize = 4;
/// No more boards than this are looked at, to see whether a number counts them.
const MOST_COUNTED: usize = 5;

/// Whether the next line is the header of a sized board.
///
/// The answer depends on what came before. At the top of a file or after a sized board, a number is
/// a header unless something speaks against it. After a board in another format, cells of the right
/// size must follow. A header such as `2x3` has no `number`, and cannot be a count or a page.
pub(in crate::read) fn starts_here(lines: &mut Lines, scanner: &Scanner) -> bool {
    let Some(header) = lines.peek(0).and_then(Header::of) else {
        return false;
    };
    let options = &scanner.options;
    let is_usual = header
        .number()
        .is_none_or(|number| number <= LARGEST_USUAL_HEADER);
    if options.format == Some(InputFormat::Sized) || scanner.previous == Previous::Sized && is_usual
    {
        return true;
    }
    if is_first_row(lines.window(), options) {
        return false;
    }
    let Some(block) = Block::at(lines.window()) else {
        return false;
    };
    match (scanner.previous, header.number()) {
        (Previous::Nothing, Some(number))
            if scanner.last_number.is_none() && scanner.text_lines <= super::TITLE_LINES =>
        {
            !block.has_foreign_cages() && !block.is_count_or_puzzle_number(number, options)
        }
        (Previous::Nothing, None) => !block.starts_with_one_line_board(options),
        (Previous::Sized, Some(number)) => !block.is_page_number(number, options),
        (_, None) => block.fits(),
        (_, Some(number)) => {
            block.fits() && (block.has_rules() || !may_number_a_grid(number, header, scanner))
        }
    }
}

/// Whether a number could just as well be that of the next puzzle in a file of grids. It could if it
/// follows the last such number, or if the last board was a grid with rows like the ones it announces.
fn may_number_a_grid(number: u16, header: Header, scanner: &Scanner) -> bool {
    if scanner
        .last_number
        .is_some_and(|last| number == last.saturating_add(1))
    {
        return true;
    }
    match scanner.previous {
        Previous::Grid(layout) => layout.is_spaced() && layout.side == header.side(),
        _ => false,
    }
}

/// Whether the number is really the first row of a grid. That happens when empty cells are written
/// as spaces or tabs, and the row has one clue.
fn is_first_row(window: &[Line], options: &ReadOptions) -> bool {
    let mut first_lines = window.iter().take(4).map(Line::text);
    if first_lines.clone().any(|text| text.contains('.'))
        || !first_lines.any(|text| text.contains("  ") || text.contains("\t\t"))
    {
        return false;
    }
    Grid::find(window, None, options)
        .is_some_and(|grid| grid.is_whole() && grid.lines().start == 0 && grid.layout().side >= 9)
}

/// Reads up to `most` boards from `lines`, in any format but the sized one. It stops at the first
/// error.
pub(super) fn other_boards(lines: &[Line], most: usize, options: &ReadOptions) -> Vec<Draft> {
    let mut scanner = Scanner::new(options.clone(), None);
    scanner.reads_sized = false;
    scanner.previous = Previous::Other;
    let mut lines = LineStream::of_lines(lines);
    std::iter::from_fn(|| scanner.next(&mut lines)?.ok())
        .take(most)
        .collect()
}

/// Whether a board is undamaged, or is a 9 × 9 that reaches at least its eighth row. Fewer rows
/// prove nothing, since they may be a part of a sized board.
fn is_nearly_whole(board: &Draft) -> bool {
    let size = board.board().size();
    !board.is_damaged() || size == 9 && board.span(Cell::new(size - 1, 1)).is_some()
}

/// A line that may be a header, and the lines from there to the next such line.
struct Block<'a> {
    header: Header,
    /// The lines below the header, up to the next line that may be one.
    lines: &'a [Line],
    /// All the lines after those.
    rest: &'a [Line],
}

impl<'a> Block<'a> {
    fn at(window: &'a [Line]) -> Option<Self> {
        let (first, below) = window.split_first()?;
        let length = below
            .iter()
            .take_while(|line| Header::of(line).is_none())
            .count();
        let (lines, rest) = below.split_at(length);
        Some(Block {
            header: Header::of(first)?,
            lines,
            rest,
        })
    }

    fn next(&self) -> Option<Self> {
        Block::at(self.rest)
    }

    fn rows(&self) -> impl Iterator<Item = &Line> {
        let lines = self.lines.iter();
        lines.filter(|line| !line.is_blank() && super::is_mostly_cells(line))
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
            .filter(|line| prose::is_sum_then_cells(line.text()))
            .count();
        cages >= FEWEST_FOREIGN_CAGES && cages * 2 > lines.count()
    }

    /// Whether the number that opens a file is a count of its boards or the number of the first one,
    /// and so is not a header.
    fn is_count_or_puzzle_number(&self, number: u16, options: &ReadOptions) -> bool {
        let fits = self.fits();
        // Rules and dots are marks of the sized format.
        if fits && (self.has_rules() || self.rows().any(|row| row.text().contains('.'))) {
            return false;
        }
        if self.header.side() > limits::BOX_SIDE.into() && fits {
            return false;
        }
        let boards = other_boards(self.lines, MOST_COUNTED, options);
        if !boards.first().is_some_and(is_nearly_whole) {
            return false;
        }
        let next = self.next().filter(|next| {
            other_boards(next.lines, 1, options)
                .iter()
                .any(is_nearly_whole)
        });
        // The number above the next board, and whether that one fits as a header.
        let next = next.and_then(|next| Some((next.header.number()?, next.fits())));
        let is_spaced = self
            .rows()
            .next()
            .is_some_and(|row| row.words().count() > 1);
        // The rows look like a sized board's, so only an exact count or a series speaks against it.
        if fits || is_spaced && usize::from(boards[0].board().size()) == self.header.side() {
            let is_count = boards.len() == usize::from(number)
                && boards.iter().all(|board| !board.is_damaged());
            return is_count || next == Some((number + 1, false));
        }
        let is_numbered =
            next.is_some_and(|(next, fits)| next == number + 1 || next != number && !fits);
        let whole = boards
            .iter()
            .filter(|board| !board.is_damaged() && board.board().size() > 4);
        // Nine bare rows below a 3 are taken for a sized board whose spaces were lost.
        is_numbered
            || whole.count() > 1
            || self.starts_with_one_line_board(options)
            || number != 3 && self.starts_with_bare_rows()
    }

    /// The lines that hold symbols or text.
    fn content(&self) -> impl Iterator<Item = &Line> {
        let lines = self.lines.iter();
        lines.filter(|line| {
            matches!(
                LineKind::of(line.text()),
                LineKind::Symbols | LineKind::Text
            )
        })
    }

    /// Whether a board with no space between its cells comes first, on one line.
    fn starts_with_one_line_board(&self, options: &ReadOptions) -> bool {
        let Some(line) = self.content().next() else {
            return false;
        };
        let boards = other_boards(std::slice::from_ref(line), 1, options);
        let area = boards
            .first()
            .map_or(usize::MAX, |board| board.board().geometry().area());
        line.words().any(|word| word.text.len() >= area) && !line.text().contains(['[', '{'])
    }

    /// Whether rows of nine characters with no space come first.
    fn starts_with_bare_rows(&self) -> bool {
        let is_bare = self
            .content()
            .take(4)
            .map(|line| line.words().count() == 1 && line.trimmed().span.width() == 9);
        is_bare.eq([true; 4])
    }

    /// Whether a large number between sized boards is a page number: no cells of its size follow it.
    fn is_page_number(&self, number: u16, options: &ReadOptions) -> bool {
        if self.fits() || number > limits::BOX_SIDE {
            return false;
        }
        match self.rows().next() {
            None if self.next().is_some_and(|next| next.fits()) => true,
            _ => other_boards(self.lines, 1, options)
                .iter()
                .any(|board| !board.is_damaged() && board.board().size() != number),
        }
    }
}
