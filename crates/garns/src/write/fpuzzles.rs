use serde_json::{Map, Value, json};

use crate::board::{Board, Cell, Diagonal, Geometry};

pub(super) fn of(board: &Board) -> Value {
    let (geometry, size) = (&board.geometry, board.size());
    let usual = Geometry::new(size).ok();
    let cell = |cell: Cell| {
        let mut keys = Map::new();
        if let Some(value) = board.clues.get(cell).or(board.entries.get(cell)) {
            keys.insert("value".into(), value.into());
        }
        if board.clues.get(cell).is_some() {
            keys.insert("given".into(), true.into());
        }
        let region = geometry.box_at(cell).index();
        if usual
            .as_ref()
            .is_none_or(|usual| usual.box_at(cell).index() != region)
        {
            keys.insert("region".into(), region.into());
        }
        keys
    };
    let row = |row| {
        (1..=size)
            .map(|col| cell(Cell::new(row, col)))
            .collect::<Vec<_>>()
    };
    let mut puzzle = json!({ "size": size, "grid": (1..=size).map(row).collect::<Vec<_>>() });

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
        let cages = geometry.cages().iter().map(|cage| {
            let cells = cage
                .cells()
                .iter()
                .map(|cell| cell.to_string().to_uppercase());
            let mut keys = json!({ "cells": cells.collect::<Vec<_>>() });
            if let Some(sum) = cage.sum() {
                keys["value"] = sum.to_string().into();
            }
            keys
        });
        puzzle["killercage"] = cages.collect();
    }
    puzzle
}
