//! Nine rows of nine groups of digits, as forums post them and as .sdx files hold them.
//!
//! ```text
//! | 6    19  *28  | 3 …      A group of several digits is a cell's candidates. `*` is markup.
//! | u5   _   4    | 7 …      `u5` is a player's entry, and `_` a cell with no candidate left.
//! ```

use std::cmp::Reverse;

use garns_rules::ValueSet;
use itertools::Itertools;

use super::cells::MarkedCells;
use super::{Content, Group, SIDE, digit_of};
use crate::read::build::Written;
use crate::read::kind::{self, LineKind, is_bar};
use crate::read::line::{Line, Token};
use crate::read::proposal::{self, Proposal};
use crate::read::setting::{BoardStyle, Setting};
use crate::read::{ReadOptions, evidence, sparse};

/// What posters put beside a cell to point at it, and the quotes of a spreadsheet.
const MARKUP: [char; 6] = ['*', '#', '@', '^', '-', '"'];
/// The evidence that a grid gets for having lists of candidates, on top of that of its lone digits.
const LISTS: f32 = 20.0;
/// With this many lists of candidates, a grid is pencil marks and not plain digits with slips.
const FEWEST_LISTS: usize = 4;
/// A grid is not recognised from fewer rows than this.
const FEWEST_ROWS: usize = 3;
/// No more rows than this are taken as one damaged grid.
const MOST_ROWS: usize = 12;
/// A line may have this many groups and still be a row, since two rows may have run together.
const MOST_GROUPS: usize = 2 * SIDE;
/// At most this many borders and blank lines stand between two rows of a grid.
const LONGEST_GAP: usize = 5;
/// A row in a frame has a bar at each end and two between its boxes.
const BARS_OF_A_FRAME: usize = 4;

/// A grid of pencil marks at the start of some lines.
pub(super) struct MarksGrid<'a> {
    pub(super) marked: MarkedCells<'a>,
    /// The number of lines up to and including its last row.
    pub length: usize,
}

/// A line that could be a row, and its position among the lines.
struct RowAt<'a> {
    groups: Vec<Group<'a>>,
    line: usize,
}

impl<'a> MarksGrid<'a> {
    /// Finds a grid that starts on the first line, or below its border and its column labels.
    pub fn find(window: &'a [Line], options: &ReadOptions) -> Option<Self> {
        if options.side().is_some_and(|side| side != SIDE) {
            return None;
        }
        let mut rows = rows_from_top(window, options);
        rows.truncate(rows_of_first_grid(&rows)?);
        let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
        let rows = rows.into_iter().map(|row| row.groups).collect_vec();
        if !has_pencil_marks(&rows) {
            return None;
        }
        let marked = MarkedCells {
            start: rows[0][0].token.span,
            rows,
            lines: &window[first..=last],
        };
        Some(MarksGrid {
            marked,
            length: last + 1,
        })
    }
}

/// Proposes a grid of pencil marks whose first row is the first line of `window`.
pub(in crate::read) fn propose<'a>(window: &'a [Line], setting: &Setting) -> Option<Proposal> {
    // These quick tests rule out prose and plain grids before the search.
    let has_list = |line: &Line| {
        line.text()
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphanumeric() && pair[1].is_ascii_digit())
    };
    let has_digit = window[0]
        .text()
        .bytes()
        .any(|byte| matches!(byte, b'.' | b'_' | b'0'..=b'9'));
    if !has_digit || !window.iter().take(3 * SIDE).any(has_list) {
        return None;
    }
    if window[0].kind().is_border() || is_column_labels(window) {
        return None;
    }
    let grid = MarksGrid::find(window, &setting.options)?;
    // The digits are weighed as a puzzle, in which each list of candidates is an empty cell.
    let as_cell = |&group: &Group<'a>| match group.content {
        Content::Digit(_) | Content::Unreadable => group.token,
        _ => Token {
            text: ".",
            ..group.token
        },
    };
    let rows = grid
        .marked
        .rows
        .iter()
        .map(|row| row.iter().map(as_cell).collect());
    let weight = evidence::weigh(
        &Written::Rows(rows.collect()),
        SIDE,
        BoardStyle::Grid,
        setting,
    );
    (weight.evidence > 0.0).then(|| Proposal {
        lines: grid.length,
        evidence: weight.fit + LISTS + proposal::ROW * grid.marked.rows.len() as f32,
        is_settled: weight.is_whole,
        style: BoardStyle::Grid,
        boards: vec![grid.marked.draft(&setting.options)],
    })
}

