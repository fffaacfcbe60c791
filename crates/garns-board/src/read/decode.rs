//! From bytes, as people really save them, to text.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;
use yore::code_pages::CP1252;

pub(crate) type Input<'a> = Box<dyn Read + Send + 'a>;

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
/// UTF-16 is known by this many bytes at the start of the input.
const HEAD_BYTES: u64 = 16;
/// A binary file is known by this many bytes at its start.
const BINARY_SAMPLE: usize = 4096;
/// Text has fewer control characters than one in this many bytes.
const BYTES_PER_CONTROL: usize = 16;

/// Unpacks gzip, transcodes UTF-16, and passes all else through. The flag tells whether it does either.
pub(crate) fn to_text(input: Input<'_>) -> io::Result<(Input<'_>, bool)> {
    let (mut head, mut input) = with_head(input)?;
    let is_packed = head.starts_with(GZIP_SIGNATURE);
    if is_packed {
        (head, input) = with_head(Box::new(MultiGzDecoder::new(input)))?;
    }
    match utf16_of(&head) {
        Some(order) => Ok((from_utf16(input, order)?, true)),
        None => Ok((input, is_packed)),
    }
}

/// The first bytes of a stream, and the whole stream again.
fn with_head(mut input: Input<'_>) -> io::Result<(Vec<u8>, Input<'_>)> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(input))))
}

#[derive(Clone, Copy)]
enum ByteOrder {
    LittleEndian,
    BigEndian,
}

#[cfg(not(target_family = "wasm"))]
fn from_utf16(input: Input<'_>, order: ByteOrder) -> io::Result<Input<'_>> {
    let encoding = match order {
        ByteOrder::LittleEndian => encoding_rs::UTF_16LE,
        ByteOrder::BigEndian => encoding_rs::UTF_16BE,
    };
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.encoding(Some(encoding)).build(input)))
}

/// The streaming decoder links in the tables of every encoding, which would make the web page's
/// download a quarter larger. In WebAssembly the input is in memory anyway, so the standard library
/// decodes it all at once.
#[cfg(target_family = "wasm")]
fn from_utf16(mut input: Input<'_>, order: ByteOrder) -> io::Result<Input<'_>> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let units = bytes.chunks(2).map(|pair| match (pair, order) {
        (&[low, high], ByteOrder::LittleEndian) | (&[high, low], ByteOrder::BigEndian) => {
            u16::from_le_bytes([low, high])
        }
        _ => char::REPLACEMENT_CHARACTER as u16,
    });
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(
        &units.collect::<Vec<_>>(),
    ))))
}

/// The kind of UTF-16 that a byte-order mark names, or that a zero in every pair of bytes shows.
fn utf16_of(head: &[u8]) -> Option<ByteOrder> {
    if head.starts_with(b"\xff\xfe") || has_zero_in_each_pair(head, 1) {
        Some(ByteOrder::LittleEndian)
    } else if head.starts_with(b"\xfe\xff") || has_zero_in_each_pair(head, 0) {
        Some(ByteOrder::BigEndian)
    } else {
        None
    }
}

fn has_zero_in_each_pair(head: &[u8], offset: usize) -> bool {
    let mut pairs = head.chunks_exact(2);
    pairs.len() > 1 && pairs.all(|pair| pair[offset] == 0 && pair[1 - offset] != 0)
}

/// Reads a line as UTF-8 or, if it is not, as Latin-1 in Windows's dialect.
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => CP1252.decode(bytes),
    }
}

/// Maps a look-alike, such as a full-width digit or a curly quote, to its ASCII form. One character
/// always becomes one character, so columns do not shift.
pub(super) fn fold(c: char) -> char {
    /// The distance from a full-width form to the ASCII character that it stands for.
    const FULL_WIDTH: u32 = 0xfee0;
    match c {
        _ if c.is_ascii() => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - FULL_WIDTH) as u8),
        '\u{200b}' | '\u{feff}' => ' ',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' | '–' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Whether the start of a file is something other than text.
pub(super) fn is_binary(sample: &[u8]) -> bool {
    let head = &sample[..sample.len().min(BINARY_SAMPLE)];
    let controls = head
        .iter()
        .filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() * BYTES_PER_CONTROL > head.len()
}
