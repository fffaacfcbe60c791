//! Builds boards for formats that list the filled cells one by one, with their values as numbers.

use garns_base::{Error, Span};
use garns_rules::{Cage, Cell, Geometry};

use super::ReadOptions;
use crate::draft::{Draft, Layer, Tokens};
use crate::say;

/// A board that is being filled in, in any order.
pub(super) struct Sparse<'a> {
    geometry: Geometry,
    options: &'a ReadOptions,
    start: Span,
    cells: Vec<SparseCell>,
}

#[derive(Clone)]
struct SparseCell {
    /// Empty for an empty cell.
    text: String,
    span: Span,
    is_clue: bool,
}

impl<'a> Sparse<'a> {
    /// An empty board. Fails if the options contradict the format.
    pub fn new(geometry: Geometry, start: Span, options: &'a ReadOptions) -> Result<Self, Error> {
        check_options(&geometry, options).map_err(|error| error.at(start))?;
        let empty = SparseCell {
            text: String::new(),
            span: start,
            is_clue: true,
        };
        Ok(Sparse {
            cells: vec![empty; geometry.area()],
            geometry,
            options,
            start,
        })
    }

    /// Fills a cell with a clue or an entry. With no text, it only records the cell's place.
    pub fn put(&mut self, cell: Cell, text: &str, span: Span, is_clue: bool) -> Result<(), Error> {
        let index = self
            .geometry
            .checked_index(cell)
            .map_err(|error| error.at(span))?;
        self.cells[index] = SparseCell {
            text: text.to_owned(),
            span,
            is_clue,
        };
        Ok(())
    }

    pub fn into_draft(self) -> Draft {
        let size = self.geometry.size();
        let (mut clues, mut entries) = (Tokens::default(), Tokens::default());
        for cell in &self.cells {
            let (filled, empty) = if cell.is_clue {
                (&mut clues, &mut entries)
            } else {
                (&mut entries, &mut clues)
            };
            filled.push(value(&cell.text, size, self.options), &cell.text, cell.span);
            empty.push(Some(0), "", cell.span);
        }
        let [clues, entries] = [clues, entries]
            .map(|tokens| Layer::unbroken(self.geometry.footprint(), tokens, self.start));
        let mut draft = Draft::new(self.geometry, clues, self.start);
        draft.set_entries(entries);
        draft
    }
}

/// The value that `text` writes on a board of side `size`: 0 for a blank, `None` if unreadable.
pub(super) fn value(text: &str, size: u16, options: &ReadOptions) -> Option<u16> {
    if text.is_empty() || is_chosen_blank(text, options) {
        return Some(0);
    }
    text.parse().ok().filter(|value| (1..=size).contains(value))
}

/// Whether `text` is the mark that the user chose for an empty cell.
pub(super) fn is_chosen_blank(text: &str, options: &ReadOptions) -> bool {
    let Some(blank) = options.blank else {
        return false;
    };
    text.parse()
        .is_ok_and(|mark: char| mark.eq_ignore_ascii_case(&blank))
}

/// Refuses boxes other than those of `geometry`, and any alphabet but the digits themselves.
pub(super) fn check_options(geometry: &Geometry, options: &ReadOptions) -> Result<(), Error> {
    if let Some(boxes) = &options.boxes {
        if boxes.side() != geometry.side() {
            let cause = say::box_does_not_fit(boxes.side(), geometry.side());
            return Err(Error::argument(cause));
        }
        if boxes.box_shape() != geometry.box_shape() {
            return Err(Error::argument(say::states_its_own_boxes()));
        }
    }
    if let Some(alphabet) = &options.alphabet {
        let values = (1..=geometry.size()).map(|value| Some(u32::from(value)));
        if !values.eq(alphabet.iter().map(|symbol| symbol.to_digit(10))) {
            return Err(Error::argument(say::values_are_numbers()));
        }
    }
    Ok(())
}

/// A board with no boxes. Its rows stand in for them, which adds no rule.
pub(super) fn without_boxes(size: u16) -> Result<Geometry, Error> {
    Geometry::with_boxes(1, size)
}

/// The boxes of a board whose format gives only its side. A prime side has none.
pub(super) fn default_boxes(size: u16, options: &ReadOptions) -> Result<Geometry, Error> {
    if options.boxes.is_none() && Geometry::usual_box(size).is_none() {
        return without_boxes(size);
    }
    options.geometry(size.into())
}

/// A board with no clue. `spans` has each cell's place, and a cage is a sum with cell indexes.
pub(super) fn without_clues(
    geometry: Geometry,
    spans: &[Span],
    cages: Vec<(u32, Vec<usize>)>,
    options: &ReadOptions,
) -> Result<Draft, Error> {
    let side = geometry.side();
    let mut board = Sparse::new(geometry, spans[0], options)?;
    for (index, &span) in spans.iter().enumerate() {
        board.put(Cell::at(index, side), "", span, true)?;
    }
    let mut draft = board.into_draft();
    for (sum, indexes) in cages {
        let span = spans[indexes[0]];
        let cells = indexes.into_iter().map(|index| Cell::at(index, side));
        let cage = Cage::new(Some(sum), cells).map_err(|error| error.at(span))?;
        draft.add_cage(cage, span)?;
    }
    Ok(draft)
}
