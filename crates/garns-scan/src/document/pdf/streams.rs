//! Unpacks the streams of a PDF within a limit, and notices those that are damaged.
//!
//! A stream is packed by a chain of filters. The last may be the codec of a picture, such as JPEG,
//! which is left for the caller.

use std::borrow::Cow;
use std::io::{self, Write};

use flate2::bufread::{DeflateDecoder, ZlibDecoder};
use garns::Error;
use hayro::hayro_syntax::Filter;
use hayro::hayro_syntax::object::{Array, Dict, FromBytes, Object, Stream};
use memchr::memmem;
use weezl::BitOrder;

use crate::document::limits::too_many_bytes;
use crate::error::bad_input;
use crate::say;

/// The limit on a page's decompressed data apart from its pictures. It also applies to all of a
/// file's tables together, which are its cross-reference streams and object streams.
pub(super) const MOST_DATA_BYTES: u64 = 100_000_000;
/// One byte of Flate data unpacks to at most this many.
const MOST_FLATE_GROWTH: u64 = 1032;
/// A table's `/XRef` or `/ObjStm` type is looked for within this many bytes of the object's start.
const MOST_BYTES_TO_TYPE: usize = 1024;

pub(super) struct Unpacked<'a> {
    /// Empty unless `keeps_data` was set.
    pub data: Cow<'a, [u8]>,
    pub length: u64,
    pub is_whole: bool,
}

/// Checks the decompressed size of the cross-reference streams and object streams. The parser
/// decompresses them as it opens a file, so they have to be found in the raw bytes before that.
pub(super) fn check_tables(file: &[u8]) -> Result<(), Error> {
    let mut total = 0;
    for found in memmem::find_iter(file, b"obj") {
        let object = file[found + 3..].trim_ascii_start();
        let start = &object[..object.len().min(MOST_BYTES_TO_TYPE)];
        let head = &start[..memmem::find(start, b"obj").unwrap_or(start.len())];
        let names = |kind: &str| memmem::find(head, kind.as_bytes()).is_some();
        if (names("/ObjStm") || names("/XRef"))
            && let Some(table) = Stream::from_bytes(object)
        {
            // A table that is encrypted looks damaged here, so damage is left for the parser to find.
            total += unpack_known_part(&table, MOST_DATA_BYTES, false)?.0.length;
            if total > MOST_DATA_BYTES {
                return Err(too_many_bytes(MOST_DATA_BYTES));
            }
        }
    }
    Ok(())
}

/// Fails if the stream unpacks to more than `most` bytes. The renderer reads on past damage, so this
/// also fails if what follows the damage could unpack to that many.
pub(super) fn unpack<'a>(
    stream: &Stream<'a>,
    most: u64,
    keeps_data: bool,
) -> Result<Unpacked<'a>, Error> {
    let (unpacked, unread) = unpack_known_part(stream, most, keeps_data)?;
    if unpacked.length + unread * MOST_FLATE_GROWTH > most {
        return Err(bad_input(say::damaged_picture()));
    }
    Ok(unpacked)
}

/// Decompresses a stream as far as it is undamaged. Also returns the number of compressed bytes
/// that were left unread after the damage.
fn unpack_known_part<'a>(
    stream: &Stream<'a>,
    most: u64,
    keeps_data: bool,
) -> Result<(Unpacked<'a>, u64), Error> {
    let (filters, data) = (stream.filters(), stream.raw_data());
    let (mut unread, length) = (0, data.len() as u64);
    let mut unpacked = Unpacked {
        data,
        length,
        is_whole: true,
    };
    for (nth, &filter) in filters.iter().enumerate() {
        let mut sink = Sink {
            data: (keeps_data || nth + 1 < filters.len()).then(Vec::new),
            length: 0,
            most,
        };
        let mut packed = &unpacked.data[..];
        let result = match filter {
            Filter::FlateDecode => inflate(&mut packed, &mut sink),
            Filter::LzwDecode => undo_lzw(packed, &parameters(stream, nth), &mut sink),
            Filter::RunLengthDecode => undo_runs(packed, &mut sink),
            Filter::Ascii85Decode => undo_ascii("ASCII85Decode", packed, &mut sink),
            Filter::AsciiHexDecode => undo_ascii("ASCIIHexDecode", packed, &mut sink),
            _ => continue,
        };
        if sink.length > most {
            return Err(too_many_bytes(most));
        }
        if result.is_err() && filter == Filter::FlateDecode {
            unread += packed.len() as u64;
        }
        unpacked = Unpacked {
            data: sink.data.unwrap_or_default().into(),
            length: sink.length,
            is_whole: unpacked.is_whole && result.is_ok(),
        };
    }
    if unpacked.length > most {
        return Err(too_many_bytes(most));
    }
    Ok((unpacked, unread))
}

