use std::fmt;
use std::str::FromStr;

use garns_base::phrase::Say;
use garns_base::{Error, Lang, Named, parse_name};

mod say {
    garns_base::catalogue! {
        easy() { en: "easy", es: "fácil" }
        medium() { en: "medium", es: "medio" }
        hard() { en: "hard", es: "difícil" }
        expert() { en: "expert", es: "experto" }
        extreme() { en: "extreme", es: "extremo" }
    }
}

garns_base::named_enum! {
    /// How hard a puzzle is, in a word. Grades sort from the easiest.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Grade {
        /// Hidden singles are enough.
        Easy = "easy",
        /// It needs naked singles or intersections.
        Medium = "medium",
        /// It needs sets, fish or wings.
        Hard = "hard",
        /// It needs uniqueness, quads or simple chains.
        Expert = "expert",
        /// It needs forcing chains.
        Extreme = "extreme",
    }
}

impl Grade {
    /// The grade of a puzzle whose hardest step has this difficulty, in tenths.
    pub(super) fn of(difficulty: u8, is_ruled: bool) -> Grade {
        let grade = Grade::ALL
            .iter()
            .copied()
            .find(|grade| difficulty <= grade.most_difficulty(is_ruled));
        grade.unwrap_or(Grade::Extreme)
    }

    /// The highest difficulty of this grade, in tenths. The lower grades allow more if the board
    /// `is_ruled`, that is, has cages or variant rules, since even an easy Killer needs combinations,
    /// innies and outies.
    pub(super) fn most_difficulty(self, is_ruled: bool) -> u8 {
        match (self, is_ruled) {
            (Grade::Easy, false) => 15,
            (Grade::Easy, true) => 25,
            (Grade::Medium, false) => 28,
            (Grade::Medium, true) => 34,
            (Grade::Hard, _) => 44,
            (Grade::Expert, _) => 75,
            (Grade::Extreme, _) => u8::MAX,
        }
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        parse_name(name)
    }
}

impl Say for Grade {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Grade::Easy => say::easy().say(lang, f),
            Grade::Medium => say::medium().say(lang, f),
            Grade::Hard => say::hard().say(lang, f),
            Grade::Expert => say::expert().say(lang, f),
            Grade::Extreme => say::extreme().say(lang, f),
        }
    }
}

/// Its name.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
