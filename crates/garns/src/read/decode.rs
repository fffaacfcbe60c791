//! From bytes, as people really save them, to text.

use std::io::{self, Cursor, Read};

use super::utf16::Utf16;

pub(crate) type Input<'a> = Box<dyn Read + Send + 'a>;

/// Bytes 0x80 to 0x9f in Windows-1252. The others are as in Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Transcodes UTF-16 and passes all else through. The flag tells whether it transcodes.
pub(super) fn to_utf8(mut input: Input<'_>) -> io::Result<(Input<'_>, bool)> {
    let mut head = Vec::new();
    input.by_ref().take(16).read_to_end(&mut head)?;
    let (order, mark) = match head[..] {
        [0xff, 0xfe, ..] => (Some(u16::from_le_bytes as _), 2),
        [0xfe, 0xff, ..] => (Some(u16::from_be_bytes as _), 2),
        _ if has_zero_at(1, &head) => (Some(u16::from_le_bytes as _), 0),
        _ if has_zero_at(0, &head) => (Some(u16::from_be_bytes as _), 0),
        _ => (None, 0),
    };
    let input = Cursor::new(head.split_off(mark)).chain(input);
    Ok(match order {
        Some(order) => (Box::new(Utf16::new(input, order)), true),
        None => (Box::new(input), false),
    })
}

/// Whether one byte of every pair is zero, as in ASCII that was saved as UTF-16.
fn has_zero_at(offset: usize, head: &[u8]) -> bool {
    head.len() >= 4
        && head
            .chunks_exact(2)
            .all(|pair| pair[offset] == 0 && pair[1 - offset] != 0)
}

fn windows_1252(byte: u8) -> char {
    WINDOWS_1252
        .chars()
        .nth(byte.wrapping_sub(0x80).into())
        .unwrap_or(byte.into())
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
        text.extend(chunk.invalid().iter().copied().map(windows_1252));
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
    let controls = head
        .iter()
        .filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    controls.count() * 16 > head.len()
}

#[test]
fn both_decoders_agree_with_encoding_rs() {
    for byte in 0..=u8::MAX {
        let expected = encoding_rs::WINDOWS_1252
            .decode_without_bom_handling(&[byte])
            .0
            .into_owned();
        assert_eq!(windows_1252(byte).to_string(), expected);
    }
    let mut random = fastrand::Rng::with_seed(6);
    for round in 0..200 {
        let mark = [[0xff, 0xfe], [0xfe, 0xff]][round % 2];
        // Surrogates, paired and not, fall on the ends of reads.
        let byte = |_| [random.u8(0xd8..0xe0), random.u8(..0x80)][random.usize(..2)];
        let bytes: Vec<u8> = mark.into_iter().chain((0..round * 99).map(byte)).collect();
        let mut text = String::new();
        to_utf8(Box::new(&bytes[..]))
            .unwrap()
            .0
            .read_to_string(&mut text)
            .unwrap();
        assert_eq!(text, encoding_rs::UTF_8.decode(&bytes).0);
    }
}
