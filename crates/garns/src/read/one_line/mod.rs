//! One board on each line, among ids, ratings and comments, and perhaps with its solution.

mod data_set;
mod fields;
mod signs;

use itertools::Itertools;

use super::build::{Context, USUAL_SIDES, Written};
use super::grid::delimited;
use super::line::{Line, Token};
use super::options::ReadOptions;
use super::prose::{self, LineKind};
use super::spelling::{self, Alphabet, SymbolCounts};
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::{Message, say};
use data_set::DataSet;
pub(super) use data_set::{names_puzzle, names_solution};
pub(super) use fields::{Found, characters, is_grid, side_for};
pub(crate) use fields::{SOLUTION_REMNANT, half_board, separates};
use signs::columns_before_cells;
pub(super) use signs::{
    has_classic_board, has_huge_number, is_bare_board, is_column_names, is_long_enough,
    is_row_of_grid, may_be_damaged_board,
};

/// A layout is learnt from this many lines.
const SAMPLE_LINES: usize = 64;

/// What a run of one-line boards has in common. With it, each line can be read on its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct LineLayout {
    /// The side of most boards, against which a damaged line is measured.
    pub side: Option<usize>,
    /// Whether most boards are followed at once by their solutions.
    pub is_paired: bool,
    data_set: Option<DataSet>,
    /// The line of the first whole board. A title above it is no record, whatever its commas.
    first_record: u64,
    alphabet: Option<Alphabet>,
    /// Where a header gives each cell a column, how many columns come before those.
    leading_columns: Option<usize>,
}

impl LineLayout {
    /// Learns from the first lines of `window`.
    pub(super) fn learn(window: &[Line], options: &ReadOptions) -> Self {
        let lines = &window[..window.len().min(SAMPLE_LINES)];
        let content = lines
            .iter()
            .filter(|line| !prose::is_comment(line.text().as_bytes()));
        let unknown = LineLayout::default();
        let boards = content.filter_map(|line| Some((line, unknown.whole(line, options)?)));
        let mut boards = boards.collect_vec();
        let side = commonest(boards.iter().map(|(_, found)| found.side));
        boards.retain(|(_, found)| Some(found.side) == side);

        let records = boards.iter().map(|&(line, _)| line).collect_vec();
        let alphabets = boards.iter().filter_map(|(_, found)| {
            let mut counts = SymbolCounts::new();
            counts.add(found.grids.first()?);
            counts.alphabet(found.side, options).ok()
        });
        let pairs = boards.iter().filter(|(line, found)| is_pair(line, found));
        let data_set = DataSet::learn(lines, &records, side.unwrap_or(9), options);
        LineLayout {
            side: side.or(options.side()),
            leading_columns: lines.first().and_then(columns_before_cells),
            is_paired: pairs.count() * 2 > boards.len(),
            data_set,
            first_record: records.first().map_or(0, |line| line.number),
            alphabet: commonest(alphabets),
        }
    }

    /// Whether a line with one grid, or with two if the layout [is paired](LineLayout::is_paired),
    /// is read without a look at its columns.
    pub(super) fn needs_no_columns(&self) -> bool {
        self.is_paired || self.data_set.is_none_or(|set| set.solution.is_none())
    }

    /// The board of a line that is nothing but its cells. It is the quick twin of
    /// [`LineLayout::usual`] and [`LineLayout::draft`].
    pub(super) fn bare(&self, line: &Line, options: &ReadOptions) -> Option<Result<Draft, Error>> {
        let (side, text) = (self.side?, line.text());
        if side <= 4
            || self.is_paired
            || self.data_set.is_some()
            || !is_bare_board(text, side, options)
        {
            return None;
        }
        let cells = Written::Even {
            lines: vec![line.token(text)],
            step: 1,
        };
        let mut context = Context::new(options, side, cells.start()?);
        context.usual_alphabet = self.alphabet;
        Some(context.draft(&cells, None).map(|mut draft| {
            line.quote_in(&mut draft.excerpt);
            draft
        }))
    }

