//! A board as it was read, with its mistakes and the place of every cell in the input.

mod attempt;
mod editor;
mod excerpt;
mod internals;
mod label;
mod layer;
mod picture;
mod solution;
mod spans;
mod tokens;
mod transcript;

pub use editor::{GridEditor, Replacement};
pub(crate) use excerpt::Excerpt;
pub use layer::{Flaw, Layer};
pub(crate) use solution::StatedSolution;
pub use tokens::{Row, Tokens};
pub use transcript::{SourceToken, TokenRow, Transcript};

use std::collections::BTreeMap;

use garns_base::phrase::quoted;
use garns_base::sort::sorted_by_key;
use garns_base::{Error, Message, Span};
use garns_rules::{Cage, Cell, Geometry, Grid, Variant};
use itertools::Itertools;

use crate::board::Board;
use crate::say;

/// A board as it was read: it may have unreadable, missing or surplus cells, and it knows where
/// each cell stood in the input.
///
/// [`Reader`](crate::Reader) makes drafts, and [`Draft::findings`] proofreads one.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(crate) board: Board,
    pub(crate) start: Span,
    pub(crate) clues: Layer,
    /// Present where the entries were written as a grid of their own.
    pub(crate) entries: Option<Box<Layer>>,
    /// The places of entries that were listed one by one.
    pub(crate) entry_spans: BTreeMap<Cell, Span>,
    /// The numbers of the `marks` lines of the sized format.
    pub(crate) marks_lines: Vec<u64>,
    /// Whether entries and pencil marks are written among the clues, in the cells that have none.
    pub(crate) has_marks_among_cells: bool,
    /// Whether it is only a map of regions or cages, whose digits may be written beside it.
    pub(crate) is_map: bool,
    /// Present where the entries and the pencil marks came from another input.
    pub(crate) attempt: Option<Box<Draft>>,
    pub(crate) cage_spans: Vec<Span>,
    pub(crate) variant_spans: Vec<Span>,
    pub(crate) stated_solution: Option<StatedSolution>,
    /// The cage sums that could not be read. The board holds those cages without a sum.
    pub(crate) unreadable_sums: Vec<UnreadableSum>,
    pub(crate) excerpt: Excerpt,
    pub(crate) hints: Vec<Message>,
    /// Empty, unless [`Draft::with_likelihoods`] gave them.
    pub(crate) likelihoods: Vec<Vec<f32>>,
}

/// What stood in place of a cage's sum, such as `l3`.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct UnreadableSum {
    /// The cage's position in the geometry's list.
    pub cage: usize,
    pub text: Box<str>,
    pub span: Span,
}

impl Draft {
    pub(crate) fn new(geometry: Geometry, (clues, layer): (Grid, Layer), start: Span) -> Self {
        Draft {
            board: Board::from_grid(geometry, clues),
            start,
            clues: layer,
            entries: None,
            entry_spans: BTreeMap::new(),
            marks_lines: Vec::new(),
            has_marks_among_cells: false,
            is_map: false,
            attempt: None,
            cage_spans: Vec::new(),
            variant_spans: Vec::new(),
            stated_solution: None,
            unreadable_sums: Vec::new(),
            excerpt: Excerpt::default(),
            hints: Vec::new(),
            likelihoods: Vec::new(),
        }
    }

    pub(crate) fn set_entries(&mut self, (entries, layer): (Grid, Layer)) {
        self.board.entries = entries;
        self.entries = Some(Box::new(layer));
    }

    /// Makes every place point to `span`. This is for a board that was unpacked from a link, whose
    /// cells have no places of their own.
    pub(crate) fn all_at(mut self, span: Span) -> Self {
        self.clues.all_at(span);
        if let Some(entries) = &mut self.entries {
            entries.all_at(span);
        }
        self.cage_spans.fill(span);
        self.variant_spans.fill(span);
        self.entry_spans.clear();
        self.marks_lines.clear();
        for sum in &mut self.unreadable_sums {
            sum.span = span;
        }
        if let Some(solution) = &mut self.stated_solution {
            for (_, place) in &mut solution.cells {
                *place = span;
            }
        }
        Draft {
            start: span,
            excerpt: Excerpt::default(),
            ..self
        }
    }

    pub(crate) fn add_cage(&mut self, cage: Cage, span: Span) -> Result<(), Error> {
        self.cage_spans.push(span);
        self.board
            .geometry
            .add_cage(cage)
            .map_err(|error| error.at(span))
    }

