//! Turns scores into chances, and decides whether the best fix is safe to apply.
//!
//! The fixes share 100% with one more possibility, which is that none of them is right. Say that two
//! fixes have weights of 90 and 6, and that "none of them" has 4. The first is then 90% likely, and not
//! 94%. Without that third share, a lone coincidence on a ruined board would look certain.
//!
//! "None of them" stands for the slips that the search did not undo, because they were too many or of a
//! kind that it does not know. The true board may lie *beyond* any reading that was tried: it may be
//! that reading with further slips undone. So each such reading adds to this share. Say that moving two
//! clues makes the pattern symmetric, and that changing a 7 to a 3 then leaves one solution. The
//! symmetry supports the two moves, but not the 3: the board with only those moves made, and with other
//! slips still in it, is just as symmetric.
//!
//! To be applied, a fix must be likely, and must also be nearly sure to overwrite only cells that are
//! wrong. Putting a 5 for an `S` destroys nothing even if the page had an 8. Changing one of two
//! clashing 6s destroys a correct clue if the other was the slip.

use super::Case;
use super::score::{bonus_for_slip, log_add};
use super::search::{Fix, SearchResult, Tried};
use super::slip::Slip;

/// A fix is applied only if it has at least this chance of being right.
const CLEAR: f32 = 0.85;
/// A fix is applied only if it has at most this chance of overwriting something that was read
/// correctly.
const MAX_RISK: f32 = 0.01;
/// The second fix is close if its chance is more than this fraction of the best one's.
const CLOSE: f32 = 0.1;
/// If all the fixes together have less than this chance, they are taken for coincidences.
const CREDIBLE: f32 = 0.02;

// The constants below give the log-probability that the true board lies beyond a reading that was
// tried, relative to the score of that reading. They are chosen so that the stated chances come true on
// boards with one to four slips of several kinds, which `cargo xtask bench repair` shows.
/// For a reading with several solutions. Many changes would leave it with just one.
const BEYOND_AMBIGUOUS: f32 = -8.0;
/// For a reading with no solution or one, in which no two clues clash.
const BEYOND_OTHER: f32 = -10.0;
/// For a reading in which some clues clash.
const BEYOND_CLASHING: f32 = -9.0;
/// This is added for each clash, since a further slip must lie in one of its two cells.
const EACH_CLASH: f32 = -3.0;
/// This is added for a reading of the last round, in which the search tried no further slip at all.
const AFTER_LAST_ROUND: f32 = 2.0;
/// This is added if the board is a printed answer, that is, a full grid. Two full grids differ in at
/// least four cells, so a repair that gives one is hardly ever a coincidence.
const IN_AN_ANSWER: f32 = -14.0;

/// What is taken as known about the board, which decides how likely "none of them" is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prior {
    /// It was not printed as it was read: it is unsound, or the user says that it was symmetric.
    Misread,
    /// It is sound and one clue off symmetry, and its setter may have wanted that.
    MayBeDeliberate,
    /// It is sound once its zeros are written as blanks.
    NoOtherSlip,
}

pub(super) struct Chances<'a> {
    found: &'a SearchResult,
    prior: Prior,
    /// The scores of all the fixes, added as probabilities.
    explained: f32,
    /// For each reading that was tried, the score of the boards beyond it that were not reached.
    unreached: Vec<f32>,
    /// The scores of the fixes, with "none of them" added.
    total: f32,
}

impl<'a> Chances<'a> {
    pub fn new(case: &Case, found: &'a SearchResult, prior: Prior) -> Self {
        let scores = found.fixes.iter().map(|fix| fix.score);
        let explained = scores.fold(f32::MIN, log_add);
        let mut unreached = Vec::new();
        if prior == Prior::Misread {
            unreached.extend(found.tried.iter().map(|tried| score_beyond(case, tried)));
        }
        let none_of_them = match prior {
            Prior::Misread => unreached.iter().copied().fold(f32::MIN, log_add),
            // A clue that was taken out on purpose looks just like one that was lost, so the
            // puzzle as it stands keeps at least an even chance.
            Prior::MayBeDeliberate => log_add(as_read(case), explained),
            Prior::NoOtherSlip => f32::MIN,
        };
        Chances {
            found,
            prior,
            explained,
            unreached,
            total: log_add(explained, none_of_them),
        }
    }

    /// The chance, from 0 to 1, that the edits of a fix are right.
    pub fn of(&self, fix: &Fix) -> f32 {
        (fix.score - self.total).exp()
    }

    pub fn is_credible(&self) -> bool {
        !self.found.fixes.is_empty() && (self.explained - self.total).exp() >= CREDIBLE
    }

    pub fn is_clear(&self) -> bool {
        let Some(best) = self.found.fixes.first() else {
            return false;
        };
        match self.prior {
            Prior::NoOtherSlip => true,
            Prior::MayBeDeliberate => false,
            Prior::Misread => {
                let is_likely = self.of(best) >= CLEAR && self.risk_of(best) <= MAX_RISK;
                is_likely && self.found.is_exhaustive && best.fits_entries
            }
        }
    }

    /// The chance that a fix overwrites something that was read correctly. A fix does no harm if every
    /// cell that it overwrites was indeed misread, even if it puts the wrong value there.
    fn risk_of(&self, fix: &Fix) -> f32 {
        let slips = fix.reading.slips.iter();
        let risky: Vec<&Slip> = slips.filter(|slip| slip.overwrites()).collect();
        if risky.is_empty() {
            return 0.0;
        }
        let reached = self.found.fixes.iter();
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
        match &self.found.fixes[..] {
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
