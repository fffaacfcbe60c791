//! Accessors that the crates above this one need, to repair and filter drafts. They are hidden from
//! users.

use garns_base::Span;

use super::{Draft, Layer, UnreadableSum};

#[doc(hidden)]
impl Draft {
    /// The clues as they were written.
    pub fn clue_layer(&self) -> &Layer {
        &self.clues
    }

    /// Whether entries and pencil marks are written among the clues, in the cells that have none.
    pub fn has_marks_among_cells(&self) -> bool {
        self.has_marks_among_cells
    }

    /// Where the cage at this position in the geometry's list was stated.
    pub fn cage_span(&self, cage: usize) -> Option<Span> {
        self.cage_spans.get(cage).copied()
    }

    /// The cage sums that could not be read as numbers. The board holds those cages without a sum.
    pub fn unreadable_sums(&self) -> &[UnreadableSum] {
        &self.unreadable_sums
    }

    /// The solution that its file states, in reading order, with 0 for a cell that it leaves open.
    pub fn stated_solution(&self) -> Option<Vec<u16>> {
        let cells = &self.stated_solution.as_ref()?.cells;
        Some(cells.iter().map(|&(value, _)| value).collect())
    }

    /// What [`Draft::with_likelihoods`] gave it, or else an empty list.
    pub fn likelihoods(&self) -> &[Vec<f32>] {
        &self.likelihoods
    }
}
