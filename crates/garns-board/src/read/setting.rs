//! What is known about a piece of text before it is looked at: the user's options, the sort of file
//! that it is in, and the board just above it. All of these make a board likelier or less likely.

use std::ops::RangeInclusive;

use super::kind::LineKind;
use super::line::Line;
use super::options::ReadOptions;

/// A file still counts as data if it has one line of prose for every two lines of cells, plus this
/// many.
const SPARE_TITLES: usize = 3;
/// A line with this many digits and dots is not prose, however many words it has too.
const CELLS_AMONG_WORDS: usize = 16;
/// A line needs this many digits and dots to count as a line of cells.
const FEWEST_CELLS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub options: ReadOptions,
    /// Whether the input is mostly numbers, with a few titles. Otherwise it is prose or a program.
    pub is_data: bool,
    /// Whether the input speaks of Sudoku, or a board has been found in it.
    pub is_about_sudoku: bool,
    /// The style and the side of the last board, while only a title or two has come since.
    pub series: Option<(BoardStyle, usize)>,
    /// The range from the first line with cells to the last. It is known only for a short file of
    /// data, of which the sample was the whole.
    lines_of_cells: Option<RangeInclusive<u64>>,
}

/// The broad ways to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoardStyle {
    /// All of it on one line.
    Line,
    /// A row on each line.
    Grid,
    /// A map of regions or cages that cannot be used.
    RefusedMap,
    /// Between brackets.
    Array,
    /// A format that says what it is, such as the sized format or a link.
    Declared,
}

impl Setting {
    /// The setting of text that is known to be puzzles.
    pub fn of_data(options: ReadOptions) -> Self {
        Setting {
            options,
            is_data: true,
            is_about_sudoku: true,
            series: None,
            lines_of_cells: None,
        }
    }

    /// The setting of an input that starts with `sample`. `is_all` means that the sample is the
    /// whole input.
    pub fn of_sample(sample: &[Line], is_all: bool, options: ReadOptions) -> Self {
        let (mut lines_of_prose, mut lines_of_data, mut lines_of_cells) = (0, 0, Vec::new());
        for line in sample
            .iter()
            .filter(|line| line.kind() != LineKind::Comment)
        {
            let text = line.text();
            let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
            let cells = text
                .bytes()
                .filter(|byte| matches!(byte, b'.' | b'0'..=b'9'))
                .count();
            let has_words = line.kind() == LineKind::Text;
            if has_words && cells < CELLS_AMONG_WORDS.min(letters) {
                lines_of_prose += 1;
            } else if cells >= FEWEST_CELLS || text.contains(",,") || text.contains(";;") {
                lines_of_data += 1;
                // A number in a sentence may be anything, such as a telephone number.
                if !has_words || text.contains(['[', '{']) {
                    lines_of_cells.push(line.number);
                }
            }
        }
        let is_data = lines_of_prose <= SPARE_TITLES + lines_of_data / 2;
        let ends = lines_of_cells.first().zip(lines_of_cells.last());
        Setting {
            options,
            is_data,
            is_about_sudoku: sample.iter().any(speaks_of_sudoku),
            series: None,
            lines_of_cells: ends
                .filter(|_| is_all && is_data)
                .map(|(&first, &last)| first..=last),
        }
    }

    /// Whether the input is nothing but these lines and perhaps a title. Someone who hands such a file
    /// to a Sudoku checker means it as a Sudoku.
    pub fn is_only(&self, lines: RangeInclusive<u64>) -> bool {
        let all = self.lines_of_cells.as_ref();
        all.is_some_and(|all| lines.contains(all.start()) && lines.contains(all.end()))
    }

    /// Whether the user's options say that there are boards of this side.
    pub fn is_named(&self, side: usize) -> bool {
        self.options.format.is_some() || self.options.side() == Some(side)
    }
}

fn speaks_of_sudoku(line: &Line) -> bool {
    let text = line.text().to_ascii_lowercase();
    ["sudoku", "puzzle", "tablero"]
        .iter()
        .any(|word| text.contains(word))
}
