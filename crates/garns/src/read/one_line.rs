//! One board a line, among ids, ratings, comments and perhaps its solution.
//!
//! The board is the field that has a board's length. Digits are never gathered from elsewhere.

use itertools::Itertools;

use super::ReadOptions;
use super::build::{Context, Written};
use super::line::{Line, Token};
use super::spelling::{self, Alphabet, Census};
use crate::{Draft, Error, say};

/// A field this long, after the board and all of cells, is what is left of its solution.
pub(crate) const SOLUTION_REMNANT: usize = 20;
/// The widest gap between two neighbouring fields: a comma and two quotes.
const NEXT_FIELD: u32 = 3;
const MAX_SIDE: usize = 25;

/// Whether a byte ends a field.
#[inline]
pub(crate) const fn separates(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';' | b':' | b'|' | b'"' | b'\'' | b'=' | b'#')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'/' | b'&' | b'`')
}

/// Whether a line starts with `//`, or with a `#` that begins no id (`#12 `) and no spreadsheet's
/// error (`#N/A`).
pub(crate) fn is_comment(text: &[u8]) -> bool {
    let text = text.trim_ascii_start();
    let Some(rest) = text.strip_prefix(b"#") else { return text.starts_with(b"//") };
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_id = (1..8).contains(&digits) && rest.get(digits).is_some_and(|&byte| separates(byte));
    let errors = ["N/A", "DIV/0!", "VALUE!", "REF!", "NAME?"];
    !is_id && !errors.iter().any(|error| rest.starts_with(error.as_bytes()))
}

/// What the lines of one file have in common. With it, each line can be read on its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct Habits {
    /// The side of most boards, against which a damaged line is measured.
    pub side: Option<usize>,
    /// Whether every board is followed at once by its solution.
    pub paired: bool,
    /// The commas on a line, in a data set.
    commas: usize,
    alphabet: Option<Alphabet>,
}

/// The cells that a line holds.
pub(super) struct Found<'a> {
    pub side: usize,
    /// The board, then any other grid on the line.
    grids: Vec<Vec<Token<'a>>>,
}

impl Found<'_> {
    /// Whether every grid has just the cells of a board.
    pub fn is_whole(&self) -> bool {
        self.grids.iter().all(|grid| grid.len() == self.side * self.side)
    }

    /// Whether the board is one unbroken field that no sized board's token could be mistaken for.
    pub fn is_one_field(&self, line: &Line) -> bool {
        let area = (self.side * self.side) as u32;
        self.side > 4 && line.split(separates).any(|field| field.span.width() == area)
    }
}

impl Habits {
    /// Learns from the first lines of a file.
    pub(super) fn of(sample: &[Line], options: &ReadOptions) -> Self {
        let lines = sample.iter().filter(|line| !is_comment(line.text().as_bytes()));
        let found = lines
            .filter_map(|line| Some((line, Habits::default().whole(line, options)?)))
            .take(32)
            .collect_vec();
        let side = commonest(found.iter().map(|(_, found)| found.side)).or(options.side());
        let of_side = || found.iter().filter(|(_, found)| Some(found.side) == side);
        let alphabets = of_side().filter_map(|(_, found)| {
            let census = Census::of(found.grids[0].iter().map(|token| token.text));
            census.alphabet(found.side, options).ok()
        });
        let is_paired = |(line, found): &&(&Line, Found)| match &found.grids[..] {
            [puzzle, solution] => {
                let mut after = line
                    .split(separates)
                    .filter(|field| field.span.column() > puzzle[0].span.column());
                after.next().is_some_and(|next| next.span.column() == solution[0].span.column())
                    && gap(puzzle, solution[0]) <= NEXT_FIELD
            }
            _ => false,
        };
        let paired = of_side().filter(is_paired).count() * 4 > of_side().count() * 3
            || sample.iter().take(4).any(names_a_pair);
        let commas =
            commonest(of_side().map(|(line, _)| line.text().matches(',').count())).unwrap_or(0);
        Habits { side, paired, commas, alphabet: commonest(alphabets) }
    }

