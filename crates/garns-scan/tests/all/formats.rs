//! The less usual ways in which files store a picture.

use std::io::Cursor;

use garns_scan::{Document, Scan, is_picture};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, flip_horizontal, resize};
use image::{ExtendedColorType, GrayImage, ImageEncoder};
use tiff::encoder::colortype::Gray8;
use tiff::encoder::{DirectoryEncoder, Rational, TiffEncoder, TiffKindStandard};
use tiff::tags::Tag;

use crate::page::{page_of, tiff};
use crate::{PUZZLE, clues, only_scan};

type Tags<'a, 'b> = DirectoryEncoder<'a, &'b mut Cursor<Vec<u8>>, TiffKindStandard>;

/// A TIFF file in which `add_tags` may add to the tags of each page, given its position.
fn tagged_tiff(pages: &[GrayImage], add_tags: impl Fn(usize, &mut Tags)) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    for (nth, page) in pages.iter().enumerate() {
        let mut image = encoder
            .new_image::<Gray8>(page.width(), page.height())
            .unwrap();
        add_tags(nth, image.encoder());
        image.write_data(page).unwrap();
    }
    file.into_inner()
}

#[track_caller]
fn assert_puzzle_starts_at(scan: &Scan, (left, top): (f32, f32)) {
    assert_eq!(clues(scan), PUZZLE);
    let (x, y) = scan.corners()[0];
    assert!((x - left).hypot(y - top) < 3.0, "{x}, {y}");
}

#[test]
fn a_mirrored_photo_is_read_and_its_corners_are_those_of_the_stored_pixels() {
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    let mirrored = flip_horizontal(&page_of(PUZZLE).picture());
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .write_image(&mirrored, 600, 600, ExtendedColorType::L8)
        .unwrap();
    assert_puzzle_starts_at(&only_scan(&file), (500.0, 120.0));
}

#[test]
fn pixels_that_are_not_square_are_stretched() {
    let flat = resize(&page_of(PUZZLE).picture(), 600, 300, FilterType::Triangle);
    let file = tagged_tiff(&[flat], |_, tags| {
        for (tag, n) in [(Tag::XResolution, 200), (Tag::YResolution, 100)] {
            tags.write_tag(tag, Rational { n, d: 1 }).unwrap();
        }
    });
    assert_puzzle_starts_at(&only_scan(&file), (100.0, 60.0));
}

#[test]
fn a_preview_is_no_page() {
    let page = page_of(PUZZLE).picture();
    let preview = resize(&page, 300, 300, FilterType::Triangle);
    let file = tagged_tiff(&[preview, page], |nth, tags| {
        tags.write_tag(Tag::NewSubfileType, u32::from(nth == 0))
            .unwrap();
    });
    assert_puzzle_starts_at(&only_scan(&file), (100.0, 120.0));
}

#[test]
fn a_palette_is_applied() {
    // Multiplying by 91 shuffles the grays, and multiplying by 211 puts them back.
    let mut page = page_of(PUZZLE).picture();
    page.iter_mut()
        .for_each(|gray| *gray = gray.wrapping_mul(91));
    let grays = (0..=255u8).map(|index| u16::from(index.wrapping_mul(211)) << 8);
    let palette = grays.collect::<Vec<_>>().repeat(3);
    let file = tagged_tiff(&[page], |_, tags| {
        tags.write_tag(Tag::PhotometricInterpretation, 3u16)
            .unwrap();
        tags.write_tag(Tag::ColorMap, &palette[..]).unwrap();
    });
    assert_eq!(clues(&only_scan(&file)), PUZZLE);
}

#[test]
fn fax_codes_are_read_and_their_damage_is_an_error() {
    let group_3 = include_bytes!("../files/group-3.tif");
    for file in [
        &group_3[..],
        include_bytes!("../files/group-4-bits-backward.tif"),
    ] {
        assert_eq!(clues(&only_scan(file)), PUZZLE);
    }
    let mut damaged = group_3.to_vec();
    damaged[1000..1400].fill(0);
    assert!(Document::open(damaged).unwrap().scan_page(0).is_err());
}

#[test]
fn a_tiff_page_with_damaged_tags_spares_those_after_it() {
    let page = page_of(PUZZLE).picture();
    let mut file = tiff(&[page.clone(), page]);
    // This spoils the tag of the first page's width, which is its first.
    let directory = u32::from_ne_bytes(file[4..8].try_into().unwrap()) as usize;
    file[directory + 2..directory + 4].fill(0);
    let document = Document::open(file).unwrap();
    assert!(document.scan_page(0).is_err());
    assert_eq!(clues(&document.scan_page(1).unwrap().scans()[0]), PUZZLE);
}

#[test]
fn a_pdf_may_follow_other_lines_but_a_text_may_mention_its_header() {
    let file = [
        b"Content-Type: application/pdf\r\n\r\n".to_vec(),
        page_of(PUZZLE).pdf(),
    ]
    .concat();
    assert_eq!(clues(&only_scan(&file)), PUZZLE);
    assert!(!is_picture(
        format!("Copied from a file that starts\n%PDF-1.4\n{PUZZLE}").as_bytes()
    ));
}
