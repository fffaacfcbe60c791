//! Decides which rules to state above each puzzle. A kind's rules stand once, where it first appears.

use std::collections::HashMap;

use garns::Message;
use garns::phrase::Say;
use garns_board::draw::{Kind, TextStyle, kinds};
use itertools::Itertools;

use super::text::{Line, paragraph};
use crate::{Book, Puzzle, say};

const SIZE: f32 = 9.0;
const GAP: f32 = 4.0;

pub struct Rules<'a> {
    book: &'a Book,
    width: f32,
    /// The sentences that were last stated for each kind, by its name. A whisper's difference, for one, may change.
    stated: HashMap<String, Vec<Message>>,
    /// The numbers of the puzzles that have each text in prose, until that is stated.
    written: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Rules<'a> {
    pub fn new(book: &'a Book, width: f32) -> Self {
        let texts = book
            .puzzles
            .iter()
            .map(|puzzle| puzzle.written_rules.as_str());
        let mut written = texts.zip(1..).into_group_map();
        written.remove("");
        Rules {
            book,
            width,
            stated: HashMap::new(),
            written,
        }
    }

    /// What a puzzle's caption says of it, and the rules that a reader has not yet been told.
    pub fn introduce(&mut self, puzzle: &Puzzle, number: usize) -> (String, Vec<Line>) {
        let kinds = kinds(puzzle.board.geometry(), self.book.symbols.as_ref());
        let mut lines = Vec::new();
        for kind in &kinds {
            let name = self.words(&kind.name);
            let heading = match self.stated.get(&name) {
                Some(stated) if kind.rules.iter().all(|rule| stated.contains(rule)) => continue,
                Some(_) => self.words(say::from_puzzle(&name, number)),
                None if kind.is_classic() => "Sudoku".to_owned(),
                None => name.clone(),
            };
            let sentences = kind.rules.iter().map(|rule| self.words(rule)).join(" ");
            lines.extend(self.block(&heading, &sentences));
            self.stated.insert(name, kind.rules.clone());
        }
        if let Some(numbers) = self.written.remove(puzzle.written_rules.as_str()) {
            lines.extend(self.block(
                &self.words(say::rules_of(ranges(&numbers))),
                &puzzle.written_rules,
            ));
        }
        (self.label(puzzle, &kinds), lines)
    }

    /// Such as "Killer · Thermometers · Hard".
    fn label(&self, puzzle: &Puzzle, kinds: &[Kind]) -> String {
        let has_written_rules = !puzzle.written_rules.is_empty();
        let is_only_classic = kinds.len() == 1 && !has_written_rules;
        let named = kinds
            .iter()
            .filter(|kind| is_only_classic || !kind.is_classic());
        let mut parts = named.map(|kind| self.words(&kind.name)).collect_vec();
        parts.extend(has_written_rules.then(|| self.words(say::special_rules())));
        parts.extend(puzzle.grade.map(|grade| self.words(grade)));
        parts.join(" · ")
    }

    fn block(&self, heading: &str, text: &str) -> Vec<Line> {
        let mut lines = paragraph(heading, SIZE, TextStyle::BoldFromLeft, self.width);
        lines.extend(
            text.lines()
                .flat_map(|text| paragraph(text, SIZE, TextStyle::FromLeft, self.width)),
        );
        lines.push(Line::gap(GAP));
        lines
    }

    fn words(&self, words: impl Say) -> String {
        words.in_lang(self.book.lang).to_string()
    }
}

/// Ascending numbers, such as "3–5, 9".
fn ranges(numbers: &[usize]) -> String {
    let mut runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    runs.join(", ")
}
