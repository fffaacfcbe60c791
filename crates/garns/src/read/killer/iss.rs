//! The constraint strings of Interactive Sudoku Solver: `.Cage~15~R1C3~R1C4.~R1C5_4.Shape~6x6`.

use std::collections::HashSet;

use itertools::Itertools;

use crate::phrase::quoted;
use crate::read::build::Sparse;
use crate::read::is_comment;
use crate::read::line::{Line, Token};
use crate::read::lines::Lines;
use crate::{Cage, Cell, Diagonal, Draft, Error, Geometry, Span, limits, say};

pub(super) fn is_on(line: &Line) -> bool {
    let text = line.text().trim_start();
    let name = text
        .trim_start_matches('.')
        .split(['~', '.'])
        .next()
        .unwrap_or_default();
    text.starts_with('.')
        && text.contains('~')
        && name.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (name.len() > 2 || text.contains("~R") || text.contains("~r"))
}

/// A constraint: its name, which is empty for clues, and its arguments.
struct Item<'a> {
    name: Token<'a>,
    arguments: Vec<Token<'a>>,
}

fn items(line: &Line) -> Vec<Item<'_>> {
    let mut items: Vec<Item> = Vec::new();
    let mut parts = line.tokens(line.text().split_inclusive(['.', '~']));
    let mut opens_item = parts.next().is_some_and(|first| first.text.ends_with('.'));
    for part in parts {
        let token = Token {
            text: part.text.trim_end_matches(['.', '~']).trim(),
            ..part
        };
        match items.last_mut() {
            Some(item) if !opens_item => item.arguments.push(token),
            _ => items.push(Item {
                name: token,
                arguments: Vec::new(),
            }),
        }
        opens_item = part.text.ends_with('.');
    }
    items
}

/// The lines that the next puzzle fills. It may have a constraint a line, so the next puzzle
/// begins only where a line states again what was already stated.
pub(super) fn length(lines: &mut Lines) -> usize {
    let mut stated = HashSet::new();
    let (mut length, mut after_gap) = (1, false);
    for distance in 0.. {
        let Some(line) = lines.peek(distance) else {
            break;
        };
        if is_gap(line) {
            after_gap = true;
            continue;
        }
        let items = items(line);
        let facts = items.iter().flat_map(Item::facts).collect_vec();
        let again = facts
            .iter()
            .filter(|fact| stated.contains(*fact))
            .collect_vec();
        let is_new_puzzle = again
            .iter()
            .any(|fact| fact.starts_with('~') || fact.starts_with("Shape"))
            || (after_gap || items.len() >= 4) && again.len() * 2 > facts.len();
        if is_new_puzzle || !(is_on(line) || is_flag(line)) {
            break;
        }
        stated.extend(facts);
        (length, after_gap) = (distance + 1, false);
    }
    length
}

fn is_gap(line: &Line) -> bool {
    line.is_blank() || is_comment(line.text().as_bytes())
}

/// A constraint with no argument, such as `.AntiKing`.
fn is_flag(line: &Line) -> bool {
    let name = line.text().trim().strip_prefix('.').unwrap_or_default();
    name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic())
}

impl Item<'_> {
    /// Its name with each cell or size that it speaks of.
    fn facts(&self) -> impl Iterator<Item = String> {
        let subjects = self
            .arguments
            .iter()
            .filter(|argument| argument.text.contains(['C', 'c', 'x']));
        subjects.map(|argument| {
            format!(
                "{}~{}",
                self.name.text,
                argument.text.split('_').next().unwrap_or_default()
            )
        })
    }
}

