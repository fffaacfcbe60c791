//! The solution that a file gives along with its puzzle.

use garns_base::Span;

/// The solution that a file states for its puzzle. It is no part of the board: unlike a player's
/// entries it is never shown, and it is only compared with the true solution.
#[derive(Clone, Debug)]
pub(crate) struct StatedSolution {
    /// Each cell's value and place, in reading order. A value of 0 leaves its cell open.
    pub cells: Vec<(u16, Span)>,
    /// The index and the text of each cell that is neither a number nor a blank. Its value is 0.
    pub unreadable: Vec<(usize, Box<str>)>,
}

impl StatedSolution {
    /// Makes it from each cell's text and place. A mark such as `.` or `?` leaves its cell open. Returns
    /// `None` if all cells are open, which is what editors write when they know no solution.
    pub fn new<'a>(texts: impl Iterator<Item = (&'a str, Span)>) -> Option<Self> {
        let (mut cells, mut unreadable) = (Vec::new(), Vec::new());
        for (index, (text, span)) in texts.enumerate() {
            let value = text.trim().parse().ok();
            if value.is_none() && text != "null" && text.contains(char::is_alphabetic) {
                unreadable.push((index, text.trim().into()));
            }
            cells.push((value.unwrap_or(0), span));
        }
        let is_open = unreadable.is_empty() && cells.iter().all(|&(value, _)| value == 0);
        (!is_open).then_some(StatedSolution { cells, unreadable })
    }

    /// From a string with commas between its cells, or else with one character for each.
    pub fn of_text(text: &str, span: Span) -> Option<Self> {
        if text.contains(',') {
            return Self::new(text.split(',').map(|cell| (cell, span)));
        }
        let cells = text.matches(|c: char| !c.is_whitespace());
        Self::new(cells.map(|cell| (cell, span)))
    }
}
