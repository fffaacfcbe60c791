//! Places in the input.

/// A stretch of one line of the input. Lines and columns count from 1, columns in characters.
///
/// A picture has no lines. There the line is the page, and the column is the board's position on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    line: u64,
    column: u32,
    width: u32,
}

impl Span {
    #[inline]
    #[doc(hidden)]
    pub const fn new(line: u64, column: u32, width: u32) -> Self {
        Span {
            line,
            column,
            width,
        }
    }

    /// The empty span at the start of the line after `line`.
    #[doc(hidden)]
    pub const fn after_line(line: u64) -> Self {
        Span::new(line + 1, 1, 0)
    }

    /// The place of a board in a picture: its page, and its position on that page, both from 1.
    pub fn on_page(page: u64, position: u32) -> Self {
        Span::new(page.max(1), position.max(1), 1)
    }

    /// Its line.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The column at which it starts.
    pub fn column(self) -> u32 {
        self.column
    }

    /// Its length in characters: 0 where it marks something that is missing.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The stretch from the start of this span to the start of `other`, if they share a line.
    #[doc(hidden)]
    pub fn up_to(self, other: Span) -> Option<Span> {
        if self.line != other.line {
            return None;
        }
        let width = other.column.checked_sub(self.column)?;
        Some(Span { width, ..self })
    }

    /// The span that starts where this one does, and has this width.
    #[doc(hidden)]
    #[inline]
    pub fn with_width(self, width: u32) -> Span {
        Span { width, ..self }
    }

    /// The empty span just after this one.
    #[inline]
    #[doc(hidden)]
    pub fn end(self) -> Span {
        Span::new(self.line, self.column.saturating_add(self.width), 0)
    }
}
