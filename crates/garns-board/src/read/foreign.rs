//! Formats that Garns knows and does not read. Naming them keeps them from being misread.

use garns_base::Error;

use super::line::Line;
use super::setting::Setting;
use crate::draft::Draft;
use crate::say;

/// The "short Killer" format of Interactive Sudoku Solver has one character for each of 81 cells.
const SHORT_KILLER_LENGTH: usize = 81;
/// In a short Killer, most cells are arrows such as `<` or `^` that point at a neighbour in their
/// cage. A word with more arrows than this is taken for one.
const SHORT_KILLER_ARROWS: usize = 20;
/// The parameters of a Solo game, such as `3x3kdu`, are no longer than this.
const SOLO_PARAMETERS: usize = 12;
/// The description of the smallest Solo game is no shorter than this.
const SOLO_DESCRIPTION: usize = 5;

/// Why the board on `line` cannot be read, if it is in such a format.
pub(super) fn refusal(line: &Line, _: &Setting) -> Option<Result<Draft, Error>> {
    let text = line.text().trim();
    let first_word = &text[..memchr::memchr2(b' ', b'\t', text.as_bytes()).unwrap_or(text.len())];
    let name = if text.starts_with("SumoCueV1") {
        "SumoCue"
    } else if is_solo(text) {
        "Solo"
    } else if is_short_killer(first_word) {
        "ISS short Killer"
    } else {
        return None;
    };
    let cause = say::format_not_read(name);
    Some(Err(Error::input(line.trimmed().span, cause)))
}

fn is_short_killer(word: &str) -> bool {
    word.len() == SHORT_KILLER_LENGTH
        && memchr::memchr3_iter(b'<', b'>', b'^', word.as_bytes()).count() > SHORT_KILLER_ARROWS
}

/// Whether `text` is parameters such as `3x3k`, then `:` and a description or `#` and a seed.
fn is_solo(text: &str) -> bool {
    let mut head = text.bytes().take(SOLO_PARAMETERS + 1);
    let Some(end) = head.position(|byte| matches!(byte, b':' | b'#')) else {
        return false;
    };
    let (parameters, description) = (&text[..end], &text[end + 1..]);
    parameters.starts_with(|c: char| c.is_ascii_digit())
        && parameters.contains(['x', 'j'])
        && parameters
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z'))
        && description.len() >= SOLO_DESCRIPTION
        && description.contains(char::is_lowercase)
        && description
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
}
