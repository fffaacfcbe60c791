//! One row on each line: bare or framed grids, Markdown and LaTeX tables, and spreadsheets.
//!
//! The first rows suggest a few [`RowFormat`]s, and each of those cuts the lines into a table. Nothing
//! marks where a grid ends, so each plausible number of rows gives a proposal.

mod columns;
mod cut;
mod reading;
mod table;
mod tidy;

use garns_base::limits;

use super::build::USUAL_SIDES;
use super::kind::LineKind;
use super::line::Line;
use super::options::ReadOptions;
use super::proposal::Proposal;
use super::setting::{BoardStyle, Setting};
use crate::draft::Draft;
pub(super) use cut::Cut;
use reading::TableReading;
use table::{RowFormat, Table, TableRow};
pub(super) use tidy::read_tidy;

/// Row formats are guessed from this many rows, so that a slip in one of them does no harm.
const ROWS_SAMPLED: usize = 3;
/// Those rows are looked for on this many lines, since the first rows of a sheet may be empty.
const LINES_SAMPLED: usize = 16;
/// The largest side for which there is an alphabet of single characters.
const LARGEST_ALPHABET: usize = 35;
/// The most fields that a row may have, with its margins and the boards beside it.
const WIDEST_TABLE: usize = 4 * limits::BOX_SIDE as usize;

/// The ways to read a grid whose first row is the first line of `window`.
pub(super) fn propose(window: &[Line], setting: &Setting) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for format in row_formats(window, setting) {
        let table = Table::cut(window, format, &setting.options);
        if table.rows.first().is_none_or(|row| row.position > 0) {
            continue;
        }
        let Some(columns) = table.columns(format) else {
            continue;
        };
        // An empty row of a spreadsheet may be a row of the board, or a spacer between bands. Both
        // readings are tried.
        let has_empty =
            table.rows.iter().any(TableRow::is_unwritten) && !table.rows[0].is_unwritten();
        let parted = has_empty.then(|| table.clone().without(TableRow::is_unwritten));
        for table in std::iter::once(&table).chain(&parted) {
            let others = (1..2 * format.side).filter(|&count| count != format.side);
            let counts = std::iter::once(format.side).chain(others);
            for count in counts.filter(|&count| count <= table.rows.len()) {
                let reading = TableReading {
                    format,
                    table,
                    columns: &columns,
                    count,
                };
                let Some(proposal) = reading.propose(window, setting) else {
                    continue;
                };
                // No later row format could beat a whole classic grid.
                let is_whole = !proposal.boards.iter().flatten().any(Draft::is_damaged);
                let is_best = is_whole && proposal.is_settled && format.side == 9;
                proposals.push(proposal);
                if is_best {
                    return proposals;
                }
            }
        }
    }
    proposals
}

/// The row formats that the first rows suggest, the likeliest first.
fn row_formats(window: &[Line], setting: &Setting) -> Vec<RowFormat> {
    let options = &setting.options;
    let in_comments = window[0].kind() == LineKind::Comment && table::has_comment_beside(window, 0);
    let mut formats = Vec::new();
    if !may_be_row(&window[0], options) {
        return formats;
    }
    let usual_side = match setting.series {
        Some((BoardStyle::Grid, side)) => side,
        _ => options.side().unwrap_or(9),
    };
    let written = window.iter().filter(|line| line.kind() != LineKind::Gap);
    let reach = written
        .take_while(|line| may_be_row(line, options))
        .take(limits::BOX_SIDE.into())
        .count();
    for line in sample_rows(window, options) {
        let text = table::row_text(line, in_comments);
        for cut in Cut::candidates(text) {
            let fields = cut.apply(line, text);
            let width = fields.len();
            let cells = fields
                .iter()
                .filter(|field| options.is_cell(field.text, width.max(9)))
                .count();
            if width > WIDEST_TABLE || cells * 4 < width {
                continue;
            }
            // A board of an unusual side is only looked for beside one or two labels. Otherwise any
            // table of numbers would have some columns that fit.
            let sides = [width, usual_side, 9].into_iter().chain(USUAL_SIDES);
            let sides = sides.chain([1, 2].map(|labels| width.saturating_sub(labels)));
            let sides = sides.filter(|&side| {
                let is_possible = match cut {
                    Cut::Characters | Cut::Quoted => side <= LARGEST_ALPHABET,
                    Cut::Fixed { .. } => USUAL_SIDES.contains(&side) && width <= side + 2,
                    _ => true,
                };
                let has_rows = side == usual_side || side * 3 <= reach * 4;
                side <= width
                    && cells * 2 >= side
                    && options.allows(side)
                    && is_possible
                    && has_rows
            });
            let mut shapes: Vec<_> = sides.map(|side| (width, side)).collect();
            // Every row may have the wrong length, as in poor OCR output, so try the usual side
            // too.
            if width.abs_diff(usual_side) * 2 < usual_side
                || matches!(cut, Cut::Fixed { .. }) && width < usual_side
            {
                shapes.push((usual_side, usual_side));
            }
            for (width, side) in shapes {
                let format = RowFormat {
                    cut,
                    width,
                    side,
                    in_comments,
                };
                if !formats.contains(&format) {
                    formats.push(format);
                }
            }
        }
    }
    formats
}

/// A quick test that rules out most prose and program code before the search for a grid.
fn may_be_row(line: &Line, options: &ReadOptions) -> bool {
    let text = line.text();
    match line.kind() {
        LineKind::Gap => false,
        LineKind::Symbols | LineKind::Uniform | LineKind::Number => !line.runs_on,
        // Words may label a row, or the row may be letters.
        LineKind::Text | LineKind::Comment => {
            let symbols = text.chars().filter(|&c| options.is_symbol(c, 9)).count();
            let separators = text.matches([',', ';', '\t', '|']).count();
            let is_one_word = text.len() > 9 && !text.trim().contains(' ');
            let letters = text.bytes().filter(u8::is_ascii_lowercase).count();
            symbols >= 4 && symbols * 6 >= letters || separators >= 8 || is_one_word
        }
    }
}

/// The first few lines that may be rows with values. If there is none, an empty row stands in.
fn sample_rows<'a>(window: &'a [Line], options: &ReadOptions) -> Vec<&'a Line> {
    let near = window
        .iter()
        .take(LINES_SAMPLED)
        .filter(|line| !line.kind().is_border());
    let mut rows: Vec<&Line> = near
        .take_while(|line| may_be_row(line, options))
        .take(ROWS_SAMPLED)
        .collect();
    if rows.is_empty() {
        rows.push(&window[0]);
    }
    rows
}
