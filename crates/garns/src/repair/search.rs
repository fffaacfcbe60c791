//! Looks for readings with exactly one solution, one slip deeper at a time, likeliest first.

use std::collections::{HashMap, HashSet};

use super::moves::{Mover, Status};
use super::readings::Reading;
use super::slip::Slip;
use crate::solve::{Prover, Task};
use crate::{Error, Geometry, Solver};

/// The readings that are solved at each depth, which bounds the time. It covers every single slip on
/// a board of the usual sizes.
const BUDGET: usize = 5000;
/// The same for pairs of slips where solving is slower: on variants up to 9 × 9, and on larger boards.
const PAIR_BUDGETS: [usize; 2] = [800, 200];
/// A reading this much less likely than the best so far is not worth solving.
const HOPELESS: f32 = 13.0;

pub(super) struct Search<'a> {
    solver: &'a Solver<'a>,
    prover: Prover<'a>,
    mover: &'a Mover<'a>,
    /// The sound readings with their scores, by what they make of the board.
    found: HashMap<Key, (Reading, f32)>,
    best: f32,
}

type Key = (Vec<u8>, Vec<(usize, u32)>);

fn sums_of(reading: &Reading) -> impl Iterator<Item = (usize, u32)> {
    reading.slips.iter().filter_map(|slip| match *slip {
        Slip::Sum { cage, printed, .. } => Some((cage, printed)),
        _ => None,
    })
}

fn key(reading: &Reading) -> Key {
    (
        reading.cells.clone(),
        itertools::sorted(sums_of(reading)).collect(),
    )
}

pub(super) fn geometry_of(reading: &Reading, geometry: &Geometry) -> Geometry {
    sums_of(reading).fold(geometry.clone(), |geometry, (cage, sum)| {
        geometry.with_sum(cage, Some(sum))
    })
}

/// The sound boards that are up to `depth` slips from `readings`, best first, with their scores; and
/// whether every single slip was tried.
pub(super) fn search(
    solver: &Solver,
    geometry: &Geometry,
    mover: &Mover,
    readings: Vec<Reading>,
    depth: usize,
) -> Result<(Vec<(Reading, f32)>, bool), Error> {
    let mut search = Search {
        solver,
        prover: Prover::new(geometry)?,
        mover,
        found: HashMap::new(),
        best: f32::MIN,
    };
    let mut is_exhaustive = readings.len() <= BUDGET;
    let mut level = search.judge(readings.into_iter().take(BUDGET).collect())?;
    for step in 1..=depth {
        let is_single = step == 1 && level.iter().all(|(reading, _)| reading.slips.is_empty());
        let budget = if is_single || geometry.is_classic() {
            BUDGET
        } else {
            PAIR_BUDGETS[usize::from(geometry.size() > 9)]
        };
        let next = search.deepen(&level, step == depth, budget);
        is_exhaustive &= !is_single || next.len() < budget;
        level = search.judge(next)?;
    }
    let mut found: Vec<_> = search.found.into_iter().collect();
    found.sort_by(|(a_key, a), (b_key, b)| b.1.total_cmp(&a.1).then_with(|| a_key.cmp(b_key)));
    Ok((
        found.into_iter().map(|(_, found)| found).collect(),
        is_exhaustive && !solver.is_stopped(),
    ))
}

impl Search<'_> {
    /// Solves each reading and records the sound ones. Any that time ran out on is dropped.
    fn judge(&mut self, readings: Vec<Reading>) -> Result<Vec<(Reading, Status)>, Error> {
        let (goal, geometry) = (self.solver.goal(2, 0), self.prover.geometry);
        let at_a_glance = |reading: &Reading| match self.mover.clash(&reading.cells) {
            Some(_) => Some(Status::Clashing),
            None => self
                .mover
                .excess(reading)
                .filter(|&excess| excess != 0)
                .map(|_| Status::Unsolvable),
        };
        let glances: Vec<_> = readings.iter().map(at_a_glance).collect();
        let open = readings
            .iter()
            .zip(&glances)
            .filter(|(reading, glance)| glance.is_none() && sums_of(reading).next().is_none());
        let tasks: Vec<Task> = open.map(|(reading, _)| Task::of(&reading.cells)).collect();
        let mut tallies = self.prover.tally_each(&tasks, &goal).into_iter();

        let mut judged = Vec::new();
        for (reading, glance) in readings.into_iter().zip(glances) {
            let tally = match (glance, sums_of(&reading).next()) {
                (Some(_), _) => None,
                (None, None) => tallies.next(),
                (None, Some(_)) => Some(
                    Prover::new(&geometry_of(&reading, geometry))?
                        .tally(Task::of(&reading.cells), &goal),
                ),
            };
            let solved = tally.and_then(|tally| tally.exact()).map(|count| {
                [Status::Unsolvable, Status::Unique, Status::Ambiguous][count as usize]
            });
            let Some(status) = glance.or(solved) else {
                continue;
            };
            if status == Status::Unique && !reading.slips.is_empty() {
                self.record(&reading);
            }
            judged.push((reading, status));
        }
        Ok(judged)
    }

    /// Different slips may give the same board, and then their odds add up.
    fn record(&mut self, reading: &Reading) {
        let score = self.mover.score(reading);
        let (known, total) = self
            .found
            .entry(key(reading))
            .or_insert((reading.clone(), f32::MIN));
        if reading.odds > known.odds {
            *known = reading.clone();
        }
        *total = total.max(score) + (-(*total - score).abs()).exp().ln_1p();
        self.best = self.best.max(*total);
    }

    /// The best readings that are one more slip away.
    fn deepen(&self, level: &[(Reading, Status)], last: bool, budget: usize) -> Vec<Reading> {
        let mut moves = Vec::new();
        let by_score = |a: &(f32, _, _), b: &(f32, _, _)| b.0.total_cmp(&a.0);
        let mut floor = self.best - HOPELESS;
        for (reading, status) in level.iter().take_while(|_| !self.solver.is_stopped()) {
            // A sound reading gains from another slip only if that makes it likelier.
            let own = if *status == Status::Unique {
                self.mover.score(reading)
            } else {
                f32::MIN
            };
            self.mover.each(reading, *status, last, |step, score| {
                if score > floor && score > own {
                    moves.push((score, reading, step));
                }
            });
            if moves.len() > 8 * budget {
                floor = floor.max(moves.select_nth_unstable_by(4 * budget, by_score).1.0);
                moves.truncate(4 * budget);
            }
        }
        moves.sort_by(by_score);
        // Two slips give the same board in either order.
        let mut seen: HashSet<Key> = level.iter().map(|(reading, _)| key(reading)).collect();
        let readings = moves
            .into_iter()
            .map(|(_, reading, step)| self.mover.make(reading, step));
        let hopeful =
            readings.filter(|reading| !last || self.mover.clash(&reading.cells).is_none());
        hopeful
            .filter(|reading| seen.insert(key(reading)))
            .take(budget)
            .collect()
    }
}
