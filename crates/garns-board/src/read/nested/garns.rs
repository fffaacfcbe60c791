//! The JSON that `garns convert --to json` writes.

use garns_base::{Error, Message, Named, Span, limits};
use garns_rules::{Cage, Diagonal, Footprint, Geometry, Grid, Variant};

use super::square::Square;
use super::tree::{Node, Value, cells};
use crate::board::Marking;
use crate::draft::{Draft, Flaw, Layer, Row, StatedSolution, Tokens};
use crate::read::{ReadOptions, overlap, sparse, spelling};
use crate::say;

/// The newest version of the format that this reader knows.
pub(crate) const VERSION: u32 = 3;

/// Any other key is named as unchecked.
const KEYS: [&str; 21] = [
    "garns",
    "size",
    "box",
    "regions",
    "layout",
    "diagonals",
    "clues",
    "entries",
    "marks",
    "solution",
    "damage",
    "cages",
    "variants",
    "title",
    "rules",
    "markings",
    "unchecked",
    "source",
    "index",
    "line",
    "sheet",
];
/// What `garns scan` writes beside a board.
const SCAN_KEYS: [&str; 10] = [
    "page", "number", "corners", "status", "doubtful", "changed", "answer", "unread", "reason",
    "findings",
];
/// What `garns archive` writes beside a board.
const ARCHIVE_KEYS: [&str; 10] = [
    "page",
    "number",
    "answer",
    "answer_index",
    "answer_source",
    "answer_page",
    "errata",
    "doubtful",
    "answer_doubtful",
    "remarks",
];
/// What `garns filter --add` writes beside a board.
const ADDED_KEYS: [&str; 8] = [
    "clue_count",
    "grade",
    "se",
    "effort",
    "hardest",
    "canonical",
    "reason",
    "garns_solution",
];
/// The keys of a cage.
const CAGE_KEYS: [&str; 2] = ["sum", "cells"];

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

/// Stores a row compactly if it has more than 100 cells, which only this format allows. Returns
/// whether it did.
pub(super) fn pack(row: &mut Node) -> bool {
    let box_side = usize::from(limits::BOX_SIDE);
    let is_long = (box_side + 1..=box_side.pow(2) + 1).contains(&row.children().len());
    if is_long {
        let mut tokens = Tokens::default();
        add_cells(row.children(), u16::MAX, &ReadOptions::new(), &mut tokens);
        row.value = Value::Numbers(Box::new(tokens));
    }
    is_long
}

pub(super) fn read(root: &Node, options: &ReadOptions) -> Result<Draft, Error> {
    if let Some(version) = root.get("garns")
        && version.number().is_ok_and(|number: u32| number > VERSION)
    {
        return Err(Error::input(version.span, say::newer_format()));
    }
    require_lists(
        root,
        &["diagonals", "cages", "variants", "markings", "unchecked"],
    )?;
    let geometry = geometry(root, options)?;
    let footprint = &geometry.footprint().clone();
    let clues = as_written(root, "clues").unwrap_or(root.require("clues")?);
    let mut draft = Draft::new(geometry, layer(clues, footprint, options)?, root.span);
    if let Some(entries) = as_written(root, "entries").or(root.get("entries")) {
        draft.set_entries(layer(entries, footprint, options)?);
    }
    if let Some(marks) = root.get("marks") {
        super::marks::add_by_name(marks, &mut draft.board)?;
    }
    draft.stated_solution = root.get("solution").and_then(stated_solution);
    draft.board.notes.title = root.text_of("title").into();
    draft.board.notes.rules = root.text_of("rules").into();
    for name in root.items("markings") {
        let marking = name.text().and_then(Marking::named);
        let marking = marking.ok_or_else(|| name.malformed())?;
        draft.board.notes.add_marking(marking);
    }
    for name in root.items("unchecked") {
        draft.add_unchecked(name.text().ok_or_else(|| name.malformed())?, name.span)?;
    }
    if root.get("corners").is_some() {
        add_unknown_keys(
            root,
            &[&KEYS[..], &ADDED_KEYS, &SCAN_KEYS].concat(),
            &mut draft,
        )?;
        note_scan_status(root, &mut draft)?;
    } else if root.get("errata").is_some() {
        add_unknown_keys(
            root,
            &[&KEYS[..], &ADDED_KEYS, &ARCHIVE_KEYS].concat(),
            &mut draft,
        )?;
        if root.items("doubtful").iter().next().is_some() {
            draft.hints.push(Message::new(say::scan_was_doubtful()));
        }
    } else {
        add_unknown_keys(root, &[&KEYS[..], &ADDED_KEYS].concat(), &mut draft)?;
    }
    for node in root.items("cages") {
        let sum = node.get("sum").map(Node::number).transpose()?;
        draft.add_cage(cage(node, sum)?, node.span)?;
        add_unknown_keys(node, &CAGE_KEYS, &mut draft)?;
    }
    for node in root.items("variants") {
        add_variant(node, &mut draft)?;
    }
    Ok(draft)
}

