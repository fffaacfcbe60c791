//! Sends each record to its output, and counts the boards.

use std::collections::BTreeMap;

use garns::batch::{Record, Verdict};
use garns::phrase::{count, joined};
use garns::{AddedColumn, Rejection};

use super::judge::Judgement;
use super::output::Outputs;
use super::table::Table;
use super::twins::Twins;
use crate::console::{CliResult, Console, Stop};
use crate::input::{Source, is_about_one_board};
use crate::locale::translate;
use crate::say;

pub struct Sorter<'a> {
    columns: &'a [AddedColumn],
    /// With `--add`, the table of the present source, once its first record has been seen.
    table: Option<Table<'a>>,
    /// The table of the last source that had one.
    last_table: Option<Table<'a>>,
    outputs: Outputs,
    twins: Twins,
    /// Whether the last shared text ended with the `[` of a JSON list.
    is_list_open: bool,
    passed: u64,
    rejected: BTreeMap<Rejection, u64>,
}

impl<'a> Sorter<'a> {
    pub fn new(outputs: Outputs, twins: Twins, columns: &'a [AddedColumn]) -> Self {
        Sorter {
            columns,
            table: None,
            last_table: None,
            outputs,
            twins,
            is_list_open: false,
            passed: 0,
            rejected: BTreeMap::new(),
        }
    }

    pub fn start_source(&mut self) {
        self.outputs.start_source();
        self.last_table = self.table.take().or(self.last_table.take());
    }

    pub fn sort(
        &mut self,
        source: &Source,
        record: &Record,
        judgements: &[Judgement],
        console: &mut Console,
    ) -> CliResult {
        self.require_table(source, record, judgements, console)?;
        let with_names = self
            .table
            .as_mut()
            .map(|table| table.shared_text(record.shared_text()));
        self.outputs.write_shared(
            with_names.as_deref().unwrap_or(record.shared_text()),
            record,
            console,
        )?;
        if let Some(&last) = record.shared_text().trim_ascii_end().last() {
            self.is_list_open = last == b'[';
        }
        match record.verdicts() {
            [] => {
                if std::mem::take(&mut self.is_list_open) {
                    console.error(source.at(None, say::list_is_not_closed()));
                }
                Ok(())
            }
            // An empty input gives an error, but is not counted as a record.
            verdicts @ [Err(_)] if record.text().trim_ascii().is_empty() => {
                print_warnings(source, verdicts, console);
                Ok(())
            }
            [Ok(Verdict::Clean(run))] if judgements.is_empty() => {
                console.progress.set_position(run.first_line());
                self.passed += run.count();
                self.outputs.write_text(record.text(), true, console)
            }
            [Ok(Verdict::Clean(_))] => {
                for (text, judgement) in record.texts_of_run().into_iter().zip(judgements) {
                    let boards = std::slice::from_ref(judgement);
                    let reason = self.decide(source, text, boards, console)?;
                    self.write(text, boards, reason, console)?;
                }
                Ok(())
            }
            verdicts => {
                print_warnings(source, verdicts, console);
                let reason = self.decide(source, record.text(), judgements, console)?;
                let text = self.outputs.text_of(record, reason.is_none());
                self.write(text, judgements, reason, console)
            }
        }
    }

    /// With `--add`, refuses a source that is no table, and reports a later record that is no row.
    fn require_table(
        &mut self,
        source: &Source,
        record: &Record,
        boards: &[Judgement],
        console: &mut Console,
    ) -> CliResult {
        if self.columns.is_empty() || record.text().trim_ascii().is_empty() {
            return Ok(());
        }
        let refusal = source.at(
            boards.first().and_then(|board| board.place),
            say::not_a_table(),
        );
        match &mut self.table {
            Some(table) => {
                if !table.holds(record, boards, source) {
                    console.error(refusal);
                }
            }
            None if source.is_picture() => return Err(Stop::unreadable(refusal)),
            None => {
                let table = Table::of(record, boards, self.columns, source, console)
                    .ok_or_else(|| Stop::unreadable(refusal))?;
                if self
                    .last_table
                    .as_ref()
                    .is_some_and(|last| !last.is_like(&table))
                {
                    return Err(Stop::unreadable(source.at(None, say::other_columns())));
                }
                self.table = Some(table);
            }
        }
        Ok(())
    }

