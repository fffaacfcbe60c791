//! The characters that OCR software and people mistake for a digit or for an empty cell.

use garns_base::sort::sorted;

/// For each digit from 1 to 9, the other characters that are read in its place, likeliest first.
const READ_AS: [&str; 9] = [
    "lI|i!][)(tjJ/\\LT{}f",
    "Zz?",
    "BE}J",
    "AaHhYyk+dq",
    "Ss$§",
    "Gb€é@eoc&C0",
    "T?/>YZvVFf(\"¢",
    "B&$§S@0sag%e®",
    "gqQPpyao0O°G",
];

/// The digits that `glyph` may be a misreading of, likeliest first.
pub fn digits_like(glyph: char) -> Vec<u16> {
    let mut ranked = Vec::new();
    for (digit, look_alikes) in (1..).zip(READ_AS) {
        if let Some(rank) = look_alikes.chars().position(|known| known == glyph) {
            ranked.push((rank, digit));
        }
    }
    sorted(ranked).into_iter().map(|(_, digit)| digit).collect()
}

/// Whether `glyph` is a speck, or some other way of writing an empty cell.
pub fn is_like_a_blank(glyph: char) -> bool {
    ".,:;'`\"-_~*·°•—+=0OoxX␣".contains(glyph)
}
