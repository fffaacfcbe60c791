//! Covers a solved grid with Killer cages that, with no clue, have just that solution.
//!
//! Cages are grown at random. While the solver finds a rival solution, the cages around one cell
//! that the rival changes are torn down and grown again.

use itertools::Itertools;

use super::random::Random;
use crate::board::{Cage, Cell, Geometry};
use crate::error::Error;
use crate::solve::{Solver, Task};
use crate::sort::sorted_by_key;

/// The sizes that newspapers print, as often as they print them.
const SIZES: [usize; 12] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
/// Above 9 × 9, large cages say too little for a proof in good time.
const SIZES_ON_LARGE: [usize; 4] = [2, 2, 2, 3];
/// The most cells in a cage.
const LARGEST: usize = 5;
/// After this many tries, cages of one cell are allowed.
const TRIES_WITHOUT_SINGLES: usize = 200;

struct Cover<'a> {
    solution: &'a [u8],
    side: usize,
    /// Each cage's cells by index.
    cages: Vec<Vec<usize>>,
}

/// `None` if time runs out.
pub(super) fn caged(
    plain: &Geometry,
    solution: &[u8],
    solver: &Solver,
    random: &mut Random,
) -> Result<Option<Geometry>, Error> {
    let mut cover = Cover {
        solution,
        side: plain.side(),
        cages: Vec::new(),
    };
    let no_clues = vec![0; solution.len()];
    for attempt in 0.. {
        // Some grids have a swap that no cage of two or more cells rules out.
        cover.fill(attempt > TRIES_WITHOUT_SINGLES, random);
        let geometry = cover.geometry(plain)?;
        let tally = solver.prover(&geometry)?.tally(Task::of(&no_clues), 2, 2);
        let Some(rival) = tally.solutions.iter().find(|found| *found != solution) else {
            return Ok((!tally.gave_up).then_some(geometry));
        };
        // Draw the cages again around one cell that the rival solution changes.
        let changed = (0..solution.len())
            .filter(|&index| rival[index] != solution[index])
            .collect_vec();
        let around = random
            .pick(&changed)
            .into_iter()
            .flat_map(|index| cover.neighbours(index).chain([index]))
            .collect_vec();
        cover
            .cages
            .retain(|cage| !cage.iter().any(|index| around.contains(index)));
    }
    Ok(None)
}

impl Cover<'_> {
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        Cell::at(index, side)
            .neighbours(side)
            .map(move |cell| cell.index(side))
    }

    fn admits(&self, cage: &[usize], index: usize) -> bool {
        cage.iter()
            .all(|&member| self.solution[member] != self.solution[index])
    }

    /// Grows cages over the free cells. Unless it `allows_singles`, a cell that is left alone joins a
    /// neighbouring cage if it can.
    fn fill(&mut self, allows_singles: bool, random: &mut Random) {
        let mut is_free = vec![true; self.solution.len()];
        for &index in self.cages.iter().flatten() {
            is_free[index] = false;
        }
        for first in random.shuffled(0..is_free.len()) {
            if !is_free[first] {
                continue;
            }
            let cage = self.grow(first, &mut is_free, random);
            let host = if cage.len() == 1 && !allows_singles {
                self.smallest_host(first)
            } else {
                None
            };
            match host {
                Some(host) => self.cages[host].push(first),
                None => self.cages.push(cage),
            }
        }
    }

    /// A cage of a random size, grown from the cell `first` into free cells.
    fn grow(&self, first: usize, is_free: &mut [bool], random: &mut Random) -> Vec<usize> {
        let sizes: &[usize] = if self.side > 9 {
            &SIZES_ON_LARGE
        } else {
            &SIZES
        };
        let mut cage = vec![first];
        is_free[first] = false;
        for _ in 1..random.pick(sizes).unwrap_or(2).min(self.side - 1) {
            let edge = cage.iter().flat_map(|&member| self.neighbours(member));
            let choices = edge
                .filter(|&index| is_free[index] && self.admits(&cage, index))
                .collect_vec();
            if let Some(next) = random.pick(&choices) {
                is_free[next] = false;
                cage.push(next);
            }
        }
        cage
    }

    /// The smallest neighbouring cage that can take one more cell.
    fn smallest_host(&self, cell: usize) -> Option<usize> {
        let hosts = self.cages.iter().positions(|cage| {
            cage.len() < LARGEST
                && self.admits(cage, cell)
                && self.neighbours(cell).any(|next| cage.contains(&next))
        });
        hosts.min_by_key(|&host| self.cages[host].len())
    }

    fn geometry(&self, plain: &Geometry) -> Result<Geometry, Error> {
        let mut geometry = plain.clone();
        for cage in sorted_by_key(&self.cages, |cage| cage.iter().min()) {
            let sum = cage
                .iter()
                .map(|&index| u32::from(self.solution[index]))
                .sum();
            geometry.add_cage(Cage::new(
                Some(sum),
                cage.iter().map(|&index| Cell::at(index, self.side)),
            )?)?;
        }
        Ok(geometry)
    }
}
