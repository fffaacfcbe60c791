//! A puzzle that has been proved sound, ready to be solved step by step.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use garns_board::Board;
use garns_rules::{Geometry, Grid};

use crate::model::{Finds, Leads, Position, Purpose, Structure};
use crate::obstacle::Obstacle;
use crate::variants;

/// How steps are chosen, for hints, explanations and ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepOptions {
    avoids_uniqueness: bool,
}

impl StepOptions {
    /// Every technique is allowed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Allows or forbids the techniques which assume that the puzzle has one solution.
    #[must_use]
    pub fn uniqueness(self, is_allowed: bool) -> Self {
        StepOptions {
            avoids_uniqueness: !is_allowed,
        }
    }
}

/// A board, together with its one solution.
pub struct Lesson<'a> {
    pub(crate) board: &'a Board,
    pub(crate) solution: Vec<u8>,
    options: StepOptions,
    structure: Arc<Structure>,
    leads: RefCell<Leads>,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Lesson<'a> {
    /// The board must be no larger than 25 × 25, and its clues must have only this solution. Any search
    /// gives up once `stop` says so.
    pub fn new(
        board: &'a Board,
        solution: &Grid,
        options: StepOptions,
        stop: &'a dyn Fn() -> bool,
    ) -> Self {
        Lesson {
            board,
            solution: solution.bytes(),
            options,
            structure: structure_of(board.geometry()),
            leads: RefCell::default(),
            stop,
        }
    }

    pub(crate) fn position(&self, board: &Board) -> Position<'_> {
        Position::of(board, &self.structure)
    }

    pub(crate) fn finds(&self, purpose: Purpose) -> Finds<'_> {
        Finds {
            allows_uniqueness: !self.options.avoids_uniqueness,
            solution: Some(&self.solution),
            leads: Some(&self.leads),
            stop: self.stop,
            ..Finds::new(purpose)
        }
    }

    pub(crate) fn is_stopped(&self) -> bool {
        (self.stop)()
    }

    /// Why a search gave no step: time ran out, or else `otherwise`.
    pub(crate) fn out_of_time_or(&self, otherwise: Obstacle) -> Obstacle {
        if self.is_stopped() {
            Obstacle::OutOfTime
        } else {
            otherwise
        }
    }
}

fn structure_of(geometry: &Geometry) -> Arc<Structure> {
    static CLASSIC: LazyLock<Arc<Structure>> =
        LazyLock::new(|| Arc::new(Structure::new(&Geometry::CLASSIC)));
    if geometry.is_classic() {
        return Arc::clone(&CLASSIC);
    }
    let mut structure = Structure::new(geometry);
    variants::add_rules(&mut structure, geometry);
    Arc::new(structure)
}
