//! Compares a puzzle and its answer with the solution that they were meant to have.

use garns_base::phrase::joined;
use garns_base::{Message, Named};
use garns_board::{Board, Finding};
use garns_rules::{Cage, Cell, Diagonal, Grid, Symmetry};
use itertools::Itertools;

use super::erratum::{Erratum, Misprinted};
use super::solution::{as_clues, meant_solution};
use super::{PrintedBoard, say};
use crate::{Outcome, Solver};

/// A symmetric pattern may have lost up to this many clues.
const MOST_LOST_CLUES: usize = 3;
/// No more of a board's findings than this are listed.
const MOST_FINDINGS: usize = 3;

/// What is wrong with a puzzle and its answer.
pub(super) struct Verdict {
    pub errata: Vec<Erratum>,
    /// The faults that cannot be put down to one misprinted value, such as having no solution.
    pub faults: Vec<Message>,
}

/// The faults of a board when it is checked by itself. None are reported for a board that is in
/// doubt, since they may come from misreading it.
pub(super) fn faults_of(printed: &PrintedBoard, solver: &Solver) -> Vec<Message> {
    if !printed.doubtful.is_empty() || !printed.doubts.is_empty() {
        return Vec::new();
    }
    Vec::from_iter(findings_of(&printed.board).or_else(|| why_unsound(&printed.board, solver)))
}

/// Its first few findings in one sentence, since one misprint makes several.
fn findings_of(board: &Board) -> Option<Message> {
    let findings = board
        .findings()
        .unique_by(Finding::cell)
        .take(MOST_FINDINGS);
    let findings = findings
        .map(|finding| Message::new(say::at_cell(finding.cell(), finding.message())))
        .collect_vec();
    (!findings.is_empty()).then(|| Message::new(joined(&findings, "; ")))
}

fn why_unsound(board: &Board, solver: &Solver) -> Option<Message> {
    let soundness = match solver.soundness(board) {
        Ok(soundness) => soundness,
        Err(error) => return Some(error.message().clone()),
    };
    soundness
        .caveat()
        .cloned()
        .or_else(|| match soundness.outcome() {
            Outcome::Unsolvable => Some(Message::new(say::no_solution())),
            Outcome::Ambiguous(..) => Some(Message::new(say::several_solutions())),
            Outcome::Unknown(_) if board.unchecked().is_empty() => {
                Some(Message::new(say::out_of_time()))
            }
            Outcome::Unique(_) | Outcome::Unknown(_) => None,
        })
}

/// Settles the doubtful cells of both, and finds their errata.
pub(super) fn proofread(
    puzzle: &mut PrintedBoard,
    answer: &mut PrintedBoard,
    solver: &Solver,
) -> Verdict {
    let Some(solution) = meant_solution(&puzzle.board, answer, solver) else {
        let mut faults = vec![Message::new(say::no_common_solution(answer.place()))];
        faults.extend(faults_of(puzzle, solver));
        return Verdict {
            errata: Vec::new(),
            faults,
        };
    };
    let is_right = |cell: Cell, value: u16| value == 0 || solution.get(cell) == Some(value);
    // A misread outline changes the totals of several cages. So if any cage with a wrong total is
    // in doubt, all such cages are put in doubt, instead of being reported as misprints.
    let wrong_cages = wrong_sums(&puzzle.board, &solution)
        .map(|(_, cage, _)| cage.cells()[0])
        .collect_vec();
    let are_cages_in_doubt = wrong_cages.iter().any(|&cell| puzzle.is_in_doubt(cell));
    let kept = if are_cages_in_doubt {
        wrong_cages
    } else {
        Vec::new()
    };
    puzzle.doubtful = puzzle
        .doubtful
        .iter()
        .chain(&kept)
        .copied()
        .sorted()
        .dedup()
        .collect();
    puzzle.settle(&kept, is_right);
    let leaves_clues_out = !answer.is_answer();
    answer.settle(&[], |cell, value| {
        is_right(cell, value)
            && (value > 0 || leaves_clues_out && puzzle.board.clues().get(cell).is_some())
    });
    if answer.page().is_some() {
        // Only the digits of a scanned answer matter, so doubts about its markings are dropped.
        answer.doubts.clear();
    }
    Proofreader {
        puzzle,
        answer,
        solution: &solution,
        solver,
    }
    .verdict()
}

