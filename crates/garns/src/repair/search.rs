//! Looks for readings that have exactly one solution.
//!
//! The search goes in rounds. The first solves the readings of the draft itself. Each later round
//! undoes one more slip in the boards of the round before, and solves the likeliest results. On a
//! board with two wrong digits, for example, one round corrects the first digit and finds the board
//! still unsolvable, and the next corrects the second. The search goes on after it has found a sound
//! board, because the chance of that board depends on how many rivals it has.

use std::collections::{BTreeMap, HashSet};

use garns_base::Error;
use garns_base::sort::{sorted, sorted_by};

use super::Case;
use super::moves::{Move, MoveGenerator, Solvability};
use super::readings::Reading;
use super::score::{Scorer, log_add};
use crate::solve::{Prover, Solver, Tally, Task};

/// The most readings that are solved in one round, which bounds the time. It covers every single
/// slip on a board of the usual sizes.
const BUDGET: usize = 5000;
/// The budget for combinations of slips on any other board up to 9 × 9 than the classic one. Those are
/// slower to solve.
const VARIANT_BUDGET: usize = 800;
/// The budget for combinations of slips on a board that is larger than 9 × 9.
const LARGE_BUDGET: usize = 200;
/// Only this many of a round's readings, the likeliest, are taken further.
const PARENTS: usize = 1000;
/// Some moves turn out to clash or to repeat another, so this many moves are kept for each reading in
/// the budget.
const MOVES_PER_READING: usize = 4;
/// A reading that scores this much less than the best sound one is 3,000 times less likely, and is
/// not worth solving.
const HOPELESS: f32 = 8.0;

/// A reading that has exactly one solution.
pub(super) struct Fix {
    pub reading: Reading,
    pub score: f32,
    /// Whether its solution agrees with every entry.
    pub fits_entries: bool,
}

/// A reading that was tried, with what shows how far it is from a sound board.
pub(super) struct Tried {
    pub reading: Reading,
    pub is_ambiguous: bool,
    /// The number of its clashes that share no cell. Each needs a further slip to explain it.
    pub clashes: usize,
    /// Whether it belongs to the last round, so that the search tried no further slip in it.
    pub is_last: bool,
}

pub(super) struct SearchResult {
    /// Best first.
    pub fixes: Vec<Fix>,
    /// Every reading that was tried, sound or not. The true board may lie beyond any of them.
    pub tried: Vec<Tried>,
    /// Whether every single slip was tried before the budget or the time ran out.
    pub is_exhaustive: bool,
    /// Whether `fixes` has every single change that leaves one solution. That needs an exhaustive
    /// search from an unsound board, because from a sound one the search skips the changes that make it
    /// less likely.
    pub has_every_single_change: bool,
}

/// Identifies the board that a reading gives, whichever slips led to it: its cells and its new sums.
type BoardKey = (Vec<u8>, Vec<(usize, u32)>);

fn key(reading: &Reading) -> BoardKey {
    (reading.cells.clone(), sorted(reading.new_sums()))
}

/// Finds the sound boards that are up to `depth` slips away from the readings of a draft.
pub(super) fn search(solver: &Solver, case: &Case, depth: usize) -> Result<SearchResult, Error> {
    let geometry = &case.draft.board().geometry();
    let mut search = RepairSearch {
        solver,
        marked: cells_with_marks(case),
        prover: solver.prover(geometry)?,
        scorer: &case.scorer,
        moves: MoveGenerator::new(geometry, &case.scorer, case.is_answer),
        fixes: BTreeMap::new(),
        tried: Vec::new(),
        best_score: f32::MIN,
    };
    let mut is_exhaustive = true;
    let mut round = search.solve_all(case.readings.clone())?;
    let starts_sound = case.flaws == 0
        && round
            .iter()
            .any(|solved| solved.solvability == Solvability::Unique);
    for step in 1..=depth {
        let is_single_slip = step == 1 && case.flaws == 0;
        let budget = if is_single_slip || geometry.is_classic() {
            BUDGET
        } else if geometry.area() <= 9 * 9 {
            VARIANT_BUDGET
        } else {
            LARGE_BUDGET
        };
        // A move may make a new clash if a later round can resolve it. That is allowed in the first
        // round, and in later ones too for a full grid, where a second misprint often holds the value
        // that the first one needs.
        let may_clash = step < depth && (step == 1 || case.is_answer);
        let moves = search.best_moves(&round, may_clash, budget * MOVES_PER_READING);
        let next = search.make_moves(&round, moves, step == depth, budget);
        if is_single_slip && next.len() == budget {
            is_exhaustive = false;
        }
        search.note_tried(round, false);
        round = search.solve_all(next)?;
    }
    search.note_tried(round, true);
    let mut fixes: Vec<Fix> = search.fixes.into_values().collect();
    fixes = sorted_by(fixes, |a, b| b.score.total_cmp(&a.score));
    is_exhaustive &= !solver.is_stopped();
    Ok(SearchResult {
        fixes,
        tried: search.tried,
        is_exhaustive,
        has_every_single_change: is_exhaustive && !starts_sound,
    })
}

