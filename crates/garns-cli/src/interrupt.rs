//! Removes the unfinished files when the user interrupts the program.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The status with which shells report a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// While this exists, an interrupt removes its file.
pub struct RemoveOnInterrupt(PathBuf);

impl RemoveOnInterrupt {
    /// Creates a new file at `path`.
    pub fn create(path: &Path) -> io::Result<(File, Self)> {
        static LISTEN: Once = Once::new();
        // This fails where a signal is to be ignored, as under `nohup`. It then stays ignored.
        LISTEN.call_once(|| drop(ctrlc::try_set_handler(remove_all_and_exit)));
        // The lock is taken first, so that no interrupt finds the file made and not yet listed.
        let mut unfinished = unfinished();
        let file = File::create_new(path)?;
        unfinished.insert(path.to_owned());
        Ok((file, RemoveOnInterrupt(path.to_owned())))
    }
}

impl Drop for RemoveOnInterrupt {
    fn drop(&mut self) {
        unfinished().remove(&self.0);
    }
}

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The signal handler. It holds the lock until the process ends, so that no further file is
/// created.
fn remove_all_and_exit() {
    let unfinished = unfinished();
    for path in unfinished.iter() {
        let _ = std::fs::remove_file(path);
    }
    std::process::exit(INTERRUPTED);
}
