use garns::Error;
use garns::batch::{Run, Verdict};
use itertools::Either;

use super::{Item, Source};

/// What a source yields when it is sifted.
pub enum Sorted<'a> {
    /// Clean 9 × 9 boards, the first of them at `index`.
    Clean {
        source: &'a Source,
        index: u64,
        run: Run,
    },
    Board(Item<'a>),
}

impl<'a> Sorted<'a> {
    /// Its boards one by one. A run yields them only if it kept its clues.
    pub fn into_items(self) -> impl Iterator<Item = Item<'a>> {
        match self {
            Sorted::Board(item) => Either::Left([item].into_iter()),
            Sorted::Clean { source, index, run } => Either::Right(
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

    pub fn line(&self) -> u64 {
        match self {
            Sorted::Clean { run, .. } => run.first_line(),
            Sorted::Board(item) => item.draft.start().line(),
        }
    }
}

/// Numbers a source's boards from 1. One that cannot be read has a number too.
pub fn numbered(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, Error>>,
) -> impl Iterator<Item = Result<Sorted<'_>, Error>> {
    let mut next = 1;
    verdicts.map(move |verdict| {
        let index = next;
        next += if let Ok(Verdict::Clean(run)) = &verdict {
            run.count()
        } else {
            1
        };
        Ok(match verdict? {
            Verdict::Clean(run) => Sorted::Clean { source, index, run },
            Verdict::Board(draft) => Sorted::Board(Item {
                source,
                index,
                draft,
            }),
        })
    })
}
