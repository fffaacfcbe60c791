//! The number, or the whole caption, that stands by a grid.

use image::ImageFormat;
use itertools::{Itertools, iproduct};

use crate::page::{Page, encoded, page_of};
use crate::{PUZZLE, only_scan, scans};

/// The numbers that are read from a page's text layer, and those that are read from its pixels.
fn numbers(page: &Page) -> [Vec<Option<u32>>; 2] {
    let files = [page.pdf(), encoded(&page.picture(), ImageFormat::Png)];
    files.map(|file| {
        scans(&file)
            .unwrap()
            .iter()
            .map(|scan| scan.number())
            .collect()
    })
}

#[test]
fn a_caption_between_two_grids_goes_to_the_one_that_the_page_means() {
    for (left, below) in [(0.0, -8.0), (60.0, 235.0), (-34.0, 18.0)] {
        let mut page = Page::default();
        for (nth, (row, col)) in iproduct!([0.0, 1.0], [0.0, 1.0]).enumerate() {
            let corner = (60.0 + 270.0 * col, 40.0 + 248.0 * row);
            page.board(PUZZLE, corner, 24.0);
            let lead = if left < 0.0 { "" } else { "Sudoku " };
            page.text(
                &format!("{lead}{}", 109 + nth),
                (corner.0 + left, corner.1 + below),
                16.0,
            );
        }
        let expected = (109..113).map(Some).collect_vec();
        assert_eq!(numbers(&page), [expected.clone(), expected], "{left}");
    }
}

#[test]
fn a_text_layer_gives_the_whole_caption_as_the_title() {
    let mut page = page_of(PUZZLE);
    page.text("Very hard", (380.0, 108.0), 18.0);
    page.text("No. 17", (100.0, 108.0), 18.0);
    assert_eq!(
        only_scan(&page.pdf()).board().title(),
        Some("No. 17 · Very hard")
    );
    let picture = encoded(&page.picture(), ImageFormat::Png);
    assert_eq!(only_scan(&picture).board().title(), Some("17"));
}

#[test]
fn prose_a_time_and_the_number_of_the_page_are_no_caption() {
    let mut page = page_of(PUZZLE);
    page.text(
        "Fill each row and each box of the grid with 1 to 9 in any way",
        (90.0, 108.0),
        14.0,
    );
    page.text("15:10", (250.0, 505.0), 18.0);
    page.text("23", (270.0, 585.0), 12.0);
    assert_eq!(numbers(&page), [[None], [None]]);
}
