//! A grayscale picture, which can be sampled between its pixels.

use std::borrow::Cow;

use crate::geometry::Point;

/// Pixels from 0 for black to 255 for white, row by row. There is at least one.
#[derive(Clone)]
pub(crate) struct Gray {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Gray {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> u8) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Gray {
            width,
            height,
            pixels,
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        (0.0..self.width as f32).contains(&point.x) && (0.0..self.height as f32).contains(&point.y)
    }

    /// The brightness at any point, by bilinear interpolation. Outside the picture, it is that of
    /// the nearest edge.
    #[inline(always)]
    pub fn at(&self, point: Point) -> f32 {
        let (left, right, toward_right) = neighbours(point.x, self.width);
        let (top, bottom, toward_bottom) = neighbours(point.y, self.height);
        let [upper, lower] = [top, bottom].map(|y| {
            let row = &self.pixels[y * self.width..];
            let (a, b) = (f32::from(row[left]), f32::from(row[right]));
            a + (b - a) * toward_right
        });
        upper + (lower - upper) * toward_bottom
    }

    /// Fills `samples` with the brightness at `start`, at `start + step`, and so on along a line.
    /// This is a faster version of calling `at` for each point.
    pub fn along(&self, start: Point, step: Point, samples: &mut [f32]) {
        let first = start - Point::new(0.5, 0.5);
        let last = first + step * samples.len() as f32;
        let is_clear_of_edges = [first, last].iter().all(|point| {
            (1.0..self.width as f32 - 2.0).contains(&point.x)
                && (1.0..self.height as f32 - 2.0).contains(&point.y)
        });
        if !is_clear_of_edges {
            for (nth, sample) in samples.iter_mut().enumerate() {
                *sample = self.at(start + step * nth as f32);
            }
            return;
        }
        // Positions are kept as integers, in 65,536ths of a pixel, which is faster than floats.
        const FRACTION_BITS: u32 = 16;
        const ONE: i64 = 1 << FRACTION_BITS;
        let [mut x, mut y, across, down] =
            [first.x, first.y, step.x, step.y].map(|pixels| (pixels * ONE as f32) as i64);
        for sample in samples {
            let corner = (y >> FRACTION_BITS) as usize * self.width + (x >> FRACTION_BITS) as usize;
            let (toward_right, toward_bottom) = (x & (ONE - 1), y & (ONE - 1));
            let [upper, lower] = [corner, corner + self.width].map(|at| {
                let (a, b) = (i64::from(self.pixels[at]), i64::from(self.pixels[at + 1]));
                a * ONE + (b - a) * toward_right
            });
            *sample = (upper * ONE + (lower - upper) * toward_bottom) as f32 / (ONE * ONE) as f32;
            (x, y) = (x + across, y + down);
        }
    }

    /// Half as wide and half as high. Each pixel is the mean of four.
    pub fn halved(&self) -> Gray {
        // A single row or column has no squares of four, so every other pixel is kept.
        if self.width.min(self.height) == 1 {
            let (width, height) = (self.width.div_ceil(2), self.height.div_ceil(2));
            return Gray::from_fn(width, height, |x, y| self.pixels[2 * (x + y)]);
        }
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for two_rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = two_rows.split_at(self.width);
            let pairs = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            pixels.extend(pairs.map(|(&[a, b], &[c, d])| {
                let sum = u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d);
                ((sum + 2) / 4) as u8
            }));
        }
        Gray {
            width,
            height,
            pixels,
        }
    }

    /// Halves the picture until something that is `length` pixels long has no more than `most`.
    /// Returns the result and its scale, such as 0.25 after two halvings.
    pub fn reduced(&self, length: f32, most: f32) -> (Cow<'_, Gray>, f32) {
        let (mut picture, mut scale) = (Cow::Borrowed(self), 1.0);
        while length * scale > most {
            (picture, scale) = (Cow::Owned(picture.halved()), scale / 2.0);
        }
        (picture, scale)
    }

    pub fn doubled(&self) -> Gray {
        Gray::from_fn(2 * self.width, 2 * self.height, |x, y| {
            let point = Point::new(x as f32 + 0.5, y as f32 + 0.5) * 0.5;
            (self.at(point) + 0.5) as u8
        })
    }

    /// Black for white, and white for black.
    pub fn inverted(&self) -> Gray {
        Gray {
            pixels: self.pixels.iter().map(|pixel| !pixel).collect(),
            ..*self
        }
    }

    /// Dark where the brightness changes, and white where it is even.
    pub fn edges(&self) -> Gray {
        const GAIN: u8 = 6;
        let pixels = self.pixels.iter().zip(self.blurred::<1>().pixels);
        let changes = pixels.map(|(pixel, mean)| !pixel.abs_diff(mean).saturating_mul(GAIN));
        Gray {
            pixels: changes.collect(),
            ..*self
        }
        .blurred::<1>()
    }

    /// Each pixel becomes the mean of the square that reaches `RADIUS` pixels from it.
    pub fn blurred<const RADIUS: usize>(&self) -> Gray {
        const { assert!(RADIUS <= 7, "the sum of a square must fit in 16 bits") };
        let side = 2 * RADIUS + 1;
        let area = (side * side) as u16;
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for y in 0..self.height {
            // The sums down the columns, with the outermost ones repeated beyond each edge.
            let mut columns = vec![0; self.width + 2 * RADIUS];
            for near in y..y + side {
                let row = near.saturating_sub(RADIUS).min(self.height - 1);
                let row = &self.pixels[row * self.width..][..self.width];
                add_each(&mut columns[RADIUS..], row);
            }
            let (first, last) = (columns[RADIUS], columns[RADIUS + self.width - 1]);
            columns[..RADIUS].fill(first);
            columns[RADIUS + self.width..].fill(last);

            let mut squares = vec![0; self.width];
            for shift in 0..side {
                add_each(&mut squares, &columns[shift..]);
            }
            pixels.extend(squares.iter().map(|sum| ((sum + area / 2) / area) as u8));
        }
        Gray { pixels, ..*self }
    }
}

