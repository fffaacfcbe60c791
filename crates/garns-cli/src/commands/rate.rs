//! `garns rate`: says how hard each puzzle is.

use std::collections::BTreeMap;
use std::path::PathBuf;

use garns::phrase::{Say, count, joined, phrase};
use garns::{Error, Grade, Message, Rating};

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Item};
use crate::locale::translate;
use crate::options::{ReportFormat, Techniques};
use crate::solving::Solving;
use crate::{print, puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    techniques: Techniques,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let sources = inputs.sources(&args.files, console)?;
    let mut grades = BTreeMap::<Option<Grade>, u64>::new();
    inputs.par_map_boards(
        &sources,
        console,
        |item| rate(item, args),
        |console, item, rating, _| {
            console.fail_if(rating.grade().is_none());
            *grades.entry(rating.grade()).or_default() += 1;
            item.print_warnings(console);
            match args.format {
                ReportFormat::Json => {
                    print::json(console, &item, garns::json::rating(&rating, console.lang))?
                }
                ReportFormat::Pretty => console.line(item.at_start(in_words(&rating)))?,
            }
            puzzles::print_rule_notes(&item, console);
            Ok(())
        },
    )?;
    print_summary(&grades, console);
    Ok(())
}

fn rate(item: &Item, args: &Args) -> Result<Rating, Error> {
    match Rating::of_damage(&item.draft) {
        Some(damaged) => Ok(damaged),
        None => args
            .solving
            .solver()
            .rate(item.draft.board(), args.techniques.options()),
    }
}

/// "hard; SE 4.2; effort 120; hardest step: XY-wing", or why there is no rating.
fn in_words(rating: &Rating) -> impl Say {
    phrase(move |lang, f| {
        let (Some(grade), Some(effort)) = (rating.grade(), rating.effort()) else {
            return rating.message().map_or(Ok(()), |cause| cause.say(lang, f));
        };
        let at_least = if rating.is_lower_bound() { "≥ " } else { "" };
        grade.say(lang, f)?;
        if let Some(se) = rating.se() {
            write!(f, "; SE {at_least}{se:.1}")?;
        }
        write!(f, "; {}", say::effort(format!("{effort:.0}")).in_lang(lang))?;
        match rating.hardest() {
            Some(_) if rating.is_lower_bound() => {
                write!(f, "; {}", say::lower_bound().in_lang(lang))
            }
            Some(hardest) => write!(f, "; {}", say::hardest(hardest).in_lang(lang)),
            None => Ok(()),
        }
    })
}

fn print_summary(grades: &BTreeMap<Option<Grade>, u64>, console: &mut Console) {
    let all: u64 = grades.values().sum();
    if all < 2 {
        return;
    }
    let mut counts = Vec::new();
    for (grade, &number) in grades {
        counts.extend(grade.map(|grade| Message::new(say::of_grade(number, grade))));
    }
    counts.extend(
        grades
            .get(&None)
            .map(|&number| Message::new(say::not_rated(number))),
    );
    console.stderr_line(say::rate_summary(
        count(all, say::puzzles()),
        joined(&counts, ", "),
    ));
}
