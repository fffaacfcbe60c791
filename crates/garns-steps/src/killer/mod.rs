//! The techniques of Killer Sudoku.

pub(super) mod combinations;
pub(super) mod conflicts;
mod equation;
pub(super) mod forty_five;
pub(super) mod killer_sets;
pub(super) mod overlap;
mod totals;

use garns_base::Message;

use crate::model::words::combinations;
use crate::model::{Bits, Position};

/// More combinations than this are counted and not listed.
const MOST_LISTED: usize = 8;

mod say {
    garns_base::catalogue! {
        rest_of(cage, rest, cells) {
            en: "the rest of {cage} ({rest} in {cells})",
            es: "el resto de {cage} ({rest} en {cells})",
        }
        one_of_many(count) {
            en: "one of {count} combinations",
            es: "una de {count} combinaciones",
        }
    }
}

/// Names the empty cells of a cage: "the 17 cage at r1c1", or the rest of it with what that totals.
fn name_empty_part(position: &Position, cage: usize) -> Message {
    let (structure, state) = (position.structure, &position.cages[cage]);
    if state.placed.is_empty() {
        return structure.name_cage(cage);
    }
    let cells = structure.name_all(&state.empty_cells);
    Message::new(say::rest_of(structure.name_cage(cage), state.rest, cells))
}

/// "1+8 or 2+7", or only their number if they are many.
fn name_combinations(list: &[Bits]) -> Message {
    if list.len() > MOST_LISTED {
        Message::new(say::one_of_many(list.len()))
    } else {
        combinations(list)
    }
}
