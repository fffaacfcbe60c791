//! Reads rows of tokens as one layout, and counts the faults that this reading must assume.
//!
//! The lengths of the rows rule most layouts out at once. If the holes have the same mark as the empty
//! cells, only the places of the clues tell a Samurai from a windmill: the wrong one has clues in its
//! holes.

use std::borrow::Cow;

use garns_base::{Error, limits};
use garns_rules::{Cell, Footprint, Geometry, Rule};
use itertools::Itertools;

use super::holes::{self, written_lengths};
use super::shapes::{Shapes, shape_shows_layout};
use crate::draft::{Draft, Flaw};
use crate::read::build::{Context, Written, commonest};
use crate::read::evidence::Symbol;
use crate::read::line::Token;
use crate::read::options::ReadOptions;
use crate::read::spelling::{self, normalized};

/// Classic grids that overlap and leave a hole have at least this many rows and columns.
pub(super) const LEAST_EXTENT: usize = 12;
/// A row of the wrong length counts as this many faults, and a missing or surplus row as twice that.
pub(super) const SLIPPED_ROW: usize = 4;
/// A layout that nobody stated may have one slipped row in this many rows, one odd token in this many
/// cells, and one repeat in this many values. It may lack one row. A stated one may have twice
/// the slips, any repeats, and a third of its rows missing.
const ROWS_PER_SLIP: usize = 4;
const CELLS_PER_ODD_TOKEN: usize = 24;
const VALUES_PER_REPEAT: usize = 6;
/// Slips put values in the holes of at most this many rows. Where only the clues show the shape, one
/// such row is the most, since more of them suggest another layout.
const ROWS_WITH_STRAYS: usize = 3;
/// A missing or surplus row moves others, and so makes this many times as many odd tokens and strays.
const AFTER_LOST_ROW: usize = 3;
/// A board with fewer blanks than one in this many cells is a full grid.
const CELLS_PER_BLANK: usize = 8;

/// What an empty field shows as, in a cell of a board whose blanks have a mark.
const LOST_FIELD: &str = "␣";
/// No mark of a hole or a blank has this many bytes.
const LONGEST_MARK: usize = 12;

/// Some rows, read as one layout.
pub(in crate::read) struct Fit<'a> {
    pub geometry: Geometry,
    /// The rows without their holes.
    cells: Written<'a>,
    /// What stands in holes, and is no blank.
    strays: Vec<(Cell, Token<'a>)>,
    /// The mark of an empty cell, if the holes have another.
    own_blank: Option<char>,
    /// Whether the holes draw this shape, but do not show which grids cover it. It then gives no board.
    pub(super) is_unclear: bool,
    /// How many rows of the text it takes.
    pub(super) rows: usize,
    pub(super) slipped_rows: usize,
    /// The faults in its shape and its marks, and those together with its repeats.
    slips: usize,
    pub(super) faults: usize,
    pub(in crate::read) values: usize,
}

/// The layout with the fewest faults, if any has few enough. One that the holes draw wins a tie.
pub(in crate::read) fn best_fit<'a>(
    written: &Written<'a>,
    shapes: &Shapes,
    options: &ReadOptions,
) -> Option<Fit<'a>> {
    let fit = |rows: &[Vec<Token<'a>>], geometry: &Geometry| {
        Fit::new(rows, geometry, shapes.is_stated(), options)
    };
    let fits = match written {
        Written::Rows(rows) => {
            let drawn = shapes.drawn_by(rows);
            let geometries = drawn.iter().chain(shapes.listed());
            geometries
                .filter_map(|geometry| fit(rows, geometry))
                .collect_vec()
        }
        _ => {
            let tokens = written.tokens();
            let fit_run =
                |geometry: &Geometry| fit(&in_rows(&tokens, geometry.footprint())?, geometry);
            let mut fits = shapes.listed().iter().filter_map(fit_run).collect_vec();
            // The holes may draw some other layout, in a rectangle of any width.
            let sides = || (LEAST_EXTENT..=limits::LAYOUT_SIDE.into()).step_by(3);
            for width in
                sides().filter(|width| sides().any(|height| height * width == tokens.len()))
            {
                let rows = tokens.chunks(width).map(<[Token]>::to_vec).collect_vec();
                fits.extend(
                    shapes
                        .drawn_by(&rows)
                        .iter()
                        .filter_map(|drawn| fit(&rows, drawn)),
                );
            }
            fits
        }
    };
    best_of(fits)
}

