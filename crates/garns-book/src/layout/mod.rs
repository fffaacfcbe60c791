//! Where everything stands on the pages. Lengths are in points, from the top left of the page.

mod captioned;
mod rows;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use garns::Message;
use garns::phrase::{Say, count};
use garns_board::draw::{CELL, Drawing, Element, TextStyle};

use crate::paper::MILLIMETRE;
use crate::{Book, Puzzle, say};
use captioned::{CaptionedBoard, LARGEST_SUM, LEGIBLE_SUM};
use rows::{GAP, Row, Slots};
use rules::Rules;
use text::Line;

/// The room for the page's number below the boards.
const FOOT: f32 = 22.0;
/// The least side of a cell that is comfortable to write in, and that of a cell which is only read.
const PLAIN_CELL: f32 = 22.0;
const ANSWER_CELL: f32 = 13.0;
/// The same for a puzzle whose cells also hold the marks of variant rules, or sums.
const VARIANT_CELL: f32 = 25.0;
const KILLER_CELL: f32 = 29.0;
/// A smaller cell than this gets a warning.
const SMALLEST_CELL: f32 = 14.0;
/// To make room for text, a board may shrink to this share of its size.
const SHRINKAGE: f32 = 0.6;

/// The part of a page that is inside its margins, for one heading.
struct Frame<'a> {
    book: &'a Book,
    heading: Vec<Line>,
    /// The width and the height that are left for rows.
    body: (f32, f32),
}

pub fn pages(book: &Book) -> impl Iterator<Item = Drawing> {
    let title = book.printed_title();
    let title_page =
        (book.has_title_page && !title.is_empty() && book.count() > 0).then(|| title_page(book));
    let first_number = 1 + usize::from(title_page.is_some());
    let frames = [title, &say::answers().in_lang(book.lang).to_string()]
        .map(|heading| Frame::new(book, heading));
    let mut pages = Vec::new();
    for (nth, rows) in [frames[0].puzzle_rows(), frames[1].answer_rows()]
        .into_iter()
        .enumerate()
    {
        pages.extend(
            rows::on_pages(rows, frames[nth].body)
                .into_iter()
                .map(|rows| (nth, rows)),
        );
    }
    let pages = pages.into_iter().zip(first_number..);
    title_page
        .into_iter()
        .chain(pages.map(move |((nth, rows), number)| frames[nth].page(&rows, number)))
}

/// A warning, if the paper is too small for a puzzle.
pub fn size_warning(book: &Book, puzzle: &Puzzle) -> Option<Message> {
    let frame = Frame::new(book, book.printed_title());
    let cell = Slots::of(1).cell_size(&captioned(puzzle, 0, String::new()), frame.body);
    let sum = cell * LARGEST_SUM / CELL;
    if !puzzle.board.geometry().cages().is_empty() && sum < LEGIBLE_SUM {
        return Some(Message::new(say::small_sums(sum as u32)));
    }
    (cell < SMALLEST_CELL).then(|| Message::new(say::small_cells((cell / MILLIMETRE) as u32)))
}

fn captioned(puzzle: &Puzzle, number: usize, label: String) -> CaptionedBoard<'_> {
    CaptionedBoard {
        board: &puzzle.board,
        border: puzzle.border,
        number,
        title: &puzzle.title,
        label,
    }
}

fn blank_page(book: &Book, elements: Vec<Element>) -> Drawing {
    let (width, height) = book.paper.size();
    let title = Some(book.title.clone()).filter(|title| !title.is_empty());
    Drawing {
        elements,
        title,
        width,
        height,
    }
}

fn title_page(book: &Book) -> Drawing {
    let frame = Frame::new(book, "");
    let width = frame.body.0;
    let mut lines = text::shrunk(
        &book.title,
        &[36.0, 28.0, 22.0, 16.0],
        3,
        TextStyle::Bold,
        width,
    );
    let puzzles = count(book.count(), say::puzzles())
        .in_lang(book.lang)
        .to_string();
    lines.push(Line::gap(GAP));
    lines.extend(text::paragraph(&puzzles, 14.0, TextStyle::Plain, width));
    let mut elements = Vec::new();
    let top = (book.paper.size().1 - text::height_of(&lines)) * 0.4;
    text::draw(&lines, frame.left(1) + width / 2.0, top, &mut elements);
    blank_page(book, elements)
}

impl<'a> Frame<'a> {
    fn new(book: &'a Book, heading: &str) -> Self {
        let ((width, height), margins) = (book.paper.size(), 2.0 * book.paper.margin());
        let width = width - margins - f32::from(book.binding_mm) * MILLIMETRE;
        let heading = text::shrunk(
            heading,
            &[16.0, 14.0, 12.0, 10.0],
            1,
            TextStyle::Bold,
            width,
        );
        let body = (width, height - margins - text::height_of(&heading) - FOOT);
        Frame {
            book,
            heading,
            body,
        }
    }

    /// Where the body starts on the page with this number.
    fn left(&self, number: usize) -> f32 {
        let binding = if number % 2 == 1 {
            self.book.binding_mm
        } else {
            0
        };
        self.book.paper.margin() + f32::from(binding) * MILLIMETRE
    }

