//! Hints, explanations and ratings as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Unit};
use garns_steps::{Grade, HintLevel, RatingStatus, StepStatus};
use serde::Serialize;

use super::{AlwaysInBindings, Clue, all_in_lang, clues, in_lang};

/// One step of reasoning.
#[derive(Serialize)]
pub struct Step {
    /// Such as `hidden-single`.
    technique: &'static str,
    /// What people call the technique.
    title: &'static str,
    /// On the scale of Sudoku Explainer.
    difficulty: f64,
    /// The reason and the result.
    message: String,
    /// The lines of a longer argument, such as the links of a chain.
    details: Vec<String>,
    /// How far to indent each of the `details`. What follows from an assumption stands under it.
    indents: Vec<u8>,
    place: Vec<Clue>,
    remove: Vec<Clue>,
    /// With `cells`, `candidates` and `links`, what it rests on.
    units: Vec<Unit>,
    cells: Vec<Cell>,
    candidates: Vec<Clue>,
    links: Vec<Link>,
    /// Whether it holds only because the puzzle has one solution.
    assumes_uniqueness: bool,
    /// The step drawn on its board as SVG, if `pictures` were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: AlwaysInBindings<Option<String>>,
}

/// Two candidates of a chain.
#[derive(Serialize)]
struct Link {
    start: Clue,
    end: Clue,
    /// At least one end of a strong link is true, and at most one end of a weak link is.
    strong: bool,
}

fn step(step: &garns_steps::Step, lang: Lang) -> Step {
    let links = step.links().iter().map(|&([start, end], strong)| Link {
        start: start.into(),
        end: end.into(),
        strong,
    });
    Step {
        technique: step.technique().name(),
        title: step.technique().title(lang),
        difficulty: step.difficulty(),
        message: in_lang(step.message(), lang),
        details: all_in_lang(step.details(), lang),
        indents: step.indents().to_vec(),
        place: clues(step.place()),
        remove: clues(step.remove()),
        units: step.units().to_vec(),
        cells: step.cells().to_vec(),
        candidates: clues(step.candidates()),
        links: links.collect(),
        assumes_uniqueness: step.assumes_uniqueness(),
        picture: None,
    }
}

/// A hint or a whole solve.
#[derive(Serialize)]
pub struct Explanation {
    /// `mistake`: an entry or a pencil mark is wrong. `unsound`: the puzzle is damaged, or is not
    /// proved to have one solution. `stuck`: time ran out, or no technique applies.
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

/// A hint or a whole solve: its `status`, a `message`, the `mistakes`, the cells of the `area` to look
/// at, and the `steps`. Below [`HintLevel::Full`] the steps are left out, and the message gives only
/// what the level allows. A step has a key for each of its methods, and its technique's `title`.
pub fn explanation(
    explanation: &garns_steps::Explanation,
    level: HintLevel,
    lang: Lang,
) -> Explanation {
    let shown = if level == HintLevel::Full {
        explanation.steps()
    } else {
        &[]
    };
    let is_hint = explanation.status() == StepStatus::Step;
    Explanation {
        status: explanation.status(),
        message: in_lang(&explanation.message(level), lang),
        mistakes: explanation.mistakes().to_vec(),
        area: if is_hint {
            explanation.area()
        } else {
            Vec::new()
        },
        steps: shown.iter().map(|shown| step(shown, lang)).collect(),
    }
}

/// A way of reasoning.
#[derive(Serialize)]
pub struct Technique {
    /// Such as `hidden-single`.
    name: &'static str,
    /// What people call it.
    title: &'static str,
}

/// The `name` and the `title` of every technique that a solve may use.
pub fn techniques(lang: Lang) -> Vec<Technique> {
    let all = garns_steps::Technique::all();
    all.map(|technique| Technique {
        name: technique.name(),
        title: technique.title(lang),
    })
    .collect()
}

/// How hard a puzzle is. One that was not rated has only a `message`.
#[derive(Serialize)]
pub struct Rating {
    status: RatingStatus,
    grade: Option<Grade>,
    /// A model of a person's work, to compare puzzles of one kind.
    effort: Option<f64>,
    /// Sudoku Explainer's number. Only a classic 9 × 9 puzzle has one.
    se: Option<f64>,
    /// The technique of the hardest step.
    hardest: Option<&'static str>,
    /// Whether the solve was not finished, as when time runs out, so that `se` is only a lower bound.
    lower_bound: bool,
    message: Option<String>,
}

/// A rating: `status`, `grade`, `effort`, `se`, `hardest`, `lower_bound`, and a `message` if the
/// puzzle was not rated.
pub fn rating(rating: &garns_steps::Rating, lang: Lang) -> Rating {
    Rating {
        status: RatingStatus::of(rating),
        grade: rating.grade(),
        effort: rating.effort(),
        se: rating.se(),
        hardest: rating.hardest().map(garns_steps::Technique::name),
        lower_bound: rating.is_lower_bound(),
        message: rating.message().map(|message| in_lang(message, lang)),
    }
}