/// Passes on the scanner's doubts about a board.
fn note_scan_status(root: &Node, draft: &mut Draft) -> Result<(), Error> {
    match root.text_of("status") {
        "unreadable" => return Err(Error::input(root.span, say::scan_was_unreadable())),
        "doubtful" => draft.hints.push(Message::new(say::scan_was_doubtful())),
        _ => {}
    }
    Ok(())
}

/// Adds a variant rule, or names it as unchecked if only a later release knows its kind.
fn add_variant(node: &Node, draft: &mut Draft) -> Result<(), Error> {
    let name = node.require("kind")?;
    let kind = name.text().ok_or_else(|| name.malformed())?;
    if Variant::kind_named(kind).is_none() {
        return draft.add_unchecked(kind, node.span);
    }
    require_lists(node, &["cells", "values"])?;
    add_unknown_keys(node, &["kind", "cells", "values"], draft)?;
    let values = node
        .items("values")
        .iter()
        .map(Node::number)
        .collect::<Result<_, _>>()?;
    draft.add_variant(kind, cells(node.items("cells"))?, values, node.span)
}

/// The clues or entries of a damaged board, as they were written.
fn as_written<'a>(root: &'a Node, key: &str) -> Option<&'a Node> {
    root.get("damage")?.get(key)
}

/// Refuses a lone value under one of `keys`, which would otherwise pass for an empty list.
pub(super) fn require_lists(object: &Node, keys: &[&str]) -> Result<(), Error> {
    for member in keys.iter().filter_map(|key| object.get(key)) {
        if member.text().is_some() {
            return Err(Error::input(
                member.span,
                say::must_be_a_list(member.name()),
            ));
        }
    }
    Ok(())
}

/// Names as unchecked each key of `object` that is not `known`, unless it is null, false or empty.
pub(super) fn add_unknown_keys(
    object: &Node,
    known: &[&str],
    draft: &mut Draft,
) -> Result<(), Error> {
    for member in object.children() {
        if member.is_set() && !known.contains(&member.name()) {
            draft.add_unchecked(member.name(), member.span)?;
        }
    }
    Ok(())
}

/// A solution written as a string, a flat list or a list of rows.
pub(super) fn stated_solution(node: &Node) -> Option<StatedSolution> {
    if let Some(text) = node.text().filter(|_| node.is_set()) {
        return StatedSolution::of_text(text, node.span);
    }
    let cells = node.children().iter().flat_map(|item| match item.text() {
        Some(_) => std::slice::from_ref(item),
        None => item.children(),
    });
    StatedSolution::new(cells.map(|cell| (cell.text().unwrap_or_default(), cell.span)))
}

pub(super) fn cage(node: &Node, sum: Option<u32>) -> Result<Cage, Error> {
    let cells = cells(node.require("cells")?.children())?;
    Cage::new(sum, cells).map_err(|error| error.at(node.span))
}

fn geometry(root: &Node, options: &ReadOptions) -> Result<Geometry, Error> {
    let stated = root.require("size")?;
    let size: u16 = stated.number()?;
    let geometry = match (root.get("regions"), root.get("box")) {
        (Some(regions), _) => {
            let cells = regions.children().iter().flat_map(Node::children);
            let labels: Vec<u32> = cells.map(Node::number).collect::<Result<_, _>>()?;
            Geometry::with_regions(&labels)
        }
        (None, Some(shape)) => match shape.children() {
            [rows, cols] => Geometry::with_boxes(rows.number()?, cols.number()?),
            _ => Err(shape.malformed()),
        },
        (None, None) => options.geometry(size.into()),
    };
    let mut geometry = geometry.map_err(|error| error.at(stated.span))?;
    if geometry.size() != size {
        let cause = say::box_does_not_fit(geometry.size(), size);
        return Err(Error::input(stated.span, cause));
    }
    if let Some(overlapping) = super::overlapping::stated_in(root, &geometry, options)? {
        geometry = overlapping;
    }
    sparse::check_options(&geometry, options).map_err(|error| error.at(root.span))?;
    for name in root.items("diagonals") {
        let diagonal = name.text().and_then(Diagonal::named);
        geometry.add_diagonal(diagonal.ok_or_else(|| name.malformed())?);
    }
    Ok(geometry)
}