/// The rows that follow each other with only decoration between them, up to a little more than
/// two grids have.
fn rows_from_top<'a>(window: &'a [Line], options: &ReadOptions) -> Vec<RowAt<'a>> {
    let mut rows = Vec::new();
    let mut gap = 0;
    for (position, line) in window.iter().enumerate() {
        let is_heading = is_column_labels(&window[position..]);
        let goes_on = gap == 0 && (1..SIDE).contains(&rows.len());
        if !is_heading
            && let Some(groups) = row_of(line, options)
            && (goes_on || could_start_rows(&groups, &window[position..], options))
        {
            rows.push(RowAt {
                groups,
                line: position,
            });
            gap = 0;
        } else if is_heading || line.kind().is_border() {
            gap += 1;
        } else {
            break;
        }
        if rows.len() > 2 * SIDE || gap > LONGEST_GAP {
            break;
        }
    }
    rows
}

/// Whether the first line is column labels such as `1 2 3 …`, with the top of a frame below it.
fn is_column_labels(lines: &[Line]) -> bool {
    let [labels, below, ..] = lines else {
        return false;
    };
    !labels.text().contains(is_bar)
        && !below.is_blank()
        && below.kind().is_border()
        && kind::counts_up(labels.text())
}

/// How many of `rows` belong to the first grid. If rows are missing or surplus, it ends at the
/// widest gap.
fn rows_of_first_grid(rows: &[RowAt]) -> Option<usize> {
    let gap_after = |count: usize| match rows.get(count) {
        Some(next) => next.line - rows[count - 1].line - 1,
        None => usize::MAX,
    };
    // Nine rows that end with a gap as wide as any among them are whole, whatever follows.
    if rows.len() > SIDE
        && gap_after(SIDE) > 0
        && (1..SIDE).all(|count| gap_after(count) <= gap_after(SIDE))
    {
        return Some(SIDE);
    }
    // If a wide gap is followed by nine rows with narrower gaps, those are a whole grid, and the
    // rows before the gap are an incomplete one.
    for count in 1..rows.len().saturating_sub(SIDE - 1).min(SIDE) {
        let mut later_gaps = (count + 1..count + SIDE).map(gap_after);
        if later_gaps.all(|gap| gap < gap_after(count)) {
            return (count >= FEWEST_ROWS).then_some(count);
        }
    }
    let counts = 1..=rows.len().min(MOST_ROWS);
    let count = counts.max_by_key(|&count| (gap_after(count), Reverse(count.abs_diff(SIDE))))?;
    (count >= FEWEST_ROWS).then_some(count)
}

/// The groups of a line, if most of its words are groups.
fn row_of<'a>(line: &'a Line, options: &ReadOptions) -> Option<Vec<Group<'a>>> {
    if line.kind() == LineKind::Comment {
        return None;
    }
    let mut groups = groups_in(line, line.text(), options);
    if groups.len() > SIDE
        && let Some(inside) = inside_frame(line.text())
    {
        // What stands outside the frame is a label or a remark.
        groups = groups_in(line, inside, options);
    }
    let unreadable = count_groups(&groups, |group| group.content == Content::Unreadable);
    let is_row = groups.len() <= MOST_GROUPS && unreadable * 2 < groups.len();
    is_row.then_some(groups)
}

/// Whether the first of `lines`, which has these `groups`, is a row even with no row just above it.
/// A few bare numbers are more likely a title or a page number, unless the next line completes the
/// row.
fn could_start_rows(groups: &[Group], lines: &[Line], options: &ReadOptions) -> bool {
    if groups.len() >= SIDE / 2 || lines[0].text().trim_start().starts_with(is_bar) {
        return true;
    }
    let rest = lines.get(1).and_then(|line| row_of(line, options));
    rest.is_some_and(|rest| rest.len() < SIDE && groups.len() + rest.len() >= SIDE)
}

