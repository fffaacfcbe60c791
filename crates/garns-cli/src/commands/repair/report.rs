//! `--report`: a line of JSON for each board that was changed, or that needs a person.

use garns::{Repair, RepairStatus};
use serde::Serialize;

use crate::console::{CliResult, Console};
use crate::input::Item;
use crate::locale::translate;
use crate::new_file::NewFile;
use crate::{print, say};

pub(super) struct ReportFile(NewFile);

#[derive(Serialize)]
struct Action<R> {
    /// `changed` or `needs-person`.
    action: &'static str,
    message: String,
    #[serde(flatten)]
    repair: R,
}

impl ReportFile {
    pub fn new(file: NewFile, console: &mut Console) -> Self {
        console.refusals = Some(Vec::new());
        ReportFile(file)
    }

    pub fn add(
        &mut self,
        item: &Item,
        repair: &Repair,
        is_applied: bool,
        console: &mut Console,
    ) -> CliResult {
        self.add_refusals(console)?;
        let message = match print::repair::outcome(item, repair, is_applied) {
            Some(outcome) => translate(outcome),
            None if repair.status() == RepairStatus::Clean && item.draft.is_valid() => {
                return Ok(());
            }
            None => translate(say::entries_are_faulty()),
        };
        let action = Action {
            action: if is_applied {
                "changed"
            } else {
                "needs-person"
            },
            message,
            repair: garns::json::repair(repair, console.lang),
        };
        self.write(&print::json::record(item, action))
    }

    /// Adds the records that could not be read since the last board.
    fn add_refusals(&mut self, console: &mut Console) -> CliResult {
        for refusal in console.refusals.replace(Vec::new()).unwrap_or_default() {
            self.write(&Action {
                action: "needs-person",
                message: refusal.message,
                repair: refusal.place,
            })?;
        }
        Ok(())
    }

    fn write(&mut self, record: &impl Serialize) -> CliResult {
        let mut line = Vec::new();
        garns::json::write_line(record, &mut line)?;
        self.0.write(&line)
    }

    pub fn finish(mut self, console: &mut Console) -> CliResult {
        self.add_refusals(console)?;
        self.0.finish_job(console)
    }
}
