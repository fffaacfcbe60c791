//! Boards as programmers write them: rows of numbers or of strings, a flat list, or one string.

use garns_base::Error;
use itertools::Itertools;

use super::tree::{Node, Value};
use super::{opening, overlapping};
use crate::draft::Draft;
use crate::read::build::{Context, Written, commonest};
use crate::read::evidence::Weight;
use crate::read::kind::{self, LineKind};
use crate::read::line::Token;
use crate::read::maps::Map;
use crate::read::one_line::{self, names_copy, names_puzzle, names_solution};
use crate::read::options::ReadOptions;
use crate::read::setting::{BoardStyle, Setting};
use crate::read::{evidence, leftover, spelling};
use crate::say;

/// A string that is longer than this is no board, whole or damaged.
const LONGEST_STRING: usize = 1024;
/// A string in a list is tried as a board, perhaps a truncated one, as soon as it is read if it has
/// this many bytes.
pub(super) const SHORTEST_REMNANT: usize = 28;
/// A string of this many cells is reported if it gives no board.
const LONG_STRING: usize = 64;
/// A list of this many cells is reported if it gives no board. Shorter lists are common in
/// programs.
const LONG_ROW: usize = 5;

/// The cells of a board, and its side.
type BoardCells<'a> = (usize, Written<'a>);

/// Whether an object's key announces a list of boards.
pub(super) fn names_collection(key: Option<&str>) -> bool {
    let names = [
        "puzzles", "boards", "grids", "games", "sudokus", "tableros", "records", "results",
    ];
    key.is_some_and(|key| names.contains(&key))
}

/// A cell: a plain value, or an object with a `value`.
fn cell(node: &Node) -> Option<Token<'_>> {
    match &node.value {
        Value::Object(_) => node.member("value")?.token(),
        _ => node.token(),
    }
}

fn cells(items: &[Node]) -> Vec<Token<'_>> {
    // In `[5,,0]`, where zeros are the blanks, the empty item is a lost digit and so is unreadable.
    let has_zeros = items.iter().any(|item| item.text() == Some("0"));
    let mut cells = Vec::with_capacity(items.len());
    for node in items {
        let span = node.span;
        cells.push(match cell(node) {
            Some(cell) if cell.text.is_empty() && span.width() > 0 && has_zeros => {
                Token { text: ",", span }
            }
            Some(cell) => cell,
            None => Token {
                text: "[…]", span
            },
        });
    }
    cells
}

/// Whether this is a list of cells, give or take a slip.
pub(super) fn is_row(node: &Node) -> bool {
    node.is_list() && are_cells(node.children())
}

fn are_cells(items: &[Node]) -> bool {
    let cells = items
        .iter()
        .filter_map(cell)
        .filter(|cell| spelling::is_cell(cell.text));
    items.len() >= 2 && cells.count() * 3 >= items.len() * 2
}

/// The boards that `node` holds.
pub(super) fn read(node: &Node, setting: &Setting, is_inner: bool) -> Vec<Result<Draft, Error>> {
    if let Some((board, others)) = overlapping::read(node, &setting.options) {
        return vec![board.and_then(|draft| with_rules_of(node, &others, draft))];
    }
    if let Some(cells) = grid(node, setting, is_inner) {
        return vec![match weigh(node, &cells, setting) {
            weight if weight.is_overlap => Err(setting.options.unknown_layout(node.span)),
            weight if weight.evidence > 0.0 => draft(node, cells, None, setting),
            _ => Err(leftover::unused_cells(node.span)),
        }];
    }
    if node.is_object() {
        return record(node, setting);
    }
    if node.text().is_some_and(|text| text.len() >= LONG_STRING) && has_cells(node) {
        return vec![Err(leftover::unused_cells(node.span))];
    }
    if is_row(node) {
        return Vec::new();
    }
    let items = node.children().iter();
    items
        .flat_map(|item| super::boards_in(item, setting, true))
        .collect()
}

