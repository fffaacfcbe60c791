use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use garns_base::phrase::{Say, quoted};
use garns_base::{Error, Lang};
use serde::Serialize;

use crate::say;

/// The place of a cell, with rows and columns counted from 1.
///
/// Cells sort in reading order.
///
/// ```
/// use garns::Cell;
///
/// assert_eq!("r6c4".parse(), Ok(Cell::new(6, 4)));
/// assert_eq!("6,4".parse::<Cell>()?.to_string(), "r6c4");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Cell {
    row: u16,
    col: u16,
}

impl Cell {
    /// The cell in `row` and `col`. This does not check that the cell lies on any board.
    pub const fn new(row: u16, col: u16) -> Self {
        Cell { row, col }
    }

    /// The row, from 1.
    pub const fn row(self) -> u16 {
        self.row
    }

    /// The column, from 1.
    pub const fn col(self) -> u16 {
        self.col
    }

    /// The cell that comes `index`-th in reading order, from 0.
    #[doc(hidden)]
    #[inline]
    pub fn at(index: usize, side: usize) -> Self {
        let (index, side) = (index as u32, side as u32);
        Cell::new((index / side + 1) as u16, (index % side + 1) as u16)
    }

    /// The inverse of [`Cell::at`], for a cell that is known to be on the board.
    #[doc(hidden)]
    #[inline]
    pub fn index(self, side: usize) -> usize {
        usize::from(self.row - 1) * side + usize::from(self.col - 1)
    }

    /// The cell so many rows down and columns to the right, which may be off the board.
    #[doc(hidden)]
    pub fn moved(self, (down, right): (i16, i16)) -> Self {
        Cell::new(
            self.row.saturating_add_signed(down),
            self.col.saturating_add_signed(right),
        )
    }

    /// How many rows down and columns to the right `other` is. This is the inverse of [`Cell::moved`].
    pub(crate) fn step_to(self, other: Cell) -> (i16, i16) {
        (
            other.row as i16 - self.row as i16,
            other.col as i16 - self.col as i16,
        )
    }

    /// The cells reached by repeating `step` from this cell until the edge of the board. This cell is
    /// not among them. The step must not be `(0, 0)`.
    #[doc(hidden)]
    pub fn line_ahead(self, step: (i16, i16), side: usize) -> Vec<Cell> {
        let cells = std::iter::successors(Some(self.moved(step)), |cell| Some(cell.moved(step)));
        cells.take_while(|cell| cell.is_on(side)).collect()
    }

    /// The first of `cells` that is fewest rows and columns away.
    #[doc(hidden)]
    pub fn nearest(self, cells: &[Cell]) -> Option<Cell> {
        let distance = |cell: &Cell| cell.row.abs_diff(self.row) + cell.col.abs_diff(self.col);
        cells.iter().copied().min_by_key(distance)
    }

    /// Whether it shares an edge with `other`.
    #[doc(hidden)]
    pub fn touches(self, other: Cell) -> bool {
        matches!(
            (self.row.abs_diff(other.row), self.col.abs_diff(other.col)),
            (0, 1) | (1, 0)
        )
    }

    /// The four places that share an edge with this cell. They may be off the board.
    pub(crate) fn around(self) -> impl Iterator<Item = Cell> {
        let Cell { row, col } = self;
        let around = [
            (row - 1, col),
            (row, col - 1),
            (row, col + 1),
            (row + 1, col),
        ];
        around.into_iter().map(|(row, col)| Cell::new(row, col))
    }

    /// The cells that can be reached from this one, edge by edge, through cells that `belong`.
    /// No place off the board may belong.
    #[doc(hidden)]
    pub fn patch(self, belongs: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        let (mut patch, mut waiting) = (BTreeSet::from([self]), vec![self]);
        while let Some(cell) = waiting.pop() {
            waiting.extend(
                cell.around()
                    .filter(|&next| belongs(next) && patch.insert(next)),
            );
        }
        patch
    }

    /// Writes the row and the column, each after its prefix in `marks`: `["r", "c"]` gives `r6c4`. It
    /// avoids `write!` for speed, since a long report names very many cells.
    #[doc(hidden)]
    pub fn write_with(self, marks: [&str; 2], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        marks
            .into_iter()
            .zip([self.row, self.col])
            .try_for_each(|(mark, number)| {
                f.write_str(mark)?;
                f.write_str(itoa::Buffer::new().format(number))
            })
    }

    #[inline]
    fn as_number(self) -> u32 {
        u32::from(self.row) << 16 | u32::from(self.col)
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_on(self, side: usize) -> bool {
        [self.row, self.col]
            .iter()
            .all(|&n| (1..=side).contains(&usize::from(n)))
    }
}

impl Ord for Cell {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // Comparing one packed number needs no branch, unlike comparing the row and then the column.
        self.as_number().cmp(&other.as_number())
    }
}

impl PartialOrd for Cell {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Say for Cell {
    fn say(&self, _: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_with(["r", "c"], f)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let halves = match text.trim().strip_prefix(['r', 'R']) {
            Some(rest) => rest.split_once(['c', 'C']),
            None => text.split_once(','),
        };
        halves
            .and_then(|(row, col)| Some(Cell::new(coordinate(row)?, coordinate(col)?)))
            .ok_or_else(|| Error::argument(say::not_a_cell(quoted(text))))
    }
}

fn coordinate(text: &str) -> Option<u16> {
    let digits = text.trim();
    if digits.starts_with('+') {
        None
    } else {
        digits.parse().ok()
    }
}
