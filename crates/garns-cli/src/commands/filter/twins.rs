//! Finds the boards that are twins of a puzzle in a `--not-in` archive, or of one that was already
//! kept. Twins are isomorphic puzzles.

use std::collections::{BTreeMap, BTreeSet};

use garns::{Rejection, TwinKey};

use super::judge::{Judge, Judgement};
use crate::console::{CliResult, Console, Stop};
use crate::input::{Inputs, Item, Source};
use crate::say;

/// The keys of the puzzles seen so far. They are in B-trees to save memory: a hash table briefly
/// needs three times its size whenever it grows.
pub struct Twins {
    /// Present with `--distinct`.
    kept: Option<BTreeSet<TwinKey>>,
    /// For each puzzle of the archives, the position of its source in `labels`, and its line.
    archived: BTreeMap<TwinKey, (u32, u64)>,
    labels: Vec<String>,
}

impl Twins {
    /// Reads the archives. If one cannot be read, repeats would be missed, so the job is refused.
    pub fn new(
        is_distinct: bool,
        archives: &[Source],
        judge: &Judge,
        inputs: &Inputs,
        console: &mut Console,
    ) -> CliResult<Self> {
        let mut twins = Twins {
            kept: is_distinct.then(BTreeSet::new),
            archived: BTreeMap::new(),
            labels: Vec::new(),
        };
        console.counts_unreadable_boards = true;
        inputs.par_map_batches(
            archives,
            console,
            |batch| Ok(batch.map_drafts(|draft| archive_key(draft, judge))),
            |console, batch, keys| {
                for (item, key) in batch.into_items().zip(keys) {
                    twins.archive(&item, key, console);
                }
                Ok(())
            },
        )?;
        if console.has_failed() {
            return Err(Stop::Reported);
        }
        Ok(twins)
    }

    fn archive(&mut self, item: &Item, key: Option<TwinKey>, console: &mut Console) {
        let Some(key) = key else {
            return console.warn(item.at_start(say::not_compared()));
        };
        if self.labels.last() != Some(&item.source.label) {
            self.labels.push(item.source.label.clone());
        }
        let place = (self.labels.len() as u32 - 1, item.draft.start().line());
        self.archived.entry(key).or_insert(place);
    }

    /// Why a board is rejected as a repeat, if it is one. `before` has the earlier boards of the same
    /// record.
    pub fn reason(
        &self,
        source: &Source,
        board: &Judgement,
        before: &[Judgement],
        console: &mut Console,
    ) -> Option<Rejection> {
        let key = board.twin_key?;
        if let Some(&(label, line)) = self.archived.get(&key) {
            console.note(source.at(
                board.place,
                say::repeats(&self.labels[label as usize], line),
            ));
            return Some(Rejection::InArchive);
        }
        let is_twin = self.kept.as_ref()?.contains(&key)
            || before.iter().any(|other| other.twin_key == Some(key));
        is_twin.then_some(Rejection::Twin)
    }

    pub fn remember(&mut self, boards: &[Judgement]) {
        if let Some(kept) = &mut self.kept {
            kept.extend(boards.iter().filter_map(|board| board.twin_key));
        }
    }
}

/// The twin key of an archived puzzle. It is `None` if the clues are damaged or break a rule, since
/// no puzzle that passes the filter could be a twin of that.
fn archive_key(draft: &garns::Draft, judge: &Judge) -> Option<TwinKey> {
    let board = draft.whole_board().ok()?;
    board.puzzle().is_valid().then(|| judge.twin_key(board))?
}
