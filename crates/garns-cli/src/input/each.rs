//! Hands out the boards of the sources. What cannot be read is reported, and the rest goes on.

use garns::batch::Verdict;
use garns::{Error, Reader};

use super::sorted::numbered;
use super::{Inputs, Item, Sorted, Source};
use crate::console::{Console, Done, Stop};
use crate::{pool, stretches};

impl Inputs {
    /// Visits every board.
    pub fn each_board(
        &self,
        sources: &[Source],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Item) -> Done,
    ) -> Done {
        each_source(sources, console, |console, source, reader| {
            visit_all(
                source,
                one_by_one(reader),
                console,
                &mut |console, sorted| {
                    sorted
                        .into_items()
                        .try_for_each(|item| visit(console, item))
                },
            )
        })
    }

    /// Visits every board, with runs of clean boards only counted where that is faster.
    pub fn each_sifted(
        &self,
        sources: &[Source],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Sorted) -> Done,
    ) -> Done {
        each_source(sources, console, |console, source, reader| {
            let is_shared =
                |&(_, length): &(_, u64)| length > 4 * stretches::STRETCH && self.threads() > 1;
            let Some((collection, file)) = reader.collection().zip(source.file().filter(is_shared))
            else {
                return visit_all(source, reader.verdicts(), console, &mut visit);
            };
            let sifted =
                stretches::sift_in_parallel(&collection, file, self.threads(), |stretches| {
                    visit_all(source, collection.verdicts(stretches), console, &mut visit)
                });
            sifted.map_err(|error| source.refusal(&error.into()))?
        })
    }

    /// Does `work` on every run of puzzles or other board, on all threads, and visits the results in
    /// order.
    pub fn each_solved<R: Send>(
        &self,
        sources: &[Source],
        console: &mut Console,
        work: impl Fn(&Sorted) -> Result<R, Error> + Sync,
        mut visit: impl FnMut(&mut Console, Sorted, R) -> Done,
    ) -> Done {
        each_source(sources, console, |console, source, reader| {
            self.work_on(source, reader.puzzles(), console, &work, &mut visit)
        })
    }

    /// As [`Inputs::each_solved`], a board at a time. `visit` is also told whether the board is the
    /// only one of the run.
    pub fn each_worked<R: Send>(
        &self,
        sources: &[Source],
        console: &mut Console,
        work: impl Fn(&Item) -> Result<R, Error> + Sync,
        mut visit: impl FnMut(&mut Console, Item, R, bool) -> Done,
    ) -> Done {
        let work = |sorted: &Sorted| match sorted {
            Sorted::Board(item) => work(item).map(Some),
            Sorted::Clean { .. } => Ok(None),
        };
        each_source(sources, console, |console, source, reader| {
            let mut verdicts = one_by_one(reader).peekable();
            let first = verdicts.next();
            let is_alone = sources.len() == 1 && verdicts.peek().is_none();
            self.work_on(
                source,
                first.into_iter().chain(verdicts),
                console,
                &work,
                &mut |console, sorted, result| {
                    sorted
                        .into_items()
                        .zip(result)
                        .try_for_each(|(item, result)| visit(console, item, result, is_alone))
                },
            )
        })
    }

    fn work_on<R: Send>(
        &self,
        source: &Source,
        verdicts: impl Iterator<Item = Result<Verdict, Error>>,
        console: &mut Console,
        work: &(impl Fn(&Sorted) -> Result<R, Error> + Sync),
        visit: &mut impl FnMut(&mut Console, Sorted, R) -> Done,
    ) -> Done {
        let work = |job: &Result<Sorted, Error>| work(job.as_ref().map_err(Error::clone)?);
        pool::in_order(
            self.threads(),
            numbered(source, verdicts),
            work,
            |job, result| match (job, result) {
                (Ok(sorted), Ok(result)) => {
                    console.progress.reach(sorted.line());
                    visit(console, sorted, result)
                }
                (Ok(Sorted::Board(item)), Err(error)) => console.refuse_board(item.at_start(error)),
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

fn each_source(
    sources: &[Source],
    console: &mut Console,
    mut visit: impl FnMut(&mut Console, &Source, Reader) -> Done,
) -> Done {
    for source in sources {
        match source.open(console) {
            Ok(reader) => visit(console, source, reader)?,
            Err(Stop::Refused(cause)) => console.error(cause),
            Err(stop) => return Err(stop),
        }
        console.progress.stop();
    }
    Ok(())
}

fn one_by_one(reader: Reader) -> impl Iterator<Item = Result<Verdict, Error>> {
    reader.map(|draft| draft.map(Verdict::from))
}

fn visit_all(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, Error>>,
    console: &mut Console,
    visit: &mut impl FnMut(&mut Console, Sorted) -> Done,
) -> Done {
    for sorted in numbered(source, verdicts) {
        match sorted {
            Ok(sorted) => {
                console.progress.reach(sorted.line());
                visit(console, sorted)?;
            }
            Err(error) => console.error(source.at(error.span(), error.message())),
        }
    }
    Ok(())
}
