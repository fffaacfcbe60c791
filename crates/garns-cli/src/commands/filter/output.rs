//! The two outputs of `filter`: standard output for what passes, and a file for the rest.

use std::io::Write;

use garns::batch::Record;

use crate::console::{CliResult, Console};
use crate::input::Source;
use crate::joining::keeps_the_boards;
use crate::new_file::NewFile;
use crate::say;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Outputs {
    rejects: Option<NewFile>,
    /// Whether the records that pass are copied. With `--at-step`, positions are written instead.
    copies_passing: bool,
    /// A source with the inputs' read options. It is used to test that the texts of two inputs
    /// still read as the same boards once they are joined.
    reader: Source,
    /// The state of each output, indexed by `passes`: first the rejects, and then standard output.
    states: [State; 2],
    is_at_start_of_source: bool,
    /// The header of the previous input. If the next input has the same header, it is not written
    /// again.
    header: Option<Vec<u8>>,
}

/// What an output ends with.
#[derive(Default)]
struct State {
    /// The text that was written last. Of a long text with a board on each line, only the last line
    /// is kept.
    last_text: Vec<u8>,
    /// Whether a record has been written since the last shared text.
    has_record: bool,
    /// Whether the last text came from an earlier source.
    follows_source: bool,
}

impl Outputs {
    pub fn new(rejects: Option<NewFile>, reader: Source, copies_passing: bool) -> Self {
        Outputs {
            copies_passing,
            rejects,
            reader,
            states: Default::default(),
            is_at_start_of_source: true,
            header: None,
        }
    }

    pub fn start_source(&mut self) {
        self.is_at_start_of_source = true;
        for state in &mut self.states {
            state.follows_source = !state.last_text.is_empty();
        }
    }

    /// Writes the text before a record to both outputs. Files with the same header get it once.
    pub fn write_shared(
        &mut self,
        mut text: &[u8],
        record: &Record,
        console: &mut Console,
    ) -> CliResult {
        if std::mem::take(&mut self.is_at_start_of_source) {
            let header = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
            if self
                .header
                .replace(header.to_vec())
                .is_some_and(|last| last == header)
            {
                return Ok(());
            }
            if !self.states[1].last_text.is_empty() {
                text = header;
            }
        } else if !text.trim_ascii().is_empty() {
            self.header = None;
        }
        for passes in [false, true] {
            self.write_before(text, record.text(), passes, console)?;
            self.states[usize::from(passes)].has_record &= text.is_empty();
        }
        Ok(())
    }

    /// The text of a record for one output. The first item of a list there has no comma before it.
    pub fn text_of<'a>(&mut self, record: &'a Record, passes: bool) -> &'a [u8] {
        let state = &mut self.states[usize::from(passes)];
        match std::mem::replace(&mut state.has_record, true) {
            true => record.text(),
            false => record.text_as_first(),
        }
    }

    pub fn write_text(&mut self, text: &[u8], passes: bool, console: &mut Console) -> CliResult {
        self.write_before(text, b"", passes, console)
    }

    /// Writes `text` to one output. `following` is the text that is likely to come next, which
    /// helps to choose the separator if `text` starts a new input.
    fn write_before(
        &mut self,
        text: &[u8],
        following: &[u8],
        passes: bool,
        console: &mut Console,
    ) -> CliResult {
        let is_wanted = if passes {
            self.copies_passing
        } else {
            self.rejects.is_some()
        };
        if text.is_empty() || !is_wanted {
            return Ok(());
        }
        let state = &mut self.states[usize::from(passes)];
        let mut gap = String::new();
        if std::mem::take(&mut state.follows_source) {
            gap = gap_between(&state.last_text, &[text, following].concat(), &self.reader)
                .unwrap_or_else(|| {
                    console.error(say::joined_output_misreads());
                    "\n\n".into()
                });
        }
        if !text.trim_ascii().is_empty() {
            state.last_text.clear();
        }
        state.last_text.extend_from_slice(last_board(text));
        for bytes in [gap.as_bytes(), text] {
            match (passes, &mut self.rejects) {
                (true, _) => console.write_users_bytes(bytes)?,
                (false, Some(rejects)) => rejects.write(bytes)?,
                (false, None) => {}
            }
        }
        Ok(())
    }

    /// Finishes both outputs. The file of rejects is only kept if standard output could be flushed.
    pub fn finish(self, console: &mut Console) -> CliResult {
        console.flush()?;
        self.rejects.map_or(Ok(()), |file| file.finish_job(console))
    }
}

/// The line breaks to put between the `last` text of one input and the `next` text of another, or
/// `None` if the boards would be misread either way. The next text starts on a new line. A blank
/// line comes before it, unless the boards on both sides have one line each.
fn gap_between(last: &[u8], next: &[u8], reader: &Source) -> Option<String> {
    let line_end = if last.ends_with(b"\n") || last.ends_with(b"\r") {
        ""
    } else {
        "\n"
    };
    let mut gaps = vec![format!("{line_end}\n")];
    if starts_with_whole_board(last) && starts_with_whole_board(next) {
        gaps.insert(0, line_end.to_owned());
    }
    let [last, next] = [last, next].map(String::from_utf8_lossy);
    gaps.into_iter()
        .find(|gap| keeps_the_boards(reader, [&last, &next], &format!("{last}{gap}{next}")))
}

/// The last line of a long text that has a board on each. Any other text is given whole.
fn last_board(text: &[u8]) -> &[u8] {
    const LONG: usize = 4096;
    if text.len() < LONG || !starts_with_whole_board(text) {
        return text;
    }
    let end_before = text
        .trim_ascii_end()
        .iter()
        .rposition(|&byte| byte == b'\n');
    &text[end_before.map_or(0, |end| end + 1)..]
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
