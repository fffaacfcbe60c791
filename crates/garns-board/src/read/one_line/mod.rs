//! One board on each line, among ids, ratings and comments, and perhaps with its solution.

mod cells;
mod data_set;
mod format;

use garns_base::{Error, Message};
use itertools::Itertools;

use super::build::{Context, Written, commonest};
use super::evidence::{self, IN_SERIES};
use super::fields::{CsvRecord, separates};
use super::kind::LineKind;
use super::line::{Line, Token};
use super::maps::Map;
use super::options::ReadOptions;
use super::proposal::Proposal;
use super::setting::{BoardStyle, Setting};
use super::spelling;
use crate::draft::Draft;
use crate::say;
use cells::Found;
pub(super) use cells::{SHORTEST_REMNANT, find, side_for};
pub(crate) use cells::{SOLUTION_REMNANT, half_board};
use data_set::DataSet;
pub(super) use data_set::{is_column_names, names_copy, names_puzzle, names_solution};
pub(crate) use format::LineFormat;

/// Proposes the board on the first line of `window`, or in the record of a data set that starts there.
pub(super) fn propose(window: &[Line], format: &LineFormat, setting: &Setting) -> Option<Proposal> {
    let (line, side) = (&window[0], format.side.unwrap_or(9));
    if line.runs_on || line.kind().is_border() {
        return None;
    }
    let mut found = format.find(line, setting);
    let mut lines = &window[..1];
    let is_in_records = line.number > format.first_record || line.kind() != LineKind::Text;
    if let Some(data_set) = format.data_set.filter(|_| line.kind() != LineKind::Comment) {
        let record = CsvRecord::at(window, data_set.delimiter);
        if data_set.has_copies() {
            found = found.and_then(|found| data_set.without_copies(found, &record));
        }
        // The columns are used only if the line is incomplete, or is not an ordinary one-line
        // record. They then show which grid is damaged or missing.
        let needs_columns = record.lines.len() > 1
            || data_set.has_column_for_each_cell
            || found
                .as_ref()
                .is_none_or(|found| found.side == side && !format.is_complete(found));
        let by_columns = data_set.read(&record, side).filter(|by_columns| {
            let has_whole_grid = by_columns
                .grids
                .iter()
                .any(|grid| grid.len() == side * side);
            let is_elsewhere = found.as_ref().is_some_and(Found::has_right_length);
            has_whole_grid || !is_elsewhere && (is_in_records || found.is_some())
        });
        if needs_columns && by_columns.is_some() {
            (found, lines) = (by_columns, record.lines);
        } else if found.is_none()
            && line.number > format.first_record
            && data_set.is_cut_record(line)
        {
            return Some(refusal(Error::input(
                line.trimmed().span,
                say::record_without_board(),
            )));
        }
    }
    let mut found = found.or_else(|| cells::short_remnant(line, setting))?;
    if lines.len() == 1
        && format.is_paired
        && found.grids.len() == 1
        && found.has_right_length()
        && found.side == side
    {
        add_partner(&mut found, line);
    }
    if found.weight.is_overlap {
        return Some(refusal(setting.options.unknown_layout(line.trimmed().span)));
    }
    if let Some(usual) = may_be_cut(&found, window, setting) {
        return Some(refusal(Error::input(
            line.trimmed().span,
            say::cut_or_small(found.side, usual),
        )));
    }
    // A small board may still turn out to be a row of a large grid.
    let is_sure = found.side >= 9 || setting.series == Some((BoardStyle::Line, found.side));
    Some(Proposal {
        lines: lines.len(),
        evidence: found.weight.evidence,
        is_settled: is_sure && found.has_right_length(),
        style: BoardStyle::Line,
        boards: drafts(found, lines, format, setting),
    })
}

fn refusal(error: Error) -> Proposal {
    Proposal {
        lines: 1,
        evidence: IN_SERIES,
        is_settled: false,
        style: BoardStyle::Line,
        boards: vec![Err(error)],
    }
}

/// A line that was cut after 16 or 36 cells has the length of a whole smaller board. If this line
/// could just as well be the start of a board like those above, returns the side of those boards.
fn may_be_cut(found: &Found, window: &[Line], setting: &Setting) -> Option<usize> {
    let (BoardStyle::Line, usual) = setting.series? else {
        return None;
    };
    let line = &window[0];
    let has_company = window
        .get(1)
        .is_some_and(|next| next.text().len() == line.text().len());
    if usual <= found.side || has_company || setting.options.side().is_some() {
        return None;
    }
    // A small puzzle needs more clues than this to have one solution.
    let too_few = found.side.max(found.side.pow(2) / 5);
    let has_few_values = found.weight.values <= too_few || !found.weight.is_flawless();
    let as_start = evidence::weigh(
        &Written::Unbroken(found.grids[0].clone()),
        usual,
        BoardStyle::Line,
        setting,
    );
    (!as_start.has_repeats && has_few_values).then_some(usual)
}

