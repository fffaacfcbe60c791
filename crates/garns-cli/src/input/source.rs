//! One file, link or stream that the user named, and a board from it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use garns::phrase::{Say, escaped, phrase};
use garns::{Draft, Finding, Lang, ReadOptions, Reader, Span};

use crate::console::{CliResult, Console, Stop};
use crate::progress::Length;
use crate::say;

/// A file, a link, or standard input.
pub struct Source {
    /// The name as the user gave it, for JSON.
    pub name: String,
    /// The name with its control characters escaped, for a terminal.
    pub label: String,
    origin: Origin,
    options: ReadOptions,
}

enum Origin {
    Stdin,
    File(PathBuf),
    /// A link or a Killer string given in place of a file, or a source that was read whole.
    Bytes(Vec<u8>),
}

/// One board of a source.
pub struct Item<'a> {
    pub source: &'a Source,
    /// Its position in the source, from 1.
    pub index: u64,
    pub draft: Box<Draft>,
}

/// Whether an argument looks like a puzzle's link or a Killer string, rather than a file's name.
fn looks_like_link(argument: &str) -> bool {
    const MARKS: [&str; 6] = ["://", ":k:", "~R", ".Shape~", ".app/", ".com/"];
    MARKS.iter().any(|mark| argument.contains(mark))
}

impl Source {
    pub(super) fn new(path: Option<&Path>, options: ReadOptions) -> Self {
        let text = path.map_or("-".into(), Path::to_string_lossy);
        let (name, origin) = match path {
            Some(path) if looks_like_link(&text) && !path.exists() => {
                ("<link>".to_owned(), Origin::Bytes(text.into_owned().into()))
            }
            Some(path) if text != "-" => (text.into_owned(), Origin::File(path.to_owned())),
            _ => ("<stdin>".to_owned(), Origin::Stdin),
        };
        let label = escaped(&name).in_lang(Lang::English).to_string();
        Source {
            name,
            label,
            origin,
            options,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.origin, Origin::Stdin)
    }

    /// Its path and length, if it is an ordinary file.
    pub(super) fn file(&self) -> Option<(&Path, u64)> {
        let Origin::File(path) = &self.origin else {
            return None;
        };
        match path.metadata() {
            Ok(metadata) if metadata.is_file() => Some((path, metadata.len())),
            _ => None,
        }
    }

    pub(super) fn open(&self, console: &mut Console) -> CliResult<Reader<'_>> {
        Ok(Reader::with_options(
            self.stream(console)?,
            self.options.clone(),
        ))
    }

    fn stream(&self, console: &mut Console) -> CliResult<Box<dyn Read + Send + '_>> {
        match &self.origin {
            Origin::Stdin if io::stdin().is_terminal() => {
                let end_of_input = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                console.stderr_line(say::waiting_for_input(end_of_input));
                Ok(Box::new(io::stdin()))
            }
            Origin::Stdin => {
                console.progress.start(Length::Unknown);
                Ok(Box::new(io::stdin()))
            }
            Origin::Bytes(bytes) => {
                console.progress.start(Length::Steps(
                    bytes.split(|&byte| byte == b'\n').count() as u64
                ));
                Ok(Box::new(&bytes[..]))
            }
            Origin::File(path) => match File::open(path) {
                Ok(_) if path.is_dir() => Err(Stop::because(self.at(None, say::is_a_folder()))),
                Ok(file) => {
                    console.progress.start(Length::LinesOf(path.clone()));
                    Ok(Box::new(file))
                }
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    Err(Stop::because(self.at(None, say::no_such_file())))
                }
                Err(error) => Err(self.refusal(&error.into())),
            },
        }
    }

    /// The same source, read whole so that it can be gone through twice.
    pub fn in_memory(self, console: &mut Console) -> CliResult<Source> {
        const MAX_BYTES: u64 = 1 << 30;
        let mut bytes = Vec::new();
        self.stream(console)?
            .take(MAX_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| self.refusal(&error.into()))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Stop::because(
                self.at(None, say::too_large_to_hold(MAX_BYTES)),
            ));
        }
        Ok(Source {
            origin: Origin::Bytes(bytes),
            ..self
        })
    }

    /// All of a source that is [in memory](Source::in_memory).
    pub fn bytes(&self) -> &[u8] {
        if let Origin::Bytes(bytes) = &self.origin {
            bytes
        } else {
            &[]
        }
    }

    /// Reads some other text with the options of this source.
    pub fn read_with_same_options<'a>(&self, text: &'a str) -> Reader<'a> {
        Reader::with_options(text.as_bytes(), self.options.clone())
    }

    /// The first board, for the commands that look at one. It warns if there are more.
    pub fn first_board(&self, console: &mut Console) -> CliResult<Draft> {
        let mut reader = self.open(console)?;
        let first = reader
            .next()
            .ok_or_else(|| Stop::because(self.at(None, say::no_board())))?;
        let first = first.map_err(|error| self.refusal(&error))?;
        if reader.next().is_some() {
            console.warn(self.at(None, say::only_first_board()));
        }
        console.progress.stop();
        let item = Item {
            source: self,
            index: 1,
            draft: Box::new(first),
        };
        item.print_warnings(console);
        Ok(*item.draft)
    }

    /// `text`, led by `FILE:LINE:COLUMN:`.
    pub fn at(&self, span: Option<Span>, text: impl Say) -> impl Say {
        phrase(move |lang, f| {
            f.write_str(&self.label)?;
            if let Some(span) = span {
                for number in [span.line(), span.column().into()] {
                    f.write_str(":")?;
                    number.say(lang, f)?;
                }
            }
            f.write_str(": ")?;
            text.say(lang, f)
        })
    }

    /// Stops the command because of an error in this source.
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
        if !self.draft.is_damaged() {
            return None;
        }
        self.draft.findings().next()
    }

    /// Prints on standard error the rules that go unchecked and the likely causes of damage.
    pub fn print_warnings(&self, console: &mut Console) {
        let names = self.draft.board().unchecked();
        if !names.is_empty() {
            console.warn(self.at_start(say::unchecked(escaped(&names.join(", ")))));
        }
        for hint in self.draft.hints() {
            console.hint(self.at_start(hint));
        }
    }
}
