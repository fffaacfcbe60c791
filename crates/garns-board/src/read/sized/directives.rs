//! The lines after a sized board's cells: cages, regions, diagonals, variant rules, entries, pencil
//! marks and notes.

use garns_base::phrase::quoted;
use garns_base::{Error, Named, Span, limits};
use garns_rules::{Cage, Cell, Diagonal, Geometry, Variant};
use itertools::Itertools;

use super::marks::MarksLines;
use crate::board::Notes;
use crate::draft::{Draft, UnreadableSum};
use crate::read::keywords;
use crate::read::line::{Line, Token};
use crate::{glyphs, say};

/// A longer word in place of a cage's sum is not a misread number, and the line is malformed.
const MISREAD_SUM_CHARS: usize = 4;

/// The directives of one board. The first malformed one is the board's error.
#[derive(Default)]
pub(super) struct Directives {
    cages: Vec<(Cage, Span)>,
    unreadable_sums: Vec<UnreadableSum>,
    regions: Vec<(Vec<Cell>, Span)>,
    diagonals: Vec<Diagonal>,
    variants: Vec<(Variant, Span)>,
    entries: Vec<(Cell, u16, Span)>,
    marks: MarksLines,
    notes: Notes,
    error: Option<Error>,
}

impl Directives {
    pub fn new(title: String) -> Self {
        Directives {
            notes: Notes {
                title,
                ..Notes::default()
            },
            ..Directives::default()
        }
    }

    /// Takes a line that is meant as a directive.
    pub fn add(&mut self, line: &Line) {
        if self.error.is_none() {
            self.error = self.parse(line).err();
        }
    }

    fn parse(&mut self, line: &Line) -> Result<(), Error> {
        let whole = line.trimmed().span;
        if line.runs_on {
            return Err(Error::limit(say::line_too_long(limits::LINE_BYTES)).at(whole));
        }
        let mut words = line.words().take_while(|word| !word.text.starts_with('#'));
        let Some(keyword) = words.next() else {
            return Ok(());
        };
        let prose = line
            .raw()
            .split_once([':', '：'])
            .map_or("", |(_, rest)| rest.trim());
        match keyword.text.to_ascii_lowercase().as_str() {
            "cage" => {
                let sum = words
                    .next()
                    .ok_or_else(|| Error::input(whole, say::cage_needs_sum()));
                let sum = self.read_sum(sum?)?;
                let cells = words.map(cell_of).collect::<Result<Vec<_>, _>>()?;
                self.cages.push((
                    Cage::new(sum, cells).map_err(|error| error.at(whole))?,
                    whole,
                ));
            }
            "region" => self
                .regions
                .push((words.map(cell_of).collect::<Result<_, _>>()?, whole)),
            "layout" => return Err(Error::input(whole, say::layout_after_header())),
            "diagonal" => self.add_diagonals(&words.collect::<Vec<_>>(), whole)?,
            "entries" => {
                for word in words {
                    self.entries.push(entry_of(word)?);
                }
            }
            "marks" => self.marks.read(words)?,
            "unchecked:" => self
                .notes
                .add_unchecked(prose)
                .map_err(|error| error.at(whole))?,
            "rules:" if self.notes.rules.is_empty() => self.notes.rules = prose.to_owned(),
            "rules:" => self.notes.rules.extend(["\n", prose]),
            kind if Variant::kind_named(kind).is_some() => {
                let variant = variant_of(kind, words).map_err(|error| placed(error, whole))?;
                self.variants.push((variant, whole));
            }
            _ => {
                let cause = say::not_one_of(quoted(keyword.text), keywords::all().join(" "));
                return Err(Error::input(keyword.span, cause));
            }
        }
        self.within_limits().map_err(|error| error.at(whole))
    }

    /// The sum of the next cage. One that cannot be read is a flaw of the board, as an unreadable
    /// cell is, so that it can be repaired.
    fn read_sum(&mut self, word: Token) -> Result<Option<u32>, Error> {
        let error = match sum_of(word) {
            Ok(sum) => return Ok(sum),
            Err(error) => error,
        };
        if !may_be_misread_sum(word.text) {
            return Err(error);
        }
        self.unreadable_sums.push(UnreadableSum {
            cage: self.cages.len(),
            text: word.text.into(),
            span: word.span,
        });
        Ok(None)
    }

    fn add_diagonals(&mut self, names: &[Token], whole: Span) -> Result<(), Error> {
        if names.is_empty() {
            return Err(not_a_diagonal("", whole.end()));
        }
        for name in names {
            let diagonal = Diagonal::named(name.text);
            self.diagonals
                .push(diagonal.ok_or_else(|| not_a_diagonal(name.text, name.span))?);
        }
        Ok(())
    }

