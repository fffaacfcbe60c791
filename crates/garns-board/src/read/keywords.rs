//! Tells a line that states a rule, however badly, from a title or a row of cells.

use garns_rules::{Cell, VARIANT_KINDS, Variant};

use super::line::Line;
use crate::board::Board;

/// The keywords that are not those of variant rules.
const KEYWORDS: [&str; 8] = [
    "layout",
    "cage",
    "region",
    "diagonal",
    "entries",
    "marks",
    "unchecked:",
    "rules:",
];
/// Variant keywords that are recognised even when misspelt. Most others are short, everyday words,
/// which must match exactly.
const UNUSUAL_VARIANT_KEYWORDS: [&str; 1] = ["thermo"];
/// No name of a rule is longer than this, even with the word Sudoku.
const LONGEST_NAME: usize = 32;
/// The names of well-known rules that are not among the variants' keywords, each with the keyword
/// or the kind of variant rule that states it.
const OTHER_RULES: [(&str, &str); 14] = [
    ("x", "diagonal"),
    ("cages", "cage"),
    ("regions", "region"),
    ("diagonal", "diagonal"),
    ("diagonales", "diagonal"),
    ("jaulas", "cage"),
    ("jigsaw", "region"),
    ("windoku", "extra-region"),
    ("hyper", "extra-region"),
    ("asterisk", "extra-region"),
    ("girandola", "extra-region"),
    ("argyle", "extra-region"),
    ("kropki", "difference"),
    ("kropki", "ratio"),
];

/// Whether `line` is meant as a directive of the sized format, such as `cage 7 r1c2 r2c2`, even a
/// malformed one. It is if it names a cell, or starts with a keyword and does not go on like a
/// title.
pub(super) fn is_directive(line: &Line) -> bool {
    let mut words = line.words().map(|word| word.text);
    let Some(first) = words
        .next()
        .filter(|first| first.starts_with(char::is_alphabetic))
    else {
        return false;
    };
    let rest: Vec<&str> = words.take(5).collect();
    let names_cell = rest.iter().take(4).any(|word| word.parse::<Cell>().is_ok());
    let goes_on_in_words = rest
        .first()
        .is_some_and(|word| word.len() > "main".len() && word.chars().all(char::is_alphabetic));
    let is_keyword = KEYWORDS
        .iter()
        .any(|keyword| keyword.eq_ignore_ascii_case(first));
    let is_variant_with_cells =
        Variant::kind_named(first).is_some() && rest.iter().any(|word| starts_like_cell(word));
    first.len() > 2 && names_cell
        || is_lone_keyword(line)
        || KEYWORDS.contains(&first)
        || is_keyword && (first.ends_with(':') || !goes_on_in_words)
        || is_variant_with_cells
        || is_surely_a_rule(line)
}

/// Whether `word` starts with the name of a cell, as `r1c1-r1c2` and `R1C1,R1C2` do.
fn starts_like_cell(word: &str) -> bool {
    let Some(after_r) = word.strip_prefix(['r', 'R']) else {
        return false;
    };
    let after_row = after_r.trim_start_matches(|c: char| c.is_ascii_digit());
    after_row.len() < after_r.len() && after_row.starts_with(['c', 'C'])
}

/// Whether `line` states a rule beyond doubt, though perhaps misspelt or in words that Garns does
/// not know: `diagonals main`, `unchekced: fog` or `jaula 7 r1c2 r2c2`.
pub(super) fn is_surely_a_rule(line: &Line) -> bool {
    let mut words = line.text().split_ascii_whitespace();
    let Some(first) = words
        .next()
        .filter(|first| first.starts_with(char::is_alphabetic))
    else {
        return false;
    };
    // A rule for the whole board, such as `anti-knight`, is alone on its line. If more words
    // follow, the line may be a title.
    let is_lower_case = first.starts_with(char::is_lowercase);
    let is_alone = words
        .clone()
        .next()
        .is_none_or(|next| next.starts_with('#'));
    let is_for_whole_board = is_alone
        && VARIANT_KINDS.iter().map(|kind| kind.form()).any(|form| {
            !form.needs_cells()
                && form
                    .aliases
                    .iter()
                    .chain([&form.keyword])
                    .any(|name| is_near(first, name))
        });
    if is_for_whole_board || is_variant_with_arguments(line) {
        return true;
    }
    if is_lower_case && is_rule_in_two_words(line) {
        return true;
    }
    let is_keyword = || {
        KEYWORDS
            .iter()
            .chain(&UNUSUAL_VARIANT_KEYWORDS)
            .any(|keyword| is_near(first, keyword))
    };
    if first.ends_with(':') && is_lower_case && is_keyword() {
        return is_near(first, "unchecked:") || first != "rules:" && first.len() >= "rules".len();
    }
    let (mut cells, mut diagonals) = (0, 0);
    for (position, word) in words.enumerate() {
        let cell = word.split('=').next().unwrap_or_default();
        if cell.starts_with(['r', 'R']) && cell.parse::<Cell>().is_ok() {
            cells += 1;
        } else if ["main", "anti", "both"]
            .iter()
            .any(|name| is_near(word, name))
        {
            diagonals += 1;
        } else if position > 0 || word.parse::<u32>().is_err() && word != "?" {
            return false;
        }
    }
    cells >= 2 || cells + diagonals > 0 && is_keyword()
}

