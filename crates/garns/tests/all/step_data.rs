//! Reads and scores the reference data for steps. The benchmarks use this file too.

use std::fs::{self, File};

use garns::{Board, Cell, Reader, Solver, Step, StepOptions};

const FOLDER: &str = "steps";

/// The codes of HoDoKu's cases, each with the technique that must find it.
const CLAIMED: [(&str, &str); 48] = [
    ("0000", "last-cell"),
    ("0002", "hidden-single"),
    ("0003", "naked-single"),
    ("0100", "pointing"),
    ("0101", "claiming"),
    ("0110", "naked-pair"),
    ("0111", "naked-triple"),
    ("0200", "naked-pair"),
    ("0201", "naked-triple"),
    ("0202", "naked-quad"),
    ("0210", "hidden-pair"),
    ("0211", "hidden-triple"),
    ("0212", "hidden-quad"),
    ("0300", "x-wing"),
    ("0301", "swordfish"),
    ("0302", "jellyfish"),
    ("0310", "finned-x-wing"),
    ("0311", "finned-swordfish"),
    ("0312", "finned-jellyfish"),
    ("0320", "finned-x-wing"),
    ("0321", "finned-swordfish"),
    ("0322", "finned-jellyfish"),
    ("03111", "finned-swordfish"),
    ("03121", "finned-"),
    ("03211", "finned-swordfish"),
    ("03221", "finned-jellyfish"),
    ("0400", "skyscraper"),
    ("0401", "kite"),
    ("0402", "empty-rectangle"),
    ("0403", "x-chain"),
    ("0404", "kite"),
    ("0405", "empty-rectangle"),
    ("0600", "unique-rectangle"),
    ("0601", "unique-rectangle"),
    ("0602", "unique-rectangle"),
    ("0603", "unique-rectangle"),
    ("0604", "unique-rectangle"),
    ("0610", "bug"),
    ("0701", "x-chain"),
    ("0702", "xy-chain"),
    ("0703", "remote-pair"),
    ("0706", "alternating-"),
    ("0707", "alternating-chain"),
    ("0708", "alternating-chain"),
    ("0800", "xy-wing"),
    ("0801", "xyz-wing"),
    ("0803", "w-wing"),
    ("0901", "als-xz"),
];

/// These cases join two patterns, or all the chains of a loop, so several steps may find one.
const JOINED: [&str; 7] = ["03111", "03121", "03211", "03221", "0404", "0405", "0706"];

fn path(shared: &str, file: &str) -> String {
    format!("{shared}/{FOLDER}/{file}")
}

/// The puzzle in the first column of each row, and the number in another.
pub fn rated_puzzles(shared: &str, file: &str, column: usize) -> Vec<(String, f64)> {
    let text = fs::read_to_string(path(shared, file)).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with("puzzle"));
    let rows = rows.map(|line| line.split('\t').collect::<Vec<_>>());
    rows.map(|fields| (fields[0].to_owned(), fields[column].parse().unwrap()))
        .collect()
}

/// Each Killer with its publisher's grade.
pub fn graded_killers(shared: &str, file: &str) -> Vec<(Board, f64)> {
    let text = fs::read_to_string(path(shared, file)).unwrap();
    let grades = text
        .lines()
        .filter_map(|line| line.strip_prefix("# grade "));
    let boards = Reader::new(File::open(path(shared, file)).unwrap());
    let killers = boards
        .zip(grades)
        .map(|(draft, grade)| (draft.unwrap().board().clone(), grade.parse().unwrap()));
    killers.collect()
}

/// The puzzles in the last column of a table in `variants/`.
pub fn variant_puzzles(shared: &str, file: &str) -> Vec<Board> {
    let text = fs::read_to_string(format!("{shared}/variants/{file}")).unwrap();
    let rows = text.lines().skip(1);
    rows.map(|row| row.rsplit('\t').next().unwrap().parse().unwrap())
        .collect()
}