fn inside_frame(text: &str) -> Option<&str> {
    if text.matches(is_bar).count() < BARS_OF_A_FRAME {
        return None;
    }
    Some(&text[text.find(is_bar)?..text.rfind(is_bar)?])
}

/// The groups in `text`, which is a part of `line`. It stops at `MOST_GROUPS + 1`, which is enough
/// to show that there are too many.
fn groups_in<'a>(line: &'a Line, text: &'a str, options: &ReadOptions) -> Vec<Group<'a>> {
    let words = text
        .split(|c: char| c.is_ascii_whitespace() || is_bar(c) || matches!(c, ',' | ';' | ':'))
        .map(|word| without_markup(word, options))
        .filter(|word| !word.is_empty());
    let tokens = line.tokens(words).take(MOST_GROUPS + 1);
    let groups = tokens.map(|token| Group {
        token,
        content: content_of(token, options),
    });
    groups.collect()
}

fn without_markup<'a>(word: &'a str, options: &ReadOptions) -> &'a str {
    if sparse::is_chosen_blank(word, options) {
        word
    } else {
        word.trim_matches(MARKUP)
    }
}

fn content_of(token: Token, options: &ReadOptions) -> Content {
    if sparse::is_chosen_blank(token.text, options) {
        return Content::Blank;
    }
    match token.text.as_bytes() {
        b"." | b"0" => Content::Blank,
        b"_" => Content::Marks(ValueSet::default()),
        &[b'u' | b'U', digit] => digit_of(digit).map_or(Content::Unreadable, Content::Entry),
        digits => {
            let values: ValueSet = digits.iter().filter_map(|&byte| digit_of(byte)).collect();
            // The set is smaller than the text if a digit repeats or a character is not a digit. A
            // minus does not count, because posters use it to point at a candidate that they will
            // remove.
            if values.len() == digits.iter().filter(|&&byte| byte != b'-').count() {
                Content::of_candidates(values)
            } else {
                Content::Unreadable
            }
        }
    }
}

/// Whether these rows are pencil marks, and not a plain grid with slips or a table of numbers.
fn has_pencil_marks(rows: &[Vec<Group>]) -> bool {
    let whole_rows = rows.iter().filter(|row| row.len() == SIDE).count();
    let groups = rows.concat();
    let unreadable = count_groups(&groups, |group| group.content == Content::Unreadable);
    if whole_rows * 2 <= rows.len() || unreadable > rows.len() {
        return false;
    }
    if count_groups(&groups, |group| matches!(group.content, Content::Entry(_))) > 0 {
        return true;
    }
    let lists = count_groups(&groups, is_list);
    let ascending = count_groups(&groups, |group| {
        is_list(group) && group.token.text.bytes().is_sorted()
    });
    if ascending * 2 <= lists {
        return false;
    }
    // Near the end of a solve there are few lists. They are told from cells that ran together by
    // the alignment of the columns, which such a slip would have spoilt.
    let has_blanks = groups.iter().any(|group| group.content == Content::Blank);
    ascending >= FEWEST_LISTS || !has_blanks && columns_are_aligned(rows)
}

fn is_list(group: &Group) -> bool {
    matches!(group.content, Content::Marks(values) if !values.is_empty())
}

fn count_groups(groups: &[Group], counts: fn(&Group) -> bool) -> usize {
    groups.iter().filter(|group| counts(group)).count()
}

/// Whether the groups of every row start in the same columns, with room for a list after each.
fn columns_are_aligned(rows: &[Vec<Group>]) -> bool {
    let starts = |row: &Vec<Group>| {
        let columns = row.iter().map(|group| group.token.span.column());
        columns.collect_vec()
    };
    let top = starts(&rows[0]);
    let has_room = top.windows(2).all(|pair| pair[1] - pair[0] > 2);
    has_room && rows.iter().all(|row| starts(row) == top)
}
