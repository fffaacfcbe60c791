//! The keys under which f-puzzles keeps the variant rules, for its reader and its writer.

/// How a rule is laid out under its key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    /// The key's value is `true`. In every other notation it is a list of items.
    Switch,
    /// Each item has `lines`, each of which is a rule.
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

/// Each key, with its kind of rule and its notation. The rules under `negative` are not here.
pub(crate) const KEYS: [(&str, &str, Notation); 25] = [
    ("antiknight", "anti-knight", Notation::Switch),
    ("antiking", "anti-king", Notation::Switch),
    ("disjointgroups", "disjoint-groups", Notation::Switch),
    ("nonconsecutive", "no-difference", Notation::Switch),
    ("thermometer", "thermometer", Notation::Lines),
    ("slowthermometer", "slow-thermometer", Notation::Lines),
    ("betweenline", "between-line", Notation::Lines),
    ("palindrome", "palindrome", Notation::Lines),
    ("whispers", "whisper", Notation::Lines),
    ("renban", "renban", Notation::Lines),
    ("odd", "odd", Notation::Cell),
    ("even", "even", Notation::Cell),
    ("maximum", "maximum", Notation::Cell),
    ("minimum", "minimum", Notation::Cell),
    ("extraregion", "extra-region", Notation::Cells),
    ("rowindexer", "row-indexer", Notation::Cells),
    ("columnindexer", "column-indexer", Notation::Cells),
    ("difference", "difference", Notation::Dot),
    ("ratio", "ratio", Notation::Dot),
    ("xv", "xv", Notation::Xv),
    ("arrow", "arrow", Notation::Arrow),
    ("quadruple", "quadruple", Notation::Quadruple),
    ("clone", "clone", Notation::Clone),
    ("littlekillersum", "little-killer", Notation::LittleKiller),
    ("sandwichsum", "sandwich", Notation::Sandwich),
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

/// Above this side, programs disagree on how to read the digits of a pill (an arrow's bulb of
/// several cells) as a number.
pub(crate) const LARGEST_SIDE_FOR_PILLS: u16 = 9;
