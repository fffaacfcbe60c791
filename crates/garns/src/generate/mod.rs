//! Makes puzzles that have exactly one solution.
//!
//! A seed must give the same puzzles even if the engines change. So nothing here depends on which
//! solution an engine finds first. The generator asks only questions that have one right answer, such
//! as "is there a solution?".

mod cages;
mod carve;
mod fill;
mod grading;
mod random;

use std::ops::Range;

use garns_base::phrase::escaped;
use garns_base::{Error, Named, limits};
use garns_board::Board;
use garns_rules::{Diagonal, Geometry, Grid, Symmetry, Variant};
use garns_steps::Grade;
use itertools::Itertools;

use crate::say;
use crate::solve::{Prover, Solver};
use carve::{Carving, carve};
use random::Random;

/// The kind of puzzle to make, for [`Solver::generate`].
///
/// ```
/// use garns::{Geometry, Recipe, Solver, Symmetry};
///
/// let recipe = Recipe::new(Geometry::new(9)?).symmetry(Symmetry::Rotate180).seed(7);
/// let puzzles = Solver::new().generate(&recipe, 0..3)?;
/// assert!(Solver::new().solve(&puzzles[2])?.unique().is_some());
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    geometry: Geometry,
    symmetry: Option<Symmetry>,
    clues: Option<usize>,
    killer: bool,
    difficulty: Option<Grade>,
    seed: u64,
}

impl Recipe {
    /// Minimal puzzles with the boxes or regions, the diagonals and the variant rules of `geometry`.
    pub fn new(geometry: Geometry) -> Self {
        Recipe {
            geometry: geometry.without_cages(),
            symmetry: None,
            clues: None,
            killer: false,
            difficulty: None,
            seed: 0,
        }
    }

    /// The same for the geometry of `board`. Fails if it has a rule that Garns does not check.
    pub fn like(board: &Board) -> Result<Self, Error> {
        match board.unchecked() {
            [] => Ok(Recipe::new(board.geometry().clone())),
            rules => Err(Error::argument(say::cannot_generate_unchecked(escaped(
                &rules.join(", "),
            )))),
        }
    }

    /// Gives the pattern of clues, and a Killer's cages, a symmetry. The puzzles are then minimal under it.
    #[must_use]
    pub fn symmetry(self, symmetry: impl Into<Option<Symmetry>>) -> Self {
        Recipe {
            symmetry: symmetry.into(),
            ..self
        }
    }

    /// Asks for exactly this many clues, instead of a minimal puzzle.
    #[must_use]
    pub fn clues(self, clues: impl Into<Option<usize>>) -> Self {
        Recipe {
            clues: clues.into(),
            ..self
        }
    }

    /// Covers the board with cages, which need no clue.
    #[must_use]
    pub fn killer(self, killer: bool) -> Self {
        Recipe { killer, ..self }
    }

    /// Asks for a grade. A puzzle may then have more clues than it needs to be sound.
    #[must_use]
    pub fn difficulty(self, grade: impl Into<Option<Grade>>) -> Self {
        Recipe {
            difficulty: grade.into(),
            ..self
        }
    }

