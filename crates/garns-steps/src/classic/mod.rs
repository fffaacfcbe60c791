//! The patterns of classic Sudoku. They are written over houses, so they serve every geometry.

pub(super) mod aligned;
pub(super) mod almost_locked;
pub(super) mod bug;
pub(super) mod direct;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod leftovers;
pub(super) mod one_digit;
pub(super) mod remote_pair;
pub(super) mod sets;
pub(super) mod singles;
mod unique_loop_search;
pub(super) mod unique_loops;
pub(super) mod wings;
