//! The files of a folder and of the folders in it.

use std::path::Path;

use garns::phrase::escaped;
use same_file::Handle;
use walkdir::WalkDir;

use super::{Inputs, Source};
use crate::console::{CliResult, Console};
use crate::locale::shown;
use crate::say;

impl Inputs {
    /// The files of a folder and its subfolders, sorted by name. Hidden folders, such as `.git`,
    /// are skipped with a note.
    pub(super) fn files_in(&self, folder: &Path, console: &mut Console) -> CliResult<Vec<Source>> {
        let output = Handle::stdout().ok();
        let mut entries = WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        let mut sources = Vec::new();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = shown(error.path().unwrap_or(folder));
                    console.error(say::cannot_list(path, escaped(&error.to_string())));
                    continue;
                }
            };
            let (path, kind) = (entry.path(), entry.file_type());
            let is_hidden =
                entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            if kind.is_dir() && is_hidden {
                console.note(say::hidden_folder(shown(path)));
                entries.skip_current_dir();
            } else if kind.is_file() && output.is_some() && Handle::from_path(path).ok() == output {
                console.note(say::is_the_output(shown(path)));
            } else if kind.is_file() {
                sources.push(self.source(Some(path))?.optional());
            } else if !kind.is_dir() {
                console.pass_over(shown(path));
            }
        }
        if sources.is_empty() {
            console.error(say::empty_folder(shown(folder)));
        }
        Ok(sources)
    }
}
