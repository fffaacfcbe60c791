//! Options and value parsers that several commands share.

use std::str::FromStr;

use clap::ValueEnum;

use crate::locale::translate;

/// The `--format` of the commands that print either for a person or for a program.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[value(alias = "text")]
    Pretty,
    Json,
}

/// Parses an argument as one of the library's types. The error is in the user's language.
pub fn parsed<T: FromStr<Err = garns::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(translate)
}
