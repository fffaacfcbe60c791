//! Every job on overlapping grids.

use std::collections::BTreeSet;

use fastrand::Rng;
use garns::{
    Board, Cell, Draft, Geometry, Grade, Lang, LiveBoard, Outcome, OutputFormat, Reader, Recipe,
    Solver, StepOptions, StepStatus, Symmetry, Writer,
};
use itertools::{Itertools, iproduct};

use crate::codes;
use crate::overlap_reading::{SHAPELY, geometry, sound};

const SAMURAI: &str = include_str!("../../../../examples/samurai.txt");

fn generated(recipe: Recipe) -> Board {
    Solver::new()
        .generate(&recipe.seed(1), 0..1)
        .unwrap()
        .swap_remove(0)
}

/// The codes of the repeats, worked out from the corners of the grids alone.
fn naive_codes(board: &Board, has_diagonals: bool) -> Vec<String> {
    let mut found = BTreeSet::new();
    for corner in board.geometry().layout().unwrap().corners() {
        let value = |(row, col)| board.value(Cell::new(corner.row() + row, corner.col() + col));
        for (a, b) in iproduct!(0..9, 0..9)
            .collect_vec()
            .into_iter()
            .tuple_combinations()
        {
            let is_on_diagonal = a.0 == a.1 && b.0 == b.1 || a.0 + a.1 == 8 && b.0 + b.1 == 8;
            let shares = [
                a.0 == b.0,
                a.1 == b.1,
                (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3),
                has_diagonals && is_on_diagonal,
            ];
            for rule in
                (0..4).filter(|&rule| shares[rule] && value(a).is_some() && value(a) == value(b))
            {
                found.insert((rule, corner.row() + b.0, corner.col() + b.1));
            }
        }
    }
    let code =
        |(rule, row, col): (usize, u16, u16)| format!("{}{row},{col}", ['r', 'c', 'b', 'd'][rule]);
    found.into_iter().map(code).collect()
}

#[test]
fn findings_are_those_of_each_grid_once_and_a_live_board_follows_them() {
    let mut rng = Rng::with_seed(1);
    for (layout, has_diagonals) in iproduct!(
        ["samurai", "butterfly", "flower", "windmill"],
        [false, true]
    ) {
        let mut geometry = geometry(layout);
        if has_diagonals {
            geometry.add_diagonal(garns::Diagonal::Main);
            geometry.add_diagonal(garns::Diagonal::Anti);
        }
        let (mut live, mut followed) = (LiveBoard::new(Board::new(geometry.clone())), Vec::new());
        for _ in 0..200 {
            let cell = Cell::new(
                rng.u16(1..=geometry.height()),
                rng.u16(1..=geometry.width()),
            );
            let Ok(change) = live.set_entry(cell, Some(rng.u16(1..=9))) else {
                assert!(!geometry.has_cell(cell));
                continue;
            };
            followed.retain(|finding| !change.vanished().contains(finding));
            followed.extend_from_slice(change.appeared());
            for unit in geometry.units() {
                assert_eq!(
                    geometry.units_at(cell).contains(&unit),
                    geometry.cells(unit).contains(&cell)
                );
            }
        }
        let expected = naive_codes(live.board(), has_diagonals);
        assert!(expected.len() > 20);
        assert_eq!(codes(live.board().findings()), expected);
        assert_eq!(
            codes(followed).iter().sorted().collect_vec(),
            expected.iter().sorted().collect_vec()
        );
    }
}

#[test]
fn messages_name_the_grid() {
    for (layout, cells, english, spanish) in [
        (
            "samurai",
            [(8, 1), (8, 8)],
            "row 8 of the top left grid",
            "la fila 8 de la cuadrícula superior izquierda",
        ),
        (
            "samurai",
            [(8, 11), (14, 11)],
            "column 11 of the centre grid",
            "la columna 11 de la cuadrícula central",
        ),
        (
            "sumo",
            [(13, 25), (14, 26)],
            "box 9 of the grid at r7c19",
            "la caja 9 de la cuadrícula de r7c19",
        ),
    ] {
        let mut board = Board::new(geometry(layout));
        for (row, col) in cells {
            board.set_clue(Cell::new(row, col), Some(5)).unwrap();
        }
        let message = board.findings().exactly_one().ok().unwrap().message();
        assert!(
            message.get(Lang::English).contains(english)
                && message.get(Lang::Spanish).contains(spanish),
            "{message}"
        );
    }
    let mut apart = Board::new(geometry("samurai"));
    for col in [1, 12, 21] {
        apart.set_clue(Cell::new(8, col), Some(5)).unwrap();
    }
    assert!(apart.is_valid());
}

