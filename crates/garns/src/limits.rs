//! Every limit on size. `docs/formats.md` lists them for users.

/// The side of a box, and of a jigsaw board.
pub(crate) const BOX_SIDE: u16 = 100;
/// Cages on one board.
pub(crate) const CAGES: usize = 100_000;
/// Cells in one cage. It bounds the work of deciding whether a sum can still be reached.
pub(crate) const CAGE_CELLS: usize = 1024;
/// The largest digit in a cage's combinations. Up to here their number fits in 128 bits.
pub(crate) const CAGE_DIGIT: u16 = 128;
/// Combinations that are tried against a board, one by one.
pub(crate) const PLACED_COMBINATIONS: u128 = 1_000_000;
/// Bytes in a line, or between two separators where a format lets a line run on.
pub(crate) const LINE_BYTES: usize = 1 << 20;
/// Bytes of a board's title, prose rules and names of unchecked rules.
pub(crate) const NOTE_BYTES: usize = 1 << 20;
