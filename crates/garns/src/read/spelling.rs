//! What the tokens of a board mean: which alphabet it uses, and which mark is its blank.

use std::borrow::Cow;

use super::ReadOptions;
use super::line::Token;
use crate::draft::Tokens;
use crate::error::Error;
use crate::lang::say;
use crate::limits;

const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Marks that some files use for a blank, and that are slips in the others.
const RARE_BLANKS: &[u8] = b"_*X-?";
/// Tokens that are blanks wherever they stand.
const BLANK_WORDS: [&str; 12] = [
    "",
    "·",
    "•",
    "□",
    "null",
    "none",
    "nil",
    "nan",
    "np.nan",
    "na",
    "undefined",
    "&nbsp;",
];

/// Whether some file could use `c` for a cell of a board of side 9 or less.
pub(super) fn is_cell_char(c: char) -> bool {
    matches!(
        c,
        '0'..='9' | '.' | '_' | '*' | 'X' | 'x' | '-' | '?' | '·' | '•' | '□'
    )
}

/// Whether that is so of all of `text`.
pub(super) fn is_cell_text(text: &str) -> bool {
    text.chars().all(is_cell_char)
}

/// Whether some alphabet or blank of a board of this side has `c`.
pub(super) fn is_symbol_of(c: char, side: usize) -> bool {
    match c.to_digit(36) {
        Some(digit @ ..10) => digit as usize <= side,
        Some(digit) if side > 9 && (digit as usize) < 10 + side => true,
        _ => is_cell_char(c),
    }
}

/// Whether a token could be a cell of some board: a number, one symbol or a blank.
pub(super) fn is_cell(text: &str) -> bool {
    fits(text, limits::BOX_SIDE.into())
}

/// Whether a token could be a cell of a board of this side.
#[inline]
pub(super) fn fits(text: &str, side: usize) -> bool {
    if let [digit @ b'0'..=b'9'] = text.as_bytes() {
        return usize::from(digit - b'0') <= side;
    }
    let plain = plain(text);
    match plain.as_bytes() {
        [] | b"-1" => true,
        [symbol] => is_symbol_of(char::from(*symbol), side),
        _ => plain.parse().is_ok_and(|value: usize| value <= side),
    }
}

/// Whether a token is a mark that some file uses for an empty cell.
pub(super) fn is_blank(text: &str) -> bool {
    match plain(text).as_bytes() {
        [] | b"-1" | b"." | b"0" => true,
        [mark] => RARE_BLANKS.contains(&mark.to_ascii_uppercase()),
        _ => false,
    }
}

/// A token without its markup: `"5"`, `5.0`, `05` and `**5**` are `5`, and `null` is nothing.
#[inline]
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    match text.as_bytes() {
        b" " => "".into(),
        [] | [_] | [b'1'..=b'9', b'0'..=b'9'] => text.into(),
        _ => strip_markup(text),
    }
}

fn strip_markup(text: &str) -> Cow<'_, str> {
    let mut text = text.trim();
    for mark in ["\"", "'", "**", "`"] {
        let inner = text
            .strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark));
        text = inner.map_or(text, str::trim);
    }
    if BLANK_WORDS
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text))
    {
        return "".into();
    }
    let unsigned = text.trim_start_matches('-');
    let is_numeral = unsigned.starts_with(|c: char| c.is_ascii_digit());
    if is_numeral
        && (text.starts_with('0') || text.contains(['.', ',', '+']))
        && let Ok(number) = text.replace(',', ".").parse::<f64>()
        && number == f64::from(number as i16)
    {
        return (number as i16).to_string().into();
    }
    text.into()
}

/// The usual ways to write values. Each is a run of [`SYMBOLS`], but for decimal numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Alphabet {
    Decimal,
    FromZero,
    FromOne,
    Letters,
}

impl Alphabet {
    fn symbols(self, side: usize) -> &'static [u8] {
        let run = match self {
            Alphabet::Decimal => &SYMBOLS[1..10],
            Alphabet::FromZero => SYMBOLS,
            Alphabet::FromOne => &SYMBOLS[1..],
            Alphabet::Letters => &SYMBOLS[10..],
        };
        &run[..side.min(run.len())]
    }

    /// As `--alphabet` takes it.
    fn name(self, side: usize) -> String {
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
pub(super) struct SymbolCounts {
    /// By ASCII character, in upper case.
    singles: [u32; 128],
    empty: u32,
    minus_ones: u32,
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
            match plain(token.text).as_bytes() {
                [] => self.empty += 1,
                [byte] => self.singles[usize::from(byte.to_ascii_uppercase())] += 1,
                b"-1" => self.minus_ones += 1,
                digits => self.numbers += u32::from(digits.iter().all(u8::is_ascii_digit)),
            }
        }
    }

    /// Counts every `step`-th character of ASCII text that has no space among those.
    pub fn add_even(&mut self, text: &str, step: usize) {
        for byte in text.bytes().step_by(step) {
            self.singles[usize::from(byte.to_ascii_uppercase() & 127)] += 1;
        }
    }

    fn count(&self, symbols: &[u8]) -> u32 {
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

    /// The commonest rare blank that is not one of `symbols`. Just once, it is a stray character.
    fn rare_blank(&self, symbols: &[u8]) -> Option<(u32, u8)> {
        let marks = RARE_BLANKS.iter().filter(|mark| !symbols.contains(mark));
        marks
            .map(|&mark| (self.count(&[mark]), mark))
            .max()
            .filter(|&(count, _)| count > 1)
    }

    /// The alphabet, or the two that the tokens leave open, the likelier first.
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

const UNREADABLE: u16 = u16::MAX;

/// The meaning of each token of one board.
pub(super) struct Spelling<'a> {
    options: &'a ReadOptions,
    side: usize,
    /// By ASCII character, in upper case.
    singles: [u16; 128],
    decimal: bool,
    minus_one_is_blank: bool,
}

