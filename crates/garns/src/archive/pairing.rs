//! Finds each puzzle's answer by its content.
//!
//! A clue agrees with another puzzle's answer only one time in nine. So a puzzle belongs to a grid
//! if all its clues agree with it, or all but a misprint or two. Equal numbers in the captions only
//! break ties, and vouch for a pair that has many misprints or very few clues.

use std::collections::{HashMap, VecDeque};

use garns_base::Error;
use garns_base::sort::sorted_by;
use garns_board::Board;
use garns_rules::Grid;
use itertools::Itertools;

use super::{PrintedBoard, say};
use crate::Solver;

/// Evidence is the natural logarithm of the odds that a grid answers a puzzle. A fact that disagrees
/// takes away this much, and each one that agrees adds the logarithm of the board's side.
const COST_OF_MISPRINT: f32 = 3.0;
/// A pair with misprints needs this much evidence, unless the numbers in its captions are equal.
const ENOUGH_EVIDENCE: f32 = 10.0;
const WORTH_OF_EQUAL_NUMBERS: f32 = 4.0;
/// A pair may have two misprints, plus one for every `FACTS_PER_MISPRINT` clues and sums. If the
/// captions have the same number, or the answer itself has repeats, it may instead have one, plus
/// one for every `FACTS_PER_SURE_MISPRINT`.
const FACTS_PER_MISPRINT: usize = 20;
const FACTS_PER_SURE_MISPRINT: usize = 5;
/// Some answers print only the digits that a player fills in. The empty cells of such an answer may
/// differ from the puzzle's clues in `MOST_GAPS` places, and the two together may have
/// `MOST_FINDINGS` findings.
const MOST_GAPS: usize = 3;
const MOST_FINDINGS: usize = 9;
/// Only this many of the different grids that fit a puzzle are kept, so that memory stays in
/// proportion to the number of boards.
const MOST_CANDIDATES: usize = 16;
/// While a puzzle is compared with the grids, the time limit is checked once for this many of them.
const GRIDS_PER_TIME_CHECK: usize = 1024;

/// For each board that is a puzzle, the index of its answer, if it has one. Fails if a solver is
/// stopped before its puzzle has been compared with every grid.
pub(super) fn pair<'a>(
    boards: &[PrintedBoard],
    solver: &dyn Fn() -> Solver<'a>,
) -> Result<Vec<Option<usize>>, Error> {
    let mut answers = Answers::of(boards);
    let mut pairs = Vec::new();
    for (index, puzzle) in boards.iter().enumerate() {
        if answers.groups.is_empty() || puzzle.is_answer() || puzzle.solution.is_some() {
            continue;
        }
        let facts = Facts::of(puzzle, &solver());
        // Solving may have used up the first solver's time, and the clues alone can still find the answer.
        let candidates = answers.candidates(&facts, &solver())?;
        pairs.extend(candidates.map(|(evidence, group)| (evidence, index, group)));
    }
    let (mut answer_of, mut is_taken) = (vec![None; boards.len()], vec![false; boards.len()]);
    let pairs = sorted_by(pairs, |a, b| b.0.total_cmp(&a.0));
    for &(_, puzzle, group) in &pairs {
        if !is_taken[puzzle]
            && let Some(answer) = answers.groups[group].take(&is_taken)
        {
            (is_taken[puzzle], is_taken[answer]) = (true, true);
            answer_of[puzzle] = Some(answer);
        }
    }
    // A puzzle that is printed twice may have its answer printed only once. So the puzzles that
    // are left may take an answer that is already in use.
    for &(_, puzzle, group) in &pairs {
        let answer = &answers.groups[group].first;
        if !is_taken[puzzle] && answer.is_full {
            (is_taken[puzzle], answer_of[puzzle]) = (true, Some(answer.index));
        }
    }
    Ok(answer_of)
}

/// The boards that may be answers, in groups that have the same evidence for any puzzle. Each is in
/// the group of its grid. If it has a number, it is also in the group of its grid with that number.
#[derive(Default)]
struct Answers<'a> {
    groups: Vec<Group<'a>>,
    /// The positions in `groups` of those with each number, or with none.
    by_number: HashMap<Option<u32>, Vec<usize>>,
}

struct Group<'a> {
    first: Answer<'a>,
    /// The indexes of its boards, without those that it has given out.
    waiting: VecDeque<usize>,
}

