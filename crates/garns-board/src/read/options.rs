//! The options that override what the readers would infer from the content.

use garns_base::phrase::quoted;
use garns_base::{Error, Span, limits};
use garns_rules::{Geometry, Layout};
use itertools::Itertools;

use super::spelling;
use crate::formats::InputFormat;
use crate::say;

/// Choices that override what a [`Reader`](crate::Reader) would infer.
///
/// ```
/// use garns::{ReadOptions, Reader};
///
/// let options = ReadOptions::new().alphabet("WORD")?.blank('+');
/// let draft = Reader::with_options("WORD+++++++++++W".as_bytes(), options).single()?;
/// assert!(draft.is_valid());
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(crate) format: Option<InputFormat>,
    /// Upper case, in the order of their values.
    pub(crate) alphabet: Option<Vec<char>>,
    pub(crate) blank: Option<char>,
    pub(crate) boxes: Option<Geometry>,
    pub(super) layout: Option<Layout>,
    pub(super) labels_as_titles: bool,
    pub(super) avoids_shortcuts: bool,
}

impl ReadOptions {
    /// Infers everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the input as `format`, whatever it looks like.
    #[must_use]
    pub fn format(self, format: InputFormat) -> Self {
        ReadOptions {
            format: Some(format),
            ..self
        }
    }

    /// Names the symbols for 1, 2, 3 and so on, as a list or as ranges: `WORD`, `0-F`, `1-9A-G`.
    pub fn alphabet(self, symbols: &str) -> Result<Self, Error> {
        let Some(alphabet) = expand_alphabet(symbols) else {
            return Err(Error::argument(say::not_an_alphabet(quoted(symbols))));
        };
        Ok(ReadOptions {
            alphabet: Some(alphabet),
            ..self
        })
    }

    /// Names the mark of an empty cell.
    #[must_use]
    pub fn blank(self, mark: char) -> Self {
        ReadOptions {
            blank: Some(mark.to_ascii_uppercase()),
            ..self
        }
    }

    /// Gives the rows and columns of a box, for formats that do not.
    pub fn box_shape(self, rows: u16, cols: u16) -> Result<Self, Error> {
        Ok(ReadOptions {
            boxes: Some(Geometry::with_boxes(rows, cols)?),
            ..self
        })
    }

