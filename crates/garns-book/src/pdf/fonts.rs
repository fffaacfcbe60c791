//! The book's fonts, DejaVu Sans and its bold, of which the file gets only the glyphs that it uses.

use std::collections::BTreeMap;

use garns::Message;
use garns::phrase::quoted;
use itertools::Itertools;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::compressed;
use crate::say;

/// The `Identity` character collection, in which the codes of a text are the numbers of its glyphs.
const BY_GLYPH: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// PDF measures glyphs in thousandths of the font's size.
const PDF_UNITS: f32 = 1000.0;

pub struct Font {
    /// The six capitals before the `+` mark it as a subset.
    pub name: Name<'static>,
    file: &'static [u8],
    face: Face<'static>,
    used_glyphs: GlyphRemapper,
    /// The character of each glyph in the subset, so that the text can be searched and copied.
    characters: BTreeMap<u16, char>,
}

/// Why a text cannot be set properly, if it cannot.
pub fn font_problem(text: &str) -> Option<Message> {
    /// A message shows this many of the characters at fault.
    const SHOWN: usize = 8;
    if text.is_ascii() {
        return None;
    }
    let some_that = |is_unfit: &dyn Fn(&char) -> bool| {
        let unfit: String = text.chars().filter(is_unfit).unique().take(SHOWN).collect();
        (!unfit.is_empty()).then_some(unfit)
    };
    if let Some(unfit) = some_that(&needs_shaping) {
        return Some(Message::new(say::needs_shaping(quoted(&unfit))));
    }
    let fonts = [Font::regular(), Font::bold()];
    let missing = some_that(&|&c| fonts.iter().any(|font| font.glyph(c) == GlyphId(0)))?;
    Some(Message::new(say::not_in_font(quoted(&missing))))
}

/// The blocks of Unicode from Hebrew to Myanmar, and the presentation forms of Hebrew and Arabic.
fn needs_shaping(c: &char) -> bool {
    matches!(c, '\u{590}'..='\u{109f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Font {
    pub fn regular() -> Self {
        Font::new(Name(b"GARNSA+DejaVuSans"), dejavu::sans::regular())
    }

    pub fn bold() -> Self {
        Font::new(Name(b"GARNSB+DejaVuSans-Bold"), dejavu::sans::bold())
    }

    fn new(name: Name<'static>, file: &'static [u8]) -> Self {
        Font {
            name,
            file,
            face: Face::parse(file, 0).expect("the built-in font is sound"),
            used_glyphs: GlyphRemapper::new(),
            characters: BTreeMap::new(),
        }
    }

    /// The glyph for a character, or glyph 0, the empty box, if the font lacks it. An unprintable
    /// character is drawn as a space.
    fn glyph(&self, c: char) -> GlyphId {
        let c = if garns::phrase::is_unprintable(c) {
            ' '
        } else {
            c
        };
        self.face.glyph_index(c).unwrap_or_default()
    }

    /// A length in the font's own units, as a share of its size.
    fn share(&self, length: impl Into<f32>) -> f32 {
        length.into() / f32::from(self.face.units_per_em())
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.share(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// The width of a text at size 1.
    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|c| self.advance(self.glyph(c))).sum()
    }

    /// Encodes a text for a page, and adds its glyphs to the subset that will be embedded.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut codes = Vec::new();
        for c in text.chars() {
            let code = self.used_glyphs.remap(self.glyph(c).0);
            self.characters.entry(code).or_insert(c);
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    /// Writes the subset as the object `id`. Its parts take their numbers from `next`.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) {
        let [glyphs_id, descriptor_id, file_id, characters_id] =
            std::array::from_fn(|_| next.bump());
        pdf.type0_font(id)
            .base_font(self.name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(characters_id);

        let widths = (self.used_glyphs.remapped_gids())
            .map(|glyph| PDF_UNITS * self.advance(GlyphId(glyph)));
        pdf.cid_font(glyphs_id)
            .subtype(CidFontType::Type2)
            .base_font(self.name)
            .system_info(BY_GLYPH)
            .font_descriptor(descriptor_id)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths);
        self.describe(pdf, descriptor_id, file_id);

        let subset = subsetter::subset(self.file, 0, &self.used_glyphs);
        let subset = subset.expect("the built-in font is sound");
        pdf.stream(file_id, &compressed(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        let mut characters = UnicodeCmap::new(Name(b"Custom"), BY_GLYPH);
        for (&code, &c) in &self.characters {
            characters.pair(code, c);
        }
        pdf.cmap(characters_id, &characters.finish());
    }

    fn describe(&self, pdf: &mut Pdf, id: Ref, file_id: Ref) {
        /// Viewers use this only to choose a substitute font, which an embedded font never needs.
        const STEM_WIDTH: f32 = 80.0;
        let (face, bounds) = (&self.face, self.face.global_bounding_box());
        let [left, bottom, right, top, ascent, descent] = [
            bounds.x_min,
            bounds.y_min,
            bounds.x_max,
            bounds.y_max,
            face.ascender(),
            face.descender(),
        ]
        .map(|length| PDF_UNITS * self.share(length));
        pdf.font_descriptor(id)
            .name(self.name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(ascent)
            .descent(descent)
            .cap_height(ascent)
            .stem_v(STEM_WIDTH)
            .font_file2(file_id);
    }
}

#[test]
fn the_layouts_estimate_of_a_width_is_never_too_small() {
    use garns_board::draw::{BOLD_WIDTH, text_width};
    for text in [
        "Fill the grid so that each row, column and box holds 1 to 9, once each.",
        "EL GRAN LIBRO DE LOS SUDOKUS DIFÍCILES, N.º 1.204",
        "mammoth WOW",
        "Большая книга судоку",
        "Το μεγάλο βιβλίο",
        "20000",
    ] {
        assert!(Font::regular().width(text) <= text_width(text), "{text}");
        assert!(
            Font::bold().width(text) <= text_width(text) * BOLD_WIDTH,
            "{text}"
        );
    }
}
