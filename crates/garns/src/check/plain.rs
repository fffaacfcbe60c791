//! The checker: every rule over a whole board.

use itertools::Itertools;

use super::finding::{Fault, Finding};
use super::repeats::{Repeat, Scanner};
use super::{sums, sweep};
use crate::board::{Board, Cell, Grid, Unit, UnitKind};
use crate::draft::{Draft, Span, StatedSolution};
use crate::error::Error;
use crate::lang::say;

impl Board {
    /// Everything that breaks a rule: by [rule](crate::Rule), then in reading order.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        Checker {
            board: self,
            adrift: &[],
        }
        .findings()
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
        let size = self.board.size();
        let flaws = self.flaws().map(move |(cell, flaw, span)| Finding {
            span: Some(span),
            ..Finding::new(cell, Fault::Flaw { flaw, size })
        });
        let broken = Checker {
            board: &self.board,
            adrift: self.clues.adrift(),
        }
        .findings();
        flaws.chain(broken.map(|finding| self.placed(finding)))
    }

    /// Its findings. If the true `solution` is given, they include its [mistakes](Board::mistakes)
    /// and the cells in which a solution that its file states is wrong.
    pub fn findings_against(&self, solution: Option<&Grid>) -> impl Iterator<Item = Finding> {
        let mistakes = solution.into_iter().flat_map(|solution| {
            let of_entries = self.board.mistakes(solution);
            of_entries
                .map(|mistake| self.placed(mistake))
                .merge_by(self.misstatements(solution), is_in_order)
        });
        self.findings().merge_by(mistakes, is_in_order)
    }

    /// Where the solution that the file states differs from the true one, in reading order.
    fn misstatements(&self, solution: &Grid) -> Vec<Finding> {
        let Some(StatedSolution { cells }) = &self.stated_solution else {
            return Vec::new();
        };
        let (side, area) = (self.board.geometry.side(), self.board.geometry.area());
        if cells.len() != area {
            let found = cells.len();
            return vec![Finding {
                cell: Cell::new(1, 1),
                fault: Fault::StatedLength { found, area },
                span: cells.first().map(|&(_, span)| span),
            }];
        }
        let mut findings = Vec::new();
        for (index, (&(stated, span), value)) in cells.iter().zip(solution.values()).enumerate() {
            if stated != 0 && stated != value {
                findings.push(Finding {
                    cell: Cell::at(index, side),
                    fault: Fault::StatedValue { stated, value },
                    span: Some(span),
                });
            }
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
        match self.is_damaged().then(|| self.findings().next()).flatten() {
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

    /// Where the other party to one of its findings stood: the first occurrence of a repeated
    /// value, the definition of a cage, or a contradicted clue.
    pub fn related_span(&self, finding: &Finding) -> Option<Span> {
        match &finding.fault {
            Fault::Repeat { first, .. } => self.span_in(finding, *first),
            Fault::Sum(bad) => self.cage_spans.get(bad.unit.index()).copied(),
            Fault::AgainstClue { .. } => self.span(finding.cell),
            _ => None,
        }
    }

    /// Gives a finding its place in the input.
    pub(crate) fn placed(&self, finding: Finding) -> Finding {
        let span = self.span_in(&finding, finding.cell).unwrap_or(self.start);
        Finding {
            span: Some(span),
            ..finding
        }
    }

    /// Where a cell of `finding` stood: among the clues if they clash alone, else among the entries.
    fn span_in(&self, finding: &Finding, cell: Cell) -> Option<Span> {
        let is_clue = |cell, value| self.board.clues.get(cell) == Some(value);
        match finding.fault {
            Fault::Repeat { value, first, .. }
                if is_clue(finding.cell, value) && is_clue(first, value) =>
            {
                self.span(cell)
            }
            _ => self.entry_span(cell),
        }
    }
}

/// The order in which findings are reported: by rule, then in reading order.
fn is_in_order(first: &Finding, second: &Finding) -> bool {
    (first.rule(), first.cell) <= (second.rule(), second.cell)
}

#[derive(Clone, Copy)]
pub(super) struct Checker<'a> {
    pub board: &'a Board,
    /// Rows whose cells belong to no known column, so that only the row rule applies to them.
    pub adrift: &'a [usize],
}

impl<'a> Checker<'a> {
    fn findings(self) -> impl Iterator<Item = Finding> + use<'a> {
        let side = self.board.geometry.side();
        let disputes = self.disputes();
        let disputed = !disputes.is_empty();
        let (geometry, clues) = (&self.board.geometry, self.board.clues.stored());
        let units = match self.board.entries.stored().len() {
            0 => sweep::suspects(geometry, &[clues]),
            entries => {
                let covered = (0..entries.max(clues.len())).map(|index| self.board.at(index));
                sweep::suspects(
                    geometry,
                    &[
                        &covered.collect::<Vec<_>>(),
                        if disputed { clues } else { &[] },
                    ],
                )
            }
        };
        // One rule at a time on a large board, so that it never holds all of its repeats at once.
        let is_small = side <= 100;
        let mut done = 0;
        let by_rule = std::iter::from_fn(move || {
            let group = units[done..]
                .chunk_by(|a, b| is_small || a.kind() == b.kind())
                .next()?;
            done += group.len();
            Some(self.repeats(group, disputed))
        });
        by_rule
            .flatten()
            .map(move |repeat| repeat.finding(side))
            .chain(self.sums())
            .chain(disputes)
    }

    /// Whether a cell counts for the rules of `kind`.
    pub fn counts(self, kind: UnitKind, index: usize) -> bool {
        self.adrift.is_empty()
            || kind == UnitKind::Row
            || self
                .adrift
                .binary_search(&(index / self.board.geometry.side()))
                .is_err()
    }

    /// The repeats in `units`, by kind of unit and then in reading order.
    ///
    /// An entry covers the clue beneath it. If any contradicts its clue (`disputed`), the clues
    /// are checked once more on their own, so that no clash between them stays hidden.
    fn repeats(self, units: &[Unit], disputed: bool) -> Vec<Repeat> {
        let (board, geometry) = (self.board, &self.board.geometry);
        let mut found = Vec::new();
        let mut scanner = Scanner::new(geometry);
        for &unit in units {
            let counted = |index, value| {
                if self.counts(unit.kind(), index) {
                    value
                } else {
                    0
                }
            };
            scanner.scan(
                geometry,
                unit,
                |index| counted(index, board.at(index)),
                &mut found,
            );
            if disputed {
                let clue = |index| counted(index, board.clues.at(index));
                scanner.scan(geometry, unit, clue, &mut found);
            }
        }
        found.sort_unstable_by_key(|repeat| (repeat.unit.kind(), *repeat));
        found.dedup_by_key(|repeat| (repeat.index, repeat.unit));
        found
    }

    fn sums(self) -> Vec<Finding> {
        let value_at = |index| match self.counts(UnitKind::Cage, index) {
            true => self.board.at(index),
            false => 0,
        };
        let geometry = &self.board.geometry;
        let cages = (0..geometry.cages().len()).map(|index| Unit::new(UnitKind::Cage, index));
        let mut found: Vec<Finding> = cages
            .filter_map(|cage| sums::check(geometry, cage, value_at))
            .collect();
        found.sort_by_key(Finding::cell);
        found
    }

    /// The entries that contradict their clues.
    fn disputes(self) -> Vec<Finding> {
        let side = self.board.geometry.side();
        let disputes = self.board.entries.filled().filter_map(|(cell, entry)| {
            let clue = self.board.clues.get(cell).filter(|&clue| clue != entry)?;
            let finding = Finding::new(cell, Fault::AgainstClue { entry, clue });
            self.counts(UnitKind::Column, cell.index(side))
                .then_some(finding)
        });
        disputes.collect()
    }
}