/// Each cage whose sum is not its total in `solution`, with its position and that total.
fn wrong_sums<'a>(
    puzzle: &'a Board,
    solution: &'a Grid,
) -> impl Iterator<Item = (usize, &'a Cage, u32)> {
    let cages = puzzle.geometry().cages().iter().enumerate();
    cages.filter_map(|(position, cage)| {
        let total = cage
            .cells()
            .iter()
            .filter_map(|&cell| solution.get(cell))
            .map(u32::from)
            .sum();
        (cage.sum() != Some(total) && cage.sum().is_some()).then_some((position, cage, total))
    })
}

struct Proofreader<'a> {
    puzzle: &'a PrintedBoard,
    answer: &'a PrintedBoard,
    solution: &'a Grid,
    solver: &'a Solver<'a>,
}

impl Proofreader<'_> {
    fn verdict(&self) -> Verdict {
        let mut errata = self.wrong_clues();
        for (position, cage, meant) in wrong_sums(&self.puzzle.board, self.solution) {
            if !self.puzzle.is_in_doubt(cage.cells()[0]) {
                let (kind, printed) = (Misprinted::Sum(position), cage.sum().unwrap_or(0));
                errata.push(Erratum {
                    kind,
                    printed,
                    meant,
                    ..self.clue(cage.cells()[0], 0)
                });
            }
        }
        let mut faults = Vec::new();
        let is_clear = self.puzzle.doubtful.is_empty() && self.puzzle.doubts.is_empty();
        if is_clear && !self.is_sound(&errata) {
            if let Some(broken) = findings_of(&as_clues(&self.mended(&errata), self.solution)) {
                faults.push(Message::new(say::answer_breaks(
                    self.answer.place(),
                    broken,
                )));
            } else if self.needs_diagonals(&errata) {
                faults.push(Message::new(say::needs_diagonals()));
            } else {
                errata.extend(self.lost_clues(&errata));
                faults.extend(why_unsound(&self.mended(&errata), self.solver));
            }
        }
        // A mend is proved only by a puzzle that then has the answer as its one solution.
        let proved = errata
            .iter()
            .filter(|erratum| erratum.is_proved)
            .cloned()
            .collect_vec();
        if !proved.is_empty() && !self.is_sound(&proved) {
            for erratum in &mut errata {
                erratum.is_proved = false;
            }
        }
        errata.extend(self.answer_errata(&self.mended(&errata)));
        Verdict { errata, faults }
    }

    /// The erratum that says that a cell of the puzzle should hold `meant`.
    fn clue(&self, cell: Cell, meant: u16) -> Erratum {
        Erratum {
            kind: Misprinted::Clue,
            cell,
            printed: self.puzzle.board.clues().get(cell).unwrap_or(0).into(),
            meant: meant.into(),
            is_proved: true,
            answer_place: self.answer.place(),
        }
    }

    fn value(&self, cell: Cell) -> u16 {
        self.solution.get(cell).unwrap_or(0)
    }

    fn mended(&self, errata: &[Erratum]) -> Board {
        let mut board = self.puzzle.board.clone();
        for erratum in errata {
            erratum.mend(&mut board);
        }
        board
    }

    fn is_sound(&self, errata: &[Erratum]) -> bool {
        self.has_solution_alone(&self.mended(errata))
    }

    fn has_solution_alone(&self, board: &Board) -> bool {
        self.solver
            .solve(board)
            .is_ok_and(|outcome| outcome.unique() == Some(self.solution))
    }

    fn is_symmetric(&self, errata: &[Erratum]) -> bool {
        !self.mended(errata).symmetries().is_empty()
    }

    /// The errata for the clues that disagree with the solution. If there is only one, it may be
    /// the wrong digit, or belong in a neighbouring cell, or not belong at all. The mend that makes
    /// the puzzle sound is preferred, and then the one that makes it symmetric.
    fn wrong_clues(&self) -> Vec<Erratum> {
        let (board, clues) = (&self.puzzle.board, self.puzzle.board.clues());
        let wrong = clues
            .filled()
            .filter(|&(cell, value)| value != self.value(cell) && !self.puzzle.is_in_doubt(cell));
        let wrong = wrong.collect_vec();
        let replaced = wrong
            .iter()
            .map(|&(cell, _)| self.clue(cell, self.value(cell)))
            .collect_vec();
        let [(cell, value)] = wrong[..] else {
            return replaced;
        };
        let mut mends = vec![replaced];
        for next in board.geometry().neighbours(cell) {
            if clues.get(next).is_none() && self.value(next) == value {
                mends.push(vec![self.clue(cell, 0), self.clue(next, value)]);
            }
        }
        mends.push(vec![self.clue(cell, 0)]);
        let best = mends
            .into_iter()
            .min_by_key(|mend| (!self.is_sound(mend), !self.is_symmetric(mend)));
        best.unwrap_or_default()
    }

    /// Whether the puzzle is a Sudoku X that does not show it. An answer hardly ever has two diagonals
    /// without a repeat by chance.
    fn needs_diagonals(&self, errata: &[Erratum]) -> bool {
        let board = self.mended(errata);
        let mut geometry = board.geometry().clone();
        geometry.add_diagonal(Diagonal::Main);
        geometry.add_diagonal(Diagonal::Anti);
        board.size() > 6
            && self.has_solution_alone(&board.with_puzzle(geometry, board.clues().clone()))
    }

    /// The clues whose loss left the puzzle with several solutions. The gaps in an answer that leaves
    /// the clues out prove where they stood, and so does a symmetric pattern. Otherwise any one cell
    /// that makes the puzzle sound will do, and is proved only if no other does.
    fn lost_clues(&self, errata: &[Erratum]) -> Vec<Erratum> {
        let board = self.mended(errata);
        let (clues, footprint) = (board.clues(), board.geometry().footprint());
        let Ok(Outcome::Ambiguous(first, second)) = self.solver.solve(&board) else {
            return Vec::new();
        };
        let empty = footprint
            .all_cells()
            .filter(|&cell| clues.get(cell).is_none())
            .collect_vec();
        let mut patterns = vec![
            empty
                .iter()
                .copied()
                .filter(|&cell| self.is_gap_in_answer(cell))
                .collect_vec(),
        ];
        for symmetry in Symmetry::ALL
            .iter()
            .filter(|symmetry| symmetry.fits(footprint))
        {
            let has_partner = |&cell: &Cell| clues.get(symmetry.image(cell, footprint)).is_some();
            patterns.push(empty.iter().copied().filter(has_partner).collect());
        }
        let added = |cells: &[Cell]| {
            cells
                .iter()
                .map(|&cell| self.clue(cell, self.value(cell)))
                .collect_vec()
        };
        let mends = |cells: &[Cell]| self.is_sound(&[errata, &added(cells)].concat());
        let mut patterns = patterns
            .into_iter()
            .filter(|cells| (1..=MOST_LOST_CLUES).contains(&cells.len()));
        if let Some(cells) = patterns.find(|cells| mends(cells)) {
            return added(&cells);
        }
        if clues.is_blank() {
            return Vec::new();
        }
        // A clue can only help where it rules out the other solution.
        let other = if first == *self.solution {
            second
        } else {
            first
        };
        let helpful = empty
            .into_iter()
            .filter(|&cell| other.get(cell) != self.solution.get(cell) && mends(&[cell]));
        let helpful = helpful.take(2).collect_vec();
        let first = helpful
            .first()
            .map(|&cell| self.clue(cell, self.value(cell)));
        Vec::from_iter(first.map(|erratum| Erratum {
            is_proved: helpful.len() == 1,
            ..erratum
        }))
    }

    fn is_gap_in_answer(&self, cell: Cell) -> bool {
        !self.answer.is_answer() && self.answer.board.clues().get(cell).is_none()
    }

    fn answer_errata(&self, mended: &Board) -> Vec<Erratum> {
        let mut errata = Vec::new();
        for (cell, meant) in self.solution.filled() {
            let printed = self.answer.board.clues().get(cell).unwrap_or(0);
            let may_be_clue = mended.clues().get(cell).is_some() || self.puzzle.is_in_doubt(cell);
            let is_left_out = self.is_gap_in_answer(cell) && may_be_clue;
            if printed != meant && !is_left_out && !self.answer.is_in_doubt(cell) {
                errata.push(Erratum {
                    kind: Misprinted::Answer,
                    printed: printed.into(),
                    ..self.clue(cell, meant)
                });
            }
        }
        errata
    }
}
