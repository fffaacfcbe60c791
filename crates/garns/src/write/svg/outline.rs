//! The outline of a set of cells, as an SVG path.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::CELL;
use crate::board::Cell;

/// A point of the grid's lattice, or a step along it, as x and y.
type Point = (i32, i32);

/// Clockwise from east.
const STEPS: [Point; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Closed loops that run `inset` inside the border of `cells`, holes included.
pub(super) fn outline(cells: &[Cell], inset: i32) -> String {
    let inside: BTreeSet<Point> = cells
        .iter()
        .map(|cell| (i32::from(cell.col()) - 1, i32::from(cell.row()) - 1))
        .collect();
    // The border's edges, each by its start, heading so that the inside is on its right.
    let mut edges: BTreeMap<Point, [bool; 4]> = BTreeMap::new();
    for &(x, y) in &inside {
        for (heading, start) in [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
            .into_iter()
            .enumerate()
        {
            let (dx, dy) = STEPS[(heading + 3) % 4];
            edges.entry(start).or_default()[heading] |= !inside.contains(&(x + dx, y + dy));
        }
    }
    let all = edges.clone();
    let mut path = String::new();
    for (&start, first) in all
        .keys()
        .flat_map(|start| (0..4).map(move |heading| (start, heading)))
    {
        let (mut at, mut heading, mut command) = (start, first, 'M');
        while edges
            .get_mut(&at)
            .is_some_and(|leaving| std::mem::take(&mut leaving[heading]))
        {
            at = (at.0 + STEPS[heading].0, at.1 + STEPS[heading].1);
            // Where two cells touch only at a corner, turning right keeps them apart.
            let turns = [1, 0, 3].map(|turn| (heading + turn) % 4);
            let next = turns
                .into_iter()
                .find(|&next| all[&at][next])
                .unwrap_or(heading);
            if next != heading {
                let (a, b) = (STEPS[(heading + 1) % 4], STEPS[(next + 1) % 4]);
                let (x, y) = (
                    at.0 * CELL + (a.0 + b.0) * inset,
                    at.1 * CELL + (a.1 + b.1) * inset,
                );
                let _ = write!(path, "{command}{x} {y}");
                command = 'L';
            }
            heading = next;
        }
        path.extend((command == 'L').then_some('Z'));
    }
    path
}
