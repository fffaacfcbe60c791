//! Classifies a line by its own text, before anything is known about the boards around it.

use itertools::Itertools;

use super::spelling;

/// A word has at least this many letters. Shorter ones may be digits that were misread.
const WORD_LETTERS: usize = 4;
/// A line needs this many bytes to count as a sentence. A row of 25 letters in groups has fewer.
const SENTENCE_BYTES: usize = 40;
/// A page or puzzle number has at most this many digits.
const PAGE_DIGITS: usize = 3;
/// An id such as `#12` has at most this many digits. With more, the line may be a row whose first
/// cell was misread as `#`.
const ID_DIGITS: usize = 7;

/// The sorts of line. `Line::kind` works it out once for each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    /// Blank, a border, or a bracket on its own.
    Gap,
    /// It starts with `#` or `//`, or is one `/* … */`.
    Comment,
    /// Nothing but separators and perhaps one kind of blank mark: an empty row, or a border.
    Uniform,
    /// It has a word or is a date.
    Text,
    /// A short number on its own.
    Number,
    /// Anything else, such as a row of cells, however garbled.
    Symbols,
}

impl LineKind {
    pub(super) fn of(text: &str) -> Self {
        if is_comment(text.as_bytes()) {
            return LineKind::Comment;
        }
        let text = without_side_text(text);
        let (mut digits, mut letters) = (0, 0);
        for byte in text.bytes() {
            digits += usize::from(byte.is_ascii_digit());
            letters += usize::from(byte.is_ascii_alphabetic());
        }
        if digits + letters == 0 {
            Self::of_punctuation(text)
        } else if text.trim() == "\\hline" {
            LineKind::Gap
        } else if letters >= WORD_LETTERS && is_word(text) || is_date(text.trim()) {
            LineKind::Text
        } else if digits <= PAGE_DIGITS && digits == text.trim().len() {
            LineKind::Number
        } else {
            LineKind::Symbols
        }
    }

    fn of_punctuation(text: &str) -> Self {
        let mut marks = text.chars().filter(|&c| !is_separator(c) && c != '"');
        let strokes = text.matches(|c| "-=─━═┄┅┈┉╌—".contains(c)).count();
        let dots = text.matches(['.', '·', '•', '□', '?']).count();
        match marks.all_equal_value() {
            _ if text.len() < 3 => LineKind::Gap,
            Err(None) | Ok('-' | '*' | '_') => LineKind::Uniform,
            _ if dots > strokes || text.contains(char::is_alphabetic) => LineKind::Symbols,
            _ => LineKind::Gap,
        }
    }

    /// Whether such a line may stand between two rows of a grid.
    pub(super) fn is_border(self) -> bool {
        matches!(self, LineKind::Gap | LineKind::Uniform)
    }
}

/// Whether `text` is so plainly a sentence that it cannot be cells: it is long, it is mostly short words,
/// and it has hardly a digit or a blank mark.
pub(super) fn is_sentence(text: &str) -> bool {
    let letters = text.bytes().filter(u8::is_ascii_lowercase).count();
    let cells = text
        .bytes()
        .filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'*' | b'-'));
    let mut words = text.as_bytes().split(|&byte| byte == b' ');
    text.len() >= SENTENCE_BYTES
        && letters * 3 >= text.len() * 2
        && cells.count() < 4
        && words.all(|word| word.len() < 16)
}

/// Whether `c` is a vertical stroke of a frame.
#[inline]
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

/// A line without the tags of HTML or of a forum at its ends, and without any words that are printed
/// to the right of a frame.
pub(super) fn without_side_text(text: &str) -> &str {
    let text = without_tags(text);
    let is_frame = |c| matches!(c, '|' | '+' | '\u{2500}'..='\u{257f}');
    if !text.trim_start().starts_with(is_frame) {
        return text;
    }
    let frame = text.trim_end_matches(|c| !is_frame(c));
    let beside = &text[frame.len()..];
    let has_words = beside.starts_with("  ") && beside.contains(char::is_alphabetic);
    if has_words { frame } else { text }
}

fn without_tags(mut text: &str) -> &str {
    for (opening, closing) in [("<", '>'), ("[code", ']'), ("&nbsp", ';')] {
        while let Some(rest) = text.strip_prefix(opening)
            && let Some((_, after)) = rest.split_once(closing)
        {
            text = after;
        }
    }
    while text.trim_end().ends_with(['>', ']'])
        && let Some(tag) = text.rfind("</").max(text.rfind("[/"))
    {
        text = &text[..tag];
    }
    text
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_bar(c) || matches!(c, ',' | ';')
}

