//! Lays Sudoku puzzles out as a book that is fit to print.
//!
//! `layout` makes a drawing of each page, and needs no font. `pdf` writes those drawings as a file, with the
//! letters that they use. The web page shows the same drawings as SVG, and has the browser print them.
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

mod layout;
mod paper;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod puzzle;
mod say;

use std::collections::HashMap;

use garns::{Error, ErrorKind, Lang, Message, Symbols};
use garns_board::draw::printable;
pub use paper::Paper;
#[cfg(feature = "png")]
pub use png::png;
pub use puzzle::Puzzle;

/// The number of puzzles is limited because a book is held in memory until it is written.
const MOST_PUZZLES: usize = 20_000;
/// In characters.
const LONGEST_TITLE: usize = 300;
/// In millimetres.
const WIDEST_BINDING: u8 = 30;

/// Numbered puzzles, and how to print them. Set the options before adding any puzzle.
#[derive(Debug)]
pub struct Book {
    lang: Lang,
    title: String,
    has_title_page: bool,
    paper: Paper,
    binding_mm: u8,
    per_page: Option<usize>,
    has_answers: bool,
    symbols: Option<Symbols>,
    puzzles: Vec<Puzzle>,
    /// The name of each section, by the position of its first puzzle.
    sections: HashMap<usize, String>,
    /// The number of the first puzzle that has each solution.
    solutions: HashMap<Vec<u16>, usize>,
    /// Why a text cannot be set in the book's font, if it cannot.
    font_problem: fn(&str) -> Option<Message>,
}

impl Book {
    /// An empty book on A4, in which each puzzle gets the room that it needs.
    pub fn new(lang: Lang) -> Self {
        Book {
            font_problem: pdf::font_problem,
            ..Book::for_browser(lang)
        }
    }

    /// An empty book for [`Book::svg_pages`]. Unlike a PDF, it takes text in any script, since a
    /// browser has fonts of its own.
    #[doc(hidden)]
    pub fn for_browser(lang: Lang) -> Self {
        Book {
            lang,
            title: String::new(),
            has_title_page: false,
            paper: Paper::A4,
            binding_mm: 5,
            per_page: None,
            has_answers: false,
            symbols: None,
            puzzles: Vec::new(),
            sections: HashMap::new(),
            solutions: HashMap::new(),
            font_problem: |_| None,
        }
    }

    /// Heads every page with a title, unless there is a [warning](Book::title_warning) about it.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Book {
            title: printable(title).trim().to_owned(),
            ..self
        }
    }

    /// Starts with a page that has only the title.
    #[must_use]
    pub fn title_page(self, has_title_page: bool) -> Self {
        Book {
            has_title_page,
            ..self
        }
    }

    /// Chooses the paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Book { paper, ..self }
    }

    /// Widens the inner margin, which is the left one on odd pages. The default is 5 mm. Fails above 30.
    pub fn binding(self, millimetres: u8) -> Result<Self, Error> {
        if millimetres > WIDEST_BINDING {
            return Err(Error::new(
                ErrorKind::Argument,
                say::bad_binding(WIDEST_BINDING),
            ));
        }
        Ok(Book {
            binding_mm: millimetres,
            ..self
        })
    }

    /// Puts 1, 2, 4 or 6 puzzles on a page, but never more overlapping grids than are legible. Fails on any other
    /// number.
    pub fn per_page(self, per_page: usize) -> Result<Self, Error> {
        if ![1, 2, 4, 6].contains(&per_page) {
            return Err(Error::new(ErrorKind::Argument, say::bad_per_page(per_page)));
        }
        Ok(Book {
            per_page: Some(per_page),
            ..self
        })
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

    /// Starts a new page for the next puzzle, under the heading `name` unless that is empty. Returns a warning if
    /// the heading cannot be printed.
    pub fn start_section(&mut self, name: &str) -> Option<Message> {
        let mut name = printable(name);
        let warning = self.refuse_title(&mut name);
        self.sections.insert(self.puzzles.len(), name);
        warning
    }

    /// Adds a puzzle. Returns warnings if an earlier puzzle has the same solution, if it goes without its title or
    /// its grade, or if the paper is too small for it. Fails if its written rules or its symbols cannot be
    /// printed, or if there are too many puzzles.
    pub fn add(&mut self, mut puzzle: Puzzle) -> Result<Vec<Message>, Error> {
        if self.puzzles.len() == MOST_PUZZLES {
            return Err(Error::new(
                ErrorKind::Limit,
                say::too_many_puzzles(MOST_PUZZLES),
            ));
        }
        if let Some(symbols) = &self.symbols {
            symbols.require_enough(puzzle.board.size())?;
        }
        if let Some(cause) = (self.font_problem)(&puzzle.written_rules) {
            return Err(Error::new(ErrorKind::Input, say::rules_refused(cause)));
        }
        let mut warnings = Vec::from_iter(self.refuse_title(&mut puzzle.title));
        warnings.extend(puzzle.warnings.iter().cloned());
        warnings.extend(layout::size_warning(self, &puzzle));
        let number = self.puzzles.len() + 1;
        let solution = puzzle.answer.clues().values().collect();
        let first = *self.solutions.entry(solution).or_insert(number);
        if first != number {
            warnings.push(Message::new(say::same_solution(number, first)));
        }
        self.puzzles.push(puzzle);
        Ok(warnings)
    }

    /// Why the book's own title cannot be printed, if it cannot, or if a title page would have none.
    pub fn title_warning(&self) -> Option<Message> {
        if self.has_title_page && self.title.is_empty() {
            return Some(Message::new(say::title_page_without_title()));
        }
        self.title_problem(&self.title)
            .map(|cause| Message::new(say::title_refused(cause)))
    }

    /// The number of puzzles.
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    /// The file. The same book always gives the same bytes.
    pub fn pdf(&self) -> Vec<u8> {
        pdf::write(layout::pages(self), &self.title, self.lang)
    }

    /// Each page as SVG, whose units are points.
    #[doc(hidden)]
    pub fn svg_pages(&self) -> Vec<String> {
        layout::pages(self).map(|page| page.svg()).collect()
    }

    /// The book's title, if it can be printed.
    fn printed_title(&self) -> &str {
        if self.title_warning().is_none() {
            &self.title
        } else {
            ""
        }
    }

    fn title_problem(&self, title: &str) -> Option<Message> {
        if title.chars().count() > LONGEST_TITLE {
            return Some(Message::new(say::too_long(LONGEST_TITLE)));
        }
        (self.font_problem)(title)
    }

    /// Empties a title that cannot be printed, and says why.
    fn refuse_title(&self, title: &mut String) -> Option<Message> {
        let cause = self.title_problem(title)?;
        title.clear();
        Some(Message::new(say::goes_without_title(cause)))
    }
}
