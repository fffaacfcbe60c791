//! A random solved grid.

use super::random::Random;
use crate::board::{Unit, UnitKind};
use crate::solve::{Prover, Task};

/// `None` if time runs out, or if the geometry has no solution at all.
pub(super) fn solved_grid(prover: &Prover, random: &mut Random) -> Option<Vec<u8>> {
    let mut grid = match from_random_boxes(prover, random) {
        Some(grid) => grid,
        None => from_scattered_values(prover, random)?,
    };
    // The solver favours low values, so they are renamed where no rule can tell them apart.
    if prover.geometry.treats_values_alike() {
        let names = random.shuffled(1..=prover.geometry.size() as u8);
        for value in &mut grid {
            *value = names[usize::from(*value - 1)];
        }
    }
    Some(grid)
}

fn solve(prover: &Prover, clues: &[u8]) -> Option<Vec<u8>> {
    prover.tally(Task::of(clues), 1, 1).solutions.pop()
}

/// The boxes on the diagonal share no row or column. On a board with no other rule they can take
/// any values, and the rest can nearly always be filled in.
fn from_random_boxes(prover: &Prover, random: &mut Random) -> Option<Vec<u8>> {
    let geometry = prover.geometry;
    let (rows, cols) = geometry.box_shape()?;
    if geometry.has_extra_rules() {
        return None;
    }
    let mut clues = vec![0; geometry.area()];
    for nth in 0..rows.min(cols) {
        let unit = Unit::new(UnitKind::Box, usize::from(nth * rows + nth));
        let mut values = random.shuffled(1..=geometry.size() as u8).into_iter();
        geometry.each_index(unit, |index| clues[index] = values.next().unwrap_or(0));
    }
    solve(prover, &clues)
}

/// Tries a random value in each of a few cells, and keeps those that leave a solution.
fn from_scattered_values(prover: &Prover, random: &mut Random) -> Option<Vec<u8>> {
    let side = prover.geometry.side();
    let mut clues = vec![0; prover.geometry.area()];
    let mut grid = solve(prover, &clues)?;
    for index in random.shuffled(0..clues.len()).into_iter().take(side) {
        clues[index] = random.below(side) as u8 + 1;
        grid = solve(prover, &clues).unwrap_or(grid);
        clues[index] = grid[index];
    }
    if prover.is_stopped() {
        None
    } else {
        Some(grid)
    }
}
