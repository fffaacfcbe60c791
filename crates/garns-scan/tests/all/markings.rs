//! What is drawn on a board or beside it, and is not read.

use std::cmp::Ordering;

use garns_scan::Status;

use crate::page::{Page, coloured, corner, gray_if, page_of};
use crate::{PUZZLE, ambiguous, answer, clues, only_scan, scans};

/// Asserts that a page's board has just this marking, and is not sure because of it.
#[track_caller]
fn assert_marked(page: &Page, name: &str) {
    let scan = only_scan(&page.pdf());
    assert_eq!(scan.board().unchecked(), [name]);
    assert_eq!(scan.status(), Status::Doubtful);
    assert!(scan.board().is_valid());
}

#[test]
fn what_may_be_a_missing_rule_is_named() {
    let ambiguous = ambiguous();
    let (mut shaded, mut dotted) = (Page::default(), page_of(&ambiguous));
    for (x, y) in [
        (140.0, 360.0),
        (260.0, 400.0),
        (380.0, 440.0),
        (300.0, 440.0),
    ] {
        shaded.square((x, y), 40.0, 0.8);
        dotted.square((x - 4.0, y + 16.0), 8.0, 0.0);
    }
    shaded.board(&ambiguous, (100.0, 120.0), 40.0);
    for (page, name) in [
        (shaded, "shaded cells"),
        (dotted, "dots or signs between cells"),
    ] {
        let scan = &scans(&page.pdf()).unwrap()[0];
        assert_eq!(scan.status(), Status::Doubtful);
        assert_eq!(scan.board().unchecked(), [name]);
    }
    assert!(
        scans(&page_of(&ambiguous).pdf()).unwrap()[0]
            .unread()
            .is_empty()
    );
}

#[test]
fn a_rule_that_would_spoil_a_sound_puzzle_is_only_named() {
    let mut windoku = coloured(|col, row| gray_if(col % 4 > 0 && row % 4 > 0));
    windoku.board(PUZZLE, corner(0, 0), 40.0);
    assert_marked(&windoku, "shaded cells");
    let mut crossed = page_of(&answer());
    crossed.line(corner(9, 0), corner(0, 9), 1.2);
    assert_marked(&crossed, "a marked diagonal");
}

#[test]
fn a_highlight_or_a_shadow_is_no_marking() {
    for cells in [PUZZLE, &answer()] {
        let highlight = coloured(|col, row| gray_if(col == 1 || row == 5));
        let shadow = coloured(|col, row| match (col + row).cmp(&8) {
            Ordering::Less => "1 1 1",
            Ordering::Equal => "0.88 0.88 0.88",
            Ordering::Greater => "0.76 0.76 0.76",
        });
        for mut page in [highlight, shadow] {
            page.board(cells, corner(0, 0), 40.0);
            let scan = only_scan(&page.pdf());
            assert_eq!(
                (scan.status(), scan.board()),
                (Status::Sure, &cells.parse().unwrap())
            );
        }
    }
}

#[test]
fn colours_that_make_no_whole_regions_give_no_box_findings() {
    // All three are about as bright. The regions are the rows, each shifted by one cell.
    let hues = ["1 0.72 0.72", "0.6 0.95 0.6", "0.78 0.78 1"];
    let mut page = coloured(|col, row| hues[(row * 9 + col + 80) % 81 / 9 % 3]);
    page.regions(&[0; 81], corner(0, 0), 40.0);
    let cells = PUZZLE.replacen('.', "6", 1);
    page.digits(&cells, corner(0, 0), 40.0);
    assert_marked(&page, "irregular regions");
    assert_eq!(clues(&only_scan(&page.pdf())), cells);
}

#[test]
fn clues_outside_are_a_marking_but_labels_and_captions_are_not() {
    let with_numbers = |cells: &str, numbers: &str| {
        let mut page = page_of(cells);
        for (col, number) in numbers.split(',').enumerate() {
            let left = corner(col, 0).0 + 20.0 - 5.0 * number.len() as f32;
            page.text(number, (left, 108.0), 18.0);
        }
        page
    };
    let name = "clues outside the grid";
    assert_marked(&with_numbers(PUZZLE, "0,3,8,0,2,,35,21,13"), name);
    assert_marked(&with_numbers(&ambiguous(), ",12,,,7,,,30,"), name);

    let mut captioned = page_of(&ambiguous());
    captioned.text("No. 17   Very hard", (100.0, 110.0), 18.0);
    captioned.text("12", (270.0, 505.0), 18.0);
    let labelled = ["1,2,3,4,5,6,7,8,9", "A,B,C,D,E,F,G,H,I"];
    let labelled = labelled.map(|labels| with_numbers(&ambiguous(), labels));
    for page in labelled.iter().chain([&captioned]) {
        assert_eq!(only_scan(&page.pdf()).status(), Status::Sure);
    }
}
