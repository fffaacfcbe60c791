//! The limits on size. Each constant is the most that is allowed, and `docs/formats.md` lists them for
//! users.

/// The side of a box, and of a jigsaw board.
pub const BOX_SIDE: u16 = 100;
/// The grids of a layout.
pub const LAYOUT_GRIDS: usize = 64;
/// The rows of a layout, and its columns.
pub const LAYOUT_SIDE: u16 = 100;
/// Cages on one board.
pub const CAGES: usize = 100_000;
/// Cells in one cage. It bounds the work of deciding whether a sum can still be reached.
pub const CAGE_CELLS: usize = 1024;
/// The largest digit in a cage's combinations. Up to this digit, the number of combinations fits in a
/// `u128`.
pub const CAGE_DIGIT: u16 = 128;
/// The work of finding which digits fit in which cells of a cage, estimated as the number of its
/// combinations times the square of the number of its empty cells.
pub const PLACEMENT_WORK: u128 = 20_000_000;
/// Bytes in a line, or between two separators where a format lets a line run on.
pub const LINE_BYTES: usize = 1 << 20;
/// Bytes of written rules on one board in the sized format.
pub const PROSE_BYTES: usize = 1 << 20;
/// Distinct unchecked rules on one board.
pub const UNCHECKED_RULES: usize = 1000;
/// Brackets inside brackets.
pub const NESTING: usize = 64;
/// Values in one bracketed board. The long rows of Garns's own JSON count for little.
pub const NESTED_VALUES: usize = 1 << 21;
/// Characters that a link may unpack to.
pub const UNPACKED_CHARS: usize = 1 << 21;
/// Boards on one sheet of SVG.
pub const SVG_BOARDS: usize = 1000;
/// The side of a board that is solved. Up to this side, a set of values fits in a `u64`.
pub const SOLVED_SIDE: u16 = 64;
/// The side of a board that is generated. Above it, proving a puzzle minimal takes hours.
pub const GENERATED_SIDE: u16 = 16;
/// Variant rules on one board.
pub const VARIANTS: usize = 2000;
/// Cells in the bulb of an arrow.
pub const BULB_CELLS: usize = 4;
/// Cells in one variant rule.
pub const VARIANT_CELLS: usize = 256;
/// The side of a board that is solved step by step.
pub const EXPLAINED_SIDE: u16 = 25;
/// The cells of a layout that is solved step by step, or generated.
pub const EXPLAINED_CELLS: usize = 1024;
/// Bytes of a text whose boards are changed in place, once it is unpacked.
pub const REWRITTEN_BYTES: u64 = 1 << 30;
/// Boards in one archive, and on each side of a comparison.
pub const ARCHIVED_BOARDS: usize = 50_000;