/// The evidence that cells which have roughly the shape of a board are one. Only lists are weighed here,
/// since a string was weighed when it was cut into cells, and a program's own data needs no evidence.
fn weigh(node: &Node, (side, cells): &BoardCells, setting: &Setting) -> Weight {
    let is_meant = setting.options.format.is_some();
    // Only a board larger than a classic grid may be several that overlap.
    if !node.is_list() || is_meant && *side <= 9 {
        return Weight::of(f32::INFINITY);
    }
    let mut weight = evidence::weigh(cells, *side, BoardStyle::Array, setting);
    if is_meant {
        weight.evidence = f32::INFINITY;
    } else if names_puzzle(node.name()) || names_solution(node.name()) {
        weight.evidence += evidence::IN_SERIES;
    }
    weight
}

fn draft(
    node: &Node,
    puzzle: BoardCells,
    solution: Option<Written>,
    setting: &Setting,
) -> Result<Draft, Error> {
    let (side, clues) = puzzle;
    if let Some(map) = Map::of(&clues, side, setting) {
        return map.jigsaw_draft(setting);
    }
    let start = clues.start().unwrap_or(node.span);
    Context::new(&setting.options, side, start).draft(&clues, solution.as_ref())
}

/// The boards of an object. A member that is called a solution holds their entries.
fn record(object: &Node, setting: &Setting) -> Vec<Result<Draft, Error>> {
    let (mut puzzles, mut solutions, mut others) = (Vec::new(), Vec::new(), Vec::new());
    let mut regions = None;
    let has_puzzle = || {
        object
            .children()
            .iter()
            .any(|member| !names_copy(member.name()) && grid(member, setting, false).is_some())
    };
    for member in object
        .children()
        .iter()
        .filter(|member| !(names_copy(member.name()) && has_puzzle()))
    {
        let cells = grid(member, setting, false).filter(|cells| {
            let weight = weigh(member, cells, setting);
            weight.evidence > 0.0 && !weight.is_overlap
        });
        let map = cells
            .as_ref()
            .and_then(|(side, cells)| Map::of(cells, *side, setting));
        match cells.or_else(|| remnant(member)) {
            Some(_) if map.is_some() => match map.and_then(|map| map.jigsaw().ok()) {
                Some(jigsaw) => regions = Some((member, jigsaw)),
                None => others.push(member),
            },
            Some(cells) if names_solution(member.name()) => solutions.push((member, cells)),
            Some(cells) if !names_regions(member) => puzzles.push((member, cells)),
            _ => others.push(member),
        }
    }
    // If one member has a key such as `puzzle`, a sentence in another that quotes a board is a
    // note.
    if puzzles
        .iter()
        .any(|(member, _)| names_puzzle(member.name()))
    {
        puzzles.retain(|(member, _)| {
            names_puzzle(member.name()) || !member.text().is_some_and(kind::is_word)
        });
    }
    if puzzles.is_empty() {
        others.extend(regions.as_ref().map(|&(member, _)| member));
        let inner = others.iter().filter(|member| !names_regions(member));
        let boards = inner
            .flat_map(|member| super::boards_in(member, setting, false))
            .collect_vec();
        if !boards.is_empty() {
            return boards;
        }
        // A solution must not be checked in place of a puzzle that is missing.
        if let Some(missing) = others.iter().find(|member| is_missing_puzzle(member)) {
            return vec![Err(Error::input(missing.span, say::record_without_board()))];
        }
        solutions.retain(|(member, _)| {
            member.text().is_none_or(spelling::is_cell_text) || member.span.width() >= 16
        });
        std::mem::swap(&mut puzzles, &mut solutions);
    }
    let mut solutions = solutions.into_iter().map(|(_, (_, solution))| solution);
    let boards = puzzles.into_iter().map(|(member, puzzle)| {
        let mut draft = draft(member, puzzle, solutions.next(), setting)?;
        match &regions {
            Some((_, jigsaw)) if jigsaw.size() == draft.board.size() => {
                draft.board.geometry = jigsaw.clone()
            }
            Some((member, _)) => draft.add_unchecked(member.name(), member.span)?,
            None => {}
        }
        with_rules_of(object, &others, draft)
    });
    boards.collect()
}

