//! Draws pages as PDF, and turns them into pictures.

use std::fmt::Write;
use std::io::Cursor;

use garns::Board;
use hayro::hayro_syntax::Pdf;
use image::{DynamicImage, GrayImage, ImageFormat};

const HEIGHT: f32 = 600.0;

/// A square page. Places are in points from its top left corner.
#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32) {
        let (y1, y2) = (HEIGHT - from.1, HEIGHT - to.1);
        writeln!(self.0, "{width} w {} {y1} m {} {y2} l S", from.0, to.0).unwrap();
    }

    pub fn text(&mut self, text: &str, (x, y): (f32, f32), size: f32) {
        writeln!(
            self.0,
            "BT /F {size} Tf {x} {} Td ({text}) Tj ET",
            HEIGHT - y
        )
        .unwrap();
    }

    pub fn square(&mut self, (x, y): (f32, f32), side: f32, gray: f32) {
        writeln!(
            self.0,
            "{gray} g {x} {} {side} {side} re f 0 g",
            HEIGHT - y - side
        )
        .unwrap();
    }

    /// A grid with a character of `cells` in each cell. A `#` is a black square.
    pub fn board(&mut self, cells: &str, (left, top): (f32, f32), cell: f32) {
        let side = cells.len().isqrt();
        let (box_rows, extent) = (side.isqrt(), side as f32 * cell);
        for nth in 0..=side {
            let (x, y) = (left + nth as f32 * cell, top + nth as f32 * cell);
            let width = |period| if nth % period == 0 { 0.07 } else { 0.02 } * cell;
            self.line((x, top), (x, top + extent), width(side / box_rows));
            self.line((left, y), (left + extent, y), width(box_rows));
        }
        self.digits(cells, (left, top), cell);
    }

    /// A grid whose lines are heavy between cells of different regions.
    pub fn regions(&mut self, regions: &[usize], (left, top): (f32, f32), cell: f32) {
        let side = regions.len().isqrt();
        for (line, along) in itertools::iproduct!(0..=side, 0..side) {
            let width = |at: usize, step: usize| {
                let is_thin = line % side != 0 && regions[at] == regions[at - step];
                if is_thin { 1.0 } else { 2.0 }
            };
            let (at, from) = (line as f32 * cell, along as f32 * cell);
            let (x, y) = (left + at, top + from);
            self.line((x, y), (x, y + cell), width(along * side + line, 1));
            let (x, y) = (left + from, top + at);
            self.line((x, y), (x + cell, y), width(line * side + along, side));
        }
    }

    pub fn digits(&mut self, cells: &str, (left, top): (f32, f32), cell: f32) {
        let side = cells.len().isqrt();
        for (index, mark) in cells.char_indices() {
            let (x, y) = (
                left + (index % side) as f32 * cell,
                top + (index / side) as f32 * cell,
            );
            match mark {
                '.' => {}
                '#' => self.square((x, y), cell, 0.0),
                _ => self.text(
                    &mark.to_string(),
                    (x + 0.3 * cell, y + 0.75 * cell),
                    0.68 * cell,
                ),
            }
        }
    }

    /// The dashes and the sums of a board's cages.
    pub fn cages(&mut self, board: &Board, (left, top): (f32, f32), cell: f32) {
        self.0 += "[2.5 2] 0 d\n";
        for cage in board.geometry().cages() {
            for (nth, at) in cage.cells().iter().enumerate() {
                let (row, col) = (at.row(), at.col());
                let (x, y) = (
                    left + f32::from(col - 1) * cell,
                    top + f32::from(row - 1) * cell,
                );
                let [x1, y1, x2, y2] = [
                    x + 0.09 * cell,
                    y + 0.09 * cell,
                    x + 0.91 * cell,
                    y + 0.91 * cell,
                ];
                for (row, col, from, to) in [
                    (row - 1, col, (x1, y1), (x2, y1)),
                    (row + 1, col, (x1, y2), (x2, y2)),
                    (row, col - 1, (x1, y1), (x1, y2)),
                    (row, col + 1, (x2, y1), (x2, y2)),
                ] {
                    if !cage.cells().contains(&garns::Cell::new(row, col)) {
                        self.line(from, to, 0.7);
                    }
                }
                if nth == 0 {
                    self.square((x + 0.05 * cell, y + 0.05 * cell), 0.3 * cell, 1.0);
                    let sum = cage.sum().unwrap().to_string();
                    self.text(&sum, (x + 0.07 * cell, y + 0.27 * cell), 0.26 * cell);
                }
            }
        }
    }

    /// `trailer` goes into the file's trailer.
    pub fn pdf_with(&self, trailer: &str) -> Vec<u8> {
        let mut objects = page_tree("3 0 R", 1).to_vec();
        objects.extend([page_object(4, ""), self.stream()]);
        pdf_of(&objects, trailer)
    }

    pub fn stream(&self) -> Vec<u8> {
        stream("", self.0.as_bytes())
    }

    /// Adds instructions as they are written in a PDF, such as those that set a colour or dashes.
    pub fn set(&mut self, instructions: &str) {
        writeln!(self.0, "{instructions}").unwrap();
    }

    pub fn pdf(&self) -> Vec<u8> {
        self.pdf_with("")
    }

    pub fn turned_pdf(&self) -> Vec<u8> {
        Page(format!("0 1 -1 0 {HEIGHT} 0 cm\n{}", self.0)).pdf()
    }

    /// The page with one pixel for each point.
    pub fn picture(&self) -> GrayImage {
        let pdf = Pdf::new(self.pdf()).unwrap();
        let pixmap = hayro::render(
            &pdf.pages()[0],
            &Default::default(),
            &Default::default(),
            &Default::default(),
            &hayro::PixmapSettings {
                bg_color: hayro::vello_cpu::color::palette::css::WHITE,
                ..Default::default()
            },
        );
        let red = pixmap.data_as_u8_slice().iter().step_by(4).copied();
        GrayImage::from_raw(HEIGHT as u32, HEIGHT as u32, red.collect()).unwrap()
    }
}

