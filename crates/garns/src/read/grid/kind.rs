//! What a line is to a grid, before anything is known of the grid's size.

use itertools::Itertools;

use crate::read::line::Line;
use crate::read::{ReadOptions, one_line, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    /// Nothing but this mark, or a space for empty fields: an empty row, or a border.
    Uniform(char),
    /// Too garbled to be called a row, and no sentence either.
    Doubtful,
    /// Blank, a border or a comment.
    Gap,
    Prose,
}

/// Whether `c` is a vertical stroke of a frame.
pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦')
}

pub(super) const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A line's kind, and the line without the quoting, tags or remark that a forum puts around a row.
pub(super) fn undressed(line: &Line, options: &ReadOptions) -> (Line, Kind) {
    let text = line.text();
    let mut row = text
        .trim_start_matches(['>', ' '])
        .trim_start_matches("[code]")
        .trim_end()
        .trim_end_matches("[/code]");
    let is_remark = |rest: &str| {
        let letters = rest
            .chars()
            .take_while(|c| c.is_lowercase() || rest.starts_with(*c))
            .filter(|c| c.is_alphabetic());
        ["#", "//", "<-", "←", "("]
            .iter()
            .any(|start| rest.starts_with(start))
            && rest.contains(char::is_alphabetic)
            || letters.count() >= 3
    };
    let remark = row
        .match_indices(' ')
        .map(|(at, _)| at)
        .find(|&at| is_remark(&row[at + 1..]));
    if let Some(at) = remark.filter(|&at| {
        row[..at].matches(spelling::is_cell_char).count() >= 6 && !is_date(&row[..at])
    }) {
        row = &row[..at];
    }
    let bare = (row.trim().len() < text.trim().len()).then(|| line.only(row));
    match bare.map(|bare| (kind_of(&bare, options), bare)) {
        Some((kind @ (Kind::Row | Kind::Gap), bare)) => (bare, kind),
        _ => (line.clone(), kind_of(line, options)),
    }
}

pub(super) fn kind_of(line: &Line, options: &ReadOptions) -> Kind {
    let text = line.text();
    let is_spacing =
        |c: char| c.is_whitespace() || is_bar(c) || DELIMITERS.contains(&c) || c == '"';
    let dividers = text
        .chars()
        .filter(|&c| is_bar(c) || DELIMITERS.contains(&c))
        .count();
    let marks = text.chars().filter(|&c| !is_spacing(c)).collect_vec();
    let is_cell_char = |c| spelling::is_cell_char(c) || options.names(c);
    let good = marks.iter().filter(|&&c| is_cell_char(c)).count();
    let words = text
        .split(is_spacing)
        .filter(|word| !word.is_empty())
        .collect_vec();

    match marks.iter().all_equal_value() {
        Err(None) if dividers >= 3 => return Kind::Uniform(' '),
        Err(None) => return Kind::Gap,
        Ok(&mark @ ('-' | '*' | '_')) => return Kind::Uniform(mark),
        _ => {}
    }
    if is_border(text) {
        return Kind::Gap;
    }
    if one_line::is_comment(text.as_bytes()) {
        let may_be_speck = text.starts_with('#') && good + 1 == marks.len() && good >= 3;
        return if may_be_speck {
            Kind::Doubtful
        } else {
            Kind::Gap
        };
    }
    let is_cell = |word: &&&str| {
        spelling::is_cell(word) && !word.starts_with(|c: char| word.len() == 1 && !is_cell_char(c))
    };
    let cell_words = words.iter().filter(is_cell).count();
    let by_characters = (good >= 3 || dividers >= 3) && good >= 2 * (marks.len() - good);
    let by_words = words.len() >= 4 && cell_words * 4 >= words.len() * 3
        || dividers >= 3 && cell_words * 2 > words.len();
    if is_date(text.trim()) {
        Kind::Prose
    } else if by_characters || by_words || is_lettered_row(&words, &marks) {
        Kind::Row
    } else if has_word(text) && !is_nearly_lettered(&marks) || marks.len() > 64 {
        Kind::Prose
    } else {
        Kind::Doubtful
    }
}

fn is_border(text: &str) -> bool {
    let is_stroke =
        |c| matches!(c, '-' | '=' | '─'..='━' | '═' | '┄'..='┅' | '┈'..='┉' | '╌' | '—');
    let strokes = text.chars().filter(|&c| is_stroke(c)).count();
    let dots = text.matches(['.', '·']).count();
    strokes >= 3 && strokes > dots && !text.contains(char::is_alphanumeric)
}

/// `2024-05-01`, `1/5/2024` and the like.
pub(in crate::read) fn is_date(text: &str) -> bool {
    let parts = text.split(['-', '/', '.']).collect_vec();
    let is_year =
        |part: &&str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_small = |part: &&&str| {
        part.parse::<u8>()
            .is_ok_and(|number| (1..=31).contains(&number))
    };
    let fills_a_row = text.len() <= 9 && !text.contains(['0', '/']);
    parts.len() == 3
        && parts.iter().any(is_year)
        && parts.iter().filter(is_small).count() == 2
        && !fills_a_row
}

/// A word of four letters and no digit, which a row of digits does not turn into.
fn has_word(text: &str) -> bool {
    let words = text
        .split([' ', '\t', ',', ';', ':', '|'])
        .filter(|word| !word.contains(char::is_numeric));
    words
        .flat_map(|word| word.split(|c: char| !c.is_alphabetic()))
        .any(|run| run.chars().count() >= 4)
}

/// A row of a large board written in letters, which has none of a sentence's uneven words.
fn is_lettered_row(words: &[&str], marks: &[char]) -> bool {
    let letters = || {
        marks
            .iter()
            .filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
    };
    let symbols = marks
        .iter()
        .filter(|&&c| spelling::is_symbol_of(c, marks.len()))
        .count();
    let label = usize::from(words.len() > 2);
    (10..=27).contains(&marks.len())
        && symbols + 1 >= marks.len()
        && words[label..].iter().map(|word| word.len()).all_equal()
        && letters().map(|c| c.is_uppercase()).all_equal()
        && letters().count() <= letters().unique().count() + 2
}

/// Such a row with a slip or two in it.
fn is_nearly_lettered(marks: &[char]) -> bool {
    let letters = || marks.iter().filter(|c| c.is_alphabetic());
    marks.len() >= 10 && letters().count() + 3 <= marks.len() && letters().all(|c| c.is_uppercase())
}
