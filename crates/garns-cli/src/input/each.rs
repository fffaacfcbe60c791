//! The loops over all the boards of all the sources. A source or a board that cannot be read is
//! reported, and the loop goes on to the next.

use std::io::Read;
use std::path::Path;

use garns::batch::{Collection, Record, Verdict};
use garns::{Error, ErrorKind, Span};

use super::batch::numbered;
use super::boards::Boards;
use super::{Batch, Inputs, Item, Source, chunks, for_each_part};
use crate::console::{CliResult, Console, Refusal};
use crate::locale::translate;
use crate::parallel;

impl Inputs {
    /// Visits every board.
    pub fn for_each_board(
        &self,
        sources: &[Source],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Item) -> CliResult,
    ) -> CliResult {
        for_each_source(sources, console, |console, source, boards| {
            visit_all(source, boards.puzzles(), console, &mut |console, batch| {
                for item in batch.into_items() {
                    visit(console, item)?;
                }
                Ok(())
            })
        })
    }

    /// Visits every board. Runs of clean boards are only counted, where that is faster.
    pub fn for_each_batch(
        &self,
        sources: &[Source],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Batch) -> CliResult,
    ) -> CliResult {
        for_each_source(sources, console, |console, source, boards| {
            if let Some((collection, file)) = self.large_collection(source, &boards) {
                let filter = |chunk: &mut dyn Read| collection.filter(chunk);
                chunks::filter_in_parallel(&filter, file, self.threads(), |chunks| {
                    visit_all(source, collection.verdicts(chunks), console, &mut visit)
                })
                .map_err(|error| source.refusal(&error.into()))?
            } else {
                visit_all(source, boards.verdicts(), console, &mut visit)
            }
        })
    }

    /// Does `work` on every batch, using all threads, and visits the results in order. The runs of
    /// clean boards keep their clues.
    pub fn par_map_batches<R: Send>(
        &self,
        sources: &[Source],
        console: &mut Console,
        work: impl Fn(&Batch) -> Result<R, Error> + Sync,
        mut visit: impl FnMut(&mut Console, Batch, R) -> CliResult,
    ) -> CliResult {
        for_each_source(sources, console, |console, source, boards| {
            self.par_map_source(source, boards.puzzles(), console, &work, &mut visit)
        })
    }

    /// Does `work` on every board, using all threads, and visits the results in order. The last
    /// argument of `visit` says whether this is the only board in all the input.
    pub fn par_map_boards<R: Send>(
        &self,
        sources: &[Source],
        console: &mut Console,
        work: impl Fn(&Item) -> Result<R, Error> + Sync,
        mut visit: impl FnMut(&mut Console, Item, R, bool) -> CliResult,
    ) -> CliResult {
        for_each_source(sources, console, |console, source, boards| {
            let mut verdicts = boards.one_by_one().peekable();
            let first = verdicts.next();
            let is_only_board =
                sources.len() == 1 && source.sheet().is_none() && verdicts.peek().is_none();
            // Boards that are read one by one never come as a run.
            self.par_map_source(
                source,
                first.into_iter().chain(verdicts),
                console,
                &|batch| match batch {
                    Batch::Board(item) => work(item).map(Some),
                    Batch::Clean { .. } => Ok(None),
                },
                &mut |console, batch, result| match (batch, result) {
                    (Batch::Board(item), Some(result)) => {
                        visit(console, item, result, is_only_board)
                    }
                    _ => Ok(()),
                },
            )
        })
    }

    fn par_map_source<R: Send>(
        &self,
        source: &Source,
        verdicts: impl Iterator<Item = Result<Verdict, Error>>,
        console: &mut Console,
        work: &(impl Fn(&Batch) -> Result<R, Error> + Sync),
        visit: &mut impl FnMut(&mut Console, Batch, R) -> CliResult,
    ) -> CliResult {
        parallel::solve_in_order(
            self.threads(),
            numbered(source, verdicts),
            |job| match job {
                Ok(batch) => work(batch),
                Err((_, error)) => Err(error.clone()),
            },
            |job, result| match (job, result) {
                (Ok(batch), Ok(result)) => {
                    console.progress.set_position(batch.line());
                    visit(console, batch, result)
                }
                (Ok(Batch::Board(item)), Err(error)) => {
                    let place = error.span().unwrap_or(item.draft.start());
                    refuse(console, source, item.index, &error.at(place))
                }
                (Ok(Batch::Clean { index, .. }), Err(error)) | (Err((index, error)), _) => {
                    refuse(console, source, index, &error)
                }
            },
        )
    }

    /// Gives `consume` the records of a source. Their runs have their clues only if `keeps_clues`.
    pub fn with_records(
        &self,
        source: &Source,
        keeps_clues: bool,
        console: &mut Console,
        consume: impl FnOnce(&mut dyn Iterator<Item = Record>, &mut Console) -> CliResult,
    ) -> CliResult {
        let boards = source.open(console)?;
        if !keeps_clues && let Some((collection, file)) = self.large_collection(source, &boards) {
            let filter = |chunk: &mut dyn Read| collection.filter_records(chunk);
            return chunks::filter_in_parallel(&filter, file, self.threads(), |chunks| {
                consume(&mut collection.records(chunks), console)
            })
            .map_err(|error| source.refusal(&error.into()))?;
        }
        match boards {
            Boards::Text(reader) if keeps_clues => consume(&mut reader.puzzle_records(), console),
            Boards::Text(reader) => consume(&mut reader.records(), console),
            Boards::Scanned(drafts) => consume(&mut drafts.map(Record::without_text), console),
        }
    }

    /// The format, the path and the length of a source that is worth filtering on several threads.
    fn large_collection<'a>(
        &self,
        source: &'a Source,
        boards: &Boards,
    ) -> Option<(Collection, (&'a Path, u64))> {
        let (Boards::Text(reader), Some(file)) = (boards, source.file()) else {
            return None;
        };
        if file.1 <= chunks::SMALL_FILE_BYTES || self.threads() == 1 {
            return None;
        }
        Some((reader.collection()?, file))
    }
}

