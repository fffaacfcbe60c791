//! Pairing puzzles with their answers, and their errata.

use garns::{
    Archive, Board, Cell, Draft, Geometry, Lang, PrintedBoard, ReadOptions, Reader, Recipe, Solver,
    Span,
};
use itertools::Itertools;

/// Its clues have the symmetry of a half turn, and it needs the one in r1c2.
pub const PUZZLE: &str =
    ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";
pub const OTHER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub fn answer_of(puzzle: &str) -> String {
    let outcome = Solver::new().solve(&puzzle.parse().unwrap()).unwrap();
    outcome.unique().unwrap().values().join("")
}

/// `cells` with another character in one cell.
pub fn with(cells: &str, cell: &str, mark: char) -> String {
    let cell: Cell = cell.parse().unwrap();
    let at = usize::from(9 * (cell.row() - 1) + cell.col() - 1);
    format!("{}{mark}{}", &cells[..at], &cells[at + 1..])
}

pub fn printed(text: &str) -> Vec<PrintedBoard> {
    let reader = Reader::with_options(text.as_bytes(), ReadOptions::new().labels_as_titles(true));
    let drafts = reader.zip(1..);
    drafts
        .map(|(draft, index)| PrintedBoard::new("a.txt", index, &draft.unwrap()))
        .collect()
}

fn archive(lines: &[&str]) -> Archive {
    Archive::new(printed(&lines.join("\n")), Solver::new).unwrap()
}

fn remarks(archive: &Archive) -> Vec<String> {
    archive.remarks().iter().map(ToString::to_string).collect()
}

/// The errata of the first puzzle, as `r1c2 7>3`, with `answer` or `?` if that applies.
fn errata(archive: &Archive) -> Vec<String> {
    let errata = archive.puzzles()[0].errata().iter().map(|erratum| {
        let place = if erratum.is_in_answer() {
            "answer "
        } else {
            ""
        };
        let mark = if erratum.is_proved() { "" } else { "?" };
        format!(
            "{place}{} {}>{}{mark}",
            erratum.cell(),
            erratum.printed(),
            erratum.meant()
        )
    });
    errata.collect()
}

#[test]
fn answers_are_found_by_their_content_and_the_rest_are_listed() {
    let spare = answer_of(OTHER).chars().rev().collect::<String>();
    let lone = PUZZLE.chars().rev().collect::<String>();
    let archive = archive(&[
        &answer_of(OTHER),
        PUZZLE,
        &spare,
        OTHER,
        &lone,
        &answer_of(PUZZLE),
    ]);
    let answers = archive
        .puzzles()
        .iter()
        .map(|puzzle| puzzle.answer().map(PrintedBoard::index));
    assert_eq!(answers.collect_vec(), [Some(6), Some(1), None]);
    assert_eq!(
        archive
            .spare_answers()
            .map(PrintedBoard::index)
            .collect_vec(),
        [3]
    );
    assert_eq!(remarks(&archive), [""; 0]);
}

#[test]
fn every_single_misprint_is_blamed_on_the_right_grid() {
    let answer = answer_of(PUZZLE);
    let board: Board = PUZZLE.parse().unwrap();
    for (cell, meant) in answer.parse::<Board>().unwrap().clues().filled() {
        let (name, wrong) = (cell.to_string(), meant % 9 + 1);
        let mark = char::from_digit(wrong.into(), 10).unwrap();
        let found = archive(&[PUZZLE, &with(&answer, &name, mark)]);
        assert_eq!(errata(&found), [format!("answer {name} {wrong}>{meant}")]);

        // A stray digit in the centre leaves the pattern symmetric, so nothing shows that it is a stray.
        if name == "r5c5" {
            continue;
        }
        let found = archive(&[&with(PUZZLE, &name, mark), &answer]);
        let meant = board.clues().get(cell).unwrap_or(0);
        assert_eq!(errata(&found), [format!("{name} {wrong}>{meant}")]);
        assert_eq!(found.puzzles()[0].mended(), board);
    }
}

