//! `garns audit`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use garns::phrase::count;
use garns::{Audit, Outcome};
use serde_json::json;

use crate::args::{Style, help};
use crate::console::{Console, Done};
use crate::input::{Inputs, Item};
use crate::pool::Timeout;
use crate::{print, puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = help(say::help_format()))]
    format: Style,

    #[command(flatten)]
    timeout: Timeout,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let sources = inputs.sources(&args.files)?;
    // A damaged board is not the one that was meant, so there is nothing to audit.
    let audit = |item: &Item| {
        (!item.draft.is_damaged())
            .then(|| args.timeout.solver().audit(item.draft.board()))
            .transpose()
    };
    let mut statuses = BTreeMap::<&str, u64>::new();
    inputs.each_worked(
        &sources,
        console,
        audit,
        |console, item, audit: Option<Audit>, is_alone| {
            let solved = audit
                .as_ref()
                .map_or(&Outcome::Unknown(None), Audit::outcome);
            console.fail_if(solved.unique().is_none());
            *statuses.entry(solved.status()).or_default() += 1;
            item.tell_remarks(console);
            match (args.format, &audit) {
                (Style::Json, Some(audit)) => {
                    print::json(console, &item, garns::json::audit(audit, console.lang))?
                }
                (Style::Json, None) => {
                    let reason = help(puzzles::verdict(solved, &item));
                    print::json(console, &item, not_audited(&item, &reason))?;
                }
                (Style::Pretty, Some(audit)) if is_alone => {
                    print::audit::report(console, &item, audit)?
                }
                (Style::Pretty, Some(audit)) => print::audit::line(console, &item, audit)?,
                (Style::Pretty, None) => {
                    console.line(item.at_start(puzzles::verdict(solved, &item)))?
                }
            }
            puzzles::tell_prose(&item, console);
            Ok(())
        },
    )?;

    let [unique, unsolvable, ambiguous, unknown] = ["unique", "unsolvable", "ambiguous", "unknown"]
        .map(|status| statuses.get(status).copied().unwrap_or(0));
    let all = unique + unsolvable + ambiguous + unknown;
    if all > 1 {
        console.remark(say::audit_summary(
            count(all, say::puzzles()),
            unique,
            unsolvable,
            ambiguous,
            unknown,
        ));
    }
    Ok(())
}

/// The keys of an audit, for a board that is too damaged to have one.
fn not_audited(item: &Item, reason: &str) -> serde_json::Value {
    json!({
        "status": "unknown",
        "clue_count": item.draft.board().clues().filled().count(),
        "symmetries": [],
        "remarks": [],
        "unproved": ["status"],
        "solution": null,
        "redundant": [],
        "redundant_sums": [],
        "conflict": [],
        "conflict_cages": [],
        "culprits": [],
        "reason": reason,
        "solutions": 0,
        "differing": [],
        "add": [],
        "add_symmetric": [],
    })
}
