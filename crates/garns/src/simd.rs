//! The vector widths that this machine offers.

use fearless_simd::Level;

/// Every level that the processor can run, widest first, for holding each kernel to its plain twin.
#[cfg(test)]
pub(crate) fn all_levels() -> Vec<Level> {
    let best = best();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}

/// The widest level that the processor can run, detected once.
pub(crate) fn best() -> Level {
    Level::new()
}
