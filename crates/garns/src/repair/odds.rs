//! How likely each slip is, and each pattern of clues, as natural logarithms.
//!
//! The figures are round numbers from the shapes of digits and the layout of keyboards. None is
//! fitted to one OCR engine, whose habits say little about the next.

use crate::glyphs;

/// That a given clue is misread as another digit. Each kind of slip is taken to be as common as the
/// next, so this and the two below differ only by how many cells and digits share them.
const MISREAD: f32 = -5.0;
/// That a given clue is lost.
const DROPPED: f32 = -5.0;
/// That a given empty cell gains a particular digit.
const SPURIOUS: f32 = -7.6;
/// That a given clue lands one column to a given side.
pub(super) const SHIFTED: f32 = -7.0;
/// That two neighbouring clues change places.
pub(super) const SWAPPED: f32 = -7.0;
/// That there are more slips than the search looks for. A suggestion has to stand out against this.
pub(super) const SOMETHING_ELSE: f32 = -14.5;
/// There are about three times as many sound puzzles with one clue more, so each is that less likely.
pub(super) const EXTRA_CLUE: f32 = -1.1;
/// For each clue that lacks its partner in an otherwise symmetric pattern.
pub(super) const UNMATCHED_CLUE: f32 = -9.0;

/// Digits that share most of their strokes, and those that share some.
const MUCH_ALIKE: [[u8; 2]; 6] = [[6, 8], [5, 6], [3, 8], [1, 7], [8, 9], [3, 5]];
const A_LITTLE_ALIKE: [[u8; 2]; 7] = [[5, 8], [4, 9], [2, 7], [5, 9], [3, 9], [1, 4], [2, 3]];

pub(super) fn look_alike(a: u8, b: u8) -> bool {
    let pair = [a.min(b), a.max(b)];
    MUCH_ALIKE.contains(&pair) || A_LITTLE_ALIKE.contains(&pair)
}

/// Side by side in the top row of a keyboard, or one above the other on its number pad.
pub(super) fn keys_touch(a: u8, b: u8) -> bool {
    a.max(b) <= 9 && matches!(a.abs_diff(b), 1 | 3)
}

fn affinity(printed: u8, read: u8) -> f32 {
    let pair = [printed.min(read), printed.max(read)];
    let shape = if MUCH_ALIKE.contains(&pair) {
        9.0
    } else {
        f32::from(look_alike(printed, read)) * 3.0
    };
    let keys = f32::from(keys_touch(printed, read))
        * if printed.abs_diff(read) == 1 {
            2.0
        } else {
            1.0
        };
    // In a number of two digits, a slip leaves the other digit alone.
    let shares_digit = pair[1] > 9 && (printed % 10 == read % 10 || printed / 10 == read / 10);
    // Print and scans lose strokes more often than they gain them.
    let strokes = |digit: u8| [6, 2, 5, 5, 4, 5, 6, 3, 7, 6][usize::from(digit % 10)];
    let shape = shape
        * if strokes(printed) > strokes(read) {
            1.25
        } else {
            0.8
        };
    1.0 + shape + keys + f32::from(shares_digit) * 4.0
}

/// By what was read and then what was printed, 0 for an empty cell: the odds of that slip.
pub(super) fn confusions(size: u8) -> Vec<Vec<f32>> {
    // A digit with many look-alikes is misread more often, so all share one scale.
    let pairs = (1..=size).flat_map(|a| {
        (1..=size)
            .filter(move |&b| a != b)
            .map(move |b| affinity(a, b))
    });
    let usual = pairs.sum::<f32>() / f32::from(size);
    let odds = |read, printed| match (read, printed) {
        (0, _) => DROPPED,
        (_, 0) => SPURIOUS,
        _ => MISREAD + (affinity(printed, read) / usual).ln(),
    };
    (0..=size)
        .map(|read| (0..=size).map(|printed| odds(read, printed)).collect())
        .collect()
}

/// Whether an unreadable token looks like the digit, or holds it.
pub(super) fn resembles(token: &str, value: u8) -> bool {
    match value {
        0 => token.chars().all(glyphs::is_like_a_blank),
        _ => {
            token.contains(&value.to_string())
                || token
                    .chars()
                    .any(|glyph| glyphs::digits_like(glyph).contains(&value.into()))
        }
    }
}

/// That an unreadable token stands for `value`, given that it stands for something.
pub(super) fn of_token(token: &str, value: u8) -> f32 {
    let likeliest = token
        .parse()
        .ok()
        .and_then(|glyph| glyphs::digits_like(glyph).first().copied());
    match (resembles(token, value), value) {
        // An empty cell gives a speck more often than it gives a whole character.
        (true, 0) if token.contains(char::is_alphanumeric) => -1.5,
        (true, 0) => 0.0,
        (false, 0) => -4.5,
        (true, _) if likeliest.is_none_or(|digit| digit == u16::from(value)) => 0.0,
        (true, _) => -1.0,
        (false, _) => -3.0,
    }
}

/// That a cage's sum of `printed` is read as `read`: one digit changed, lost or added, or two swapped.
pub(super) fn of_sum(printed: u32, read: u32) -> f32 {
    let [a, b] = [printed, read].map(|sum| sum.to_string().into_bytes());
    let changed: Vec<_> = a
        .iter()
        .zip(&b)
        .filter(|(x, y)| x != y)
        .map(|(x, y)| (x - b'0', y - b'0'))
        .collect();
    let (short, long) = if a.len() < b.len() {
        (&a, &b)
    } else {
        (&b, &a)
    };
    MISREAD
        + match changed[..] {
            [(x, y)] if a.len() == b.len() => (affinity(x, y) / 25.0).ln(),
            _ if a.iter().rev().eq(&b) => -2.5,
            _ if short.len() + 1 == long.len()
                && (long.starts_with(short) || long.ends_with(short)) =>
            {
                -2.5
            }
            _ => -6.0,
        }
}
