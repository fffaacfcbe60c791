//! The PDF file: its pages, its fonts and its title.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use garns::Lang;
use pdf_writer::{Content, Filter, Pdf, Rect, Ref, TextStr};

use crate::fonts::Font;

pub struct Document {
    /// The width and the height of a page, in points.
    pub size: (f32, f32),
    /// The regular font and the bold one.
    fonts: [Font; 2],
    /// What each page draws, compressed.
    pages: Vec<Vec<u8>>,
}

/// A page that is being drawn.
pub struct Page<'a> {
    pub document: &'a mut Document,
    pub content: Content,
}

impl Page<'_> {
    pub fn finish(self) {
        self.document.pages.push(compressed(&self.content.finish()));
    }
}

impl Document {
    pub fn new(size: (f32, f32)) -> Self {
        Document {
            size,
            fonts: [Font::regular(), Font::bold()],
            pages: Vec::new(),
        }
    }

    pub fn font(&mut self, is_bold: bool) -> &mut Font {
        &mut self.fonts[usize::from(is_bold)]
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// A page whose lengths count from its top left corner.
    pub fn new_page(&mut self) -> Page<'_> {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.size.1]);
        Page {
            document: self,
            content,
        }
    }

    pub fn finish(self, title: &str, lang: Lang) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog_id, info_id, tree_id] = std::array::from_fn(|_| next.bump());
        let font_ids = [next.bump(), next.bump()];
        for (font, id) in self.fonts.iter().zip(font_ids) {
            font.embed(&mut pdf, id, &mut next);
        }
        let mut page_ids = Vec::new();
        for content in &self.pages {
            let (page_id, content_id) = (next.bump(), next.bump());
            pdf.stream(content_id, content).filter(Filter::FlateDecode);
            pdf.page(page_id)
                .parent(tree_id)
                .media_box(Rect::new(0.0, 0.0, self.size.0, self.size.1))
                .contents(content_id)
                .resources()
                .fonts()
                .pairs(self.fonts.iter().map(|font| font.name).zip(font_ids));
            page_ids.push(page_id);
        }
        pdf.pages(tree_id)
            .count(page_ids.len() as i32)
            .kids(page_ids);
        let language = lang.name();
        pdf.catalog(catalog_id)
            .pages(tree_id)
            .lang(TextStr(language));
        pdf.document_info(info_id)
            .title(TextStr(title))
            .producer(TextStr("Garns"));
        pdf.finish()
    }
}

pub fn compressed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(bytes).and_then(|()| encoder.finish());
    written.expect("writing to memory does not fail")
}
