//! A board as the bindings hand it to their users.
//!
//! It differs from [Garns's JSON format](super::board) in being easy to use rather than short: a cell
//! has a `row` and a `col`, and keys are there even when they are empty. The reader takes both.

use std::collections::BTreeMap;

use garns_base::Named;
use garns_board::json::Damage;
use garns_board::{Draft, Marking};
use garns_rules::{Cell, Diagonal, Grid, LayoutName};
use serde::Serialize;

/// A board, as frozen plain data. `{ ...board, cages }` makes another, and `JSON.stringify` gives
/// text that Garns reads.
#[derive(Serialize)]
pub struct Board {
    /// The largest value, which is also the number of rows and of columns in one grid.
    size: u16,
    /// Null for a jigsaw.
    r#box: Option<BoxShape>,
    /// For a jigsaw, the number of each cell's region.
    regions: Option<Grid>,
    /// Present if it is made of overlapping grids, as a Samurai is.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
    diagonals: Vec<Diagonal>,
    /// The puzzle as printed. Solving uses these alone.
    clues: Grid,
    /// What a player, or a data set's solution, adds.
    entries: Grid,
    /// Present if it has pencil marks: a player's candidates under the name of each marked cell,
    /// such as `r1c2`. They change no finding and no solution.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    marks: Marks,
    cages: Vec<Cage>,
    /// Present if it has variant rules, such as thermometers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variants: Vec<Variant>,
    /// The user's text: never show it as markup.
    title: Option<String>,
    /// Rules in prose, which may say more than Garns checks. The user's text too.
    rules: Option<String>,
    /// Present if it has cell colours or fog, which may mean more than Garns checks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    markings: Vec<Marking>,
    /// Present if its file states a solution: the values in reading order, 0 where it is silent.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<u16>>,
    /// The names of rules that its file stated and Garns does not check.
    unchecked: Vec<String>,
    /// Null, unless a cell was unreadable, missing or surplus. Only `check`, `check_cell` and `repair`
    /// take a damaged board. With `damage: null` it is taken as it stands, with such cells empty.
    damage: Option<Damage>,
}

/// The rows and columns of a box.
type BoxShape = (u16, u16);

/// Where overlapping grids lie. Rows and columns count over the rectangle that encloses them.
#[derive(Serialize)]
struct Layout {
    /// Null if it has no name.
    name: Option<LayoutName>,
    /// The top left cell of each grid.
    corners: Vec<Cell>,
}

/// Pencil marks, by the names of their cells. An unmarked cell may hold anything.
type Marks = BTreeMap<String, Vec<u16>>;

/// Cells whose values are distinct and, if it has a sum, add up to it.
#[derive(Serialize)]
struct Cage {
    sum: Option<u32>,
    cells: Vec<Cell>,
}

/// A rule beyond those of classic and Killer Sudoku.
#[derive(Serialize)]
struct Variant {
    /// Such as `thermometer` or `anti-knight`.
    kind: &'static str,
    /// In the rule's own order. A rule for the whole board has none.
    cells: Vec<Cell>,
    /// The numbers that the rule states, if any.
    values: Vec<u32>,
}

impl Board {
    /// A whole board.
    pub fn of(board: &garns_board::Board) -> Self {
        let geometry = board.geometry();
        let cages = geometry.cages().iter().map(|cage| Cage {
            sum: cage.sum(),
            cells: cage.cells().to_vec(),
        });
        let variants = geometry.variants().iter().map(|variant| Variant {
            kind: variant.kind(),
            cells: variant.cells().to_vec(),
            values: variant.values().to_vec(),
        });
        let mut marks_by_name = Marks::new();
        for (cell, values) in board.marked_cells() {
            marks_by_name.insert(cell.to_string(), values.to_vec());
        }
        Board {
            size: board.size(),
            r#box: geometry.box_shape(),
            regions: geometry.region_numbers(),
            layout: geometry.layout().map(|layout| Layout {
                name: layout.name().and_then(LayoutName::named),
                corners: layout.corners().to_vec(),
            }),
            diagonals: geometry.diagonals().copied().collect(),
            clues: board.clues().clone(),
            entries: board.entries().clone(),
            marks: marks_by_name,
            cages: cages.collect(),
            variants: variants.collect(),
            title: board.title().map(str::to_owned),
            rules: board.rules().map(str::to_owned),
            markings: board.markings().to_vec(),
            solution: None,
            unchecked: board.unchecked().to_vec(),
            damage: None,
        }
    }

    /// The same board with the damage and the stated solution of the draft that it came from.
    pub fn as_read_in(self, draft: &Draft) -> Self {
        Board {
            solution: draft.stated_solution(),
            damage: Damage::of(draft),
            ..self
        }
    }
}
