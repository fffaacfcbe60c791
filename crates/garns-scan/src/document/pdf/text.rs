//! The text that a PDF page holds as such, including the invisible text that OCR software adds.

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{self, Affine, BezPath, Rect};

use crate::geometry::Point;
use crate::picture::Letter;

/// A font's own units are thousandths of its size. These are the usual height of a capital, and the
/// width that is assumed where the font does not state one.
const CAPITAL_HEIGHT: f64 = 700.0;
const USUAL_WIDTH: f32 = 550.0;
/// No page of a magazine has this many letters. Any further ones are not kept.
const MOST_LETTERS: usize = 100_000;

/// The letters of a page that is drawn with `scale` pixels to a point.
pub(super) fn letters_of(page: &Page, scale: f32) -> Vec<Letter> {
    let (width, height) = page.render_dimensions();
    let area = Rect::new(0.0, 0.0, (width * scale).into(), (height * scale).into());
    let transform = Affine::scale(scale.into()) * page.initial_transform(true).to_kurbo();
    let (cache, settings) = (InterpreterCache::new(), InterpreterSettings::default());
    let mut context = Context::new(transform, area, &cache, page.xref(), settings);
    let mut letters = Letters(Vec::new());
    interpret_page(page, &mut context, &mut letters);
    letters.0
}

/// Notes each letter that it is asked to draw, and draws nothing.
struct Letters(Vec<Letter>);

impl<'a> Device<'a> for Letters {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs().iter().take(MOST_LETTERS - self.0.len()) {
            let text = match glyph.as_unicode() {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None => char::REPLACEMENT_CHARACTER.to_string(),
            };
            let width = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width(),
                Glyph::Type3(_) => None,
            };
            let corners = [
                (0.0, 0.0),
                (width.unwrap_or(USUAL_WIDTH).into(), 0.0),
                (0.0, CAPITAL_HEIGHT),
            ];
            let [left, right, top] = corners.map(|corner| {
                let point = props.transform * glyph.transform() * kurbo::Point::from(corner);
                Point::new(point.x as f32, point.y as f32)
            });
            self.0.push(Letter {
                text,
                ends: [left, right],
                height: (top - left).length(),
            });
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_clip(&mut self) {}
    fn pop_transparency_group(&mut self) {}
}
