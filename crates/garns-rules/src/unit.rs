use std::fmt;

use garns_base::Lang;
use garns_base::phrase::{Say, phrase};
use serde::{Deserialize, Serialize, Serializer};

use crate::grid_name::GridName;
use crate::{Cell, say};

/// A group of cells in which no value may repeat. Diagonal 1 is the main one.
///
/// [`Geometry::cells`](super::Geometry::cells) lists them. It serialises as its `kind` and its `number`,
/// and its `grid` if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Unit {
    kind: UnitKind,
    /// Present where grids overlap: the top left cell of the grid that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<GridName>,
    /// Which of its kind it is, from 1.
    #[serde(rename = "number", serialize_with = "from_one")]
    index: u32,
}

fn from_one<S: Serializer>(index: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(index + 1)
}

garns_base::named_enum! {
    /// The kinds of [`Unit`], in the order in which their findings are reported.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
    #[serde(rename_all = "lowercase")]
    #[non_exhaustive]
    pub enum UnitKind {
        /// A row.
        Row = "row",
        /// A column.
        Column = "column",
        /// A rectangular box.
        Box = "box",
        /// A jigsaw region, which stands in for a box.
        Region = "region",
        /// Number 1 is the main diagonal, and number 2 the anti-diagonal.
        Diagonal = "diagonal",
        /// A Killer cage.
        Cage = "cage",
    }
}

impl Unit {
    #[doc(hidden)]
    pub fn new(kind: UnitKind, index: usize) -> Self {
        Unit {
            kind,
            grid: None,
            index: index as u32,
        }
    }

    pub(crate) fn of_grid(kind: UnitKind, index: usize, grid: GridName) -> Self {
        Unit {
            grid: Some(grid),
            ..Unit::new(kind, index)
        }
    }

    /// Where grids overlap, the top left cell of the grid that it belongs to. A box that several grids
    /// share belongs to the first of them, and a cage to none.
    #[inline]
    pub fn grid(self) -> Option<Cell> {
        self.grid.map(GridName::corner)
    }

    /// Its kind.
    pub fn kind(self) -> UnitKind {
        self.kind
    }

    /// Which of its kind it is, from 1. Boxes and regions count in reading order within their
    /// grid. Rows and columns count over the whole board.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    #[doc(hidden)]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// Its name, where the first of its kind is number `first`.
    #[doc(hidden)]
    pub fn counted_from(self, first: usize) -> impl Say {
        let number = self.index() + first;
        let name = phrase(move |lang, f| match self.kind {
            UnitKind::Row => say::row(number).say(lang, f),
            UnitKind::Column => say::column(number).say(lang, f),
            UnitKind::Box => say::box_(number).say(lang, f),
            UnitKind::Region => say::region(number).say(lang, f),
            UnitKind::Diagonal if self.index == 0 => say::main_diagonal().say(lang, f),
            UnitKind::Diagonal => say::anti_diagonal().say(lang, f),
            UnitKind::Cage => say::cage(number).say(lang, f),
        });
        self.naming_its_grid(name, first)
    }

    /// `name`, followed by that of this unit's grid if it has one: "rows 1 and 5 of the top left
    /// grid". Rows and columns count from `first`.
    #[doc(hidden)]
    pub fn naming_its_grid(self, name: impl Say, first: usize) -> impl Say {
        phrase(move |lang, f| match self.grid {
            Some(grid) => say::of_grid(&name, grid.counted_from(first)).say(lang, f),
            None => name.say(lang, f),
        })
    }
}

impl Say for Unit {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counted_from(1).say(lang, f)
    }
}
