//! Checks that a puzzle is fit to print, and finds its answer and its grade.

use garns::phrase::{Say, escaped};
use garns::{Board, Draft, Error, ErrorKind, Grade, Grid, Message, Outcome, Solver};
use garns_board::draw::{Picture, printable};
use itertools::Itertools;

use crate::say;

/// A puzzle with exactly one solution, and its grade.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) title: String,
    pub(crate) board: Board,
    /// The solution as printed digits. It has no cages or variant rules, which would crowd a small grid.
    pub(crate) answer: Board,
    pub(crate) grade: Option<Grade>,
    /// Its rules in prose, with a line break between paragraphs.
    pub(crate) written_rules: String,
    /// The room that clues outside the grid take on every side, in the units of a drawing.
    pub(crate) border: f32,
    /// Warnings about what the book cannot show, such as a grade or some markings.
    pub(crate) warnings: Vec<Message>,
}

impl Puzzle {
    /// Solves and grades the clues of a draft. The error says why it is not fit to print.
    pub fn prove(draft: &Draft, solver: &Solver) -> Result<Self, Error> {
        let original = draft.whole_board()?;
        let refusal = |cause: &dyn Say| Err(Error::new(ErrorKind::Input, cause).at(draft.start()));
        if original.clues().values().all(|value| value != 0) {
            return refusal(&say::is_an_answer());
        }
        let soundness = solver.soundness(original)?;
        if let Some(caveat) = soundness.caveat() {
            return refusal(caveat);
        }
        let solution = match soundness.outcome() {
            Outcome::Unique(solution) => solution,
            Outcome::Unsolvable => return refusal(&say::unsolvable()),
            Outcome::Ambiguous(..) => return refusal(&say::ambiguous()),
            Outcome::Unknown(_) if original.unchecked().is_empty() => {
                return refusal(&say::out_of_time());
            }
            Outcome::Unknown(_) => {
                return refusal(&say::unchecked(escaped(&original.unchecked().join(", "))));
            }
        };
        let geometry = original.geometry();
        let board = Board::with_clues(geometry.clone(), &values(original.clues()))?;
        let grade = solver.grade(original);
        let mut warnings = Vec::from_iter(grade.is_none().then(|| Message::new(say::no_grade())));
        warnings.extend(
            original
                .prose_in_words(false)
                .map(|markings| Message::new(say::not_drawn(markings))),
        );
        let paragraphs = original.rules().unwrap_or_default().lines();
        Ok(Puzzle {
            title: printable(original.title().unwrap_or_default())
                .trim()
                .to_owned(),
            written_rules: paragraphs.map(printable).join("\n").trim().to_owned(),
            border: Picture::of(&board, &[], None).room_for_outside_clues(),
            board,
            answer: Board::with_clues(
                geometry.without_cages().without_variants(),
                &values(solution),
            )?,
            grade,
            warnings,
        })
    }
}

fn values(grid: &Grid) -> Vec<u16> {
    grid.values().collect()
}
