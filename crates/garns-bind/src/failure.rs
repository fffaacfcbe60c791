use garns::phrase::Say;
use garns::{Error, ErrorKind, Lang, Message, Span};
use serde_json::json;

/// Why a request has no answer.
#[derive(Debug)]
pub struct Failure {
    kind: ErrorKind,
    message: Message,
    span: Option<Span>,
}

impl Failure {
    pub(crate) fn argument(cause: impl Say) -> Self {
        Failure { kind: ErrorKind::Argument, message: Message::new(cause), span: None }
    }

    pub(crate) fn limit(cause: impl Say) -> Self {
        Failure { kind: ErrorKind::Limit, ..Failure::argument(cause) }
    }

    /// Its `kind`, `message`, `line` and `column`. The message names the place too.
    pub fn to_json(&self, lang: Lang) -> String {
        json!({
            "kind": self.kind.name(),
            "message": self.message.get(lang),
            "line": self.span.map(Span::line),
            "column": self.span.map(Span::column),
        })
        .to_string()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure { kind: error.kind(), span: error.span(), message: Message::new(error) }
    }
}
