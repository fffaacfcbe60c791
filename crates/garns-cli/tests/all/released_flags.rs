//! Holds the command line to the commands, flags and values of the last release.

use std::collections::BTreeSet;

use crate::run;

/// All that a Bash completion script offers, such as `check --format` and `check --format json`.
fn offers(script: &str) -> BTreeSet<String> {
    let mut offers = BTreeSet::new();
    let (mut command, mut context) = ("", String::new());
    for line in script.lines().map(str::trim) {
        let label = line.strip_suffix(')').unwrap_or_default();
        if label.starts_with("garns") {
            // The part for a command starts with a label such as `garns__check)`.
            command = label.rsplit("__").next().unwrap();
            context = command.to_owned();
        } else if label.starts_with('-') {
            // Within it, only the flags that take a value have a label.
            context = format!("{command} {label}");
            offers.insert(format!("{context} VALUE"));
        } else if line.starts_with("opts=") || line.starts_with("COMPREPLY=($(compgen -W") {
            let words = line.split('"').nth(1).unwrap().split_whitespace();
            // Words such as `[FILE]...` only stand for an argument, and may be renamed.
            let words = words.filter(|word| !word.starts_with(['[', '<']));
            offers.extend(words.map(|word| format!("{context} {word}")));
        }
    }
    offers
}

#[test]
fn no_command_flag_or_value_has_gone() {
    let released = offers(include_str!("../released_flags.txt"));
    assert!(released.contains("check --format json"));
    let today = offers(&run("completions bash", "").out);
    let gone: Vec<_> = released.difference(&today).collect();
    assert!(gone.is_empty(), "these have gone: {gone:#?}");
}
