//! The engine for any geometry: one search, with a different branch of it in each lane of a vector.
//!
//! A vector holds one cell's candidates in every branch. The branches share their houses and cages,
//! so one pass over those, in `deduce`, serves them all. A lane that stalls guesses, and leaves the
//! other branch on a stack from which free lanes take their work.
//!
//! Say that a lane stalls with 2, 5 and 7 left in its best cell. It goes on with the 2, and a copy
//! of the board with 5 and 7 in that cell goes on the stack, for the next lane that runs out of work.
//!
//! The number of lanes is the same on every processor, and so are the solutions that come first.

mod deduce;
mod deduce_variants;
mod equations;
mod implied;
mod model;
mod weights;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u16x32, u64x4};

use crate::tally::{Goal, Tally, Task, ones};
use deduce::{CellVectors, Sets, Word};
pub use model::Model;
use model::Values;
use weights::FailureWeights;

/// The stack of branches may hold this many cells. Only a vast, nearly empty board gets that far.
const MAX_STACKED: usize = 16 << 20;

/// A search starts in 16 lanes, since an easy puzzle cannot fill more. After this many guesses with no new
/// solution it starts again in [`MOST_LANES`], which get through a hard puzzle about a third sooner.
const GUESSES_IN_FEW_LANES: u64 = 200;
const MOST_LANES: usize = 32;

/// The costs of guessing are worked out again after this many rounds.
const ROUNDS_PER_UPDATE: u64 = 8;
/// The caller is asked whether to stop after about this many groups have been processed, since asking
/// may read a clock.
const GROUPS_BETWEEN_ASKING: u64 = 2048;

/// Searches, and gives up after `guess_limit` guesses with no new solution.
pub fn search(level: Level, model: &Model, task: Task, goal: &Goal, guess_limit: u64) -> Tally {
    if model.side > 16 {
        return dispatch!(level, simd => LaneSearch::<_, u64x4<_>>::new(simd, model, task).run(goal, guess_limit));
    }
    let first_limit = guess_limit.min(GUESSES_IN_FEW_LANES);
    let tally = dispatch!(level, simd => LaneSearch::<_, u16x16<_>>::new(simd, model, task).run(goal, first_limit));
    if !tally.gave_up || first_limit == guess_limit || (goal.stop)() {
        return tally;
    }
    dispatch!(level, simd => LaneSearch::<_, u16x32<_>>::new(simd, model, task).run(goal, guess_limit))
}

/// The candidates that deduction alone leaves, or `None` if it finds no solution possible.
pub fn candidates(level: Level, model: &Model, task: Task) -> Option<Vec<Values>> {
    dispatch!(level, simd => LaneSearch::<_, u64x4<_>>::new(simd, model, task).deduce_only())
}

struct LaneSearch<'a, S: Simd, V: Sets<S>> {
    simd: S,
    model: &'a Model,
    boards: CellVectors<S, V>,
    /// The cells as the last round left them.
    before: Vec<V>,
    weights: FailureWeights,
    /// The branches that wait for a lane. `stack` holds the candidates of all their cells, one branch
    /// after another, and `split_on` holds the cell whose guess made each branch.
    stack: Vec<V::Element>,
    split_on: Vec<usize>,
}

/// The result of one round of deduction, with a bit for each lane.
struct Round {
    /// The branch has no solution.
    dead: u64,
    /// No cell was settled. If all are settled, the branch is a solution.
    stalled: u64,
}

impl<'a, S: Simd, V: Sets<S>> LaneSearch<'a, S, V> {
    #[inline(always)]
    fn new(simd: S, model: &'a Model, task: Task) -> Self {
        let everything = Values::MAX >> (64 - model.side);
        let mut start: Vec<Values> = task
            .clues
            .iter()
            .map(|&clue| {
                if clue == 0 {
                    everything
                } else {
                    1 << (clue - 1)
                }
            })
            .collect();
        for &(cell, values) in &model.allowed {
            start[usize::from(cell)] &= values;
        }
        if let Some((cell, value)) = task.ban {
            start[cell] &= !(1 << (value - 1));
        }
        let (boards, stack) = (
            CellVectors::<S, V>::new(simd, model),
            start.into_iter().map(Word::of).collect(),
        );
        LaneSearch {
            simd,
            model,
            before: boards.cells.clone(),
            boards,
            weights: FailureWeights::new(model),
            stack,
            split_on: vec![0],
        }
    }

    #[inline(always)]
    fn deduce_only(mut self) -> Option<Vec<Values>> {
        self.pop(0);
        loop {
            let round = self.round(1);
            if (round.dead | round.stalled) & 1 == 1 {
                return (round.dead & 1 == 0).then(|| self.lane(0).collect());
            }
        }
    }

