//! Checks that the readers' fast paths agree with their plain versions.

use fastrand::Rng;
use garns::{Cell, ReadOptions, Reader};
use itertools::Itertools;

fn rows(rng: &mut Rng, side: usize, blank: char, separator: &str) -> Vec<String> {
    let filled = rng.u8(..);
    let mut symbol = |index: usize| {
        let value = (index / side * side.isqrt() + index / side / side.isqrt() + index) % side + 1;
        let digit = char::from_digit(value as u32, 36)
            .unwrap()
            .to_ascii_uppercase();
        if rng.u8(..) < filled { digit } else { blank }
    };
    let cells = (0..side * side).map(&mut symbol).collect_vec();
    cells
        .chunks(side)
        .map(|row| row.iter().join(separator))
        .collect()
}

fn board(rng: &mut Rng, format: u8) -> String {
    match format {
        0 => rows(rng, 9, '.', " ").join("\n") + "\n\n",
        1 => rows(rng, 9, '0', ",").join("\n") + "\n\n",
        2 => format!("Grid 01\n{}\n", rows(rng, 9, '0', "").join("\n")),
        3 => format!("3\n{}\n", rows(rng, 9, '.', " ").join("\n")),
        4 => rows(rng, 16, '.', "").concat() + "\n",
        5 => rows(rng, 9, '0', "").concat() + "\n",
        6 => format!("{{\"puzzle\": \"{}\"}}\n", rows(rng, 9, '.', "").concat()),
        7 => format!("[[{}]]\n", rows(rng, 9, '0', ", ").join("], [")),
        8 => format!(
            "{{\"puzzle\":[[{}]]}}\n",
            rows(rng, 9, '0', ",").join("],[")
        ),
        _ => format!(
            "{{\"size\":9,\"clues\":[[{}]]}}\n",
            rows(rng, 9, '0', ",").join("],[")
        ),
    }
}

/// All that can be learnt about each board of a text.
fn describe(text: &[u8], avoids_shortcuts: bool) -> Vec<String> {
    let options = ReadOptions::new().avoid_shortcuts(avoids_shortcuts);
    let boards = Reader::with_options(text, options).map_ok(|draft| {
        let side = draft.board().geometry().side().min(16);
        let spans = (0..side * side)
            .map(|index| draft.span(Cell::at(index, side)))
            .collect_vec();
        let findings = draft.findings().collect_vec();
        let quoted = draft.source_line(draft.start().line());
        let spans = spans
            .iter()
            .flatten()
            .map(|span| (span.line(), span.column(), span.width()))
            .collect_vec();
        format!(
            "{}{findings:?} {quoted:?} {:?} {spans:?}",
            draft.board(),
            draft.hints()
        )
    });
    boards
        .map(|board| board.unwrap_or_else(|error| error.to_string()))
        .collect()
}

#[test]
fn the_shortcuts_change_nothing() {
    let mut rng = Rng::with_seed(5);
    for format in (0..10).cycle().take(800) {
        let mut text = (0..4)
            .map(|_| board(&mut rng, format))
            .join("")
            .into_bytes();
        for _ in 0..rng.u8(..3) {
            let at = rng.usize(..text.len());
            text[at] = rng.choice(*b"0159.. ,\nGx]").unwrap();
        }
        let shown = String::from_utf8_lossy(&text);
        let mut pairs = describe(&text, false)
            .into_iter()
            .zip_longest(describe(&text, true));
        assert_eq!(
            pairs.find(|pair| pair.as_ref().left() != pair.as_ref().right()),
            None,
            "{shown}"
        );
    }
}
