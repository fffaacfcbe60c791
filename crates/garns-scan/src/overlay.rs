//! Draws what was read on a copy of the page.
//!
//! Everything is a line, and is given in the grid's own coordinates, so it follows a tilted or curved
//! page. Each digit that was read stands small in a corner of its cell, beside the printed one.

use garns::{Cell, UnitKind};
use image::{DynamicImage, Rgb, RgbImage};
use itertools::Itertools;

use crate::geometry::Point;
use crate::gray::Gray;
use crate::grid::LocatedGrid;
use crate::scan::{Scan, Status};

/// A larger page is halved until its longer side has no more pixels than this.
const LONGEST_SIDE: f32 = 3000.0;
/// A smaller one is doubled until its cells have this many, so that the digits can be read.
const SMALLEST_CELL: f32 = 40.0;

const GREEN: [u8; 3] = [0, 140, 60];
const BLUE: [u8; 3] = [20, 90, 230];
const PURPLE: [u8; 3] = [160, 40, 200];
const AMBER: [u8; 3] = [255, 160, 0];
const RED: [u8; 3] = [225, 20, 20];

// These lengths are in cells.
const THIN: f32 = 0.04;
const THICK: f32 = 0.07;
const DIGIT_HEIGHT: f32 = 0.26;
const RING_RADIUS: f32 = 0.42;
const RING_CORNERS: usize = 24;

/// Each digit as one stroke through points of a box that is 4 wide and 8 high. A point is its x and y.
const DIGITS: [&str; 10] = [
    "10 30 42 46 38 18 06 02 10",
    "12 30 38",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 24 45 47 38 18 07",
    "46 06 30 38",
    "40 00 04 33 45 47 38 18 07",
    "30 10 02 07 18 38 47 45 34 14 05",
    "00 40 18",
    "24 03 01 10 30 41 43 24 05 07 18 38 47 45 24",
    "43 34 14 03 01 10 30 41 46 38 18",
];
/// The distance from one digit of a number to the next, in the same units.
const DIGIT_ADVANCE: f32 = 5.5;

/// The page with its scans drawn on it, turned so that the first is upright.
pub(crate) fn draw(page: &Gray, scans: &[Scan]) -> DynamicImage {
    let longest = page.width.max(page.height) as f32;
    let (picture, mut scale) = page.reduced(longest, LONGEST_SIDE);
    let mut picture = picture.into_owned();
    let cells = scans.iter().map(|scan| scan.grid.cell_pixels());
    let smallest = cells.fold(f32::INFINITY, f32::min);
    while smallest * scale < SMALLEST_CELL && 2.0 * longest * scale <= LONGEST_SIDE {
        (picture, scale) = (picture.doubled(), 2.0 * scale);
    }
    let (width, height) = (picture.width as u32, picture.height as u32);
    let mut canvas = RgbImage::from_fn(width, height, |x, y| {
        Rgb([picture.pixels[(y * width + x) as usize]; 3])
    });
    for scan in scans {
        let mut pen = Pen {
            canvas: &mut canvas,
            grid: &scan.grid,
            scale,
        };
        pen.scan(scan);
    }
    let canvas = DynamicImage::from(canvas);
    match scans.first().map(|scan| scan.grid.turns) {
        Some(1) => canvas.rotate270(),
        Some(2) => canvas.rotate180(),
        Some(3) => canvas.rotate90(),
        _ => canvas,
    }
}

struct Pen<'a> {
    canvas: &'a mut RgbImage,
    grid: &'a LocatedGrid,
    /// The size of a pixel of the page on the canvas.
    scale: f32,
}

/// The point that lies this far to the right of a cell's top left corner, and below it.
fn within(cell: Cell, x: f32, y: f32) -> Point {
    Point::new(f32::from(cell.col() - 1) + x, f32::from(cell.row() - 1) + y)
}

