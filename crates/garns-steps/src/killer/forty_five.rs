//! The rule of 45: each row, column and box of a 9 × 9 board totals 45.
//!
//! If the cages that lie wholly in row 1 make 39 and leave out only r1c9, that cell is 6: an *innie*.
//! If the cages that cover the row make 52 and stick out only at r2c4, that cell is 7: an *outie*.
//! Several innies or outies act as a new cage. Where some cages are counted in and others left out,
//! the *difference* between some innies and some outies is known.

use std::collections::BTreeSet;

use super::totals::{Total, totals};
use crate::argue::{Argument, needed_values};
use crate::model::{Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Logic, Position, Technique};
use crate::sums::Equation;

pub(crate) const INNIE: Technique = Technique::new(25, &["innie", "innie", "casilla interior"]);
pub(crate) const OUTIE: Technique = Technique::new(25, &["outie", "outie", "casilla exterior"]);
pub(crate) const INNIES: Technique =
    Technique::new(33, &["innies", "innies", "casillas interiores"]);
pub(crate) const OUTIES: Technique =
    Technique::new(33, &["outies", "outies", "casillas exteriores"]);
pub(crate) const SPLIT: Technique =
    Technique::new(33, &["cage-split", "split cage", "jaula partida"]);
pub(crate) const DIFFERENCE: Technique = Technique::new(
    43,
    &[
        "innie-outie-difference",
        "innie-outie difference",
        "diferencia entre interiores y exteriores",
    ],
);

/// The most cells in a sum or a difference.
const MOST_CELLS: usize = 5;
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
            2..=MOST_IN_SMALL_DIFFERENCE if !equation.is_plain() => Rung::SmallDifference,
            _ if !equation.is_plain() => Rung::Large,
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
    for area in 0..position.structure.areas().len() {
        for total in totals(position, area, rung.most_cells()) {
            let Equation { cells, factors, .. } = &total.equation;
            if Rung::of(&total.equation) == rung && tried.insert((cells.clone(), factors.clone())) {
                add(position, total, finds)?;
            }
        }
    }
    KEEP_LOOKING
}

/// Places the value of a lone cell. Otherwise it removes the candidates that are in no filling, and takes
/// a value that is in every filling from the cells that see all its places.
fn add(position: &Position, total: Total, finds: &mut Finds) -> Flow {
    let equation = &total.equation;
    let mut possible = position.candidates_of(&equation.cells);
    equation.narrow(position.structure, &mut possible);
    if let [cell] = equation.cells[..] {
        let mut deduction = deduction(position, &total);
        deduction.place = Candidate::in_cell(cell, possible[0]).next();
        return finds.add(deduction, || total.words(position));
    }
    for (value, holders, remove) in needed_values(position, equation, &possible) {
        let total = total.clone();
        finds.add_pending(
            position,
            INNIES,
            remove.clone(),
            move |position, _, wants_words| {
                vec![argument(position, &total, wants_words).for_needed_value(
                    position,
                    value,
                    &holders,
                    remove.clone(),
                )]
            },
        )?;
    }
    finds.add_pending(
        position,
        INNIES,
        position.losses(&equation.cells, possible),
        move |position, needed, wants_words| {
            argument(position, &total, wants_words).for_removals(position, &mut needed.to_vec())
        },
    )
}

fn argument<'a>(position: &Position, total: &'a Total, wants_words: bool) -> Argument<'a> {
    Argument {
        logic: &total.equation,
        base: deduction(position, total),
        setting: wants_words.then(|| total.words(position)),
    }
}

/// A deduction with the technique, difficulty and premises of a total. The caller adds what it places
/// or removes.
fn deduction(position: &Position, total: &Total) -> Deduction {
    let technique = match (total.equation.cells.len(), total.is_outside) {
        _ if !total.equation.is_plain() => DIFFERENCE,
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
