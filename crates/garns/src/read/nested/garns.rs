//! The JSON that `garns convert --to json` writes.

use itertools::Itertools;

use super::tree::{Node, Value};
use crate::draft::{Layer, Row, Tokens};
use crate::read::ReadOptions;
use crate::{Cage, Cell, Diagonal, Draft, Error, Geometry, Grid, limits, say};

/// The newest version of the format that this reader knows.
pub(crate) const VERSION: u32 = 1;

const KEYS: [&str; 14] = [
    "garns",
    "size",
    "box",
    "regions",
    "diagonals",
    "clues",
    "entries",
    "damage",
    "cages",
    "title",
    "rules",
    "unchecked",
    "source",
    "index",
];

pub(super) fn is_one(node: &Node) -> bool {
    node.get("size").is_some()
        && node
            .get("clues")
            .is_some_and(|clues| clues.text().is_none())
}

/// Whether the list under `key` holds the rows of such a board.
pub(super) fn holds_rows(key: Option<&str>) -> bool {
    matches!(key, Some("clues" | "entries"))
}

/// Packs a long row of numbers, and tells whether it did.
pub(super) fn pack(row: &mut Node) -> bool {
    let lengths = 101..=usize::from(limits::BOX_SIDE).pow(2) + 1;
    let is_long = lengths.contains(&row.children().len());
    if is_long {
        row.value = Value::Numbers(Box::new(tokens_of(row)));
    }
    is_long
}

fn tokens_of(row: &Node) -> Tokens {
    let mut tokens = Tokens::default();
    for cell in row.children() {
        match (cell.text(), cell.member("token").and_then(Node::text)) {
            (Some("null"), _) => tokens.push(Some(0), "", cell.span),
            (Some(text), _) => tokens.push(text.parse().ok(), text, cell.span),
            (None, token) => tokens.push(None, token.unwrap_or("[…]"), cell.span),
        }
    }
    tokens
}

pub(super) fn read(root: &Node, options: &ReadOptions) -> Result<Draft, Error> {
    if let Some(version) = root
        .get("garns")
        .filter(|version| version.number().is_ok_and(|v: u32| v > VERSION))
    {
        return Err(Error::input(version.span, say::newer_format()));
    }
    // A lone value in place of one of these lists would otherwise pass for an empty list.
    let mut lists = ["diagonals", "cages", "unchecked"]
        .into_iter()
        .filter_map(|key| root.get(key));
    if let Some(lone) = lists.find(|list| list.text().is_some()) {
        return Err(Error::input(lone.span, say::must_be_a_list(lone.name())));
    }
    let geometry = geometry(root, options)?;
    let size = geometry.size();
    let as_written = |key| root.get("damage").and_then(|damage| damage.get(key));
    let clues = as_written("clues").unwrap_or(root.require("clues")?);
    let mut draft = Draft::new(geometry, layer(clues, size), root.span);
    if let Some(entries) = as_written("entries").or(root.get("entries")) {
        draft.set_entries(layer(entries, size));
    }
    for cage in root.items("cages") {
        let sum = cage.get("sum").map(Node::number).transpose()?;
        draft.add_cage(self::cage(cage, sum)?, cage.span)?;
    }
    let notes = &mut draft.board.notes;
    (notes.title, notes.rules) = (root.text_of("title").into(), root.text_of("rules").into());
    let unknown = root
        .children()
        .iter()
        .filter(|member| !KEYS.contains(&member.name()) && !member.children().is_empty());
    for name in root
        .items("unchecked")
        .iter()
        .filter_map(Node::text)
        .chain(unknown.map(Node::name))
    {
        notes
            .add_unchecked(name)
            .map_err(|error| error.at(root.span))?;
    }
    Ok(draft)
}

/// A cage whose `cells` are names such as `r1c2`, or objects with a `row` and a `col`.
pub(super) fn cage(node: &Node, sum: Option<u32>) -> Result<Cage, Error> {
    let cell = |cell: &Node| match cell.text() {
        Some(name) => name.parse().map_err(|error: Error| error.at(cell.span)),
        None => Ok(Cell::new(
            cell.require("row")?.number()?,
            cell.require("col")?.number()?,
        )),
    };
    let cells: Vec<Cell> = node
        .require("cells")?
        .children()
        .iter()
        .map(cell)
        .try_collect()?;
    Cage::new(sum, cells).map_err(|error| error.at(node.span))
}

fn geometry(root: &Node, options: &ReadOptions) -> Result<Geometry, Error> {
    let size = root.require("size")?;
    let geometry = match (root.get("regions"), root.get("box")) {
        (Some(regions), _) => {
            let labels = regions
                .children()
                .iter()
                .flat_map(Node::children)
                .map(Node::number);
            Geometry::with_regions(&labels.collect::<Result<Vec<u32>, _>>()?)
        }
        (None, Some(shape)) => match shape.children() {
            [rows, cols] => Geometry::with_boxes(rows.number()?, cols.number()?),
            _ => Err(shape.malformed()),
        },
        (None, None) => options.geometry(size.number()?),
    };
    let mut geometry = geometry.map_err(|error| error.at(size.span))?;
    if geometry.size() != size.number::<u16>()? {
        return Err(Error::input(
            size.span,
            say::box_does_not_fit(geometry.size(), size.number::<u16>()?),
        ));
    }
    for diagonal in root.items("diagonals") {
        geometry.add_diagonal(
            diagonal
                .text()
                .and_then(Diagonal::named)
                .ok_or_else(|| diagonal.malformed())?,
        );
    }
    Ok(geometry)
}

fn layer(grid: &Node, size: u16) -> (Grid, Layer) {
    let mut tokens = Tokens::default();
    let is_cell = |node: &Node| node.text().is_some() || node.member("token").is_some();
    if !grid.children().is_empty() && grid.children().iter().all(is_cell) {
        tokens.append(&tokens_of(grid), size);
        return Layer::unbroken(size, tokens, grid.span);
    }
    let mut lengths = Vec::new();
    for row in grid.children() {
        let before = tokens.len();
        match &row.value {
            Value::Numbers(packed) => tokens.append(packed, size),
            _ => tokens.append(&tokens_of(row), size),
        }
        lengths.push(tokens.len() - before);
    }
    let rows = Row::in_turn(lengths.into_iter());
    Layer::by_rows(size, tokens, rows, grid.children().len(), grid.span)
}
