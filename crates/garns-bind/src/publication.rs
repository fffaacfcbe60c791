//! The boards of one publication, or of two, gathered for `archive` or `diff`.

use std::collections::HashMap;

use garns::json::shapes::ArchiveSummary;
use garns::phrase::{escaped, joined};
use garns::{Lang, Message, PrintedBoard, Solver, Span, json};

use crate::answers::{Answer, Archive, ArchivedPuzzle, Diff, plain_board, to_json};
use crate::board::LoadedBoard;
use crate::failure::Failure;
use crate::requests::{ErrorsRequest, PrintedRequest, PublicationRequest, parse_request};
use crate::say;

/// Takes boards one by one, and then answers one request about them all.
#[derive(Default)]
pub struct Publication {
    first: Vec<PrintedBoard>,
    second: Vec<PrintedBoard>,
    /// Why each unreadable grid is so.
    errors: Vec<Message>,
    /// The close-ups of scans, by their source and their index in it.
    close_ups: HashMap<(String, u64), String>,
    /// The source and the page of the last scan, and its position on that page.
    last_scan: (String, u64, u32),
}

impl Publication {
    /// Adds a board. `request` says where it comes from.
    pub fn add(&mut self, board: &LoadedBoard, request: &str) -> Result<(), Failure> {
        let PrintedRequest {
            source,
            index,
            is_second,
            scan,
        } = parse_request(request)?;
        let printed = match scan {
            None if board.from_text => PrintedBoard::new(&source, index, &board.draft),
            None => PrintedBoard::new(&source, index, &board.draft).without_line(),
            Some(scan) => {
                let (last_source, last_page, last_position) = &self.last_scan;
                let is_same_page = index > 1 && (last_source, *last_page) == (&source, scan.page);
                let position = if is_same_page { last_position + 1 } else { 1 };
                self.last_scan = (source.clone(), scan.page, position);
                let reason = scan.reason.map(Message::new);
                if !scan.is_readable {
                    let cause = say::on_page(scan.page, reason.unwrap_or(Message::new("")));
                    self.errors.push(in_source(&source, Message::new(cause)));
                    return Ok(());
                }
                self.close_ups
                    .extend(scan.close_up.map(|url| ((source.clone(), index), url)));
                let doubtful: Vec<_> = scan
                    .doubtful
                    .iter()
                    .map(|cell| cell.parse())
                    .collect::<Result<_, _>>()?;
                let draft = board.draft.clone().with_likelihoods(scan.likelihoods)?;
                PrintedBoard::new(&source, index, &draft).scanned(
                    Span::on_page(scan.page, position),
                    &doubtful,
                    reason,
                )
            }
        };
        let boards = if is_second {
            &mut self.second
        } else {
            &mut self.first
        };
        boards.push(printed);
        Ok(())
    }

    /// Answers the request, and is then empty. `solver` is called for each puzzle.
    pub fn ask<'a>(
        &mut self,
        request: &str,
        lang: Lang,
        solver: impl Fn() -> Solver<'a>,
    ) -> Result<String, Failure> {
        let mut taken = std::mem::take(self);
        to_json(match parse_request(request)? {
            PublicationRequest::Archive(request) => {
                taken.add_errors(request);
                Answer::Archive(taken.archive(lang, &solver)?)
            }
            PublicationRequest::Diff(request) => {
                taken.add_errors(request);
                Answer::Diff(taken.diff(lang, &solver)?)
            }
        })
    }

    fn add_errors(&mut self, request: ErrorsRequest) {
        let errors = request.errors.into_iter();
        self.errors
            .extend(errors.map(|(source, error)| in_source(&source, Message::new(error))));
    }

    /// Fails if `boards` is empty, with the reasons that are known.
    fn require_some(&self, boards: &[PrintedBoard]) -> Result<(), Failure> {
        match (boards, &self.errors[..]) {
            ([], []) => Err(Failure::input(say::no_boards_given())),
            ([], reasons) => Err(Failure::input(joined(reasons, "; "))),
            _ => Ok(()),
        }
    }

    fn archive<'a>(
        mut self,
        lang: Lang,
        solver: &dyn Fn() -> Solver<'a>,
    ) -> Result<Archive, Failure> {
        self.require_some(&self.first)?;
        let archive = garns::Archive::new(self.first, solver)?;
        let mut puzzles = Vec::new();
        for puzzle in archive.puzzles() {
            puzzles.push(ArchivedPuzzle {
                board: plain_board(puzzle.printed().board())?,
                mended: plain_board(&puzzle.mended())?,
                summary: ArchiveSummary::of(puzzle, lang),
            });
        }
        let close_up = |board: &PrintedBoard| {
            self.close_ups
                .remove(&(board.source().to_owned(), board.index()))
        };
        let spare_answers = archive
            .spare_answers()
            .map(|answer| plain_board(answer.board()));
        Ok(Archive {
            puzzles,
            spare_answers: spare_answers.collect::<Result<_, _>>()?,
            summary: archive.summary().get(lang).to_owned(),
            remarks: in_lang(&archive.remarks(), lang),
            errors: in_lang(&self.errors, lang),
            text: archive.text(lang),
            report: archive.report(&self.errors, lang, close_up),
        })
    }

    fn diff<'a>(self, lang: Lang, solver: &dyn Fn() -> Solver<'a>) -> Result<Diff, Failure> {
        self.require_some(&self.first)?;
        self.require_some(&self.second)?;
        let diff = garns::Diff::new(self.first, self.second, solver)?;
        Ok(Diff {
            same: diff.is_same() && self.errors.is_empty(),
            puzzles: diff
                .puzzles()
                .iter()
                .map(|puzzle| json::puzzle_diff(puzzle, lang))
                .collect(),
            errors: in_lang(&self.errors, lang),
        })
    }
}

fn in_source(source: &str, text: Message) -> Message {
    match source {
        "" => text,
        _ => Message::new(joined(&[Message::new(escaped(source)), text], ": ")),
    }
}

fn in_lang(messages: &[Message], lang: Lang) -> Vec<String> {
    messages
        .iter()
        .map(|message| message.get(lang).to_owned())
        .collect()
}
