//! How likely each slip is, as a log-probability: the natural logarithm of its chance.
//!
//! A given clue is lost about once in 150 times, for example, so that slip has ln(1/150), or -5.
//! The log-probability of several slips is their sum. The figures are round numbers from the shapes
//! of digits and the layout of keyboards. None is fitted to particular OCR software, because the habits
//! of one program say little about the next.

use garns_board::glyphs;

/// A given clue is misread as another digit. Misread, lost and spurious clues are taken to be equally
/// common on a board. Their figures differ only because each is spread over a different number of cells
/// and digits.
const MISREAD: f32 = -5.0;
/// A given clue is lost.
const DROPPED: f32 = -5.0;
/// A given empty cell gains a particular digit.
const SPURIOUS: f32 = -7.6;
/// A given clue changes places with its neighbour on a given side, which may be an empty cell.
const EXCHANGED: f32 = -7.0;
/// The same in a column. That is rarer, since people copy a grid row by row.
const EXCHANGED_IN_COLUMN: f32 = -8.5;

// The next five are the log-probabilities of what an unreadable token stands for.
/// The digit that it looks most like, or an empty cell if it is a speck.
const OBVIOUS: f32 = 0.0;
/// Another digit that it looks like.
const LESS_OBVIOUS: f32 = -1.0;
/// An empty cell, if it is a whole character such as `o` or `x`.
const LETTER_FOR_BLANK: f32 = -1.5;
/// A digit that it does not look like.
const UNLIKE_DIGIT: f32 = -3.0;
/// An empty cell, if it looks nothing like one.
const UNLIKE_BLANK: f32 = -4.5;

// The next six are the log-probabilities of the causes of a row that is too short or too long.
/// An empty cell was left out or counted twice. The eye easily loses count of them.
pub(super) const MISCOUNTED_BLANK: f32 = -2.0;
/// A particular clue was left out.
pub(super) const SKIPPED_CLUE: f32 = -3.0;
/// Two cells were run together. This explains an unreadable token too, so it far outweighs the rest.
pub(super) const RUN_TOGETHER: f32 = 3.0;
/// An unreadable token is surplus. One speck then explains both the token and the length.
pub(super) const SURPLUS_SPECK: f32 = 3.0;
/// A clue was written twice.
pub(super) const DOUBLED_CLUE: f32 = -1.0;
/// Some other digit is surplus.
pub(super) const SURPLUS_DIGIT: f32 = -4.0;

// The next two are added to `MISREAD` when a cage's sum is wrong in some other way than in one digit.
/// A digit was lost or added, or two were swapped.
const SUM_REARRANGED: f32 = -2.5;
/// It became an unrelated number.
const SUM_UNRELATED: f32 = -6.0;
/// The weights of all the misreadings of one digit add up to about this. Dividing by it turns a weight
/// into a chance.
const WEIGHT_OF_A_DIGIT: f32 = 25.0;

/// Digits that share most of their strokes.
const MUCH_ALIKE: [[u8; 2]; 6] = [[6, 8], [5, 6], [3, 8], [1, 7], [8, 9], [3, 5]];
/// Digits that share some of their strokes.
const A_LITTLE_ALIKE: [[u8; 2]; 7] = [[5, 8], [4, 9], [2, 7], [5, 9], [3, 9], [1, 4], [2, 3]];
/// The strokes of each digit from 0 to 9, as on a seven-segment display.
const STROKES: [u8; 10] = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];

// Any misreading has a weight of 1, and each of these adds to it.
const MUCH_ALIKE_WEIGHT: f32 = 9.0;
const A_LITTLE_ALIKE_WEIGHT: f32 = 3.0;
const NEXT_KEY_WEIGHT: f32 = 2.0;
const KEY_ABOVE_WEIGHT: f32 = 1.0;
/// In a number of two digits, a slip usually leaves the other digit alone.
const SHARED_DIGIT_WEIGHT: f32 = 4.0;
/// Print and scans lose strokes more often than they gain them. The weight of a misreading is
/// multiplied by this if it loses strokes, as from 8 to 3, and is divided by it otherwise.
const STROKE_LOSS: f32 = 1.25;

pub(super) fn look_alike(a: u8, b: u8) -> bool {
    let pair = [a.min(b), a.max(b)];
    MUCH_ALIKE.contains(&pair) || A_LITTLE_ALIKE.contains(&pair)
}

/// Whether the keys are side by side in the top row, or one above the other on the number pad.
pub(super) fn keys_touch(a: u8, b: u8) -> bool {
    a.max(b) <= 9 && matches!(a.abs_diff(b), 1 | 3)
}

/// How readily `printed` is misread as `read`. Two values with nothing in common have the weight 1.
fn confusion_weight(printed: u8, read: u8) -> f32 {
    let mut weight = 1.0 + shape_weight(printed, read);
    if keys_touch(printed, read) {
        weight += match printed.abs_diff(read) {
            1 => NEXT_KEY_WEIGHT,
            _ => KEY_ABOVE_WEIGHT,
        };
    }
    let shares_a_digit = printed % 10 == read % 10 || printed / 10 == read / 10;
    if printed.max(read) > 9 && shares_a_digit {
        weight += SHARED_DIGIT_WEIGHT;
    }
    weight
}

