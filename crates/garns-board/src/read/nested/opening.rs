//! Tells a bracket that opens data from one in prose, in code, or around one row of a grid.

use super::lexer::{Lexeme, Lexer, text_of_string, text_of_word};
use crate::read::line::Line;
use crate::read::{kind, spelling};

/// A flat list of this many cells is a board. A shorter one may be a row.
pub(in crate::read) const SURE_FLAT_LIST: usize = 36;
/// The smallest board has this many cells.
pub(in crate::read) const SHORTEST_FLAT_LIST: usize = 16;
/// A list in a list is a row if it starts with this many cells.
const FEWEST_IN_ROW: usize = 3;
/// This many nested opening brackets are taken as data without a look at what they hold.
const SURE_DEPTH: usize = 6;
/// What a bracket opens is judged by this many tokens, on this many lines.
const TOKENS_AHEAD: usize = 2 * SURE_FLAT_LIST + 24;
const LINES_AHEAD: usize = 2 * SURE_FLAT_LIST + 8;

/// Whether an array or an object opens on the first line of `window`.
pub(in crate::read) fn opens(window: &[Line]) -> bool {
    find(window, SURE_FLAT_LIST).is_some()
}

/// The place just before the first bracket on the first line of `window` that opens data. A flat list
/// on one line needs `flat_cells` cells for that.
pub(super) fn find(window: &[Line], flat_cells: usize) -> Option<Lexer> {
    let (line, below) = window.split_first()?;
    memchr::memchr3(b'[', b'{', b'(', line.text().as_bytes())?;
    find_from(Lexer::at_text_of(line), line, below, flat_cells)
}

/// As [`find`], from a place in the line.
pub(super) fn find_from(
    mut lexer: Lexer,
    line: &Line,
    below: &[Line],
    flat_cells: usize,
) -> Option<Lexer> {
    loop {
        let before = lexer;
        if let (Lexeme::Open(bracket), _) = lexer.next(line, false)?
            && !line.raw()[lexer.offset..].starts_with("':")
            && opens_data(bracket, Ahead::new(lexer, line, below, flat_cells))
        {
            return Some(before);
        }
    }
}

/// The next few tokens, across lines.
#[derive(Clone)]
struct Ahead<'a> {
    lexer: Lexer,
    line: &'a Line,
    below: &'a [Line],
    tokens_left: usize,
    is_on_later_line: bool,
    flat_cells: usize,
}

impl<'a> Ahead<'a> {
    fn new(lexer: Lexer, line: &'a Line, below: &'a [Line], flat_cells: usize) -> Self {
        let below = &below[..below.len().min(LINES_AHEAD)];
        Ahead {
            lexer,
            line,
            below,
            tokens_left: TOKENS_AHEAD,
            is_on_later_line: false,
            flat_cells,
        }
    }
}

impl<'a> Iterator for Ahead<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        self.tokens_left = self.tokens_left.checked_sub(1)?;
        loop {
            if let Some((lexeme, _)) = self.lexer.next(self.line, true) {
                return Some(lexeme);
            }
            (self.line, self.below) = self.below.split_first()?;
            self.lexer.start(self.line);
            self.is_on_later_line = true;
        }
    }
}

fn opens_data(mut bracket: char, mut ahead: Ahead) -> bool {
    let mut depth = 1;
    // Skip opening brackets and type names until the first value.
    while depth < SURE_DEPTH {
        let at_value = ahead.clone();
        let text = match ahead.next() {
            Some(Lexeme::Open(inner)) => {
                // The parentheses of a call, as in `append([…])`, are no list.
                depth += usize::from(bracket != '(' || inner == '(');
                bracket = inner;
                continue;
            }
            // These are the brackets of `new int[]`, or an empty cell of f-puzzles.
            Some(Lexeme::Close(_)) if depth > 1 => {
                depth -= 1;
                continue;
            }
            Some(Lexeme::Word(text) | Lexeme::Quoted(text)) => text,
            Some(Lexeme::Comma) if bracket != '(' => return starts_cells(bracket, depth, at_value),
            _ => return false,
        };
        let next = ahead.clone().next();
        if bracket == '{' && next == Some(Lexeme::Colon) {
            let is_quoted = matches!(at_value.clone().next(), Some(Lexeme::Quoted(_)));
            return is_quoted || has_grid_as_member(ahead);
        }
        if !is_type_name(text) || next == Some(Lexeme::Comma) {
            return starts_cells(bracket, depth, at_value);
        }
    }
    true
}

