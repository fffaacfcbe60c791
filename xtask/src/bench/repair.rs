//! Repairing: damaged boards, against what was really printed.
//!
//! The boards come from `../shared/repair`, and from [`slips`], which damages more.

use anyhow::{Context, Result};
use garns::{Board, Draft, Geometry, Recipe, Repair, RepairStatus, Solver, Suggestion, Symmetry};
use itertools::{Itertools, izip};
use serde_json::Value;

use super::heading;
use super::measure::{self, median};
use super::slips::{self, Neighbours, Slip};

/// The boards that are damaged with each number of OCR software's slips.
const SCANNED_BOARDS: usize = 500;
/// The same for slips that are drawn evenly.
const EVEN_BOARDS: usize = 250;
/// The same for a typist's slips. About one board in a thousand is harmed, so it takes many.
const MISTYPED_BOARDS: usize = 2500;
const MOST_SLIPS: usize = 4;
/// No constant of the repair model was chosen on this seed. Tune with another one.
const SEED: u64 = 20_261_231;
/// The stated chances are grouped between these percentages.
const BANDS: [u32; 8] = [0, 20, 40, 60, 80, 95, 99, 100];

struct Trial {
    kind: String,
    errors: usize,
    truth: Board,
    /// The token that was read in each cell.
    read: Vec<String>,
    repair: Repair,
    milliseconds: f64,
}

impl Trial {
    fn new(read: Vec<String>, truth: Board, errors: usize, kind: &str) -> Result<Self> {
        let draft: Draft = format!("3\n{}", read.join(" ")).parse()?;
        let mut repair = None;
        let seconds = measure::seconds(|| repair = Some(Solver::new().repair(&draft, 3)));
        Ok(Trial {
            kind: kind.to_owned(),
            errors,
            truth,
            read,
            repair: repair.context("no repair")??,
            milliseconds: 1e3 * seconds,
        })
    }

    fn is_among(&self, first: usize) -> bool {
        let mut suggestions = self.repair.suggestions().iter().take(first);
        suggestions.any(|found| *found.board() == self.truth)
    }

    fn is_changed(&self) -> bool {
        self.repair.clear_choice().is_some()
    }

    /// Whether every edit of the best suggestion restores what was printed.
    fn edits_are_right(&self) -> bool {
        self.best().is_some_and(|best| {
            let mut cells = best.edits().iter().map(|edit| edit.cell());
            cells.all(|cell| best.board().clues().get(cell) == self.truth.clues().get(cell))
        })
    }

    /// Whether the best suggestion changes a cell that was read correctly.
    fn does_harm(&self) -> bool {
        self.best().is_some_and(|best| {
            let mut cells = izip!(
                &self.read,
                slips::tokens(&self.truth),
                slips::tokens(best.board())
            );
            cells.any(|(read, printed, new)| *read == printed && new != printed)
        })
    }

    fn slips(&self) -> impl Iterator<Item = Slip> {
        let cells = slips::tokens(&self.truth)
            .into_iter()
            .zip(self.read.clone());
        cells
            .filter(|(printed, read)| printed != read)
            .map(|(printed, read)| Slip { printed, read })
    }

    fn best(&self) -> Option<&Suggestion> {
        self.repair.suggestions().first()
    }

    fn stated_percent(&self) -> Option<f32> {
        Some(100.0 * self.best()?.confidence())
    }
}

fn recorded_trials(name: &str) -> Result<Vec<Trial>> {
    let path = format!("../shared/repair/{name}.jsonl");
    let mut trials = Vec::new();
    for line in std::fs::read_to_string(&path).context(path)?.lines() {
        let record: Value = serde_json::from_str(line)?;
        let tokens = record["damaged"].as_array().context("no tokens")?;
        trials.push(Trial::new(
            tokens
                .iter()
                .filter_map(Value::as_str)
                .map(String::from)
                .collect(),
            record["truth"].as_str().context("no truth")?.parse()?,
            record["errors"].as_u64().unwrap_or(1) as usize,
            record["kind"].as_str().unwrap_or_default(),
        )?);
    }
    Ok(trials)
}

