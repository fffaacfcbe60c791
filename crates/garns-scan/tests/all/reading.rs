use garns::Board;
use garns_scan::Status;
use image::imageops::{interpolate_bilinear, invert, rotate90};
use image::{GrayImage, ImageFormat, Luma};

use crate::page::{Page, encoded, page_of, tiff};
use crate::{PUZZLE, answer, clues, line, scans};

fn all_clues(file: &[u8]) -> Vec<String> {
    scans(file).unwrap().iter().map(clues).collect()
}

#[test]
fn a_clear_misprint_stays_and_is_a_finding() {
    let misprinted = PUZZLE.replacen('8', "7", 1);
    let [scan] = &scans(&page_of(&misprinted).pdf()).unwrap()[..] else {
        panic!("one board is expected");
    };
    assert_eq!(clues(scan), misprinted);
    assert!(scan.changed().is_empty());
    assert_eq!(scan.board().findings().next().unwrap().to_string(), "r1,9");
}

#[test]
fn every_board_of_a_page_comes_in_reading_order_and_a_crossword_does_not() {
    let answer = answer();
    let six = "62.5.3......5...3..6..2....3463.6...";
    let mut page = Page::default();
    page.board(six, (330.0, 20.0), 35.0);
    page.board(PUZZLE, (30.0, 40.0), 28.0);
    page.board(&PUZZLE.replace(char::is_numeric, "#"), (30.0, 330.0), 26.0);
    page.board(&answer, (380.0, 400.0), 13.0);
    let found = scans(&page.pdf()).unwrap();
    assert!(found.iter().map(clues).eq([PUZZLE, six, &answer]));
    assert!(
        found
            .iter()
            .map(|scan| scan.is_answer())
            .eq([false, false, true])
    );
    assert_eq!(found[0].status(), Status::Sure);
    assert_eq!(found[1].board().geometry().box_shape(), Some((2, 3)));
}

#[test]
fn every_format_is_read_turned_and_inverted() {
    use ImageFormat::{Bmp, Jpeg, Png, WebP};
    let mut picture = page_of(PUZZLE).picture();
    for format in [Png, Jpeg, WebP, Bmp] {
        picture = rotate90(&picture);
        invert(&mut picture);
        assert_eq!(
            all_clues(&encoded(&picture, format)),
            [PUZZLE],
            "{format:?}"
        );
    }
    let small = ".2.43.....4..3.1";
    let pages = [picture, Page::default().picture(), page_of(small).picture()];
    assert_eq!(all_clues(&tiff(&pages)), [PUZZLE, small]);
}

#[test]
fn a_tilted_curved_page_in_shadow_is_read_and_its_corners_are_found() {
    let flat = page_of(PUZZLE).picture();
    let source = |x: f32, y: f32| {
        let curve = 14.0 * (x / 190.0).sin();
        (
            x + 0.16 * (y - 300.0),
            (y - 0.16 * (x - 300.0) + curve) * (0.92 + x / 4000.0),
        )
    };
    let photo = GrayImage::from_fn(600, 600, |x, y| {
        let (flat_x, flat_y) = source(x as f32, y as f32);
        let Luma([light]) = interpolate_bilinear(&flat, flat_x, flat_y).unwrap_or(Luma([90]));
        Luma([(f32::from(light) * (0.3 + x as f32 / 900.0)) as u8])
    });
    let found = scans(&encoded(&photo, ImageFormat::Jpeg)).unwrap();
    assert_eq!(clues(&found[0]), PUZZLE);
    let (x, y) = found[0].corners()[0];
    let (x, y) = source(x, y);
    assert!((x - 100.0).hypot(y - 120.0) < 4.0, "{x}, {y}");
}

#[test]
fn a_killer_is_read_with_its_cages() {
    let killer: Board = include_str!("../../../../examples/killer.txt")
        .parse()
        .unwrap();
    let mut page = page_of(&line(killer.clues().values()));
    page.cages(&killer, (100.0, 120.0), 40.0);
    assert_eq!(*scans(&page.pdf()).unwrap()[0].board(), killer);
    let turned = page.turned_pdf();
    assert_eq!(*scans(&turned).unwrap()[0].board(), killer);
}

#[test]
fn a_lone_cage_is_read() {
    let mut board: Board = PUZZLE.parse().unwrap();
    board = format!("{board}cage 15 r5c1 r5c2 r4c1 r4c2")
        .parse()
        .unwrap();
    let mut page = page_of(PUZZLE);
    page.cages(&board, (100.0, 120.0), 40.0);
    assert_eq!(*scans(&page.pdf()).unwrap()[0].board(), board);
}

#[test]
fn a_table_of_digits_is_not_a_board_but_shaded_boxes_make_one() {
    let mut table = Page::default();
    table.regions(&[0; 81], (100.0, 120.0), 40.0);
    table.digits(&"314159265".repeat(9), (100.0, 120.0), 40.0);
    assert!(scans(&table.pdf()).unwrap().is_empty());

    let (mut page, small) = (Page::default(), ".2.43.....4..3.1");
    page.square((100.0, 120.0), 100.0, 0.85);
    page.square((200.0, 220.0), 100.0, 0.85);
    page.regions(&[0; 16], (100.0, 120.0), 50.0);
    page.digits(small, (100.0, 120.0), 50.0);
    assert_eq!(all_clues(&page.pdf()), [small]);
}

#[test]
fn the_paler_or_coloured_digits_of_an_app_are_entries() {
    let entries = format!("{:.<81}", "3.9.6");
    for colour in ["0.45 g", "0 0 0.7 rg"] {
        let mut page = page_of(PUZZLE);
        page.set(colour);
        page.digits(&entries, (100.0, 120.0), 40.0);
        let scan = &scans(&page.pdf()).unwrap()[0];
        assert_eq!(
            (clues(scan), line(scan.board().entries().values())),
            (PUZZLE.into(), entries.clone())
        );
    }
}

#[test]
fn a_small_digit_is_a_pencil_mark_only_among_larger_ones() {
    let (mut marked, mut small) = (page_of(PUZZLE), page_of(&".".repeat(81)));
    marked.text("5", (277.0, 304.0), 10.5);
    for (at, mark) in PUZZLE.char_indices().filter(|(_, mark)| *mark != '.') {
        let (col, row) = ((at % 9) as f32, (at / 9) as f32);
        small.text(
            &mark.to_string(),
            (117.0 + 40.0 * col, 144.0 + 40.0 * row),
            10.5,
        );
    }
    for page in [marked, small] {
        assert_eq!(
            *scans(&page.pdf()).unwrap()[0].board(),
            PUZZLE.parse().unwrap()
        );
    }
}
