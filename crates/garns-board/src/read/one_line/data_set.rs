//! The columns of a data set, which are learnt once and then hold for every record.

use itertools::Itertools;

use super::cells::{self, Found};
use super::commonest;
use crate::read::evidence::{IN_SERIES, Weight};
use crate::read::fields::{CsvRecord, delimited};
use crate::read::kind::{self, LineKind};
use crate::read::line::{Line, Token};
use crate::read::options::ReadOptions;
use crate::read::spelling;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// If the fields of a column called `solutions` are this short, they are counts and not grids.
const LONGEST_COUNT: usize = 3;
/// This many other columns may follow those of the cells.
const MOST_ADDED_COLUMNS: usize = 16;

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

/// Whether such a name is that of a second form of the puzzle or of its solution, as `garns filter --add` writes.
pub(in crate::read) fn names_copy(name: &str) -> bool {
    let name = name.trim_matches('"');
    name == "canonical" || name.starts_with("garns_")
}

/// Whether `line` is the header of a data set.
pub(in crate::read) fn is_column_names(line: &Line) -> bool {
    DataSet::of_header(line).is_some()
}

/// Where each record keeps its puzzle and its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct DataSet {
    pub delimiter: char,
    columns: usize,
    puzzle: usize,
    /// Whether each of the puzzle's 81 cells has a column, from the column `puzzle` on.
    pub has_column_for_each_cell: bool,
    /// A bit for each column that the header [calls a copy](names_copy), from the last column on.
    copies: u64,
    pub solution: Option<usize>,
}

impl DataSet {
    /// Learns from the records at the top of `lines` that hold a whole board, and from a header above
    /// them. The content shows which columns have grids, and the header which of them is the puzzle.
    pub fn learn(lines: &[Line], side: usize, options: &ReadOptions) -> Option<Self> {
        let header = lines.first().and_then(Self::of_header);
        if header.is_some_and(|header| header.has_column_for_each_cell) {
            return header;
        }
        let copies = header.map_or(0, |header| header.copies);
        let of_delimiter = |delimiter| {
            let records = records_in(&lines[usize::from(header.is_some())..], delimiter);
            let shapes = records
                .iter()
                .filter_map(|record| Self::of_record(record, delimiter, copies, side, options));
            (shapes.collect_vec(), records)
        };
        let (shapes, records) = DELIMITERS
            .map(of_delimiter)
            .into_iter()
            .max_by_key(|(shapes, _)| shapes.len())?;
        // Any record that has a solution shows its column, however many leave it empty.
        let with_solution = shapes
            .iter()
            .copied()
            .filter(|shape| shape.solution.is_some());
        let Some(mut learnt) = commonest(with_solution).or(commonest(shapes.iter().copied()))
        else {
            return header.filter(|_| lines.get(1).is_some_and(super::may_hold_board));
        };
        let likely = lines
            .iter()
            .filter(|line| super::may_hold_board(line))
            .count();
        if header.is_none()
            && (shapes.len() * 2 <= likely || shapes.len() == 1 && learnt.solution.is_none())
        {
            return None;
        }
        if let (None, Some(column)) = (learnt.solution, header.and_then(|header| header.solution)) {
            let mut fields = records
                .iter()
                .filter_map(|record| record.fields.get(column));
            if fields.any(|field| !(1..=LONGEST_COUNT).contains(&field[0].text.len())) {
                learnt.puzzle = header?.puzzle;
                learnt.solution = Some(column);
            }
        }
        let is_swapped = |header: &DataSet| {
            header.solution == Some(learnt.puzzle) && learnt.solution == Some(header.puzzle)
        };
        Some(header.filter(is_swapped).unwrap_or(learnt))
    }

    /// Whether some columns hold grids besides the puzzle and its solution, such as a `canonical` form.
    /// Only their names in the header show which they are.
    pub fn has_copies(self) -> bool {
        self.copies != 0
    }

