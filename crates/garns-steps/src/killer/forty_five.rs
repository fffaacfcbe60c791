//! The rule of 45: each row, column and box of a 9 × 9 board totals 45.
//!
//! If the cages that lie wholly in row 1 make 39 and leave out only r1c9, that cell is 6: an *innie*.
//! If the cages that cover the row make 52 and stick out only at r2c4, that cell is 7: an *outie*.
//! Several innies or outies act as a new cage. Where some cages are counted in and others left out,
//! the *difference* between some innies and some outies is known.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::combinations::removals;
use super::equation::{Equation, MOST_CELLS};
use super::totals::{Total, totals};
use crate::model::{Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Technique};

const INNIE: Technique = Technique::new(25, &["innie", "innie", "casilla interior"]);
const OUTIE: Technique = Technique::new(25, &["outie", "outie", "casilla exterior"]);
const INNIES: Technique = Technique::new(33, &["innies", "innies", "casillas interiores"]);
const OUTIES: Technique = Technique::new(33, &["outies", "outies", "casillas exteriores"]);
const SPLIT: Technique = Technique::new(33, &["cage-split", "split cage", "jaula partida"]);
const DIFFERENCE: Technique = Technique::new(
    43,
    &[
        "innie-outie-difference",
        "innie-outie difference",
        "diferencia entre interiores y exteriores",
    ],
);

/// A difference of more cells than this is as hard as the largest sums.
const MOST_IN_SMALL_DIFFERENCE: usize = 3;

/// A class of sums, by the number of their cells. The ladder tries each class at a different point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rung {
    OneCell,
    TwoCells,
    ThreeOrFourCells,
    SmallDifference,
    Large,
}

impl Rung {
    fn of(equation: &Equation) -> Rung {
        let count = equation.cells.len();
        match count {
            2..=MOST_IN_SMALL_DIFFERENCE if equation.added < count => Rung::SmallDifference,
            _ if equation.added < count => Rung::Large,
            1 => Rung::OneCell,
            2 => Rung::TwoCells,
            3 | 4 => Rung::ThreeOrFourCells,
            _ => Rung::Large,
        }
    }

    fn most_cells(self) -> usize {
        match self {
            Rung::OneCell => 1,
            Rung::TwoCells => 2,
            Rung::SmallDifference => MOST_IN_SMALL_DIFFERENCE,
            Rung::ThreeOrFourCells => 4,
            Rung::Large => MOST_CELLS,
        }
    }
}

pub fn find(position: &Position, rung: Rung, finds: &mut Finds) -> Flow {
    let mut tried = BTreeSet::new();
    for area in position.structure.areas() {
        for total in totals(position, area, rung.most_cells()) {
            if Rung::of(&total.equation) == rung && tried.insert(total.equation.clone()) {
                add_narrowing(position, &total, finds)?;
                add_needed_values(position, &total, finds)?;
            }
        }
    }
    KEEP_LOOKING
}

/// Removes the candidates that are in no filling, or places the value of a lone cell.
fn add_narrowing(position: &Position, total: &Total, finds: &mut Finds) -> Flow {
    let (structure, equation) = (position.structure, &total.equation);
    let possible = equation.possible(structure, &position.candidates_of(&equation.cells));
    if let [cell] = equation.cells[..] {
        let mut deduction = deduction(position, total);
        deduction.place = Candidate::in_cell(cell, possible[0]).next();
        return finds.add(deduction, || total.words(position, None));
    }
    let remove = removals(position, &equation.cells, |nth| possible[nth]);
    if remove.is_empty() {
        return KEEP_LOOKING;
    }
    let mut deduction = deduction(position, total);
    deduction.remove = remove;
    deduction
        .premises
        .extend(position.loose_premises(&equation.cells, &|candidates| {
            equation.possible(structure, candidates) == possible
        }));
    finds.add(deduction, || total.words(position, None))
}

/// Removes a value that is in every filling from the cells that see all its places.
fn add_needed_values(position: &Position, total: &Total, finds: &mut Finds) -> Flow {
    let (structure, equation) = (position.structure, &total.equation);
    if equation.cells.len() == 1 {
        return KEEP_LOOKING;
    }
    let candidates = position.candidates_of(&equation.cells);
    for value in candidates.iter().copied().collect::<Bits>() {
        if !equation.needs(structure, &candidates, value) {
            continue;
        }
        let holders = equation.cells.iter().copied();
        let holders = holders
            .filter(|&cell| position.candidates(cell).has(value))
            .collect_vec();
        let remove = position.seeing_all(&holders, value);
        if !remove.is_empty() {
            let mut deduction = deduction(position, total);
            deduction.remove = remove;
            deduction
                .premises
                .extend(position.cell_premises(&equation.cells));
            finds.add(deduction, || total.words(position, Some((value, &holders))))?;
        }
    }
    KEEP_LOOKING
}

/// A deduction with the technique, difficulty and premises of a total. The caller adds what it places
/// or removes.
fn deduction(position: &Position, total: &Total) -> Deduction {
    let Equation { cells, added, .. } = &total.equation;
    let technique = match (cells.len(), total.is_outside) {
        _ if *added < cells.len() => DIFFERENCE,
        (1, false) => INNIE,
        (1, true) => OUTIE,
        _ if total.split_cage(position).is_some() => SPLIT,
        (_, false) => INNIES,
        (_, true) => OUTIES,
    };
    let harder = match Rung::of(&total.equation) {
        Rung::ThreeOrFourCells => 8,
        Rung::Large => 56 - usize::from(technique.difficulty()),
        _ => 0,
    };
    Deduction::removing(technique, Vec::new(), total.premises(position)).harder_by(harder)
}
