//! Reasons for having no solution that a person can check at a glance.

use crate::board::{Board, Cell, UnitKind};
use crate::check::{Fault, Finding};
use crate::lang::{Message, say};

pub(super) fn plain_reason(board: &Board) -> Option<Message> {
    if let Some(finding) = board.findings().next() {
        return Some(broken_rule(&finding));
    }
    let (geometry, side) = (&board.geometry, board.geometry.side());
    let mut candidates = vec![u64::MAX >> (64 - side); geometry.area()];
    let bit = |index| {
        1u64.checked_shl(u32::from(board.at(index)).wrapping_sub(1))
            .unwrap_or(0)
    };
    for unit in geometry.units() {
        let mut held = 0;
        geometry.each_index(unit, |index| held |= bit(index));
        geometry.each_index(unit, |index| candidates[index] &= !held);
    }
    (0..geometry.area())
        .filter(|&index| bit(index) != 0)
        .for_each(|index| candidates[index] = bit(index));

    let mut houses = geometry
        .units()
        .filter(|unit| unit.kind() != UnitKind::Cage);
    let homeless = houses.find_map(|house| {
        let mut placeable = 0;
        geometry.each_index(house, |index| placeable |= candidates[index]);
        let value = placeable.trailing_ones() as usize + 1;
        (value <= side).then(|| Message::new(say::no_place_for(value, house)))
    });
    let empty = || candidates.iter().position(|&values| values == 0);
    homeless.or_else(|| Some(Message::new(say::no_value_for(Cell::at(empty()?, side)))))
}

/// A cage's number would change as other cages are taken away, so it is named by its cells.
fn broken_rule(finding: &Finding) -> Message {
    match finding.fault {
        Fault::Repeat { unit, value, first } if unit.kind() == UnitKind::Cage => {
            Message::new(say::twice_in_a_cage(first, finding.cell(), value))
        }
        _ => Message::new(say::at_cell(finding.cell(), finding)),
    }
}
