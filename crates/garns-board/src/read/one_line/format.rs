//! What a run of one-line boards has in common. With it, each line can be read on its own.

use garns_base::Error;
use itertools::Itertools;

use super::cells::{self, Found};
use super::commonest;
use super::data_set::{self, DataSet};
use crate::draft::Draft;
use crate::read::build::{Context, Written};
use crate::read::evidence::{IN_SERIES, Weight};
use crate::read::fields::separates;
use crate::read::kind::LineKind;
use crate::read::line::Line;
use crate::read::maps::Map;
use crate::read::options::ReadOptions;
use crate::read::setting::{BoardStyle, Setting};
use crate::read::spelling::{Alphabet, SymbolCounts};

#[derive(Clone, Debug, Default)]
pub(crate) struct LineFormat {
    /// The side of most boards, against which a damaged line is measured.
    pub side: Option<usize>,
    /// Whether most boards are followed at once by their solutions.
    pub is_paired: bool,
    /// Whether some of the grids are maps of regions.
    pub has_maps: bool,
    /// The line of the first whole board. A title above it is no record, whatever its commas.
    pub first_record: u64,
    pub(super) data_set: Option<DataSet>,
    pub(super) alphabet: Option<Alphabet>,
}

impl LineFormat {
    /// A format is learnt from this many lines.
    pub const SAMPLE_LINES: usize = 64;

    /// Learns from the first lines of `window`.
    pub(in crate::read) fn learn(window: &[Line], setting: &Setting) -> Self {
        let lines = &window[..window.len().min(Self::SAMPLE_LINES)];
        let likely = lines
            .iter()
            .filter(|line| line.kind() != LineKind::Comment && super::may_hold_board(line));
        let boards = likely
            .clone()
            .filter_map(|line| Some((line, cells::find(line.whole(), BoardStyle::Line, setting)?)));
        let mut boards = boards
            .filter(|(_, found)| {
                found
                    .grids
                    .iter()
                    .any(|grid| grid.len() == found.side.pow(2))
            })
            .collect_vec();
        // Some rows of a wide table look like small boards by chance, but most do not.
        let side = commonest(boards.iter().map(|(_, found)| found.side))
            .filter(|&side| side >= 9 || boards.len() * 2 > likely.count());
        boards.retain(|(_, found)| Some(found.side) == side);

        let alphabets = boards.iter().filter_map(|(_, found)| {
            let mut counts = SymbolCounts::new();
            counts.add(found.grids.first()?);
            counts.alphabet(found.side, &setting.options).ok()
        });
        let pairs = boards.iter().filter(|(line, found)| is_pair(line, found));
        // The calls of a program have commas too, but are no data set.
        let may_be_data_set =
            setting.is_data || lines.first().is_some_and(data_set::is_column_names);
        let mut grids = boards.iter().flat_map(|(_, found)| &found.grids);
        let has_maps = grids.any(|grid| {
            Map::of(&Written::Unbroken(grid.clone()), side.unwrap_or(9), setting).is_some()
        });
        let data_set =
            DataSet::learn(lines, side.unwrap_or(9), &setting.options).filter(|_| may_be_data_set);
        let may_be_paired =
            may_be_data_set && !has_maps && data_set.is_none_or(|set| !set.has_copies());
        LineFormat {
            has_maps,
            side: side.or(setting.options.side()),
            is_paired: may_be_paired && pairs.count() * 2 > boards.len(),
            first_record: boards.first().map_or(0, |(line, _)| line.number),
            data_set,
            alphabet: commonest(alphabets),
        }
    }

    pub(in crate::read) fn is_data_set(&self) -> bool {
        self.data_set.is_some()
    }

    /// Whether the lines can be read without looking at a data set's columns. That is so if they
    /// have no solution, or if the solution [directly follows](LineFormat::is_paired) the puzzle.
    pub(in crate::read) fn needs_no_columns(&self) -> bool {
        self.is_paired
            || self.data_set.is_none_or(|set| {
                set.solution.is_none() && !set.has_copies() && !set.has_column_for_each_cell
            })
    }

    /// Whether `found` has as many grids as the lines of this run usually do, all of the right
    /// length.
    pub(super) fn is_complete(&self, found: &Found) -> bool {
        let has_solution =
            self.is_paired || self.data_set.is_some_and(|set| set.solution.is_some());
        found.has_right_length() && found.grids.len() > usize::from(has_solution)
    }

    /// Whether one field of `line` is a board of the run's usual side. Such a line is accepted
    /// without weighing its evidence.
    pub(in crate::read) fn has_usual_board(&self, line: &Line, options: &ReadOptions) -> bool {
        let Some(side) = self
            .side
            .filter(|&side| side > 4 && line.text().len() >= side * side)
        else {
            return false;
        };
        // A line that starts with `#` is a comment, unless the `#` is the misread first cell of a
        // board.
        let first = line
            .trimmed()
            .text
            .split([' ', ',', ';', '\t'])
            .next()
            .unwrap_or_default();
        let is_board = |text: &str| {
            text.len() == side * side
                && cells::is_mostly_symbols(text, side, options)
                && text.contains(|c: char| c.is_alphanumeric() || c == '.')
        };
        match line.kind() {
            LineKind::Comment => is_board(first),
            _ => line.split(separates).any(|field| is_board(field.text)),
        }
    }

    /// The grids on `line`, without a look at any columns.
    pub(super) fn find<'a>(&self, line: &'a Line, setting: &Setting) -> Option<Found<'a>> {
        let is_comment = line.kind() == LineKind::Comment;
        let side = self.side.unwrap_or(9);
        if !self.has_usual_board(line, &setting.options) {
            let is_worth_weighing = !is_comment && super::may_hold_board(line);
            return is_worth_weighing
                .then(|| cells::find(line.whole(), BoardStyle::Line, setting))?;
        }
        if !setting.is_data && !is_comment {
            return cells::find(line.whole(), BoardStyle::Line, setting);
        }
        let fields = match is_comment {
            true => line.words().take(1).collect(),
            false => cells::fields_of(line.whole()),
        };
        let grids = cells::grids_among(&fields, side, &setting.options);
        let weight = Weight::of(2.0 * IN_SERIES);
        (!grids.is_empty()).then_some(Found {
            side,
            grids,
            weight,
        })
    }

    /// Reads a line that holds a board's cells and nothing else. It is a fast path for
    /// [`propose`](super::propose).
    pub(in crate::read) fn read_bare(
        &self,
        line: &Line,
        options: &ReadOptions,
    ) -> Option<Result<Draft, Error>> {
        let (side, text) = (self.side?, line.text());
        if side <= 4
            || self.is_paired
            || self.is_data_set()
            || !super::is_bare_board(text, side, options)
        {
            return None;
        }
        let cells = Written::Even {
            lines: vec![line.token(text)],
            step: 1,
        };
        let mut context = Context::new(options, side, cells.start()?);
        context.usual_alphabet = self.alphabet;
        Some(
            context
                .draft(&cells, None)
                .map(|draft| Line::quoted_in(std::slice::from_ref(line), draft)),
        )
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
