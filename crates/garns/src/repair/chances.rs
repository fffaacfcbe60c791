//! Turns scores into chances, and decides whether the best candidate is safe to apply.
//!
//! The candidates share 100% with one more possibility, which is that none of them is right. Say
//! that two candidates have weights of 90 and 6, and that "none of them" has 4. The first is then
//! 90% likely, and not 94%. Without that third share, a lone coincidence on a ruined board would
//! look certain.
//!
//! To be applied, a candidate must be likely, and must also be nearly sure to overwrite only cells
//! that are wrong. Putting a 5 for an `S` destroys nothing even if the page had an 8. Changing one
//! of two clashing 6s destroys a correct clue if the other was the slip.

use super::Case;
use super::score::{bonus_for_slip, log_add};
use super::search::{Candidate, Found};
use super::slip::Slip;

/// A candidate is applied only if it has this chance of being right,
const CLEAR: f32 = 0.85;
/// and at most this chance of overwriting something that was read correctly.
const MAX_RISK: f32 = 0.02;
/// A runner-up is close if it has this part of the best candidate's chance.
const CLOSE: f32 = 0.1;
/// If all the candidates together have less than this chance, they are coincidences.
const CREDIBLE: f32 = 0.02;
/// The log-probability, against the board as it was read, that its slips are too many or too
/// unlikely for the search to have undone them. It is chosen so that the stated chances come true
/// on boards with one to four slips, which `cargo xtask bench repair` shows.
const NOT_FOUND: f32 = -13.0;

/// What is taken as known about the board, which decides how likely "none of them" is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Premise {
    /// It was not printed as it was read: it is unsound, or the user says that it was symmetric.
    Misread,
    /// It is sound and one clue off symmetry, and its setter may have wanted that.
    MayBeDeliberate,
    /// It is sound once its zeros are written as blanks.
    NoOtherSlip,
}

pub(super) struct Chances<'a> {
    found: &'a Found,
    premise: Premise,
    /// The scores of all the candidates, added as probabilities.
    explained: f32,
    /// The same with "none of them" added.
    total: f32,
}

impl<'a> Chances<'a> {
    pub fn new(case: &Case, found: &'a Found, premise: Premise) -> Self {
        let scores = found.candidates.iter().map(|candidate| candidate.score);
        let explained = scores.fold(f32::MIN, log_add);
        let none_of_them = match premise {
            Premise::Misread => not_found(case),
            // A clue that was taken out on purpose looks just like one that was lost, so the
            // puzzle as it stands keeps at least an even chance.
            Premise::MayBeDeliberate => log_add(as_read(case), explained),
            Premise::NoOtherSlip => f32::MIN,
        };
        Chances {
            found,
            premise,
            explained,
            total: log_add(explained, none_of_them),
        }
    }

    /// The chance, from 0 to 1, that the edits of a candidate are right.
    pub fn of(&self, candidate: &Candidate) -> f32 {
        (candidate.score - self.total).exp()
    }

    pub fn is_credible(&self) -> bool {
        !self.found.candidates.is_empty() && (self.explained - self.total).exp() >= CREDIBLE
    }

    pub fn is_clear(&self) -> bool {
        let Some(best) = self.found.candidates.first() else {
            return false;
        };
        match self.premise {
            Premise::NoOtherSlip => true,
            Premise::MayBeDeliberate => false,
            Premise::Misread => {
                let is_likely = self.of(best) >= CLEAR && self.risk_of(best) <= MAX_RISK;
                is_likely && self.found.is_exhaustive && best.fits_entries
            }
        }
    }

    /// The chance that a candidate overwrites something that was read correctly. It does no harm if
    /// the true board is one that has a slip in each place that it overwrites.
    fn risk_of(&self, candidate: &Candidate) -> f32 {
        let slips = candidate.reading.slips.iter();
        let risky: Vec<&Slip> = slips.filter(|slip| slip.overwrites()).collect();
        if risky.is_empty() {
            return 0.0;
        }
        let mut harmless = 0.0;
        for other in &self.found.candidates {
            if risky
                .iter()
                .all(|slip| slip.is_confirmed_by(&other.reading.slips))
            {
                harmless += self.of(other);
            }
        }
        1.0 - harmless
    }

    pub fn is_close(&self) -> bool {
        match &self.found.candidates[..] {
            [best, second, ..] => self.of(second) > CLOSE * self.of(best),
            _ => false,
        }
    }
}

/// The score that the board would have if it were sound as it was read.
fn as_read(case: &Case) -> f32 {
    let scores = case
        .readings
        .iter()
        .map(|reading| case.scorer.score(reading));
    scores.fold(f32::MIN, log_add)
}

/// The score of the sound boards that the search did not reach.
fn not_found(case: &Case) -> f32 {
    let patterns = &case.scorer.patterns;
    let scores = case.readings.iter().map(|reading| {
        let pattern = patterns.of(&reading.cells);
        case.scorer.without_pattern(reading) + patterns.log_prob_if_mended(pattern)
    });
    scores.fold(f32::MIN, log_add) + NOT_FOUND + bonus_for_slip(case.flaws + 1)
}
