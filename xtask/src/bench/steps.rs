//! Hints and ratings: the data in `../shared/steps`, beside any peer that rates.

#[path = "../../../crates/garns/tests/all/step_data.rs"]
mod data;

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use garns::{Board, Geometry, Grade, Rating, Recipe, Solver, StepOptions, StepStatus};

use super::measure::{self, median, side_by_side};
use super::{GARNS, WORK, heading};

const SHARED: &str = "../shared";
const KILLERS: [&str; 2] = ["killer-daily.txt", "killer-krazydad.txt"];

/// Bands of SE ratings, and how many copies of each make a run long enough to time.
const SPEED_BANDS: [(RangeInclusive<f64>, usize); 5] = [
    (0.0..=2.3, 20),
    (2.4..=6.1, 8),
    (6.2..=7.5, 1),
    (7.6..=8.5, 1),
    (8.6..=9.3, 1),
];

pub fn run(peers: &[String]) -> Result<()> {
    let rated = data::rated_puzzles(SHARED, "se121.tsv", 1);
    heading(&["Measure", "Garns"]);
    agreement(&rated)?;
    effort()?;
    let (claimed, missed) = data::technique_cases(SHARED);
    println!(
        "| HoDoKu's cases of Garns's techniques, found | {} of {claimed} |",
        claimed - missed.len()
    );
    killers_explained()?;
    teaching()?;
    hint_times(&rated)?;
    generation_times();
    let peer = super::solve::peer_command("rate", peers);
    speed(&rated, peer)?;
    hardest(peer)
}

/// The puzzles that need nested chains, against their published ratings.
fn hardest(peer: Option<&str>) -> Result<()> {
    let files = ["se-top.tsv", "se-hardest.tsv"];
    let rated = files
        .map(|file| data::rated_puzzles(SHARED, file, 1))
        .concat();
    let (mut equal, mut close, mut times) = (0, 0, Vec::new());
    for (puzzle, theirs) in &rated {
        let start = Instant::now();
        let gap = gap_in_tenths(puzzle, *theirs)?;
        if *theirs >= 11.0 {
            times.push(start.elapsed().as_secs_f64());
        }
        equal += usize::from(gap == 0.0);
        close += usize::from(gap <= 2.0);
    }
    heading(&["The hardest puzzles", "Garns"]);
    println!(
        "| Equal to the published rating; within 0.2 | {equal}; {close} of {} |",
        rated.len()
    );
    report_times(
        "Rating one of 11 or more",
        times.iter().map(|seconds| 1e3 * seconds).collect(),
    );
    if let Some(peer) = peer {
        let file = format!("{WORK}/rate.txt");
        let sample = rated.iter().step_by(4);
        std::fs::write(
            &file,
            sample
                .map(|(puzzle, _)| format!("{puzzle}\n"))
                .collect::<String>(),
        )?;
        let ours = format!("{GARNS} rate --threads 1 {file}");
        let [ours, theirs] = side_by_side(1, [&ours, &format!("{peer} {file}")])?;
        println!(
            "| CPU time for every fourth one; the peer's | {:.1} s; {:.1} s |",
            ours.cpu, theirs.cpu
        );
    }
    Ok(())
}

fn gap_in_tenths(puzzle: &str, theirs: f64) -> Result<f64> {
    let ours = rate(&puzzle.parse()?)?
        .se()
        .context("a puzzle was not rated")?;
    Ok(((ours - theirs) * 10.0).round().abs())
}

fn rate(board: &Board) -> Result<Rating> {
    Ok(Solver::new().rate(board, StepOptions::new())?)
}

fn agreement(rated: &[(String, f64)]) -> Result<()> {
    let mut gaps = Vec::new();
    for (puzzle, theirs) in rated {
        gaps.push((*theirs, gap_in_tenths(puzzle, *theirs)?));
    }
    for (name, band, most_tenths) in [
        ("Equal to SE, up to 4.4", 0.0..=4.4, 0.0),
        ("Equal to SE, 4.5 to 7.5", 4.5..=7.5, 0.0),
        ("Equal to SE, above 7.5", 7.6..=9.3, 0.0),
        ("Within 0.2 of SE", 0.0..=9.3, 2.0),
    ] {
        let in_band = gaps.iter().filter(|(rating, _)| band.contains(rating));
        let close = in_band
            .clone()
            .filter(|(_, gap)| *gap <= most_tenths)
            .count();
        println!("| {name} | {close} of {} |", in_band.count());
    }
    Ok(())
}

fn effort() -> Result<()> {
    let mut sets = Vec::new();
    for (file, column) in [("human-344.tsv", 2), ("human-1533.tsv", 3)] {
        let mut timed = Vec::new();
        for (puzzle, time) in data::rated_puzzles(SHARED, file, column) {
            timed.push((puzzle.parse()?, time));
        }
        sets.push((file, timed));
    }
    sets.extend(KILLERS.map(|file| (file, data::graded_killers(SHARED, file))));
    for (file, puzzles) in sets {
        let mut pairs = Vec::new();
        for (board, theirs) in &puzzles {
            pairs.push((
                rate(board)?.effort().context("a puzzle was not rated")?,
                *theirs,
            ));
        }
        println!(
            "| Effort against {file}, Spearman | {:.3} |",
            data::spearman(&pairs)
        );
    }
    Ok(())
}