    fn puzzle_rows(&self) -> Vec<Row<'a>> {
        let (book, width) = (self.book, self.body.0);
        let mut rules = Rules::new(book, width);
        rows::side_by_side(book.puzzles.iter().enumerate().map(|(position, puzzle)| {
            let section = book.sections.get(&position);
            let (label, new_rules) = rules.introduce(puzzle, position + 1);
            let mut text = text::paragraph(
                section.map_or("", |name| name),
                14.0,
                TextStyle::BoldFromLeft,
                width,
            );
            if !text.is_empty() {
                text.push(Line::gap(4.0));
            }
            text.extend(new_rules);
            let geometry = puzzle.board.geometry();
            let comfortable = match (geometry.cages(), geometry.variants()) {
                ([], []) => PLAIN_CELL,
                ([], _) => VARIANT_CELL,
                _ => KILLER_CELL,
            };
            let board = captioned(puzzle, position + 1, label);
            let row = match book.per_page {
                Some(count) if geometry.layout().is_none() => self.row_of(board, &[count], 0.0),
                most => {
                    let counts = Vec::from_iter(
                        [4, 2, 1]
                            .into_iter()
                            .filter(|&count| count <= most.unwrap_or(4)),
                    );
                    self.row_of(board, &counts, comfortable)
                }
            };
            Row {
                text,
                starts_page: section.is_some(),
                ..row
            }
        }))
    }

    fn answer_rows(&self) -> Vec<Row<'a>> {
        let puzzles = self.book.puzzles.iter().filter(|_| self.book.has_answers);
        rows::side_by_side(puzzles.zip(1..).map(|(puzzle, number)| {
            let answer = CaptionedBoard {
                board: &puzzle.answer,
                border: 0.0,
                number,
                title: "",
                label: String::new(),
            };
            self.row_of(answer, &[12, 6, 4, 2, 1], ANSWER_CELL)
        }))
    }

    /// A row that holds one board. `counts` are the numbers of boards per page to try. The first
    /// that gives cells of at least `comfortable` points is used, or else the last.
    fn row_of(&self, board: CaptionedBoard<'a>, counts: &[usize], comfortable: f32) -> Row<'a> {
        let cell_with = |count: usize| Slots::of(count).cell_size(&board, self.body);
        let fitting = counts
            .iter()
            .find(|&&count| cell_with(count) >= comfortable);
        let count = fitting.or(counts.last()).copied().unwrap_or(1);
        // Text may take some of its room, but not so much that its sums become too small.
        let cell = cell_with(count);
        let mut least = (cell * SHRINKAGE).max(0.8 * cell.min(comfortable));
        if !board.board.geometry().cages().is_empty() {
            least = least.max(
                cell.min(comfortable)
                    .min(CELL * LEGIBLE_SUM / LARGEST_SUM + 0.5),
            );
        }
        Row {
            slots: Slots::of(count),
            text: Vec::new(),
            starts_page: false,
            boards: vec![(board, least)],
        }
    }

    fn page(&self, rows: &[Row], number: usize) -> Drawing {
        let (mut elements, left, (width, height)) = (Vec::new(), self.left(number), self.body);
        let mut top = self.book.paper.margin();
        text::draw(&self.heading, left + width / 2.0, top, &mut elements);
        top += text::height_of(&self.heading);
        let folio = text::paragraph(&number.to_string(), 9.0, TextStyle::Plain, width);
        text::draw(
            &folio,
            left + width / 2.0,
            top + height + FOOT - 9.0,
            &mut elements,
        );
        // On a page that is not full, the boards are no larger than on one that is.
        let height =
            height.min(rows::height_for_boards(rows.iter(), height) / rows::share_of(rows.iter()));
        for row in rows {
            text::draw(&row.text, left, top + GAP / 2.0, &mut elements);
            top += row.text_height();
            if !row.boards.is_empty() {
                let slot_height = height / row.slots.rows as f32;
                // All boards with slots of one size reserve the height of the tallest caption among
                // them, so that their grids come out the same size.
                let alike = rows
                    .iter()
                    .filter(|other| other.slots == row.slots)
                    .flat_map(|other| &other.boards);
                let room = (row.slots.width(width), slot_height - GAP);
                let captions = alike
                    .map(|(board, _)| board.caption_height(room.0, room.1))
                    .fold(0.0, f32::max);
                draw_boards(
                    self.book,
                    row,
                    (left, top + GAP),
                    room,
                    captions,
                    &mut elements,
                );
                top += slot_height;
            }
        }
        blank_page(self.book, elements)
    }
}

/// Draws the boards of a row, each in a room of this width and height, with the tops of their grids in line.
fn draw_boards(
    book: &Book,
    row: &Row,
    (left, top): (f32, f32),
    (width, height): (f32, f32),
    captions: f32,
    elements: &mut Vec<Element>,
) {
    let boards = || row.boards.iter().map(|(board, _)| board);
    let grids = boards()
        .map(|board| board.drawn_height(width, height - captions))
        .fold(0.0, f32::max);
    let top = top + (height - captions - grids) / 3.0;
    let left = left + (row.slots.columns - row.boards.len()) as f32 * (width + GAP) / 2.0;
    for (nth, board) in boards().enumerate() {
        board.draw(
            book,
            (left + nth as f32 * (width + GAP), top),
            (width, height),
            captions,
            elements,
        );
    }
}
