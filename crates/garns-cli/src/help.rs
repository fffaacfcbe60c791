//! Lays out `--help`: the commands by who uses them, and for each only the options that apply to it.

use clap::{Arg, Command};
use garns::LayoutName;
use garns_base::Named;
use itertools::Itertools;

use crate::commands::groups;
use crate::commands::shell::usage;
use crate::locale::translate;
use crate::say;

/// The options that every command accepts, and the commands that have no use for them.
const NEEDLESS: [(&str, &[&str]); 6] = [
    ("from", &["scan", "help", "completions", "man"]),
    ("alphabet", &["scan", "help", "completions", "man"]),
    ("blank", &["scan", "help", "completions", "man"]),
    ("box_shape", &["scan", "help", "completions", "man"]),
    ("layout", &["scan", "help", "completions", "man"]),
    ("threads", &["cage", "cell", "help", "completions", "man"]),
];

/// How each command is used. The tests run every line, in a folder that has files of these names.
const EXAMPLES: &str = "\
garns check puzzle.txt
garns check --unique --format csv homework --output marks.csv
garns cell --at r6c4 puzzle.txt
garns solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
garns solve --count=2 puzzles.csv
garns convert --to link killer.txt
garns convert killer.txt --output killer.svg
garns archive --out-dir archive magazine.pdf
garns scan photo.jpg
garns scan magazine.pdf --output boards.txt
garns repair puzzle.txt
garns repair --apply puzzles.csv --output mended.csv
garns audit puzzle.txt
garns audit --format html killer.txt --output audit.html
garns rate puzzles.csv
garns generate --count 3 --difficulty hard --symmetry rotate180
garns generate --killer --output new.txt
garns book --title Spring --answers puzzles.csv killer.txt --output book.pdf
garns diff puzzles.csv magazine.pdf
garns filter --unique --distinct puzzles.csv --output clean.csv
garns filter --add solution,grade,reason --rejects bad.csv puzzles.csv
garns stats --all puzzles.csv
garns hint puzzle.txt
garns explain killer.txt
garns cage 15 3 --exclude 1,4
garns cage --in killer.txt --at r1c1
garns help solve
garns completions bash
garns man";

/// Arranges clap's definition for `--help`. The result hides the commands and some options, so use
/// it only to print help.
pub fn arranged(garns: Command) -> Command {
    let width = garns
        .get_subcommands()
        .map(|command| command.get_name().len())
        .fold(0, usize::max);
    let style = *garns.get_styles().get_header();
    let mut listing = String::new();
    for (heading, names) in groups() {
        listing += &format!("{style}{heading}:{style:#}\n");
        for command in names.iter().filter_map(|name| garns.find_subcommand(name)) {
            let about = command.get_about().unwrap_or_default();
            listing += &format!("  {:width$}  {about}\n", command.get_name());
        }
        listing.push('\n');
    }
    let usage = usage(&garns);
    let heading = translate(say::heading_usage());
    garns
        .help_template(format!(
            "{{about}}\n\n{heading}: {usage}\n\n{listing}{{all-args}}"
        ))
        .mut_subcommand("generate", |command| command.mut_args(worded_for_making))
        .mut_subcommands(|command| {
            with_examples(without_needless_options(command))
                .mut_args(with_translated_values)
                .hide(true)
        })
}

fn with_examples(command: Command) -> Command {
    let own = EXAMPLES
        .lines()
        .filter(|line| line.split(' ').nth(1) == Some(command.get_name()));
    let (heading, style) = (
        translate(say::heading_examples()),
        *command.get_styles().get_header(),
    );
    let examples = format!("{style}{heading}:{style:#}\n  {}", own.format("\n  "));
    command.after_help(examples)
}

fn without_needless_options(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command.mut_args(|arg| {
        let is_needless = NEEDLESS
            .iter()
            .any(|(id, commands)| arg.get_id() == id && commands.contains(&name.as_str()));
        if is_needless { arg.hide(true) } else { arg }
    })
}

/// Rewords the help of `--box` and `--layout` for `generate`. There they describe the puzzles to make,
/// while in other commands they describe the boards to read.
fn worded_for_making(arg: Arg) -> Arg {
    let layouts = LayoutName::NAMES.join(", ");
    match arg.get_id().as_str() {
        "box_shape" => arg.help(translate(say::help_make_box())),
        "layout" => arg.help(translate(say::help_make_layout(layouts))),
        _ => arg,
    }
}

/// States an option's default and possible values in the user's language. clap knows only English.
fn with_translated_values(arg: Arg) -> Arg {
    if !arg.get_action().takes_values() {
        return arg;
    }
    let mut parts = Vec::from_iter(arg.get_help().map(ToString::to_string));
    if let Some(value) = arg.get_default_values().first()
        && !arg.is_hide_default_value_set()
    {
        parts.push(translate(say::default_value(&*value.to_string_lossy())));
    }
    let values = arg.get_possible_values();
    if !values.is_empty() && !arg.is_hide_possible_values_set() {
        let names = values.iter().map(|value| value.get_name()).join(", ");
        parts.push(translate(say::possible_values(names)));
    }
    arg.help(parts.join(" "))
        .hide_default_value(true)
        .hide_possible_values(true)
}
