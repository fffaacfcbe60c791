//! The single slips that could lie behind a reading, each with the odds of the board that undoing it
//! gives. Those odds are known before any solving, so only the best need to be solved.

use super::odds;
use super::pattern::{Pattern, Patterns};
use super::readings::Reading;
use super::slip::Slip;
use crate::{Geometry, killer};

/// What is known of a reading, which limits the moves that can help it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Status {
    /// A value repeats in a unit.
    Clashing,
    Unsolvable,
    Unique,
    Ambiguous,
}

/// One step from a reading. It is small, since tens of thousands are weighed.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Set { index: u16, value: u8 },
    Exchange { index: u16 },
    Sum { cage: u32, sum: u32 },
}

pub(super) struct Mover<'a> {
    geometry: &'a Geometry,
    pub patterns: Patterns,
    confusions: Vec<Vec<f32>>,
    units: Vec<Vec<usize>>,
    /// By cell: the positions of its units.
    units_at: Vec<Vec<usize>>,
}

impl<'a> Mover<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        let (mut units, mut units_at) = (Vec::new(), vec![Vec::new(); geometry.area()]);
        for unit in geometry.units() {
            let mut cells = Vec::new();
            geometry.each_index(unit, |index| cells.push(index));
            cells
                .iter()
                .for_each(|&index| units_at[index].push(units.len()));
            units.push(cells);
        }
        let (patterns, confusions) = (
            Patterns::new(geometry.size()),
            odds::confusions(geometry.size() as u8),
        );
        Mover {
            geometry,
            patterns,
            confusions,
            units,
            units_at,
        }
    }

    /// The odds of a reading's slips and of its pattern together.
    pub fn score(&self, reading: &Reading) -> f32 {
        reading.odds + self.patterns.odds(self.patterns.of(&reading.cells))
    }

    /// The first two cells that hold one value in one unit.
    pub fn clash(&self, cells: &[u8]) -> Option<[usize; 2]> {
        self.units.iter().find_map(|unit| {
            let mut seen = 0u128;
            let is_repeat = |&&index: &&usize| {
                let bit = 1 << cells[index] & !1;
                seen ^= bit;
                bit & !seen != 0
            };
            let second = *unit.iter().find(is_repeat)?;
            Some([
                *unit.iter().find(|&&index| cells[index] == cells[second])?,
                second,
            ])
        })
    }

    /// Offers each move with its score. A `last` move must leave the board sound on its own, which
    /// rules out most: it may bring no new clash, and has to deal with what is wrong.
    pub fn each(
        &self,
        reading: &Reading,
        status: Status,
        last: bool,
        mut offer: impl FnMut(Move, f32),
    ) {
        let (cells, side) = (&reading.cells[..], self.geometry.side());
        let pattern = self.patterns.of(cells);
        let held: Vec<u128> = self
            .units
            .iter()
            .map(|unit| unit.iter().fold(0, |held, &index| held | 1 << cells[index]))
            .collect();
        // If two cells clash, some move must touch one of them, and it may as well come first.
        let clash = (status == Status::Clashing)
            .then(|| self.clash(cells))
            .flatten();
        let may_touch = |index: usize| clash.is_none_or(|pair| pair.contains(&index));
        let is_fresh = |index: usize| !reading.slips.iter().any(|slip| touches(slip, index));

        for index in (0..cells.len()).filter(|&index| may_touch(index) && is_fresh(index)) {
            let read = cells[index];
            let seen = self.units_at[index]
                .iter()
                .fold(0, |seen, &unit| seen | held[unit]);
            let odds_with = |value| {
                reading.odds
                    + self
                        .patterns
                        .odds(self.patterns.after(pattern, cells, index, value))
            };
            let (emptied, filled) = (odds_with(0), odds_with(1));
            for value in (0..=side as u8).filter(|&value| value != read) {
                let helps = match (status, read, value) {
                    (Status::Unsolvable, 0, _) => false,
                    (Status::Ambiguous, _, 0) => false,
                    _ => value == 0 || seen >> value & 1 == 0 || !last && read != 0,
                };
                if helps {
                    let slip = self.confusions[usize::from(read)][usize::from(value)];
                    offer(
                        Move::Set {
                            index: index as u16,
                            value,
                        },
                        slip + if value == 0 { emptied } else { filled },
                    );
                }
            }
        }
        for index in (0..cells.len()).filter(|index| (index + 1) % side != 0) {
            let pair = [index, index + 1];
            if cells[index] != cells[index + 1]
                && pair.into_iter().any(may_touch)
                && pair.into_iter().all(is_fresh)
            {
                let pattern = self.exchanged(pattern, cells, index);
                offer(
                    Move::Exchange {
                        index: index as u16,
                    },
                    reading.odds + exchange_odds(cells, index) + self.patterns.odds(pattern),
                );
            }
        }
        if clash.is_none() && status != Status::Unique {
            self.each_sum(reading, last, |step, odds| {
                offer(step, reading.odds + odds + self.patterns.odds(pattern))
            });
        }
    }

    fn exchanged(&self, pattern: Pattern, cells: &[u8], index: usize) -> Pattern {
        if (cells[index] == 0) == (cells[index + 1] == 0) {
            return pattern;
        }
        let mut halfway = cells.to_vec();
        halfway[index] = cells[index + 1];
        self.patterns.after(
            self.patterns.after(pattern, cells, index, cells[index + 1]),
            &halfway,
            index + 1,
            cells[index],
        )
    }

    /// Other sums for each cage. Where the cages cover the board, their total says by how much.
    fn each_sum(&self, reading: &Reading, last: bool, mut offer: impl FnMut(Move, f32)) {
        let excess = self.excess(reading);
        let is_fresh = |nth| {
            !reading
                .slips
                .iter()
                .any(|slip| matches!(slip, Slip::Sum { cage, .. } if *cage == nth))
        };
        let size = self.geometry.size();
        for (nth, cage) in self
            .geometry
            .cages()
            .iter()
            .enumerate()
            .filter(|&(nth, _)| is_fresh(nth))
        {
            let (Some(read), count) = (cage.sum(), cage.cells().len()) else {
                continue;
            };
            let sums =
                match excess.map(|excess| u32::try_from(i64::from(read) - excess).unwrap_or(0)) {
                    Some(sum) if last || sum != read => sum..=sum,
                    Some(_) => continue,
                    None => 1..=count as u32 * u32::from(size),
                };
            for sum in
                sums.filter(|&sum| sum != read && killer::is_reachable(sum, count, size, &[]))
            {
                offer(
                    Move::Sum {
                        cage: nth as u32,
                        sum,
                    },
                    odds::of_sum(sum, read),
                );
            }
        }
    }

    /// By how much the sums exceed what the whole board must total, if the cages cover it exactly.
    pub fn excess(&self, reading: &Reading) -> Option<i64> {
        let cages = self.geometry.cages();
        let is_caged_once = |units: &Vec<usize>| {
            units
                .iter()
                .filter(|&&unit| unit >= self.units.len() - cages.len())
                .count()
                == 1
        };
        (!cages.is_empty() && self.units_at.iter().all(is_caged_once)).then_some(())?;
        let mended = reading.slips.iter().map(|slip| match *slip {
            Slip::Sum { read, printed, .. } => i64::from(printed) - i64::from(read),
            _ => 0,
        });
        let total = cages
            .iter()
            .map(|cage| cage.sum().map(i64::from))
            .sum::<Option<i64>>()?
            + mended.sum::<i64>();
        Some(total - (self.geometry.area() * (self.geometry.side() + 1) / 2) as i64)
    }

    pub fn make(&self, reading: &Reading, step: Move) -> Reading {
        let mut cells = reading.cells.clone();
        let (slip, odds) = match step {
            Move::Set { index, value } => {
                let (index, read) = (usize::from(index), cells[usize::from(index)]);
                cells[index] = value;
                (
                    Slip::Value {
                        index,
                        read,
                        printed: value,
                    },
                    self.confusions[usize::from(read)][usize::from(value)],
                )
            }
            Move::Exchange { index } => {
                let index = usize::from(index);
                cells.swap(index, index + 1);
                (
                    Slip::Exchange {
                        index,
                        read: [cells[index + 1], cells[index]],
                    },
                    exchange_odds(&cells, index),
                )
            }
            Move::Sum { cage, sum } => {
                let of = &self.geometry.cages()[cage as usize];
                let read = of.sum().unwrap_or(0);
                (
                    Slip::Sum {
                        cage: cage as usize,
                        first: of.cells()[0],
                        read,
                        printed: sum,
                    },
                    odds::of_sum(sum, read),
                )
            }
        };
        Reading {
            cells,
            slips: [&reading.slips[..], &[slip]].concat(),
            odds: reading.odds + odds,
        }
    }
}

fn exchange_odds(cells: &[u8], index: usize) -> f32 {
    if cells[index] == 0 || cells[index + 1] == 0 {
        odds::SHIFTED
    } else {
        odds::SWAPPED
    }
}

/// Whether a slip has already decided what the cell holds.
fn touches(slip: &Slip, cell: usize) -> bool {
    match *slip {
        Slip::Value { index, .. } | Slip::Token { index, .. } | Slip::Skipped { index, .. } => {
            index == cell
        }
        Slip::Exchange { index, .. } => index == cell || index + 1 == cell,
        _ => false,
    }
}
