/// A board keeps this many bytes of its input for quoting. One that needs more is not quoted.
const BYTES_KEPT: usize = 256 << 10;

/// The lines of input that a board was read from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Excerpt {
    lines: Vec<(u64, String)>,
    bytes: usize,
}

impl Excerpt {
    /// Keeps a line. Lines come in order, and a later piece of the same line is ignored.
    pub fn keep(&mut self, number: u64, text: &str) {
        let is_new = self.lines.last().is_none_or(|(last, _)| *last < number);
        self.bytes = self
            .bytes
            .saturating_add(text.len() + size_of::<(u64, String)>());
        if is_new && self.bytes <= BYTES_KEPT {
            self.lines.push((number, text.to_owned()));
        }
    }

    /// The lines from `first` on.
    pub fn since(&self, first: u64) -> Excerpt {
        let lines = self
            .lines
            .iter()
            .filter(|(number, _)| *number >= first)
            .cloned()
            .collect();
        Excerpt {
            lines,
            bytes: self.bytes,
        }
    }

    pub fn line(&self, number: u64) -> Option<&str> {
        let index = self
            .lines
            .binary_search_by_key(&number, |(number, _)| *number)
            .ok()?;
        Some(&self.lines[index].1)
    }
}
