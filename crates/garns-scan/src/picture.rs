//! The pixels of one page: its brightness at full resolution, and its colours at a lower one.

use image::metadata::Orientation;

use crate::geometry::Point;
use crate::gray::Gray;
use crate::rank::ranked;

/// The colours are kept for at most this many points along the longer side.
const MOST_COLOUR_POINTS: usize = 1300;
/// The value of both colour channels for any gray.
const NO_COLOUR: u8 = 128;

/// A brightness, a blueness and a redness, each from 0 to 255.
pub(crate) type Colour = [f32; 3];

/// The median of each channel. `colours` must not be empty.
pub(crate) fn median_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| ranked(colours.iter().map(|colour| colour[channel]).collect(), 0.5))
}

/// One character of a PDF's text, or several that are drawn as one.
pub(crate) struct Letter {
    pub text: String,
    /// The left and the right end of its baseline.
    pub ends: [Point; 2],
    /// About the height of a capital in its font.
    pub height: f32,
}

pub(crate) struct Picture {
    /// As a viewer would show it, except that it may lie on its side.
    pub gray: Gray,
    /// Whether a part of it may be missing or garbled.
    pub is_damaged: bool,
    /// The text that the page holds as such. Only a page of a PDF has this list.
    pub letters: Option<Vec<Letter>>,
    /// The blue and red chroma channels (Cb and Cr), for every `colour_step`-th stored pixel of a
    /// row or a column.
    colours: [Gray; 2],
    colour_step: usize,
    /// Whether the file stores the rows of `gray` from right to left.
    is_mirrored: bool,
    /// How many pixels of `gray` a stored pixel is wide and high.
    stretch: (f32, f32),
}

impl Picture {
    /// `samples` has one byte for each channel of each pixel: gray or red, green and blue, and then
    /// perhaps opacity. What is transparent counts as white paper.
    pub fn of_samples(samples: &[u8], width: usize, height: usize) -> Self {
        let gray = |gray| [gray, NO_COLOUR, NO_COLOUR];
        match samples.len() / (width * height) {
            2 => Picture::new(samples, width, height, |[light, opacity]| {
                gray(on_white(light, opacity))
            }),
            3 => Picture::new(samples, width, height, to_ycbcr),
            4 => Picture::new(samples, width, height, |[red, green, blue, opacity]| {
                to_ycbcr([red, green, blue].map(|light| on_white(light, opacity)))
            }),
            _ => Picture::new(samples, width, height, |[light]| gray(light)),
        }
    }

    /// `samples` has the brightness, the blueness and the redness of each pixel.
    pub fn of_ycbcr(samples: &[u8], width: usize, height: usize) -> Self {
        Picture::new(samples, width, height, |pixel| pixel)
    }

    /// `ycbcr` turns the samples of one pixel into its brightness, its blueness and its redness.
    pub fn new<const CHANNELS: usize>(
        samples: &[u8],
        width: usize,
        height: usize,
        ycbcr: impl Fn([u8; CHANNELS]) -> [u8; 3],
    ) -> Self {
        let (stored, _) = samples.as_chunks::<CHANNELS>();
        let pixels = stored.iter().map(|&pixel| ycbcr(pixel)[0]);
        let step = width.max(height).div_ceil(MOST_COLOUR_POINTS);
        let colours = [1, 2].map(|channel| {
            Gray::from_fn(width.div_ceil(step), height.div_ceil(step), |x, y| {
                ycbcr(stored[(y * width + x) * step])[channel]
            })
        });
        Picture {
            gray: Gray {
                width,
                height,
                pixels: pixels.collect(),
            },
            is_damaged: false,
            letters: None,
            colours,
            colour_step: step,
            is_mirrored: false,
            stretch: (1.0, 1.0),
        }
    }

    /// Applies the mirroring that the file's orientation tag asks for. A rotation is not applied,
    /// because the tag is often out of date, and the digits show which way is up anyway.
    pub fn oriented(mut self, orientation: Option<Orientation>) -> Self {
        use Orientation::{FlipHorizontal, FlipVertical, Rotate90FlipH, Rotate270FlipH};
        if let Some(FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH) = orientation {
            self.is_mirrored = true;
            for row in self.gray.pixels.chunks_exact_mut(self.gray.width) {
                row.reverse();
            }
        }
        self
    }

    /// Stretches a picture whose pixels are not square to this size.
    pub fn stretched(self, width: usize, height: usize) -> Self {
        let across = width as f32 / self.gray.width as f32;
        let down = height as f32 / self.gray.height as f32;
        let gray = Gray::from_fn(width, height, |x, y| {
            let point = Point::new((x as f32 + 0.5) / across, (y as f32 + 0.5) / down);
            self.gray.at(point) as u8
        });
        Picture {
            gray,
            stretch: (across, down),
            ..self
        }
    }

    /// Where a point of `gray` is among the pixels as the file stores them.
    pub fn as_stored(&self, mut point: Point) -> Point {
        if self.is_mirrored {
            point.x = self.gray.width as f32 - point.x;
        }
        Point::new(point.x / self.stretch.0, point.y / self.stretch.1)
    }

    /// The colour at a point of `gray`.
    pub fn colour_at(&self, point: Point) -> Colour {
        let half = Point::new(0.5, 0.5);
        let among_colours = (self.as_stored(point) - half) * (1.0 / self.colour_step as f32) + half;
        let [blue, red] = self.colours.each_ref().map(|plane| plane.at(among_colours));
        [self.gray.at(point), blue, red]
    }
}

/// The weights are those of JPEG, in 256ths.
#[inline]
pub(crate) fn to_ycbcr(rgb: [u8; 3]) -> [u8; 3] {
    let [red, green, blue] = rgb.map(i32::from);
    let colour = |weighted: i32| ((weighted >> 8) + i32::from(NO_COLOUR)) as u8;
    [
        ((77 * red + 150 * green + 29 * blue) >> 8) as u8,
        colour(128 * blue - 43 * red - 85 * green),
        colour(128 * red - 107 * green - 21 * blue),
    ]
}

/// The brightness of a partly transparent pixel on white paper.
pub(crate) fn on_white(light: u8, opacity: u8) -> u8 {
    !((u16::from(!light) * u16::from(opacity) / 255) as u8)
}