    /// The board on a line that has exactly the cells of one.
    pub(super) fn whole<'a>(&self, line: &'a Line, options: &ReadOptions) -> Option<Found<'a>> {
        let fields = line.split(separates).collect_vec();
        let sides = fields.iter().filter_map(|field| self.side_of(field.text, options));
        match sides.max() {
            Some(side) if !self.is_split_board(line, side) => {
                Some(self.grids(&fields, side, options))
            }
            _ => self.spread_out(line, &fields, options),
        }
    }

    /// The side of the board that `field` is, if it has a board's length and mostly its symbols.
    fn side_of(&self, field: &str, options: &ReadOptions) -> Option<usize> {
        let side = side_for(field.chars().count(), options)?;
        let symbols =
            field.chars().filter(|&c| spelling::is_symbol_of(c, side) || options.names(c));
        // Among boards of another size, this may be one of those cut short: it must be flawless.
        let needed = if self.side.is_none_or(|usual| usual == side) { 3 } else { 4 };
        (symbols.count() * 4 >= side * side * needed && !is_rule(field)).then_some(side)
    }

    /// Whether a small "board" is only a part of a usual one that a stray separator has split.
    fn is_split_board(&self, line: &Line, side: usize) -> bool {
        let cells = || line.text().chars().filter(|&c| spelling::is_cell_char(c)).count();
        self.side.is_some_and(|usual| usual > side && cells().abs_diff(usual * usual) <= 2)
    }

    /// The fields that are grids of this side, whole or damaged.
    fn grids<'a>(&self, fields: &[Token<'a>], side: usize, options: &ReadOptions) -> Found<'a> {
        let mut grids: Vec<Vec<Token>> = Vec::new();
        for field in fields {
            let is_cells = || field.text.chars().all(|c| spelling::is_symbol_of(c, side));
            let is_solution = matches!(&grids[..], [puzzle] if {
                let is_due = self.paired && gap(puzzle, *field) <= NEXT_FIELD;
                is_due || field.text.len() >= SOLUTION_REMNANT && side <= 9 && is_cells()
            });
            if is_solution || is_grid(field.text, side, options) {
                grids.push(field.chars().collect());
            }
        }
        // A solution with no puzzle before it must not pass for the puzzle.
        if let [lone] = &grids[..]
            && self.paired
            && blanks(lone) == 0
        {
            let before = fields.iter().rfind(|field| field.span.column() < lone[0].span.column());
            let remnant = before.filter(|field| field.text.len() > 8 || field.text.contains('.'));
            grids.insert(0, remnant.into_iter().flat_map(Token::chars).collect());
        }
        Found { side, grids }
    }

    /// A board that is not one field: its rows or cells are set apart, or it has spaces for blanks
    /// or a stray separator for a cell.
    fn spread_out<'a>(
        &self,
        line: &'a Line,
        fields: &[Token<'a>],
        options: &ReadOptions,
    ) -> Option<Found<'a>> {
        let found = |side, cells: Vec<Token<'a>>| Some(Found { side, grids: vec![cells] });
        let is_symbol =
            |cell: &Token, side| cell.text.chars().all(|c| spelling::is_symbol_of(c, side));
        let most = |cells: &[Token], fits: &dyn Fn(&Token) -> bool| {
            cells.iter().filter(|cell| fits(cell)).count() * 8 >= cells.len() * 7
        };

        // Bars around so few cells frame one row of a grid.
        if line.text().trim_start().starts_with('|') && fields.len() < 81 {
            return None;
        }
        // Cells apart, with or without empty fields for blanks.
        let delimited = [',', ';', '\t'].map(|delimiter| {
            let is_long = line.text().matches(delimiter).count() >= 35;
            line.text()
                .split(delimiter)
                .filter(move |_| is_long)
                .map(|field| line.token(field.trim()))
        });
        let apart =
            delimited.into_iter().map(|cells| cells.take(MAX_SIDE.pow(2) + 1).collect_vec());
        for cells in apart.chain([fields.to_vec()]) {
            let Some(side) = side_for(cells.len(), options) else { continue };
            let fits = |cell: &Token| match spelling::plain(cell.text).parse::<usize>() {
                Ok(value) => value <= side,
                Err(_) => spelling::is_cell(cell.text) && is_symbol(cell, side.max(1)),
            };
            if most(&cells, &fits) && !is_rule(line.text()) {
                return found(side, cells);
            }
        }
        // Rows, or rows of boxes, apart.
        let joined = fields.iter().flat_map(Token::chars).take(MAX_SIDE.pow(2) + 1).collect_vec();
        let side = side_for(joined.len(), options).filter(|&side| side > 4 || fields.len() == 4);
        let even = fields.iter().map(|field| field.span.width()).all_equal();
        if let Some(side) =
            side.filter(|&side| even && most(&joined, &|cell| is_symbol(cell, side)))
        {
            return found(side, joined).filter(|_| !is_rule(line.text()));
        }
        // The line itself, character by character.
        let side = self.side.unwrap_or(9);
        let has_marks = line.text().contains(['.', '0', '_', '-', '*', '|', ',', ';', '\t']);
        let text = if has_marks { line.trimmed() } else { line.token(line.text()) };
        let mut cells = text.chars().take(side * side + 1).collect_vec();
        for space in cells.iter_mut().filter(|cell| has_marks && cell.text == " ") {
            space.text = "␣";
        }
        let digits = cells.iter().filter(|cell| cell.text.starts_with(char::is_numeric)).count();
        let fits = |cell: &Token| cell.text == " " || is_symbol(cell, side);
        let is_board =
            cells.len() == side * side && digits > side && side > 4 && most(&cells, &fits);
        found(side, cells).filter(|_| is_board)
    }

    /// What is left of a board on a line that holds no whole one. In a file of nothing but boards
    /// (`certain`), any line that is mostly cells is one.
    pub(super) fn damaged<'a>(
        &self,
        line: &'a Line,
        certain: bool,
        options: &ReadOptions,
    ) -> Option<Found<'a>> {
        let fields = line.split(separates).collect_vec();
        let longest = fields.iter().max_by_key(|field| field.span.width())?;
        let width = longest.span.width() as usize;
        let nearest =
            [4, 6, 9, 12, 16, 25].into_iter().min_by_key(|side| width.abs_diff(side * side));
        let side = self.side.or(nearest.filter(|&side| side > 6 || certain)).unwrap_or(9);

        let is_cell = |c| spelling::is_cell_char(c) || options.names(c);
        let cell_fields = fields.iter().filter(|field| {
            field.text.chars().filter(|&c| is_cell(c)).count() * 4
                >= field.span.width() as usize * 3
        });
        let cell_fields = cell_fields.copied().collect_vec();
        let is_near = |count: usize| count.abs_diff(side * side) <= side;
        let cells = || cell_fields.iter().flat_map(Token::chars).collect_vec();
        let mostly_cells = cell_fields.len() * 4 >= fields.len() * 3 && !is_rule(line.text());
        let is_stump = |field: &&Token| {
            let is_cells =
                field.text.len() >= 12 && field.text.chars().all(is_cell) && !is_rule(field.text);
            is_cells && (field.span == fields[0].span || field.text.contains(".."))
        };
        let is_record = self.commas > 0
            && line.text().matches(',').count() == self.commas
            && line.number > 1
            && line.text().contains(char::is_numeric)
            && !line.text().contains(' ');
        let grid = if is_grid(longest.text, side, options) {
            let rest = cell_fields.iter().map(|field| field.span.width() as usize).sum::<usize>();
            if is_near(width) || !is_near(rest) {
                return Some(self.grids(&fields, side, options));
            }
            // A stray separator has split it. Joined up it might pass for whole, so it must not.
            let (first, last) = (cell_fields[0].span, cell_fields[cell_fields.len() - 1].span);
            let inside =
                |cell: &Token| (first.column()..last.end().column()).contains(&cell.span.column());
            line.trimmed().chars().filter(inside).collect()
        } else if mostly_cells && is_near(fields.len()) && side > 4 {
            fields.clone()
        } else if certain
            && mostly_cells
            && cells().len() >= if line.number > 1 { side.min(8) } else { 12 }
        {
            cells()
        } else if let Some(stump) = cell_fields.iter().find(is_stump).filter(|_| certain) {
            stump.chars().collect()
        } else if certain && is_record {
            Vec::new()
        } else if certain && side > 4 && is_near(width) && !is_rule(longest.text) {
            longest.chars().collect()
        } else {
            return None;
        };
        let mut grid: Vec<Token> = grid;
        grid.iter_mut().filter(|cell| cell.text == " ").for_each(|space| space.text = "␣");
        Some(Found { side, grids: vec![grid] })
    }

    pub(super) fn draft(
        &self,
        found: Found,
        line: &Line,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        let (is_whole, mut grids) = (found.is_whole(), found.grids);
        if let Some(third) = grids.get(2) {
            return Err(Error::input(third[0].span, say::three_grids()));
        }
        if matches!(&grids[..], [a, b] if is_whole && blanks(a) == 0 && blanks(b) > 8) {
            grids.reverse();
        }
        let start = grids.first().and_then(|grid| grid.first()).unwrap_or(&line.trimmed()).span;
        let usual_alphabet = self.alphabet.filter(|_| self.side == Some(found.side));
        let context = Context { usual_alphabet, ..Context::new(options, found.side, start) };
        let mut grids = grids.into_iter().map(Written::Run);
        let clues = grids.next().unwrap_or(Written::Run(Vec::new()));
        let mut draft = context.draft(&clues, grids.next().as_ref())?;
        draft.excerpt.keep(line.number, line.raw());
        Ok(draft)
    }
}

