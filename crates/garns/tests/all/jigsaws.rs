//! Fresh jigsaw regions, and Sudoku X.

use std::collections::BTreeSet;

use garns::{Board, Cell, Geometry, Grade, Recipe, Solver, Symmetry, UnitKind};
use itertools::{Itertools, iproduct};

fn regions(board: &Board) -> BTreeSet<BTreeSet<Cell>> {
    let geometry = board.geometry();
    let units = geometry
        .units()
        .filter(|unit| unit.kind() == UnitKind::Region);
    units
        .map(|unit| geometry.cells(unit).into_iter().collect())
        .collect()
}

fn is_connected(cells: &BTreeSet<Cell>) -> bool {
    let mut reached = vec![*cells.first().unwrap()];
    let touches = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    while let Some(&next) = cells
        .iter()
        .find(|&&cell| !reached.contains(&cell) && reached.iter().any(|&own| touches(own, cell)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn jigsaw(size: u16) -> Recipe {
    Recipe::new(Geometry::with_boxes(1, size).unwrap())
        .jigsaw(true)
        .seed(5)
}

#[test]
fn each_puzzle_has_fresh_connected_regions_with_its_symmetry() {
    let symmetries = [
        None,
        Some(Symmetry::Rotate180),
        Some(Symmetry::Mirror),
        Some(Symmetry::Flip),
    ];
    let square = [Symmetry::Rotate90, Symmetry::Diagonal].map(|symmetry| (9, Some(symmetry)));
    for (size, symmetry) in iproduct!([4, 5, 6, 7, 9], symmetries).chain(square) {
        let puzzles = Solver::new()
            .generate(&jigsaw(size).symmetry(symmetry), 0..2)
            .unwrap();
        assert!(size < 7 || puzzles.iter().map(regions).all_unique());
        for puzzle in &puzzles {
            let regions = regions(puzzle);
            assert!(
                regions.len() == usize::from(size) && regions.iter().all(is_connected),
                "{puzzle}"
            );
            assert!(Solver::new().solve(puzzle).unwrap().unique().is_some());
            let Some(symmetry) = symmetry else { continue };
            let image = |&cell: &Cell| symmetry.image(cell, puzzle.geometry().footprint());
            assert!(
                regions
                    .iter()
                    .all(|cells| regions.contains(&cells.iter().map(image).collect())),
                "{puzzle}"
            );
            assert!(puzzle.symmetries().contains(&symmetry));
        }
    }
}

#[test]
fn jigsaws_and_diagonals_combine_with_cages_and_grades() {
    for (is_jigsaw, killer, grade) in
        iproduct!([false, true], [false, true], [Grade::Easy, Grade::Hard])
    {
        let recipe = Recipe::new(Geometry::new(9).unwrap())
            .jigsaw(is_jigsaw)
            .diagonal(true)
            .killer(killer)
            .difficulty(grade);
        let puzzle = Solver::new()
            .generate(&recipe, 0..1)
            .unwrap()
            .swap_remove(0);
        let geometry = puzzle.geometry();
        assert_eq!(
            geometry
                .units()
                .filter(|unit| unit.kind() == UnitKind::Diagonal)
                .count(),
            2
        );
        assert_eq!(
            (geometry.box_shape().is_none(), !geometry.cages().is_empty()),
            (is_jigsaw, killer)
        );
        assert_eq!(Solver::new().grade(&puzzle), Some(grade));
    }
}

#[test]
fn a_jigsaw_that_cannot_be_made_is_refused() {
    let samurai = Geometry::with_layout(&"samurai".parse().unwrap(), 3, 3).unwrap();
    for (recipe, cause) in [
        (jigsaw(3), "at least 4"),
        (jigsaw(6).symmetry(Symmetry::Rotate90), "sizes 9 and 16"),
        (jigsaw(4).symmetry(Symmetry::Rotate90), "sizes 9 and 16"),
        (jigsaw(4).symmetry(Symmetry::Diagonal), "sizes 9 and 16"),
        (
            jigsaw(5).symmetry(Symmetry::Mirror).diagonal(true),
            "no jigsaw regions",
        ),
        (Recipe::new(samurai).jigsaw(true), "overlapping"),
    ] {
        assert!(
            Solver::new()
                .generate(&recipe, 0..1)
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}
