//! Lays Sudoku puzzles out as a PDF that is fit to print.
//!
//! `layout` places the boards and their captions. Each board is drawn as it is for SVG, and
//! `drawing` turns that into the operators of a page. `fonts` embeds the letters that were used, and
//! `document` writes the file.
//!
//! ```
//! use garns::{Lang, Solver};
//! use garns_book::{Book, Puzzle};
//!
//! let mut book = Book::new(Lang::English).title("Tiny").answers(true);
//! book.add(Puzzle::prove(&"123....2.1..4...".parse()?, &Solver::new())?)?;
//! assert!(book.pdf().starts_with(b"%PDF"));
//! # Ok::<(), garns::Error>(())
//! ```

mod document;
mod drawing;
mod fonts;
mod layout;
mod puzzle;
mod say;

use std::collections::HashMap;
use std::str::FromStr;

use garns::phrase::quoted;
use garns::{Board, Error, ErrorKind, Lang, Message, Symbols};
use garns_base::parse_name;
use garns_board::draw::{Drawing, Picture};
pub use puzzle::Puzzle;

/// A book is held in memory until it is written.
const MOST_PUZZLES: usize = 20_000;

garns_base::named_enum! {
    /// A size of paper.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Paper {
        /// `a4`: 210 × 297 mm.
        A4 = "a4",
        /// `letter`: 8.5 × 11 inches.
        Letter = "letter",
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        parse_name(name)
    }
}

/// Numbered puzzles, and how to print them. Set the options before adding any puzzle.
#[derive(Debug)]
pub struct Book {
    lang: Lang,
    title: String,
    paper: Paper,
    per_page: usize,
    has_answers: bool,
    symbols: Option<Symbols>,
    puzzles: Vec<Puzzle>,
    /// The number of the first puzzle that has each solution.
    solutions: HashMap<Vec<u16>, usize>,
}

impl Book {
    /// An empty book on A4, with four puzzles on a page.
    pub fn new(lang: Lang) -> Self {
        Book {
            lang,
            title: String::new(),
            paper: Paper::A4,
            per_page: 4,
            has_answers: false,
            symbols: None,
            puzzles: Vec::new(),
            solutions: HashMap::new(),
        }
    }

    /// Heads every page with a title.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Book {
            title: title.to_owned(),
            ..self
        }
    }

    /// Chooses the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Book { paper, ..self }
    }

    /// Puts 1, 2, 4 or 6 puzzles on a page. Fails on any other number.
    pub fn per_page(self, per_page: usize) -> Result<Self, Error> {
        if ![1, 2, 4, 6].contains(&per_page) {
            return Err(Error::new(ErrorKind::Argument, say::bad_per_page(per_page)));
        }
        Ok(Book { per_page, ..self })
    }

    /// Prints the solutions at the back.
    #[must_use]
    pub fn answers(self, has_answers: bool) -> Self {
        Book {
            has_answers,
            ..self
        }
    }

    /// Prints values as `symbols`.
    #[must_use]
    pub fn symbols(self, symbols: Option<Symbols>) -> Self {
        Book { symbols, ..self }
    }

    /// Adds a puzzle. Returns warnings if an earlier puzzle has the same solution, or if the font
    /// lacks characters of its title. Fails if there are too few symbols, or too many puzzles.
    pub fn add(&mut self, puzzle: Puzzle) -> Result<Vec<Message>, Error> {
        if self.puzzles.len() == MOST_PUZZLES {
            return Err(Error::new(
                ErrorKind::Limit,
                say::too_many_puzzles(MOST_PUZZLES),
            ));
        }
        if let Some(symbols) = &self.symbols {
            symbols.require_enough(puzzle.board.size())?;
        }
        let number = self.puzzles.len() + 1;
        let mut warnings = Vec::from_iter(unprintable(&puzzle.title));
        let solution = puzzle.answer.clues().values().collect();
        let first = *self.solutions.entry(solution).or_insert(number);
        if first != number {
            warnings.push(Message::new(say::same_solution(number, first)));
        }
        self.puzzles.push(puzzle);
        Ok(warnings)
    }

    /// A warning, if the book's own title has characters that the font lacks.
    pub fn title_warning(&self) -> Option<Message> {
        unprintable(&self.title)
    }

    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// The file. The same book always gives the same bytes.
    pub fn pdf(&self) -> Vec<u8> {
        layout::lay_out(self).finish(&self.title, self.lang)
    }

    fn drawing(&self, board: &Board) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.add(
            Picture::of(board, &[], self.symbols.as_ref()),
            Some(self.lang),
        );
        drawing
    }
}

fn unprintable(text: &str) -> Option<Message> {
    let missing = fonts::missing_from(text);
    if missing.is_empty() {
        return None;
    }
    Some(Message::new(say::not_in_font(quoted(&missing))))
}
