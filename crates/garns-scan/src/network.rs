//! The small neural network that classifies a crop. `training/train.py` makes its weights.
//!
//! It is a convolutional network: three layers of 3 × 3 filters, each followed by 2 × 2 max
//! pooling, and then two dense layers. The output holds the scores for several questions, one after
//! another.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use half::f16;

use crate::crop::{CROP, Crop};

const HIDDEN: usize = 160;
/// Scores are divided by this before the softmax, because the network is overconfident on real
/// pages.
const TEMPERATURE: f32 = 1.0;

pub(crate) static CELLS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../models/cells.f16")));
pub(crate) static CAGES: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../models/cages.f16")));
pub(crate) static CAPTIONS: LazyLock<Network> =
    LazyLock::new(|| Network::new(include_bytes!("../models/captions.f16")));

pub(crate) struct Network {
    /// All the layers' numbers, in the order in which they are used.
    weights: Vec<f32>,
}

impl Network {
    fn new(bytes: &[u8]) -> Self {
        Network {
            weights: numbers_in(bytes),
        }
    }

    /// `plain_scores`, compiled for the widest vectors that this processor has.
    pub fn scores(&self, crop: &Crop) -> Vec<f32> {
        dispatch!(Level::new(), _ => self.plain_scores(crop))
    }

    #[inline(always)]
    fn plain_scores(&self, crop: &Crop) -> Vec<f32> {
        let mut weights = &self.weights[..];
        let features = convolve::<1, 16>(crop, CROP, &mut weights);
        let features = convolve::<16, 32>(&features, CROP / 2, &mut weights);
        let features = convolve::<32, 48>(&features, CROP / 4, &mut weights);
        let mut hidden = weigh(&features, HIDDEN, &mut weights);
        for value in &mut hidden {
            *value = value.max(0.0);
        }
        weigh(&hidden, weights.len() / (HIDDEN + 1), &mut weights)
    }
}

/// The softmax, which turns the scores for one question into probabilities.
pub(crate) fn chances(scores: &[f32]) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = scores
        .iter()
        .map(|score| ((score - best) / TEMPERATURE).exp());
    let total: f32 = odds.clone().sum();
    odds.map(|odds| odds / total).collect()
}

fn numbers_in(bytes: &[u8]) -> Vec<f32> {
    let pairs = bytes.as_chunks().0.iter();
    pairs
        .map(|&pair| f16::from_le_bytes(pair).to_f32())
        .collect()
}

fn take<'a>(weights: &mut &'a [f32], count: usize) -> &'a [f32] {
    let taken;
    (taken, *weights) = weights.split_at(count);
    taken
}

/// A 3 × 3 convolution of a square picture from `IN` channels to `OUT`, followed by 2 × 2 max
/// pooling, a scale and a shift for each channel, and ReLU.
#[inline(always)]
fn convolve<const IN: usize, const OUT: usize>(
    input: &[f32],
    side: usize,
    weights: &mut &[f32],
) -> Vec<f32> {
    let filters = take(weights, 9 * IN * OUT).as_chunks::<OUT>().0;
    let (scales, shifts) = (take(weights, OUT), take(weights, OUT));
    let pixels = input.as_chunks::<IN>().0;
    let mut output = Vec::with_capacity(side * side / 4 * OUT);
    for (y, x) in itertools::iproduct!((0..side).step_by(2), (0..side).step_by(2)) {
        let mut largest = [f32::MIN; OUT];
        for (y, x) in [(y, x), (y, x + 1), (y + 1, x), (y + 1, x + 1)] {
            let sums = filter_at(pixels, side, (x, y), filters);
            for (largest, sum) in largest.iter_mut().zip(sums) {
                *largest = largest.max(sum);
            }
        }
        output.extend((0..OUT).map(|nth| (largest[nth] * scales[nth] + shifts[nth]).max(0.0)));
    }
    output
}

#[inline(always)]
fn filter_at<const IN: usize, const OUT: usize>(
    pixels: &[[f32; IN]],
    side: usize,
    (x, y): (usize, usize),
    filters: &[[f32; OUT]],
) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (nth, filters) in filters.chunks_exact(IN).enumerate() {
        // A pixel beyond the edge counts as 0.
        let (x, y) = ((x + nth % 3).wrapping_sub(1), (y + nth / 3).wrapping_sub(1));
        if x >= side || y >= side {
            continue;
        }
        for (value, filter) in pixels[y * side + x].iter().zip(filters) {
            for (sum, weight) in sums.iter_mut().zip(filter) {
                *sum += value * weight;
            }
        }
    }
    sums
}

/// A dense layer: each output is a bias plus a weighted sum of all the inputs.
#[inline(always)]
fn weigh(inputs: &[f32], outputs: usize, weights: &mut &[f32]) -> Vec<f32> {
    let rows = take(weights, inputs.len() * outputs).chunks_exact(outputs);
    let mut sums = take(weights, outputs).to_vec();
    for (&input, row) in inputs.iter().zip(rows) {
        if input != 0.0 {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
    }
    sums
}

#[test]
fn each_network_answers_as_it_did_in_training() {
    let cells = (&CELLS, &include_bytes!("../models/cells-probes.f16")[..]);
    let cages = (&CAGES, &include_bytes!("../models/cages-probes.f16")[..]);
    let captions = (
        &CAPTIONS,
        &include_bytes!("../models/captions-probes.f16")[..],
    );
    for (network, probes) in [cells, cages, captions] {
        let outputs = network.scores(&[0.0; CROP * CROP]).len();
        let probes = numbers_in(probes);
        assert_eq!(probes.len(), 8 * (CROP * CROP + outputs));
        for probe in probes.chunks(CROP * CROP + outputs) {
            let (crop, expected) = probe.split_first_chunk().unwrap();
            assert_eq!(network.scores(crop), network.plain_scores(crop));
            for (score, expected) in network.scores(crop).iter().zip(expected) {
                assert!((score - expected).abs() < 0.1, "{score} against {expected}");
            }
        }
    }
}
