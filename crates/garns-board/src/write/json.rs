//! Garns's own JSON format for a board, and JSON Lines.

use std::io::{self, Write};

use garns_base::phrase::is_unprintable;
use garns_rules::{Diagonal, Grid};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::board::{Board, Marking};
use crate::draft::{Draft, Transcript, UnreadableSum};
use crate::read::JSON_VERSION;

/// A whole board: `garns` (the format's version), `size`, `box` or `regions`, `layout`, `diagonals`, `clues`,
/// `entries`, `marks`, `cages`, `variants`, `title`, `rules`, `markings` and `unchecked`.
pub fn board(board: &Board) -> impl Serialize {
    board_with(board, &[], None)
}

/// A [`board`] with the `solution` that is stated for it, as a flat list.
#[doc(hidden)]
pub fn board_stating(board: &Board, solution: Option<&[u16]>) -> impl Serialize {
    board_with(board, &[], solution.map(<[u16]>::to_vec))
}

fn board_with<'a>(
    board: &'a Board,
    unreadable: &'a [UnreadableSum],
    solution: Option<Vec<u16>>,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<'a> {
        garns: u32,
        size: u16,
        #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
        box_shape: Option<(u16, u16)>,
        #[serde(skip_serializing_if = "Option::is_none")]
        regions: Option<Grid>,
        #[serde(skip_serializing_if = "Option::is_none")]
        layout: Option<Layout>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        diagonals: Vec<Diagonal>,
        clues: &'a Grid,
        #[serde(skip_serializing_if = "Grid::is_blank")]
        entries: &'a Grid,
        #[serde(skip_serializing_if = "Marks::is_empty")]
        marks: Marks<'a>,
        cages: Vec<Cage>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        variants: Vec<Variant<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<&'a str>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        markings: &'a [Marking],
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        unchecked: &'a [String],
        #[serde(skip_serializing_if = "Option::is_none")]
        solution: Option<Vec<u16>>,
    }
    #[derive(Serialize)]
    struct Layout {
        name: Option<&'static str>,
        corners: Vec<String>,
    }
    #[derive(Serialize)]
    struct Cage {
        sum: Value,
        cells: Vec<String>,
    }
    #[derive(Serialize)]
    struct Variant<'a> {
        kind: &'static str,
        cells: Vec<String>,
        values: &'a [u32],
    }
    let geometry = board.geometry();
    let variants = geometry.variants().iter().map(|variant| Variant {
        kind: variant.kind(),
        cells: variant.cells().iter().map(ToString::to_string).collect(),
        values: variant.values(),
    });
    let mut cages: Vec<Cage> = (geometry.cages().iter())
        .map(|cage| Cage {
            sum: cage.sum().into(),
            cells: cage.cells().iter().map(ToString::to_string).collect(),
        })
        .collect();
    for sum in unreadable {
        cages[sum.cage].sum = Value::from(&*sum.text);
    }
    Json {
        // A board is written in the oldest version that holds it. An older release can then read
        // what it knows, and refuses the rest.
        garns: match (geometry.layout(), geometry.variants()) {
            (Some(_), _) => JSON_VERSION,
            (None, [_, ..]) => 2,
            (None, []) => 1,
        },
        size: board.size(),
        box_shape: geometry.box_shape(),
        regions: geometry.region_numbers(),
        layout: geometry.layout().map(|layout| Layout {
            name: layout.name(),
            corners: layout.corners().iter().map(ToString::to_string).collect(),
        }),
        diagonals: geometry.diagonals().copied().collect(),
        clues: board.clues(),
        entries: board.entries(),
        marks: Marks(board),
        cages,
        variants: variants.collect(),
        title: board.title(),
        rules: board.rules(),
        markings: board.markings(),
        unchecked: board.unchecked(),
        solution,
    }
}

/// A board's pencil marks, under the names of their cells.
struct Marks<'a>(&'a Board);

impl Marks<'_> {
    fn is_empty(&self) -> bool {
        self.0.marks.is_empty()
    }
}

impl Serialize for Marks<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.0.marked_cells();
        serializer.collect_map(cells.map(|(cell, values)| (cell.to_string(), values)))
    }
}

/// The [`board`] that could be read, with its `damage`: the `clues` or `entries` as they were
/// written, where they have an unreadable, missing or surplus cell. A `solution` that its file
/// states is there too, as a flat list. It reads back with the same findings.
/// An unreadable cage sum is written as its text, and is refused when it is read back.
pub fn draft(draft: &Draft) -> impl Serialize {
    #[derive(Serialize)]
    struct Json<B> {
        #[serde(flatten)]
        board: B,
        #[serde(skip_serializing_if = "Option::is_none")]
        damage: Option<Damage>,
    }
    Json {
        board: board_with(
            &draft.board,
            &draft.unreadable_sums,
            draft.stated_solution(),
        ),
        damage: Damage::of(draft),
    }
}

/// The damaged grids as they were written. When the JSON is read back, they replace the board's
/// `clues` and `entries`.
#[doc(hidden)]
#[derive(Serialize)]
pub struct Damage {
    clues: Option<Transcript>,
    entries: Option<Transcript>,
}

impl Damage {
    /// Gives `None` for a draft that is not damaged.
    pub fn of(draft: &Draft) -> Option<Self> {
        draft.is_damaged().then(|| Damage {
            clues: draft.clues.transcript(&draft.board.clues),
            entries: match draft.attempt() {
                Some(attempt) => (attempt.clues.transcript(&attempt.board.clues))
                    .or_else(|| transcript_of_entries(attempt)),
                None => transcript_of_entries(draft),
            },
        })
    }
}

fn transcript_of_entries(draft: &Draft) -> Option<Transcript> {
    draft.entries.as_ref()?.transcript(&draft.board.entries)
}

/// Writes one line of JSON Lines. Beyond what JSON requires, it escapes every character that could
/// steer a terminal.
pub fn write_line(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    struct Escaping;
    impl serde_json::ser::Formatter for Escaping {
        /// Most of a board's JSON is values of one digit, which need no formatting.
        #[inline]
        fn write_u16<W: Write + ?Sized>(&mut self, out: &mut W, value: u16) -> io::Result<()> {
            match value {
                0..10 => out.write_all(&[b'0' + value as u8]),
                _ => self.write_u64(out, value.into()),
            }
        }

        fn write_string_fragment<W: Write + ?Sized>(
            &mut self,
            out: &mut W,
            text: &str,
        ) -> io::Result<()> {
            if text
                .bytes()
                .all(|byte| byte.is_ascii_graphic() || byte == b' ')
            {
                return out.write_all(text.as_bytes());
            }
            let mut written = 0;
            for (at, c) in text.char_indices().filter(|&(_, c)| is_unprintable(c)) {
                write!(out, "{}\\u{:04x}", &text[written..at], u32::from(c))?;
                written = at + c.len_utf8();
            }
            out.write_all(&text.as_bytes()[written..])
        }
    }
    value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut out, Escaping,
    ))?;
    out.write_all(b"\n")
}