impl<'a> Spelling<'a> {
    /// `usual` is the alphabet of the boards around this one, which settles doubtful cases.
    pub fn new(
        counts: &SymbolCounts,
        side: usize,
        usual: Option<Alphabet>,
        options: &'a ReadOptions,
    ) -> Result<Self, Error> {
        let mut singles = [UNREADABLE; 128];
        let alphabet = match (&options.alphabet, counts.alphabet(side, options)) {
            (Some(symbols), _) if symbols.len() != side => {
                return Err(Error::argument(say::alphabet_does_not_fit(
                    symbols.len(),
                    side,
                )));
            }
            (Some(_), _) => None,
            // A board that lacks both 0 and the last letter fits either alphabet.
            (_, Ok(Alphabet::FromOne)) if usual == Some(Alphabet::FromZero) => {
                let has_last = counts.count(&SYMBOLS[side.min(35)..][..1]) > 0;
                Some(if has_last {
                    Alphabet::FromOne
                } else {
                    Alphabet::FromZero
                })
            }
            (_, Ok(alphabet)) => Some(alphabet),
            (_, Err(open)) if usual.is_some_and(|usual| open.contains(&usual)) => usual,
            (_, Err([a, b])) => {
                return Err(Error::argument(say::two_alphabets(
                    a.name(side),
                    b.name(side),
                )));
            }
        };
        let symbols = alphabet.map_or(&[][..], |alphabet| alphabet.symbols(side));

        // A zero is a blank unless the board has another mark for that. A few empty fields among
        // many zeros are not such a mark: they are zeros that nobody typed.
        let (zeros, dots) = (counts.count(b"0"), counts.count(b"."));
        let usual_blanks = (dots + counts.empty).max(zeros / 2);
        let rare = counts
            .rare_blank(symbols)
            .filter(|&(count, _)| count > usual_blanks);
        let minus_one_is_blank = counts.minus_ones > usual_blanks.max(1);
        let zero_is_blank = dots == 0 && counts.empty < zeros && !minus_one_is_blank;
        let zero = zero_is_blank.then_some(b'0');
        let blank = match options.blank {
            Some(blank) => u8::try_from(blank).ok().filter(u8::is_ascii),
            None => rare.map(|(_, mark)| mark).or(zero),
        };
        for mark in blank
            .into_iter()
            .chain(options.blank.is_none().then_some(b'.'))
        {
            singles[usize::from(mark)] = 0;
        }
        let custom = options
            .alphabet
            .iter()
            .flatten()
            .map(|&symbol| symbol as usize);
        for (symbol, value) in symbols
            .iter()
            .map(|&byte| byte.into())
            .chain(custom)
            .zip(1..)
        {
            if symbol < singles.len() && options.blank != char::from_u32(symbol as u32) {
                singles[symbol] = value;
            }
        }
        let decimal = alphabet == Some(Alphabet::Decimal);
        Ok(Spelling {
            options,
            side,
            singles,
            decimal,
            minus_one_is_blank,
        })
    }

    /// The value of a token, 0 for a blank.
    #[inline]
    pub fn value(&self, text: &str) -> Option<u16> {
        let plain = plain(text);
        match plain.as_bytes() {
            [] => Some(0),
            [byte] => Some(self.singles[usize::from(byte.to_ascii_uppercase())])
                .filter(|&value| value != UNREADABLE),
            b"-1" => self.minus_one_is_blank.then_some(0),
            [b'1'..=b'9', ..] if self.decimal => plain
                .parse()
                .ok()
                .filter(|&value| usize::from(value) <= self.side),
            _ => self.named(plain.parse().ok()?),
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
        if values.clone().max() == Some(UNREADABLE) {
            let cells: Vec<Token> = line.chars().step_by(step).collect();
            self.read(&cells, tokens);
        } else {
            tokens.push_row(values, line.span, step as u32);
        }
    }
}
