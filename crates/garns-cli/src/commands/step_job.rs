//! What `hint` and `explain` share: reading the positions, and writing the steps in each format.

use std::io::Write;
use std::path::PathBuf;

use garns::{Error, Explanation, HintLevel, StepStatus, Walkthrough};

use crate::console::{CliResult, Console, Stop};
use crate::input::{Entries, Inputs, Item};
use crate::options::PageFormat;
use crate::{print, puzzles, say};

pub struct StepJob<'a> {
    pub files: &'a [PathBuf],
    pub entries: &'a Entries,
    pub format: PageFormat,
    pub level: HintLevel,
}

impl StepJob<'_> {
    /// Finds the steps for each board with `work`. `print_pretty` shows them to a person.
    pub fn run(
        &self,
        inputs: &Inputs,
        console: &mut Console,
        work: impl Fn(&Item) -> Result<Explanation, Error> + Sync,
        print_pretty: impl Fn(&mut Console, &Item, &Explanation) -> CliResult,
    ) -> CliResult {
        let mut walkthrough = Walkthrough::new(console.lang).level(self.level);
        let mut is_first = true;
        let mut show = |console: &mut Console, item: &Item, steps: &Explanation| {
            console.fail_if(!matches!(
                steps.status(),
                StepStatus::Step | StepStatus::Solved
            ));
            item.print_warnings(console);
            match self.format {
                PageFormat::Json => print::json(
                    console,
                    item,
                    garns::json::explanation(steps, self.level, console.lang),
                )?,
                PageFormat::Html => console.write_all(walkthrough.add(steps).as_bytes())?,
                PageFormat::Pretty => {
                    if !std::mem::take(&mut is_first) {
                        console.line("")?;
                    }
                    print_pretty(console, item, steps)?;
                }
            }
            puzzles::print_rule_notes(item, console);
            Ok(())
        };
        if self.entries.is_given() {
            if self.files.len() > 1 {
                return Err(Stop::because(say::entries_need_one_file()));
            }
            let source =
                self.entries
                    .source(inputs, self.files.first().map(PathBuf::as_path), console)?;
            let item = source.position(console)?;
            let steps = work(&item).map_err(|error| Stop::because(item.at_start(error)))?;
            show(console, &item, &steps)?;
        } else {
            let sources = inputs.sources(self.files, console)?;
            inputs.par_map_boards(&sources, console, work, |console, item, steps, _| {
                show(console, &item, &steps)
            })?;
        }
        Ok(console.write_all(walkthrough.finish().as_bytes())?)
    }
}
