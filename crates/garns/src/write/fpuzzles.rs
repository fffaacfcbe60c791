//! Writes the JSON of f-puzzles.

use serde_json::{Map, Value, json};

use crate::board::{Board, Cage, Cell, Diagonal, Geometry, Variant};

pub(super) fn of(board: &Board) -> Value {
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
    for (key, value) in geometry.variants().iter().filter_map(variant) {
        match (&mut puzzle[key], value) {
            (Value::Array(earlier), Value::Array(more)) => earlier.extend(more),
            (member, value) => *member = value,
        }
    }
    puzzle
}

/// The key of a variant rule and what stands under it, if f-puzzles has such a rule.
pub(super) fn variant(rule: &Variant) -> Option<(&'static str, Value)> {
    match rule.kind() {
        "thermometer" => Some(("thermometer", json!([{ "lines": [names(rule.cells())] }]))),
        "anti-knight" => Some(("antiknight", true.into())),
        _ => None,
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
    cells
        .iter()
        .map(|cell| cell.to_string().to_uppercase())
        .collect()
}
