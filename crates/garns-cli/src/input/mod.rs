//! The input of a command: the options that say how to read, and the sources to read.

mod batch;
mod boards;
mod chunks;
mod each;
mod entries;
mod folder;
mod item;
mod parts;
#[cfg(feature = "scan")]
pub mod pictures;
mod publication;
mod source;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use garns::phrase::quoted;
use garns::{InputFormat, Layout, LayoutName, ReadOptions};
use garns_base::Named;
use same_file::Handle;

use crate::console::{CliResult, Console, Stop};
use crate::locale::translate;
use crate::options::parsed;
use crate::say;
pub use batch::Batch;
pub use each::is_about_one_board;
pub use entries::Entries;
pub use item::Item;
pub use parts::for_each_part;
pub use source::Source;

/// The options that say how to read, which every command takes.
#[derive(clap::Args)]
pub struct Inputs {
    #[arg(long, global = true, value_name = "FORMAT", value_parser = parsed::<InputFormat>)]
    #[arg(help = translate(say::help_from(InputFormat::NAMES.join(", "))))]
    from: Option<InputFormat>,

    #[arg(long, global = true, value_name = "SYMBOLS", help = translate(say::help_alphabet()))]
    alphabet: Option<String>,

    #[arg(long, global = true, value_name = "CHAR", value_parser = one_char, allow_hyphen_values = true)]
    #[arg(help = translate(say::help_blank()))]
    blank: Option<char>,

    #[arg(long = "box", global = true, value_name = "RxC", value_parser = box_shape)]
    #[arg(help = translate(say::help_box()))]
    box_shape: Option<(u16, u16)>,

    #[arg(long, global = true, value_name = "LAYOUT", value_parser = parsed::<Layout>)]
    #[arg(help = translate(say::help_layout(LayoutName::NAMES.join(", "))))]
    pub layout: Option<Layout>,

    #[arg(long, global = true, value_name = "N", help = translate(say::help_threads()))]
    threads: Option<NonZeroUsize>,
}

fn one_char(text: &str) -> Result<char, String> {
    text.parse()
        .map_err(|_| translate(say::not_one_char(quoted(text))))
}

fn box_shape(text: &str) -> Result<(u16, u16), String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.parse(), cols.parse()) {
        (Ok(rows), Ok(cols)) => Ok((rows, cols)),
        _ => Err(translate(say::not_a_box(quoted(text)))),
    }
}

impl Inputs {
    /// The source that `path` names, or standard input if there is no path.
    pub fn source(&self, path: Option<&Path>) -> CliResult<Source> {
        self.source_in(self.from, path)
    }

    /// Like `source`, with `format` in place of what `--from` says.
    fn source_in(&self, format: Option<InputFormat>, path: Option<&Path>) -> CliResult<Source> {
        let mut options = ReadOptions::new();
        if let Some(format) = format {
            options = options.format(format);
        }
        if let Some(symbols) = &self.alphabet {
            options = options.alphabet(symbols)?;
        }
        if let Some(mark) = self.blank {
            options = options.blank(mark);
        }
        if let Some((rows, cols)) = self.box_shape {
            options = options.box_shape(rows, cols)?;
        }
        if let Some(layout) = &self.layout {
            options = options.layout(layout.clone());
        }
        Ok(Source::new(path, options, self.threads))
    }

    /// The source for a command that looks at one board.
    pub fn single_source(&self, path: Option<&Path>, console: &mut Console) -> CliResult<Source> {
        let source = self.source(path)?;
        refuse_output_among(std::slice::from_ref(&source))?;
        source.or_first_sheet(console)
    }

    /// The sources that `paths` name, with each folder's files in its place.
    pub fn sources(&self, paths: &[PathBuf], console: &mut Console) -> CliResult<Vec<Source>> {
        let sources = self.sources_read_first(paths, console)?;
        refuse_output_among(&sources)?;
        Ok(sources)
    }

    /// Like `sources`, for inputs that are read whole before anything is printed. Standard output
    /// may therefore be appended to one of them, as in `filter --not-in archive new >> archive`.
    pub fn sources_read_first(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
    ) -> CliResult<Vec<Source>> {
        if paths.is_empty() {
            return Ok(vec![self.source(None)?]);
        }
        let mut sources = Vec::new();
        for path in paths {
            if path.is_dir() {
                sources.extend(self.files_in(path, console)?);
            } else {
                sources.push(self.source(Some(path))?);
            }
        }
        Ok(sources)
    }

    /// The rows and columns that `--box` gives.
    pub fn box_shape(&self) -> Option<(u16, u16)> {
        self.box_shape
    }

    /// The number that `--threads` gives, or else the number of cores.
    pub fn threads(&self) -> usize {
        threads_or_cores(self.threads)
    }
}

/// Fails if a source is the file that standard output is redirected to, since reading it might
/// never end. Only regular files count, because a terminal is often both the input and the output.
fn refuse_output_among(sources: &[Source]) -> CliResult {
    let is_file = |output: &Handle| output.as_file().metadata().is_ok_and(|it| it.is_file());
    let Some(output) = Handle::stdout().ok().filter(is_file) else {
        return Ok(());
    };
    match sources.iter().find(|source| source.comes_from(&output)) {
        Some(source) => Err(Stop::because(say::input_is_stdout(&source.label))),
        None => Ok(()),
    }
}

fn threads_or_cores(threads: Option<NonZeroUsize>) -> usize {
    threads
        .or_else(|| std::thread::available_parallelism().ok())
        .map_or(1, usize::from)
}
