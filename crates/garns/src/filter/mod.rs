//! What a record of a collection must meet to be kept.

mod columns;
mod rejection;

use std::ops::RangeInclusive;

use garns_base::Error;
use garns_board::{Board, Draft, TwinKey};
use garns_rules::Geometry;
use garns_steps::{Fit, Grade, Technique};

use crate::solve::{Outcome, Solver};
pub use columns::{AddedColumn, Field};
pub use rejection::Rejection;

/// What is asked of a board, beyond having no finding.
///
/// ```
/// use garns::{Draft, Filter, Rejection, Solver};
///
/// let drafts: [Draft; 2] = ["123....2.1..4...".parse()?, "..343412..434321".parse()?];
/// let rejections = Solver::new().screen(&drafts, &Filter::new().unique(true))?;
/// assert_eq!(rejections, [None, Some(Rejection::Ambiguous)]);
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    unique: bool,
    complete: bool,
    minimal: bool,
    clues: Option<RangeInclusive<usize>>,
    difficulty: Option<Grade>,
    technique: Option<Technique>,
}

impl Filter {
    /// Asks only that there is no finding.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for exactly one solution, with which any entries agree.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Filter { unique, ..self }
    }

    /// Asks that the solution which comes with the puzzle has no gap.
    #[must_use]
    pub fn complete(self, complete: bool) -> Self {
        Filter { complete, ..self }
    }

    /// Asks for exactly one solution, and for no clue that could go.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Filter { minimal, ..self }
    }

    /// Asks for a number of clues.
    #[must_use]
    pub fn clues(self, clues: Option<RangeInclusive<usize>>) -> Self {
        Filter { clues, ..self }
    }

    /// Asks for exactly one solution, and for a grade.
    #[must_use]
    pub fn difficulty(self, difficulty: Option<Grade>) -> Self {
        Filter { difficulty, ..self }
    }

    /// Asks for exactly one solution, and for a solve that needs this technique and nothing harder.
    #[must_use]
    pub fn technique(self, technique: Option<Technique>) -> Self {
        Filter { technique, ..self }
    }

    fn needs_solution(&self) -> bool {
        self.unique || self.minimal || self.difficulty.is_some() || self.technique.is_some()
    }

    /// What can be told without solving.
    fn rejection_at_sight(&self, draft: &Draft) -> Option<Rejection> {
        if !draft.is_valid() {
            Some(Rejection::Findings)
        } else if self.complete && !is_complete(draft) {
            Some(Rejection::Incomplete)
        } else if let Some(range) = &self.clues
            && !range.contains(&draft.board().clues().filled().count())
        {
            Some(Rejection::Clues)
        } else {
            None
        }
    }
}

fn is_complete(draft: &Draft) -> bool {
    let area = draft.board().geometry().area();
    match draft.stated_solution() {
        Some(solution) => solution.iter().filter(|&&value| value != 0).count() == area,
        None if draft.board().has_solution_as_entries() => {
            draft.board().entries().filled().count() == area
        }
        None => (0..area).all(|index| draft.board().at(index) != 0),
    }
}

fn bare_grid(geometry: &Geometry, values: &[u16]) -> Option<Board> {
    let bare = match (geometry.box_shape(), geometry.layout()) {
        (Some((rows, cols)), None) => Geometry::with_boxes(rows, cols).ok()?,
        _ => geometry.without_cages().without_variants(),
    };
    Board::with_clues(bare, values).ok()
}

impl Solver<'_> {
    /// Why each board fails `filter`, or `None` where it passes. Classic puzzles are solved together,
    /// so many at a time are quicker. Fails on a board that is too large for what is asked.
    pub fn screen(
        &self,
        drafts: &[Draft],
        filter: &Filter,
    ) -> Result<Vec<Option<Rejection>>, Error> {
        let mut rejections: Vec<_> = drafts
            .iter()
            .map(|draft| filter.rejection_at_sight(draft))
            .collect();
        if !filter.needs_solution() {
            return Ok(rejections);
        }
        let left: Vec<usize> = (0..drafts.len())
            .filter(|&nth| rejections[nth].is_none())
            .collect();
        let boards: Vec<&Board> = left.iter().map(|&nth| drafts[nth].board()).collect();
        for (nth, outcome) in left.into_iter().zip(self.solve_all(&boards)?) {
            rejections[nth] = self.rejection_once_solved(&drafts[nth], &outcome, filter)?;
        }
        Ok(rejections)
    }

    /// A key that is equal for puzzles whose solution grids are [twins](Board::twin_key), whatever their clues,
    /// cages and other rules. A puzzle that has no single solution has one only if its entries fill it.
    pub fn solution_key(&self, board: &Board) -> Option<TwinKey> {
        let solved = self.bare_solution(board).or_else(|| {
            let values = Vec::from_iter((0..board.geometry().area()).map(|index| board.at(index)));
            bare_grid(board.geometry(), &values)
                .filter(|grid| grid.is_valid() && !values.contains(&0))
        });
        solved?.twin_key()
    }

    /// The one solution of a puzzle, as the clues of a board that has no other rule than its boxes or regions.
    fn bare_solution(&self, board: &Board) -> Option<Board> {
        let values = Vec::from_iter(self.solve(board).ok()?.unique()?.values());
        bare_grid(board.geometry(), &values)
    }

    fn solve_all(&self, boards: &[&Board]) -> Result<Vec<Outcome>, Error> {
        let is_plain = |board: &&Board| {
            board.geometry().is_classic() && board.unchecked().is_empty() && !board.has_prose()
        };
        if boards.iter().all(is_plain) {
            let clues: Vec<u8> = boards
                .iter()
                .flat_map(|board| board.clues().bytes())
                .collect();
            return self.solve_each(&Geometry::CLASSIC, &clues);
        }
        boards.iter().map(|board| self.solve(board)).collect()
    }

    fn rejection_once_solved(
        &self,
        draft: &Draft,
        outcome: &Outcome,
        filter: &Filter,
    ) -> Result<Option<Rejection>, Error> {
        let solution = match outcome {
            Outcome::Unique(solution) => solution,
            Outcome::Unsolvable => return Ok(Some(Rejection::Unsolvable)),
            Outcome::Ambiguous(..) => return Ok(Some(Rejection::Ambiguous)),
            Outcome::Unknown(_) => return Ok(Some(Rejection::Unknown)),
        };
        if draft.findings_against(Some(solution)).next().is_some() {
            return Ok(Some(Rejection::Findings));
        }
        if filter.minimal {
            match self.needs_every_clue(draft.board())? {
                Some(true) => {}
                Some(false) => return Ok(Some(Rejection::NotMinimal)),
                None => return Ok(Some(Rejection::Unknown)),
            }
        }
        if let Some(wanted) = filter.difficulty {
            match self.grade_up_to(draft.board(), wanted)? {
                Some(grade) if grade == wanted => {}
                Some(_) => return Ok(Some(Rejection::Difficulty)),
                None => return Ok(Some(Rejection::Unknown)),
            }
        }
        Ok(
            match filter
                .technique
                .map(|technique| self.fit(draft.board(), technique))
                .transpose()?
            {
                None | Some(Fit::Right(_)) => None,
                Some(Fit::TooEasy | Fit::TooHard) => Some(Rejection::Technique),
                Some(Fit::OutOfTime) => Some(Rejection::Unknown),
            },
        )
    }
}
