//! Sums that follow from the cages: the rule of 45.
//!
//! The values of a house have a known total, and so have those of any disjoint houses together.
//! Take away the cages that lie mostly inside such a zone, and what is left of the zone (its
//! innies), less what those cages have outside it (its outies), has a known total too.
//!
//! Say that cages of 12, 20 and 7 cover all of row 1 but r1c9. The row totals 45, so r1c9 is 6.
//!
//! `model/areas.rs` and `killer/totals.rs` in `garns-steps` apply the same rule. They work out each sum
//! anew as cells are filled, and remember its cages so as to explain it to a person. The search needs
//! only bare equations, made once for a geometry, and the two crates do not depend on each other.

use itertools::Itertools;

use super::model::Sum;
use crate::problem::Problem;

/// Sums over more cells than this are of no use.
const MAX_CELLS: usize = 9;
/// A zone is a run of up to this many rows or columns, or all of them.
const LONGEST_RUN: usize = 8;
/// Pairs of boxes are zones on boards of up to this many boxes. Larger boards have too many.
const MOST_BOXES_FOR_PAIRS: usize = 9;

/// A cage's sum, and its cells.
type SummedCage<'a> = (i64, &'a [u16]);

/// How much of a cage must lie in a zone for the cage to be taken away.
#[derive(Clone, Copy)]
enum Share {
    All,
    Most,
    Any,
}

pub(super) fn sums(problem: &Problem) -> Vec<Sum> {
    let cages = disjoint_cages(problem);
    if cages.is_empty() {
        return Vec::new();
    }
    let mut sums = Vec::new();
    for zone in zones(problem) {
        let mut in_zone = vec![false; problem.cell_count];
        for &cell in zone.iter().copied().flatten() {
            in_zone[usize::from(cell)] = true;
        }
        let total = (problem.side * (problem.side + 1) / 2 * zone.len()) as i64;
        for share in [Share::All, Share::Most, Share::Any] {
            let sum = remainder(&in_zone, total, &cages, share);
            if is_useful(&sum, problem) {
                sums.push(sum.with_more_added());
            }
        }
    }
    sums.into_iter().unique().collect()
}

/// The cages that have a sum and share no cell with an earlier one. Only those can be taken away
/// together.
fn disjoint_cages(problem: &Problem) -> Vec<SummedCage<'_>> {
    let mut is_caged = vec![false; problem.cell_count];
    let mut cages = Vec::new();
    for (sum, cells) in &problem.cages {
        if let Some(sum) = *sum
            && !cells.iter().any(|&cell| is_caged[usize::from(cell)])
        {
            for &cell in cells {
                is_caged[usize::from(cell)] = true;
            }
            cages.push((i64::from(sum), &cells[..]));
        }
    }
    cages
}

/// The innies less the outies of a zone with this `total`.
fn remainder(in_zone: &[bool], mut total: i64, cages: &[SummedCage], share: Share) -> Sum {
    let mut signs = in_zone.iter().map(|&inside| i8::from(inside)).collect_vec();
    for &(sum, cells) in cages {
        let inside = cells
            .iter()
            .filter(|&&cell| in_zone[usize::from(cell)])
            .count();
        let is_taken_away = match share {
            Share::All => inside == cells.len(),
            Share::Most => inside * 2 > cells.len(),
            Share::Any => inside > 0,
        };
        if is_taken_away {
            total -= sum;
            for &cell in cells {
                signs[usize::from(cell)] -= 1;
            }
        }
    }
    Sum {
        added: cells_with(&signs, 1),
        subtracted: cells_with(&signs, -1),
        total,
    }
}

fn cells_with(signs: &[i8], wanted: i8) -> Vec<u16> {
    let cells = signs.iter().positions(|&sign| sign == wanted);
    cells.map(|cell| cell as u16).collect()
}

/// A sum of no cells is useful only if its total is not 0, which proves that there is no solution. A
/// sum over exactly one house says nothing new.
fn is_useful(sum: &Sum, problem: &Problem) -> bool {
    match sum.added.len() + sum.subtracted.len() {
        0 => sum.total != 0,
        size => size <= MAX_CELLS && !problem.houses.contains(&sum.added),
    }
}

/// Runs of rows, runs of columns, whole grids, and boxes alone and in pairs.
fn zones(problem: &Problem) -> Vec<Vec<&Vec<u16>>> {
    let side = problem.side;
    let (lines, others) = problem.houses.split_at(2 * side * problem.grid_count);
    let mut zones = Vec::new();
    for lines in lines.chunks(side) {
        for length in (1..side.min(LONGEST_RUN + 1)).chain([side]) {
            zones.extend(lines.windows(length).map(|run| run.iter().collect()));
        }
    }
    let boxes = &others[..problem.cell_count / side];
    zones.extend(boxes.iter().combinations(1));
    if boxes.len() <= MOST_BOXES_FOR_PAIRS {
        zones.extend(boxes.iter().combinations(2));
    }
    zones
}
