//! Walks through everything that a PDF page draws, to find damage and to check the limits on time
//! and memory before the page is rendered.
//!
//! Pages often share one list of all the file's pictures and fonts. Only those that a page's
//! instructions use are inspected, so that damage to one page does not affect another.

use std::collections::{HashMap, HashSet};

use garns::{Error, ErrorKind};
use hayro::hayro_syntax::Filter;
use hayro::hayro_syntax::content::UntypedIter;
use hayro::hayro_syntax::object::{Array, Dict, MaybeRef, Name, ObjRef, Object, Stream};
use hayro::hayro_syntax::page::{Page, Resources};
use hayro::hayro_syntax::xref::XRef;
use hayro_ccitt::EncodingMode;

use super::LONGER_SIDE;
use super::streams::{MOST_DATA_BYTES, parameters, unpack};
use crate::document::limits::{MOST_PICTURE_BYTES, picture_bytes, too_many_bytes};
use crate::document::{fax, jpeg};
use crate::error::bad_input;
use crate::say;

/// The most instructions that a page may run. Those of a form (a reusable group of instructions)
/// count again each time that the form is drawn.
const MOST_STEPS: u64 = 2_000_000;
/// About how much memory the renderer takes for each instruction.
const BYTES_PER_STEP: u64 = 300;
/// The renderer keeps a copy of a picture for each time that it is drawn, until the page is done.
/// This limit on all the copies leaves room for the largest picture with its mask.
const MOST_DRAWN_BYTES: u64 = 2 * MOST_PICTURE_BYTES;
/// The renderer also keeps each soft mask, with one byte for each pixel of the page.
const SOFT_MASK_BYTES: u64 = (LONGER_SIDE * LONGER_SIDE) as u64;
/// Objects that are nested more deeply than this count as damage, so that the stack cannot run out.
const MOST_DEPTH: usize = 64;
/// Dictionary keys that are not followed. Their objects are either never drawn, or are inspected
/// when an instruction names them.
const UNDRAWN_KEYS: [&[u8]; 8] = [
    b"Resources",
    b"Parent",
    b"Metadata",
    b"PieceInfo",
    b"Alternates",
    b"OPI",
    b"OC",
    b"Ref",
];

pub(super) struct Inspection<'a> {
    /// Whether something that the page draws is missing, cut off or garbled.
    pub is_damaged: bool,
    /// The unpacked length of the page's own instructions.
    pub instruction_bytes: u64,
    xref: &'a XRef,
    /// The decompressed length of all the streams that are not pictures, and of the largest
    /// picture.
    data_bytes: u64,
    largest_picture: u64,
    steps: u64,
    drawn_bytes: u64,
    /// The objects that have been looked at, with the steps and the bytes that it takes to draw each.
    seen: HashMap<ObjRef, (u64, u64)>,
    depth: usize,
}

impl<'a> Inspection<'a> {
    /// Fails if the page is beyond a limit.
    pub fn of(page: &Page<'a>) -> Result<Self, Error> {
        let mut inspection = Inspection {
            is_damaged: false,
            instruction_bytes: 0,
            xref: page.xref(),
            data_bytes: 0,
            largest_picture: 0,
            steps: 0,
            drawn_bytes: 0,
            seen: HashMap::new(),
            depth: 0,
        };
        let instructions = inspection.instructions_of(page.raw())?;
        inspection.instruction_bytes = instructions.len() as u64;
        inspection.run(&instructions, page.resources())?;
        let annotations = page.raw().get::<Array>("Annots");
        for annotation in annotations.iter().flat_map(Array::iter::<Dict>) {
            if let Some(appearance) = annotation.get_raw("AP") {
                inspection.visit(appearance, page.resources())?;
            }
        }
        Ok(inspection)
    }

    /// About how many bytes it takes to draw the page.
    pub fn memory(&self) -> u64 {
        self.data_bytes + self.largest_picture.max(self.drawn_bytes) + self.steps * BYTES_PER_STEP
    }

    /// A page's instructions are in one stream or in several. A blank page may have none.
    fn instructions_of(&mut self, page: &Dict<'a>) -> Result<Vec<u8>, Error> {
        let parts = match page.get::<Array>("Contents") {
            Some(parts) => parts.raw_iter().collect(),
            None => Vec::from_iter(page.get_raw::<Object>("Contents")),
        };
        let mut instructions = Vec::new();
        for part in parts {
            let part = match part {
                MaybeRef::Ref(id) => self.xref.get(id.into()),
                MaybeRef::NotRef(object) => Some(object),
            };
            match part {
                Some(Object::Stream(stream)) => instructions.append(&mut self.data_of(&stream)?),
                Some(Object::Null(_)) => {}
                _ => self.is_damaged = true,
            }
            instructions.push(b' ');
        }
        Ok(instructions)
    }

