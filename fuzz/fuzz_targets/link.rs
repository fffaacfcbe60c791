//! Any text, both packed inside a link and as a link's payload.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for payload in [text, &lz_str::compress_to_base64(text)] {
        let link = format!("https://f-puzzles.com/?load={payload}");
        garns_fuzz::exercise(link.as_bytes(), garns::ReadOptions::new());
    }
});
