//! A board as a publication has it: where it stands, and what about its reading is in doubt.

use garns_base::phrase::{Say, escaped};
use garns_base::{Message, Span};
use garns_board::{Board, Draft};
use garns_rules::{Cell, Grid, Rule};

use super::say;

/// A board with a value in this share of its cells is an answer, though a few may have been lost.
const LEAST_SHARE_OF_ANSWER: f32 = 0.93;
/// A reading that would be a misprint has its probability multiplied by this, since misprints are rare.
const WEIGHT_OF_MISPRINT: f32 = 0.005;
/// A cell is settled once one reading has this probability.
const SETTLED: f32 = 0.95;

/// A puzzle or an answer of a publication, for an [`Archive`](crate::Archive) or a
/// [`Diff`](crate::Diff). `garns_scan::Scan::to_printed` makes one from a picture.
#[derive(Clone, Debug)]
pub struct PrintedBoard {
    /// It has no entries and no pencil marks.
    pub(crate) board: Board,
    source: String,
    index: u64,
    place: Place,
    /// Whether its file must be named, because the publication has several.
    pub(crate) names_source: bool,
    pub(crate) doubtful: Vec<Cell>,
    /// What is in doubt about the board as a whole.
    pub(crate) doubts: Vec<Message>,
    /// The damage to the solution that a text gives along with the puzzle.
    pub(super) faults: Vec<Message>,
    /// For each cell, the probability of each clue. It is empty for text.
    likelihoods: Vec<Vec<f32>>,
    /// The solution that a text gives along with the puzzle.
    pub(super) solution: Option<Grid>,
    /// Whether a text gives a solution or entries along with the clues. The board is then a puzzle,
    /// however few of its cells are empty.
    pub(super) is_surely_puzzle: bool,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    Line(u64),
    /// The page, and the board's position on it.
    Page(u64, u32),
    Unknown,
}

impl PrintedBoard {
    /// The board at `index`, from 1, of the text called `source`. Its unreadable cells and sums are in
    /// doubt. If its entries fill it, they are its answer.
    pub fn new(source: &str, index: u64, draft: &Draft) -> Self {
        let (board, geometry) = (draft.board(), draft.board().geometry());
        let (mut doubtful, mut doubts, mut faults) =
            (Vec::new(), draft.hints().to_vec(), Vec::new());
        if draft.is_damaged() {
            let layer = draft.clue_layer();
            let sums = draft.unreadable_sums().iter().map(|sum| sum.span);
            let in_puzzle: Vec<Span> = layer.flaws().map(|(_, _, span)| span).chain(sums).collect();
            for finding in draft
                .findings()
                .filter(|finding| finding.rule() == Rule::Range)
            {
                let sentence = Message::new(say::at_cell(finding.cell(), finding.message()));
                if finding.span().is_some_and(|span| in_puzzle.contains(&span)) {
                    doubtful.extend(Some(finding.cell()).filter(|&cell| geometry.has_cell(cell)));
                    doubts.push(sentence);
                } else {
                    faults.push(Message::new(say::in_own_solution(sentence)));
                }
            }
            // Nobody can tell where the cells of a row of the wrong length belong, or which row is lost.
            let is_misplaced = |cell: &Cell| {
                layer.lacks_rows()
                    || layer
                        .misaligned_rows()
                        .contains(&usize::from(cell.row() - 1))
            };
            doubtful.extend(geometry.all_cells().filter(is_misplaced));
        }
        let values = draft
            .stated_solution()
            .unwrap_or_else(|| (0..geometry.area()).map(|at| board.at(at)).collect());
        let is_surely_puzzle = !board.clues().values().eq(values.iter().copied());
        let solution = Board::with_clues(geometry.clone(), &values).ok();
        let solution =
            solution.filter(|solution| is_surely_puzzle && is_full(solution) && faults.is_empty());
        PrintedBoard {
            board: board.puzzle(),
            source: source.to_owned(),
            index,
            place: Place::Line(draft.start().line()),
            names_source: false,
            doubtful,
            doubts,
            faults,
            likelihoods: draft.likelihoods().to_vec(),
            solution: solution.map(|solution| solution.clues().clone()),
            is_surely_puzzle,
        }
    }

