//! For each kind of variant rule: how the formats spell it, a random one, and what it means, said again
//! as plainly as can be.

use fastrand::Rng;
use garns::{Board, Cell, Variant};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::random;

/// One rule of a kind on a 4 × 4 board, as each format spells it. ISS lacks a few.
pub struct Spellings {
    pub sized: &'static str,
    pub iss: Option<&'static str>,
    pub sudokumaker: Value,
}

#[rustfmt::skip]
pub fn spellings(kind: &str) -> Spellings {
    let (sized, iss, sudokumaker) = match kind {
        "thermometer" => ("thermo r1c3 r1c2 r2c2", ".Thermo~R1C3~R1C2~R2C2", json!({"type": 300, "thermometers": [[2, 1, 5]]})),
        "slow-thermometer" => ("slow-thermo r1c2 r2c3", "", json!({"type": 300, "slow": true, "thermometers": [[1, 6]]})),
        "anti-knight" => ("anti-knight", ".AntiKnight", json!({"type": 13})),
        "anti-king" => ("anti-king", ".AntiKing", json!({"type": 12})),
        "disjoint-groups" => ("disjoint-groups", ".DisjointSets", json!({"type": 14})),
        "difference" => ("white-dot r2c2 r2c1", ".WhiteDot~R2C1~R2C2", json!({"type": 200, "clues": [{"edge": 9, "value": 1}]})),
        "ratio" => ("black-dot r1c2 r2c2", ".BlackDot~R2C2~R1C2", json!({"type": 201, "clues": [{"edge": 5, "value": 2}]})),
        "xv" => ("xv 5 r1c1 r1c2", ".V~R1C1~R1C2", json!({"type": 202, "clues": [{"edge": 1, "value": 5}]})),
        "no-difference" => ("nonconsecutive", ".AntiConsecutive", json!({"type": 15})),
        "no-ratio" => ("no-ratio", "", json!({"type": 201, "clues": [], "negative": [2]})),
        "no-sum" => ("no-sum 10 5", ".StrictXV", json!({"type": 202, "clues": [], "negative": [5, 10]})),
        "arrow" => ("arrow r1c1 r1c2 r2c3", ".Arrow~R1C1~R1C2~R2C3", json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 6]]}]})),
        "quadruple" => ("quad 3 1 r1c2", ".Quad~R1C2~1~3", json!({"type": 303, "clues": [{"corner": 7, "digits": [1, 3]}]})),
        "between-line" => ("between r1c1 r1c2 r2c3", ".Between~R1C1~R1C2~R2C3", json!({"type": 403, "lines": [[0, 1, 6]]})),
        "little-killer" => ("little-killer 7 r1c3 r2c2", ".LittleKiller~7~R1C3", json!({"type": 500, "clues": [{"outerCell": 4, "diagonal": 1, "value": 7}]})),
        "palindrome" => ("palindrome r1c2 r2c2 r3c3 r3c4", ".Palindrome~R1C2~R2C2~R3C3~R3C4", json!({"type": 402, "lines": [[1, 5, 10, 11]]})),
        "whisper" => ("whisper 2 r1c1 r1c2", ".Whisper~2~R1C1~R1C2", json!({"type": 401, "minDifference": 2, "lines": [[0, 1]]})),
        "renban" => ("renban r1c1 r1c2 r2c3", ".Renban~R1C1~R1C2~R2C3", json!({"type": 400, "lines": [[0, 1, 6]]})),
        "odd" => ("odd r1c1 r2c3", ".~R1C1_1_3~R2C3_3_1", json!({"type": 101, "cells": [0, 6]})),
        "even" => ("even r1c2", ".~R1C2_2_4", json!({"type": 100, "cells": [1]})),
        "clone" => ("clone r1c1 r3c3", ".SameValues~2~R1C1~R3C3", json!({"type": 302, "groups": [[0, 10]]})),
        "sandwich" => ("sandwich 0 r1c2 r2c2", ".Sandwich~0~C2", json!({"type": 501, "clues": [{"outerCell": 2, "value": 0}]})),
        "maximum" => ("maximum r2c2 r2c3", "", json!({"type": 102, "cells": [5, 6]})),
        "minimum" => ("minimum r1c1", "", json!({"type": 103, "cells": [0]})),
        "extra-region" => ("extra-region r3c3 r2c2", ".AllDifferent~R2C2~R3C3", json!({"type": 305, "cells": [5, 10]})),
        "row-indexer" => ("row-indexer r1c2", ".Indexing~R~R1C2", json!({"type": 600, "cells": [1]})),
        "column-indexer" => ("column-indexer r2c1", ".Indexing~C~R2C1", json!({"type": 601, "cells": [4]})),
        _ => panic!("`{kind}` needs its spellings here"),
    };
    Spellings { sized, iss: Some(iss).filter(|iss| !iss.is_empty()), sudokumaker }
}

