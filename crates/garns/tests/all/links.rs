//! The formats that identify themselves: links, ISS, JSudoku, SudokuWiki, the JSON of puzzle
//! editors and of Garns, and OpenSudoku's XML.

use garns::{Board, Draft, Marking, ReadOptions, Reader, Solver};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{cell, codes, corpus, fixtures, verdicts};

/// A puzzle with one solution, and that solution.
pub const PUZZLE: &str = ".2.43.....4..3.1";
const SOLUTION: &str = "1234341221434321";
/// Three sound games.
const GAMES: [&str; 3] = [
    "070204008060001302000050970000900235000000000734002000056070000403600090900803050",
    "100009680780025000090070000300000801000008530000006090900000008001007000004000306",
    "000000000000000000000000000000000000000050000000000000000000000000000000000000012",
];

fn draft(text: impl ToString) -> Draft {
    text.to_string().parse().unwrap()
}

pub fn board(text: impl ToString) -> Board {
    draft(text).into_board().unwrap()
}

#[track_caller]
pub fn assert_refused(text: impl ToString, cause: &str) {
    let found = verdicts(text.to_string());
    assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
}

fn with(mut object: Value, keys: Value) -> Value {
    for (key, value) in keys.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

fn editor_cells(cells: &str) -> Vec<Value> {
    let cell = |c: char| match c.to_digit(10) {
        Some(value @ 1..) => json!({ "value": value, "given": true }),
        _ => json!({}),
    };
    cells.chars().map(cell).collect()
}

fn fpuzzles(cells: &str) -> Value {
    let (cells, side) = (editor_cells(cells), cells.len().isqrt());
    json!({ "size": side, "grid": cells.chunks(side).collect_vec() })
}

/// A link whose JSON starts with `size`, as the editor writes it.
fn fpuzzles_link(cells: &str) -> String {
    let puzzle = fpuzzles(cells);
    let json = format!(r#"{{"size":{},"grid":{}}}"#, puzzle["size"], puzzle["grid"]);
    let packed = lz_str::compress_to_base64(&json);
    format!("https://f-puzzles.com/?load={packed}")
}

fn sudokumaker(keys: Value) -> String {
    let boxes = [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
    let constraints = json!([{ "type": 1, "regions": boxes }]);
    let puzzle = json!({ "size": 4, "cells": editor_cells(PUZZLE), "constraints": constraints });
    let json = json!({ "formatVersion": "1.5.0", "puzzle": with(puzzle, keys) });
    let packed = lz_str::compress_to_encoded_uri_component(&json.to_string());
    format!("https://sudokumaker.app/?puzzle={packed}")
}

fn garns_json() -> Value {
    json!({ "size": 4, "clues": [[0, 2, 0, 4], [3, 0, 0, 0], [0, 0, 4, 0], [0, 3, 0, 1]] })
}

pub fn iss(cells: &str) -> String {
    let side = cells.len().isqrt();
    let clues = cells
        .char_indices()
        .filter(|(_, c)| !".0".contains(*c))
        .map(|(at, c)| format!("~R{}C{}_{c}", at / side + 1, at % side + 1));
    format!(".Shape~{side}x{side}.{}", clues.format(""))
}

fn game(cells: &str) -> String {
    format!("<game data=\"{cells}\"/>")
}

fn saved_game(cells: &str) -> String {
    let fields = cells
        .chars()
        .map(|c| format!("{c}|-|{}|", u8::from(c == '0')));
    game(&format!("version: 1\n{}", fields.format("")))
}

fn xml(games: &str) -> String {
    format!("<opensudoku>\n{games}\n</opensudoku>")
}

/// The codes that `check --unique` gives a puzzle with one solution.
fn codes_against_solution(draft: &Draft) -> Vec<String> {
    let outcome = Solver::new().solve(draft.board()).unwrap();
    codes(draft.findings_against(Some(outcome.unique().unwrap())))
}

#[test]
fn every_link_on_a_line_is_read_on_any_host() {
    let (sound, faulty) = (fpuzzles_link(PUZZLE), fpuzzles_link("11.............."));
    let sudocle = sound.replace("f-puzzles.com/?load", "sudocle.com/?fpuzzles");
    let unknown = sound.replace("f-puzzles.com/?load=", "example.org/p/");
    let iss_link = format!("https://example.org/?q={}", iss(PUZZLE));
    for first in [
        &sound,
        &sudocle,
        &unknown,
        &iss_link,
        &sound.replace('+', " "),
    ] {
        for line in [
            format!("[one]({first}) and [two]({faulty})"),
            format!("{first} {faulty}"),
        ] {
            assert_eq!(verdicts(&line), ["valid", "r1,2 b1,2"], "{line}");
        }
    }
    assert_eq!(verdicts(format!("{sound},{faulty}")).len(), 2);
    let beside = format!("{} https://sudokupad.app/abc", GAMES[0]);
    assert_eq!(verdicts(beside), ["valid"]);
}

/// A link of Garns's page, with the escapes that the page writes.
fn page_link(text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'.' | b'-' | b'0'..=b'9' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    format!("https://example.org/garns/#puzzle={}", escaped.format(""))
}

#[test]
fn a_link_of_the_page_is_read_with_all_its_rules_wherever_it_stands() {
    let killer = crate::board(PUZZLE, "cage 3 r1c1 r1c2\nrenban r2c1 r2c2").to_string();
    let ends_in_blanks = GAMES[0].replace('0', ".");
    for text in [
        &killer,
        &garns_json().to_string(),
        GAMES[1],
        &ends_in_blanks,
    ] {
        let link = page_link(text);
        for line in [
            link.clone(),
            format!("Try {link}."),
            format!("Is {link}, which I set, any good?"),
            format!("- [Puzzle 7]({link}) by Ana"),
            format!("See **{link}**."),
        ] {
            assert_eq!(board(&line), board(text), "{line}");
        }
    }
    let two = page_link(&GAMES[..2].join("\n"));
    assert_eq!(verdicts(format!("{two} or {two}")), ["valid"; 4]);
}

#[test]
fn the_faults_in_a_link_of_the_page_are_placed_at_the_link() {
    let link = page_link("2\n1 1 . .\n. . . .\n. . . .\n. . . .\ncage l3 r2c1 r2c2\n");
    let draft = draft(format!("\nSee {link}"));
    let places = draft.findings().map(|finding| finding.span().unwrap());
    let places = places
        .map(|span| (span.line(), span.column()))
        .collect_vec();
    assert_eq!(places, [(2, 5); 3]);

    assert_refused(&link[..link.len() - 1], "cut short or damaged");
    assert_refused(page_link("Nothing but a sentence"), "holds no board");
    assert_refused(page_link(&link), "another such link");
}

#[test]
fn a_penpa_link_is_refused_by_name() {
    for address in [
        "https://swaroopg92.github.io/penpa-edit/#m=edit&p=",
        "https://example.org/?m=solve&p=",
    ] {
        let link = format!(
            "{address}7VRNb9swDL3nVxQ662D5K7ZvWdfsknUfyVAURhAoqdsYc+pOsdfCQf57H2kXiV0P/+A=="
        );
        assert_refused(&link, "Penpa+");
        assert_eq!(verdicts(format!("{} {link}", GAMES[0])), ["valid"]);
    }
}

#[test]
fn what_is_not_supported_is_named() {
    assert_refused(".Shape~4x4~0-3", "the digits 0-3");
    assert_refused(".Shape~4x4~6", "the digits 1-6");
    assert_refused(".Shape~4x6", "square boards");
    assert_eq!(board(".Shape~4x4~1-4"), board(".Shape~4x4"));

    let regions = json!([{ "type": 1, "regions": vec![-1; 16] }]);
    assert_refused(
        sudokumaker(json!({ "constraints": regions })),
        "r1c1 is in no region",
    );
    let custom = json!({ "type": "custom", "maxDigit": 4 });
    assert_refused(sudokumaker(custom), "repeat in a row");
    let custom = json!({ "type": "custom", "constraints": [{ "type": 2003 }] });
    assert_refused(sudokumaker(custom.clone()), "the digits 1-9");
    let sound = board(sudokumaker(with(custom, json!({ "maxDigit": 4 }))));
    assert!(sound.unchecked().is_empty());
}

#[test]
fn data_set_lines_that_ran_together_are_no_other_format() {
    let solution =
        "125349687783625149496871253357294861649718532218536794962153478831467925574982316";
    let line = format!("{},{solution}", GAMES[1]);
    for text in [line.repeat(2), GAMES[1].repeat(9)] {
        let found = verdicts(text).concat();
        assert!(
            !found.contains("cage") && !found.contains("pencil"),
            "{found}"
        );
    }
}

#[test]
fn fpuzzles_values_mean_what_they_mean_in_javascript() {
    let keys = json!({ "diagonal-": 0, "antiking": 0, "title": "null" });
    let mut puzzle = with(fpuzzles(PUZZLE), keys);
    puzzle["grid"][0][0] = json!({ "value": 1, "given": 0 });
    puzzle["grid"][0][1]["givenPencilMarks"] = json!([2, 3]);
    let mut expected = board(PUZZLE);
    expected.set_entry(cell("r1c1"), Some(1)).unwrap();
    assert_eq!(board(&puzzle), expected);
    assert_eq!(board(&puzzle).title(), Some("null"));

    puzzle["grid"][0][2]["givenPencilMarks"] = json!([2, 3]);
    assert_eq!(board(puzzle).unchecked(), ["givenPencilMarks"]);
}

#[test]
fn colours_and_fog_are_markings_and_no_unchecked_rules() {
    let mut coloured = fpuzzles(PUZZLE);
    coloured["grid"][0][0]["c"] = json!("#FFA0A0");
    let lamp = json!([{ "cells": ["R1C4", "R3C3"], "value": "FOW" }]);
    let cases = [
        (coloured, Marking::CellColours),
        (
            with(fpuzzles(PUZZLE), json!({ "killercage": lamp })),
            Marking::Fog,
        ),
        (
            with(fpuzzles(PUZZLE), json!({ "cage": lamp })),
            Marking::Fog,
        ),
        (
            with(fpuzzles(PUZZLE), json!({ "foglight": ["R1C1"] })),
            Marking::Fog,
        ),
    ];
    for (puzzle, marking) in cases {
        let read = board(&puzzle);
        assert_eq!(read, board(PUZZLE), "{puzzle}");
        assert_eq!(read.markings(), [marking]);
        assert_eq!(
            board(json!(garns::json::board(&read))).markings(),
            [marking]
        );
    }
    let foggy = board(sudokumaker(json!({ "constraints": [{ "type": 4000 }] })));
    assert_eq!(foggy.markings(), [Marking::Fog]);
    assert!(foggy.unchecked().is_empty());
}

#[test]
fn a_stated_solution_is_checked_and_is_no_entry() {
    let wrong = SOLUTION.replacen("12", "21", 1);
    let values = wrong.chars().map(|c| c.to_digit(10)).collect_vec();
    let note = json!([{ "value": format!("solution: {wrong}") }]);
    for puzzle in [
        with(fpuzzles(PUZZLE), json!({ "solution": values })),
        with(fpuzzles(PUZZLE), json!({ "solution": wrong })),
        with(fpuzzles(PUZZLE), json!({ "cage": note })),
        with(
            garns_json(),
            json!({ "solution": values.chunks(4).collect_vec() }),
        ),
    ] {
        let read = draft(&puzzle);
        assert_eq!(read.board(), &board(PUZZLE));
        assert!(read.is_valid());
        assert_eq!(codes_against_solution(&read), ["w1,1", "w1,2"], "{puzzle}");
        let again = draft(json!(garns::json::draft(&read)));
        assert_eq!(codes_against_solution(&again), ["w1,1", "w1,2"]);
    }
    let stating = |text: &str| draft(with(fpuzzles(PUZZLE), json!({ "solution": text })));
    for right in [SOLUTION, &SOLUTION.replace('3', "?"), "0000"] {
        assert!(codes_against_solution(&stating(right)).is_empty());
    }
    assert_eq!(codes_against_solution(&stating(&SOLUTION[1..])), ["w1,1"]);
    let misread = SOLUTION.replacen('1', "l", 1);
    assert_eq!(codes_against_solution(&stating(&misread)), ["e1,1"]);
    assert_eq!(codes_against_solution(&stating("#REF!")), ["w1,1"]);
}

#[test]
fn unknown_keys_are_named() {
    let cages = json!([{ "Sum": 99, "cells": ["r1c1"] }]);
    let keys = json!({ "antiknight": true, "off": false, "cages": cages });
    assert_eq!(
        board(with(garns_json(), keys)).unchecked(),
        ["antiknight", "Sum"]
    );
    let keys = json!({ "killercage": cages });
    assert_eq!(board(with(fpuzzles(PUZZLE), keys)).unchecked(), ["Sum"]);
}

#[test]
fn options_are_obeyed_or_refused() {
    let read = |text: &str, options| Reader::with_options(text.as_bytes(), options).single();
    let stated_boxes = with(garns_json(), json!({ "box": [2, 2] })).to_string();
    let [jsudoku, _, sudokuwiki] = fixtures::killers();
    // Each text, and whether it states its boxes.
    for (text, has_boxes) in [
        (fpuzzles(PUZZLE).to_string(), false),
        (fpuzzles_link(PUZZLE), false),
        (iss(PUZZLE), false),
        (garns_json().to_string(), false),
        (xml(&saved_game(GAMES[0])), false),
        (sudokuwiki, false),
        (stated_boxes, true),
        (sudokumaker(json!({})), true),
        (jsudoku, true),
    ] {
        let plain = board(&text);
        let size = plain.size();
        let blanked = read(&text, ReadOptions::new().blank('4')).unwrap();
        let expected = plain.clues().filled().filter(|&(_, value)| value != 4);
        assert!(blanked.board().clues().filled().eq(expected), "{text}");

        match read(&text, ReadOptions::new().box_shape(size, 1).unwrap()) {
            Ok(tall) if !has_boxes => {
                assert_eq!(tall.board().geometry().box_shape(), Some((size, 1)))
            }
            other => assert!(has_boxes && other.unwrap_err().to_string().contains("--box")),
        }
        assert!(read(&text, ReadOptions::new().box_shape(2, 3).unwrap()).is_err());

        let alphabet = |symbols: &str| {
            ReadOptions::new()
                .alphabet(&symbols[..size.into()])
                .unwrap()
        };
        assert_eq!(read(&text, alphabet("123456789")).unwrap().board(), &plain);
        let refusal = read(&text, alphabet("ABCDEFGHI")).unwrap_err();
        assert!(refusal.to_string().contains("--alphabet"), "{text}");
    }
}

/// Each way to drop or double one character of `text`.
fn slips(text: &str) -> impl Iterator<Item = String> {
    (0..text.len()).flat_map(move |at| {
        let dropped = [&text[..at], &text[at + 1..]].concat();
        let doubled = [&text[..=at], &text[at..]].concat();
        [dropped, doubled]
    })
}

/// Damages the second of three records in every small way. Its neighbours must read as before.
/// Returns the damaged records that gave another board with no complaint.
fn unnoticed_slips(records: [String; 3], file: impl Fn(&str) -> String) -> Vec<String> {
    let [first, second, third] = records.each_ref().map(|record| board(file(record)));
    let mut unnoticed = Vec::new();
    for damaged in slips(&records[1]) {
        let text = file(&[&*records[0], &damaged, &records[2]].join("\n"));
        let read = Reader::new(text.as_bytes()).collect_vec();
        let [Ok(above), between @ .., Ok(below)] = &read[..] else {
            panic!("{text}");
        };
        assert_eq!((above.board(), below.board()), (&first, &third), "{text}");
        assert!(!between.is_empty(), "{text}");
        if let [Ok(draft)] = between
            && draft.is_valid()
            && draft.board().unchecked().is_empty()
            && *draft.board() != second
        {
            unnoticed.push(damaged);
        }
    }
    unnoticed
}

#[test]
fn damage_to_one_record_is_reported_and_spares_its_neighbours() {
    let [jsudoku, _, sudokuwiki] = fixtures::killers();
    let none: [&str; 0] = [];
    assert_eq!(unnoticed_slips(GAMES.map(game), xml), none);
    assert_eq!(unnoticed_slips(GAMES.map(saved_game), xml), none);
    assert_eq!(
        unnoticed_slips(GAMES.map(fpuzzles_link), str::to_owned),
        none
    );
    assert_eq!(unnoticed_slips(GAMES.map(iss), str::to_owned), none);
    assert_eq!(
        unnoticed_slips([(); 3].map(|()| sudokuwiki.clone()), str::to_owned),
        none
    );

    // A slip inside a JSudoku number gives another number, so only the other slips can be seen.
    for damaged in unnoticed_slips([(); 3].map(|()| jsudoku.clone()), str::to_owned) {
        assert!(damaged.starts_with("3x3::k:"));
        assert_eq!(damaged.matches(':').count(), jsudoku.matches(':').count());
    }
}

#[test]
fn xml_on_one_line_keeps_its_places() {
    let faulty = GAMES[2].replacen("00", "77", 1);
    let games = game(GAMES[0]).repeat(20_000);
    let text = format!("\u{feff}<opensudoku>{games}{}</opensudoku>", game(&faulty));
    let (index, last) = Reader::new(text.as_bytes()).enumerate().last().unwrap();
    let span = last.unwrap().findings().next().unwrap().span().unwrap();
    let column = text[3..].find(&faulty).unwrap() + 2;
    assert_eq!(
        (index, span.line(), span.column() as usize),
        (20_000, 1, column)
    );
}

#[test]
fn xml_around_the_games_does_not_hide_them() {
    let sound = game(GAMES[0]);
    let commented = xml(&format!(
        "<!-- it's < {sound} -->\n<name>a > b</name>{sound}"
    ));
    assert_eq!(verdicts(commented), ["valid"]);
    for opening in [
        "<opensudku>",
        "<opensudoku",
        "<?xml version='1.0'>\n<opensudoku>",
    ] {
        let found = verdicts(format!("{opening}\n{sound}\n</opensudoku>"));
        assert_eq!(found.last().unwrap(), "valid", "{opening}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_cases_of_these_formats_hold() {
    let kinds = [
        "xml-",
        "two-links",
        "json-cage",
        "iss-",
        "sudoku",
        "sudocle",
        "fpuzzles",
        "coloured",
    ];
    let mut cases = corpus::table("reading/EXPECTED.tsv");
    cases.retain(|case| kinds.iter().any(|kind| case["file"].starts_with(kind)));
    assert!(cases.len() >= 16);
    for case in cases {
        let name = &case["file"];
        let bytes = corpus::shared(&format!("reading/{name}"));
        let read = Reader::new(&bytes[..]).collect_vec();
        let sound = read
            .iter()
            .flatten()
            .filter(|draft| match &*case["options"] {
                "--unique" => codes_against_solution(draft).is_empty(),
                _ => draft.is_valid(),
            });
        let (sound, due) = (sound.collect_vec(), case["sound_boards"].parse().unwrap());
        let holds = match &*case["expect"] {
            "read" => sound.len() == due && read.len() == due,
            "reported" => sound.len() >= due && read.len() > sound.len(),
            "unchecked" => read.len() == 1 && !sound[0].board().unchecked().is_empty(),
            _ => read.iter().all(Result::is_err),
        };
        assert!(holds, "{name}");
        if !case["first_board"].is_empty() {
            assert_eq!(
                sound[0].board().clues(),
                board(&case["first_board"]).clues()
            );
        }
    }
}
