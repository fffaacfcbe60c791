//! Makes a large photo and long PDFs out of the example page.

use std::io::Write;
use std::path::Path;

use image::imageops::FilterType;

const PAGE: &[u8] = include_bytes!("../../../../examples/page.jpg");

pub fn write() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let page = image::load_from_memory(PAGE).unwrap();
    let mut photo = page.resize(3100, 4000, FilterType::CatmullRom).into_rgb8();
    // A camera's noise is a good part of the work of decoding.
    let mut random = fastrand::Rng::with_seed(1);
    for sample in photo.iter_mut() {
        *sample = sample.saturating_add_signed(random.i8(-10..=10));
    }
    photo.save(folder.join("photo.jpg")).unwrap();
    for pages in [2, 200] {
        let file = scanned_pdf(pages, page.width(), page.height());
        std::fs::write(folder.join(format!("{pages}-pages.pdf")), file).unwrap();
    }
}

/// Each page has its own copy of the picture, as in a real scan.
fn scanned_pdf(pages: usize, width: u32, height: u32) -> Vec<u8> {
    let kids: String = (0..pages).map(|n| format!("{} 0 R ", 4 + 2 * n)).collect();
    let mut objects = vec![
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        format!("<</Type/Pages/Kids[{kids}]/Count {pages}>>").into_bytes(),
        stream("", format!("{width} 0 0 {height} 0 0 cm /I Do").as_bytes()),
    ];
    for _ in 0..pages {
        let page = format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]/Contents 3 0 R\
             /Resources<</XObject<</I {} 0 R>>>>>>",
            objects.len() + 2
        );
        let picture = format!(
            "/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceRGB\
             /BitsPerComponent 8/Filter/DCTDecode"
        );
        objects.extend([page.into_bytes(), stream(&picture, PAGE)]);
    }
    let (mut file, mut table) = (b"%PDF-1.4\n".to_vec(), String::new());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        writeln!(file, "{number} 0 obj").unwrap();
        file.extend(object.iter().chain(b"\nendobj\n"));
    }
    let (start, size) = (file.len(), objects.len() + 1);
    write!(file, "xref\n0 {size}\n0000000000 65535 f \n{table}").unwrap();
    write!(
        file,
        "trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF"
    )
    .unwrap();
    file
}

fn stream(keys: &str, data: &[u8]) -> Vec<u8> {
    let head = format!("<<{keys}/Length {}>>\nstream\n", data.len());
    [head.as_bytes(), data, b"\nendstream"].concat()
}
