use std::fmt;

use garns::phrase::Say;
use garns::{ErrorKind, Message};

/// Why a file, or one page of it, could not be read. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScanError {
    kind: ErrorKind,
    message: Message,
}

impl ScanError {
    pub(crate) fn new(kind: ErrorKind, cause: impl Say) -> Self {
        let message = Message::new(cause);
        ScanError { kind, message }
    }

    pub(crate) fn input(cause: impl Say) -> Self {
        ScanError::new(ErrorKind::Input, cause)
    }

    /// Its broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Its cause, in every language.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl fmt::Display for ScanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for ScanError {}
