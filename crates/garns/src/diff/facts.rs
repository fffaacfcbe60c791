//! A puzzle as a set of facts, such as "r1c2 is 5" or "these cells are a region". Two puzzles are the
//! same if their facts are, however their files spell them.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use garns_board::{Board, Marking};
use garns_rules::{Cell, Diagonal, Symmetry, UnitKind};
use itertools::Itertools;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Fact {
    /// The largest value, and the top left cell of each grid.
    Shape(u16, Vec<Cell>),
    Clue(Cell, u16),
    Cage(Vec<Cell>, Option<u32>),
    /// A box or a jigsaw's region.
    Region(Vec<Cell>),
    /// Whether it is the main diagonal, rather than the other.
    Diagonal(bool),
    /// The kind, the cells and the numbers of a variant rule.
    Variant(&'static str, Vec<Cell>, Vec<u32>),
    Unchecked(String),
    /// The written rules, with one space between words.
    WrittenRules(String),
    /// Cell colours or fog. A board does not know which cells have them.
    Marking(Marking),
}

/// The kinds of variant rule whose meaning depends on which end their cells start from. Any other line
/// is the same rule when it is drawn the other way.
const DIRECTED: [&str; 6] = [
    "thermometer",
    "slow-thermometer",
    "arrow",
    "clone",
    "little-killer",
    "sandwich",
];

/// The facts of a board, after it is turned or mirrored by each of `moves` in turn. A move must fit the
/// board's shape.
pub(super) fn facts_of(board: &Board, moves: &[Symmetry]) -> BTreeSet<Fact> {
    let geometry = board.geometry();
    let image = |cell| {
        moves
            .iter()
            .fold(cell, |cell, by| by.image(cell, geometry.footprint()))
    };
    let images = |cells: &[Cell]| cells.iter().map(|&cell| image(cell)).collect_vec();
    let group = |cells: &[Cell]| images(cells).into_iter().sorted().collect_vec();
    let mut facts = vec![Fact::Shape(board.size(), geometry.grid_corners().to_vec())];
    facts.extend(
        board
            .clues()
            .filled()
            .map(|(cell, value)| Fact::Clue(image(cell), value)),
    );
    facts.extend(
        geometry
            .cages()
            .iter()
            .map(|cage| Fact::Cage(group(cage.cells()), cage.sum())),
    );
    let regions = geometry
        .houses()
        .filter(|house| matches!(house.kind(), UnitKind::Box | UnitKind::Region));
    facts.extend(regions.map(|region| Fact::Region(group(&geometry.cells(region)))));
    let [from, to] = [Cell::new(1, 1), Cell::new(2, 2)].map(image);
    let keeps_diagonals = (to.row() > from.row()) == (to.col() > from.col());
    facts.extend(
        geometry
            .diagonals()
            .map(|&diagonal| Fact::Diagonal((diagonal == Diagonal::Main) == keeps_diagonals)),
    );
    for variant in geometry.variants() {
        let mut cells = images(variant.cells());
        if ["extra-region", "renban", "quadruple"].contains(&variant.kind()) {
            cells = group(variant.cells());
        } else if !DIRECTED.contains(&variant.kind()) && cells.first() > cells.last() {
            cells.reverse();
        }
        facts.push(Fact::Variant(
            variant.kind(),
            cells,
            variant.values().to_vec(),
        ));
    }
    facts.extend(board.unchecked().iter().cloned().map(Fact::Unchecked));
    let written = board
        .rules()
        .unwrap_or_default()
        .split_whitespace()
        .join(" ");
    if !written.is_empty() {
        facts.push(Fact::WrittenRules(written));
    }
    facts.extend(board.markings().iter().copied().map(Fact::Marking));
    facts.into_iter().collect()
}

pub(super) fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Fact {
    /// Whether it sets a puzzle apart from most others. All classic puzzles have the same boxes.
    pub fn is_telling(&self) -> bool {
        matches!(self, Fact::Clue(..) | Fact::Cage(..) | Fact::Variant(..))
    }
}
