//! `garns audit`: says whether each puzzle is sound, and how to mend or trim it.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use garns::json::shapes;
use garns::phrase::count;
use garns::{Audit, AuditReport, Error, Outcome};

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Item, Source};
use crate::locale::translate;
use crate::new_file::Output;
use crate::options::PageFormat;
use crate::solving::Solving;
use crate::{print, puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    #[arg(default_value_if("output", clap::builder::ArgPredicate::IsPresent, None))]
    format: Option<PageFormat>,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let sources = inputs.sources(&args.files, console)?;
    args.output.receive(&sources, console, |console| {
        audit_all(args, inputs, &sources, console)
    })
}

fn audit_all(args: &Args, inputs: &Inputs, sources: &[Source], console: &mut Console) -> CliResult {
    let format = args
        .output
        .format_unless_chosen(args.format)
        .unwrap_or(PageFormat::Pretty);
    let mut statuses = BTreeMap::<&str, u64>::new();
    let mut page = AuditReport::new(console.lang);
    inputs.par_map_boards(
        sources,
        console,
        |item| audit(item, args.solving),
        |console, item, audit, is_only_board| {
            let outcome = audit
                .as_ref()
                .map_or(&Outcome::Unknown(None), Audit::outcome);
            console.fail_if(outcome.unique().is_none());
            *statuses.entry(outcome.status()).or_default() += 1;
            item.print_warnings(console);
            match (format, &audit) {
                (PageFormat::Html, _) => {
                    let name = format!("{}:{}", item.source.name, item.draft.start().line());
                    console.write_all(page.add(&name, &item.draft, audit.as_ref()).as_bytes())?
                }
                (PageFormat::Json, Some(audit)) => {
                    print::json(console, &item, garns::json::audit(audit, console.lang))?
                }
                (PageFormat::Json, None) => {
                    let clue_count = item.draft.board().clues().filled().count();
                    let reason = translate(puzzles::why_unknown(&item));
                    print::json(console, &item, shapes::Audit::unknown(clue_count, reason))?
                }
                (PageFormat::Pretty, Some(audit)) if is_only_board => {
                    print::audit::report(console, &item, audit)?
                }
                (PageFormat::Pretty, Some(audit)) => print::audit::line(console, &item, audit)?,
                (PageFormat::Pretty, None) => {
                    console.line(item.at_start(puzzles::why_unknown(&item)))?
                }
            }
            puzzles::print_rule_notes(&item, console);
            Ok(())
        },
    )?;
    console.write_all(page.finish().as_bytes())?;

    let [unique, unsolvable, ambiguous, unknown] = ["unique", "unsolvable", "ambiguous", "unknown"]
        .map(|status| statuses.get(status).copied().unwrap_or(0));
    let all = unique + unsolvable + ambiguous + unknown;
    if all > 1 {
        console.stderr_line(say::audit_summary(
            count(all, say::puzzles()),
            unique,
            unsolvable,
            ambiguous,
            unknown,
        ));
    }
    Ok(())
}

/// Audits a board. Returns `None` if it has unreadable, missing or surplus cells, since the result
/// would not be about the intended puzzle.
fn audit(item: &Item, solving: Solving) -> Result<Option<Audit>, Error> {
    if item.draft.is_damaged() {
        return Ok(None);
    }
    solving.solver().audit(item.draft.board()).map(Some)
}