/// The clues or the entries: a list of rows, or one flat list.
fn layer(
    grid: &Node,
    footprint: &Footprint,
    options: &ReadOptions,
) -> Result<(Grid, Layer), Error> {
    if let Value::Square(square) = &grid.value {
        return Ok(layer_of_square(square, grid.span, footprint));
    }
    let (rows, size) = (grid.children(), footprint.size());
    let mut tokens = Tokens::with_capacity(rows.iter().map(|row| row.children().len()).sum());
    if !rows.is_empty() && rows.iter().all(is_cell) {
        add_cells(rows, size, options, &mut tokens);
        return Ok(Layer::unbroken(footprint, tokens, grid.span));
    }
    let (mut lengths, mut in_holes) = (Vec::new(), Vec::new());
    for (number, row) in rows.iter().enumerate() {
        let before = tokens.len();
        match &row.value {
            // A packed row was converted without the options, so it cannot honour another blank.
            Value::Numbers(_) if options.blank.is_some_and(|blank| blank != '0') => {
                return Err(Error::input(row.span, say::blank_is_zero()));
            }
            Value::Numbers(packed) => tokens.append(packed, size),
            _ if footprint.layout().is_some() => {
                let places: Vec<&Node> = row.children().iter().collect();
                let split = overlap::split_row(&places, footprint, number, |place| {
                    place.text() == Some("null")
                });
                add_cells(split.cells, size, options, &mut tokens);
                in_holes.extend(split.in_holes);
            }
            _ => add_cells(row.children(), size, options, &mut tokens),
        }
        lengths.push(tokens.len() - before);
    }
    let layout = Row::in_turn(lengths.into_iter());
    let (values, mut layer) = Layer::by_rows(footprint, tokens, layout, rows.len(), grid.span);
    for (place, node) in in_holes {
        if !node.text().is_some_and(spelling::is_blank) {
            let text = node.text().unwrap_or(unreadable_text(node)).into();
            layer.add_flaw(place, Flaw::InHole { text }, node.span);
        }
    }
    Ok((values, layer))
}

fn layer_of_square(square: &Square, start: Span, footprint: &Footprint) -> (Grid, Layer) {
    let size = footprint.size();
    let (mut tokens, step) = (Tokens::with_capacity(9 * 9), square.step());
    for row in square.rows(start) {
        let values = row
            .text
            .bytes()
            .step_by(step)
            .map(|digit| u16::from(digit - b'0'));
        if size >= 9 {
            tokens.push_row(values, row.span, step as u32);
            continue;
        }
        for (value, cell) in values.zip(row.chars().step_by(step)) {
            tokens.push((value <= size).then_some(value), cell.text, cell.span);
        }
    }
    Layer::by_rows(
        footprint,
        tokens,
        Row::in_turn([9; 9].into_iter()),
        9,
        start,
    )
}

/// Whether `node` is a value, or an unreadable cell such as `{"token": "S"}`.
fn is_cell(node: &Node) -> bool {
    node.text().is_some() || node.member("token").is_some()
}

/// Adds the cells of a list to `tokens`. A value above `size` is unreadable.
fn add_cells<'a>(
    cells: impl IntoIterator<Item = &'a Node>,
    size: u16,
    options: &ReadOptions,
    tokens: &mut Tokens,
) {
    for cell in cells {
        match cell.text() {
            Some(text) if text == "null" || sparse::is_chosen_blank(text, options) => {
                tokens.push(Some(0), "", cell.span);
            }
            Some(text) => tokens.push(
                spelling::normalized(text)
                    .parse()
                    .ok()
                    .filter(|&value| value <= size),
                text,
                cell.span,
            ),
            None => tokens.push(None, unreadable_text(cell), cell.span),
        }
    }
}

/// What stood in a cell that is no plain value.
fn unreadable_text(cell: &Node) -> &str {
    cell.member("token").and_then(Node::text).unwrap_or("[…]")
}
