//! Quotes the user's own lines with labels, as a compiler does.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use garns::phrase::{Say, is_unprintable};
use garns::{Draft, Span};

use crate::console::{CliResult, Console};
use crate::input::{Item, Source};
use crate::locale::translate;
use crate::say;

/// Labels further apart than this are not shown together.
const MAX_LINES: u64 = 2000;

/// A quoted line is trimmed around its labels to fit in this many columns.
const WIDTH: usize = 120;

/// Words that point to a place in the input.
pub struct Label {
    span: Span,
    text: String,
    kind: AnnotationKind,
    is_in_attempt: bool,
}

impl Label {
    /// A label on the place that is at fault.
    pub fn primary(span: Span, text: impl Say) -> Self {
        Label {
            span,
            text: translate(text),
            kind: AnnotationKind::Primary,
            is_in_attempt: false,
        }
    }

    /// A label on a place that helps to explain the fault.
    pub fn secondary(span: Span, text: impl Say) -> Self {
        Label {
            span,
            text: translate(text),
            kind: AnnotationKind::Context,
            is_in_attempt: false,
        }
    }

    /// Says whether its place is in the file of `--entries`, and not in that of the puzzle.
    pub fn in_attempt(self, is_in_attempt: bool) -> Self {
        Label {
            is_in_attempt,
            ..self
        }
    }
}

/// Prints `heading`, the lines that `labels` point into, and a closing `help`. The first label
/// gives the place.
pub fn print<'a>(
    console: &mut Console,
    item: &'a Item,
    heading: Group<'a>,
    labels: &'a [Label],
    help: Option<String>,
) -> CliResult {
    let Some(first) = labels.first() else {
        return Ok(());
    };
    let mut group = heading;
    for is_in_attempt in [first.is_in_attempt, !first.is_in_attempt] {
        let own = labels
            .iter()
            .filter(|label| label.is_in_attempt == is_in_attempt);
        group = with_place(group, item.origin(is_in_attempt), own.collect());
    }
    if let Some(help) = help {
        group = group.element(Level::HELP.with_name(translate(say::help())).message(help));
    }
    let renderer = if console.is_coloured() {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    console.line(renderer.term_width(WIDTH).render(&[group]))
}

/// Adds the lines of one source that `labels` point into or, if they were not kept, just the place.
fn with_place<'a>(
    group: Group<'a>,
    (source, draft): (&'a Source, &Draft),
    mut labels: Vec<&'a Label>,
) -> Group<'a> {
    let Some(first) = labels.first().map(|label| label.span) else {
        return group;
    };
    if !is_quotable(draft, first) {
        let place = Origin::path(source.label_at(first))
            .line(first.line() as usize)
            .char_column(first.column() as usize);
        return group.element(place);
    }
    labels.retain(|label| {
        label.span.line().abs_diff(first.line()) < MAX_LINES && is_quotable(draft, label.span)
    });
    group.element(quote(draft, &labels).path(source.label_at(first)))
}

/// Whether the draft kept the text in which `span` starts.
fn is_quotable(draft: &Draft, span: Span) -> bool {
    match draft.source_line(span.line()) {
        Some(line) => span.column() as usize <= line.chars().count() + 1,
        None => false,
    }
}

/// The lines from the first label to the last, with the labels attached.
fn quote<'a>(draft: &Draft, labels: &[&'a Label]) -> Snippet<'a, Annotation<'a>> {
    let numbers = labels.iter().map(|label| label.span.line());
    let first = numbers.clone().min().unwrap_or(1);
    let last = numbers.max().unwrap_or(1);
    let mut lines: Vec<String> = Vec::new();
    for number in first..=last {
        let line = draft.source_line(number).unwrap_or_default();
        lines.push(line.chars().map(visible).collect());
    }
    let mut snippet = Snippet::source(lines.join("\n"))
        .line_start(first as usize)
        .fold(true);
    for label in labels {
        let span = label.span;
        let line = (span.line() - first) as usize;
        let start = byte_offset(&lines, line, span.column());
        let end = byte_offset(&lines, line, span.column().saturating_add(span.width()));
        snippet = snippet.annotation(label.kind.span(start..end).label(&label.text));
    }
    snippet
}

/// Where a column of `lines[line]` is, in bytes, once the lines are joined with line feeds.
fn byte_offset(lines: &[String], line: usize, column: u32) -> usize {
    let before: usize = lines[..line].iter().map(|text| text.len() + 1).sum();
    match lines[line].char_indices().nth(column as usize - 1) {
        Some((offset, _)) => before + offset,
        None => before + lines[line].len(),
    }
}

/// Replaces a character that could steer the terminal with a harmless one, such as `␛` for Escape.
/// It is always one character for one, so the columns stay true.
fn visible(c: char) -> char {
    match c {
        '\t' => c,
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