pub(super) fn read(lines: &[Line]) -> Result<Draft, Error> {
    let items = lines
        .iter()
        .filter(|line| !is_gap(line))
        .flat_map(items)
        .collect_vec();
    let named = |name: &'static str| {
        items
            .iter()
            .filter(move |item| item.name.text.eq_ignore_ascii_case(name))
    };
    let start = lines[0].trimmed().span;
    let mut geometry = match named("Shape").next_back() {
        Some(shape) => geometry_of(shape, named("Jigsaw").next())?,
        None => geometry_with(9, named("Jigsaw").next(), start)?,
    };
    for item in named("Diagonal") {
        geometry.add_diagonal(match item.arguments.first().map(|slope| slope.text) {
            Some("-1") => Diagonal::Main,
            Some("1") => Diagonal::Anti,
            _ => return Err(malformed(item.name)),
        });
    }

    let mut board = Sparse::new(geometry, start);
    let mut restricts_candidates = false;
    let mut given = HashSet::new();
    for &clue in named("")
        .chain(named("Given"))
        .flat_map(|item| &item.arguments)
    {
        let (cell, values) = clue.text.split_once('_').ok_or_else(|| malformed(clue))?;
        let cell = cell_of(Token { text: cell, ..clue })?;
        restricts_candidates |= values.contains('_');
        if !given.insert(cell) {
            return Err(Error::input(clue.span, say::entered_twice(cell)));
        }
        board.put(
            cell,
            if values.contains('_') { "" } else { values },
            clue.span,
            true,
        )?;
    }
    let mut draft = board.into_draft();
    for item in named("Cage") {
        let (&sum, cells) = item
            .arguments
            .split_first()
            .ok_or_else(|| malformed(item.name))?;
        let sum: u32 = sum
            .text
            .parse()
            .map_err(|_| Error::input(sum.span, say::not_a_sum(quoted(sum.text))))?;
        let cells: Vec<Cell> = cells.iter().copied().map(cell_of).try_collect()?;
        let cage =
            Cage::new((sum > 0).then_some(sum), cells).map_err(|error| error.at(item.name.span))?;
        draft.add_cage(cage, item.name.span)?;
    }

    let is_jigsaw = draft.board.geometry.box_shape().is_none();
    let is_checked = |name: &str| {
        ["", "Given", "Cage", "Shape", "Diagonal", "Jigsaw"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
            || is_jigsaw && name == "NoBoxes"
    };
    let others = items
        .iter()
        .map(|item| item.name.text)
        .filter(|name| !is_checked(name));
    for name in others.chain(restricts_candidates.then_some("candidates")) {
        draft
            .board
            .notes
            .add_unchecked(name)
            .map_err(|error| error.at(start))?;
    }
    Ok(draft)
}

fn geometry_of(shape: &Item, jigsaw: Option<&Item>) -> Result<Geometry, Error> {
    let [size] = shape.arguments[..] else {
        return Err(malformed(shape.name));
    };
    let side = size
        .text
        .split_once(['x', 'X'])
        .filter(|(rows, cols)| rows == cols);
    let side = side
        .and_then(|(rows, _)| rows.parse().ok())
        .filter(|&side| side <= limits::BOX_SIDE);
    geometry_with(side.ok_or_else(|| malformed(size))?, jigsaw, size.span)
}

fn geometry_with(side: u16, jigsaw: Option<&Item>, span: Span) -> Result<Geometry, Error> {
    let Some(jigsaw) = jigsaw else {
        return Geometry::new(side).map_err(|error| error.at(span));
    };
    let layout = jigsaw
        .arguments
        .last()
        .ok_or_else(|| malformed(jigsaw.name))?;
    let labels = layout.text.chars().map(u32::from).collect_vec();
    Geometry::with_regions(&labels).map_err(|error| error.at(layout.span))
}

/// `R1C3`, where a row or a column above 9 is one letter.
fn cell_of(token: Token) -> Result<Cell, Error> {
    let number = |byte: u8| char::from(byte).to_digit(36).map(|number| number as u16);
    match token.text.as_bytes() {
        &[b'R' | b'r', row, b'C' | b'c', col] => number(row).zip(number(col)),
        _ => None,
    }
    .map(|(row, col)| Cell::new(row, col))
    .ok_or_else(|| Error::input(token.span, say::not_a_cell(quoted(token.text))))
}

fn malformed(token: Token) -> Error {
    Error::input(token.span, say::malformed(quoted(token.text)))
}
