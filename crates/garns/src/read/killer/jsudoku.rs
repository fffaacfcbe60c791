//! `3x3::k:` strings: a number for each cell, which is its cage's sum × 256 + the cage's id.

use itertools::Itertools;

use crate::phrase::{count, quoted};
use crate::read::line::{Line, Token};
use crate::read::lines::Lines;
use crate::{Diagonal, Draft, Error, Geometry, say};

fn fields(line: &Line) -> impl Iterator<Item = Token<'_>> {
    line.split(|byte| matches!(byte, b':' | b' ' | b'\t' | b'"' | b'[' | b']'))
}

/// The box's rows and columns, whether the diagonals apply, and the column after the `k`.
fn opening(line: &Line) -> Option<(u16, u16, bool, u32)> {
    if !line.text().contains(":k:") && !line.text().contains(":K:") {
        return None;
    }
    let head = fields(line).take_while_inclusive(|field| !field.text.eq_ignore_ascii_case("k"));
    let head = head.collect_vec();
    let (k, head) = head.split_last()?;
    let diagonals = head.last()?.text.eq_ignore_ascii_case("d");
    let (rows, cols) = head
        .iter()
        .nth_back(diagonals.into())?
        .text
        .split_once(['x', 'X'])?;
    Some((
        rows.parse().ok()?,
        cols.parse().ok()?,
        diagonals,
        k.span.end().column(),
    ))
}

pub(super) fn is_on(line: &Line) -> bool {
    opening(line).is_some()
}

/// The lines that the next string fills, since forums wrap it.
pub(super) fn length(lines: &mut Lines) -> usize {
    let goes_on = |line: &Line| {
        line.text().contains(':')
            && line
                .text()
                .trim()
                .bytes()
                .all(|byte| matches!(byte, b'0'..=b':'))
    };
    1 + (1..256)
        .take_while(|&distance| lines.peek(distance).is_some_and(goes_on))
        .count()
}

pub(super) fn read(lines: &[Line]) -> Result<Draft, Error> {
    let start = lines[0].trimmed().span;
    let (rows, cols, diagonals, column) = opening(&lines[0]).unwrap_or_default();
    let mut geometry = Geometry::with_boxes(rows, cols).map_err(|error| error.at(start))?;
    if diagonals {
        geometry.add_diagonal(Diagonal::Main);
        geometry.add_diagonal(Diagonal::Anti);
    }
    let after_opening =
        |field: &Token| field.span.line() > start.line() || field.span.column() > column;
    let mut cells = lines
        .iter()
        .flat_map(fields)
        .filter(after_opening)
        .collect_vec();
    // What follows the last number is a remark, or the end of a forum's tag.
    let numbers = cells
        .iter()
        .rposition(|cell| cell.text.starts_with(char::is_numeric));
    let remark = cells
        .get(geometry.area())
        .is_some_and(|next| !next.text.starts_with(char::is_numeric));
    cells.truncate(if remark {
        geometry.area()
    } else {
        numbers.map_or(0, |last| last + 1)
    });
    if cells.len() != geometry.area() {
        let found = count(cells.len(), say::cells());
        return Err(Error::input(
            start,
            say::wrong_cell_count(found, geometry.size()),
        ));
    }
    let number = |cell: &Token| {
        cell.text
            .parse()
            .map_err(|_| Error::input(cell.span, say::not_a_cage_number(quoted(cell.text))))
    };
    let numbers: Vec<u32> = cells.iter().map(number).try_collect()?;
    // A number below 256 has no sum, and leaves its cell uncaged.
    let members = numbers
        .iter()
        .enumerate()
        .map(|(index, &number)| (number, index));
    let cages = members
        .filter(|&(number, _)| number >= 256)
        .into_group_map();
    let cages = cages.into_iter().sorted_by_key(|(_, cells)| cells[0]);
    let spans = cells.iter().map(|cell| cell.span).collect_vec();
    super::killer(
        geometry,
        &spans,
        cages.map(|(number, cells)| (Some(number / 256), cells)),
    )
}
