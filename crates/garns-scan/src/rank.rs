//! Medians and other quantiles, which a few outliers do not affect.

/// The quantile at `share`: 0.5 gives the median, and 1.0 the maximum. `values` must not be empty.
pub(crate) fn ranked(mut values: Vec<f32>, share: f32) -> f32 {
    let rank = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
