//! Defines and parses the command-line arguments, with help and errors in the user's language.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use garns::Message;
use garns::phrase::{escaped, quoted};

use crate::commands::Command;
use crate::console::{CliResult, Stop};
use crate::input::Inputs;
use crate::locale::translate;
use crate::options::parsed;
use crate::{help, say};

#[derive(Parser)]
#[command(name = "garns", version, about = translate(say::about()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(value_name = "FILE", help = translate(say::help_files()))]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub inputs: Inputs,

    #[arg(long, global = true, value_name = "en|es", value_parser = parsed::<garns::Lang>)]
    #[arg(help = translate(say::help_lang()))]
    lang: Option<garns::Lang>,
}

/// The grammar, which is clap's definition of all the commands and options. A command's arguments
/// are only built when that command is used.
fn grammar() -> clap::Command {
    Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(
            flag("help", 'h', ArgAction::Help)
                .global(true)
                .help(translate(say::help_help())),
        )
        .arg(flag("version", 'V', ArgAction::Version).help(translate(say::help_version())))
}

fn flag(name: &'static str, short: char, action: ArgAction) -> Arg {
    Arg::new(name).long(name).short(short).action(action)
}

/// The whole grammar, with clap's own English words replaced from the catalogue.
pub fn documented() -> clap::Command {
    fn translated(command: clap::Command) -> clap::Command {
        let (usage, options) = (
            translate(say::heading_usage()),
            translate(say::heading_options()),
        );
        let arguments = translate(say::heading_arguments());
        command
            .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
            .subcommand_help_heading(translate(say::heading_commands()))
            .mut_args(|arg| match arg.get_index() {
                Some(index) => arg.help_heading(&arguments).display_order(index),
                None => arg.help_heading(&options),
            })
            .mut_subcommands(translated)
    }
    let mut command = grammar();
    command.build();
    translated(command)
}

/// Parses the arguments of this run. For `--help` and `--version` it prints the answer and exits.
pub fn parse() -> CliResult<Cli> {
    if let Some(first) = std::env::args_os().nth(1)
        && let Some(word) = first.to_str()
        && let Some(command) = command_meant_by(word)
    {
        return Err(Stop::because(say::misspelt_command(quoted(word), command)));
    }
    let parsed = grammar()
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches));
    match parsed {
        Ok(cli) => Ok(cli),
        Err(error) if error.use_stderr() => {
            Err(Stop::because(say::see_help(error_message(&error))))
        }
        Err(request) => {
            // Clap reports `--help` and `--version` as errors. Only they need the whole grammar.
            let answer = help::arranged(documented())
                .try_get_matches()
                .err()
                .unwrap_or(request);
            let _ = write!(anstream::stdout(), "{}", answer.render().ansi());
            std::process::exit(0);
        }
    }
}

/// The command that `word` misspells, if it is neither a command nor a file.
fn command_meant_by(word: &str) -> Option<String> {
    /// A word is taken for a misspelt command if it has at most one typo in this many letters.
    const LETTERS_PER_SLIP: usize = 3;
    if !word.chars().all(char::is_alphabetic)
        || Command::has_subcommand(word)
        || Path::new(word).exists()
    {
        return None;
    }
    let (slips, closest) = grammar()
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .map(|name| (strsim::osa_distance(&word.to_lowercase(), &name), name))
        .min()?;
    if slips * LETTERS_PER_SLIP > closest.len() {
        return None;
    }
    Some(closest)
}

/// One detail of an error from clap, or the empty string if the error lacks it.
fn detail(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}

/// Restates an error from clap, which speaks only English, in every language.
fn error_message(error: &clap::Error) -> Message {
    let argument = detail(error, ContextKind::InvalidArg);
    let value = detail(error, ContextKind::InvalidValue);
    let choices = detail(error, ContextKind::ValidValue);
    let closest = detail(error, ContextKind::SuggestedArg);
    let cause = std::error::Error::source(error);
    let (name, value_shown) = (quoted(&argument), quoted(&value));
    match (error.kind(), cause) {
        (ErrorKind::UnknownArgument, _) if closest.is_empty() => {
            Message::new(say::unknown_argument(name))
        }
        (ErrorKind::UnknownArgument, _) => Message::new(say::misspelt_argument(name, closest)),
        (ErrorKind::MissingRequiredArgument, _) => Message::new(say::missing_argument(&argument)),
        (ErrorKind::ArgumentConflict, _) => match detail(error, ContextKind::PriorArg) {
            prior if prior == argument => Message::new(say::repeated_argument(name)),
            prior => Message::new(say::conflicting_arguments(name, prior)),
        },
        (ErrorKind::InvalidValue, _) if value.is_empty() => Message::new(say::missing_value(name)),
        (ErrorKind::InvalidValue, _) => Message::new(say::bad_choice(value_shown, name, choices)),
        // The parsers of the library's types give their cause in the user's language.
        (_, Some(cause)) if !cause.is::<std::num::ParseIntError>() => {
            Message::new(say::bad_value(name, escaped(&cause.to_string())))
        }
        (_, Some(_)) => Message::new(say::bad_number(value_shown, name)),
        _ => Message::new(say::bad_arguments()),
    }
}

#[test]
fn the_grammar_is_consistent() {
    grammar().debug_assert();
}

#[test]
fn no_group_of_options_replaces_the_summary_of_its_command() {
    let (unbuilt, built) = (grammar(), documented());
    for (unbuilt, built) in unbuilt.get_subcommands().zip(built.get_subcommands()) {
        assert_eq!(unbuilt.get_about(), built.get_about());
    }
}

#[test]
fn every_command_is_in_one_group() {
    for command in documented().get_subcommands() {
        let names = crate::commands::groups()
            .into_iter()
            .flat_map(|(_, names)| names);
        assert_eq!(
            names.filter(|&&name| name == command.get_name()).count(),
            1,
            "{command}"
        );
    }
}

#[test]
fn a_needless_option_is_hidden_and_still_accepted() {
    let help = |command: &str| {
        let request =
            help::arranged(documented()).try_get_matches_from(["garns", command, "--help"]);
        request.unwrap_err().to_string()
    };
    assert!(help("check").contains("--box") && !help("man").contains("--box"));
    assert!(
        documented()
            .try_get_matches_from(["garns", "man", "--box", "3"])
            .is_ok()
    );
}
