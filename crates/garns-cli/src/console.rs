//! Standard output, standard error and the exit status.

use std::fmt;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use garns::phrase::{Say, count, escaped};
use garns::{Lang, Message};
use serde::Serialize;

use crate::place::Place;
use crate::progress::Progress;
use crate::say;

/// Standard output is written in blocks of this size, which is what a pipe holds on Linux.
const OUTPUT_BUFFER_BYTES: usize = 64 << 10;

/// Why a command stopped early.
pub enum Stop {
    /// The job cannot be done.
    Refused(Message),
    /// One source cannot be read. A command that has others goes on to them.
    Unreadable(Message),
    /// The job cannot be done, and the reason has been printed.
    Reported,
    /// Whoever was reading the output has gone.
    PipeClosed,
}

/// The result of a command, or of a step of one.
pub type CliResult<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn because(cause: impl Say) -> Self {
        Stop::Refused(Message::new(cause))
    }

    pub fn unreadable(cause: impl Say) -> Self {
        Stop::Unreadable(Message::new(cause))
    }
}

impl From<garns::Error> for Stop {
    fn from(error: garns::Error) -> Self {
        Stop::because(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::PipeClosed,
            _ => Stop::because(say::cannot_write(escaped(&error.to_string()))),
        }
    }
}

/// The exit status. It only ever rises.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum ExitStatus {
    Fine = 0,
    /// A board has a finding.
    Faulty = 1,
    /// Some of the job could not be done.
    Failed = 2,
}

/// A record that could not be read or worked on.
pub struct Refusal {
    pub place: Place<String>,
    pub message: String,
}

/// All that a command prints goes through here, which also keeps track of the exit status.
pub struct Console {
    pub lang: Lang,
    pub progress: Progress,
    /// What to print for a board that is refused, if each board must have its line of output.
    pub line_for_refused: Option<&'static str>,
    /// The source's label and the place of each board from a picture that was used although its
    /// scan was doubtful.
    pub doubtful_boards: Vec<(String, garns::Span)>,
    /// If set, an unreadable board only gets a warning and is counted in `unreadable_boards`.
    /// Otherwise it is an error, which makes the exit status 2.
    pub counts_unreadable_boards: bool,
    pub unreadable_boards: u64,
    /// Present if the refusals are collected, for a report.
    pub refusals: Option<Vec<Refusal>>,
    /// Present if the errors are collected, for a report.
    pub errors: Option<Vec<Message>>,
    /// How many files and sheets were passed over because they hold no board.
    pub passed_over: u64,
    /// Whether any source has given a board, or an error in place of one.
    pub has_read_any: bool,
    /// Whether an error may have cost more than one board, so that an output file may be
    /// incomplete.
    pub has_lost_input: bool,
    /// The real path and the name of each output file that the user has asked for, until that file is finished.
    pub awaited_files: Vec<(PathBuf, String)>,
    out: BufWriter<Stdout>,
    /// A reusable buffer for one line. Formatting into it is faster than many small writes to
    /// `out`.
    scratch: String,
    status: ExitStatus,
}

