//! The vector widths that this machine offers.

use fearless_simd::Level;

/// Every instruction set that the processor can run. Tests use them to compare each vector kernel
/// with its plain version.
pub fn all_levels() -> Vec<Level> {
    let best = best();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let between = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let between = [None];
    let ends = [best, Level::baseline()].into_iter();
    ends.chain(between.into_iter().flatten()).collect()
}

/// The instruction set with the widest vectors that the processor can run. It is detected once.
pub fn best() -> Level {
    Level::new()
}
