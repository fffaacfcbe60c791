//! Finds the lengths of the shortest chains from all candidates at once, so that the slower implication
//! search has to follow only the best of them.
//!
//! A *hop* leads from a true candidate, through one that it makes false, to one that is then true.
//! Each candidate has a row of bits for the candidates that it reaches in so many hops. One more hop
//! is the union of a few such rows.

use garns_base::sort::sorted;

use super::branch::Node;
use super::links::{ANY, IN_CELL, Links, Lists, Numbering, OF_VALUE};
use crate::model::Position;

/// Rows are made of blocks of this many words. One block is enough for most 9 × 9 positions.
const BLOCK: usize = 4;
type Block = [u64; BLOCK];

/// A row of bits for each candidate. The first blocks of all rows come first, then the second ones.
#[derive(Clone)]
struct Matrix {
    blocks: Vec<Block>,
    count: usize,
}

impl Matrix {
    fn new(count: usize) -> Self {
        Matrix {
            blocks: vec![[0; BLOCK]; count * count.div_ceil(64 * BLOCK)],
            count,
        }
    }

    fn has(&self, row: usize, bit: usize) -> bool {
        self.blocks[bit / 64 / BLOCK * self.count + row][bit / 64 % BLOCK] >> (bit % 64) & 1 == 1
    }

    fn set(&mut self, row: usize, bit: usize) {
        self.blocks[bit / 64 / BLOCK * self.count + row][bit / 64 % BLOCK] |= 1 << (bit % 64);
    }

    /// Whether a row has a bit in common with the same row of another matrix.
    fn meets(&self, other: &Matrix, row: usize) -> bool {
        let mut blocks = (row..self.blocks.len()).step_by(self.count);
        blocks.any(|at| {
            (0..BLOCK).fold(0, |any, word| {
                any | self.blocks[at][word] & other.blocks[at][word]
            }) != 0
        })
    }

    /// Adds to each row the rows of `other` that its list names. Tells whether any row grew.
    fn gather<'a>(&mut self, other: &Matrix, list_of: impl Fn(usize) -> &'a [u16]) -> bool {
        let mut growth = 0;
        for (rows, sources) in self
            .blocks
            .chunks_mut(self.count)
            .zip(other.blocks.chunks(self.count))
        {
            for (number, row) in rows.iter_mut().enumerate() {
                let mut union = *row;
                for &source in list_of(number) {
                    let source = &sources[usize::from(source)];
                    union = std::array::from_fn(|word| union[word] | source[word]);
                }
                growth |= (0..BLOCK).fold(0, |any, word| any | union[word] ^ row[word]);
                *row = union;
            }
        }
        growth != 0
    }
}

/// All the links of a position.
pub(super) struct Graph<'a> {
    /// It has the weak links.
    numbering: &'a Numbering,
    strong: Lists,
    rivals: Matrix,
}

impl<'a> Graph<'a> {
    pub fn of(position: &Position, numbering: &'a Numbering) -> Self {
        let (count, weak) = (numbering.len(), &numbering.rivals);
        let (mut strong, mut rivals) = (Lists::with_capacity(count), Matrix::new(count));
        for (number, &candidate) in numbering.candidates.iter().enumerate() {
            for &rival in weak.of(number, ANY) {
                rivals.set(number, rival.into());
            }
            if let &[only_other] = weak.of(number, IN_CELL) {
                strong.push(only_other.into());
            }
            strong.end_list();
            Links::OneValue.each_strong(position, candidate, |partner, _| {
                strong.push(numbering.number(partner));
            });
            strong.end_list();
            strong.end_list();
        }
        Graph {
            numbering,
            strong,
            rivals,
        }
    }

    fn partners(&self, number: usize, links: Links) -> &[u16] {
        let lists = match links {
            Links::OneValue => OF_VALUE,
            Links::PairCells => IN_CELL,
            Links::All => ANY,
        };
        self.strong.of(number, lists)
    }
}

/// For each candidate, those that chains of any length make false if it is true.
pub(super) struct RuledOut(Matrix);

impl RuledOut {
    pub fn of(graph: &Graph) -> Self {
        // Rows that start as the rivals of a candidate grow into the rivals of all that it makes true.
        let mut reach = Reach::starting_from(graph, Links::All, graph.rivals.clone());
        while reach.extend() {}
        RuledOut(reach.if_true)
    }

