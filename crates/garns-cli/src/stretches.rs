//! Shares a large collection among threads, a stretch of the file at a time.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use garns::batch::{Collection, Sifted};

pub const STRETCH: u64 = 1 << 20;
/// How far the threads may get ahead of the printing, in stretches, which bounds memory.
const AHEAD: u64 = 8;

/// Sifts the `length` bytes of a file on several threads, and gives `consume` the stretches in order.
/// This thread sifts too whenever it has nothing to consume, so no thread waits while there is work.
pub fn sift_in_parallel<T>(
    collection: &Collection,
    (path, length): (&Path, u64),
    threads: usize,
    consume: impl FnOnce(&mut dyn Iterator<Item = Sifted>) -> T,
) -> io::Result<T> {
    let own = File::open(path)?;
    let others = (1..threads.min(AHEAD as usize))
        .map(|_| File::open(path))
        .collect::<io::Result<Vec<_>>>()?;
    let state = Mutex::new(State {
        end: length.div_ceil(STRETCH),
        ..State::default()
    });
    let shared = &Shared {
        collection,
        state,
        changed: Condvar::new(),
    };
    Ok(thread::scope(|scope| {
        for file in others {
            scope.spawn(move || drop(shared.work_until(&file, |state| state.claimed >= state.end)));
        }
        let result = consume(&mut std::iter::from_fn(|| {
            let is_due = |state: &State| {
                state.consumed >= state.end || state.sifted.contains_key(&state.consumed)
            };
            let mut state = shared.work_until(&own, is_due);
            let next = state.consumed;
            state.consumed += 1;
            shared.changed.notify_all();
            state.sifted.remove(&next)
        }));
        shared.lock().end = 0;
        shared.changed.notify_all();
        result
    }))
}

struct Shared<'a> {
    collection: &'a Collection,
    state: Mutex<State>,
    changed: Condvar,
}

/// Counts of stretches, and those that wait their turn.
#[derive(Default)]
struct State {
    end: u64,
    claimed: u64,
    consumed: u64,
    sifted: BTreeMap<u64, Sifted>,
}

impl Shared<'_> {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sifts whichever stretch is next, or else waits, until `is_done`.
    fn work_until(&self, file: &File, is_done: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        while !is_done(&state) {
            let nth = state.claimed;
            if nth >= state.end.min(state.consumed + AHEAD) {
                state = self
                    .changed
                    .wait(state)
                    .unwrap_or_else(PoisonError::into_inner);
                continue;
            }
            state.claimed += 1;
            drop(state);
            let sifted = self.collection.sift(Stretch {
                file,
                nth,
                left: None,
            });
            state = self.lock();
            state.sifted.insert(nth, sifted);
            self.changed.notify_all();
        }
        state
    }
}

/// The lines that start in the `nth` megabyte of a file.
struct Stretch<'a> {
    file: &'a File,
    nth: u64,
    /// The bytes still to read, once the stretch has been found.
    left: Option<u64>,
}

impl Read for Stretch<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = match self.left {
            Some(left) => left,
            None => {
                let end = line_start(self.file, (self.nth + 1) * STRETCH)?;
                let start = line_start(self.file, self.nth * STRETCH)?;
                end.saturating_sub(self.file.seek(SeekFrom::Start(start))?)
            }
        };
        let read = self.file.take(left).read(buffer)?;
        self.left = Some(left - read as u64);
        Ok(read)
    }
}

/// The first start of a line from `offset` on. It gives up well past the longest line that the
/// library reads, which will refuse that line.
fn line_start(mut file: &File, offset: u64) -> io::Result<u64> {
    let Some(before) = offset.checked_sub(1) else {
        return Ok(0);
    };
    file.seek(SeekFrom::Start(before))?;
    let mut bytes = io::BufReader::with_capacity(512, file.take(2 * STRETCH)).bytes();
    let mut next = offset;
    while let Some(byte) = bytes.next().transpose()? {
        match byte {
            b'\n' => break,
            b'\r' => return Ok(next + u64::from(bytes.next().transpose()? == Some(b'\n'))),
            _ => next += 1,
        }
    }
    Ok(next)
}
