//! The outline of a set of cells.
//!
//! Each side of a cell that has no cell of the set beyond it is an edge of the border. The edges are
//! directed clockwise, so that the inside is always on their right, and are then followed from one
//! to the next until each loop closes. A point is written wherever the border turns.

use std::collections::BTreeSet;

use garns_rules::Cell;

use super::board::CELL;
use super::element::Coordinates;

/// A corner of the grid's cells, or a step from one corner to the next, as x and y.
type LatticePoint = (i32, i32);
/// The corner at which an edge starts, and its heading as a position in [`STEPS`].
type Edge = (LatticePoint, usize);

/// East, south, west and north. The next in this list is a turn to the right.
const STEPS: [LatticePoint; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// Closed loops that run `inset` inside the border of `cells`, holes included.
pub(super) fn outline(cells: &[Cell], inset: f32) -> Vec<Vec<Coordinates>> {
    let edges = border(cells);
    let mut unvisited = edges.clone();
    let mut loops = Vec::new();
    while let Some(&first) = unvisited.first() {
        let mut corners = Vec::new();
        let mut edge = first;
        while unvisited.remove(&edge) {
            let next = next_edge(edge, &edges);
            if next.1 != edge.1 {
                corners.push(inset_corner(edge.1, next, inset));
            }
            edge = next;
        }
        loops.push(corners);
    }
    loops
}

fn border(cells: &[Cell]) -> BTreeSet<Edge> {
    let top_left_corners = cells
        .iter()
        .map(|cell| (i32::from(cell.col()) - 1, i32::from(cell.row()) - 1));
    let inside: BTreeSet<LatticePoint> = top_left_corners.collect();
    let mut edges = BTreeSet::new();
    for &(x, y) in &inside {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        for (heading, start) in corners.into_iter().enumerate() {
            let (left_x, left_y) = STEPS[(heading + 3) % 4];
            if !inside.contains(&(x + left_x, y + left_y)) {
                edges.insert((start, heading));
            }
        }
    }
    edges
}

/// The edge of the border that follows this one. A right turn is tried first, so that two cells
/// which touch only at a corner get separate outlines.
fn next_edge(((x, y), heading): Edge, edges: &BTreeSet<Edge>) -> Edge {
    let end = (x + STEPS[heading].0, y + STEPS[heading].1);
    let mut ways = [1, 0, 3]
        .into_iter()
        .map(|turn| (end, (heading + turn) % 4));
    ways.find(|edge| edges.contains(edge))
        .unwrap_or((end, heading))
}

/// The point `inset` to the right of both the edge that arrives with `heading` and the `next` one.
fn inset_corner(heading: usize, next: Edge, inset: f32) -> Coordinates {
    let ((x, y), next_heading) = next;
    let (before, after) = (STEPS[(heading + 1) % 4], STEPS[(next_heading + 1) % 4]);
    (
        x as f32 * CELL + (before.0 + after.0) as f32 * inset,
        y as f32 * CELL + (before.1 + after.1) as f32 * inset,
    )
}
