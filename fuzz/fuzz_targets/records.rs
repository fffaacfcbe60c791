//! Any text, cut into records and put through the quick way for collections.
#![no_main]

use garns::batch::Verdict;
use garns::{Draft, Reader};

fn codes(draft: &Draft) -> Vec<String> {
    draft
        .findings()
        .take(100)
        .map(|finding| finding.to_string())
        .collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    // UTF-16 is converted, so its records are not its bytes.
    if text.contains('\0') {
        return;
    }
    let mut joined: Vec<u8> = Vec::new();
    for record in Reader::new(text.as_bytes()).records() {
        joined.extend(record.shared_text());
        joined.extend(record.text());
    }
    let plain: Vec<_> = Reader::new(text.as_bytes())
        .map(|draft| draft.ok().as_ref().map(codes))
        .collect();
    // An input that is blank or binary is refused before any of its text is taken.
    let is_refused_whole = joined.is_empty() && plain == [None];
    assert!(joined == text.as_bytes() || is_refused_whole);

    let mut quick = Vec::new();
    for verdict in Reader::new(text.as_bytes()).puzzles() {
        match verdict {
            Ok(Verdict::Clean(run)) => {
                quick.extend(run.into_drafts().map(|draft| Some(codes(&draft))))
            }
            Ok(Verdict::Board(draft)) => quick.push(Some(codes(&draft))),
            Err(_) => quick.push(None),
        }
    }
    assert_eq!(quick, plain);
});
