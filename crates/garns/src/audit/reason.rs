//! Reasons for having no solution that a person can check at a glance.

use garns_base::Message;
use garns_base::phrase::count;
use garns_board::{Board, Candidates, Finding};
use garns_rules::{Cage, Rule, ValueSet};

use crate::say;

pub(super) fn plain_reason(board: &Board) -> Option<Message> {
    if let Some(finding) = board.findings().next() {
        return Some(broken_rule(board, &finding));
    }
    let (geometry, candidates) = (board.geometry(), Candidates::of(board));
    for cells in geometry.cages().iter().map(Cage::cells) {
        if cells.len() > geometry.side() {
            let cause = say::too_few_digits(count(cells.len(), say::cells()), board.size());
            return Some(Message::new(say::at_cell(cells[0], cause)));
        }
    }
    for house in geometry.houses() {
        let mut missing = ValueSet::up_to(board.size());
        geometry.each_index(house, |index| {
            missing = missing.without(candidates.at(index))
        });
        if let Some(value) = missing.iter().next() {
            return Some(Message::new(say::no_place_for(value, house)));
        }
    }
    let mut cells = geometry.all_cells();
    let blocked = cells.find(|&cell| candidates.at(geometry.index_of(cell)).is_empty())?;
    Some(Message::new(say::no_value_for(blocked)))
}

/// Puts a finding into words. A repeat in a cage is described by its two cells and not by the cage's
/// number, because that number changes as the audit takes other cages away.
fn broken_rule(board: &Board, finding: &Finding) -> Message {
    let cell = finding.cell();
    match (finding.rule(), finding.related(), board.value(cell)) {
        (Rule::Cage, &[first], Some(value)) => {
            Message::new(say::twice_in_a_cage(first, cell, value))
        }
        _ => Message::new(say::at_cell(cell, finding)),
    }
}
