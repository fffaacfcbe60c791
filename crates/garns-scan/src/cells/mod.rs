//! Classifies the content of each cell with the neural network. `training/labels.py` lists the
//! network's classes.

mod colour;
mod context;
mod likeness;

use std::ops::Range;

use crate::crop::{CELL_WINDOW, Crop, Cropper};
use crate::network::{CELLS, chances};
pub(crate) use colour::typed_entries;
use likeness::compare_digits;

/// The network answers five questions about a cell: which symbol it shows, whether that is
/// handwritten, how it is turned, whether a line or a circle is drawn there, and whether the symbol
/// is as small as a pencil mark. These are the positions of each question's scores in its output.
const SYMBOL: Range<usize> = 0..26;
const HANDWRITTEN: Range<usize> = 26..28;
const TURNS: Range<usize> = 28..32;
const MARKED: Range<usize> = 32..34;
const SMALL: Range<usize> = 34..36;

/// A board seldom holds a symbol that is none of its values. So the probability of such a reading is
/// multiplied by this, and a blurred 6 does not stay in doubt because it might be a G.
const WEIGHT_OF_FOREIGN: f32 = 0.02;

/// The symbols are nothing, 1 to 9, 0, A to G in either case, 10 to 16, and last of all anything else.
const NOTHING: usize = 0;
/// The ways to write the values from 1 to 16, as positions among the symbols.
const ALPHABETS: [[usize; 16]; 3] = [
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17],
    [10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15, 16],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 18, 19, 20, 21, 22, 23, 24],
];

/// What a cell most likely shows, on a board of any size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Glyph {
    Nothing,
    Number(usize),
    /// From 1 for A, up to G.
    Letter(usize),
    Other,
}

impl Glyph {
    pub fn in_crop(crop: &Crop) -> Self {
        let scores = CELLS.scores(crop);
        match SYMBOL.max_by(|&a, &b| scores[a].total_cmp(&scores[b])) {
            Some(NOTHING) => Glyph::Nothing,
            Some(digit @ 1..=10) => Glyph::Number(digit % 10),
            Some(letter @ 11..=17) => Glyph::Letter(letter - 10),
            Some(number @ 18..=24) => Glyph::Number(number - 8),
            _ => Glyph::Other,
        }
    }
}

/// The network's probabilities for one cell.
#[derive(Clone, Default)]
pub(crate) struct CellReading {
    /// The probability of each value, where 0 is an empty cell. They add up to less than 1 if the
    /// cell may show something that this board cannot hold, such as a letter on a 9 × 9 board.
    pub values: Vec<f32>,
    /// The probability that a player wrote or typed the value.
    pub entered: f32,
    /// The probability that a line or a circle is drawn in the cell.
    pub marked: f32,
    /// Whether the cell most likely shows something that is neither blank nor a value of this
    /// board.
    pub is_foreign: bool,
    /// The probability that its digit is as small as a pencil mark.
    pub small: f32,
    /// Whether it has about as much ink as a digit, whatever it was read as.
    pub has_ink: bool,
}

impl CellReading {
    /// The likeliest value, and its chance.
    pub fn best(&self) -> (u16, f32) {
        let values = (0..).zip(self.values.iter().copied());
        values
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .unwrap_or_default()
    }
}

/// The cells in reading order. It first turns the grid, if its digits do not stand upright.
pub(crate) fn read_cells(cropper: &mut Cropper) -> Vec<CellReading> {
    let crops = crops_of(cropper);
    let scores = scores_of(&crops);
    let turns = likeliest_turns(&scores);
    if turns != 0 {
        cropper.grid.turn(turns);
        return read_cells_as_turned(cropper);
    }
    readings_of(cropper.grid.side(), &crops, &scores)
}

/// Like `read_cells`, for a grid whose orientation is already known.
pub(crate) fn read_cells_as_turned(cropper: &Cropper) -> Vec<CellReading> {
    let crops = crops_of(cropper);
    readings_of(cropper.grid.side(), &crops, &scores_of(&crops))
}

fn readings_of(side: usize, crops: &[Crop], scores: &[Vec<f32>]) -> Vec<CellReading> {
    let symbols: Vec<Vec<f32>> = scores.iter().map(|cell| chances(&cell[SYMBOL])).collect();
    let alphabet = likeliest_alphabet(&symbols, side);
    let readings = scores.iter().zip(symbols).map(|(scores, symbols)| {
        let positions = std::iter::once(&NOTHING).chain(alphabet);
        let own: f32 = positions.clone().map(|&position| symbols[position]).sum();
        let total = own + WEIGHT_OF_FOREIGN * (1.0 - own).max(0.0);
        CellReading {
            values: positions
                .map(|&position| symbols[position] / total)
                .collect(),
            entered: chances(&scores[HANDWRITTEN])[1],
            marked: chances(&scores[MARKED])[1],
            is_foreign: own < 0.5,
            small: chances(&scores[SMALL])[1],
            has_ink: false,
        }
    });
    let mut readings: Vec<CellReading> = readings.collect();
    context::drop_lone_marks(&mut readings);
    context::doubt_inked_blanks(crops, &mut readings);
    context::doubt_blots(crops, &mut readings);
    compare_digits(crops, &mut readings);
    readings
}

fn crops_of(cropper: &Cropper) -> Vec<Crop> {
    let cells = cropper.grid.cells();
    cells
        .map(|place| cropper.crop(place, CELL_WINDOW))
        .collect()
}

fn scores_of(crops: &[Crop]) -> Vec<Vec<f32>> {
    crops.iter().map(|crop| CELLS.scores(crop)).collect()
}

/// How many quarter turns clockwise the digits are rotated by. Solving cannot tell, because a
/// rotated puzzle is as sound as an upright one. Each cell that is not empty gets a vote.
fn likeliest_turns(scores: &[Vec<f32>]) -> usize {
    /// Upright starts with this many votes, for a board that has hardly any digit.
    const HEAD_START: f32 = 1.5;
    let mut votes = [HEAD_START, 0.0, 0.0, 0.0];
    for cell in scores {
        let filled = 1.0 - chances(&cell[SYMBOL])[NOTHING];
        for (votes, chance) in votes.iter_mut().zip(chances(&cell[TURNS])) {
            *votes += filled * chance;
        }
    }
    (0..4)
        .max_by(|&a, &b| votes[a].total_cmp(&votes[b]))
        .unwrap_or(0)
}

fn likeliest_alphabet(symbols: &[Vec<f32>], side: usize) -> &'static [usize] {
    let mut best = (&ALPHABETS[0][..side], 0.0);
    for alphabet in if side > 9 { &ALPHABETS[..] } else { &[] } {
        let alphabet = &alphabet[..side];
        let cells = itertools::iproduct!(symbols, alphabet);
        let explained: f32 = cells.map(|(cell, &position)| cell[position]).sum();
        if explained > best.1 {
            best = (alphabet, explained);
        }
    }
    best.0
}
