//! All the boards of some sources, held together for `archive` and `diff`.

use garns::{Message, PrintedBoard};
use garns_base::limits;

use super::{Inputs, Source};
use crate::console::{CliResult, Console, Stop};
use crate::say;

#[derive(Default)]
pub struct Publication {
    pub boards: Vec<PrintedBoard>,
    /// What was reported about the files, pages and grids that could not be read.
    pub errors: Vec<Message>,
    #[cfg(feature = "scan")]
    pub scans: super::pictures::KeptScans,
}

impl Inputs {
    /// Reads pictures and texts alike. What cannot be read is reported, and costs no other board.
    pub fn publication(
        &self,
        sources: Vec<Source>,
        console: &mut Console,
    ) -> CliResult<Publication> {
        let mut publication = Publication::default();
        console.errors = Some(Vec::new());
        let mut rereadable = Vec::new();
        for source in sources {
            rereadable.push(source.rereadable(console)?);
        }
        let mut sources = rereadable.into_iter().peekable();
        #[cfg_attr(not(feature = "scan"), allow(clippy::while_let_on_iterator))]
        while let Some(source) = sources.next() {
            #[cfg(feature = "scan")]
            if source.is_picture() {
                // Pictures that follow each other are read side by side, under one progress bar.
                let rest = std::iter::from_fn(|| sources.next_if(Source::is_picture));
                let pictures = std::iter::once(source).chain(rest).collect();
                publication.scans.read(
                    pictures,
                    self.threads(),
                    console,
                    &mut publication.boards,
                )?;
                continue;
            }
            self.for_each_board(&[source.with_labels_as_titles()], console, |_, item| {
                if publication.boards.len() == limits::ARCHIVED_BOARDS {
                    return Err(Stop::because(
                        item.at_start(say::too_many_to_hold(limits::ARCHIVED_BOARDS)),
                    ));
                }
                let name = if item.source.sheet().is_some() {
                    &item.source.label
                } else {
                    &item.source.name
                };
                publication
                    .boards
                    .push(PrintedBoard::new(name, item.index, &item.draft));
                Ok(())
            })?;
        }
        publication.errors = console.errors.take().unwrap_or_default();
        Ok(publication)
    }
}
