//! Covers a solved grid with Killer cages that, with no clue, have just that solution.

use itertools::Itertools;

use super::random::Random;
use crate::board::{Cage, Cell, Geometry};
use crate::error::Error;
use crate::solve::{Prover, Solver, Task};

/// The sizes that newspapers print, as often as they print them.
const SIZES: [usize; 12] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
/// Above 9 × 9, large cages say too little for a proof in good time.
const SIZES_ON_LARGE: [usize; 4] = [2, 2, 2, 3];
const LARGEST: usize = 5;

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
        cover.fill(attempt > 200, random);
        let geometry = cover.geometry(plain)?;
        let tally = Prover::new(&geometry)?.tally(Task::of(&no_clues), &solver.goal(2, 2));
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

    /// Grows cages over the free cells. A cell that is left alone joins a neighbouring cage if it can,
    /// unless `keeps_lone` cells.
    fn fill(&mut self, keeps_lone: bool, random: &mut Random) {
        let mut is_free = vec![true; self.solution.len()];
        self.cages
            .iter()
            .flatten()
            .for_each(|&index| is_free[index] = false);
        let sizes: &[usize] = if self.side > 9 {
            &SIZES_ON_LARGE
        } else {
            &SIZES
        };
        for first in random.shuffled(0..is_free.len()) {
            if !std::mem::take(&mut is_free[first]) {
                continue;
            }
            let mut cage = vec![first];
            for _ in 1..random.pick(sizes).unwrap_or(2).min(self.side - 1) {
                let edge = cage.iter().flat_map(|&member| self.neighbours(member));
                let next = random.pick(
                    &edge
                        .filter(|&index| is_free[index] && self.admits(&cage, index))
                        .collect_vec(),
                );
                cage.extend(next.inspect(|&index| is_free[index] = false));
            }
            let takes = |host: &Vec<usize>| {
                host.len() < LARGEST
                    && self.admits(host, first)
                    && self.neighbours(first).any(|next| host.contains(&next))
            };
            let hosts = self
                .cages
                .iter()
                .positions(takes)
                .filter(|_| cage.len() == 1 && !keeps_lone);
            match hosts.min_by_key(|&host| self.cages[host].len()) {
                Some(host) => self.cages[host].push(first),
                None => self.cages.push(cage),
            }
        }
    }

    fn geometry(&self, plain: &Geometry) -> Result<Geometry, Error> {
        let mut geometry = plain.clone();
        for cage in self.cages.iter().sorted_by_key(|cage| cage.iter().min()) {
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
