//! One file, link, stream or sheet that is to be read.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use garns::phrase::{Say, escaped, phrase};
use garns::{Error, ErrorKind, Lang, Layout, ReadOptions, Reader, Span};
use garns_workbook::Sheet;
use same_file::Handle;

use super::boards::Boards;
use super::parts::sheets_with_boards;
use crate::console::{CliResult, Console, Stop};
use crate::place::Place;
use crate::progress::Length;
use crate::say;

/// This many bytes at the start of a source tell a picture from text.
const SIGNATURE_BYTES: u64 = 16;
/// A PDF may have this many bytes of other lines before its signature.
const HEAD_BYTES: usize = 1024;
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
    /// Whether the file was found in a folder rather than named by the user. Such a file is
    /// skipped, and is no error, if it holds no board.
    pub is_optional: bool,
    /// The file that it comes from.
    path: Option<PathBuf>,
    origin: Origin,
    options: ReadOptions,
    /// What `--threads` says, for the pages of a picture.
    threads: Option<NonZeroUsize>,
}

enum Origin {
    Stdin,
    File(PathBuf),
    /// A puzzle given in place of a file, or a source that was read whole.
    Bytes(Vec<u8>),
    Sheet(Arc<Sheet>),
}

/// Whether an argument looks like a puzzle's link or a Killer string, rather than a file's name.
fn looks_like_link(argument: &str) -> bool {
    const MARKS: [&str; 6] = ["://", ":k:", "~R", ".Shape~", ".app/", ".com/"];
    MARKS.iter().any(|mark| argument.contains(mark))
}

/// Whether an argument looks like the cells of a puzzle, rather than a file's name.
fn looks_like_cells(argument: &str) -> bool {
    const FEWEST_CELLS: usize = 16;
    const CLASSIC_CELLS: usize = 81;
    if !argument.contains(char::is_alphabetic) {
        return argument.len() >= FEWEST_CELLS;
    }
    argument.len() >= CLASSIC_CELLS && !Reader::new(argument.as_bytes()).holds_no_board()
}

