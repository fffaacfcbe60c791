//! `--out-dir`: the place in the output folder that mirrors each input.

use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::console::{CliResult, Stop};
use crate::input::Source;
use crate::new_file::{NewFile, failure};
use crate::say;

pub(super) struct Mirror {
    folder: PathBuf,
    /// For each input's folder: its path as the user gave it, and its path within the output
    /// folder.
    roots: Vec<(PathBuf, PathBuf)>,
}

/// A file that is about to be written.
pub(super) struct Target {
    path: PathBuf,
    file: NewFile,
    is_gzip: bool,
}

impl Mirror {
    /// The output folder stands for the deepest folder that holds all the `inputs`.
    pub fn new(folder: &Path, inputs: &[PathBuf]) -> Self {
        let mut roots = Vec::new();
        for input in inputs {
            let root = if input.is_dir() {
                input
            } else {
                input.parent().unwrap_or(input)
            };
            // An input that does not exist is reported when it is read.
            if let Ok(real) = Path::new(".").join(root).canonicalize() {
                roots.push((root.to_owned(), real));
            }
        }
        let first = roots
            .first()
            .map(|(_, real)| real.clone())
            .unwrap_or_default();
        let mut ancestors = first.ancestors();
        let common =
            ancestors.find(|ancestor| roots.iter().all(|(_, real)| real.starts_with(ancestor)));
        let depth = common.map_or(0, |common| common.components().count());
        for (_, real) in &mut roots {
            let below = real.components().skip(depth);
            *real = below
                .filter(|part| matches!(part, std::path::Component::Normal(_)))
                .collect();
        }
        Mirror {
            folder: folder.to_owned(),
            roots,
        }
    }

    /// Whether a file that was found in an input folder lies in the output folder, and so is the
    /// output of an earlier run. That is not assumed if an input is itself within the output
    /// folder.
    pub fn has(&self, source: &Source) -> bool {
        let (Ok(folder), Some(Ok(path))) = (
            self.folder.canonicalize(),
            source.path().map(Path::canonicalize),
        ) else {
            return false;
        };
        let is_input = |(root, _): &(PathBuf, PathBuf)| {
            root.canonicalize()
                .is_ok_and(|root| root.starts_with(&folder))
        };
        source.is_optional && path.starts_with(&folder) && !self.roots.iter().any(is_input)
    }

    /// Creates the output file for a source that is in memory. A sheet is written as CSV, and the
    /// boards of a picture as text.
    pub fn target_for(&self, source: &Source) -> CliResult<Target> {
        let Some(mut path) = source.path().and_then(|path| self.place_of(path)) else {
            return Err(Stop::because(source.at(None, say::out_dir_needs_files())));
        };
        if let Some(sheet) = source.sheet() {
            let name = sheet
                .name()
                .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "_");
            path.as_mut_os_string().push(format!(".{name}.csv"));
        } else if source.is_picture() {
            path.as_mut_os_string().push(".txt");
        }
        let parent = path.parent().unwrap_or(&self.folder);
        std::fs::create_dir_all(parent).map_err(|error| failure(parent, &error))?;
        Ok(Target {
            file: NewFile::create(&path)?,
            is_gzip: path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("gz")),
            path,
        })
    }

    fn place_of(&self, input: &Path) -> Option<PathBuf> {
        let places = self
            .roots
            .iter()
            .filter_map(|(root, place)| Some((input.strip_prefix(root).ok()?, place)));
        let (rest, place) = places.min_by_key(|(rest, _)| rest.components().count())?;
        Some(self.folder.join(place).join(rest))
    }
}

impl Target {
    pub fn write(mut self, text: &str) -> CliResult {
        if self.is_gzip {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
            let packed = encoder
                .write_all(text.as_bytes())
                .and_then(|()| encoder.finish());
            self.file
                .write(&packed.map_err(|error| failure(&self.path, &error))?)?;
        } else {
            self.file.write(text.as_bytes())?;
        }
        self.file.finish()
    }
}
