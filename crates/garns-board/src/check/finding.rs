//! A finding: one faulty cell, what is wrong with it, and the sentences that say so.

use std::fmt;

use garns_base::phrase::{Say, count, quoted};
use garns_base::{Lang, Message, Span};
use garns_rules::{Cell, Rule, Unit, UnitKind};

use super::sums::BadSum;
use super::variants::BrokenRule;
use crate::draft::Flaw;
use crate::{glyphs, say};

/// One cell that breaks one rule. It displays as its code, such as `b6,4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(crate) cell: Cell,
    pub(crate) fault: Fault,
    pub(crate) span: Option<Span>,
    pub(crate) is_in_attempt: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The input is unreadable here, or has too few or too many cells. `size` is the board's side.
    Flaw { flaw: Flaw, size: u16 },
    /// The value already stands in the unit, at `first`.
    Repeat { unit: Unit, value: u16, first: Cell },
    /// A cage's sum is wrong or out of reach.
    Sum(Box<BadSum>),
    /// A variant rule is broken or can no longer be met.
    Variant(Box<BrokenRule>),
    /// An entry differs from the clue in its cell.
    AgainstClue { entry: u16, clue: u16 },
    /// An entry differs from the puzzle's one solution.
    AgainstSolution { entry: u16 },
    /// The solution that the file states differs from the true `value`.
    StatedValue { stated: u16, value: u16 },
    /// The solution that the file states has the wrong number of cells.
    StatedLength { found: usize, area: usize },
}

impl Finding {
    pub(crate) fn new(cell: Cell, fault: Fault) -> Self {
        Finding {
            cell,
            fault,
            span: None,
            is_in_attempt: false,
        }
    }

    /// The faulty cell. For a surplus cell, this is a position just outside the board, or in a hole
    /// between overlapping grids.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The rule that it breaks.
    pub fn rule(&self) -> Rule {
        match &self.fault {
            Fault::Flaw { .. } => Rule::Range,
            Fault::Repeat { unit, .. } => unit.kind().into(),
            Fault::Sum(_) => Rule::Sum,
            Fault::Variant(_) => Rule::Variant,
            Fault::AgainstClue { .. }
            | Fault::AgainstSolution { .. }
            | Fault::StatedValue { .. }
            | Fault::StatedLength { .. } => Rule::Entry,
        }
    }

    /// The unit in which a value repeats, or the cage whose sum is wrong or unreadable.
    pub fn unit(&self) -> Option<Unit> {
        match &self.fault {
            Fault::Repeat { unit, .. } => Some(*unit),
            Fault::Sum(bad) => Some(bad.unit),
            Fault::Flaw {
                flaw: Flaw::UnreadableSum { cage, .. },
                ..
            } => Some(Unit::new(UnitKind::Cage, *cage)),
            _ => None,
        }
    }

    /// The index of the broken variant rule in
    /// [`Geometry::variants`](garns_rules::Geometry::variants).
    pub fn variant(&self) -> Option<usize> {
        match &self.fault {
            Fault::Variant(broken) => Some(broken.variant),
            _ => None,
        }
    }

    /// The cells that it clashes with: the first occurrence of a repeated value, or the rest of a
    /// cage whose sum is wrong or of a variant rule that is broken.
    pub fn related(&self) -> &[Cell] {
        match &self.fault {
            Fault::Repeat { first, .. } => std::slice::from_ref(first),
            Fault::Sum(bad) => &bad.others,
            Fault::Variant(broken) => &broken.others,
            _ => &[],
        }
    }

    /// For a broken variant rule, the cells whose digit is to change. To change any one of them mends the
    /// rule, unless several digits break it by themselves. In a [`Draft`](crate::Draft), a clue is left out if an entry would do.
    pub fn suspects(&self) -> &[Cell] {
        match &self.fault {
            Fault::Variant(broken) => &broken.suspects,
            _ => &[],
        }
    }

    /// Its place in the input, if it came from a [`Draft`](crate::Draft).
    pub fn span(&self) -> Option<Span> {
        self.span
    }