/// The fit with the fewest faults, or the first of those. An unclear one wins if it explains the shape of
/// the rows better.
pub(super) fn best_of(fits: Vec<Fit>) -> Option<Fit> {
    let (unclear, clear): (Vec<_>, Vec<_>) = fits.into_iter().partition(|fit| fit.is_unclear);
    let clear = clear.into_iter().min_by_key(|fit| fit.faults);
    let is_better = |fit: &Fit| {
        clear
            .as_ref()
            .is_none_or(|clear| fit.rows >= clear.rows && fit.slips < clear.slips)
    };
    unclear.into_iter().find(is_better).or(clear)
}

/// Cuts a run of tokens into rows, if it is just the cells of a board, or its whole rectangle.
fn in_rows<'a>(tokens: &[Token<'a>], footprint: &Footprint) -> Option<Vec<Vec<Token<'a>>>> {
    let (height, width) = (
        usize::from(footprint.height()),
        usize::from(footprint.width()),
    );
    if tokens.len() == height * width {
        return Some(tokens.chunks(width).map(<[Token]>::to_vec).collect());
    }
    let rows = (0..height).map(|number| tokens[footprint.row_indexes(number)].to_vec());
    (tokens.len() == footprint.area()).then(|| rows.collect())
}

impl<'a> Fit<'a> {
    /// Returns `None` if the rows have too many faults to be this layout.
    pub(super) fn new(
        rows: &[Vec<Token<'a>>],
        geometry: &Geometry,
        is_stated: bool,
        options: &ReadOptions,
    ) -> Option<Self> {
        let (footprint, leeway) = (geometry.footprint(), 1 + usize::from(is_stated));
        let lost_rows = rows.len().abs_diff(footprint.height().into());
        let (has_holes, slipped_rows) = match_lengths(rows, geometry, is_stated)?;
        let symbol = |token: &Token| Symbol::of(token.text, geometry.side(), options);
        let is_value = |token: &Token| matches!(symbol(token), Symbol::Value(_));
        let marks = if has_holes {
            Marks::of(rows, footprint, &is_value)?
        } else {
            Marks::default()
        };
        let (mut cells, mut strays) = marks.split(rows, footprint);

        let tokens = || cells.iter().flatten();
        let is_odd = |token: &&Token| {
            matches!(symbol(token), Symbol::Unreadable) || marks.is_only_for_holes(token)
        };
        let odd_tokens = tokens().filter(is_odd).count() + strays.len();
        let stray_rows = strays.iter().map(|(place, _)| place.row()).dedup().count();
        let leeway = leeway * if lost_rows > 0 { AFTER_LOST_ROW } else { 1 };
        let is_guessed = marks.are_one() && !is_stated && lost_rows == 0;
        let most_stray_rows = if is_guessed { 1 } else { ROWS_WITH_STRAYS };
        if odd_tokens * CELLS_PER_ODD_TOKEN > footprint.area() * leeway
            || stray_rows > most_stray_rows * leeway
        {
            return None;
        }
        let values = tokens().filter(|token| is_value(token)).count();
        if lost_rows > 0 {
            // That one fault explains why cells and holes seem to have changed places.
            strays.clear();
            for row in &mut cells {
                row.retain(|token| !marks.is_only_for_holes(token) && token.text != LOST_FIELD);
            }
        }
        let slips = SLIPPED_ROW * (slipped_rows + 2 * lost_rows) + odd_tokens;
        let mut fit = Fit {
            geometry: geometry.clone(),
            values,
            cells: Written::Rows(cells),
            strays,
            own_blank: marks.own_blank(),
            is_unclear: !is_stated && !shape_shows_layout(geometry),
            rows: rows.len(),
            slipped_rows,
            slips,
            faults: slips,
        };
        if fit.is_unclear {
            return Some(fit);
        }
        let draft = fit.draft(None, options).ok()?;
        let repeats = draft
            .findings()
            .filter(|found| found.rule() != Rule::Range)
            .count();
        fit.faults += repeats;
        let is_shown =
            !marks.are_one() || clues_show_grids(&draft, marks.hole.as_deref() == Some(""));
        (is_stated || is_shown && repeats * VALUES_PER_REPEAT <= fit.values).then_some(fit)
    }

    /// The puzzle, with its claimed `solution` as its entries.
    pub fn draft(&self, solution: Option<&Fit>, options: &ReadOptions) -> Result<Draft, Error> {
        // Naming the blank makes the mark of a hole unreadable, where it stands in a cell.
        let mut options = Cow::Borrowed(options);
        if let (Some(blank), None) = (self.own_blank, options.blank) {
            options.to_mut().blank = Some(blank.to_ascii_uppercase());
        }
        let start = self.cells.start().unwrap_or(crate::read::START);
        if self.is_unclear {
            return Err(options.unknown_layout(start));
        }
        let context = Context::new(&options, self.geometry.side(), start);
        let entries = solution.map(|solution| &solution.cells);
        let mut draft = context.draft_on(self.geometry.clone(), &self.cells, entries)?;
        let layers = [Some(&mut draft.clues), draft.entries.as_deref_mut()];
        for (layer, fit) in layers
            .into_iter()
            .flatten()
            .zip([Some(self), solution].into_iter().flatten())
        {
            for &(place, token) in &fit.strays {
                layer.add_flaw(
                    place,
                    Flaw::InHole {
                        text: token.text.into(),
                    },
                    token.span,
                );
            }
        }
        Ok(draft)
    }
}

/// Compares the lengths of the rows with those of a layout. Returns whether the holes are written and
/// how many rows have slipped, or `None` if the rows have some other shape.
fn match_lengths(
    rows: &[Vec<Token>],
    geometry: &Geometry,
    is_stated: bool,
) -> Option<(bool, usize)> {
    // Rows that are no wider than one grid are those of separate puzzles.
    if geometry.width() > geometry.size() && rows.iter().all(|row| row.len() <= geometry.side() + 1)
    {
        return None;
    }
    let lost_rows = rows.len().abs_diff(geometry.height().into());
    let [left_out, written] =
        [false, true].map(|has_holes| slipped(rows, geometry.footprint(), has_holes));
    let has_holes = written.len() < left_out.len();
    let slipped = if has_holes { written } else { left_out };
    let fits = if is_stated {
        slipped.len() * ROWS_PER_SLIP <= 2 * rows.len() && lost_rows <= rows.len() / 2
    } else {
        // A whole band of the wrong length, or several slips besides a lost row, show some other layout.
        let mut bands = slipped.chunk_by(|above, below| above / 3 == below / 3);
        slipped.len() * ROWS_PER_SLIP <= rows.len()
            && !bands.any(|band| band.len() == 3)
            && (lost_rows == 0 || lost_rows == 1 && slipped.len() <= 1)
    };
    fits.then_some((has_holes, slipped.len()))
}

/// The rows that have a wrong length, from 0, if the holes are written or if they are left out. Where a row is
/// missing or surplus, each row may have the length of its neighbour.
fn slipped(rows: &[Vec<Token>], footprint: &Footprint, has_holes: bool) -> Vec<usize> {
    let reach = usize::from(rows.len() != usize::from(footprint.height()));
    let has_length = |number: usize, length: usize| match written_lengths(footprint, number) {
        Some(due) if has_holes => due.contains(&length),
        Some(_) => footprint.row_indexes(number).len() == length,
        None => false,
    };
    let slipped = rows.iter().enumerate().filter(|(number, row)| {
        !(number.saturating_sub(reach)..=number + reach).any(|near| has_length(near, row.len()))
    });
    slipped.map(|(number, _)| number).collect()
}

/// Whether each grid has a clue that no other grid has. Without one, nothing shows that it is there.
///
/// A grid in the middle needs none, since the others would fall apart without it. In a spreadsheet
/// it does, because separate puzzles may well stand there with a few empty rows and columns between them.
fn clues_show_grids(draft: &Draft, is_sheet: bool) -> bool {
    let geometry = &draft.board.geometry;
    let sole_grid = |cell| geometry.grids_at(cell).exactly_one().ok();
    let is_at_edge = |cell: &Cell| {
        [1, geometry.height()].contains(&cell.row()) || [1, geometry.width()].contains(&cell.col())
    };
    let clues = draft.board.clues.filled();
    let shown = clues
        .filter_map(|(cell, _)| sole_grid(cell))
        .dedup()
        .collect_vec();
    let cells = geometry
        .all_cells()
        .filter(|cell| is_sheet || is_at_edge(cell));
    cells
        .filter_map(sole_grid)
        .all(|grid| shown.contains(&grid))
}

/// The marks of a text, without their markup. It has no mark for holes if it leaves them out.
#[derive(Default)]
struct Marks {
    hole: Option<String>,
    blank: Option<String>,
}

impl Marks {
    /// The commonest token in the holes, and the commonest that is no value in the cells. Returns
    /// `None` if the holes are mostly values.
    fn of(
        rows: &[Vec<Token>],
        footprint: &Footprint,
        is_value: &dyn Fn(&Token) -> bool,
    ) -> Option<Self> {
        let (mut in_holes, mut blanks) = (Vec::new(), Vec::new());
        for (number, row) in rows.iter().enumerate() {
            let split = holes::split_row(row, footprint, number, |_| true);
            in_holes.extend(split.in_holes.iter().map(|&(_, token)| token));
            blanks.extend(split.cells.into_iter().filter(|token| !is_value(token)));
        }
        if in_holes.iter().filter(|token| is_value(token)).count() * 4 > in_holes.len() {
            return None;
        }
        let mark_of = |tokens: Vec<Token>| {
            let texts = tokens
                .iter()
                .map(|token| token.text)
                .filter(|text| text.len() < LONGEST_MARK);
            commonest(texts).map(|text| normalized(text).into_owned())
        };
        // A full grid has no blank, though a slip or a lost row may put a few marks among its cells.
        let has_blanks = blanks.len() * CELLS_PER_BLANK > footprint.area();
        let (hole, blank) = (mark_of(in_holes), mark_of(blanks));
        let blank = blank.filter(|blank| has_blanks || Some(blank) != hole.as_ref());
        Some(Marks { hole, blank })
    }

