//! Makes puzzles that have exactly one solution.
//!
//! A seed must give the same puzzles even if the engines change. So nothing here depends on which
//! solution an engine finds first. The generator asks only questions that have one right answer, such
//! as "is there a solution?".

mod cages;
mod carve;
mod completion;
mod fill;
mod grading;
mod random;
mod recipe;
mod regions;

use std::ops::Range;

use garns_base::{Error, Message};
use garns_board::Board;
use garns_rules::Grid;

use crate::say;
use crate::solve::{Prover, Solver};
use carve::{Carving, carve};
use random::Random;
pub use recipe::Recipe;

impl Solver<'_> {
    /// Makes the puzzles with these `numbers` in the recipe's series. Each depends on nothing but
    /// the recipe and its number, and a few dozen together are made faster than one by one.
    ///
    /// If the solver is stopped, the list ends before the first puzzle that was not finished. It
    /// fails on a recipe that no puzzle can meet.
    pub fn generate(&self, recipe: &Recipe, numbers: Range<u64>) -> Result<Vec<Board>, Error> {
        let recipe = &recipe.completed()?;
        let orbits = recipe.checked_orbits()?;
        let geometry = if recipe.jigsaw {
            &regions::starting_geometry(&recipe.geometry, recipe.symmetry)?
        } else {
            &recipe.geometry
        };
        let maker = Maker {
            solver: self,
            prover: self.prover(geometry)?,
            recipe,
            orbits: &orbits,
        };
        let options = recipe.options();
        let mut jobs: Vec<PuzzleJob> = numbers
            .map(|number| PuzzleJob {
                random: Random::new(recipe.seed, &options, number),
                misgraded: 0,
                puzzle: None,
            })
            .collect();
        while maker.try_each_once(&mut jobs)? && !self.is_stopped() {}
        if jobs.iter().any(|job| job.puzzle.is_none()) && !self.is_stopped() {
            return Err(Error::argument(say::geometry_has_no_solution()));
        }
        Ok(jobs.into_iter().map_while(|job| job.puzzle).collect())
    }
}

/// One puzzle's random numbers, and the puzzle once it is made.
struct PuzzleJob {
    random: Random,
    /// How many of its tries had another grade than the one that is wanted.
    misgraded: usize,
    puzzle: Option<Board>,
}

struct Maker<'a> {
    solver: &'a Solver<'a>,
    prover: Prover<'a>,
    recipe: &'a Recipe,
    /// The sets of cells that the symmetry maps to each other. Each keeps or loses all its clues.
    orbits: &'a [Vec<usize>],
}

impl Maker<'_> {
    /// Has one try at each puzzle that is not made yet. A try fails if it ends with the wrong number
    /// of clues. Tells whether another round may be of use.
    fn try_each_once(&self, jobs: &mut [PuzzleJob]) -> Result<bool, Error> {
        let (mut open, mut carvings) = (Vec::new(), Vec::new());
        for job in jobs.iter_mut().filter(|job| job.puzzle.is_none()) {
            let Some(clues) = fill::solved_grid(&self.prover, &mut job.random) else {
                return Ok(false);
            };
            let orbits = job.random.shuffled(self.orbits.iter().map(Vec::as_slice));
            carvings.push(Carving { clues, orbits });
            open.push(job);
        }
        if open.is_empty() || !self.recipe.jigsaw {
            return self.finish(&self.prover, open, carvings);
        }
        for (job, mut carving) in open.into_iter().zip(carvings) {
            let (start, symmetry) = (self.prover.geometry, self.recipe.symmetry);
            let jigsaw = regions::jigsaw(
                start,
                symmetry,
                &mut carving.clues,
                self.solver,
                &mut job.random,
            )?;
            let Some(geometry) = jigsaw else {
                return Ok(false);
            };
            if !self.finish(&self.solver.prover(&geometry)?, vec![job], vec![carving])? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Makes puzzles of solved grids that share the geometry of `prover`, one for each job. Tells
    /// whether there were any, and time did not run out.
    fn finish(
        &self,
        prover: &Prover,
        jobs: Vec<&mut PuzzleJob>,
        mut carvings: Vec<Carving>,
    ) -> Result<bool, Error> {
        let solutions: Vec<Vec<u8>> = carvings.iter().map(|full| full.clues.clone()).collect();
        let fewest = self.recipe.clues.unwrap_or(0);
        if carvings.is_empty()
            || !self.recipe.killer && carve(prover, &mut carvings, fewest).is_none()
        {
            return Ok(false);
        }
        for ((job, mut carving), solution) in jobs.into_iter().zip(carvings).zip(solutions) {
            let mut geometry = prover.geometry.clone();
            if self.recipe.killer {
                let (symmetry, random) = (self.recipe.symmetry, &mut job.random);
                match cages::caged(&geometry, symmetry, &solution, self.solver, random)? {
                    Some(caged) => geometry = caged,
                    None => return Ok(false),
                }
                carving.clear_down_to(fewest);
            }
            if self
                .recipe
                .clues
                .is_none_or(|wanted| carving.count() == wanted)
            {
                let clues = Grid::of_bytes(geometry.footprint(), &carving.clues);
                let puzzle = Board::from_grid(geometry, clues);
                job.puzzle = self.graded(puzzle, &solution, job)?;
            }
        }
        Ok(true)
    }

    /// Returns the puzzle if it has the wanted grade or technique, perhaps after adding clues to
    /// make it easier. Fails once too many tries have missed.
    fn graded(
        &self,
        mut puzzle: Board,
        solution: &[u8],
        job: &mut PuzzleJob,
    ) -> Result<Option<Board>, Error> {
        /// A Killer is usually printed with no clue, so clues are added only after this many tries had
        /// the wrong grade.
        const TRIES_WITHOUT_CLUES: usize = 100;
        /// After this many, the grade is taken to be out of reach, as `expert` is on a 4 × 4 board.
        const MOST_TRIES: usize = 5000;
        let may_add_clues = self.recipe.clues.is_none()
            && (!self.recipe.killer || job.misgraded >= TRIES_WITHOUT_CLUES);
        let spare = if may_add_clues { self.orbits } else { &[] };
        let random = &mut job.random;
        let out_of_reach = if let Some(technique) = self.recipe.technique {
            if let Some(position) = grading::reach_technique(
                self.solver,
                &mut puzzle,
                technique,
                (solution, spare),
                random,
            )? {
                return Ok(Some(if self.recipe.at_step {
                    position
                } else {
                    puzzle
                }));
            }
            Message::new(say::technique_out_of_reach(technique.name(), MOST_TRIES))
        } else if let Some(wanted) = self.recipe.difficulty {
            if grading::reach_grade(self.solver, &mut puzzle, wanted, (solution, spare), random)? {
                return Ok(Some(puzzle));
            }
            Message::new(say::grade_out_of_reach(wanted, MOST_TRIES))
        } else {
            return Ok(Some(puzzle));
        };
        job.misgraded += 1;
        if job.misgraded == MOST_TRIES {
            return Err(Error::argument(out_of_reach));
        }
        Ok(None)
    }
}
