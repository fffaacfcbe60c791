//! A whole solve as one HTML page, with a picture for each step.

use std::fmt::Write;

use garns_base::phrase::Say;
use garns_base::{Lang, Message};
use garns_board::draw::printable;
use quick_xml::escape::escape;

use crate::{Explanation, HintLevel};

mod say {
    garns_base::catalogue! {
        title() { en: "Sudoku, step by step", es: "Sudoku, paso a paso" }
        puzzle(number) { en: "Puzzle {number}", es: "Sudoku {number}" }
        legend() {
            en: "A cell is named by its row and column: r2c5 is in row 2 and column 5. In each picture, the shaded cells and the ringed candidates are what the step rests on. It removes the candidates that are crossed out, and places the digit in the green disc.",
            es: "Cada casilla se nombra por su fila y su columna: r2c5 está en la fila 2 y la columna 5. En cada dibujo, el paso se apoya en las casillas sombreadas y los candidatos rodeados. Descarta los candidatos tachados y coloca el dígito del disco verde.",
        }
    }
}

const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:60rem;margin:auto;padding:1rem;\
color:#1b1b1b;background:#fff}\
section{display:flex;flex-wrap:wrap;gap:1rem;padding:1rem 0;border-top:1px solid #ccc;break-inside:avoid}\
section>div{flex:1 1 18rem}svg{max-width:100%;height:auto}h3{margin:0}";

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
    puzzles: usize,
}

impl Walkthrough {
    /// A page with no puzzle yet.
    pub fn new(lang: Lang) -> Self {
        Walkthrough { lang, puzzles: 0 }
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
        for (nth, step) in explanation.steps().iter().enumerate() {
            let _ = writeln!(
                html,
                "<section>\n{}<div><h3>{}. {}</h3>\n<p>{}</p>{}</div></section>",
                explanation.picture(step),
                nth + 1,
                self.text(step.technique()),
                self.text(step.message()),
                self.list(step.details()),
            );
        }
        let _ = writeln!(
            html,
            "<p><strong>{}</strong></p>",
            self.text(explanation.message(HintLevel::Full))
        );
        html
    }

    /// The last piece. It is empty if no puzzle was added.
    pub fn finish(self) -> &'static str {
        if self.puzzles == 0 { "" } else { "</html>\n" }
    }

    fn head(&self) -> String {
        let (code, title, legend) = (
            self.lang.name(),
            self.text(say::title()),
            self.text(say::legend()),
        );
        format!(
            "<!doctype html>\n<html lang=\"{code}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>{STYLE}</style>\n<h1>{title}</h1>\n<p>{legend}</p>\n"
        )
    }

    fn list(&self, lines: &[Message]) -> String {
        if lines.is_empty() {
            return String::new();
        }
        let items: String = lines
            .iter()
            .map(|line| format!("<li>{}</li>", self.text(line)))
            .collect();
        format!("<ul>{items}</ul>")
    }

    fn text(&self, words: impl Say) -> String {
        escape(printable(&words.in_lang(self.lang).to_string())).into_owned()
    }
}
