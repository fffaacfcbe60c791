//! `garns completions` and `garns man`, both generated from clap's definition of the arguments.

use std::io::Write;

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use garns::{AddedColumn, Grade, HintLevel, InputFormat, Lang, LayoutName, Rule, Symmetry};
use garns_base::Named;
use garns_book::Paper;

use crate::console::{CliResult, Console};
use crate::locale::translate;
use crate::say;
use crate::target::Target;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, index = 1, help = translate(say::help_shell()))]
    shell: Shell,
}

/// The possible values of an option whose value the library parses, so that clap does not know
/// them.
fn choices(option: &str) -> Option<Vec<&'static str>> {
    Some(match option {
        "add" => AddedColumn::NAMES.to_vec(),
        "difficulty" => Grade::NAMES.to_vec(),
        "from" => InputFormat::NAMES.to_vec(),
        "lang" => Lang::NAMES.to_vec(),
        "layout" => LayoutName::NAMES.to_vec(),
        "level" => HintLevel::NAMES.to_vec(),
        "paper" => Paper::NAMES.to_vec(),
        "rules" => super::cell::RULES.map(Rule::name).to_vec(),
        "symmetry" => [&["none"], Symmetry::NAMES].concat(),
        "to" => Target::names(),
        _ => return None,
    })
}

fn with_choices(command: clap::Command) -> clap::Command {
    command
        .mut_args(offer_choices)
        .mut_subcommands(with_choices)
}

fn offer_choices(arg: clap::Arg) -> clap::Arg {
    match choices(arg.get_id().as_str()) {
        Some(values) => arg.value_parser(values),
        None => arg,
    }
}

pub fn completions(args: &Args, garns: clap::Command, console: &mut Console) -> CliResult {
    // The script is made in memory, because the generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut with_choices(garns), "garns", &mut script);
    Ok(console.write_all(&script)?)
}

/// One page, with a section for each command's own arguments.
pub fn man(garns: &clap::Command, console: &mut Console) -> CliResult {
    let page = Man::new(garns.clone()).date(" ");
    page.render_title(console)?;
    page.render_name_section(console)?;
    page.render_synopsis_section(console)?;
    page.render_options_section(console)?;
    for command in garns.get_subcommands() {
        let heading = format!("garns {}", command.get_name());
        let usage = usage(command);
        let about = command.get_about().unwrap_or_default().to_string();
        section(&heading, &[&usage, &about], console)?;
        let own = command.clone().mut_args(|arg| {
            let is_shared = arg.is_global_set();
            arg.hide(is_shared).help_heading(None::<&str>)
        });
        let mut options = Vec::new();
        Man::new(own).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        // The section has its heading already, so those of the options are dropped.
        for line in options.lines().filter(|line| !line.starts_with(".SH")) {
            console.line(line)?;
        }
    }
    section(
        &translate(say::heading_status()),
        &[&translate(say::about_status())],
        console,
    )
}

/// How a command is called, without clap's English heading.
pub fn usage(command: &clap::Command) -> String {
    let text = command.clone().render_usage().to_string();
    text.split_once(' ').map_or("", |(_, usage)| usage).into()
}

fn section(heading: &str, paragraphs: &[&str], console: &mut Console) -> CliResult {
    let mut roff = Roff::new();
    roff.control("SH", [heading.to_uppercase().as_str()]);
    for &paragraph in paragraphs {
        roff.control("PP", []).text([roman(paragraph)]);
    }
    Ok(roff.to_writer(console)?)
}