fn simulated_trials(
    puzzles: &[Board],
    boards_per_count: usize,
    damage: impl Fn(&Board, usize, &mut fastrand::Rng) -> Vec<String>,
) -> Result<Vec<Trial>> {
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut trials = Vec::new();
    for count in 1..=MOST_SLIPS {
        for puzzle in puzzles.iter().cycle().take(boards_per_count) {
            let read = damage(puzzle, count, &mut random);
            trials.push(Trial::new(read, puzzle.clone(), count, "")?);
        }
    }
    Ok(trials)
}

/// Trials whose slips are drawn from `pool`.
fn misread_trials(puzzles: &[Board], pool: &[Slip], boards_per_count: usize) -> Result<Vec<Trial>> {
    simulated_trials(puzzles, boards_per_count, |puzzle, count, random| {
        slips::damage(puzzle, count, pool, random)
    })
}

/// Trials with a typist's slips, one for each board and each number of slips.
fn mistyped_trials(boards: &[Board], neighbours: Neighbours) -> Result<Vec<Trial>> {
    simulated_trials(boards, boards.len(), |board, count, random| {
        slips::mistype(board, count, neighbours, random)
    })
}

/// The full grid that is printed as a puzzle's answer.
fn answer_to(puzzle: &Board) -> Result<Board> {
    let outcome = Solver::new().solve(puzzle)?;
    let values = outcome
        .unique()
        .context("no solution")?
        .values()
        .collect_vec();
    Ok(Board::with_clues(puzzle.geometry().clone(), &values)?)
}

fn share(trials: &[&Trial], holds: impl Fn(&Trial) -> bool) -> String {
    let count = trials.iter().filter(|trial| holds(trial)).count();
    format!("{:.1}%", 100.0 * count as f64 / trials.len() as f64)
}

fn all(trials: &[Trial]) -> Vec<&Trial> {
    trials.iter().collect()
}

fn those(trials: &[Trial], holds: impl Fn(&Trial) -> bool) -> Vec<&Trial> {
    trials.iter().filter(|trial| holds(trial)).collect()
}

/// Prints how often the printed puzzle is suggested, and what `--apply` would do.
fn row(name: &str, trials: &[&Trial]) {
    let [first, three] = [1, 3].map(|first| share(trials, |trial| trial.is_among(first)));
    let changed = trials
        .iter()
        .filter(|trial| trial.is_changed())
        .collect_vec();
    let wrong = changed
        .iter()
        .filter(|trial| !trial.edits_are_right())
        .count();
    let harmed = changed.iter().filter(|trial| trial.does_harm()).count();
    println!(
        "| {name} | {} | {first} | {three} | {} ({}) | {harmed} | {wrong} |",
        trials.len(),
        changed.len(),
        share(trials, Trial::is_changed),
    );
}

/// Prints, for each band of stated chances, how often the best suggestion was right.
fn calibration(trials: &[&Trial]) {
    heading(&[
        "Stated chance",
        "Boards",
        "Stated, on average",
        "Every edit right",
        "Whole board right",
    ]);
    for (low, high) in BANDS.into_iter().tuple_windows() {
        let mut band = trials.to_vec();
        band.retain(|trial| {
            // A certainty is shown as 99%.
            let shown = trial
                .stated_percent()
                .map(|percent| (percent as u32).min(99));
            shown.is_some_and(|percent| (low..high).contains(&percent))
        });
        if band.is_empty() {
            continue;
        }
        let stated: f32 = band.iter().filter_map(|trial| trial.stated_percent()).sum();
        println!(
            "| {low}% to {high}% | {} | {:.1}% | {} | {} |",
            band.len(),
            stated / band.len() as f32,
            share(&band, Trial::edits_are_right),
            share(&band, |trial| trial.is_among(1))
        );
    }
}

