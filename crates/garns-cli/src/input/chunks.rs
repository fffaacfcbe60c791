//! Runs the prefilter, the library's fast check for files with one board on each line, over a large
//! file on several threads.
//!
//! The file is cut into chunks of about a megabyte. A line belongs to the chunk in which it starts,
//! so each thread can find its own chunk by seeking, without reading what comes before.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use garns::batch::FilteredChunk;

use crate::parallel::Pool;

const CHUNK_BYTES: u64 = 1 << 20;
/// A file of up to this size is checked on one thread, since starting more would cost more than it
/// saves.
pub const SMALL_FILE_BYTES: u64 = 4 * CHUNK_BYTES;
/// How many chunks the threads may get ahead of the printing, which bounds memory.
const LOOKAHEAD: usize = 8;

/// Filters the `length` bytes of a file, and gives `consume` the chunks in order.
pub fn filter_in_parallel<T>(
    filter: &(dyn Fn(&mut dyn Read) -> FilteredChunk + Sync),
    (path, length): (&Path, u64),
    threads: usize,
    consume: impl FnOnce(&mut dyn Iterator<Item = FilteredChunk>) -> T,
) -> io::Result<T> {
    let pool = Pool {
        threads: threads.min(LOOKAHEAD),
        lookahead: LOOKAHEAD,
        caller_works: true,
    };
    // Each thread seeks, so each needs a handle of its own.
    let files = (0..pool.threads)
        .map(|_| File::open(path))
        .collect::<io::Result<Vec<File>>>()?;
    Ok(pool.map(
        0..length.div_ceil(CHUNK_BYTES),
        |thread, nth| {
            filter(&mut Chunk {
                file: &files[thread],
                nth,
                left: None,
            })
        },
        consume,
    ))
}

/// The lines that start in the `nth` megabyte of a file.
struct Chunk<'a> {
    file: &'a File,
    nth: u64,
    /// The bytes still to read, once the chunk has been found.
    left: Option<u64>,
}

impl Read for Chunk<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = match self.left {
            Some(left) => left,
            None => {
                let end = line_start(self.file, (self.nth + 1) * CHUNK_BYTES)?;
                let start = line_start(self.file, self.nth * CHUNK_BYTES)?;
                end.saturating_sub(self.file.seek(SeekFrom::Start(start))?)
            }
        };
        let read = self.file.take(left).read(buffer)?;
        self.left = Some(left - read as u64);
        Ok(read)
    }
}

/// The offset of the first line that starts at or after `offset`. The search gives up after two
/// megabytes, which is well past the longest line that the library accepts.
fn line_start(mut file: &File, offset: u64) -> io::Result<u64> {
    let Some(before) = offset.checked_sub(1) else {
        return Ok(0);
    };
    file.seek(SeekFrom::Start(before))?;
    let mut bytes = io::BufReader::with_capacity(512, file.take(2 * CHUNK_BYTES)).bytes();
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