    fn write(
        &mut self,
        text: &[u8],
        boards: &[Judgement],
        reason: Option<Rejection>,
        console: &mut Console,
    ) -> CliResult {
        let fields = match boards {
            [board] => &board.fields[..],
            _ => &[],
        };
        let extended = self
            .table
            .as_ref()
            .map(|table| table.record(text, fields, reason));
        self.outputs.write_text(
            extended.as_deref().unwrap_or(text),
            reason.is_none(),
            console,
        )
    }

    /// Says why a record is rejected, if it is, and counts its boards. It passes only if all of its boards do.
    fn decide(
        &mut self,
        source: &Source,
        text: &[u8],
        boards: &[Judgement],
        console: &mut Console,
    ) -> CliResult<Option<Rejection>> {
        if self
            .table
            .as_ref()
            .is_some_and(|table| table.is_too_long(text))
        {
            console.warn(source.at(
                boards.first().and_then(|board| board.place),
                say::row_too_long(),
            ));
            *self.rejected.entry(Rejection::Unreadable).or_default() += 1;
            return Ok(Some(Rejection::Unreadable));
        }
        let mut reasons = Vec::with_capacity(boards.len());
        for (nth, board) in boards.iter().enumerate() {
            console
                .progress
                .set_position(board.place.map_or(0, garns::Span::line));
            if let Some(error) = &board.failure {
                console.error(source.at(board.place, error.message()));
            }
            reasons.push(
                board
                    .reason
                    .or_else(|| self.twins.reason(source, board, &boards[..nth], console)),
            );
        }
        let first_reason = reasons.iter().copied().flatten().next();
        if first_reason.is_none() {
            self.twins.remember(boards);
            self.passed += boards.len() as u64;
            for position in boards.iter().filter_map(|board| board.position.as_ref()) {
                console.write_users_bytes(format!("{position}\n").as_bytes())?;
            }
            return Ok(None);
        }
        for (reason, board) in reasons.into_iter().zip(boards) {
            if reason.is_none() {
                console.warn(source.at(board.place, say::cannot_be_parted()));
            }
            *self
                .rejected
                .entry(reason.unwrap_or(Rejection::BesideRejected))
                .or_default() += 1;
        }
        Ok(first_reason)
    }

    pub fn finish(self, console: &mut Console) -> CliResult {
        self.outputs.finish(console)?;
        let all = self.passed + self.rejected.values().sum::<u64>();
        if all == 0 {
            return Ok(());
        }
        let records = count(all, say::records());
        let reasons = self
            .rejected
            .iter()
            .map(|(reason, number)| format!("{number} {}", translate(reason)));
        match reasons.collect::<Vec<_>>().as_slice() {
            [] => console.stderr_line(say::all_kept(records)),
            reasons => {
                console.stderr_line(say::some_kept(self.passed, records, joined(reasons, ", ")))
            }
        }
        Ok(())
    }
}

/// Says what cannot be read, and which rules go unchecked.
fn print_warnings(
    source: &Source,
    verdicts: &[Result<Verdict, garns::Error>],
    console: &mut Console,
) {
    for verdict in verdicts {
        match verdict {
            Ok(Verdict::Board(draft)) => source.warn_of_unchecked(draft, console),
            Ok(Verdict::Clean(_)) => {}
            Err(error) if is_about_one_board(error) => {
                console.warn(source.at(error.span(), error.message()))
            }
            Err(error) => console.error(source.at(error.span(), error.message())),
        }
    }
}
