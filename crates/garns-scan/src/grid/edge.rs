//! Looks for the printed line along one side of a cell.
//!
//! The brightness is sampled along several short cuts, each at a right angle to the side. A line
//! makes a dip in brightness at the same place in nearly all of them. A digit, a speck or the
//! dashes of a cage make a dip in only some.

use crate::geometry::Point;
use crate::gray::Gray;

const CUTS: usize = 8;
/// At each place, only this many of the shallowest dips are averaged. A mark that crosses just a
/// few cuts therefore counts for nothing.
const COUNTED_CUTS: usize = 5;
/// The ends of a side are left out, because other lines cross there.
const END_MARGIN: f32 = 0.14;
/// The line is looked for this far from where it is expected, as a share of the side's length.
const REACH: f32 = 0.2;
const MOST_REACH: usize = 10;
/// Paper is looked for within this many pixels on each side of a line.
const SHOULDER: usize = 4;
const DISTANCES: usize = 2 * MOST_REACH + 1;
const SAMPLES: usize = DISTANCES + 2 * SHOULDER;
/// Added to the paper's brightness, so that noise in a dark place does not look like a line.
const DARK_NOISE: f32 = 25.0;

/// What was found near one side of a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    /// The line's distance from where it was expected, in pixels along the side's normal.
    pub offset: f32,
    /// How much darker than the paper it is, from 0 to 1. A line that is far off counts for less.
    pub contrast: f32,
    /// The darkness summed over the line's width. It is greater for a box's line than for a cell's.
    pub ink: f32,
}

/// How heavy the line between two points is. The points must be at most about 50 pixels apart.
pub(crate) fn ink_between(picture: &Gray, from: Point, to: Point) -> f32 {
    measure(picture, from, to).ink
}

pub(super) fn measure(picture: &Gray, from: Point, to: Point) -> Edge {
    let (along, normal) = (to - from, (to - from).normal());
    let reach = ((REACH * along.length()).round() as usize).clamp(2, MOST_REACH);
    let half = reach + SHOULDER;
    let mut cuts = [[0.0; SAMPLES]; CUTS];
    for (cut, samples) in cuts.iter_mut().enumerate() {
        let part = END_MARGIN + (1.0 - 2.0 * END_MARGIN) * cut as f32 / (CUTS - 1) as f32;
        let middle = from + along * part;
        let start = middle - normal * half as f32;
        picture.along(start, normal, &mut samples[..=2 * half]);
    }
    likeliest_line(&common_dips(&cuts)[..=2 * reach], reach)
}

/// For each distance from the expected line, the mean of the shallowest dips that the cuts have there.
fn common_dips(cuts: &[[f32; SAMPLES]; CUTS]) -> [f32; DISTANCES] {
    // `shallowest[0]` has the very shallowest dips so far, `shallowest[1]` the next, and so on.
    let mut shallowest = [[f32::MAX; DISTANCES]; COUNTED_CUTS];
    for samples in cuts {
        let mut dips = dips_in(samples);
        // Each rank keeps the shallower of its own dip and the new one, and passes the other on.
        for kept in &mut shallowest {
            for (kept, dip) in kept.iter_mut().zip(&mut dips) {
                (*kept, *dip) = (lesser(*kept, *dip), greater(*kept, *dip));
            }
        }
    }
    std::array::from_fn(|nth| {
        let sum: f32 = shallowest.iter().map(|dips| dips[nth]).sum();
        (sum / COUNTED_CUTS as f32).max(0.0)
    })
}

/// How much darker each place along a cut is than the paper on both sides of it.
fn dips_in(samples: &[f32; SAMPLES]) -> [f32; DISTANCES] {
    let mut brightest = [0.0; SAMPLES - SHOULDER + 1];
    for shift in 0..SHOULDER {
        for (most, &sample) in brightest.iter_mut().zip(&samples[shift..]) {
            *most = greater(*most, sample);
        }
    }
    let mut dips = [0.0; DISTANCES];
    for (nth, dip) in dips.iter_mut().enumerate() {
        let paper = lesser(brightest[nth], brightest[nth + SHOULDER + 1]);
        *dip = (paper - samples[nth + SHOULDER]) / (paper + DARK_NOISE);
    }
    dips
}

/// The same as `f32::min`, but faster, because it has no special case for NaN. No dip is ever NaN.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// The deepest dip, with those near the middle preferred.
fn likeliest_line(depths: &[f32], reach: usize) -> Edge {
    let (mut peak, mut contrast) = (reach, 0.0);
    for (nth, depth) in depths.iter().enumerate() {
        let distance = (nth as f32 - reach as f32) / reach as f32;
        let weighted = depth / (1.0 + 2.0 * distance * distance);
        if weighted > contrast {
            (peak, contrast) = (nth, weighted);
        }
    }
    // The line extends to both sides of the peak for as long as the dip stays deep. Its position is
    // the centroid of that stretch.
    let floor = 0.4 * depths[peak];
    let first = peak
        - depths[..peak]
            .iter()
            .rev()
            .take_while(|&&depth| depth > floor)
            .count();
    let end = peak
        + depths[peak..]
            .iter()
            .take_while(|&&depth| depth > floor)
            .count();
    let ink: f32 = depths[first..end].iter().sum();
    if ink <= 0.0 {
        return Edge::default();
    }
    let moment: f32 = (first..end).map(|nth| nth as f32 * depths[nth]).sum();
    Edge {
        offset: moment / ink - reach as f32,
        contrast,
        ink,
    }
}

#[test]
fn the_common_dips_are_those_that_plain_sorting_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    let brightest = |samples: &[f32]| samples.iter().copied().fold(0.0, f32::max);
    for _ in 0..100 {
        let cuts = [[(); SAMPLES]; CUTS].map(|cut| cut.map(|()| 255.0 * random.f32()));
        for (nth, depth) in common_dips(&cuts).into_iter().enumerate() {
            let mut dips = cuts.map(|samples| {
                let (before, after) = samples[nth..].split_at(SHOULDER);
                let paper = brightest(before).min(brightest(&after[1..=SHOULDER]));
                (paper - after[0]) / (paper + DARK_NOISE)
            });
            dips.sort_by(f32::total_cmp);
            let mean = dips[..COUNTED_CUTS].iter().sum::<f32>() / COUNTED_CUTS as f32;
            assert_eq!(depth, mean.max(0.0));
        }
    }
}
