//! Measures the shortest chains of all candidates at once, so that only the best need be followed.
//!
//! A *hop* leads from a true candidate, through one that it makes false, to another that is then true.
//! Each candidate has a row of bits for the candidates that it reaches in so many hops. One more hop
//! is the union of a few such rows.

use super::branch::Node;
use super::links::{Links, Numbering};
use crate::steps::model::Position;

/// A list of numbers for each candidate, all in one vector.
#[derive(Default)]
struct Lists {
    items: Vec<u16>,
    ends: Vec<usize>,
}

impl Lists {
    fn of(&self, number: usize) -> &[u16] {
        let start = number
            .checked_sub(1)
            .map_or(0, |previous| self.ends[previous]);
        &self.items[start..self.ends[number]]
    }

    fn end_list(&mut self) {
        self.ends.push(self.items.len());
    }
}

/// Rows are made of blocks of this many words. One block is enough for most 9 × 9 positions.
const BLOCK: usize = 4;
type Block = [u64; BLOCK];

/// A row of bits for each candidate.
#[derive(Clone, PartialEq, Eq)]
struct Matrix {
    blocks: Vec<Block>,
    width: usize,
}

impl Matrix {
    fn new(count: usize) -> Self {
        let width = count.div_ceil(64 * BLOCK);
        Matrix {
            blocks: vec![[0; BLOCK]; count * width],
            width,
        }
    }

    fn row(&self, row: usize) -> &[Block] {
        &self.blocks[row * self.width..][..self.width]
    }

    fn has(&self, row: usize, bit: usize) -> bool {
        self.row(row).as_flattened()[bit / 64] >> (bit % 64) & 1 == 1
    }

    fn set(&mut self, row: usize, bit: usize) {
        self.blocks[row * self.width + bit / 64 / BLOCK][bit / 64 % BLOCK] |= 1 << (bit % 64);
    }
}

pub(super) struct Reach {
    strong: Lists,
    hops: Lists,
    rivals: Matrix,
    reached: Matrix,
    pub hop_count: usize,
}

impl Reach {
    /// What each candidate reaches in one hop.
    pub fn new(position: &Position, numbering: &Numbering, links: Links) -> Self {
        let mut strong = Lists::default();
        for &candidate in &numbering.candidates {
            links.each_strong(position, candidate, |other, _| {
                strong.items.push(numbering.number(other) as u16);
            });
            strong.end_list();
        }
        let mut hops = Lists::default();
        let (mut rivals, mut reached) =
            (Matrix::new(numbering.len()), Matrix::new(numbering.len()));
        for (from, &candidate) in numbering.candidates.iter().enumerate() {
            links.each_weak(position, candidate, |rival| {
                let rival = numbering.number(rival);
                rivals.set(from, rival);
                for &to in strong.of(rival) {
                    if usize::from(to) != from && !reached.has(from, to.into()) {
                        reached.set(from, to.into());
                        hops.items.push(to);
                    }
                }
            });
            hops.end_list();
        }
        Reach {
            strong,
            hops,
            rivals,
            reached,
            hop_count: 1,
        }
    }

    /// Allows one more hop, and tells whether that reached anything new.
    pub fn extend(&mut self) -> bool {
        let (old, mut new) = (&self.reached, self.reached.clone());
        for (from, row) in new.blocks.chunks_mut(old.width).enumerate() {
            for (nth, block) in row.iter_mut().enumerate() {
                for &to in self.hops.of(from) {
                    let further = &old.blocks[usize::from(to) * old.width + nth];
                    *block = std::array::from_fn(|word| block[word] | further[word]);
                }
            }
        }
        let has_grown = new != *old;
        self.reached = new;
        self.hop_count += 1;
        has_grown
    }

    /// The first assumption that leads to its own opposite.
    pub fn first_absurd(&self) -> Option<Node> {
        for number in 0..self.hops.ends.len() {
            let [reached, rivals] =
                [&self.reached, &self.rivals].map(|matrix| matrix.row(number).as_flattened());
            if reached
                .iter()
                .zip(rivals)
                .any(|(reached, rivals)| reached & rivals != 0)
            {
                return Some(Node::new(number, true));
            }
            let mut partners = self.strong.of(number).iter();
            if partners.any(|&partner| self.reached.has(partner.into(), number)) {
                return Some(Node::new(number, false));
            }
        }
        None
    }

    /// Whether a candidate leads back to itself.
    pub fn returns_to(&self, number: usize) -> bool {
        self.reached.has(number, number)
    }
}
