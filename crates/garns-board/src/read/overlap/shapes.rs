//! The layouts that a text may have.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use garns_rules::{BoxSet, Geometry, LayoutName};
use itertools::Itertools;

use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::spelling;

/// The side of a box. Only classic grids are found by their shape.
const BOX: usize = 3;

/// The layouts that are tried on any text: the usual ones that have holes.
static KNOWN: LazyLock<Vec<Geometry>> = LazyLock::new(|| {
    let usual = Geometry::usual_layouts().iter();
    usual
        .filter(|geometry| geometry.footprint().has_holes())
        .cloned()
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

/// The boxes most of whose cells are there. `column_of` is given a token and its position in its row,
/// and tells its column, or `None` if it is no cell.
fn boxes_in(rows: &[Vec<Token>], column_of: &dyn Fn(usize, &Token) -> Option<usize>) -> BoxSet {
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

fn layout_on(boxes: &BoxSet) -> Option<Geometry> {
    Geometry::covering(boxes, (3, 3)).filter(|geometry| geometry.footprint().has_holes())
}

/// Whether the cells and the holes of a text show this layout. A butterfly has no holes to show it.
pub(crate) fn shape_shows_layout(geometry: &Geometry) -> bool {
    geometry.box_shape() == Some((3, 3))
        && geometry.footprint().has_holes()
        && geometry.is_shown_by_shape()
}
