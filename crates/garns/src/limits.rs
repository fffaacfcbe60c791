//! Every limit on size. `docs/formats.md` lists them for users.

/// The side of a box, and of a jigsaw board.
pub(crate) const BOX_SIDE: u16 = 100;
/// Cages on one board.
pub(crate) const CAGES: usize = 100_000;
/// Cells in one cage. It bounds the work of deciding whether a sum can still be reached.
pub(crate) const CAGE_CELLS: usize = 1024;
/// The largest digit in a cage's combinations. Up to here their number fits in 128 bits.
pub(crate) const CAGE_DIGIT: u16 = 128;
/// The work of placing a cage on a board: its combinations times the square of its empty cells.
pub(crate) const PLACEMENT_WORK: u128 = 20_000_000;
/// Bytes in a line, or between two separators where a format lets a line run on.
pub(crate) const LINE_BYTES: usize = 1 << 20;
/// Bytes of the rules that a sized board states in prose.
pub(crate) const PROSE_BYTES: usize = 1 << 20;
/// Distinct unchecked rules on one board.
pub(crate) const UNCHECKED_RULES: usize = 1000;
/// Brackets inside brackets.
pub(crate) const NESTING: usize = 64;
/// Values in one bracketed board. The long rows of Garns's own JSON count for little.
pub(crate) const NESTED_VALUES: usize = 1 << 21;
/// Characters that a link may unpack to.
pub(crate) const UNPACKED_CHARS: usize = 1 << 21;
/// Boards on one sheet of SVG.
pub(crate) const SVG_BOARDS: usize = 1000;
/// The side of a board that is solved. Up to here a set of values is one word.
pub(crate) const SOLVED_SIDE: u16 = 64;
/// The side of a board that is generated. Above it, proving a puzzle minimal takes hours.
pub(crate) const GENERATED_SIDE: u16 = 16;
/// Variant rules on one board.
pub(crate) const VARIANTS: usize = 2000;
/// Cells in the bulb of an arrow.
pub(crate) const BULB_CELLS: usize = 4;
/// Cells in one variant rule.
pub(crate) const VARIANT_CELLS: usize = 256;
/// The side of a board that is solved step by step.
pub(crate) const EXPLAINED_SIDE: u16 = 25;
/// Bytes of a text whose boards are changed in place, once it is unpacked.
pub(crate) const REWRITTEN_BYTES: u64 = 1 << 30;
