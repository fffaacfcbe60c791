//! What the generator is asked for, and what it must refuse.

use garns_base::phrase::escaped;
use garns_base::{Error, Named, limits};
use garns_board::Board;
use garns_rules::{Diagonal, Geometry, Symmetry, Variant};
use garns_steps::{Grade, Lack, Technique};
use itertools::Itertools;

use crate::say;

/// The kind of puzzle to make, for [`Solver::generate`](crate::Solver::generate).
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
    pub(super) geometry: Geometry,
    pub(super) symmetry: Option<Symmetry>,
    pub(super) clues: Option<usize>,
    pub(super) killer: bool,
    pub(super) jigsaw: bool,
    pub(super) difficulty: Option<Grade>,
    pub(super) technique: Option<Technique>,
    pub(super) at_step: bool,
    pub(super) seed: u64,
}

impl Recipe {
    /// Minimal puzzles with the boxes or regions, the layout, the diagonals and the variant rules of `geometry`.
    pub fn new(geometry: Geometry) -> Self {
        Recipe {
            geometry: geometry.without_cages(),
            symmetry: None,
            clues: None,
            killer: false,
            jigsaw: false,
            difficulty: None,
            technique: None,
            at_step: false,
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

    /// Gives the pattern of clues, a Killer's cages and fresh regions a symmetry. The puzzles are then minimal under it.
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

    /// Gives each puzzle fresh jigsaw regions, in place of the geometry's boxes or regions.
    #[must_use]
    pub fn jigsaw(self, jigsaw: bool) -> Self {
        Recipe { jigsaw, ..self }
    }

    /// Forbids repeats on both diagonals, which makes a Sudoku X. `false` changes nothing.
    #[must_use]
    pub fn diagonal(mut self, diagonal: bool) -> Self {
        if diagonal {
            self.geometry.add_diagonal(Diagonal::Main);
            self.geometry.add_diagonal(Diagonal::Anti);
        }
        self
    }

    /// Asks for a grade. A puzzle may then have more clues than it needs to be sound.
    #[must_use]
    pub fn difficulty(self, grade: impl Into<Option<Grade>>) -> Self {
        Recipe {
            difficulty: grade.into(),
            ..self
        }
    }

    /// Asks for a solve that needs this technique, and nothing harder. A technique for cages makes Killers, and
    /// the law of leftovers makes jigsaws.
    #[must_use]
    pub fn technique(self, technique: impl Into<Option<Technique>>) -> Self {
        Recipe {
            technique: technique.into(),
            ..self
        }
    }

    /// Gives each puzzle the entries and the pencil marks that it has just before its [technique](Recipe::technique).
    #[must_use]
    pub fn at_step(self, at_step: bool) -> Self {
        Recipe { at_step, ..self }
    }

    /// The recipe with all that its technique needs. Fails if no puzzle could meet it.
    pub(super) fn completed(&self) -> Result<Recipe, Error> {
        let recipe = self.clone();
        let Some(technique) = self.technique else {
            return if self.at_step {
                Err(Error::argument(say::step_without_technique()))
            } else {
                Ok(recipe)
            };
        };
        if self.difficulty.is_some() {
            return Err(Error::argument(say::technique_with_grade()));
        }
        match technique.lacks(&self.geometry) {
            None => Ok(recipe),
            Some(Lack::Cages) => Ok(recipe.killer(true)),
            Some(Lack::Regions) => Ok(recipe.jigsaw(true)),
            Some(Lack::Variants) => {
                Err(Error::argument(say::technique_needs_rule(technique.name())))
            }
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
    pub(super) fn options(&self) -> String {
        let (rows, cols) = self
            .geometry
            .box_shape()
            .unwrap_or((0, self.geometry.size()));
        format!(
            "{rows}x{cols} {} {} {} {} {} {}{}{}",
            Diagonal::ALL
                .iter()
                .map(|&diagonal| self.geometry.has_diagonal(diagonal))
                .join(","),
            self.geometry.variants().iter().map(Variant::kind).join(","),
            self.symmetry.map_or("", Symmetry::name),
            self.clues.map_or(0, |clues| clues + 1),
            self.killer,
            self.difficulty
                .map(Grade::name)
                .or(self.technique.map(Technique::name))
                .unwrap_or_default(),
            if self.jigsaw { " jigsaw" } else { "" },
            self.geometry
                .layout()
                .map(ToString::to_string)
                .unwrap_or_default(),
        )
    }

    /// No sound puzzle of this kind has fewer clues.
    fn fewest_clues(&self) -> usize {
        if self.killer || !self.geometry.treats_values_alike() {
            return 0;
        }
        // The bounds 17, 8 and 4 are known from exhaustive searches. On any other board, the clues must
        // show all the values but one, since two values that no clue shows could be swapped.
        match (
            self.geometry.box_shape(),
            self.geometry.is_plain() && !self.jigsaw,
        ) {
            (Some((3, 3)), true) => 17,
            (Some((2, 3) | (3, 2)), true) => 8,
            (Some((2, 2)), true) => 4,
            _ => self.geometry.side() - 1,
        }
    }

    /// The sets of cells that the symmetry maps to each other. Fails on a board that is too large, or on
    /// a symmetry or a number of clues that no puzzle can have.
    pub(super) fn checked_orbits(&self) -> Result<Vec<Vec<usize>>, Error> {
        let (size, area) = (self.geometry.size(), self.geometry.area());
        if size > limits::GENERATED_SIDE {
            return Err(Error::limit(say::too_large_to_generate(
                limits::GENERATED_SIDE,
            )));
        }
        if area > limits::EXPLAINED_CELLS {
            return Err(Error::limit(say::too_many_cells(
                limits::EXPLAINED_CELLS,
                area,
            )));
        }
        let footprint = self.geometry.footprint();
        if let Some(symmetry) = self.symmetry.filter(|symmetry| !symmetry.fits(footprint)) {
            return Err(Error::argument(say::layout_against_symmetry(symmetry)));
        }
        let orbits = Symmetry::orbits(self.symmetry.as_slice(), footprint);
        let Some(clues) = self.clues else {
            return Ok(orbits);
        };
        let least = self.fewest_clues();
        if !(least..=area).contains(&clues) {
            return Err(Error::argument(say::clues_out_of_range(least, area, clues)));
        }
        // Clues come in whole orbits. Any remainder must be made up of cells that the symmetry leaves
        // in place.
        let largest_orbit = orbits.iter().map(Vec::len).max().unwrap_or(1);
        let single_cells = orbits.iter().filter(|orbit| orbit.len() == 1).count();
        match self.symmetry {
            Some(symmetry) if clues % largest_orbit > single_cells => Err(Error::argument(
                say::clues_against_symmetry(clues, symmetry),
            )),
            _ => Ok(orbits),
        }
    }
}
