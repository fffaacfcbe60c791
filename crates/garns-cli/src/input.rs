//! Opens what the user named, and hands out its boards.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use garns::phrase::{Say, escaped, phrase};
use garns::{Draft, Lang, Reader, Span};

use crate::console::{Console, Outcome, Stop};
use crate::say;

/// A file, or standard input.
pub struct Source {
    /// As the user gave it, for JSON.
    pub name: String,
    /// Safe for a terminal.
    pub label: String,
    path: Option<PathBuf>,
}

/// One board of a source.
pub struct Item<'a> {
    pub source: &'a Source,
    /// Its position in the source, from 1.
    pub index: u64,
    pub draft: Draft,
}

impl Source {
    pub fn new(path: Option<&Path>) -> Self {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or("<stdin>".into(), |path| path.to_string_lossy().into_owned());
        let label = escaped(&name).in_lang(Lang::English).to_string();
        Source { name, label, path: path.map(Path::to_owned) }
    }

    pub fn all(paths: &[PathBuf]) -> Vec<Source> {
        match paths {
            [] => vec![Source::new(None)],
            _ => paths.iter().map(|path| Source::new(Some(path))).collect(),
        }
    }

    pub fn is_stdin(&self) -> bool {
        self.path.is_none()
    }

    fn open(&self, console: &mut Console) -> Outcome<Reader<'static>> {
        let Some(path) = &self.path else {
            if io::stdin().is_terminal() {
                console.remark(say::waiting_for_input(if cfg!(windows) {
                    "Ctrl-Z"
                } else {
                    "Ctrl-D"
                }));
            }
            return Ok(Reader::new(io::stdin()));
        };
        File::open(path).map(Reader::new).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Stop::because(self.at(None, say::no_such_file())),
            _ => self.refusal(&error.into()),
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
        Ok(first)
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

/// Visits every board of every source. What cannot be read is reported, and the rest goes on.
pub fn each_board(
    sources: &[Source],
    console: &mut Console,
    mut visit: impl FnMut(&mut Console, Item) -> Outcome,
) -> Outcome {
    for source in sources {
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
