//! Points in a picture, and the arithmetic on them.

use std::ops::{Add, Mul, Sub};

/// A position in pixels from the top left corner of a picture, or a vector between two positions.
/// The centre of the first pixel is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Point { x, y }
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product of two vectors. It is positive if `other` points clockwise of this one.
    pub fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The unit vector at a right angle to this one.
    pub fn normal(self) -> Point {
        Point::new(-self.y, self.x) * (1.0 / self.length().max(f32::EPSILON))
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quad(pub [Point; 4]);

impl Quad {
    pub fn centre(&self) -> Point {
        let [a, b, c, d] = self.0;
        (a + b + c + d) * 0.25
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The vector from the middle of the left side to the middle of the right one.
    pub fn across(&self) -> Point {
        let [a, b, c, d] = self.0;
        (b + c - a - d) * 0.5
    }

    /// The vector from the middle of the top side to the middle of the bottom one.
    pub fn down(&self) -> Point {
        let [a, b, c, d] = self.0;
        (c + d - a - b) * 0.5
    }

    /// Larger by `factor`, around the same centre.
    pub fn enlarged(&self, factor: f32) -> Quad {
        let centre = self.centre();
        Quad(self.0.map(|corner| centre + (corner - centre) * factor))
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..4).all(|nth| {
            let (from, to) = (self.0[nth], self.0[(nth + 1) % 4]);
            (to - from).cross(point - from) >= 0.0
        })
    }
}
