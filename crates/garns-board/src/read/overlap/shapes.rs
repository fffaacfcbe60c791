//! The layouts that a text may have.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use garns_base::Named;
use garns_rules::{Cell, Geometry, Layout, LayoutName};
use itertools::Itertools;

use crate::read::line::Token;
use crate::read::options::ReadOptions;
use crate::read::spelling;

/// The side of a box, and the number of boxes along a grid. Only classic grids are found by their shape.
const BOX: usize = 3;

/// The layouts that are tried on any text: the named ones that have holes, and the windmill that turns
/// the other way, whose rows have the same lengths.
static KNOWN: LazyLock<Vec<Geometry>> = LazyLock::new(|| {
    let named = LayoutName::ALL.iter().map(|name| name.layout());
    let layouts = named.chain("r1c10 r4c1 r7c7 r10c13 r13c4".parse().ok());
    let geometries = layouts.filter_map(|layout| Geometry::with_layout(&layout, 3, 3).ok());
    geometries
        .filter(|geometry| geometry.footprint().has_holes())
        .collect()
});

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
        let mut drawn = Vec::from_iter(covering(&boxes_in(rows, &column_of)));
        // No mark is commoner than the blank and the hole.
        for _ in 0..2 {
            let Some((mark, _)) = of_mark.iter().max_by_key(|(_, count)| **count) else {
                break;
            };
            let mark = mark.clone();
            of_mark.remove(&mark);
            let column_of =
                |nth, token: &Token| (spelling::normalized(token.text) != mark).then_some(nth);
            drawn.extend(covering(&boxes_in(rows, &column_of)));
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

/// The layout of all the grids that fit on these boxes, if they cover them and each has a box of its own.
/// Otherwise the shape does not show which grids are meant. Nor does one with no holes, such as a butterfly.
fn covering(boxes: &Boxes) -> Option<Geometry> {
    let grid_at =
        |(band, stack): (usize, usize)| (band..band + BOX).cartesian_product(stack..stack + BOX);
    let fits = |&corner: &(usize, usize)| grid_at(corner).all(|other| boxes.contains(&other));
    let corners = boxes.iter().copied().filter(fits).collect_vec();
    let mut grids_on = BTreeMap::new();
    for covered in corners.iter().flat_map(|&corner| grid_at(corner)) {
        *grids_on.entry(covered).or_insert(0) += 1;
    }
    let has_own_box = |&corner: &(usize, usize)| grid_at(corner).any(|own| grids_on[&own] == 1);
    if grids_on.len() < boxes.len() || !corners.iter().all(has_own_box) {
        return None;
    }
    let first_cell =
        |boxes_before: usize| u16::try_from(boxes_before * BOX + 1).unwrap_or(u16::MAX);
    let cells = corners
        .iter()
        .map(|&(band, stack)| Cell::new(first_cell(band), first_cell(stack)));
    let geometry = Geometry::with_layout(&Layout::new(cells).ok()?, 3, 3).ok()?;
    geometry.footprint().has_holes().then_some(geometry)
}

/// Whether a text that shows just the cells and the holes of `geometry` is read back with its layout.
pub(crate) fn shape_shows_layout(geometry: &Geometry) -> bool {
    let box_of = |cell: Cell| {
        (
            usize::from(cell.row() - 1) / BOX,
            usize::from(cell.col() - 1) / BOX,
        )
    };
    let drawn = covering(&geometry.all_cells().map(box_of).collect());
    let same_cells = KNOWN
        .iter()
        .find(|known| known.all_cells().eq(geometry.all_cells()));
    let read_back = same_cells.or(drawn.as_ref());
    read_back.is_some_and(|other| other.footprint() == geometry.footprint())
}