/// The parts of a line between spaces, commas and bars.
pub(super) fn parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|part| !part.is_empty())
}

/// Whether a line is a comment. `#12 ` is an id, and `#N/A` a spreadsheet's error.
pub(crate) fn is_comment(text: &[u8]) -> bool {
    const ERRORS: [&[u8]; 5] = [b"N/A", b"DIV/0!", b"VALUE!", b"REF!", b"NAME?"];
    match text.trim_ascii() {
        [b'#', rest @ ..] => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let is_id = (1..=ID_DIGITS).contains(&digits)
                && matches!(rest.get(digits), Some(b' ' | b'\t' | b',' | b';' | b':'));
            let is_lisp_array = rest.starts_with(b"(") || rest.starts_with(b"2A(");
            !is_id && !is_lisp_array && !ERRORS.iter().any(|error| rest.starts_with(error))
        }
        [b'/', b'/', ..] => true,
        [b'/', b'*', inside @ .., b'*', b'/'] => !inside.contains(&b'*'),
        _ => false,
    }
}

/// Whether `text` holds a word of some language. `lll`, `XXXX` and `aabbccdd` do not.
pub(super) fn is_word(text: &str) -> bool {
    let mut runs = text.split(|c: char| !c.is_alphanumeric());
    runs.any(|run| {
        let word = run.trim_end_matches(|c: char| c.is_ascii_digit());
        let letters = word.chars().count();
        if letters < WORD_LETTERS || !word.chars().all(char::is_alphabetic) {
            return false;
        }
        let has_vowel = word.contains(|c: char| !c.is_ascii() || "aeiouyAEIOUY".contains(c));
        // In a real word, few letters repeat the letter before them.
        has_vowel && word.chars().dedup().count() * 3 >= letters * 2
    })
}

/// Whether `text` is `2024-05-01`, `1/5/2024` or the like, perhaps with a time after it.
pub(super) fn is_date(text: &str) -> bool {
    // A quick exit: a date starts with a digit that a digit, `-`, `.` or `/` follows.
    if !matches!(text.as_bytes(), [b'0'..=b'9', b'-'..=b'9', ..]) {
        return false;
    }
    let date = match text.split_once([' ', 'T']) {
        Some((date, time)) if time.contains(':') => date,
        _ => text,
    };
    let Some(parts) = date.split(['-', '/', '.']).collect_array::<3>() else {
        return false;
    };
    let years = parts.iter().filter(|part| is_year(part));
    let days_or_months = parts
        .iter()
        .filter(|part| matches!(part.parse(), Ok(1..=31)));
    // `12.3.1987` is just as good a row of nine cells.
    let fills_a_row = date.len() <= 9 && !date.contains(['0', '/']);
    years.count() == 1 && days_or_months.count() == 2 && !fills_a_row
}

pub(super) fn is_year(word: &str) -> bool {
    word.len() == 4 && matches!(word.parse(), Ok(1900..2100))
}

/// Whether `word` is a number with one decimal point, such as `0.0123`.
pub(super) fn is_decimal_number(word: &str) -> bool {
    word.split_once('.').is_some_and(|(whole, fraction)| {
        let mut digits = whole.bytes().chain(fraction.bytes());
        !whole.is_empty() && !fraction.is_empty() && digits.all(|byte| byte.is_ascii_digit())
    })
}

/// Whether the numbers on a line only count up, as the labels of columns or of puzzles do.
pub(super) fn counts_up(text: &str) -> bool {
    let mut labels = parts(text).filter(|part| !is_word(part)).map(ordinal);
    let Some(Some(mut last)) = labels.next() else {
        return false;
    };
    let mut steps = 0;
    for label in labels {
        match label {
            Some(number) if follows(last, number) => last = number,
            _ => return false,
        }
        steps += 1;
    }
    steps > 0
}

/// The place of a label in its series: `3`, `r3`, `Row 3` or `C`.
pub(super) fn ordinal(label: &str) -> Option<usize> {
    let label = spelling::normalized(label.trim_end_matches([':', ')']));
    if let [letter] = label.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    }
    let number = label.trim_start_matches(|c: char| c.is_alphabetic() || " _".contains(c));
    number.parse().ok()
}

/// Whether one label comes straight after another. Letters often skip `I`, the ninth.
pub(super) fn follows(earlier: usize, later: usize) -> bool {
    later.checked_sub(earlier) == Some(1) || (earlier, later) == (8, 10)
}
