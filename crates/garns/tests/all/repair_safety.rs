//! A clear choice is applied unseen, so it must do no harm.

use garns::{
    Board, Draft, Geometry, Reader, Recipe, RepairOptions, RepairStatus, Solver, Span, Symmetry,
};
use itertools::Itertools;

use crate::board;
use crate::corpus::shared;
use crate::fixtures::PUZZLE;
use crate::repair::{repair, sized};

fn symmetric_puzzles(count: u64) -> Vec<Board> {
    let recipe = Recipe::new(Geometry::new(9).unwrap()).symmetry(Symmetry::Rotate180);
    Solver::new().generate(&recipe, 0..count).unwrap()
}

fn line_of(grid: &garns::Grid) -> String {
    grid.values().join("")
}

fn solution_of(puzzle: &Board) -> String {
    line_of(Solver::new().solve(puzzle).unwrap().unique().unwrap())
}

#[test]
fn a_puzzle_with_one_solution_is_changed_only_on_request() {
    let restoring = RepairOptions::new().restore_symmetry(true);
    let mut restored = 0;
    for puzzle in symmetric_puzzles(20) {
        for &cell in Solver::new().audit(&puzzle).unwrap().redundant() {
            let mut sound = puzzle.clone();
            sound.set_clue(cell, None).unwrap();
            assert_eq!(repair(&sound.to_string()).clear_choice(), None, "{sound}");

            let draft: Draft = sound.to_string().parse().unwrap();
            let asked = Solver::new().repair_with(&draft, &restoring).unwrap();
            if let Some(choice) = asked.clear_choice() {
                assert_eq!(choice.board(), &puzzle);
                restored += 1;
            }
        }
    }
    assert!(restored > 10, "{restored}");
}

#[test]
fn a_solution_on_the_same_line_settles_a_wrong_digit() {
    let puzzle = board(PUZZLE, "");
    let (line, solution) = (line_of(puzzle.clues()), solution_of(&puzzle));
    let mut repaired = 0;
    for (index, printed) in line.char_indices().filter(|&(_, clue)| clue != '0') {
        let mut damaged = line.clone();
        damaged.replace_range(index..=index, if printed == '6' { "8" } else { "6" });
        let repair = repair(&format!("{damaged},{solution}"));
        // A wrong digit may leave a puzzle that has one solution, and that is never changed.
        if repair.status() != RepairStatus::Clean {
            let choice = repair.clear_choice().expect(&damaged);
            assert_eq!(choice.board().clues(), puzzle.clues(), "{damaged}");
            repaired += 1;
        }
    }
    assert!(repaired > 20, "{repaired}");
}

#[test]
fn a_repair_that_contradicts_an_entry_is_not_applied() {
    let text = sized().replacen("9 . . 8 . 3", "g . . 8 . 3", 1);
    assert!(repair(&text).clear_choice().is_some());
    let solution = solution_of(&board(PUZZLE, ""));
    let wrong = if solution.starts_with('1') { 3 } else { 1 };
    let entries = format!("{wrong}{}", &solution[1..]);
    let repair = repair(&format!("{},{entries}", PUZZLE.replacen("9..8", "g..8", 1)));
    assert_eq!(repair.clear_choice(), None);
    let reason = repair.suggestions()[0].reason().to_string();
    assert!(
        reason.ends_with("It does not agree with the entries."),
        "{reason}"
    );
}

#[test]
#[ignore = "takes ten seconds"]
fn boards_with_several_slips_are_seldom_made_worse() {
    let mut random = fastrand::Rng::with_seed(13);
    let (mut changed, mut harmed) = (0, 0);
    for (puzzle, slips) in symmetric_puzzles(300).iter().zip((1..=4).cycle()) {
        let printed = puzzle.clues().values().collect_vec();
        let mut read = printed.clone();
        let clues = printed.iter().positions(|&value| value != 0);
        for index in random.choose_multiple(clues, slips) {
            read[index] = (read[index] + random.u16(1..10)) % 10;
        }
        if let Some(choice) = repair(&read.iter().join("")).clear_choice() {
            let mut cells = itertools::izip!(choice.board().clues().values(), read, printed);
            changed += 1;
            harmed += usize::from(cells.any(|(new, read, printed)| read == printed && new != read));
        }
    }
    assert!(changed >= 10 && harmed <= 1, "{harmed} of {changed}");
}

#[test]
fn a_full_grid_is_an_answer_and_none_of_its_cells_is_emptied() {
    let answer = solution_of(&board(PUZZLE, ""));
    let mut random = fastrand::Rng::with_seed(26);
    for slips in (1..=2).cycle().take(60) {
        let mut read = answer.chars().collect_vec();
        for index in random.choose_multiple(0..81, slips) {
            let others = "123456789?o".chars().filter(|&other| other != read[index]);
            read[index] = random.choice(others.collect_vec()).unwrap();
        }
        let text = format!("3\n{}", read.iter().join(" "));
        let repair = repair(&text);
        let choice = repair.clear_choice().expect(&text);
        assert_eq!(line_of(choice.board().clues()), answer, "{text}");
        for suggestion in repair.suggestions() {
            assert_eq!(suggestion.board().clues().filled().count(), 81, "{text}");
        }
    }
}

