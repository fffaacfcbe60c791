//! Defines and parses the command-line arguments, with help and errors in the user's language.

use std::ffi::OsString;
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
use crate::{help, say, suggest};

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
        .subcommand(
            clap::Command::new("help")
                .about(translate(say::about_help()))
                .arg(Arg::new("COMMAND").help(translate(say::help_command()))),
        )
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
            .help_template(format!(
                "{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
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

/// Parses the arguments of this run. For `help`, `--help` and `--version` it prints the answer and exits.
pub fn parse() -> CliResult<Cli> {
    let first = first_word();
    if let Some(word) = first.as_deref().filter(|word| is_like_command(word)) {
        require_command(word)?;
    }
    let refusal = |error| Stop::because(say::see_help(error_message(&error, first.as_deref())));
    let matches = match grammar().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(refusal(error)),
        // Clap reports `--help` and `--version` as errors.
        Err(_) => print_answer(std::env::args_os()),
    };
    if let Some(help) = matches.subcommand_matches("help") {
        let topic = help.get_one::<String>("COMMAND").map(String::as_str);
        topic.map(require_command).transpose()?;
        print_answer(
            ["garns"]
                .into_iter()
                .chain(topic)
                .chain(["--help"])
                .map(OsString::from),
        );
    }
    Cli::from_arg_matches(&matches).map_err(refusal)
}

/// Prints the help or the version that the arguments ask for, and exits. Only this needs the whole grammar.
fn print_answer(arguments: impl Iterator<Item = OsString>) -> ! {
    if let Err(answer) = help::arranged(documented()).try_get_matches_from(arguments) {
        let _ = write!(anstream::stdout(), "{}", answer.render().ansi());
    }
    std::process::exit(0)
}

/// The first argument that is neither an option nor an option's value. Each long option that may stand before a
/// command takes a value.
fn first_word() -> Option<String> {
    let mut arguments = std::env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned());
    loop {
        match arguments.next()? {
            word if !word.starts_with('-') => return Some(word),
            option if option == "--" => return None,
            option if option.starts_with("--") && !option.contains('=') => _ = arguments.next(),
            _ => {}
        }
    }
}

/// Whether a word could only be meant as a command: it is no file, and has no extension and no digit.
fn is_like_command(word: &str) -> bool {
    const LONGEST: usize = 15;
    let is_word = word
        .chars()
        .all(|letter| letter.is_alphabetic() || letter == '-');
    is_word && (1..=LONGEST).contains(&word.len()) && !Path::new(word).exists()
}

fn require_command(word: &str) -> CliResult {
    if word == "help" || Command::has_subcommand(word) {
        return Ok(());
    }
    Err(match suggest::command(word, &grammar()) {
        Some(command) => Stop::because(say::misspelt_command(quoted(word), command)),
        None => Stop::because(say::unknown_command(quoted(word))),
    })
}

/// Says what an option that `command` lacks may stand for, or else which commands have it.
fn unknown_argument(argument: &str, command: Option<&str>) -> Message {
    let (garns, name) = (documented(), quoted(argument));
    let command = command.and_then(|name| garns.find_subcommand(name));
    let others = suggest::commands_with(argument, &garns);
    match suggest::option(argument, command.unwrap_or(&garns)) {
        Some(meant) if argument.starts_with('-') && (command.is_some() || others.is_empty()) => {
            Message::new(say::misspelt_flag(name, meant))
        }
        _ if others.is_empty() => Message::new(say::unknown_argument(name)),
        _ => Message::new(say::flag_of_others(name, others.join(", "))),
    }
}

/// One detail of an error from clap, or the empty string if the error lacks it.
fn detail(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}

/// Restates an error from clap, which speaks only English, in every language.
fn error_message(error: &clap::Error, command: Option<&str>) -> Message {
    let argument = detail(error, ContextKind::InvalidArg);
    let value = detail(error, ContextKind::InvalidValue);
    let choices = detail(error, ContextKind::ValidValue);
    let cause = std::error::Error::source(error);
    let (name, value_shown) = (quoted(&argument), quoted(&value));
    match (error.kind(), cause) {
        (ErrorKind::UnknownArgument, _) => unknown_argument(&argument, command),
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
fn every_argument_has_a_description() {
    for command in documented().get_subcommands() {
        for arg in command.get_arguments() {
            assert!(arg.get_help().is_some(), "{command} {arg}");
        }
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
