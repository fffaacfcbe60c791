//! The areas for the rule of 45: runs of rows or columns, a few boxes that touch, and any other house.
//!
//! `general/implied.rs` in `garns-engine` has its own *zones* for the same rule. Those are chosen to
//! make a search fast. These are the areas that a person would add up, and they record which cages lie
//! on them, so that a step can name those.

use std::collections::BTreeSet;

use garns_base::sort::sorted_by_key;
use itertools::Itertools;

use super::{CellSet, Structure};

/// The most boxes that are joined into one area.
const MOST_BOXES: usize = 4;

/// Some houses that do not overlap, and how the cages lie on them.
pub(crate) struct Area {
    pub houses: Vec<usize>,
    /// The cages that lie wholly inside.
    pub whole: Vec<usize>,
    pub crossing: Vec<CrossingCage>,
    /// The cells inside that are in no cage.
    pub uncaged: Vec<usize>,
}

pub(crate) struct CrossingCage {
    pub cage: usize,
    pub inside: Vec<usize>,
    pub outside: Vec<usize>,
}

impl Structure {
    /// Every area that a cage touches, with the fewest houses first.
    pub fn areas(&self) -> &[Area] {
        self.areas.get_or_init(|| areas(self))
    }
}

fn areas(structure: &Structure) -> Vec<Area> {
    let cages = cages_apart(structure);
    if cages.is_empty() {
        return Vec::new();
    }
    let mut choices: Vec<Vec<usize>> = Vec::new();
    for lines in structure.grids().flat_map(|grid| [grid.rows, grid.columns]) {
        for (first, end) in (lines.start..=lines.end).tuple_combinations() {
            choices.push((first..end).collect());
        }
    }
    choices.extend(joined_boxes(structure));
    choices.extend((structure.rows().end..structure.houses.len()).map(|house| vec![house]));
    let areas = sorted_by_key(choices, Vec::len)
        .into_iter()
        .map(|houses| area(structure, houses, &cages));
    areas
        .filter(|area| !area.whole.is_empty() || !area.crossing.is_empty())
        .collect()
}

/// The cages that have a sum, and overlap no earlier one. Only these can be added up.
fn cages_apart(structure: &Structure) -> Vec<usize> {
    let (mut covered, mut cages) = (CellSet::default(), Vec::new());
    for (nth, cage) in structure.cages.iter().enumerate() {
        let cells: CellSet = cage.cells.iter().copied().collect();
        if cage.sum().is_some() && covered.and(&cells).is_empty() {
            covered = covered.or(&cells);
            cages.push(nth);
        }
    }
    cages
}

fn joined_boxes(structure: &Structure) -> BTreeSet<Vec<usize>> {
    let footprint = &structure.footprint;
    let mut touching = vec![BTreeSet::new(); structure.boxes().len()];
    for cell in 0..structure.area() {
        for neighbour in footprint.neighbours(structure.cell(cell)) {
            touching[structure.box_of(cell)]
                .insert(structure.box_of(footprint.index_of(neighbour)));
        }
    }
    let mut all: BTreeSet<Vec<usize>> = structure.boxes().map(|first| vec![first]).collect();
    for _ in 1..MOST_BOXES {
        for boxes in all.clone() {
            for &next in boxes.iter().flat_map(|&member| &touching[member]) {
                if let Err(at) = boxes.binary_search(&next) {
                    let mut larger = boxes.clone();
                    larger.insert(at, next);
                    all.insert(larger);
                }
            }
        }
    }
    all
}

fn area(structure: &Structure, houses: Vec<usize>, cages: &[usize]) -> Area {
    let cells = houses
        .iter()
        .flat_map(|&house| &structure.houses[house].cells);
    let members: CellSet = cells.copied().collect();
    let mut caged = CellSet::default();
    let (mut whole, mut crossing) = (Vec::new(), Vec::new());
    for &cage in cages {
        let cells = &structure.cages[cage].cells;
        for &cell in cells {
            caged.insert(cell);
        }
        let inside_count = cells.iter().filter(|&&cell| members.has(cell)).count();
        if inside_count == cells.len() {
            whole.push(cage);
        } else if inside_count > 0 {
            let (inside, outside) = cells.iter().partition(|&&cell| members.has(cell));
            crossing.push(CrossingCage {
                cage,
                inside,
                outside,
            });
        }
    }
    let uncaged = members.iter().filter(|&cell| !caged.has(cell)).collect();
    Area {
        houses,
        whole,
        crossing,
        uncaged,
    }
}
