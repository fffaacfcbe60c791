//! Joins lines that share a cell into one figure, as SudokuMaker does with renban lines.

use std::collections::{BTreeMap, BTreeSet};

use garns_rules::Cell;
use itertools::Itertools;

/// The steps that lead from each cell to the next cells of its lines, in both directions.
pub(super) struct Figures(BTreeMap<Cell, BTreeSet<Cell>>);

impl Figures {
    pub fn of(lines: &[Vec<Cell>]) -> Self {
        let mut steps: BTreeMap<Cell, BTreeSet<Cell>> = BTreeMap::new();
        for (&from, &to) in lines.iter().flat_map(|line| line.iter().tuple_windows()) {
            steps.entry(from).or_default().insert(to);
            steps.entry(to).or_default().insert(from);
        }
        Figures(steps)
    }

    /// Removes the whole figure that `start` is on, and returns it as one line that retraces its
    /// steps where the figure branches. The line is empty if the figure was already removed, or is
    /// one cell.
    pub fn take_at(&mut self, start: Cell) -> Vec<Cell> {
        let (mut line, mut way_back) = (vec![start], vec![start]);
        // The length of the line up to its last new step. The backtracking after that is cut off.
        let mut length = 0;
        while let Some(&here) = way_back.last() {
            if let Some(next) = self.take_step_from(here) {
                way_back.push(next);
                line.push(next);
                length = line.len();
            } else {
                way_back.pop();
                line.extend(way_back.last());
            }
        }
        line.truncate(length);
        line
    }

    fn take_step_from(&mut self, cell: Cell) -> Option<Cell> {
        let next = self.0.get_mut(&cell)?.pop_first()?;
        self.0.get_mut(&next)?.remove(&cell);
        Some(next)
    }
}
