//! A random solved grid.

use super::random::Random;
use crate::board::{Unit, UnitKind};
use crate::solve::{Prover, Solver, Task};

/// `None` if time runs out, or if the geometry has no solution at all.
pub(super) fn solved_grid(
    prover: &Prover,
    solver: &Solver,
    random: &mut Random,
) -> Option<Vec<u8>> {
    let (geometry, side) = (prover.geometry, prover.geometry.side());
    let solve = |clues: &[u8]| {
        prover
            .tally(Task::of(clues), &solver.goal(1, 1))
            .solutions
            .pop()
    };
    let mut clues = vec![0; geometry.area()];

    // Boxes on the diagonal share no row or column, so they take any values and seldom spoil a grid.
    let seeded = match geometry
        .box_shape()
        .filter(|_| geometry.extra_units().next().is_none())
    {
        Some((rows, cols)) => {
            let boxes = (0..rows.min(cols))
                .map(|nth| Unit::new(UnitKind::Box, usize::from(nth * rows + nth)));
            for unit in boxes {
                let mut values = random.shuffled(1..=side as u8).into_iter();
                geometry.each_index(unit, |index| clues[index] = values.next().unwrap_or(0));
            }
            solve(&clues)
        }
        None => None,
    };
    let grid = seeded.or_else(|| {
        // Otherwise scatter a few values, keeping those that leave a solution.
        clues.fill(0);
        let mut grid = solve(&clues)?;
        for index in random.shuffled(0..clues.len()).into_iter().take(side) {
            clues[index] = random.below(side) as u8 + 1;
            grid = solve(&clues).unwrap_or(grid);
            clues[index] = grid[index];
        }
        Some(grid).filter(|_| !solver.is_stopped())
    })?;
    // The solver favours low digits, so rename them.
    let names = random.shuffled(1..=side as u8);
    Some(
        grid.into_iter()
            .map(|value| names[usize::from(value - 1)])
            .collect(),
    )
}
