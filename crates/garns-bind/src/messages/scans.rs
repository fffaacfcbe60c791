//! What the scanner answers.

use super::model::{Board, Cell};

name_types! {
    /// `sure`: every cell is clear, so any finding is the page's own. `doubtful`: a person should
    /// compare it with the page. `unreadable`: the board is not to be used.
    pub enum ScanStatus { Sure, Doubtful, Unreadable }
}

answer_types! {
    /// A board that was read from a picture.
    pub struct Scan {
        /// Print is its clues, and handwriting is its entries.
        pub board: Board,
        pub status: ScanStatus,
        /// From 1.
        pub page: usize,
        /// The x and y of its four corners in pixels, clockwise from its own top left.
        pub corners: Vec<(f32, f32)>,
        /// The cells to compare with the page. A cage is given by its first cell.
        pub doubtful: Vec<Cell>,
        /// The cells in which logic chose another reading than the likeliest.
        pub changed: Vec<Cell>,
        /// Whether it is a printed answer, with a clue in every cell.
        pub answer: bool,
        /// The names of what is drawn on it and could not be read, such as a shaded diagonal.
        pub unread: Vec<String>,
        /// Why it is not sure, where its doubtful cells do not say it all.
        pub reason: Option<String>,
        /// The reason, the doubtful and changed cells and the markings, in words.
        pub remarks: Vec<String>,
        /// For each cell in reading order, the chance of each clue from 0 (none) up. `repair` takes these.
        pub likelihoods: Vec<Vec<f32>>,
    }
}
