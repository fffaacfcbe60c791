//! What every fuzz target demands of a reader.

use garns::{Board, Lang, OutputFormat, ReadOptions, Reader, Writer};

/// Reading says something, every finding can be told, and a whole board survives being written.
pub fn exercise(bytes: &[u8], options: ReadOptions) {
    let items: Vec<_> = Reader::with_options(bytes, options).collect();
    assert!(!items.is_empty());
    for draft in items
        .into_iter()
        .flatten()
        .filter(|draft| draft.board().size() <= 25)
    {
        for finding in draft.findings() {
            assert!(!finding.message().get(Lang::Spanish).is_empty());
            draft.related_span(&finding);
        }
        if let Ok(board) = draft.into_board() {
            let text = Writer::new(OutputFormat::Json).text(&board).unwrap();
            assert_eq!(text.parse::<Board>().unwrap().geometry(), board.geometry());
        }
    }
}
