//! PDFs that have lost something, or that ask for too much. The other pages are always read.

use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;
use garns::{Error, ErrorKind};
use garns_scan::{Document, Status};
use image::ImageFormat;
use itertools::Itertools;

use crate::PUZZLE;
use crate::page::{encoded, page_object, page_of, page_tree, pdf_of, stream};

const PICTURE: &str = "/Subtype/Image/Width 600/Height 600/BitsPerComponent 8";

fn deflated(data: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(data, Compression::fast())
        .read_to_end(&mut packed)
        .unwrap();
    packed
}

/// A stream that unpacks to 128 MB of spaces. It is packed twice, first as runs of one byte.
fn vast_stream(keys: &str) -> Vec<u8> {
    let runs = [129, b' '].repeat(1_000_000);
    stream(
        &format!("{keys}/Filter[/FlateDecode/RunLengthDecode]"),
        &deflated(&runs),
    )
}

/// A page is drawn with a fixed number of pixels along its longer side, so a tall one is drawn sooner.
fn tall_page(contents: usize) -> Vec<u8> {
    let square = String::from_utf8(page_object(contents, "/X 7 0 R")).unwrap();
    square.replace("[0 0 600 600]", "[0 0 600 2400]").into()
}

/// What becomes of a first page with these instructions. They may draw `object`, whose number is 7, as
/// `/X`. A whole page follows, which lists the same object and must be read in any case.
fn first_page(instructions: Vec<u8>, object: Vec<u8>) -> Result<Vec<Status>, Error> {
    let mut objects = page_tree("3 0 R 4 0 R", 2).to_vec();
    objects.extend([5, 6].map(tall_page));
    objects.extend([instructions, page_of(PUZZLE).stream(), object]);
    let document = Document::open(pdf_of(&objects, "")).unwrap();
    assert_eq!(
        document.scan_page(1).unwrap().scans()[0].status(),
        Status::Sure
    );
    Ok(document
        .scan_page(0)?
        .scans()
        .iter()
        .map(|scan| scan.status())
        .collect())
}

fn page_that_draws(object: Vec<u8>) -> Result<Vec<Status>, Error> {
    first_page(stream("", b"600 0 0 600 0 0 cm /X Do"), object)
}

#[test]
fn a_lost_page_or_branch_is_an_error_and_the_later_pages_keep_their_numbers() {
    for (kids, count) in [("9 0 R 3 0 R", 2), ("9 0 R 3 0 R", 4), ("1 0 R 3 0 R", 2)] {
        let mut objects = page_tree(kids, count).to_vec();
        objects.extend([page_object(4, ""), page_of(PUZZLE).stream()]);
        let document = Document::open(pdf_of(&objects, "")).unwrap();
        assert_eq!(document.page_count(), count);
        for lost in 0..count - 1 {
            let error = document.scan_page(lost).unwrap_err().to_string();
            assert!(error.contains("does not hold it"), "{error}");
        }
        assert_eq!(
            document.scan_page(count - 1).unwrap().scans()[0].page(),
            count
        );
    }
}

#[test]
fn damaged_instructions_are_an_error_but_a_blank_page_is_none() {
    let packed = deflated(b"0 0 m 9 9 l S 9 0 m 0 9 l S");
    let flate = |data: &[u8]| stream("/Filter/FlateDecode", data);
    let without_checksum = &packed[..packed.len() - 4];
    for whole in [stream("", b""), flate(&packed), flate(without_checksum)] {
        assert_eq!(first_page(whole, "null".into()).unwrap(), []);
    }
    for damaged in [
        flate(&packed[..packed.len() / 2]),
        flate(&[without_checksum, b"oops"].concat()),
        stream("/Filter/Unheard", b"q Q"),
        stream("", b"/Lost Do"),
        "42".into(),
    ] {
        let error = first_page(damaged, "null".into()).unwrap_err();
        assert!(error.to_string().contains("damaged"), "{error}");
    }
}

#[test]
fn a_board_in_a_cut_picture_is_not_sure() {
    let picture = page_of(PUZZLE).picture();
    for (keys, data) in [
        (
            "/ColorSpace/DeviceRGB/Filter/DCTDecode",
            encoded(&picture, ImageFormat::Jpeg),
        ),
        (
            "/ColorSpace/DeviceGray/Filter/FlateDecode",
            deflated(&picture),
        ),
        ("/ColorSpace/DeviceGray", picture.to_vec()),
    ] {
        let with = |data| page_that_draws(stream(&format!("{PICTURE}{keys}"), data));
        assert_eq!(with(&data).unwrap(), [Status::Sure]);
        let cut = with(&data[..data.len() - 200]);
        assert!(cut.is_err() || cut.unwrap() == [Status::Doubtful], "{keys}");
    }
}

#[test]
fn a_cut_fax_is_an_error() {
    // In Group 4, each bit 1 is a row like the white one above it.
    let keys = "/Subtype/Image/Width 80/Height 80/ImageMask true\
                /Filter/CCITTFaxDecode/DecodeParms<</K -1/Columns 80>>";
    assert_eq!(page_that_draws(stream(keys, &[0xff; 10])).unwrap(), []);
    assert!(page_that_draws(stream(keys, &[0xff; 5])).is_err());
}

#[test]
fn a_page_that_asks_for_too_much_is_refused_before_it_is_drawn() {
    let form = "/Subtype/Form/BBox[0 0 1 1]";
    let vast_picture = PICTURE.replace("600", "20000");
    let often = stream("", &b"/X Do ".repeat(2000));
    let picture = stream(PICTURE, &[0; 600 * 600]);
    let masks = (0..200).map(|nth| format!("/G{nth}<</SMask<</S/Alpha>>>>"));
    let masked = format!("{form}/Resources<</ExtGState<<{}>>>>", masks.format(""));
    let uses_masks = (0..200).map(|nth| format!("/G{nth} gs")).join(" ");
    for refused in [
        first_page(often.clone(), picture),
        page_that_draws(stream(&masked, uses_masks.as_bytes())),
        first_page(vast_stream(""), "null".into()),
        page_that_draws(vast_stream(form)),
        page_that_draws(stream(&vast_picture, b"")),
        first_page(often, stream(form, &b"q Q ".repeat(1000))),
    ] {
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn a_vast_table_of_objects_is_refused_before_the_file_is_parsed() {
    let file = pdf_of(&[vast_stream("/Type/ObjStm/N 1/First 4")], "");
    assert_eq!(Document::open(file).err().unwrap().kind(), ErrorKind::Limit);
}
