//! `garns cell`: checks one cell against the rules. Without `--at`, it asks which cell.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use garns::phrase::{Say, quoted};
use garns::{Cell, Rule};

use crate::console::{CliResult, Console, Stop};
use crate::input::Inputs;
use crate::locale::translate;
use crate::options::{ReportFormat, parsed};
use crate::print::{self, TerminalBoard};
use crate::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_file()))]
    file: Option<PathBuf>,

    #[arg(long, value_name = "CELL", value_parser = parsed::<Cell>, help = translate(say::help_at()))]
    at: Option<Cell>,

    #[arg(long, value_delimiter = ',', value_parser = cell_rule, help = translate(say::help_rules()))]
    rules: Option<Vec<Rule>>,

    #[arg(long, help = translate(say::help_zero_based()))]
    zero_based: bool,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,
}

/// The rules that `--rules` can choose. Sums and entries are not about one cell, and the range is
/// always checked.
pub const RULES: [Rule; 6] = [
    Rule::Row,
    Rule::Column,
    Rule::Box,
    Rule::Diagonal,
    Rule::Cage,
    Rule::Variant,
];

fn cell_rule(name: &str) -> Result<Rule, String> {
    match name.parse() {
        Ok(rule) if rule == Rule::Range || RULES.contains(&rule) => Ok(rule),
        _ => Err(translate(say::not_a_cell_rule(quoted(name)))),
    }
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let source = inputs.single_source(args.file.as_deref(), console)?;
    if args.at.is_none() && source.is_stdin() {
        return Err(Stop::because(say::at_is_needed()));
    }
    let item = source.first_board(console)?;
    let draft = &item.draft;
    let shift = u16::from(args.zero_based);
    let geometry = draft.board().geometry();
    let first = 1 - shift;
    let (last_row, last_col) = (geometry.height() - shift, geometry.width() - shift);
    let (row, col) = match args.at {
        Some(at) => (at.row(), at.col()),
        None => {
            let mut dialogue = Dialogue {
                console,
                first,
                on_stderr: args.format == ReportFormat::Json,
            };
            dialogue.show(
                &TerminalBoard::new(draft.board())
                    .numbered_from(first)
                    .to_string(),
            )?;
            (
                dialogue.ask(say::ask_row(), last_row)?,
                dialogue.ask(say::ask_column(), last_col)?,
            )
        }
    };
    let check = draft.check_cell(Cell::new(
        row.saturating_add(shift),
        col.saturating_add(shift),
    ));
    let mut check = check.map_err(|_| match geometry.layout() {
        Some(_) => Stop::because(say::in_no_grid(row, col)),
        None => Stop::because(say::off_the_board(row, col, first, last_row)),
    })?;
    if let Some(rules) = &args.rules {
        check = check.only(rules);
    }

    console.fail_if(!check.is_valid());
    if args.format == ReportFormat::Json {
        return print::json(console, &item, garns::json::cell(&check, console.lang));
    }
    if check.is_valid() {
        console.line(say::cell_meets(row, col))?;
    } else {
        console.line(say::cell_fails(row, col))?;
    }
    for reason in check.reasons_from(first) {
        writeln!(console, "  - {}", reason.get(console.lang))?;
    }
    Ok(())
}

/// Asks for numbers that count from `first`.
struct Dialogue<'a> {
    console: &'a mut Console,
    first: u16,
    /// Whether to speak on standard error, since standard output is for a program.
    on_stderr: bool,
}

impl Dialogue<'_> {
    /// A longer line is cut here, so that an endless one cannot fill the memory.
    const ANSWER_BYTES: u64 = 4096;

    fn show(&mut self, text: &str) -> CliResult {
        if self.on_stderr {
            self.console.write_stderr(format_args!("{text}"));
            return Ok(());
        }
        self.console.write_all(text.as_bytes())?;
        Ok(self.console.flush()?)
    }

    fn ask(&mut self, question: impl Say, last: u16) -> CliResult<u16> {
        // On a terminal the user's Enter key ends the prompt's line. With a pipe, we must end it.
        let gap = if io::IsTerminal::is_terminal(&io::stdin()) {
            ' '
        } else {
            '\n'
        };
        loop {
            self.show(&format!("{}{gap}", translate(&question)))?;
            let mut answer = Vec::new();
            let read = io::stdin()
                .lock()
                .take(Self::ANSWER_BYTES)
                .read_until(b'\n', &mut answer);
            if !read.is_ok_and(|bytes| bytes > 0) {
                return Err(Stop::because(say::no_answer()));
            }
            let answer = String::from_utf8_lossy(&answer);
            match answer.trim().parse() {
                Ok(number) if (self.first..=last).contains(&number) => return Ok(number),
                _ => {
                    let retry = say::answer_with(quoted(answer.trim()), self.first, last);
                    self.show(&format!("{}\n", translate(retry)))?;
                }
            }
        }
    }
}
