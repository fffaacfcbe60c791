//! Output files, which get their name only once they are whole.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use garns::phrase::escaped;
use same_file::Handle;
use tempfile::TempPath;

use crate::console::{CliResult, Stop};
use crate::input::Source;
use crate::locale::translate;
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
    pub fn create(self, path: &Path, inputs: &[Source]) -> CliResult<NewFile> {
        let mut paths = inputs.iter().filter_map(Source::path);
        if path.is_file()
            && paths.any(|input| same_file::is_same_file(input, path).unwrap_or(false))
        {
            return Err(Stop::because(say::output_is_input(shown(path))));
        }
        if path.is_file()
            && Handle::from_path(path).is_ok_and(|file| Some(file) == Handle::stdout().ok())
        {
            return Err(Stop::because(say::output_is_stdout(shown(path))));
        }
        match path.metadata() {
            // A device or a pipe has no content to lose, and cannot be replaced.
            Ok(there) if !there.is_file() => NewFile::in_place(path),
            Ok(there) if there.len() > 0 && !self.force => {
                Err(Stop::because(say::exists_without_force(shown(path))))
            }
            Ok(_) => NewFile::start(
                &path.canonicalize().map_err(|error| failure(path, &error))?,
                true,
            ),
            Err(_) => NewFile::start(path, false),
        }
    }
}

/// A file that is written under a temporary name. If it is dropped unfinished, it is removed.
pub struct NewFile {
    path: PathBuf,
    out: BufWriter<File>,
    temporary: Option<TempPath>,
    may_replace: bool,
}

impl NewFile {
    /// Starts a file that will not replace any other.
    pub fn create(path: &Path) -> CliResult<Self> {
        if path.symlink_metadata().is_ok() {
            return Err(Stop::because(say::exists(shown(path))));
        }
        NewFile::start(path, false)
    }

    fn start(path: &Path, may_replace: bool) -> CliResult<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let started = tempfile::Builder::new()
            .prefix(".garns-")
            .suffix(".partial")
            .make_in(folder.join("."), |name| File::create_new(name));
        let (file, temporary) = started.map_err(|error| failure(path, &error))?.into_parts();
        Ok(NewFile {
            path: path.to_owned(),
            out: BufWriter::new(file),
            temporary: Some(temporary),
            may_replace,
        })
    }

    fn in_place(path: &Path) -> CliResult<Self> {
        let file = OpenOptions::new().write(true).open(path);
        Ok(NewFile {
            path: path.to_owned(),
            out: BufWriter::new(file.map_err(|error| failure(path, &error))?),
            temporary: None,
            may_replace: true,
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

    fn store(&mut self) -> io::Result<()> {
        self.out.flush()?;
        let Some(temporary) = self.temporary.take() else {
            return Ok(());
        };
        self.out.get_ref().sync_all()?;
        if self.may_replace {
            Ok(temporary.persist(&self.path)?)
        } else {
            Ok(temporary.persist_noclobber(&self.path)?)
        }
    }
}

/// A path for a message.
pub fn shown(path: &Path) -> String {
    translate(escaped(&path.to_string_lossy()))
}

pub fn failure(path: &Path, error: &io::Error) -> Stop {
    Stop::because(say::cannot_write_file(
        shown(path),
        escaped(&error.to_string()),
    ))
}