/// Prints how many sound puzzles get a warning, and how many `--apply` would change.
fn sound_row(name: &str, puzzles: &[Board]) -> Result<()> {
    let (mut warned, mut changed) = (0, 0);
    for puzzle in puzzles {
        let repair = Solver::new().repair(&puzzle.to_string().parse()?, 1)?;
        warned += usize::from(repair.status() != RepairStatus::Clean);
        changed += usize::from(repair.clear_choice().is_some());
    }
    println!("| {name} | {} | {warned} | {changed} |", puzzles.len());
    Ok(())
}

pub fn run() -> Result<()> {
    let one_error = recorded_trials("one-error")?;
    let photos = recorded_trials("photo-ocr")?;
    let typed = recorded_trials("human-errors")?;
    let truths = one_error
        .iter()
        .chain(&photos)
        .map(|trial| trial.truth.clone());
    let newspaper = truths.unique_by(Board::to_string).collect_vec();
    let recipe = Recipe::new(Geometry::new(9)?).seed(SEED);
    let minimal = Solver::new().generate(&recipe, 0..EVEN_BOARDS as u64)?;
    let ocr_slips = one_error.iter().flat_map(Trial::slips).collect_vec();
    let scanned = misread_trials(&newspaper, &ocr_slips, SCANNED_BOARDS)?;
    let even = misread_trials(&newspaper, &slips::even_slips(), EVEN_BOARDS)?;
    let even_minimal = misread_trials(&minimal, &slips::even_slips(), EVEN_BOARDS)?;
    let recipe = recipe.symmetry(Symmetry::Rotate180).clues(30);
    let symmetric = Solver::new().generate(&recipe, 0..MISTYPED_BOARDS as u64)?;
    let mistyped = mistyped_trials(&symmetric, Neighbours::InRow)?;
    let in_columns = mistyped_trials(&symmetric, Neighbours::InRowOrColumn)?;
    let answers: Vec<Board> = minimal.iter().map(answer_to).try_collect()?;
    let mistyped_answers = mistyped_trials(&answers, Neighbours::InRow)?;

    heading(&[
        "Damage",
        "Boards",
        "Right first",
        "Right in three",
        "Changed by `--apply`",
        "Overwrote a correct cell",
        "Any edit wrong",
    ]);
    row("One error like OCR software's", &all(&one_error));
    for kind in one_error.iter().map(|trial| &trial.kind).sorted().dedup() {
        row(
            &format!("… {kind}"),
            &those(&one_error, |trial| trial.kind == *kind),
        );
    }
    for (name, trials) in [
        ("like OCR software's", &scanned),
        ("drawn evenly", &even),
        ("like a typist's", &mistyped),
    ] {
        row(&format!("One to four slips {name}"), &all(trials));
        for count in 1..=MOST_SLIPS {
            row(
                &format!("… {count}"),
                &those(trials, |trial| trial.errors == count),
            );
        }
    }
    row(
        "Drawn evenly, on minimal puzzles with no symmetry",
        &all(&even_minimal),
    );
    row(
        "Like a typist's, with swaps in columns too",
        &all(&in_columns),
    );
    row("Like a typist's, in answer grids", &all(&mistyped_answers));
    row("Photographs", &all(&photos));
    row(
        "… with one or two errors",
        &those(&photos, |trial| trial.errors <= 2),
    );
    row("Slips of people who typed them up", &all(&typed));

    calibration(
        &scanned
            .iter()
            .chain(&even)
            .chain(&even_minimal)
            .chain(&mistyped)
            .chain(&in_columns)
            .collect_vec(),
    );

    let path = "../shared/puzzles/top1465.txt";
    let text = std::fs::read_to_string(path).context(path)?;
    let hard: Vec<Board> = text.lines().map(str::parse).try_collect()?;
    heading(&[
        "Undamaged puzzles",
        "Boards",
        "Warned of",
        "Changed by `--apply`",
    ]);
    sound_row("Newspapers", &newspaper)?;
    sound_row("top1465", &hard)?;

    let timed = one_error.iter().chain(&photos);
    let times = timed.map(|trial| trial.milliseconds).collect_vec();
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!(
        "\nA board takes {:.1} ms at the median, and {worst:.0} ms at worst.",
        median(times)
    );
    Ok(())
}
