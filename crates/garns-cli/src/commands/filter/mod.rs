//! `garns filter`: copies the records that pass.
//!
//! A record is the input text of a board, or of several boards that cannot be separated. Shared
//! text is what belongs to no record, such as a CSV header or the brackets of a JSON list. It is
//! copied to both outputs.

mod judge;
mod output;
mod twins;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use garns::batch::{Record, Verdict};
use garns::phrase::{count, joined, quoted};
use garns::{Filter, Grade};

use crate::console::{CliResult, Console};
use crate::input::{Inputs, Source, for_each_part, is_about_one_board};
use crate::locale::translate;
use crate::new_file::Force;
use crate::options::{Practice, parsed};
use crate::solving::Solving;
use crate::{parallel, say};
use judge::{Judge, Judgement, Reason};
use output::Outputs;
use twins::Twins;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "FILE", help = translate(say::help_rejects()))]
    rejects: Option<PathBuf>,

    #[arg(long, help = translate(say::help_keep_unique()))]
    unique: bool,

    #[arg(long, help = translate(say::help_keep_complete()))]
    complete: bool,

    #[arg(long, help = translate(say::help_keep_minimal()))]
    minimal: bool,

    #[arg(long, value_name = "A..B", value_parser = clue_range, help = translate(say::help_keep_clues()))]
    clues: Option<RangeInclusive<usize>>,

    #[arg(long, value_name = "GRADE", value_parser = parsed::<Grade>)]
    #[arg(help = translate(say::help_difficulty()))]
    difficulty: Option<Grade>,

    #[command(flatten)]
    practice: Practice,

    #[arg(long, help = translate(say::help_distinct()))]
    distinct: bool,

    #[arg(long, value_name = "ARCHIVE", help = translate(say::help_not_in()))]
    not_in: Vec<PathBuf>,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    solving: Solving,
}

/// Parses `24`, `22..30`, `22-30`, `..30` or `22..`. Both ends count.
fn clue_range(text: &str) -> Result<RangeInclusive<usize>, String> {
    let ends = ["..=", "..", "-"]
        .into_iter()
        .find_map(|mark| text.split_once(mark));
    let (least, most) = ends.unwrap_or((text, text));
    let least = if least.is_empty() {
        Ok(0)
    } else {
        least.parse()
    };
    let most = if most.is_empty() {
        Ok(usize::MAX)
    } else {
        most.parse()
    };
    match (least, most) {
        (Ok(least), Ok(most)) if least <= most && !text.is_empty() => Ok(least..=most),
        _ => Err(translate(say::not_a_range(quoted(text)))),
    }
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut sources = inputs.sources(&args.files, console)?;
    let own_sources = sources.len();
    if !args.not_in.is_empty() {
        sources.extend(inputs.sources_read_first(&args.not_in, console)?);
    }
    let rejects = args
        .rejects
        .as_ref()
        .map(|path| args.force.create(path, &sources, console));
    let (sources, archives) = sources.split_at(own_sources);
    let mut sorter = Sorter {
        outputs: Outputs::new(
            rejects.transpose()?,
            inputs.source(None)?,
            !args.practice.at_step,
        ),
        twins: Twins::new(args.distinct, archives, inputs, console)?,
        is_list_open: false,
        passed: 0,
        rejected: BTreeMap::new(),
    };
    let judge = Judge {
        filter: Filter::new()
            .unique(args.unique)
            .complete(args.complete)
            .minimal(args.minimal)
            .clues(args.clues.clone())
            .difficulty(args.difficulty)
            .technique(args.practice.technique),
        starts_at: args.practice.technique.filter(|_| args.practice.at_step),
        needs_twin_keys: args.distinct || !archives.is_empty(),
        solving: args.solving,
    };
    for_each_part(sources, console, &mut |console, source| {
        sorter.outputs.start_source();
        inputs.with_records(source, judge.needs_clues(), console, |records, console| {
            // Records that only need their findings checked are too quick to be worth another
            // thread.
            let threads = if judge.needs_clues() {
                inputs.threads()
            } else {
                1
            };
            parallel::solve_in_order(
                threads,
                records,
                |record| judge.judge(record),
                |record, judgements| sorter.sort(source, &record, &judgements, console),
            )
        })
    })?;
    sorter.finish(console)
}

