//! A picture without colour, which can be read between its pixels.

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

    /// The brightness at any point, mixed from the four pixels around it. The picture's edge goes on
    /// for ever.
    #[inline]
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

    /// Half as wide and half as high. Each pixel is the mean of four.
    pub fn halved(&self) -> Gray {
        let (width, height) = ((self.width / 2).max(1), (self.height / 2).max(1));
        let (right, below) = (usize::from(self.width > 1), usize::from(self.height > 1));
        Gray::from_fn(width, height, |x, y| {
            let first = 2 * (y * self.width + x);
            let second = first + below * self.width;
            let four = [first, first + right, second, second + right];
            let sum: u16 = four.iter().map(|&at| u16::from(self.pixels[at])).sum();
            ((sum + 2) / 4) as u8
        })
    }

    /// Halves it until something that is `length` pixels long has no more than `most`. The number is
    /// the size of an original pixel in the result.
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

    /// Each pixel becomes the mean of the square that reaches `radius` pixels from it.
    pub fn blurred(&self, radius: usize) -> Gray {
        let side = 2 * radius + 1;
        let row =
            |y: usize| &self.pixels[y.saturating_sub(radius).min(self.height - 1) * self.width..];
        let mut columns = vec![0u32; self.width];
        for y in 0..side - 1 {
            for (sum, &pixel) in columns.iter_mut().zip(row(y)) {
                *sum += u32::from(pixel);
            }
        }
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for y in 0..self.height {
            for (sum, &pixel) in columns.iter_mut().zip(row(y + side - 1)) {
                *sum += u32::from(pixel);
            }
            push_means(&mut pixels, &columns, radius);
            for (sum, &pixel) in columns.iter_mut().zip(row(y)) {
                *sum -= u32::from(pixel);
            }
        }
        Gray { pixels, ..*self }
    }
}

/// Adds one row of a blurred picture, given the sum of each column of its squares.
fn push_means(pixels: &mut Vec<u8>, columns: &[u32], radius: usize) {
    let side = 2 * radius + 1;
    let (last, scale) = (columns.len() - 1, 1.0 / (side * side) as f32);
    let mut sum: u32 = (0..side - 1)
        .map(|x| columns[x.saturating_sub(radius).min(last)])
        .sum();
    for x in 0..columns.len() {
        sum += columns[(x + radius).min(last)];
        pixels.push((sum as f32 * scale + 0.5) as u8);
        sum -= columns[x.saturating_sub(radius)];
    }
}

/// The two pixels whose centres lie around a coordinate, and how far it is from the first to the second.
#[inline]
fn neighbours(coordinate: f32, length: usize) -> (usize, usize, f32) {
    let position = (coordinate - 0.5).clamp(0.0, (length - 1) as f32);
    let first = position as usize;
    (first, (first + 1).min(length - 1), position - first as f32)
}
