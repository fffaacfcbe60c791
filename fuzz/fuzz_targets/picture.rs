//! Any bytes as a picture or a PDF. The fuzzer stops at a panic even where the scanner would catch it,
//! which matters because WebAssembly cannot catch one.
#![no_main]

use garns_scan::Document;

/// Only this many pages of a PDF are scanned. More would slow the fuzzer down, and test no other code.
const MOST_PAGES: usize = 2;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(document) = Document::open(bytes.to_vec()) else {
        return;
    };
    assert!(document.page_count() > 0);
    for page in 0..document.page_count().min(MOST_PAGES) {
        if let Ok(page) = document.scan_page(page) {
            for scan in page.scans() {
                assert!(!scan.board().to_string().is_empty());
            }
        }
    }
});
