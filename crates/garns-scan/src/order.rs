//! Puts the boards of a page in reading order: row by row, and from left to right.

use garns_base::sort::sorted_by;

use crate::geometry::{Point, Quad};

/// The indexes of `outlines` in reading order. The largest board decides which way is up.
pub(crate) fn reading_order(outlines: &[Quad]) -> Vec<usize> {
    let Some(largest) = outlines.iter().max_by(|a, b| a.area().total_cmp(&b.area())) else {
        return Vec::new();
    };
    let down = largest.across().normal();
    let right = Point::new(down.y, -down.x);
    let mut left: Vec<usize> = (0..outlines.len()).collect();
    left = sorted_by(left, |&a, &b| {
        top_of(&outlines[a], down).total_cmp(&top_of(&outlines[b], down))
    });

    let mut order = Vec::new();
    while let Some(&highest) = left.first() {
        // A board is in the row of the highest one if it starts above that one's middle.
        let middle = outlines[highest].centre().dot(down);
        let count = left.partition_point(|&other| top_of(&outlines[other], down) <= middle);
        let mut row: Vec<usize> = left.drain(..count.max(1)).collect();
        row = sorted_by(row, |&a, &b| {
            let [a, b] = [a, b].map(|at| outlines[at].centre().dot(right));
            a.total_cmp(&b)
        });
        order.append(&mut row);
    }
    order
}

fn top_of(outline: &Quad, down: Point) -> f32 {
    outline.centre().dot(down) - outline.down().length() / 2.0
}
