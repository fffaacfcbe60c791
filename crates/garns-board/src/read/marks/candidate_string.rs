//! A string of 729 characters, nine for each cell: `1.3...7..` is a cell with the candidates 1, 3
//! and 7. Each digit stands at its own place, and `.` or `0` takes the place of one that is gone.

use garns_base::Error;
use garns_rules::ValueSet;
use itertools::Itertools;

use super::cells::MarkedCells;
use super::{AREA, Content, Group, SIDE, digit_of};
use crate::draft::Draft;
use crate::read::ReadOptions;
use crate::read::fields::{may_have_field_of, separates};
use crate::read::line::{Line, Token};
use crate::say;

const LENGTH: usize = AREA * SIDE;
/// A truncated string is recognised from this length on. It is more than the 162 characters of a
/// puzzle and its solution that ran together.
const SHORTEST: usize = 200;
/// A string of the wrong length needs this many digits to be recognised.
const FEWEST_DIGITS: usize = 20;

/// The field of `line` that is such a string, whole or damaged.
pub(super) fn find(line: &Line) -> Option<Token<'_>> {
    if !may_have_field_of(line.text(), SHORTEST) || line.runs_on {
        return None;
    }
    let mut fields = line.split(separates);
    fields.find(|field| field.text.len() >= SHORTEST && has_digits_in_place(field.text))
}

/// Whether most digits are at the right distance from the previous digit: in `1.3...7..`, the 7 is
/// four places after the 3. A lost or added character spoils only one distance, whereas ordinary
/// boards that ran together fail the test.
fn has_digits_in_place(text: &str) -> bool {
    let (mut offsets, mut strangers) = (Vec::new(), 0);
    for (at, byte) in text.bytes().enumerate() {
        match digit_of(byte) {
            Some(digit) => offsets.push((at + SIDE - usize::from(digit)) % SIDE),
            None => strangers += usize::from(!is_absent(byte)),
        }
    }
    if strangers * SIDE > text.len() {
        return false;
    }
    let shifts = offsets.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let has_enough_digits = text.len() == LENGTH || offsets.len() >= FEWEST_DIGITS;
    has_enough_digits && shifts * SIDE <= offsets.len()
}

fn is_absent(byte: u8) -> bool {
    matches!(byte, b'.' | b'0')
}

pub(super) fn read(line: &Line, string: Token, options: &ReadOptions) -> Result<Draft, Error> {
    let characters = string.chars().collect_vec();
    if characters.len() != LENGTH {
        // The slip is at the first character that is out of place, or shortly before it.
        let mut places = characters.iter().zip((1..=SIDE as u16).cycle());
        let misplaced = places.find(|(character, digit)| candidate(character, *digit).is_none());
        let span = misplaced.map_or(string.span.end(), |(character, _)| character.span);
        let cause = say::candidate_string_length(characters.len(), LENGTH);
        return Err(Error::input(span, cause));
    }
    let groups = characters.chunks(SIDE).map(|cell| Group {
        token: line.between(cell[0], cell[SIDE - 1]),
        content: content_of(cell),
    });
    MarkedCells::on_line(line, &groups.collect_vec()).draft(options)
}

fn content_of(cell: &[Token]) -> Content {
    let mut values = ValueSet::default();
    for (character, digit) in cell.iter().zip(1..) {
        match candidate(character, digit) {
            Some(true) => values.insert(digit),
            Some(false) => {}
            None => return Content::Unreadable,
        }
    }
    Content::of_candidates(values)
}

/// Whether the character at the place of `digit` makes it a candidate. `None` if it is unreadable.
fn candidate(character: &Token, digit: u16) -> Option<bool> {
    match *character.text.as_bytes() {
        [byte] if is_absent(byte) => Some(false),
        [byte] if digit_of(byte) == Some(digit) => Some(true),
        _ => None,
    }
}
