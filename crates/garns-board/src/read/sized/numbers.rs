//! Parses the cells of the sized format, with a fast path for the long runs of numbers in very
//! large boards.

/// The value of a token, 0 for a dot.
pub(super) fn value_of(text: &str, size: u16) -> Option<u16> {
    if text == "." {
        return Some(0);
    }
    let value = text.bytes().try_fold(0u32, |value, byte| {
        let digit = byte.wrapping_sub(b'0');
        (digit < 10 && value <= size.into()).then(|| value * 10 + u32::from(digit))
    })?;
    (1..=size.into()).contains(&value).then_some(value as u16)
}

/// The value and the width of the token that starts these bytes, if it is a number from 1 to `size`
/// of up to four digits with a space after it. It takes no branch on the width.
#[inline]
pub(super) fn leading_number(bytes: [u8; 8], size: u16) -> Option<(u16, u32)> {
    const EACH: u64 = u64::MAX / 255;
    let digits = u64::from_le_bytes(bytes) ^ (EACH * u64::from(b'0'));
    // The top bit of each byte that is above 9. A carry only spoils bytes after the first such one.
    let others = (digits.wrapping_add(EACH * (0x80 - 10)) | digits) & (EACH * 0x80);
    let width = (others | 1 << 39).trailing_zeros() / 8;
    let aligned = (digits << (32 - 8 * width)) as u32;
    let pairs = aligned.wrapping_mul(10).wrapping_add(aligned >> 8) & 0x00ff_00ff;
    let value = (pairs & 0xff) * 100 + (pairs >> 16);
    let is_plain =
        (digits >> (8 * width)) as u8 == b' ' ^ b'0' && value.wrapping_sub(1) < size.into();
    is_plain.then_some((value as u16, width))
}

#[test]
fn the_quick_way_agrees_with_the_plain_one() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..100_000 {
        let bytes = [(); 8].map(|()| random.choice(*b"0011599  ./:x").unwrap());
        let token = str::from_utf8(&bytes)
            .unwrap()
            .split_once(' ')
            .map(|(token, _)| token);
        let plain = token
            .filter(|token| token.len() <= 4 && *token != ".")
            .and_then(|token| Some((value_of(token, 5000)?, token.len() as u32)));
        assert_eq!(leading_number(bytes, 5000), plain, "{token:?}");
    }
}
