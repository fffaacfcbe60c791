//! A player's attempt that was typed as a grid of its own, laid over its puzzle.

use std::collections::BTreeMap;

use garns_base::Error;
use garns_rules::Cell;

use super::Draft;
use crate::say;

impl Draft {
    /// This puzzle with the digits of `attempt` as its entries, and with the attempt's pencil marks.
    /// They take the place of any that it had. Fails if the two differ in size or in layout.
    ///
    /// The attempt may repeat the clues or leave their cells empty. Only its cells count, and not
    /// its rules. Its unreadable, missing and surplus cells become findings of the result.
    ///
    /// ```
    /// use garns::Draft;
    ///
    /// let puzzle: Draft = ".2.43.....4..3.1".parse()?;
    /// let position = puzzle.with_attempt("1..2............".parse()?)?;
    /// let findings: Vec<_> = position.findings().collect();
    /// assert_eq!(findings[1].to_string(), "w1,4");
    /// assert!(findings[1].is_in_attempt());
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn with_attempt(self, attempt: Draft) -> Result<Draft, Error> {
        let (size, puzzle_size) = (attempt.board.size(), self.board.size());
        if size != puzzle_size {
            let cause = say::attempt_of_other_size(size, puzzle_size);
            return Err(Error::input(attempt.start, cause));
        }
        if attempt.board.geometry.layout() != self.board.geometry.layout() {
            return Err(Error::input(attempt.start, say::attempt_of_other_layout()));
        }
        let mut board = self.board.puzzle();
        let typed = &attempt.board;
        for (cell, value) in typed.clues.filled().chain(typed.entries.filled()) {
            if !attempt.is_misaligned(cell) && board.clues.get(cell) != Some(value) {
                board.set_entry(cell, Some(value))?;
            }
        }
        for (&cell, marks) in &typed.marks {
            match (board.clues.get(cell), &marks[..]) {
                (None, _) => board.set_marks(cell, Some(marks))?,
                // A lone digit may have been read as a cell's last candidate. Where it contradicts
                // a clue, it is reported as a wrong entry instead.
                (Some(clue), &[value]) if value != clue => board.set_entry(cell, Some(value))?,
                (Some(_), _) => {}
            }
        }
        Ok(Draft {
            board,
            entries: None,
            entry_spans: BTreeMap::new(),
            marks_lines: Vec::new(),
            attempt: Some(Box::new(attempt)),
            ..self
        })
    }

    /// The attempt that was passed to [`Draft::with_attempt`]. Its spans and source lines refer to
    /// the attempt's own input.
    pub fn attempt(&self) -> Option<&Draft> {
        self.attempt.as_deref()
    }

    /// Whether `cell` is in a row of the wrong length, whose cells belong to no known column.
    fn is_misaligned(&self, cell: Cell) -> bool {
        let row = usize::from(cell.row() - 1);
        self.layers()
            .any(|layer| layer.misaligned_rows().binary_search(&row).is_ok())
    }
}
