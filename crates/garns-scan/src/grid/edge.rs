//! Looks for the printed line along one side of a cell.
//!
//! The brightness is read along several short cuts across the side. A line is a dip at the same place
//! in nearly all of them. A digit, a speck or the dashes of a cage make a dip in only some.

use crate::geometry::Point;
use crate::gray::Gray;

const CUTS: usize = 8;
/// Only the shallowest dips count, so that what is missing from the other cuts decides.
const COUNTED_CUTS: usize = 5;
/// The ends of a side are left out, because other lines cross there.
const END_MARGIN: f32 = 0.14;
/// The line is looked for this far from where it is expected, as a share of the side's length.
const REACH: f32 = 0.2;
const MOST_REACH: usize = 10;
/// Paper is looked for within this many pixels on each side of a line.
const SHOULDER: usize = 4;
const SAMPLES: usize = 2 * (MOST_REACH + SHOULDER) + 1;
/// Added to the paper's brightness, so that noise in a dark place does not look like a line.
const DARK_NOISE: f32 = 25.0;

/// What was found near one side of a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    /// The line's distance from where it was expected, in pixels along the side's normal.
    pub offset: f32,
    /// How much darker than the paper it is, from 0 to 1. A line that is far off counts for less.
    pub contrast: f32,
    /// The same, summed over its width. A box's line has more than a cell's.
    pub ink: f32,
}

pub(super) fn measure(picture: &Gray, from: Point, to: Point) -> Edge {
    let (along, normal) = (to - from, (to - from).normal());
    let reach = ((REACH * along.length()).round() as usize).clamp(2, MOST_REACH);
    let half = reach + SHOULDER;
    // For each distance from the expected line, the depth of the dip in each cut.
    let mut dips = [[0.0; CUTS]; 2 * MOST_REACH + 1];
    for cut in 0..CUTS {
        let part = END_MARGIN + (1.0 - 2.0 * END_MARGIN) * cut as f32 / (CUTS - 1) as f32;
        let middle = from + along * part;
        let mut samples = [0.0; SAMPLES];
        for (nth, sample) in samples[..=2 * half].iter_mut().enumerate() {
            *sample = picture.at(middle + normal * (nth as f32 - half as f32));
        }
        for (window, dips) in samples[..=2 * half]
            .windows(2 * SHOULDER + 1)
            .zip(&mut dips)
        {
            let paper = brightest(&window[..SHOULDER]).min(brightest(&window[SHOULDER + 1..]));
            dips[cut] = (paper - window[SHOULDER]) / (paper + DARK_NOISE);
        }
    }
    let mut depths = [0.0; 2 * MOST_REACH + 1];
    for (depth, dips) in depths.iter_mut().zip(&mut dips[..=2 * reach]) {
        dips.sort_unstable_by(f32::total_cmp);
        *depth = (dips[..COUNTED_CUTS].iter().sum::<f32>() / COUNTED_CUTS as f32).max(0.0);
    }
    likeliest_line(&depths[..=2 * reach], reach)
}

fn brightest(samples: &[f32]) -> f32 {
    samples.iter().fold(
        0.0,
        |most, &sample| if sample > most { sample } else { most },
    )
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
    // The line is as wide as its dip stays deep, and its middle is the centre of that.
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
