//! The boards of one source, whether it is text or a picture.

use garns::batch::Verdict;
use garns::{Draft, Error, Reader};
use itertools::Either;

pub enum Boards<'a> {
    Text(Box<Reader<'a>>),
    #[cfg_attr(not(feature = "scan"), expect(dead_code))]
    Scanned(std::vec::IntoIter<Result<Draft, Error>>),
}

impl<'a> Boards<'a> {
    /// The boards, with runs of clean ones only counted where that is faster.
    pub fn verdicts(self) -> impl Iterator<Item = Result<Verdict, Error>> + use<'a> {
        match self {
            Boards::Text(reader) => Either::Left(reader.verdicts()),
            scanned => Either::Right(scanned.one_by_one()),
        }
    }

    /// Like `verdicts`, but each run keeps the clues of its boards.
    pub fn puzzles(self) -> impl Iterator<Item = Result<Verdict, Error>> + use<'a> {
        match self {
            Boards::Text(reader) => Either::Left(reader.puzzles()),
            scanned => Either::Right(scanned.one_by_one()),
        }
    }

    /// Every board as a draft of its own, and never in a run.
    pub fn one_by_one(self) -> impl Iterator<Item = Result<Verdict, Error>> + use<'a> {
        self.map(|draft| draft.map(Verdict::from))
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Draft, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Boards::Text(reader) => reader.next(),
            Boards::Scanned(drafts) => drafts.next(),
        }
    }
}
