//! The vector widths that this machine offers.

use fearless_simd::Level;

/// Every instruction set that the processor can run. Tests use them to compare each vector kernel
/// with its plain version.
pub fn all_levels() -> Vec<Level> {
    let best = best();
    let mut levels = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_avx2().map(Level::Avx2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
    }
    levels
}

/// The instruction set with the widest vectors that the processor can run. It is detected once.
pub fn best() -> Level {
    Level::new()
}
