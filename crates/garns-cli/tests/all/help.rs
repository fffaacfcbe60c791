//! What a first-time user tries.

use std::fs;

use super::{feed, garns, root, run};

#[test]
fn every_command_has_examples_that_work() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("homework")).unwrap();
    for (example, name) in [
        ("valid.txt", "puzzle.txt"),
        ("valid.txt", "homework/ana.txt"),
        ("killer.txt", "killer.txt"),
        ("magazine.pdf", "magazine.pdf"),
        ("page.jpg", "photo.jpg"),
    ] {
        fs::copy(root().join("examples").join(example), path(name)).unwrap();
    }
    let puzzles = run("generate --count 3 --seed 1 --to line", "").out;
    fs::write(path("puzzles.csv"), format!("puzzle\n{puzzles}")).unwrap();

    let overview = run("help", "").out;
    assert_eq!(overview, run("--help", "").out);
    let (listing, _) = overview.split_once("Arguments:").unwrap();
    let lines = listing.lines().filter(|line| line.starts_with("  "));
    let commands = Vec::from_iter(lines.filter_map(|line| line.split_whitespace().next()));
    assert!(commands.len() > 15);
    for command in commands {
        let help = run(&format!("help {command}"), "").out;
        let (_, examples) = help.split_once("Examples:\n").expect(command);
        assert!((1..=2).contains(&examples.lines().count()), "{command}");
        for example in examples.lines() {
            let arguments = example.trim().strip_prefix("garns ").unwrap();
            let run = feed(garns(arguments).current_dir(&folder), b"");
            assert!(run.status < 2, "{example}: {}", run.err);
        }
    }
}

#[test]
fn a_shared_option_is_described_by_what_it_does_in_each_command() {
    for (command, option, words) in [
        ("generate", "--box", "Make boxes"),
        ("generate", "--layout", "Make overlapping grids"),
        ("check", "--layout", "where the text does not show them"),
        ("filter", "--difficulty", "Keep only puzzles"),
        ("filter", "--technique", "Keep only puzzles"),
    ] {
        let help = run(&format!("help {command}"), "").out;
        let line = help.lines().find(|line| line.trim().starts_with(option));
        assert!(line.unwrap().contains(words), "{command} {option}");
    }
}

#[test]
fn a_slip_is_named_and_nothing_else_is_done() {
    for (arguments, advice) in [
        ("validate examples/valid.txt", "did you mean `garns check`?"),
        (
            "--threads 2 frobnicate examples/valid.txt",
            "`garns help` lists",
        ),
        ("--lang es resolver examples/valid.txt", "`garns solve`"),
        ("help slove", "`garns solve`"),
        ("solve --count 2 examples/valid.txt", "write --count=2"),
        ("generate --grade hard", "did you mean --difficulty?"),
        (
            "convert --format json examples/valid.txt",
            "did you mean --to?",
        ),
        (
            "check --json examples/valid.txt",
            "did you mean --format json?",
        ),
        (
            "solve --unique examples/valid.txt",
            "it belongs to: check, filter",
        ),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.err.contains(advice), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_puzzle_may_be_an_argument_and_a_missing_file_is_still_missing() {
    assert_eq!(
        run("solve --to line 123....2.1..4...", "").out,
        "1234341221434321\n"
    );
    let large = run("convert --to line examples/large.txt", "").out;
    assert_eq!(run(&large, "").out, "valid\n");
    for name in ["2024-01-01_120000.txt", "17"] {
        assert!(
            run(&format!("check {name}"), "")
                .err
                .contains("no such file")
        );
    }
}
