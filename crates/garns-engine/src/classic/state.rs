//! One board taken out of the vectors, for the work that differs from lane to lane: loading the
//! clues, making a guess, and reading off a solution.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::deduce::{ALL_CELLS, BandVectors, Vector};
use super::guess::Guess;
use crate::tally::Task;

/// One lane of [`BandVectors`].
#[derive(Clone, Copy)]
pub(super) struct State {
    words: [u32; 27],
    naked: [u32; 3],
}

/// Turns the 27 bits of a band into a word, by putting a guard bit after each row of nine.
#[inline(always)]
fn to_word(bits: u64) -> u32 {
    (bits & 0o777 | bits << 1 & 0o777 << 10 | bits << 2 & 0o777 << 20) as u32
}

impl State {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, task: Task) -> Self {
        let mut state = State {
            words: [0; 27],
            naked: [0; 3],
        };
        for (band, clues) in task.clues.chunks_exact(27).enumerate().take(3) {
            let mut padded = [0; 32];
            padded[..27].copy_from_slice(clues);
            let clues = u8x32::load_array(simd, padded);
            let empty = to_word(clues.simd_eq(0).to_bitmask());
            for digit in 0..9 {
                state.words[3 * digit + band] =
                    empty | to_word(clues.simd_eq(digit as u8 + 1).to_bitmask());
            }
            state.naked[band] = ALL_CELLS & !empty;
        }
        if let Some((index, value)) = task.ban {
            state.words[3 * usize::from(value - 1) + index / 27] &=
                !(1 << (index % 27 + index % 27 / 9));
        }
        state
    }

    /// Copies the board out of a lane that has stalled, and so has no naked singles.
    #[inline(always)]
    pub fn of<S: Simd, V: Vector<S>>(boards: &BandVectors<V>, lane: usize) -> Self {
        State {
            words: std::array::from_fn(|word| boards.words[word][lane]),
            naked: [0; 3],
        }
    }

    /// Copies the board into a lane.
    #[inline(always)]
    pub fn put<S: Simd, V: Vector<S>>(&self, boards: &mut BandVectors<V>, lane: usize) {
        for (lanes, word) in boards.words.iter_mut().zip(self.words) {
            lanes[lane] = word;
        }
        for band in 0..3 {
            boards.solved[band][lane] = 0;
            boards.naked[band][lane] = self.naked[band];
        }
    }

    /// The values of a solved board in reading order. Each word then has exactly three bits set.
    pub fn solution(&self) -> Vec<u8> {
        let mut values = vec![0; 81];
        for (nth, mut word) in self.words.into_iter().enumerate() {
            for _ in 0..3 {
                let bit = word.trailing_zeros() as usize;
                values[nth % 3 * 27 + bit - bit / 10] = nth as u8 / 3 + 1;
                word &= word - 1;
            }
        }
        values
    }

    /// Makes the guess in `lane`, which holds this state, and turns this state into the other branch.
    /// The digit that is tried first is the cell's lowest candidate.
    #[inline(always)]
    pub fn split<S: Simd, V: Vector<S>>(
        &mut self,
        guess: Guess,
        boards: &mut BandVectors<V>,
        lane: usize,
    ) {
        let Guess {
            band,
            cell,
            is_pair,
        } = guess;
        let mut digits = 0u32;
        for digit in 0..9 {
            digits |= u32::from(self.words[3 * digit + band] & cell != 0) << digit;
            boards.words[3 * digit + band][lane] &= !cell;
        }
        let tried = 3 * digits.trailing_zeros() as usize + band;
        boards.words[tried][lane] |= cell;
        boards.naked[band][lane] = cell;
        self.words[tried] &= !cell;
        self.naked[band] = if is_pair { cell } else { 0 };
    }
}