/// The first two objects of a PDF.
pub fn page_tree(kids: &str, count: usize) -> [Vec<u8>; 2] {
    let root = format!("<</Type/Pages/Kids[{kids}]/Count {count}>>");
    ["<</Type/Catalog/Pages 2 0 R>>".into(), root.into()]
}

/// `contents` is the number of the object with its instructions.
pub fn page_object(contents: usize, pictures: &str) -> Vec<u8> {
    let font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>";
    let page = format!(
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 {HEIGHT} {HEIGHT}]/Contents {contents} 0 R\
         /Resources<</Font<</F {font}>>/XObject<<{pictures}>>>>>>"
    );
    page.into()
}

pub fn stream(keys: &str, data: &[u8]) -> Vec<u8> {
    let head = format!("<<{keys}/Length {}>>\nstream\n", data.len());
    [head.as_bytes(), data, b"\nendstream"].concat()
}

/// The objects are numbered from 1.
pub fn pdf_of(objects: &[Vec<u8>], trailer: &str) -> Vec<u8> {
    let (mut file, mut table) = (b"%PDF-1.4\n".to_vec(), String::new());
    for (object, number) in objects.iter().zip(1..) {
        writeln!(table, "{:010} 00000 n ", file.len()).unwrap();
        file.extend(
            [
                format!("{number} 0 obj\n").as_bytes(),
                object,
                b"\nendobj\n",
            ]
            .concat(),
        );
    }
    let (start, size) = (file.len(), objects.len() + 1);
    let end = format!(
        "xref\n0 {size}\n0000000000 65535 f \n{table}\
         trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{start}\n%%EOF"
    );
    [file, end.into()].concat()
}

pub fn page_of(cells: &str) -> Page {
    let mut page = Page::default();
    page.board(cells, (100.0, 120.0), 360.0 / cells.len().isqrt() as f32);
    page
}

pub fn encoded(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let in_colour = DynamicImage::from(picture.clone()).into_rgb8();
    in_colour.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn tiff(pages: &[GrayImage]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = tiff::encoder::TiffEncoder::new(&mut file).unwrap();
    for page in pages {
        encoder
            .write_image::<tiff::encoder::colortype::Gray8>(page.width(), page.height(), page)
            .unwrap();
    }
    file.into_inner()
}

/// The top left corner of a cell of the board that `page_of` draws.
pub fn corner(col: usize, row: usize) -> (f32, f32) {
    (100.0 + 40.0 * col as f32, 120.0 + 40.0 * row as f32)
}

/// A board whose cells have the colours that `colour` gives, as red, green and blue from 0 to 1.
pub fn coloured(colour: impl Fn(usize, usize) -> &'static str) -> Page {
    let mut page = Page::default();
    for (col, row) in itertools::iproduct!(0..9, 0..9) {
        let (x, y) = corner(col, row);
        page.set(&format!(
            "{} rg {x} {} 40 40 re f 0 g",
            colour(col, row),
            560.0 - y
        ));
    }
    page
}

pub fn gray_if(is_shaded: bool) -> &'static str {
    if is_shaded { "0.85 0.85 0.85" } else { "1 1 1" }
}