impl Group<'_> {
    /// Gives out the first of its boards that is not in use.
    fn take(&mut self, is_taken: &[bool]) -> Option<usize> {
        std::iter::from_fn(|| self.waiting.pop_front()).find(|&index| !is_taken[index])
    }
}

impl<'a> Answers<'a> {
    fn of(boards: &'a [PrintedBoard]) -> Self {
        let (mut answers, mut group_of) = (Answers::default(), HashMap::new());
        let each = boards.iter().enumerate();
        for answer in each.filter_map(|(index, board)| Answer::of(index, board)) {
            let board = &answer.printed.board;
            let shape = (board.size(), board.geometry().grid_corners());
            for number in [None, answer.number].into_iter().dedup() {
                let values = [board.clues().values().collect(), answer.values.clone()];
                let key = (shape, values, answer.has_repeats, number);
                let group = *group_of.entry(key).or_insert(answers.groups.len());
                if group == answers.groups.len() {
                    answers.by_number.entry(number).or_default().push(group);
                    answers.groups.push(Group {
                        first: Answer {
                            number,
                            ..answer.clone()
                        },
                        waiting: VecDeque::new(),
                    });
                }
                answers.groups[group].waiting.push_back(answer.index);
            }
        }
        answers
    }

    /// The groups that fit a puzzle best, each after its evidence.
    fn candidates(
        &self,
        facts: &Facts,
        solver: &Solver,
    ) -> Result<impl Iterator<Item = (f32, usize)> + use<>, Error> {
        let numbers = [facts.number, None].into_iter().dedup();
        let groups = numbers.filter_map(|number| self.by_number.get(&number));
        let mut fitting = Vec::new();
        for (&group, count) in groups.flatten().zip(1..) {
            if count % GRIDS_PER_TIME_CHECK == 0 && solver.is_stopped() {
                return Err(Error::limit(say::not_paired_in_time()));
            }
            let evidence = facts.evidence(&self.groups[group].first);
            fitting.extend(evidence.map(|evidence| (evidence, group)));
        }
        let best_first = sorted_by(fitting, |a, b| b.0.total_cmp(&a.0));
        Ok(best_first.into_iter().take(MOST_CANDIDATES))
    }
}

/// Whether the solution that a text gives along with a puzzle is that puzzle's, but for a few misprints.
pub(super) fn is_own_solution(
    puzzle: &PrintedBoard,
    solution: &PrintedBoard,
    solver: &Solver,
) -> bool {
    let (facts, answer) = (Facts::of(puzzle, solver), Answer::of(0, solution));
    let agrees = |answer: Answer| {
        [&facts.printed, &facts.solved]
            .into_iter()
            .any(|own| facts.agreement(own, &answer, true).is_some())
    };
    facts.printed.is_empty() && facts.solved.is_empty() || answer.is_some_and(agrees)
}

/// A board that may be an answer: a full grid, or one with more values than a puzzle usually has.
#[derive(Clone)]
struct Answer<'a> {
    index: usize,
    printed: &'a PrintedBoard,
    /// Its values, with 0 for those that are in doubt.
    values: Vec<u16>,
    number: Option<u32>,
    is_full: bool,
    has_repeats: bool,
}

impl<'a> Answer<'a> {
    fn of(index: usize, printed: &'a PrintedBoard) -> Option<Self> {
        let board = &printed.board;
        let is_well_filled = 2 * board.clues().filled().count() > board.geometry().area();
        (is_well_filled && !printed.is_surely_puzzle).then(|| Answer {
            index,
            printed,
            values: sure_values(printed),
            number: board.number(),
            is_full: printed.is_answer(),
            has_repeats: !board.is_valid(),
        })
    }
}

fn sure_values(printed: &PrintedBoard) -> Vec<u16> {
    let cells = printed
        .board
        .geometry()
        .all_cells()
        .zip(printed.board.clues().values());
    cells
        .map(|(cell, value)| if printed.is_in_doubt(cell) { 0 } else { value })
        .collect()
}

/// Cells, by their indexes, and the total that they must have. A clue is a fact about one cell.
type Fact = (Vec<usize>, u32);

/// What a puzzle says about its answer.
struct Facts<'a> {
    board: &'a Board,
    number: Option<u32>,
    printed: Vec<Fact>,
    /// The values of its solution, if it has just one. A puzzle with variant rules may have no clue.
    solved: Vec<Fact>,
}

