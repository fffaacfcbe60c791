use fastrand::Rng;
use garns::{Draft, ErrorKind, Reader};
use itertools::Itertools;

use crate::{cell, verdicts};

const SOLVED: &str = "2\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";

#[test]
fn line_breaks_mean_nothing_with_the_right_number_of_cells() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..500 {
        let gap = |token| {
            format!(
                "{token}{}",
                ["\n", " ", "\n\n", "\t", "\r\n"][rng.usize(..5)]
            )
        };
        let board = format!(
            "2\n{}\n",
            SOLVED.split_whitespace().skip(1).map(gap).join("")
        );
        assert_eq!(verdicts(board.repeat(2)), ["valid", "valid"], "{board}");
    }
}

#[test]
fn a_damaged_board_never_hides_the_next() {
    let damaged = [
        ("2\n", "e1,1"),
        ("2\n1 2 3 4\n3 4 1 2\n2\n2 1 4 3\n4 3 2 1\n", "e3,2 e5,1"),
        (
            "2\n1 2 3 4\n3 4 1 2\n2 1 4\nl Z S x\n",
            "e3,4 e4,1 e4,2 e4,3 e4,4",
        ),
        ("3\n. . . . . . . . .\n", "e2,1"),
        ("2\n1 2 3 4\n3 4 1 2\n2 1 4 3\n", "e4,1"),
        ("2\n1 2 3 4\n3 1 2\n2 1 4 3\n4 3 2 1\n", "e2,4"),
        ("2\n1 2 3 4\n3\n2 1 4 3\n4 3 2 1\n", "e2,2"),
        ("2\n1 2 3 4\n3 4 1 2 2\n2 1 4 3\n4 3 2 1\n", "e2,5"),
        ("2\n1 2 3 4\n# 4 1 2\n2 1 4 3\n# 3 2 1\n", "e2,1 e4,1"),
    ];
    for ((board, codes), between) in damaged.iter().cartesian_product([
        "",
        "\n# next\n",
        "A title\n",
        "No. 12 2024\n",
        "12.03.2024\n",
    ]) {
        assert_eq!(
            verdicts(format!("{board}{between}{SOLVED}")),
            [codes, "valid"],
            "{board}{between}"
        );
    }
}

#[test]
fn only_the_row_rule_applies_to_a_short_row_unless_it_was_cut_off() {
    assert_eq!(
        verdicts("2\n1 2 3 4\n1 1 2\n. . . .\n. . . ."),
        ["e2,4 r2,2"]
    );
    assert_eq!(
        verdicts("2\n1 2 3 4\n. . . .\n. . . .\n1 . ."),
        ["e4,4 c4,1"]
    );
}

#[test]
fn odd_tokens_are_unreadable_cells() {
    for token in [
        b"\xff\xfe".to_vec(),
        b"\xa0".to_vec(),
        b"\x85".to_vec(),
        b"(".to_vec(),
        b"[".to_vec(),
        b"-1".to_vec(),
        b"+1".to_vec(),
        vec![b'7'; 500],
    ] {
        let text = [b"2\n1 2 3 4\n3 4 ", &*token, b" 2\n2 1 4 3\n4 3 2 1"].concat();
        assert_eq!(verdicts(text), ["e2,3"]);
    }
}

#[test]
fn a_refusal_names_its_line_and_reading_goes_on() {
    let lines = [
        "cage x r1c1",
        "cage 3",
        "cage 3 r1c1 r1c1",
        "cage 3 r5c1",
        "cgae 3 r1c1",
        "cage seven 1,1",
        "diagonal principal",
        "0",
        "101",
    ];
    for line in lines {
        let found = verdicts(format!("{SOLVED}{line}\n{SOLVED}"));
        assert!(
            found[found.len() - 2].starts_with("! line 6, "),
            "{line}: {found:?}"
        );
        assert_eq!(found[found.len() - 1], "valid");
    }
}

#[test]
fn every_box_side_is_read() {
    for side in 1..=100 {
        let draft: Draft = format!("{side}\n").parse().unwrap();
        assert_eq!(draft.board().size(), side * side);
        assert_eq!(crate::codes(draft.findings()), ["e1,1"]);
    }
}

#[test]
fn a_large_board_may_stand_on_one_line() {
    let value = |i: usize| (i / 900 * 30 + i / 27_000 + i) % 900 + 1;
    let text = format!("30\n{} 1", (0..900 * 900 - 1).map(value).join(" "));
    let draft: Draft = text.parse().unwrap();
    assert_eq!(
        crate::codes(draft.findings()),
        ["r900,900", "c900,900", "b900,900"]
    );
    assert_eq!(
        draft.span(cell("r900c900")).unwrap().column() as usize,
        text.len() - 3
    );
}

#[test]
fn an_endless_token_is_refused() {
    let endless = std::io::Read::chain(&b"2\n1 "[..], std::io::repeat(b'1'));
    assert_eq!(
        Reader::new(endless).next().unwrap().unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_stray_bracket_under_a_header_opens_no_array() {
    assert_eq!(verdicts("2\n1 ( . . . . . . . . . . . . . ."), ["e1,2"]);
}

#[test]
fn a_lone_board_under_a_header_stays_one_board() {
    let line = "1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1\n";
    let nine = ". ".repeat(81).replacen('.', "5", 1) + "\n";
    assert_eq!(verdicts(format!("3\n{nine}{nine}")), ["e10,1"]);
    assert_eq!(verdicts(format!("2\n{line}")), ["valid"]);
    assert_eq!(
        verdicts(format!("2x2\n{}", line.replace(' ', ""))),
        ["valid"]
    );
}
