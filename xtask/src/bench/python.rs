//! The Python package beside NumPy.

use anyhow::Result;

use super::{WORK, check, heading};
use crate::shell;
use crate::venv::Venv;

pub fn run() -> Result<()> {
    let boards = check::plain_lines("million.txt", 1_000_000, 0.1)?;
    let venv = Venv::new(format!("{WORK}/venv"))?;
    venv.pip_install(".[numpy]")?;
    heading(&[
        "Type",
        "`garns.is_valid`",
        "NumPy, sorting",
        "NumPy, bits",
        "NumPy, bits, tuned",
    ]);
    shell::run(venv.python().args(["benches/numpy_check.py", &boards]))
}