/// A rule for a board of 4 × 4 or more.
pub fn random_rule(kind: &str, size: u16, rng: &mut Rng) -> Variant {
    let mut cells = random::cells(size);
    rng.shuffle(&mut cells);
    let (row, col, most) = (rng.u16(1..size), rng.u16(1..size), u32::from(size));
    let line = cells[..rng.usize(1..=4)].to_vec();
    let (corner, down) = (Cell::new(row, col), u16::from(rng.bool()));
    let neighbours = vec![corner, Cell::new(row + down, col + 1 - down)];
    let (cells, values) = match kind {
        "anti-knight" | "anti-king" | "disjoint-groups" => (vec![], vec![]),
        "thermometer" | "slow-thermometer" | "palindrome" | "renban" | "extra-region" => {
            (line, vec![])
        }
        "odd" | "even" | "row-indexer" | "column-indexer" => (line, vec![]),
        "maximum" | "minimum" => (neighbours[..rng.usize(1..=2)].to_vec(), vec![]),
        "between-line" => (cells[..rng.usize(2..=4)].to_vec(), vec![]),
        "whisper" => (line, vec![rng.u32(1..most)]),
        "difference" | "ratio" => (neighbours, vec![rng.u32(1..=3)]),
        "xv" => (neighbours, vec![rng.u32(3..2 * most)]),
        "no-difference" | "no-ratio" | "no-sum" => (
            neighbours[..2 * rng.usize(..2)].to_vec(),
            vec![rng.u32(2..=2 * most)],
        ),
        "arrow" if rng.u8(..4) == 0 => (cells[..5].to_vec(), vec![2]),
        "arrow" => (cells[..rng.usize(2..=4)].to_vec(), vec![]),
        "quadruple" => (
            vec![corner],
            line.iter().map(|_| rng.u32(1..=most)).collect(),
        ),
        "clone" => (cells[..2 * rng.usize(1..=2)].to_vec(), vec![]),
        "little-killer" => (
            vec![Cell::new(1, col), Cell::new(2, col + 1)],
            vec![rng.u32(2..3 * most)],
        ),
        "sandwich" => (
            vec![Cell::new(size, col), Cell::new(size - 1, col)],
            vec![rng.u32(..2 * most - 2)],
        ),
        _ => panic!("`{kind}` needs a random rule here"),
    };
    Variant::new(kind, cells, values).unwrap()
}

