//! Overlapping grids with one row on each line.

use std::ops::Range;

use garns_base::limits;
use garns_rules::Geometry;
use itertools::Itertools;

use super::fit::{Fit, LEAST_EXTENT, SLIPPED_ROW, best_of};
use super::shapes::{Shapes, layout_on_line};
use crate::read::build::commonest;
use crate::read::evidence::OVERLAP;
use crate::read::grid::Cut;
use crate::read::kind::{self, LineKind};
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::proposal::Proposal;
use crate::read::setting::BoardStyle;
use crate::read::{keywords, spelling};

/// The fewest tokens of a row, however damaged it is.
const FEWEST_TOKENS: usize = 3;
/// The most lines that may look like rows above a board: a title, the labels of the columns, a margin.
const MOST_LINES_ABOVE: usize = 3;
/// A board has a mark for its blanks and one for its holes. Up to this many allow for some slips too.
const MOST_MARKS: usize = 16;
/// The most empty columns at the left of a spreadsheet that are tried as its margin.
const WIDEST_MARGIN: usize = 8;

/// Proposes the overlapping grids that start on the first line of `window`, which may name their layout.
pub(in crate::read) fn propose(window: &[Line], options: &ReadOptions) -> Option<Proposal> {
    if let Some(layout) = layout_on_line(&window[0]).and_then(|text| text.parse().ok()) {
        let below = 1 + window[1..]
            .iter()
            .position(|line| !line.text().is_empty())?;
        let mut proposal = propose_rows(&window[below..], &options.clone().layout(layout))?;
        proposal.lines += below;
        return Some(proposal);
    }
    propose_rows(window, options)
}

fn propose_rows(window: &[Line], options: &ReadOptions) -> Option<Proposal> {
    let (fit, lines) = find(window, options).filter(|(_, lines)| lines.start == 0)?;
    let draft = fit.draft(None, options);
    Some(Proposal {
        lines: lines.end,
        evidence: OVERLAP,
        is_settled: true,
        style: BoardStyle::Grid,
        boards: vec![draft.map(|draft| Line::quoted_in(&window[lines], draft))],
    })
}

/// The geometry of the overlapping grids at the top of `window`, if there are any.
pub(in crate::read) fn geometry_of_rows(
    window: &[Line],
    options: &ReadOptions,
) -> Option<Geometry> {
    Some(find(window, options)?.0.geometry)
}

/// The best reading of the first rows of `window`, and the lines that it takes.
fn find<'a>(window: &'a [Line], options: &ReadOptions) -> Option<(Fit<'a>, Range<usize>)> {
    let sample = widest_line(window, options)?;
    let shapes = Shapes::of(options, None)?;
    let mut best: Option<(Fit, _)> = None;
    for cut in Cut::candidates(sample.text()) {
        if matches!(cut, Cut::Fixed { .. }) || !has_whole_boxes(window, cut, &shapes) {
            continue;
        }
        let table = Table::cut(
            window,
            cut,
            usize::from(limits::LAYOUT_SIDE) + MOST_LINES_ABOVE + 1,
        );
        for first in 0..table.rows.len().min(MOST_LINES_ABOVE + 1) {
            if let Some(fit) = best_of(table.fits_from(first, &shapes, options))
                && !(fit.is_unclear && first > 0 && best.is_some())
                && best
                    .as_ref()
                    .is_none_or(|(best, _)| fit.faults < best.faults)
            {
                let lines = table.lines(first, fit.rows);
                best = Some((fit, lines));
            }
            if best.as_ref().is_some_and(|(best, _)| best.faults == 0) {
                return best;
            }
        }
    }
    best
}

/// A quick test that rules out nearly all other text. If the first lines may be overlapping grids, it
/// gives one of their longest rows. Any layout of classic grids that can be known by its shape is wider
/// than one grid by its ninth row.
fn widest_line<'a>(window: &'a [Line], options: &ReadOptions) -> Option<&'a Line> {
    let has_digit = |line: &&Line| {
        line.kind() != LineKind::Gap
            && (line.kind() != LineKind::Uniform || line.text().contains('0'))
    };
    let mut near = window.iter().take(3 * LEAST_EXTENT).filter(has_digit);
    if window.first()?.text().len() < FEWEST_TOKENS || kind::is_sentence(window[0].text()) {
        return None;
    }
    if options.layout.is_some() {
        return near.nth(2);
    }
    let line = near.nth(7)?;
    let cells = line
        .text()
        .bytes()
        .filter(|&byte| spelling::is_cell_char(byte.into()));
    let fields = line.text().bytes().filter(|byte| b",;\t|".contains(byte));
    (cells.count().max(fields.count()) >= LEAST_EXTENT - 1).then_some(line)
}

