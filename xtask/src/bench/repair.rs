//! Repairing: the damaged boards in `../shared/repair`, against what was really printed.

use anyhow::{Context, Result};
use garns::{Board, Draft, Repair, RepairStatus, Solver};
use itertools::Itertools;
use serde_json::Value;

use super::heading;
use super::measure::{self, median};

struct Trial {
    kind: String,
    errors: u64,
    truth: Board,
    repair: Repair,
    milliseconds: f64,
}

impl Trial {
    fn is_among(&self, first: usize) -> bool {
        self.repair
            .suggestions()
            .iter()
            .take(first)
            .any(|found| *found.board() == self.truth)
    }
}

fn trials(name: &str) -> Result<Vec<Trial>> {
    let path = format!("../shared/repair/{name}.jsonl");
    let trial = |line: &str| {
        let record: Value = serde_json::from_str(line)?;
        let tokens = record["damaged"]
            .as_array()
            .context("no tokens")?
            .iter()
            .filter_map(Value::as_str);
        let draft: Draft = format!("3\n{}", tokens.format(" ")).parse()?;
        let mut repair = None;
        let milliseconds =
            1e3 * measure::seconds(|| repair = Some(Solver::new().repair(&draft, 3)));
        Ok(Trial {
            kind: record["kind"].as_str().unwrap_or_default().to_owned(),
            errors: record["errors"].as_u64().unwrap_or(1),
            truth: record["truth"].as_str().context("no truth")?.parse()?,
            repair: repair.context("no repair")??,
            milliseconds,
        })
    };
    std::fs::read_to_string(&path)
        .context(path)?
        .lines()
        .map(trial)
        .collect()
}

fn share(trials: &[&Trial], holds: impl Fn(&Trial) -> bool) -> String {
    format!(
        "{:.1}%",
        100.0 * trials.iter().filter(|trial| holds(trial)).count() as f64 / trials.len() as f64
    )
}

fn ranks(measure: &str, target: &str, trials: &[&Trial]) {
    let [first, three] = [1, 3].map(|first| share(trials, |trial| trial.is_among(first)));
    println!(
        "| {measure} ({}): first / in three | {target} | {first} / {three} |",
        trials.len()
    );
}

fn applied(measure: &str, target: &str, trials: &[&Trial]) {
    let changed = trials
        .iter()
        .copied()
        .filter(|trial| trial.repair.clear_choice().is_some())
        .collect_vec();
    let wrong = changed.iter().filter(|trial| !trial.is_among(1)).count();
    let part = share(trials, |trial| trial.repair.clear_choice().is_some());
    println!(
        "| `--apply` on {measure}: changed, wrong | {target} | {part}, {wrong} of {} |",
        changed.len()
    );
}

pub fn run() -> Result<()> {
    heading(&["Measure", "Target", "Garns"]);
    let (simulated, photos, typed) = (
        trials("one-error")?,
        trials("photo-ocr")?,
        trials("human-errors")?,
    );
    ranks(
        "One simulated error",
        "82% / 92%",
        &simulated.iter().collect_vec(),
    );
    for (kind, trials) in simulated
        .iter()
        .into_group_map_by(|trial| &trial.kind)
        .into_iter()
        .sorted_by_key(|(kind, _)| *kind)
    {
        ranks(&format!("… {kind}"), "", &trials);
    }
    ranks(
        "Photos with one or two errors",
        "– / 75%",
        &photos
            .iter()
            .filter(|trial| trial.errors <= 2)
            .collect_vec(),
    );
    ranks(
        "Slips of people who typed them up",
        "",
        &typed.iter().collect_vec(),
    );
    applied(
        "one simulated error",
        "≥ 50%, < 2%",
        &simulated.iter().collect_vec(),
    );
    applied("all photos", "", &photos.iter().collect_vec());

    let all = || simulated.iter().chain(&photos);
    let sound = all()
        .map(|trial| trial.truth.to_string())
        .unique()
        .collect_vec();
    let condition = |text: &String| {
        Solver::new()
            .repair(&text.parse()?, 3)
            .map(|repair| repair.status())
    };
    let alarms = sound
        .iter()
        .map(condition)
        .filter(|condition| *condition != Ok(RepairStatus::Clean))
        .count();
    println!(
        "| False alarms on the {} undamaged puzzles | 0 | {alarms} |",
        sound.len()
    );
    let times = all().map(|trial| trial.milliseconds).collect_vec();
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!(
        "| Time for a board: median, worst | < 20 ms | {:.1} ms, {worst:.0} ms |",
        median(times)
    );
    Ok(())
}
