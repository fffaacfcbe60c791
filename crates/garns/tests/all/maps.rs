//! Jigsaws and Killers whose shapes are drawn as maps.

use garns::{Board, Reader};
use itertools::Itertools;

use crate::{board, verdicts};

const REGIONS: &str = "A A A B\nC A B B\nC C D B\nC D D D";
const DIGITS: &str = "1 . . .\n. . 1 .\n. 1 . .\n. . . 1";
const CAGES: &str = "aabb\ncddb\nceef\nggff";
const SUMS: [(char, u32); 7] = [
    ('a', 3),
    ('b', 9),
    ('c', 5),
    ('d', 5),
    ('e', 5),
    ('f', 6),
    ('g', 7),
];

fn jigsaw() -> Board {
    let regions = "region r1c1 r1c2 r1c3 r2c2\nregion r1c4 r2c3 r2c4 r3c4\n\
        region r2c1 r3c1 r3c2 r4c1\nregion r3c3 r4c2 r4c3 r4c4";
    board("1.....1..1.....1", regions)
}

#[test]
fn digits_take_the_regions_of_the_map_beside_them() {
    let numbered = REGIONS
        .replace('A', "1")
        .replace('B', "2")
        .replace('C', "3")
        .replace('D', "4");
    for map in [REGIONS, &numbered, &REGIONS.replace(' ', "")] {
        for text in [
            format!("Sudoku\n{DIGITS}\n\n{map}\n"),
            format!("Sudoku regions\n{map}\n\nClues\n{DIGITS}\n"),
        ] {
            assert_eq!(text.parse(), Ok(jigsaw()), "{text}");
        }
    }
}

#[test]
fn a_repeat_in_a_region_is_found_and_one_in_a_box_is_not() {
    let with = |digits: &str| verdicts(format!("Sudoku\n{digits}\n\n{REGIONS}\n"));
    assert_eq!(with(". 2 . .\n2 . . .\n. . . .\n. . . 1"), ["valid"]);
    assert_eq!(with(". 2 3 .\n2 3 . .\n. . . .\n. . . 1"), ["b2,2"]);
}

#[test]
fn a_killer_is_read_however_its_sums_are_listed() {
    let cages = "cage 3 r1c1 r1c2\ncage 9 r1c3 r1c4 r2c4\ncage 5 r2c1 r3c1\ncage 5 r2c2 r2c3\n\
        cage 5 r3c2 r3c3\ncage 6 r3c4 r4c3 r4c4\ncage 7 r4c1 r4c2";
    let killer = board(&".".repeat(16), cages);
    for sums in [
        SUMS.iter()
            .map(|(label, sum)| format!("{label}={sum}"))
            .join(" "),
        SUMS.iter()
            .map(|(label, sum)| format!("{label}: {sum}"))
            .join("\n"),
        SUMS.iter()
            .map(|(label, sum)| format!("{},{sum}", label.to_uppercase()))
            .join("\n"),
        SUMS.iter().map(|(_, sum)| sum).join(" "),
    ] {
        let text = format!("{CAGES}\n\n{sums}\n");
        assert_eq!(text.parse().as_ref(), Ok(&killer), "{text}");
    }
}

#[test]
fn a_map_that_lacks_its_other_half_is_reported_with_the_cause() {
    let cases = [
        (format!("Sudoku\n{REGIONS}"), "digits"),
        (format!("Sudoku\n{CAGES}"), "sums"),
        (format!("{CAGES}\na=3 b=9 c=5 d=5 e=5 f=6"), "r4c1"),
        (format!("{CAGES}\na=3 b=9 c=5 d=5 e=5 f=6 z=7"), "`z`"),
    ];
    for (text, cause) in cases {
        let error = Reader::new(text.as_bytes()).single().unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

const NINE_REGIONS: [&str; 9] = [
    "AAABBBBBC",
    "AAABBBBCC",
    "AAAEECCCC",
    "DDDEEEFCC",
    "DDDEEFFFF",
    "DDDEEFFFF",
    "GGGHHHIII",
    "GGGHHHIII",
    "GGGHHHIII",
];

/// Nine rows whose only clues are two 7s, in these cells by index.
fn sevens(cells: [usize; 2]) -> String {
    let symbols = (0..81).map(|index| if cells.contains(&index) { '7' } else { '.' });
    symbols
        .chunks(9)
        .into_iter()
        .map(|mut row| row.join(" "))
        .join("\n")
}

#[test]
fn a_damaged_map_is_reported_and_its_grid_is_not_judged_by_boxes() {
    let map = NINE_REGIONS.join("\n");
    let digits = sevens([3, 22]);
    assert_eq!(verdicts(format!("{digits}\n\n{map}")), ["valid"]);
    for damaged in [
        NINE_REGIONS[1..].join("\n"),
        format!("{map}\n{}", NINE_REGIONS[8]),
        map.replacen("AAAB", "AAB", 1),
        map.replacen("AAAB", "AABB", 1),
    ] {
        let below = verdicts(format!("{digits}\n\n{damaged}"));
        assert!(
            below[0] == "valid" && below[1].starts_with("! line 11,"),
            "{damaged}\n{below:?}"
        );
        let above = verdicts(format!("{damaged}\n\n{digits}"));
        assert!(
            above[0].starts_with("! line 1,") && above[1] == "valid",
            "{damaged}\n{above:?}"
        );
    }
}

#[test]
fn a_map_under_its_own_title_is_not_the_classics_above() {
    let (classic, jigsaw) = (sevens([0, 80]), sevens([3, 22]));
    let text = format!(
        "Classic\n{classic}\n\nJigsaw\n{}\n\n{jigsaw}",
        NINE_REGIONS.join("\n")
    );
    let has_boxes = |draft: garns::Draft| draft.board().geometry().box_shape().is_some();
    let read = Reader::new(text.as_bytes()).flatten().map(has_boxes);
    assert_eq!(read.collect_vec(), [true, false]);
}