/// A second quick test: most of the first rows of classic grids must be made of whole boxes, or of the
/// fields of a spreadsheet, with hardly a token that is no cell of theirs.
fn has_whole_boxes(window: &[Line], cut: Cut, shapes: &Shapes) -> bool {
    if shapes.is_stated() {
        return true;
    }
    let rows = Table::cut(window, cut, LEAST_EXTENT).rows;
    let is_sheet = matches!(cut, Cut::Delimited(_));
    let is_high = |token: &&Token| {
        matches!(
            token.text.as_bytes(),
            [b'A'..=b'G'] | [b'1'..=b'9', b'0'..=b'9', ..]
        )
    };
    let fitting = rows.iter().filter(|row| {
        (is_sheet || row.len().is_multiple_of(3)) && row.iter().filter(is_high).count() < 2
    });
    fitting.count() * 3 >= LEAST_EXTENT * 2
}

/// The first lines of a window that may be rows, cut into tokens.
struct Table<'a> {
    rows: Vec<Vec<Token<'a>>>,
    /// The position of each row in the window.
    positions: Vec<usize>,
    /// The position of the first row, or of the labels of the columns.
    start: usize,
    is_sheet: bool,
}

impl<'a> Table<'a> {
    fn cut(window: &'a [Line], cut: Cut, most_rows: usize) -> Self {
        let (mut lines, mut with_values) = (Vec::new(), 0);
        for (position, line) in window.iter().enumerate() {
            if with_values == most_rows || line.runs_on {
                break;
            }
            if line.is_blank() && cut != Cut::Delimited('\t') || line.text().is_empty() {
                continue;
            }
            let tokens = cut.apply(line, line.text());
            let has_values = line.text().contains(char::is_alphanumeric);
            if has_values && !is_row(line, &tokens) {
                break;
            }
            with_values += usize::from(has_values);
            lines.push((position, has_values, tokens));
        }
        // A line with no value is a row if the other rows have its marks. Otherwise it is a border.
        let mut marks = Vec::new();
        for token in lines.iter().filter(|line| line.1).flat_map(|line| &line.2) {
            if !token.text.starts_with(|c: char| matches!(c, '1'..='9'))
                && !marks.contains(&token.text)
                && marks.len() < MOST_MARKS
            {
                marks.push(token.text);
            }
        }
        lines.retain(|(_, has_values, tokens)| {
            let known = tokens.iter().filter(|token| marks.contains(&token.text));
            *has_values || tokens.len() >= FEWEST_TOKENS && known.count() + 1 >= tokens.len()
        });
        let start = lines.first().map_or(0, |line| line.0);
        // The columns and the rows may have labels.
        if lines
            .first()
            .is_some_and(|line| count_labels(&line.2) >= LEAST_EXTENT)
        {
            lines.remove(0);
        }
        let labelled = count_labels(lines.iter().filter_map(|line| line.2.first()));
        if labelled >= LEAST_EXTENT {
            lines.retain(|line| !is_empty_row(&line.2));
            lines.truncate(labelled);
            for (_, _, tokens) in &mut lines {
                tokens.remove(0);
            }
        }
        let (positions, rows) = lines
            .into_iter()
            .map(|(position, _, tokens)| (position, tokens))
            .unzip();
        let is_sheet = matches!(cut, Cut::Delimited(_) | Cut::Boxed);
        Table {
            rows,
            positions,
            start,
            is_sheet,
        }
    }

    /// The numbers of rows, from `first` on, after which a board may end: those that a wider gap than
    /// usual follows, or an empty row of a spreadsheet, or nothing.
    fn ends(&self, first: usize) -> Vec<usize> {
        let gaps = self.positions[first..]
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .collect_vec();
        let narrowest = gaps.iter().copied().min().unwrap_or(1);
        let is_end = |&count: &usize| match self.rows.get(first + count) {
            Some(next) => gaps[count - 1] > narrowest || is_empty_row(next),
            None => true,
        };
        (1..=gaps.len() + 1).filter(is_end).collect()
    }

