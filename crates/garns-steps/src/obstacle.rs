//! Why there are no steps, or no more.

use garns_base::Message;
use garns_base::phrase::{escaped, phrase};
use garns_board::{Draft, Finding};

use crate::model::words::sentence;

mod say {
    garns_base::catalogue! {
        broken(cell, finding) {
            en: "The puzzle breaks a rule at {cell}: {finding}. `garns repair` suggests what it should have been.",
            es: "El sudoku incumple una regla en {cell}: {finding}. `garns repair` sugiere cómo debería ser.",
        }
        damaged(cell, finding) {
            en: "The board is damaged at {cell}: {finding}. `garns repair` suggests what it should have been.",
            es: "El tablero está dañado en {cell}: {finding}. `garns repair` sugiere cómo debería ser.",
        }
        damaged_attempt(cell, finding) {
            en: "The attempt cannot be read at {cell}: {finding}.",
            es: "El intento no se puede leer en {cell}: {finding}.",
        }
        only_searches() {
            en: "No technique short of a forcing chain applies here.",
            es: "Aquí no se aplica ninguna técnica más sencilla que una cadena forzada.",
        }
        unsolvable() {
            en: "The puzzle has no solution. `garns audit` shows why, and `garns repair` looks for a misprint.",
            es: "El sudoku no tiene solución. `garns audit` muestra por qué, y `garns repair` busca una errata.",
        }
        ambiguous() {
            en: "The puzzle has more than one solution. `garns audit` shows which clues would mend it.",
            es: "El sudoku tiene más de una solución. `garns audit` muestra qué pistas lo arreglarían.",
        }
        unchecked(rules) {
            en: "The puzzle has rules that Garns does not check ({rules}), so it cannot be proved sound.",
            es: "El sudoku tiene reglas que Garns no comprueba ({rules}), así que no se puede demostrar que es correcto.",
        }
        out_of_time() {
            en: "Time ran out before the next step was found.",
            es: "Se agotó el tiempo antes de encontrar el siguiente paso.",
        }
        too_hard() {
            en: "The next step is harder than any technique that Garns knows.",
            es: "El siguiente paso es más difícil que cualquier técnica que Garns conozca.",
        }
    }
}

/// What keeps a puzzle from being explained or rated.
#[doc(hidden)]
pub enum Obstacle {
    /// A cell is unreadable, missing or surplus.
    Damaged(Finding),
    /// The clues break a rule.
    Broken(Finding),
    Unsolvable,
    Ambiguous,
    /// It has the rules of these names, which Garns does not check.
    Unchecked(Vec<String>),
    /// It may have rules that Garns cannot read, so its solution is in doubt. The message says why.
    Prose(Message),
    OutOfTime,
    /// No technique applies, apart from forcing chains.
    OnlySearches,
    /// No technique applies at all.
    TooHard,
}

impl Obstacle {
    /// The first damaged cell of a draft, if it has one.
    pub(crate) fn damage(draft: &Draft) -> Option<Self> {
        if !draft.is_damaged() {
            return None;
        }
        draft.findings().next().map(Obstacle::Damaged)
    }

    /// Whether the puzzle is at fault. Otherwise Garns ran out of time or of techniques.
    pub(crate) fn is_unsound(&self) -> bool {
        !matches!(self, Self::OutOfTime | Self::OnlySearches | Self::TooHard)
    }

    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Damaged(finding) if finding.is_in_attempt() => {
                Message::new(say::damaged_attempt(finding.cell(), finding))
            }
            Self::Damaged(finding) => Message::new(say::damaged(finding.cell(), finding)),
            Self::Broken(finding) => Message::new(say::broken(finding.cell(), finding)),
            Self::Unsolvable => Message::new(say::unsolvable()),
            Self::Ambiguous => Message::new(say::ambiguous()),
            Self::Unchecked(rules) => Message::new(say::unchecked(escaped(&rules.join(", ")))),
            Self::Prose(caveat) => sentence(phrase(|lang, f| write!(f, "{}.", caveat.get(lang)))),
            Self::OutOfTime => Message::new(say::out_of_time()),
            Self::OnlySearches => Message::new(say::only_searches()),
            Self::TooHard => Message::new(say::too_hard()),
        }
    }
}
