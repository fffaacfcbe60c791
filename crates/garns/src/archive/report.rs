//! An archive as one HTML page, with each erratum and each doubt beside a picture of its grid.

use std::fmt::Write;

use garns_base::phrase::Say;
use garns_base::{Lang, Message};
use garns_board::{OutputFormat, Writer, html};
use garns_rules::Cell;

use super::{Archive, ArchivedPuzzle, PrintedBoard, say};

const STYLE: &str = "figure{margin:0;width:22rem;max-width:100%}figure.large{width:44rem}\
figure div{position:relative}img,svg{display:block;width:100%;height:auto}figcaption{color:#555}\
i{position:absolute;box-sizing:border-box;border:3px solid #d11;border-radius:50%}\
i.doubt{border:3px dashed #c70;border-radius:0}";
/// A board with more columns than this gets a larger picture.
const WIDEST_SMALL: u16 = 12;

impl Archive {
    /// A page that needs no other file. `errors` says which pages and grids could not be read.
    ///
    /// `picture` is asked for each board that the page shows. It may give the `data:` URL of a picture
    /// of just that grid, as `garns_scan::Document::close_up_url` does. Otherwise the board is drawn.
    pub fn report(
        &self,
        errors: &[Message],
        lang: Lang,
        mut picture: impl FnMut(&PrintedBoard) -> Option<String>,
    ) -> String {
        let mut page = Report {
            html: html::start(say::report_title(), STYLE, lang),
            lang,
            picture: &mut picture,
        };
        page.element("p", self.summary());
        if !errors.is_empty() {
            page.element("h2", say::not_read());
            page.list(errors);
        }
        let remarked: Vec<_> = self
            .puzzles
            .iter()
            .filter(|puzzle| !puzzle.remarks().is_empty())
            .collect();
        if !remarked.is_empty() {
            page.element("h2", say::errata_and_doubts());
            page.element("p", say::report_legend());
            remarked.into_iter().for_each(|puzzle| page.section(puzzle));
        }
        let unanswered = self.puzzles.iter().filter(|puzzle| puzzle.answer.is_none());
        let names: Vec<Message> = unanswered.map(|puzzle| puzzle.printed.name()).collect();
        if !names.is_empty() {
            page.element("h2", say::without_answer());
            page.list(&names);
        }
        if !self.spare_answers.is_empty() {
            page.element("h2", say::without_puzzle());
            let (clean, remarked): (Vec<_>, Vec<_>) = self
                .spare_answers
                .iter()
                .partition(|spare| spare.remarks().is_empty());
            page.list(&Vec::from_iter(
                clean.iter().map(|spare| spare.printed.name()),
            ));
            remarked.into_iter().for_each(|spare| page.section(spare));
        }
        page.html + html::END
    }
}

struct Report<'a> {
    html: String,
    lang: Lang,
    picture: &'a mut dyn FnMut(&PrintedBoard) -> Option<String>,
}

impl Report<'_> {
    fn text(&self, words: impl Say) -> String {
        html::text(words, self.lang)
    }

    fn element(&mut self, tag: &str, words: impl Say) {
        let _ = writeln!(self.html, "<{tag}>{}</{tag}>", self.text(words));
    }

    fn list(&mut self, items: &[Message]) {
        self.html += "<ul>\n";
        items.iter().for_each(|item| self.element("li", item));
        self.html += "</ul>\n";
    }

    fn section(&mut self, puzzle: &ArchivedPuzzle) {
        self.html += "<section>\n";
        let boards = [Some(&puzzle.printed), puzzle.answer.as_ref()];
        for (board, is_answer) in boards.into_iter().flatten().zip([false, true]) {
            let errata = puzzle
                .errata
                .iter()
                .filter(|erratum| erratum.is_in_answer() == is_answer);
            let mut ringed = Vec::from_iter(errata.map(|erratum| erratum.cell()));
            if puzzle.answer.is_none() {
                ringed.extend(board.board.findings().map(|finding| finding.cell()));
            }
            self.figure(board, &ringed);
        }
        self.html += "<div>";
        self.element("h3", puzzle.printed.name());
        self.list(&puzzle.remarks());
        self.html += "</div></section>\n";
    }

    fn figure(&mut self, printed: &PrintedBoard, errata: &[Cell]) {
        let geometry = printed.board.geometry();
        let class = if geometry.width() > WIDEST_SMALL {
            "large"
        } else {
            "small"
        };
        let _ = write!(self.html, "<figure class=\"{class}\"><div>");
        if let Some(url) = (self.picture)(printed) {
            let _ = write!(
                self.html,
                "<img src=\"{}\" alt=\"{}\">",
                html::text(url.as_str(), self.lang),
                self.text(printed.name())
            );
            let (width, height) = (
                100.0 / f32::from(geometry.width()),
                100.0 / f32::from(geometry.height()),
            );
            for (cells, class) in [(errata, "erratum"), (&printed.doubtful, "doubt")] {
                for cell in cells {
                    let (left, top) = (
                        f32::from(cell.col() - 1) * width,
                        f32::from(cell.row() - 1) * height,
                    );
                    let _ = write!(
                        self.html,
                        "<i class=\"{class}\" title=\"{cell}\" \
                         style=\"left:{left:.2}%;top:{top:.2}%;width:{width:.2}%;height:{height:.2}%\"></i>"
                    );
                }
            }
        } else {
            self.html += &Writer::new(OutputFormat::Svg)
                .lang(self.lang)
                .text(&printed.board)
                .unwrap_or_default();
        }
        self.html += "</div>";
        self.element("figcaption", printed.place());
        self.html += "</figure>\n";
    }
}
