use std::fmt;

use super::Rule;
use super::sums::BadSum;
use crate::draft::Flaw;
use crate::phrase::{Say, count, quoted};
use crate::{Cell, Lang, Span, Unit, say};

/// One cell that breaks one rule. It displays as its code, such as `b6,4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(crate) cell: Cell,
    pub(crate) fault: Fault,
    pub(crate) span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Flaw { flaw: Flaw, size: u16 },
    Repeat { unit: Unit, value: u16, first: Cell },
    Sum(Box<BadSum>),
    AgainstClue { entry: u16, clue: u16 },
}

impl Finding {
    pub(crate) fn new(cell: Cell, fault: Fault) -> Self {
        Finding { cell, fault, span: None }
    }

    /// The faulty cell. A surplus one lies just off the board.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The rule that it breaks.
    pub fn rule(&self) -> Rule {
        match &self.fault {
            Fault::Flaw { .. } => Rule::Range,
            Fault::Repeat { unit, .. } => unit.kind().into(),
            Fault::Sum(_) => Rule::Sum,
            Fault::AgainstClue { .. } => Rule::Entry,
        }
    }

    /// The unit in which a value repeats, or the cage whose sum is wrong.
    pub fn unit(&self) -> Option<Unit> {
        match &self.fault {
            Fault::Repeat { unit, .. } => Some(*unit),
            Fault::Sum(bad) => Some(bad.unit),
            _ => None,
        }
    }

    /// The cells that it clashes with: the first occurrence of a repeated value, or the rest of a
    /// cage whose sum is wrong.
    pub fn related(&self) -> &[Cell] {
        match &self.fault {
            Fault::Repeat { first, .. } => std::slice::from_ref(first),
            Fault::Sum(bad) => &bad.others,
            _ => &[],
        }
    }

    /// Its place in the input, if it came from a [`Draft`](crate::Draft).
    pub fn span(&self) -> Option<Span> {
        self.span
    }

    /// What is wrong, as a sentence.
    pub fn message(&self, lang: Lang) -> impl fmt::Display {
        self.in_lang(lang)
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
                Flaw::RowLength(found) => {
                    say::row_length(self.cell.row(), count(*found, say::cells()), size).say(lang, f)
                }
                Flaw::RowCount(found) => {
                    say::row_count(count(*found, say::rows()), size).say(lang, f)
                }
            },
            Fault::Repeat { unit, value, first } => say::repeat(value, unit, first).say(lang, f),
            Fault::Sum(bad) => bad.say(lang, f),
            Fault::AgainstClue { entry, clue } => say::contradicts_clue(entry, clue).say(lang, f),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{},{}", self.rule().letter(), self.cell.row(), self.cell.col())
    }
}
