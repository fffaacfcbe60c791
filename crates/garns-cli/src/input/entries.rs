//! `--entries FILE`: a player's attempt, typed as a grid of its own.

use std::path::{Path, PathBuf};

use garns::Draft;

use super::{Inputs, Item, Source};
use crate::console::{CliResult, Console, Stop};
use crate::locale::translate;
use crate::say;

// The option, for the commands that look at a player's position.
#[derive(clap::Args)]
pub struct Entries {
    #[arg(long, value_name = "FILE", help = translate(say::help_entries()))]
    entries: Option<PathBuf>,
}

impl Entries {
    pub fn is_given(&self) -> bool {
        self.entries.is_some()
    }

    /// The source that `path` names, with the source of the attempt attached if there is one.
    pub fn source(
        &self,
        inputs: &Inputs,
        path: Option<&Path>,
        console: &mut Console,
    ) -> CliResult<Source> {
        let mut puzzle = inputs.single_source(path, console)?;
        if let Some(entries) = &self.entries {
            // `--from` is about the puzzle. The attempt is often typed in a simpler format.
            let attempt = inputs.source_in(None, Some(entries))?;
            if puzzle.is_stdin() && attempt.is_stdin() {
                return Err(Stop::because(say::both_on_stdin()));
            }
            puzzle.attempt = Some(Box::new(attempt.or_first_sheet(console)?));
        }
        Ok(puzzle)
    }
}

impl Source {
    /// The board that the player is working on. With `--entries`, the source must hold exactly one
    /// board, and the attempt is laid over it. Otherwise this is the first board, with a warning if
    /// there are more. The caller prints the board's own warnings, with [`Item::print_warnings`].
    pub fn position(&self, console: &mut Console) -> CliResult<Item<'_>> {
        let Some(attempt) = &self.attempt else {
            return self.first_item(console);
        };
        let puzzle = self.only_board(console)?;
        // A player's few digits need not show the layout, so the puzzle's is taken.
        let geometry = puzzle.board().geometry();
        let entries = match geometry.layout().zip(geometry.box_shape()) {
            Some((layout, boxes)) => attempt
                .in_layout(layout, boxes, console)?
                .only_board(console)?,
            None => attempt.only_board(console)?,
        };
        let draft = puzzle.with_attempt(entries);
        Ok(Item {
            source: self,
            index: 1,
            draft: Box::new(draft.map_err(|error| attempt.refusal(&error))?),
        })
    }

    fn only_board(&self, console: &mut Console) -> CliResult<Draft> {
        let mut boards = self.open(console)?;
        let mut next = || {
            boards
                .next()
                .transpose()
                .map_err(|error| self.refusal(&error))
        };
        let first = next()?.ok_or_else(|| Stop::because(self.at(None, say::no_board())))?;
        if let Some(second) = next()? {
            let cause = say::entries_need_one_board();
            return Err(Stop::because(self.at(Some(second.start()), cause)));
        }
        console.progress.stop();
        Ok(first)
    }
}

impl Item<'_> {
    /// The source and the text of the attempt if `is_in_attempt`, and otherwise those of the puzzle.
    /// [`Finding::is_in_attempt`](garns::Finding::is_in_attempt) tells which a finding points into.
    pub fn origin(&self, is_in_attempt: bool) -> (&Source, &Draft) {
        match (&self.source.attempt, self.draft.attempt()) {
            (Some(source), Some(draft)) if is_in_attempt => (source, draft),
            _ => (self.source, &self.draft),
        }
    }
}