#[test]
fn a_moved_clue_and_misprints_in_both_grids_are_told_apart() {
    let answer = answer_of(PUZZLE);
    let moved = with(&with(PUZZLE, "r1c2", '.'), "r1c1", '7');
    assert_eq!(
        errata(&archive(&[&moved, &answer])),
        ["r1c1 7>0", "r1c2 0>7"]
    );
    let both = archive(&[
        &with(PUZZLE, "r1c2", '1'),
        &with(&with(&answer, "r9c1", '.'), "r9c2", '9'),
    ]);
    assert_eq!(
        errata(&both),
        ["r1c2 1>7", "answer r9c1 0>9", "answer r9c2 9>2"]
    );
}

#[test]
fn a_lost_clue_is_mended_only_if_something_shows_where_it_stood() {
    let answer = answer_of(PUZZLE);
    let lost = with(PUZZLE, "r1c2", '.');
    assert_eq!(errata(&archive(&[&lost, &answer])), ["r1c2 0>7"]);

    // A minimal puzzle needs each of its clues, and this one has no symmetry.
    let recipe = Recipe::new(Geometry::new(9).unwrap()).seed(1);
    let minimal = Solver::new().generate(&recipe, 0..1).unwrap().remove(0);
    let cells = minimal.clues().values().join("").replace('0', ".");
    let (answer, mut suggestions) = (answer_of(&cells), 0);
    for (cell, _) in minimal.clues().filled() {
        let lost = with(&cells, &cell.to_string(), '.');
        let found = archive(&[&lost, &answer]);
        let (mended, erratum) = (found.puzzles()[0].mended(), &found.puzzles()[0].errata()[0]);
        let mark = char::from_digit(erratum.meant(), 10).unwrap();
        assert_eq!(
            answer_of(&with(&lost, &erratum.cell().to_string(), mark)),
            answer
        );
        assert_eq!(
            mended,
            if erratum.is_proved() { &cells } else { &lost }
                .parse()
                .unwrap()
        );
        suggestions += usize::from(!erratum.is_proved());
    }
    assert!(suggestions > 0);
}

#[test]
fn an_answer_may_leave_the_clues_out() {
    let around = answer_of(PUZZLE)
        .chars()
        .zip(PUZZLE.chars())
        .map(|(value, clue)| if clue == '.' { value } else { '.' })
        .collect::<String>();
    let found = archive(&[PUZZLE, &around]);
    assert_eq!((found.puzzles().len(), remarks(&found).len()), (1, 0));
    assert_eq!(
        errata(&archive(&[&with(PUZZLE, "r1c2", '1'), &around])),
        ["r1c2 1>7"]
    );
    assert_eq!(
        errata(&archive(&[&with(PUZZLE, "r1c2", '.'), &around])),
        ["r1c2 0>7"]
    );
    // A puzzle with the same solution and many clues is no answer.
    assert_eq!(
        archive(&[PUZZLE, &format!("{:.<81}", &answer_of(PUZZLE)[..66])])
            .puzzles()
            .len(),
        2
    );
}

#[test]
fn a_killer_is_paired_by_its_sums_and_a_wrong_one_is_mended() {
    let killer = include_str!("../../../../examples/killer.txt");
    let cage = killer.parse::<Board>().unwrap().geometry().cages()[0].clone();
    let (cell, sum) = (cage.cells()[0], cage.sum().unwrap());
    let misprinted = killer.replacen(
        &format!("cage {sum} {cell}"),
        &format!("cage {} {cell}", sum + 1),
        1,
    );
    let found = archive(&[&misprinted, &answer_of(killer)]);
    assert_eq!(errata(&found), [format!("{cell} {}>{sum}", sum + 1)]);
    assert_eq!(found.puzzles()[0].mended(), killer.parse().unwrap());
}

#[test]
fn an_answer_under_the_wrong_number_and_an_unsound_lone_puzzle_are_faults() {
    let stranger = answer_of(OTHER).chars().rev().collect::<String>();
    let reversed = PUZZLE.chars().rev().collect::<String>();
    let lines = [
        ("1", PUZZLE),
        ("2", OTHER),
        ("3", &reversed),
        (
            "4",
            &with(PUZZLE, "r1c2", '.')
                .replace('9', ".")
                .replace('5', "9"),
        ),
        ("1", &answer_of(PUZZLE)),
        ("2", &stranger),
        ("3", &answer_of(&reversed)),
    ];
    let lines = lines.map(|(number, cells)| format!("{cells} No. {number}"));
    assert_eq!(
        remarks(&archive(&lines.each_ref().map(String::as_str))),
        [
            "No. 2, line 2: the answer with its number, on line 6, is not its answer",
            "No. 4, line 4: it has several solutions, so clues or a rule may be missing",
        ]
    );
}

