//! Options and value parsers that several commands share.

use std::str::FromStr;

use clap::ValueEnum;
use garns::StepOptions;

use crate::locale::translate;
use crate::say;

/// The `--format` of the commands that print either for a person or for a program.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[value(alias = "text")]
    Pretty,
    Json,
}

// Which techniques the commands that solve step by step may use. Clap would take a doc comment on
// a group of options for the summary of the command that has it.
#[derive(clap::Args, Clone, Copy)]
pub struct Techniques {
    #[arg(long, help = translate(say::help_no_uniqueness()))]
    no_uniqueness: bool,
}

impl Techniques {
    pub fn options(self) -> StepOptions {
        StepOptions::new().uniqueness(!self.no_uniqueness)
    }
}

/// Parses an argument as one of the library's types. The error is in the user's language.
pub fn parsed<T: FromStr<Err = garns::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(translate)
}

// The options that ask for puzzles with which to practise a technique.
#[derive(clap::Args)]
pub struct Practice {
    #[arg(long, value_name = "NAME", value_parser = parsed::<garns::Technique>, conflicts_with = "difficulty")]
    #[arg(help = translate(say::help_technique()))]
    pub technique: Option<garns::Technique>,

    #[arg(long, requires = "technique", help = translate(say::help_at_step()))]
    pub at_step: bool,
}

/// The `--format` of the commands that can also make a page with pictures.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum PageFormat {
    #[value(alias = "text")]
    Pretty,
    Json,
    Html,
}
