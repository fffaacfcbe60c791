//! The slips that a suggestion undoes.

use std::fmt;

use garns_base::Lang;
use garns_base::phrase::{Say, quoted};
use garns_rules::{Cell, Geometry};

use super::likelihood;
use crate::say;

/// One way in which what was `read` differs from what was `printed`. An `index` counts cells in
/// reading order, and a value of 0 is an empty cell.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Slip {
    /// A wrong digit, a dropped clue or a spurious one.
    Value { index: usize, read: u8, printed: u8 },
    /// Two neighbours in a row or a column have changed places. One of them may be empty.
    Exchange { cells: [usize; 2], read: [u8; 2] },
    /// The sum of the cage that starts at `first` was misread, or could not be read.
    Sum {
        cage: usize,
        first: Cell,
        read: Box<str>,
        printed: u32,
    },
    /// A token could not be read.
    Token {
        index: usize,
        read: Box<str>,
        printed: u8,
    },
    /// A cell was left out here, so those after it stand one place early.
    Skipped { index: usize, printed: u8 },
    /// A token too many stood here, or just after here if it `is_last`.
    Extra {
        index: usize,
        read: Box<str>,
        is_last: bool,
    },
    /// The cell and the next were written as one token.
    RunTogether { index: usize, read: Box<str> },
    /// Empty cells were written as zeros, in a format that does not read a zero as a blank.
    Zeros,
}

impl Slip {
    /// Whether undoing it settles what the cell holds, so that no later move should change it.
    fn decides(&self, cell: usize) -> bool {
        match *self {
            Slip::Value { index, .. } | Slip::Token { index, .. } | Slip::Skipped { index, .. } => {
                index == cell
            }
            Slip::Exchange { cells, .. } => cells.contains(&cell),
            _ => false,
        }
    }

    /// Whether undoing it changes or moves something that could be read, and so might be correct.
    pub fn overwrites(&self) -> bool {
        match self {
            Slip::Token { .. } | Slip::RunTogether { .. } | Slip::Zeros => false,
            Slip::Sum { read, .. } => is_number(read),
            _ => true,
        }
    }

    /// Whether `others` agree that its place was misread, whatever they say was printed there.
    pub fn is_confirmed_by(&self, others: &[Slip]) -> bool {
        match *self {
            Slip::Value { index, .. } => any_decides(others, index),
            Slip::Exchange { cells, .. } => cells.iter().all(|&cell| any_decides(others, cell)),
            Slip::Sum { cage, .. } => others
                .iter()
                .any(|other| matches!(*other, Slip::Sum { cage: theirs, .. } if theirs == cage)),
            _ => others.contains(self),
        }
    }

    /// Whether undoing it changes which cells hold clues.
    pub fn changes_pattern(&self) -> bool {
        match *self {
            Slip::Value { read, printed, .. } => read == 0 || printed == 0,
            Slip::Exchange { read, .. } => read.contains(&0),
            Slip::Skipped { .. } | Slip::Extra { .. } => true,
            _ => false,
        }
    }
}

/// Whether undoing one of the slips settles what the cell holds.
pub(super) fn any_decides(slips: &[Slip], cell: usize) -> bool {
    slips.iter().any(|slip| slip.decides(cell))
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A slip in words that a person can check against the page.
pub(super) struct SlipMessage<'a> {
    pub slip: &'a Slip,
    pub geometry: &'a Geometry,
}

impl SlipMessage<'_> {
    fn cell(&self, index: usize) -> Cell {
        self.geometry.cell_at(index)
    }
}

impl Say for SlipMessage<'_> {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self.slip {
            Slip::Value {
                index,
                read,
                printed,
            } => {
                let cell = self.cell(index);
                if read == 0 {
                    say::clue_dropped(cell, printed).say(lang, f)
                } else if printed == 0 {
                    say::clue_spurious(cell, read).say(lang, f)
                } else if likelihood::look_alike(read, printed) {
                    say::digits_alike(cell, read, printed).say(lang, f)
                } else if likelihood::keys_touch(read, printed) {
                    say::keys_touch(cell, read, printed).say(lang, f)
                } else {
                    say::changed(cell, read, printed).say(lang, f)
                }
            }
            Slip::Exchange { cells, read } => {
                let [first, second] = cells.map(|index| self.cell(index));
                let (value, from, to) = match read {
                    [value, 0] => (value, first, second),
                    [0, value] => (value, second, first),
                    _ => return say::swapped(first, second).say(lang, f),
                };
                if from.row() == to.row() {
                    say::column_off(value, from, to).say(lang, f)
                } else {
                    say::row_off(value, from, to).say(lang, f)
                }
            }
            Slip::Sum {
                first,
                ref read,
                printed,
                ..
            } => {
                if is_number(read) {
                    say::sum_misread(first, &**read, printed).say(lang, f)
                } else {
                    say::sum_misread(first, quoted(read), printed).say(lang, f)
                }
            }
            Slip::Token {
                index,
                ref read,
                printed,
            } => {
                let cell = self.cell(index);
                if printed == 0 {
                    say::speck(cell, quoted(read)).say(lang, f)
                } else if likelihood::resembles(read, printed) {
                    say::digits_alike(cell, quoted(read), printed).say(lang, f)
                } else {
                    say::changed(cell, quoted(read), printed).say(lang, f)
                }
            }
            Slip::Skipped { index, printed: 0 } => {
                say::blank_skipped(self.cell(index)).say(lang, f)
            }
            Slip::Skipped { index, printed } => {
                say::clue_skipped(self.cell(index), printed).say(lang, f)
            }
            Slip::Extra {
                index,
                ref read,
                is_last,
            } => {
                if is_last {
                    say::token_after(self.cell(index), quoted(read)).say(lang, f)
                } else {
                    say::token_extra(self.cell(index), quoted(read)).say(lang, f)
                }
            }
            Slip::RunTogether { index, ref read } => {
                say::run_together(self.cell(index), quoted(read)).say(lang, f)
            }
            Slip::Zeros => say::zeros_are_blanks().say(lang, f),
        }
    }
}
