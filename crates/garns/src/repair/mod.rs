//! Suggests what a digitised board really said.
//!
//! A printed puzzle has exactly one solution, so a board that has none, or several, was misread.
//! The repairer looks for sound boards that a few slips would turn into the one that was read. If
//! a row reads `7 3 S . . 2`, for example, it tries every value for the `S`, keeps the boards that
//! have one solution, and prefers the one with a 5 because a 5 looks like an `S`.
//!
//! A *slip* is one mistake in copying, such as a wrong digit or a skipped cell. A *reading* is a board
//! that may have been printed, with the slips that would explain the input. A *fix* is a reading that
//! has exactly one solution.
//!
//! A full grid is taken for a printed *answer*. Emptying a misprinted cell would make it sound, but an
//! answer has no empty cells, so its cells are only ever given other digits.
//!
//! 1. [`readings`] makes whole boards from a draft with unreadable, missing or surplus tokens.
//! 2. [`search`] undoes further slips, which [`moves`] lists, until a board is sound.
//! 3. [`score`] ranks the sound boards by the [`likelihood`] of their slips, by their [`pattern`]
//!    of clues and by the [`evidence`] of each cell, such as its entry.
//! 4. [`chances`] turns the scores into percentages, and decides whether one is safe to apply.
//! 5. [`edits`] and [`replacements`] say where each change falls in the input.
//!
//! When nothing credible is found, [`reread`] says what a person should look at.
//!
//! `choose.rs` in `garns-scan` also uses the solver to settle what a board says. It picks only among
//! the digits that the pixels leave open, and never corrects what is clearly printed. This module does
//! suggest such corrections, so it needs a model of how people and software slip, and reports chances.

mod chances;
mod edits;
mod evidence;
mod likelihood;
mod moves;
mod options;
mod pattern;
mod readings;
mod replacements;
mod report;
mod reread;
mod row;
mod score;
mod search;
mod slip;
mod suggestion;

pub use edits::Edit;
pub use options::RepairOptions;
pub use report::{Repair, RepairStatus};
pub use suggestion::Suggestion;

use garns_base::{Error, Message};
use garns_board::{Draft, SourceToken, TokenRow};

use crate::say;
use crate::solve::{Outcome, Solver};
use chances::{Chances, Prior};
use evidence::Evidence;
use pattern::Patterns;
use readings::Reading;
use score::Scorer;
use search::SearchResult;

/// The most slips that are undone on a classic 9 × 9 board, besides the flaws of its draft.
const CLASSIC_DEPTH: usize = 3;
/// The most slips that are undone on other boards, which are much slower to solve. A draft with flaws
/// gets one fewer, because it already has many readings.
const VARIANT_DEPTH: usize = 2;

