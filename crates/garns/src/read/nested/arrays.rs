//! Boards as programmers write them: rows of numbers or of strings, a flat list, or one string.

use itertools::Itertools;

use super::tree::{Node, Value};
use crate::read::build::{Context, Written};
use crate::read::line::Token;
use crate::read::one_line::{self, commonest};
use crate::read::{ReadOptions, spelling};
use crate::{Draft, Error};

/// Whether an object's key announces a list of boards.
pub(super) fn names_collection(key: Option<&str>) -> bool {
    matches!(
        key,
        Some("puzzles" | "boards" | "grids" | "games" | "sudokus" | "tableros")
    )
}

fn names_solution(node: &Node) -> bool {
    let name = node.name().to_lowercase();
    ["solu", "solved", "answer"]
        .iter()
        .any(|start| name.starts_with(start))
}

/// A cell: a plain value, or an object with a `value`.
fn cell(node: &Node) -> Option<Token<'_>> {
    match &node.value {
        Value::Object(_) => node.member("value")?.token(),
        _ => node.token(),
    }
}

fn cells(list: &Node) -> Vec<Token<'_>> {
    let unreadable = |node: &Node| Token {
        text: "[…]",
        span: node.span,
    };
    list.children()
        .iter()
        .map(|node| cell(node).unwrap_or_else(|| unreadable(node)))
        .collect()
}

/// Whether this is a list of cells, give or take a slip.
pub(super) fn is_row(node: &Node) -> bool {
    let Value::List(items) = &node.value else {
        return false;
    };
    let cells = items
        .iter()
        .filter_map(cell)
        .filter(|cell| spelling::is_cell(cell.text))
        .count();
    items.len() >= 2 && cells * 3 >= items.len() * 2
}

pub(super) fn usual_length(rows: &[Node]) -> usize {
    commonest(rows.iter().map(|row| row.children().len())).unwrap_or(0)
}

/// The boards that `node` holds.
pub(super) fn read(
    node: &Node,
    options: &ReadOptions,
    is_inner: bool,
) -> Vec<Result<Draft, Error>> {
    let draft = |node: &Node, (side, clues): (usize, Written), solution: Option<Written>| {
        let start = clues.tokens().next().map_or(node.span, |first| first.span);
        Context::new(options, side, start).draft(&clues, solution.as_ref())
    };
    if let Some(grid) = grid(node, options, is_inner) {
        return vec![draft(node, grid, None)];
    }
    let grids = node.children().iter().filter_map(|child| {
        Some((
            child,
            grid(child, options, is_list(node)).or_else(|| remnant(child))?,
        ))
    });
    let (mut solutions, mut puzzles): (Vec<_>, Vec<_>) =
        grids.partition(|(child, _)| names_solution(child));
    let is_rule = |child: &Node| child.name().contains("region") || child.name().contains("cage");
    puzzles.retain(|(child, _)| !is_rule(child));
    if puzzles.is_empty() {
        std::mem::swap(&mut puzzles, &mut solutions);
    }
    if puzzles.is_empty() {
        let inner = node
            .children()
            .iter()
            .filter(|_| !is_list(node) || node.key.is_some());
        return inner
            .flat_map(|child| super::boards_in(child, options, is_list(node)))
            .collect();
    }

    // Any other structure in the object may state a rule.
    let others = node.children().iter().filter(|child| {
        let is_flag = child.is_set()
            && ["diag", "anti", "variant"]
                .iter()
                .any(|part| child.name().contains(part))
            && !matches!(child.text(), Some("classic" | "standard"));
        let is_structure = !child.children().is_empty() && grid(child, options, false).is_none();
        child.key.is_some() && (is_flag || is_structure || is_rule(child) && child.is_set())
    });
    let others = others.collect_vec();
    let mut solutions = solutions.into_iter().map(|(_, (_, solution))| solution);
    let boards = puzzles.into_iter().map(|(child, puzzle)| {
        let mut draft = draft(child, puzzle, solutions.next())?;
        draft.board.notes.rules = node.text_of("rules").into();
        for other in &others {
            draft
                .board
                .notes
                .add_unchecked(other.name())
                .map_err(|error| error.at(other.span))?;
        }
        Ok(draft)
    });
    boards.collect()
}

