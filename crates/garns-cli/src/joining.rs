//! Joins the texts of several inputs, and tests that the result still reads as the same boards.

use garns::{Board, Draft, Error, ErrorKind};

use crate::input::Source;

/// The texts one after another, with a blank line between them. Only the first keeps its
/// byte-order mark.
pub fn join(texts: &[String]) -> String {
    let mut joined = texts.first().cloned().unwrap_or_default();
    for pair in texts.windows(2) {
        let ending = line_ending(&pair[0]);
        if !joined.ends_with(['\n', '\r']) {
            joined.push_str(ending);
        }
        joined.push_str(ending);
        joined.push_str(pair[1].trim_start_matches('\u{feff}'));
    }
    joined
}

/// How the last line that has an ending ends.
fn line_ending(text: &str) -> &'static str {
    match text.rfind(['\n', '\r']).map(|end| &text[..=end]) {
        Some(lines) if lines.ends_with("\r\n") => "\r\n",
        Some(lines) if lines.ends_with('\r') => "\r",
        _ => "\n",
    }
}

/// Whether the joined text holds the same boards and the same faults as the texts do one by one.
pub fn reads_the_same(source: &Source, texts: &[String], joined: &str) -> bool {
    let apart = texts
        .iter()
        .flat_map(|text| source.read_with_same_options(text));
    let together = source.read_with_same_options(joined);
    apart.map(meaning).eq(together.map(meaning))
}

/// A board and the codes of its findings, or the kind of its error. Line numbers are left out,
/// since joining changes them.
fn meaning(read: Result<Draft, Error>) -> Result<(Board, Vec<String>), ErrorKind> {
    let draft = read.map_err(|error| error.kind())?;
    let codes = draft.findings().map(|finding| finding.to_string());
    Ok((draft.board().clone(), codes.collect()))
}

/// Whether the joined text has the same readable boards as its two parts, and no more errors than
/// they have. It may have fewer, since a part such as a header is an error when it is read alone.
pub fn keeps_the_boards(source: &Source, parts: [&str; 2], joined: &str) -> bool {
    let read = |text| source.read_with_same_options(text).map(meaning);
    let (apart, errors): (Vec<_>, Vec<_>) =
        parts.into_iter().flat_map(read).partition(Result::is_ok);
    let (together, more_errors): (Vec<_>, Vec<_>) = read(joined).partition(Result::is_ok);
    apart == together && more_errors.len() <= errors.len()
}
