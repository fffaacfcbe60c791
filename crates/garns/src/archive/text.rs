//! An archive as one text in the sized format.

use std::fmt::Write;

use garns_base::phrase::{Say, escaped};
use garns_base::{Lang, Message};

use super::{Archive, ArchivedPuzzle, say};

impl Archive {
    /// The puzzles in the sized format, each under its number and page, and with its rules.
    ///
    /// A proved erratum is mended. Comments after the board keep what was printed, and any other remark.
    /// A value that is still in doubt has a `?` after it, and so is unreadable to Garns until someone
    /// has checked it. Any other doubt is an `unchecked` line.
    pub fn text(&self, lang: Lang) -> String {
        let texts: Vec<String> = self
            .puzzles
            .iter()
            .map(|puzzle| text_of(puzzle, lang))
            .collect();
        texts.join("\n")
    }
}

fn text_of(puzzle: &ArchivedPuzzle, lang: Lang) -> String {
    let (printed, mut board) = (&puzzle.printed, puzzle.mended());
    // A puzzle with no number is titled by its place alone. Its name may end in "board 2", and that
    // 2 would be taken for its number when the text is read back.
    let mut title = match board.number() {
        Some(_) => printed.name().get(lang).to_owned(),
        None => printed.place().get(lang).to_owned(),
    };
    if let Some(caption) = board
        .title()
        .filter(|caption| caption.parse::<u32>().is_err())
    {
        title += &format!(" · {caption}");
    }
    board.set_title(&title);
    // Doubts about the whole board become `unchecked` lines, unless they show already: a damaged
    // text has its cells marked, and unread markings have their own `unchecked` lines.
    if (printed.page().is_some() || printed.doubtful.is_empty()) && board.unchecked().is_empty() {
        for doubt in &printed.doubts {
            let _ = board.add_unchecked(doubt.get(lang));
        }
    }
    let mut text = board.with_doubts_marked(&printed.doubtful);
    let is_mended = |nth: usize| {
        puzzle
            .errata
            .get(nth)
            .is_some_and(|erratum| erratum.is_proved() && !erratum.is_in_answer())
    };
    for (nth, mut remark) in puzzle.remarks().into_iter().enumerate() {
        if is_mended(nth) {
            remark = Message::new(say::mended(remark));
        }
        let _ = writeln!(text, "# {}", escaped(remark.get(lang)).in_lang(lang));
    }
    text
}
