//! Suggests what a digitised board really said.
//!
//! A printed puzzle has exactly one solution. So [`readings`] makes whole boards of a damaged one,
//! [`search`] undoes further slips until a board is sound, and the sound boards are ranked by the
//! [`odds`] of their slips and of their [`pattern`] of clues.

mod moves;
mod odds;
mod pattern;
mod readings;
mod search;
mod slip;
mod suggestion;

use itertools::Itertools;

use crate::phrase::{Say, joined, phrase};
use crate::solve::Prover;
use crate::{Board, Draft, Error, Grid, Message, Outcome, Solver, say};
use moves::Mover;
use readings::Reading;
use slip::{Slip, Told};
use suggestion::Page;
pub use suggestion::{Edit, Suggestion};

/// A suggestion this likely clearly leads.
const CLEAR: f32 = 0.9;
/// A runner-up that is this likely, against the best, is close.
const CLOSE: f32 = 0.1;
/// If all suggestions together are less likely than this, they are coincidences.
const CREDIBLE: f32 = 0.02;

/// What [`Solver::repair`] makes of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    status: RepairStatus,
    suggestions: Vec<Suggestion>,
    rows: Vec<u16>,
    is_clear: bool,
    is_close: bool,
}

/// What state a board is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairStatus {
    /// It has one solution, and nothing about it is suspect.
    Clean,
    /// It has one solution, but is one clue off a symmetric pattern.
    Asymmetric,
    /// It is unsound, and there are suggestions.
    Damaged,
    /// It is unsound, and no few slips explain it.
    BeyondRepair,
    /// Time ran out, or it has rules that Garns does not check.
    Unknown,
}

impl RepairStatus {
    /// Its word in JSON.
    pub fn name(self) -> &'static str {
        ["clean", "asymmetric", "damaged", "beyond-repair", "unknown"][self as usize]
    }
}

impl Repair {
    fn without_suggestions(status: RepairStatus, rows: Vec<u16>) -> Self {
        Repair {
            status,
            suggestions: Vec::new(),
            rows,
            is_clear: false,
            is_close: false,
        }
    }

    /// The state of the board.
    pub fn status(&self) -> RepairStatus {
        self.status
    }

    /// The suggestions, best first.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// The best suggestion, if it clearly leads, so that it is safe to apply unseen.
    pub fn clear_choice(&self) -> Option<&Suggestion> {
        self.suggestions.first().filter(|_| self.is_clear)
    }

    /// Whether another suggestion, listed or not, is nearly as likely as the best.
    pub fn is_close(&self) -> bool {
        self.is_close
    }

    /// For a board that is beyond repair, the rows to read again.
    pub fn rows(&self) -> &[u16] {
        &self.rows
    }
}

