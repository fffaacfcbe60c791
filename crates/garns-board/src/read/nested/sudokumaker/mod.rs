//! The JSON inside SudokuMaker's links.

mod figures;
mod variants;

use garns_base::phrase::count;
use garns_base::{Error, limits};
use garns_rules::{Cage, Cell, Diagonal, Geometry};

use super::fpuzzles::is_on;
use super::garns;
use super::tree::Node;
use crate::board::Marking;
use crate::draft::Draft;
use crate::read::ReadOptions;
use crate::read::sparse::{self, Sparse};
use crate::say;

// The types of constraint.
const GIVENS: u32 = 0;
const REGIONS: u32 = 1;
const MAIN_DIAGONAL: u32 = 10;
const ANTI_DIAGONAL: u32 = 11;
const KILLER_CAGES: u32 = 301;
const ROWS_AND_COLUMNS: u32 = 2003;
const FOG_LIGHTS: u32 = 4000;
const FOG_TRIGGERS: u32 = 4001;

/// The side of a board that states none, and the highest digit of a custom puzzle that states none.
const DEFAULT_SIZE: u16 = 9;
/// The name that a setter gives to custom code is cut after this many characters.
const LONGEST_NAME: usize = 60;
/// The region of a cell that is in none.
const NO_REGION: &str = "-1";

pub(super) fn is_one(node: &Node) -> bool {
    node.get("formatVersion").is_some() && node.get("puzzle").is_some()
}

pub(super) fn read(root: &Node, options: &ReadOptions) -> Result<Draft, Error> {
    let puzzle = root.require("puzzle")?;
    garns::require_lists(puzzle, &["cells", "constraints"])?;
    let mut constraints: Vec<(u32, &Node)> = Vec::new();
    for node in puzzle.items("constraints") {
        if !is_on(node, "disabled") {
            constraints.push((node.require("type")?.number()?, node));
        }
    }
    // A Sudoku always has the rule for rows and columns. A custom puzzle has it only if it says so.
    let is_custom = puzzle.text_of("type") == "custom";
    if is_custom
        && !constraints
            .iter()
            .any(|(kind, _)| *kind == ROWS_AND_COLUMNS)
    {
        return Err(Error::input(puzzle.span, say::needs_row_rule()));
    }
    let size = size(puzzle, is_custom)?;
    let geometry = match constraints.iter().position(|(kind, _)| *kind == REGIONS) {
        Some(first) => regions(constraints.remove(first).1, size),
        None => sparse::without_boxes(size),
    };
    let geometry = geometry.map_err(|error| error.at(puzzle.span))?;

    let (side, cells) = (geometry.side(), puzzle.items("cells"));
    if cells.len() > geometry.area() {
        let cause = say::wrong_cell_count(count(cells.len(), say::cells()), side);
        return Err(Error::input(puzzle.span, cause));
    }
    let mut board = Sparse::new(geometry, root.span, options)?;
    for (index, cell) in cells.iter().enumerate() {
        let (value, is_clue) = (cell.text_of("value"), is_on(cell, "given"));
        board.put(Cell::at(index, side), value, cell.span, is_clue)?;
    }
    let mut draft = board.into_draft();
    draft.board.notes.title = puzzle.text_of("name").into();
    draft.board.notes.rules = puzzle.text_of("comment").into();
    if cells.iter().any(|cell| is_on(cell, "colors")) {
        draft.board.notes.add_marking(Marking::CellColours);
    }
    for &(kind, node) in &constraints {
        add_constraint(kind, node, &constraints, &mut draft)?;
    }
    Ok(draft)
}

/// The side of a square board whose digits run from 1 to that side.
fn size(puzzle: &Node, is_custom: bool) -> Result<u16, Error> {
    let size = number_or(puzzle, "width", number_or(puzzle, "size", DEFAULT_SIZE)?)?;
    if number_or(puzzle, "height", size)? != size || !(1..=limits::BOX_SIDE).contains(&size) {
        return Err(Error::input(puzzle.span, say::not_square()));
    }
    let usual_highest = if is_custom { DEFAULT_SIZE } else { size };
    let lowest = number_or(puzzle, "minDigit", 1)?;
    let highest = number_or(puzzle, "maxDigit", usual_highest)?;
    if (lowest, highest) != (1, size) {
        let cause = say::digits_not_supported(format!("{lowest}-{highest}"), size);
        return Err(Error::input(puzzle.span, cause));
    }
    Ok(size)
}