impl Solver<'_> {
    /// Makes up to `top` suggestions of what the clues and cage sums of a draft should have been. Its
    /// entries count as evidence, and are never changed.
    ///
    /// A board that [has prose](crate::Board::has_prose) never has a clear choice, and it gets
    /// suggestions only if it has one solution as it stands.
    ///
    /// ```
    /// use garns::{Draft, Solver};
    ///
    /// let draft: Draft = ".7.2.4..8.6...13.2....S.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.".parse()?;
    /// let repair = Solver::new().repair(&draft, 3)?;
    /// assert!(repair.clear_choice().unwrap().reason().to_string().starts_with("r3c5: `S` → 5"));
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn repair(&self, draft: &Draft, top: usize) -> Result<Repair, Error> {
        self.repair_with(draft, &RepairOptions::new().top(top))
    }

    /// [`Solver::repair`] with all of its options.
    pub fn repair_with(&self, draft: &Draft, options: &RepairOptions) -> Result<Repair, Error> {
        let board = draft.board();
        // Even a damaged board is refused if it is too large to solve.
        self.prover(board.geometry())?;
        if !board.unchecked().is_empty() {
            return Ok(Repair::unknown(None));
        }
        let token_rows = draft
            .clue_layer()
            .token_rows(board.clues())
            .unwrap_or_default();
        let case = Case::new(draft, &token_rows);
        let mut outcome = Outcome::Unknown(None);
        let doubt = self.doubt_about(board);
        if case.is_whole() {
            let soundness = self.soundness(board)?;
            outcome = soundness.outcome().clone();
            if matches!(outcome, Outcome::Unknown(_)) {
                return Ok(Repair::unknown(soundness.caveat().cloned()));
            }
        } else if let Some(cause) = &doubt {
            // The search assumes that the printed puzzle had one solution by the checked rules, which a
            // puzzle with written rules need not have.
            return Ok(Repair::unknown(Some(Message::new(say::not_repaired(
                cause,
            )))));
        }
        let mut repair = match outcome {
            Outcome::Unique(_) => self.repair_sound(&case, options)?,
            _ => self.repair_unsound(&case, &outcome, options)?,
        };
        repair.is_clear &= doubt.is_none();
        Ok(repair)
    }

    /// Looks at a puzzle that has one solution as it stands. Only a lapse in its symmetry is suspect.
    fn repair_sound(&self, case: &Case, options: &RepairOptions) -> Result<Repair, Error> {
        let clues = case.draft.board().clues().bytes();
        let is_asymmetric = case.scorer.patterns.is_off_by(&clues, 1);
        let has_zeros = case.draft.clue_layer().flaws().next().is_some();
        if has_zeros && !(is_asymmetric && options.restore_symmetry) {
            // Writing the zeros as blanks changes no clue.
            let found = search::search(self, case, 0)?;
            let chances = Chances::new(case, &found, Prior::NoOtherSlip);
            return Ok(case.report(RepairStatus::Damaged, &found, &chances, options));
        }
        if !is_asymmetric {
            return Ok(Repair::bare(RepairStatus::Clean));
        }
        let prior = if options.restore_symmetry {
            Prior::Misread
        } else {
            Prior::MayBeDeliberate
        };
        let found = search::search(self, case, 1)?;
        let chances = Chances::new(case, &found, prior);
        if !chances.is_credible() {
            return Ok(Repair::bare(RepairStatus::Clean));
        }
        Ok(case.report(RepairStatus::Asymmetric, &found, &chances, options))
    }

    fn repair_unsound(
        &self,
        case: &Case,
        outcome: &Outcome,
        options: &RepairOptions,
    ) -> Result<Repair, Error> {
        let depth = if case.draft.board().geometry().is_classic() {
            CLASSIC_DEPTH
        } else if case.is_whole() {
            VARIANT_DEPTH
        } else {
            VARIANT_DEPTH - 1
        };
        let found = search::search(self, case, depth)?;
        let chances = Chances::new(case, &found, Prior::Misread);
        if chances.is_credible() {
            Ok(case.report(RepairStatus::Damaged, &found, &chances, options))
        } else if self.is_stopped() {
            Ok(Repair::unknown(None))
        } else {
            reread::beyond_repair(self, case, outcome)
        }
    }
}

/// One draft under repair, with what every step needs to know about it.
struct Case<'a> {
    draft: &'a Draft,
    /// The tokens of its clues. There are none if rows are missing or surplus.
    token_rows: &'a [TokenRow],
    /// Its unreadable, missing and surplus tokens and its unreadable sums, counted together.
    flaws: usize,
    /// Whether it is a full grid, or very nearly. No repair then empties a cell.
    is_answer: bool,
    /// The whole boards that it may stand for, likeliest first.
    readings: Vec<Reading>,
    scorer: Scorer,
}

impl<'a> Case<'a> {
    fn new(draft: &'a Draft, token_rows: &'a [TokenRow]) -> Self {
        let mut patterns = Patterns::new(draft.board().geometry().footprint());
        let is_answer = readings::is_answer(token_rows);
        // Symmetry says nothing about a full grid. Nor does it in a grid of pencil marks, where the
        // digits that a player has found look like clues.
        patterns.heeds_symmetry = !is_answer && !draft.has_marks_among_cells();
        Case {
            draft,
            token_rows,
            flaws: readings::count_flaws(draft, token_rows),
            is_answer,
            readings: readings::readings(draft, token_rows),
            scorer: Scorer {
                patterns,
                evidence: Evidence::new(draft),
            },
        }
    }

    fn tokens(&self) -> impl Iterator<Item = &'a SourceToken> + use<'a> {
        self.token_rows
            .iter()
            .flat_map(|token_row| &token_row.tokens)
    }

    /// Whether every clue and every sum could be read, taking zeros for blanks if they clearly are.
    fn is_whole(&self) -> bool {
        let is_laid_out =
            !self.token_rows.is_empty() || self.draft.clue_layer().flaws().next().is_none();
        is_laid_out && self.flaws == 0
    }

    fn report(
        &self,
        status: RepairStatus,
        found: &SearchResult,
        chances: &Chances,
        options: &RepairOptions,
    ) -> Repair {
        let suggestions = found
            .fixes
            .iter()
            .take(options.top)
            .map(|fix| Suggestion::new(self, found, fix, chances.of(fix)));
        Repair {
            suggestions: suggestions.collect(),
            is_clear: chances.is_clear(),
            is_close: chances.is_close(),
            ..Repair::bare(status)
        }
    }
}
