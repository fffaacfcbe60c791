//! One board taken out of the vectors, for the work that differs from lane to lane: loading the
//! clues, choosing a guess, and reading off a solution.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::deduce::{ALL_CELLS, Boards, LANES, ROW_STARTS};
use crate::tally::{Task, ones};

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

/// For each bit of a word, the cells of its row and its box.
const PEERS: [u32; 32] = {
    let (mut peers, mut bit) = ([0; 32], 0);
    while bit < 29 {
        peers[bit] =
            (0o777 << (bit / 10 * 10) | (ROW_STARTS * 7) << (bit % 10 / 3 * 3)) & ALL_CELLS;
        bit += 1;
    }
    peers
};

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
            solved: [0; 3],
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
    pub fn of(boards: &Boards, lane: usize) -> Self {
        let lane = lane % LANES;
        State {
            words: std::array::from_fn(|word| boards.words[word][lane]),
            solved: std::array::from_fn(|band| boards.solved[band][lane]),
            naked: [0; 3],
        }
    }

    /// Copies the board into a lane.
    #[inline(always)]
    pub fn put(&self, boards: &mut Boards, lane: usize) {
        for (lanes, word) in boards.words.iter_mut().zip(self.words) {
            lanes[lane] = word;
        }
        for band in 0..3 {
            (boards.solved[band][lane], boards.naked[band][lane]) =
                (self.solved[band], self.naked[band]);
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

    /// Chooses the candidate to try next. `pairs` holds the cells that have exactly two candidates.
    ///
    /// Of those cells it takes the one that sees the most unsolved cells, because a guess there has
    /// the most consequences. If there are none, it chooses among all unsolved cells in the same
    /// way. The digit is the lowest candidate of the cell.
    #[inline(always)]
    pub fn guess(&self, pairs: [u32; 3]) -> Guess {
        let open = self.solved.map(|solved| ALL_CELLS & !solved);
        let is_pair = pairs != [0; 3];
        let cells = if is_pair { pairs } else { open };
        // The score, the band and the bit are packed into one number, so `max` keeps all three.
        let mut best = 0;
        for band in 0..3 {
            let (a, b) = ((band + 1) % 3, (band + 2) % 3);
            let elsewhere = u64::from(open[a]) << 32 | u64::from(open[b]);
            for bit in ones(cells[band].into()) {
                let column = (u64::from(ROW_STARTS) << 32 | u64::from(ROW_STARTS)) << (bit % 10);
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
    pub fn split(&mut self, guess: Guess, boards: &mut Boards, lane: usize) {
        let Guess {
            digit,
            band,
            cell,
            is_pair,
        } = guess;
        for other in 0..9 {
            boards.words[3 * other + band][lane] &= !cell;
        }
        boards.words[3 * digit + band][lane] |= cell;
        boards.naked[band][lane] = cell;
        self.words[3 * digit + band] &= !cell;
        self.naked[band] = if is_pair { cell } else { 0 };
    }
}
