//! Where a grid may start, and which layouts its first rows suggest.

use super::cut::Cut;
use super::{Layout, MOST_LEADING_LINES, cut, table};
use crate::limits;
use crate::read::build::USUAL_SIDES;
use crate::read::line::Line;
use crate::read::lines::WINDOW;
use crate::read::options::ReadOptions;
use crate::read::prose::{self, LineKind};

/// This many of the first rows suggest layouts, so that a heading and a slip leave a good one.
const ROWS_SAMPLED: usize = 4;
/// The largest side for which there is an alphabet of single characters.
const LARGEST_ALPHABET: usize = 35;
/// The most fields that a row has beyond its board's cells, or its boards'.
const WIDEST_TABLE: usize = 4 * limits::BOX_SIDE as usize;

/// Whether the first line of `window` may be a grid's first row, or stand just above that.
pub(in crate::read) fn may_start_at(window: &[Line], options: &ReadOptions) -> bool {
    let text = window[0].text();
    match LineKind::of(text) {
        LineKind::Gap => false,
        LineKind::Comment if table::has_comment_beside(window, 0) => false,
        LineKind::Symbols | LineKind::Uniform | LineKind::Number => true,
        // Words may label a row or the columns, or be a row of letters.
        LineKind::Text | LineKind::Comment => {
            let symbols = text.chars().filter(|&c| options.is_symbol(c, 9)).count();
            let separators = text.matches([',', ';', '\t', '|']).count();
            let is_one_word = text.len() > 9 && !text.trim().contains(' ');
            (symbols >= 4 || separators >= 3 || is_one_word || options.alphabet.is_some())
                && !prose::is_date(text.trim())
        }
    }
}

/// How many lines at the start of `window` are empty rows or borders that no grid can reach.
/// A spreadsheet may end in a million empty rows, and this passes over them quickly.
pub(in crate::read) fn idle_lines(window: &[Line], has_found_board: bool) -> usize {
    let idle = window
        .iter()
        .take_while(|line| matches!(LineKind::of(line.text()), LineKind::Gap | LineKind::Uniform))
        .count();
    // An empty sheet is a board only if it is the whole input.
    let is_rest_of_input = idle == window.len() && window.len() < WINDOW;
    if is_rest_of_input && has_found_board {
        idle
    } else {
        idle.saturating_sub(MOST_LEADING_LINES)
    }
}

/// The layouts that the first rows suggest, the likeliest first.
pub(super) fn layouts(window: &[Line], options: &ReadOptions) -> Vec<Layout> {
    let mut layouts = Vec::new();
    let mut fields = Vec::new();
    for line in sample_rows(window) {
        for cut in Cut::candidates(line.text()) {
            fields.clear();
            cut.apply(line, &mut fields);
            let width = fields.len();
            let cells = fields
                .iter()
                .filter(|field| options.is_cell(field.text, width.max(9)));
            let cells = cells.count();
            if width > WIDEST_TABLE || cells * 4 < width {
                continue;
            }
            let sides = [width, 9]
                .into_iter()
                .chain(options.side())
                .chain(USUAL_SIDES);
            // A label or two is all that a board of a rare side is looked for beside.
            for side in sides.chain([width.saturating_sub(1), width.saturating_sub(2)]) {
                let has_alphabet = side <= LARGEST_ALPHABET || cut != Cut::Characters;
                if side <= width && cells * 2 >= side && options.allows(side) && has_alphabet {
                    layouts.push(Layout { cut, width, side });
                }
            }
            // Every row may have the wrong length, as on a badly scanned page.
            let side = options.side().unwrap_or(9);
            if width.abs_diff(side) * 2 < side || matches!(cut, Cut::Fixed(_)) && width < side {
                layouts.push(Layout {
                    cut,
                    width: side,
                    side,
                });
            }
        }
    }
    let mut distinct = Vec::new();
    for layout in layouts {
        if !distinct.contains(&layout) {
            distinct.push(layout);
        }
    }
    distinct
}

/// The first few lines that may be rows. If there is none, an empty row stands in.
fn sample_rows(window: &[Line]) -> Vec<&Line> {
    let mut rows = Vec::new();
    for line in window.iter().take(MOST_LEADING_LINES + ROWS_SAMPLED) {
        let kind = LineKind::of(line.text());
        let has_long_word = cut::words(line.text())
            .any(|word| word.len() > LARGEST_ALPHABET && !word.contains([',', ';', '&']));
        if line.runs_on || has_long_word || rows.len() == ROWS_SAMPLED {
            break;
        }
        match kind {
            LineKind::Symbols | LineKind::Number => rows.push(line),
            // Text may be a row of letters. If it is not, no table gets past it.
            LineKind::Text => {
                rows.push(line);
                break;
            }
            _ => {}
        }
    }
    if rows.is_empty() {
        rows.extend(window.first());
    }
    rows
}
