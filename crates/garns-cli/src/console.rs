//! Standard output, standard error and the exit status.

use std::fmt;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use garns::phrase::{Say, escaped};
use garns::{Lang, Message};
use serde::Serialize;

use crate::progress::Progress;
use crate::say;

/// Why a command stopped early.
pub enum Stop {
    /// The job cannot be done.
    Refused(Message),
    /// Whoever was reading the output has gone.
    PipeClosed,
}

/// Whether a command, or a step of one, ran to its end.
pub type Done<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn because(cause: impl Say) -> Self {
        Stop::Refused(Message::new(cause))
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
enum Status {
    Fine,
    Faulty,
    Failed,
}

pub struct Console {
    pub lang: Lang,
    pub progress: Progress,
    /// What to print for a board that is refused, if each board must have its line of output.
    pub line_for_refused: Option<&'static str>,
    out: BufWriter<Screen>,
    /// A line is put together here, which is cheaper piece by piece than in `out`.
    scratch: String,
    status: Status,
}

impl Console {
    pub fn new(lang: Lang) -> Self {
        let progress = Progress::default();
        let screen = Screen {
            out: io::stdout().lock(),
            under: io::stdout().is_terminal().then(|| progress.clone()),
        };
        Console {
            lang,
            progress,
            line_for_refused: None,
            out: BufWriter::with_capacity(64 << 10, screen),
            scratch: String::new(),
            status: Status::Fine,
        }
    }

    /// Prints a line on standard output.
    pub fn line(&mut self, text: impl Say) -> Done {
        use fmt::Write as _;
        self.scratch.clear();
        let _ = writeln!(self.scratch, "{}", text.in_lang(self.lang));
        Ok(self.out.write_all(self.scratch.as_bytes())?)
    }

    /// Prints a user's own text: unchanged into a file or a pipe, and escaped on a terminal.
    pub fn users_text(&mut self, text: &str) -> Done {
        match io::stdout().is_terminal() {
            true => text
                .lines()
                .try_for_each(|line| self.line(escaped(&line.replace('\t', " ")))),
            false => Ok(self.out.write_all(text.as_bytes())?),
        }
    }

    /// Prints one line of JSON Lines.
    pub fn json(&mut self, value: &impl Serialize) -> Done {
        Ok(garns::json::write_line(value, &mut self.out)?)
    }

    /// Whether standard output is a terminal that wants colour.
    pub fn is_coloured(&self) -> bool {
        anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// Prints a line on standard error.
    pub fn remark(&mut self, text: impl Say) {
        self.aside(format_args!("{}\n", text.in_lang(self.lang)));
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
        self.status = Status::Failed;
        self.labelled(say::error(), AnsiColor::Red, text);
    }

    /// Reports a board that could not be read or worked on.
    pub fn refuse_board(&mut self, text: impl Say) -> Done {
        self.error(text);
        match self.line_for_refused {
            Some(line) => self.line(line),
            None => Ok(()),
        }
    }

    /// Makes the status at least 1, if `faulty`.
    pub fn fail_if(&mut self, faulty: bool) {
        self.status = self
            .status
            .max(if faulty { Status::Faulty } else { Status::Fine });
    }

    fn labelled(&mut self, label: impl Say, colour: AnsiColor, text: impl Say) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        let (label, text) = (label.in_lang(self.lang), text.in_lang(self.lang));
        self.aside(format_args!("{style}{label}:{style:#} {text}\n"));
    }

    /// Writes to standard error, after all that is due on standard output.
    pub fn aside(&mut self, text: fmt::Arguments) {
        // A failure to flush shows again at the next write, and one of standard error has nowhere
        // to be told.
        let _ = self.out.flush();
        let _ = self
            .progress
            .aside(|| anstream::stderr().write_all(text.to_string().as_bytes()));
    }

    pub fn finish(mut self, outcome: Done) -> ExitCode {
        self.progress.stop();
        if let Err(Stop::Refused(cause)) = outcome.and_then(|()| Ok(self.out.flush()?)) {
            self.error(cause);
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
struct Screen {
    out: StdoutLock<'static>,
    under: Option<Progress>,
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &self.under {
            Some(progress) => progress.aside(|| self.out.write(bytes)),
            None => self.out.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
