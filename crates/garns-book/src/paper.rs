//! Sizes of paper.

use std::str::FromStr;

use garns::Error;
use garns_base::parse_name;

/// The points in a millimetre.
pub(crate) const MILLIMETRE: f32 = 72.0 / 25.4;

garns_base::named_enum! {
    /// A size of paper.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Paper {
        /// `a4`: 210 × 297 mm.
        A4 = "a4",
        /// `letter`: 8.5 × 11 inches.
        Letter = "letter",
        /// `a5`: 148 × 210 mm.
        A5 = "a5",
        /// `legal`: 8.5 × 14 inches.
        Legal = "legal",
        /// `6x9`: 6 × 9 inches, the usual paperback.
        SixByNine = "6x9",
    }
}

impl Paper {
    /// Its width and its height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
            Paper::A5 => (419.53, 595.28),
            Paper::Legal => (612.0, 1008.0),
            Paper::SixByNine => (432.0, 648.0),
        }
    }

    /// What is left bare at each edge, in points.
    pub(crate) fn margin(self) -> f32 {
        match self {
            Paper::A4 | Paper::Letter | Paper::Legal => 36.0,
            Paper::A5 | Paper::SixByNine => 30.0,
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        parse_name(&name.replace('×', "x"))
    }
}
