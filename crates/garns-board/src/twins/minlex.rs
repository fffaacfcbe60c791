//! Finds the lexicographically least arrangement of a puzzle (its *minlex* form), one row at a
//! time.
//!
//! A *prefix* is a choice of the first few rows. The search keeps every prefix that ties for the
//! least rows so far, and extends each with every row that may come next. Few survive two rows.
//!
//! Columns are not ordered until they have to be. As long as two columns of a stack have been blank
//! in every row so far, they can still swap, and so can two stacks that have been all blank. A new
//! row sorts these *open* columns: blanks first, then the values that have a label already, then
//! new values. New values get the next labels in whichever order they stand, so each of their
//! orders is kept as a prefix of its own.

use super::{ClueMatrix, MOST_LINES};

/// The search gives up if more prefixes than this are tied. Twins have equally many, so it gives up
/// on all of them or on none.
const MOST_TIED: usize = 1 << 17;

/// The label of a value that has not appeared yet. It sorts after all others.
const NEW: u8 = u8::MAX;

/// The first rows of an arrangement.
#[derive(Clone, Copy)]
struct Prefix {
    view: u8,
    last_row: u8,
    /// The rows that it has taken, as bits.
    taken_rows: u16,
    /// The columns that have had a clue, and so have a fixed place, as bits.
    fixed_columns: u16,
    /// The column at each place. Open columns come first in their stack, and open stacks first of all.
    columns: [u8; MOST_LINES],
    /// The label of each value. That of a blank is 0.
    labels: [u8; MOST_LINES + 1],
}

/// The least arrangement in reading order. `None` if too many are tied, or if a value repeats in a
/// line, since the search counts on new values being different.
pub(super) fn least(puzzle: &ClueMatrix) -> Option<Vec<u8>> {
    if has_repeat(puzzle) {
        return None;
    }
    let side = puzzle.side;
    let views = 0..puzzle.usable_views().len();
    let mut prefixes: Vec<Prefix> = views.map(Prefix::of_view).collect();
    let mut tied = Vec::with_capacity(MOST_LINES);
    let mut least = Vec::with_capacity(side * side);
    let mut labels_used = 0;
    for position in 0..side {
        let labels = best_next_rows(puzzle, &prefixes, position, &mut tied);
        prefixes.clear();
        for &prefix in &tied {
            add_every_order(puzzle, prefix, &labels, &mut prefixes)?;
        }
        for prefix in &mut prefixes {
            prefix.label_last_row(puzzle, labels_used);
        }
        for &label in &labels[..side] {
            labels_used += u8::from(label == NEW);
            least.push(if label == NEW { labels_used } else { label });
        }
    }
    Some(least)
}

fn has_repeat(puzzle: &ClueMatrix) -> bool {
    let mut repeated = 0;
    for line in puzzle.views.iter().flat_map(|view| &view[..puzzle.side]) {
        let mut seen = 0u32;
        for &value in &line[..puzzle.side] {
            repeated |= seen & 1 << value;
            seen |= 1 << value;
        }
    }
    // The lowest bit stands for blanks.
    repeated > 1
}

/// Fills `tied` with the ways to add the least row at `position`, and gives that row's labels.
fn best_next_rows(
    puzzle: &ClueMatrix,
    prefixes: &[Prefix],
    position: usize,
    tied: &mut Vec<Prefix>,
) -> [u8; MOST_LINES] {
    let height = puzzle.band_height;
    let mut best = u128::MAX;
    tied.clear();
    for prefix in prefixes {
        let rows = if position.is_multiple_of(height) {
            0..puzzle.side
        } else {
            let first_of_band = usize::from(prefix.last_row) / height * height;
            first_of_band..first_of_band + height
        };
        for row in rows.filter(|row| prefix.taken_rows >> row & 1 == 0) {
            let mut longer = *prefix;
            let labels = u128::from_be_bytes(longer.take_row(puzzle, row));
            if labels < best {
                best = labels;
                tied.clear();
            }
            if labels == best {
                tied.push(longer);
            }
        }
    }
    best.to_be_bytes()
}