impl Console {
    pub fn new(lang: Lang) -> Self {
        let progress = Progress::default();
        let stdout = Stdout {
            out: Box::new(io::stdout().lock()),
            is_redirected: false,
            is_terminal: io::stdout().is_terminal(),
            progress: progress.clone(),
        };
        Console {
            lang,
            progress,
            line_for_refused: None,
            doubtful_boards: Vec::new(),
            counts_unreadable_boards: false,
            unreadable_boards: 0,
            refusals: None,
            errors: None,
            passed_over: 0,
            has_read_any: false,
            has_lost_input: false,
            awaited_files: Vec::new(),
            out: BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, stdout),
            scratch: String::new(),
            status: ExitStatus::Fine,
        }
    }

    /// Sends all that would go to standard output to a file.
    pub fn redirect(&mut self, file: File) {
        let stdout = self.out.get_mut();
        (stdout.out, stdout.is_redirected, stdout.is_terminal) = (Box::new(file), true, false);
    }

    /// Writes a PDF or a picture, which would garble a terminal.
    pub fn write_binary(&mut self, bytes: &[u8]) -> CliResult {
        if self.out.get_ref().is_terminal && !bytes.is_empty() {
            return Err(Stop::because(say::binary_to_terminal()));
        }
        Ok(self.out.write_all(bytes)?)
    }

    /// Prints a line on standard output.
    pub fn line(&mut self, text: impl Say) -> CliResult {
        use fmt::Write as _;
        self.scratch.clear();
        let _ = writeln!(self.scratch, "{}", text.in_lang(self.lang));
        Ok(self.out.write_all(self.scratch.as_bytes())?)
    }

    /// Prints a user's own text: unchanged into a file or a pipe, and escaped on a terminal.
    pub fn write_users_bytes(&mut self, text: &[u8]) -> CliResult {
        if !self.out.get_ref().is_terminal {
            return Ok(self.out.write_all(text)?);
        }
        for line in String::from_utf8_lossy(text).split_inclusive('\n') {
            let (bare, lang) = (line.trim_end_matches(['\r', '\n']), self.lang);
            let ending = if line.ends_with('\n') { "\n" } else { "" };
            write!(
                self.out,
                "{}{ending}",
                escaped(&bare.replace('\t', " ")).in_lang(lang)
            )?;
        }
        Ok(())
    }

    /// Prints one line of JSON Lines.
    pub fn json(&mut self, value: &impl Serialize) -> CliResult {
        Ok(garns::json::write_line(value, &mut self.out)?)
    }

    /// Whether standard output is a terminal that wants colour.
    pub fn is_coloured(&self) -> bool {
        !self.out.get_ref().is_redirected
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// Prints a line on standard error.
    pub fn stderr_line(&mut self, text: impl Say) {
        self.write_stderr(format_args!("{}\n", text.in_lang(self.lang)));
    }

    pub fn hint(&mut self, text: impl Say) {
        self.labelled(say::hint(), AnsiColor::Cyan, text);
    }

    pub fn note(&mut self, text: impl Say) {
        self.labelled(say::note(), AnsiColor::Green, text);
    }

    pub fn warn(&mut self, text: impl Say) {
        self.labelled(say::warning(), AnsiColor::Yellow, text);
    }

    /// Reports a part of the job that could not be done, which makes the status 2.
    pub fn error(&mut self, text: impl Say) {
        self.has_lost_input = true;
        self.fail(text);
    }

    fn fail(&mut self, text: impl Say) {
        self.status = ExitStatus::Failed;
        if let Some(errors) = &mut self.errors {
            errors.push(Message::new(&text));
        }
        self.labelled(say::error(), AnsiColor::Red, text);
    }

    /// Warns of a grid that was seen and not read, which makes the status at least 1.
    #[cfg(feature = "scan")]
    pub fn miss(&mut self, text: impl Say) {
        self.fail_if(true);
        self.errors
            .iter_mut()
            .for_each(|errors| errors.push(Message::new(&text)));
        self.warn(text);
    }

    /// Reports a board that could not be read or worked on.
    pub fn refuse_board(&mut self, text: impl Say) -> CliResult {
        self.fail(text);
        match self.line_for_refused {
            Some(line) => self.line(line),
            None => Ok(()),
        }
    }

    /// Notes that a sheet, or a file found in a folder, is skipped because it holds no board.
    pub fn pass_over(&mut self, label: impl Say) {
        self.pass_over_because(say::holds_no_board(label));
    }

    /// Counts a file of a folder that is not read, and says why.
    pub fn pass_over_because(&mut self, reason: impl Say) {
        self.passed_over += 1;
        self.note(reason);
    }

    /// Whether a part of the job could not be done.
    pub fn has_failed(&self) -> bool {
        self.status == ExitStatus::Failed
    }

    /// Whether the status is still 0.
    pub fn is_fine(&self) -> bool {
        self.status == ExitStatus::Fine
    }

    /// Makes the status at least 1, if `faulty`.
    pub fn fail_if(&mut self, faulty: bool) {
        if faulty {
            self.status = self.status.max(ExitStatus::Faulty);
        }
    }

    fn labelled(&mut self, label: impl Say, colour: AnsiColor, text: impl Say) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        let (label, text) = (label.in_lang(self.lang), text.in_lang(self.lang));
        self.write_stderr(format_args!("{style}{label}:{style:#} {text}\n"));
    }

    /// Writes to standard error. Standard output is flushed first, so the two stay in order.
    pub fn write_stderr(&mut self, text: fmt::Arguments) {
        // Errors are ignored. If the flush fails, the next write will fail too and report it. If
        // standard error fails, there is nowhere left to report that.
        let _ = self.out.flush();
        let _ = self
            .progress
            .suspend(|| anstream::stderr().write_all(text.to_string().as_bytes()));
    }

    /// Flushes the output, reports why the command stopped if it did, and gives the exit status.
    pub fn finish(mut self, outcome: CliResult) -> ExitCode {
        self.progress.stop();
        let mut missing_files = std::mem::take(&mut self.awaited_files);
        missing_files.retain(|_| outcome.is_err());
        match outcome.and_then(|()| Ok(self.out.flush()?)) {
            Err(Stop::Refused(cause) | Stop::Unreadable(cause)) => self.error(cause),
            Err(Stop::Reported | Stop::PipeClosed) => {}
            Ok(()) if self.passed_over == 0 => {}
            Ok(()) if self.has_read_any || self.status == ExitStatus::Failed => {
                self.note(say::passed_over(count(self.passed_over, say::files())))
            }
            Ok(()) => self.error(say::no_board_anywhere()),
        }
        for (_, name) in missing_files {
            self.error(say::file_not_written(name));
        }
        ExitCode::from(self.status as u8)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Standard output, which on a terminal shares the screen with the progress bar.
struct Stdout {
    out: Box<dyn Write>,
    is_redirected: bool,
    is_terminal: bool,
    progress: Progress,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            self.progress.suspend(|| self.out.write(bytes))
        } else {
            self.out.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
