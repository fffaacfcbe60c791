//! The ways to cut a row into fields.

use crate::read::fields::{delimited, separates};
use crate::read::kind::{self, is_bar};
use crate::read::line::{Line, Token};
use crate::read::spelling;

/// The initial capacity of a row's list of fields.
const USUAL_FIELDS: usize = 16;
/// The shortest row has four cells, and so three delimiters.
const FEWEST_DELIMITERS: usize = 3;
/// A remark is cut off only after this many characters that could be cells.
const CELLS_BEFORE_REMARK: usize = 4;
/// What begins a remark after a row. The last ends a row in LaTeX.
const REMARK_MARKS: [&str; 6] = ["#", "//", "/*", "<-", "←", "\\\\"];
/// What people draw between a puzzle and its solution.
const ARROWS: [&str; 4] = ["->", "-->", "=>", "→"];

/// How a grid sets its cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Cut {
    /// A spreadsheet: `5,3,,7`. An empty field is a blank.
    Delimited(char),
    /// A bar on each side of every cell: `| 5 | 3 |   | 7 |`.
    Boxed,
    /// Spaces or bars between the cells: `5 3 . | . 7 .`.
    Words,
    /// Any punctuation between the cells: `row1 = [5, 3, 0, 7]`.
    Items,
    /// A character a cell: `53. .7.`.
    Characters,
    /// Spaces for blanks, so that a cell is known by its column: `53  7` or `| 5 3   |   7   |`.
    /// The cells are `step` columns apart, and the first is `padding` columns after a bar.
    Fixed { step: usize, padding: usize },
    /// A row in a program's string, of which the longest run of cells is kept: `s = "53..7....";`.
    Quoted,
}

impl Cut {
    /// The cuts that are worth trying on a row, the likeliest first.
    pub fn candidates(row: &str) -> Vec<Cut> {
        let mut cuts = Vec::with_capacity(8);
        let bars = row.matches(is_bar).count();
        if bars > FEWEST_DELIMITERS + 1 {
            cuts.push(Cut::Boxed);
        }
        let is_framed =
            row.trim().starts_with('|') && row.trim().ends_with('|') && row.contains(' ');
        for delimiter in ['\t', ';', ',', '&', '|'] {
            if row.matches(delimiter).count() >= FEWEST_DELIMITERS
                && !(delimiter == '|' && is_framed)
            {
                cuts.push(Cut::Delimited(delimiter));
            }
        }
        cuts.push(Cut::Words);
        if row.matches([',', ';']).count() < FEWEST_DELIMITERS {
            cuts.push(Cut::Characters);
        }
        cuts.push(Cut::Items);
        if row.contains(' ') && !row.contains(['.', '0', '_', '-', '*', '·', ',', ';']) {
            let spacings = [(1, 0), (2, 1), (2, 0), (3, 1), (4, 1)];
            let spacings = spacings.into_iter().take(if bars > 0 { 5 } else { 2 });
            cuts.extend(spacings.map(|(step, padding)| Cut::Fixed { step, padding }));
        }
        if row.contains(['"', '\'']) {
            cuts.push(Cut::Quoted);
        }
        cuts
    }

    /// The fields of `row`, which is a part of `line`.
    pub fn apply<'a>(self, line: &'a Line, row: &'a str) -> Vec<Token<'a>> {
        let row = strip_remark(kind::without_side_text(row));
        let mut fields = Vec::with_capacity(row.len().min(USUAL_FIELDS));
        match self {
            Cut::Delimited(delimiter) => fields.extend(line.tokens(delimited(row, delimiter))),
            Cut::Boxed => {
                let inside = inside_frame(row.trim());
                // `||` is a thick wall between boxes, unless the row has no other way to write a
                // blank.
                let has_walls = inside.contains([' ', '.', '0']);
                let parts = inside.split(is_bar);
                let cells = parts.filter(|part| !(part.is_empty() && has_walls));
                fields.extend(line.tokens(cells.map(str::trim)));
            }
            Cut::Words => fields.extend(line.tokens(words(row))),
            Cut::Characters => {
                for word in line.tokens(words(row)) {
                    fields.extend(word.chars());
                }
            }
            Cut::Items => {
                let parts = row.split(|c: char| c.is_ascii() && separates(c as u8));
                fields.extend(line.tokens(parts.filter(|part| !part.is_empty())));
            }
            Cut::Fixed { step, padding } => by_column(line, row, step, padding, &mut fields),
            Cut::Quoted => {
                let runs = row.split(|c| !spelling::is_cell_char(c));
                let longest = runs.max_by_key(|run| run.len()).unwrap_or(row);
                fields.extend(line.token(longest).chars());
            }
        }
        fields
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    let parts = row.split(|c: char| c.is_ascii_whitespace() || is_bar(c));
    parts.filter(|part| part.len() == 1 || !part.is_empty() && !ARROWS.contains(part))
}

fn inside_frame(row: &str) -> &str {
    let row = row.strip_prefix(is_bar).unwrap_or(row);
    row.strip_suffix(is_bar).unwrap_or(row)
}

/// Cuts a row whose blanks are spaces. Between two bars, every `step`-th character is a cell. Any
/// other character that is not a space is kept too, so that the row is reported as too long.
fn by_column<'a>(
    line: &'a Line,
    row: &'a str,
    step: usize,
    padding: usize,
    fields: &mut Vec<Token<'a>>,
) {
    let is_framed = row.trim_start().starts_with(is_bar);
    let inside = if is_framed {
        inside_frame(row.trim())
    } else {
        row
    };
    for (nth, part) in line.tokens(inside.split(is_bar)).enumerate() {
        let padding = if is_framed || nth > 0 { padding } else { 0 };
        for (column, cell) in part.chars().enumerate() {
            if column % step == padding || cell.text != " " {
                fields.push(cell);
            }
        }
    }
}

/// A row without the remark after it.
fn strip_remark(row: &str) -> &str {
    if !row.contains(|c| c > ';' || c == '#' || c == '/') {
        return row;
    }
    let mut cells = 0;
    for (at, c) in row.char_indices() {
        cells += usize::from(spelling::is_cell_char(c));
        if cells >= CELLS_BEFORE_REMARK && c == ' ' && is_remark(&row[at + 1..]) {
            return &row[..at];
        }
    }
    row
}

/// Whether `rest` is words after a mark such as `<-`, or starts with a word in lower case.
fn is_remark(rest: &str) -> bool {
    if REMARK_MARKS.iter().any(|mark| rest.starts_with(mark)) || rest.starts_with(['(', '[']) {
        // A `#` with no words after it is a speck that OCR software read among the cells.
        return rest.contains(char::is_alphabetic) || !rest.starts_with(['#', '(', '[']);
    }
    let first = rest.split(' ').next().unwrap_or_default();
    let is_lower_case = first.chars().skip(1).all(char::is_lowercase);
    let is_label = matches!(first, "row" | "Row");
    is_label || is_lower_case && kind::is_word(first) && !spelling::is_blank(first)
}