    /// Marks the board as read from a picture. Any entries are then a player's, so they are not
    /// taken for its answer.
    #[doc(hidden)]
    pub fn scanned(self, place: Span, doubtful: &[Cell], reason: Option<Message>) -> Self {
        let is_on_board = |cell: &Cell| self.board.geometry().has_cell(*cell);
        PrintedBoard {
            place: Place::Page(place.line(), place.column()),
            doubtful: doubtful.iter().copied().filter(is_on_board).collect(),
            doubts: reason.into_iter().collect(),
            solution: None,
            is_surely_puzzle: false,
            ..self
        }
    }

    /// Marks the board as built by a program, so that it is named by its index and not by a line.
    #[doc(hidden)]
    pub fn without_line(self) -> Self {
        PrintedBoard {
            place: Place::Unknown,
            ..self
        }
    }

    /// Its clues and its rules. In an archive, the cells that its answer settles have their new readings.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The name of its file.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Its position among the boards of its file, from 1.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Its page, from 1, if it comes from a picture.
    pub fn page(&self) -> Option<u64> {
        match self.place {
            Place::Page(page, _) => Some(page),
            _ => None,
        }
    }

    /// The cells that a person should compare with the page. A cage is given by its first cell.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// How to find it, such as "No. 17, page 6".
    pub fn name(&self) -> Message {
        match (self.board.number(), self.place) {
            (Some(number), _) => Message::new(say::numbered(number, self.place())),
            (None, Place::Page(_, position)) => {
                Message::new(say::unnumbered(self.place(), position))
            }
            (None, _) => self.place(),
        }
    }

    /// Such as "page 6", or "line 40 of answers.txt".
    pub(crate) fn place(&self) -> Message {
        let place: &dyn Say = match self.place {
            Place::Page(page, _) => &say::page(page),
            Place::Line(line) => &say::line(line),
            Place::Unknown => &say::board(self.index),
        };
        match self.names_source && !self.source.is_empty() {
            true => Message::new(say::in_file(place, escaped(&self.source))),
            false => Message::new(place),
        }
    }

    pub(crate) fn is_answer(&self) -> bool {
        is_full(&self.board) && !self.is_surely_puzzle
    }

    pub(crate) fn is_in_doubt(&self, cell: Cell) -> bool {
        self.doubtful.contains(&cell)
    }

    /// Whether a text has something in this cell that is no value at all.
    pub(crate) fn is_unreadable(&self, cell: Cell) -> bool {
        self.likelihoods.is_empty() && self.is_in_doubt(cell)
    }

    /// Takes out the solution that the text gave along with the puzzle, as a board of its own.
    pub(super) fn take_solution(&mut self) -> Option<PrintedBoard> {
        let solution = self.solution.take()?;
        Some(PrintedBoard {
            board: self
                .board
                .with_puzzle(self.board.geometry().clone(), solution),
            is_surely_puzzle: false,
            ..self.clone()
        })
    }

    /// Settles each doubtful cell that has just one likely reading, given which readings would be
    /// right. `is_right` is asked about a cell and a value, which is 0 for an empty cell. The cells in
    /// `kept` stay in doubt.
    pub(super) fn settle(&mut self, kept: &[Cell], is_right: impl Fn(Cell, u16) -> bool) {
        for cell in std::mem::take(&mut self.doubtful) {
            let index = self.board.geometry().index_of(cell);
            let chances = self.likelihoods.get(index).map_or(&[][..], Vec::as_slice);
            let weigh = |(value, chance): (u16, &f32)| {
                (
                    value,
                    chance
                        * if is_right(cell, value) {
                            1.0
                        } else {
                            WEIGHT_OF_MISPRINT
                        },
                )
            };
            let weights = (0..).zip(chances).map(weigh);
            // The cell may also show something that is no value at all, such as a blot.
            let rest = WEIGHT_OF_MISPRINT * (1.0 - chances.iter().sum::<f32>()).max(0.0);
            let total = rest + weights.clone().map(|(_, weight)| weight).sum::<f32>();
            match weights
                .into_iter()
                .find(|&(_, weight)| weight > SETTLED * total)
            {
                Some((value, _)) if !kept.contains(&cell) => set_clue(&mut self.board, cell, value),
                _ => self.doubtful.push(cell),
            }
        }
    }
}

fn is_full(board: &Board) -> bool {
    board.clues().filled().count() as f32 >= LEAST_SHARE_OF_ANSWER * board.geometry().area() as f32
}

/// Sets a clue that is known to fit the board. 0 empties the cell.
pub(super) fn set_clue(board: &mut Board, cell: Cell, value: u16) {
    let set = board.set_clue(cell, (value > 0).then_some(value));
    set.expect("the cell and the value come from a board of the same shape");
}
