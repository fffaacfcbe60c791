//! Where the clues of little killers and sandwiches stand.

use super::VariantKind;
use super::little_killer::LittleKiller;
use super::sandwich::Sandwich;
use crate::{Cell, Geometry};

/// For the cells of a line, the place just off the board where its clue stands, and the step from there
/// to the first cell. For `r1c3 r2c2` that is r0c4, and one row down and one column left. If the line
/// is a single corner cell, its clue stands above or below the board.
pub fn place_of_clue(cells: &[Cell]) -> (Cell, (i16, i16)) {
    let first = cells[0];
    let (down, right) = match cells.get(1) {
        Some(&second) => first.step_to(second),
        None => (
            if first.row() == 1 { 1 } else { -1 },
            if first.col() == 1 { -1 } else { 1 },
        ),
    };
    (first.moved((-down, -right)), (down, right))
}

/// Whether several clues have to share a place.
pub(super) fn is_crowded(place: Cell, geometry: &Geometry) -> bool {
    let kinds = [LittleKiller.form().name, Sandwich.form().name];
    let clues = geometry
        .variants()
        .iter()
        .filter(|rule| kinds.contains(&rule.kind()));
    clues
        .filter(|rule| place_of_clue(rule.cells()).0 == place)
        .count()
        > 1
}