/// `cells` as a scan, in which `cell` has these chances and is in doubt.
fn scanned(cells: &str, page: u64, cell: Cell, chances: &[(usize, f32)]) -> PrintedBoard {
    let board: Board = cells.parse().unwrap();
    let certain = |value: u16| (0..=9).map(|other| f32::from(other == value)).collect_vec();
    let mut likelihoods = board.clues().values().map(certain).collect_vec();
    let own = &mut likelihoods[usize::from(9 * (cell.row() - 1) + cell.col() - 1)];
    own.fill(0.0);
    for &(value, chance) in chances {
        own[value] = chance;
    }
    let place = Span::on_page(page, 1);
    let draft = Draft::from_picture(board, place)
        .with_likelihoods(likelihoods)
        .unwrap();
    PrintedBoard::new("a.txt", page, &draft).scanned(place, &[cell], None)
}

#[test]
fn the_answer_settles_a_doubt_that_it_can_and_any_other_is_marked_in_the_text() {
    let (cell, answer) = (Cell::new(1, 2), printed(&answer_of(PUZZLE)).remove(0));
    let with_chances = |chances: &[(usize, f32)]| {
        let puzzle = scanned(&with(PUZZLE, "r1c2", '1'), 6, cell, chances);
        Archive::new(vec![puzzle, answer.clone()], Solver::new).unwrap()
    };
    let settled = with_chances(&[(1, 0.7), (7, 0.3)]);
    assert_eq!(remarks(&settled), [""; 0]);
    assert_eq!(
        *settled.puzzles()[0].printed().board(),
        PUZZLE.parse().unwrap()
    );

    let unsettled = with_chances(&[(1, 0.6), (7, 0.2), (0, 0.2)]);
    assert_eq!(
        (
            errata(&unsettled).len(),
            unsettled.puzzles()[0].printed().doubtful()
        ),
        (0, &[cell][..])
    );
    let again: Draft = unsettled.text(Lang::English).parse().unwrap();
    assert_eq!(
        again
            .findings()
            .map(|finding| finding.to_string())
            .collect_vec(),
        ["e1,2"]
    );
}

#[test]
fn the_text_keeps_what_was_printed_and_the_report_escapes_users_text() {
    let title = "No. 17 <script>";
    let found = archive(&[
        &format!("{} No. 17", with(PUZZLE, "r1c2", '1')),
        &answer_of(PUZZLE),
    ]);
    let text = found.text(Lang::English);
    assert!(
        text.contains("# Mended above: r1c2 is printed 1, but its answer on line 2 needs 7"),
        "{text}"
    );
    let [again] = &printed(&text)[..] else {
        panic!("one board is expected");
    };
    assert_eq!(
        (again.board(), again.board().number()),
        (&PUZZLE.parse().unwrap(), Some(17))
    );

    let errors = [garns::Message::new(title)];
    let report = found.report(&errors, Lang::Spanish, |_| Some("x\"y".to_owned()));
    assert!(!report.contains("<script>") && !report.contains("x\"y"));
    assert!(report.contains("N.º 17, línea 1") && report.contains("title=\"r1c2\""));
}

#[test]
fn a_solution_column_that_is_a_strangers_or_damaged_never_changes_its_puzzle() {
    let damaged = with(&answer_of(OTHER), "r1c4", 'x');
    let found = archive(&[
        "puzzle,solution",
        &format!("{PUZZLE},{}", answer_of(OTHER)),
        &format!("{OTHER},{damaged}"),
    ]);
    let remarks = remarks(&found);
    assert_eq!(
        remarks[0],
        "line 2: the solution that is given with it is not its solution"
    );
    assert!(
        remarks.len() == 2 && remarks[1].contains("in the solution that is given with it, at r1c4")
    );
    let again = printed(&found.text(Lang::English));
    assert!(
        again
            .iter()
            .map(PrintedBoard::board)
            .eq(&[PUZZLE, OTHER].map(|cells| cells.parse().unwrap()))
    );
}

