//! Pencil marks: reading them, writing them, and keeping them.

use fastrand::Rng;
use garns::{Board, Cell, Draft, OutputFormat, ReadOptions, Reader, Solver, Writer, revise};
use itertools::Itertools;

use crate::corpus::{shared, table};
use crate::fixtures::PUZZLE;
use crate::{board, cell, verdicts};

const FOR_POSITIONS: [OutputFormat; 4] = [
    OutputFormat::PencilMarks,
    OutputFormat::Sdx,
    OutputFormat::Candidates,
    OutputFormat::HoDoKu,
];

fn text(board: &Board, format: OutputFormat) -> String {
    Writer::new(format).text(board).unwrap()
}

fn status(board: &Board) -> &'static str {
    Solver::new().solve(board).unwrap().status()
}

fn all_cells(size: u16) -> impl Iterator<Item = Cell> {
    let pairs = (1..=size).cartesian_product(1..=size);
    pairs.map(|(row, col)| Cell::new(row, col))
}

fn marked_puzzle() -> Board {
    let mut marked = board(PUZZLE, "");
    marked.fill_marks().unwrap();
    marked
}

/// The groups of the marked puzzle, with some replaced, as nine bare rows.
fn rows_with(changes: &[(&str, &str)]) -> String {
    let sdx = text(&marked_puzzle(), OutputFormat::Sdx);
    let mut groups = sdx.split_whitespace().collect_vec();
    for (name, group) in changes {
        let at = cell(name);
        groups[usize::from(at.row() * 9 + at.col() - 10)] = group;
    }
    groups.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

/// For each cell, its digit or its marks.
fn contents(board: &Board) -> Vec<Vec<u16>> {
    let content = |cell| match board.value(cell) {
        Some(value) => vec![value],
        None => board.marks(cell).unwrap().to_vec(),
    };
    all_cells(9).map(content).collect()
}

/// The puzzle part of the way through a correct solve, with every empty cell marked.
fn random_position(rng: &mut Rng) -> Board {
    let mut position = board(PUZZLE, "");
    let outcome = Solver::new().solve(&position).unwrap();
    let solution = outcome.unique().unwrap();
    let share = rng.u8(..90);
    for (cell, value) in solution.filled() {
        if position.value(cell).is_none() && rng.u8(..100) < share {
            position.set_entry(cell, Some(value)).unwrap();
        }
    }
    position.fill_marks().unwrap();
    for (cell, value) in solution.filled() {
        if let Some(mut marks) = position.marks(cell).map(<[u16]>::to_vec) {
            marks.retain(|&mark| mark == value || rng.u8(..5) > 0);
            position.set_marks(cell, Some(&marks)).unwrap();
        }
    }
    position
}

#[test]
fn a_position_comes_back_from_each_of_its_formats() {
    let mut rng = Rng::with_seed(17);
    for _ in 0..200 {
        let position = random_position(&mut rng);
        for format in FOR_POSITIONS {
            let written = text(&position, format);
            let mut back: Board = written.parse().expect(&written);
            back.fill_marks().unwrap();
            assert_eq!(contents(&back), contents(&position), "{written}");
            assert_eq!(status(&back), "unique", "{written}");
            if matches!(format, OutputFormat::Sdx | OutputFormat::HoDoKu) {
                assert_eq!(back.entries(), position.entries(), "{written}");
            }
        }
    }
}

#[test]
fn marks_come_back_exactly_from_the_formats_that_hold_any_board() {
    let mut rng = Rng::with_seed(18);
    for size in [1, 4, 6, 9, 12, 16] {
        let mut marked = board(&".".repeat(usize::from(size * size)), "");
        for cell in all_cells(size) {
            let values = (1..=size).filter(|_| rng.u8(..4) == 0).collect_vec();
            if !values.is_empty() {
                marked.set_marks(cell, Some(&values)).unwrap();
            }
        }
        let back: Board = text(&marked, OutputFormat::FPuzzles).parse().unwrap();
        assert_eq!(back, marked);
        marked.set_marks(cell("r1c1"), Some(&[])).unwrap();
        for format in [OutputFormat::Sized, OutputFormat::Json] {
            assert_eq!(text(&marked, format).parse::<Board>().unwrap(), marked);
        }
    }
    assert!(!text(&board(PUZZLE, ""), OutputFormat::Json).contains("marks"));
}

#[test]
fn marks_that_are_typed_wrongly_are_refused_at_their_place() {
    let typed = board(PUZZLE, "marks r1c1=531 r1c3=1,9\nMarks R2C1=_");
    assert_eq!(typed.marks(cell("r1c1")).unwrap(), [1, 3, 5]);
    assert_eq!(typed.marks(cell("r1c3")).unwrap(), [1, 9]);
    assert_eq!(typed.marks(cell("r2c1")).unwrap(), [0; 0]);
    let empty = format!("2\n{}\n", ". ".repeat(16));
    let json = |marks| format!(r#"{{"size":1,"clues":[[0]],"marks":{marks}}}"#);
    for (text, cause) in [
        (
            empty.clone() + "marks r1c1=1x",
            "column 7: `r1c1=1x` is not",
        ),
        (empty.clone() + "marks r1c1 12", "column 7: `r1c1` is not"),
        (empty.clone() + "marks r1c1=", "column 7: `r1c1=` is not"),
        (empty.clone() + "marks r1c1=15", "column 7: 5 "),
        (empty.clone() + "marks r5c1=1", "column 7: r5c1"),
        (empty.clone() + "marks r1c1=1 r1c1=2", "marked twice"),
        (empty.clone() + "mraks r1c1=12", "`mraks`"),
        (json("[[1]]"), "must be an object"),
        (json(r#"{"r1c1":1}"#), "must be a list"),
        (json(r#"{"r1c1":[2]}"#), "2 "),
        (json(r#"{"first":[1]}"#), "`first`"),
    ] {
        let found = verdicts(&text).join("\n");
        assert!(found.starts_with('!') && found.contains(cause), "{found}");
    }
}

#[test]
fn only_the_centre_marks_of_f_puzzles_are_marks() {
    let cells = r#"{"centerPencilMarks":[2,"1"]},{"cornerPencilMarks":[1]}],
        [{"centerPencilMarks":[]},{"centerPencilMarks":["A"]}"#;
    let draft: Draft = format!(r#"{{"size":2,"grid":[[{cells}]]}}"#)
        .parse()
        .unwrap();
    let marks = draft.board().marked_cells().collect_vec();
    assert_eq!(marks, [(cell("r1c1"), &[1, 2][..])]);
    assert!(draft.hints()[0].to_string().contains("r2c2"));
}

#[test]
fn frames_labels_and_markup_change_nothing() {
    let framed = text(&marked_puzzle(), OutputFormat::PencilMarks);
    let expected: Board = framed.parse().unwrap();
    let mut labels = 'A'..;
    let labelled = framed.lines().map(|line| match line.starts_with('|') {
        true => format!("{} {line} <- look", labels.next().unwrap()),
        false => format!("  {line}"),
    });
    let labelled = format!("    1 2 3 4 5 6 7 8 9\n{}", labelled.format("\n"));
    for variant in [
        framed.replace('|', "!"),
        framed.replace('|', "│").replace('-', "─").replace('+', "┼"),
        framed.replace('+', "."),
        framed.replace("| 1", "|*1").replace("9 ", "9#"),
        framed.replace('\n', "\r\n\r\n"),
        format!("Stuck here, any ideas?\n[code]\n{framed}[/code]\n"),
        rows_with(&[]).replace(' ', "\t"),
        labelled,
    ] {
        assert_eq!(
            variant.parse::<Board>().as_ref(),
            Ok(&expected),
            "{variant}"
        );
    }
}

#[test]
fn a_lone_digit_is_a_last_candidate_unless_the_puzzle_needs_it() {
    let solution = Solver::new().solve(&marked_puzzle()).unwrap();
    let value = solution.unique().unwrap().get(cell("r1c1")).unwrap();
    let narrowed: Board = rows_with(&[("r1c1", &value.to_string())]).parse().unwrap();
    assert_eq!(narrowed.value(cell("r1c1")), None);
    assert_eq!(narrowed.marks(cell("r1c1")).unwrap(), [value]);

    // The player has left each clue in turn among the marks of a cell in its row.
    let marked = marked_puzzle();
    for (clue, value) in marked.clues().filled() {
        let mut in_row = marked.marked_cells();
        let (other, marks) = in_row.find(|(cell, _)| cell.row() == clue.row()).unwrap();
        let stale = marks.iter().chain([&value]).sorted().join("");
        let read: Board = rows_with(&[(&other.to_string(), &stale)]).parse().unwrap();
        assert_eq!(status(&read), "unique", "{clue}");
    }
}

#[test]
fn a_sukaku_is_never_called_ambiguous() {
    let mut sukaku = board(&".".repeat(81), "");
    let solution = Solver::new().solve(&marked_puzzle()).unwrap();
    for (cell, value) in solution.unique().unwrap().filled() {
        sukaku
            .set_marks(cell, Some(&[value, value % 9 + 1]))
            .unwrap();
    }
    for format in FOR_POSITIONS {
        let read: Board = text(&sukaku, format).parse().unwrap();
        assert_eq!(read.unchecked(), ["sukaku"]);
        assert_eq!(status(&read), "unknown");
        assert_eq!(format.require_keeps_unchecked(&read), Ok(()));
        // Candidates that only repeat what the clues say are no part of the puzzle.
        let sparse = board(&format!("123{}", ".".repeat(78)), "");
        assert_eq!(status(&text(&sparse, format).parse().unwrap()), "ambiguous");
    }
}

#[test]
fn a_clipboard_of_two_or_three_grids_is_one_position() {
    let grid = |cells: &str| text(&board(cells, ""), OutputFormat::Grid);
    let solution = Solver::new().solve(&marked_puzzle()).unwrap();
    let value = solution.unique().unwrap().get(cell("r1c1")).unwrap();
    let mut position = board(PUZZLE, &format!("entries r1c1={value}"));
    position.fill_marks().unwrap();
    let (clues, progress) = (grid(PUZZLE), grid(&format!("{value}{}", &PUZZLE[1..])));
    let marks = text(&position, OutputFormat::PencilMarks);

    let three = format!("{clues}\n\n{progress}\n\n{marks}\n");
    assert_eq!(three.parse::<Board>().unwrap(), position);
    assert_eq!(verdicts(three.repeat(3)), ["valid"; 3]);
    let two: Board = format!("{clues}\n{marks}").parse().unwrap();
    assert_eq!(two.clues(), position.clues());
    assert_eq!(contents(&two), contents(&position));

    let other = grid(&PUZZLE.replace('7', ".").replace('2', "7"));
    assert_eq!(verdicts(format!("{other}\n{marks}")).len(), 2);
    assert_eq!(verdicts(format!("{clues}\n{progress}")).len(), 2);
}

#[test]
fn damage_is_named_at_its_place() {
    assert_eq!(verdicts(rows_with(&[("r2c1", "5B")])), ["e2,1"]);
    assert_eq!(verdicts(rows_with(&[("r2c1", "558")])), ["e2,1"]);
    assert_eq!(verdicts(rows_with(&[("r2c1", "")])), ["e2,9"]);
    assert_eq!(verdicts(rows_with(&[("r2c1", "58 58")])), ["e2,10"]);
    let draft: Draft = rows_with(&[("r2c1", "*5B")]).parse().unwrap();
    let span = draft.findings().next().unwrap().span().unwrap();
    assert_eq!((span.line(), span.column(), span.width()), (2, 2, 2));

    let string = text(&marked_puzzle(), OutputFormat::Candidates);
    assert_eq!(
        verdicts(format!("{}x{}", &string[..20], &string[21..])),
        ["e1,3"]
    );
    let line = format!(":0000:x:{PUZZLE}");
    for (text, cause) in [
        (string[1..].to_owned(), "column 2: a string of candidates"),
        (string[..400].to_owned(), "this one has 400"),
        (format!("{} {PUZZLE}", string.trim()), "a line of its own"),
        (format!("{line}:111 40::"), "column 95: `40` is not"),
        (format!("{line}:111 31"), "cut short"),
        (format!(":0?00:x:{PUZZLE}:40::"), "`40` is not"),
        (format!("{line}.:::"), "82 cells"),
    ] {
        let found = verdicts(&text).join("\n");
        assert!(found.starts_with('!') && found.contains(cause), "{found}");
    }
}

#[test]
fn a_slip_in_a_plain_grid_is_not_taken_for_pencil_marks() {
    let solution = Solver::new().solve(&marked_puzzle()).unwrap();
    let values = solution.unique().unwrap().values();
    let mut cells = values.map(|value| value.to_string()).collect_vec();
    cells[10] = "12".to_owned();
    for gap in [" ", "   ", "\t", ","] {
        let rows = cells.chunks(9).map(|row| row.join(gap)).join("\n");
        assert_eq!(verdicts(rows), ["e2,2"]);
    }
}

#[test]
fn a_lost_doubled_or_broken_line_is_never_silent_and_spares_the_neighbours() {
    let mut rng = Rng::with_seed(19);
    for format in [OutputFormat::PencilMarks, OutputFormat::Sdx] {
        for _ in 0..40 {
            let whole = text(&marked_puzzle(), format);
            let mut lines = whole.lines().collect_vec();
            let rows = (0..lines.len()).filter(|&at| !lines[at].starts_with('+'));
            let at = rng.choice(rows.collect_vec()).unwrap();
            match rng.u8(..4) {
                0 => drop(lines.remove(at)),
                1 => lines.insert(at, lines[at]),
                2 => {
                    let (start, end) = lines[at].split_at(rng.usize(3..lines[at].len() - 4));
                    lines.splice(at..=at, [start, end]);
                }
                _ => lines[at] = &lines[at][..rng.usize(3..lines[at].len() / 2)],
            }
            let file = format!("{whole}\n{}\n\n{whole}", lines.join("\n"));
            let found = verdicts(&file);
            let sound = found.iter().positions(|verdict| verdict == "valid");
            assert!(found.len() > 2, "{found:?}\n{file}");
            assert_eq!(sound.collect_vec(), [0, found.len() - 1], "{file}");
        }
    }
}

#[test]
fn a_long_file_of_hodoku_lines_keeps_its_marks() {
    let file = format!(":0000:x:{PUZZLE}:111::\n").repeat(40);
    let mut boards = 0;
    for verdict in Reader::new(file.as_bytes()).puzzles() {
        let garns::batch::Verdict::Board(draft) = verdict.unwrap() else {
            panic!("a run has no marks");
        };
        assert_eq!(draft.board().marks(cell("r1c1")).unwrap(), [3, 5]);
        boards += 1;
    }
    assert_eq!(boards, 40);
}

#[test]
fn a_digit_is_erased_from_the_cells_that_see_it() {
    let marks = "marks r1c9=15 r9c1=5 r2c2=56 r5c5=56 r2c3=57 r4c4=58 r7c2=59";
    let rules = format!("entries r1c1=5\ncage ? r1c1 r4c4\n{marks}");
    let mut position = board(&".".repeat(81), &rules);
    position.erase_marks_around(cell("r1c1")).unwrap();
    let left = "marks r1c9=1 r2c2=6 r5c5=56 r2c3=7 r4c4=8 r7c2=59";
    assert_eq!(
        position,
        board(&".".repeat(81), &rules.replace(marks, left))
    );

    let rules = "anti-knight\nentries r3c3=5\nmarks r4c5=15 r5c5=15";
    let mut position = board(&".".repeat(81), rules);
    position.erase_marks_around(cell("r3c3")).unwrap();
    assert_eq!(position.marks(cell("r4c5")).unwrap(), [1]);
    assert_eq!(position.marks(cell("r5c5")).unwrap(), [1, 5]);
}

#[test]
fn filling_in_keeps_the_players_marks_and_heeds_cages() {
    let mut position = board(&".".repeat(16), "cage 3 r1c1 r1c2\nmarks r4c4=3");
    position.fill_marks().unwrap();
    assert_eq!(position.marks(cell("r1c1")).unwrap(), [1, 2]);
    assert_eq!(position.marks(cell("r4c4")).unwrap(), [3]);
    assert_eq!(position.marks(cell("r3c3")).unwrap(), [1, 2, 3, 4]);
}

#[test]
fn a_picture_shows_the_marks_of_empty_cells() {
    let position = board(PUZZLE, "marks r1c1=135 r1c2=12");
    let picture = text(&position, OutputFormat::Svg);
    let marks = picture.lines().filter(|line| line.contains(r#""mark""#));
    let places = marks.map(|line| line.split('"').skip(3).step_by(2).take(2).join(","));
    assert_eq!(places.collect_vec(), ["10,14.5", "38,14.5", "24,28.5"]);
}

#[test]
fn mending_a_file_keeps_its_marks() {
    let sized = marked_puzzle().to_string();
    for (whole, slip) in [
        (&sized, (". 7 .", ". ? .")),
        (&rows_with(&[]), (" 7 ", " ? ")),
    ] {
        let damaged = whole.replacen(slip.0, slip.1, 1);
        let draft: Draft = damaged.parse().unwrap();
        let repair = Solver::new().repair(&draft, 1).unwrap();
        let best = &repair.suggestions()[0];
        assert!(best.board().marked_cells().eq(draft.board().marked_cells()));
        let mended = garns::rewrite(damaged.as_bytes(), best.replacements().unwrap());
        assert_eq!(&mended.unwrap(), whole);
    }

    let revised = |file: &str, board: &Board| {
        let boards = [(0, board.to_string().parse().unwrap())].into();
        revise(file.as_bytes(), &ReadOptions::new(), &boards).unwrap()
    };
    let mut changed = marked_puzzle();
    changed.set_marks(cell("r1c1"), Some(&[1])).unwrap();
    changed.set_clue(cell("r1c2"), None).unwrap();
    assert_eq!(
        revised(&sized, &changed).text().parse(),
        Ok(changed.clone())
    );
    // A grid of pencil marks has no way to write a clue that is taken away.
    let grid = rows_with(&[]);
    let revision = revised(&grid, &changed);
    assert_eq!((revision.text(), revision.unwritten()), (&*grid, &[0][..]));
}

#[test]
#[ignore = "reads ../shared"]
fn the_samples_of_pencil_marks_are_read() {
    let mut samples = table("samples/EXPECTED.tsv");
    samples.retain(|sample| crate::corpus::has_pencil_marks(&sample["file"]));
    assert!(samples.len() >= 7);
    for expected in samples {
        let name = &expected["file"];
        let bytes = shared(&format!("samples/{name}"));
        let drafts: Vec<Draft> = Reader::new(&bytes[..]).try_collect().unwrap();
        assert_eq!(drafts.len().to_string(), expected["boards"], "{name}");
        assert!(drafts.iter().all(|draft| !draft.is_damaged()), "{name}");
        let first = drafts[0].board();
        assert_ne!(status(first), "ambiguous", "{name}");
        // The table shows HoDoKu's clues, and every lone digit of the other formats.
        let shown = |cell| match first.marks(cell) {
            _ if name.contains("hodoku") => first.clues().get(cell),
            Some(&[last]) => Some(last),
            _ => first.value(cell),
        };
        let digits = all_cells(9).map(|cell| shown(cell).unwrap_or(0)).join("");
        assert_eq!(digits.replace('0', "."), expected["first_board"], "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_line_of_hodokus_library_is_read_and_written_back() {
    let library = String::from_utf8(shared("steps/reglib.txt")).unwrap();
    let drafts: Vec<Draft> = Reader::new(library.as_bytes()).try_collect().unwrap();
    assert_eq!(drafts.len(), library.lines().count());
    for (draft, line) in drafts.iter().zip(library.lines()) {
        assert!(draft.is_valid(), "{line}");
        assert_eq!(status(draft.board()), "unique", "{line}");
        let fields = line.split(':').collect_vec();
        for struck in fields[4].split_whitespace() {
            let marks = draft
                .board()
                .marks(cell(&format!("{},{}", &struck[1..2], &struck[2..])));
            let value = struck[..1].parse().unwrap();
            assert!(!marks.unwrap_or_default().contains(&value), "{line}");
        }
        let written = text(draft.board(), OutputFormat::HoDoKu);
        assert_eq!(
            written.split(':').nth(3).unwrap(),
            fields[3].replace('0', ".")
        );
        assert_eq!(&written.parse::<Board>().unwrap(), draft.board(), "{line}");
    }
}
