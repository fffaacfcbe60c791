//! Every claim of an audit, and of a generated puzzle, proved again by the naive solver.

use fastrand::Rng;
use garns::{Board, Cage, Cell, Claim, Diagonal, Geometry, Outcome, Recipe, Solver, Symmetry};
use itertools::Itertools;

use crate::naive::solutions;
use crate::{board, random};

fn make(recipe: &Recipe, count: u64) -> Vec<Board> {
    Solver::new().generate(recipe, 0..count).unwrap()
}

fn with(board: &Board, changes: impl IntoIterator<Item = (Cell, Option<u16>)>) -> Board {
    let mut board = board.clone();
    changes
        .into_iter()
        .for_each(|(cell, value)| board.set_clue(cell, value).unwrap());
    board
}

fn rebuilt(board: &Board, clues: &[Cell], cages: impl IntoIterator<Item = Cage>) -> Board {
    let mut geometry = board.geometry().without_cages();
    cages
        .into_iter()
        .for_each(|cage| geometry.add_cage(cage).unwrap());
    with(
        &Board::new(geometry),
        clues.iter().map(|&cell| (cell, board.clues().get(cell))),
    )
}

fn clue_cells(board: &Board) -> Vec<Cell> {
    board.clues().filled().map(|(cell, _)| cell).collect()
}

/// Classic, diagonal, jigsaw and Killer puzzles, most of them then spoiled a little.
fn flawed_puzzles() -> Vec<Board> {
    let mut diagonal = Geometry::new(4).unwrap();
    diagonal.add_diagonal(Diagonal::Main);
    let jigsaw = Geometry::with_regions(&[0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]).unwrap();
    let recipes = [
        Recipe::new(Geometry::new(6).unwrap()).symmetry(Some(Symmetry::Rotate180)),
        Recipe::new(Geometry::new(9).unwrap())
            .symmetry(Some(Symmetry::Mirror))
            .clues(Some(36)),
        Recipe::new(diagonal),
        Recipe::new(jigsaw),
        Recipe::new(Geometry::new(4).unwrap())
            .killer(true)
            .clues(Some(2)),
    ];
    let mut rng = Rng::with_seed(13);
    let spoil = |puzzle: Board| {
        let (size, clue) = (puzzle.size(), rng.choice(clue_cells(&puzzle)).unwrap());
        let opposite = [
            Cell::new(size + 1 - clue.row(), size + 1 - clue.col()),
            Cell::new(clue.row(), size + 1 - clue.col()),
        ];
        match rng.u8(..4) {
            0 => puzzle,
            1 => with(
                &puzzle,
                [(clue, None), (opposite[usize::from(size == 9)], None)],
            ),
            _ => with(
                &puzzle,
                [(
                    rng.choice(random::cells(size)).unwrap(),
                    Some(rng.u16(1..=size)),
                )],
            ),
        }
    };
    recipes
        .iter()
        .flat_map(|recipe| make(recipe, 16))
        .map(spoil)
        .collect()
}

