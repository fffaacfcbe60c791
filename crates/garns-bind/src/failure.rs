use garns::phrase::Say;
use garns::{Error, ErrorKind, Lang, Message, Span};
use serde_json::json;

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

    pub(crate) fn limit(cause: impl Say) -> Self {
        Failure {
            kind: ErrorKind::Limit,
            ..Failure::argument(cause)
        }
    }

    pub(crate) fn loss(cause: impl Say) -> Self {
        Failure {
            kind: ErrorKind::Loss,
            ..Failure::argument(cause)
        }
    }

    fn to_json(&self, lang: Lang, is_placed: bool) -> String {
        let placed = self.placed.as_ref().filter(|_| is_placed);
        let failure = json!({
            "kind": self.kind.name(),
            "message": placed.map_or(&self.cause, |(_, message)| message).get(lang),
            "line": placed.map(|(span, _)| span.line()),
            "column": placed.map(|(span, _)| span.column()),
        });
        failure.to_string()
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

/// Does `work` in the language called `name`. A failure comes as JSON, with its `kind`, `message`,
/// `line` and `column`. It has a place only if the input is the user's own text (`is_placed`).
pub fn speaking<T>(
    name: &str,
    is_placed: bool,
    work: impl FnOnce(Lang) -> Result<T, Failure>,
) -> Result<T, String> {
    let lang = name
        .parse()
        .map_err(|error| Failure::from(error).to_json(Lang::default(), false))?;
    work(lang).map_err(|failure| failure.to_json(lang, is_placed))
}
