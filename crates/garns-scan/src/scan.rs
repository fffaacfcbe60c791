//! One board as it was seen in a picture, and how far it can be trusted.

use garns::{Board, Cell, Geometry, Message};
use itertools::Itertools;

use crate::cages::{CageReading, read_cages};
use crate::cells::{CellReading, read_cells};
use crate::choose::{Choice, cell_at, choose};
use crate::crop::Cropper;
use crate::geometry::Quad;
use crate::gray::Gray;
use crate::grid::{Grid, find_grids};
use crate::markings::markings;
use crate::order::reading_order;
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
    outline: Quad,
    doubtful: Vec<Cell>,
    changed: Vec<Cell>,
    markings: Vec<Message>,
    reason: Option<Message>,
}

impl Scan {
    /// What was read. Print is its clues, and handwriting is its entries.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How far it can be trusted.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The x and y of its corners, clockwise from its own top left. They count the pixels as the file
    /// stores them. A page of a PDF has 2,400 along its longer side.
    pub fn corners(&self) -> [(f32, f32); 4] {
        self.outline.0.map(|corner| (corner.x, corner.y))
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
}

pub(crate) fn boards_in(page: &Gray) -> Vec<Scan> {
    let grids = find_grids(page).into_iter();
    let scans = grids.filter_map(|grid| read(page, grid)).collect_vec();
    let order = reading_order(&scans.iter().map(|scan| scan.outline).collect_vec());
    order.into_iter().map(|at| scans[at].clone()).collect()
}

/// `None` if the grid is not a board's after all.
fn read(page: &Gray, grid: Grid) -> Option<Scan> {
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
    let choice = choose(&shape, &cells, &cages);
    let markings = markings(&cropper, &cells);
    let doubtful = doubtful_cells(&choice, &cages);

    let (status, reason) = if let Some(reason) = why_unreadable(&choice, &cropper.grid) {
        (Status::Unreadable, Some(reason))
    } else if !markings.is_empty() && !choice.is_sound {
        (
            Status::Doubtful,
            Some(Message::new(say::unsound_with_markings())),
        )
    } else if doubtful.is_empty() {
        (Status::Sure, None)
    } else {
        (Status::Doubtful, None)
    };
    Some(Scan {
        board: choice.board,
        status,
        outline: cropper.grid.outline(),
        doubtful,
        changed: choice.changed.into_iter().sorted().dedup().collect(),
        markings,
        reason,
    })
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
