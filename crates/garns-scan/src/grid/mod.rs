//! Finds every Sudoku grid in a picture.
//!
//! The picture is searched at several scales, each half the one before, and both as dark lines on a
//! light ground and the other way round. At each scale:
//!
//! 1. `seeds` finds patches that look like one cell.
//! 2. `lattice` grows a lattice from a seed, using `edge` to see lines and `warp` to follow them.
//! 3. `square` decides whether that lattice is a board's grid, using `boxes`.
//! 4. `several` follows the boxes that go on beyond one grid, as in a Samurai.
//! 5. `leftover` keeps any other lattice, so that no grid is passed over in silence.

mod boxes;
mod edge;
mod lattice;
mod leftover;
mod located;
mod seeds;
mod several;
mod square;
mod warp;

use std::borrow::Cow;

use crate::geometry::Quad;
use crate::gray::Gray;
pub(crate) use edge::ink_between;
use lattice::{Lattice, Spacing};
pub(crate) use leftover::Leftover;
use located::Search;
pub(crate) use located::{Border, LocatedGrid, with_boxes};
use several::SeveralGrids;
use square::Square;

/// A scale is skipped if the picture's longer side has more pixels than this, or if its shorter
/// side has fewer than `SMALLEST_SEARCH`.
const LARGEST_SEARCH: usize = 2400;
const SMALLEST_SEARCH: usize = 44;
/// A picture up to this size is also searched at twice its size, for cells of a few pixels.
const LARGEST_DOUBLED: usize = 500;
/// At each scale, a seed is skipped if it lies within this many lattices that were already tried.
const TRIES: usize = 3;
/// A lattice with this many rows or columns may be several grids that stand close together.
const LEAST_SIDE_OF_SEVERAL: usize = 12;

/// Everything in a picture that may be a board's grid, in no particular order.
#[derive(Default)]
pub(crate) struct GridCandidates {
    pub grids: Vec<LocatedGrid>,
    /// Grids of which only the boxes were seen, as they are where the other lines are dotted. Only their
    /// digits can tell them from keypads and the like.
    pub box_grids: Vec<LocatedGrid>,
    pub leftovers: Vec<Leftover>,
}

pub(crate) fn find_grids(picture: &Gray) -> GridCandidates {
    let mut found = GridCandidates::default();
    let scales = scales_of(picture);
    for is_light_on_dark in [false, true] {
        for (scale, picture) in &scales {
            let search = Search {
                scale: *scale,
                is_light_on_dark,
            };
            if is_light_on_dark {
                search_in(&picture.inverted(), search, &mut found);
            } else {
                search_in(picture, search, &mut found);
            }
        }
    }
    found
}

/// Searches a picture in which `find_grids` found nothing. In some apps a line is darker than one cell
/// and lighter than the next, so this takes any change of brightness for a line.
pub(crate) fn find_grids_by_edges(picture: &Gray) -> Vec<LocatedGrid> {
    let mut found = GridCandidates::default();
    for (scale, picture) in scales_of(picture) {
        search_in(
            &picture.edges(),
            Search {
                scale,
                is_light_on_dark: false,
            },
            &mut found,
        );
    }
    found.grids
}

/// Copies of the picture, the smallest first, each with the size of its pixels in the original's.
fn scales_of(picture: &Gray) -> Vec<(f32, Cow<'_, Gray>)> {
    let mut scales = Vec::new();
    if picture.width.max(picture.height) <= LARGEST_DOUBLED {
        scales.push((0.5, Cow::Owned(picture.doubled())));
    }
    let (mut scale, mut copy) = (1.0, Cow::Borrowed(picture));
    while copy.width.min(copy.height) >= SMALLEST_SEARCH {
        let smaller = copy.halved();
        if copy.width.max(copy.height) <= LARGEST_SEARCH {
            scales.push((scale, copy));
        }
        (scale, copy) = (2.0 * scale, Cow::Owned(smaller));
    }
    scales.reverse();
    scales
}

fn search_in(picture: &Gray, search: Search, found: &mut GridCandidates) {
    let mut tried: Vec<Quad> = Vec::new();
    for seed in seeds::seeds(picture) {
        let centre = seed.centre();
        let is_known = (found.grids.iter())
            .any(|grid| grid.is_settled() && grid.covers(centre * search.scale));
        if !is_known && tried.iter().filter(|place| place.contains(centre)).count() < TRIES {
            tried.push(follow(picture, &seed, search, found));
        }
    }
}

/// Follows the lines around a seed, adds what they make to `found`, and returns the area that it
/// looked at.
fn follow(picture: &Gray, seed: &Quad, search: Search, found: &mut GridCandidates) -> Quad {
    let mut lattice = Lattice::grown_from(picture, seed, Spacing::Loose);
    if lattice.follows_grain() {
        return lattice.outline();
    }
    let mut square = square::best_square(&lattice);
    if !square.as_ref().is_some_and(Square::is_clear) {
        let leftover = Leftover::of(&lattice, search);
        let may_be_several = leftover.is_some()
            || lattice.cols.len().max(lattice.rows.len()) >= LEAST_SIDE_OF_SEVERAL;
        found.leftovers.extend(leftover);
        found.box_grids.extend(leftover::as_boxes(&lattice, search));
        if may_be_several {
            let nearest = Lattice::grown_from(picture, seed, Spacing::Exact);
            let one = square::best_square(&nearest).filter(Square::is_clear);
            if let Some(one) = one.or_else(|| square::end_of_row(&nearest)) {
                (lattice, square) = (one.lattice.clone(), Some(one));
            }
        }
    }
    let several = SeveralGrids::around(&lattice, square.as_ref());
    let mut grids = several
        .as_ref()
        .map_or(Vec::new(), |several| several.grids(search));
    if grids.is_empty()
        && let Some(square) = square
    {
        let mut grid = square.located(search);
        grid.overlaps_another = several.is_some_and(|several| several.first_shares_a_box());
        grids.push(grid);
    }
    for grid in grids {
        keep_better(&mut found.grids, grid);
    }
    lattice.outline()
}

/// Adds a grid, unless it overlaps a better one, and removes the worse ones that it overlaps. The
/// better grid has more of its lines. A larger grid gets a small bonus, because the smaller one may
/// be its boxes or a piece of it.
fn keep_better(grids: &mut Vec<LocatedGrid>, new: LocatedGrid) {
    let mut rivals = grids.iter().filter(|old| old.overlaps(&new));
    if rivals.all(|old| new.merit() > old.merit()) {
        grids.retain(|old| !old.overlaps(&new));
        grids.push(new);
    }
}
