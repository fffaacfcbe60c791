//! Opens what the user named, and hands out its boards.

mod source;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use garns::batch::Verdict;
use garns::phrase::quoted;
use garns::{InputFormat, ReadOptions, Reader};

use crate::args::{help, parsed};
use crate::console::{Console, Outcome, Stop};
use crate::{say, stretches};
pub use source::{Item, Source};

/// What a source yields when it is sifted.
pub enum Sorted<'a> {
    /// Clean 9 × 9 boards, by their indexes.
    Clean(&'a Source, std::ops::Range<u64>),
    Board(Item<'a>),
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
        self.each_source(paths, console, |console, source, reader| {
            let verdicts = reader.map(|draft| draft.map(Verdict::from));
            number(source, verdicts, console, &mut |console, sorted| match sorted {
                Sorted::Board(item) => visit(console, item),
                Sorted::Clean(..) => Ok(()),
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
        self.each_source(paths, console, |console, source, reader| {
            let large = reader
                .collection()
                .zip(source.file().filter(|&(_, length)| length > 4 * stretches::STRETCH));
            let Some((collection, file)) = large.filter(|_| self.threads() > 1) else {
                return number(source, reader.verdicts(), console, &mut visit);
            };
            let progress = console.progress.clone();
            let sifted = stretches::sift_in_parallel(
                &collection,
                file,
                self.threads(),
                &progress,
                |stretches| number(source, collection.verdicts(stretches), console, &mut visit),
            );
            sifted.map_err(|error| source.refusal(&error.into()))?
        })
    }

    pub fn each_source(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, &Source, Reader) -> Outcome,
    ) -> Outcome {
        for source in &self.sources(paths)? {
            match source.open(console) {
                Ok(reader) => visit(console, source, reader)?,
                Err(Stop::Refused(cause)) => console.error(cause),
                Err(stop) => return Err(stop),
            }
            console.progress.stop();
        }
        Ok(())
    }
}

/// Numbers a source's boards from 1, and reports those that cannot be read.
fn number(
    source: &Source,
    verdicts: impl Iterator<Item = Result<Verdict, garns::Error>>,
    console: &mut Console,
    visit: &mut impl FnMut(&mut Console, Sorted) -> Outcome,
) -> Outcome {
    let mut index = 1;
    for verdict in verdicts {
        let count = if let Ok(Verdict::Clean(count)) = verdict { count } else { 1 };
        match verdict {
            Ok(Verdict::Clean(_)) => visit(console, Sorted::Clean(source, index..index + count))?,
            Ok(Verdict::Board(draft)) => {
                visit(console, Sorted::Board(Item { source, index, draft }))?
            }
            Err(error) => console.error(source.at(error.span(), error.message())),
        }
        index += count;
    }
    Ok(())
}