/// For each Killer that a person has played: the step of Garns's first digit, the words of its solve, and how
/// well its order of digits follows the player's.
pub fn played_killers(shared: &str) -> [Vec<f64>; 3] {
    let text = fs::read_to_string(path(shared, "killer-played.txt")).unwrap();
    let orders = text
        .lines()
        .filter_map(|line| line.strip_prefix("# order "));
    let [mut firsts, mut words, mut agreements] = [const { Vec::new() }; 3];
    for (draft, order) in Reader::new(text.as_bytes()).zip(orders) {
        let solve = Solver::new()
            .explain(draft.unwrap().board(), StepOptions::new())
            .unwrap();
        let steps = solve.steps();
        firsts.push(
            1.0 + steps
                .iter()
                .position(|step| !step.place().is_empty())
                .unwrap() as f64,
        );
        let lines = steps
            .iter()
            .flat_map(|step| step.details().iter().chain([step.message()]));
        words.push(
            lines
                .map(|line| line.to_string().split(' ').count() as f64)
                .sum(),
        );
        let ours: Vec<String> = steps
            .iter()
            .flat_map(Step::place)
            .map(|(cell, _)| cell.to_string())
            .collect();
        let ranks = order
            .split(' ')
            .filter_map(|cell| ours.iter().position(|own| own == cell));
        let pairs: Vec<_> = ranks
            .enumerate()
            .map(|(theirs, own)| (theirs as f64, own as f64))
            .collect();
        agreements.push(spearman(&pairs));
    }
    [firsts, words, agreements]
}

/// How many of HoDoKu's cases are of techniques that Garns has, and those of them that it gets wrong.
pub fn technique_cases(shared: &str) -> (usize, Vec<String>) {
    let (mut claimed, mut missed) = (0, Vec::new());
    for line in fs::read_to_string(path(shared, "reglib.txt"))
        .unwrap()
        .lines()
    {
        let fields: Vec<&str> = line.split(':').collect();
        let (code, suffix) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let Some((_, technique)) = CLAIMED.iter().find(|claim| claim.0 == code) else {
            continue;
        };
        let all = Solver::new()
            .all_steps(&line.parse().unwrap(), StepOptions::new())
            .unwrap();
        let mut steps: Vec<&Step> = all.steps().iter().collect();
        steps.retain(|step| step.technique().name().starts_with(technique));
        let (removals, placements) = (candidates(fields[5]), candidates(fields[6]));
        let is_right = if suffix == "x" {
            steps.is_empty()
        } else if JOINED.contains(&code) {
            removals
                .iter()
                .all(|&gone| steps.iter().any(|step| removes(step, gone)))
        } else {
            steps.iter().any(|step| {
                removals.iter().all(|&gone| removes(step, gone))
                    && placements
                        .iter()
                        .all(|placed| step.place().contains(placed))
            })
        };
        claimed += 1;
        if !is_right {
            missed.push(line.to_owned());
        }
    }
    (claimed, missed)
}

/// Reads a list such as `436 437`, in which each item is a value, a row and a column.
fn candidates(list: &str) -> Vec<(Cell, u16)> {
    let numbers = list
        .split_whitespace()
        .map(|item| item.parse::<u16>().unwrap());
    numbers
        .map(|number| (Cell::new(number / 10 % 10, number % 10), number / 100))
        .collect()
}

/// To place a value is to remove the cell's other candidates.
fn removes(step: &Step, (cell, value): (Cell, u16)) -> bool {
    step.remove().contains(&(cell, value))
        || step
            .place()
            .iter()
            .any(|placed| placed.0 == cell && placed.1 != value)
}

/// Spearman's rank correlation of the pairs.
pub fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let (first, second): (Vec<f64>, Vec<f64>) = pairs.iter().copied().unzip();
    let (first, second) = (centred_ranks(&first), centred_ranks(&second));
    let product = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    product(&first, &second) / (product(&first, &first) * product(&second, &second)).sqrt()
}

/// For each value, how many are below it less how many are above. Equal values share a rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values
            .iter()
            .map(|other| f64::from(value.total_cmp(other) as i8))
            .sum()
    };
    values.iter().map(rank).collect()
}
