//! What is unusual about a puzzle's cages.

use garns_base::Message;
use garns_base::phrase::{count, few};
use garns_rules::{Cage, Cell, Geometry};
use itertools::Itertools;

use crate::say;

pub(super) fn remarks(geometry: &Geometry) -> Vec<Message> {
    let (cages, side) = (geometry.cages(), geometry.side());
    if cages.is_empty() {
        return Vec::new();
    }
    let cover = cages.iter().flat_map(Cage::cells).counts();
    let uncovered = geometry
        .all_cells()
        .filter(|cell| !cover.contains_key(cell))
        .collect_vec();
    let shared = geometry
        .all_cells()
        .filter(|cell| cover.get(cell) > Some(&1))
        .collect_vec();
    let in_pieces = cages
        .iter()
        .filter(|cage| !is_connected(cage))
        .map(|cage| cage.cells()[0])
        .collect_vec();
    let total: Option<u64> = cages.iter().map(|cage| cage.sum().map(u64::from)).sum();
    let due = (geometry.area() * (side + 1) / 2) as u64;

    let mut remarks = Vec::new();
    if !uncovered.is_empty() {
        remarks.push(Message::new(say::cells_uncovered(
            count(uncovered.len(), say::cells()),
            few(&uncovered),
        )));
    }
    if !shared.is_empty() {
        remarks.push(Message::new(say::cages_overlap(few(&shared))));
    }
    if !in_pieces.is_empty() {
        remarks.push(Message::new(say::cages_in_pieces(few(&in_pieces))));
    }
    if let Some(total) = total
        && total != due
        && uncovered.is_empty()
        && shared.is_empty()
    {
        remarks.push(Message::new(say::sums_do_not_total(total, due)));
    }
    remarks
}

fn is_connected(cage: &Cage) -> bool {
    Cell::patch(cage.cells()[0], |cell| cage.contains(cell)).len() == cage.cells().len()
}