/// What is left of a board, in a member whose name says that it holds one.
fn remnant(member: &Node) -> Option<(usize, Written<'_>)> {
    let is_named =
        names_solution(member) || matches!(member.name(), "puzzle" | "quiz" | "question" | "board");
    let token = member
        .token()
        .filter(|token| token.text.len() > 4 && token.text.chars().all(spelling::is_cell_char))?;
    is_named.then(|| (9, Written::Run(token.chars().take(1024).collect())))
}

fn is_list(node: &Node) -> bool {
    matches!(node.value, Value::List(_))
}

/// The side and the cells of the one board that `node` is.
fn grid<'a>(node: &'a Node, options: &ReadOptions, is_inner: bool) -> Option<(usize, Written<'a>)> {
    match &node.value {
        Value::Atom(_) => string(node.token()?, options),
        Value::List(_) if is_row(node) => flat(node, options, is_inner),
        Value::List(items) => rows(items, options),
        _ => None,
    }
}

fn string<'a>(token: Token<'a>, options: &ReadOptions) -> Option<(usize, Written<'a>)> {
    let length = token.text.chars().count();
    let side = one_line::side_for(length, options).unwrap_or(9);
    let is_remnant =
        length >= one_line::SOLUTION_REMNANT + 8 && token.text.chars().all(spelling::is_cell_char);
    let is_board = length <= 1024 && (is_remnant || one_line::is_grid(token.text, side, options));
    is_board.then(|| (side, Written::Run(token.chars().collect())))
}

fn flat<'a>(list: &'a Node, options: &ReadOptions, is_inner: bool) -> Option<(usize, Written<'a>)> {
    let cells = cells(list);
    let near_81 = (cells.len().abs_diff(81) <= 40).then_some(9);
    let side = one_line::side_for(cells.len(), options).or(near_81)?;
    // Sixteen numbers may be a 4 × 4 board, or one row of a 16 × 16 board.
    let fits = |cell: &Token| {
        spelling::plain(cell.text)
            .parse()
            .is_ok_and(|value: usize| value <= side)
    };
    let is_blank = |cell: &&Token| !cell.text.starts_with(|c: char| c.is_alphanumeric());
    let too_high = cells
        .iter()
        .filter(|cell| !is_blank(cell) && !fits(cell))
        .count();
    let may_be_row = cells.len() <= 100 && (is_inner && side != 9 || too_high > side / 2);
    (!may_be_row).then_some((side, Written::Run(cells)))
}

fn rows<'a>(items: &'a [Node], options: &ReadOptions) -> Option<(usize, Written<'a>)> {
    // Java's `new int[]` and Rust's `vec!` stand between the rows, and `array(…)` around them.
    let unwrapped = items.iter().map(|item| match item.children() {
        [inner] if is_list(inner) => inner,
        _ => item,
    });
    let lists = unwrapped
        .filter(|item| is_list(item) && !item.children().is_empty())
        .collect_vec();
    let is_text_row = |token: &Token| {
        let length = token.text.chars().count();
        let symbols = token
            .text
            .chars()
            .filter(|&c| spelling::is_symbol_of(c, length) || options.names(c));
        (3..=26).contains(&length) && symbols.count() * 4 >= length * 3
    };
    let rows: Vec<Vec<Token>> = if lists.is_empty() {
        let texts = items.iter().map(Node::token).collect::<Option<Vec<_>>>()?;
        let is_grid = texts.iter().filter(|text| is_text_row(text)).count() * 4 > texts.len() * 3;
        is_grid.then(|| {
            texts
                .iter()
                .map(|text| text.chars().take(1024).collect())
                .collect()
        })?
    } else {
        let is_grid = lists.iter().filter(|list| is_row(list)).count() * 2 > lists.len();
        is_grid.then(|| lists.iter().map(|list| cells(list)).collect())?
    };
    let width = commonest(rows.iter().map(Vec::len))?;
    let side = if options.allows(width) || !options.allows(rows.len()) {
        width
    } else {
        rows.len()
    };
    let is_square = width >= 4 && rows.len() >= 3 && rows.len() <= width * 2;
    is_square.then_some((side, Written::Rows(rows)))
}
