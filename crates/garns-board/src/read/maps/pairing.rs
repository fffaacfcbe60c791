//! Gives a map's shape to the grid of digits beside it.

use garns_rules::Geometry;
use itertools::Itertools;

use crate::draft::Draft;
use crate::read::build::repeats_in_boxes;
use crate::read::sparse;

/// If a grid's digits break more of a map's cages than this, the map belongs to another puzzle.
const MISPRINTED_CAGES: usize = 2;

/// Gives `digits` the regions or the cages of `map` if they fit, and returns whether it did.
/// `is_beside` means that the map is next to this grid and no other grid has taken it.
pub(in crate::read) fn give_shape(map: &Draft, digits: &mut Draft, is_beside: bool) -> bool {
    let (shape, clues) = (&map.board.geometry, &digits.board.clues);
    if shape.cages().is_empty() {
        return give_regions(shape, digits, is_beside);
    }
    // A full grid is the Killer's solution, which is a board of its own.
    let is_puzzle = clues.footprint() == shape.footprint() && clues.filled().count() < shape.area();
    let misfits = shape.cages().iter().filter(|cage| {
        let values = cage
            .cells()
            .iter()
            .filter_map(|&cell| clues.get(cell))
            .collect_vec();
        let (sum, empty) = (
            values.iter().map(|&value| u32::from(value)).sum::<u32>(),
            (cage.cells().len() - values.len()) as u32,
        );
        let reach = sum + empty..=sum + empty * u32::from(shape.size());
        !values.is_empty()
            && (!values.iter().all_unique()
                || cage.sum().is_some_and(|total| !reach.contains(&total)))
    });
    if !is_beside || !is_puzzle || misfits.count() > MISPRINTED_CAGES {
        return false;
    }
    digits.board.geometry = shape.clone();
    digits.cage_spans.clone_from(&map.cage_spans);
    digits.excerpt.merge(&map.excerpt);
    true
}

/// Replaces the boxes of `digits` with `regions` if those fit, and returns whether it did. If the
/// map `is_beside` the grid, the regions must give no more repeats than the boxes. Otherwise they
/// must give less than a quarter as many.
pub(in crate::read) fn give_regions(
    regions: &Geometry,
    digits: &mut Draft,
    is_beside: bool,
) -> bool {
    let board = &mut digits.board;
    if regions.size() != board.size() || !board.geometry.is_plain() {
        return false;
    }
    let (with, without) = (
        repeats_in_boxes(&board.clues, regions).count(),
        repeats_in_boxes(&board.clues, &board.geometry).count(),
    );
    let fits = if is_beside {
        with <= without
    } else {
        with * 4 < without
    };
    if fits {
        board.geometry = regions.clone();
        // The hints may be about the boxes that were just replaced.
        digits.hints.clear();
    }
    fits
}

/// The geometry of `digits`, if no clue repeats in its boxes.
pub(in crate::read) fn sound_boxes(digits: &Draft) -> Option<Geometry> {
    let board = &digits.board;
    let mut repeats = repeats_in_boxes(&board.clues, &board.geometry);
    repeats.next().is_none().then(|| board.geometry.clone())
}

/// Marks a grid that is next to a map which could not be used. The grid gets the unchecked rule
/// `map`. The map may have replaced its boxes, so those are dropped if clues repeat in them far more
/// often than in the rows.
pub(in crate::read) fn doubt_shape(digits: &mut Draft) {
    // This fails only if the board is already at the limit of unchecked rules.
    _ = digits.add_unchecked("map", digits.start);
    if let Ok(rows) = sparse::without_boxes(digits.board.size()) {
        give_regions(&rows, digits, false);
    }
}