fn number_or(node: &Node, key: &str, default: u16) -> Result<u16, Error> {
    node.get(key).map_or(Ok(default), Node::number)
}

fn regions(constraint: &Node, size: u16) -> Result<Geometry, Error> {
    let (side, nodes) = (usize::from(size), constraint.items("regions"));
    if nodes.len() != side * side {
        let found = count(nodes.len(), say::cells());
        return Err(Error::argument(say::wrong_cell_count(found, side)));
    }
    let mut labels = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        if node.text() == Some(NO_REGION) {
            let cause = say::regions_must_cover(Cell::at(index, side));
            return Err(Error::argument(cause));
        }
        labels.push(node.number()?);
    }
    Geometry::with_regions(&labels)
}

fn add_constraint(
    kind: u32,
    node: &Node,
    all: &[(u32, &Node)],
    draft: &mut Draft,
) -> Result<(), Error> {
    match kind {
        GIVENS | ROWS_AND_COLUMNS => {}
        MAIN_DIAGONAL => draft.board.geometry.add_diagonal(Diagonal::Main),
        ANTI_DIAGONAL => draft.board.geometry.add_diagonal(Diagonal::Anti),
        FOG_LIGHTS | FOG_TRIGGERS => draft.board.notes.add_marking(Marking::Fog),
        KILLER_CAGES => {
            for node in node.items("cages") {
                garns::add_unknown_keys(node, &["cells", "value"], draft)?;
                draft.add_cage(cage(node, draft.board.geometry.side())?, node.span)?;
            }
        }
        _ if variants::add(kind, node, all, draft)? => {}
        _ if has_only_empty_lists(node) => {}
        _ => draft.add_unchecked(&name_of(kind, node), node.span)?,
    }
    Ok(())
}

/// A cage. A value of 0 means that it has no sum.
fn cage(node: &Node, side: usize) -> Result<Cage, Error> {
    let sum = node.get("value").map(Node::number).transpose()?;
    let cells = cells(node.items("cells"), side)?;
    Cage::new(sum.filter(|&sum| sum > 0), cells).map_err(|error| error.at(node.span))
}

/// Cells, which are numbered from 0 in reading order.
fn cells(nodes: &[Node], side: usize) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    for cell in nodes {
        let index: usize = cell.number()?;
        if index >= side * side {
            return Err(cell.malformed());
        }
        cells.push(Cell::at(index, side));
    }
    Ok(cells)
}

/// Whether a constraint was added in the editor, and then given no line, cell or clue.
fn has_only_empty_lists(node: &Node) -> bool {
    let keys = ["lines", "clues", "cages", "cells", "symbols"];
    let mut lists = keys.iter().filter_map(|key| node.get(key)).peekable();
    lists.peek().is_some() && lists.all(|list| list.is_list() && !list.is_set())
}

/// What a constraint that is not checked is called.
fn name_of(kind: u32, node: &Node) -> String {
    let name = match kind {
        REGIONS => "more regions",
        16 => "global entropy",
        304 => "look-and-say cage",
        404 => "region sum line",
        405 => "sequence line",
        406 => "entropic line",
        407 => "lockout line",
        409 => "double arrow",
        502 => "X-sum",
        503 => "skyscraper",
        504 => "numbered rooms",
        1000 => match node
            .get("definition")
            .map(|definition| definition.text_of("name").trim())
        {
            None | Some("") => "custom code",
            Some(name) => {
                return format!(
                    "custom code: {}",
                    name.chars().take(LONGEST_NAME).collect::<String>()
                );
            }
        },
        2000 => "drawn line",
        2001 => "drawn cage",
        2002 => "drawn symbol",
        _ => return format!("unknown constraint {kind}"),
    };
    name.into()
}