#[test]
fn an_answer_that_has_lost_a_cell_or_a_digit_is_still_an_answer() {
    let answer = solution_of(&board(PUZZLE, ""));
    let short = repair(&format!("{}{}", &answer[..40], &answer[41..]));
    assert_eq!(line_of(short.suggestions()[0].board().clues()), answer);

    let with_gap = format!("0{}", &answer[1..]);
    let misprinted = repair(&format!("{}{}", &with_gap[..80], &answer[79..80]));
    let choice = misprinted.clear_choice().unwrap();
    assert_eq!(line_of(choice.board().clues()), with_gap);
}

/// Two moves restore the symmetry of this board, and one more change then happens to leave one
/// solution. But the symmetry says nothing for that change, and the digit was read correctly.
#[test]
fn symmetry_does_not_vouch_for_a_digit() {
    let repair =
        repair("8..74.29......14.....3.81.7.6.......753...612......8..6.19.3.....86......4.816..9");
    assert!(repair.suggestions()[0].edits().len() > 4);
    assert_eq!(repair.clear_choice(), None);
}

#[test]
fn rewriting_keeps_every_line_end() {
    let rewrite = |text: &str| {
        let repair = repair(text);
        garns::rewrite(
            text.as_bytes(),
            repair.clear_choice().unwrap().replacements().unwrap(),
        )
        .unwrap()
    };
    let clean = sized();
    for text in [
        clean.trim_end().to_owned(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r\n", 4),
        format!("\u{feff}{clean}\n\n"),
    ] {
        assert_eq!(rewrite(&text.replacen("9 . . 8", "g . . 8", 1)), text);
    }
}

#[test]
fn an_xml_declaration_names_the_encoding_of_the_output() {
    let xml = |encoding| format!("<?xml version=\"1.0\" encoding='{encoding}'?>\n<a>é</a>");
    let latin: Vec<u8> = xml("ISO-8859-1").chars().map(|c| c as u8).collect();
    let wide = format!("\u{feff}{}", xml("UTF-16"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let none: [(Span, String); 0] = [];
    for bytes in [latin, wide] {
        assert_eq!(garns::rewrite(&bytes[..], &none).unwrap(), xml("UTF-8"));
    }
    assert_eq!(
        garns::rewrite(xml("utf-8").as_bytes(), &none).unwrap(),
        xml("utf-8")
    );
}

#[test]
#[ignore = "reads ../shared"]
fn no_hard_puzzle_is_changed() {
    let text = shared("puzzles/top1465.txt");
    let mut warned = 0;
    for draft in Reader::new(&text[..]) {
        let repair = Solver::new().repair(&draft.unwrap(), 1).unwrap();
        assert_eq!(repair.clear_choice(), None);
        warned += usize::from(repair.status() == RepairStatus::Asymmetric);
    }
    assert!(warned > 0);
}

/// Whole pages are nearly all beyond repair. So each is also tried with only one or two of its
/// lines as they were scanned, and the other rows as they were printed.
#[test]
#[ignore = "reads ../shared"]
fn no_scanned_page_is_confidently_made_wrong() {
    let dots = ["00", "02", "09", "11", "13", "16"].map(|n| format!("{n}-dots"));
    let zeros = ["60", "62", "65", "69", "73", "76"].map(|n| format!("{n}-zeros"));
    let mut changed = 0;
    for page in dots.into_iter().chain(zeros) {
        let read =
            |kind| String::from_utf8(shared(&format!("repair/pages/{page}.{kind}.txt"))).unwrap();
        let (scanned, truth) = (read("ocr"), read("truth"));
        let printed: Board = truth.parse().unwrap();
        let blank = if page.ends_with("zeros") { "0" } else { "." };
        let mut texts = partly_scanned(&scanned, &truth.trim().replace('.', blank));
        texts.push(scanned);
        for text in texts {
            for draft in Reader::new(text.as_bytes()).flatten() {
                if let Some(choice) = Solver::new().repair(&draft, 1).unwrap().clear_choice() {
                    for cell in choice.edits().iter().map(|edit| edit.cell()) {
                        let new = choice.board().clues().get(cell);
                        assert_eq!(new, printed.clues().get(cell), "{cell} of {page}:\n{text}");
                    }
                    assert_eq!(solution_of(choice.board()), solution_of(&printed), "{page}");
                    changed += 1;
                }
            }
        }
    }
    assert!(changed >= 20, "only {changed} boards had a clear choice");
}

/// The printed rows, with each row and each pair of rows in turn as they were scanned. There are
/// none if the scan does not have one line for each row.
fn partly_scanned(scanned: &str, printed: &str) -> Vec<String> {
    let lines = scanned
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect_vec();
    if lines.len() != 9 {
        return Vec::new();
    }
    let mut texts = Vec::new();
    for chosen in (0..9).combinations_with_replacement(2) {
        let mut rows = (0..9).map(|row| &printed[9 * row..][..9]).collect_vec();
        for row in chosen {
            rows[row] = lines[row];
        }
        texts.push(rows.join("\n"));
    }
    texts
}
