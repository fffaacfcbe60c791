use fastrand::Rng;
use garns::{Board, Cell, Diagonal, Draft, ErrorKind, Lang, ReadOptions, Reader};
use itertools::Itertools;

use crate::fixtures::{self, PUZZLE};
use crate::{board, cell, verdicts};

/// The text as people really save it, with the name of each way.
fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let wide = |c: char| {
        c.to_digit(10)
            .map_or(c, |digit| char::from_u32(0xff10 + digit).unwrap())
    };
    let mut ways = vec![
        ("as it is", text.into()),
        ("with a byte-order mark", format!("\u{feff}{text}\n").into()),
        ("in UTF-16LE", utf16(u16::to_le_bytes)),
        ("in UTF-16BE", utf16(u16::to_be_bytes)),
        (
            "with CRLF",
            format!("{text}\n").replace('\n', "\r\n").into(),
        ),
        ("with CR", text.replace('\n', "\r").into()),
        (
            "with empty lines",
            format!("\n\n{}\n\n", text.replace('\n', "\n\n")).into(),
        ),
        (
            "with non-breaking spaces",
            text.replace(' ', "\u{a0}").into(),
        ),
    ];
    if !text.starts_with('<') {
        ways.push((
            "with a Latin-1 title",
            [b"Sudoku del d\xeda\n", text.as_bytes()].concat(),
        ));
    }
    if !text.contains("size") {
        ways.push((
            "with full-width digits",
            text.chars().map(wide).collect::<String>().into(),
        ));
    }
    ways
}

