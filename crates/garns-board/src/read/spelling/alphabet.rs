//! Works out the alphabet of a board from how often it uses each symbol.

use super::{RARE_BLANKS, SYMBOLS, normalized};
use crate::read::line::Token;
use crate::read::options::ReadOptions;

/// The usual ways to write values. Each but `Decimal` is a range of [`SYMBOLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::read) enum Alphabet {
    Decimal,
    FromZero,
    FromOne,
    Letters,
}

impl Alphabet {
    pub(super) fn symbols(self, side: usize) -> &'static [u8] {
        let run = match self {
            Alphabet::Decimal => &SYMBOLS[1..10],
            Alphabet::FromZero => SYMBOLS,
            Alphabet::FromOne => &SYMBOLS[1..],
            Alphabet::Letters => &SYMBOLS[10..],
        };
        &run[..side.min(run.len())]
    }

    /// The alphabet's name as `--alphabet` takes it, such as `0-F`.
    pub(super) fn name(self, side: usize) -> String {
        let symbols = self.symbols(side);
        format!(
            "{}-{}",
            char::from(symbols[0]),
            char::from(symbols[symbols.len() - 1])
        )
    }
}

/// How often a board uses each kind of token.
#[derive(Clone)]
pub(in crate::read) struct SymbolCounts {
    /// The count of each token of one ASCII character, indexed by its upper-case form.
    pub(super) singles: [u32; 128],
    pub(super) empty: u32,
    pub(super) minus_ones: u32,
    numbers: u32,
}

impl SymbolCounts {
    pub fn new() -> Self {
        SymbolCounts {
            singles: [0; 128],
            empty: 0,
            minus_ones: 0,
            numbers: 0,
        }
    }

    pub fn add(&mut self, tokens: &[Token]) {
        for token in tokens {
            match normalized(token.text).as_bytes() {
                [] => self.empty += 1,
                [byte] => self.singles[usize::from(byte.to_ascii_uppercase())] += 1,
                b"-1" => self.minus_ones += 1,
                digits => self.numbers += u32::from(digits.iter().all(u8::is_ascii_digit)),
            }
        }
    }

    /// Counts every `step`-th character of ASCII text. None of those characters may be a space.
    pub fn add_even(&mut self, text: &str, step: usize) {
        for byte in text.bytes().step_by(step) {
            self.singles[usize::from(byte.to_ascii_uppercase() & 127)] += 1;
        }
    }

    pub(super) fn count(&self, symbols: &[u8]) -> u32 {
        symbols
            .iter()
            .map(|&symbol| self.singles[usize::from(symbol)])
            .sum()
    }

    /// Whether the board is full, and written in the digits from 0 to one less than its side.
    pub fn is_full_from_zero(&self, side: usize) -> bool {
        side <= 10
            && SYMBOLS[..side]
                .iter()
                .all(|&digit| self.count(&[digit]) as usize == side)
    }

    /// The count and the character of the commonest of the [`RARE_BLANKS`] that is not among
    /// `symbols`. A mark that occurs only once is a stray character, and is not returned.
    pub(super) fn rare_blank(&self, symbols: &[u8]) -> Option<(u32, u8)> {
        let marks = RARE_BLANKS.iter().filter(|mark| !symbols.contains(mark));
        marks
            .map(|&mark| (self.count(&[mark]), mark))
            .max()
            .filter(|&(count, _)| count > 1)
    }

    /// Infers the alphabet. If the tokens fit two alphabets, the error holds both, the likelier
    /// first.
    pub fn alphabet(&self, side: usize, options: &ReadOptions) -> Result<Alphabet, [Alphabet; 2]> {
        use Alphabet::*;
        if side <= 9 {
            return Ok(Decimal);
        }
        let (zeros, digits) = (self.count(b"0"), self.count(&SYMBOLS[1..10]));
        let from_one = FromOne.symbols(side);
        let letters = self.count(Letters.symbols(side));
        let shared_letters = self.count(&from_one[9..]);
        let last = self.count(&from_one[from_one.len() - 1..]);
        let has_other_blank = self.empty + self.count(b".") > 0
            || self.rare_blank(from_one).is_some()
            || options.blank.is_some_and(|blank| blank != '0');
        if self.numbers >= letters && (self.numbers > 0 || zeros == 0 || !has_other_blank) {
            Ok(Decimal)
        } else if letters - shared_letters > digits && digits <= 2 {
            Ok(Letters)
        } else if digits + zeros == 0 && letters as usize >= side / 2 {
            Err([FromOne, Letters])
        } else if zeros <= last || zeros as usize > 2 * side || options.blank == Some('0') {
            Ok(FromOne)
        } else if has_other_blank {
            Ok(FromZero)
        } else if last == 0 {
            Err([FromOne, FromZero])
        } else {
            Ok(FromOne)
        }
    }
}