    /// Adds a variant rule that the input states at `span`.
    pub(crate) fn add_variant(
        &mut self,
        kind: &str,
        cells: Vec<Cell>,
        values: Vec<u32>,
        span: Span,
    ) -> Result<(), Error> {
        let variant = Variant::new(kind, cells, values).map_err(|error| error.at(span))?;
        let geometry = &mut self.board.geometry;
        if geometry.size() > variant.largest_side() {
            return self.add_unchecked(variant.kind(), span);
        }
        geometry
            .add_variant(variant)
            .map_err(|error| error.at(span))?;
        self.variant_spans.resize(geometry.variants().len(), span);
        Ok(())
    }

    /// Names a rule that the input states at `span`, and that Garns does not check.
    pub(crate) fn add_unchecked(&mut self, name: &str, span: Span) -> Result<(), Error> {
        let added = self.board.notes.add_unchecked(name);
        added.map_err(|error| error.at(span))
    }

    /// What could be read, with unreadable and missing cells left empty.
    ///
    /// If the draft [is damaged](Draft::is_damaged), this is not the board that was meant.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether a cell is unreadable, missing or surplus, or a cage's sum is unreadable.
    pub fn is_damaged(&self) -> bool {
        self.layers().any(Layer::is_flawed)
            || !self.unreadable_sums.is_empty()
            || self.attempt().is_some_and(Draft::is_damaged)
    }

    /// Fails, with its place, if the sum of a cage could not be read. [`Draft::board`] holds such a
    /// cage without a sum.
    pub fn require_readable_sums(&self) -> Result<(), Error> {
        match self.unreadable_sums.first() {
            Some(sum) => Err(Error::input(sum.span, say::not_a_sum(quoted(&sum.text)))),
            None => Ok(()),
        }
    }

    /// Where the board begins in the input.
    pub fn start(&self) -> Span {
        self.start
    }

    /// Where the clue of `cell`, or the blank in its place, stood in the input.
    pub fn span(&self, cell: Cell) -> Option<Span> {
        if !self.board.geometry.has_cell(cell) {
            return None;
        }
        self.clues.span(cell)
    }

    /// The text of one of the board's lines, for quoting. A very large board keeps only its first
    /// lines.
    pub fn source_line(&self, line: u64) -> Option<&str> {
        self.excerpt.line(line)
    }

    /// Likely causes of the damage, such as a wrong header.
    pub fn hints(&self) -> &[Message] {
        &self.hints
    }

    /// What the input has at `span`.
    #[doc(hidden)]
    pub fn text_at(&self, span: Span) -> Option<String> {
        let line = self.source_line(span.line())?;
        Some(
            line.chars()
                .skip(span.column() as usize - 1)
                .take(span.width() as usize)
                .collect(),
        )
    }

    /// Where the entry of `cell` stood, or else its clue.
    pub(crate) fn entry_span(&self, cell: Cell) -> Option<Span> {
        if let Some(&span) = self.entry_spans.get(&cell) {
            return Some(span);
        }
        if let Some(entries) = &self.entries
            && self.board.entries.get(cell).is_some()
            && let Some(span) = entries.span(cell)
        {
            return Some(span);
        }
        self.span(cell)
    }

    /// The layer of the clues, and that of the entries if they have one.
    fn layers(&self) -> impl Iterator<Item = &Layer> {
        std::iter::once(&self.clues).chain(self.entries.as_deref())
    }

    /// The flaws of the clues, of the entries and of the cages' sums, in reading order.
    pub(crate) fn flaws(&self) -> impl Iterator<Item = (Cell, Flaw, Span)> {
        let of_entries = self.entries.iter().flat_map(|entries| entries.flaws());
        let of_sums = self.unreadable_sums.iter().map(|sum| {
            let flaw = Flaw::UnreadableSum {
                cage: sum.cage,
                text: sum.text.clone(),
            };
            (
                self.board.geometry.cages()[sum.cage].cells()[0],
                flaw,
                sum.span,
            )
        });
        self.clues
            .flaws()
            .merge_by(of_entries, |a, b| a.0 <= b.0)
            .merge_by(sorted_by_key(of_sums, |flaw| flaw.0), |a, b| a.0 <= b.0)
    }
}
