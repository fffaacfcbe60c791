//! Shares a large collection among threads, a stretch of the file at a time.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use garns::batch::{Collection, Sifted};

pub const STRETCH: u64 = 1 << 20;
/// Each thread has up to three stretches in hand, and more threads than this outrun any disk.
const MAX_THREADS: usize = 6;

/// Sifts the `length` bytes of a file on several threads, and gives `consume` the stretches in order.
pub fn sift_in_parallel<T>(
    collection: &Collection,
    (path, length): (&Path, u64),
    threads: usize,
    consume: impl FnOnce(&mut dyn Iterator<Item = Sifted>) -> T,
) -> io::Result<T> {
    let threads = threads.min(MAX_THREADS);
    let files = (0..threads).map(|_| File::open(path)).collect::<io::Result<Vec<_>>>()?;
    Ok(thread::scope(|scope| {
        let start = |(first, file): (u64, File)| {
            let (sender, receiver) = mpsc::sync_channel(1);
            scope.spawn(move || {
                (first..length.div_ceil(STRETCH)).step_by(threads).try_for_each(|nth| {
                    let stretch = Stretch { file: &file, nth, left: None };
                    sender.send(collection.sift(stretch)).ok()
                })
            });
            receiver
        };
        let receivers: Vec<_> = (0..).zip(files).map(start).collect();
        consume(&mut receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()))
    }))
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
    let Some(before) = offset.checked_sub(1) else { return Ok(0) };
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
