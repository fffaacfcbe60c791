//! The loops over all the boards of all the sources. A source or a board that cannot be read is
//! reported, and the loop goes on to the next.

use garns::Error;
use garns::batch::Verdict;

use super::batch::numbered;
use super::boards::Boards;
use super::{Batch, Inputs, Item, Source, chunks};
use crate::console::{CliResult, Console, Stop};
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
            visit_all(
                source,
                boards.one_by_one(),
                console,
                &mut |console, batch| {
                    for item in batch.into_items() {
                        visit(console, item)?;
                    }
                    Ok(())
                },
            )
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
            if let Boards::Text(reader) = &boards
                && let Some(collection) = reader.collection()
                && let Some((path, length)) = source.file()
                && length > chunks::SMALL_FILE_BYTES
                && self.threads() > 1
            {
                let file = (path, length);
                chunks::filter_in_parallel(&collection, file, self.threads(), |chunks| {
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
            let is_only_board = sources.len() == 1 && verdicts.peek().is_none();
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
                Err(error) => Err(error.clone()),
            },
            |job, result| match (job, result) {
                (Ok(batch), Ok(result)) => {
                    console.progress.set_position(batch.line());
                    visit(console, batch, result)
                }
                (Ok(Batch::Board(item)), Err(error)) => console.refuse_board(item.at_start(error)),
                (Err(error), _) if is_about_whole_input(&error) => {
                    console.error(source.at(error.span(), error.message()));
                    Ok(())
                }
                (Err(error), _) | (_, Err(error)) => {
                    console.refuse_board(source.at(error.span(), error.message()))
                }
            },
        )
    }
}

/// Whether an error, such as "no board", stands for no board in particular. Such an error has no
/// place, or the empty one before the first character.
fn is_about_whole_input(error: &Error) -> bool {
    error
        .span()
        .is_none_or(|span| (span.line(), span.column(), span.width()) == (1, 1, 0))
}

fn for_each_source(
    sources: &[Source],
    console: &mut Console,
    mut visit: impl FnMut(&mut Console, &Source, Boards) -> CliResult,
) -> CliResult {
    for source in sources {
        match source.open(console) {
            Ok(boards) => visit(console, source, boards)?,
            Err(Stop::Refused(cause)) => console.error(cause),
            Err(Stop::Reported) => {}
            Err(stop) => return Err(stop),
        }
        console.progress.stop();
    }
    Ok(())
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
            Err(error) => console.error(source.at(error.span(), error.message())),
        }
    }
    Ok(())
}
