//! SudokuWiki's Killer form: 81 colours, a comma, and 81 two-digit sums. A cage is a patch of one
//! colour, with its sum in one of its cells and `00` in the others.

use garns_base::Error;
use garns_rules::Cell;
use itertools::Itertools;

use crate::draft::Draft;
use crate::read::fields::may_have_field_of;
use crate::read::line::Token;
use crate::read::{ReadOptions, sparse};
use crate::say;

const SIDE: usize = 9;
const AREA: usize = SIDE * SIDE;
/// The colours or the sums may be this many digits too short or too long, and still be recognised,
/// so that the damage can be reported.
const SLACK: usize = 9;

/// Whether `text` holds this form, whole or a little damaged.
pub(super) fn is_in(text: &str) -> bool {
    halves(text).is_some()
}

/// The byte at which the colours start, the colours, and the sums.
fn halves(text: &str) -> Option<(usize, &str, &str)> {
    if text.len() < 3 * AREA - 2 * SLACK || !may_have_field_of(text, 2 * AREA - SLACK) {
        return None;
    }
    let commas = [",", "%2C", "%2c"]
        .into_iter()
        .flat_map(|comma| text.match_indices(comma));
    for (at, comma) in commas {
        let start = text[..at].trim_end_matches(is_digit).len();
        let colours = &text[start..at];
        if colours.len().abs_diff(AREA) > SLACK {
            continue;
        }
        let after = text[at + comma.len()..].trim_start_matches(',');
        let sums = &after[..after.len() - after.trim_start_matches(is_digit).len()];
        if sums.len().abs_diff(2 * AREA) > SLACK {
            continue;
        }
        // Two lines of a data set that ran together have the same lengths, but there one half of
        // the long field is a solution, which has no zeros.
        let (top, bottom) = sums.split_at(AREA);
        if top.contains("00") && bottom.contains("00") {
            return Some((start, colours, sums));
        }
    }
    None
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub(super) fn read(word: Token, options: &ReadOptions) -> Result<Draft, Error> {
    let (start, colours, sums) = halves(word.text).unwrap_or_default();
    if (colours.len(), sums.len()) != (AREA, 2 * AREA) {
        let cause = say::wiki_lengths(colours.len(), sums.len());
        return Err(Error::input(word.span, cause));
    }
    let before = word.text[..start].chars().count();
    let places = word.chars().skip(before).take(AREA);
    let spans = places.map(|colour| colour.span).collect_vec();
    let colours = colours.as_bytes();

    let mut cages = Vec::new();
    let mut is_caged = [false; AREA];
    while let Some(first) = is_caged.iter().position(|is_caged| !is_caged) {
        let corner = Cell::at(first, SIDE);
        let patch =
            corner.patch(|cell| cell.is_on(SIDE) && colours[cell.index(SIDE)] == colours[first]);
        let patch = patch.iter().map(|cell| cell.index(SIDE)).collect_vec();
        let mut stated: Vec<u32> = Vec::new();
        for &index in &patch {
            is_caged[index] = true;
            stated.extend(sums[2 * index..][..2].parse::<u32>());
        }
        stated.retain(|&sum| sum > 0);
        let [sum] = stated[..] else {
            return Err(Error::input(spans[first], say::patch_needs_one_sum(corner)));
        };
        cages.push((sum, patch));
    }
    let geometry = options
        .geometry(SIDE)
        .map_err(|error| error.at(word.span))?;
    sparse::without_clues(geometry, &spans, cages, options)
}