/// Gives a board the rules in prose of its `object`, and names the `others` members that may be rules.
fn with_rules_of(object: &Node, others: &[&Node], mut draft: Draft) -> Result<Draft, Error> {
    draft.board.notes.rules = object.text_of("rules").into();
    for rule in others.iter().filter(|member| may_be_rule(member)) {
        draft.add_unchecked(rule.name(), rule.span)?;
    }
    Ok(draft)
}

/// Whether a member that gave no board should have, because it has a key such as `puzzle`. A small
/// number under such a key is an id or a count of clues instead.
fn is_missing_puzzle(member: &Node) -> bool {
    let is_number = member
        .text()
        .is_some_and(|text| text.parse::<u16>().is_ok());
    names_puzzle(member.name()) && !is_number && !names_collection(member.key.as_deref())
}

fn names_regions(member: &Node) -> bool {
    member.name().contains("region") || member.name().contains("cage")
}

/// Whether a member next to a board may state a rule. Any list or object may, and so may a flag
/// such as `"diagonal": true`.
fn may_be_rule(member: &Node) -> bool {
    let is_flag = ["diag", "anti", "variant"]
        .iter()
        .any(|part| member.name().contains(part))
        && !matches!(member.text(), Some("classic" | "standard"));
    let is_structure = !member.children().is_empty()
        || member.text().is_some_and(|text| text.len() >= LONG_STRING) && has_cells(member);
    member.key.is_some() && member.is_set() && (is_flag || is_structure || names_regions(member))
}

/// The error for a top-level value that holds no board, or `None` if it is just other data.
pub(super) fn without_board(node: &Node) -> Option<Error> {
    let is_record = node.is_object() || node.children().first().is_some_and(Node::is_object);
    if is_record && node.span.column() == 1 && !has_cells(node) {
        Some(Error::nothing_found(node.span, say::record_without_board()))
    } else if is_record && node.span.column() == 1 {
        Some(Error::input(node.span, say::record_without_board()))
    } else if has_cells(node) {
        Some(leftover::unused_cells(node.span))
    } else {
        None
    }
}

fn has_cells(node: &Node) -> bool {
    match node.text() {
        Some(text) => {
            let is_long = text.len() >= LONG_STRING
                && leftover::text_could_be_cells(text, &ReadOptions::new());
            is_long
                || text.len() >= 9
                    && spelling::is_cell_text(text)
                    && text.contains(char::is_numeric)
                    && text.parse::<f64>().is_err()
        }
        None => {
            node.children().len() >= LONG_ROW && is_row(node)
                || node.children().iter().any(has_cells)
        }
    }
}

/// The cells of a badly damaged board, in a member whose key says that it is a puzzle or a
/// solution.
fn remnant(member: &Node) -> Option<BoardCells<'_>> {
    let token = member.token()?;
    let is_cells = token.text.len() > 4 && spelling::is_cell_text(token.text);
    // A spreadsheet may have turned a solution into something like `1.2E+80`. A small number under
    // this key is not damage, but the number of solutions.
    let is_ruined = matches!(
        member.name(),
        "solution" | "Solution" | "answer" | "solucion"
    ) && member.is_set()
        && !matches!(token.text, "true" | "None")
        && token.text.parse::<u16>().is_err()
        && !token.text.contains(' ');
    let is_remnant =
        is_ruined || is_cells && (names_solution(member.name()) || names_puzzle(member.name()));
    is_remnant.then(|| {
        (
            9,
            Written::Unbroken(token.chars().take(LONGEST_STRING).collect()),
        )
    })
}

/// The side and the cells of `node`, if it has the shape of a single board.
fn grid<'a>(node: &'a Node, setting: &Setting, is_inner: bool) -> Option<BoardCells<'a>> {
    match &node.value {
        Value::Atom(_) => string(node.token()?, setting),
        Value::Square(square) => {
            let (lines, step) = (square.rows(node.span).collect(), square.step());
            Some((9, Written::Even { lines, step }))
        }
        Value::List(items) if are_cells(items) => flat(items, setting, is_inner),
        Value::List(items) => rows(items, setting),
        _ => None,
    }
}

