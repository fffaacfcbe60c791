//! UTF-16 as a stream of UTF-8. `encoding_rs` would do this too, but it brings the tables of every
//! other encoding along, which are a quarter of the WebAssembly module.

use std::io::{self, Cursor, Read};

const READ_BYTES: usize = 8192;

pub(super) struct Utf16<R> {
    input: R,
    unit_of: fn([u8; 2]) -> u16,
    /// The start of a character whose end is still to come.
    pending: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> Utf16<R> {
    pub fn new(input: R, unit_of: fn([u8; 2]) -> u16) -> Self {
        Utf16 {
            input,
            unit_of,
            pending: Vec::new(),
            decoded: Cursor::default(),
        }
    }

    /// Decodes one more read, and tells whether there may be another.
    fn refill(&mut self) -> io::Result<bool> {
        let mut bytes = [0; READ_BYTES];
        let length = self.input.read(&mut bytes)?;
        self.pending.extend(&bytes[..length]);
        let pairs = self.pending.as_chunks().0.iter();
        let mut units: Vec<u16> = pairs.map(|&pair| (self.unit_of)(pair)).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.pending.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if length == 0 && !std::mem::take(&mut self.pending).is_empty() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.decoded = Cursor::new(text);
        Ok(length > 0)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.decoded.position() == self.decoded.get_ref().len() as u64 && self.refill()? {}
        self.decoded.read(out)
    }
}
