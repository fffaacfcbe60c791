//! Any text as the first sheet of a workbook, and any bytes as the whole file.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const XLSX: [(&str, &str); 3] = [
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="b" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
    ),
    (
        "xl/workbook.xml",
        r#"<workbook><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#,
    ),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>"#,
    ),
];
const ODS: [(&str, &str); 2] = [
    ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    ("META-INF/manifest.xml", "<manifest:manifest/>"),
];

/// Builds a valid archive around the fuzzed `content`. If the fuzzer changed a finished archive instead,
/// nearly every input would fail a checksum and never reach the reader of sheets.
fn archive(fixed: &[(&str, &str)], name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let parts = fixed.iter().map(|&(name, text)| (name, text.as_bytes()));
    for (name, content) in parts.chain([(name, content)]) {
        archive.start_file(name, options).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = [
        archive(&XLSX, "xl/worksheets/sheet1.xml", bytes),
        archive(&ODS, "content.xml", bytes),
        bytes.to_vec(),
    ];
    for file in files {
        for sheet in garns_workbook::sheets(&file).unwrap_or_default() {
            for draft in garns::Reader::new(sheet.csv().as_bytes()).flatten() {
                let start = draft.start();
                assert!(!sheet.cell_at(start.line(), start.column()).is_empty());
            }
        }
    }
});
