//! Shows the TIFF decoder one page of a file, in a form that it can read.
//!
//! A TIFF file is a chain of directories, each with the tags of one page. The decoder gives up on the
//! whole chain if the first page is damaged, and it knows neither palettes nor bytes whose bits are
//! stored backward. So the chain is followed here, and a few bytes are changed as the decoder reads them.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use tiff::tags::{PhotometricInterpretation, Tag};

/// The place of a directory in a file.
#[derive(Clone, Copy)]
pub(super) struct Directory<'a> {
    file: &'a [u8],
    pub start: u64,
}

impl<'a> Directory<'a> {
    pub fn at(file: &'a [u8], start: u64) -> Self {
        Directory { file, start }
    }

    pub fn first(file: &'a [u8]) -> Option<Self> {
        // The offset of the first directory is 4 bytes long and stands at byte 4. In BigTIFF it is
        // 8 bytes long and stands at byte 8.
        let header = Directory::at(file, 0);
        header.pointed_to_from(header.place_bytes())
    }

    /// `None` after the last directory, and after one that is cut off.
    pub fn next(self) -> Option<Self> {
        self.pointed_to_from(self.entry(self.entry_count()?)?)
    }

    fn pointed_to_from(self, place: u64) -> Option<Self> {
        let start = self.number(place, self.place_bytes())?;
        (start != 0).then_some(Directory { start, ..self })
    }

    /// The place of the value of a tag that has just one.
    fn value_place(self, tag: Tag) -> Option<u64> {
        let entries = (0..self.entry_count()?).map_while(|nth| self.entry(nth));
        let mut tags = entries.map_while(|entry| Some((entry, self.number(entry, 2)?)));
        let (entry, _) = tags.find(|&(_, own)| own == u64::from(tag.to_u16()))?;
        Some(entry + 4 + self.place_bytes())
    }

    fn entry_count(self) -> Option<u64> {
        self.number(self.start, self.count_bytes())
    }

    /// Each entry has two bytes for its tag and two for its type, and then a count and a value.
    fn entry(self, nth: u64) -> Option<u64> {
        let before = nth.checked_mul(4 + 2 * self.place_bytes())?;
        before.checked_add(self.start + self.count_bytes())
    }

    fn is_big_endian(self) -> bool {
        self.file.starts_with(b"MM")
    }

    fn is_big_tiff(self) -> bool {
        self.number(2, 2) == Some(43)
    }

    fn place_bytes(self) -> u64 {
        if self.is_big_tiff() { 8 } else { 4 }
    }

    fn count_bytes(self) -> u64 {
        if self.is_big_tiff() { 8 } else { 2 }
    }

    fn number(self, place: u64, length: u64) -> Option<u64> {
        let rest = self.file.get(usize::try_from(place).ok()?..)?;
        let bytes = rest.get(..length as usize)?.iter();
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        Some(if self.is_big_endian() {
            bytes.fold(0, append)
        } else {
            bytes.rev().fold(0, append)
        })
    }

    /// The place and the value of each byte of a number that would be stored at `place`.
    fn bytes_of(self, number: u64, place: u64, length: u64) -> impl Iterator<Item = (u64, u8)> {
        let is_big_endian = self.is_big_endian();
        (0..length).map(move |nth| {
            let shift = if is_big_endian { length - 1 - nth } else { nth };
            (place + nth, (number >> (8 * shift)) as u8)
        })
    }
}

/// A view of the file in which the given page is the first. If that page has a palette, it is
/// presented as grayscale, so that the decoder returns the palette indexes.
pub(super) struct PageView<'a> {
    file: Cursor<&'a [u8]>,
    /// The place of each changed byte, and its new value.
    changes: Vec<(u64, u8)>,
    pub has_palette: bool,
    /// Set this once the tags are read, for pixels whose bits are stored backward.
    pub reverses_bits: bool,
}

impl<'a> PageView<'a> {
    pub fn of(page: Directory<'a>) -> Self {
        use PhotometricInterpretation::{BlackIsZero, RGBPalette};
        let length = page.place_bytes();
        let mut changes = Vec::from_iter(page.bytes_of(page.start, length, length));
        let palette = page
            .value_place(Tag::PhotometricInterpretation)
            .filter(|&place| page.number(place, 2) == Some(RGBPalette.to_u16().into()));
        if let Some(place) = palette {
            changes.extend(page.bytes_of(BlackIsZero.to_u16().into(), place, 2));
        }
        PageView {
            file: Cursor::new(page.file),
            changes,
            has_palette: palette.is_some(),
            reverses_bits: false,
        }
    }
}

impl Read for PageView<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.file.position();
        let length = self.file.read(buffer)?;
        for &(place, byte) in &self.changes {
            if (start..self.file.position()).contains(&place) {
                buffer[(place - start) as usize] = byte;
            }
        }
        if self.reverses_bits {
            for byte in &mut buffer[..length] {
                *byte = byte.reverse_bits();
            }
        }
        Ok(length)
    }
}

impl Seek for PageView<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