impl<'a> Facts<'a> {
    fn of(puzzle: &'a PrintedBoard, solver: &Solver) -> Self {
        let (board, geometry) = (&puzzle.board, puzzle.board.geometry());
        let of_values = |values: &[u16]| {
            let filled = values.iter().enumerate().filter(|(_, value)| **value > 0);
            filled
                .map(|(index, &value)| (vec![index], value.into()))
                .collect_vec()
        };
        let mut printed = of_values(&sure_values(puzzle));
        for cage in geometry
            .cages()
            .iter()
            .filter(|cage| !puzzle.is_in_doubt(cage.cells()[0]))
        {
            let cells = cage.cells().iter().map(|&cell| geometry.index_of(cell));
            printed.extend(cage.sum().map(|sum| (cells.collect(), sum)));
        }
        let outcome = solver.solve(board).ok();
        let solution = outcome.as_ref().and_then(|outcome| outcome.unique());
        Facts {
            board,
            number: board.number(),
            printed,
            solved: solution.map_or(Vec::new(), |grid| of_values(&grid.values().collect_vec())),
        }
    }

    /// The evidence that `answer` belongs to this puzzle, or `None` if it is too weak to pair them.
    fn evidence(&self, answer: &Answer) -> Option<f32> {
        let grid = answer.printed.board.clues();
        if grid.footprint() != self.board.geometry().footprint() {
            return None;
        }
        let is_vouched_for = self.number.is_some() && self.number == answer.number;
        let evidence = if answer.is_full {
            let each = [&self.printed, &self.solved]
                .map(|facts| self.agreement(facts, answer, is_vouched_for));
            each.into_iter().flatten().reduce(f32::max)?
        } else {
            self.fit_around_clues(grid)?
        };
        Some(
            evidence
                + if is_vouched_for {
                    WORTH_OF_EQUAL_NUMBERS
                } else {
                    0.0
                },
        )
    }

    fn agreement(&self, facts: &[Fact], answer: &Answer, is_vouched_for: bool) -> Option<f32> {
        let most_misprints = match is_vouched_for || answer.has_repeats {
            true => 1 + facts.len() / FACTS_PER_SURE_MISPRINT,
            false => 2 + facts.len() / FACTS_PER_MISPRINT,
        };
        let (mut agreeing, mut misprints) = (0, 0);
        for (cells, total) in facts {
            let values = cells.iter().map(|&index| u32::from(answer.values[index]));
            if values.clone().any(|value| value == 0) {
                continue;
            }
            if values.sum::<u32>() == *total {
                agreeing += 1;
            } else if misprints == most_misprints {
                return None;
            } else {
                misprints += 1;
            }
        }
        let evidence = agreeing as f32 * f32::from(self.board.size()).ln()
            - misprints as f32 * COST_OF_MISPRINT;
        // A perfect match is enough only for a puzzle that has one solution. The few clues of an
        // ambiguous puzzle could agree with any grid by chance.
        let is_perfect = misprints == 0 && !self.solved.is_empty();
        (evidence >= ENOUGH_EVIDENCE || evidence > 0.0 && (is_perfect || is_vouched_for))
            .then_some(evidence)
    }

    /// The evidence for an answer that has values just where the puzzle has no clues.
    fn fit_around_clues(&self, answer: &Grid) -> Option<f32> {
        let cells = self.board.clues().values().zip(answer.values());
        let gaps = cells
            .filter(|&(clue, value)| (clue == 0) == (value == 0))
            .take(MOST_GAPS + 1)
            .count();
        if gaps > MOST_GAPS || self.board.clues().is_blank() {
            return None;
        }
        let geometry = self.board.geometry().without_cages().without_variants();
        let findings = Board::from_grid(geometry, laid_over(answer, self.board.clues()))
            .findings()
            .count();
        // The pattern alone says little, since many puzzles of one book may share it.
        (findings <= MOST_FINDINGS.min(answer.size().into()))
            .then(|| 2.0 * ENOUGH_EVIDENCE - (gaps + findings) as f32)
    }
}

/// The values of `top`, and those of `bottom` where `top` has none.
pub(super) fn laid_over(top: &Grid, bottom: &Grid) -> Grid {
    let values = top
        .values()
        .zip(bottom.values())
        .map(|(top, bottom)| if top > 0 { top } else { bottom });
    Grid::new(top.footprint(), values.collect())
}