#[test]
fn a_board_that_comes_with_its_solution_is_a_puzzle_however_full_it_is() {
    let answer = answer_of(PUZZLE);
    for blanks in [1, 3, 5, 6] {
        let puzzle = ".".repeat(blanks) + &answer[blanks..];
        let with_solution =
            |solution: &str| archive(&["puzzle,solution", &format!("{puzzle},{solution}")]);
        let sound = with_solution(&answer);
        assert_eq!((sound.puzzles().len(), remarks(&sound)), (1, vec![]));
        let misprinted = with_solution(&with(&answer, "r1c1", '7'));
        assert_eq!(
            errata(&misprinted),
            [format!("answer r1c1 7>{}", &answer[..1])]
        );
        assert_eq!(
            remarks(&with_solution(&answer_of(OTHER))),
            ["line 2: the solution that is given with it is not its solution"]
        );
    }
    // Nor is it the answer of another puzzle that has the same solution.
    let found = archive(&[&format!(".{},{answer}", &answer[1..]), "", PUZZLE]);
    assert!(found.puzzles()[0].answer().is_some() && found.puzzles()[1].answer().is_none());
}

#[test]
fn answers_under_each_others_numbers_are_faults_and_a_repeated_puzzle_shares_its_answer() {
    let lines = [
        (PUZZLE, 1),
        (OTHER, 2),
        (PUZZLE, 3),
        (&answer_of(PUZZLE), 2),
        (&answer_of(OTHER), 1),
    ];
    let lines = lines.map(|(cells, number)| format!("{cells} No. {number}"));
    let found = archive(&lines.each_ref().map(String::as_str));
    assert!(
        found
            .puzzles()
            .iter()
            .all(|puzzle| puzzle.answer().is_some())
    );
    assert_eq!(
        remarks(&found),
        [
            "No. 1, line 1: its answer on line 4 is printed as No. 2",
            "No. 2, line 2: its answer on line 5 is printed as No. 1"
        ]
    );
}

#[test]
fn one_answer_with_another_number_puts_the_number_in_doubt() {
    let (first, second) = (answer_of(PUZZLE), answer_of(OTHER));
    let third = with(PUZZLE, "r1c1", first.chars().next().unwrap());
    let lines = [
        (PUZZLE, 1),
        (&third, 1),
        (OTHER, 25),
        (&first, 1),
        (&second, 2),
    ];
    let lines = lines.map(|(cells, number)| format!("{cells} No. {number}"));
    let found = archive(&lines.each_ref().map(String::as_str));
    assert_eq!(
        remarks(&found),
        ["No. 25, line 3: check its number, since its answer on line 5 has the number 2"]
    );
}

#[test]
fn each_of_many_copies_of_a_puzzle_gets_its_own_answer() {
    const COPIES: u64 = 3000;
    let pair = ["123....2.1..4...", "1234341221434321"].map(|text| text.parse::<Draft>().unwrap());
    let boards = (1..=2 * COPIES).zip(pair.iter().cycle());
    let boards = boards.map(|(index, draft)| PrintedBoard::new("a.txt", index, draft));
    let archive = Archive::new(boards.collect(), Solver::new).unwrap();
    let answers = archive.puzzles().iter();
    let answers = answers.map(|puzzle| puzzle.answer().unwrap().index());
    assert!(answers.eq((1..=COPIES).map(|nth| 2 * nth)));
}

#[test]
fn a_long_search_for_answers_can_be_stopped() {
    let grids = (1111..5000).map(|start: u32| start.to_string().replace('0', "1"));
    let rest = &answer_of(OTHER)[4..];
    let text = grids.map(|start| format!("{start}{rest}\n")).join("") + PUZZLE;
    let stopped = Archive::new(printed(&text), || Solver::new().stop_when(|| true));
    assert_eq!(stopped.unwrap_err().kind(), garns::ErrorKind::Limit);
}
