use garns::ErrorKind;
use garns_scan::{Document, Status};
use image::{GrayImage, ImageFormat};

use crate::page::{encoded, page_of, tiff};
use crate::{PUZZLE, scans};

fn refusal(file: &[u8]) -> String {
    scans(file).unwrap_err().to_string()
}

#[test]
fn a_cut_file_says_so() {
    use ImageFormat::{Bmp, Jpeg, Png, WebP};
    let picture = page_of(PUZZLE).picture();
    let mut files = [Bmp, Jpeg, Png, WebP]
        .map(|format| encoded(&picture, format))
        .to_vec();
    files.extend([
        tiff(&[picture]),
        b"%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>".to_vec(),
    ]);
    for file in files {
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            assert!(
                refusal(&file[..length]).contains("cut off"),
                "{:?}",
                &file[..4]
            );
        }
    }
}

#[test]
fn a_file_that_is_not_read_gets_its_cause() {
    assert!(refusal(b"").contains("not a JPEG"));
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0").contains("HEIC"));
    let key = format!("<{}>", "AB".repeat(32));
    let lock = format!("/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>");
    assert!(refusal(&page_of(PUZZLE).pdf_with(&lock)).contains("encrypted"));
}

#[test]
fn a_vast_picture_is_refused_by_its_header() {
    let mut file = encoded(&GrayImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    let error = scans(&file).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert!(error.to_string().contains("16000 × 16000"));
}

#[test]
fn a_damaged_page_spares_the_one_before() {
    let picture = page_of(PUZZLE).picture();
    let mut file = tiff(&[picture.clone(), picture]);
    file.truncate(file.len() * 3 / 4);
    let document = Document::open(file).unwrap();
    assert_eq!(document.scan_page(0).unwrap().scans().len(), 1);
    assert_eq!(document.scan_page(1).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(
        document.scan_page(2).unwrap_err().kind(),
        ErrorKind::Argument
    );
}

#[test]
fn noise_has_no_board_and_an_empty_grid_is_unreadable() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height) in [(1, 1), (1, 900), (900, 2), (45, 45), (400, 300)] {
        let noise = GrayImage::from_fn(width, height, |_, _| [random.u8(..)].into());
        assert!(
            scans(&encoded(&noise, ImageFormat::Png))
                .unwrap()
                .is_empty()
        );
    }
    let empty = scans(&page_of(&".".repeat(81)).pdf()).unwrap();
    assert_eq!(empty[0].status(), Status::Unreadable);
}

#[test]
fn a_cut_pdf_gives_its_pages_and_then_reports_the_cut() {
    let mut file = page_of(PUZZLE).pdf();
    file.truncate(file.len() - 8);
    let document = Document::open(file).unwrap();
    assert_eq!(document.scan_page(0).unwrap().scans().len(), 1);
    assert_eq!(document.page_count(), 2);
    assert!(
        document
            .scan_page(1)
            .unwrap_err()
            .to_string()
            .contains("cut off")
    );
}

#[test]
fn a_board_in_a_damaged_jpeg_is_not_sure() {
    let mut file = encoded(&page_of(PUZZLE).picture(), ImageFormat::Jpeg);
    file.drain(file.len() - 300..file.len() - 2);
    let scan = &scans(&file).unwrap()[0];
    assert_eq!(scan.status(), Status::Doubtful);
    assert!(scan.reason().unwrap().to_string().contains("damaged"));
}
