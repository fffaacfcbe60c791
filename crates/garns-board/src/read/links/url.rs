//! Links that carry their puzzle. Nothing is ever downloaded.

use garns_base::{Error, Span, limits};
use percent_encoding::percent_decode_str;
use serde::de::IgnoredAny;

use super::lz::{self, Failure};
use super::{iss, page, sudokuwiki};
use crate::draft::Draft;
use crate::read::line::{Line, Token};
use crate::read::{ReadOptions, nested};
use crate::say;

/// How packed JSON starts if its first key is `size` (f-puzzles) or `formatVersion` (SudokuMaker).
const PACKED_OPENINGS: [&str; 2] = ["N4IgzglgXgpi", "N4IgZg9gTgtghgFw"];
/// The key of a puzzle on a server is never longer than this.
const LONGEST_KEY: usize = 40;
/// SudokuWiki's packed form spends two characters on each of 81 cells.
const WIKI_PACKED_LENGTH: usize = 162;
/// A run of this many digits and dots is a board. It is the area of a 6 × 6.
const BOARD_LENGTH: usize = 36;

/// What a link holds.
enum Payload<'a> {
    /// JSON packed with lz-string, from this byte of the link on.
    Packed(usize),
    /// The encoded text in a link of Garns's own page.
    Page(&'a str),
    Iss(&'a str),
    SudokuWiki,
    /// The key of a puzzle on a server.
    Key,
    Penpa,
    /// A format that Garns does not read, by name.
    Foreign(&'static str),
    Damaged,
}

pub(super) fn is_on(line: &Line) -> bool {
    !links(line).is_empty()
}

/// Reads every link on `line`.
pub(super) fn read_all(line: &Line, options: &ReadOptions) -> Vec<Result<Draft, Error>> {
    let mut boards = Vec::new();
    let mut links = links(line).into_iter().peekable();
    while let Some((link, payload)) = links.next() {
        let board = match payload {
            Payload::Page(text) => {
                let read = page::read(text, link.span, options).into_iter();
                boards.extend(read.map(|board| placed_at(link.span, board)));
                continue;
            }
            Payload::Packed(offset) => {
                // A `+` may have become a space, so the payload can reach as far as the next link.
                let end = match links.peek() {
                    Some((next, _)) => offset_in(line, next),
                    None => line.text().len(),
                };
                let packed = &line.text()[offset_in(line, &link) + offset..end];
                placed_at(link.span, read_packed(packed, link.span, options))
            }
            Payload::Iss(query) => {
                let constraints = Line::new(1, unescape(query).as_bytes());
                placed_at(link.span, iss::read(&[constraints], options))
            }
            Payload::SudokuWiki => sudokuwiki::read(link, options),
            Payload::Key => Err(Error::input(link.span, say::short_link())),
            Payload::Penpa => Err(Error::input(link.span, say::format_not_read("Penpa+"))),
            Payload::Foreign(name) => Err(Error::input(link.span, say::format_not_read(name))),
            Payload::Damaged => Err(Error::input(link.span, say::link_is_damaged())),
        };
        boards.push(board);
    }
    let quoted = |draft| Line::quoted_in(std::slice::from_ref(line), draft);
    boards.into_iter().map(|board| board.map(quoted)).collect()
}

/// The words of `line` that are links to puzzles.
fn links(line: &Line) -> Vec<(Token<'_>, Payload<'_>)> {
    let text = line.text();
    // A quick exit for rows of grids and lines of data sets.
    let has_link_mark = memchr::memchr2(b'/', b'=', text.as_bytes()).is_some()
        || text.contains("N4")
        || text.contains("fpuz");
    if !has_link_mark && !sudokuwiki::is_in(text) {
        return Vec::new();
    }
    let words = text
        .split(|c: char| c.is_whitespace() || "<>()[]\"'`|".contains(c))
        .flat_map(split_before_schemes);
    let mut links = Vec::new();
    for word in line.tokens(words) {
        links.extend(payload(word.text).map(|payload| (word, payload)));
    }
    // Beside a board, a short link or a Penpa+ link only says where that board came from.
    if text
        .split(|c| !matches!(c, '.' | '0'..='9'))
        .any(|run| run.len() >= BOARD_LENGTH)
    {
        links.retain(|(_, payload)| !matches!(payload, Payload::Key | Payload::Penpa));
    }
    links
}

/// Parts links that have run together, or have only a comma between them.
fn split_before_schemes(word: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in word.match_indices("http") {
        if word[at..].starts_with("https://") || word[at..].starts_with("http://") {
            parts.push(&word[start..at]);
            start = at;
        }
    }
    parts.push(&word[start..]);
    parts
}

/// What `link` holds, if it is a link to a puzzle. The payload is recognised where possible, and
/// not the host, since many sites carry the same payloads.
fn payload(link: &str) -> Option<Payload<'_>> {
    if let Some(text) = page::text_in(link) {
        return Some(Payload::Page(text));
    }
    let lower = link.to_ascii_lowercase();
    if is_penpa(&lower) {
        return Some(Payload::Penpa);
    }
    if let Some(start) = packed_start(link, &lower) {
        return Some(Payload::Packed(start));
    }
    if sudokuwiki::is_in(link) {
        return Some(Payload::SudokuWiki);
    }
    if let Some(start) = parameter(&lower, "q")
        && (lower.contains("interactive-sudoku-solver") || is_iss(&lower[start..]))
    {
        return link[start..].split(['&', '#']).next().map(Payload::Iss);
    }
    if let Some(start) = parameter(&lower, "bd")
        && lower.contains("sudokuwiki.org")
        && link[start..].len() >= WIKI_PACKED_LENGTH
    {
        return Some(Payload::Foreign("SudokuWiki (packed)"));
    }
    if let Some(start) = end_of(&lower, &["sudokupad.app/", "crackingthecryptic.com/"]) {
        let start = parameter(&lower, "puzzleid").unwrap_or(start);
        return sudokupad_payload(link[start..].trim_start_matches("sudoku/"));
    }
    let is_short = end_of(&lower, &["tinyurl.com/", "bit.ly/"]).is_some()
        || lower.contains("f-puzzles.com") && parameter(&lower, "id").is_some();
    if is_short {
        return Some(Payload::Key);
    }
    let hosts = [
        "f-puzzles.com/",
        "sudokumaker.app/",
        "interactive-sudoku-solver/?",
        "interactive-sudoku-solver/q",
        "killersudoku.aspx",
    ];
    match end_of(&lower, &hosts) {
        Some(end) if link[end..].len() > LONGEST_KEY => Some(Payload::Damaged),
        _ => None,
    }
}

/// Where packed JSON starts in `link`, of which `lower` is a copy in lower case.
fn packed_start(link: &str, lower: &str) -> Option<usize> {
    if let Some(start) = PACKED_OPENINGS.iter().find_map(|mark| link.find(mark)) {
        return Some(start);
    }
    for (host, name) in [("f-puzzles.com", "load"), ("sudokumaker.app", "puzzle")] {
        if lower.contains(host) {
            return parameter(lower, name);
        }
    }
    // Packed JSON always starts with `N4`. Either character is accepted here, so that a link which
    // has lost the other is reported as damaged.
    ["fpuzzles=", "fpuzzles", "fpuz"]
        .iter()
        .filter_map(|mark| end_of(lower, &[mark]))
        .find(|&start| link[start..].starts_with(['N', '4']))
}

fn sudokupad_payload(id: &str) -> Option<Payload<'static>> {
    let is_long = id.len() > LONGEST_KEY;
    if is_long && matches!(id.get(..3), Some("scl" | "ctc" | "scf")) {
        Some(Payload::Foreign("SudokuPad (scl, ctc, scf)"))
    } else if id.starts_with("fpuz") {
        Some(Payload::Damaged)
    } else if id.starts_with(char::is_alphanumeric) {
        Some(Payload::Key)
    } else {
        None
    }
}

