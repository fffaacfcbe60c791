//! Hints, explanations and ratings as JSON.

use garns_base::Lang;
use garns_rules::{Cell, Unit};
use garns_steps::{Explanation, Grade, HintLevel, Rating, Step, StepStatus, Technique};
use serde::Serialize;

use super::{ValueInCell, in_lang, values_in_cells};

#[derive(Serialize)]
struct StepJson<'a> {
    technique: &'static str,
    title: &'static str,
    difficulty: f64,
    message: &'a str,
    details: Vec<String>,
    place: Vec<ValueInCell>,
    remove: Vec<ValueInCell>,
    units: &'a [Unit],
    cells: &'a [Cell],
    candidates: Vec<ValueInCell>,
    links: Vec<LinkJson>,
    assumes_uniqueness: bool,
}

#[derive(Serialize)]
struct LinkJson {
    start: ValueInCell,
    end: ValueInCell,
    strong: bool,
}

fn step(step: &Step, lang: Lang) -> StepJson<'_> {
    let links = step.links().iter().map(|&([start, end], strong)| LinkJson {
        start: start.into(),
        end: end.into(),
        strong,
    });
    StepJson {
        technique: step.technique().name(),
        title: step.technique().title(lang),
        difficulty: step.difficulty(),
        message: step.message().get(lang),
        details: in_lang(step.details(), lang),
        place: values_in_cells(step.place()),
        remove: values_in_cells(step.remove()),
        units: step.units(),
        cells: step.cells(),
        candidates: values_in_cells(step.candidates()),
        links: links.collect(),
        assumes_uniqueness: step.assumes_uniqueness(),
    }
}

#[derive(Serialize)]
struct ExplanationJson<'a> {
    status: &'static str,
    message: String,
    mistakes: &'a [Cell],
    area: Vec<Cell>,
    steps: Vec<StepJson<'a>>,
}

/// A hint or a whole solve: its `status`, a `message`, the `mistakes`, the cells of the `area` to look
/// at, and the `steps`. Below [`HintLevel::Full`] the steps are left out, and the message gives only
/// what the level allows.
///
/// A step has `technique`, `title`, `difficulty`, `message`, `details`, `place`, `remove`, `units`,
/// `cells`, `candidates`, `links` and `assumes_uniqueness`.
pub fn explanation(explanation: &Explanation, level: HintLevel, lang: Lang) -> impl Serialize {
    let shown = if level == HintLevel::Full {
        explanation.steps()
    } else {
        &[]
    };
    let is_hint = explanation.status() == StepStatus::Step;
    ExplanationJson {
        status: explanation.status().name(),
        message: explanation.message(level).get(lang).to_owned(),
        mistakes: explanation.mistakes(),
        area: if is_hint {
            explanation.area()
        } else {
            Vec::new()
        },
        steps: shown.iter().map(|shown| step(shown, lang)).collect(),
    }
}

#[derive(Serialize)]
struct RatingJson<'a> {
    status: &'static str,
    grade: Option<&'static str>,
    effort: Option<f64>,
    se: Option<f64>,
    hardest: Option<&'static str>,
    lower_bound: bool,
    message: Option<&'a str>,
}

/// A rating: `status`, `grade`, `effort`, `se`, `hardest`, `lower_bound`, and a `message` if the
/// puzzle was not rated.
pub fn rating(rating: &Rating, lang: Lang) -> impl Serialize {
    RatingJson {
        status: rating.status(),
        grade: rating.grade().map(Grade::name),
        effort: rating.effort(),
        se: rating.se(),
        hardest: rating.hardest().map(Technique::name),
        lower_bound: rating.is_lower_bound(),
        message: rating.message().map(|message| message.get(lang)),
    }
}
