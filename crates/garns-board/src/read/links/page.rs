//! Links to Garns's own web page: `#puzzle=` and then percent-encoded text in any format.

use garns_base::{Error, Span};
use percent_encoding::percent_decode_str;

use crate::draft::Draft;
use crate::read::{ReadOptions, Reader};
use crate::say;

const MARK: &str = "#puzzle=";
/// The smallest board has 16 cells. Anything shorter after the mark is some other site's key.
const SHORTEST_TEXT: usize = 16;
/// The characters that a sentence or Markdown may put straight after a link.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', '*', '_', '~'];
/// At most this many final characters are tried as punctuation, which is enough for `**.` or `...`.
const MOST_PUNCTUATION: usize = 4;

type Boards = Vec<Result<Draft, Error>>;

/// The encoded text in `link`, if it is such a link. The page may be served from any address.
pub(super) fn text_in(link: &str) -> Option<&str> {
    let (address, text) = link.split_once(MARK)?;
    // A program that builds such links has a placeholder there, such as `${text}`.
    let is_text = text.len() >= SHORTEST_TEXT && !text.contains(['{', '$']);
    (address.contains('/') && is_text).then_some(text)
}

/// Reads the boards in the encoded `text` of the link at `link`.
///
/// A dot at the end may close a sentence or be an empty cell. So the text is read with and without
/// its final punctuation, and the reading with the least damage wins.
pub(super) fn read(text: &str, link: Span, options: &ReadOptions) -> Boards {
    let shorter = std::iter::successors(Some(text), |text| text.strip_suffix(PUNCTUATION));
    let readings = shorter
        .take(MOST_PUNCTUATION + 1)
        .map(|text| read_exactly(text, link, options));
    readings.min_by_key(damage).unwrap_or_default()
}

fn read_exactly(encoded: &str, link: Span, options: &ReadOptions) -> Boards {
    let Some(text) = decode(encoded) else {
        return vec![Err(Error::input(link, say::link_is_damaged()))];
    };
    // Links inside links could be nested deep enough to exhaust the stack.
    if text.contains(MARK) {
        return vec![Err(Error::input(link, say::link_inside_link()))];
    }
    let mut options = options.clone();
    options.format = None;
    let boards = Reader::with_options(text.as_bytes(), options).map(|board| match board {
        Err(error) if error.finds_nothing() => Err(Error::input(link, say::link_holds_no_board())),
        board => board,
    });
    boards.collect()
}

/// Undoes the percent escapes. Gives `None` if one is cut short, or if they do not spell text.
fn decode(encoded: &str) -> Option<String> {
    let starts_with_hex = |after: &str| {
        let digits = after.bytes().take(2).filter(u8::is_ascii_hexdigit);
        digits.count() == 2
    };
    let text = percent_decode_str(encoded).decode_utf8().ok()?;
    let is_sound = encoded.split('%').skip(1).all(starts_with_hex) && !text.contains('\0');
    is_sound.then(|| text.into_owned())
}

/// The number of errors, and then the number of unreadable, missing and surplus cells.
fn damage(boards: &Boards) -> (usize, usize) {
    let errors = boards.iter().filter(|board| board.is_err()).count();
    let flaws = boards.iter().flatten().flat_map(Draft::flaws).count();
    (errors, flaws)
}
