//! Writes changed boards back into the file that they came from, and keeps the rest of its text.
//!
//! [`changes`] works out the replacements for each board. Then the new text is read again, and a
//! board that does not come back as it should is left as it was. So a format that cannot hold a
//! change never leads to a wrong file.

mod changes;
mod rewrite;

use std::collections::BTreeMap;

use garns_base::Error;
use garns_base::sort::sorted_by_key;
use itertools::{EitherOrBoth, Itertools};

use crate::draft::{Draft, Replacement};
use crate::read::{ReadOptions, Reader};
use changes::{is_written_as, replacements};
pub use rewrite::rewrite;

/// A file with changed boards in it. [`revise`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    text: String,
    unwritten: Vec<usize>,
}

impl Revision {
    /// The whole file. Its line endings are as they were, and it is UTF-8 whatever the input was.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The positions of the boards that were left as they were, because the file's format cannot
    /// hold their changes. A grid cannot gain a cage, for example.
    pub fn unwritten(&self) -> &[usize] {
        &self.unwritten
    }
}

/// The text of `input` with some of its boards changed.
///
/// The key of each of `boards` is the position, from 0, of the [`Reader`] item that it replaces.
/// Clues and rules are written. Entries are written only if both the old and the new board have
/// some, and a solution is never replaced by a player's entries. The same goes for the pencil marks of the sized format. Those of other formats stay as
/// they were.
///
/// ```
/// use garns::{ReadOptions, revise};
///
/// let file = "id,puzzle\n7,0204300000S00301\n";
/// let mended = [(0, ".2.43.....4..3.1".parse()?)].into();
/// let revision = revise(file.as_bytes(), &ReadOptions::new(), &mended)?;
/// assert_eq!(revision.text(), "id,puzzle\n7,0204300000400301\n");
/// # Ok::<(), garns::Error>(())
/// ```
pub fn revise(
    input: &[u8],
    options: &ReadOptions,
    boards: &BTreeMap<usize, Draft>,
) -> Result<Revision, Error> {
    let mut planned: BTreeMap<usize, Vec<Replacement>> = BTreeMap::new();
    for (position, old) in Reader::with_options(input, options.clone()).enumerate() {
        if let (Ok(old), Some(new)) = (old, boards.get(&position))
            && let Some(replacements) = replacements(&old, new)
        {
            planned.insert(position, replacements);
        }
    }
    loop {
        let all = sorted_by_key(planned.values().flatten().cloned(), |(span, _)| *span);
        let text = rewrite(input, &all)?;
        let before = Reader::with_options(input, options.clone());
        let after = Reader::with_options(text.as_bytes(), options.clone());
        let misread = before
            .zip_longest(after)
            .enumerate()
            .find(|(position, pair)| {
                let wanted = planned.get(position).and(boards.get(position));
                !reads_as_it_should(pair, wanted)
            });
        // Blame the change nearest to the first misread board, and try again without it.
        let cause = misread.and_then(|(position, _)| {
            let changed = planned.keys().copied();
            changed.min_by_key(|changed| changed.abs_diff(position))
        });
        match cause {
            Some(position) => planned.remove(&position),
            None => {
                let asked = boards.keys().copied();
                let unwritten = asked.filter(|at| !planned.contains_key(at)).collect();
                return Ok(Revision { text, unwritten });
            }
        };
    }
}

/// Whether an item of the old file reads as `wanted` in the new file. If `wanted` is `None`, the
/// item must be unchanged.
fn reads_as_it_should(pair: &EitherOrBoth<Result<Draft, Error>>, wanted: Option<&Draft>) -> bool {
    match pair {
        EitherOrBoth::Both(Ok(old), Ok(new)) => is_written_as(old, new, wanted.unwrap_or(old)),
        EitherOrBoth::Both(Err(old), Err(new)) => old.kind() == new.kind(),
        _ => false,
    }
}
