//! `garns repair --apply`: copies the inputs with the clear repairs made in place.

use garns::{ErrorKind, Span};

use super::mirror::Mirror;
use super::report::ReportFile;
use super::{Args, Totals};
use crate::console::{CliResult, Console, Stop};
use crate::input::{Inputs, Item, Source, for_each_part};
use crate::joining::{join, reads_the_same};
use crate::{print, say};

pub(super) struct Applier<'a> {
    pub args: &'a Args,
    pub inputs: &'a Inputs,
    pub totals: Totals,
    pub report: Option<ReportFile>,
}

impl Applier<'_> {
    /// Writes each source to a file of its own.
    pub fn write_files(
        &mut self,
        sources: &[Source],
        mirror: &Mirror,
        console: &mut Console,
    ) -> CliResult {
        for_each_part(sources, console, &mut |console, source| {
            let source = source.in_memory(console)?;
            let target = match mirror.target_for(&source) {
                Ok(target) => target,
                Err(Stop::Refused(cause)) => return Err(Stop::Unreadable(cause)),
                Err(stop) => return Err(stop),
            };
            match self.repaired_text(source, console)? {
                Some(text) => target.write(&text),
                None => Ok(()),
            }
        })
    }

    /// Writes the sources one after another to standard output.
    pub fn print(&mut self, sources: &[Source], console: &mut Console) -> CliResult {
        let mut texts = Vec::new();
        for_each_part(sources, console, &mut |console, source| {
            let source = source.in_memory(console)?;
            texts.extend(self.repaired_text(source, console)?);
            Ok(())
        })?;
        if let [only] = &texts[..] {
            return console.write_users_bytes(only.as_bytes());
        }
        // An empty input was reported already, and must not hold back the others.
        texts.retain(|text| !text.trim().is_empty());
        let joined = join(&texts);
        if !texts.is_empty() && !reads_the_same(&self.inputs.source(None)?, &texts, &joined) {
            return Err(Stop::because(say::cannot_join()));
        }
        console.write_users_bytes(joined.as_bytes())
    }

    /// The text of a source with its clear repairs made. Its format, its comments and every board that
    /// is left alone all stay as they were. A picture has no text to keep, so its boards are written in
    /// the sized format, and one without boards gives nothing.
    fn repaired_text(
        &mut self,
        source: Source,
        console: &mut Console,
    ) -> CliResult<Option<String>> {
        let (args, inputs, is_picture) = (self.args, self.inputs, source.is_picture());
        let mut replacements: Vec<(Span, String)> = Vec::new();
        let mut boards = Vec::new();
        inputs.par_map_boards(
            std::slice::from_ref(&source),
            console,
            |item| args.repair(item),
            |console, item, repair, _| {
                let choice = repair.clear_choice();
                let edits = choice.and_then(|choice| choice.replacements());
                if is_picture {
                    boards.push(
                        choice
                            .map_or(item.draft.board(), |choice| choice.board())
                            .to_string(),
                    );
                } else {
                    replacements.extend_from_slice(edits.unwrap_or_default());
                }
                let is_applied = if is_picture {
                    choice.is_some()
                } else {
                    edits.is_some()
                };
                self.note(&item, &repair, is_applied, console)
            },
        )?;
        if is_picture {
            return Ok(Some(boards.join("\n")).filter(|text| !text.is_empty()));
        }
        match garns::rewrite(source.bytes(), &replacements) {
            Ok(text) => Ok(Some(text)),
            // This error was already reported when the boards were read.
            Err(error) if error.kind() == ErrorKind::Io => Err(Stop::Reported),
            Err(error) => Err(source.refusal(&error)),
        }
    }

    fn note(
        &mut self,
        item: &Item,
        repair: &garns::Repair,
        is_applied: bool,
        console: &mut Console,
    ) -> CliResult {
        self.totals.add(item, repair, is_applied, console);
        print::repair::print_applied(console, item, repair, is_applied);
        match &mut self.report {
            Some(report) => report.add(item, repair, is_applied, console),
            None => Ok(()),
        }
    }
}
