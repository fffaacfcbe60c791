//! The command line's grammar, with its help and its errors in the user's language.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use garns::Message;
use garns::phrase::{Say, escaped, quoted};

use crate::commands::{audit, cage, cell, check, convert, generate, repair, shell, solve};
use crate::console::{Done, Stop};
use crate::input::Inputs;
use crate::{locale, say};

/// A phrase as clap wants it.
pub fn help(phrase: impl Say) -> String {
    phrase.in_lang(locale::lang()).to_string()
}

/// A parser for one of the library's types, which fails in the user's language.
pub fn parsed<T: std::str::FromStr<Err = garns::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(help)
}

#[derive(Parser)]
#[command(name = "garns", version, about = help(say::about()))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[arg(value_name = "FILE", help = help(say::help_files()))]
    pub files: Vec<PathBuf>,

    #[command(flatten)]
    pub inputs: Inputs,

    #[arg(long, global = true, value_name = "en|es", value_parser = parsed::<garns::Lang>)]
    #[arg(help = help(say::help_lang()))]
    lang: Option<garns::Lang>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = help(say::about_check()))]
    Check(check::Args),
    #[command(about = help(say::about_cell()))]
    Cell(cell::Args),
    #[command(about = help(say::about_cage()))]
    Cage(cage::Args),
    #[command(about = help(say::about_convert()))]
    Convert(convert::Args),
    #[command(about = help(say::about_solve()))]
    Solve(solve::Args),
    #[command(about = help(say::about_audit()))]
    Audit(audit::Args),
    #[command(about = help(say::about_generate()))]
    Generate(generate::Args),
    #[command(about = help(say::about_repair()))]
    Repair(repair::Args),
    #[command(about = help(say::about_completions()))]
    Completions(shell::Args),
    #[command(about = help(say::about_man()))]
    Man,
}

/// The `--format` of the commands that print for a person or for a program.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Style {
    #[value(alias = "text")]
    Pretty,
    Json,
}

/// The grammar, with each command's arguments left unbuilt until that command is used.
fn grammar() -> clap::Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(
            flag("help", 'h', ArgAction::Help)
                .global(true)
                .help(help(say::help_help())),
        )
        .arg(flag("version", 'V', ArgAction::Version).help(help(say::help_version())))
}

/// The whole grammar, with clap's own English words replaced from the catalogue.
pub fn documented() -> clap::Command {
    fn translated(command: clap::Command) -> clap::Command {
        let (usage, options) = (help(say::heading_usage()), help(say::heading_options()));
        let arguments = help(say::heading_arguments());
        command
            .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}"))
            .subcommand_help_heading(help(say::heading_commands()))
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

/// The arguments of this run. `--help` and `--version` print their answer and end it.
pub fn parse() -> Done<Cli> {
    if let Some(first) = std::env::args_os().nth(1)
        && let Some(word) = first.to_str()
        && let Some(command) = command_meant_by(word)
    {
        return Err(Stop::because(say::misspelt_command(quoted(word), command)));
    }
    let parsed = grammar()
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.map_err(|error| {
        if !error.use_stderr() {
            let answer = documented().try_get_matches().err().unwrap_or(error);
            let _ = write!(anstream::stdout(), "{}", answer.render().ansi());
            std::process::exit(0);
        }
        Stop::because(say::see_help(complaint(&error)))
    })
}

/// The command that `word` misspells, if it is neither a command nor a file.
fn command_meant_by(word: &str) -> Option<String> {
    /// A word may be wrong in one letter of this many, and still be taken for a command.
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

fn complaint(error: &clap::Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let (choices, closest) = (
        context(ContextKind::ValidValue),
        context(ContextKind::SuggestedArg),
    );
    let cause = std::error::Error::source(error);
    let (name, value_shown) = (quoted(&argument), quoted(&value));
    match (error.kind(), cause) {
        (ErrorKind::UnknownArgument, _) if closest.is_empty() => {
            Message::new(say::unknown_argument(name))
        }
        (ErrorKind::UnknownArgument, _) => Message::new(say::misspelt_argument(name, closest)),
        (ErrorKind::MissingRequiredArgument, _) => Message::new(say::missing_argument(&argument)),
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg) {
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
