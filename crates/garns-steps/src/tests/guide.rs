//! The guide for solvers has an example of every technique, and each is what Garns says today.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use garns_board::Board;

use super::checker::Checker;
use super::{assert_sound, lesson};
use crate::ladder;
use crate::model::{Purpose, Technique};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// The puzzle that a line such as "Step 5 of Killer 7:" names, and the number of the step.
fn source(line: &str) -> (Board, Option<usize>) {
    let numbers: Vec<u64> = line
        .split([' ', ':', ','])
        .filter_map(|word| word.parse().ok())
        .collect();
    let board = match line.split('`').nth(1) {
        Some(puzzle) => puzzle.parse().unwrap(),
        None => {
            let kind = if line.contains("Killer") {
                "killer"
            } else if line.contains("jigsaw") {
                "jigsaw"
            } else {
                "variant"
            };
            let path = in_repository(&format!("examples/techniques/{kind}-{}.json", numbers[1]));
            fs::read_to_string(path).unwrap().parse().unwrap()
        }
    };
    (board, numbers.first().map(|&number| number as usize))
}

/// Makes sure of one example, and gives the name of its technique.
fn check_example(section: &str) -> &str {
    let name = section.split('`').nth(1).unwrap();
    let is_source = |line: &&str| line.starts_with("Step ") || line.starts_with("Listed for ");
    let (board, number) = source(section.lines().find(is_source).unwrap());
    let lesson = lesson(&board);
    let mut position = lesson.position(&board);
    let mut checker = Checker::new(&board, position.structure);
    // One of the puzzles would take minutes to finish, long after its example.
    let mut by = ladder::for_people(&position);
    if name != "nested-forcing-chain" {
        by = ladder::without_nesting(by);
    }
    let solve = lesson.solve(&position, by, Purpose::Teach, u8::MAX);
    for step in &solve.steps[..number.unwrap_or(1) - 1] {
        checker.apply(step);
        position.apply(step);
    }
    let steps = match number {
        Some(number) => vec![solve.steps[number - 1].clone()],
        None => ladder::all(&position, lesson.finds(Purpose::List)),
    };
    let mut quoted = section.lines().filter_map(|line| line.strip_prefix("> "));
    let message = quoted.next().unwrap();
    let step = steps.iter().find(|step| {
        let reason = &step.words.as_ref().unwrap().reason;
        step.technique.name() == name
            && position.structure.say_deduction(step, reason).to_string() == message
    });
    let step = step.unwrap_or_else(|| panic!("the example of {name} is out of date"));
    for (shown, (_, said)) in quoted.zip(&step.words.as_ref().unwrap().details) {
        assert_eq!(shown, format!("- {said}"));
    }
    assert_sound(&checker, step, &lesson, &board);
    name
}

/// The names of the techniques that the files of a folder declare.
fn declared(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_file() {
            let code = fs::read_to_string(path).unwrap();
            let declarations = code.split("Technique::new(").skip(1);
            names.extend(declarations.map(|rest| rest.split('"').nth(1).unwrap().to_owned()));
        } else if !path.ends_with("tests") {
            names.extend(declared(&path));
        }
    }
    names
}

#[test]
fn the_guide_has_a_true_example_of_every_technique() {
    let guide = fs::read_to_string(in_repository("docs/techniques.md")).unwrap();
    let sections = guide.split("\n### ").skip(1);
    let shown: BTreeSet<String> = sections
        .map(|section| check_example(section).to_owned())
        .collect();
    let practised = Technique::all().map(|technique| technique.name().to_owned());
    let unpractised: Vec<_> = shown.difference(&practised.collect()).cloned().collect();
    assert!(
        unpractised.iter().all(|name| name.ends_with("-cycle")),
        "{unpractised:?}"
    );
    assert_eq!(shown, declared(&in_repository("crates/garns-steps/src")));
}
