//! The few shapes of which every rule's drawing is made. Lengths are in hundredths of a cell's width.

use crate::Cell;

/// A piece of a drawing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Shape {
    /// A thin line across the grid whose top left cell is `corner`, from one corner to the opposite one.
    Diagonal { corner: Cell, from_left: bool },
    /// A dashed outline just inside some cells, with a number in its first corner.
    Outline {
        cells: Vec<Cell>,
        label: Option<u32>,
    },
    /// A filled square, under everything else.
    Square {
        middle: Point,
        side: i32,
        colour: Colour,
    },
    /// A line with round ends.
    Line {
        points: Vec<Point>,
        width: i32,
        colour: Colour,
    },
    /// A filled circle.
    Disc {
        middle: Point,
        radius: i32,
        colour: Colour,
    },
    /// A thin circle.
    Ring {
        middle: Point,
        radius: i32,
        colour: Colour,
    },
    /// A black or white circle over the lines of the grid, with up to two lines of text in it.
    Dot {
        middle: Point,
        radius: i32,
        is_black: bool,
        lines: Vec<String>,
    },
    /// A few characters, which hide the lines of the grid under them.
    Text {
        middle: Point,
        size: i32,
        text: String,
    },
}

/// The colours that setters use, made pale enough for digits to stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Colour {
    Grey,
    /// For thin lines.
    DarkGrey,
    Green,
    Purple,
    Blue,
    Red,
    Yellow,
    Orange,
}

/// A place, from the top left corner of the board. It may lie outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const CELL: i32 = 100;

    /// The middle of a cell. Row 0 and column 0 lie just outside the board.
    pub fn of(cell: Cell) -> Self {
        Point {
            x: i32::from(cell.col()) * Point::CELL - Point::CELL / 2,
            y: i32::from(cell.row()) * Point::CELL - Point::CELL / 2,
        }
    }

    /// The middle of the edge or the corner that two cells share.
    pub fn between(first: Cell, second: Cell) -> Self {
        let (first, second) = (Point::of(first), Point::of(second));
        Point {
            x: (first.x + second.x) / 2,
            y: (first.y + second.y) / 2,
        }
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Point {
            x: self.x + right,
            y: self.y + down,
        }
    }

    /// The point reached from this one by going `ahead` in the direction of `target`, and then `aside`
    /// to the right.
    pub fn towards(self, target: Point, ahead: i32, aside: i32) -> Self {
        let (right, down) = (target.x - self.x, target.y - self.y);
        let distance = (right * right + down * down).isqrt().max(1);
        self.moved(
            (right * ahead - down * aside) / distance,
            (down * ahead + right * aside) / distance,
        )
    }
}

impl Shape {
    /// The width of a thin line, and of a ring.
    pub const THIN: i32 = 5;

    /// A line through the middles of some cells.
    pub fn through(cells: &[Cell], width: i32, colour: Colour) -> Self {
        let points = cells.iter().copied().map(Point::of).collect();
        Shape::Line {
            points,
            width,
            colour,
        }
    }

    pub fn thin_line(points: Vec<Point>) -> Self {
        Shape::Line {
            points,
            width: Shape::THIN,
            colour: Colour::DarkGrey,
        }
    }

    /// The two strokes that meet at the `tip` of an arrow which comes from `tail`.
    pub fn arrowhead(tail: Point, tip: Point, length: i32) -> Self {
        let [left, right] = [-length, length].map(|aside| tip.towards(tail, length, aside));
        Shape::thin_line(vec![left, tip, right])
    }

    /// The whole of a cell in one colour.
    pub fn tint(cell: Cell, colour: Colour) -> Self {
        Shape::Square {
            middle: Point::of(cell),
            side: Point::CELL,
            colour,
        }
    }
}
