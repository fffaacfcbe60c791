//! Where the text of each board ends, so that a file can be cut into its records.

use garns_base::Span;

/// Where the text of a reader's latest result ends. Both spans are empty, and mark a position
/// between two characters.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The text of that board or error ends here.
    pub end: Span,
    /// The end of the latest text that opens or closes a list of records, such as `[` in JSON or
    /// `<opensudoku>` in XML. That text belongs to no record.
    pub syntax_end: Span,
}

impl Bounds {
    /// A place after all the input.
    pub const END_OF_INPUT: Span = Span::new(u64::MAX, 1, 0);

    /// The bounds of a failure that ends the reading, and so takes the rest of the text with it.
    pub fn to_end_of_input(self) -> Self {
        Bounds {
            end: Bounds::END_OF_INPUT,
            ..self
        }
    }
}

impl Default for Bounds {
    fn default() -> Self {
        let start = Span::after_line(0);
        Bounds {
            end: start,
            syntax_end: start,
        }
    }
}
