//! SudokuWiki's Killer form: 81 colours, a comma, and 81 two-digit sums. A cage is a patch of one
//! colour, with its sum in one of its cells.

use itertools::Itertools;

use crate::read::line::{Line, Token};
use crate::{Cell, Draft, Error, Geometry, say};

/// The colours and the sums, if the line has that form.
fn halves(line: &Line) -> Option<(Token<'_>, Token<'_>)> {
    let text = line.text();
    let (before, after) = [",", "%2C", "%2c"]
        .iter()
        .find_map(|comma| text.split_once(comma))?;
    let is_digit = |c: char| c.is_ascii_digit();
    let colours = &before[before.trim_end_matches(is_digit).len()..];
    let sums = &after[..after.len() - after.trim_start_matches(is_digit).len()];
    (colours.len() == 81 && sums.len() == 162).then(|| (line.token(colours), line.token(sums)))
}

pub(super) fn is_on(line: &Line) -> bool {
    line.text().len() > 243 && halves(line).is_some()
}

pub(super) fn read(line: &Line) -> Result<Draft, Error> {
    let (colours, sums) =
        halves(line).ok_or_else(|| Error::input(line.trimmed().span, say::link_is_damaged()))?;
    let spans = colours.chars().map(|colour| colour.span).collect_vec();
    let sum_at = |index: usize| {
        sums.text[2 * index..][..2]
            .parse()
            .ok()
            .filter(|&sum: &u32| sum > 0)
    };
    let colour = colours.text.as_bytes();

    let mut cages = Vec::new();
    let mut caged = [false; 81];
    while let Some(first) = caged.iter().position(|caged| !caged) {
        let patch = Cell::at(first, 9).patch(9, |cell| colour[cell.index(9)] == colour[first]);
        let patch = patch.into_iter().map(|cell| cell.index(9)).collect_vec();
        patch.iter().for_each(|&index| caged[index] = true);
        let sum = patch
            .iter()
            .filter_map(|&index| sum_at(index))
            .exactly_one()
            .ok();
        if sum.is_none() {
            return Err(Error::input(
                spans[first],
                say::patch_needs_one_sum(Cell::at(first, 9)),
            ));
        }
        cages.push((sum, patch));
    }
    super::killer(Geometry::new(9)?, &spans, cages)
}