impl Source {
    /// The place of its board at `index`, for a record of JSON.
    pub fn place<'a, S: From<&'a str>>(&'a self, index: u64, line: Option<u64>) -> Place<S> {
        Place {
            source: self.name.as_str().into(),
            sheet: self.sheet().map(|sheet| sheet.name().into()),
            index,
            line,
            attempt: (self.attempt.as_ref()).map(|attempt| attempt.name.as_str().into()),
        }
    }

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
            Some(path) if !path.exists() && looks_like_cells(&text) => (
                "<argument>".to_owned(),
                Origin::Bytes(text.into_owned().into()),
            ),
            Some(path) if text != "-" => (text.into_owned(), Origin::File(path.to_owned())),
            _ => ("<stdin>".to_owned(), Origin::Stdin),
        };
        let label = escaped(&name).in_lang(Lang::English).to_string();
        Source {
            name,
            label,
            attempt: None,
            is_optional: false,
            path: path
                .filter(|_| matches!(origin, Origin::File(_)))
                .map(Path::to_owned),
            origin,
            options,
            threads,
        }
    }

    /// The same source as one of a folder's files.
    pub(super) fn optional(self) -> Self {
        Source {
            is_optional: true,
            ..self
        }
    }

    /// A source of the same name that is read from `origin`.
    fn with_origin(&self, origin: Origin) -> Self {
        Source {
            name: self.name.clone(),
            label: self.label.clone(),
            attempt: None,
            is_optional: self.is_optional,
            path: self.path.clone(),
            origin,
            options: self.options.clone(),
            threads: self.threads,
        }
    }

    /// One sheet of this workbook.
    pub(super) fn of_sheet(&self, sheet: Sheet) -> Self {
        Source {
            label: format!(
                "{}[{}]",
                self.label,
                escaped(sheet.name()).in_lang(Lang::English)
            ),
            is_optional: false,
            ..self.with_origin(Origin::Sheet(Arc::new(sheet)))
        }
    }

    /// For a workbook, the first sheet that has a board. Any other source stays as it is.
    pub(super) fn or_first_sheet(self, console: &mut Console) -> CliResult<Self> {
        if !self.is_archive() {
            return Ok(self);
        }
        let mut sheets = sheets_with_boards(&self, console)?;
        if sheets.len() > 1 {
            console.warn(self.at(None, say::only_first_board()));
        }
        Ok(sheets.swap_remove(0))
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Whether it is read from `file`, by any name or through standard input.
    pub fn comes_from(&self, file: &Handle) -> bool {
        let own = match self.path() {
            // Only regular files are opened, since opening a named pipe would wait for its writer.
            Some(path) if path.is_file() => Handle::from_path(path),
            None if self.is_stdin() => Handle::stdin(),
            _ => return false,
        };
        own.is_ok_and(|own| own == *file)
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        match &self.origin {
            Origin::Sheet(sheet) => Some(sheet),
            _ => None,
        }
    }

    /// Its first bytes. There are none for a terminal, which would wait for typing, or for a named
    /// pipe, which cannot be read twice.
    fn head(&self) -> Vec<u8> {
        let mut head = Vec::new();
        // An error here comes again when the source is read, and is reported then.
        match &self.origin {
            Origin::Stdin if io::stdin().is_terminal() => {}
            Origin::Stdin => head.extend(io::stdin().lock().fill_buf().unwrap_or_default()),
            Origin::File(_) if self.file().is_none() => {}
            _ => {
                if let Ok(mut stream) = self.stream() {
                    head = read_head(&mut stream).unwrap_or_default();
                }
            }
        }
        head
    }

    pub(super) fn is_archive(&self) -> bool {
        garns_workbook::is_archive(&self.head())
    }

    pub fn is_picture(&self) -> bool {
        #[cfg(feature = "scan")]
        return garns_scan::is_picture(&self.head());
        #[cfg(not(feature = "scan"))]
        false
    }

    /// Whether a file or a sheet is text, or other data, with nothing like a board in it. For a
    /// picture that is only known once it has been scanned.
    pub(super) fn holds_no_board(&self) -> bool {
        match self.stream() {
            Ok(stream) if !self.is_picture() => {
                Reader::with_options(stream, self.options.clone()).holds_no_board()
            }
            _ => false,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.origin, Origin::Stdin)
    }

    #[cfg(feature = "scan")]
    pub(super) fn has_options_for_text(&self) -> bool {
        self.options.clone().labels_as_titles(false) != ReadOptions::new()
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
        let start = read_head(&mut stream).map_err(|error| self.refusal(&error.into()))?;
        #[cfg(feature = "scan")]
        if garns_scan::is_picture(&start) {
            let bytes = read_whole(start.chain(stream));
            let threads = super::threads_or_cores(self.threads);
            let drafts = super::pictures::drafts(self, bytes, threads, console)?;
            return Ok(Boards::Scanned(drafts.into_iter()));
        }
        console.has_read_any = true;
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
            Origin::Bytes(_) | Origin::Sheet(_) => {
                let lines = self.bytes().split(|&byte| byte == b'\n').count();
                console.progress.start(Length::Steps(lines as u64));
            }
            Origin::File(path) => console.progress.start(Length::LinesOf(path.clone())),
        }
    }

    fn stream(&self) -> Result<Box<dyn Read + Send + '_>, Error> {
        match &self.origin {
            Origin::Stdin => Ok(Box::new(io::stdin())),
            Origin::Bytes(_) | Origin::Sheet(_) => Ok(Box::new(self.bytes())),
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
    pub fn in_memory(&self, console: &mut Console) -> CliResult<Source> {
        if let Origin::Sheet(sheet) = &self.origin {
            return Ok(self.with_origin(Origin::Sheet(sheet.clone())));
        }
        self.start_progress(console);
        let bytes = self.read_whole().map_err(|error| self.refusal(&error))?;
        Ok(self.with_origin(Origin::Bytes(bytes)))
    }

    /// The same source, but held in memory if it could not be read a second time, as a pipe cannot.
    pub(super) fn rereadable(self, console: &mut Console) -> CliResult<Source> {
        let is_pipe =
            self.is_stdin() || self.path().is_some_and(Path::exists) && self.file().is_none();
        if is_pipe {
            self.in_memory(console)
        } else {
            Ok(self)
        }
    }

    /// The same source, in which the words beside a board are its title.
    pub fn with_labels_as_titles(self) -> Source {
        Source {
            options: self.options.labels_as_titles(true),
            ..self
        }
    }

    /// The same source, read as overlapping grids with this layout and these boxes.
    pub(super) fn in_layout(
        &self,
        layout: &Layout,
        (rows, cols): (u16, u16),
        console: &mut Console,
    ) -> CliResult<Source> {
        let mut source = self.in_memory(console)?;
        let options = source.options.layout(layout.clone()).box_shape(rows, cols);
        source.options = options.map_err(|error| self.refusal(&error))?;
        Ok(source)
    }

    /// All of a source that is [in memory](Source::in_memory).
    pub fn bytes(&self) -> &[u8] {
        match &self.origin {
            Origin::Bytes(bytes) => bytes,
            Origin::Sheet(sheet) => sheet.csv().as_bytes(),
            Origin::Stdin | Origin::File(_) => &[],
        }
    }

    /// Reads some other text with the options of this source.
    pub fn read_with_same_options<'a>(&self, text: &'a str) -> Reader<'a> {
        Reader::with_options(text.as_bytes(), self.options.clone())
    }

    /// The label, and for a sheet the cell at `span` too: `book.xlsx[Sheet1!B3]`.
    pub fn label_at(&self, span: Span) -> Cow<'_, str> {
        match (self.sheet(), self.label.strip_suffix(']')) {
            (Some(sheet), Some(label)) => {
                format!("{label}!{}]", sheet.cell_at(span.line(), span.column())).into()
            }
            _ => self.label.as_str().into(),
        }
    }

    /// `text`, led by `FILE:LINE:COLUMN:`.
    pub fn at(&self, span: Option<Span>, text: impl Say) -> impl Say {
        phrase(move |lang, f| {
            match span {
                Some(span) => {
                    f.write_str(&self.label_at(span))?;
                    for number in [span.line(), span.column().into()] {
                        f.write_str(":")?;
                        number.say(lang, f)?;
                    }
                }
                None => f.write_str(&self.label)?,
            }
            f.write_str(": ")?;
            text.say(lang, f)
        })
    }

    /// Gives up on this source because of an error in it.
    pub fn refusal(&self, error: &garns::Error) -> Stop {
        Stop::unreadable(self.at(error.span(), error.message()))
    }
}

/// Reads the first bytes of a stream: `SIGNATURE_BYTES` of them, and any more that arrive with
/// those. It does not wait for `HEAD_BYTES`, since a pipe may be slow.
fn read_head(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut buffered = io::BufReader::with_capacity(HEAD_BYTES, stream);
    let mut head = Vec::new();
    (&mut buffered)
        .take(SIGNATURE_BYTES)
        .read_to_end(&mut head)?;
    head.extend(buffered.buffer());
    Ok(head)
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
