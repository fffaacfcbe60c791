//! The tests that look at each board alone, and so can run on any thread. Repeats are found later,
//! by `twins`.

use garns::batch::{Record, Verdict};
use garns::{
    AddedColumn, Board, Draft, Error, ErrorKind, Field, Filter, Rejection, Span, Technique, TwinKey,
};

use crate::say;
use crate::solving::Solving;

/// What was found of one board.
pub struct Judgement {
    pub place: Option<Span>,
    pub reason: Option<Rejection>,
    /// Present for a board that passes, if `--distinct` or `--not-in` is given.
    pub twin_key: Option<TwinKey>,
    /// Why it could not be judged, or lacks some of its fields, such as a limit on its size or on time.
    pub failure: Option<Error>,
    /// What `--at-step` writes in place of a board that passes.
    pub position: Option<Board>,
    /// Its values in the columns of `--add`. A board that is damaged has none.
    pub fields: Vec<Option<Field>>,
}

pub struct Judge {
    pub filter: Filter,
    pub starts_at: Option<Technique>,
    pub needs_twin_keys: bool,
    pub compares_solutions: bool,
    pub columns: Vec<AddedColumn>,
    pub solving: Solving,
}

impl Judge {
    /// Whether any test needs a board's clues. If not, it is enough to know that a board has no
    /// finding.
    pub fn needs_clues(&self) -> bool {
        self.needs_twin_keys || self.filter != Filter::new() || !self.columns.is_empty()
    }

    /// What `--distinct` and `--not-in` compare.
    pub fn twin_key(&self, board: &Board) -> Option<TwinKey> {
        if self.compares_solutions {
            self.solving.solver().solution_key(board)
        } else {
            board.twin_key()
        }
    }

    /// A judgement for each board of a record. A run of clean boards gets none unless
    /// `needs_clues`, since they all pass.
    pub fn judge(&self, record: &Record) -> Vec<Judgement> {
        let mut judgements = Vec::new();
        for verdict in record.verdicts() {
            match verdict {
                Ok(Verdict::Board(draft)) => judgements.push(self.judge_one(draft)),
                Ok(Verdict::Clean(run)) if self.needs_clues() => {
                    judgements =
                        self.judge_together(&run.clone().into_drafts().collect::<Vec<_>>());
                }
                Ok(Verdict::Clean(_)) => {}
                Err(error) => judgements.push(Judgement {
                    place: error.span(),
                    reason: Some(Rejection::Unreadable),
                    twin_key: None,
                    failure: None,
                    position: None,
                    fields: Vec::new(),
                }),
            }
        }
        judgements
    }

    /// Judges several boards within one timeout. Each board that is still undecided after that is
    /// tried again alone, with a whole timeout to itself.
    fn judge_together(&self, drafts: &[Draft]) -> Vec<Judgement> {
        let rejections = self
            .solving
            .solver()
            .screen(drafts, &self.filter)
            .unwrap_or_default();
        let judgements = drafts
            .iter()
            .enumerate()
            .map(|(nth, draft)| match rejections.get(nth) {
                None | Some(Some(Rejection::Unknown)) => self.judge_one(draft),
                Some(&rejection) => self.judgement(draft, rejection),
            });
        judgements.collect()
    }

    fn judge_one(&self, draft: &Draft) -> Judgement {
        match self
            .solving
            .solver()
            .screen(std::slice::from_ref(draft), &self.filter)
        {
            Ok(rejections) => self.judgement(draft, rejections[0]),
            Err(error) => Judgement {
                failure: Some(error),
                ..self.judgement(draft, Some(Rejection::Unknown))
            },
        }
    }

    fn judgement(&self, draft: &Draft, mut rejection: Option<Rejection>) -> Judgement {
        let mut position = None;
        if let (Some(technique), None) = (self.starts_at, rejection) {
            position = self
                .solving
                .solver()
                .practice(draft.board(), technique)
                .ok()
                .flatten();
            rejection = position.is_none().then_some(Rejection::Unknown);
        }
        let (mut fields, mut failure) = (Vec::new(), None);
        if !self.columns.is_empty()
            && let Ok(board) = draft.whole_board()
        {
            let solver = self.solving.solver();
            fields = solver.fields(board, &self.columns);
            let mut values = self.columns.iter().zip(&fields);
            if values.any(|(&column, field)| column != AddedColumn::Reason && field.is_none())
                && solver.is_stopped()
            {
                failure = Some(Error::new(ErrorKind::Limit, say::no_time_for_columns()));
            }
        }
        let needs_key = self.needs_twin_keys && rejection.is_none();
        Judgement {
            place: Some(draft.start()),
            reason: rejection,
            twin_key: if needs_key {
                self.twin_key(draft.board())
            } else {
                None
            },
            failure,
            position,
            fields,
        }
    }
}
