//! Works out a grid's side, and which of its fields are labels or margins.

use itertools::Itertools;

use super::split::{self, Style};
use crate::read::ReadOptions;
use crate::read::line::{Line, Token};
use crate::{Error, say};

pub(super) struct Shape {
    pub side: usize,
    pub style: Style,
    labelled: bool,
    /// The fields that a full row has after its label.
    width: usize,
}

impl Shape {
    /// From the first rows of a grid. `closes_after(n)` tells whether a grid of `n` rows would
    /// end at a natural boundary.
    pub fn of(rows: &[&Line], closes_after: impl Fn(usize) -> bool, options: &ReadOptions) -> Self {
        let style = Style::of(&rows[..rows.len().min(9)]);
        let first_width = split::usual_width(style, &rows[..rows.len().min(4)], false).0;
        let rows = &rows[..rows.len().min(first_width.saturating_sub(1).max(4))];
        let rows = if options.allows(first_width) || rows.len() < 9 {
            rows
        } else {
            &rows[..9]
        };

        let (bare, _) = split::usual_width(style, rows, false);
        let labels = rows
            .iter()
            .map(|row| style.first(row).map_or("", |label| label.text));
        let (unlabelled, _) = split::usual_width(style, rows, true);
        let fits = |side| options.allows(side) && closes_after(side);
        // A first column of 1, 2, 3… is as likely to be cells as labels, so the shape decides.
        let labelled = split::is_series(labels)
            && (bare == 10 && rows.len() > 8 || !fits(bare) && fits(unlabelled));
        let (width, agreeing) = split::usual_width(style, rows, labelled);

        let is_even = agreeing * 2 > rows.len();
        // A sheet with margins: its side is that of its used columns, give or take an empty one.
        let trimmed = || {
            let used = used_columns(style, rows, labelled).len();
            let sides = (used.max(4)..width).filter(|&side| options.allows(side));
            sides
                .filter(|&side| side == 9 || closes_after(side))
                .min_by_key(|&side| side != 9)
        };
        let is_wide = |row: &&Line| style.fields(row).iter().any(|field| field.text.len() == 2);
        let is_padded_9 =
            style.has_empty_fields() && (10..16).contains(&width) && !rows.iter().any(is_wide);
        let side = match options.side() {
            None if is_padded_9 && trimmed() == Some(9) => 9,
            _ if is_even && fits(width) => width,
            Some(side) => side,
            None if style.has_empty_fields() && trimmed().is_some() => trimmed().unwrap_or(width),
            None if is_even && (options.allows(width) || closes_after(width) && width > 4) => width,
            // Rows of all lengths: the nearest common size, with 9 given the benefit of the doubt.
            None => {
                let distance = |side: usize| side.abs_diff(width) + if side == 9 { 0 } else { 4 };
                [9, 4, 6, 12, 16, 25]
                    .into_iter()
                    .min_by_key(|&side| distance(side))
                    .unwrap_or(9)
            }
        };
        Shape {
            side,
            style,
            labelled,
            width,
        }
    }

    pub fn is_labelled(&self) -> bool {
        self.labelled
    }

    /// The cells of one row, with a spreadsheet's margins still on.
    pub fn fields<'a>(&self, row: &'a Line) -> Vec<Token<'a>> {
        self.style.cells(row, self.side, self.labelled)
    }

    /// The cells of a grid's rows. A spreadsheet's empty margins and spacer columns are dropped.
    pub fn cells<'a>(&self, rows: &[&'a Line]) -> Result<Vec<Vec<Token<'a>>>, Error> {
        let mut cells = rows.iter().map(|row| self.fields(row)).collect_vec();
        if self.style.has_empty_fields() && self.width > self.side {
            let kept = self.columns(rows)?;
            for row in &mut cells {
                let is_kept = |column: usize, field: &Token| match column <= kept[kept.len() - 1] {
                    true => kept.contains(&column) || !is_empty(field),
                    false => !is_empty(field) && !is_note(field),
                };
                *row = row
                    .iter()
                    .enumerate()
                    .filter(|(at, field)| is_kept(*at, field))
                    .map(|(_, field)| *field)
                    .collect();
            }
        }
        Ok(cells)
    }

    /// The columns of a sheet that are the board's.
    fn columns(&self, rows: &[&Line]) -> Result<Vec<usize>, Error> {
        let used = used_columns(self.style, rows, self.labelled);
        if used.len() == self.side {
            return Ok(used);
        }
        let (first, last) = used
            .iter()
            .copied()
            .minmax()
            .into_option()
            .unwrap_or((0, 0));
        let (leftmost, rightmost) = (
            (last + 1).saturating_sub(self.side),
            first.min(self.width - self.side),
        );
        if leftmost < rightmost {
            return Err(Error::input(
                rows[0].trimmed().span,
                say::margin_or_empty_cells(),
            ));
        }
        Ok((rightmost..rightmost + self.side).collect())
    }
}

pub(super) fn is_empty(field: &Token) -> bool {
    field.text.trim_matches('"').trim().is_empty()
}

/// A remark in a spreadsheet's margin.
fn is_note(field: &Token) -> bool {
    field.text.matches(char::is_alphabetic).count() > 3
}

/// The columns in which some row has something.
fn used_columns(style: Style, rows: &[&Line], labelled: bool) -> Vec<usize> {
    let filled = rows.iter().flat_map(|row| {
        style
            .fields(row)
            .into_iter()
            .skip(labelled.into())
            .positions(|field| !is_empty(&field) && !is_note(&field))
    });
    filled.sorted().dedup().collect()
}
