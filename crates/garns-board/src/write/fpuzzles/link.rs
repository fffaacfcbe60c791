//! Writes a SudokuPad link, which is the JSON of f-puzzles packed with lz-string.

use garns_base::Lang;

use crate::board::Board;
use crate::kinds::rules_in_words;

/// SudokuPad shows only the written rules to its player, so the checked ones are put into words before those.
pub(in crate::write) fn link(
    board: &Board,
    solution: Option<&[u16]>,
    lang: Lang,
) -> serde_json::Result<String> {
    let mut document = super::of(board, solution);
    let checked = rules_in_words(&board.geometry, lang);
    document.board["ruleset"] = match board.rules() {
        Some(written) => format!("{checked}\n\n{written}").into(),
        None => checked.into(),
    };
    let packed = lz_str::compress_to_base64(&serde_json::to_string(&document)?);
    // Servers merge double slashes, and chat programs cut off a last `=`.
    let packed = packed
        .trim_end_matches('=')
        .replace('+', "%2B")
        .replace('/', "%2F");
    Ok(format!("https://sudokupad.app/fpuz{packed}"))
}