/// Whether `line` is the keyword of a variant rule, and then only cells and numbers. A word and a number
/// alone, as in `Arrow 12`, are a title unless that rule needs no cell.
fn is_variant_with_arguments(line: &Line) -> bool {
    let mut words = line
        .text()
        .split_ascii_whitespace()
        .take_while(|word| !word.starts_with('#'));
    let keyword = words.next().unwrap_or_default();
    let mut cells = words.filter(|word| word.parse::<u32>().is_err()).peekable();
    let has_cells = cells.peek().is_some();
    cells.all(starts_like_cell)
        && Variant::kind_named(keyword).is_some_and(|kind| {
            has_cells || !kind.form().needs_cells() && kind.form().values.contains(&1)
        })
}

/// Whether `line` is just the keyword of a rule that needs cells, in lower case.
fn is_lone_keyword(line: &Line) -> bool {
    let text = line.text().split('#').next().unwrap_or_default().trim();
    text.starts_with(char::is_lowercase)
        && Variant::kind_named(text).is_some_and(|kind| kind.form().needs_cells())
}

/// Whether `line` is like `anti-knight true`, `anti knight` or `anti-queen`.
fn is_rule_in_two_words(line: &Line) -> bool {
    let words: Vec<&str> = line.text().split_ascii_whitespace().take(3).collect();
    match words[..] {
        [only] => only.starts_with("anti-"),
        [first, second] => {
            let is_switch = ["true", "false", "yes", "no", "on", "off"].contains(&second);
            first == "anti" || is_switch && Variant::kind_named(first).is_some()
        }
        _ => false,
    }
}

/// Whether a line is just the name of a rule, as `diagonal`, `Sudoku X` and `LittleKillers: 3` are. Just
/// below a board, such a line states a rule.
pub(super) fn names_a_rule(line: &Line) -> bool {
    !rules_named(line).is_empty()
}

/// Whether a line that stands where a title would may be meant as a rule instead. It may if it is
/// a rule's name with no other mark, or a slip for a rule such as `Anti-Knight`.
pub(super) fn is_rule_or_title(line: &Line) -> bool {
    let text = line.text().trim();
    // `X` alone is more likely a Roman numeral.
    let is_bare = (2..=LONGEST_NAME).contains(&text.len())
        && text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphabetic() || " -".contains(c));
    is_bare && (names_a_rule(line) || may_be_title(line) && is_surely_a_rule(line))
}

/// Whether `line` is a fitting title for `board`, which has the rule that it names, or has rules
/// that Garns cannot tell from it.
pub(super) fn names_rule_of(line: &Line, board: &Board) -> bool {
    let geometry = board.geometry();
    let has = |rule| match rule {
        "diagonal" => geometry.diagonals().next().is_some(),
        "cage" => !geometry.cages().is_empty(),
        "region" => geometry.box_shape().is_none(),
        kind => geometry.variants().iter().any(|own| own.kind() == kind),
    };
    rules_named(line).into_iter().any(has) || board.has_prose() || !board.unchecked().is_empty()
}

/// The rules of which `line` is just the name, as the second column of `OTHER_RULES` spells them.
fn rules_named(line: &Line) -> Vec<&'static str> {
    let letters = |words: &str| {
        let words = words.to_ascii_lowercase().replace("sudoku", "");
        words
            .replace(|c: char| !c.is_alphabetic(), "")
            .trim_end_matches('s')
            .to_owned()
    };
    // A number makes it a caption, such as `Jigsaw 12`.
    let text = line.text().split(':').next().unwrap_or_default().trim();
    if text.len() > LONGEST_NAME || text.starts_with(['#', '/']) || text.contains(char::is_numeric)
    {
        return Vec::new();
    }
    let variants = VARIANT_KINDS.iter().flat_map(|kind| {
        let form = kind.form();
        let names = form
            .aliases
            .iter()
            .copied()
            .chain([form.keyword, form.name]);
        names.map(move |name| (name, form.name))
    });
    // Short names such as `min` and `even` are everyday words.
    let names = variants
        .filter(|(name, _)| name.len() > 4)
        .chain(OTHER_RULES);
    let text = letters(text);
    names
        .filter_map(|(name, rule)| (letters(name) == text).then_some(rule))
        .collect()
}

/// Whether `line` is one capitalised word, such as `Anti-Knight`, or a keyword without its cells,
/// such as `sandwich`. Directly above a header such a line is not read as a rule of the board before.
pub(super) fn may_be_title(line: &Line) -> bool {
    let text = line.text().trim();
    text.starts_with(char::is_uppercase) && !text.contains(char::is_whitespace)
        || is_lone_keyword(line)
}

/// Whether `word` is `known` but for its case and a slip or two.
fn is_near(word: &str, known: &str) -> bool {
    let slips = if known.len() > "region".len() { 2 } else { 1 };
    word.len().abs_diff(known.len()) <= slips
        && strsim::osa_distance(&word.to_lowercase(), known) <= slips
}

/// Every keyword.
pub(super) fn all() -> impl Iterator<Item = &'static str> {
    KEYWORDS
        .into_iter()
        .chain(VARIANT_KINDS.map(|kind| kind.form().keyword))
}
