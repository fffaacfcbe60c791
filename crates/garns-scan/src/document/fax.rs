//! The codes of fax machines, in which TIFF and PDF files store black-and-white pages.

use hayro_ccitt::{DecodeSettings, Decoder, DecoderContext, EncodingMode};

/// Decodes a page, and passes each row to `take` as the columns at which its colour changes. A row
/// starts white. `has_padded_rows` says that each row starts with a new byte. Returns whether all
/// the rows were there and undamaged.
pub(super) fn decode(
    data: &[u8],
    (columns, rows): (u32, u32),
    encoding: EncodingMode,
    has_padded_rows: bool,
    take: impl FnMut(&[u32]),
) -> bool {
    let mut context = DecoderContext::new(DecodeSettings {
        columns,
        rows,
        end_of_block: true,
        end_of_line: false,
        rows_are_byte_aligned: has_padded_rows,
        encoding,
        strict: true,
    });
    let mut sink = Rows { take, count: 0 };
    hayro_ccitt::decode(data, &mut sink, &mut context).is_ok() && sink.count == rows
}

struct Rows<F> {
    take: F,
    count: u32,
}

impl<F: FnMut(&[u32])> Decoder for Rows<F> {
    fn push_row(&mut self, changes: &[u32]) {
        (self.take)(changes);
        self.count += 1;
    }
}