    #[inline(always)]
    fn run(mut self, goal: &Goal, guess_limit: u64) -> Tally {
        let (mut tally, mut fruitless_guesses) = (Tally::default(), 0);
        let (mut guessed_in, mut busy) = ([0; MOST_LANES], 0);
        let rounds_between_asking = 1 + GROUPS_BETWEEN_ASKING / self.model.groups.len() as u64;
        for number in 1u64.. {
            for lane in ones(((1 << V::LEN) - 1) & !busy) {
                let Some(cell) = self.pop(lane) else { break };
                guessed_in[lane] = cell;
                busy |= 1 << lane;
            }
            if busy == 0 {
                break;
            }
            if number % ROUNDS_PER_UPDATE == 0 {
                self.weights.update_costs(self.model);
            }
            if number % rounds_between_asking == 0 && (goal.stop)()
                || fruitless_guesses > guess_limit
                || self.stack.len() > MAX_STACKED
            {
                return Tally {
                    gave_up: true,
                    ..tally
                };
            }

            let round = self.round(busy);
            for lane in ones(round.dead & busy) {
                self.weights.of_cell[guessed_in[lane]] += 1.0;
            }
            busy &= !round.dead;
            if round.stalled & busy == 0 {
                continue;
            }
            let chosen = self.choose();
            for lane in ones(round.stalled & busy) {
                guessed_in[lane] = chosen.as_slice()[lane].into() as usize;
                if guessed_in[lane] < self.before.len() {
                    self.split(lane, guessed_in[lane]);
                    fruitless_guesses += 1;
                } else if tally.add(goal, || self.solution(lane)) {
                    return tally;
                } else {
                    (busy, fruitless_guesses) = (busy & !(1 << lane), 0);
                }
            }
        }
        tally
    }

    #[inline(always)]
    fn round(&mut self, busy: u64) -> Round {
        let of_group = &mut self.weights.of_group;
        let dead = self.boards.deduce(
            self.model,
            #[inline(always)]
            |group, lanes| of_group[group] += (lanes & busy).count_ones() as f32,
        );
        let zero = V::all(self.simd, 0);
        let one = V::all(self.simd, 1);
        let (mut changed, mut fewest) = (zero, !zero);
        for (before, &now) in self.before.iter_mut().zip(&self.boards.cells) {
            changed |= (now & (now - one))
                .simd_eq(zero)
                .select(*before ^ now, zero);
            fewest = fewest.min(now);
            *before = now;
        }
        Round {
            dead: dead | fewest.simd_eq(zero).to_bitmask(),
            stalled: changed.simd_eq(zero).to_bitmask(),
        }
    }

    /// For each lane, the unsettled cell in which a guess costs least, by the [`FailureWeights`]. A
    /// lane whose cells are all settled gets a number past the last cell.
    #[inline(always)]
    fn choose(&self) -> V {
        let (one, none) = (V::all(self.simd, 1), V::all(self.simd, u16::MAX.into()));
        let (mut least, mut chosen) = (!V::all(self.simd, 0), none);
        for (cell, (&values, &cost)) in self
            .boards
            .cells
            .iter()
            .zip(&self.weights.costs)
            .enumerate()
        {
            let count = values.count_ones();
            let cost = count * V::all(self.simd, cost.into());
            let is_better = cost.simd_lt(least) & count.simd_ne(one);
            least = is_better.select(cost, least);
            chosen = is_better.select(V::all(self.simd, cell as Values), chosen);
        }
        chosen
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> impl Iterator<Item = Values> {
        self.boards
            .cells
            .iter()
            .map(move |cell| cell.as_slice()[lane % V::LEN].into())
    }

    /// The values of a lane whose cells are all settled.
    #[inline(always)]
    fn solution(&self, lane: usize) -> Vec<u8> {
        self.lane(lane)
            .map(|value| value.ilog2() as u8 + 1)
            .collect()
    }

    /// Guesses the least candidate of a cell, and stacks the branch without it.
    #[inline(always)]
    fn split(&mut self, lane: usize, cell: usize) {
        let (values, start): (Values, _) = (
            self.boards.cells[cell].as_slice()[lane].into(),
            self.stack.len(),
        );
        self.stack.extend(
            self.boards
                .cells
                .iter()
                .map(|cell| cell.as_slice()[lane % V::LEN]),
        );
        let guess = values & values.wrapping_neg();
        self.stack[start + cell] = Word::of(values & !guess);
        self.boards.cells[cell].as_mut_slice()[lane] = Word::of(guess);
        self.split_on.push(cell);
    }

    /// Moves the latest branch into a lane, and gives the cell that it was split on.
    #[inline(always)]
    fn pop(&mut self, lane: usize) -> Option<usize> {
        let cell = self.split_on.pop()?;
        let start = self.stack.len() - self.before.len();
        for ((now, before), &values) in self
            .boards
            .cells
            .iter_mut()
            .zip(&mut self.before)
            .zip(&self.stack[start..])
        {
            now.as_mut_slice()[lane % V::LEN] = values;
            before.as_mut_slice()[lane % V::LEN] = values;
        }
        self.stack.truncate(start);
        Some(cell)
    }
}
