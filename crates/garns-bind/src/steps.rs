//! Requests for hints, explanations and ratings.

use garns::json::shapes;
use garns::{Draft, Explanation, HintLevel, Lang, Rating, Solver, StepOptions, Walkthrough, json};

use crate::failure::Failure;
use crate::requests::{ExplainRequest, HintRequest, TechniquesRequest, WalkthroughRequest};

pub fn hint(
    draft: &Draft,
    request: &HintRequest,
    lang: Lang,
    solver: &Solver,
) -> Result<shapes::Explanation, Failure> {
    let (level, options) = (request.level.parse()?, options(request.uniqueness));
    let hint = match Explanation::of_damage(draft) {
        Some(damaged) => damaged,
        None if request.all => solver.all_steps(draft.board(), options)?,
        None => solver.hint(draft.board(), options)?,
    };
    Ok(answer(&hint, level, request.pictures, lang))
}

pub fn explain(
    draft: &Draft,
    request: &ExplainRequest,
    lang: Lang,
    solver: &Solver,
) -> Result<shapes::Explanation, Failure> {
    let explanation = whole_solve(draft, request.from_entries, request.uniqueness, solver)?;
    Ok(answer(
        &explanation,
        HintLevel::Full,
        request.pictures,
        lang,
    ))
}

pub fn walkthrough(
    draft: &Draft,
    request: &WalkthroughRequest,
    lang: Lang,
    solver: &Solver,
) -> Result<String, Failure> {
    let mut walkthrough = Walkthrough::new(lang);
    let page = walkthrough.add(&whole_solve(
        draft,
        request.from_entries,
        request.uniqueness,
        solver,
    )?);
    Ok(page + walkthrough.finish())
}

pub fn rate(
    draft: &Draft,
    request: &TechniquesRequest,
    lang: Lang,
    solver: &Solver,
) -> Result<shapes::Rating, Failure> {
    let rating = match Rating::of_damage(draft) {
        Some(damaged) => damaged,
        None => solver.rate(draft.board(), options(request.uniqueness))?,
    };
    Ok(json::rating(&rating, lang))
}

fn options(uniqueness: bool) -> StepOptions {
    StepOptions::new().uniqueness(uniqueness)
}

fn whole_solve(
    draft: &Draft,
    from_entries: bool,
    uniqueness: bool,
    solver: &Solver,
) -> Result<Explanation, Failure> {
    match Explanation::of_damage(draft) {
        Some(damaged) => Ok(damaged),
        None if from_entries => Ok(solver.explain_from(draft.board(), options(uniqueness))?),
        None => Ok(solver.explain(draft.board(), options(uniqueness))?),
    }
}

fn answer(
    explanation: &Explanation,
    level: HintLevel,
    has_pictures: bool,
    lang: Lang,
) -> shapes::Explanation {
    let mut answer = json::explanation(explanation, level, lang);
    for (step, original) in answer.steps.iter_mut().zip(explanation.steps()) {
        step.picture = Some(has_pictures.then(|| explanation.picture(original)));
    }
    answer
}
