//! Decides whether each cell can be given a different digit from those that it allows.
//!
//! This is a bipartite matching, grown along augmenting paths. The cells take a digit in turn. If
//! all the digits of a cell are taken, it asks one of their owners to move to another digit, and
//! that owner may ask in its turn. With the cells `{1, 2}` and `{1}`, the first takes 1. The second
//! needs that 1, so the first moves to 2.

use garns_base::limits;

use crate::ValueSet;

/// Whether `digits` can be placed, one each, in cells that allow the digits in `allowed`. If so,
/// each cell's `candidates` gain every digit that some such placement gives it.
pub fn add_candidates(allowed: &[ValueSet], digits: ValueSet, candidates: &mut [ValueSet]) -> bool {
    let mut choices: Vec<ValueSet> = allowed.iter().map(|cell| cell.and(digits)).collect();
    if !has_matching(&choices) {
        return false;
    }
    for (cell, known) in candidates.iter_mut().enumerate() {
        let all = choices[cell];
        for digit in all.without(*known).iter() {
            choices[cell] = ValueSet::single(digit);
            if has_matching(&choices) {
                known.insert(digit);
            }
        }
        choices[cell] = all;
    }
    true
}

/// For each digit, the cell that has taken it.
type Owners = [Option<u8>; limits::CAGE_DIGIT as usize + 1];

/// Whether every cell can get a digit of its own from its `choices`.
fn has_matching(choices: &[ValueSet]) -> bool {
    let mut owners: Owners = [None; _];
    (0..choices.len()).all(|cell| assign(cell, choices, &mut owners, &mut ValueSet::default()))
}

/// Finds a digit for `cell`, moving other cells if need be, and returns whether it could. `tried`
/// holds the digits whose owners are already being asked to move.
fn assign(cell: usize, choices: &[ValueSet], owners: &mut Owners, tried: &mut ValueSet) -> bool {
    for digit in choices[cell].iter().map(usize::from) {
        if owners[digit].is_none() {
            owners[digit] = Some(cell as u8);
            return true;
        }
    }
    let untried = choices[cell].without(*tried);
    *tried = tried.or(untried);
    for digit in untried.iter().map(usize::from) {
        if let Some(owner) = owners[digit]
            && assign(owner.into(), choices, owners, tried)
        {
            owners[digit] = Some(cell as u8);
            return true;
        }
    }
    false
}
