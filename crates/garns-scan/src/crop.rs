//! Cuts small squares out of a grid, for the networks. `training/crops.py` does the same.
//!
//! A crop holds how much darker each pixel is than the paper around it, relative to the darkness of
//! the board's digits. Shadows, yellow paper and faint print therefore do not affect it.

use std::borrow::Cow;

use crate::geometry::Point;
use crate::gray::Gray;
use crate::grid::{Border, LocatedGrid};
use crate::rank::ranked;

/// The side of a crop, in pixels.
pub(crate) const CROP: usize = 32;
pub(crate) type Crop = [f32; CROP * CROP];

/// The square to crop, as `(left, top, side)`, measured in cells from a cell's top left corner. For
/// example, `(0.0, 0.0, 1.0)` is exactly the cell.
pub(crate) type Window = (f32, f32, f32);
pub(crate) const CELL_WINDOW: Window = (-0.05, -0.05, 1.1);

/// The picture is halved until a cell has no more pixels than this, so that no thin stroke is missed.
const LARGEST_CELL: f32 = 90.0;
/// Added to the paper's brightness, so that noise in a dark place does not look like ink.
const DARK_NOISE: f32 = 25.0;
const LEAST_INK: f32 = 0.12;
/// The darkness of the ink is measured on the digits. A board may have hardly any, so it is taken
/// to be at least this share of the darkness of the lines.
const LEAST_SHARE_OF_LINE_INK: f32 = 0.7;
/// The digits are taken to be light on a dark ground if the cells' light pixels stand out this many
/// times more than their dark ones.
const LEAD_OF_LIGHT_DIGITS: f32 = 2.0;
const MOST_DARKNESS: f32 = 1.5;
/// The pixels at each edge of a cell's crop that may show the grid's lines.
pub(crate) const LINE_MARGIN: usize = 6;
/// The digits' darkness is this quantile of the cells' darkest pixels. It is high enough to fall on
/// a digit even in a sparse puzzle.
const RANK_WITH_DIGIT: f32 = 0.88;
/// A grid is a crossword if at least this share of its cells are black. A black cell has less than
/// `BLACK` times the brightness of the white ones.
const LEAST_SHARE_OF_BLACK: f32 = 0.06;
const BLACK: f32 = 0.55;

/// Cuts crops out of one grid. Light digits on a dark ground are inverted, so ink is always dark.
pub(crate) struct Cropper<'a> {
    pub grid: LocatedGrid,
    picture: Cow<'a, Gray>,
    /// The size of a pixel of the page in those of `picture`.
    scale: f32,
    is_inverted: bool,
    ink: f32,
}

impl<'a> Cropper<'a> {
    pub fn new(page: &'a Gray, grid: LocatedGrid) -> Self {
        let (picture, scale) = page.reduced(grid.cell_pixels(), LARGEST_CELL);
        let mut cropper = Cropper {
            is_inverted: grid.is_light_on_dark,
            grid,
            picture,
            scale,
            ink: 1.0,
        };
        // A dark screen may have light digits between lines that are darker still.
        let mut crops = cropper.all_cells();
        let (dark, light) = (digit_ink(&crops, 1.0), digit_ink(&crops, -1.0));
        if light > (LEAD_OF_LIGHT_DIGITS * dark).max(LEAST_INK) {
            cropper.is_inverted = !cropper.is_inverted;
            crops = cropper.all_cells();
        }
        let darkest = crops.iter().map(|crop| largest(crop.iter().copied()));
        let line_ink = ranked(darkest.collect(), 0.5);
        cropper.ink = digit_ink(&crops, 1.0)
            .max(LEAST_SHARE_OF_LINE_INK * line_ink)
            .max(LEAST_INK);
        cropper
    }

    /// The crop of `window` at the cell with this column and row.
    pub fn crop(&self, place: (usize, usize), window: Window) -> Crop {
        self.crop_as(place, window, false)
    }

    /// The crop of `window` at the cell after a border. If the border is above that cell, the crop is
    /// transposed, so that it seems to be on the left.
    pub fn crop_at_border(&self, border: &Border, window: Window) -> Crop {
        self.crop_as(border.place, window, border.is_above)
    }

    /// With `is_transposed`, the window's x goes down the page, and its y across.
    pub fn crop_as(&self, place: (usize, usize), window: Window, is_transposed: bool) -> Crop {
        let darkness = darkness_of(&self.brightness(place, window, is_transposed));
        darkness.map(|value| (value / self.ink).clamp(-MOST_DARKNESS, MOST_DARKNESS))
    }

    /// Whether several of these cells are black, as in a crossword. Each is a column and a row.
    pub fn has_black_cells(&self, cells: impl Iterator<Item = (usize, usize)>) -> bool {
        let papers: Vec<f32> = cells
            .map(|place| ranked(self.brightness(place, CELL_WINDOW, false).into(), 0.5))
            .collect();
        let white = ranked(papers.clone(), 0.7);
        let black = papers.iter().filter(|&&paper| paper < BLACK * white);
        black.count() as f32 >= LEAST_SHARE_OF_BLACK * papers.len() as f32
    }

    /// Whether the digits are light on a dark ground.
    pub fn is_inverted(&self) -> bool {
        self.is_inverted
    }

    fn all_cells(&self) -> Vec<Crop> {
        let cells = self.grid.cells();
        cells
            .map(|place| darkness_of(&self.brightness(place, CELL_WINDOW, false)))
            .collect()
    }

    /// Within one window the grid is taken to be flat.
    fn brightness(&self, (col, row): (usize, usize), window: Window, is_transposed: bool) -> Crop {
        let (left, top, side) = window;
        let corners = [(left, top), (left + side, top), (left, top + side)].map(|(x, y)| {
            let (x, y) = if is_transposed { (y, x) } else { (x, y) };
            self.grid.at(col as f32 + x, row as f32 + y) * self.scale
        });
        let crop = sample(&self.picture, corners);
        crop.map(|mean| if self.is_inverted { 255.0 - mean } else { mean })
    }
}

/// The brightness in the square with these top left, top right and bottom left corners. Each pixel is
/// the mean of four samples.
pub(crate) fn sample(picture: &Gray, [origin, right, below]: [Point; 3]) -> Crop {
    let step = 1.0 / CROP as f32;
    let (across, down) = ((right - origin) * step, (below - origin) * step);
    let mut crop = [0.0; CROP * CROP];
    for (row, pixels) in crop.chunks_exact_mut(CROP).enumerate() {
        for within in [0.25, 0.75] {
            let start = origin + across * 0.25 + down * (row as f32 + within);
            let mut samples = [0.0; 2 * CROP];
            picture.along(start, across * 0.5, &mut samples);
            for (pixel, [left, right]) in pixels.iter_mut().zip(samples.as_chunks().0) {
                *pixel += (left + right) / 4.0;
            }
        }
    }
    crop
}

fn darkness_of(brightness: &Crop) -> Crop {
    let paper = ranked(brightness.into(), 0.5);
    brightness.map(|value| (paper - value) / (paper + DARK_NOISE))
}

/// How dark the digits are or, with a `sign` of -1, how light.
fn digit_ink(crops: &[Crop], sign: f32) -> f32 {
    let middle = LINE_MARGIN..CROP - LINE_MARGIN;
    let of_cells = crops.iter().map(|crop| {
        let pixels = itertools::iproduct!(middle.clone(), middle.clone());
        largest(pixels.map(|(y, x)| sign * crop[y * CROP + x]))
    });
    ranked(of_cells.collect(), RANK_WITH_DIGIT)
}

fn largest(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(0.0, f32::max)
}
