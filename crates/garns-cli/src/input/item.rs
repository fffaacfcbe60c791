//! One board of a source.

use garns::phrase::{Say, escaped};
use garns::{Draft, Finding};

use super::Source;
use crate::console::{CliResult, Console, Stop};
use crate::say;

pub struct Item<'a> {
    pub source: &'a Source,
    /// Its position in the source, from 1.
    pub index: u64,
    pub draft: Box<Draft>,
}

impl Item<'_> {
    /// `text`, led by the place where the board starts.
    pub fn at_start(&self, text: impl Say) -> impl Say {
        self.source.at(Some(self.draft.start()), text)
    }

    /// `text`, led by the place of one of its findings.
    pub fn at_finding<T: Say>(&self, finding: &Finding, text: T) -> impl Say {
        let (source, _) = self.origin(finding.is_in_attempt());
        source.at(finding.span(), text)
    }

    /// Its first unreadable, missing or surplus cell.
    pub fn damage(&self) -> Option<Finding> {
        if !self.draft.is_damaged() {
            return None;
        }
        self.draft.findings().next()
    }

    /// Whether it comes from a picture, and was not read for sure.
    pub fn is_doubtful(&self, console: &Console) -> bool {
        let mut doubtful = console.doubtful_boards.iter();
        doubtful.any(|(label, place)| *label == self.source.label && *place == self.draft.start())
    }

    /// Prints on standard error the rules that go unchecked and the likely causes of damage.
    pub fn print_warnings(&self, console: &mut Console) {
        self.source.warn_of_unchecked(&self.draft, console);
        self.print_hints(console);
    }

    /// Prints on standard error the likely causes of damage.
    pub fn print_hints(&self, console: &mut Console) {
        for hint in self.draft.hints() {
            console.hint(self.at_start(hint));
        }
        if let (Some(source), Some(attempt)) = (&self.source.attempt, self.draft.attempt()) {
            for hint in attempt.hints() {
                console.hint(source.at(Some(attempt.start()), hint));
            }
        }
    }
}

impl Source {
    /// Names on standard error the rules of one of its boards that go unchecked.
    pub fn warn_of_unchecked(&self, draft: &Draft, console: &mut Console) {
        let names = draft.board().unchecked();
        if !names.is_empty() {
            console.warn(self.at(
                Some(draft.start()),
                say::unchecked(escaped(&names.join(", "))),
            ));
        }
    }

    /// The first board, for the commands that look at one. It warns if there are more.
    pub fn first_board(&self, console: &mut Console) -> CliResult<Item<'_>> {
        let item = self.first_item(console)?;
        item.print_warnings(console);
        Ok(item)
    }

    pub(super) fn first_item(&self, console: &mut Console) -> CliResult<Item<'_>> {
        let mut reader = self.open(console)?;
        let first = reader
            .next()
            .ok_or_else(|| Stop::because(self.at(None, say::no_board())))?;
        let first = first.map_err(|error| self.refusal(&error))?;
        if reader.next().is_some() {
            console.warn(self.at(None, say::only_first_board()));
        }
        console.progress.stop();
        Ok(Item {
            source: self,
            index: 1,
            draft: Box::new(first),
        })
    }
}
