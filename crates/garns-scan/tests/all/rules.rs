//! The rules that are drawn on a board, and boards of other shapes than the classic one.

use garns::{Board, Cell, Geometry, Recipe, Solver, Variant};
use garns_scan::Status;
use itertools::{Itertools, iproduct};

use crate::page::{Page, coloured, corner, gray_if};
use crate::{line, only_scan};

fn generated(recipe: Recipe) -> Board {
    Solver::new()
        .generate(&recipe.seed(1), 0..1)
        .unwrap()
        .remove(0)
}

fn classic() -> Recipe {
    Recipe::new(Geometry::new(9).unwrap())
}

fn cells(board: &Board) -> String {
    line(board.clues().values())
}

#[track_caller]
fn assert_read(file: &[u8], board: &Board) {
    let scan = only_scan(file);
    assert_eq!((scan.board(), scan.status()), (board, Status::Sure));
}

#[test]
fn a_jigsaw_is_read_by_its_heavy_lines_or_by_its_colours() {
    let jigsaw = generated(classic().jigsaw(true));
    let regions = jigsaw
        .geometry()
        .region_numbers()
        .unwrap()
        .values()
        .map(usize::from)
        .collect_vec();
    let hues = [
        "1 .8 .8", ".8 1 .8", ".8 .8 1", "1 1 .7", "1 .8 1", ".7 1 1", "1 .88 .6", ".8 .8 .8",
        "1 1 1",
    ];
    let in_colour = coloured(|col, row| hues[regions[9 * row + col] - 1]);
    for (mut page, ruled) in [(Page::default(), &regions[..]), (in_colour, &[0; 81])] {
        page.regions(ruled, corner(0, 0), 40.0);
        page.digits(&cells(&jigsaw), corner(0, 0), 40.0);
        assert_read(&page.turned_pdf(), &jigsaw);
    }
}

#[test]
fn diagonals_are_read_whether_shaded_solid_or_dotted() {
    let x = generated(classic().diagonal(true));
    let mut shaded = coloured(|col, row| gray_if(col == row || col + row == 8));
    shaded.board(&cells(&x), corner(0, 0), 40.0);
    assert_read(&shaded.pdf(), &x);
    for dashes in ["[]", "[1.5 6]", "[5 5]"] {
        let mut page = crate::page::page_of(&cells(&x));
        page.set(&format!("0.4 G {dashes} 0 d"));
        page.line(corner(0, 0), corner(9, 9), 1.2);
        page.line(corner(9, 0), corner(0, 9), 1.2);
        assert_read(&page.pdf(), &x);
    }
}

#[test]
fn shaded_windows_and_centre_dots_are_extra_regions() {
    let windows = iproduct!([2, 6], [2, 6])
        .map(|(top, left)| iproduct!(top..top + 3, left..left + 3).collect_vec());
    for regions in [
        windows.collect_vec(),
        vec![iproduct!([2, 5, 8], [2, 5, 8]).collect()],
    ] {
        let mut geometry = Geometry::new(9).unwrap();
        for region in &regions {
            let cells = region.iter().map(|&(row, col)| Cell::new(row, col));
            geometry
                .add_variant(Variant::new("extra-region", cells, []).unwrap())
                .unwrap();
        }
        let board = generated(Recipe::new(geometry));
        let mut page = coloured(|col, row| {
            gray_if(regions.concat().contains(&(row as u16 + 1, col as u16 + 1)))
        });
        page.board(&cells(&board), corner(0, 0), 40.0);
        assert_read(&page.pdf(), &board);
    }
}

#[test]
fn overlapping_grids_are_read_whole_and_upright() {
    for layout in ["samurai", "butterfly", "r1c1 r7c7 r13c1"] {
        let geometry = Geometry::with_layout(&layout.parse().unwrap(), 3, 3).unwrap();
        let board = generated(Recipe::new(geometry.clone()));
        let mut page = Page::default();
        for first in geometry.grid_corners() {
            let own = iproduct!(0..9, 0..9).map(|(down, right)| {
                board
                    .clues()
                    .get(Cell::new(first.row() + down, first.col() + right))
                    .unwrap_or(0)
            });
            let [left, top] = [first.col(), first.row()].map(|number| 25.0 * f32::from(number));
            page.board(&line(own), (left, top), 25.0);
        }
        assert_read(&page.turned_pdf(), &board);
    }
}

#[test]
fn larger_grids_are_read_with_letters_in_either_case() {
    for (size, clues) in [(12, 70), (16, 140)] {
        let board = generated(Recipe::new(Geometry::new(size).unwrap()).clues(Some(clues)));
        for text in [cells(&board), cells(&board).to_lowercase()] {
            let mut page = Page::default();
            page.board(&text, (60.0, 60.0), 480.0 / f32::from(size));
            assert_eq!(*only_scan(&page.pdf()).board(), board);
        }
    }
}
