//! What one of several overlapping grids is called.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use garns_base::phrase::{Say, phrase};
use serde::{Serialize, Serializer};

use crate::Cell;

mod say {
    garns_base::catalogue! {
        top_left() { en: "the top left grid", es: "la cuadrícula superior izquierda" }
        top() { en: "the top grid", es: "la cuadrícula superior" }
        top_right() { en: "the top right grid", es: "la cuadrícula superior derecha" }
        left() { en: "the left grid", es: "la cuadrícula izquierda" }
        centre() { en: "the centre grid", es: "la cuadrícula central" }
        right() { en: "the right grid", es: "la cuadrícula derecha" }
        bottom_left() { en: "the bottom left grid", es: "la cuadrícula inferior izquierda" }
        bottom() { en: "the bottom grid", es: "la cuadrícula inferior" }
        bottom_right() { en: "the bottom right grid", es: "la cuadrícula inferior derecha" }
        at(corner) { en: "the grid at {corner}", es: "la cuadrícula de {corner}" }
    }
}

/// A grid's top left cell, and the part of the board that it lies in. It takes three bytes, so that
/// every [`Unit`](crate::Unit) can carry one. It serialises as that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GridName {
    row: u8,
    col: u8,
    part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Part {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
    /// The board has two grids in one part, so all of its grids are called by their corners.
    Unnamed,
}

impl Part {
    /// The part that lies this way from the middle of the board.
    fn of(down: Ordering, right: Ordering) -> Self {
        match (down, right) {
            (Less, Less) => Part::TopLeft,
            (Less, Equal) => Part::Top,
            (Less, Greater) => Part::TopRight,
            (Equal, Less) => Part::Left,
            (Equal, Equal) => Part::Centre,
            (Equal, Greater) => Part::Right,
            (Greater, Less) => Part::BottomLeft,
            (Greater, Equal) => Part::Bottom,
            (Greater, Greater) => Part::BottomRight,
        }
    }
}

impl GridName {
    /// The names of the grids of a layout, in the order of their `corners`.
    pub fn of_each(corners: &[Cell]) -> Vec<GridName> {
        let last_row = corners.iter().map(|corner| corner.row()).max().unwrap_or(1);
        let last_col = corners.iter().map(|corner| corner.col()).max().unwrap_or(1);
        let (mut names, mut is_any_part_shared) = (Vec::<GridName>::new(), false);
        for corner in corners {
            let (row, col) = (corner.row(), corner.col());
            let part = Part::of(
                (2 * row).cmp(&(1 + last_row)),
                (2 * col).cmp(&(1 + last_col)),
            );
            is_any_part_shared |= names.iter().any(|name| name.part == part);
            let (row, col) = (row as u8, col as u8);
            names.push(GridName { row, col, part });
        }
        if is_any_part_shared {
            for name in &mut names {
                name.part = Part::Unnamed;
            }
        }
        names
    }

    #[inline]
    pub fn corner(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }

    /// The name in words, where rows and columns count from `first`.
    pub fn counted_from(self, first: usize) -> impl Say {
        let shift = first as i16 - 1;
        phrase(move |lang, f| match self.part {
            Part::TopLeft => say::top_left().say(lang, f),
            Part::Top => say::top().say(lang, f),
            Part::TopRight => say::top_right().say(lang, f),
            Part::Left => say::left().say(lang, f),
            Part::Centre => say::centre().say(lang, f),
            Part::Right => say::right().say(lang, f),
            Part::BottomLeft => say::bottom_left().say(lang, f),
            Part::Bottom => say::bottom().say(lang, f),
            Part::BottomRight => say::bottom_right().say(lang, f),
            Part::Unnamed => say::at(self.corner().moved((shift, shift))).say(lang, f),
        })
    }
}

impl Serialize for GridName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.corner().serialize(serializer)
    }
}
