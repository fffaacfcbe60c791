//! Remembers which step removed what, so that the steps which a result does not need can be left out.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::model::{Candidate, Deduction, Position, Premise};

/// Some rounds of steps from a position. The steps of one round are all found in the same position.
pub(super) struct Trail<'a> {
    start: &'a Position<'a>,
    /// The position after the steps.
    pub position: Position<'a>,
    /// Each step, with the position in which it was found.
    steps: Vec<(Deduction, Rc<Position<'a>>)>,
    /// For each cell, the values that it has lost, each with the step that removed it.
    removers: Vec<Vec<(usize, usize)>>,
}

/// For each step that is needed, by its index, the removals that it is needed for.
type Needs = BTreeMap<usize, Vec<Candidate>>;

impl<'a> Trail<'a> {
    pub fn new(start: &'a Position<'a>) -> Self {
        let mut position = start.clone();
        position.remember_start();
        Trail {
            start,
            position,
            steps: Vec::new(),
            removers: vec![Vec::new(); start.structure.area()],
        }
    }

    /// Takes the steps of a round. Where several remove a candidate, the first has the credit.
    pub fn push(&mut self, round: Vec<Deduction>) {
        let before = Rc::new(self.position.clone());
        for step in round {
            let mut removed = step.remove.clone();
            if let Some(placed) = step.place.filter(|&placed| self.position.has(placed)) {
                removed.extend(Candidate::in_cell(
                    placed.cell,
                    self.position.candidates(placed.cell),
                ));
                self.position
                    .each_rival_of_its_value(placed, |rival| removed.push(rival));
            }
            for gone in removed.into_iter().filter(|&gone| self.position.has(gone)) {
                self.removers[gone.cell].push((gone.value, self.steps.len()));
            }
            self.position.change(&step);
            self.steps.push((step, Rc::clone(&before)));
        }
        self.position.refresh();
    }

    /// The steps that some premises rest on, directly or through other steps, in their order.
    pub fn needed_for(&self, premises: &[Premise], wants_words: bool) -> Vec<Deduction> {
        let mut needs = Needs::new();
        self.add_needs(premises, &mut needs);
        self.argued(needs, wants_words)
    }

    /// All the steps, for when they lead to no digit.
    pub fn all_steps(&self, wants_words: bool) -> Vec<Deduction> {
        let mut needs = Needs::new();
        for (cell, removers) in self.removers.iter().enumerate() {
            for &(value, step) in removers {
                needs
                    .entry(step)
                    .or_default()
                    .push(Candidate { cell, value });
            }
        }
        self.argued(needs, wants_words)
    }

    /// Makes the arguments of the needed steps, and returns them in order. It works from the last
    /// step backwards, since each argument may turn out to need earlier steps.
    fn argued(&self, mut needs: Needs, wants_words: bool) -> Vec<Deduction> {
        let mut told = Vec::new();
        while let Some((nth, mut needed)) = needs.pop_last() {
            let (step, position) = &self.steps[nth];
            needed.sort_unstable();
            needed.dedup();
            let deductions = match &step.pending {
                Some(pending) => pending.0(position, &needed, wants_words),
                None => vec![step.clone()],
            };
            for deduction in deductions.into_iter().rev() {
                self.add_needs(&deduction.premises, &mut needs);
                told.push(deduction);
            }
        }
        told.reverse();
        told
    }

    fn add_needs(&self, premises: &[Premise], needs: &mut Needs) {
        for premise in premises {
            if let Premise::Struck { cage, combination } = *premise
                && let Some(nth) = self
                    .steps
                    .iter()
                    .position(|(step, _)| step.strike.contains(&(cage, combination)))
            {
                needs.entry(nth).or_default();
            }
            self.start.each_excluded(premise, |gone| {
                let remover = self.removers[gone.cell]
                    .iter()
                    .find(|&&(value, _)| value == gone.value);
                let &(_, nth) = remover.expect("a premise is true where its step was found");
                needs.entry(nth).or_default().push(gone);
            });
        }
    }
}