/// The settings of a stream's `nth` filter.
pub(super) fn parameters<'a>(stream: &Stream<'a>, nth: usize) -> Dict<'a> {
    let dict = stream.dict();
    let all = dict.get::<Object>("DecodeParms").or_else(|| dict.get("DP"));
    let own = match all {
        Some(Object::Array(list)) => Array::iter::<Object>(&list).nth(nth),
        single => single,
    };
    own.and_then(Object::into_dict).unwrap_or_default()
}

/// Decompresses Flate data, and advances `packed` past what was read. Some programs omit the zlib
/// header or the checksum, which loses nothing. A checksum that is present must be right.
fn inflate(packed: &mut &[u8], sink: &mut Sink) -> io::Result<()> {
    let all = *packed;
    let has_header = match *all {
        [] => return Ok(()),
        [method, flags, ..] => method & 0xf == 8 && u16::from_be_bytes([method, flags]) % 31 == 0,
        _ => false,
    };
    if !has_header {
        return io::copy(&mut DeflateDecoder::new(packed), sink).map(drop);
    }
    match io::copy(&mut ZlibDecoder::new(packed), sink) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            io::copy(&mut DeflateDecoder::new(&all[2..]), &mut io::sink()).map(drop)
        }
        result => result.map(drop),
    }
}

fn undo_lzw(packed: &[u8], parameters: &Dict, sink: &mut Sink) -> io::Result<()> {
    let mut decoder = match parameters.get::<u8>("EarlyChange") {
        Some(0) => weezl::decode::Decoder::new(BitOrder::Msb, 8),
        _ => weezl::decode::Decoder::with_tiff_size_switch(BitOrder::Msb, 8),
    };
    decoder.into_stream(sink).decode_all(packed).status
}

/// Each run starts with a byte that says how many bytes to copy, or how often to repeat one.
fn undo_runs(mut packed: &[u8], sink: &mut Sink) -> io::Result<()> {
    const END: u8 = 128;
    while let [code, rest @ ..] = packed
        && *code != END
    {
        let length = if *code < END {
            usize::from(*code) + 1
        } else {
            1
        };
        let run;
        (run, packed) = rest
            .split_at_checked(length)
            .ok_or(io::ErrorKind::UnexpectedEof)?;
        if *code < END {
            sink.write_all(run)?;
        } else {
            sink.write_all(&[run[0]; 128][..257 - usize::from(*code)])?;
        }
    }
    Ok(())
}

/// Decodes ASCII85 or ASCIIHex by wrapping the data in a new stream for the parser. That needs no
/// limit of its own, since these filters can hardly expand their data.
fn undo_ascii(filter: &str, packed: &[u8], sink: &mut Sink) -> io::Result<()> {
    let head = format!("<</Filter/{filter}/Length {}>>stream\n", packed.len());
    let object = [head.as_bytes(), packed, b"\nendstream"].concat();
    let data = Stream::from_bytes(&object).and_then(|stream| stream.decoded().ok());
    sink.write_all(&data.ok_or(io::ErrorKind::InvalidData)?)
}

/// Counts the bytes that are written to it, perhaps keeps them, and fails once there are too many.
struct Sink {
    data: Option<Vec<u8>>,
    length: u64,
    most: u64,
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.length += bytes.len() as u64;
        if self.length > self.most {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        if let Some(data) = &mut self.data {
            data.extend_from_slice(bytes);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
