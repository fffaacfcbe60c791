//! Pictures of one grid, upright and straightened, with no margin.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, GrayImage, ImageFormat, RgbImage};

use crate::geometry::Point;
use crate::gray::Gray;
use crate::picture::Picture;
use crate::scan::Scan;

/// The side of a cell, in pixels.
const CELL: f32 = 64.0;
/// A picture in a report has a shade of gray only for every this many. The grain of the paper then
/// hardly shows, and the file is far smaller.
const STEP_OF_GRAY: u8 = 16;
/// The same for each channel of a picture in colour.
const STEP_OF_COLOUR: f32 = 6.0;

/// Where a pixel of the close-up lies on the page.
fn on_page(scan: &Scan, x: u32, y: u32) -> Point {
    scan.grid
        .at((x as f32 + 0.5) / CELL, (y as f32 + 0.5) / CELL)
}

fn in_gray(page: &Gray, scan: &Scan) -> GrayImage {
    let (picture, scale) = page.reduced(scan.grid.cell_pixels(), 2.0 * CELL);
    let (cols, rows) = scan.grid.extent();
    GrayImage::from_fn((cols * CELL) as u32, (rows * CELL) as u32, |x, y| {
        [picture.at(on_page(scan, x, y) * scale) as u8].into()
    })
}

pub(crate) fn in_colour(page: &Picture, scan: &Scan) -> RgbImage {
    let gray = in_gray(&page.gray, scan);
    RgbImage::from_fn(gray.width(), gray.height(), |x, y| {
        let [_, blue, red] = page
            .colour_at(on_page(scan, x, y))
            .map(|channel| channel - 128.0);
        let light = f32::from(gray.get_pixel(x, y)[0]);
        // The weights are those of JPEG.
        let channels = [
            light + 1.402 * red,
            light - 0.344 * blue - 0.714 * red,
            light + 1.772 * blue,
        ];
        channels
            .map(|channel| ((channel / STEP_OF_COLOUR).round() * STEP_OF_COLOUR) as u8)
            .into()
    })
}

pub(crate) fn url(page: &Gray, scan: &Scan) -> String {
    let mut picture = in_gray(page, scan);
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
