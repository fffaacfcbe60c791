//! Pictures of boards. A drawing is written as a PDF, which has the font, and that is then rendered.

use garns::{Error, ErrorKind, Lang, Writer};
use garns_board::draw::Drawing;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};

use crate::{pdf, say};

/// A picture is drawn at twice its size if that keeps it within this many pixels on a side.
const SHARP_SIDE: f32 = 4096.0;
const LONGEST_SIDE: u16 = 16_384;

/// Renders all the boards that were written to an SVG `writer` as one PNG. The result is empty if
/// there were none. Fails if the picture would be too large, or if the font cannot set a title.
///
/// ```
/// use garns::{OutputFormat, Writer};
///
/// let mut writer = Writer::new(OutputFormat::Svg);
/// writer.write(&"123....2.1..4...".parse()?, std::io::sink())?;
/// assert!(garns_book::png(writer)?.starts_with(b"\x89PNG"));
/// # Ok::<(), garns::Error>(())
/// ```
pub fn png(writer: Writer) -> Result<Vec<u8>, Error> {
    let drawing = writer.into_drawing();
    if drawing.elements.is_empty() {
        return Ok(Vec::new());
    }
    refuse_unfit_titles(&drawing)?;
    let side = drawing.width.max(drawing.height);
    if side > LONGEST_SIDE.into() {
        return Err(Error::new(
            ErrorKind::Limit,
            say::picture_too_large(LONGEST_SIDE),
        ));
    }
    let scale = if 2.0 * side <= SHARP_SIDE { 2.0 } else { 1.0 };
    let file = pdf::write([drawing].into_iter(), "", Lang::default());
    let file = Pdf::new(file).expect("the PDF was just written");
    let settings = PixmapSettings {
        x_scale: scale,
        y_scale: scale,
        bg_color: WHITE,
    };
    let pixels = hayro::render(
        &file.pages()[0],
        &RenderCache::new(),
        &Default::default(),
        &Default::default(),
        &settings,
    );
    Ok(pixels.into_png().expect("writing to memory does not fail"))
}

fn refuse_unfit_titles(drawing: &Drawing) -> Result<(), Error> {
    for element in &drawing.elements {
        if let garns_board::draw::Figure::Text(.., text) = &element.figure
            && let Some(cause) = pdf::font_problem(text)
        {
            return Err(Error::new(ErrorKind::Loss, say::title_refused(cause)));
        }
    }
    Ok(())
}
