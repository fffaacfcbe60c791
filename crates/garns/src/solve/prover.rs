//! Picks the engine for a geometry, and the next one when that engine makes no headway.

use std::cell::OnceCell;

use fearless_simd::Level;

use super::classic;
use super::clauses;
use super::general::{self, Layout, Model};
use super::tally::{Goal, Tally, Task};
use crate::board::{Geometry, UnitKind};
use crate::error::Error;
use crate::lang::say;
use crate::{limits, simd};

/// Guesses without a solution after which a 9 × 9 puzzle goes to the general engine.
const CLASSIC_PATIENCE: u64 = 20_000;

/// Searches the puzzles of one geometry.
pub(crate) struct Prover<'a> {
    pub geometry: &'a Geometry,
    level: Level,
    general: OnceCell<(Layout, Model)>,
}

impl<'a> Prover<'a> {
    pub fn new(geometry: &'a Geometry) -> Result<Self, Error> {
        if geometry.size() > limits::SOLVED_SIDE {
            return Err(Error::limit(say::too_large_to_solve(
                limits::SOLVED_SIDE,
                geometry.size(),
            )));
        }
        Ok(Prover {
            geometry,
            level: simd::best(),
            general: OnceCell::new(),
        })
    }

    pub fn tally(&self, task: Task, goal: &Goal) -> Tally {
        self.tally_each(&[task], goal).swap_remove(0)
    }

    /// The counts never depend on which tasks come together, but the solutions that are kept may.
    pub fn tally_each(&self, tasks: &[Task], goal: &Goal) -> Vec<Tally> {
        if !self.geometry.is_classic() {
            return tasks
                .iter()
                .map(|&task| self.in_general(task, goal))
                .collect();
        }
        let mut tallies = classic::search(self.level, tasks, goal, CLASSIC_PATIENCE);
        for (tally, &task) in tallies.iter_mut().zip(tasks) {
            if tally.gave_up && !(goal.stop)() {
                *tally = self.in_general(task, goal);
            }
        }
        tallies
    }

    fn in_general(&self, task: Task, goal: &Goal) -> Tally {
        if let Some(tally) = self.of_empty_board(task, goal) {
            return tally;
        }
        if (goal.stop)() {
            return Tally {
                gave_up: true,
                ..Tally::default()
            };
        }
        let (layout, model) = self.general.get_or_init(|| {
            let layout = layout_of(self.geometry);
            let model = Model::new(&layout);
            (layout, model)
        });
        // Sums make poor clauses, so they are learnt from only where the board is large and mostly bare.
        let summed = layout
            .cages
            .iter()
            .filter(|(sum, _)| sum.is_some())
            .map(|(_, cells)| cells.len().pow(2));
        let patience = match (layout.side, summed.sum::<usize>()) {
            (..=16, 0) => 50_000,
            (17.., work) if work * layout.side.pow(2) < 1 << 21 => 1000,
            _ => u64::MAX,
        };
        let tally = general::search(self.level, model, task, goal, patience);
        if !tally.gave_up || patience == u64::MAX || (goal.stop)() {
            return tally;
        }
        let candidates = general::candidates(self.level, model, task);
        candidates.map_or_else(Tally::default, |candidates| {
            clauses::search(layout, &candidates, goal)
        })
    }

    /// Search is slow to fill a large empty board, and needless: each row can be the row above it
    /// shifted by a box, each band the band above it shifted by a cell, and any value can be first.
    fn of_empty_board(&self, task: Task, goal: &Goal) -> Option<Tally> {
        let (rows, cols) = self.geometry.box_shape()?;
        let (side, rows, cols) = (self.geometry.side(), usize::from(rows), usize::from(cols));
        let is_empty = task.ban.is_none() && task.clues.iter().all(|&clue| clue == 0);
        (is_empty && self.geometry.extra_units().next().is_none() && goal.limit <= side as u64)
            .then_some(())?;
        let mut tally = Tally::default();
        for first in 0..goal.limit as usize {
            let value =
                |index: usize| (first + index + index / side * cols + index / side / rows) % side;
            tally.add(goal, || {
                (0..side * side)
                    .map(|index| value(index) as u8 + 1)
                    .collect()
            });
        }
        Some(tally)
    }
}

pub(super) fn layout_of(geometry: &Geometry) -> Layout {
    let mut layout = Layout {
        side: geometry.side(),
        houses: Vec::new(),
        cages: Vec::new(),
    };
    for unit in geometry.units() {
        let mut cells = Vec::new();
        geometry.each_index(unit, |index| cells.push(index as u16));
        match unit.kind() {
            UnitKind::Cage => layout
                .cages
                .push((geometry.cages()[unit.index()].sum(), cells)),
            _ => layout.houses.push(cells),
        }
    }
    layout
}
