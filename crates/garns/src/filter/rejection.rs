//! Why a record of a collection is not kept.

use std::fmt;

use garns_base::Lang;
use garns_base::phrase::Say;

mod say {
    garns_base::catalogue! {
        findings() { en: "with findings", es: "con fallos" }
        incomplete() { en: "without a complete solution", es: "sin la solución completa" }
        clues() { en: "with another number of clues", es: "con otro número de pistas" }
        unsolvable() { en: "with no solution", es: "sin solución" }
        ambiguous() { en: "with several solutions", es: "con varias soluciones" }
        unknown() { en: "that could not be proved", es: "sin demostrar" }
        not_minimal() { en: "with a needless clue", es: "con alguna pista de más" }
        technique() { en: "with another hardest technique", es: "con otra técnica como la más difícil" }
        difficulty() { en: "of another grade", es: "de otro nivel" }
        unreadable() { en: "that could not be read", es: "sin poder leer" }
        in_archive() { en: "already in the archive", es: "ya en el archivo histórico" }
        twin() { en: "repeating an earlier puzzle", es: "por repetir un sudoku anterior" }
        beside_rejected() { en: "beside a rejected board", es: "junto a un tablero descartado" }
    }
}

garns_base::named_enum! {
    /// The first thing that a board fails to meet. The cases from `Unreadable` on are about its place in a
    /// collection, so [`Solver::screen`](crate::Solver::screen) never gives them.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Rejection {
        /// It has a finding.
        Findings = "findings",
        /// The solution that comes with it has a gap.
        Incomplete = "incomplete",
        /// It has too few clues, or too many.
        Clues = "clues",
        /// It has no solution.
        Unsolvable = "unsolvable",
        /// It has several solutions.
        Ambiguous = "ambiguous",
        /// Time ran out, or it has or may have a rule that Garns does not check.
        Unknown = "unknown",
        /// It stays unique without one of its clues.
        NotMinimal = "not-minimal",
        /// It has another grade.
        Difficulty = "difficulty",
        /// Its solve does without the technique, or needs a harder one.
        Technique = "technique",
        /// Its record cannot be read.
        Unreadable = "unreadable",
        /// An archive has a twin of it.
        InArchive = "in-archive",
        /// A twin of it has passed before.
        Twin = "twin",
        /// It passes, but shares its record with a board that does not.
        BesideRejected = "beside-rejected",
    }
}

/// Words that follow a number of records: "3 with no solution".
impl Say for Rejection {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rejection::Findings => say::findings().say(lang, f),
            Rejection::Incomplete => say::incomplete().say(lang, f),
            Rejection::Clues => say::clues().say(lang, f),
            Rejection::Unsolvable => say::unsolvable().say(lang, f),
            Rejection::Ambiguous => say::ambiguous().say(lang, f),
            Rejection::Unknown => say::unknown().say(lang, f),
            Rejection::NotMinimal => say::not_minimal().say(lang, f),
            Rejection::Difficulty => say::difficulty().say(lang, f),
            Rejection::Technique => say::technique().say(lang, f),
            Rejection::Unreadable => say::unreadable().say(lang, f),
            Rejection::InArchive => say::in_archive().say(lang, f),
            Rejection::Twin => say::twin().say(lang, f),
            Rejection::BesideRejected => say::beside_rejected().say(lang, f),
        }
    }
}
