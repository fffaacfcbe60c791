//! Collects what a technique finds, and tells it when to stop looking.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::{Candidate, Deduction, Leads, Pending, Position, Technique, Words};

/// A technique passes this on with `?`, and so returns as soon as enough has been found.
pub(crate) type Flow = ControlFlow<()>;
pub(crate) const KEEP_LOOKING: Flow = ControlFlow::Continue(());

/// Looks for one technique in a position.
pub(crate) type Finder = fn(&Position, &mut Finds) -> Flow;

/// What deductions are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// The first one, under exactly the conditions that Sudoku Explainer sets, with no words.
    Explainer,
    /// The first one, with no words.
    Measure,
    /// The first one.
    Teach,
    /// All of them.
    List,
}

#[derive(Clone)]
pub(crate) struct Finds<'a> {
    /// Whether a technique keeps to the conditions that Sudoku Explainer sets.
    pub follows_explainer: bool,
    pub wants_all: bool,
    pub wants_words: bool,
    /// Whether an argument may be left [pending](Pending).
    pub can_wait: bool,
    /// Whether a technique may assume that the puzzle has one solution.
    pub allows_uniqueness: bool,
    /// The solution, if it is known. It serves only to skip assumptions that are true, and so cannot
    /// lead to a contradiction. No deduction rests on it.
    pub solution: Option<&'a [u8]>,
    /// Without these, each nested chain is the shortest there is, and takes a whole search.
    pub leads: Option<&'a RefCell<Leads>>,
    pub stop: &'a dyn Fn() -> bool,
    pub found: Vec<Deduction>,
}

impl<'a> Finds<'a> {
    pub fn new(purpose: Purpose) -> Self {
        Finds {
            follows_explainer: purpose == Purpose::Explainer,
            wants_all: purpose == Purpose::List,
            wants_words: matches!(purpose, Purpose::Teach | Purpose::List),
            can_wait: false,
            allows_uniqueness: false,
            solution: None,
            leads: None,
            stop: &|| false,
            found: Vec::new(),
        }
    }

    /// Takes a deduction, unless it changes nothing. Its words are made only if they are wanted.
    pub fn add(&mut self, mut deduction: Deduction, words: impl FnOnce() -> Words) -> Flow {
        if self.wants_words && !deduction.changes_nothing() {
            deduction.words = Some(Box::new(words()));
        }
        self.add_worded(deduction)
    }

    /// As [`Finds::add`], for a deduction whose words have been made already, or are not wanted.
    pub fn add_worded(&mut self, deduction: Deduction) -> Flow {
        if deduction.changes_nothing() {
            return KEEP_LOOKING;
        }
        self.found.push(deduction);
        if self.wants_all {
            KEEP_LOOKING
        } else {
            ControlFlow::Break(())
        }
    }

    /// Takes some removals, and a function that can argue for any of them. It is called at once, unless
    /// that can wait.
    pub fn add_pending(
        &mut self,
        position: &Position,
        technique: Technique,
        remove: Vec<Candidate>,
        argue: impl Fn(&Position, &[Candidate], bool) -> Vec<Deduction> + 'static,
    ) -> Flow {
        if remove.is_empty() {
            return KEEP_LOOKING;
        }
        if self.can_wait {
            let mut deduction = Deduction::removing(technique, remove, Vec::new());
            deduction.pending = Some(Pending(Rc::new(argue)));
            self.found.push(deduction);
            return KEEP_LOOKING;
        }
        self.check_time()?;
        let deductions = argue(position, &remove, self.wants_words);
        deductions
            .into_iter()
            .try_for_each(|deduction| self.add_worded(deduction))
    }

    /// An empty collection with the same settings that never stops the search. It is for a technique
    /// that must see all its deductions before it chooses one.
    pub fn for_choosing(&self) -> Finds<'a> {
        Finds {
            wants_all: true,
            found: Vec::new(),
            ..*self
        }
    }

    /// Ends the search if time has run out.
    pub fn check_time(&self) -> Flow {
        if (self.stop)() {
            ControlFlow::Break(())
        } else {
            KEEP_LOOKING
        }
    }
}
