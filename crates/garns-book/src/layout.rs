//! Where everything stands on the pages. Lengths are in points, from the top left of the page.

use garns::Board;
use garns::phrase::Say;

use crate::document::{Document, Page};
use crate::drawing::{Anchor, Area, Text};
use crate::{Book, Paper, say};

/// The paper that is left bare at each edge.
const MARGIN: f32 = 40.0;
/// The room for the title above the boards, and for the page's number below them.
const HEAD: f32 = 36.0;
const FOOT: f32 = 18.0;
/// The room for the line above a board, and the least room between two boards.
const CAPTION: f32 = 14.0;
const GAP: f32 = 14.0;
/// Answers of up to this side are printed twelve to a page.
const LARGEST_SMALL_ANSWER: u16 = 9;
/// Overlapping grids of up to this many rows and columns, such as a butterfly, share a page like others.
const LARGEST_SMALL_LAYOUT: u16 = 12;

/// A board with the words above it.
struct CaptionedBoard<'a> {
    board: &'a Board,
    number: usize,
    title: &'a str,
    grade: String,
}

impl CaptionedBoard<'_> {
    /// The number of its rows, or of its columns if they are more.
    fn extent(&self) -> u16 {
        let geometry = self.board.geometry();
        geometry.height().max(geometry.width())
    }

    fn is_large_layout(&self) -> bool {
        self.board.geometry().layout().is_some() && self.extent() > LARGEST_SMALL_LAYOUT
    }
}

pub fn lay_out(book: &Book) -> Document {
    let mut document = Document::new(match book.paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    });
    let (mut puzzles, mut answers) = (Vec::new(), Vec::new());
    for (puzzle, number) in book.puzzles.iter().zip(1..) {
        let grade = puzzle
            .grade
            .map(|grade| grade.in_lang(book.lang).to_string());
        puzzles.push(CaptionedBoard {
            board: &puzzle.board,
            number,
            title: &puzzle.title,
            grade: grade.unwrap_or_default(),
        });
        answers.push(CaptionedBoard {
            board: &puzzle.answer,
            number,
            title: "",
            grade: String::new(),
        });
    }
    // Overlapping grids need a page to themselves, and their answers half of one.
    let are_alike =
        |a: &CaptionedBoard, b: &CaptionedBoard| a.is_large_layout() == b.is_large_layout();
    for run in puzzles.chunk_by(are_alike) {
        let per_page = if run[0].is_large_layout() {
            1
        } else {
            book.per_page
        };
        add_pages(&mut document, book, &book.title, run, per_page);
    }
    if book.has_answers {
        let heading = say::answers().in_lang(book.lang).to_string();
        for run in answers.chunk_by(are_alike) {
            let is_small = run
                .iter()
                .all(|answer| answer.extent() <= LARGEST_SMALL_ANSWER);
            let per_page = match run[0].is_large_layout() {
                true => 2,
                false if is_small => 12,
                false => book.per_page.max(2),
            };
            add_pages(&mut document, book, &heading, run, per_page);
        }
    }
    document
}

fn add_pages(
    document: &mut Document,
    book: &Book,
    heading: &str,
    boards: &[CaptionedBoard],
    per_page: usize,
) {
    let (width, height) = document.size;
    let columns = match per_page {
        1 | 2 => 1,
        4 | 6 => 2,
        _ => 3,
    };
    let slot_width = (width - 2.0 * MARGIN) / columns as f32;
    let slot_height = (height - 2.0 * MARGIN - HEAD - FOOT) / (per_page / columns) as f32;
    for boards in boards.chunks(per_page) {
        let number = (document.page_count() + 1).to_string();
        let mut page = document.new_page();
        let title = Text::new(width / 2.0, MARGIN + 16.0, 18.0).bold();
        page.fitted_text(title, heading, width - 2.0 * MARGIN);
        page.text(Text::new(width / 2.0, height - MARGIN, 10.0), &number);
        for (nth, captioned) in boards.iter().enumerate() {
            let slot = Area {
                x: MARGIN + (nth % columns) as f32 * slot_width,
                y: MARGIN + HEAD + (nth / columns) as f32 * slot_height,
                width: slot_width,
                height: slot_height,
            };
            add_board(&mut page, book, captioned, slot);
        }
        page.finish();
    }
}

/// Draws a board as large as its slot allows, with its caption just above it.
fn add_board(page: &mut Page, book: &Book, captioned: &CaptionedBoard, slot: Area) {
    /// The share of a picture's width that is blank at each side.
    const BLANK_EDGE: f32 = 0.025;
    const FONT_SIZE: f32 = 11.0;
    let room = Area {
        x: slot.x + GAP / 2.0,
        y: slot.y + CAPTION + GAP / 2.0,
        width: slot.width - GAP,
        height: slot.height - CAPTION - GAP,
    };
    let drawn = page.picture(&book.drawing(captioned.board), room);
    let (left, right) = (
        drawn.x + drawn.width * BLANK_EDGE,
        drawn.x + drawn.width * (1.0 - BLANK_EDGE),
    );
    let line = Text::new(left, drawn.y - 2.0, FONT_SIZE).anchored(Anchor::Start);
    let number_width = page.text(line.bold(), &captioned.number.to_string());
    let grade_width = page.text(
        Text { x: right, ..line }.anchored(Anchor::End),
        &captioned.grade,
    );
    let x = left + number_width + FONT_SIZE;
    page.fitted_text(
        Text { x, ..line },
        captioned.title,
        right - grade_width - FONT_SIZE - x,
    );
}
