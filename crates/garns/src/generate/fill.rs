//! A random solved grid.
//!
//! Each cell ranks the values in a random order. The grid is the solution that gives the first cell
//! its most preferred value, then the second cell, and so on in reading order. That defines one grid,
//! whichever way it is found. Overlapping grids have too many cells for that, and get a random search.

use garns_rules::Geometry;

use super::completion::complete;
use super::random::Random;
use crate::solve::{Prover, Task};

/// Backtracking gives up after this many steps. A 9 × 9 grid takes a few hundred.
const MOST_STEPS: usize = 20_000;
/// After this many random searches have failed, the solver is asked whether there is a solution at all.
const SEARCHES_BEFORE_DOUBT: usize = 10_000;

/// A random solution of the geometry. `None` if time runs out, or if it has no solution at all.
pub(super) fn solved_grid(prover: &Prover, random: &mut Random) -> Option<Vec<u8>> {
    if prover.geometry.layout().is_some() {
        return by_searching(prover, random);
    }
    let rankings = rankings(prover.geometry, random);
    by_backtracking(prover.geometry, &rankings).or_else(|| by_asking(prover, &rankings))
}

/// Starts the random search again and again.
fn by_searching(prover: &Prover, random: &mut Random) -> Option<Vec<u8>> {
    let mut values = vec![0; prover.geometry.area()];
    for tries in 1.. {
        if complete(prover.geometry, &mut values, random) {
            break;
        }
        let is_hopeless = || prover.tally(Task::of(&values), 1, 0).count == 0;
        if prover.is_stopped() || tries == SEARCHES_BEFORE_DOUBT && is_hopeless() {
            return None;
        }
    }
    Some(values)
}

/// For each cell in turn, all the values from the most preferred to the least.
fn rankings(geometry: &Geometry, random: &mut Random) -> Vec<u8> {
    let values = (1..=geometry.size() as u8).cycle();
    let mut rankings: Vec<u8> = values.take(geometry.area() * geometry.side()).collect();
    for ranking in rankings.chunks_mut(geometry.side()) {
        random.shuffle(ranking);
    }
    rankings
}

/// Gives each cell the first of its values that leaves a solution.
fn by_asking(prover: &Prover, rankings: &[u8]) -> Option<Vec<u8>> {
    let mut clues = vec![0; prover.geometry.area()];
    // `known` is any solution of the clues so far. A value that agrees with it needs no search.
    let mut known = prover.tally(Task::of(&clues), 1, 1).solutions.pop()?;
    for (index, ranking) in rankings.chunks(prover.geometry.side()).enumerate() {
        for &value in ranking {
            clues[index] = value;
            if value != known[index] {
                let mut tally = prover.tally(Task::of(&clues), 1, 1);
                tally.exact()?;
                known = tally.solutions.pop().unwrap_or(known);
            }
            if value == known[index] {
                break;
            }
        }
    }
    Some(clues)
}

/// The quick version of [`by_asking`], for a board with boxes and no other rule. It gives `None` for
/// any other board, and after [`MOST_STEPS`] steps.
fn by_backtracking(geometry: &Geometry, rankings: &[u8]) -> Option<Vec<u8>> {
    let (rows, cols) = geometry
        .box_shape()
        .filter(|_| !geometry.has_extra_rules())?;
    let (side, rows, cols) = (geometry.side(), usize::from(rows), usize::from(cols));
    let units_at: Vec<[usize; 3]> = itertools::iproduct!(0..side, 0..side)
        .map(|(row, col)| [row, side + col, 2 * side + row / rows * rows + col / cols])
        .collect();
    // Each row, column and box has a bit for each value that it holds.
    let mut held = vec![0u32; 3 * side];
    let mut grid = vec![0; geometry.area()];
    // For each cell, how many of its values have been tried.
    let mut tried = vec![0; geometry.area()];
    let mut index = 0;
    for _ in 0..MOST_STEPS {
        let Some(units) = units_at.get(index) else {
            return Some(grid);
        };
        units
            .iter()
            .for_each(|&unit| held[unit] &= !(1 << grid[index]));
        let taken = units.iter().fold(0, |taken, &unit| taken | held[unit]);
        let untried = &rankings[index * side..][tried[index]..side];
        match untried.iter().position(|&value| taken >> value & 1 == 0) {
            Some(nth) => {
                (grid[index], tried[index]) = (untried[nth], tried[index] + nth + 1);
                units
                    .iter()
                    .for_each(|&unit| held[unit] |= 1 << grid[index]);
                index += 1;
            }
            None => {
                (grid[index], tried[index]) = (0, 0);
                index = index.checked_sub(1)?;
            }
        }
    }
    None
}

#[test]
fn backtracking_finds_the_grid_that_asking_does() {
    let solver = crate::solve::Solver::new();
    for (size, seed) in itertools::iproduct!([4, 6, 8, 9], 0..20) {
        let geometry = Geometry::new(size).unwrap();
        let rankings = rankings(&geometry, &mut Random::new(seed, "", 0));
        let asked = by_asking(&solver.prover(&geometry).unwrap(), &rankings).unwrap();
        assert_eq!(by_backtracking(&geometry, &rankings), Some(asked));
    }
}
