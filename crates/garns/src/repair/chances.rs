//! Turns scores into chances, and decides whether the best candidate is safe to apply.
//!
//! The candidates share 100% with one more possibility, which is that none of them is right. Say
//! that two candidates have weights of 90 and 6, and that "none of them" has 4. The first is then
//! 90% likely, and not 94%. Without that third share, a lone coincidence on a ruined board would
//! look certain.
//!
//! "None of them" stands for the slips that the search did not undo, because they were too many or of
//! a kind that it does not know. Those may lie beyond any reading that it tried, so each such reading
//! adds its part. Say that moving two clues makes the pattern symmetric, and that changing a 7 to a 3
//! then leaves one solution. The symmetry speaks for the two moves, but not for the 3: the board with
//! only those moves made, and with other slips still in it, is just as symmetric.
//!
//! To be applied, a candidate must be likely, and must also be nearly sure to overwrite only cells
//! that are wrong. Putting a 5 for an `S` destroys nothing even if the page had an 8. Changing one
//! of two clashing 6s destroys a correct clue if the other was the slip.

use super::Case;
use super::score::{bonus_for_slip, log_add};
use super::search::{Candidate, Found, Tried};
use super::slip::Slip;

/// A candidate is applied only if it has this chance of being right,
const CLEAR: f32 = 0.85;
/// and at most this chance of overwriting something that was read correctly.
const MAX_RISK: f32 = 0.01;
/// A runner-up is close if it has this part of the best candidate's chance.
const CLOSE: f32 = 0.1;
/// If all the candidates together have less than this chance, they are coincidences.
const CREDIBLE: f32 = 0.02;

// The log-probability, against a reading that was tried, that the true board lies beyond it and was
// not reached. The figures are chosen so that the stated chances come true on boards with one to four
// slips of several kinds, which `cargo xtask bench repair` shows.
/// The reading has several solutions. Many changes would leave it with just one.
const BEYOND_AMBIGUOUS: f32 = -8.0;
/// It has no solution or one, and no clash.
const BEYOND_OTHER: f32 = -10.0;
/// It has clashes. This counts once,
const BEYOND_CLASHING: f32 = -9.0;
/// and this counts for each clash, since a further slip must lie in one of its two cells.
const EACH_CLASH: f32 = -3.0;
/// This is added if the search ended there, so that even a single further slip went untried.
const AFTER_LAST_ROUND: f32 = 2.0;
/// This is added for an answer. Two full grids differ in at least four cells, so a repair that gives
/// one is hardly ever a coincidence.
const IN_AN_ANSWER: f32 = -14.0;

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
    /// For each reading that was tried, the score of the boards beyond it that were not reached.
    unreached: Vec<f32>,
    /// The scores of the candidates, with "none of them" added.
    total: f32,
}

impl<'a> Chances<'a> {
    pub fn new(case: &Case, found: &'a Found, premise: Premise) -> Self {
        let scores = found.candidates.iter().map(|candidate| candidate.score);
        let explained = scores.fold(f32::MIN, log_add);
        let mut unreached = Vec::new();
        if premise == Premise::Misread {
            unreached.extend(found.tried.iter().map(|tried| score_beyond(case, tried)));
        }
        let none_of_them = match premise {
            Premise::Misread => unreached.iter().copied().fold(f32::MIN, log_add),
            // A clue that was taken out on purpose looks just like one that was lost, so the
            // puzzle as it stands keeps at least an even chance.
            Premise::MayBeDeliberate => log_add(as_read(case), explained),
            Premise::NoOtherSlip => f32::MIN,
        };
        Chances {
            found,
            premise,
            explained,
            unreached,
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
        let reached = self.found.candidates.iter();
        let reached = reached.map(|other| (&other.reading, other.score));
        let beyond = self.found.tried.iter().map(|tried| &tried.reading);
        let mut risk = 0.0;
        for (other, score) in reached.chain(beyond.zip(self.unreached.iter().copied())) {
            if !risky.iter().all(|slip| slip.is_confirmed_by(&other.slips)) {
                risk += (score - self.total).exp();
            }
        }
        risk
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

/// The score of the sound boards that lie beyond a reading, and that the search did not reach.
fn score_beyond(case: &Case, tried: &Tried) -> f32 {
    let (reading, patterns) = (&tried.reading, &case.scorer.patterns);
    let mut beyond = match tried.clashes {
        0 if tried.is_ambiguous => BEYOND_AMBIGUOUS,
        0 => BEYOND_OTHER,
        clashes => BEYOND_CLASHING + EACH_CLASH * clashes as f32,
    };
    if tried.is_last {
        beyond += AFTER_LAST_ROUND;
    }
    if case.is_answer {
        beyond += IN_AN_ANSWER;
    }
    case.scorer.without_pattern(reading)
        + patterns.log_prob_if_mended(patterns.of(&reading.cells))
        + bonus_for_slip(reading.slips.len() + 1)
        + beyond
}
