//! Finds a map that has a row on each line, whole or damaged.

use garns_base::Error;
use itertools::Itertools;

use super::{LARGEST_SIDE, LONGEST_LABEL, Map, words_of, written_lines};
use crate::read::build::{Written, commonest};
use crate::read::evidence;
use crate::read::line::{Line, Token};
use crate::read::proposal::{self, Proposal};
use crate::read::setting::{BoardStyle, Setting};
use crate::say;

/// A damaged map has at most this many rows too many or too few.
const SLIPS: usize = 2;
/// The extra evidence of rows that form a map, so that the map beats a reading of them as digits.
const SHAPE: f32 = 15.0;
/// The evidence of each sum that names one of a map's labels.
const SUM: f32 = 5.0;

/// The position of a line, and its labels.
type MapRow<'a> = (usize, Vec<Token<'a>>);

/// Proposes a map with a row on each line, and with any sums below it. Its labels may be letters.
pub(in crate::read) fn propose(window: &[Line], setting: &Setting) -> Option<Proposal> {
    // A quick exit. A row of a map either has short labels with separators, or has one character
    // for each cell and so at most `LARGEST_SIDE` of them.
    let mut words = window[0]
        .text()
        .as_bytes()
        .split(|byte| !byte.is_ascii_alphanumeric());
    if words.clone().map(<[u8]>::len).sum::<usize>() > LARGEST_SIDE
        && words.any(|word| word.len() > LONGEST_LABEL)
    {
        return None;
    }
    let cuts = [words_of, characters_of];
    cuts.into_iter().find_map(|cut| {
        let (rows, side) = rows_at(window, cut, setting)?;
        propose_whole(window, &rows, side, setting).or_else(|| propose_damaged(window, &rows, side))
    })
}

fn propose_whole(
    window: &[Line],
    rows: &[MapRow],
    side: usize,
    setting: &Setting,
) -> Option<Proposal> {
    // One or two extra rows make this a damaged map. More than that are the start of the next grid.
    let &(last, _) = rows
        .get(side - 1)
        .filter(|_| !(side + 1..=side + SLIPS).contains(&rows.len()))?;
    let cells = Written::Rows(rows[..side].iter().map(|(_, row)| row.clone()).collect());
    let (map, length) = (Map::of(&cells, side, setting)?, last + 1);
    let is_jigsaw = map.regions().is_ok();
    let (sums, sum_lines) = if is_jigsaw {
        (Vec::new(), 0)
    } else {
        map.sums_in(&window[length..])
    };
    let lines = &window[..length + sum_lines];
    let board = if sums.is_empty() {
        map.jigsaw_draft(setting)
    } else {
        map.killer_draft(&sums, setting)
    };
    let weight = evidence::weigh(&cells, side, BoardStyle::Grid, setting);
    (weight.evidence > 0.0).then(|| Proposal {
        lines: lines.len(),
        evidence: weight.fit + SHAPE + proposal::ROW * side as f32 + SUM * sums.len() as f32,
        is_settled: is_jigsaw || !sums.is_empty(),
        style: if board.is_ok() {
            BoardStyle::Grid
        } else {
            BoardStyle::RefusedMap
        },
        boards: vec![board.map(|draft| Line::quoted_in(lines, draft))],
    })
}

/// Reports a map that has rows or labels missing or surplus. Its regions cannot be recovered.
fn propose_damaged(window: &[Line], rows: &[MapRow], side: usize) -> Option<Proposal> {
    let &(last, _) = rows
        .last()
        .filter(|_| rows.len().abs_diff(side) <= SLIPS && side > 4)?;
    let whole = rows.iter().filter(|(_, row)| row.len() == side);
    let labels = whole.flat_map(|(_, row)| row.iter().copied()).collect_vec();
    let map = Map { side, labels };
    let is_whole = rows.len() == side && map.labels.len() == side * side;
    let is_map =
        !is_whole && map.could_be_labels() && map.names().len() + 1 >= side && map.has_neighbours();
    is_map.then(|| Proposal {
        lines: last + 1,
        evidence: SHAPE + proposal::ROW * rows.len() as f32,
        is_settled: true,
        style: BoardStyle::RefusedMap,
        boards: vec![Err(Error::input(
            window[0].trimmed().span,
            say::map_is_damaged(side),
        ))],
    })
}

/// The rows of about one length at the top of `window`, and that length. Once there are nearly enough
/// for a map, an empty line ends them.
fn rows_at<'a>(
    window: &'a [Line],
    cut: fn(&Line) -> Vec<Token>,
    setting: &Setting,
) -> Option<(Vec<MapRow<'a>>, usize)> {
    let lengths = written_lines(window)
        .take(3)
        .map(|(_, line)| cut(line).len());
    let side =
        commonest(lengths).filter(|&side| side <= LARGEST_SIDE && setting.options.allows(side))?;
    let mut rows: Vec<MapRow> = Vec::new();
    for (position, line) in written_lines(window).take(side + SLIPS + 1) {
        let row = cut(line);
        let is_apart = position > 0 && window[position - 1].is_blank();
        let has_no_gaps = rows.last().is_some_and(|(last, _)| last + 1 == rows.len());
        let is_sum = line.text().contains(['=', ':']);
        if row.len().abs_diff(side) > 1
            || is_sum
            || is_apart && rows.len() + usize::from(has_no_gaps) >= side
        {
            break;
        }
        rows.push((position, row));
    }
    Some((rows, side))
}

fn characters_of(line: &Line) -> Vec<Token<'_>> {
    words_of(line).iter().flat_map(Token::chars).collect()
}
