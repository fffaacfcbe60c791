//! Output files. Each is written under a temporary name, and renamed when it is complete.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use garns::phrase::escaped;
use same_file::Handle;
use tempfile::TempPath;

use crate::console::{CliResult, Console, Stop};
use crate::input::Source;
use crate::interrupt::RemoveOnInterrupt;
use crate::locale::{shown, translate};
use crate::say;

// The option, for the commands that write a file which the user names.
#[derive(clap::Args, Clone, Copy)]
pub struct Force {
    #[arg(long, help = translate(say::help_force()))]
    force: bool,
}

impl Force {
    /// Starts the file at `path`. One that is there already is replaced only with `--force`, and never
    /// if it is among the `inputs`.
    pub fn create(
        self,
        path: &Path,
        inputs: &[Source],
        console: &mut Console,
    ) -> CliResult<NewFile> {
        let file = match path.metadata() {
            // A device or a pipe has no content to lose, and cannot be replaced.
            Ok(old) if !old.is_file() => return NewFile::in_place(path),
            Ok(old) => {
                refuse_if_in_use(path, inputs)?;
                if old.len() > 0 && !self.force {
                    return Err(Stop::because(say::exists_without_force(shown(path))));
                }
                let real = path.canonicalize().map_err(|error| failure(path, &error))?;
                NewFile::start(&real, Some(old))?
            }
            Err(_) => NewFile::start(path, None)?,
        };
        if console
            .awaited_files
            .iter()
            .any(|(other, _)| *other == file.real_path())
        {
            return Err(Stop::because(say::output_twice(shown(path))));
        }
        console.awaited_files.push((file.real_path(), shown(path)));
        Ok(file)
    }
}

// The options of the commands that write boards.
#[derive(clap::Args)]
pub struct Output {
    #[arg(long, short, value_name = "FILE", help = translate(say::help_output()))]
    output: Option<PathBuf>,

    #[command(flatten)]
    pub force: Force,
}

impl Output {
    /// The file, unless standard output is meant.
    pub fn path(&self) -> Option<&Path> {
        self.output
            .as_deref()
            .filter(|&path| path != Path::new("-"))
    }

    /// The extension of the file.
    pub fn extension(&self) -> Option<String> {
        Some(self.path()?.extension()?.to_str()?.to_lowercase())
    }

    /// The `--format` that the user has `chosen`, or else the one that the extension names. The
    /// option must drop its default when there is an output file, so that a choice can be told from it.
    pub fn format_unless_chosen<F: clap::ValueEnum>(&self, chosen: Option<F>) -> Option<F> {
        chosen.or_else(|| F::from_str(&self.extension()?, true).ok())
    }

    /// Like [`Output::receive_any`], but refuses an extension such as `.pdf` or `.xlsx`, since the
    /// file would not be of that kind.
    pub fn receive(
        &self,
        inputs: &[Source],
        console: &mut Console,
        job: impl FnOnce(&mut Console) -> CliResult,
    ) -> CliResult {
        const OTHER_KINDS: [&str; 8] =
            ["gz", "zip", "parquet", "xlsx", "ods", "pdf", "jpg", "jpeg"];
        match self.extension() {
            Some(extension) if OTHER_KINDS.contains(&extension.as_str()) => {
                Err(Stop::because(say::not_written_as(extension)))
            }
            _ => self.receive_any(inputs, console, job),
        }
    }

    /// Runs `job`, with what it prints going to the file. A job that fails never replaces a file, and one that
    /// prints nothing because of a fault makes none.
    pub fn receive_any(
        &self,
        inputs: &[Source],
        console: &mut Console,
        job: impl FnOnce(&mut Console) -> CliResult,
    ) -> CliResult {
        let Some(path) = self.path() else {
            return job(console);
        };
        let file = self.force.create(path, inputs, console)?;
        let handle = file.out.get_ref().try_clone();
        console.redirect(handle.map_err(|error| failure(path, &error))?);
        job(console)?;
        console.flush().map_err(|error| failure(path, &error))?;
        let is_empty = file
            .out
            .get_ref()
            .metadata()
            .is_ok_and(|new| new.is_file() && new.len() == 0);
        if is_empty && !console.is_fine() {
            console.note(say::nothing_to_write(shown(path)));
            return Ok(());
        }
        console.has_lost_input |= console.has_failed();
        file.finish_job(console)
    }
}

