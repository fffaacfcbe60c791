//! Overlapping grids in arrays and in JSON.

use garns_base::{Error, Named};
use garns_rules::{Geometry, Layout, LayoutName};
use itertools::Itertools;

use super::tree::{self, Node};
use crate::draft::Draft;
use crate::read::build::Written;
use crate::read::one_line::names_solution;
use crate::read::options::ReadOptions;
use crate::read::overlap::{self, Fit, Shapes};
use crate::say;

/// Classic grids that overlap have at least this many rows, or this many cells in one run.
const FEWEST_ROWS: usize = 12;
const FEWEST_CELLS: usize = 126;

/// The overlapping grids that a list or a string holds. `name` is a layout that its record names.
fn fit_of<'a>(node: &'a Node, name: Option<LayoutName>, options: &ReadOptions) -> Option<Fit<'a>> {
    let items = node.children();
    let is_large =
        items.len() >= FEWEST_ROWS || node.text().is_some_and(|text| text.len() >= FEWEST_CELLS);
    if node.is_object() || !is_large && options.layout.is_none() {
        return None;
    }
    let tokens = |list: &'a Node| {
        list.children()
            .iter()
            .map(Node::token)
            .collect::<Option<Vec<_>>>()
    };
    let written = match (node.token(), tokens(node)) {
        (Some(text), _) => overlap::written_in(text)?,
        (None, Some(cells)) if cells.iter().all(|cell| cell.text.len() <= "null".len()) => {
            Written::Unbroken(cells)
        }
        (None, Some(strings)) => {
            let rows = strings
                .iter()
                .map(|row| row.chars().filter(|cell| cell.text != " ").collect());
            Written::Rows(rows.collect())
        }
        (None, None) => Written::Rows(items.iter().map(tokens).collect::<Option<_>>()?),
    };
    overlap::best_fit(&written, &Shapes::of(options, name)?, options)
}

/// The overlapping grids that `node` holds. An object may hold their solution too, and name their
/// layout. Its members that gave no grid are returned with the board.
pub(super) fn read<'a>(
    node: &'a Node,
    options: &ReadOptions,
) -> Option<(Result<Draft, Error>, Vec<&'a Node>)> {
    if !node.is_object() {
        return Some((
            fit_of(node, None, options)?.draft(None, options),
            Vec::new(),
        ));
    }
    let name = node
        .children()
        .iter()
        .find_map(|member| LayoutName::named(member.text()?));
    let (mut puzzles, mut solutions, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for member in node.children() {
        match fit_of(member, name, options) {
            Some(fit) if names_solution(member.name()) => solutions.push(fit),
            Some(fit) => puzzles.push(fit),
            None => others.push(member),
        }
    }
    let puzzle = puzzles.iter().exactly_one().ok()?;
    let solution = solutions.iter().at_most_one().ok()?;
    if solution.is_some_and(|solution| solution.geometry != puzzle.geometry) {
        return None;
    }
    Some((puzzle.draft(solution, options), others))
}

/// The geometry of a board in Garns's JSON, if it has several grids like the `single` one. Its `layout`
/// is a name, a list of corners, or an object with either. Without that key, its clues may show it.
pub(super) fn stated_in(
    root: &Node,
    single: &Geometry,
    options: &ReadOptions,
) -> Result<Option<Geometry>, Error> {
    let Some(stated) = root.get("layout") else {
        let (clues, Some((rows, cols))) = (root.require("clues")?, single.box_shape()) else {
            return Ok(None);
        };
        if clues.children().len() == single.side()
            || !single.is_classic() && options.layout.is_none()
        {
            return Ok(None);
        }
        let options = options.clone().box_shape(rows, cols)?;
        return Ok(fit_of(clues, None, &options).map(|fit| fit.geometry));
    };
    let Some((rows, cols)) = single.box_shape() else {
        return Err(Error::input(stated.span, say::regions_on_layout()));
    };
    let value = match stated.get("corners") {
        Some(corners) => corners,
        None if stated.is_object() => stated.require("name")?,
        None => stated,
    };
    let layout = match value.text() {
        Some(text) => text.parse(),
        None => Layout::new(tree::cells(value.children())?),
    };
    let geometry = layout.and_then(|layout| Geometry::with_layout(&layout, rows, cols));
    geometry.map(Some).map_err(|error| error.at(value.span))
}
