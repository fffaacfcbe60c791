//! Chooses the steps of a solve.
//!
//! On a board with cages or variant rules, there is always something to remove, and most of it is of no use.
//! So the solve looks ahead, round by round, until some digits come within reach. It goes for the one that
//! a person would see first, and keeps only the steps which that digit needs.

use std::collections::BTreeMap;

use crate::ladder::{self, Ladder};
use crate::lesson::Lesson;
use crate::model::{Deduction, Finds, Position, Premise, Purpose};
use crate::tidy::{fitted, in_sequence, without_unused};
use crate::trail::Trail;

// What it costs to see a step, besides its difficulty in tenths. These were fitted to the order in which
// people filled in the cells of Killers.
const ANY_STEP: usize = 20;
/// For each house, cage and placed digit that the rule of 45 adds up.
const EACH_TERM: usize = 20;
/// For a look through a house, and for each of its empty cells.
const HOUSE: usize = 40;
const EACH_PLACE: usize = 2;
/// A digit is this much easier to see for each other one that was placed while it was within reach.
const EACH_WAIT: usize = 10;

/// Some steps, and whether they reach their goal.
pub(crate) struct Solve {
    pub steps: Vec<Deduction>,
    pub is_finished: bool,
}

/// For each cell whose digit has come within reach, how many cells were empty then.
pub(crate) type Sightings = BTreeMap<usize, usize>;

impl Lesson<'_> {
    /// The steps from `start` to the solution. It stops early after a step that is harder than `most_difficulty`.
    pub(crate) fn solve(
        &self,
        start: &Position,
        ladder: Ladder,
        purpose: Purpose,
        most_difficulty: u8,
    ) -> Solve {
        let (mut position, mut steps, mut sightings) =
            (start.clone(), Vec::new(), Sightings::new());
        let mut is_finished = true;
        while position.empty_count() > 0 && is_finished {
            let next = if position.structure.is_ruled() {
                self.next_digit(&position, ladder, purpose, &mut sightings)
            } else {
                let step = ladder::first(&position, ladder, self.finds(purpose));
                Solve {
                    is_finished: step.is_some(),
                    steps: Vec::from_iter(step),
                }
            };
            is_finished = next.is_finished;
            for step in next.steps {
                if let Some(step) = fitted(step, &position) {
                    is_finished &= step.difficulty <= most_difficulty;
                    position.change(&step);
                    steps.push(step);
                }
            }
            position.refresh();
        }
        if is_finished && start.structure.is_ruled() {
            steps = without_unused(start, steps, &[]);
        }
        Solve {
            steps: in_sequence(start, steps),
            is_finished,
        }
    }

    /// The steps that the next digit needs. If no digit can be reached, they are all the steps that were found.
    pub(crate) fn next_digit(
        &self,
        start: &Position,
        ladder: Ladder,
        purpose: Purpose,
        sightings: &mut Sightings,
    ) -> Solve {
        let finds = Finds {
            can_wait: true,
            ..self.finds(purpose)
        };
        let is_ruled = start.structure.is_ruled();
        let mut trail = Trail::new(start);
        let mut digits = loop {
            let mut round = match is_ruled {
                true => ladder::round(&trail.position, ladder, finds.clone()),
                false => Vec::from_iter(ladder::first(&trail.position, ladder, finds.clone())),
            };
            if round.is_empty() {
                return Solve {
                    steps: trail.all_steps(finds.wants_words),
                    is_finished: false,
                };
            }
            if round.iter().any(|step| step.place.is_some()) {
                round.retain(|step| step.place.is_some());
                break round;
            }
            trail.push(round);
        };
        if is_ruled {
            // One plain removal and a single may well be easier to see than the digits found so far.
            trail.push(ladder::round(
                &trail.position,
                &[ladder::PLAIN_REMOVALS],
                finds.clone(),
            ));
            digits.extend(ladder::round(
                &trail.position,
                &[ladder::RULED_SINGLES],
                finds.clone(),
            ));
        }
        let cost = |digit: &Deduction| {
            let cell = digit.place.map_or(0, |placed| placed.cell);
            let waited =
                *sightings.entry(cell).or_insert(start.empty_count()) - start.empty_count();
            let needed = trail.needed_for(&digit.premises, false);
            let work: usize = needed
                .iter()
                .chain([digit])
                .map(|step| cost_of(step, start))
                .sum();
            work as isize - (EACH_WAIT * waited) as isize
        };
        let digit = digits
            .into_iter()
            .min_by_key(cost)
            .expect("a digit was found");
        let mut steps = trail.needed_for(&digit.premises, finds.wants_words);
        steps.push(digit);
        Solve {
            steps,
            is_finished: true,
        }
    }
}

fn cost_of(step: &Deduction, position: &Position) -> usize {
    let looking = step.premises.iter().map(|premise| match premise {
        Premise::Totals { houses, cages } => {
            EACH_TERM * (houses.len() + cages.len() + step.premises.len() - 1)
        }
        Premise::Places { house, .. } => HOUSE + EACH_PLACE * position.empty_places(*house).len(),
        _ => 0,
    });
    ANY_STEP + usize::from(step.difficulty) + looking.sum::<usize>()
}
