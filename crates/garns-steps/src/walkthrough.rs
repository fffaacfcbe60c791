//! A whole solve as one HTML page, with a picture for each step.

use std::collections::HashMap;
use std::fmt::Write;
use std::iter::Peekable;

use garns_base::phrase::Say;
use garns_base::{Lang, Message};
use garns_board::draw::{CELL, Drawing, Element, Figure};
use garns_board::html;

use crate::{Explanation, HintLevel, Step, StepStatus};

mod say {
    garns_base::catalogue! {
        title() { en: "Sudoku, step by step", es: "Sudoku, paso a paso" }
        puzzle(number) { en: "Puzzle {number}", es: "Sudoku {number}" }
        legend() {
            en: "A cell is named by its row and column: r2c5 is in row 2 and column 5. In each picture, the shaded cells and the ringed candidates are what the step rests on. It removes the candidates that are crossed out, and places the digit in the green disc or ring.",
            es: "Cada casilla se nombra por su fila y su columna: r2c5 está en la fila 2 y la columna 5. En cada dibujo, el paso se apoya en las casillas sombreadas y los candidatos rodeados. Descarta los candidatos tachados y coloca el dígito del disco o el aro verde.",
        }
    }
}

/// Writes [explanations](Explanation) as one HTML page that needs no other file. The page comes in
/// pieces, so that many puzzles take little memory.
///
/// ```
/// use garns::{Board, Lang, Solver, StepOptions, Walkthrough};
///
/// let board: Board = "123....2.1..4...".parse()?;
/// let mut walkthrough = Walkthrough::new(Lang::English);
/// let mut page = walkthrough.add(&Solver::new().explain(&board, StepOptions::new())?);
/// page += walkthrough.finish();
/// assert!(page.contains("so r1c4 is 4."));
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Debug)]
pub struct Walkthrough {
    lang: Lang,
    level: HintLevel,
    puzzles: usize,
    /// The parts of the present puzzle's pictures that have been written, each with its number.
    parts: HashMap<String, usize>,
}

impl Walkthrough {
    /// A page with no puzzle yet.
    pub fn new(lang: Lang) -> Self {
        Walkthrough {
            lang,
            level: HintLevel::Full,
            puzzles: 0,
            parts: HashMap::new(),
        }
    }

    /// Shows only so much of each hint.
    #[must_use]
    pub fn level(self, level: HintLevel) -> Self {
        Walkthrough { level, ..self }
    }

    /// The piece of the page for one more puzzle.
    pub fn add(&mut self, explanation: &Explanation) -> String {
        let mut html = if self.puzzles == 0 {
            self.head()
        } else {
            String::new()
        };
        self.puzzles += 1;
        let title = match explanation.board().title() {
            Some(title) => self.text(title),
            None => self.text(say::puzzle(self.puzzles)),
        };
        let _ = writeln!(html, "<h2>{title}</h2>");
        self.parts.clear();
        let shown = if self.level == HintLevel::Full {
            explanation.steps()
        } else {
            &[]
        };
        for (nth, step) in shown.iter().enumerate() {
            let picture = explanation
                .drawing(step)
                .svg_with(|elements| self.sharing_parts(elements));
            let _ = writeln!(
                html,
                "<section>\n{picture}<div><h3>{}. {}</h3>\n<p>{}</p>{}</div></section>",
                nth + 1,
                self.text(step.technique()),
                self.text(step.message()),
                self.details(step),
            );
        }
        if shown.is_empty() || explanation.status() != StepStatus::Step {
            let _ = writeln!(
                html,
                "<p><strong>{}</strong></p>",
                self.text(explanation.message(self.level))
            );
        }
        html
    }

    /// Writes the elements of a picture. Most of its parts are the same as in an earlier one, and only refer to that.
    fn sharing_parts(&mut self, elements: &[Element]) -> String {
        let mut svg = String::new();
        for part in elements.chunk_by(|a, b| part_of(a) == part_of(b)) {
            // What is drawn within one cell is the same in any other.
            let (x, y) = match part_of(&part[0]) {
                Some(("mark" | "ground", [col, row])) => (col * CELL as i32, row * CELL as i32),
                _ => (0, 0),
            };
            let moved: Vec<Element> = part
                .iter()
                .map(|element| moved(element, (-x as f32, -y as f32)))
                .collect();
            let (tags, puzzle, next) = (Drawing::tags(&moved), self.puzzles, self.parts.len());
            let number = self.parts.get(&tags).copied().unwrap_or_else(|| {
                let _ = write!(svg, "<defs><g id=\"p{puzzle}-{next}\">{tags}</g></defs>");
                next
            });
            let place = if (x, y) == (0, 0) {
                String::new()
            } else {
                format!(" x=\"{x}\" y=\"{y}\"")
            };
            let _ = write!(svg, "<use href=\"#p{puzzle}-{number}\"{place}/>");
            self.parts.entry(tags).or_insert(next);
        }
        svg
    }

    /// The last piece. It is empty if no puzzle was added.
    pub fn finish(self) -> &'static str {
        if self.puzzles == 0 { "" } else { html::END }
    }

    fn head(&self) -> String {
        let start = html::start(say::title(), "", self.lang);
        format!("{start}<p>{}</p>\n", self.text(say::legend()))
    }

    fn details(&self, step: &Step) -> String {
        let mut lines = step.details().iter().zip(step.indents()).peekable();
        let mut html = String::new();
        self.write_list(&mut lines, 0, &mut html);
        html
    }

    /// Writes the next lines that are indented at least so far as a list. An argument within a case is folded.
    fn write_list<'a>(
        &self,
        lines: &mut Peekable<impl Iterator<Item = (&'a Message, &'a u8)>>,
        indent: u8,
        html: &mut String,
    ) {
        if lines.peek().is_none() {
            return;
        }
        html.push_str("<ul>");
        while let Some((line, _)) = lines.next_if(|&(_, &next)| next >= indent) {
            let deeper = lines
                .peek()
                .map(|&(_, &next)| next)
                .filter(|&next| next > indent);
            let (is_folded, line) = (deeper.is_some() && indent > 0, self.text(line));
            let _ = match is_folded {
                true => write!(html, "<li><details><summary>{line}</summary>"),
                false => write!(html, "<li>{line}"),
            };
            if let Some(deeper) = deeper {
                self.write_list(lines, deeper, html);
            }
            html.push_str(if is_folded {
                "</details></li>"
            } else {
                "</li>"
            });
        }
        html.push_str("</ul>");
    }

    fn text(&self, words: impl Say) -> String {
        html::text(words, self.lang)
    }
}

/// Neighbouring elements with the same result here make one part: the digits or the tints of a row, the marks or the
/// rings of a cell, or else the lines and rules.
fn part_of(element: &Element) -> Option<(&'static str, [i32; 2])> {
    let (Figure::Text((x, y), ..) | Figure::Rectangle((x, y), ..) | Figure::Circle((x, y), _)) =
        element.figure
    else {
        return matches!(element.class, "area" | "link" | "removed" | "placed")
            .then_some((element.class, [0, 0]));
    };
    let [col, row] = [x, y].map(|length| (length / CELL) as i32);
    match element.class {
        "" | "tint" => Some((element.class, [0, row])),
        "mark" | "ground" | "placed" => Some((element.class, [col, row])),
        _ => None,
    }
}

fn moved(element: &Element, (right, down): (f32, f32)) -> Element {
    let mut element = element.clone();
    if let Figure::Text((x, y), ..) | Figure::Circle((x, y), _) = &mut element.figure {
        (*x, *y) = (*x + right, *y + down);
    }
    element
}
