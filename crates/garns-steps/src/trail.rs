//! Remembers which step removed what, so that the steps which a result does not need can be left out.

use std::collections::BTreeMap;

use crate::model::{Candidate, Deduction, Position, Premise};

/// Some steps from a position.
pub(super) struct Trail<'a> {
    start: &'a Position<'a>,
    /// The position after the steps.
    pub position: Position<'a>,
    pub steps: Vec<Deduction>,
    removed_by: BTreeMap<Candidate, usize>,
}

impl<'a> Trail<'a> {
    pub fn new(start: &'a Position<'a>) -> Self {
        let mut position = start.clone();
        position.remember_start();
        Trail {
            start,
            position,
            steps: Vec::new(),
            removed_by: BTreeMap::new(),
        }
    }

    pub fn push(&mut self, step: Deduction) {
        let before: Vec<Candidate> = self.position.all_candidates().collect();
        self.position.apply(&step);
        for candidate in before {
            if !self
                .position
                .candidates(candidate.cell)
                .has(candidate.value)
            {
                self.removed_by.insert(candidate, self.steps.len());
            }
        }
        self.steps.push(step);
    }

    /// The steps that some premises rest on, directly or through other steps, in their order.
    pub fn needed_for(mut self, premises: &[Premise]) -> Vec<Deduction> {
        let mut is_needed = vec![false; self.steps.len()];
        self.mark_sources(premises, &mut is_needed);
        for nth in (0..self.steps.len()).rev() {
            if is_needed[nth] {
                self.mark_sources(&self.steps[nth].premises, &mut is_needed[..nth]);
            }
        }
        let mut is_needed = is_needed.into_iter();
        self.steps.retain(|_| is_needed.next() == Some(true));
        self.steps
    }

    /// Sets `is_needed` for each step that made one of these premises true. Only the first
    /// `is_needed.len()` steps are considered.
    fn mark_sources(&self, premises: &[Premise], is_needed: &mut [bool]) {
        let earlier = &self.steps[..is_needed.len()];
        for premise in premises {
            let sole_source = earlier.iter().position(|step| match *premise {
                Premise::Cell { cell, .. } => step.place.is_some_and(|placed| placed.cell == cell),
                Premise::Struck { cage, combination } => step.strike.contains(&(cage, combination)),
                _ => false,
            });
            match sole_source {
                Some(step) => is_needed[step] = true,
                None => self
                    .start
                    .each_excluded(premise, |gone| is_needed[self.removed_by[&gone]] = true),
            }
        }
    }
}
