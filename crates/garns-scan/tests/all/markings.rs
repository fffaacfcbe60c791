//! What is drawn on a board or beside it, and is not read.

use std::cmp::Ordering;

use garns_scan::Status;

use crate::page::{Page, page_of};
use crate::{PUZZLE, ambiguous, answer, clues, only_scan, scans};

/// The top left corner of a cell of the board that `page_of` draws.
fn corner(col: usize, row: usize) -> (f32, f32) {
    (100.0 + 40.0 * col as f32, 120.0 + 40.0 * row as f32)
}

/// Asserts that a page's board has just this marking, and is not sure because of it.
#[track_caller]
fn assert_marked(page: &Page, name: &str) {
    let scan = only_scan(&page.pdf());
    assert_eq!(scan.board().unchecked(), [name]);
    assert_eq!(scan.status(), Status::Doubtful);
    assert!(scan.board().is_valid());
}

/// A board whose cells have the colours that `colour` gives, as red, green and blue from 0 to 1.
fn coloured(colour: impl Fn(usize, usize) -> &'static str) -> Page {
    let mut page = Page::default();
    for (col, row) in itertools::iproduct!(0..9, 0..9) {
        let (x, y) = corner(col, row);
        page.set(&format!(
            "{} rg {x} {} 40 40 re f 0 g",
            colour(col, row),
            560.0 - y
        ));
    }
    page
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
fn a_jigsaw_is_named_though_only_two_cells_have_moved() {
    let mut regions: Vec<usize> = (0..81).map(|at| at / 27 * 3 + at % 9 / 3).collect();
    regions.swap(2, 21);
    let mut page = Page::default();
    page.regions(&regions, (100.0, 120.0), 40.0);
    page.digits(PUZZLE, (100.0, 120.0), 40.0);
    let scan = &scans(&page.pdf()).unwrap()[0];
    assert_eq!(scan.unread()[0].to_string(), "irregular regions");
}

#[test]
fn regions_that_differ_only_in_hue_give_no_box_findings() {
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
fn a_pattern_of_shading_is_a_marking_but_a_highlight_or_a_shadow_is_not() {
    let gray_if = |is_shaded| if is_shaded { "0.85 0.85 0.85" } else { "1 1 1" };
    for cells in [PUZZLE, &answer()] {
        let mut windoku = coloured(|col, row| gray_if(col % 4 > 0 && row % 4 > 0));
        let mut diagonal = coloured(|col, row| gray_if(col == row));
        let mut highlight = coloured(|col, row| gray_if(col == 1 || row == 5));
        let mut shadow = coloured(|col, row| match (col + row).cmp(&8) {
            Ordering::Less => "1 1 1",
            Ordering::Equal => "0.88 0.88 0.88",
            Ordering::Greater => "0.76 0.76 0.76",
        });
        for page in [&mut windoku, &mut diagonal, &mut highlight, &mut shadow] {
            page.board(cells, corner(0, 0), 40.0);
        }
        assert_marked(&windoku, "shaded cells");
        assert_marked(&diagonal, "a shaded diagonal");
        assert_eq!(only_scan(&highlight.pdf()).status(), Status::Sure);
        assert_eq!(only_scan(&shadow.pdf()).status(), Status::Sure);
    }
}

#[test]
fn a_diagonal_is_noticed_however_it_is_dashed() {
    for (dashes, cells) in [
        ("[]", PUZZLE),
        ("[1.5 6]", &ambiguous()),
        ("[5 5]", &answer()),
    ] {
        let mut page = page_of(cells);
        page.set(&format!("0.4 G {dashes} 0 d"));
        page.line(corner(9, 0), corner(0, 9), 1.2);
        assert_marked(&page, "a line along a diagonal");
    }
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
