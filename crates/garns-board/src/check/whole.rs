//! The findings of a whole [`Board`] or [`Draft`], and their places in the input.

use garns_base::{Error, Span};
use garns_rules::{Cell, Grid, Rule};
use itertools::{Either, Itertools};

use super::checker::Checker;
use super::finding::{Fault, Finding};
use crate::board::Board;
use crate::draft::{Draft, Flaw, StatedSolution};
use crate::say;

impl Board {
    /// Whether `solution` is full, keeps the clues, and breaks no rule. There may be other solutions.
    pub fn is_solved_by(&self, solution: &Grid) -> bool {
        if solution.footprint() != self.geometry.footprint()
            || solution.values().any(|value| value == 0)
        {
            return false;
        }
        let solved = Board {
            entries: solution.clone(),
            ..self.puzzle()
        };
        solved.is_valid()
    }

    /// Everything that breaks a rule, ordered by [`Rule`] and then in reading order.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        Checker::of_board(self).findings()
    }

    /// The entries in cells with no clue that differ from `solution`, as findings in reading order.
    pub fn mistakes(&self, solution: &Grid) -> impl Iterator<Item = Finding> {
        let wrong = self.entries.filled().filter(|&(cell, entry)| {
            self.clues.get(cell).is_none() && solution.get(cell) != Some(entry)
        });
        wrong.map(|(cell, entry)| Finding::new(cell, Fault::AgainstSolution { entry }))
    }

    /// Whether it has no finding. A valid board may still have no solution.
    pub fn is_valid(&self) -> bool {
        self.findings().next().is_none()
    }
}