    /// Says that every board is made of overlapping grids in this layout. It is needed only where the
    /// text does not show the shape: for a butterfly, or for grids that are written one after another.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        ReadOptions {
            layout: Some(layout),
            ..self
        }
    }

    /// Uses a board's label as its title, if it has no title. The label is the rest of the board's
    /// line, such as an id and a rating, or else the line of text above it, such as `Grid 07`.
    #[must_use]
    pub fn labels_as_titles(self, labels_as_titles: bool) -> Self {
        ReadOptions {
            labels_as_titles,
            ..self
        }
    }

    /// Turns the readers' fast paths off, so that a test can compare them with the plain ones.
    #[doc(hidden)]
    #[must_use]
    pub fn avoid_shortcuts(self, avoids_shortcuts: bool) -> Self {
        ReadOptions {
            avoids_shortcuts,
            ..self
        }
    }

    /// Prepares to read `json` that a program made from its own lists of numbers.
    ///
    /// In a file, a 0 beside other blanks is probably a slip. From a program, the number 0 is always
    /// an empty cell, unless another [`blank`](Self::blank) was named.
    #[must_use]
    pub fn for_program_data(self, json: &[u8]) -> Self {
        let has_zero = json
            .split(|byte| b"[,]".contains(byte))
            .any(|item| matches!(item.trim_ascii(), b"0" | b"0.0"));
        let options = self.format(InputFormat::Json);
        if has_zero && options.blank.is_none() {
            options.blank('0')
        } else {
            options
        }
    }

    /// The side that the options imply.
    pub(crate) fn side(&self) -> Option<usize> {
        self.boxes
            .as_ref()
            .map(Geometry::side)
            .or(self.alphabet.as_ref().map(Vec::len))
    }

    /// Whether a board of this side can be read from a format with no header.
    pub(crate) fn allows(&self, side: usize) -> bool {
        let is_in_range = (4..=limits::BOX_SIDE.into()).contains(&side);
        self.side() == Some(side) || is_in_range && Geometry::usual_box(side as u16).is_some()
    }

    pub(crate) fn geometry(&self, side: usize) -> Result<Geometry, Error> {
        match &self.boxes {
            Some(boxes) if boxes.side() == side => Ok(boxes.clone()),
            Some(boxes) => Err(Error::argument(say::box_does_not_fit(boxes.side(), side))),
            None => Geometry::new(u16::try_from(side).unwrap_or(u16::MAX)),
        }
    }

    /// Overlapping grids in `layout`: classic ones, unless the options give other boxes or another side.
    pub(super) fn overlapping(&self, layout: &Layout) -> Result<Geometry, Error> {
        let single = self.geometry(self.side().unwrap_or(9))?;
        let (rows, cols) = single.box_shape().unwrap_or((3, 3));
        Geometry::with_layout(layout, rows, cols)
    }

    /// The report of cells that are those of overlapping grids, and that fit no layout.
    pub(super) fn unknown_layout(&self, span: Span) -> Error {
        match &self.layout {
            Some(layout) => Error::input(span, say::does_not_fit_layout(layout.to_string())),
            None => Error::input(span, say::layout_is_needed()),
        }
    }

    /// Whether the user named `c` as a symbol or as the blank.
    pub(crate) fn names(&self, c: char) -> bool {
        self.value_of(c).is_some()
    }

    /// The value that the user's options give to `c`, which is 0 for their blank.
    #[inline]
    pub(super) fn value_of(&self, c: char) -> Option<u16> {
        let c = c.to_ascii_uppercase();
        if self.blank == Some(c) {
            return Some(0);
        }
        let index = self
            .alphabet
            .as_ref()?
            .iter()
            .position(|&known| known == c)?;
        Some(index as u16 + 1)
    }

    /// Whether `c` could be a cell of a board of this side.
    #[inline]
    pub(super) fn is_symbol(&self, c: char, side: usize) -> bool {
        spelling::is_symbol_of(c, side) || self.names(c)
    }

    /// Whether every character of `text` could be a cell of a board of this side.
    pub(super) fn is_cell_text(&self, text: &str, side: usize) -> bool {
        text.chars().all(|c| self.is_symbol(c, side))
    }

    /// Whether a token could be a cell of a board of this side.
    #[inline]
    pub(super) fn is_cell(&self, text: &str, side: usize) -> bool {
        spelling::fits(text, side)
            || spelling::normalized(text)
                .parse()
                .is_ok_and(|c| self.names(c))
    }

    /// Whether the input may be read as `format`.
    pub(super) fn permits(&self, format: InputFormat) -> bool {
        match self.format {
            None => true,
            Some(InputFormat::Csv) => matches!(format, InputFormat::Line | InputFormat::Grid),
            Some(chosen) => chosen == format,
        }
    }
}

/// The symbols of a list with ranges, in upper case, if they are distinct and not too many.
pub(crate) fn expand_alphabet(symbols: &str) -> Option<Vec<char>> {
    let mut alphabet: Vec<char> = Vec::new();
    let mut rest = symbols.chars();
    while let Some(symbol) = rest.next() {
        if symbol != '-' {
            alphabet.push(symbol.to_ascii_uppercase());
            continue;
        }
        let (from, to) = (alphabet.pop()?.to_digit(36)?, rest.next()?.to_digit(36)?);
        for digit in from..=to {
            alphabet.push(char::from_digit(digit, 36)?.to_ascii_uppercase());
        }
    }
    let has_good_length = (1..=limits::BOX_SIDE.into()).contains(&alphabet.len());
    (has_good_length && alphabet.iter().all_unique()).then_some(alphabet)
}
