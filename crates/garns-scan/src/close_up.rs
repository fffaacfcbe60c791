//! Pictures of one grid, upright and straightened, with no margin.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, GrayImage, ImageFormat};

use crate::gray::Gray;
use crate::scan::Scan;

/// The side of a cell, in pixels.
const CELL: f32 = 64.0;
/// A picture in a report has a shade of gray only for every this many. The grain of the paper then
/// hardly shows, and the file is far smaller.
const STEP_OF_GRAY: u8 = 16;

pub(crate) fn of(page: &Gray, scan: &Scan) -> GrayImage {
    let (picture, scale) = page.reduced(scan.grid.cell_pixels(), 2.0 * CELL);
    let (cols, rows) = scan.grid.extent();
    GrayImage::from_fn((cols * CELL) as u32, (rows * CELL) as u32, |x, y| {
        let point = scan
            .grid
            .at((x as f32 + 0.5) / CELL, (y as f32 + 0.5) / CELL);
        [picture.at(point * scale) as u8].into()
    })
}

pub(crate) fn url(page: &Gray, scan: &Scan) -> String {
    let mut picture = of(page, scan);
    for pixel in picture.iter_mut() {
        *pixel = (*pixel / STEP_OF_GRAY * STEP_OF_GRAY).saturating_add(STEP_OF_GRAY / 2);
    }
    format!(
        "data:image/png;base64,{}",
        BASE64_STANDARD.encode(png(&picture.into()))
    )
}

pub(crate) fn png(picture: &DynamicImage) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let written = picture.write_to(&mut file, ImageFormat::Png);
    written.expect("a picture that has pixels can be written to memory");
    file.into_inner()
}
