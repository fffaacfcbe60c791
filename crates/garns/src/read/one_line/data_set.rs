//! The columns of a data set, which are learnt once and then hold for every record.

use itertools::Itertools;

use super::commonest;
use super::fields::{self, Found};
use crate::read::grid::delimited;
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::prose::{self, LineKind};
use crate::read::spelling;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// A column called `solutions` whose fields are this short holds their number.
const LONGEST_COUNT: usize = 3;

/// Whether a column's name, or a key in JSON, says that it holds a puzzle.
pub(in crate::read) fn names_puzzle(name: &str) -> bool {
    const NAMES: [&str; 9] = [
        "puzzle", "quiz", "quizze", "question", "sudoku", "board", "grid", "clue", "tablero",
    ];
    let name = name.trim_matches('"').trim_end_matches(['s', 'S']);
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether such a name says that it holds a solution.
pub(in crate::read) fn names_solution(name: &str) -> bool {
    let name = name.trim_matches('"').as_bytes();
    ["solu", "solved", "answer"].iter().any(|start| {
        name.get(..start.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
    })
}

/// Where each record keeps its puzzle and its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DataSet {
    delimiter: char,
    columns: usize,
    pub puzzle: usize,
    pub solution: Option<usize>,
}

impl DataSet {
    /// Learns from a header among `lines`, and from the `records` that hold a whole board.
    pub fn learn(
        lines: &[Line],
        records: &[&Line],
        side: usize,
        options: &ReadOptions,
    ) -> Option<Self> {
        let first_record = records.first().map_or(u64::MAX, |line| line.number);
        let above = lines.iter().take_while(|line| line.number < first_record);
        let header = above.filter_map(Self::of_header).last();
        let shapes = records
            .iter()
            .filter_map(|line| Self::of_record(line, side, options));
        let shapes = shapes.collect_vec();
        if shapes.len() * 2 <= records.len() {
            let is_all_damaged =
                records.is_empty() && lines.iter().any(super::may_be_damaged_board);
            return if is_all_damaged { header } else { None };
        }
        // Any record that has a solution shows its column, however many leave it empty.
        let with_solution = shapes
            .iter()
            .copied()
            .filter(|shape| shape.solution.is_some());
        let mut learnt = commonest(with_solution).or(commonest(shapes.into_iter()))?;
        if let (None, Some(header)) = (learnt.solution, header)
            && let Some(column) = header.solution
        {
            let mut texts = records
                .iter()
                .filter_map(|line| learnt.cut(line).get(column).copied());
            if texts.any(|field| field.text.len() > LONGEST_COUNT || field.text.is_empty()) {
                learnt = header;
            }
        }
        Some(learnt)
    }

    /// The columns that a line names, if it is a header.
    pub fn of_header(line: &Line) -> Option<Self> {
        if LineKind::of(line.text()) != LineKind::Text {
            return None;
        }
        DELIMITERS.into_iter().find_map(|delimiter| {
            let names = delimited(line.text(), delimiter).collect_vec();
            if names
                .iter()
                .filter(|name| name.contains(char::is_alphabetic))
                .count()
                < 2
            {
                return None;
            }
            // A sentence or a statement of a program may have such a word between commas too.
            if line.text().trim_end().ends_with(['.', '{', ':']) || line.text().contains(");") {
                return None;
            }
            Some(DataSet {
                delimiter,
                columns: names.len(),
                puzzle: names.iter().position(|name| names_puzzle(name))?,
                solution: names.iter().position(|name| names_solution(name)),
            })
        })
    }

    fn of_record(line: &Line, side: usize, options: &ReadOptions) -> Option<Self> {
        DELIMITERS.into_iter().find_map(|delimiter| {
            let fields = cut(line, delimiter);
            let grids = fields
                .iter()
                .positions(|&field| fields::side_of(field, Some(side), options) == Some(side));
            // Of two grids, the puzzle is the one with more blanks.
            let blanks = fields
                .iter()
                .map(|field| field.text.matches(['.', '0']).count())
                .collect_vec();
            let (puzzle, solution) = match grids.collect_vec()[..] {
                [only] if fields.len() > 1 => (only, None),
                [left, right] if blanks[left] == 0 && blanks[right] > side => (right, Some(left)),
                [left, right] => (left, Some(right)),
                _ => return None,
            };
            Some(DataSet {
                delimiter,
                columns: fields.len(),
                puzzle,
                solution,
            })
        })
    }

    fn cut<'a>(&self, line: &'a Line) -> Vec<Token<'a>> {
        cut(line, self.delimiter)
    }

    /// The puzzle and the solution of a record, whatever state they are in. `None` if the line is
    /// a header or an empty row, or has another number of columns.
    pub fn read<'a>(&self, line: &'a Line, side: usize) -> Option<Found<'a>> {
        let row = self.cut(line);
        let is_record = row.len() == self.columns
            && row.iter().any(|field| !field.text.is_empty())
            && Self::of_header(line).is_none();
        if !is_record {
            return None;
        }
        let mut grids = vec![fields::characters(row[self.puzzle])];
        if let Some(solution) = self.solution.map(|column| row[column])
            && !spelling::plain(solution.text).is_empty()
        {
            grids.push(fields::characters(solution));
        }
        Some(Found { side, grids })
    }

    /// Whether a line is a record that has lost some of its columns, and its puzzle with them.
    pub fn is_cut_record(&self, line: &Line) -> bool {
        let text = line.text();
        let first = delimited(text, self.delimiter).next().unwrap_or_default();
        let is_sentence = first.contains(' ') && prose::is_word(first);
        text.contains(self.delimiter) && text.contains(|c: char| c.is_ascii_digit()) && !is_sentence
    }
}

/// The fields of a line, without their quotes.
fn cut(line: &Line, delimiter: char) -> Vec<Token<'_>> {
    let fields = delimited(line.text(), delimiter);
    line.tokens(fields.map(|field| field.trim_matches(['"', '\''])))
        .collect()
}