impl Pen<'_> {
    fn scan(&mut self, scan: &Scan) {
        let board = scan.board();
        let colour = match scan.status() {
            Status::Sure => GREEN,
            Status::Doubtful => AMBER,
            Status::Unreadable => RED,
        };
        let geometry = board.geometry();
        self.outline(&geometry.all_cells().collect_vec(), 0.0, THICK, colour);
        if scan.status() == Status::Unreadable {
            return;
        }
        for unit in geometry.houses() {
            let cells = geometry.cells(unit);
            match unit.kind() {
                UnitKind::Region => self.outline(&cells, 0.0, THICK, colour),
                UnitKind::Diagonal => {
                    let centres = cells.iter().map(|&cell| within(cell, 0.5, 0.5));
                    self.stroke(centres, THIN / 2.0, PURPLE);
                }
                _ => {}
            }
        }
        for region in geometry.variants() {
            self.outline(region.cells(), THICK, THIN, PURPLE);
        }
        for cage in geometry.cages() {
            self.outline(cage.cells(), 0.0, THIN, PURPLE);
            if let Some(sum) = cage.sum() {
                self.number(sum, within(cage.cells()[0], 0.9, 0.1), PURPLE);
            }
        }
        for &cell in scan.doubtful() {
            self.outline(&[cell], THICK / 2.0, THICK, AMBER);
        }
        for finding in board.findings() {
            self.ring(finding.cell(), THICK);
            for &cell in finding.related() {
                self.ring(cell, THIN / 2.0);
            }
        }
        for (values, colour) in [(board.clues(), GREEN), (board.entries(), BLUE)] {
            for (cell, value) in values.filled() {
                self.number(value.into(), within(cell, 0.9, 0.64), colour);
            }
        }
    }

    /// Draws each side of the cells that no other of them shares, `inset` inside it.
    fn outline(&mut self, cells: &[Cell], inset: f32, width: f32, colour: [u8; 3]) {
        let (near, far) = (inset, 1.0 - inset);
        for &cell in cells {
            let (row, col) = (cell.row(), cell.col());
            for (neighbour, from, to) in [
                (Cell::new(row - 1, col), (near, near), (far, near)),
                (Cell::new(row + 1, col), (near, far), (far, far)),
                (Cell::new(row, col - 1), (near, near), (near, far)),
                (Cell::new(row, col + 1), (far, near), (far, far)),
            ] {
                if !cells.contains(&neighbour) {
                    let ends = [from, to].map(|(x, y)| within(cell, x, y));
                    self.stroke(ends, width, colour);
                }
            }
        }
    }

    fn ring(&mut self, cell: Cell, width: f32) {
        let points = (0..=RING_CORNERS).map(|corner| {
            let angle = std::f32::consts::TAU * corner as f32 / RING_CORNERS as f32;
            within(cell, 0.5, 0.5) + Point::new(angle.cos(), angle.sin()) * RING_RADIUS
        });
        self.stroke(points, width, RED);
    }

    /// Writes a number with its top right corner at `corner`, edged in white to stand out.
    fn number(&mut self, number: u32, corner: Point, colour: [u8; 3]) {
        for (width, colour) in [(2.5 * THIN, [255; 3]), (THIN, colour)] {
            for (place, digit) in number.to_string().bytes().rev().enumerate() {
                let left = -4.0 - DIGIT_ADVANCE * place as f32;
                let points = DIGITS[usize::from(digit - b'0')].split(' ').map(|point| {
                    let [x, y] = [0, 1].map(|at| f32::from(point.as_bytes()[at] - b'0'));
                    corner + Point::new(left + x, y) * (DIGIT_HEIGHT / 8.0)
                });
                self.stroke(points, width, colour);
            }
        }
    }

    fn stroke(&mut self, points: impl IntoIterator<Item = Point>, width: f32, colour: [u8; 3]) {
        let (grid, scale) = (self.grid, self.scale);
        let pixels = points.into_iter().map(|at| grid.at(at.x, at.y) * scale);
        for (from, to) in pixels.tuple_windows() {
            self.segment(from, to, width * grid.cell_pixels() * scale / 2.0, colour);
        }
    }

    /// Colours the pixels within `radius` of a segment. Those at its edge get a share of the colour.
    fn segment(&mut self, from: Point, to: Point, radius: f32, colour: [u8; 3]) {
        let reach = radius + 1.0;
        let xs = (from.x.min(to.x) - reach) as u32..(from.x.max(to.x) + reach) as u32;
        let ys = (from.y.min(to.y) - reach) as u32..(from.y.max(to.y) + reach) as u32;
        let step = to - from;
        for (x, y) in itertools::iproduct!(xs, ys) {
            let Some(pixel) = self.canvas.get_pixel_mut_checked(x, y) else {
                continue;
            };
            let offset = Point::new(x as f32 + 0.5, y as f32 + 0.5) - from;
            let along = (offset.dot(step) / step.dot(step).max(f32::EPSILON)).clamp(0.0, 1.0);
            let share = (radius + 0.5 - (offset - step * along).length()).clamp(0.0, 1.0);
            for (old, new) in pixel.0.iter_mut().zip(colour) {
                *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share) as u8;
            }
        }
    }
}
