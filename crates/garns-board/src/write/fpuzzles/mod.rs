//! Writes the JSON of f-puzzles.

mod link;
mod variants;

use garns_rules::{Cage, Cell, Diagonal, Geometry};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::board::Board;
pub(super) use link::link;
pub(super) use variants::entries;

/// The members of a puzzle. Those of its variant rules come last, in the order of the rules.
pub(super) struct Document {
    board: Value,
    rules: Vec<(&'static str, Value)>,
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let board = self
            .board
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, value)| (key.as_str(), value));
        serializer.collect_map(board.chain(self.rules.iter().map(|(key, value)| (*key, value))))
    }
}

pub(super) fn of(board: &Board, solution: Option<&[u16]>) -> Document {
    let (geometry, size) = (&board.geometry, board.size());
    let usual = Geometry::new(size).ok();
    let mut grid = Vec::new();
    for row in 1..=size {
        let cells = (1..=size).map(|col| cell(board, Cell::new(row, col), usual.as_ref()));
        grid.push(cells.collect::<Value>());
    }
    let mut puzzle = json!({ "size": size, "grid": grid });

    for (key, text) in [("title", board.title()), ("ruleset", board.rules())] {
        if let Some(text) = text {
            puzzle[key] = text.into();
        }
    }
    for (key, diagonal) in [("diagonal-", Diagonal::Main), ("diagonal+", Diagonal::Anti)] {
        if geometry.has_diagonal(diagonal) {
            puzzle[key] = true.into();
        }
    }
    if !geometry.cages().is_empty() {
        puzzle["killercage"] = geometry.cages().iter().map(cage).collect();
    }
    if let Some(solution) = solution {
        puzzle["solution"] = solution.into();
    }
    let mut rules: Vec<(&str, Value)> = Vec::new();
    for (key, value) in geometry
        .variants()
        .iter()
        .filter_map(|rule| entries(rule, geometry))
        .flatten()
    {
        match (rules.iter_mut().find(|(earlier, _)| *earlier == key), value) {
            (Some((_, Value::Array(earlier))), Value::Array(more)) => earlier.extend(more),
            (_, value) => rules.push((key, value)),
        }
    }
    Document {
        board: puzzle,
        rules,
    }
}

/// A cell names its region only where that is not its `usual` box.
fn cell(board: &Board, cell: Cell, usual: Option<&Geometry>) -> Value {
    let mut keys = Map::new();
    if let Some(value) = board.clues.get(cell).or(board.entries.get(cell)) {
        keys.insert("value".into(), value.into());
    }
    if board.clues.get(cell).is_some() {
        keys.insert("given".into(), true.into());
    }
    if let Some(marks) = board.marks(cell) {
        keys.insert("centerPencilMarks".into(), marks.into());
    }
    let region = board.geometry.box_at(cell).index();
    if usual.is_none_or(|usual| usual.box_at(cell).index() != region) {
        keys.insert("region".into(), region.into());
    }
    keys.into()
}

fn cage(cage: &Cage) -> Value {
    let mut keys = json!({ "cells": names(cage.cells()) });
    if let Some(sum) = cage.sum() {
        keys["value"] = sum.to_string().into();
    }
    keys
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}
