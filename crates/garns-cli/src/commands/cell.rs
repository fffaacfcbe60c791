//! `garns cell`.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use garns::phrase::{Say, quoted};
use garns::{Cell, Rule};

use crate::args::{Style, help, parsed};
use crate::console::{Console, Done, Stop};
use crate::input::Inputs;
use crate::print::Picture;
use crate::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = help(say::help_file()))]
    file: Option<PathBuf>,

    #[arg(long, value_name = "CELL", value_parser = parsed::<Cell>, help = help(say::help_at()))]
    at: Option<Cell>,

    #[arg(long, value_delimiter = ',', value_parser = cell_rule, help = help(say::help_rules()))]
    rules: Option<Vec<Rule>>,

    #[arg(long, help = help(say::help_zero_based()))]
    zero_based: bool,

    #[arg(long, value_enum, default_value = "pretty", help = help(say::help_format()))]
    format: Style,
}

fn cell_rule(name: &str) -> Result<Rule, String> {
    let rule = name.parse().ok().filter(|&rule| rule <= Rule::Cage);
    rule.ok_or_else(|| help(say::not_a_cell_rule(quoted(name))))
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> Done {
    let source = inputs.source(args.file.as_deref())?;
    if args.at.is_none() && source.is_stdin() {
        return Err(Stop::because(say::at_is_needed()));
    }
    let draft = source.first_board(console)?;
    let shift = u16::from(args.zero_based);
    let (first, last) = (1 - shift, draft.board().size() - shift);
    let (row, col) = match args.at {
        Some(at) => (at.row(), at.col()),
        None => {
            let mut dialogue = Dialogue {
                console,
                first,
                last,
                aside: args.format == Style::Json,
            };
            dialogue.show(&Picture::new(draft.board()).numbered_from(first).to_string())?;
            (
                dialogue.ask(say::ask_row())?,
                dialogue.ask(say::ask_column())?,
            )
        }
    };
    let check = draft.check_cell(Cell::new(
        row.saturating_add(shift),
        col.saturating_add(shift),
    ));
    let mut check = check.map_err(|_| Stop::because(say::off_the_board(row, col, first, last)))?;
    if let Some(rules) = &args.rules {
        check = check.only(rules);
    }

    console.fail_if(!check.is_valid());
    if args.format == Style::Json {
        return console.json(&garns::json::cell(&check, console.lang));
    }
    match check.is_valid() {
        true => console.line(say::cell_meets(row, col))?,
        false => console.line(say::cell_fails(row, col))?,
    }
    for reason in check.reasons_from(first) {
        writeln!(console, "  - {}", reason.get(console.lang))?;
    }
    Ok(())
}

/// Asks for numbers from `first` to `last`.
struct Dialogue<'a> {
    console: &'a mut Console,
    first: u16,
    last: u16,
    /// Whether to speak on standard error, since standard output is for a program.
    aside: bool,
}

impl Dialogue<'_> {
    /// The longest answer that is read as one.
    const ANSWER_BYTES: u64 = 4096;

    fn show(&mut self, text: &str) -> Done {
        if self.aside {
            self.console.aside(format_args!("{text}"));
            return Ok(());
        }
        self.console.write_all(text.as_bytes())?;
        Ok(self.console.flush()?)
    }

    fn ask(&mut self, question: impl Say) -> Done<u16> {
        // On a terminal the answer ends the prompt's line. From a pipe nothing would.
        let gap = if io::IsTerminal::is_terminal(&io::stdin()) {
            ' '
        } else {
            '\n'
        };
        loop {
            self.show(&format!("{}{gap}", help(&question)))?;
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
                Ok(number) if (self.first..=self.last).contains(&number) => return Ok(number),
                _ => {
                    let retry = say::answer_with(quoted(answer.trim()), self.first, self.last);
                    self.show(&format!("{}\n", help(retry)))?;
                }
            }
        }
    }
}
