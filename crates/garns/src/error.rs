//! Why a job could not be done. A faulty board is not an error: it has [findings](crate::Finding).

use std::fmt;
use std::str::FromStr;

use crate::lang::phrase::{Say, escaped, quoted};
use crate::lang::{Lang, Message, say};
use crate::span::Span;

/// The reason why a job was refused, in every language. An error in the input also has a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    span: Option<Span>,
    /// Whether it is about input that has nothing like a board in it.
    finds_nothing: bool,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is out of range or names nothing.
    Argument,
    /// The input holds no board, or one that cannot be understood.
    Input,
    /// A documented limit was passed.
    Limit,
    /// A format cannot hold all of a board.
    Loss,
    /// Reading or writing failed.
    Io,
}

impl ErrorKind {
    /// Its word in the bindings, such as `input`.
    pub fn name(self) -> &'static str {
        match self {
            ErrorKind::Argument => "argument",
            ErrorKind::Input => "input",
            ErrorKind::Limit => "limit",
            ErrorKind::Loss => "loss",
            ErrorKind::Io => "io",
        }
    }
}

impl Error {
    /// An error with no place, for a reader of some other kind of input.
    pub fn new(kind: ErrorKind, cause: impl Say) -> Self {
        Error(Box::new(Details {
            kind,
            message: Message::new(cause),
            span: None,
            finds_nothing: false,
        }))
    }

    pub(crate) fn argument(cause: impl Say) -> Self {
        Error::new(ErrorKind::Argument, cause)
    }

    pub(crate) fn input(span: Span, cause: impl Say) -> Self {
        Error::new(ErrorKind::Input, cause).at(span)
    }

    /// An error about input that has nothing like a board in it, not even a damaged one.
    pub(crate) fn nothing_found(span: Span, cause: impl Say) -> Self {
        Error::input(span, cause).finding_nothing()
    }

    /// The same error, about input that has nothing like a board in it.
    pub(crate) fn finding_nothing(mut self) -> Self {
        self.0.finds_nothing = self.0.kind == ErrorKind::Input;
        self
    }

    pub(crate) fn finds_nothing(&self) -> bool {
        self.0.finds_nothing
    }

    pub(crate) fn limit(cause: impl Say) -> Self {
        Error::new(ErrorKind::Limit, cause)
    }

    /// Records where in the input the error arose. If a bad argument came from the input, the error
    /// becomes one of kind [`ErrorKind::Input`].
    #[must_use]
    pub fn at(mut self, span: Span) -> Self {
        self.0.span = Some(span);
        if self.0.kind == ErrorKind::Argument {
            self.0.kind = ErrorKind::Input;
        }
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where in the input it arose.
    pub fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &Message {
        &self.0.message
    }
}

impl Say for Error {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.span() {
            Some(span) => say::at_line(span.line(), span.column(), self.message()).say(lang, f),
            None => self.message().say(lang, f),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.say(Lang::English, f)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Error::new(ErrorKind::Io, say::cannot_read(escaped(&error.to_string())))
    }
}

// It stands here because it can fail, and errors are built on languages.
/// Reads a language code or a locale name: `es`, `es-MX`, `es_ES.UTF-8`.
impl FromStr for Lang {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let code = name.split(['_', '-', '.', '@']).next().unwrap_or_default();
        match code.to_ascii_lowercase().as_str() {
            "en" => Ok(Lang::English),
            "es" => Ok(Lang::Spanish),
            _ => Err(Error::argument(say::not_one_of(quoted(name), "en, es"))),
        }
    }
}