/// Adds `prefix` to `all`, once for each order of its open columns that gives its last row these
/// `labels`. Returns `None` if that makes too many.
fn add_every_order(
    puzzle: &ClueMatrix,
    prefix: Prefix,
    labels: &[u8; MOST_LINES],
    all: &mut Vec<Prefix>,
) -> Option<()> {
    let (first, width) = (all.len(), puzzle.stack_width);
    all.push(prefix);
    let mut equal_stacks = 0;
    for start in (0..puzzle.side).step_by(width) {
        let mut new_values = 0;
        for (place, &label) in (start..).zip(&labels[start..start + width]) {
            if prefix.is_open(place) && label == NEW {
                add_swaps(all, first, place, new_values, 1)?;
                new_values += 1;
            }
        }
        let is_tied = start > 0
            && new_values > 0
            && prefix.is_open(start + width - 1)
            && labels[start - width..start] == labels[start..start + width];
        equal_stacks = if is_tied { equal_stacks + 1 } else { 0 };
        add_swaps(all, first, start, equal_stacks, width)?;
    }
    Some(())
}

/// One step in generating permutations of blocks of `width` columns. For each of the `earlier`
/// blocks before `place`, appends a copy of `all[first..]` with that block and the one at `place`
/// swapped. If the list had every order of the earlier blocks, it then has every order of them all.
fn add_swaps(
    all: &mut Vec<Prefix>,
    first: usize,
    place: usize,
    earlier: usize,
    width: usize,
) -> Option<()> {
    let end = all.len();
    if end + (end - first) * earlier > MOST_TIED {
        return None;
    }
    for distance in 1..=earlier {
        for original in first..end {
            let mut copy = all[original];
            swap_blocks(&mut copy.columns, place - distance * width, place, width);
            all.push(copy);
        }
    }
    Some(())
}

fn swap_blocks(items: &mut [u8; MOST_LINES], first: usize, second: usize, width: usize) {
    for offset in 0..width {
        items.swap(first + offset, second + offset);
    }
}

impl Prefix {
    fn of_view(view: usize) -> Self {
        let mut labels = [NEW; MOST_LINES + 1];
        labels[0] = 0;
        Prefix {
            view: view as u8,
            last_row: 0,
            taken_rows: 0,
            fixed_columns: 0,
            columns: std::array::from_fn(|column| column as u8),
            labels,
        }
    }

    fn is_open(&self, place: usize) -> bool {
        self.fixed_columns >> self.columns[place] & 1 == 0
    }

    /// Adds a row, sorts the open columns by it, and gives its labels.
    fn take_row(&mut self, puzzle: &ClueMatrix, row: usize) -> [u8; MOST_LINES] {
        self.last_row = row as u8;
        self.taken_rows |= 1 << row;
        let (values, width) = (
            &puzzle.views[usize::from(self.view)][row],
            puzzle.stack_width,
        );
        let mut labels = [0; MOST_LINES];
        for (label, &column) in labels.iter_mut().zip(&self.columns[..puzzle.side]) {
            *label = self.labels[usize::from(values[usize::from(column)])];
        }
        if self.fixed_columns.count_ones() as usize == puzzle.side {
            return labels;
        }
        for start in (0..puzzle.side).step_by(width) {
            for place in start + 1..start + width {
                if self.is_open(place) {
                    self.move_forward(&mut labels, place, start, 1);
                }
            }
            if self.is_open(start + width - 1) {
                self.move_forward(&mut labels, start, 0, width);
            }
        }
        labels
    }

    /// One step of an insertion sort: moves the block of `width` columns at `place` towards `first`,
    /// past the blocks whose labels are greater.
    #[inline(always)]
    fn move_forward(
        &mut self,
        labels: &mut [u8; MOST_LINES],
        mut place: usize,
        first: usize,
        width: usize,
    ) {
        while place > first
            && labels[place..place + width]
                .iter()
                .lt(&labels[place - width..place])
        {
            swap_blocks(labels, place - width, place, width);
            swap_blocks(&mut self.columns, place - width, place, width);
            place -= width;
        }
    }

    /// Gives the new values of the last row the labels after `labels_used`, and fixes the columns of
    /// its clues.
    fn label_last_row(&mut self, puzzle: &ClueMatrix, mut labels_used: u8) {
        let values = &puzzle.views[usize::from(self.view)][usize::from(self.last_row)];
        for &column in &self.columns[..puzzle.side] {
            let value = usize::from(values[usize::from(column)]);
            self.fixed_columns |= u16::from(value != 0) << column;
            if self.labels[value] == NEW {
                labels_used += 1;
                self.labels[value] = labels_used;
            }
        }
    }
}