impl Solver<'_> {
    /// Suggests, `top` at most, what the clues and cage sums of a draft should have been.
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
        let board = &draft.board;
        let is_whole = draft.clues.flaws().next().is_none();
        // Even a damaged board is refused if it is too large to solve.
        Prover::new(&board.geometry)?;
        let outcome = if is_whole {
            self.solve(board)?
        } else {
            Outcome::Unknown(None)
        };
        if !board.unchecked().is_empty() || is_whole && matches!(outcome, Outcome::Unknown(_)) {
            return Ok(Repair::without_suggestions(
                RepairStatus::Unknown,
                Vec::new(),
            ));
        }
        let mover = Mover::new(&board.geometry);
        let is_sound = is_whole && outcome.unique().is_some();
        if is_sound && !mover.patterns.is_off_by(&board.clues.bytes(), 1) {
            return Ok(Repair::without_suggestions(RepairStatus::Clean, Vec::new()));
        }

        let stretches = draft.clues.stretches(&board.clues);
        let (readings, flaws) = stretches.as_ref().map_or((Vec::new(), 0), |stretches| {
            readings::readings(draft, stretches)
        });
        // What the board would score if it were sound as read, and so what any other story competes with.
        let as_read = readings
            .iter()
            .map(|reading| mover.score(reading))
            .fold(f32::MIN, f32::max);
        let depth = if is_sound || flaws > 0 { 1 } else { 2 };
        let (found, is_exhaustive) =
            search::search(self, &board.geometry, &mover, readings, depth)?;

        let best = found.first().map_or(0.0, |(_, score)| *score);
        let weight = |score: f32| (score - best).exp();
        let explained: f32 = found.iter().map(|(_, score)| weight(*score)).sum();
        let total = explained + weight(as_read + if is_sound { 0.0 } else { odds::SOMETHING_ELSE });
        if found.is_empty() || explained < CREDIBLE * total {
            return Ok(match (is_sound, self.is_stopped()) {
                (true, _) => Repair::without_suggestions(RepairStatus::Clean, Vec::new()),
                (_, true) => Repair::without_suggestions(RepairStatus::Unknown, Vec::new()),
                _ => Repair::without_suggestions(
                    RepairStatus::BeyondRepair,
                    self.rows_to_read(draft, &outcome)?,
                ),
            });
        }

        let page = Page {
            draft,
            stretches: stretches.as_deref().unwrap_or_default(),
        };
        let suggest = |(reading, score): &(Reading, f32)| {
            let rivals = found
                .iter()
                .filter(|(other, _)| other.slips.len() <= reading.slips.len())
                .count()
                - 1;
            let is_symmetric = mover.patterns.is_off_by(&reading.cells, 0)
                && reading.slips.iter().any(moves_a_clue);
            Suggestion {
                board: repaired(board, reading),
                edits: page.edits(reading),
                reason: Message::new(reason(
                    reading,
                    board.geometry.side(),
                    is_symmetric,
                    rivals == 0 && is_exhaustive && !is_sound && flaws + usize::from(is_whole) == 1,
                )),
                confidence: weight(*score) / total,
                replacements: page.replacements(reading),
            }
        };
        Ok(Repair {
            status: if is_sound {
                RepairStatus::Asymmetric
            } else {
                RepairStatus::Damaged
            },
            suggestions: found.iter().take(top.max(1)).map(suggest).collect(),
            rows: Vec::new(),
            is_clear: weight(best) / total >= CLEAR && is_exhaustive,
            is_close: found
                .get(1)
                .is_some_and(|(_, score)| weight(*score) > CLOSE),
        })
    }

    /// The rows with a finding, or else those of a conflict or of the cells left in doubt.
    fn rows_to_read(&self, draft: &Draft, outcome: &Outcome) -> Result<Vec<u16>, Error> {
        let mut cells = draft
            .findings()
            .flat_map(|finding| [&[finding.cell()], finding.related()].concat())
            .collect_vec();
        if cells.is_empty() {
            cells = match outcome {
                Outcome::Unsolvable => self.audit(&draft.board)?.conflict().to_vec(),
                _ => outcome.differing(),
            };
        }
        let size = draft.board.size();
        // A missing or surplus row may be any of them.
        let is_everywhere = cells.is_empty() || draft.clues.lacks_rows();
        Ok((1..=size)
            .filter(|&row| is_everywhere || cells.iter().any(|cell| cell.row() == row))
            .collect())
    }
}

fn moves_a_clue(slip: &Slip) -> bool {
    match *slip {
        Slip::Value { read, printed, .. } => read == 0 || printed == 0,
        Slip::Exchange { read, .. } => read.contains(&0),
        Slip::Skipped { .. } | Slip::Extra { .. } => true,
        _ => false,
    }
}

fn repaired(board: &Board, reading: &Reading) -> Board {
    let (geometry, clues) = (
        search::geometry_of(reading, &board.geometry),
        Grid::of_bytes(board.size(), &reading.cells),
    );
    Board {
        geometry,
        clues,
        ..board.clone()
    }
}

fn reason(reading: &Reading, side: usize, is_symmetric: bool, is_alone: bool) -> impl Say {
    phrase(move |lang, f| {
        let slips = reading
            .slips
            .iter()
            .map(|slip| Told(slip, side))
            .collect_vec();
        write!(f, "{} ", joined(&slips, " ").in_lang(lang))?;
        if is_symmetric {
            write!(f, "{} ", say::makes_symmetric().in_lang(lang))?;
        }
        match is_alone && slips.len() == 1 {
            true => say::only_single_change().say(lang, f),
            false => say::leaves_one_solution().say(lang, f),
        }
    })
}
