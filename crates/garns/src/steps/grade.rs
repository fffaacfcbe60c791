use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::lang::Lang;
use crate::lang::phrase::{Say, quoted};

mod say {
    crate::catalogue! {
        easy() { en: "easy", es: "fácil" }
        medium() { en: "medium", es: "medio" }
        hard() { en: "hard", es: "difícil" }
        expert() { en: "expert", es: "experto" }
        extreme() { en: "extreme", es: "extremo" }
    }
}

/// How hard a puzzle is, in a word. Grades sort from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Hidden singles are enough.
    Easy,
    /// It needs naked singles or intersections.
    Medium,
    /// It needs sets, fish or wings.
    Hard,
    /// It needs uniqueness, quads or simple chains.
    Expert,
    /// It needs forcing chains.
    Extreme,
}

const ALL: [Grade; 5] = [
    Grade::Easy,
    Grade::Medium,
    Grade::Hard,
    Grade::Expert,
    Grade::Extreme,
];

impl Grade {
    /// Its word in JSON and on the command line, such as `medium`.
    pub fn name(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
            Grade::Expert => "expert",
            Grade::Extreme => "extreme",
        }
    }

    /// The grade of a puzzle whose hardest step has this difficulty, in tenths.
    pub(super) fn of(difficulty: u8, is_ruled: bool) -> Grade {
        let grade = ALL
            .into_iter()
            .find(|grade| difficulty <= grade.most_difficulty(is_ruled));
        grade.unwrap_or(Grade::Extreme)
    }

    /// The hardest step of this grade. With cages or variant rules, even an easy puzzle needs their
    /// plain consequences, and single innies and outies.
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

    fn from_str(text: &str) -> Result<Self, Error> {
        let grade = ALL
            .into_iter()
            .find(|grade| grade.name().eq_ignore_ascii_case(text));
        grade.ok_or_else(|| {
            Error::argument(crate::lang::say::not_one_of(
                quoted(text),
                ALL.map(Grade::name).join(", "),
            ))
        })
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