fn all_killers() -> impl Iterator<Item = Board> {
    let graded = KILLERS
        .into_iter()
        .flat_map(|file| data::graded_killers(SHARED, file));
    graded.map(|(board, _)| board)
}

fn killers_explained() -> Result<()> {
    let (mut all, mut solved, mut direct) = (0, 0, 0);
    for board in all_killers() {
        let explanation = Solver::new().explain(&board, StepOptions::new())?;
        let mut names = explanation
            .steps()
            .iter()
            .map(|step| step.technique().name());
        let assumes = names.any(|name| {
            ["contradiction", "nishio", "forcing"]
                .iter()
                .any(|word| name.contains(word))
        });
        all += 1;
        if explanation.status() == StepStatus::Solved {
            solved += 1;
            direct += usize::from(!assumes);
        }
    }
    println!("| Newspaper Killers explained to the end | {solved} of {all} |");
    println!("| The same, with no contradiction or forcing chain | {direct} of {all} |");
    Ok(())
}

fn teaching() -> Result<()> {
    const TIME_FOR_EACH: Duration = Duration::from_secs(5);
    let approachable = data::variant_puzzles(SHARED, "approachable.tsv");
    let mut too_hard = 0;
    for board in &approachable {
        too_hard += usize::from(
            rate(board)?
                .grade()
                .is_none_or(|grade| grade == Grade::Extreme),
        );
    }
    println!(
        "| Approachable variant puzzles, `extreme` or stuck | {too_hard} of {} |",
        approachable.len()
    );
    let (puzzles, mut solved) = (data::variant_puzzles(SHARED, "puzzles.tsv"), 0);
    for board in &puzzles {
        let start = Instant::now();
        let solver = Solver::new().stop_when(|| start.elapsed() > TIME_FOR_EACH);
        solved +=
            usize::from(solver.explain(board, StepOptions::new())?.status() == StepStatus::Solved);
    }
    println!(
        "| Variant puzzles explained to the end, in 5 s each | {solved} of {} |",
        puzzles.len()
    );
    let [first, words, agreement] = data::played_killers(SHARED).map(median);
    println!(
        "| Played Killers, medians: the step of the first digit; words in a solve | {first}; {words} |"
    );
    println!("| The same: Spearman of the order of digits with the player's | {agreement:.2} |");
    Ok(())
}

/// Times every hint that a player would get who asked for each digit of some puzzles in turn.
fn hint_times(rated: &[(String, f64)]) -> Result<()> {
    let classic = rated
        .iter()
        .filter(|(_, rating)| *rating <= 7.5)
        .step_by(20);
    let classic: Result<Vec<Board>, _> = classic.map(|(puzzle, _)| puzzle.parse()).collect();
    let killers = all_killers().step_by(20).collect();
    for (name, boards) in [("up to SE 7.5", classic?), ("newspaper Killers", killers)] {
        let mut times = Vec::new();
        for mut board in boards {
            loop {
                let mut hint = None;
                let seconds =
                    measure::seconds(|| hint = Solver::new().hint(&board, StepOptions::new()).ok());
                let hint = hint.context("a hint was refused")?;
                let Some(&(cell, value)) =
                    hint.steps().last().and_then(|step| step.place().first())
                else {
                    break;
                };
                times.push(1e3 * seconds);
                board.set_entry(cell, Some(value))?;
            }
        }
        report_times(&format!("One hint, {name}"), times);
    }
    Ok(())
}

fn generation_times() {
    for (kind, is_killer) in [("puzzle", false), ("Killer", true)] {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            let nine = Geometry::new(9).expect("a 9 × 9 board has boxes");
            let recipe = Recipe::new(nine).killer(is_killer).difficulty(grade);
            let times = (0..21).map(|nth| {
                1e3 * measure::seconds(|| Solver::new().generate(&recipe, nth..nth + 1))
            });
            report_times(&format!("Making one {grade} {kind}"), times.collect());
        }
    }
}

fn report_times(work: &str, times: Vec<f64>) {
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!(
        "| {work} | {:.2} ms, and {worst:.0} ms at worst |",
        median(times)
    );
}

fn speed(rated: &[(String, f64)], peer: Option<&str>) -> Result<()> {
    heading(&[
        "SE rating",
        "Garns, puzzles a second",
        "Peer",
        "Times the peer",
    ]);
    for (band, copies) in SPEED_BANDS {
        let puzzles = rated.iter().filter(|(_, rating)| band.contains(rating));
        let lines: String = puzzles.map(|(puzzle, _)| format!("{puzzle}\n")).collect();
        let file = format!("{WORK}/rate.txt");
        std::fs::write(&file, lines.repeat(copies))?;
        let count = (lines.lines().count() * copies) as f64;
        let ours = format!("{GARNS} rate --threads 1 {file}");
        print!("| {:.1} to {:.1} ", band.start(), band.end());
        match peer {
            Some(peer) => {
                let [ours, theirs] = side_by_side(3, [&ours, &format!("{peer} {file}")])?;
                println!(
                    "| {:.0} | {:.0} | {:.1} |",
                    count / ours.cpu,
                    count / theirs.cpu,
                    theirs.cpu / ours.cpu
                );
            }
            None => println!("| {:.0} | | |", count / side_by_side(3, [&ours])?[0].cpu),
        }
    }
    Ok(())
}
