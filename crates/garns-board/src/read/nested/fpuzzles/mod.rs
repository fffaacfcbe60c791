//! The JSON of f-puzzles, which SudokuPad and Sudocle read too.

mod drawings;
pub(crate) mod keys;
mod variants;

use garns_base::phrase::count;
use garns_base::{Error, Lang, Named, limits};
use garns_rules::{Cell, Diagonal, Geometry};

use super::tree::Node;
use super::{garns, marks};
use crate::board::{Board, Marking};
use crate::draft::{Draft, StatedSolution};
use crate::kinds::rules_in_words;
use crate::read::ReadOptions;
use crate::read::sparse::{self, Sparse};
use crate::say;
use drawings::Ruled;

/// The keys that are read, and those that state no rule. Scripts add keys of their own, so any
/// other is named as unchecked.
const KEYS: [&str; 16] = [
    "size",
    "grid",
    "killercage",
    "cage",
    "diagonal+",
    "diagonal-",
    "fogofwar",
    "foglight",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "highlightConflicts",
];
/// The known keys of a cage. The last two are its colours.
const CAGE_KEYS: [&str; 4] = ["cells", "value", "outlineC", "fontC"];
/// A cage with one of these labels only marks where the fog is lifted.
const FOG_LABELS: [&str; 2] = ["FOW", "FOGLIGHT"];

pub(super) fn is_one(node: &Node) -> bool {
    let first_row = node.items("grid").first();
    let first_cell = first_row.and_then(|row| row.children().first());
    let keys = ["size", "killercage", "ruleset"];
    keys.iter().any(|key| node.member(key).is_some())
        && first_cell.is_some_and(|cell| cell.text().is_none())
}

pub(super) fn read(root: &Node, options: &ReadOptions) -> Result<Draft, Error> {
    let (size, cells) = cells(root)?;
    let mut geometry = geometry(&cells, size, options).map_err(|error| error.at(root.span))?;
    for (key, diagonal) in [("diagonal-", Diagonal::Main), ("diagonal+", Diagonal::Anti)] {
        if is_on(root, key) {
            geometry.add_diagonal(diagonal);
        }
    }
    let mut board = Sparse::new(geometry, root.span, options)?;
    for (index, cell) in cells.iter().enumerate() {
        let is_clue = is_on(cell, "given");
        if let Some(value) = cell.get("value")
            && (is_clue || is_on(cell, "value"))
        {
            let text = value.text().ok_or_else(|| value.malformed())?;
            board.put(Cell::at(index, size.into()), text, value.span, is_clue)?;
        } else {
            board.put(Cell::at(index, size.into()), "", cell.span, true)?;
        }
    }
    let mut draft = board.into_draft();
    draft.board.notes.title = root.text_of("title").into();
    draft.board.notes.rules = root.text_of("ruleset").into();
    draft.stated_solution = root.get("solution").and_then(garns::stated_solution);

    let ruled = Ruled::of(root);
    for member in root.children() {
        if !KEYS.contains(&member.name()) && is_truthy(member) && !ruled.is_only_repeated_by(member)
        {
            variants::add(member, root, &mut draft)?;
        }
    }
    garns::require_lists(root, &["killercage", "cage"])?;
    for cage in root.items("killercage") {
        if !add_note(cage, &mut draft) {
            add_killer_cage(cage, &mut draft)?;
        }
    }
    // A `cage` is a drawing, whose number may mean anything.
    for cage in root.items("cage") {
        if !add_note(cage, &mut draft) && !ruled.is_repeated_by(cage) {
            draft.add_unchecked("cage", cage.span)?;
        }
    }
    if is_on(root, "fogofwar") || is_on(root, "foglight") {
        draft.board.notes.add_marking(Marking::Fog);
    }
    for (index, cell) in cells.into_iter().enumerate() {
        marks::add_centre_marks(cell, Cell::at(index, size.into()), &mut draft);
        if is_on(cell, "c") || cell.items("cArray").iter().any(is_truthy) {
            draft.board.notes.add_marking(Marking::CellColours);
        }
        if is_on(cell, "givenPencilMarks") && !is_on(cell, "given") {
            draft.add_unchecked("givenPencilMarks", cell.span)?;
        }
    }
    drop_own_rules(&mut draft.board);
    Ok(draft)
}

