//! Makes puzzles that have exactly one solution.

mod cages;
mod carve;
mod fill;
mod random;

use std::ops::Range;

use crate::board::{Board, Geometry, Grid, Symmetry};
use crate::error::Error;
use crate::lang::say;
use crate::limits;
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
    seed: u64,
}

impl Recipe {
    /// Minimal puzzles with the boxes or regions, and the diagonals, of `geometry`.
    pub fn new(geometry: Geometry) -> Self {
        Recipe {
            geometry: geometry.without_cages(),
            symmetry: None,
            clues: None,
            killer: false,
            seed: 0,
        }
    }

    /// Gives the pattern of clues a symmetry. The puzzles are then minimal under it.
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

    /// Picks the series of puzzles. One seed gives the same series on any machine.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Recipe { seed, ..self }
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
        // These minimums were proved by exhaustive search. Otherwise two digits that no clue names
        // could be swapped.
        let least = match (
            self.geometry.box_shape(),
            self.geometry.extra_units().count(),
        ) {
            _ if self.killer => 0,
            (Some((3, 3)), 0) => 17,
            (Some((2, 3) | (3, 2)), 0) => 8,
            (Some((2, 2)), 0) => 4,
            _ => self.geometry.side() - 1,
        };
        if !(least..=area).contains(&clues) {
            return Err(Error::argument(say::clues_out_of_range(
                size, least, area, clues,
            )));
        }
        let alone = orbits.iter().filter(|orbit| orbit.len() == 1).count();
        match self
            .symmetry
            .filter(|_| clues % orbits.iter().map(Vec::len).max().unwrap_or(1) > alone)
        {
            Some(symmetry) => Err(Error::argument(say::clues_against_symmetry(
                clues, symmetry,
            ))),
            None => Ok(()),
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
            prover: Prover::new(&recipe.geometry)?,
            recipe,
            orbits: &orbits,
        };
        let mut slots: Vec<Slot> = numbers
            .map(|nth| (Random::new(recipe.seed, nth), None))
            .collect();
        while maker.try_once(&mut slots)?.is_some() && !self.is_stopped() {}
        let is_short = slots.iter().any(|(_, made)| made.is_none());
        if is_short && !self.is_stopped() {
            return Err(Error::argument(say::geometry_has_no_solution()));
        }
        Ok(slots.into_iter().map_while(|(_, made)| made).collect())
    }
}

/// One puzzle's random stream, and the puzzle once it is made.
type Slot = (Random, Option<Board>);

struct Maker<'a> {
    solver: &'a Solver<'a>,
    prover: Prover<'a>,
    recipe: &'a Recipe,
    orbits: &'a [Vec<usize>],
}

impl Maker<'_> {
    /// Has one try at each puzzle that is not made yet. `None` if there is no use in another.
    fn try_once(&self, slots: &mut [Slot]) -> Result<Option<()>, Error> {
        let mut open: Vec<&mut Slot> = slots
            .iter_mut()
            .filter(|(_, made)| made.is_none())
            .collect();
        let start = |(random, _): &mut &mut Slot| {
            let clues = fill::solved_grid(&self.prover, self.solver, random)?;
            Some(Carving {
                clues,
                orbits: random.shuffled(self.orbits.iter().map(Vec::as_slice)),
            })
        };
        let Some(mut carvings) = open.iter_mut().map(start).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let wanted = self.recipe.clues;
        let board = |geometry: &Geometry, carving: &Carving| {
            let clues = Grid::of_bytes(geometry.size(), &carving.clues);
            wanted
                .is_none_or(|wanted| carving.count() == wanted)
                .then(|| Board {
                    clues,
                    ..Board::new(geometry.clone())
                })
        };

        if !self.recipe.killer {
            let carved = carve(
                &self.prover,
                self.solver,
                &mut carvings,
                wanted.unwrap_or(0),
            );
            for ((_, made), carving) in open.into_iter().zip(&carvings).filter(|_| carved.is_some())
            {
                *made = board(&self.recipe.geometry, carving);
            }
            return Ok(carved);
        }
        for ((random, made), carving) in open.into_iter().zip(&mut carvings) {
            let caged = cages::caged(&self.recipe.geometry, &carving.clues, self.solver, random)?;
            let Some(geometry) = caged else {
                return Ok(None);
            };
            for orbit in carving.orbits.clone() {
                if carving.count() >= wanted.unwrap_or(0) + orbit.len() {
                    orbit.iter().for_each(|&index| carving.clues[index] = 0);
                }
            }
            *made = board(&geometry, carving);
        }
        Ok((!carvings.is_empty()).then_some(()))
    }
}
