//! Unpacks lz-string's format with a cap on the output, which the `lz-str` crate cannot set: a few
//! kilobytes of link can unpack to gigabytes.

use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Damaged,
    TooLarge,
}

/// The six bits of a character of either of lz-string's alphabets, Base64 and URI. A space is a
/// `+` that a browser has turned into one.
fn sextet(byte: u8) -> Option<u8> {
    Some(match byte {
        b'A'..=b'Z' => byte - b'A',
        b'a'..=b'z' => byte - b'a' + 26,
        b'0'..=b'9' => byte - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}

/// The next `width` bits as a number, the lowest first.
fn take_number(bits: &mut impl Iterator<Item = usize>, width: u32) -> Result<usize, Failure> {
    let mut number = 0;
    for position in 0..width {
        number |= bits.next().ok_or(Failure::Damaged)? << position;
    }
    Ok(number)
}

/// Unpacks up to the end mark, and ignores what follows it. `max` counts UTF-16 units.
pub(super) fn unpack(packed: &str, max: usize) -> Result<String, Failure> {
    let sextets = packed.bytes().map_while(sextet);
    let mut bits =
        sextets.flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));

    let mut text: Vec<u16> = Vec::new();
    // Every word of the dictionary is a stretch of the text so far. Codes 0 to 2 are commands.
    let mut words: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<usize> = None;
    loop {
        // The compressor's dictionary is one word ahead of ours. It already has the word that this
        // step completes, so the code may be that much higher.
        let highest_code = words.len() - usize::from(previous.is_none());
        let start = text.len();
        match take_number(&mut bits, highest_code.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            width @ (0 | 1) => {
                text.push(take_number(&mut bits, 8 << width)? as u16);
                words.push(start..start + 1);
            }
            code if code < words.len() => text.extend_from_within(words[code].clone()),
            code => {
                // The code names the word that we do not have yet. As in LZW, that word is the
                // previous output followed by its own first unit.
                let (Some(from), true) = (previous, code == words.len()) else {
                    return Err(Failure::Damaged);
                };
                text.extend_from_within(from..start);
                text.push(text[from]);
            }
        }
        words.extend(previous.replace(start).map(|from| from..start + 1));
        if text.len() > max {
            return Err(Failure::TooLarge);
        }
    }
}

#[test]
fn it_unpacks_what_the_crate_packs_and_stops_at_the_cap() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let letters = ['a', 'a', 'a', 'b', '{', 'ñ', '漢', '🦀'];
        let text: String = (0..random.usize(1..2000))
            .map(|_| letters[random.usize(..8)])
            .collect();
        assert_eq!(
            unpack(&lz_str::compress_to_base64(&text), 9999).as_ref(),
            Ok(&text)
        );
        let packed = lz_str::compress_to_encoded_uri_component(&text);
        assert_eq!(
            unpack(&packed[..packed.len() / 2], 9999),
            Err(Failure::Damaged)
        );
        assert_eq!(
            unpack(&packed, text.encode_utf16().count() - 1),
            Err(Failure::TooLarge)
        );
    }
}