fn shape_weight(printed: u8, read: u8) -> f32 {
    let pair = [printed.min(read), printed.max(read)];
    let weight = if MUCH_ALIKE.contains(&pair) {
        MUCH_ALIKE_WEIGHT
    } else if A_LITTLE_ALIKE.contains(&pair) {
        A_LITTLE_ALIKE_WEIGHT
    } else {
        return 0.0;
    };
    if STROKES[usize::from(printed)] > STROKES[usize::from(read)] {
        weight * STROKE_LOSS
    } else {
        weight / STROKE_LOSS
    }
}

/// The log-probability of reading one value in place of another, where 0 is an empty cell.
pub(super) struct Confusions {
    /// By what was read, and then by what was printed.
    table: Vec<Vec<f32>>,
}

impl Confusions {
    pub fn new(size: u8) -> Self {
        // All weights are divided by the same average, so a digit with many look-alikes is misread more
        // often.
        let total: f32 = itertools::iproduct!(1..=size, 1..=size)
            .filter(|(printed, read)| printed != read)
            .map(|(printed, read)| confusion_weight(printed, read))
            .sum();
        let per_digit = total / f32::from(size);
        let mut table = Vec::new();
        for read in 0..=size {
            let row = (0..=size).map(|printed| match (read, printed) {
                (0, _) => DROPPED,
                (_, 0) => SPURIOUS,
                _ => MISREAD + (confusion_weight(printed, read) / per_digit).ln(),
            });
            table.push(row.collect());
        }
        Confusions { table }
    }

    pub fn log_prob(&self, read: u8, printed: u8) -> f32 {
        self.table[usize::from(read)][usize::from(printed)]
    }
}

/// Whether an unreadable token looks like the value, or holds it.
pub(super) fn resembles(token: &str, value: u8) -> bool {
    if value == 0 {
        return token.chars().all(glyphs::is_like_a_blank);
    }
    let mut look_alikes = token.chars().flat_map(glyphs::digits_like);
    token.contains(&value.to_string()) || look_alikes.any(|digit| digit == u16::from(value))
}

/// The log-probability that an unreadable token stands for `value`, where 0 is an empty cell.
pub(super) fn of_token(token: &str, value: u8) -> f32 {
    if !resembles(token, value) {
        return if value == 0 {
            UNLIKE_BLANK
        } else {
            UNLIKE_DIGIT
        };
    }
    if value == 0 {
        let is_speck = !token.contains(char::is_alphanumeric);
        return if is_speck { OBVIOUS } else { LETTER_FOR_BLANK };
    }
    let look_alikes = token.parse().map(glyphs::digits_like).unwrap_or_default();
    match look_alikes.first() {
        Some(&likeliest) if likeliest != u16::from(value) => LESS_OBVIOUS,
        _ => OBVIOUS,
    }
}

/// The log-probability that a cage's sum of `printed` is read as the number `read`.
pub(super) fn of_sum(printed: u32, read: u32) -> f32 {
    let (printed, read) = (digits_of(printed), digits_of(read));
    let pairs = printed.iter().zip(&read);
    let changed: Vec<_> = pairs.filter(|(a, b)| a != b).collect();
    if let [(&from, &to)] = changed[..]
        && printed.len() == read.len()
    {
        return MISREAD + (confusion_weight(from, to) / WEIGHT_OF_A_DIGIT).ln();
    }
    let is_reversed = printed.iter().rev().eq(&read);
    if is_reversed || lacks_a_digit(&printed, &read) || lacks_a_digit(&read, &printed) {
        MISREAD + SUM_REARRANGED
    } else {
        MISREAD + SUM_UNRELATED
    }
}

/// The log-probability that an unreadable sum, such as `l3`, stands for `printed`.
pub(super) fn of_unreadable_sum(token: &str, printed: u32) -> f32 {
    let digits = digits_of(printed);
    if token.chars().count() == digits.len() {
        let pairs = token.chars().zip(digits);
        return pairs.map(|(glyph, digit)| of_glyph(glyph, digit)).sum();
    }
    // A speck may have landed beside the digits, as in `13.`.
    if token.replace(|c: char| !c.is_ascii_digit(), "") == printed.to_string() {
        SUM_REARRANGED
    } else {
        SUM_UNRELATED
    }
}

/// The log-probability that one character of an unreadable sum stands for `digit`.
fn of_glyph(glyph: char, digit: u8) -> f32 {
    match glyph.to_digit(10) {
        Some(read) if read == u32::from(digit) => OBVIOUS,
        Some(_) => MISREAD,
        None if digit == 0 && matches!(glyph, 'O' | 'o' | 'Q' | 'D') => OBVIOUS,
        None if digit == 0 => UNLIKE_DIGIT,
        None => of_token(&glyph.to_string(), digit),
    }
}

fn digits_of(number: u32) -> Vec<u8> {
    number.to_string().bytes().map(|byte| byte - b'0').collect()
}

/// Whether `short` is `long` without its first or its last digit.
fn lacks_a_digit(short: &[u8], long: &[u8]) -> bool {
    short.len() + 1 == long.len() && (long.starts_with(short) || long.ends_with(short))
}

/// The log-probability that two neighbours, given by their indexes, have changed places.
pub(super) fn of_exchange(first: usize, second: usize) -> f32 {
    if second == first + 1 {
        EXCHANGED
    } else {
        EXCHANGED_IN_COLUMN
    }
}
