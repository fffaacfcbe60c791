//! The layouts that a text may have.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use garns_base::Named;
use garns_rules::{Cell, Geometry, Layout, LayoutName};
use itertools::{Itertools, iproduct};

use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::spelling;

/// The side of a box, and the number of boxes along a grid. Only classic grids are found by their shape.
const BOX: usize = 3;

/// The layouts that are tried on any text: the named ones that have holes, the windmill that turns
/// the other way, and two grids that share a corner.
static KNOWN: LazyLock<Vec<Geometry>> = LazyLock::new(|| {
    let named = LayoutName::ALL.iter().map(|name| name.layout());
    let others = ["r1c10 r4c1 r7c7 r10c13 r13c4", "r1c1 r7c7", "r1c7 r7c1"];
    let layouts = named.chain(others.into_iter().flat_map(str::parse));
    let geometries = layouts.filter_map(|layout| Geometry::with_layout(&layout, 3, 3).ok());
    geometries
        .filter(|geometry| geometry.footprint().has_holes())
        .collect()
});

const KEYWORD: &str = "layout";

/// What follows the keyword, if this is a `layout` line.
pub(in crate::read) fn layout_on_line(line: &Line) -> Option<&str> {
    let (first, rest) = line.text().trim_start().split_at_checked(KEYWORD.len())?;
    let ends_there = rest.is_empty() || rest.starts_with([' ', '\t', ':']);
    let rest = rest.split('#').next()?.trim_start_matches(':').trim();
    (first.eq_ignore_ascii_case(KEYWORD) && ends_there).then_some(rest)
}

/// The geometries to try.
pub(in crate::read) enum Shapes {
    /// The user or the text has said which it is.
    Stated(Geometry),
    /// Any that the text shows.
    Any,
}

impl Shapes {
    /// The shapes that the options allow. `name` is a layout that the text names, which the options
    /// override. There are none if the grids are not classic and no layout is stated.
    pub fn of(options: &ReadOptions, name: Option<LayoutName>) -> Option<Self> {
        match options.layout.clone().or(name.map(LayoutName::layout)) {
            Some(layout) => options.overlapping(&layout).ok().map(Shapes::Stated),
            None => {
                let is_classic = options.boxes.as_ref().is_none_or(Geometry::is_classic);
                (is_classic && options.side().is_none_or(|side| side == 9)).then_some(Shapes::Any)
            }
        }
    }

    pub fn is_stated(&self) -> bool {
        matches!(self, Shapes::Stated(_))
    }

    /// The geometries that are tried whatever the text is.
    pub fn listed(&self) -> &[Geometry] {
        match self {
            Shapes::Stated(geometry) => std::slice::from_ref(geometry),
            Shapes::Any => &KNOWN,
        }
    }

    /// Further geometries, which the holes in these rows draw. The holes may be spaces, so that the
    /// tokens stand in columns, or one of the two commonest marks.
    pub fn drawn_by(&self, rows: &[Vec<Token>]) -> Vec<Geometry> {
        if self.is_stated() || !rows.len().is_multiple_of(BOX) {
            return Vec::new();
        }
        let (mut in_column, mut of_mark) = (BTreeMap::new(), BTreeMap::new());
        for token in rows.iter().flatten() {
            *in_column.entry(token.span.column()).or_insert(0) += 1;
            if !matches!(token.text.as_bytes(), [b'1'..=b'9']) {
                *of_mark.entry(spelling::normalized(token.text)).or_insert(0) += 1;
            }
        }
        // A slip moves the end of its row into columns that no other row has.
        in_column.retain(|_, count| *count >= BOX);
        let columns = in_column.into_keys().collect_vec();
        let column_of = |_, token: &Token| columns.binary_search(&token.span.column()).ok();
        let mut drawn = Vec::from_iter(layout_on(&boxes_in(rows, &column_of)));
        // No mark is commoner than the blank and the hole.
        for _ in 0..2 {
            let Some((mark, _)) = of_mark.iter().max_by_key(|(_, count)| **count) else {
                break;
            };
            let mark = mark.clone();
            of_mark.remove(&mark);
            let column_of =
                |nth, token: &Token| (spelling::normalized(token.text) != mark).then_some(nth);
            drawn.extend(layout_on(&boxes_in(rows, &column_of)));
        }
        drawn
    }
}

/// Boxes by their band and their stack, both from 0.
type Boxes = BTreeSet<(usize, usize)>;

/// The boxes most of whose cells are there. `column_of` is given a token and its position in its row,
/// and tells its column, or `None` if it is no cell.
fn boxes_in(rows: &[Vec<Token>], column_of: &dyn Fn(usize, &Token) -> Option<usize>) -> Boxes {
    let mut counts = BTreeMap::new();
    for (number, row) in rows.iter().enumerate() {
        for (nth, token) in row.iter().enumerate() {
            if let Some(column) = column_of(nth, token) {
                *counts.entry((number / BOX, column / BOX)).or_insert(0) += 1;
            }
        }
    }
    counts.retain(|_, count| *count * 2 > BOX * BOX);
    counts.into_keys().collect()
}

fn boxes_of(geometry: &Geometry) -> Boxes {
    let box_of = |number: u16| usize::from(number - 1) / BOX;
    let cells = geometry.all_cells();
    cells
        .map(|cell| (box_of(cell.row()), box_of(cell.col())))
        .collect()
}

/// A layout that has just these boxes: a known one, or else that of all the grids that fit on them.
fn layout_on(boxes: &Boxes) -> Option<Geometry> {
    let has_boxes =
        |known: &&Geometry| known.area() == boxes.len() * BOX * BOX && boxes_of(known) == *boxes;
    if let Some(known) = KNOWN.iter().find(has_boxes) {
        return Some(known.clone());
    }
    // Separate puzzles may stand beside and below each other.
    let squares = boxes
        .iter()
        .counts_by(|&(band, stack)| (band / BOX, stack / BOX));
    if squares.values().all(|&count| count == BOX * BOX) {
        return None;
    }
    let fits = |&&(band, stack): &&(usize, usize)| {
        iproduct!(band..band + BOX, stack..stack + BOX).all(|other| boxes.contains(&other))
    };
    let first_cell =
        |boxes_before: usize| u16::try_from(boxes_before * BOX + 1).unwrap_or(u16::MAX);
    let corners = boxes.iter().filter(fits);
    let corners = corners.map(|&(band, stack)| Cell::new(first_cell(band), first_cell(stack)));
    let geometry = Geometry::with_layout(&Layout::new(corners).ok()?, 3, 3).ok()?;
    let is_covered = geometry.area() == boxes.len() * BOX * BOX;
    (is_covered && geometry.footprint().has_holes()).then_some(geometry)
}

/// Whether the cells and the holes of `geometry` show its layout. They do not if it has no holes, like a
/// butterfly, or if other grids could cover them as well.
pub(crate) fn shape_shows_layout(geometry: &Geometry) -> bool {
    let has_same_grids = |other: &Geometry| other.footprint() == geometry.footprint();
    let sole_grids = geometry
        .all_cells()
        .filter_map(|cell| geometry.grids_at(cell).exactly_one().ok());
    KNOWN.iter().any(has_same_grids)
        || sole_grids.unique().count() == geometry.grid_corners().len()
            && layout_on(&boxes_of(geometry)).is_some_and(|other| has_same_grids(&other))
}