/// Whether a link has the mode and the puzzle of Penpa+, which many people host copies of.
fn is_penpa(link: &str) -> bool {
    let has_mode = ["m=edit&p=", "m=solve&p="]
        .iter()
        .any(|mark| link.contains(mark));
    has_mode || link.contains("/penpa") && end_of(link, &["?p=", "#p=", "&p="]).is_some()
}

fn is_iss(query: &str) -> bool {
    query.starts_with('.') && (query.contains('~') || query.contains("%7e"))
}

/// Where the value of a query's parameter starts.
fn parameter(link: &str, name: &str) -> Option<usize> {
    end_of(link, &[&format!("?{name}="), &format!("&{name}=")])
}

/// Where the first of `marks` that `link` holds ends.
fn end_of(link: &str, marks: &[&str]) -> Option<usize> {
    marks
        .iter()
        .find_map(|mark| Some(link.find(mark)? + mark.len()))
}

fn offset_in(line: &Line, word: &Token) -> usize {
    word.text.as_ptr().addr() - line.text().as_ptr().addr()
}

/// Undoes percent escapes twice, since links that were passed around are often escaped twice.
fn unescape(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

fn read_packed(packed: &str, link: Span, options: &ReadOptions) -> Result<Draft, Error> {
    let board = match lz::unpack(&unescape(packed), limits::UNPACKED_CHARS) {
        // A damaged payload often unpacks, to garbage that a forgiving reader might accept.
        Ok(json) if serde_json::from_str::<IgnoredAny>(&json).is_ok() => {
            nested::read_packed(&json, options)
        }
        Ok(_) | Err(Failure::Damaged) => None,
        Err(Failure::TooLarge) => {
            return Err(Error::limit(say::unpacks_too_large(limits::UNPACKED_CHARS)));
        }
    };
    board.unwrap_or_else(|| Err(Error::input(link, say::link_is_damaged())))
}

/// Moves every place to the link, since places in the unpacked text mean nothing to the user.
fn placed_at(link: Span, board: Result<Draft, Error>) -> Result<Draft, Error> {
    match board {
        Ok(draft) => Ok(draft.all_at(link)),
        Err(error) => Err(error.at(link)),
    }
}