/// The first cell of each piece of `rule` that no values in the empty cells can satisfy.
pub fn naive_faults(rule: &Variant, board: &Board) -> Vec<Cell> {
    let (size, kind, cells) = (board.size(), rule.kind(), rule.cells());
    let numbers = rule
        .values()
        .iter()
        .map(|&number| number as u16)
        .collect_vec();
    let number = numbers.first().copied().unwrap_or(1);
    let fails = |cells: &[Cell], holds: &dyn Fn(&[u16]) -> bool| {
        let choices = cells
            .iter()
            .map(|&cell| board.value(cell).map_or(1..=size, |value| value..=value));
        !choices
            .multi_cartesian_product()
            .any(|values| holds(&values))
    };
    let whole = |holds: &dyn Fn(&[u16]) -> bool| {
        Vec::from_iter(fails(cells, holds).then(|| *cells.iter().min().unwrap()))
    };
    let pairs = |is_bound: &dyn Fn(Cell, Cell) -> bool, holds: &dyn Fn(&[u16]) -> bool| {
        let all = random::cells(size).into_iter().tuple_combinations();
        all.filter(|&(a, b)| is_bound(a, b) && fails(&[a, b], holds))
            .map(|(first, _)| first)
            .collect_vec()
    };
    let gap = |a: Cell, b: Cell| (a.row().abs_diff(b.row()), a.col().abs_diff(b.col()));
    let touch = |a, b| matches!(gap(a, b), (0, 1) | (1, 0));
    let has = |kind: &str, cells: &[Cell]| {
        let mut rules = board.geometry().variants().iter();
        rules.any(|other| other.kind() == kind && other.cells() == cells)
    };
    let is_unmarked = |a, b, marks: &[&str]| {
        touch(a, b)
            && (cells.chunks(2).contains(&&[a, b][..])
                || !marks.iter().any(|mark| has(mark, &[a, b])))
    };
    let has_ratio = |v: &[u16], n| v[0] == v[1] * n || v[1] == v[0] * n;
    let total = |values: &[u16]| values.iter().sum::<u16>();
    match kind {
        "thermometer" => whole(&|v| v.is_sorted() && v.iter().all_unique()),
        "slow-thermometer" => whole(&|v| v.is_sorted()),
        "anti-knight" => pairs(&|a, b| matches!(gap(a, b), (1, 2) | (2, 1)), &|v| {
            v[0] != v[1]
        }),
        "anti-king" => pairs(&|a, b| gap(a, b) == (1, 1), &|v| v[0] != v[1]),
        "disjoint-groups" => {
            let geometry = board.geometry();
            let boxes = geometry
                .units()
                .skip(2 * usize::from(size))
                .take(size.into());
            let boxes = boxes.map(|unit| geometry.cells(unit)).collect_vec();
            let place = |cell| {
                boxes
                    .iter()
                    .find_map(|cells| cells.iter().position(|&own| own == cell))
            };
            pairs(&|a, b| place(a) == place(b), &|v| v[0] != v[1])
        }
        "difference" => whole(&|v| v[0].abs_diff(v[1]) == number),
        "ratio" => whole(&|v| has_ratio(v, number)),
        "xv" | "little-killer" => whole(&|v| total(v) == number),
        "no-difference" => pairs(&|a, b| is_unmarked(a, b, &["difference", "ratio"]), &|v| {
            !numbers.contains(&v[0].abs_diff(v[1]))
        }),
        "no-ratio" => pairs(&|a, b| is_unmarked(a, b, &["difference", "ratio"]), &|v| {
            !numbers.iter().any(|&n| has_ratio(v, n))
        }),
        "no-sum" => pairs(&|a, b| is_unmarked(a, b, &["xv"]), &|v| {
            !numbers.contains(&total(v))
        }),
        "arrow" if number == 2 => whole(&|v| 10 * v[0] + v[1] == total(&v[2..])),
        "arrow" => whole(&|v| v[0] == total(&v[1..])),
        "quadruple" => whole(&|v| {
            numbers
                .iter()
                .counts()
                .into_iter()
                .all(|(n, times)| v.iter().filter(|&own| own == n).count() >= times)
        }),
        "between-line" => whole(&|v| {
            let (first, last) = (v[0], v[v.len() - 1]);
            v[1..v.len() - 1]
                .iter()
                .all(|&inner| first.min(last) < inner && inner < first.max(last))
        }),
        "palindrome" => whole(&|v| v.iter().eq(v.iter().rev())),
        "whisper" => whole(&|v| v.windows(2).all(|step| step[0].abs_diff(step[1]) >= number)),
        "renban" => whole(&|v| v.iter().sorted().tuple_windows().all(|(a, b)| a + 1 == *b)),
        "odd" => whole(&|v| v[0] % 2 == 1),
        "even" => whole(&|v| v[0] % 2 == 0),
        "extra-region" => whole(&|v| v.iter().all_unique()),
        "clone" => {
            let halves = cells.iter().zip(&cells[cells.len() / 2..]);
            halves
                .filter(|&(&a, &b)| fails(&[a, b], &|v| v[0] == v[1]))
                .map(|(&a, &b)| a.min(b))
                .collect()
        }
        "sandwich"
            if !cells
                .iter()
                .filter_map(|&cell| board.value(cell))
                .all_unique() =>
        {
            Vec::new()
        }
        "sandwich" => whole(&|v| {
            let ends = v
                .iter()
                .positions(|&value| value == 1 || value == size)
                .collect_vec();
            ends.len() == 2 && total(&v[ends[0] + 1..ends[1]]) == number && v.iter().all_unique()
        }),
        "maximum" | "minimum" => {
            let others = random::cells(size)
                .into_iter()
                .filter(|&other| touch(cells[0], other) && !has(kind, &[other]));
            let holds = |v: &[u16]| {
                v[1..]
                    .iter()
                    .all(|&other| other != v[0] && (other < v[0]) == (kind == "maximum"))
            };
            Vec::from_iter(
                fails(&[cells[0]].into_iter().chain(others).collect_vec(), &holds)
                    .then_some(cells[0]),
            )
        }
        "row-indexer" | "column-indexer" => {
            let (row, col) = (cells[0].row(), cells[0].col());
            let points_elsewhere = board.value(cells[0]).is_some_and(|value| match kind {
                "row-indexer" => fails(&[Cell::new(value, col)], &|v| v[0] == row),
                _ => fails(&[Cell::new(row, value)], &|v| v[0] == col),
            });
            Vec::from_iter(points_elsewhere.then_some(cells[0]))
        }
        _ => panic!("`{kind}` needs a naive restatement here"),
    }
}
