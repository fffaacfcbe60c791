//! Weighs a reading against everything that is known about the board.
//!
//! A score is a log-probability, so its parts add up, and only the difference between two scores
//! means anything. A reading that scores 2.3 more than another is e^2.3, or ten, times as likely.

use super::evidence::Evidence;
use super::pattern::Patterns;
use super::readings::Reading;

pub(super) struct Scorer {
    pub patterns: Patterns,
    pub evidence: Evidence,
}

impl Scorer {
    /// The score of a reading, as far as it can be known without solving it.
    pub fn score(&self, reading: &Reading) -> f32 {
        let pattern = self.patterns.of(&reading.cells);
        self.without_pattern(reading) + self.patterns.log_prob(pattern)
    }

    /// The part of the score that comes from the slips, and from the evidence of each cell.
    pub fn without_pattern(&self, reading: &Reading) -> f32 {
        let bonus: f32 = (1..=reading.slips.len()).map(bonus_for_slip).sum();
        reading.log_prob + bonus + self.evidence.of_clues(&reading.cells)
    }
}

/// The logarithm of how much likelier the `nth` slip of a board is than its first.
///
/// Slips come together, because a poor scan is poor all over. If nothing is known about the quality
/// of the scan, each slip that is found raises the expected rate, and the nth is n times as likely.
pub(super) fn bonus_for_slip(nth: usize) -> f32 {
    (nth as f32).ln()
}

/// The log-probability of either of two events that exclude each other.
pub(super) fn log_add(a: f32, b: f32) -> f32 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}
