//! One board as it was seen in a picture, and how far it can be trusted.

use garns::phrase::{few, joined};
use garns::{Board, Cell, Draft, Error, Geometry, Message, Span};
use itertools::Itertools;

use crate::cages::{CageReading, read_cages};
use crate::cells::{CellReading, read_cells};
use crate::choose::{Choice, cell_at, choose};
use crate::crop::Cropper;
use crate::error::bad_input;
use crate::gray::Gray;
use crate::grid::Grid;
use crate::markings::markings;
use crate::say;

/// A cell is in doubt below this chance. Having one solution is some evidence that a puzzle was read
/// right, so a puzzle without that must have clearer cells.
const SURE_IF_SOUND: f32 = 0.95;
const SURE_IF_UNSOUND: f32 = 0.995;
/// A board is unreadable if more than this share of its cells have less than this chance.
const MOST_UNCLEAR_CELLS: f32 = 0.25;
const UNCLEAR: f32 = 0.8;
/// With fewer pixels than this along a cell, their size is the likely cause of that.
const SMALL_CELL: f32 = 18.0;
/// A grid is a table or a crossword if this share of its filled cells hold what no board does.
const LEAST_FOREIGN: f32 = 0.3;

/// How far a reading can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Every cell is clear. Any finding on the board is the page's own.
    Sure,
    /// A person should look at the [doubtful](Scan::doubtful) cells, or at the [reason](Scan::reason).
    Doubtful,
    /// The board is not to be used. The [reason](Scan::reason) says how to get a better picture.
    Unreadable,
}

impl Status {
    /// `sure`, `doubtful` or `unreadable`.
    pub fn name(self) -> &'static str {
        match self {
            Status::Sure => "sure",
            Status::Doubtful => "doubtful",
            Status::Unreadable => "unreadable",
        }
    }
}

/// A board that was read from a picture.
#[derive(Clone, Debug)]
pub struct Scan {
    board: Board,
    status: Status,
    pub(crate) grid: Grid,
    place: Span,
    likelihoods: Vec<Vec<f32>>,
    doubtful: Vec<Cell>,
    changed: Vec<Cell>,
    markings: Vec<Message>,
    reason: Option<Message>,
}

impl Scan {
    /// What was read. Print is its clues. Handwriting, and what a player typed in an app, is its entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How far it can be trusted.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The page that it is on, from 1.
    pub fn page(&self) -> usize {
        self.place.line() as usize
    }

    /// Its page and its position on that page, as the place that its findings have.
    pub fn place(&self) -> Span {
        self.place
    }

    /// The x and y of its corners, clockwise from its own top left. They count the pixels as the file
    /// stores them. A page of a PDF has 2,400 along its longer side.
    pub fn corners(&self) -> [(f32, f32); 4] {
        self.grid.outline().0.map(|corner| (corner.x, corner.y))
    }

    /// The cells that a person should compare with the page, in reading order. A cage whose sum or
    /// outline is in doubt is given by its first cell.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// The cells in which logic chose another reading than the likeliest. They are doubtful too.
    pub fn changed(&self) -> &[Cell] {
        &self.changed
    }

    /// Whether it is a printed answer, with a clue in every cell.
    pub fn is_answer(&self) -> bool {
        self.board.clues().values().all(|value| value != 0)
    }

    /// The names of what is drawn on it and could not be read, such as a shaded diagonal.
    pub fn markings(&self) -> &[Message] {
        &self.markings
    }

    /// Why it is not sure, where its doubtful cells do not say it all.
    pub fn reason(&self) -> Option<&Message> {
        self.reason.as_ref()
    }

