//! Whether a clear misprint survives the reading.
//!
//! The grid of a real picture is straightened, and one of its clues is pasted over another, so that
//! the misprint has the page's own type, blur and noise. Then it is read again.

use std::io::Cursor;

use fastrand::Rng;
use garns::{Board, Cell, Solver};
use garns_scan::{Document, Scan, Status};
use image::{GrayImage, ImageFormat, imageops};
use itertools::Itertools;

use crate::truth::truths;

const MISPRINTS_PER_BOARD: usize = 5;
/// The share of a cell at each of its edges that is not pasted, since it shows the grid's lines.
const BORDER: f32 = 0.12;
const MARGIN: u32 = 40;

pub fn run() {
    let mut random = Rng::with_seed(1);
    let (mut count, mut kept, mut sure, mut overwritten) = (0, 0, 0, 0);
    for truth in ["wicht", "alexdej", "pdf"].into_iter().flat_map(truths) {
        let Some((page, scan)) = truth.scan() else {
            continue;
        };
        if !truth.has_digits_of(scan.board()) || !is_sound(scan.board()) {
            continue;
        }
        let grid = image::load_from_memory(&page.close_up(&scan)).unwrap();
        for _ in 0..MISPRINTS_PER_BOARD {
            let (from, to) = misprint(scan.board(), &mut random);
            let value = scan.board().clues().get(from);
            count += 1;
            let Some(again) = read(&pasted(grid.to_luma8(), scan.board().size(), from, to)) else {
                continue;
            };
            let is_kept = again.board().clues().get(to) == value;
            kept += usize::from(is_kept);
            sure += usize::from(is_kept && again.status() == Status::Sure);
            overwritten += usize::from(!is_kept && is_sound(again.board()));
        }
    }
    println!(
        "\n| Misprints | Kept as printed | Kept, on a sure board | Lost from a board that then is sound |"
    );
    println!("|---|---|---|---|\n| {count} | {kept} | {sure} | {overwritten} |");
}

fn is_sound(board: &Board) -> bool {
    let outcome = Solver::new().solve(board).unwrap();
    outcome.unique().is_some()
}

/// Two clues, such that the puzzle is unsound if the second has the value of the first.
fn misprint(board: &Board, random: &mut Rng) -> (Cell, Cell) {
    let clues = board.clues().filled().collect_vec();
    loop {
        let [(from, value), (to, _)] = [(); 2].map(|()| clues[random.usize(..clues.len())]);
        let mut misprinted = board.clone();
        misprinted.set_clue(to, Some(value)).unwrap();
        if !is_sound(&misprinted) {
            return (from, to);
        }
    }
}

fn pasted(mut grid: GrayImage, side: u16, from: Cell, to: Cell) -> GrayImage {
    let cell = grid.width() / u32::from(side);
    let border = (cell as f32 * BORDER) as u32;
    let [from, to] = [from, to]
        .map(|at| [at.col(), at.row()].map(|number| u32::from(number - 1) * cell + border));
    let inside = cell - 2 * border;
    let [mut patch, old] =
        [from, to].map(|[x, y]| imageops::crop_imm(&grid, x, y, inside, inside).to_image());
    // The patch takes on the light that falls on its new place.
    let light = f32::from(median(&old)) / f32::from(median(&patch).max(1));
    for pixel in patch.iter_mut() {
        *pixel = (f32::from(*pixel) * light) as u8;
    }
    imageops::replace(&mut grid, &patch, to[0].into(), to[1].into());

    let extent = grid.width() + 2 * MARGIN;
    let mut page = GrayImage::from_pixel(extent, extent, [median(&grid)].into());
    imageops::replace(&mut page, &grid, MARGIN.into(), MARGIN.into());
    page
}

fn median(picture: &GrayImage) -> u8 {
    *picture.to_vec().select_nth_unstable(picture.len() / 2).1
}

fn read(picture: &GrayImage) -> Option<Scan> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    let page = Document::open(file.into_inner()).unwrap().scan_page(0);
    page.unwrap().into_scans().pop()
}