/// Whether an object whose keys have no quotes, as JavaScript writes it, has cells among its first
/// members. Otherwise it is some other code.
fn has_grid_as_member(mut ahead: Ahead) -> bool {
    while let Some(Lexeme::Colon) = ahead.next() {
        match ahead.next() {
            Some(Lexeme::Open(bracket)) => return opens_data(bracket, ahead),
            Some(Lexeme::Quoted(text))
                if text.len() >= SHORTEST_FLAT_LIST && is_string_of_cells(text) =>
            {
                return true;
            }
            Some(Lexeme::Word(_) | Lexeme::Quoted(_)) if ahead.next() == Some(Lexeme::Comma) => {}
            _ => return false,
        }
        // This is the next key.
        ahead.next();
    }
    false
}

/// Whether a word may stand before a list in some language: `new`, `int`, `vec!`, `listOf`.
pub(super) fn is_type_name(word: &str) -> bool {
    let word = word.trim_start_matches('.');
    if !word.starts_with(char::is_alphabetic) {
        return false;
    }
    let word = word.to_ascii_lowercase();
    matches!(
        word.as_str(),
        "new" | "int" | "char" | "byte" | "vec!" | "integer" | "string"
    ) || word.contains("array")
        || word.contains("list")
}

/// Whether the list that `ahead` is inside, `depth` brackets deep, starts with enough cells to be a
/// board or a row of one.
fn starts_cells(bracket: char, depth: usize, mut ahead: Ahead) -> bool {
    let (mut cells, mut others, mut commas, mut rows_as_numbers) = (0, 0, 0, 0);
    let mut is_closed = false;
    for lexeme in ahead.by_ref() {
        let text = match lexeme {
            Lexeme::Word(word) => text_of_word(word),
            Lexeme::Quoted(string) => text_of_string(string),
            Lexeme::Comma => {
                // Nothing between two commas is an empty cell.
                cells += usize::from(depth == 1 && commas >= cells + others);
                commas += 1;
                continue;
            }
            _ => {
                is_closed = matches!(lexeme, Lexeme::Close(_));
                break;
            }
        };
        let is_row_as_number =
            text.len() == 9 && bracket != '(' && text.bytes().all(|byte| byte.is_ascii_digit());
        rows_as_numbers += usize::from(is_row_as_number);
        if rows_as_numbers == 9 {
            return true;
        }
        if matches!(lexeme, Lexeme::Quoted(_)) && is_string_of_cells(&text) {
            return cells == 0 && (bracket != '(' || depth > 1);
        }
        if spelling::is_cell(&text) {
            cells += 1;
        } else {
            others += 1;
        }
    }
    if others * 2 > cells {
        return false;
    }
    if depth > 1 {
        return cells >= FEWEST_IN_ROW;
    }
    // A stray bracket in a grid has no commas after it, and is never closed.
    let is_list = is_closed || commas * 2 > cells && (bracket != '(' || cells >= SURE_FLAT_LIST);
    let needed = if ahead.is_on_later_line && is_closed {
        SHORTEST_FLAT_LIST
    } else {
        ahead.flat_cells
    };
    is_list && cells >= needed
}

/// Whether a string is a row or a whole board.
fn is_string_of_cells(text: &str) -> bool {
    let length = text.chars().count();
    let symbols = text
        .chars()
        .filter(|&c| spelling::is_symbol_of(c, length.min(25)));
    length >= 4
        && symbols.count() * 4 >= length * 3
        && text.contains(spelling::is_cell_char)
        && !kind::is_word(text)
        || length >= SURE_FLAT_LIST && !text.contains(' ')
}
