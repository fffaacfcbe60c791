//! Gives each token of a board its value, once its alphabet and its blank are known.

use garns_base::Error;

use super::{Alphabet, SYMBOLS, SymbolCounts, normalized};
use crate::draft::Tokens;
use crate::read::line::Token;
use crate::read::options::ReadOptions;
use crate::say;

const UNREADABLE: u16 = u16::MAX;

/// The meaning of each token of one board.
pub(in crate::read) struct Spelling<'a> {
    options: &'a ReadOptions,
    side: usize,
    /// The value of each token of one ASCII character, indexed by its upper-case form.
    singles: [u16; 128],
    decimal: bool,
    minus_one_is_blank: bool,
    empty_is_blank: bool,
    /// Whether every one-character token on this board is readable.
    reads_all: bool,
}

impl<'a> Spelling<'a> {
    /// `usual` is the alphabet of the boards around this one, which settles doubtful cases.
    pub fn new(
        counts: &SymbolCounts,
        side: usize,
        usual: Option<Alphabet>,
        options: &'a ReadOptions,
    ) -> Result<Self, Error> {
        let alphabet = match &options.alphabet {
            Some(symbols) if symbols.len() != side => {
                return Err(Error::argument(say::alphabet_does_not_fit(
                    symbols.len(),
                    side,
                )));
            }
            Some(_) => None,
            None => Some(infer_alphabet(counts, side, usual, options)?),
        };
        let symbols = alphabet.map_or(&[][..], |alphabet| alphabet.symbols(side));
        let (inferred_blank, minus_one_is_blank) = infer_blank(counts, symbols);

        let mut singles = [UNREADABLE; 128];
        let chosen_symbols = options.alphabet.iter().flatten().copied();
        let all_symbols = symbols
            .iter()
            .map(|&byte| char::from(byte))
            .chain(chosen_symbols);
        if options.blank.is_none() {
            singles[usize::from(b'.')] = 0;
            singles[usize::from(inferred_blank.unwrap_or(b'.'))] = 0;
        }
        for (symbol, value) in all_symbols
            .zip(1..)
            .chain(options.blank.map(|blank| (blank, 0)))
        {
            if symbol.is_ascii() {
                singles[symbol as usize] = value;
            }
        }
        let used = counts.singles.iter().zip(singles);
        let reads_all = used.fold(true, |all, (&count, value)| {
            all & ((count == 0) | (value != UNREADABLE))
        });
        let decimal = alphabet == Some(Alphabet::Decimal);
        Ok(Spelling {
            options,
            side,
            singles,
            decimal,
            minus_one_is_blank,
            reads_all,
            // A few empty fields among zeros or dots are cells that were lost.
            empty_is_blank: options.blank.is_some()
                || counts.empty >= counts.count(b".")
                    && (inferred_blank != Some(b'0') || symbols.contains(&b'0')),
        })
    }

    /// The value of a token, 0 for a blank.
    #[inline]
    pub fn value(&self, text: &str) -> Option<u16> {
        let normalized = normalized(text);
        match normalized.as_bytes() {
            [] => self.empty_is_blank.then_some(0),
            [byte] => Some(self.singles[usize::from(byte.to_ascii_uppercase())])
                .filter(|&value| value != UNREADABLE),
            b"-1" => self.minus_one_is_blank.then_some(0),
            [b'1'..=b'9', ..] if self.decimal => normalized
                .parse()
                .ok()
                .filter(|&value| usize::from(value) <= self.side),
            _ => self.named(normalized.parse().ok()?),
        }
    }

    /// The value of a symbol beyond ASCII, which only the user can have named.
    fn named(&self, symbol: char) -> Option<u16> {
        let position = self
            .options
            .alphabet
            .iter()
            .flatten()
            .position(|&known| known == symbol);
        position
            .map(|index| index as u16 + 1)
            .or((self.options.blank == Some(symbol)).then_some(0))
    }

    pub fn read(&self, cells: &[Token], tokens: &mut Tokens) {
        for cell in cells {
            tokens.push(self.value(cell.text), cell.text, cell.span);
        }
    }

    /// Reads every `step`-th character of an ASCII line.
    pub fn read_even(&self, line: Token, step: usize, tokens: &mut Tokens) {
        let bytes = line.text.bytes().step_by(step);
        let values = bytes.map(|byte| self.singles[usize::from(byte.to_ascii_uppercase() & 127)]);
        if self.reads_all {
            tokens.push_row(values, line.span, step as u32);
        } else {
            self.read(&Vec::from_iter(line.chars().step_by(step)), tokens);
        }
    }
}

fn infer_alphabet(
    counts: &SymbolCounts,
    side: usize,
    usual: Option<Alphabet>,
    options: &ReadOptions,
) -> Result<Alphabet, Error> {
    match (counts.alphabet(side, options), usual) {
        // A board that lacks both 0 and the last letter fits either alphabet.
        (Ok(Alphabet::FromOne), Some(Alphabet::FromZero))
            if counts.count(&SYMBOLS[side.min(35)..][..1]) == 0 =>
        {
            Ok(Alphabet::FromZero)
        }
        (Ok(alphabet), _) => Ok(alphabet),
        (Err(open), Some(usual)) if open.contains(&usual) => Ok(usual),
        (Err([first, second]), _) => Err(Error::argument(say::two_alphabets(
            first.name(side),
            second.name(side),
        ))),
    }
}

/// Infers the board's blanks. Returns the mark that is a blank in addition to the dot, if there is
/// one, and whether `-1` is a blank.
///
/// A zero is a blank unless the board has another mark for that. A few empty fields among many zeros
/// are not such a mark: they are cells that were lost.
fn infer_blank(counts: &SymbolCounts, symbols: &[u8]) -> (Option<u8>, bool) {
    let (zeros, dots) = (counts.count(b"0"), counts.count(b"."));
    let usual_blanks = (dots + counts.empty).max(zeros / 2);
    let minus_one_is_blank = counts.minus_ones > usual_blanks.max(1);
    let mark = match counts.rare_blank(symbols) {
        Some((count, mark)) if count > usual_blanks => Some(mark),
        _ if dots == 0 && counts.empty < zeros && !minus_one_is_blank => Some(b'0'),
        _ => None,
    };
    (mark, minus_one_is_blank)
}
