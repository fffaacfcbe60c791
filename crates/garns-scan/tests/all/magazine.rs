//! Scores the archive of a scanned magazine against what is printed in it. The benchmark uses this
//! file too.

use std::collections::BTreeSet;
use std::path::Path;

use garns::{Archive, ArchivedPuzzle, Board, Grid, Solver};
use garns_scan::Document;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::truth::{has_regions, line};

/// Counts of puzzles, and then of errata.
#[derive(Debug, Default, PartialEq)]
pub struct MagazineScore {
    pub puzzles: usize,
    /// The clues and all the rules are right.
    pub exact: usize,
    pub numbers: usize,
    pub answers: usize,
    pub in_doubt: usize,
    pub errata: usize,
    pub errata_found: usize,
    pub false_errata: usize,
}

impl MagazineScore {
    /// Adds the magazine in `folder`, which has `issue.pdf` and `issue.jsonl`.
    pub fn add(&mut self, folder: &Path) {
        let document = Document::open(std::fs::read(folder.join("issue.pdf")).unwrap()).unwrap();
        let scans = (0..document.page_count())
            .flat_map(|page| document.scan_page(page).unwrap().into_scans());
        let boards = scans
            .zip(1..)
            .filter_map(|(scan, index)| scan.to_printed("", index).ok());
        let archive = Archive::new(boards.collect(), Solver::new).unwrap();
        self.false_errata += archive
            .puzzles()
            .iter()
            .map(|puzzle| puzzle.errata().len())
            .sum::<usize>();
        for truth in std::fs::read_to_string(folder.join("issue.jsonl"))
            .unwrap()
            .lines()
        {
            let truth: Value = serde_json::from_str(truth).unwrap();
            self.puzzles += 1;
            self.errata += usize::from(truth.get("erratum").is_some());
            if let Some(puzzle) = archive
                .puzzles()
                .iter()
                .find(|puzzle| is_puzzle(puzzle.printed().board(), &truth))
            {
                self.add_exact(puzzle, &truth);
            }
        }
    }

    fn add_exact(&mut self, puzzle: &ArchivedPuzzle, truth: &Value) {
        self.exact += 1;
        self.numbers += usize::from(json!(puzzle.printed().board().number()) == truth["number"]);
        let answer = puzzle
            .answer()
            .map(|answer| (rectangle(answer.board().clues()), answer.page()));
        self.answers +=
            usize::from(json!(answer) == json!([truth["answer"], truth["answer_page"]]));
        self.in_doubt += usize::from(puzzle.remarks().len() > puzzle.errata().len());
        let is_found = puzzle.errata().iter().any(|erratum| {
            let (cell, place) = (erratum.cell(), if erratum.is_in_answer() { "answer" } else { "puzzle" });
            let own = json!({"in": place, "row": cell.row(), "col": cell.col(), "printed": erratum.printed(), "meant": erratum.meant()});
            // Which clue was dropped cannot always be known, so a suggestion may name another.
            own == truth["erratum"] || truth["erratum"]["printed"] == 0 && own["printed"] == 0 && !erratum.is_proved()
        });
        self.errata_found += usize::from(is_found);
        self.false_errata -= usize::from(is_found);
    }
}

fn is_puzzle(board: &Board, truth: &Value) -> bool {
    let geometry = board.geometry();
    let cages = geometry.cages().iter().map(|cage| {
        json!({"sum": cage.sum(), "cells": cage.cells().iter().map(ToString::to_string).collect_vec()}).to_string()
    });
    let stated = truth["cages"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|cage| json!({"sum": cage["sum"], "cells": cage["cells"]}).to_string());
    rectangle(board.clues()) == truth["clues"]
        && cages.collect::<BTreeSet<_>>() == stated.collect()
        && has_regions(board, truth["regions"].as_str().unwrap_or_default())
        && geometry.diagonals().count() == if truth["kind"] == "x" { 2 } else { 0 }
        && geometry.variants().len() == if truth["kind"] == "windoku" { 4 } else { 0 }
}

/// One character for each place of the grid's rectangle. A hole is a dot too.
fn rectangle(grid: &Grid) -> String {
    line(grid.rows().flatten().map(Option::unwrap_or_default))
}
