//! Sums that follow from the cages: the rule of 45.
//!
//! The values of a house have a known total, and so have those of any disjoint houses together.
//! Take away the cages that lie mostly inside such a zone, and what is left of the zone (its
//! innies), less what those cages have outside it (its outies), has a known total too.

use itertools::Itertools;

use super::model::{Layout, Sum};

/// Sums over more cells than this are of no use.
const MAX_CELLS: usize = 9;

fn house_total(side: usize) -> i64 {
    (side * (side + 1) / 2) as i64
}

pub(super) fn sums(layout: &Layout) -> Vec<Sum> {
    let area = layout.side * layout.side;
    // Only cages that share no cell can be taken away together.
    let mut is_caged = vec![false; area];
    let mut cages = Vec::new();
    for (sum, cells) in &layout.cages {
        if let Some(sum) = sum.filter(|_| !cells.iter().any(|&cell| is_caged[usize::from(cell)])) {
            cells
                .iter()
                .for_each(|&cell| is_caged[usize::from(cell)] = true);
            cages.push((i64::from(sum), cells));
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }

    let mut sums = Vec::new();
    for zone in zones(layout) {
        let mut in_zone = vec![false; area];
        zone.iter()
            .copied()
            .flatten()
            .for_each(|&cell| in_zone[usize::from(cell)] = true);
        // Take away the cages that lie wholly inside, or mostly, or at all.
        for share in [
            |inside, all| inside == all,
            |inside, all| inside * 2 > all,
            |inside, _| inside > 0,
        ] as [fn(usize, usize) -> bool; 3]
        {
            let mut signs = in_zone.iter().map(|&inside| i8::from(inside)).collect_vec();
            let mut total = house_total(layout.side) * zone.len() as i64;
            for (sum, cells) in &cages {
                if share(
                    cells
                        .iter()
                        .filter(|&&cell| in_zone[usize::from(cell)])
                        .count(),
                    cells.len(),
                ) {
                    cells.iter().for_each(|&cell| signs[usize::from(cell)] -= 1);
                    total -= sum;
                }
            }
            let with_sign = |sign| {
                signs
                    .iter()
                    .positions(|&found| found == sign)
                    .map(|cell| cell as u16)
                    .collect_vec()
            };
            let (innies, outies) = (with_sign(1), with_sign(-1));
            let size = innies.len() + outies.len();
            let says_something =
                size > 0 && !layout.houses.contains(&innies) || size == 0 && total != 0;
            if says_something && size <= MAX_CELLS {
                sums.push(if innies.len() >= outies.len() {
                    (innies, outies, total)
                } else {
                    (outies, innies, -total)
                });
            }
        }
    }
    sums.into_iter()
        .unique()
        .map(|(added, subtracted, total)| Sum {
            added,
            subtracted,
            total,
        })
        .collect()
}

/// Runs of rows, runs of columns, the whole board, and boxes alone and in pairs.
fn zones(layout: &Layout) -> Vec<Vec<&Vec<u16>>> {
    let side = layout.side;
    let (lines, boxes) = (
        &layout.houses[..2 * side],
        &layout.houses[2 * side..3 * side],
    );
    let runs = lines.chunks(side).flat_map(|lines| {
        let lengths = (1..side.min(9)).chain([side]);
        lengths.flat_map(|length| lines.windows(length).map(|run| run.iter().collect()))
    });
    let several =
        (1..=if side <= 9 { 2 } else { 1 }).flat_map(|count| boxes.iter().combinations(count));
    runs.chain(several).collect()
}
