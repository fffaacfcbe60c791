//! What a caller may choose about a repair.

/// The choices for [`Solver::repair_with`](crate::Solver::repair_with).
///
/// ```
/// use garns::{RepairOptions, Solver};
///
/// let options = RepairOptions::new().top(5).restore_symmetry(true);
/// let repair = Solver::new().repair_with(&".2.43.....A..3.1".parse()?, &options)?;
/// assert_eq!(repair.suggestions()[0].edits()[0].to(), Some(4));
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RepairOptions {
    pub(super) top: usize,
    pub(super) restore_symmetry: bool,
}

impl Default for RepairOptions {
    fn default() -> Self {
        RepairOptions {
            top: 3,
            restore_symmetry: false,
        }
    }
}

impl RepairOptions {
    /// The defaults: at most three suggestions, and no clear choice for a puzzle that already has one
    /// solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives at most this many suggestions. 0 is taken as 1.
    #[must_use]
    pub fn top(mut self, top: usize) -> Self {
        self.top = top.max(1);
        self
    }

    /// Takes it as known that a puzzle which is one clue off a symmetric pattern was printed
    /// symmetric. It may then have a [clear choice](crate::Repair::clear_choice), although it
    /// already has one solution.
    #[must_use]
    pub fn restore_symmetry(mut self, restore: bool) -> Self {
        self.restore_symmetry = restore;
        self
    }
}