#[test]
fn each_layout_is_generated_sound_and_solved_step_by_step() {
    let small = Geometry::with_layout(&"samurai".parse().unwrap(), 2, 3).unwrap();
    let named = ["samurai", "windmill", "flower", "sohei", "butterfly"].map(geometry);
    for geometry in named.into_iter().chain([small]) {
        let puzzle = generated(
            Recipe::new(geometry)
                .symmetry(Symmetry::Rotate180)
                .difficulty(Grade::Medium),
        );
        let outcome = Solver::new().solve(&puzzle).unwrap();
        assert!(puzzle.is_solved_by(outcome.unique().unwrap()));
        assert!(puzzle.symmetries().contains(&Symmetry::Rotate180));
        let explanation = Solver::new().explain(&puzzle, StepOptions::new()).unwrap();
        assert_eq!(explanation.status(), StepStatus::Solved);
    }
    let killer = generated(Recipe::new(geometry("samurai")).killer(true));
    assert!(Solver::new().solve(&killer).unwrap().unique().is_some());
    let lopsided = Recipe::new(geometry("windmill")).symmetry(Symmetry::Mirror);
    assert!(
        Solver::new()
            .generate(&lopsided, 0..1)
            .unwrap_err()
            .to_string()
            .contains("symmetry")
    );
}

#[test]
fn an_audit_finds_what_a_samurai_could_lose_and_what_it_lacks() {
    let solver = Solver::new();
    let mut puzzle = generated(Recipe::new(geometry("samurai")));
    assert!(solver.audit(&puzzle).unwrap().redundant().is_empty());
    let (cell, _) = puzzle.clues().filled().last().unwrap();
    puzzle.set_clue(cell, None).unwrap();
    let audit = solver.audit(&puzzle).unwrap();
    assert!(matches!(audit.outcome(), Outcome::Ambiguous(..)) && audit.differing().contains(&cell));
    for &(cell, value) in audit.add() {
        puzzle.set_clue(cell, Some(value)).unwrap();
    }
    assert!(solver.solve(&puzzle).unwrap().unique().is_some());
}

#[test]
fn a_repair_is_written_back_around_the_holes() {
    let puzzle: Board = SAMURAI.parse().unwrap();
    let rows = Writer::new(OutputFormat::Line)
        .text(&puzzle)
        .unwrap()
        .replace('/', "\n");
    let mut mended = 0;
    for (text, at) in iproduct!(
        [rows.clone(), rows.replace('_', "."), rows.replace('_', " ")],
        [3, 8, 12, 13, 34, 56]
    ) {
        let (mut short, mut long) = (text.clone(), text.clone());
        let removed = short.remove(at);
        long.insert(at, removed);
        for damaged in [short, long] {
            let draft: Draft = damaged.parse().unwrap();
            let repair = Solver::new().repair(&draft, 1).unwrap();
            let best = &repair.suggestions()[0];
            let written = garns::rewrite(damaged.as_bytes(), best.replacements().unwrap()).unwrap();
            assert_eq!(
                written.parse::<Board>().as_ref(),
                Ok(best.board()),
                "{damaged}"
            );
            mended += usize::from(written == text);
        }
    }
    // A lost clue may have another value that gives a sound puzzle.
    assert!(mended >= 30, "{mended}");
}

#[test]
fn a_turned_and_relabelled_layout_is_a_twin() {
    let mut rng = Rng::with_seed(2);
    let puzzle = sound(&geometry("gattai-8"), &mut rng);
    let corners = puzzle.geometry().layout().unwrap().corners().iter();
    let transposed = corners
        .map(|corner| Cell::new(corner.col(), corner.row()))
        .join(" ");
    let mut twin = Board::new(geometry(&transposed));
    for (cell, value) in puzzle.clues().filled() {
        twin.set_clue(Cell::new(cell.col(), cell.row()), Some(10 - value))
            .unwrap();
    }
    assert_eq!(twin.canonical(), puzzle.canonical());
    assert_eq!(
        twin.canonical().geometry().layout().unwrap().name(),
        Some("gattai-8")
    );
    assert_ne!(
        sound(puzzle.geometry(), &mut rng).twin_key(),
        puzzle.twin_key()
    );
}

#[test]
#[ignore = "reads ../shared"]
fn published_puzzles_have_their_stated_solutions_in_every_format() {
    let table = String::from_utf8(crate::corpus::shared("overlap/puzzles.tsv")).unwrap();
    let drafts: Vec<Draft> = Reader::new(table.as_bytes()).try_collect().unwrap();
    assert_eq!(drafts.len(), 200);
    for (draft, row) in drafts.iter().zip(table.lines().skip(1)) {
        let (puzzle, stated) = (draft.board().puzzle(), draft.board().entries());
        let name = puzzle.geometry().layout().unwrap().name().unwrap();
        assert!(
            row.starts_with(name)
                && stated.values().join("")
                    == row.rsplit('\t').next().unwrap().replace(['_', '/'], "")
        );
        for format in ["sized", "json", "line", "grid", "csv"]
            .into_iter()
            .take(if SHAPELY.contains(&name) { 5 } else { 2 })
        {
            let converted: Board = Writer::new(format.parse().unwrap())
                .text(&puzzle)
                .unwrap()
                .parse()
                .unwrap();
            assert_eq!(
                Solver::new().solve(&converted).unwrap().unique(),
                Some(stated)
            );
        }
        let explanation = Solver::new().explain(&puzzle, StepOptions::new()).unwrap();
        assert_eq!(explanation.status(), StepStatus::Solved);
        let is_true = |&(cell, value): &(Cell, u16)| stated.get(cell) == Some(value);
        for step in explanation.steps() {
            assert!(step.place().iter().all(is_true) && !step.remove().iter().any(is_true));
        }
    }
}
