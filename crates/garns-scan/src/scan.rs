//! One board as it was seen in a picture, and how far it can be trusted.

use garns::phrase::{few, joined};
use garns::{Board, Cell, Draft, Error, Message, PrintedBoard, Span};

use crate::error::bad_input;
use crate::grid::LocatedGrid;
use crate::picture::Picture;
use crate::say;

garns_base::named_enum! {
    /// How far a reading can be trusted.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Status {
        /// Every cell is clear, and nothing else is drawn on the board or beside it. Any finding is
        /// then a mistake on the page, and not a misreading.
        Sure = "sure",
        /// A person should look at the [doubtful](Scan::doubtful) cells, or at the [reason](Scan::reason).
        Doubtful = "doubtful",
        /// The board is not to be used. The [reason](Scan::reason) says why.
        Unreadable = "unreadable",
    }
}

/// A board that was read from a picture.
#[derive(Clone, Debug)]
pub struct Scan {
    pub(crate) board: Board,
    pub(crate) status: Status,
    pub(crate) grid: LocatedGrid,
    pub(crate) place: Span,
    pub(crate) corners: [(f32, f32); 4],
    pub(crate) likelihoods: Vec<Vec<f32>>,
    pub(crate) doubtful: Vec<Cell>,
    pub(crate) changed: Vec<Cell>,
    pub(crate) unread: Vec<Message>,
    pub(crate) reason: Option<Message>,
    pub(crate) is_sound: bool,
    pub(crate) is_undecided: bool,
}

impl Scan {
    /// A grid that was seen and not read. Its board is empty.
    pub(crate) fn unreadable(grid: LocatedGrid, reason: Message) -> Self {
        let likelihoods = vec![vec![0.0; grid.side() + 1]; grid.shape.area()];
        Scan {
            board: Board::new(grid.shape.clone()),
            status: Status::Unreadable,
            grid,
            place: Span::on_page(1, 1),
            corners: Default::default(),
            likelihoods,
            doubtful: Vec::new(),
            changed: Vec::new(),
            unread: Vec::new(),
            reason: Some(reason),
            is_sound: false,
            is_undecided: false,
        }
    }

    /// The board that was read. Printed digits are its clues. Handwritten digits, and those that a
    /// player typed in an app, are its entries. Its title is its caption: the whole text if a PDF holds
    /// that, and otherwise just the number.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number in its caption.
    pub fn number(&self) -> Option<u32> {
        self.board.number()
    }

    /// How far it can be trusted.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The page that it is on, from 1.
    pub fn page(&self) -> usize {
        self.place.line() as usize
    }

    /// The place that its findings are reported at. The line is the page, and the column is the
    /// board's position on that page.
    pub fn place(&self) -> Span {
        self.place
    }

    /// The x and y of its corners, clockwise from its own top left. They count the pixels as the file
    /// stores them. A page of a PDF has 2,400 along its longer side.
    pub fn corners(&self) -> [(f32, f32); 4] {
        self.corners
    }

    /// The cells that a person should compare with the page, in reading order. A cage whose sum or
    /// outline is in doubt is given by its first cell.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }

    /// The cells in which a less likely reading was taken because it fits the puzzle's solution.
    /// They are doubtful too.
    pub fn changed(&self) -> &[Cell] {
        &self.changed
    }

    /// Whether its clues, as they were read, were shown to have exactly one solution.
    pub fn is_sound(&self) -> bool {
        self.is_sound
    }

    /// Whether its clues are proved to have no solution, or several. If the solver gave up, a board is
    /// neither sound nor unsound.
    pub fn is_unsound(&self) -> bool {
        !self.is_sound && !self.is_undecided
    }

    /// Whether it is a printed answer, with a clue in every cell.
    pub fn is_answer(&self) -> bool {
        self.board.clues().values().all(|value| value != 0)
    }

    /// The names of what is drawn on it and could not be read, such as a thermometer.
    pub fn unread(&self) -> &[Message] {
        &self.unread
    }

    /// Why the board as a whole is doubtful or unreadable, such as missing grid lines.
    pub fn reason(&self) -> Option<&Message> {
        self.reason.as_ref()
    }

    /// What a person should know about this reading, in sentences. A sure board has none.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks = Vec::from_iter(self.reason.clone());
        if self.status == Status::Unreadable {
            return remarks;
        }
        if !self.unread.is_empty() {
            let names = joined(&self.unread, ", ");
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

    /// The board for an [`Archive`](garns::Archive) or a [`Diff`](garns::Diff), as the one at `index`, from
    /// 1, of the file called `source`. Fails if it is unreadable.
    pub fn to_printed(&self, source: &str, index: u64) -> Result<PrintedBoard, Error> {
        // The markings that were not read are among the board's unchecked rules already.
        let reason = self.reason.clone().filter(|_| self.unread.is_empty());
        let printed = PrintedBoard::new(source, index, &self.to_draft()?);
        Ok(printed.scanned(self.place, &self.doubtful, reason))
    }

    pub(crate) fn placed(self, picture: &Picture, page: usize, position: u32) -> Self {
        let place = Span::on_page(page as u64, position);
        let corners = self
            .grid
            .outline()
            .0
            .map(|corner| picture.as_stored(corner));
        let corners = corners.map(|corner| (corner.x, corner.y));
        Scan {
            place,
            corners,
            ..self
        }
    }

    /// Marks the scan as doubtful for `reason`, unless it is already unreadable.
    pub(crate) fn doubt(&mut self, reason: Message) {
        if self.status != Status::Unreadable {
            (self.status, self.reason) = (Status::Doubtful, Some(reason));
        }
    }
}
