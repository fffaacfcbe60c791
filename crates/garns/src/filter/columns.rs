//! What can be added to the records of a table.

use std::cell::LazyCell;
use std::str::FromStr;

use garns_base::{Error, parse_name};
use garns_board::{Board, OutputFormat, Writer};
use garns_steps::StepOptions;
use itertools::Itertools;
use serde::Serialize;

use crate::solve::Solver;

garns_base::named_enum! {
    /// A column that [`Solver::fields`] fills.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum AddedColumn {
        /// The one solution.
        Solution = "solution",
        /// The number of clues.
        ClueCount = "clue_count",
        /// The grade of its [rating](Solver::rate).
        Grade = "grade",
        /// Sudoku Explainer's number.
        Se = "se",
        /// The effort of its rating.
        Effort = "effort",
        /// The technique of its hardest step.
        Hardest = "hardest",
        /// The [form](Board::canonical) that it shares with its twins.
        Canonical = "canonical",
        /// The name of its [`Rejection`](crate::Rejection), which the caller fills in.
        Reason = "reason",
    }
}

impl FromStr for AddedColumn {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.trim() {
            "clues" | "clue-count" => Ok(AddedColumn::ClueCount),
            name => parse_name(name),
        }
    }
}

/// One value of an [`AddedColumn`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Field {
    /// A name, or a board: on one line or, if a line cannot hold it, in the sized format.
    Text(String),
    /// A whole number.
    Count(usize),
    /// Any other number.
    Number(f64),
}

impl Solver<'_> {
    /// A board's value in each column, or `None` where it has none or time ran out.
    ///
    /// ```
    /// use garns::{AddedColumn, Field, Solver};
    ///
    /// let fields = Solver::new().fields(&"123....2.1..4...".parse()?, &[AddedColumn::Grade]);
    /// assert_eq!(fields, [Some(Field::Text("easy".into()))]);
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn fields(&self, board: &Board, columns: &[AddedColumn]) -> Vec<Option<Field>> {
        // The solution comes first, since the rating may use up the time.
        let needs_solution = columns.contains(&AddedColumn::Solution);
        let solution = needs_solution.then(|| self.bare_solution(board)).flatten();
        let rating = LazyCell::new(|| self.rate(board, StepOptions::new()).ok());
        // Rating is slow. If no other column needs a rating, the grade is found by the quicker `grade`.
        let needs_rating = [AddedColumn::Se, AddedColumn::Effort, AddedColumn::Hardest]
            .iter()
            .any(|column| columns.contains(column));
        let finished = || rating.as_ref().filter(|rating| !rating.is_lower_bound());
        let field = |column: &AddedColumn| {
            Some(match column {
                AddedColumn::Solution => Field::Text(cells_of(solution.as_ref()?)),
                AddedColumn::ClueCount => Field::Count(board.clues().filled().count()),
                AddedColumn::Grade if needs_rating => {
                    Field::Text(rating.as_ref()?.grade()?.name().into())
                }
                AddedColumn::Grade => Field::Text(self.grade(board)?.name().into()),
                AddedColumn::Se => Field::Number(finished()?.se()?),
                AddedColumn::Effort => Field::Number(finished()?.effort()?),
                AddedColumn::Hardest => Field::Text(rating.as_ref()?.hardest()?.name().into()),
                AddedColumn::Canonical => Field::Text(text_of(&self.canonical(board))),
                AddedColumn::Reason => return None,
            })
        };
        columns.iter().map(field).collect()
    }

    fn canonical(&self, board: &Board) -> Board {
        match self.doubt_about(board) {
            None if board.has_prose() => board.without_prose().canonical(),
            _ => board.canonical(),
        }
    }
}

/// A full grid's values alone, with nothing for the holes between overlapping grids.
fn cells_of(solved: &Board) -> String {
    match Writer::new(OutputFormat::Line).lossy(true).text(solved) {
        Ok(line) => line.replace(|mark: char| !mark.is_alphanumeric(), ""),
        Err(_) => solved.clues().values().join(","),
    }
}

/// A board on one line or, if that would lose a rule, in the sized format.
fn text_of(board: &Board) -> String {
    match Writer::new(OutputFormat::Line).text(board) {
        Ok(line) if board.unchecked().is_empty() && !board.has_prose() => line.trim_end().into(),
        _ => board.to_string(),
    }
}
