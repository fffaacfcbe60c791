//! The JSON of f-puzzles, which SudokuPad reads too.

use super::garns;
use super::tree::{Node, Value};
use crate::phrase::count;
use crate::read::build::Sparse;
use crate::{Cell, Diagonal, Draft, Error, Geometry, limits, say};

/// The keys that are read, and those that state no rule. Scripts add keys of their own, so any
/// other is reported as unchecked.
const KNOWN: [&str; 13] = [
    "size",
    "grid",
    "killercage",
    "diagonal+",
    "diagonal-",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "highlightConflicts",
];
const COLOUR_KEYS: [&str; 2] = ["c", "cArray"];

pub(super) fn is_one(node: &Node) -> bool {
    let first_cell = node
        .items("grid")
        .first()
        .and_then(|row| row.children().first());
    // `{}` has no colon to show that it is an object.
    let is_object = |cell: &Node| matches!(cell.value, Value::Object(_) | Value::List(_));
    ["size", "killercage", "ruleset"]
        .iter()
        .any(|key| node.member(key).is_some())
        && first_cell.is_some_and(is_object)
}

pub(super) fn read(root: &Node) -> Result<Draft, Error> {
    let (size, grid) = (root.require("size")?, root.require("grid")?);
    let side: usize = size.number()?;
    if !(1..=limits::BOX_SIDE.into()).contains(&side) {
        return Err(size.malformed());
    }
    let cells: Vec<&Node> = grid.children().iter().flat_map(Node::children).collect();
    if cells.len() != side * side
        || grid
            .children()
            .iter()
            .any(|row| row.children().len() != side)
    {
        return Err(Error::input(
            grid.span,
            say::wrong_cell_count(count(cells.len(), say::cells()), side),
        ));
    }
    let mut geometry = geometry(&cells, side).map_err(|error| error.at(grid.span))?;
    for (key, diagonal) in [("diagonal-", Diagonal::Main), ("diagonal+", Diagonal::Anti)] {
        if root.is_true(key) {
            geometry.add_diagonal(diagonal);
        }
    }

    let mut board = Sparse::new(geometry, root.span);
    for (index, cell) in cells.iter().enumerate() {
        let span = cell.get("value").unwrap_or(cell).span;
        board.put(
            Cell::at(index, side),
            cell.text_of("value"),
            span,
            cell.is_true("given"),
        )?;
    }
    let mut draft = board.into_draft();

    let members = root
        .children()
        .iter()
        .filter(|member| member.is_set())
        .map(Node::name);
    let mut unchecked: Vec<&str> = members.filter(|name| !KNOWN.contains(name)).collect();
    for cage in root.items("killercage") {
        let label = cage.text_of("value").trim();
        let sum = label.parse().ok().filter(|&sum| sum > 0);
        unchecked
            .extend((sum.is_none() && !matches!(label, "" | "0")).then_some("killercage label"));
        draft.add_cage(garns::cage(cage, sum)?, cage.span)?;
    }
    let is_coloured = |cell: &&Node| COLOUR_KEYS.iter().any(|key| cell.is_true(key));
    unchecked.extend(cells.iter().any(is_coloured).then_some("cell colours"));
    unchecked.extend(
        cells
            .iter()
            .any(|cell| cell.is_true("givenPencilMarks"))
            .then_some("givenPencilMarks"),
    );

    let notes = &mut draft.board.notes;
    (notes.title, notes.rules) = (root.text_of("title").into(), root.text_of("ruleset").into());
    for name in unchecked {
        notes
            .add_unchecked(name)
            .map_err(|error| error.at(root.span))?;
    }
    Ok(draft)
}

/// A cell names its region only where that is not its usual box.
fn geometry(cells: &[&Node], side: usize) -> Result<Geometry, Error> {
    let (rows, cols) = Geometry::usual_box(side as u16).unwrap_or((1, side as u16));
    let usual = Geometry::with_boxes(rows, cols)?;
    if cells.iter().all(|cell| cell.member("region").is_none()) {
        return Ok(usual);
    }
    let label = |(index, cell): (usize, &&Node)| match cell.member("region") {
        Some(null) if null.text() == Some("null") => {
            Err(Error::argument(say::in_no_region(Cell::at(index, side))))
        }
        Some(region) => region.number(),
        None => Ok(usual.box_at(Cell::at(index, side)).index() as u32),
    };
    Geometry::with_regions(
        &cells
            .iter()
            .enumerate()
            .map(label)
            .collect::<Result<Vec<_>, _>>()?,
    )
}
