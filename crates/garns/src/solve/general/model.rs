//! A geometry as the constraints that the general engine works with.

use itertools::Itertools;

use super::implied;

/// A set of values: bit `v - 1` stands for `v`.
pub(crate) type Values = u64;

/// A cage with more combinations than this is held to its sum by bounds alone.
const MAX_COMBINATIONS: usize = 600;

/// Bounds on an implied sum of more cells than this prune too little to pay for themselves.
const MAX_BOUNDED: usize = 7;

/// Cells by index.
pub(crate) struct Layout {
    pub side: usize,
    /// The rows, the columns, the boxes, then any diagonal.
    pub houses: Vec<Vec<u16>>,
    pub cages: Vec<(Option<u32>, Vec<u16>)>,
}

/// Cells whose values are distinct.
pub(super) struct Group {
    pub cells: Vec<u16>,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// It holds every value.
    House,
    /// It holds one of these sets of values.
    Cage {
        combinations: Vec<Values>,
        overlaps: Vec<Overlap>,
    },
    /// It holds any values.
    Free,
}

/// A house that has two or more of a cage's cells.
pub(super) struct Overlap {
    pub rest_of_cage: Vec<u16>,
    pub rest_of_house: Vec<u16>,
}

/// The `added` cells less the `subtracted` ones make `total`.
pub(super) struct Sum {
    pub added: Vec<u16>,
    pub subtracted: Vec<u16>,
    pub total: i64,
}

pub(crate) struct Model {
    pub(super) side: usize,
    pub(super) groups: Vec<Group>,
    pub(super) sums: Vec<Sum>,
    /// The cells that are in some sum.
    pub(super) summed: Vec<u16>,
}

impl Model {
    pub fn new(layout: &Layout) -> Self {
        let houses = layout.houses.iter().map(|house| Group {
            cells: house.clone(),
            kind: Kind::House,
        });
        let mut model = Model {
            side: layout.side,
            groups: houses.collect(),
            sums: Vec::new(),
            summed: Vec::new(),
        };
        for (sum, cells) in &layout.cages {
            let kind = match sum.map(|sum| cage(layout, cells, sum.into()).ok_or(sum)) {
                _ if cells.len() > layout.side => Kind::Cage {
                    combinations: Vec::new(),
                    overlaps: Vec::new(),
                },
                Some(Ok(cage)) => cage,
                Some(Err(sum)) => {
                    model.sums.push(Sum {
                        added: cells.clone(),
                        subtracted: Vec::new(),
                        total: sum.into(),
                    });
                    Kind::Free
                }
                None if cells.len() == layout.side => Kind::House,
                None => Kind::Free,
            };
            model.groups.push(Group {
                cells: cells.clone(),
                kind,
            });
        }
        let distinct = layout
            .houses
            .iter()
            .chain(layout.cages.iter().map(|(_, cells)| cells));
        let see_each_other = |(a, b)| {
            distinct
                .clone()
                .any(|cells| cells.contains(&a) && cells.contains(&b))
        };
        for sum in implied::sums(layout) {
            let is_cage = sum.subtracted.is_empty()
                && sum
                    .added
                    .iter()
                    .copied()
                    .tuple_combinations()
                    .all(see_each_other);
            match is_cage
                .then(|| cage(layout, &sum.added, sum.total))
                .flatten()
            {
                Some(kind) => model.groups.push(Group {
                    cells: sum.added,
                    kind,
                }),
                None if sum.added.len() + sum.subtracted.len() <= MAX_BOUNDED => {
                    model.sums.push(sum)
                }
                None => {}
            }
        }
        let summed = model
            .sums
            .iter()
            .flat_map(|sum| sum.added.iter().chain(&sum.subtracted));
        model.summed = summed.copied().sorted().dedup().collect();
        model
    }
}

/// The constraint on distinct `cells` that make `total`, unless it has too many combinations.
fn cage(layout: &Layout, cells: &[u16], total: i64) -> Option<Kind> {
    let mut combinations = Vec::new();
    list(
        cells.len() as i64,
        total,
        layout.side as i64,
        0,
        &mut combinations,
    )
    .then_some(())?;
    let less = |these: &[u16], those: &[u16]| {
        these
            .iter()
            .copied()
            .filter(|cell| !those.contains(cell))
            .collect_vec()
    };
    let overlaps = layout.houses.iter().filter_map(|house| {
        let shared = cells.iter().filter(|cell| house.contains(cell)).count();
        (shared > 1).then(|| Overlap {
            rest_of_cage: less(cells, house),
            rest_of_house: less(house, cells),
        })
    });
    Some(Kind::Cage {
        combinations,
        overlaps: overlaps.collect(),
    })
}

/// Lists the sets of `count` values up to `max` that make `total`, each joined to `taken`. Fails
/// if there are too many.
fn list(count: i64, total: i64, max: i64, taken: Values, found: &mut Vec<Values>) -> bool {
    let least = count * (count + 1) / 2;
    if count > max || total < least || total > least + count * (max - count) {
        return true;
    }
    if count == 0 {
        found.push(taken);
        return found.len() <= MAX_COMBINATIONS;
    }
    (count..=max).all(|top| {
        list(
            count - 1,
            total - top,
            top - 1,
            taken | 1 << (top - 1),
            found,
        )
    })
}
