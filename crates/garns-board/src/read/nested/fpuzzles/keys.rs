//! The keys under which f-puzzles keeps the variant rules, for its reader and its writer.

/// How a rule is laid out under its key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// `true`.
    Switch,
    /// In all the others the key has a list of items. These have `lines`, each of which is a rule.
    Lines,
    /// One `cell`.
    Cell,
    /// Some `cells`.
    Cells,
    /// Two `cells`, and perhaps a `value`.
    Dot,
    /// Two `cells`, and the `value` X or V.
    Xv,
    /// The `cells` of a bulb, and `lines` that start in it.
    Arrow,
    /// Four `cells` and their `values`.
    Quadruple,
    /// Some `cells` and their `cloneCells`.
    Clone,
    /// A `cell` outside the board, a `direction` and a `value`.
    LittleKiller,
    /// A `cell` outside the board and a `value`.
    Sandwich,
}

/// Each key, with its kind of rule and its layout. The rules under `negative` are not here.
pub(crate) const KEYS: [(&str, &str, Layout); 25] = [
    ("antiknight", "anti-knight", Layout::Switch),
    ("antiking", "anti-king", Layout::Switch),
    ("disjointgroups", "disjoint-groups", Layout::Switch),
    ("nonconsecutive", "no-difference", Layout::Switch),
    ("thermometer", "thermometer", Layout::Lines),
    ("slowthermometer", "slow-thermometer", Layout::Lines),
    ("betweenline", "between-line", Layout::Lines),
    ("palindrome", "palindrome", Layout::Lines),
    ("whispers", "whisper", Layout::Lines),
    ("renban", "renban", Layout::Lines),
    ("odd", "odd", Layout::Cell),
    ("even", "even", Layout::Cell),
    ("maximum", "maximum", Layout::Cell),
    ("minimum", "minimum", Layout::Cell),
    ("extraregion", "extra-region", Layout::Cells),
    ("rowindexer", "row-indexer", Layout::Cells),
    ("columnindexer", "column-indexer", Layout::Cells),
    ("difference", "difference", Layout::Dot),
    ("ratio", "ratio", Layout::Dot),
    ("xv", "xv", Layout::Xv),
    ("arrow", "arrow", Layout::Arrow),
    ("quadruple", "quadruple", Layout::Quadruple),
    ("clone", "clone", Layout::Clone),
    ("littlekillersum", "little-killer", Layout::LittleKiller),
    ("sandwichsum", "sandwich", Layout::Sandwich),
];

/// The directions of a little killer, each with its step in rows and columns.
pub(crate) const DIRECTIONS: [(&str, (i16, i16)); 4] = [
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];

/// The marks of XV, each with its total.
pub(crate) const XV: [(&str, u32); 2] = [("V", 5), ("X", 10)];

/// Above this side, programs disagree on what the cells of a pill spell.
pub(crate) const LARGEST_SIDE_FOR_PILLS: u16 = 9;