/// Whether a line is a header with a column of solutions straight after the puzzles.
fn names_a_pair(line: &Line) -> bool {
    let names = line.text().to_ascii_lowercase();
    let names = names.split([',', ';', '\t']).map(|name| name.trim_matches([' ', '"']));
    names.tuple_windows().any(|(first, second)| {
        matches!(first, "puzzle" | "puzzles" | "quizzes" | "question" | "sudoku")
            && matches!(second, "solution" | "solutions" | "answer" | "solución" | "solucion")
    })
}

fn blanks(grid: &[Token]) -> usize {
    grid.iter().filter(|cell| matches!(cell.text, "." | "0")).count()
}

/// The columns between the end of `grid` and `next`.
fn gap(grid: &[Token], next: Token) -> u32 {
    grid.last().map_or(0, |last| next.span.column().saturating_sub(last.span.end().column()))
}

pub(super) fn side_for(cells: usize, options: &ReadOptions) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && side <= MAX_SIDE && options.allows(side)).then_some(side)
}

/// Whether a field is at least half of a board of this side, and mostly its symbols.
pub(crate) fn is_grid(field: &str, side: usize, options: &ReadOptions) -> bool {
    if field.len() < (side * side).div_ceil(2).max(12) {
        return false;
    }
    let is_symbol = |&c: &char| spelling::is_symbol_of(c, side) || options.names(c);
    let (all, symbols) = (field.chars().count(), field.chars().filter(is_symbol).count());
    // A hash in hexadecimal is mostly digits too.
    let is_hash = matches!(all, 32 | 40 | 64)
        && all != side * side
        && symbols < all
        && field.bytes().all(|byte| byte.is_ascii_hexdigit());
    symbols * 4 >= all * 3 && !is_hash && !is_rule(field)
}

/// Whether this is a line drawn with one repeated mark, or a frame's border.
fn is_rule(text: &str) -> bool {
    let is_border = text.contains('+') && text.contains("--") && !text.contains(char::is_numeric);
    is_border
        || !text.contains(|c: char| c.is_alphanumeric() || c == '.')
        || text.contains(".---") && !text.contains(char::is_alphanumeric)
}

pub(super) fn commonest<T: Copy + Eq + std::hash::Hash>(
    items: impl Iterator<Item = T>,
) -> Option<T> {
    let items = items.collect_vec();
    let counts = items.iter().counts();
    // Of equals the first wins, whatever the order of the map.
    items.iter().rev().max_by_key(|item| counts[item]).copied()
}
