//! Grids that are hard to find, or that cannot be read. None may be passed over in silence.

use garns_scan::Status;

use crate::page::{Page, page_of};
use crate::{PUZZLE, answer, clues, only_scan, scans};

#[test]
fn a_grid_of_another_size_is_unreadable_and_has_its_corners() {
    for side in [14, 15] {
        let mut page = Page::default();
        let cells = PUZZLE.chars().cycle().take(side * side).collect::<String>();
        page.board(&cells, (60.0, 60.0), 480.0 / side as f32);
        let scan = only_scan(&page.pdf());
        assert_eq!(scan.status(), Status::Unreadable);
        assert_eq!(usize::from(scan.board().size()), side);
        // There are four pixels to a point.
        let (x, y) = scan.corners()[2];
        assert!((x - 2160.0).hypot(y - 2160.0) < 10.0, "{x}, {y}");
    }
}

#[test]
fn a_faulty_board_that_may_be_part_of_a_larger_one_is_not_sure() {
    let mut page = Page::default();
    page.board(&PUZZLE.repeat(2)[..121], (60.0, 60.0), 44.0);
    assert_ne!(only_scan(&page.pdf()).status(), Status::Sure);
}

#[test]
fn a_grid_that_is_cut_off_or_holds_letters_is_unreadable() {
    let mut cut_off = Page::default();
    cut_off.board(PUZZLE, (100.0, 390.0), 40.0);
    let in_letters = PUZZLE.chars().map(|mark| match mark.to_digit(10) {
        Some(digit) => char::from(b"KMNRWXYHV"[digit as usize - 1]),
        None => mark,
    });
    for page in [cut_off, page_of(&in_letters.collect::<String>())] {
        assert_eq!(only_scan(&page.pdf()).status(), Status::Unreadable);
    }
}

#[test]
fn a_large_table_a_crossword_and_squared_paper_are_passed_over() {
    let black = "..#....#.....#...".repeat(9);
    for cells in [&"11235".repeat(29)[..144], &black[..144], &".".repeat(144)] {
        let mut page = Page::default();
        page.regions(&[0; 144], (60.0, 60.0), 40.0);
        page.digits(cells, (60.0, 60.0), 40.0);
        assert!(scans(&page.pdf()).unwrap().is_empty(), "{cells}");
    }
}

#[test]
fn no_part_of_a_samurai_that_is_cut_off_is_sure() {
    let mut page = Page::default();
    for (col, row) in [
        (0.0, 0.0),
        (12.0, 0.0),
        (6.0, 6.0),
        (0.0, 12.0),
        (12.0, 12.0),
    ] {
        let cells = if col == 6.0 { &".".repeat(81) } else { PUZZLE };
        page.board(cells, (30.0 + 25.0 * col, 200.0 + 25.0 * row), 25.0);
    }
    let found = scans(&page.pdf()).unwrap();
    assert!(!found.is_empty() && found.iter().all(|scan| scan.status() != Status::Sure));
}

#[test]
fn answers_are_read_however_close_they_stand() {
    let answer = answer();
    let with_gap = |gap: f32| {
        let mut page = Page::default();
        for (col, row) in itertools::iproduct!([0.0, 1.0, 2.0], [0.0, 1.0]) {
            page.board(
                &answer,
                (30.0 + (162.0 + gap) * col, 90.0 + (162.0 + gap) * row),
                18.0,
            );
        }
        scans(&page.pdf()).unwrap()
    };
    for gap in [0.0, 3.0, 6.0] {
        let found = with_gap(gap);
        assert_eq!(
            found.iter().map(clues).collect::<Vec<_>>(),
            [answer.as_str(); 6]
        );
        assert!(found.iter().all(|scan| scan.status() == Status::Sure));
    }
}

#[test]
fn a_grid_is_read_by_its_boxes_if_its_other_lines_are_dotted_but_a_keypad_is_not() {
    let mut keypad = Page::default();
    keypad.regions(&[0, 1, 2, 3, 4, 5, 6, 7, 8], (100.0, 120.0), 120.0);
    let mut dotted = Page::default();
    dotted.regions(&[0, 1, 2, 3, 4, 5, 6, 7, 8], (100.0, 120.0), 120.0);
    dotted.digits(PUZZLE, (100.0, 120.0), 40.0);
    dotted.set("[1 9] 0 d");
    dotted.regions(&[0; 81], (100.0, 120.0), 40.0);
    assert_eq!(clues(&only_scan(&dotted.pdf())), PUZZLE);

    for (nth, digit) in ('1'..='9').enumerate() {
        let (col, row) = ((nth % 3) as f32, (nth / 3) as f32);
        keypad.text(
            &digit.to_string(),
            (152.0 + 120.0 * col, 190.0 + 120.0 * row),
            27.0,
        );
    }
    assert!(scans(&keypad.pdf()).unwrap().is_empty());
}
