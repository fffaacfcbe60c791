//! Writes drawings as the pages of a PDF, whose units are points.

mod drawing;
mod fonts;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use garns::Lang;
use garns_board::draw::Drawing;
use pdf_writer::{Filter, Pdf, Rect, Ref, TextStr};

use fonts::Font;
pub use fonts::font_problem;

pub fn write(pages: impl Iterator<Item = Drawing>, title: &str, lang: Lang) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog_id, info_id, tree_id] = std::array::from_fn(|_| next.bump());
    let (mut fonts, font_ids) = ([Font::regular(), Font::bold()], [next.bump(), next.bump()]);
    let mut page_ids = Vec::new();
    for page in pages {
        let (page_id, content_id) = (next.bump(), next.bump());
        let content = compressed(&drawing::operators(&page, &mut fonts));
        pdf.stream(content_id, &content).filter(Filter::FlateDecode);
        pdf.page(page_id)
            .parent(tree_id)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(content_id)
            .resources()
            .fonts()
            .pairs(fonts.iter().map(|font| font.name).zip(font_ids));
        page_ids.push(page_id);
    }
    for (font, id) in fonts.iter().zip(font_ids) {
        font.embed(&mut pdf, id, &mut next);
    }
    pdf.pages(tree_id)
        .count(page_ids.len() as i32)
        .kids(page_ids);
    pdf.catalog(catalog_id)
        .pages(tree_id)
        .lang(TextStr(lang.name()));
    pdf.document_info(info_id)
        .title(TextStr(title))
        .producer(TextStr("Garns"));
    pdf.finish()
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    use std::io::Write;
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let written = encoder.write_all(bytes).and_then(|()| encoder.finish());
    written.expect("writing to memory does not fail")
}