#[test]
fn every_spelling_gives_the_puzzle_however_it_is_saved() {
    let mut misread = Vec::new();
    for (name, text) in fixtures::spellings() {
        for (way, bytes) in saved(&text) {
            let read = Reader::new(&bytes[..]).single().and_then(Draft::into_board);
            if read.as_ref() != Ok(&board(PUZZLE, "")) {
                misread.push(format!("{name}, {way}: {:?}", verdicts(&bytes)));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn several_boards_in_a_file_are_all_read() {
    let one_a_file = [
        "opensudoku",
        "opensudoku export",
        "line after a count",
        "numbered",
        "csv with trailing rows",
    ];
    let mut misread = Vec::new();
    for (name, text) in fixtures::spellings()
        .into_iter()
        .filter(|(name, _)| !one_a_file.contains(name))
    {
        for gap in ["\n", "\n\n", "\n\nAnother puzzle\n"] {
            let found = verdicts([&*text; 3].join(gap));
            if found != ["valid"; 3] {
                misread.push(format!("{name}, {gap:?}: {found:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn every_cell_knows_its_place() {
    let is_packed = |name: &str| name.contains("link") || name.contains("export");
    for (name, text) in fixtures::spellings()
        .into_iter()
        .filter(|(name, _)| !is_packed(name))
    {
        let draft: Draft = text.parse().unwrap();
        for (cell, value) in draft.board().clues().filled() {
            let span = draft.span(cell).unwrap();
            let line = text.lines().nth(span.line() as usize - 1).unwrap();
            assert_eq!(draft.source_line(span.line()), Some(line), "{name}");
            let token: String = line
                .chars()
                .skip(span.column() as usize - 1)
                .take(span.width() as usize)
                .collect();
            assert!(
                token.contains(&value.to_string()) && token.len() < 8,
                "{name}: {cell} is at {token:?}"
            );
        }
    }
}

#[test]
fn a_damaged_line_is_a_finding_and_hides_nothing() {
    let damaged = [
        (PUZZLE[1..].to_owned(), "e9,9"),
        (format!("{PUZZLE}5"), "e10,1"),
        (PUZZLE[..30].to_owned(), "e4,4"),
        (PUZZLE.replacen('7', "T", 1), "e1,2"),
        (PUZZLE.replacen('7', "x", 1), "e1,2"),
        (PUZZLE.replacen('7', "0", 1), "e1,2"),
        (PUZZLE.replacen('7', ",", 1), "e1,2"),
        (PUZZLE.replacen('7', " ", 1), "e1,2"),
        (PUZZLE.replacen('.', "#", 1), "e1,1"),
    ];
    for (line, code) in damaged {
        assert_eq!(
            verdicts(format!("{PUZZLE}\n{line}\n{PUZZLE}")),
            ["valid", code, "valid"],
            "{line}"
        );
    }
}

#[test]
fn a_line_cut_to_the_length_of_a_smaller_board_never_passes() {
    let whole = ".......1..2...4.....35.....63.......".to_owned() + &".".repeat(45);
    let last_verdict = |last: &str| verdicts(format!("{whole}\n{whole}\n{last}")).remove(2);
    for cut in [&whole[..16], &whole[..36], &format!("8{}", &whole[1..36])] {
        for ending in ["", "\n"] {
            let verdict = last_verdict(&format!("{cut}{ending}"));
            assert!(
                verdict.contains("cut short") || verdict.starts_with('e'),
                "{cut}: {verdict}"
            );
        }
    }
    assert_eq!(last_verdict(".2.43.....4..3.1"), "valid");
    assert_eq!(
        last_verdict("024000510042002054000020000060600000\n"),
        "valid"
    );
}

#[test]
fn formats_may_share_a_file() {
    let clash = PUZZLE.replacen('.', "7", 1);
    let grid = fixtures::rows(".", |_, cells| cells.join(" ")).join("\n");
    let post = format!(
        "Hello,\n{grid}\nIn my code: b = [[1,0,0,1],[0,0,0,0],\n[0,0,0,0],[0,0,0,0]]\n{clash}"
    );
    assert_eq!(verdicts(post), ["valid", "r1,4", "r1,2 c6,1 b1,2"]);
}

#[test]
fn a_stump_of_a_board_is_never_passed_over() {
    let (stump, solved) = (&PUZZLE[..30], "123456789".repeat(9));
    let grid = fixtures::rows("0", |_, cells| cells.join("")).join("\n");
    let texts = [
        format!("{stump}\n{PUZZLE}"),
        format!("{PUZZLE}\n{stump} Hard one"),
        format!("id,puzzle\n1,{PUZZLE}\n2,NaN"),
        format!("puzzle,solution\n{stump},{solved}"),
        format!(r#"["{PUZZLE}", "{stump}"]"#),
        format!(r#"{{"puzzle": "{PUZZLE}", "solution": "12345"}}"#),
        format!("Grid 01\n{grid}\nGrid 02\n0702040"),
    ];
    for text in texts {
        assert!(
            verdicts(&text).iter().any(|codes| codes.starts_with('e')),
            "{text}"
        );
    }
}

#[test]
fn a_damaged_grid_hides_nothing() {
    let rows = fixtures::rows(".", |_, cells| cells.join(""));
    let with = |row: usize, text: &[&str]| {
        let mut rows = rows.iter().map(String::as_str).collect_vec();
        rows.splice(row..=row, text.iter().copied());
        rows.join("\n")
    };
    let damaged = [
        (with(8, &[]), "e9,1"),
        (with(8, &[&rows[8], &rows[4]]), "e10,1"),
        (with(2, &["...5.97."]), "e3,9"),
        (with(0, &[".7.2.4..8."]), "e1,10"),
        (with(4, &["oo. ae"]), "e5,1 e5,2 e5,4 e5,5 e5,6"),
    ];
    for (grid, codes) in damaged {
        assert_eq!(
            verdicts(format!("{grid}\n\n{}", rows.join("\n"))),
            [codes, "valid"],
            "{grid}"
        );
    }
}

#[test]
fn a_solution_column_is_checked_against_the_rules_and_the_clues() {
    let set = |solution: &str| verdicts(format!("puzzle,solution\n.2.43.....4..3.1,{solution}"));
    assert_eq!(set("1234341221434321"), ["valid"]);
    assert_eq!(set("2234341221434321"), ["r1,2 c3,1 b1,2"]);
    assert_eq!(set("2134342112434312"), ["w1,2 w4,4"]);
    assert_eq!(set("123434122143432"), ["e4,4"]);
}

#[test]
fn large_boards_are_read_in_each_alphabet() {
    let solved = (0..256)
        .map(|i| (i / 16 * 4 + i / 64 + i) % 16)
        .collect_vec();
    let spelt = |symbols: &str, blank: char| {
        let symbol = |(i, &value): (usize, &usize)| {
            if i % 3 == 1 {
                blank
            } else {
                symbols.as_bytes()[value].into()
            }
        };
        solved.iter().enumerate().map(symbol).collect::<String>()
    };
    let expected = board(&spelt("123456789ABCDEFG", '.'), "");
    let alphabets = [
        ("123456789ABCDEFG", '0'),
        ("0123456789abcdef", 'x'),
        ("ABCDEFGHIJKLMNOP", '-'),
    ];
    for line in alphabets.map(|(symbols, blank)| spelt(symbols, blank)) {
        let rows = |separator| {
            line.chars()
                .chunks(16)
                .into_iter()
                .map(|mut row| row.join(separator))
                .join("\n")
        };
        for text in [line.clone(), rows(""), rows(" "), rows(",")] {
            assert_eq!(text.parse::<Board>().as_ref(), Ok(&expected), "{text}");
        }
    }

    let full: String = solved.iter().map(|value| format!("{value:X}")).collect();
    let error = full.parse::<Board>().unwrap_err().to_string();
    assert!(
        error.contains("--alphabet 1-G or --alphabet 0-F"),
        "{error}"
    );
    let chosen = Reader::with_options(full.as_bytes(), ReadOptions::new().alphabet("0-F").unwrap());
    assert_eq!(
        chosen.single().unwrap().board().clues().filled().count(),
        256
    );
}

#[test]
fn killer_strings_give_their_cages() {
    for text in fixtures::killers() {
        for (way, bytes) in saved(&text) {
            let draft = Reader::new(&bytes[..]).single().unwrap();
            let cages = draft.board().geometry().cages();
            assert_eq!(
                (cages.len(), cages[4].sum()),
                (27, Some(15)),
                "{way}: {text}"
            );
            assert_eq!(cages[4].cells(), ["r2c4", "r2c5", "r2c6"].map(cell));
        }
        assert_eq!(verdicts([&*text; 2].join("\n\n")), ["valid"; 2]);
    }
    let diagonal: Board = fixtures::killers()[0]
        .replace("::k", ":d:k")
        .parse()
        .unwrap();
    assert!(diagonal.geometry().has_diagonal(Diagonal::Anti));
}

#[test]
fn rules_that_are_not_checked_are_named() {
    let keys =
        r#"{"teleporter":true,"antiking":false,"cage":[{"cells":["R1C1"]}],"disabledlogic":["x"],"#;
    let board: Board = fixtures::fpuzzles().replacen('{', keys, 1).parse().unwrap();
    assert_eq!(board.unchecked(), ["teleporter", "cage"]);
    assert!(board.geometry().cages().is_empty());
    assert_eq!(
        ".Zipper~R1C1~R1C2.AntiTaxicab"
            .parse::<Board>()
            .unwrap()
            .unchecked(),
        ["Zipper", "AntiTaxicab"]
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let link = format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&fixtures::fpuzzles())
    );
    let refused = [
        (&link[..link.len() / 2], "cut short"),
        ("https://sudokupad.app/ana/her-puzzle", "downloads nothing"),
        ("https://f-puzzles.com/?id=abc123", "downloads nothing"),
        (&fixtures::fpuzzles()[..200], "never closed"),
        (&fixtures::killers()[0][..200], "cannot fill a 9 × 9 board"),
        ("3x3:a2e9a5b6a2b3_7a1", "Solo"),
        ("<opensudoku>\n<name>x</name>", "cut off"),
        ("Dear Ana,\nhere is the puzzle.", "no board"),
    ];
    for (text, cause) in refused {
        let found = verdicts(text);
        assert!(
            found.len() == 1 && found[0].contains(cause),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn limits_are_refused() {
    let bomb = format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&"abcdefghijklmnopqrstuvwxyz0123456789".repeat(60_000))
    );
    let cages = format!("1\n1\n{}", "cage 1 r1c1\n".repeat(100_001));
    let values = format!("[[0,0,0,0],[{}", "0,".repeat(3 << 20));
    for text in [
        bomb,
        cages,
        values,
        "[".repeat(100_000),
        "1".repeat(2 << 20),
    ] {
        let error = Reader::new(text.as_bytes()).find_map(Result::err).unwrap();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    }
}

#[test]
fn entities_are_not_expanded() {
    let xml = format!(
        "<!DOCTYPE x [<!ENTITY p \"{PUZZLE}\">]>\n<opensudoku><game data=\"&p;\"/></opensudoku>"
    );
    assert_eq!(verdicts(xml), ["e1,4"]);
}

#[test]
fn a_line_with_no_cell_above_a_quoted_row_is_refused() {
    let found = verdicts("t\n21..’\n343\nt");
    assert!(found.len() == 1 && found[0].starts_with('!'), "{found:?}");
}

#[test]
fn damaged_input_never_panics() {
    damage_each_fixture(10);
}

#[test]
#[ignore = "takes a minute"]
fn much_damaged_input_never_panics() {
    damage_each_fixture(150);
}

fn damage_each_fixture(times: usize) {
    let mut rng = Rng::with_seed(8);
    let texts = fixtures::spellings()
        .into_iter()
        .map(|(_, text)| text)
        .chain(fixtures::killers());
    for text in texts {
        for _ in 0..times {
            let mut bytes = text.clone().into_bytes();
            for _ in 0..rng.u8(1..6) {
                let at = rng.usize(..=bytes.len());
                let end = (at + rng.usize(..12).pow(2) / 4).min(bytes.len());
                let insert = match rng.u8(..4) {
                    0 => vec![rng.u8(..)],
                    1 => bytes[rng.usize(..=at)..at].to_vec(),
                    2 => rng
                        .choice(["\n", ",", "|", "\"", "[", "}", "é", "0", " ", "#"])
                        .unwrap()
                        .into(),
                    _ => Vec::new(),
                };
                bytes.splice(at..end, insert);
            }
            let items = Reader::new(&bytes[..]).collect_vec();
            assert!(!items.is_empty());
            for draft in items.iter().flatten() {
                draft.span(Cell::new(1, 1));
                for finding in draft.findings() {
                    assert!(
                        finding.span().is_some()
                            && !finding.message().get(Lang::Spanish).is_empty()
                    );
                    draft.related_span(&finding);
                }
            }
        }
    }
}

#[test]
fn a_header_says_which_column_is_the_puzzle() {
    let (puzzle, solution) = (".2.43.....4..3.1", "1234341221434321");
    let clues = |header: &str| {
        let text = format!("{header}\n{solution},{puzzle}\n");
        text.parse::<Board>().unwrap().clues().filled().count()
    };
    assert_eq!(clues("solution,puzzle"), 6);
    assert_eq!(clues("puzzle,solution"), 16);
}

#[test]
fn a_flat_list_of_sixteen_cells_is_a_board() {
    let list = "[0, 2, 0, 4, 3, 0, 0, 0, 0, 0, 4, 0, 0, 3, 0, 1]";
    let as_json = ReadOptions::new().format(garns::InputFormat::Json);
    for (text, options) in [list.to_owned(), list.replace('0', "null")]
        .iter()
        .cartesian_product([as_json, ReadOptions::new()])
    {
        let read = Reader::with_options(text.as_bytes(), options).single();
        assert_eq!(
            read.and_then(Draft::into_board),
            Ok(board(".2.43.....4..3.1", ""))
        );
    }
}
