//! Links that carry their puzzle. Nothing is ever downloaded.

use percent_encoding::percent_decode_str;

use super::lz::{self, Failure};
use crate::read::line::{Line, Token};
use crate::read::nested;
use crate::{Draft, Error, limits, say};

/// What a link holds after its host.
enum Payload<'a> {
    /// JSON packed with lz-string.
    Packed(&'a str),
    /// The key of a puzzle on a server.
    Key,
    Iss(&'a str),
    Unread(&'static str),
}

/// The link on `line`, with all that follows it, since a `+` in it may have become a space.
fn find(line: &Line) -> Option<(Token<'_>, Payload<'_>)> {
    let text = line.text().trim();
    // Every link has one of these, and a collection's lines rarely do.
    if !text.contains(['/', '=']) && !text.starts_with("fpuz") {
        return None;
    }
    let lower = text.to_ascii_lowercase();
    let after = |marker: &str| lower.find(marker).map(|at| &text[at + marker.len()..]);
    let query = |name: &str| after(&format!("?{name}=")).or_else(|| after(&format!("&{name}=")));
    let sudokupad = || after("sudokupad.app/").or_else(|| after("crackingthecryptic.com/"));
    let payload = if lower.contains("f-puzzles.com") {
        query("load")
            .map(Payload::Packed)
            .or(query("id").map(|_| Payload::Key))?
    } else if lower.contains("sudokumaker.app") {
        Payload::Packed(query("puzzle")?)
    } else if let Some(path) = sudokupad().or(text.starts_with("fpuz").then_some(text)) {
        sudokupad_id(query("puzzleid").unwrap_or(path.trim_start_matches("sudoku/")))?
    } else if lower.contains("interactive-sudoku-solver") {
        Payload::Iss(query("q")?)
    } else if lower.contains("sudokuwiki.org") && query("bd")?.len() > 160 {
        Payload::Unread("SudokuWiki (packed)")
    } else if ["tinyurl.com/", "bit.ly/"]
        .iter()
        .any(|host| lower.contains(host))
    {
        Payload::Key
    } else {
        return None;
    };
    Some((line.trimmed(), payload))
}

fn sudokupad_id(id: &str) -> Option<Payload<'_>> {
    let is_long = id.len() > 40;
    match id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz")) {
        Some(packed) => Some(Payload::Packed(packed)),
        None if is_long
            && ["scl", "ctc", "scf"]
                .iter()
                .any(|prefix| id.starts_with(prefix)) =>
        {
            Some(Payload::Unread("SudokuPad (scl, ctc, scf)"))
        }
        None => id
            .starts_with(char::is_alphanumeric)
            .then_some(Payload::Key),
    }
}

pub(super) fn is_on(line: &Line) -> bool {
    find(line).is_some()
}

pub(super) fn read(line: &Line) -> Result<Draft, Error> {
    let damaged = || Error::input(line.trimmed().span, say::link_is_damaged());
    let (link, payload) = find(line).ok_or_else(damaged)?;
    // Links that were passed around are often escaped twice.
    let unescape = |text: &str| {
        let once = percent_decode_str(text).decode_utf8_lossy().into_owned();
        percent_decode_str(&once).decode_utf8_lossy().into_owned()
    };
    let read = match payload {
        Payload::Packed(packed) => match lz::unpack(&unescape(packed), limits::UNPACKED_CHARS) {
            Ok(json) => nested::read_packed(&json).unwrap_or_else(|| Err(damaged())),
            Err(Failure::Damaged) => Err(damaged()),
            Err(Failure::TooLarge) => {
                Err(Error::limit(say::unpacks_too_large(limits::UNPACKED_CHARS)))
            }
        },
        Payload::Iss(query) => {
            let items = unescape(query.split(['&', '#', ' ']).next().unwrap_or_default());
            super::iss::read(&[Line::new(1, items.as_bytes())])
        }
        Payload::Key => Err(Error::input(link.span, say::short_link())),
        Payload::Unread(name) => Err(Error::input(link.span, say::format_not_read(name))),
    };
    // Places inside the unpacked text mean nothing to the user.
    read.map(|draft| draft.all_at(link.span))
        .map_err(|error| error.at(link.span))
}