#[test]
fn every_claim_of_an_audit_holds() {
    let mut statuses = Vec::new();
    for puzzle in flawed_puzzles() {
        let audit = Solver::new().audit(&puzzle).unwrap();
        let (clues, cages) = (clue_cells(&puzzle), puzzle.geometry().cages());
        let count = |board: &Board| solutions(board, 2).len();
        let count_without = |cell: Cell| count(&with(&puzzle, [(cell, None)]));
        assert!(audit.unproved().is_empty());
        statuses.push(audit.outcome().status());
        match audit.outcome() {
            Outcome::Unique(_) => {
                assert_eq!(count(&puzzle), 1);
                assert_eq!(
                    audit.redundant(),
                    clues
                        .iter()
                        .copied()
                        .filter(|&cell| count_without(cell) == 1)
                        .collect_vec()
                );
                let is_redundant = |&nth: &usize| {
                    let mut cages = cages.to_vec();
                    cages[nth] = Cage::new(None, cages[nth].cells().to_vec()).unwrap();
                    count(&rebuilt(&puzzle, &clues, cages)) == 1
                };
                assert_eq!(
                    audit.redundant_sums(),
                    (0..cages.len()).filter(is_redundant).collect_vec()
                );
            }
            Outcome::Unsolvable => {
                let (some_clues, some_cages) = (audit.conflict(), audit.conflict_cages());
                let count_less = |gone: usize| {
                    let kept = some_clues
                        .iter()
                        .enumerate()
                        .filter(|(nth, _)| *nth != gone)
                        .map(|(_, &cell)| cell);
                    let kept_cages = (some_clues.len()..)
                        .zip(some_cages)
                        .filter(|(nth, _)| *nth != gone);
                    count(&rebuilt(
                        &puzzle,
                        &kept.collect_vec(),
                        kept_cages.map(|(_, &nth)| cages[nth].clone()),
                    ))
                };
                // The naive solver may take for ever to refute a sparse 9 × 9 board that breaks no rule.
                if puzzle.size() < 9 || !puzzle.is_valid() {
                    assert_eq!(count_less(usize::MAX), 0);
                    assert!(
                        (0..some_clues.len() + some_cages.len()).all(|gone| count_less(gone) > 0)
                    );
                }
                assert_eq!(
                    audit.culprits(),
                    clues
                        .iter()
                        .copied()
                        .filter(|&cell| count_without(cell) > 0)
                        .collect_vec()
                );
            }
            _ => {
                let all = solutions(&puzzle, 1000);
                assert_eq!(audit.solutions(), all.len() as u64);
                let differs = |&(index, _): &(usize, Cell)| {
                    !all.iter().map(|values| values[index]).all_equal()
                };
                let differing = random::cells(puzzle.size())
                    .into_iter()
                    .enumerate()
                    .filter(differs);
                assert_eq!(
                    audit.differing(),
                    differing.map(|(_, cell)| cell).collect_vec()
                );

                let added = |clues: &[(Cell, u16)]| {
                    with(
                        &puzzle,
                        clues.iter().map(|&(cell, value)| (cell, Some(value))),
                    )
                };
                let mended = added(audit.add());
                assert_eq!(count(&mended), 1);
                assert!(
                    audit
                        .add()
                        .iter()
                        .all(|&(cell, _)| count(&with(&mended, [(cell, None)])) == 2)
                );
                if !audit.symmetries().is_empty() {
                    let mended = added(audit.add_symmetric());
                    let kept = Solver::new().audit(&mended).unwrap().symmetries().to_vec();
                    assert!(
                        count(&mended) == 1
                            && audit
                                .symmetries()
                                .iter()
                                .all(|symmetry| kept.contains(symmetry))
                    );
                }
            }
        }
    }
    assert!(
        statuses
            .iter()
            .counts()
            .values()
            .filter(|&&count| count >= 10)
            .count()
            == 3,
        "{statuses:?}"
    );
}

#[test]
fn cells_that_differ_are_found_beyond_the_limit_of_the_count() {
    let audit = Solver::new()
        .audit(&board(&format!("{:.<81}", "12345678"), ""))
        .unwrap();
    assert_eq!((audit.solutions(), audit.differing().len()), (1000, 72));
}

#[test]
fn odd_cages_get_remarks() {
    let remarks = |cages: &str| {
        Solver::new()
            .audit(&board(&".".repeat(16), cages))
            .unwrap()
            .remarks()
            .iter()
            .join("; ")
    };
    let odd = remarks("cage 3 r1c1 r4c4\ncage 3 r1c1 r1c2");
    assert!(
        [
            "13 cells uncovered",
            "overlap at r1c1",
            "pieces starts at r1c1"
        ]
        .iter()
        .all(|part| odd.contains(part)),
        "{odd}"
    );
    let rows = |first_sum| {
        (1..=4)
            .map(|r| {
                format!(
                    "cage {} r{r}c1 r{r}c2 r{r}c3 r{r}c4",
                    if r == 1 { first_sum } else { 10 }
                )
            })
            .join("\n")
    };
    assert_eq!(remarks(&rows(10)), "");
    assert!(remarks(&rows(11)).contains("total 41"));
}

#[test]
fn a_stopped_audit_says_what_is_unproved() {
    let audit = Solver::new()
        .stop_when(|| true)
        .audit(&board(&".".repeat(16), ""))
        .unwrap();
    assert!(audit.unproved().contains(&Claim::Add) && audit.add().is_empty());
}

