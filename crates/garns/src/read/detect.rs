//! Knows a format by the first bytes of the input.

use itertools::Itertools;

use super::line::Line;
use super::lines::Lines;
use super::one_line::{self, Habits};
use super::text::{self, Mixed, OnePerLine};
use super::{
    InputFormat, Parser, ReadOptions, START, decode, grid, links, nested, opensudoku, sized,
};
use crate::{Error, say};

/// The lines that are looked at.
const SAMPLE_LINES: usize = 256;

pub(super) enum Detected {
    /// Its lines can be read in any order, and so in bulk.
    OnePerLine(OnePerLine),
    Xml,
    Other(Box<dyn Parser>),
}

pub(super) fn detect(bytes: &[u8], options: ReadOptions) -> Result<Detected, Error> {
    let mut lines = Lines::new(Box::new(bytes));
    let sample = lines
        .by_ref()
        .filter(|line| !line.is_blank())
        .take(SAMPLE_LINES)
        .collect_vec();
    if sample.is_empty() && bytes.len() < 1024 {
        return Err(Error::input(START, say::input_is_empty()));
    }
    if decode::is_binary(bytes) && !sample.first().is_some_and(sized::is_header) {
        return Err(Error::input(START, say::input_is_binary()));
    }
    let habits = Habits::of(&sample, &options);
    let first_array = first_array(bytes, &habits, &options);
    let other = |parser: Box<dyn Parser>| Ok(Detected::Other(parser));
    match options
        .format
        .or_else(|| infer(&sample, &habits, first_array, &options))
    {
        Some(InputFormat::Sized) => other(Box::<sized::Sized>::default()),
        Some(InputFormat::Json) => other(Box::new(nested::Nested::new(options))),
        Some(InputFormat::OpenSudoku) => Ok(Detected::Xml),
        Some(InputFormat::Line) => Ok(Detected::OnePerLine(OnePerLine { habits, options })),
        None | Some(InputFormat::Csv)
            if first_array.is_none() && has_only_lines(bytes, &sample, &habits, &options)? =>
        {
            Ok(Detected::OnePerLine(OnePerLine { habits, options }))
        }
        _ => other(Box::new(Mixed::new(habits, options))),
    }
}

/// The format, where it is one that fills a whole file.
fn infer(
    sample: &[Line],
    habits: &Habits,
    first_array: Option<u64>,
    options: &ReadOptions,
) -> Option<InputFormat> {
    if opensudoku::is_xml(sample) {
        return Some(InputFormat::OpenSudoku);
    }
    let is_board = |line: &Line| {
        links::starts_on(line)
            || habits
                .whole(line, options)
                .is_some_and(|found| found.is_one_field(line))
    };
    let mut content = sample
        .iter()
        .filter(|line| !one_line::is_comment(line.text().as_bytes()));
    let ends_title = |line: &&Line| {
        sized::is_header(line)
            || sized::is_row(line)
            || is_board(line)
            || first_array == Some(line.number)
    };
    let header = content
        .by_ref()
        .take(32)
        .find(ends_title)
        .filter(|line| sized::is_header(line))?;
    // A lone number is a count, or a puzzle's number, above what cannot be its cells.
    let below = content.take(4).collect_vec();
    let is_bare_row = |line: &&Line| {
        let width = line.trimmed().span.width() as usize;
        sized::is_row(line)
            && line.words().count() == 1
            && width == 9
            && header.text().trim() != "3"
    };
    let is_number = below.first().is_some_and(|line| is_board(line))
        || below.len() == 4 && below.iter().all(is_bare_row);
    (!is_number).then_some(InputFormat::Sized)
}

/// The number of the first line on which an array opens.
fn first_array(bytes: &[u8], habits: &Habits, options: &ReadOptions) -> Option<u64> {
    let mut lines = Lines::new(Box::new(bytes));
    (0..SAMPLE_LINES).find_map(|_| {
        let line = lines.peek(0)?.clone();
        let is_array = text::is_array(&line, habits, options, &mut lines);
        lines.next().filter(|_| is_array).map(|line| line.number)
    })
}

/// Whether the boards in the sample are all one-line boards.
fn has_only_lines(
    bytes: &[u8],
    sample: &[Line],
    habits: &Habits,
    options: &ReadOptions,
) -> Result<bool, Error> {
    let Some(side) = habits.side else {
        return Ok(false);
    };
    if sample.iter().any(links::starts_on) {
        return Ok(false);
    }
    let is_short =
        |line: &&Line| line.text().len() < side * side || side < 9 || line.text().contains(' ');
    let others = || {
        sample
            .iter()
            .filter(is_short)
            .filter(|line| habits.whole(line, options).is_none())
    };
    if grid::is_among(others(), options) {
        return Ok(false);
    }
    let Some(first) = sample
        .iter()
        .find(|line| habits.whole(line, options).is_some())
    else {
        return Ok(false);
    };
    let is_sparse_row = |line: &Line| {
        line.text().trim().len() == 16
            && line
                .text()
                .chars()
                .filter(|c| ('1'..='4').contains(c))
                .all_unique()
    };
    if sample.len() == 16 && options.side().is_none() && sample.iter().all(is_sparse_row) {
        let has_high = |line: &Line| {
            line.text()
                .contains(|c: char| c.is_alphanumeric() && c > '4')
        };
        if !sample.iter().any(has_high) {
            return Err(Error::input(
                first.trimmed().span,
                say::one_grid_or_sixteen(),
            ));
        }
    }
    let mut lines = Lines::new(Box::new(bytes));
    lines
        .by_ref()
        .take(first.number as usize - 1)
        .for_each(drop);
    let first_side = habits
        .whole(first, options)
        .map_or(side, |found| found.side);
    Ok(!grid::has_rows_of(first_side, &mut lines, options))
}