    /// What was `found` on the first line of `record`, without the grids that are copies.
    pub fn without_copies<'a>(self, mut found: Found<'a>, record: &CsvRecord) -> Option<Found<'a>> {
        let fields = &record.fields;
        found.grids.retain(|grid| {
            let start = grid.first().map(|cell| cell.span);
            let column = fields
                .iter()
                .rposition(|field| Some(field[0].span.with_width(0)) <= start);
            // If a record has more or fewer fields than usual, there is no telling which of them are
            // copies, so all its grids are kept.
            fields.len() != self.columns
                || !column.is_some_and(|column| is_copy(self.copies, column, self.columns))
        });
        found.weight.evidence = found.weight.evidence.max(IN_SERIES);
        (!found.grids.is_empty()).then_some(found)
    }

    pub fn has_puzzle_first(self) -> bool {
        self.solution.is_some_and(|solution| self.puzzle < solution)
    }

    /// The columns that a line names, if it is a header.
    fn of_header(line: &Line) -> Option<Self> {
        let text = line.text();
        // A sentence or a statement of a program may have a word such as `grid` between commas too.
        if !text.contains(DELIMITERS) || text.trim_end().ends_with(['.', '{', ':']) {
            return None;
        }
        DELIMITERS.into_iter().find_map(|delimiter| {
            let names = delimited(text, delimiter).collect_vec();
            // In `add(name, grid)` or `[name, grid]`, the commas belong to a program's brackets.
            if !names.iter().all(|name| closes_its_brackets(name)) {
                return None;
            }
            let mut starts = (0..names.len().saturating_sub(80))
                .rev()
                .take(MOST_ADDED_COLUMNS + 1);
            let first_cell = starts.find(|&first| {
                let labels = &names[first..first + 81];
                !labels.iter().any(|label| kind::is_word(label))
                    && kind::counts_up(&labels.join(","))
            });
            let words = names
                .iter()
                .filter(|name| name.contains(char::is_alphabetic));
            if first_cell.is_none() && (line.kind() != LineKind::Text || words.count() < 2) {
                return None;
            }
            // An added column shows that this is a header, whatever the puzzle's column is called. In
            // prose or in a program, a space would come before its name.
            let puzzle = first_cell
                .or_else(|| names.iter().position(|name| names_puzzle(name)))
                .or_else(|| text.split(delimiter).skip(1).any(names_copy).then_some(0))?;
            Some(DataSet {
                delimiter,
                columns: names.len(),
                puzzle,
                has_column_for_each_cell: first_cell.is_some(),
                copies: names
                    .iter()
                    .fold(0, |bits, name| bits << 1 | u64::from(names_copy(name))),
                solution: names
                    .iter()
                    .position(|name| names_solution(name))
                    .filter(|_| first_cell.is_none()),
            })
        })
    }

    fn of_record(
        record: &CsvRecord,
        delimiter: char,
        copies: u64,
        side: usize,
        options: &ReadOptions,
    ) -> Option<Self> {
        let is_grid = |field: &Vec<Token>| {
            let is_symbols = field
                .iter()
                .all(|piece| cells::is_mostly_symbols(piece.text, side, options));
            is_symbols && cells_of(field).len() == side * side
        };
        let blanks = |column: usize| super::count_blanks(&cells_of(&record.fields[column]));
        let grids = record.fields.iter().positions(is_grid);
        let grids = grids.filter(|&column| !is_copy(copies, column, record.fields.len()));
        // Of two grids, the puzzle is the one with more blanks.
        let (puzzle, solution) = match grids.collect_vec()[..] {
            [only] if record.fields.len() > 1 || record.lines.len() > 1 => (only, None),
            [left, right] if blanks(left) == 0 && blanks(right) > side => (right, Some(left)),
            // Two different grids with as many blanks are two puzzles, such as twins.
            [left, right]
                if blanks(left) == blanks(right)
                    && blanks(left) > side
                    && record.fields[left][0].text != record.fields[right][0].text =>
            {
                return None;
            }
            [left, right] => (left, Some(right)),
            _ => return None,
        };
        Some(DataSet {
            delimiter,
            columns: record.fields.len(),
            puzzle,
            has_column_for_each_cell: false,
            copies,
            solution,
        })
    }

    /// The puzzle and the solution of a record, whatever state they are in. `None` if it is a header
    /// or an empty row, or has another number of columns.
    pub fn read<'a>(&self, record: &CsvRecord<'a>, side: usize) -> Option<Found<'a>> {
        let fields = &record.fields;
        let is_empty = |field: &Vec<Token>| {
            field
                .iter()
                .all(|piece| spelling::normalized(piece.text).is_empty())
        };
        if fields.len() != self.columns
            || fields.iter().all(is_empty)
            || is_column_names(&record.lines[0])
        {
            return None;
        }
        let first = fields.get(self.puzzle)?[0].text;
        if first.contains(' ') && kind::is_word(first) {
            return None;
        }
        let puzzle = match self.has_column_for_each_cell {
            true => fields[self.puzzle..self.puzzle + 81].concat(),
            false => cells_of(fields.get(self.puzzle)?),
        };
        let solution = self
            .solution
            .and_then(|column| fields.get(column))
            .filter(|field| !is_empty(field));
        Some(Found {
            side,
            grids: std::iter::once(puzzle)
                .chain(solution.map(|field| cells_of(field)))
                .collect(),
            weight: Weight::of(IN_SERIES),
        })
    }

    /// Whether a line is a record that has lost some of its columns, and its puzzle with them.
    pub fn is_cut_record(&self, line: &Line) -> bool {
        let text = line.text();
        let first = delimited(text, self.delimiter).next().unwrap_or_default();
        let is_sentence = first.contains(' ') && kind::is_word(first);
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        text.contains(self.delimiter) && has_digit && !is_sentence && !is_column_names(line)
    }
}

/// Whether `column`, in a record with this many `columns`, is among the [`DataSet::copies`].
fn is_copy(copies: u64, column: usize, columns: usize) -> bool {
    let from_last = columns - 1 - column;
    from_last < u64::BITS as usize && copies >> from_last & 1 == 1
}

fn closes_its_brackets(name: &str) -> bool {
    name.matches(['(', '[', '{']).count() == name.matches([')', ']', '}']).count()
}

fn records_in(mut lines: &[Line], delimiter: char) -> Vec<CsvRecord<'_>> {
    let mut records = Vec::new();
    while !lines.is_empty() {
        let record = CsvRecord::at(lines, delimiter);
        lines = &lines[record.lines.len()..];
        records.push(record);
    }
    records
}

/// The cells of a field. If it has several lines, they are the rows of a grid.
fn cells_of<'a>(field: &[Token<'a>]) -> Vec<Token<'a>> {
    match field {
        [piece] => cells::characters(*piece),
        _ => field
            .iter()
            .flat_map(Token::chars)
            .filter(|cell| cell.text != " ")
            .collect(),
    }
}