    fn data_of(&mut self, stream: &Stream) -> Result<Vec<u8>, Error> {
        let unpacked = unpack(stream, MOST_DATA_BYTES, true)?;
        self.is_damaged |= !unpacked.is_whole || has_unknown_filter(stream);
        self.data_bytes += unpacked.length;
        if self.data_bytes > MOST_DATA_BYTES {
            return Err(too_many_bytes(MOST_DATA_BYTES));
        }
        Ok(unpacked.data.into_owned())
    }

    /// Counts the instructions, and visits whatever they name.
    fn run(&mut self, instructions: &[u8], resources: &Resources<'a>) -> Result<(), Error> {
        let mut instructions = UntypedIter::new(instructions);
        let mut states = HashSet::new();
        while let Some(instruction) = instructions.next() {
            self.add_steps(1)?;
            let operator: &[u8] = instruction.operator;
            let list = match operator {
                b"Do" => &resources.x_objects,
                b"Tf" => &resources.fonts,
                b"gs" => &resources.ext_g_states,
                b"sh" => &resources.shadings,
                b"scn" | b"SCN" => &resources.patterns,
                b"cs" | b"CS" => &resources.color_spaces,
                b"BI" => &resources.x_objects,
                _ => {
                    // Every operator is a short word, so anything else is garbled.
                    self.is_damaged |= !operator.iter().all(u8::is_ascii_graphic);
                    continue;
                }
            };
            for operand in instruction.operands() {
                match operand {
                    Object::Stream(inline_picture) => self.picture(inline_picture)?,
                    // A graphics state may have a soft mask, which is drawn once however often it is used.
                    Object::Name(name) if operator == b"gs" && !states.insert(name.to_vec()) => {}
                    Object::Name(name) => match list.get_raw(name) {
                        Some(object) => self.visit(object, resources)?,
                        None => self.is_damaged |= operator == b"Do",
                    },
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn add_steps(&mut self, steps: u64) -> Result<(), Error> {
        self.steps += steps;
        if self.steps > MOST_STEPS {
            let cause = say::too_much_drawing(MOST_STEPS / 1_000_000);
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        Ok(())
    }

    fn add_drawn_bytes(&mut self, bytes: u64) -> Result<(), Error> {
        self.drawn_bytes += bytes;
        if self.drawn_bytes > MOST_DRAWN_BYTES {
            return Err(too_many_bytes(MOST_DRAWN_BYTES));
        }
        Ok(())
    }

    /// Inspects an object and everything that it refers to. An object that was seen before is not
    /// inspected again, but the cost of drawing it is added again.
    fn visit(
        &mut self,
        object: MaybeRef<Object<'a>>,
        resources: &Resources<'a>,
    ) -> Result<(), Error> {
        let id = match object {
            MaybeRef::NotRef(object) => return self.look_into(object, resources),
            MaybeRef::Ref(id) => id,
        };
        if let Some(&(steps, bytes)) = self.seen.get(&id) {
            self.add_drawn_bytes(bytes)?;
            return self.add_steps(steps);
        }
        self.seen.insert(id, (0, 0));
        let before = (self.steps, self.drawn_bytes);
        match self.xref.get(id.into()) {
            Some(object) => self.look_into(object, resources)?,
            None => self.is_damaged = true,
        }
        let cost = (self.steps - before.0, self.drawn_bytes - before.1);
        self.seen.insert(id, cost);
        Ok(())
    }

    fn look_into(&mut self, object: Object<'a>, resources: &Resources<'a>) -> Result<(), Error> {
        let entries = |dict: &Dict<'a>| {
            let drawn = dict
                .entries()
                .filter(|(key, _)| !UNDRAWN_KEYS.contains(&&**key));
            Vec::from_iter(drawn.map(|(_, value)| value))
        };
        if self.depth == MOST_DEPTH {
            return Err(bad_input(say::damaged_picture()));
        }
        self.depth += 1;
        let parts = match object {
            Object::Array(array) => array.raw_iter().collect(),
            Object::Dict(dict) => {
                if let Some(b"Alpha" | b"Luminosity") = dict.get::<Name>("S").as_deref() {
                    self.add_drawn_bytes(SOFT_MASK_BYTES)?;
                }
                entries(&dict)
            }
            Object::Stream(stream) => {
                self.stream(&stream, resources)?;
                entries(stream.dict())
            }
            _ => Vec::new(),
        };
        for part in parts {
            self.visit(part, resources)?;
        }
        self.depth -= 1;
        Ok(())
    }

    fn stream(&mut self, stream: &Stream<'a>, outer: &Resources<'a>) -> Result<(), Error> {
        let dict = stream.dict();
        if dict.get::<Name>("Subtype").as_deref() == Some(b"Image") {
            return self.picture(stream);
        }
        let data = self.data_of(stream)?;
        // Forms and patterns, which have a bounding box, hold instructions. Other streams are fonts
        // and the like.
        if dict.contains_key("BBox") && !dict.contains_key("ShadingType") {
            let own = dict.get::<Dict>("Resources").map(Resources::new);
            self.run(&data, own.as_ref().unwrap_or(outer))?;
        }
        Ok(())
    }

    fn picture(&mut self, stream: &Stream) -> Result<(), Error> {
        let dict = stream.dict();
        // An inline picture has abbreviated keys.
        let number = |key, short| dict.get::<u32>(key).or_else(|| dict.get(short));
        let (Some(width), Some(height)) = (number("Width", "W"), number("Height", "H")) else {
            self.is_damaged = true;
            return Ok(());
        };
        self.add_pixels((width, height))?;
        self.add_drawn_bytes(4 * u64::from(width) * u64::from(height))?;
        let filters = stream.filters();
        let has_codec = filters.last().is_some_and(|filter| {
            use Filter::{CcittFaxDecode, DctDecode, Jbig2Decode, JpxDecode};
            [CcittFaxDecode, DctDecode, Jbig2Decode, JpxDecode].contains(filter)
        });
        let unpacked = unpack(stream, MOST_PICTURE_BYTES, has_codec)?;
        self.largest_picture = self.largest_picture.max(unpacked.length);
        let data = &unpacked.data[..];
        let has_all_pixels = match filters.last() {
            Some(Filter::DctDecode) => jpeg::is_whole(data),
            Some(Filter::CcittFaxDecode) => {
                self.is_fax_whole(data, &parameters(stream, filters.len() - 1), height)?
            }
            Some(Filter::Jbig2Decode) => {
                self.add_stated_pixels(jbig2_size(data, false))? && jbig2_size(data, true).is_some()
            }
            Some(Filter::JpxDecode) => {
                // The end marker cannot occur in the pixel data, so data without it is truncated.
                let has_end = memchr::memmem::rfind(data, &[0xff, 0xd9]).is_some();
                self.add_stated_pixels(jpeg_2000_size(data))? && has_end
            }
            _ => {
                let channels = match dict.get::<Name>("ColorSpace").as_deref() {
                    Some(b"DeviceRGB") => 3,
                    Some(b"DeviceCMYK") => 4,
                    _ => 1,
                };
                let bits = number("BitsPerComponent", "BPC").unwrap_or(1).min(16) * channels;
                let row_bytes = (u64::from(width) * u64::from(bits)).div_ceil(8);
                unpacked.length >= row_bytes * u64::from(height)
            }
        };
        self.is_damaged |= !unpacked.is_whole || !has_all_pixels || has_unknown_filter(stream);
        Ok(())
    }

    /// The renderer may hold four bytes for each pixel.
    fn add_pixels(&mut self, size: (u32, u32)) -> Result<(), Error> {
        self.largest_picture = self.largest_picture.max(picture_bytes(size, 4)?);
        Ok(())
    }

    /// Counts the size in a picture's own header, since its codec uses that and not the size that
    /// the PDF states. Returns whether the header could be read.
    fn add_stated_pixels(&mut self, size: Option<(u32, u32)>) -> Result<bool, Error> {
        size.map_or(Ok(false), |size| self.add_pixels(size).map(|()| true))
    }

    fn is_fax_whole(&mut self, data: &[u8], parameters: &Dict, rows: u32) -> Result<bool, Error> {
        /// A fax page has this many columns, unless its parameters say otherwise.
        const USUAL_COLUMNS: u32 = 1728;
        let size = (parameters.get("Columns").unwrap_or(USUAL_COLUMNS), rows);
        self.add_pixels(size)?;
        let encoding = match parameters.get::<i32>("K").unwrap_or(0) {
            ..0 => EncodingMode::Group4,
            0 => EncodingMode::Group3_1D,
            1.. => EncodingMode::Group3_2D,
        };
        let has_padded_rows = parameters.get("EncodedByteAlign").unwrap_or(false);
        Ok(fax::decode(data, size, encoding, has_padded_rows, |_| ()))
    }
}

/// The parser skips a filter that it does not know, and then draws the still encoded bytes.
fn has_unknown_filter(stream: &Stream) -> bool {
    let named = match stream.dict().get::<Object>("Filter") {
        Some(Object::Array(filters)) => filters.raw_iter().count(),
        Some(Object::Name(_)) => 1,
        _ => 0,
    };
    named > stream.filters().len()
}

fn jbig2_size(data: &[u8], strict: bool) -> Option<(u32, u32)> {
    let settings = hayro_jbig2::DecodeSettings { strict };
    let page = hayro_jbig2::Page::new_embedded(data, None, &settings).ok()?;
    Some((page.width(), page.height()))
}

fn jpeg_2000_size(data: &[u8]) -> Option<(u32, u32)> {
    let image = hayro_jpeg2000::Image::new(data, &Default::default()).ok()?;
    Some((image.width(), image.height()))
}
