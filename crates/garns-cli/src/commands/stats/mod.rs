//! `garns stats`: describes a collection.

mod print;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use garns::{Draft, Error, Grade, Outcome, Rule, Soundness, Symmetry, TwinKey};

use crate::console::{CliResult, Console};
use crate::input::{Batch, Inputs};
use crate::locale::translate;
use crate::options::ReportFormat;
use crate::solving::Solving;
use crate::{puzzles, say};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    files: Vec<PathBuf>,

    #[arg(long, visible_alias = "unique", help = translate(say::help_stats_solve()))]
    solve: bool,

    #[arg(long, help = translate(say::help_stats_rate()))]
    rate: bool,

    #[arg(long, help = translate(say::help_stats_twins()))]
    twins: bool,

    #[arg(long, help = translate(say::help_stats_all()))]
    all: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    solving: Solving,
}

/// How many boards are of each kind. A part that was not asked for is `None`.
#[derive(Default)]
pub struct Stats {
    pub boards: u64,
    pub faulty: u64,
    pub unreadable: u64,
    /// The boards with rules that Garns does not check.
    pub unchecked: u64,
    pub findings: BTreeMap<Rule, u64>,
    pub sizes: BTreeMap<u16, u64>,
    /// The boards of overlapping grids, by the names or the corners of their layouts.
    pub layouts: BTreeMap<String, u64>,
    /// `clues` and `symmetries` leave out the damaged boards. A board counts once for each of its
    /// symmetries.
    pub clues: BTreeMap<usize, u64>,
    pub symmetries: BTreeMap<Option<&'static str>, u64>,
    pub statuses: Option<BTreeMap<&'static str, u64>>,
    /// The grades of the puzzles that have one solution.
    pub grades: Option<BTreeMap<Option<Grade>, u64>>,
    /// The distinct puzzles among the boards with no finding, and how many boards are twins of an
    /// earlier one.
    pub twins: Option<(BTreeSet<TwinKey>, u64)>,
}

/// What one board adds to the statistics. It is computed on a worker thread.
struct BoardStats {
    size: u16,
    layout: Option<String>,
    is_unchecked: bool,
    findings: BTreeMap<Rule, u64>,
    /// Absent for a damaged board.
    clues: Option<(usize, Vec<Symmetry>)>,
    status: Option<&'static str>,
    grade: Option<Grade>,
    twin_key: Option<TwinKey>,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let sources = inputs.sources(&args.files, console)?;
    let mut stats = Stats {
        statuses: args.solves().then(BTreeMap::new),
        grades: args.rates().then(BTreeMap::new),
        twins: args.seeks_twins().then(Default::default),
        ..Stats::default()
    };
    console.counts_unreadable_boards = true;
    inputs.par_map_batches(
        &sources,
        console,
        |batch| args.facts_of_batch(batch),
        |_, _, boards| {
            boards.into_iter().for_each(|facts| stats.add(facts));
            Ok(())
        },
    )?;
    stats.unreadable = console.unreadable_boards;
    match args.format {
        _ if stats.boards + stats.unreadable == 0 => Ok(()),
        ReportFormat::Json => console.json(&print::json(&stats, console.passed_over)),
        ReportFormat::Pretty => print::show(console, &stats),
    }
}

impl Args {
    fn solves(&self) -> bool {
        self.solve || self.rates()
    }

    fn rates(&self) -> bool {
        self.rate || self.all
    }

    fn seeks_twins(&self) -> bool {
        self.twins || self.all
    }

    fn facts_of_batch(&self, batch: &Batch) -> Result<Vec<BoardStats>, Error> {
        let mut outcomes = Vec::new();
        if self.solves() {
            // A board that is too large to solve is still counted.
            outcomes =
                puzzles::solve(batch, self.solving).unwrap_or(vec![Outcome::Unknown(None).into()]);
        }
        let mut outcomes = outcomes.iter().map(Soundness::outcome);
        Ok(batch.map_drafts(|draft| self.facts(draft, outcomes.next())))
    }

    fn facts(&self, draft: &Draft, outcome: Option<&Outcome>) -> BoardStats {
        let (board, solution) = (draft.board(), outcome.and_then(Outcome::unique));
        let mut facts = BoardStats {
            size: board.size(),
            layout: board.geometry().layout().map(ToString::to_string),
            is_unchecked: !board.unchecked().is_empty(),
            findings: BTreeMap::new(),
            clues: None,
            status: outcome.map(Outcome::status),
            grade: None,
            twin_key: None,
        };
        for finding in draft.findings_against(solution) {
            *facts.findings.entry(finding.rule()).or_default() += 1;
        }
        if !draft.is_damaged() {
            facts.clues = Some((board.clues().filled().count(), board.symmetries()));
        }
        if self.rates() && solution.is_some() {
            facts.grade = self.solving.solver().grade(board);
        }
        if self.seeks_twins() && facts.findings.is_empty() {
            facts.twin_key = board.twin_key();
        }
        facts
    }
}

impl Stats {
    fn add(&mut self, facts: BoardStats) {
        self.boards += 1;
        self.faulty += u64::from(!facts.findings.is_empty());
        self.unchecked += u64::from(facts.is_unchecked);
        for (rule, count) in facts.findings {
            *self.findings.entry(rule).or_default() += count;
        }
        count_one(&mut self.sizes, facts.size);
        if let Some(layout) = facts.layout {
            count_one(&mut self.layouts, layout);
        }
        if let Some((clues, symmetries)) = facts.clues {
            count_one(&mut self.clues, clues);
            if symmetries.is_empty() {
                count_one(&mut self.symmetries, None);
            }
            for symmetry in symmetries {
                count_one(&mut self.symmetries, Some(symmetry.name()));
            }
        }
        if let (Some(statuses), Some(status)) = (&mut self.statuses, facts.status) {
            count_one(statuses, status);
        }
        if let (Some(grades), Some("unique")) = (&mut self.grades, facts.status) {
            count_one(grades, facts.grade);
        }
        if let (Some((seen, repeats)), Some(key)) = (&mut self.twins, facts.twin_key) {
            *repeats += u64::from(!seen.insert(key));
        }
    }
}

fn count_one<K: Ord>(counts: &mut BTreeMap<K, u64>, kind: K) {
    *counts.entry(kind).or_default() += 1;
}