    /// Each layout that the rows from `first` on may have.
    fn fits_from(&self, first: usize, shapes: &Shapes, options: &ReadOptions) -> Vec<Fit<'a>> {
        let (ends, mut fits) = (self.ends(first), Vec::new());
        // A line above that is just like a row is no title.
        if first > 0 && self.is_like(first - 1, first) {
            return fits;
        }
        for margin in 0..=self.margin(first) {
            let rows = self.rows[first..]
                .iter()
                .map(|row| row[margin..].to_vec())
                .collect_vec();
            // What the holes draw comes first, and so wins a tie.
            let mut choices = Vec::new();
            for &count in ends.iter().rev().filter(|&&count| count >= LEAST_EXTENT) {
                let drawn = shapes.drawn_by(&rows[..count]).into_iter();
                choices.extend(drawn.map(|geometry| (geometry, count)));
            }
            for geometry in shapes.listed() {
                let height = usize::from(geometry.height());
                let near = ends
                    .iter()
                    .copied()
                    .filter(|&count| count < height || count == height + 1);
                let counts = std::iter::once(height)
                    .filter(|&height| height <= rows.len())
                    .chain(near);
                choices.extend(counts.map(|count| (geometry.clone(), count)));
            }
            for (geometry, count) in choices {
                let fitted = self
                    .is_sheet
                    .then(|| to_width(&rows[..count], geometry.width().into()));
                let rows = fitted.as_deref().unwrap_or(&rows[..count]);
                let Some(mut fit) = Fit::new(rows, &geometry, shapes.is_stated(), options) else {
                    continue;
                };
                if !ends.contains(&count) {
                    // With slips too, these rows are more likely the top of some larger layout.
                    if fit.slipped_rows > 1 {
                        continue;
                    }
                    fit.faults += SLIPPED_ROW;
                }
                // A row that is left over just below is more likely a surplus row of this board.
                let next = first + count;
                if !ends.contains(&count)
                    && ends.contains(&(count + 1))
                    && self.is_like(next, next - 1)
                {
                    fit.faults += 3 * SLIPPED_ROW;
                }
                fits.push(fit);
            }
        }
        fits
    }

    /// Whether one row has something in it, and is as long as an `other`.
    fn is_like(&self, row: usize, other: usize) -> bool {
        !is_empty_row(&self.rows[row]) && self.rows[row].len() == self.rows[other].len()
    }

    /// The lines that `count` rows take, from `first` on. Empty rows and labels above them go with them.
    fn lines(&self, first: usize, count: usize) -> Range<usize> {
        let is_at_top = self.rows[..first].iter().all(|row| is_empty_row(row));
        let start = if is_at_top {
            self.start
        } else {
            self.positions[first]
        };
        start..self.positions[first + count - 1] + 1
    }

    /// How many columns at the left of a spreadsheet are empty, in the rows from `first` on.
    fn margin(&self, first: usize) -> usize {
        let empty = |row: &Vec<Token>| row.iter().take_while(|token| token.text.is_empty()).count();
        let margin = self.rows[first..].iter().map(empty).min();
        margin.unwrap_or(0).min(WIDEST_MARGIN)
    }
}

fn is_empty_row(row: &[Token]) -> bool {
    row.iter().all(|token| token.text.is_empty())
}

/// How many of the first tokens count up from 1 or from A, leaving out the empty ones.
fn count_labels<'t, 'a: 't>(tokens: impl IntoIterator<Item = &'t Token<'a>>) -> usize {
    let written = tokens.into_iter().filter(|token| !token.text.is_empty());
    let labels = written.zip(1..);
    labels
        .take_while(|(token, due)| kind::ordinal(token.text) == Some(*due))
        .count()
}

/// Whether a line that has a digit or a letter may be a row, and is no title, number or rule.
fn is_row(line: &Line, tokens: &[Token]) -> bool {
    let cells = tokens
        .iter()
        .filter(|token| token.text.len() == 1 || spelling::is_cell(token.text));
    let has_word = kind::is_word(line.text()) && !kind::parts(line.text()).any(spelling::is_blank);
    let is_title =
        has_word && tokens.iter().filter(|token| !token.text.is_empty()).count() < LEAST_EXTENT;
    let is_spelt_out = has_word && tokens.iter().all(|token| token.text.chars().count() == 1);
    (tokens.len() >= FEWEST_TOKENS || line.text().contains('\t'))
        && cells.count() * 2 > tokens.len()
        && !(is_title || is_spelt_out)
        && !keywords::is_directive(line)
}

/// Brings the rows of a spreadsheet to this width. Empty columns at its right are a margin. If empty
/// fields are its blanks, it may instead have lost some from the ends of its rows. A row that differs
/// from the others by a slip still does.
fn to_width<'a>(rows: &[Vec<Token<'a>>], width: usize) -> Vec<Vec<Token<'a>>> {
    let is_empty = |token: &Token| token.text.is_empty();
    let usual = commonest(rows.iter().map(Vec::len)).unwrap_or(width);
    let marked = rows
        .iter()
        .flatten()
        .filter(|token| !is_empty(token) && spelling::is_blank(token.text));
    let has_empty_blanks = marked.count() < width;
    let is_trimmed = has_empty_blanks
        && rows.iter().any(|row| row.len() + 3 > width)
        && !rows
            .iter()
            .any(|row| row.len() > 1 && row.last().is_some_and(is_empty));
    let mut rows = rows.to_vec();
    for row in &mut rows {
        let due = match row.len() {
            length if is_trimmed => length.max(width),
            length if has_empty_blanks && usual + 1 == width => length + 1,
            length if usual > width => length.saturating_sub(usual - width),
            length => length,
        };
        while row.len() > due && row.pop_if(|token| is_empty(token)).is_some() {}
        if let Some(last) = row.last().copied().filter(|_| row.len() < due) {
            row.resize(
                due,
                Token {
                    text: "",
                    span: last.span.end(),
                },
            );
        }
    }
    rows
}