    /// The grids of a line that has a whole board of the usual side in one field, and that could be
    /// nothing else.
    pub(super) fn usual<'a>(&self, line: &'a Line, options: &ReadOptions) -> Option<Found<'a>> {
        let side = self.side?;
        let text = line.text().trim();
        if side <= 4
            || text.len() < side * side
            || text.starts_with(['[', '{', ':'])
            || text.contains(['~', '<'])
        {
            return None;
        }
        let found = self.whole(line, options)?;
        (found.side == side && found.is_whole()).then_some(found)
    }

    /// The grids of a line that has a whole board, though its solution may be damaged.
    pub(super) fn whole<'a>(&self, line: &'a Line, options: &ReadOptions) -> Option<Found<'a>> {
        if prose::is_comment(line.text().as_bytes()) {
            return fields::with_speck_first(line, self.side.unwrap_or(9), options);
        }
        if let Some(skipped) = self.leading_columns
            && columns_before_cells(line).is_none()
        {
            let cells = line
                .tokens(delimited(line.text(), ','))
                .skip(skipped)
                .collect_vec();
            if cells.len() == 81 {
                return Some(Found {
                    side: 9,
                    grids: vec![cells],
                });
            }
        }
        let Some(mut found) = fields::in_one_field(line, self.side, options) else {
            return fields::spread_out(line, self.side, options);
        };
        let expected = if self.needs_no_columns() && !self.is_paired {
            1
        } else {
            2
        };
        if Some(found.side) != self.side || found.is_whole() && found.grids.len() >= expected {
            return Some(found);
        }
        if let Some(record) = self.record(line)
            && record
                .grids
                .iter()
                .any(|grid| grid.len() == found.side * found.side)
            && found.grids.len() <= record.grids.len() + 1
        {
            return Some(record);
        }
        if self.is_paired && found.grids.len() == 1 {
            add_partner(&mut found, line);
        }
        Some(found)
    }

    fn record<'a>(&self, line: &'a Line) -> Option<Found<'a>> {
        self.data_set?.read(line, self.side.unwrap_or(9))
    }

    /// A board of the usual side that has lost or gained a few cells.
    pub(super) fn nearly_whole<'a>(
        &self,
        line: &'a Line,
        options: &ReadOptions,
    ) -> Option<Found<'a>> {
        let found = fields::nearly_whole(line, self.side.unwrap_or(9), options)?;
        match self.record(line) {
            Some(record) if !record.is_whole() => Some(record),
            _ => Some(found),
        }
    }

    /// What is left of a board on a line that nothing else could read.
    pub(super) fn remnant<'a>(&self, line: &'a Line, options: &ReadOptions) -> Option<Found<'a>> {
        let has_word = LineKind::of(line.text()) == LineKind::Text;
        let is_title = line.number < self.first_record && has_word;
        if !is_title && let Some(record) = self.record(line) {
            return Some(record);
        }
        let longest = line
            .split(separates)
            .map(|field| field.span.width() as usize)
            .max()?;
        // What is about as long as a small board is one only if it stands alone, and is no number.
        let is_alone = line.trimmed().span.width() as usize == longest
            && !prose::is_decimal_number(line.trimmed().text);
        let sides = USUAL_SIDES
            .into_iter()
            .filter(|&side| side >= 9 || is_alone && longest.abs_diff(side * side) <= 2);
        let side = self
            .side
            .or(sides.min_by_key(|side| longest.abs_diff(side * side)))?;
        let found = fields::remnant(line, side, options);
        if found.is_none() && self.side.is_some() && line.number > self.first_record {
            return fields::short_remnant(line, side, options);
        }
        found
    }

    /// Whether a line that holds no board is a record of this data set all the same.
    pub(super) fn is_cut_record(&self, line: &Line) -> bool {
        line.number > self.first_record
            && self.data_set.is_some_and(|set| set.is_cut_record(line))
            && !is_column_names(line)
    }

    pub(super) fn draft(
        &self,
        found: Found,
        line: &Line,
        options: &ReadOptions,
    ) -> Result<Draft, Error> {
        let is_whole = found.is_whole();
        let Found { side, mut grids } = found;
        if let Some(third) = grids.get(2) {
            return Err(Error::input(third[0].span, say::three_grids()));
        }
        if let [first, second] = &grids[..]
            && is_whole
            && count_blanks(first) == 0
            && count_blanks(second) >= side
        {
            grids.reverse();
        }
        let first_cell = grids.first().and_then(|grid| grid.first());
        let start = first_cell.map_or_else(|| line.trimmed().span, |cell| cell.span);
        let mut context = Context::new(options, side, start);
        if self.side == Some(side) {
            context.usual_alphabet = self.alphabet;
        }
        let mut grids = grids.into_iter().map(Written::Run);
        let clues = grids.next().unwrap_or(Written::Run(Vec::new()));
        let mut draft = context.draft(&clues, grids.next().as_ref())?;
        if !is_whole && has_huge_number(line) {
            draft
                .hints
                .push(Message::new(say::hint_spreadsheet_number()));
        }
        // A line that is cut after 16 or 36 cells has the length of a whole smaller board.
        if let Some(usual) = self.side
            && side < usual
            && (line.is_unfinished || draft.is_damaged())
        {
            draft
                .hints
                .push(Message::new(say::hint_cut_short(side, usual)));
        }
        line.quote_in(&mut draft.excerpt);
        Ok(draft)
    }
}

/// Whether a line's solution is the very next field after its puzzle.
fn is_pair(line: &Line, found: &Found) -> bool {
    /// The widest gap between two neighbouring fields: a comma and two quotes.
    const NEXT_FIELD: u32 = 3;
    let [puzzle, solution] = &found.grids[..] else {
        return false;
    };
    let (Some(end), Some(start)) = (puzzle.last(), solution.first()) else {
        return false;
    };
    let between = line.between(*end, *start);
    let filled = between.text.bytes().filter(|&byte| !separates(byte));
    between.span.width() <= NEXT_FIELD + 2 && filled.count() <= 2
}

/// Among pairs, the field beside a lone grid is what is left of the other one. A solution with no
/// puzzle before it must not pass for the puzzle.
fn add_partner<'a>(found: &mut Found<'a>, line: &'a Line) {
    let column = found.grids[0][0].span.column();
    let (before, after): (Vec<_>, Vec<_>) = line
        .split(separates)
        .partition(|field| field.span.column() < column);
    if count_blanks(&found.grids[0]) == 0 {
        found.grids.insert(
            0,
            before
                .last()
                .map_or(Vec::new(), |&field| fields::characters(field)),
        );
    } else if let Some(&next) = after.get(1)
        && next.text.bytes().all(|byte| byte.is_ascii_digit())
    {
        found.grids.push(fields::characters(next));
    }
}

fn count_blanks(grid: &[Token]) -> usize {
    grid.iter()
        .filter(|cell| spelling::is_blank(cell.text))
        .count()
}

/// The commonest of the items. Of equals, the first wins.
pub(super) fn commonest<T: Copy + Eq>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    let (item, _) = counts.into_iter().rev().max_by_key(|&(_, count)| count)?;
    Some(item)
}
