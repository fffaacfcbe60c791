//! Fresh Python environments.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::shell::{self, command};

pub struct Venv(PathBuf);

impl Venv {
    pub fn new(folder: impl Into<PathBuf>) -> Result<Self> {
        let (folder, python) = (
            folder.into(),
            if cfg!(windows) { "python" } else { "python3" },
        );
        shell::run(command(python).args(["-m", "venv", "--clear"]).arg(&folder))?;
        Ok(Venv(folder))
    }

    pub fn python(&self) -> Command {
        Command::new(self.0.join(if cfg!(windows) {
            "Scripts/python"
        } else {
            "bin/python"
        }))
    }

    /// A quiet `pip` command.
    pub fn pip(&self, verb: &str) -> Command {
        let mut pip = self.python();
        pip.args(["-m", "pip", verb, "--quiet", "--disable-pip-version-check"]);
        pip
    }

    pub fn pip_install(&self, what: impl AsRef<OsStr>) -> Result<()> {
        shell::run(self.pip("install").arg(what))
    }
}