    fn within_limits(&self) -> Result<(), Error> {
        if self.cages.len() > limits::CAGES {
            Err(Error::limit(say::too_many_cages(limits::CAGES)))
        } else if self.variants.len() > limits::VARIANTS {
            Err(Error::limit(say::too_many_variants(limits::VARIANTS)))
        } else if self.regions.len() > limits::BOX_SIDE.into() {
            Err(Error::limit(say::jigsaw_too_large(limits::BOX_SIDE)))
        } else if self.notes.rules.len() > limits::PROSE_BYTES {
            Err(Error::limit(say::prose_too_long(limits::PROSE_BYTES)))
        } else {
            Ok(())
        }
    }

    pub fn apply(self, mut draft: Draft) -> Result<Draft, Error> {
        if let Some(error) = self.error {
            return Err(error);
        }
        if let Some((_, first)) = self.regions.first() {
            draft.board.geometry = jigsaw(&draft.board.geometry, &self.regions, *first)?;
        }
        self.diagonals
            .into_iter()
            .for_each(|diagonal| draft.board.geometry.add_diagonal(diagonal));
        for (cage, span) in self.cages {
            draft.add_cage(cage, span)?;
        }
        draft.unreadable_sums = self.unreadable_sums;
        for (cell, value, span) in self.entries {
            if draft.board.entries.get(cell).is_some() {
                return Err(Error::input(span, say::entered_twice(cell)));
            }
            draft
                .board
                .set_entry(cell, Some(value))
                .map_err(|error| error.at(span))?;
            draft.entry_spans.insert(cell, span);
        }
        self.marks.apply(&mut draft)?;
        draft.board.notes = self.notes;
        for (rule, span) in self.variants {
            draft.add_variant(
                rule.kind(),
                rule.cells().to_vec(),
                rule.values().to_vec(),
                span,
            )?;
        }
        Ok(draft)
    }
}

fn jigsaw(boxed: &Geometry, regions: &[(Vec<Cell>, Span)], at: Span) -> Result<Geometry, Error> {
    if boxed.layout().is_some() {
        return Err(Error::input(at, say::regions_on_layout()));
    }
    if boxed.size() > limits::BOX_SIDE {
        return Err(Error::limit(say::jigsaw_too_large(limits::BOX_SIDE)).at(at));
    }
    let mut labels = vec![0; boxed.area()];
    for ((cells, span), label) in regions.iter().zip(1..) {
        for cell in cells {
            let index = boxed
                .checked_index(*cell)
                .map_err(|error| error.at(*span))?;
            if std::mem::replace(&mut labels[index], label) != 0 {
                return Err(Error::input(*span, say::in_two_regions(cell)));
            }
        }
    }
    if let Some(index) = labels.iter().position(|&label| label == 0) {
        return Err(Error::input(
            at,
            say::in_no_region(Cell::at(index, boxed.side())),
        ));
    }
    Geometry::with_regions(&labels).map_err(|error| error.at(at))
}

/// Whether a word could be a number that was misread, such as `l3` or `S`.
fn may_be_misread_sum(word: &str) -> bool {
    let is_cell = word.parse::<Cell>().is_ok();
    let has_digit =
        word.contains(|c: char| c.is_ascii_digit() || !glyphs::digits_like(c).is_empty());
    !is_cell && has_digit && word.chars().count() <= MISREAD_SUM_CHARS
}

fn sum_of(word: Token) -> Result<Option<u32>, Error> {
    match word.text.parse() {
        _ if word.text == "?" => Ok(None),
        Ok(sum) if !word.text.starts_with('+') => Ok(Some(sum)),
        _ => Err(Error::input(word.span, say::not_a_sum(quoted(word.text)))),
    }
}

/// A variant rule, from the numbers and the cells after its keyword.
fn variant_of<'a>(kind: &str, words: impl Iterator<Item = Token<'a>>) -> Result<Variant, Error> {
    let (mut cells, mut values) = (Vec::new(), Vec::new());
    for word in words {
        match word.text.parse() {
            Ok(value) => values.push(value),
            Err(_) if word.text.parse::<i128>().is_ok() => {
                return Err(Error::input(
                    word.span,
                    say::number_out_of_range(quoted(word.text), u32::MAX),
                ));
            }
            Err(_) => cells.push(cell_of(word)?),
        }
    }
    Variant::new(kind, cells, values)
}

/// Puts an error at `span`, unless it has a place already.
fn placed(error: Error, span: Span) -> Error {
    if error.span().is_some() {
        error
    } else {
        error.at(span)
    }
}

fn not_a_diagonal(text: &str, span: Span) -> Error {
    Error::input(span, say::not_one_of(quoted(text), "main, anti"))
}

fn cell_of(word: Token) -> Result<Cell, Error> {
    word.text
        .parse()
        .map_err(|error: Error| error.at(word.span))
}

fn entry_of(word: Token) -> Result<(Cell, u16, Span), Error> {
    let entry = word
        .text
        .split_once('=')
        .and_then(|(cell, value)| Some((cell.parse().ok()?, value.parse().ok()?, word.span)));
    entry.ok_or_else(|| Error::input(word.span, say::not_an_entry(quoted(word.text))))
}
