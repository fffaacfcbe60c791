//! The units in which a source hands out its boards.

use garns::batch::{Run, Verdict};
use garns::{Draft, Error};
use itertools::Either;

use super::{Item, Source};

/// One board, or a run of clean ones. A run is a stretch of classic 9 × 9 boards, one on each line,
/// in which the library's fast check (the prefilter) found no fault. To save time, a run may carry
/// only its number of boards and not their clues.
pub enum Batch<'a> {
    /// Clean 9 × 9 boards, the first of them at `index`.
    Clean {
        source: &'a Source,
        index: u64,
        run: Run,
    },
    Board(Item<'a>),
}

impl<'a> Batch<'a> {
    /// Its boards one by one. A run that was read without its clues yields nothing.
    pub fn into_items(self) -> impl Iterator<Item = Item<'a>> {
        match self {
            Batch::Board(item) => Either::Left([item].into_iter()),
            Batch::Clean { source, index, run } => Either::Right(
                run.into_drafts()
                    .zip(index..)
                    .map(move |(draft, index)| Item {
                        source,
                        index,
                        draft: Box::new(draft),
                    }),
            ),
        }
    }

    /// Applies `work` to each of its boards. A run that was read without its clues gives no
    /// results.
    pub fn map_drafts<R>(&self, mut work: impl FnMut(&Draft) -> R) -> Vec<R> {
        match self {
            Batch::Board(item) => vec![work(&item.draft)],
            Batch::Clean { run, .. } => run
                .clone()
                .into_drafts()
                .map(|draft| work(&draft))
                .collect(),
        }
    }

    /// The line on which it starts.
    pub fn line(&self) -> u64 {
        match self {
            Batch::Clean { run, .. } => run.first_line(),
            Batch::Board(item) => item.draft.start().line(),
        }
    }
}

/// Numbers a source's boards from 1. One that cannot be read has a number too.
pub fn numbered(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, Error>>,
) -> impl Iterator<Item = Result<Batch<'_>, (u64, Error)>> {
    let mut next = 1;
    verdicts.map(move |verdict| {
        let index = next;
        next += match &verdict {
            Ok(Verdict::Clean(run)) => run.count(),
            _ => 1,
        };
        Ok(match verdict.map_err(|error| (index, error))? {
            Verdict::Clean(run) => Batch::Clean { source, index, run },
            Verdict::Board(draft) => Batch::Board(Item {
                source,
                index,
                draft,
            }),
        })
    })
}