/// Sends each record to its output, and counts the boards.
struct Sorter {
    outputs: Outputs,
    twins: Twins,
    /// Whether the last shared text ended with the `[` of a JSON list.
    is_list_open: bool,
    passed: u64,
    rejected: BTreeMap<Reason, u64>,
}

impl Sorter {
    fn sort(
        &mut self,
        source: &Source,
        record: &Record,
        judgements: &[Judgement],
        console: &mut Console,
    ) -> CliResult {
        self.outputs.write_shared(record, console)?;
        if let Some(&last) = record.shared_text().trim_ascii_end().last() {
            self.is_list_open = last == b'[';
        }
        match record.verdicts() {
            [] => {
                if std::mem::take(&mut self.is_list_open) {
                    console.error(source.at(None, say::list_is_not_closed()));
                }
                Ok(())
            }
            // An empty input gives an error, but is not counted as a record.
            verdicts @ [Err(_)] if record.text().trim_ascii().is_empty() => {
                print_warnings(source, verdicts, console);
                Ok(())
            }
            [Ok(Verdict::Clean(run))] if judgements.is_empty() => {
                console.progress.set_position(run.first_line());
                self.passed += run.count();
                self.outputs.write_text(record.text(), true, console)
            }
            [Ok(Verdict::Clean(_))] => {
                for (text, judgement) in record.texts_of_run().into_iter().zip(judgements) {
                    let passes = self.decide(source, std::slice::from_ref(judgement), console)?;
                    self.outputs.write_text(text, passes, console)?;
                }
                Ok(())
            }
            verdicts => {
                print_warnings(source, verdicts, console);
                let passes = self.decide(source, judgements, console)?;
                self.outputs.write_record(record, passes, console)
            }
        }
    }

    /// Decides whether a record passes, and counts its boards. It passes only if all of its boards
    /// do.
    fn decide(
        &mut self,
        source: &Source,
        boards: &[Judgement],
        console: &mut Console,
    ) -> CliResult<bool> {
        let mut reasons = Vec::with_capacity(boards.len());
        for (nth, board) in boards.iter().enumerate() {
            console
                .progress
                .set_position(board.place.map_or(0, garns::Span::line));
            if let Some(error) = &board.failure {
                console.error(source.at(board.place, error.message()));
            }
            reasons.push(
                board
                    .reason
                    .or_else(|| self.twins.reason(source, board, &boards[..nth], console)),
            );
        }
        if reasons.iter().all(Option::is_none) {
            self.twins.remember(boards);
            self.passed += boards.len() as u64;
            for position in boards.iter().filter_map(|board| board.position.as_ref()) {
                console.write_users_bytes(format!("{position}\n").as_bytes())?;
            }
            return Ok(true);
        }
        for (reason, board) in reasons.into_iter().zip(boards) {
            if reason.is_none() {
                console.warn(source.at(board.place, say::cannot_be_parted()));
            }
            *self
                .rejected
                .entry(reason.unwrap_or(Reason::BesideAnother))
                .or_default() += 1;
        }
        Ok(false)
    }

    fn finish(self, console: &mut Console) -> CliResult {
        self.outputs.finish(console)?;
        let all = self.passed + self.rejected.values().sum::<u64>();
        if all == 0 {
            return Ok(());
        }
        let records = count(all, say::records());
        let reasons = self
            .rejected
            .iter()
            .map(|(reason, number)| format!("{number} {}", translate(reason)));
        match reasons.collect::<Vec<_>>().as_slice() {
            [] => console.stderr_line(say::all_kept(records)),
            reasons => {
                console.stderr_line(say::some_kept(self.passed, records, joined(reasons, ", ")))
            }
        }
        Ok(())
    }
}

/// Says what cannot be read, and which rules go unchecked.
fn print_warnings(
    source: &Source,
    verdicts: &[Result<Verdict, garns::Error>],
    console: &mut Console,
) {
    for verdict in verdicts {
        match verdict {
            Ok(Verdict::Board(draft)) => source.warn_of_unchecked(draft, console),
            Ok(Verdict::Clean(_)) => {}
            Err(error) if is_about_one_board(error) => {
                console.warn(source.at(error.span(), error.message()))
            }
            Err(error) => console.error(source.at(error.span(), error.message())),
        }
    }
}
