//! Tells drawings that only illustrate a rule from drawings that may be a rule of their own.
//!
//! User scripts add new rules to f-puzzles. They also save each such rule as an ordinary drawing,
//! so that players without the script can see it.

use std::collections::{BTreeSet, HashSet};

use super::is_on;
use super::keys::KEYS;
use crate::read::nested::tree::Node;

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// The rules that Garns checks and that f-puzzles supports only through a user script. Built-in
/// rules are never copied as drawings.
const SCRIPTED: [&str; 5] = [
    "whispers",
    "renban",
    "slowthermometer",
    "rowindexer",
    "columnindexer",
];
/// The flags with which scripts mark their copies.
const COPY_FLAGS: [&str; 4] = [
    "fromConstraint",
    "isNewConstraint",
    "isLLConstraint",
    "fromRangskSolver",
];

/// The lines and the cells that a puzzle's rules are on, by the names of the cells.
#[derive(Default)]
pub(super) struct Ruled<'a> {
    /// Each line, stored in both directions.
    lines: HashSet<Vec<&'a str>>,
    /// The cells of each renban. Their order means nothing, so any line through them retraces it.
    renbans: HashSet<BTreeSet<&'a str>>,
    cells: HashSet<&'a str>,
}

impl<'a> Ruled<'a> {
    pub fn of(root: &'a Node) -> Self {
        let mut ruled = Ruled::default();
        let rules = root
            .children()
            .iter()
            .filter(|member| !DRAWINGS.contains(&member.name()));
        let items =
            rules.flat_map(|member| member.children().iter().map(|item| (member.name(), item)));
        for (key, item) in items.filter(|(_, item)| item.is_object()) {
            let is_built_in = key == "killercage"
                || KEYS.iter().any(|known| known.0 == key) && !SCRIPTED.contains(&key);
            if !is_built_in {
                ruled.cells.extend(cells_of(item));
            }
            for line in item.items("lines").iter().map(names) {
                if key == "renban" {
                    ruled.renbans.insert(line.iter().copied().collect());
                }
                ruled.lines.insert(line.iter().copied().rev().collect());
                ruled.lines.insert(line);
            }
        }
        ruled
    }

    /// Whether a member of the puzzle is a list of drawings that all repeat rules.
    pub fn is_only_repeated_by(&self, member: &Node) -> bool {
        DRAWINGS.contains(&member.name())
            && member.is_list()
            && member
                .children()
                .iter()
                .all(|drawing| self.is_repeated_by(drawing))
    }

    /// Whether a drawing retraces lines of rules, or is marked as a copy and stays on their cells.
    pub fn is_repeated_by(&self, drawing: &Node) -> bool {
        if drawing.get("lines").is_some_and(Node::is_list) {
            let lines = drawing.items("lines").iter().filter(|line| line.is_set());
            return lines.map(names).all(|line| {
                self.lines.contains(&line) || self.renbans.contains(&BTreeSet::from_iter(line))
            });
        }
        COPY_FLAGS.iter().any(|flag| is_on(drawing, flag))
            && cells_of(drawing).all(|cell| self.cells.contains(cell))
    }
}

fn names(list: &Node) -> Vec<&str> {
    list.children().iter().filter_map(Node::text).collect()
}

fn cells_of(item: &Node) -> impl Iterator<Item = &str> {
    let on_lines = item.items("lines").iter().flat_map(Node::children);
    let cells = item
        .items("cells")
        .iter()
        .chain(item.get("cell"))
        .chain(on_lines);
    cells.filter_map(Node::text)
}