/// Reports the board at `index`, which could not be read or worked on.
fn refuse(console: &mut Console, source: &Source, index: u64, error: &Error) -> CliResult {
    let text = source.at(error.span(), error.message());
    if let Some(refusals) = &mut console.refusals {
        refusals.push(Refusal {
            place: source.place(index, error.span().map(Span::line)),
            message: translate(error.message()),
        });
    }
    if is_about_whole_input(error) {
        console.error(text);
    } else if console.counts_unreadable_boards && is_about_one_board(error) {
        console.unreadable_boards += 1;
        console.warn(text);
    } else {
        console.refuse_board(text)?;
    }
    Ok(())
}

/// Whether an error, such as "no board", is about the whole input rather than one board. Such an
/// error has no span, or an empty span before the first character.
fn is_about_whole_input(error: &Error) -> bool {
    error
        .span()
        .is_none_or(|span| (span.line(), span.column(), span.width()) == (1, 1, 0))
}

/// Whether an error is about one record that cannot be understood, after which the reading goes on.
pub fn is_about_one_board(error: &Error) -> bool {
    error.kind() == ErrorKind::Input && !is_about_whole_input(error)
}

fn for_each_source(
    sources: &[Source],
    console: &mut Console,
    mut visit: impl FnMut(&mut Console, &Source, Boards) -> CliResult,
) -> CliResult {
    for_each_part(sources, console, &mut |console, source| {
        let boards = source.open(console)?;
        visit(console, source, boards)
    })
}

fn visit_all(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, Error>>,
    console: &mut Console,
    visit: &mut impl FnMut(&mut Console, Batch) -> CliResult,
) -> CliResult {
    for batch in numbered(source, verdicts) {
        match batch {
            Ok(batch) => {
                console.progress.set_position(batch.line());
                visit(console, batch)?;
            }
            Err((_, error)) => console.error(source.at(error.span(), error.message())),
        }
    }
    Ok(())
}
