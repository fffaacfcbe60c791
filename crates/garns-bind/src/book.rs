//! A book that takes its puzzles one by one.

use garns::{Lang, Solver};
use garns_book::Puzzle;

use crate::board::LoadedBoard;
use crate::failure::Failure;
use crate::requests::{BookSettings, parse_request};

/// A book, whose warnings come as text.
pub struct Book(pub garns_book::Book);

impl Book {
    /// Gives an empty book its `settings`. Fails if its title cannot be printed.
    pub fn new(empty: garns_book::Book, settings: &str) -> Result<Self, Failure> {
        let settings: BookSettings = parse_request(settings)?;
        let mut book = empty
            .title(&settings.title)
            .title_page(settings.title_page)
            .paper(settings.paper.parse()?)
            .answers(settings.answers)
            .symbols(settings.symbols.as_deref().map(str::parse).transpose()?);
        if let Some(millimetres) = settings.binding {
            book = book.binding(millimetres)?;
        }
        if let Some(count) = settings.per_page {
            book = book.per_page(count)?;
        }
        match book.title_warning() {
            Some(cause) => Err(Failure::argument(cause)),
            None => Ok(Book(book)),
        }
    }

    /// Starts a new page, and gives the warning about its heading, if there is one.
    pub fn start_section(&mut self, name: &str, lang: Lang) -> Option<String> {
        Some(self.0.start_section(name)?.get(lang).to_owned())
    }

    /// Adds a puzzle, and gives the warnings about it. Fails if it is not fit to print.
    pub fn add(
        &mut self,
        board: &LoadedBoard,
        lang: Lang,
        solver: &Solver,
    ) -> Result<Vec<String>, Failure> {
        let added = Puzzle::prove(&board.draft, solver).and_then(|puzzle| self.0.add(puzzle));
        let warnings = added.map_err(|error| Failure::from(error).with_place_if(false))?;
        Ok(warnings
            .iter()
            .map(|warning| warning.get(lang).to_owned())
            .collect())
    }
}
