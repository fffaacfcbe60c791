//! Reads rows of tokens as one layout, and counts the faults that this reading must assume.
//!
//! The lengths of the rows rule most layouts out at once. If the holes have the same mark as the empty
//! cells, only the places of the clues tell a Samurai from a windmill: the wrong one has clues in its
//! holes.

use std::borrow::Cow;

use garns_base::Error;
use garns_rules::{Cell, Footprint, Geometry, Rule};
use itertools::Itertools;

use super::holes::{self, written_lengths};
use super::shapes::Shapes;
use crate::draft::{Draft, Flaw};
use crate::read::build::{Context, Written, commonest};
use crate::read::evidence::Symbol;
use crate::read::line::Token;
use crate::read::options::ReadOptions;
use crate::read::spelling::{self, normalized};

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
    pub(super) slipped_rows: usize,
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
            shapes.listed().iter().filter_map(fit_run).collect_vec()
        }
    };
    fits.into_iter().min_by_key(|fit| fit.faults)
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
        let [left_out, written] =
            [false, true].map(|has_holes| count_slipped(rows, footprint, has_holes));
        let slipped_rows = left_out.min(written);
        let most_lost_rows = if is_stated { rows.len() / 2 } else { 1 };
        if slipped_rows * ROWS_PER_SLIP > rows.len() * leeway || lost_rows > most_lost_rows {
            return None;
        }
        let symbol = |token: &Token| Symbol::of(token.text, geometry.side(), options);
        let is_value = |token: &Token| matches!(symbol(token), Symbol::Value(_));
        let marks = if written < left_out {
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
        let is_guessed = marks.are_one() && !is_stated;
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
        let mut fit = Fit {
            geometry: geometry.clone(),
            values,
            cells: Written::Rows(cells),
            strays,
            own_blank: marks.own_blank(),
            slipped_rows,
            faults: SLIPPED_ROW * (slipped_rows + 2 * lost_rows) + odd_tokens,
        };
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

/// How many rows have a wrong length, if the holes are written or if they are left out. Where a row is
/// missing or surplus, each row may have the length of its neighbour.
fn count_slipped(rows: &[Vec<Token>], footprint: &Footprint, has_holes: bool) -> usize {
    let reach = usize::from(rows.len() != usize::from(footprint.height()));
    let has_length = |number: usize, length: usize| match written_lengths(footprint, number) {
        Some(due) if has_holes => due.contains(&length),
        Some(_) => footprint.row_indexes(number).len() == length,
        None => false,
    };
    let slipped = rows.iter().enumerate().filter(|(number, row)| {
        !(number.saturating_sub(reach)..=number + reach).any(|near| has_length(near, row.len()))
    });
    slipped.count()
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
