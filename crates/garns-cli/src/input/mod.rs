//! Opens what the user named, and hands out its boards.

mod source;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use garns::batch::{Run, Verdict};
use garns::phrase::quoted;
use garns::{Error, Geometry, InputFormat, ReadOptions, Reader};
use itertools::Either;

use crate::args::{help, parsed};
use crate::console::{Console, Outcome, Stop};
use crate::{pool, say, stretches};
pub use source::{Item, Source};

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
            Sorted::Clean { source, index, run } => {
                Either::Right(run.into_drafts().zip(index..).map(move |(draft, index)| Item {
                    source,
                    index,
                    draft: Box::new(draft),
                }))
            }
        }
    }

    fn line(&self) -> u64 {
        match self {
            Sorted::Clean { run, .. } => run.first_line(),
            Sorted::Board(item) => item.draft.start().line(),
        }
    }
}

/// The options that say how to read, which every command takes.
#[derive(clap::Args)]
pub struct Inputs {
    #[arg(long, global = true, value_name = "FORMAT", value_parser = parsed::<InputFormat>)]
    #[arg(help = help(say::help_from()))]
    from: Option<InputFormat>,

    #[arg(long, global = true, value_name = "SYMBOLS", help = help(say::help_alphabet()))]
    alphabet: Option<String>,

    #[arg(long, global = true, value_name = "CHAR", value_parser = one_char, allow_hyphen_values = true)]
    #[arg(help = help(say::help_blank()))]
    blank: Option<char>,

    #[arg(long = "box", global = true, value_name = "RxC", value_parser = box_shape)]
    #[arg(help = help(say::help_box()))]
    box_shape: Option<(u16, u16)>,

    #[arg(long, global = true, value_name = "N", help = help(say::help_threads()))]
    threads: Option<NonZeroUsize>,
}

fn one_char(text: &str) -> Result<char, String> {
    text.parse().map_err(|_| help(say::not_one_char(quoted(text))))
}

fn box_shape(text: &str) -> Result<(u16, u16), String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(cols.parse().ok()).ok_or_else(|| help(say::not_a_box(quoted(text))))
}

impl Inputs {
    pub fn source(&self, path: Option<&Path>) -> Outcome<Source> {
        let mut options = ReadOptions::new();
        if let Some(format) = self.from {
            options = options.format(format);
        }
        if let Some(symbols) = &self.alphabet {
            options = options.alphabet(symbols)?;
        }
        if let Some(mark) = self.blank {
            options = options.blank(mark);
        }
        if let Some((rows, cols)) = self.box_shape {
            options = options.boxes(rows, cols)?;
        }
        Ok(Source::new(path, options))
    }

    pub fn sources(&self, paths: &[PathBuf]) -> Outcome<Vec<Source>> {
        match paths {
            [] => Ok(vec![self.source(None)?]),
            _ => paths.iter().map(|path| self.source(Some(path))).collect(),
        }
    }

    /// The geometry that `--box` gives.
    pub fn boxes(&self) -> Result<Option<Geometry>, Error> {
        self.box_shape.map(|(rows, cols)| Geometry::with_boxes(rows, cols)).transpose()
    }

    pub fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// Visits every board of every source. What cannot be read is reported, and the rest goes on.
    pub fn each_board(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Item) -> Outcome,
    ) -> Outcome {
        each_source(&self.sources(paths)?, console, |console, source, reader| {
            visit_all(source, one_by_one(reader), console, &mut |console, sorted| {
                sorted.into_items().try_for_each(|item| visit(console, item))
            })
        })
    }

    /// As [`Inputs::each_board`], with runs of clean boards only counted where that is faster.
    pub fn each_sifted(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Sorted) -> Outcome,
    ) -> Outcome {
        each_source(&self.sources(paths)?, console, |console, source, reader| {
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
        paths: &[PathBuf],
        console: &mut Console,
        work: impl Fn(&Sorted) -> Result<R, Error> + Sync,
        mut visit: impl FnMut(&mut Console, Sorted, R) -> Outcome,
    ) -> Outcome {
        each_source(&self.sources(paths)?, console, |console, source, reader| {
            self.work_on(source, reader.puzzles(), console, &work, &mut visit)
        })
    }

    /// As [`Inputs::each_solved`], a board at a time. `visit` is also told whether the board is the
    /// only one of the run.
    pub fn each_worked<R: Send>(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
        work: impl Fn(&Item) -> Result<R, Error> + Sync,
        visit: impl FnMut(&mut Console, Item, R, bool) -> Outcome,
    ) -> Outcome {
        self.each_worked_in(&self.sources(paths)?, console, work, visit)
    }

    pub fn each_worked_in<R: Send>(
        &self,
        sources: &[Source],
        console: &mut Console,
        work: impl Fn(&Item) -> Result<R, Error> + Sync,
        mut visit: impl FnMut(&mut Console, Item, R, bool) -> Outcome,
    ) -> Outcome {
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
        visit: &mut impl FnMut(&mut Console, Sorted, R) -> Outcome,
    ) -> Outcome {
        let work = |job: &Result<Sorted, Error>| work(job.as_ref().map_err(Error::clone)?);
        pool::in_order(self.threads(), numbered(source, verdicts), work, |job, result| {
            match (job, result) {
                (Ok(sorted), Ok(result)) => {
                    console.progress.reach(sorted.line());
                    return visit(console, sorted, result);
                }
                (Ok(Sorted::Board(item)), Err(error)) => console.error(item.at_start(error)),
                (Err(error), _) | (_, Err(error)) => {
                    console.error(source.at(error.span(), error.message()))
                }
            }
            Ok(())
        })
    }
}

fn each_source(
    sources: &[Source],
    console: &mut Console,
    mut visit: impl FnMut(&mut Console, &Source, Reader) -> Outcome,
) -> Outcome {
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

/// Numbers a source's boards from 1. One that cannot be read has a number too.
fn numbered(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, Error>>,
) -> impl Iterator<Item = Result<Sorted<'_>, Error>> {
    let mut next = 1;
    verdicts.map(move |verdict| {
        let index = next;
        next += if let Ok(Verdict::Clean(run)) = &verdict { run.count() } else { 1 };
        Ok(match verdict? {
            Verdict::Clean(run) => Sorted::Clean { source, index, run },
            Verdict::Board(draft) => Sorted::Board(Item { source, index, draft }),
        })
    })
}

fn visit_all(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, Error>>,
    console: &mut Console,
    visit: &mut impl FnMut(&mut Console, Sorted) -> Outcome,
) -> Outcome {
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