    /// What a person should know about this reading, in sentences. A sure board without markings has none.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks = Vec::from_iter(self.reason.clone());
        if self.status == Status::Unreadable {
            return remarks;
        }
        if !self.markings.is_empty() {
            let names = joined(&self.markings, ", ");
            remarks.push(Message::new(say::has_markings(names)));
        }
        if !self.doubtful.is_empty() {
            remarks.push(Message::new(say::compare_cells(few(&self.doubtful))));
        }
        if !self.changed.is_empty() {
            remarks.push(Message::new(say::changed_cells(few(&self.changed))));
        }
        remarks
    }

    /// What each cell looked like, in the form that [`Draft::with_likelihoods`] takes.
    pub fn likelihoods(&self) -> &[Vec<f32>] {
        &self.likelihoods
    }

    /// The board with its place and its likelihoods, to check or to repair. Fails if it is unreadable.
    pub fn to_draft(&self) -> Result<Draft, Error> {
        if self.status == Status::Unreadable {
            let reasons = self.remarks();
            let cause = say::unreadable(joined(&reasons, "; "));
            return Err(bad_input(cause).at(self.place));
        }
        Draft::from_picture(self.board.clone(), self.place)
            .with_likelihoods(self.likelihoods.clone())
    }

    pub(crate) fn placed(self, page: usize, position: u32) -> Self {
        let place = Span::on_page(page as u64, position);
        Scan { place, ..self }
    }

    /// `None` if the grid is not a board's after all.
    pub(crate) fn read(page: &Gray, grid: Grid) -> Option<Scan> {
        let mut cropper = Cropper::new(page, grid);
        let cells = read_cells(&mut cropper);
        let cages = read_cages(&cropper);
        // Cloth or a block of text can pass for a grid with gaps in its lines, but it has no digits.
        let digits = cells.iter().filter(|cell| cell.best().0 > 0).count();
        let is_bare = cages.is_empty() && digits < cropper.grid.side;
        if is_something_else(&cells) || is_bare && !cropper.grid.has_all_lines() {
            return None;
        }
        let (rows, cols) = cropper.grid.box_shape;
        let shape = Geometry::with_boxes(rows as u16, cols as u16).ok()?;
        let mut choice = choose(&shape, &cells, &cages);
        let markings = markings(&cropper, &cells);
        let doubtful = doubtful_cells(&choice, &cages);

        let (status, reason) = if let Some(reason) = why_unreadable(&choice, &cropper.grid) {
            (Status::Unreadable, Some(reason))
        } else if !markings.is_empty() && !choice.is_sound {
            // No verdict on the puzzle can be given without them.
            for name in &markings {
                choice.board.add_unchecked(&name.to_string()).ok()?;
            }
            let reason = Message::new(say::unsound_with_markings());
            (Status::Doubtful, Some(reason))
        } else if doubtful.is_empty() {
            (Status::Sure, None)
        } else {
            (Status::Doubtful, None)
        };
        Some(Scan {
            board: choice.board,
            status,
            grid: cropper.grid,
            place: Span::on_page(1, 1),
            likelihoods: choice.likelihoods,
            doubtful,
            changed: choice.changed.into_iter().sorted().dedup().collect(),
            markings,
            reason,
        })
    }
}

fn is_something_else(cells: &[CellReading]) -> bool {
    let foreign = cells.iter().filter(|cell| cell.is_foreign()).count();
    let filled = cells.iter().filter(|cell| cell.values[0] < 0.5).count();
    foreign > 1 && foreign as f32 >= LEAST_FOREIGN * filled as f32
}

fn doubtful_cells(choice: &Choice, cages: &[CageReading]) -> Vec<Cell> {
    let side = choice.board.size().into();
    let enough = if choice.is_sound {
        SURE_IF_SOUND
    } else {
        SURE_IF_UNSOUND
    };
    let outlines = cages
        .iter()
        .map(|cage| (cell_at(cage.cells[0], side), cage.outline));
    let all = choice.chances.iter().copied().chain(outlines);
    let unsure = all.filter(|&(_, chance)| chance < enough);
    unsure.map(|(cell, _)| cell).sorted().dedup().collect()
}

fn why_unreadable(choice: &Choice, grid: &Grid) -> Option<Message> {
    let board = &choice.board;
    let unclear = choice
        .chances
        .iter()
        .filter(|(_, chance)| *chance < UNCLEAR);
    if unclear.count() as f32 > MOST_UNCLEAR_CELLS * choice.chances.len() as f32 {
        if grid.cell_pixels() < SMALL_CELL {
            return Some(Message::new(say::too_small()));
        }
        return Some(Message::new(say::too_unclear()));
    }
    let is_empty = board.clues().filled().next().is_none() && board.geometry().cages().is_empty();
    is_empty.then(|| Message::new(say::no_digits()))
}
