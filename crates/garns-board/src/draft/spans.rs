//! A compact list of places in the input.

use garns_base::Span;

/// The spans of a list of tokens, at about a byte each, since a board can have 10⁸ cells.
///
/// Most tokens are narrow and follow closely on the one before. Such a token is stored as a *step*:
/// one byte that holds the gap and the width. Any other token is stored whole, as an *anchor*. In
/// `5  12`, the `5` is an anchor, and the `12` is a step with a gap of 2 and a width of 2.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spans {
    steps: Vec<u8>,
    anchors: Vec<(usize, Span)>,
    last: Option<Span>,
    /// This many spans at the start are of one character each, with no gaps, as in a one-line board.
    side_by_side: usize,
}

/// Every 256th token is an anchor, so looking up a span never adds up more steps than that.
const ANCHOR_EVERY: usize = 256;
/// The low bits of a step hold the width, and the rest hold the gap.
const WIDTH_BITS: u32 = 3;
/// A step with this gap means that the token starts in column 1 of the next line.
const NEXT_LINE: u32 = 31;

impl Spans {
    pub fn with_capacity(count: usize) -> Self {
        Spans {
            steps: Vec::with_capacity(count),
            ..Spans::default()
        }
    }

    /// Up to 256 spans of one character each, the first at `start`.
    pub fn side_by_side(count: usize, start: Span) -> Self {
        let last = nth_in_row(start, 1, count - 1);
        Spans {
            steps: vec![1; count],
            anchors: vec![(0, start)],
            last: Some(last),
            side_by_side: count,
        }
    }

    #[inline]
    pub fn push(&mut self, span: Span) {
        match self.gap_before(span) {
            Some(gap)
                if span.width() < 1 << WIDTH_BITS
                    && !self.steps.len().is_multiple_of(ANCHOR_EVERY) =>
            {
                self.steps.push((gap << WIDTH_BITS | span.width()) as u8);
            }
            _ => {
                self.anchors.push((self.steps.len(), span));
                self.steps.push(0);
            }
        }
        self.last = Some(span);
    }

    /// The gap from the last span to `span`, if a step can hold it.
    #[inline]
    fn gap_before(&self, span: Span) -> Option<u32> {
        let end = self.last?.end();
        match span.line().checked_sub(end.line())? {
            0 => span
                .column()
                .checked_sub(end.column())
                .filter(|&gap| gap < NEXT_LINE),
            1 if span.column() == 1 => Some(NEXT_LINE),
            _ => None,
        }
    }

    /// Adds `count` spans of one character each, the first at `start` and the others `step` columns
    /// apart.
    #[inline]
    pub fn push_row(&mut self, count: usize, start: Span, step: u32) {
        let needs_anchor =
            self.steps.len() % ANCHOR_EVERY + count > ANCHOR_EVERY || step > NEXT_LINE;
        if needs_anchor || count == 0 {
            for nth in 0..count {
                self.push(nth_in_row(start, step, nth));
            }
            return;
        }
        self.push(nth_in_row(start, step, 0));
        let next = ((step - 1) << WIDTH_BITS | 1) as u8;
        self.steps.resize(self.steps.len() + count - 1, next);
        self.last = Some(nth_in_row(start, step, count - 1));
    }

    /// Adds spans of these widths, which must be below 8. One space separates each from the one
    /// before.
    #[inline]
    pub fn push_spaced(&mut self, widths: impl Iterator<Item = u32>) {
        let Some(mut span) = self.last else { return };
        for width in widths {
            span = Span::new(
                span.line(),
                span.column().wrapping_add(span.width() + 1),
                width,
            );
            if self.steps.len().is_multiple_of(ANCHOR_EVERY) {
                self.anchors.push((self.steps.len(), span));
            }
            self.steps.push((1 << WIDTH_BITS | width) as u8);
        }
        self.last = Some(span);
    }

    pub fn get(&self, index: usize) -> Option<Span> {
        if index < self.side_by_side {
            return Some(nth_in_row(self.anchors[0].1, 1, index));
        }
        let steps = self.steps.get(..=index)?;
        let (start, anchor) =
            self.anchors[self.anchors.partition_point(|&(at, _)| at <= index) - 1];
        let Some((&last, between)) = steps[start + 1..].split_last() else {
            return Some(anchor);
        };
        // Within one line the steps just add up, which the compiler does many at a time.
        if between.iter().fold(0, |most, &step| most.max(step)) < (NEXT_LINE << WIDTH_BITS) as u8 {
            let advance: u16 = between.iter().copied().map(gap_and_width).sum();
            let width = anchor.width() + u32::from(advance);
            return Some(step_from(anchor.with_width(width), last));
        }
        Some(steps[start + 1..].iter().copied().fold(anchor, step_from))
    }

    pub fn iter(&self) -> impl Iterator<Item = Span> {
        let mut anchors = self.anchors.iter().peekable();
        self.steps
            .iter()
            .enumerate()
            .scan(Span::new(0, 0, 0), move |span, (index, &step)| {
                let anchor = anchors.next_if(|&&(at, _)| at == index);
                *span = anchor.map_or_else(|| step_from(*span, step), |&(_, anchor)| anchor);
                Some(*span)
            })
    }

    pub fn all_at(&mut self, span: Span) {
        let count = self.steps.len();
        *self = Spans::default();
        for _ in 0..count {
            self.push(span);
        }
    }

    pub fn last(&self) -> Option<Span> {
        self.last
    }
}

/// The span of the `nth` character in a row that begins at `start`, with `step` columns to each.
#[inline]
fn nth_in_row(start: Span, step: u32, nth: usize) -> Span {
    Span::new(start.line(), start.column() + nth as u32 * step, 1)
}

/// The number of columns that a step within one line covers.
#[inline]
fn gap_and_width(step: u8) -> u16 {
    u16::from((step >> WIDTH_BITS) + step % (1 << WIDTH_BITS))
}

/// The span that `step` describes, given the span before it.
fn step_from(span: Span, step: u8) -> Span {
    let (gap, width) = (
        u32::from(step) >> WIDTH_BITS,
        u32::from(step) % (1 << WIDTH_BITS),
    );
    match gap {
        NEXT_LINE => Span::new(span.line() + 1, 1, width),
        _ => Span::new(span.line(), span.end().column() + gap, width),
    }
}

#[test]
fn spans_come_back_as_they_went_in() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut plain: Vec<Span> = (3..84).map(|column| Span::new(1, column, 1)).collect();
    for _ in 0..5000 {
        let end = plain[plain.len() - 1].end();
        plain.push(match random.u8(..10) {
            0 => Span::new(
                end.line() + random.u64(..3),
                random.u32(1..3),
                random.u32(..4),
            ),
            1 => Span::new(
                end.line(),
                end.column() + random.u32(..40),
                random.u32(..12),
            ),
            _ => Span::new(end.line(), end.column() + 1, 2),
        });
    }
    let mut spans = Spans::side_by_side(81, plain[0]);
    plain[81..].iter().for_each(|&span| spans.push(span));
    assert!(spans.iter().eq(plain.iter().copied()));
    for index in 0..=plain.len() {
        assert_eq!(spans.get(index), plain.get(index).copied());
    }
}
