//! The answers about solving step by step.

use super::answers::Clue;
use super::model::{Cell, Unit};

name_types! {
    /// `mistake`: an entry or a pencil mark is wrong. `unsound`: the puzzle is damaged, or is not
    /// proved to have one solution. `stuck`: time ran out, or no technique applies.
    pub enum StepStatus { Step, Mistake, Solved, Unsound, Stuck }

    /// `unsound` and `stuck` are as for a hint.
    pub enum RatingStatus { Rated, Unsound, Stuck }

    /// How hard a puzzle is.
    pub enum Grade { Easy, Medium, Hard, Expert, Extreme }
}

answer_types! {
    /// Two candidates of a chain. At least one end of a strong link is true, and at most one end of a
    /// weak link is.
    pub struct Link {
        start: Clue,
        end: Clue,
        strong: bool,
    }

    /// One step of reasoning.
    pub struct Step {
        /// Such as `hidden-single`.
        technique: String,
        /// What people call the technique.
        title: String,
        /// On the scale of Sudoku Explainer.
        difficulty: f64,
        /// The reason and the result.
        message: String,
        /// The lines of a longer argument, such as the links of a chain.
        details: Vec<String>,
        place: Vec<Clue>,
        remove: Vec<Clue>,
        /// With `cells`, `candidates` and `links`, what it rests on.
        units: Vec<Unit>,
        cells: Vec<Cell>,
        candidates: Vec<Clue>,
        links: Vec<Link>,
        /// Whether it holds only because the puzzle has one solution.
        assumes_uniqueness: bool,
        /// The step drawn on its board as SVG, if pictures were asked for.
        #[serde(default)]
        pub picture: Option<String>,
    }

    /// A hint or a whole solve.
    pub struct Explanation {
        status: StepStatus,
        /// As much of a hint as its level allows, or else how it ended.
        message: String,
        /// The cells whose entry or pencil marks are wrong.
        mistakes: Vec<Cell>,
        /// The cells among which to look for a hint's first step.
        area: Vec<Cell>,
        /// Empty for a hint below the `full` level.
        pub steps: Vec<Step>,
    }

    /// How hard a puzzle is. One that was not rated has only a `message`.
    pub struct Rating {
        status: RatingStatus,
        grade: Option<Grade>,
        /// A model of a person's work, to compare puzzles of one kind.
        effort: Option<f64>,
        /// Sudoku Explainer's number. Only a classic 9 × 9 puzzle has one.
        se: Option<f64>,
        /// The technique of the hardest step.
        hardest: Option<String>,
        /// Whether the puzzle is beyond Garns's techniques, so that `se` is only a lower bound.
        lower_bound: bool,
        message: Option<String>,
    }
}