    /// Whether its [place](Finding::span) is in the input of the draft's
    /// [attempt](crate::Draft::attempt), and not in that of the puzzle.
    pub fn is_in_attempt(&self) -> bool {
        self.is_in_attempt
    }

    /// What stood in an unreadable cell. It is the user's text: escape it before showing it.
    pub fn token(&self) -> Option<&str> {
        match &self.fault {
            Fault::Flaw {
                flaw: Flaw::Unreadable { text },
                ..
            } => text.as_deref(),
            _ => None,
        }
    }

    /// What is wrong, as a sentence.
    pub fn message(&self) -> Message {
        Message::new(self)
    }

    /// Its likely cause, where there is one.
    pub fn help(&self) -> Option<Message> {
        let Fault::Flaw { flaw, size } = &self.fault else {
            return None;
        };
        Some(match flaw {
            Flaw::Unreadable { text: Some(text) } => return help_with_token(text, *size),
            Flaw::RowLength { due, .. } if *due > (*size).into() => {
                Message::new(say::help_shared_row_length())
            }
            Flaw::RowLength { .. } => Message::new(say::help_row_length()),
            Flaw::Length { .. } => Message::new(say::help_length()),
            _ => return None,
        })
    }
}

/// Guesses why a token is unreadable: it is a zero, it looks like a blank or a digit, or it is two
/// cells run together.
fn help_with_token(text: &str, size: u16) -> Option<Message> {
    let similar_digit = text
        .parse()
        .ok()
        .and_then(|glyph| glyphs::digits_like(glyph).first().copied());
    let is_digits = text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    match (text, similar_digit.filter(|&digit| digit <= size)) {
        ("0", _) => Some(Message::new(say::help_zero())),
        _ if text.parse().is_ok_and(glyphs::is_like_a_blank) => {
            Some(Message::new(say::help_blank(quoted(text))))
        }
        (_, Some(digit)) => Some(Message::new(say::help_look_alike(quoted(text), digit))),
        _ if is_digits && text.len() == 2 && size <= 9 => {
            Some(Message::new(say::help_run_together()))
        }
        _ => None,
    }
}

impl Say for Finding {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fault {
            Fault::Flaw { flaw, size } => match flaw {
                Flaw::Unreadable { text: Some(text) } => {
                    say::unreadable(quoted(text), size).say(lang, f)
                }
                Flaw::Unreadable { text: None } => {
                    say::unreadable(say::this_cell(), size).say(lang, f)
                }
                Flaw::UnreadableSum { text, .. } => say::not_a_sum(quoted(text)).say(lang, f),
                Flaw::RowLength { found, due } => {
                    say::row_length(self.cell.row(), count(*found, say::cells()), due).say(lang, f)
                }
                Flaw::Length { found, due } => {
                    say::row_count(count(*found, say::cells()), due).say(lang, f)
                }
                Flaw::RowCount { found, due } => {
                    say::row_count(count(*found, say::rows()), due).say(lang, f)
                }
                Flaw::InHole { text } => say::in_hole(quoted(text)).say(lang, f),
                Flaw::Disagreement { text } => say::grids_disagree(&**text).say(lang, f),
            },
            Fault::Repeat { unit, value, first } => say::repeat(value, unit, first).say(lang, f),
            Fault::Sum(bad) => bad.say(lang, f),
            Fault::Variant(broken) => broken.reason.say(lang, f),
            Fault::AgainstClue { entry, clue } => say::contradicts_clue(entry, clue).say(lang, f),
            Fault::AgainstSolution { entry } => say::contradicts_solution(entry).say(lang, f),
            Fault::StatedValue { stated, value } => {
                say::stated_solution_differs(stated, value).say(lang, f)
            }
            Fault::StatedLength { found, area } => {
                say::stated_solution_length(count(*found, say::cells()), area).say(lang, f)
            }
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell
            .write_with([self.rule().letter().encode_utf8(&mut [0; 4]), ","], f)
    }
}
