//! Any bytes, read by content and as each format in turn.
#![no_main]

use garns::ReadOptions;

const FORMATS: [&str; 6] = ["sized", "line", "grid", "json", "opensudoku", "link"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let forced = FORMATS[bytes.len() % FORMATS.len()].parse().unwrap();
    garns_fuzz::exercise(bytes, ReadOptions::new());
    garns_fuzz::exercise(bytes, ReadOptions::new().format(forced));
});
