//! What every engine is asked, and what it answers.

/// How far a search should go.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// Stop at this many solutions.
    pub limit: u64,
    /// Keep this many of them.
    pub keep: usize,
    /// Called now and then during the search, which gives up once it returns true.
    pub stop: &'a dyn Fn() -> bool,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// The first few solutions, each with its values in reading order.
    pub solutions: Vec<Vec<u8>>,
    /// Whether the search ended before it met its limit or ran out of solutions.
    pub gave_up: bool,
}

impl Tally {
    /// The result of a search that was stopped before it found anything.
    pub fn given_up() -> Self {
        Tally {
            gave_up: true,
            ..Tally::default()
        }
    }

    /// The count, unless the search gave up.
    pub fn exact(&self) -> Option<u64> {
        (!self.gave_up).then_some(self.count)
    }

    /// Counts a solution, and tells whether the goal is met.
    pub fn add(&mut self, goal: &Goal, solution: impl FnOnce() -> Vec<u8>) -> bool {
        self.count += 1;
        if self.solutions.len() < goal.keep {
            self.solutions.push(solution());
        }
        self.count >= goal.limit
    }
}

/// A puzzle for an engine.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// In reading order, 0 for an empty cell.
    pub clues: &'a [u8],
    /// A cell's index and a value that it may not take.
    pub ban: Option<(usize, u8)>,
}

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let position = bits.trailing_zeros();
        bits &= bits - 1;
        Some(position as usize)
    })
}

impl<'a> Task<'a> {
    /// The puzzle with these clues.
    pub fn of(clues: &'a [u8]) -> Self {
        Task { clues, ban: None }
    }

    /// The same puzzle, with a value that a cell may not take.
    pub fn banning(self, ban: Option<(usize, u8)>) -> Self {
        Task { ban, ..self }
    }
}