    /// Picks the series of puzzles. One seed gives the same series on any machine, and another
    /// series with other options.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Recipe { seed, ..self }
    }

    /// The options as text. They are mixed into the seed, so that two recipes with one seed do not give
    /// puzzles with the same solution.
    fn options(&self) -> String {
        let (rows, cols) = self
            .geometry
            .box_shape()
            .unwrap_or((0, self.geometry.size()));
        format!(
            "{rows}x{cols} {} {} {} {} {} {}",
            Diagonal::ALL
                .iter()
                .map(|&diagonal| self.geometry.has_diagonal(diagonal))
                .join(","),
            self.geometry.variants().iter().map(Variant::kind).join(","),
            self.symmetry.map_or("", Symmetry::name),
            self.clues.map_or(0, |clues| clues + 1),
            self.killer,
            self.difficulty.map_or("", Grade::name),
        )
    }

    /// No sound puzzle of this kind has fewer clues.
    fn fewest_clues(&self) -> usize {
        if self.killer || !self.geometry.treats_values_alike() {
            return 0;
        }
        // The bounds 17, 8 and 4 are known from exhaustive searches. On any other board, the clues must
        // show all the values but one, since two values that no clue shows could be swapped.
        match (self.geometry.box_shape(), self.geometry.has_extra_rules()) {
            (Some((3, 3)), false) => 17,
            (Some((2, 3) | (3, 2)), false) => 8,
            (Some((2, 2)), false) => 4,
            _ => self.geometry.side() - 1,
        }
    }

    /// Refuses a number of clues that no puzzle can have.
    fn check(&self, orbits: &[Vec<usize>]) -> Result<(), Error> {
        let (size, area) = (self.geometry.size(), self.geometry.area());
        if size > limits::GENERATED_SIDE {
            return Err(Error::limit(say::too_large_to_generate(
                limits::GENERATED_SIDE,
            )));
        }
        let Some(clues) = self.clues else {
            return Ok(());
        };
        let least = self.fewest_clues();
        if !(least..=area).contains(&clues) {
            return Err(Error::argument(say::clues_out_of_range(
                size, least, area, clues,
            )));
        }
        // Clues come in whole orbits. Any remainder must be made up of cells that the symmetry leaves
        // in place.
        let largest_orbit = orbits.iter().map(Vec::len).max().unwrap_or(1);
        let single_cells = orbits.iter().filter(|orbit| orbit.len() == 1).count();
        match self.symmetry {
            Some(symmetry) if clues % largest_orbit > single_cells => Err(Error::argument(
                say::clues_against_symmetry(clues, symmetry),
            )),
            _ => Ok(()),
        }
    }
}

impl Solver<'_> {
    /// Makes the puzzles with these `numbers` in the recipe's series. Each depends on nothing but
    /// the recipe and its number, and a few dozen together are made faster than one by one.
    ///
    /// If the solver is stopped, the list ends before the first puzzle that was not finished. It
    /// fails on a recipe that no puzzle can meet.
    pub fn generate(&self, recipe: &Recipe, numbers: Range<u64>) -> Result<Vec<Board>, Error> {
        let orbits = Symmetry::orbits(recipe.symmetry.as_slice(), recipe.geometry.size());
        recipe.check(&orbits)?;
        let maker = Maker {
            solver: self,
            prover: self.prover(&recipe.geometry)?,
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
        let mut open: Vec<&mut PuzzleJob> =
            jobs.iter_mut().filter(|job| job.puzzle.is_none()).collect();
        let mut carvings = Vec::new();
        for job in &mut open {
            let Some(clues) = fill::solved_grid(&self.prover, &mut job.random) else {
                return Ok(false);
            };
            let orbits = job.random.shuffled(self.orbits.iter().map(Vec::as_slice));
            carvings.push(Carving { clues, orbits });
        }
        let solutions: Vec<Vec<u8>> = carvings.iter().map(|full| full.clues.clone()).collect();
        let fewest = self.recipe.clues.unwrap_or(0);
        if carvings.is_empty()
            || !self.recipe.killer && carve(&self.prover, &mut carvings, fewest).is_none()
        {
            return Ok(false);
        }
        for ((job, mut carving), solution) in open.into_iter().zip(carvings).zip(solutions) {
            let mut geometry = self.recipe.geometry.clone();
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
                let clues = Grid::of_bytes(geometry.size(), &carving.clues);
                let puzzle = Board::from_grid(geometry, clues);
                job.puzzle = self.graded(puzzle, &solution, job)?;
            }
        }
        Ok(true)
    }

    /// The puzzle, if it has the wanted grade or reaches it when clues are added.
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
        let Some(wanted) = self.recipe.difficulty else {
            return Ok(Some(puzzle));
        };
        let may_add_clues = self.recipe.clues.is_none()
            && (!self.recipe.killer || job.misgraded >= TRIES_WITHOUT_CLUES);
        let spare = if may_add_clues { self.orbits } else { &[] };
        if grading::reach_grade(
            self.solver,
            &mut puzzle,
            wanted,
            (solution, spare),
            &mut job.random,
        )? {
            return Ok(Some(puzzle));
        }
        job.misgraded += 1;
        if job.misgraded == MOST_TRIES {
            return Err(Error::argument(say::grade_out_of_reach(wanted, MOST_TRIES)));
        }
        Ok(None)
    }
}
