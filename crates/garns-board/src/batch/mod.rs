//! Checking millions of boards at about the speed of reading them.
//!
//! A *collection* is a file with one 9 × 9 board on each line. A prefilter checks 64 of its lines
//! at a time with vector instructions, and only counts those that are certainly clean. All other
//! lines go to the ordinary reader and checker. The result is the same as checking each of a
//! [`Reader`]'s drafts.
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

mod chunk;
mod locate;
mod prefilter;
mod records;
mod run;
mod triage;
mod verdicts;

use std::io::Read;

use fearless_simd::Level;
use garns_base::Error;
use garns_engine::kernel::{self, Encoding, GROUP};
use garns_engine::simd;
use garns_rules::Geometry;
use itertools::Either;

use crate::board::Board;
use crate::draft::Draft;
use crate::read::{CollectionFormat, Reader};
#[doc(hidden)]
pub use crate::read::{csv_fields, is_csv_record};
pub use chunk::FilteredChunk;
use prefilter::Prefilter;
pub use records::Record;
pub use run::Run;
use verdicts::Verdicts;

/// The result for one board, or for a run of clean boards. There will never be a third case.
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
        let boards = values.chunks(geometry.area());
        return boards.map(|board| is_valid(geometry, board)).collect();
    }
    let level = simd::best();
    let (boards, rest) = values.as_chunks();
    let mut valid = Vec::with_capacity(boards.len());
    for group in boards.chunks(GROUP) {
        // The kernel takes a full group, so a short one is padded with its first board.
        let padded = std::array::from_fn(|lane| group.get(lane).unwrap_or(&group[0]));
        let clean = kernel::clean_at(level, &padded, &Encoding::RAW);
        valid.extend((0..group.len()).map(|lane| clean >> lane & 1 == 1));
    }
    if !rest.is_empty() {
        // The last board is incomplete.
        valid.push(false);
    }
    valid
}

fn is_valid(geometry: &Geometry, values: &[u8]) -> bool {
    let clues: Vec<u16> = values.iter().map(|&value| value.into()).collect();
    Board::with_clues(geometry.clone(), &clues).is_ok_and(|board| board.is_valid())
}

/// When the clues are not kept, a chunk is this many reads long. The prefilter and the checker then
/// alternate less often, so each runs with a warm cache.
const READS_PER_CHUNK: usize = 16;

/// The format of one collection, with which several threads can check parts of it at once.
///
/// Cut the input into chunks of whole lines, [filter](Collection::filter) each chunk on any thread,
/// and then pass the results to [`Collection::verdicts`] in their original order.
///
/// ```
/// use garns::{Reader, batch::Verdict};
///
/// let text = format!("{}\n", ".".repeat(81)).repeat(1000);
/// let collection = Reader::new(text.as_bytes()).collection().unwrap();
/// let chunks = text.as_bytes().chunks(82 * 500).map(|lines| collection.filter(lines));
///
/// let mut clean = 0;
/// for verdict in collection.verdicts(chunks) {
///     if let Verdict::Clean(run) = verdict? {
///         clean += run.count();
///     }
/// }
/// assert_eq!(clean, 1000);
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Collection {
    format: CollectionFormat,
    level: Level,
    keeps_clues: bool,
}

impl Collection {
    /// Runs the prefilter on a chunk of the collection, which must start and end between two lines.
    pub fn filter(&self, mut chunk: impl Read) -> FilteredChunk {
        let mut prefilter = self.prefilter();
        let mut filtered = FilteredChunk::default();
        while prefilter.step(&mut chunk, &mut filtered) {}
        filtered
    }

    /// The verdicts on all the chunks, which must come in order, starting with the very first.
    pub fn verdicts<I: IntoIterator<Item = FilteredChunk>>(
        &self,
        chunks: I,
    ) -> impl Iterator<Item = Result<Verdict, Error>> + use<I> {
        Verdicts::new(self.clone(), chunks.into_iter())
    }

    /// The same collection, checked with the vectors of this instruction set. Tests compare them all.
    #[doc(hidden)]
    pub fn at_level(self, level: Level) -> Self {
        Collection { level, ..self }
    }

    /// The verdicts of the whole input, on this thread.
    #[doc(hidden)]
    pub fn stream(self, mut input: impl Read) -> Verdicts<impl Iterator<Item = FilteredChunk>> {
        let reads = if self.keeps_clues { 1 } else { READS_PER_CHUNK };
        let mut prefilter = self.prefilter();
        let mut has_more = true;
        let chunks = std::iter::from_fn(move || {
            if !has_more {
                return None;
            }
            let mut filtered = FilteredChunk::default();
            has_more = (0..reads).all(|_| prefilter.step(&mut input, &mut filtered));
            Some(filtered)
        });
        Verdicts::new(self, chunks)
    }

    fn prefilter(&self) -> Prefilter {
        Prefilter::new(self.level, self.format.is_paired(), self.keeps_clues)
    }
}

impl<'a> Reader<'a> {
    /// The boards of the input. Runs of clean boards are only counted, where that is faster.
    pub fn verdicts(self) -> impl Iterator<Item = Result<Verdict, Error>> + 'a {
        self.prefiltered(false)
    }

    /// Like [`Reader::verdicts`], but the runs are short and keep their [clues](Run::clues), so
    /// that they can be solved. A board in such a run has either no entries, or a full solution as
    /// its entries.
    pub fn puzzles(self) -> impl Iterator<Item = Result<Verdict, Error>> + 'a {
        self.prefiltered(true)
    }

    fn prefiltered(self, keeps_clues: bool) -> impl Iterator<Item = Result<Verdict, Error>> + 'a {
        match self.any_collection() {
            Some(mut collection) => {
                collection.keeps_clues = keeps_clues;
                Either::Left(collection.stream(self.into_bytes()))
            }
            None => Either::Right(self.map(|draft| draft.map(Verdict::from))),
        }
    }

    /// The input's format, if it is a collection whose bytes can be cut into chunks and filtered as
    /// they are. Call this before taking any board from the reader.
    pub fn collection(&self) -> Option<Collection> {
        if self.transcodes() {
            return None;
        }
        self.any_collection()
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