#[test]
fn generated_puzzles_are_unique_symmetric_and_minimal() {
    let symmetries = [
        None,
        Some(Symmetry::Rotate180),
        Some(Symmetry::Rotate90),
        Some(Symmetry::Mirror),
        Some(Symmetry::Diagonal),
    ];
    for (size, symmetry) in [4, 6, 8, 9].into_iter().cartesian_product(symmetries) {
        let puzzle = &make(
            &Recipe::new(Geometry::new(size).unwrap()).symmetry(symmetry),
            1,
        )[0];
        assert_eq!(solutions(puzzle, 2).len(), 1);
        let image = |cell: &Cell| match symmetry {
            Some(Symmetry::Rotate180) => {
                Some(Cell::new(size + 1 - cell.row(), size + 1 - cell.col()))
            }
            Some(Symmetry::Rotate90) => Some(Cell::new(cell.col(), size + 1 - cell.row())),
            Some(Symmetry::Mirror) => Some(Cell::new(cell.row(), size + 1 - cell.col())),
            Some(_) => Some(Cell::new(cell.col(), cell.row())),
            None => None,
        };
        for clue in clue_cells(puzzle) {
            let orbit = std::iter::successors(Some(clue), image)
                .take(4)
                .collect_vec();
            assert!(orbit.iter().all(|&cell| puzzle.value(cell).is_some()));
            assert_eq!(
                solutions(&with(puzzle, orbit.into_iter().map(|cell| (cell, None))), 2).len(),
                2
            );
        }
    }
}

#[test]
fn generated_killers_are_covered_by_small_connected_cages() {
    for size in [4, 6, 9] {
        for killer in make(&Recipe::new(Geometry::new(size).unwrap()).killer(true), 3) {
            let audit = Solver::new().audit(&killer).unwrap();
            assert_eq!(
                (
                    audit.outcome().status(),
                    audit.clue_count(),
                    audit.remarks()
                ),
                ("unique", 0, &[][..])
            );
            assert!(
                killer
                    .geometry()
                    .cages()
                    .iter()
                    .all(|cage| cage.cells().len() <= 5)
            );
            assert!(size > 4 || solutions(&killer, 2).len() == 1);
        }
    }
}

#[test]
fn a_symmetric_killer_has_symmetric_cages() {
    type Image = fn(Cell) -> Cell;
    let symmetries: [(Symmetry, Image); 3] = [
        (Symmetry::Rotate180, |cell| {
            Cell::new(10 - cell.row(), 10 - cell.col())
        }),
        (Symmetry::Rotate90, |cell| {
            Cell::new(cell.col(), 10 - cell.row())
        }),
        (Symmetry::Mirror, |cell| {
            Cell::new(cell.row(), 10 - cell.col())
        }),
    ];
    for (symmetry, image) in symmetries {
        let recipe = Recipe::new(Geometry::new(9).unwrap()).killer(true);
        for killer in make(&recipe.symmetry(symmetry), 3) {
            assert!(Solver::new().solve(&killer).unwrap().unique().is_some());
            let shapes = |map: Image| {
                let cages = killer.geometry().cages().iter();
                let shapes =
                    cages.map(|cage| cage.cells().iter().copied().map(map).sorted().collect_vec());
                shapes.sorted().collect_vec()
            };
            assert_eq!(shapes(image), shapes(|cell| cell));
        }
    }
}

#[test]
fn one_seed_gives_other_solutions_with_other_options() {
    let plain = Recipe::new(Geometry::new(9).unwrap()).seed(1);
    let recipes = [
        plain.clone().symmetry(Symmetry::Rotate180),
        plain.clone().clues(30),
        plain.clone().killer(true),
        plain.clone().difficulty(garns::Grade::Easy),
        plain,
    ];
    let solved = recipes
        .iter()
        .map(|recipe| Solver::new().solve(&make(recipe, 1)[0]).unwrap());
    assert!(
        solved
            .map(|outcome| format!("{:?}", outcome.unique().unwrap()))
            .all_unique()
    );
}

#[test]
fn a_puzzle_depends_only_on_its_seed_and_number() {
    let recipe = Recipe::new(Geometry::new(9).unwrap())
        .clues(Some(24))
        .seed(5);
    let together = make(&recipe, 12);
    assert!(together.iter().all(|puzzle| clue_cells(puzzle).len() == 24));
    assert_eq!(
        Solver::new().generate(&recipe, 7..8).unwrap(),
        together[7..8]
    );
    assert_ne!(make(&recipe.seed(6), 1)[0], together[0]);
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    let recipe = Recipe::new(Geometry::new(9).unwrap());
    let refusal = |recipe: Recipe| {
        Solver::new()
            .generate(&recipe, 0..1)
            .unwrap_err()
            .to_string()
    };
    assert!(refusal(recipe.clone().clues(Some(16))).contains("from 17 to 81"));
    assert!(
        refusal(
            recipe
                .clone()
                .clues(Some(30))
                .symmetry(Some(Symmetry::Rotate90))
        )
        .contains("quarter turn")
    );
    assert_eq!(
        Solver::new()
            .stop_when(|| true)
            .generate(&recipe.clues(Some(17)), 0..1),
        Ok(vec![])
    );
}