/// The board of the grids on a line. A second grid is its solution, its regions, or another puzzle.
fn drafts(
    found: Found,
    lines: &[Line],
    format: &LineFormat,
    setting: &Setting,
) -> Vec<Result<Draft, Error>> {
    let has_right_length = found.has_right_length();
    let Found {
        side, mut grids, ..
    } = found;
    if let Some(third) = grids.get(2) {
        return vec![Err(Error::input(third[0].span, say::three_grids()))];
    }
    let mut are_apart = false;
    if let [first, second] = &grids[..]
        && has_right_length
    {
        let is_map =
            |grid: &Vec<Token>| Map::of(&Written::Unbroken(grid.clone()), side, setting).is_some();
        let differing = first
            .iter()
            .zip(second)
            .filter(|(clue, other)| !spelling::is_blank(clue.text) && clue.text != other.text);
        let are_two_puzzles =
            differing.count() > side && count_blanks(first).min(count_blanks(second)) > side;
        are_apart = is_map(first) || is_map(second) || are_two_puzzles && format.data_set.is_none();
        // The solution may come first, unless the columns of a data set say otherwise.
        let may_be_reversed = !are_apart && !format.data_set.is_some_and(DataSet::has_puzzle_first);
        if may_be_reversed && count_blanks(first) == 0 && count_blanks(second) >= side {
            grids.reverse();
        }
    }
    let grids = grids.into_iter().map(Written::Unbroken).collect_vec();
    let boards = grids.chunks(if are_apart { 1 } else { 2 }).map(|grids| {
        let start = grids[0].start().unwrap_or(lines[0].trimmed().span);
        let mut context = Context::new(&setting.options, side, start);
        context.usual_alphabet = format.alphabet.filter(|_| format.side == Some(side));
        let mut draft = match Map::of(&grids[0], side, setting).filter(|_| grids.len() == 1) {
            Some(map) => map.jigsaw_draft(setting)?,
            None => context.draft(&grids[0], grids.get(1))?,
        };
        if !has_right_length && lines.iter().any(has_huge_number) {
            draft
                .hints
                .push(Message::new(say::hint_spreadsheet_number()));
        }
        Ok(Line::quoted_in(lines, draft))
    });
    boards.collect()
}

/// In a file of puzzles with solutions, completes a line on which only one grid was found. The
/// neighbouring field is taken as the damaged other grid. This keeps a solution whose puzzle is
/// missing from being checked as the puzzle.
fn add_partner<'a>(found: &mut Found<'a>, line: &'a Line) {
    let column = found.grids[0][0].span.column();
    let (before, after): (Vec<_>, Vec<_>) = line
        .split(separates)
        .partition(|field| field.span.column() < column);
    if count_blanks(&found.grids[0]) == 0 {
        let puzzle = before
            .last()
            .map_or(Vec::new(), |&field| cells::characters(field));
        found.grids.insert(0, puzzle);
    } else if let Some(&next) = after.get(1)
        && next.text.bytes().all(|byte| byte.is_ascii_digit())
    {
        found.grids.push(cells::characters(next));
    }
}

fn count_blanks(grid: &[Token]) -> usize {
    grid.iter()
        .filter(|cell| spelling::is_blank(cell.text))
        .count()
}

/// A quick test of whether `line` could hold a board on one line, or what is left of one.
pub(super) fn may_hold_board(line: &Line) -> bool {
    let is_long = |field: Token| {
        let letters = field.text.bytes().filter(u8::is_ascii_lowercase).count();
        field.text.len() >= SHORTEST_REMNANT
            && (letters * 2 <= field.text.len() || field.text.len() >= 6 * 6)
    };
    let cells = line.text().chars().filter(|&c| spelling::is_cell_char(c));
    cells.count() >= 4 * 4 || line.split(separates).any(is_long) || has_huge_number(line)
}

/// Whether `line` has a run of 81 digits and dots, as a classic board is nearly always written.
pub(super) fn has_classic_board(line: &Line) -> bool {
    let mut runs = line
        .text()
        .as_bytes()
        .split(|byte| !matches!(byte, b'.' | b'0'..=b'9'));
    runs.any(|run| run.len() == 81)
}

/// Whether `line` has what a spreadsheet makes of a board's digits, such as `1.00009E+80`.
fn has_huge_number(line: &Line) -> bool {
    let mut powers = line.text().split("E+").skip(1);
    powers.any(|power| {
        power
            .get(..2)
            .is_some_and(|digits| matches!(digits.parse(), Ok(15..=99)))
    })
}

/// Whether `text` is exactly the cells of a board of this side, in the commonest symbols, and has
/// so many blanks that it cannot be a map. The fast paths accept such text without weighing it.
pub(super) fn is_bare_board(text: &str, side: usize, options: &ReadOptions) -> bool {
    if text.len() != side * side || options.avoids_shortcuts {
        return false;
    }
    let digits = side.min(9) as u8;
    let letters = if side > 9 { side as u8 } else { 0 };
    // With no early exit, the compiler tests many bytes at a time.
    let (mut is_plain, mut dots, mut zeros) = (true, 0u16, 0u16);
    for byte in text.bytes() {
        is_plain &= (byte == b'.')
            | (byte.wrapping_sub(b'0') <= digits)
            | (byte.wrapping_sub(b'A') < letters);
        dots += u16::from(byte == b'.');
        zeros += u16::from(byte == b'0');
    }
    let has_one_blank = dots == 0 || zeros == 0 || side > 9;
    is_plain && has_one_blank && usize::from(dots + zeros) > 2 * side
}
