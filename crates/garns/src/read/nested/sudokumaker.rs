//! The JSON inside SudokuMaker's links.

use itertools::Itertools;

use super::tree::Node;
use crate::phrase::count;
use crate::read::build::Sparse;
use crate::{Cage, Cell, Diagonal, Draft, Error, Geometry, limits, say};

const GIVENS: u32 = 0;
const REGIONS: u32 = 1;
const MAIN_DIAGONAL: u32 = 10;
const ANTI_DIAGONAL: u32 = 11;
const KILLER_CAGES: u32 = 301;

pub(super) fn is_one(node: &Node) -> bool {
    node.get("formatVersion").is_some() && node.get("puzzle").is_some()
}

pub(super) fn read(root: &Node) -> Result<Draft, Error> {
    let puzzle = root.require("puzzle")?;
    let (side, cells) = (side(puzzle)?, puzzle.items("cells"));
    if cells.len() > side * side {
        return Err(Error::input(
            puzzle.span,
            say::wrong_cell_count(count(cells.len(), say::cells()), side),
        ));
    }
    let active = puzzle
        .items("constraints")
        .iter()
        .filter(|constraint| !constraint.is_true("disabled"));
    let constraints: Vec<(u32, &Node)> = active
        .map(|node| Ok::<_, Error>((node.require("type")?.number()?, node)))
        .try_collect()?;
    let of_type = |wanted| {
        constraints
            .iter()
            .filter(move |(kind, _)| *kind == wanted)
            .map(|(_, node)| *node)
    };

    // With no regions, rows stand in for the boxes, which adds no rule.
    let geometry = match of_type(REGIONS).next() {
        Some(node) => {
            let labels: Vec<u32> = node
                .items("regions")
                .iter()
                .map(Node::number)
                .try_collect()?;
            Geometry::with_regions(&labels)
        }
        None => Geometry::with_boxes(1, side as u16),
    };
    let mut geometry = geometry.map_err(|error| error.at(puzzle.span))?;
    if geometry.side() != side {
        return Err(Error::input(
            puzzle.span,
            say::box_does_not_fit(geometry.size(), side),
        ));
    }
    of_type(MAIN_DIAGONAL).for_each(|_| geometry.add_diagonal(Diagonal::Main));
    of_type(ANTI_DIAGONAL).for_each(|_| geometry.add_diagonal(Diagonal::Anti));

    let mut board = Sparse::new(geometry, root.span);
    for (index, cell) in cells.iter().enumerate() {
        board.put(
            Cell::at(index, side),
            cell.text_of("value"),
            cell.span,
            cell.is_true("given"),
        )?;
    }
    let mut draft = board.into_draft();
    for node in of_type(KILLER_CAGES).flat_map(|node| node.items("cages")) {
        draft.add_cage(cage(node, side)?, node.span)?;
    }

    let notes = &mut draft.board.notes;
    (notes.title, notes.rules) = (
        puzzle.text_of("name").into(),
        puzzle.text_of("comment").into(),
    );
    for (kind, node) in &constraints {
        if ![GIVENS, REGIONS, MAIN_DIAGONAL, ANTI_DIAGONAL, KILLER_CAGES].contains(kind) {
            notes
                .add_unchecked(&name_of(*kind))
                .map_err(|error| error.at(node.span))?;
        }
    }
    Ok(draft)
}

/// The side of a square board whose digits run from 1 to that side.
fn side(puzzle: &Node) -> Result<usize, Error> {
    let number = |key, default| puzzle.get(key).map_or(Ok(default), Node::number::<usize>);
    let side = number("width", number("size", 9)?)?;
    let is_usual = number("height", side)? == side
        && (number("minDigit", 1)?, number("maxDigit", side)?) == (1, side)
        && (1..=limits::BOX_SIDE.into()).contains(&side);
    if is_usual {
        Ok(side)
    } else {
        Err(Error::input(puzzle.span, say::not_square()))
    }
}

fn cage(node: &Node, side: usize) -> Result<Cage, Error> {
    let sum = node
        .get("value")
        .map(Node::number)
        .transpose()?
        .filter(|&sum| sum > 0);
    let cell = |index: &Node| match index.number()? {
        number if number < side * side => Ok(Cell::at(number, side)),
        _ => Err(index.malformed()),
    };
    let cells: Vec<Cell> = node.items("cells").iter().map(cell).try_collect()?;
    Cage::new(sum, cells).map_err(|error| error.at(node.span))
}

fn name_of(kind: u32) -> String {
    let name = match kind {
        12 => "anti-king",
        13 => "anti-knight",
        300 => "thermometer",
        304 => "look-and-say cage",
        305 => "all-different",
        400..500 => "line",
        500..600 => "outside clue",
        1000 => "custom code",
        2000..=2002 => "drawing",
        4000 => "fog",
        _ => "constraint",
    };
    format!("{name} (type {kind})")
}
