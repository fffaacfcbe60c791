//! What stands on the pages.

use garns::{Lang, Solver};
use garns_base::Named;
use garns_board::draw::{CELL, Element, Figure, TextStyle, text_width};

use super::pages;
use crate::{Book, Paper, Puzzle};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle(text: &str) -> Puzzle {
    Puzzle::prove(&text.parse().unwrap(), &Solver::new()).unwrap()
}

fn example(name: &str) -> Puzzle {
    let path = format!("{}/../../examples/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    puzzle(&std::fs::read_to_string(path).unwrap())
}

/// The words of each page, apart from those in its grids.
fn words(book: &Book) -> Vec<String> {
    let text_of = |element: Element| match element.figure {
        Figure::Text(.., text) => text + " ",
        _ => String::new(),
    };
    pages(book)
        .map(|page| page.elements.into_iter().map(text_of).collect())
        .collect()
}

#[test]
fn on_every_paper_all_stays_inside_the_margins_and_sums_are_legible() {
    let mut long = example("killer");
    long.title = "A title that goes on ".repeat(12);
    long.written_rules = "These rules go on and on. ".repeat(500);
    let puzzles = [
        puzzle(CLASSIC),
        example("killer"),
        long,
        example("samurai"),
        example("large"),
        puzzle(CLASSIC),
    ];
    for &paper in Paper::ALL {
        let mut book = Book::new(Lang::Spanish)
            .title(&"Long ".repeat(40))
            .title_page(true)
            .paper(paper)
            .answers(true);
        puzzles
            .iter()
            .for_each(|puzzle| _ = book.add(puzzle.clone()).unwrap());
        let mut sums = 0;
        for (page, number) in pages(&book).zip(1..) {
            let binding = if number % 2 == 1 {
                (14.0, 0.0)
            } else {
                (0.0, 14.0)
            };
            let across =
                paper.margin() + binding.0 - 0.5..=page.width - paper.margin() - binding.1 + 0.5;
            let mut grids: Vec<[f32; 4]> = Vec::new();
            for element in &page.elements {
                match element.figure {
                    Figure::Text((x, y), size, style, ref text) => {
                        let end = x + if style == TextStyle::FromLeft {
                            text_width(text) * size
                        } else {
                            0.0
                        };
                        assert!(
                            across.contains(&x) && across.contains(&end),
                            "{paper:?} {text}"
                        );
                        assert!(y < page.height - paper.margin() + 0.5, "{paper:?} {text}");
                        assert!(!grids.iter().any(|grid| (grid[0]..grid[2]).contains(&x)
                            && (grid[1]..grid[3] + size).contains(&y)));
                    }
                    Figure::Scaled((x, y), scale, ref parts) => {
                        let side = scale * side_of(parts);
                        assert!(
                            across.contains(&x) && across.contains(&(x + side)) && side > 9.0 * 9.0
                        );
                        grids.push([x, y, x + side, y + side]);
                        for part in parts.iter().filter(|part| part.class == "sum") {
                            assert!(
                                matches!(part.figure, Figure::Text(_, size, ..) if size * scale >= 8.0)
                            );
                            sums += 1;
                        }
                    }
                    _ => {}
                }
            }
        }
        assert!(sums > 40);
    }
}

fn side_of(parts: &[Element]) -> f32 {
    let boxes = parts.iter().find(|part| part.class == "boxes").unwrap();
    let Figure::Loops(loops) = &boxes.figure else {
        panic!()
    };
    loops.iter().flatten().map(|&(x, _)| x).fold(CELL, f32::max)
}

#[test]
fn each_kind_is_named_everywhere_and_explained_once() {
    let mut book = Book::new(Lang::English);
    let mut with_prose = example("killer");
    with_prose.written_rules = "Have fun.".into();
    for puzzle in [
        puzzle(CLASSIC),
        example("killer"),
        example("jigsaw"),
        with_prose.clone(),
        with_prose,
    ] {
        book.add(puzzle).unwrap();
    }
    let all = words(&book).concat();
    for (text, count) in [
        ("Classic · easy", 1),
        ("Killer · ", 3),
        ("Jigsaw · Sudoku X · ", 1),
        ("dashed cage", 1),
        ("column and box", 1),
        ("Special rules for 4–5 Have fun.", 1),
    ] {
        assert_eq!(all.matches(text).count(), count, "{text} in {all}");
    }
}

#[test]
fn a_section_starts_a_page_and_a_chosen_count_holds() {
    let mut book = Book::new(Lang::English).per_page(6).unwrap();
    for (name, count) in [("First", 7), ("Empty", 0), ("Second", 1)] {
        book.start_section(name);
        (0..count).for_each(|_| _ = book.add(puzzle(CLASSIC)).unwrap());
    }
    let pages = words(&book);
    assert_eq!(
        Vec::from_iter(pages.iter().map(|page| page.matches("Classic").count())),
        [6, 1, 1]
    );
    assert!(
        pages[0].contains("First")
            && pages[2].contains("Second")
            && !pages.concat().contains("Empty")
    );
}

#[test]
fn nothing_is_left_out_silently() {
    let answer = Puzzle::prove(&"1234341221434321".parse().unwrap(), &Solver::new());
    assert!(answer.unwrap_err().to_string().contains("an answer"));

    let mut book = Book::new(Lang::English);
    let mut hebrew = puzzle(CLASSIC);
    hebrew.title = "שלום".into();
    assert!(
        book.add(hebrew).unwrap()[0]
            .to_string()
            .contains("right to left")
    );
    assert!(!words(&book).concat().contains('ש'));

    // A board above 25 × 25 has no grade.
    let cells =
        (0..36 * 36).map(|at| ((at / 36 % 6 * 6 + at / 36 / 6 + at % 36) % 36 + 1).to_string());
    let vast = puzzle(&format!("6\n. {}", Vec::from_iter(cells.skip(1)).join(" ")));
    assert!(
        book.add(vast).unwrap()[0]
            .to_string()
            .contains("without a grade")
    );
}
