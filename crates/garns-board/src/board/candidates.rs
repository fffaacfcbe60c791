//! The candidates of each cell, found by direct elimination only.

use garns_rules::{Cell, Unit, ValueSet};

use super::Board;

/// The candidates of every cell of a board of up to 128 × 128. A filled cell has just its value. An
/// empty cell has the values that occur in none of its units and that its variant rules allow.
#[doc(hidden)]
pub struct Candidates(Vec<ValueSet>);

impl Candidates {
    pub fn of(board: &Board) -> Self {
        let geometry = &board.geometry;
        let mut sets = vec![ValueSet::up_to(board.size()); geometry.area()];
        for unit in geometry.units() {
            let mut held = ValueSet::default();
            geometry.each_index(unit, |index| {
                if board.at(index) != 0 {
                    held.insert(board.at(index));
                }
            });
            geometry.each_index(unit, |index| sets[index] = sets[index].without(held));
        }
        for part in geometry
            .variants()
            .iter()
            .flat_map(|rule| rule.parts(geometry))
        {
            let held: Vec<u16> = part
                .cells
                .iter()
                .map(|cell| board.at(geometry.index_of(*cell)))
                .collect();
            for (cell, left) in part.cells.iter().zip(part.candidates(&held, board.size())) {
                sets[geometry.index_of(*cell)] = sets[geometry.index_of(*cell)].and(left);
            }
        }
        for (index, set) in sets.iter_mut().enumerate() {
            if board.at(index) != 0 {
                *set = ValueSet::single(board.at(index));
            }
        }
        Candidates(sets)
    }

    pub fn at(&self, index: usize) -> ValueSet {
        self.0[index]
    }

    /// The values that no other cell of `units` holds, for one cell of a board of any size.
    pub fn unrepeated(board: &Board, cell: Cell, units: impl Iterator<Item = Unit>) -> Vec<u16> {
        let index = board.geometry.index_of(cell);
        let mut is_held = vec![false; board.geometry.side() + 1];
        for unit in units {
            board.geometry.each_index(unit, |other| {
                is_held[usize::from(board.at(other))] |= other != index
            });
        }
        (1..=board.size())
            .filter(|&value| !is_held[usize::from(value)])
            .collect()
    }
}

#[test]
fn all_cells_at_once_agree_with_one_at_a_time() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut geometry = garns_rules::Geometry::new(6).unwrap();
    geometry.add_diagonal(garns_rules::Diagonal::Main);
    for _ in 0..100 {
        let clues = [(); 36].map(|()| random.u16(..18).saturating_sub(11));
        let board = Board::with_clues(geometry.clone(), &clues).unwrap();
        let all = Candidates::of(&board);
        for cell in geometry
            .all_cells()
            .filter(|&cell| board.value(cell).is_none())
        {
            let one = Candidates::unrepeated(&board, cell, geometry.units_at(cell));
            assert_eq!(all.at(cell.index(6)).to_vec(), one);
        }
    }
}