    fn are_one(&self) -> bool {
        self.hole.is_some() && self.hole == self.blank
    }

    fn is_hole(&self, token: &Token) -> bool {
        self.hole.as_deref() == Some(&*normalized(token.text))
    }

    fn is_only_for_holes(&self, token: &Token) -> bool {
        !self.are_one() && self.is_hole(token)
    }

    fn own_blank(&self) -> Option<char> {
        let blank = self
            .blank
            .as_ref()
            .filter(|_| self.hole.is_some() && !self.are_one())?;
        blank.parse().ok().filter(|_| spelling::is_blank(blank))
    }

    /// The cells of each row, and the strays.
    fn split<'a>(
        &self,
        rows: &[Vec<Token<'a>>],
        footprint: &Footprint,
    ) -> (Vec<Vec<Token<'a>>>, Vec<(Cell, Token<'a>)>) {
        if self.hole.is_none() {
            return (rows.to_vec(), Vec::new());
        }
        let (mut cells, mut strays) = (Vec::new(), Vec::new());
        let is_mark = |token: Token| self.is_hole(&token);
        for (number, row) in rows.iter().enumerate() {
            let mut split = if self.are_one() {
                holes::split_row_of_one_mark(row, footprint, number, is_mark)
            } else {
                holes::split_row(row, footprint, number, is_mark)
            };
            for token in &mut split.cells {
                // An empty field is a blank to every spelling, so one that is a lost cell needs a sign.
                if self.is_only_for_holes(token)
                    && normalized(token.text).is_empty()
                    && self.blank.is_some()
                {
                    token.text = LOST_FIELD;
                }
            }
            split
                .in_holes
                .retain(|&(_, token)| !is_mark(token) && !spelling::is_blank(token.text));
            cells.push(split.cells);
            strays.extend(split.in_holes);
        }
        (cells, strays)
    }
}
