//! One board, outside the vectors: where it starts, how it splits on a guess, and its solution.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::sweep::{ALL, Boards, FIRSTS, LANES};
use crate::solve::tally::{Task, ones};

/// One lane of [`Boards`].
#[derive(Clone, Copy)]
pub(super) struct State {
    words: [u32; 27],
    solved: [u32; 3],
    naked: [u32; 3],
}

/// A candidate to try, and then to rule out.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    digit: usize,
    band: usize,
    cell: u32,
    /// Whether ruling it out leaves the cell one candidate.
    is_pair: bool,
}

/// By bit of a word: the rest of its row and box.
const PEERS: [u32; 32] = {
    let (mut peers, mut bit) = ([0; 32], 0);
    while bit < 29 {
        peers[bit] = (0o777 << (bit / 10 * 10) | (FIRSTS * 7) << (bit % 10 / 3 * 3)) & ALL;
        bit += 1;
    }
    peers
};

impl State {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, task: Task) -> Self {
        let mut state = State {
            words: [0; 27],
            solved: [0; 3],
            naked: [0; 3],
        };
        for (band, clues) in task.clues.chunks_exact(27).enumerate().take(3) {
            let mut padded = [0; 32];
            padded[..27].copy_from_slice(clues);
            let clues = u8x32::load_array(simd, padded);
            let spread = |bits: u64| {
                (bits & 0o777 | bits << 1 & 0o777 << 10 | bits << 2 & 0o777 << 20) as u32
            };
            let empty = spread(clues.simd_eq(0).to_bitmask());
            for digit in 0..9 {
                state.words[3 * digit + band] =
                    empty | spread(clues.simd_eq(digit as u8 + 1).to_bitmask());
            }
            state.naked[band] = ALL & !empty;
        }
        if let Some((index, value)) = task.ban {
            state.words[3 * usize::from(value - 1) + index / 27] &=
                !(1 << (index % 27 + index % 27 / 9));
        }
        state
    }

    #[inline(always)]
    pub fn of(boards: &Boards, lane: usize) -> Self {
        let lane = lane % LANES;
        State {
            words: std::array::from_fn(|word| boards.words[word][lane]),
            solved: std::array::from_fn(|band| boards.solved[band][lane]),
            naked: [0; 3],
        }
    }

    #[inline(always)]
    pub fn put(&self, boards: &mut Boards, lane: usize) {
        boards
            .words
            .iter_mut()
            .zip(self.words)
            .for_each(|(lanes, word)| lanes[lane] = word);
        for band in 0..3 {
            (boards.solved[band][lane], boards.naked[band][lane]) =
                (self.solved[band], self.naked[band]);
        }
    }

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

    /// A digit of the cell with two candidates that sees most unsettled cells, or failing that of
    /// any unsettled cell. `pairs` holds the cells with two.
    #[inline(always)]
    pub fn guess(&self, pairs: [u32; 3]) -> Guess {
        let open = self.solved.map(|solved| ALL & !solved);
        let is_pair = pairs != [0; 3];
        let cells = if is_pair { pairs } else { open };
        let mut best = 0;
        for band in 0..3 {
            let (a, b) = ((band + 1) % 3, (band + 2) % 3);
            let elsewhere = u64::from(open[a]) << 32 | u64::from(open[b]);
            for bit in ones(cells[band].into()) {
                let column = (u64::from(FIRSTS) << 32 | u64::from(FIRSTS)) << (bit % 10);
                let seen =
                    (open[band] & PEERS[bit]).count_ones() + (elsewhere & column).count_ones();
                best = best.max(seen << 8 | (band << 5 | bit) as u32);
            }
        }
        let (band, cell) = ((best >> 5 & 3) as usize, 1 << (best & 31));
        let digits = (0..9).fold(0u32, |digits, digit| {
            digits | u32::from(self.words[3 * digit + band] & cell != 0) << digit
        });
        Guess {
            digit: digits.trailing_zeros() as usize,
            band,
            cell,
            is_pair,
        }
    }

    /// Makes the guess in `lane`, which holds this state, and turns this state into the other branch.
    #[inline(always)]
    pub fn split(
        &mut self,
        Guess {
            digit,
            band,
            cell,
            is_pair,
        }: Guess,
        boards: &mut Boards,
        lane: usize,
    ) {
        (0..9).for_each(|other| boards.words[3 * other + band][lane] &= !cell);
        boards.words[3 * digit + band][lane] |= cell;
        boards.naked[band][lane] = cell;
        self.words[3 * digit + band] &= !cell;
        self.naked[band] = if is_pair { cell } else { 0 };
    }
}
