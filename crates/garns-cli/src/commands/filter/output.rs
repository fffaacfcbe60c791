//! The two outputs of `filter`: standard output for what passes, and a file for the rest.

use std::io::Write;

use garns::batch::Record;

use crate::console::{CliResult, Console};
use crate::new_file::NewFile;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Outputs {
    rejects: Option<NewFile>,
    /// The state of the output for rejects, and then of that for passes.
    states: [State; 2],
    is_at_start_of_source: bool,
    /// The text that was shared last, if it is a header that later files need not repeat.
    header: Option<Vec<u8>>,
}

/// What an output ends with.
#[derive(Clone, Copy, Default)]
struct State {
    last_byte: Option<u8>,
    /// Whether a record has been written since the last shared text.
    has_record: bool,
    /// Whether the last text came from an earlier source.
    follows_source: bool,
    /// Whether the last text had one line at most.
    is_one_line: bool,
}

impl Outputs {
    pub fn new(rejects: Option<NewFile>) -> Self {
        Outputs {
            rejects,
            states: Default::default(),
            is_at_start_of_source: true,
            header: None,
        }
    }

    pub fn start_source(&mut self) {
        self.is_at_start_of_source = true;
        for state in &mut self.states {
            state.follows_source = state.last_byte.is_some();
        }
    }

    /// Writes the text before a record to both outputs. Files with the same header get it once.
    pub fn write_shared(&mut self, record: &Record, console: &mut Console) -> CliResult {
        let mut text = record.shared_text();
        if std::mem::take(&mut self.is_at_start_of_source) {
            let header = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
            if self
                .header
                .replace(header.to_vec())
                .is_some_and(|last| last == header)
            {
                return Ok(());
            }
            if self.states[1].last_byte.is_some() {
                text = header;
            }
        } else if !text.trim_ascii().is_empty() {
            self.header = None;
        }
        for passes in [false, true] {
            self.write_text(text, passes, console)?;
            self.states[usize::from(passes)].has_record &= text.is_empty();
        }
        Ok(())
    }

    pub fn write_record(
        &mut self,
        record: &Record,
        passes: bool,
        console: &mut Console,
    ) -> CliResult {
        let state = &mut self.states[usize::from(passes)];
        match std::mem::replace(&mut state.has_record, true) {
            true => self.write_text(record.text(), passes, console),
            false => self.write_text(record.text_as_first(), passes, console),
        }
    }

    /// Writes some text. That of a new source starts on a line of its own and, unless the boards on
    /// both sides have one line each, after an empty one.
    pub fn write_text(&mut self, text: &[u8], passes: bool, console: &mut Console) -> CliResult {
        if text.is_empty() {
            return Ok(());
        }
        let is_one_line = starts_with_whole_board(text);
        let state = &mut self.states[usize::from(passes)];
        let mut line_breaks = 0;
        if std::mem::take(&mut state.follows_source) {
            line_breaks += usize::from(!matches!(state.last_byte, Some(b'\n' | b'\r')));
            line_breaks += usize::from(!is_one_line || !state.is_one_line);
        }
        (state.last_byte, state.is_one_line) = (text.last().copied(), is_one_line);
        for bytes in [&b"\n\n"[..line_breaks], text] {
            match (passes, &mut self.rejects) {
                (true, _) => console.write_users_bytes(bytes)?,
                (false, Some(rejects)) => rejects.write(bytes)?,
                (false, None) => {}
            }
        }
        Ok(())
    }

    /// The rejects get their name only if all the rest has been written too.
    pub fn finish(self, console: &mut Console) -> CliResult {
        console.flush()?;
        self.rejects.map_or(Ok(()), NewFile::finish)
    }
}

/// Whether a text is one line, or starts with a line that is long enough for a 9 × 9 board.
fn starts_with_whole_board(text: &[u8]) -> bool {
    const CELLS: usize = 81;
    !text
        .trim_ascii()
        .iter()
        .take(CELLS)
        .any(|byte| matches!(byte, b'\n' | b'\r'))
}
