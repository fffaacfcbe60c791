//! The vector widths that this machine offers.

use std::sync::LazyLock;

use fearless_simd::Level;

/// Every instruction set that the processor can run, the widest first, each with its name.
fn named_levels() -> Vec<(&'static str, Level)> {
    let widest = Level::new();
    let mut levels = vec![("widest", widest)];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(widest.as_avx2().map(|simd| ("avx2", Level::Avx2(simd))));
        levels.extend(
            widest
                .as_sse4_2()
                .map(|simd| ("sse4.2", Level::Sse4_2(simd))),
        );
    }
    levels.push(("baseline", Level::baseline()));
    levels
}

/// Every instruction set that the processor can run. Tests use them to compare each vector kernel
/// with its plain version.
pub fn all_levels() -> Vec<Level> {
    named_levels().into_iter().map(|(_, level)| level).collect()
}

/// The instruction set of this name, if the processor can run it.
pub fn named(name: &str) -> Option<Level> {
    let mut levels = named_levels().into_iter();
    levels
        .find(|&(known, _)| known == name)
        .map(|(_, level)| level)
}

/// The instruction set with the widest vectors that the processor can run. A benchmark can choose another
/// by its name in the environment variable `GARNS_SIMD`.
pub fn best() -> Level {
    static BEST: LazyLock<Level> = LazyLock::new(|| {
        let chosen = std::env::var("GARNS_SIMD").ok();
        chosen
            .and_then(|name| named(&name))
            .unwrap_or_else(Level::new)
    });
    *BEST
}
