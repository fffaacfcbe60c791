use std::fmt;

use garns_base::Lang;
use garns_base::phrase::{Say, phrase};
use serde::{Deserialize, Serialize, Serializer};

use crate::say;

/// A group of cells in which no value may repeat. Diagonal 1 is the main one.
///
/// [`Geometry::cells`](super::Geometry::cells) lists them. It serialises as its `kind` and its `number`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Unit {
    kind: UnitKind,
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
            index: index as u32,
        }
    }

    /// Its kind.
    pub fn kind(self) -> UnitKind {
        self.kind
    }

    /// Which of its kind it is, from 1. Boxes and regions count in reading order.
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
        phrase(move |lang, f| match self.kind {
            UnitKind::Row => say::row(number).say(lang, f),
            UnitKind::Column => say::column(number).say(lang, f),
            UnitKind::Box => say::box_(number).say(lang, f),
            UnitKind::Region => say::region(number).say(lang, f),
            UnitKind::Diagonal if self.index == 0 => say::main_diagonal().say(lang, f),
            UnitKind::Diagonal => say::anti_diagonal().say(lang, f),
            UnitKind::Cage => say::cage(number).say(lang, f),
        })
    }
}

impl Say for Unit {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counted_from(1).say(lang, f)
    }
}
