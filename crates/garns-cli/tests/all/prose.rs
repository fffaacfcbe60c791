//! Every command treats a puzzle with rules in prose alike.

use crate::run;

/// It has several solutions without its diagonal rule, which stands only in prose.
const PUZZLE: &str = include_str!("../inputs/prose-diag.txt");

#[test]
fn every_verdict_says_what_the_checked_rules_alone_give() {
    let commands = [
        "check --unique",
        "check --unique --format codes",
        "check --unique --format concise",
        "check --unique --format json",
        "solve",
        "solve --to line",
        "solve --to sized",
        "solve --format json",
        "solve --count",
        "solve --count=2 --format json",
        "audit",
        "audit --format json",
        "hint",
        "explain",
        "rate",
        "repair",
        "repair --format json",
        "repair --apply",
        "book --output -",
    ];
    for command in commands {
        let heeded = run(command, PUZZLE);
        assert_eq!(
            heeded.status,
            i32::from(!command.contains("--count")),
            "{command}"
        );
        let caveat = "by the checked rules alone it has more than one solution";
        assert!((heeded.out + &heeded.err).contains(caveat), "{command}");

        let ignored = run(&format!("{command} --ignore-prose"), PUZZLE);
        assert_ne!(ignored.status, 2, "{command}");
        assert!(!(ignored.out + &ignored.err).contains(caveat), "{command}");
    }
}

#[test]
fn the_status_is_unknown_unless_the_prose_is_ignored() {
    for command in ["check --unique", "solve", "solve --count", "audit"] {
        let json = |flag| run(&format!("{command} --format json {flag}"), PUZZLE).out;
        assert!(json("").contains(r#""status":"unknown""#), "{command}");
        assert!(
            json("").contains(r#""checked_status":"ambiguous""#),
            "{command}"
        );
        assert!(
            json("--ignore-prose").contains(r#""status":"ambiguous""#),
            "{command}"
        );
    }
    let stats = |flag| run(&format!("stats --solve --format json {flag}"), PUZZLE).out;
    assert!(stats("").contains(r#""unknown":1"#));
    assert!(stats("--ignore-prose").contains(r#""ambiguous":1"#));
    let filter = |flag| run(&format!("filter --unique {flag}"), PUZZLE).err;
    assert!(filter("").contains("could not be proved"));
    assert!(filter("--ignore-prose").contains("several solutions"));
}

#[test]
fn no_command_changes_the_board() {
    assert_eq!(run("repair --apply", PUZZLE).out, PUZZLE);
    let line = run("convert --to line", PUZZLE);
    assert!(line.status == 0 && line.err.contains("(written rules)"));
    assert_eq!(run("convert --to sized", PUZZLE).err, "");
    assert_eq!(run("convert --canonical", PUZZLE).out, line.out);
    assert_ne!(
        run("convert --canonical --ignore-prose", PUZZLE).out,
        line.out
    );
}
