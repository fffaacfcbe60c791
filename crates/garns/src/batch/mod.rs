//! Checking millions of boards at about the speed of reading them.
//!
//! A vector kernel, chosen at run time, sorts the lines of a collection of 9 × 9 boards into
//! "clean" and "look closer", and the ordinary reader and checker deal with the second kind. The
//! result is the same as checking each of a [`Reader`]'s drafts.
//!
//! ```
//! use garns::batch::{self, Verdict};
//!
//! let mut text = format!("{}\n", ".".repeat(81)).repeat(1000);
//! text.replace_range(..2, "77");
//!
//! let mut codes = Vec::new();
//! for verdict in batch::check(text.as_bytes()) {
//!     if let Verdict::Board(draft) = verdict? {
//!         codes.extend(draft.findings().map(|finding| finding.to_string()));
//!     }
//! }
//! assert_eq!(codes, ["r1,2", "b1,2"]);
//! # Ok::<(), garns::Error>(())
//! ```

mod kernel;
mod lanes;
mod locate;
mod run;
mod sift;
#[cfg(test)]
mod tests;
mod verdicts;

use std::io::Read;

use fearless_simd::Level;
use itertools::Either;

use crate::board::{Board, Geometry};
use crate::draft::Draft;
use crate::error::Error;
use crate::read::{CollectionFormat, Reader};
use crate::simd;
use kernel::{Code, GROUP};
pub use run::Run;
use sift::Sieve;
#[doc(hidden)]
pub use sift::Sifted;
use verdicts::Verdicts;

/// What became of some of the input. There will never be a third case.
#[derive(Debug)]
pub enum Verdict {
    /// Plain 9 × 9 boards with no finding.
    Clean(Run),
    /// A board for the ordinary checker. It may well be clean too.
    Board(Box<Draft>),
}

impl From<Draft> for Verdict {
    fn from(draft: Draft) -> Self {
        Verdict::Board(Box::new(draft))
    }
}

/// The verdicts on text in any format.
pub fn check(bytes: &[u8]) -> impl Iterator<Item = Result<Verdict, Error>> {
    Reader::new(bytes).verdicts()
}

/// Whether each board breaks no rule. `values` holds the boards one after another, in reading
/// order, with 0 for an empty cell. A value out of range makes its board invalid.
///
/// ```
/// let mut values = [0; 2 * 81];
/// values[81..83].fill(7);
/// assert_eq!(garns::batch::is_valid_each(&garns::Geometry::new(9)?, &values), [true, false]);
/// # Ok::<(), garns::Error>(())
/// ```
pub fn is_valid_each(geometry: &Geometry, values: &[u8]) -> Vec<bool> {
    if !geometry.is_classic() {
        let is_valid = |values: &[u8]| {
            let clues: Vec<u16> = values.iter().map(|&value| value.into()).collect();
            Board::with_clues(geometry.clone(), &clues).is_ok_and(|board| board.is_valid())
        };
        return values.chunks(geometry.area()).map(is_valid).collect();
    }
    let (level, (boards, rest)) = (simd::best(), values.as_chunks());
    let mut valid = Vec::with_capacity(boards.len());
    for group in boards.chunks(GROUP) {
        let padded = std::array::from_fn(|lane| group.get(lane).unwrap_or(&group[0]));
        let clean = kernel::clean_at(level, &padded, &Code::RAW);
        valid.extend((0..group.len()).map(|lane| clean >> lane & 1 == 1));
    }
    valid.extend((!rest.is_empty()).then_some(false));
    valid
}

/// How to read the lines of one collection, for callers that share its stretches among threads.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Collection {
    format: CollectionFormat,
    level: Level,
    keeps_clues: bool,
}

impl Collection {
    /// Sifts a stretch of the collection's bytes that starts and ends between two lines.
    pub fn sift(&self, mut stretch: impl Read) -> Sifted {
        let (mut sieve, mut sifted) = (self.sieve(), Sifted::default());
        while sieve.step(&mut stretch, &mut sifted) {}
        sifted
    }

    /// The verdicts of all the stretches, which must come in order from the very first.
    pub fn verdicts<I: IntoIterator<Item = Sifted>>(
        &self,
        stretches: I,
    ) -> impl Iterator<Item = Result<Verdict, Error>> + use<I> {
        Verdicts::new(self.clone(), stretches.into_iter())
    }

    fn stream(self, mut input: impl Read) -> impl Iterator<Item = Result<Verdict, Error>> {
        let reads = if self.keeps_clues { 1 } else { 16 };
        let (mut sieve, mut goes_on) = (self.sieve(), true);
        let stretches = std::iter::from_fn(move || {
            let mut sifted = Sifted::default();
            // Many reads at a time, so that the kernel and the checker each run with a warm cache.
            goes_on = goes_on.then(|| (0..reads).all(|_| sieve.step(&mut input, &mut sifted)))?;
            Some(sifted)
        });
        Verdicts::new(self, stretches)
    }

    fn sieve(&self) -> Sieve {
        Sieve::new(self.level, self.format.is_paired(), self.keeps_clues)
    }
}

impl<'a> Reader<'a> {
    /// Its boards, with runs of clean ones merely counted wherever that is faster.
    pub fn verdicts(self) -> impl Iterator<Item = Result<Verdict, Error>> + 'a {
        self.sifted(false)
    }

    /// As [`Reader::verdicts`], in short runs that keep their [clues](Run::clues), for solving. A board
    /// in such a run has no entries, or a full solution as its entries.
    #[doc(hidden)]
    pub fn puzzles(self) -> impl Iterator<Item = Result<Verdict, Error>> + 'a {
        self.sifted(true)
    }

    fn sifted(self, keeps_clues: bool) -> impl Iterator<Item = Result<Verdict, Error>> + 'a {
        match self.any_collection().map(|collection| Collection {
            keeps_clues,
            ..collection
        }) {
            Some(collection) => Either::Left(collection.stream(self.into_bytes())),
            None => Either::Right(self.map(|draft| draft.map(Verdict::from))),
        }
    }

    /// If the input is a collection whose bytes can be sifted in any order, the way to do so. Ask
    /// before taking any board.
    #[doc(hidden)]
    pub fn collection(&self) -> Option<Collection> {
        self.any_collection().filter(|_| !self.transcodes())
    }

    fn any_collection(&self) -> Option<Collection> {
        let format = self.collection_format()?;
        Some(Collection {
            format: format.clone(),
            level: simd::best(),
            keeps_clues: false,
        })
    }
}