/// A link that Garns wrote starts its written rules with the checked ones. Those are no rules in prose.
fn drop_own_rules(board: &mut Board) {
    if board.rules().is_none() {
        return;
    }
    for &lang in Lang::ALL {
        if let Some(rest) = board
            .notes
            .rules
            .strip_prefix(&rules_in_words(&board.geometry, lang))
        {
            board.notes.rules = rest.trim_start().into();
        }
    }
}

/// Whether a value switches something on. The editors are JavaScript, to which 0 is false.
pub(super) fn is_truthy(node: &Node) -> bool {
    node.is_set() && node.text() != Some("0")
}

/// Whether `node` has a member under `key` that [switches something on](is_truthy).
pub(super) fn is_on(node: &Node, key: &str) -> bool {
    node.is_true(key) && node.text_of(key) != "0"
}

/// The side of the board, and its cells in reading order.
fn cells(root: &Node) -> Result<(u16, Vec<&Node>), Error> {
    let (stated, grid) = (root.require("size")?, root.require("grid")?);
    let size: u16 = stated.number()?;
    if !(1..=limits::BOX_SIDE).contains(&size) {
        return Err(stated.malformed());
    }
    let (side, rows) = (usize::from(size), grid.children());
    let cells: Vec<&Node> = rows.iter().flat_map(Node::children).collect();
    if rows.len() != side || rows.iter().any(|row| row.children().len() != side) {
        let cause = say::wrong_cell_count(count(cells.len(), say::cells()), side);
        return Err(Error::input(grid.span, cause));
    }
    match cells
        .iter()
        .find(|cell| cell.text().is_some() && is_truthy(cell))
    {
        Some(bare_value) => Err(bare_value.malformed()),
        None => Ok((size, cells)),
    }
}

/// The board's boxes or regions. A cell has a `region` key only if it is not in its usual box.
fn geometry(cells: &[&Node], size: u16, options: &ReadOptions) -> Result<Geometry, Error> {
    if cells.iter().all(|cell| cell.member("region").is_none()) {
        return sparse::default_boxes(size, options);
    }
    let usual = sparse::default_boxes(size, &ReadOptions::new())?;
    let mut labels = Vec::new();
    for (node, cell) in cells.iter().zip(usual.all_cells()) {
        labels.push(match (node.member("region"), node.get("region")) {
            (None, _) => usual.box_at(cell).index() as u32,
            (_, Some(region)) => region.number()?,
            (_, None) => return Err(Error::argument(say::regions_must_cover(cell))),
        });
    }
    Geometry::with_regions(&labels)
}

/// Setters also store fog and texts such as `rules: …` in cages. This adds such a cage to the
/// board's notes, and tells whether it was one.
fn add_note(cage: &Node, draft: &mut Draft) -> bool {
    let label = cage.text_of("value").trim();
    let notes = &mut draft.board.notes;
    if FOG_LABELS.contains(&label) {
        notes.add_marking(Marking::Fog);
        return true;
    }
    match label.split_once(": ") {
        Some(("title", title)) => notes.title = title.into(),
        Some(("rules", rules)) if notes.rules.is_empty() => notes.rules = rules.into(),
        Some(("rules", rules)) => notes.rules.extend(["\n", rules]),
        Some(("solution", text)) => {
            draft.stated_solution = StatedSolution::of_text(text, cage.span)
        }
        Some(("author" | "msgcorrect", _)) => {}
        _ => return false,
    }
    true
}

/// Adds a cage. One whose label is no sum still forbids repeats.
fn add_killer_cage(cage: &Node, draft: &mut Draft) -> Result<(), Error> {
    let sum = match cage.text_of("value").trim() {
        "" | "0" => None,
        label => {
            let sum = label.parse().ok();
            if sum.is_none() {
                draft.add_unchecked("killercage label", cage.span)?;
            }
            sum
        }
    };
    garns::add_unknown_keys(cage, &CAGE_KEYS, draft)?;
    draft.add_cage(garns::cage(cage, sum)?, cage.span)
}