/// Parses the path of a further file or folder to write. `-` is refused, since it would stand for
/// standard output, which has the command's main output.
pub fn path_to_write() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if path == Path::new("-") {
            return Err(translate(say::dash_is_no_file()));
        }
        Ok(path)
    })
}

/// Refuses to replace a file that is one of the `inputs`, or that standard output goes to.
fn refuse_if_in_use(path: &Path, inputs: &[Source]) -> CliResult {
    // A file that cannot be opened for reading is no input.
    let Ok(file) = Handle::from_path(path) else {
        return Ok(());
    };
    if inputs.iter().any(|input| input.comes_from(&file)) {
        return Err(Stop::because(say::output_is_input(shown(path))));
    }
    if Handle::stdout().is_ok_and(|stdout| stdout == file) {
        return Err(Stop::because(say::output_is_stdout(shown(path))));
    }
    Ok(())
}

/// A file that is written under a temporary name. If it is dropped unfinished, or the program is
/// interrupted, it is removed.
pub struct NewFile {
    path: PathBuf,
    out: BufWriter<File>,
    temporary: Option<(TempPath, RemoveOnInterrupt)>,
    /// The file that it is to replace.
    old: Option<Metadata>,
}

impl NewFile {
    /// Starts a file that will not replace any other.
    pub fn create(path: &Path) -> CliResult<Self> {
        if path.symlink_metadata().is_ok() {
            return Err(Stop::because(say::exists(shown(path))));
        }
        NewFile::start(path, None)
    }

    fn start(path: &Path, old: Option<Metadata>) -> CliResult<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let started = tempfile::Builder::new()
            .prefix(".garns-")
            .suffix(".partial")
            .make_in(folder.join("."), RemoveOnInterrupt::create);
        let ((file, removal), temporary) =
            started.map_err(|error| failure(path, &error))?.into_parts();
        // Only Unix has modes. They are set before anything private can be written.
        if let Some(old) = old.as_ref().filter(|_| cfg!(unix)) {
            file.set_permissions(old.permissions())
                .map_err(|error| failure(path, &error))?;
        }
        Ok(NewFile {
            path: path.to_owned(),
            out: BufWriter::new(file),
            temporary: Some((temporary, removal)),
            old,
        })
    }

    fn in_place(path: &Path) -> CliResult<Self> {
        let file = OpenOptions::new().write(true).open(path);
        Ok(NewFile {
            path: path.to_owned(),
            out: BufWriter::new(file.map_err(|error| failure(path, &error))?),
            temporary: None,
            old: None,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> CliResult {
        self.out
            .write_all(bytes)
            .map_err(|error| failure(&self.path, &error))
    }

    /// Makes sure that all of it is on the disk, and then gives it its name.
    pub fn finish(mut self) -> CliResult {
        self.store().map_err(|error| failure(&self.path, &error))
    }

    /// Finishes a file that [`Force::create`] started. If some input was lost to an error, the file
    /// may be incomplete, so it does not replace an existing file that has content.
    pub fn finish_job(self, console: &mut Console) -> CliResult {
        let own = console
            .awaited_files
            .extract_if(.., |(path, _)| *path == self.real_path());
        let (_, name) = own.last().unwrap_or_default();
        if console.has_lost_input && self.old.as_ref().is_some_and(|old| old.len() > 0) {
            return Err(Stop::because(say::old_file_kept(name)));
        }
        self.finish()
    }

    /// Its path, which is the same however the user wrote it.
    fn real_path(&self) -> PathBuf {
        let folder = self.path.parent().unwrap_or(Path::new("")).join(".");
        folder
            .canonicalize()
            .unwrap_or(folder)
            .join(self.path.file_name().unwrap_or_default())
    }

    fn store(&mut self) -> io::Result<()> {
        self.out.flush()?;
        let Some((temporary, _removal)) = self.temporary.take() else {
            return Ok(());
        };
        self.out.get_ref().sync_all()?;
        if self.old.is_some() {
            Ok(temporary.persist(&self.path)?)
        } else {
            Ok(temporary.persist_noclobber(&self.path)?)
        }
    }
}

pub fn failure(path: &Path, error: &io::Error) -> Stop {
    Stop::because(say::cannot_write_file(
        shown(path),
        escaped(&error.to_string()),
    ))
}