    /// Whether some candidate is false whichever of these is true.
    pub fn has_common(&self, cases: &[Node]) -> bool {
        self.0.blocks.chunks(self.0.count).any(|rows| {
            let mut common = [u64::MAX; BLOCK];
            for case in cases {
                common = std::array::from_fn(|word| common[word] & rows[case.number()][word]);
            }
            common != [0; BLOCK]
        })
    }
}

pub(super) struct Reach<'a> {
    graph: &'a Graph<'a>,
    links: Links,
    /// What each candidate makes true if it is true, itself included.
    if_true: Matrix,
    /// What each candidate makes true if it is false. That takes one strong link, and then up to
    /// `hop_count - 1` hops.
    if_false: Matrix,
    pub hop_count: usize,
}

impl<'a> Reach<'a> {
    /// What each candidate reaches in one hop.
    pub fn new(graph: &'a Graph, links: Links) -> Self {
        let mut itself = Matrix::new(graph.rivals.count);
        for number in 0..itself.count {
            itself.set(number, number);
        }
        Reach::starting_from(graph, links, itself)
    }

    fn starting_from(graph: &'a Graph, links: Links, if_true: Matrix) -> Self {
        let if_false = Matrix::new(if_true.count);
        let mut reach = Reach {
            graph,
            links,
            if_true,
            if_false,
            hop_count: 0,
        };
        reach.extend();
        reach
    }

    /// Allows one more hop, and tells whether that reached anything new.
    pub fn extend(&mut self) -> bool {
        let (graph, links) = (self.graph, self.links);
        self.hop_count += 1;
        self.if_false
            .gather(&self.if_true, |number| graph.partners(number, links))
            && self.if_true.gather(&self.if_false, |number| {
                links.rivals(graph.numbering, number)
            })
    }

    /// The assumptions that lead to their own opposite.
    pub fn absurd(&self) -> impl Iterator<Item = Node> {
        (0..self.if_true.count).flat_map(|number| {
            let mut partners = self.graph.partners(number, self.links).iter();
            let if_false = partners.any(|&partner| self.if_true.has(partner.into(), number));
            let if_true = self.is_absurd(number).then(|| Node::new(number, true));
            if_true
                .into_iter()
                .chain(if_false.then(|| Node::new(number, false)))
        })
    }

    /// The candidates that are rivals of one which leads to its own opposite, and have a strong link.
    pub fn rivals_of_absurd(&self) -> Vec<usize> {
        let absurd = (0..self.if_true.count).filter(|&number| self.is_absurd(number));
        let rivals = absurd
            .flat_map(|number| Links::All.rivals(self.graph.numbering, number))
            .map(|&rival| usize::from(rival));
        let mut rivals =
            sorted(rivals.filter(|&rival| !self.graph.partners(rival, self.links).is_empty()));
        rivals.dedup();
        rivals
    }

    fn is_absurd(&self, number: usize) -> bool {
        self.if_true.meets(&self.graph.rivals, number)
    }

    /// The candidates that may be true members of a cycle which removes something.
    ///
    /// This is a quick filter, based on two facts. The true members of a cycle all reach each other.
    /// And a candidate that the cycle removes leads to its own opposite, and sees both a true member
    /// and a false one, which is strongly linked to a true member.
    pub fn cycle_starts(&self) -> Vec<usize> {
        let are_tied = |a: usize, b: usize| self.if_true.has(a, b) && self.if_true.has(b, a);
        let mut anchors = Vec::new();
        for victim in (0..self.if_true.count).filter(|&number| self.is_absurd(number)) {
            let seen = Links::OneValue.rivals(self.graph.numbering, victim);
            for &partner in seen
                .iter()
                .flat_map(|&off| self.graph.partners(off.into(), self.links))
            {
                let tied = seen
                    .iter()
                    .map(|&on| usize::from(on))
                    .filter(|&on| are_tied(on, partner.into()));
                anchors.extend(tied);
            }
        }
        let all = 0..self.if_true.count;
        all.filter(|&start| anchors.iter().any(|&anchor| are_tied(start, anchor)))
            .collect()
    }
}
