//! Changed boards go back into their file, whose other text stays. Boards get their labels.

use fastrand::Rng;
use garns::{Draft, ReadOptions, Reader, revise};
use itertools::Itertools;

use crate::conservation::{formats, puzzle};

/// The new text, and the boards that were not written.
fn revised(file: &str, boards: &[(usize, &str)]) -> (String, Vec<usize>) {
    let boards = boards.iter().map(|(at, text)| (*at, text.parse().unwrap()));
    let revision = revise(file.as_bytes(), &ReadOptions::new(), &boards.collect()).unwrap();
    (revision.text().to_owned(), revision.unwritten().to_vec())
}

#[test]
fn a_revised_file_is_the_one_that_would_have_been_written() {
    let mut rng = Rng::with_seed(1);
    for format in formats() {
        for line_end in ["\n", "\r\n"] {
            let file_of = |puzzles: &[(String, String)]| {
                let mut boards = (puzzles.iter().zip(1..))
                    .map(|((cells, solved), number)| (format.write)(cells, solved, number));
                (format.header.to_owned() + &boards.join(format.between)).replace('\n', line_end)
            };
            let mut puzzles = (0..3).map(|_| puzzle(&mut rng)).collect_vec();
            let before = file_of(&puzzles);
            let position = rng.usize(..3);
            puzzles[position] = puzzle(&mut rng);
            let after = file_of(&puzzles);

            let new: Draft = Reader::new(after.as_bytes())
                .nth(position)
                .unwrap()
                .unwrap();
            let boards = [(position, new)].into();
            let revision = revise(before.as_bytes(), &ReadOptions::new(), &boards).unwrap();
            assert_eq!(revision.text(), after, "{}", format.name);
            assert!(revision.unwritten().is_empty(), "{}", format.name);
        }
    }
}

#[test]
fn damage_is_mended_in_whole_or_in_part() {
    let sound = "2\n1 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1";
    for (damaged, mended) in [
        ("2\nS 2 . 4\n3 . .\n. . 4 .\n. 3 . 1", sound),
        ("2\n1 2 . 4\n3 . . .\n. . 4 . .\n. 3 . 1", sound),
        ("2\n1 2 . 4\n3 . . .\n. . 4 .", sound),
        (
            "2\nS 2 . 4\n3 . . .\n. . A .\n. 3 . 1",
            "2\nS 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1",
        ),
    ] {
        assert_eq!(revised(damaged, &[(0, mended)]), (mended.into(), vec![]));
    }
    let lines = ".2.43.....4..3.1 one\n.2.43....4..3.1 two\n";
    let expected = ".2.43.....4..3.1 one\n12.43.....4..3.1 two\n";
    assert_eq!(revised(lines, &[(1, sound)]), (expected.into(), vec![]));
}

#[test]
fn rules_and_entries_are_rewritten_in_the_sized_format() {
    let cells = format!("2\n{}", ". . . .\n".repeat(4));
    let file = format!("{cells}Cage 3 r1c1 r1c2  # top\nentries r4c4=1\n\n# Next\n{cells}");
    let first = format!("{cells}cage 4 r1c1 r1c2\nentries r4c4=2");
    let second = format!("{cells}cage 7 r2c1 r2c2\nentries r1c1=1");
    let expected = format!(
        "{cells}cage 4 r1c1 r1c2  # top\nentries r4c4=2\n\n# Next\n{cells}cage 7 r2c1 r2c2\n"
    );
    let crlf = |text: String| text.replace('\n', "\r\n");
    let revision = revised(&crlf(file), &[(0, &first), (1, &second)]);
    assert_eq!(revision, (crlf(expected), vec![]));
}

#[test]
fn a_change_that_the_format_cannot_hold_is_named_and_spares_the_others() {
    let file = ".2.43.....4..3.1\n".repeat(3);
    let killer = "2\n. 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1\ncage 3 r1c1 r1c2";
    let other = "12.43.....4..3.1";
    let (text, unwritten) = revised(&file, &[(0, other), (1, killer), (2, other), (7, other)]);
    assert_eq!(text, format!("{other}\n.2.43.....4..3.1\n{other}\n"));
    assert_eq!(unwritten, [1, 7]);
}

#[test]
fn labels_become_titles_only_when_asked_for() {
    let rows = "0204\n3000\n0040\n0301";
    let line = rows.replace('\n', "");
    for (text, expected) in [
        (
            format!("Grid 01\n{rows}\nGrid 02\n{rows}\n\n{rows}"),
            vec!["Grid 01", "Grid 02", ""],
        ),
        (
            format!("id,puzzle,level\nA7,{line},hard"),
            vec!["A7 · hard"],
        ),
        (
            format!("# Monday\n{line}\n{line} # easy"),
            vec!["Monday", "easy"],
        ),
        (format!("{{\"id\": 1, \"puzzle\": \"{line}\"}}"), vec![""]),
    ] {
        let titles = |asks| {
            Reader::with_options(text.as_bytes(), ReadOptions::new().labels_as_titles(asks))
                .map(|draft| draft.unwrap().board().title().unwrap_or("").to_owned())
                .collect_vec()
        };
        assert_eq!(titles(true), expected, "{text}");
        assert!(titles(false).iter().all(String::is_empty));
    }
}

#[test]
fn a_column_of_solutions_takes_a_gap_and_outlasts_a_board_with_no_entries() {
    let file = "0204300000400301,1234341221434321\n";
    let gap = "0204300000400301,0234341221434321\n";
    assert_eq!(revised(file, &[(0, gap)]), (gap.into(), vec![]));
    let mended = revised(file, &[(0, "12.43.....4..3.1")]);
    assert_eq!(mended, (file.replacen('0', "1", 1), vec![]));
}

#[test]
fn play_never_replaces_a_solution() {
    let file = "puzzle,solution\n123....2.1..4...,1234341221434321\n";
    let played = [(
        0,
        "2\n1 2 3 .\n. . . 2\n. 1 . .\n4 . . .\nentries r1c4=4"
            .parse()
            .unwrap(),
    )]
    .into();
    let revision = garns::revise(file.as_bytes(), &ReadOptions::new(), &played).unwrap();
    assert_eq!((revision.text(), revision.unwritten()), (file, &[][..]));
}
