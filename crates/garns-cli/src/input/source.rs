//! One file, link or stream that the user named, and a board from it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use garns::phrase::{Say, escaped, phrase};
use garns::{Draft, Error, ErrorKind, Finding, Lang, ReadOptions, Reader, Span};

use super::boards::Boards;
use crate::console::{CliResult, Console, Stop};
use crate::progress::Length;
use crate::say;

/// This many bytes at the start of a source tell a picture from text.
const SIGNATURE_BYTES: u64 = 16;
/// The most that is read of a source that must be held whole.
const MAX_HELD_BYTES: u64 = 1 << 30;

/// A file, a link, or standard input.
pub struct Source {
    /// The name as the user gave it, for JSON.
    pub name: String,
    /// The name with its control characters escaped, for a terminal.
    pub label: String,
    /// What `--entries` names, if that is to be laid over this source's board.
    pub attempt: Option<Box<Source>>,
    origin: Origin,
    options: ReadOptions,
    /// What `--threads` says, for the pages of a picture.
    #[cfg_attr(not(feature = "scan"), expect(dead_code))]
    threads: Option<NonZeroUsize>,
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
    pub(super) fn new(
        path: Option<&Path>,
        options: ReadOptions,
        threads: Option<NonZeroUsize>,
    ) -> Self {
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
            attempt: None,
            origin,
            options,
            threads,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.origin, Origin::Stdin)
    }

    #[cfg(feature = "scan")]
    pub(super) fn has_options_for_text(&self) -> bool {
        self.options != ReadOptions::new()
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

    pub(super) fn open(&self, console: &mut Console) -> CliResult<Boards<'_>> {
        self.start_progress(console);
        let mut stream = self.stream().map_err(|error| self.refusal(&error))?;
        let mut start = Vec::new();
        let read = stream
            .by_ref()
            .take(SIGNATURE_BYTES)
            .read_to_end(&mut start);
        read.map_err(|error| self.refusal(&error.into()))?;
        #[cfg(feature = "scan")]
        if garns_scan::is_picture(&start) {
            let bytes = read_whole(start.chain(stream));
            let threads = super::threads_or_cores(self.threads);
            let drafts = super::pictures::drafts(self, bytes, threads, console)?;
            return Ok(Boards::Scanned(drafts.into_iter()));
        }
        let text = io::Cursor::new(start).chain(stream);
        let reader = Reader::with_options(text, self.options.clone());
        Ok(Boards::Text(Box::new(reader)))
    }

    /// Starts the progress bar or, if the user is to type the input, says so.
    pub fn start_progress(&self, console: &mut Console) {
        match &self.origin {
            Origin::Stdin if io::stdin().is_terminal() => {
                let end_of_input = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                console.stderr_line(say::waiting_for_input(end_of_input));
            }
            Origin::Stdin => console.progress.start(Length::Unknown),
            Origin::Bytes(bytes) => {
                let lines = bytes.split(|&byte| byte == b'\n').count();
                console.progress.start(Length::Steps(lines as u64));
            }
            Origin::File(path) => console.progress.start(Length::LinesOf(path.clone())),
        }
    }

    fn stream(&self) -> Result<Box<dyn Read + Send + '_>, Error> {
        match &self.origin {
            Origin::Stdin => Ok(Box::new(io::stdin())),
            Origin::Bytes(bytes) => Ok(Box::new(&bytes[..])),
            Origin::File(path) => match File::open(path) {
                Ok(_) if path.is_dir() => Err(Error::new(ErrorKind::Io, say::is_a_folder())),
                Ok(file) => Ok(Box::new(file)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    Err(Error::new(ErrorKind::Io, say::no_such_file()))
                }
                Err(error) => Err(error.into()),
            },
        }
    }

    pub fn read_whole(&self) -> Result<Vec<u8>, Error> {
        read_whole(self.stream()?)
    }

    /// The same source, read whole so that it can be gone through twice.
    pub fn in_memory(self, console: &mut Console) -> CliResult<Source> {
        self.start_progress(console);
        let bytes = self.read_whole().map_err(|error| self.refusal(&error))?;
        Ok(Source {
            origin: Origin::Bytes(bytes),
            ..self
        })
    }

    /// Whether a source that is [in memory](Source::in_memory) is a picture.
    pub fn is_picture(&self) -> bool {
        #[cfg(feature = "scan")]
        return garns_scan::is_picture(self.bytes());
        #[cfg(not(feature = "scan"))]
        false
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
        let item = self.first_item(console)?;
        item.print_warnings(console);
        Ok(*item.draft)
    }

    pub(super) fn first_item(&self, console: &mut Console) -> CliResult<Item<'_>> {
        let mut reader = self.open(console)?;
        let first = reader
            .next()
            .ok_or_else(|| Stop::because(self.at(None, say::no_board())))?;
        let first = first.map_err(|error| self.refusal(&error))?;
        if reader.next().is_some() {
            console.warn(self.at(None, say::only_first_board()));
        }
        console.progress.stop();
        Ok(Item {
            source: self,
            index: 1,
            draft: Box::new(first),
        })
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

fn read_whole(stream: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    stream.take(MAX_HELD_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_HELD_BYTES {
        let cause = say::too_large_to_hold(MAX_HELD_BYTES);
        return Err(Error::new(ErrorKind::Limit, cause));
    }
    Ok(bytes)
}

impl Item<'_> {
    /// `text`, led by the place where the board starts.
    pub fn at_start(&self, text: impl Say) -> impl Say {
        self.source.at(Some(self.draft.start()), text)
    }

    /// `text`, led by the place of one of its findings.
    pub fn at_finding<T: Say>(&self, finding: &Finding, text: T) -> impl Say {
        let (source, _) = self.origin(finding.is_in_attempt());
        source.at(finding.span(), text)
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
        if let (Some(source), Some(attempt)) = (&self.source.attempt, self.draft.attempt()) {
            for hint in attempt.hints() {
                console.hint(source.at(Some(attempt.start()), hint));
            }
        }
    }
}
