//! The slips that a suggestion undoes.

use std::fmt;

use super::odds;
use crate::phrase::{Say, quoted};
use crate::{Cell, Lang, say};

/// Cells are by index, and a value of 0 is an empty cell.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Slip {
    /// A wrong digit, a dropped clue or a spurious one.
    Value {
        index: usize,
        read: u8,
        printed: u8,
    },
    /// The cell and the next have changed places. One of them may be empty.
    Exchange {
        index: usize,
        read: [u8; 2],
    },
    Sum {
        cage: usize,
        first: Cell,
        read: u32,
        printed: u32,
    },
    Token {
        index: usize,
        read: Box<str>,
        printed: u8,
    },
    /// A cell was left out here, so those after it stand one place early.
    Skipped {
        index: usize,
        printed: u8,
    },
    /// A token too many stood here, or just after here if it `is_last`.
    Extra {
        index: usize,
        read: Box<str>,
        is_last: bool,
    },
    RunTogether {
        index: usize,
        read: Box<str>,
    },
    /// Zeros were written for empty cells, where they are not blanks.
    Zeros,
}

/// A slip on a board of this side, in words that a person can check against the page.
pub(super) struct Told<'a>(pub &'a Slip, pub usize);

impl Say for Told<'_> {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Told(slip, side) = *self;
        let at = |index: usize| Cell::at(index, side);
        match *slip {
            Slip::Value {
                index,
                read: 0,
                printed,
            } => say::clue_dropped(at(index), printed).say(lang, f),
            Slip::Value {
                index,
                read,
                printed: 0,
            } => say::clue_spurious(at(index), read).say(lang, f),
            Slip::Value {
                index,
                read,
                printed,
            } if odds::look_alike(read, printed) => {
                say::digits_alike(at(index), read, printed).say(lang, f)
            }
            Slip::Value {
                index,
                read,
                printed,
            } if odds::keys_touch(read, printed) => {
                say::keys_touch(at(index), read, printed).say(lang, f)
            }
            Slip::Value {
                index,
                read,
                printed,
            } => say::changed(at(index), read, printed).say(lang, f),
            Slip::Exchange {
                index,
                read: [value, 0],
            } => say::column_off(value, at(index), at(index + 1)).say(lang, f),
            Slip::Exchange {
                index,
                read: [0, value],
            } => say::column_off(value, at(index + 1), at(index)).say(lang, f),
            Slip::Exchange { index, .. } => say::swapped(at(index), at(index + 1)).say(lang, f),
            Slip::Sum {
                first,
                read,
                printed,
                ..
            } => say::sum_misread(first, read, printed).say(lang, f),
            Slip::Token {
                index,
                ref read,
                printed: 0,
            } => say::speck(at(index), quoted(read)).say(lang, f),
            Slip::Token {
                index,
                ref read,
                printed,
            } if odds::resembles(read, printed) => {
                say::digits_alike(at(index), quoted(read), printed).say(lang, f)
            }
            Slip::Token {
                index,
                ref read,
                printed,
            } => say::changed(at(index), quoted(read), printed).say(lang, f),
            Slip::Skipped { index, printed: 0 } => say::blank_skipped(at(index)).say(lang, f),
            Slip::Skipped { index, printed } => say::clue_skipped(at(index), printed).say(lang, f),
            Slip::Extra {
                index,
                ref read,
                is_last: true,
            } => say::token_after(at(index), quoted(read)).say(lang, f),
            Slip::Extra {
                index, ref read, ..
            } => say::token_extra(at(index), quoted(read)).say(lang, f),
            Slip::RunTogether { index, ref read } => {
                say::run_together(at(index), quoted(read)).say(lang, f)
            }
            Slip::Zeros => say::zeros_are_blanks().say(lang, f),
        }
    }
}
