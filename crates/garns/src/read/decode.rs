//! From bytes, as people really save them, to text.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) type Input<'a> = Box<dyn Read + Send + 'a>;

/// Transcodes UTF-16 and passes all else through. The flag tells whether it transcodes.
pub(super) fn to_utf8(mut input: Input<'_>) -> io::Result<(Input<'_>, bool)> {
    let mut head = Vec::new();
    input.by_ref().take(16).read_to_end(&mut head)?;
    let utf16 = utf16_in(&head);
    let input = Cursor::new(head).chain(input);
    Ok(match utf16 {
        Some(_) => (Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(input)), true),
        None => (Box::new(input), false),
    })
}

/// Knows UTF-16 by its byte-order mark, or by ASCII's zero in every other byte.
fn utf16_in(head: &[u8]) -> Option<&'static Encoding> {
    let zero_at = |offset: usize| {
        head.len() >= 4
            && head.chunks_exact(2).all(|pair| pair[offset] == 0 && pair[1 - offset] != 0)
    };
    match head {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if zero_at(1) => Some(UTF_16LE),
        _ if zero_at(0) => Some(UTF_16BE),
        _ => None,
    }
}

/// Reads UTF-8, and as Latin-1 (in Windows's dialect) any byte that is not.
pub(super) fn text_of(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        let (decoded, _) = WINDOWS_1252.decode_without_bom_handling(chunk.invalid());
        text.push_str(&decoded);
    }
    // Between two spaces, such a byte is a token of its own and not more space.
    text.replace(" \u{a0} ", " \u{fffd} ")
}

/// The plain form of a character. One for one, so that columns stay true.
pub(super) fn fold(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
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
    let head = &sample[..sample.len().min(4096)];
    let controls =
        head.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() * 16 > head.len()
}
