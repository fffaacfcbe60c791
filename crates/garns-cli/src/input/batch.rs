//! The units in which a source hands out its boards.

use garns::Error;
use garns::batch::{Run, Verdict};
use itertools::Either;

use super::{Item, Source};

/// Either a run of boards that the prefilter found clean, or a single board of any kind.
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
    /// Its boards one by one. A run yields them only if it kept its clues.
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
) -> impl Iterator<Item = Result<Batch<'_>, Error>> {
    let mut next = 1;
    verdicts.map(move |verdict| {
        let index = next;
        next += match &verdict {
            Ok(Verdict::Clean(run)) => run.count(),
            _ => 1,
        };
        Ok(match verdict? {
            Verdict::Clean(run) => Batch::Clean { source, index, run },
            Verdict::Board(draft) => Batch::Board(Item {
                source,
                index,
                draft,
            }),
        })
    })
}