impl Draft {
    /// The [findings](Board::findings) of its board, after those of its damaged cells, each with
    /// its place in the input.
    ///
    /// ```
    /// let draft: garns::Draft = "2\n1 x . 1\n. . . .\n. . . .\n. . . .".parse()?;
    /// let codes: Vec<String> = draft.findings().map(|finding| finding.to_string()).collect();
    /// assert_eq!(codes, ["e1,2", "r1,4"]);
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        // The iterator over damaged cells is large and seldom needed, so it is boxed to keep the
        // returned iterator cheap to move.
        let flaws = self.is_damaged().then(|| {
            let of_attempt = self
                .attempt()
                .into_iter()
                .flat_map(|attempt| attempt.damage(true));
            Box::new(
                self.damage(false)
                    .merge_by(of_attempt, |a, b| a.cell <= b.cell),
            )
        });
        let broken = Checker::of_draft(self).findings();
        flaws
            .into_iter()
            .flatten()
            .chain(broken.map(|finding| self.placed(finding)))
    }

    /// The findings of its own unreadable, missing and surplus cells.
    fn damage(&self, is_in_attempt: bool) -> impl Iterator<Item = Finding> {
        let size = self.board.size();
        self.flaws().map(move |(cell, flaw, span)| Finding {
            cell,
            fault: Fault::Flaw { flaw, size },
            span: Some(span),
            is_in_attempt,
        })
    }

    /// Its findings. If the true `solution` is given, they include its [mistakes](Board::mistakes)
    /// and the cells in which a solution that its file states is wrong.
    pub fn findings_against(&self, solution: Option<&Grid>) -> impl Iterator<Item = Finding> {
        let Some(solution) = solution else {
            return Either::Left(self.findings());
        };
        let of_entries = self
            .board
            .mistakes(solution)
            .map(|mistake| self.placed(mistake));
        let mistakes = of_entries.merge_by(self.misstatements(solution), is_in_order);
        Either::Right(Box::new(self.findings().merge_by(mistakes, is_in_order)))
    }

    /// Where the solution that the file states differs from the true one, in reading order.
    fn misstatements(&self, solution: &Grid) -> Vec<Finding> {
        let Some(StatedSolution { cells, unreadable }) = &self.stated_solution else {
            return Vec::new();
        };
        let area = self.board.geometry.area();
        if cells.len() != area {
            let found = cells.len();
            return vec![Finding {
                span: cells.first().map(|&(_, span)| span),
                ..Finding::new(Cell::new(1, 1), Fault::StatedLength { found, area })
            }];
        }
        let mut findings = Vec::new();
        let mut unreadable = unreadable.iter().peekable();
        for (index, (&(stated, span), value)) in cells.iter().zip(solution.values()).enumerate() {
            let fault = match unreadable.next_if(|(at, _)| *at == index) {
                // A large board's solution may have A for 10, B for 11, and so on.
                Some((_, text)) if u16::from_str_radix(text, 36) == Ok(value) => continue,
                Some((_, text)) => Fault::Flaw {
                    flaw: Flaw::Unreadable {
                        text: Some(text.clone()),
                    },
                    size: self.board.size(),
                },
                None if stated == 0 || stated == value => continue,
                None => Fault::StatedValue { stated, value },
            };
            findings.push(Finding {
                span: Some(span),
                ..Finding::new(self.board.geometry.cell_at(index), fault)
            });
        }
        findings
    }

    /// Whether it has no finding.
    pub fn is_valid(&self) -> bool {
        self.findings().next().is_none()
    }

    /// Its board, unless a cell is unreadable, missing or surplus: then the first such finding is
    /// the error. The board may break any other rule.
    pub fn whole_board(&self) -> Result<&Board, Error> {
        let first_flaw = if self.is_damaged() {
            self.findings().next()
        } else {
            None
        };
        match first_flaw {
            Some(flaw) => Err(Error::input(
                flaw.span.unwrap_or(self.start),
                say::at_cell(flaw.cell, &flaw),
            )),
            None => Ok(&self.board),
        }
    }

    /// Its [whole board](Draft::whole_board), by value.
    pub fn into_board(self) -> Result<Board, Error> {
        self.whole_board()?;
        Ok(self.board)
    }

    /// A second place in the input that explains a finding: the first occurrence of a repeated
    /// value, the definition of a cage or of a variant rule, or a contradicted clue.
    pub fn related_span(&self, finding: &Finding) -> Option<Span> {
        match &finding.fault {
            Fault::Repeat { first, .. } => self.span_in(finding, *first),
            Fault::Sum(bad) => self.cage_spans.get(bad.unit.index()).copied(),
            Fault::Variant(broken) => self.variant_spans.get(broken.variant).copied(),
            Fault::AgainstClue { .. } => self.span(finding.cell),
            _ => None,
        }
    }

    /// Whether the [related span](Draft::related_span) of a finding is in the input of the
    /// [attempt](Draft::attempt).
    pub fn is_related_in_attempt(&self, finding: &Finding) -> bool {
        match finding.fault {
            Fault::Repeat { first, .. } => self.attempt_with(finding, first).is_some(),
            _ => false,
        }
    }

    /// Where a [suspect](Finding::suspects) of a finding stood, and whether that is in the attempt.
    #[doc(hidden)]
    pub fn place_of_suspect(&self, finding: &Finding, cell: Cell) -> Option<(Span, bool)> {
        Some((
            self.span_in(finding, cell)?,
            self.attempt_with(finding, cell).is_some(),
        ))
    }

    /// Gives a finding its place in the input.
    /// If a player's digit could mend a variant rule, the clues are no longer suspects.
    pub(crate) fn placed(&self, mut finding: Finding) -> Finding {
        let is_entry = |cell: &Cell| self.board.clues.get(*cell).is_none();
        if let Fault::Variant(broken) = &mut finding.fault
            && broken.suspects.iter().any(is_entry)
        {
            broken.suspects.retain(is_entry);
        }
        let attempt = self.attempt_with(&finding, finding.cell);
        let span = self.span_in(&finding, finding.cell);
        Finding {
            span: Some(span.unwrap_or(attempt.unwrap_or(self).start)),
            is_in_attempt: attempt.is_some(),
            ..finding
        }
    }

    /// Where `cell`, one of the cells of `finding`, stood in the input. For a clash between two
    /// clues this is the clue's place. Otherwise it is the entry's place, if the cell has an entry.
    fn span_in(&self, finding: &Finding, cell: Cell) -> Option<Span> {
        if self.is_clash_of_clues(finding) {
            return self.span(cell);
        }
        let source = self.attempt_with(finding, cell).unwrap_or(self);
        source.entry_span(cell)
    }

    /// The attempt, if that is where a cell of `finding` got its value.
    fn attempt_with(&self, finding: &Finding, cell: Cell) -> Option<&Draft> {
        let attempt = self.attempt()?;
        let is_entry = self.board.entries.get(cell).is_some() && !self.is_clash_of_clues(finding);
        is_entry.then_some(attempt)
    }

    fn is_clash_of_clues(&self, finding: &Finding) -> bool {
        let Fault::Repeat { value, first, .. } = finding.fault else {
            return false;
        };
        let clues = &self.board.clues;
        clues.get(finding.cell) == Some(value) && clues.get(first) == Some(value)
    }
}

/// The order for merging wrong entries into the other findings: whether `first` is reported before
/// the wrong entry `second`. Wrong entries come last, in reading order.
fn is_in_order(first: &Finding, second: &Finding) -> bool {
    first.rule() != Rule::Entry || first.cell <= second.cell
}
