//! Finds which puzzle of the second input each puzzle of the first has become.
//!
//! Equal puzzles are matched first, then those that were turned or mirrored, then the most similar of
//! the rest, and last those that have only their numbers in common.

use std::collections::{HashMap, VecDeque};

use garns_base::Message;
use garns_base::sort::{sorted, sorted_by};
use garns_board::Board;
use garns_rules::Symmetry::{self, AntiDiagonal, Diagonal, Flip, Mirror, Rotate90, Rotate180};
use itertools::Itertools;

use super::facts::{facts_of, hash_of};
use super::say;

/// Each way to turn or mirror a board, as the moves that make it.
const MOTIONS: [&[Symmetry]; 7] = [
    &[Rotate90],
    &[Rotate180],
    &[Rotate180, Rotate90],
    &[Mirror],
    &[Flip],
    &[Diagonal],
    &[AntiDiagonal],
];
/// Two puzzles are versions of one if they share this much of their clues, cages and variant rules.
const LEAST_LIKENESS: f32 = 0.55;
/// A changed puzzle is compared with the unmatched ones up to this many places before and after it.
const REACH: usize = 1000;
/// Only this many of the puzzles that are like it are kept, so that memory stays in proportion to
/// the number of puzzles. Of those that are equally like it, the nearest are kept.
const MOST_CANDIDATES: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Match {
    /// The position of the puzzle in the second input.
    pub second: usize,
    /// The position in `MOTIONS` of the one that takes the first puzzle to the second.
    pub motion: Option<usize>,
}

pub(super) fn motion_in_words(motion: usize) -> Message {
    match MOTIONS[motion] {
        [Rotate90] => Message::new(say::turned_right()),
        [Rotate180] => Message::new(say::turned_over()),
        [Mirror] => Message::new(say::mirrored()),
        [Flip] => Message::new(say::flipped()),
        [Diagonal | AntiDiagonal] => Message::new(say::transposed()),
        _ => Message::new(say::turned_left()),
    }
}

pub(super) fn match_puzzles(first: &[&Board], second: &[&Board]) -> Vec<Option<Match>> {
    let mut matcher = Matcher {
        first,
        second,
        matches: vec![None; first.len()],
        is_taken: vec![false; second.len()],
    };
    let whole = |board: &Board, moves: &[Symmetry]| {
        let fits = moves.iter().all(|by| by.fits(board.geometry().footprint()));
        fits.then(|| hash_of(facts_of(board, moves)))
    };
    matcher.match_by(None, whole);
    for motion in 0..MOTIONS.len() {
        matcher.match_by(Some(motion), whole);
    }
    matcher.match_similar();
    matcher.match_by(None, |board, _| board.number().map(u64::from));
    matcher.matches
}

struct Matcher<'a> {
    first: &'a [&'a Board],
    second: &'a [&'a Board],
    matches: Vec<Option<Match>>,
    is_taken: Vec<bool>,
}

impl Matcher<'_> {
    /// The positions of the puzzles of each input that have no match yet.
    fn unmatched(&self) -> [Vec<usize>; 2] {
        [
            self.matches.iter().positions(Option::is_none).collect(),
            self.is_taken.iter().positions(|taken| !taken).collect(),
        ]
    }

    fn take(&mut self, first: usize, second: usize, motion: Option<usize>) {
        if self.matches[first].is_none() && !self.is_taken[second] {
            (self.matches[first], self.is_taken[second]) = (Some(Match { second, motion }), true);
        }
    }

    /// Matches puzzles that have the same key, in their order.
    fn match_by(
        &mut self,
        motion: Option<usize>,
        key: impl Fn(&Board, &[Symmetry]) -> Option<u64>,
    ) {
        let [firsts, seconds] = self.unmatched();
        let mut waiting: HashMap<u64, VecDeque<usize>> = HashMap::new();
        for second in seconds {
            if let Some(key) = key(self.second[second], &[]) {
                waiting.entry(key).or_default().push_back(second);
            }
        }
        for first in firsts {
            let key = key(
                self.first[first],
                motion.map_or(&[], |motion| MOTIONS[motion]),
            );
            if let Some(second) = key.and_then(|key| waiting.get_mut(&key)?.pop_front()) {
                self.take(first, second, motion);
            }
        }
    }

    fn match_similar(&mut self) {
        let [firsts, seconds] = self.unmatched();
        let telling = |board: &Board| {
            sorted(
                facts_of(board, &[])
                    .iter()
                    .filter(|fact| fact.is_telling())
                    .map(hash_of),
            )
        };
        let others = seconds
            .iter()
            .map(|&second| telling(self.second[second]))
            .collect_vec();
        let mut pairs = Vec::new();
        for (place, &first) in firsts.iter().enumerate() {
            let own = telling(self.first[first]);
            let mut alike = Vec::new();
            for (other_place, other) in others
                .iter()
                .enumerate()
                .skip(place.saturating_sub(REACH))
                .take(2 * REACH)
            {
                let shared = own
                    .iter()
                    .filter(|fact| other.binary_search(fact).is_ok())
                    .count();
                let likeness = shared as f32 / own.len().max(other.len()).max(1) as f32;
                if likeness >= LEAST_LIKENESS {
                    alike.push((likeness, place.abs_diff(other_place), seconds[other_place]));
                }
            }
            let best_first = sorted_by(alike, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
            let best = best_first.into_iter().take(MOST_CANDIDATES);
            pairs.extend(best.map(|(likeness, _, second)| (likeness, first, second)));
        }
        for (_, first, second) in sorted_by(pairs, |a, b| b.0.total_cmp(&a.0)) {
            self.take(first, second, None);
        }
    }
}

/// For each position, whether it is part of a longest increasing subsequence. The other puzzles
/// count as moved. That way, removing one puzzle does not move all those after it.
pub(super) fn are_in_order(positions: &[usize]) -> Vec<bool> {
    // `ends[n]` is the index of the lowest position that ends a rising run of n + 1.
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (index, &position) in positions.iter().enumerate() {
        let length = ends.partition_point(|&end| positions[end] < position);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        if length == ends.len() {
            ends.push(index);
        } else {
            ends[length] = index;
        }
    }
    let mut in_order = vec![false; positions.len()];
    for index in std::iter::successors(ends.last().copied(), |&index| before[index]) {
        in_order[index] = true;
    }
    in_order
}
