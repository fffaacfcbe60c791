//! Requests about one board.

use std::num::{NonZeroU64, NonZeroUsize};

use garns::phrase::escaped;
use garns::{
    Board, Draft, Lang, Outcome, OutputFormat, Recipe, RepairOptions, Rule, Solver, Writer, json,
};
use serde::{Deserialize, Serialize};

use crate::{Answer, Failure, answer, check_size, request, say, written};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Check {
        unique: bool,
    },
    CheckCell {
        cell: String,
        rules: Option<Vec<String>>,
    },
    CageFits {
        cell: String,
        exclude: Vec<u16>,
        require: Vec<u16>,
    },
    Solve {},
    CountSolutions {
        limit: NonZeroU64,
    },
    Audit {},
    Repair {
        top: NonZeroUsize,
        #[serde(default)]
        restore_symmetry: bool,
    },
    Generate {
        symmetry: Option<String>,
        clues: Option<usize>,
        killer: bool,
        seed: u64,
    },
    Convert {
        to: String,
        lossy: bool,
        mark_findings: bool,
    },
    Picture {},
}

/// A draft in Garns's JSON, with its damage.
pub fn describe(draft: &Draft) -> Answer {
    check_size(draft.board())?;
    // The JSON could not be read back with such a sum.
    draft.require_readable_sums()?;
    answer(json::draft(draft))
}

/// Answers a request about `draft`. What needs the board that was meant refuses a damaged one.
pub fn ask(draft: &Draft, json: &str, lang: Lang, solver: &Solver) -> Answer {
    let whole = || draft.whole_board();
    match request(json)? {
        Request::Check { unique } => check(draft, unique.then_some(solver), lang),
        Request::CheckCell { cell, rules } => {
            let mut check = draft.check_cell(cell.parse()?)?;
            if let Some(names) = rules {
                let rules = names.iter().map(|name| name.parse());
                check = check.only(&rules.collect::<Result<Vec<Rule>, _>>()?);
            }
            answer(json::cell(&check, lang))
        }
        Request::CageFits {
            cell,
            exclude,
            require,
        } => {
            let fits = whole()?.cage_fits_with(cell.parse()?, &exclude, &require)?;
            answer(
                fits.iter()
                    .map(|fit| json::cage_fit(fit, lang))
                    .collect::<Vec<_>>(),
            )
        }
        Request::Solve {} => answer(json::outcome(&solver.solve(whole()?)?)),
        Request::CountSolutions { limit } => answer(solver.count_solutions(whole()?, limit.get())?),
        Request::Audit {} => answer(json::audit(&solver.audit(whole()?)?, lang)),
        Request::Repair {
            top,
            restore_symmetry,
        } => {
            let options = RepairOptions::new()
                .top(top.get())
                .restore_symmetry(restore_symmetry);
            let repair = solver.repair_with(draft, &options)?;
            let boards = repair
                .suggestions()
                .iter()
                .map(|suggested| json::board(suggested.board()));
            answer((json::repair(&repair, lang), boards.collect::<Vec<_>>()))
        }
        Request::Generate {
            symmetry,
            clues,
            killer,
            seed,
        } => {
            let symmetry = symmetry
                .filter(|name| name != "none")
                .map(|name| name.parse());
            let recipe = Recipe::new(draft.board().geometry().clone())
                .symmetry(symmetry.transpose()?)
                .clues(clues)
                .killer(killer)
                .seed(seed);
            let puzzle: Option<Board> = solver.generate(&recipe, 0..1)?.pop();
            written(&puzzle.ok_or_else(|| Failure::limit(say::not_made_in_time()))?)
        }
        Request::Convert {
            to,
            lossy,
            mark_findings,
        } => {
            let (board, format) = (whole()?, to.parse::<OutputFormat>()?);
            // The command line only warns of this, but here nobody would see a warning.
            if !lossy && !format.holds_unchecked() && !board.unchecked().is_empty() {
                let rules = board.unchecked().join(", ");
                return Err(Failure::loss(say::loses_unchecked(
                    format.name(),
                    escaped(&rules),
                )));
            }
            answer(
                Writer::new(format)
                    .lossy(lossy)
                    .mark_findings(mark_findings)
                    .text(board)?,
            )
        }
        Request::Picture {} => answer(draft.picture()?),
    }
}

/// The verdict and the hints. With a solver, uniqueness is checked too.
fn check(draft: &Draft, solver: Option<&Solver>, lang: Lang) -> Answer {
    #[derive(Serialize)]
    struct Report<'a, C> {
        #[serde(flatten)]
        check: C,
        hints: Vec<&'a str>,
    }
    let solve = |solver: &Solver| match draft.whole_board() {
        Ok(board) => solver.solve(board),
        Err(_) => Ok(Outcome::Unknown(None)),
    };
    let outcome = solver.map(solve).transpose()?;
    let hints = draft.hints().iter().map(|hint| hint.get(lang)).collect();
    answer(Report {
        check: json::check(draft, outcome.as_ref(), lang),
        hints,
    })
}
