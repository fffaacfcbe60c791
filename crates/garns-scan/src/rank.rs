//! Medians and other ranks, which a few stray values do not move.

/// The value that this share of the others lie below. There must be at least one.
pub(crate) fn ranked(mut values: Vec<f32>, share: f32) -> f32 {
    let rank = ((values.len() - 1) as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