fn add_each(sums: &mut [u16], values: &[impl Into<u16> + Copy]) {
    for (sum, &value) in sums.iter_mut().zip(values) {
        *sum += value.into();
    }
}

/// The two pixels whose centres lie around a coordinate, and how far it is from the first to the second.
#[inline]
fn neighbours(coordinate: f32, length: usize) -> (usize, usize, f32) {
    // A processor converts between `f32` and `i32` much faster than between `f32` and `usize`.
    let last = length as i32 - 1;
    let position = (coordinate - 0.5).clamp(0.0, last as f32);
    let first = position as i32;
    let second = (first + 1).min(last);
    (first as usize, second as usize, position - first as f32)
}

#[test]
fn a_line_of_samples_agrees_with_single_ones() {
    let mut random = fastrand::Rng::with_seed(1);
    let pixels = std::iter::repeat_with(|| random.u8(..)).take(60 * 50);
    let picture = Gray {
        width: 60,
        height: 50,
        pixels: pixels.collect(),
    };
    for _ in 0..2000 {
        let start = Point::new(random.f32() * 80.0 - 10.0, random.f32() * 70.0 - 10.0);
        let step = Point::new(random.f32() - 0.5, random.f32() - 0.5).normal();
        let mut samples = [0.0; 20];
        picture.along(start, step, &mut samples);
        for (nth, sample) in samples.into_iter().enumerate() {
            let expected = picture.at(start + step * nth as f32);
            assert!((sample - expected).abs() < 0.25, "{start:?} {step:?}");
        }
    }
}

#[test]
fn halving_and_blurring_agree_with_plain_means() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..50 {
        let (width, height) = (random.usize(2..20), random.usize(2..20));
        let pixels = std::iter::repeat_with(|| random.u8(..))
            .take(width * height)
            .collect();
        let picture = Gray {
            width,
            height,
            pixels,
        };
        // The mean of a square, in which the nearest pixel stands in for one beyond an edge.
        let mean = |left: isize, top: isize, side: isize| {
            let mut sum = 0;
            for y in top..top + side {
                for x in left..left + side {
                    let (x, y) = (
                        x.clamp(0, width as isize - 1),
                        y.clamp(0, height as isize - 1),
                    );
                    sum += u32::from(picture.pixels[y as usize * width + x as usize]);
                }
            }
            (sum as f32 / (side * side) as f32).round() as u8
        };
        let halved = Gray::from_fn(width / 2, height / 2, |x, y| {
            mean(2 * x as isize, 2 * y as isize, 2)
        });
        assert_eq!(picture.halved().pixels, halved.pixels);
        let blurred = Gray::from_fn(width, height, |x, y| {
            mean(x as isize - 2, y as isize - 2, 5)
        });
        assert_eq!(picture.blurred::<2>().pixels, blurred.pixels);
    }
}
