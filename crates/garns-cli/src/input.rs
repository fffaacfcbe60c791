//! Opens what the user named, and hands out its boards.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use garns::phrase::{Say, escaped, phrase, quoted};
use garns::{Draft, Finding, InputFormat, Lang, ReadOptions, Reader, Span};

use crate::args::{help, parsed};
use crate::console::{Console, Outcome, Stop};
use crate::say;

/// A file, a link, or standard input.
pub struct Source {
    /// As the user gave it, for JSON.
    pub name: String,
    /// Safe for a terminal.
    pub label: String,
    origin: Origin,
    options: ReadOptions,
}

enum Origin {
    Stdin,
    File(PathBuf),
    /// A link or a Killer string, given in place of a file.
    Text(String),
}

/// The options that say how to read, which every command takes.
#[derive(clap::Args)]
pub struct Inputs {
    #[arg(long, global = true, value_name = "FORMAT", value_parser = parsed::<InputFormat>)]
    #[arg(help = help(say::help_from()))]
    from: Option<InputFormat>,

    #[arg(long, global = true, value_name = "SYMBOLS", help = help(say::help_alphabet()))]
    alphabet: Option<String>,

    #[arg(long, global = true, value_name = "CHAR", value_parser = one_char, allow_hyphen_values = true)]
    #[arg(help = help(say::help_blank()))]
    blank: Option<char>,

    #[arg(long = "box", global = true, value_name = "RxC", value_parser = box_shape)]
    #[arg(help = help(say::help_box()))]
    box_shape: Option<(u16, u16)>,
}

fn one_char(text: &str) -> Result<char, String> {
    text.parse().map_err(|_| help(say::not_one_char(quoted(text))))
}

fn box_shape(text: &str) -> Result<(u16, u16), String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(cols.parse().ok()).ok_or_else(|| help(say::not_a_box(quoted(text))))
}

/// One board of a source.
pub struct Item<'a> {
    pub source: &'a Source,
    /// Its position in the source, from 1.
    pub index: u64,
    pub draft: Draft,
}

impl Source {
    fn new(path: Option<&Path>, options: ReadOptions) -> Self {
        let text = path.map_or("-".into(), Path::to_string_lossy);
        let marks = ["://", ":k:", "~R", ".app/", ".com/"];
        let (name, origin) = match path {
            Some(path) if marks.iter().any(|mark| text.contains(mark)) && !path.exists() => {
                ("<link>".to_owned(), Origin::Text(text.into_owned()))
            }
            Some(path) if text != "-" => (text.into_owned(), Origin::File(path.to_owned())),
            _ => ("<stdin>".to_owned(), Origin::Stdin),
        };
        let label = escaped(&name).in_lang(Lang::English).to_string();
        Source { name, label, origin, options }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.origin, Origin::Stdin)
    }

    fn open(&self, console: &mut Console) -> Outcome<Reader<'_>> {
        let options = self.options.clone();
        Ok(match &self.origin {
            Origin::Stdin => {
                if io::stdin().is_terminal() {
                    let keys = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                    console.remark(say::waiting_for_input(keys));
                }
                Reader::with_options(io::stdin(), options)
            }
            Origin::Text(text) => Reader::with_options(text.as_bytes(), options),
            Origin::File(path) => match File::open(path) {
                Ok(_) if path.is_dir() => {
                    return Err(Stop::because(self.at(None, say::is_a_folder())));
                }
                Ok(file) => Reader::with_options(file, options),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Err(Stop::because(self.at(None, say::no_such_file())));
                }
                Err(error) => return Err(self.refusal(&error.into())),
            },
        })
    }

    /// The first board, for the commands that look at one. It warns if there are more.
    pub fn first_board(&self, console: &mut Console) -> Outcome<Draft> {
        let mut reader = self.open(console)?;
        let first = reader.next().ok_or_else(|| Stop::because(self.at(None, say::no_board())))?;
        let first = first.map_err(|error| self.refusal(&error))?;
        if reader.next().is_some() {
            console.warn(self.at(None, say::only_first_board()));
        }
        let item = Item { source: self, index: 1, draft: first };
        item.tell_remarks(console);
        Ok(item.draft)
    }

    /// `text`, led by `FILE:LINE:COLUMN:`.
    pub fn at(&self, span: Option<Span>, text: impl Say) -> impl Say {
        phrase(move |lang, f| {
            f.write_str(&self.label)?;
            if let Some(span) = span {
                write!(f, ":{}:{}", span.line(), span.column())?;
            }
            f.write_str(": ")?;
            text.say(lang, f)
        })
    }

    pub fn refusal(&self, error: &garns::Error) -> Stop {
        Stop::because(self.at(error.span(), error.message()))
    }
}

impl Item<'_> {
    /// `text`, led by the place where the board starts.
    pub fn at_start(&self, text: impl Say) -> impl Say {
        self.source.at(Some(self.draft.start()), text)
    }

    /// Its first unreadable, missing or surplus cell.
    pub fn damage(&self) -> Option<Finding> {
        self.draft.is_damaged().then(|| self.draft.findings().next()).flatten()
    }

    /// Tells, on standard error, the rules that go unchecked and the likely causes of damage.
    pub fn tell_remarks(&self, console: &mut Console) {
        if let names @ [_, ..] = self.draft.board().unchecked() {
            console.warn(self.at_start(say::unchecked(escaped(&names.join(", ")))));
        }
        for hint in self.draft.hints() {
            console.hint(self.at_start(hint));
        }
    }
}

impl Inputs {
    pub fn source(&self, path: Option<&Path>) -> Outcome<Source> {
        let mut options = ReadOptions::new();
        if let Some(format) = self.from {
            options = options.format(format);
        }
        if let Some(symbols) = &self.alphabet {
            options = options.alphabet(symbols)?;
        }
        if let Some(mark) = self.blank {
            options = options.blank(mark);
        }
        if let Some((rows, cols)) = self.box_shape {
            options = options.boxes(rows, cols)?;
        }
        Ok(Source::new(path, options))
    }

    pub fn sources(&self, paths: &[PathBuf]) -> Outcome<Vec<Source>> {
        match paths {
            [] => Ok(vec![self.source(None)?]),
            _ => paths.iter().map(|path| self.source(Some(path))).collect(),
        }
    }

    /// Visits every board of every source. What cannot be read is reported, and the rest goes on.
    pub fn each_board(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Item) -> Outcome,
    ) -> Outcome {
        for source in &self.sources(paths)? {
            let reader = match source.open(console) {
                Ok(reader) => reader,
                Err(Stop::Refused(cause)) => {
                    console.error(cause);
                    continue;
                }
                Err(stop) => return Err(stop),
            };
            for (draft, index) in reader.zip(1..) {
                match draft {
                    Ok(draft) => visit(console, Item { source, index, draft })?,
                    Err(error) => console.error(source.at(error.span(), error.message())),
                }
            }
        }
        Ok(())
    }
}
