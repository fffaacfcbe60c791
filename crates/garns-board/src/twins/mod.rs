//! Twins are isomorphic puzzles: one becomes the other by relabelling values, permuting lines or
//! transposing.
//!
//! All the twins of a puzzle share one canonical form. With no rule beyond rows, columns and boxes,
//! that is the least of all its arrangements, which `minlex` finds quickly and `exhaustive` slowly.
//! Other rules are tied to their cells, so `turns` only turns and mirrors the whole board.

mod exhaustive;
mod full;
mod minlex;
#[cfg(test)]
mod tests;
mod turns;

use std::hash::{DefaultHasher, Hash, Hasher};

use garns_rules::{Geometry, Grid};

use crate::board::Board;

/// Equal for twins, and different for other puzzles. It is a hash of 128 bits, which a later release
/// may compute in another way, so store the [canonical form](Board::canonical) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TwinKey([u64; 2]);

impl Board {
    /// The form that this puzzle shares with its twins. Entries and pencil marks are left out.
    ///
    /// Twins differ only by relabelling values, by transposing, and by permuting bands, stacks and
    /// the lines within them. The form is the first of them all in reading order, with blanks before
    /// values, which is known as *minlex*.
    ///
    /// A board with further rules, overlapping grids or too many arrangements to try, is only turned and
    /// mirrored, and relabelled if its rules treat all values alike. A board with
    /// [unchecked](Board::unchecked) rules or with [prose](Board::has_prose) stays as it is, since
    /// those may be about particular cells or values.
    ///
    /// ```
    /// use garns::Board;
    ///
    /// let board: Board = "3...........4..2".parse()?;
    /// assert_eq!(board.canonical(), ".......1.....2.3".parse()?);
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn canonical(&self) -> Board {
        if !self.unchecked().is_empty() || self.has_prose() {
            return self.puzzle();
        }
        self.least_by_checked_rules()
    }

    /// The first of the arrangements that keep the checked rules.
    fn least_by_checked_rules(&self) -> Board {
        let (geometry, clues) = least_arrangement(self).unwrap_or_else(|| turns::least(self));
        Board {
            clues,
            notes: self.notes.clone(),
            ..Board::new(geometry)
        }
    }

    /// A key that is equal for this puzzle and its twins. Twins must also have the same rules in
    /// prose. A board with [unchecked](Board::unchecked) rules has no key, since those cannot be
    /// compared.
    pub fn twin_key(&self) -> Option<TwinKey> {
        if !self.unchecked().is_empty() {
            return None;
        }
        let mut hasher = DefaultHasher::new();
        match ClueMatrix::of(self).and_then(|grid| Some((grid.band_height, full::sorted(&grid)?))) {
            Some(form) => form.hash(&mut hasher),
            None => {
                let canonical = self.least_by_checked_rules();
                (&canonical.geometry, canonical.clues.stored()).hash(&mut hasher);
            }
        }
        (self.rules(), self.markings()).hash(&mut hasher);
        let first_half = hasher.finish();
        hasher.write_u8(0);
        Some(TwinKey([first_half, hasher.finish()]))
    }
}

/// The minlex form, unless the board has further rules or too many arrangements.
fn least_arrangement(board: &Board) -> Option<(Geometry, Grid)> {
    let puzzle = ClueMatrix::of(board)?;
    let least = minlex::least(&puzzle).or_else(|| exhaustive::least(&puzzle))?;
    let geometry =
        Geometry::with_boxes(puzzle.band_height as u16, puzzle.stack_width as u16).ok()?;
    let clues = Grid::of_bytes(geometry.footprint(), &least);
    Some((geometry, clues))
}

/// The side of the largest board whose lines are permuted.
const MOST_LINES: usize = 16;

/// Rows of clues, with 0 for an empty cell. Only the top left corner is used on a smaller board.
type Rows = [[u8; MOST_LINES]; MOST_LINES];

/// Clues whose boxes are at least as wide as they are tall.
struct ClueMatrix {
    side: usize,
    band_height: usize,
    stack_width: usize,
    /// The clues, and the clues transposed.
    views: [Rows; 2],
}

impl ClueMatrix {
    /// The clues of a board, unless it has further rules or too many lines.
    fn of(board: &Board) -> Option<Self> {
        let (rows, cols) = board.geometry.box_shape()?;
        let is_permuted = board.geometry.is_plain() && board.geometry.side() <= MOST_LINES;
        is_permuted.then(|| ClueMatrix::new(&board.clues, rows.into(), cols.into()))
    }

    fn new(clues: &Grid, box_rows: usize, box_cols: usize) -> Self {
        let side = box_rows * box_cols;
        let mut views = [Rows::default(); 2];
        for (row, values) in clues.stored().chunks(side).enumerate() {
            for (col, &value) in values.iter().enumerate() {
                views[0][row][col] = value as u8;
                views[1][col][row] = value as u8;
            }
        }
        if box_rows > box_cols {
            views.swap(0, 1);
        }
        ClueMatrix {
            side,
            band_height: box_rows.min(box_cols),
            stack_width: box_rows.max(box_cols),
            views,
        }
    }

    /// The views that may be rearranged. The transposed one counts only if the boxes are square,
    /// since transposing changes the shape of other boxes.
    fn usable_views(&self) -> &[Rows] {
        if self.band_height == self.stack_width {
            &self.views
        } else {
            &self.views[..1]
        }
    }
}

/// Renames values as 1, 2, 3 and so on, in the order in which they first appear.
fn relabelled(values: impl Iterator<Item = u16>, side: usize) -> impl Iterator<Item = u16> {
    let mut labels = vec![0; side + 1];
    let mut used = 0;
    values.map(move |value| {
        let label = &mut labels[usize::from(value)];
        if value != 0 && *label == 0 {
            used += 1;
            *label = used;
        }
        *label
    })
}
