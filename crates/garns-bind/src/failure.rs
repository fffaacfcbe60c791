//! Errors on their way to a binding.

use garns::phrase::Say;
use garns::{Error, ErrorKind, Lang, Message, Span};

use crate::answers::Refusal;
use crate::say;

/// Why a request has no answer.
#[derive(Debug)]
pub struct Failure {
    kind: ErrorKind,
    cause: Message,
    /// Its place in the input, and the sentence that names both the place and the cause.
    placed: Option<(Span, Message)>,
}

impl Failure {
    pub(crate) fn argument(cause: impl Say) -> Self {
        Failure {
            kind: ErrorKind::Argument,
            cause: Message::new(cause),
            placed: None,
        }
    }

    pub(crate) fn input(cause: impl Say) -> Self {
        Failure {
            kind: ErrorKind::Input,
            ..Failure::argument(cause)
        }
    }

    pub(crate) fn limit(cause: impl Say) -> Self {
        Failure {
            kind: ErrorKind::Limit,
            ..Failure::argument(cause)
        }
    }

    pub(crate) fn on_page(mut self, page: usize) -> Self {
        self.cause = Message::new(say::on_page(page, &self.cause));
        self
    }

    /// Keeps the line and column only if the input was the user's own text.
    pub(crate) fn with_place_if(mut self, from_text: bool) -> Self {
        if !from_text {
            self.placed = None;
        }
        self
    }

    fn to_json(&self, lang: Lang) -> String {
        let (span, message) = match &self.placed {
            Some((span, message)) => (Some(*span), message),
            None => (None, &self.cause),
        };
        let refusal = Refusal {
            kind: self.kind,
            message: message.get(lang).to_owned(),
            line: span.map(Span::line),
            column: span.map(Span::column),
        };
        serde_json::to_string(&refusal).expect("names and numbers can always be written")
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let placed = error.span().map(|span| (span, Message::new(&error)));
        Failure {
            kind: error.kind(),
            cause: error.message().clone(),
            placed,
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Failure::argument(error.to_string())
    }
}

/// Does `work` in the language with the code `lang`, such as `es`. A failure comes back as JSON in
/// that language, with its `kind`, `message`, `line` and `column`.
pub fn with_lang<T>(
    lang: &str,
    work: impl FnOnce(Lang) -> Result<T, Failure>,
) -> Result<T, String> {
    match lang.parse::<Lang>() {
        Ok(lang) => work(lang).map_err(|failure| failure.to_json(lang)),
        Err(error) => Err(Failure::from(error).to_json(Lang::default())),
    }
}