/// The indexes of the cells that are written as a list of pencil marks. Such a cell cannot be a misread
/// clue.
fn cells_with_marks(case: &Case) -> Vec<usize> {
    let (draft, mut indexes) = (case.draft, Vec::new());
    if draft.has_marks_among_cells() {
        for (cell, _) in draft.board().marked_cells() {
            if draft.span(cell).is_some_and(|span| span.width() > 1) {
                indexes.push(draft.board().geometry().index_of(cell));
            }
        }
    }
    indexes
}

struct RepairSearch<'a> {
    solver: &'a Solver<'a>,
    /// The indexes of the cells that are written as pencil marks. No fix may put a clue there.
    marked: Vec<usize>,
    prover: Prover<'a>,
    scorer: &'a Scorer,
    moves: MoveGenerator<'a>,
    fixes: BTreeMap<BoardKey, Fix>,
    tried: Vec<Tried>,
    best_score: f32,
}

/// A reading that was solved.
struct Solved {
    reading: Reading,
    solvability: Solvability,
}

struct ScoredMove {
    score: f32,
    /// The position, in its round, of the reading that the move starts from.
    parent: usize,
    step: Move,
}

impl RepairSearch<'_> {
    /// Solves each reading and records the sound ones. A reading is dropped if time runs out on it.
    fn solve_all(&mut self, readings: Vec<Reading>) -> Result<Vec<Solved>, Error> {
        let evident: Vec<Option<Solvability>> = readings
            .iter()
            .map(|r| self.evident_solvability(r))
            .collect();
        let open = readings
            .iter()
            .zip(&evident)
            .filter(|(_, solvability)| solvability.is_none());
        let open: Vec<&Reading> = open.map(|(reading, _)| reading).collect();
        let mut tallies = self.count_solutions(&open)?.into_iter();

        let mut solved = Vec::new();
        for (reading, evident) in readings.into_iter().zip(evident) {
            let solvability = match evident {
                Some(solvability) => Some(solvability),
                None => tallies
                    .next()
                    .and_then(|tally| self.take_tally(&reading, &tally)),
            };
            if let Some(solvability) = solvability {
                solved.push(Solved {
                    reading,
                    solvability,
                });
            }
        }
        Ok(solved)
    }

    fn note_tried(&mut self, round: Vec<Solved>, is_last: bool) {
        for Solved {
            reading,
            solvability,
        } in round
        {
            self.tried.push(Tried {
                is_ambiguous: solvability == Solvability::Ambiguous,
                clashes: match solvability {
                    Solvability::Clashing(_) => self.moves.count_clashes(&reading.cells),
                    _ => 0,
                },
                is_last,
                reading,
            });
        }
    }

    /// Whether a reading is plainly unsolvable, by a clash or by the total of its sums. `None` if it
    /// has to be solved.
    fn evident_solvability(&self, reading: &Reading) -> Option<Solvability> {
        if let Some(pair) = self.moves.clash(&reading.cells) {
            return Some(Solvability::Clashing(pair));
        }
        match self.moves.excess(reading) {
            Some(0) | None => None,
            Some(_) => Some(Solvability::Unsolvable),
        }
    }

    /// Counts the solutions of each reading up to two, and keeps the first.
    fn count_solutions(&self, readings: &[&Reading]) -> Result<Vec<Tally>, Error> {
        if self.prover.geometry.cages().is_empty() {
            let tasks: Vec<Task> = readings.iter().map(|r| Task::of(&r.cells)).collect();
            return Ok(self.prover.tally_each(&tasks, 2, 1));
        }
        let mut tallies = Vec::new();
        for reading in readings {
            let task = Task::of(&reading.cells);
            if reading.new_sums().next().is_none() {
                tallies.push(self.prover.tally(task, 2, 1));
            } else {
                let geometry = reading.geometry(self.prover.geometry);
                tallies.push(self.solver.prover(&geometry)?.tally(task, 2, 1));
            }
        }
        Ok(tallies)
    }

    /// Interprets a count of solutions, and records the reading as a fix if it is sound. `None` if time
    /// ran out.
    fn take_tally(&mut self, reading: &Reading, tally: &Tally) -> Option<Solvability> {
        match tally.exact()? {
            0 => Some(Solvability::Unsolvable),
            1 => {
                let keeps_marks = self.marked.iter().all(|&index| reading.cells[index] == 0);
                if !reading.slips.is_empty() && keeps_marks {
                    self.record(reading, &tally.solutions[0]);
                }
                Some(Solvability::Unique)
            }
            _ => Some(Solvability::Ambiguous),
        }
    }

    /// Records a sound reading as a fix. If different slips give the same board, their chances add up,
    /// and the likeliest of them serves as the explanation.
    fn record(&mut self, reading: &Reading, solution: &[u8]) {
        let score =
            self.scorer.score(reading) + self.scorer.evidence.of_solution(&reading.cells, solution);
        let fix = self.fixes.entry(key(reading)).or_insert(Fix {
            reading: reading.clone(),
            score: f32::MIN,
            fits_entries: self.scorer.evidence.fits_entries(solution),
        });
        if reading.log_prob > fix.reading.log_prob {
            fix.reading = reading.clone();
        }
        fix.score = log_add(fix.score, score);
        self.best_score = self.best_score.max(fix.score);
    }

    /// The best `wanted` moves from the readings of a round, best first.
    fn best_moves(&self, round: &[Solved], may_clash: bool, wanted: usize) -> Vec<ScoredMove> {
        let mut moves = Vec::new();
        let mut floor = self.best_score - HOPELESS;
        for (
            parent,
            Solved {
                reading,
                solvability,
            },
        ) in round.iter().enumerate().take(PARENTS)
        {
            if self.solver.is_stopped() {
                break;
            }
            // A reading that is already sound is only changed further if that makes it likelier.
            let to_beat = match solvability {
                Solvability::Unique => floor.max(self.scorer.score(reading)),
                _ => floor,
            };
            self.moves
                .each_move(reading, *solvability, may_clash, &mut |step, score| {
                    if score > to_beat {
                        moves.push(ScoredMove {
                            score,
                            parent,
                            step,
                        });
                    }
                });
            if moves.len() > 2 * wanted {
                moves.select_nth_unstable_by(wanted, |a, b| b.score.total_cmp(&a.score));
                floor = floor.max(moves[wanted].score);
                moves.truncate(wanted);
            }
        }
        moves.sort_by(|a, b| b.score.total_cmp(&a.score));
        moves
    }

    /// Makes the moves in turn, until they have given `budget` new boards.
    fn make_moves(
        &self,
        round: &[Solved],
        moves: Vec<ScoredMove>,
        is_last_round: bool,
        budget: usize,
    ) -> Vec<Reading> {
        // Two slips give the same board in either order, and it must count only once.
        let mut seen: HashSet<BoardKey> = round.iter().map(|solved| key(&solved.reading)).collect();
        let mut readings = Vec::new();
        for ScoredMove { parent, step, .. } in moves {
            let reading = self.moves.make(&round[parent].reading, step);
            let is_dead_end = is_last_round && self.moves.clash(&reading.cells).is_some();
            if !is_dead_end && seen.insert(key(&reading)) {
                readings.push(reading);
            }
            if readings.len() == budget {
                break;
            }
        }
        readings
    }
}
