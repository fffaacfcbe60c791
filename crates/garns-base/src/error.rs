//! Why a job could not be done. A faulty board is not an error: it has findings.

use std::fmt;
use std::str::FromStr;

use crate::phrase::{Say, escaped, quoted};
use crate::{Lang, Message, Named, Span, say};

/// The reason why a job was refused, in every language. An error in the input also has a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    span: Option<Span>,
    /// Whether the input has nothing like a board in it, not even a damaged one.
    finds_nothing: bool,
}

crate::named_enum! {
    /// The broad cause of an [`Error`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum ErrorKind {
        /// An argument is out of range or names nothing.
        Argument = "argument",
        /// The input holds no board, or one that cannot be understood.
        Input = "input",
        /// A documented limit was passed.
        Limit = "limit",
        /// A format cannot hold all of a board.
        Loss = "loss",
        /// Reading or writing failed.
        Io = "io",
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

    #[doc(hidden)]
    pub fn argument(cause: impl Say) -> Self {
        Error::new(ErrorKind::Argument, cause)
    }

    #[doc(hidden)]
    pub fn input(span: Span, cause: impl Say) -> Self {
        Error::new(ErrorKind::Input, cause).at(span)
    }

    /// An error about input that has nothing like a board in it, not even a damaged one.
    #[doc(hidden)]
    pub fn nothing_found(span: Span, cause: impl Say) -> Self {
        Error::input(span, cause).finding_nothing()
    }

    /// Marks an input error as [`Error::nothing_found`] does. An error of another kind is unchanged.
    #[doc(hidden)]
    pub fn finding_nothing(mut self) -> Self {
        self.0.finds_nothing = self.0.kind == ErrorKind::Input;
        self
    }

    #[doc(hidden)]
    pub fn finds_nothing(&self) -> bool {
        self.0.finds_nothing
    }

    #[doc(hidden)]
    pub fn limit(cause: impl Say) -> Self {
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

// This is not in `lang.rs` because it returns an `Error`, and `Error` depends on `Lang`.
/// Reads a language code or a locale name: `es`, `es-MX`, `es_ES.UTF-8`.
impl FromStr for Lang {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let code = name.split(['_', '-', '.', '@']).next().unwrap_or_default();
        Lang::named(code).ok_or_else(|| not_a_name::<Lang>(name))
    }
}

/// Finds the case of an enum that has this name. If there is none, the error lists the valid names.
pub fn parse_name<T: Named>(name: &str) -> Result<T, Error> {
    T::named(name).ok_or_else(|| not_a_name::<T>(name))
}

fn not_a_name<T: Named>(text: &str) -> Error {
    Error::argument(say::not_one_of(quoted(text), T::NAMES.join(", ")))
}