fn string<'a>(token: Token<'a>, setting: &Setting) -> Option<BoardCells<'a>> {
    if setting.is_data && one_line::is_bare_board(token.text, 9, &setting.options) {
        let lines = vec![token];
        return Some((9, Written::Even { lines, step: 1 }));
    }
    let found = one_line::find(token, BoardStyle::Array, setting)?;
    let cells = found.grids.into_iter().exactly_one().ok()?;
    (!found.weight.is_overlap).then_some((found.side, Written::Unbroken(cells)))
}

fn flat<'a>(items: &'a [Node], setting: &Setting, is_inner: bool) -> Option<BoardCells<'a>> {
    // Inside another list, a short one may be a row of wide overlapping grids.
    let is_near_classic = items.len().abs_diff(81) <= if is_inner { 81 / 3 } else { 81 / 2 };
    let side = match one_line::side_for(items.len(), &setting.options) {
        Some(side) => side,
        None if is_near_classic => 9,
        None => return None,
    };
    // Sixteen numbers may be a 4 × 4 board, or one row of a 16 × 16 board.
    let cells = cells(items);
    let too_high = cells
        .iter()
        .filter(|cell| spelling::is_cell(cell.text) && !spelling::fits(cell.text, side));
    let may_be_row = side <= 10 && (is_inner && side != 9 || too_high.count() > side / 2);
    (!may_be_row).then_some((side, Written::Unbroken(cells)))
}

fn rows<'a>(items: &'a [Node], setting: &Setting) -> Option<BoardCells<'a>> {
    let rows = if items
        .iter()
        .any(|item| item.is_list() && !item.children().is_empty())
    {
        lists(items)?
    } else {
        strings(items, setting)?
    };
    let width = commonest(rows.iter().map(Vec::len))?;
    let side = if setting.options.allows(width) || !setting.options.allows(rows.len()) {
        width
    } else {
        rows.len()
    };
    let is_square = width >= 4 && rows.len() >= 3 && rows.len() <= width * 2;
    (is_square && setting.options.allows(side)).then_some((side, Written::Rows(rows)))
}

/// Rows that are lists. Java's `new int[]` and Rust's `vec!` between them are left out.
fn lists(items: &[Node]) -> Option<Vec<Vec<Token<'_>>>> {
    let mut rows: Vec<&[Node]> = Vec::with_capacity(items.len());
    for run in items.chunk_by(|left, right| !left.is_list() && !right.is_list()) {
        match run[0].children() {
            // These are the cells of a row that has lost its brackets.
            _ if run.len() >= 4 && are_cells(run) => rows.push(run),
            // This is a row inside `array(…)`.
            [inner] if inner.is_list() => rows.push(inner.children()),
            row if run[0].is_list() && !row.is_empty() => rows.push(row),
            _ => {}
        }
    }
    let is_grid = rows.iter().filter(|row| are_cells(row)).count() * 2 > rows.len();
    is_grid.then(|| rows.into_iter().map(cells).collect())
}

/// Rows that are strings, with a character for each cell.
fn strings<'a>(items: &'a [Node], setting: &Setting) -> Option<Vec<Vec<Token<'a>>>> {
    // A call such as `.toCharArray()` may follow each.
    let items = items
        .iter()
        .filter(|item| !item.is_list() && !item.text().is_some_and(opening::is_type_name));
    let texts: Vec<Token> = items.map(Node::token).collect::<Option<_>>()?;
    // A row may have spaces and bars between its cells, and a string may be a border.
    let rows = texts
        .iter()
        .filter(|token| !LineKind::of(token.text).is_border() || token.text.len() == texts.len());
    let rows = rows.map(|token| {
        let has_marks = token.text.contains(['.', '0']);
        let cells = token
            .chars()
            .filter(|cell| !(has_marks && matches!(cell.text, " " | "|")));
        cells.take(LONGEST_STRING).collect_vec()
    });
    let rows = rows.collect_vec();
    let is_row = |row: &&Vec<Token>| {
        let symbols = row
            .iter()
            .filter(|cell| setting.options.is_cell(cell.text, row.len().max(10)));
        (3..=26).contains(&row.len()) && symbols.count() * 4 >= row.len() * 3
    };
    (rows.iter().filter(is_row).count() * 4 > rows.len() * 3).then_some(rows)
}
