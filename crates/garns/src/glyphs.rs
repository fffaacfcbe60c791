//! What a digit is taken for, by scanners and by people.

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
pub(crate) fn digits_like(glyph: char) -> Vec<u16> {
    let ranked = (1..).zip(READ_AS).filter_map(|(digit, glyphs)| {
        Some((glyphs.chars().position(|known| known == glyph)?, digit))
    });
    itertools::sorted(ranked).map(|(_, digit)| digit).collect()
}

/// Whether `glyph` is a speck, or some other way of writing an empty cell.
pub(crate) fn is_like_a_blank(glyph: char) -> bool {
    ".,:;'`\"-_~*·°•—+=0OoxX␣".contains(glyph)
}
