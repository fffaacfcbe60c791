//! Quotes the user's own lines with labels, as a compiler does.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use garns::phrase::{Say, is_unprintable};
use garns::{Draft, Span};

use crate::console::{CliResult, Console};
use crate::input::Item;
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
}

impl Label {
    /// A label on the place that is at fault.
    pub fn primary(span: Span, text: impl Say) -> Self {
        Label {
            span,
            text: translate(text),
            kind: AnnotationKind::Primary,
        }
    }

    /// A label on a place that helps to explain the fault.
    pub fn secondary(span: Span, text: impl Say) -> Self {
        Label {
            span,
            text: translate(text),
            kind: AnnotationKind::Context,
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
    let mut group = if is_quotable(&item.draft, first.span) {
        let labels: Vec<&Label> = labels
            .iter()
            .filter(|label| label.span.line().abs_diff(first.span.line()) < MAX_LINES)
            .filter(|label| is_quotable(&item.draft, label.span))
            .collect();
        heading.element(quote(&item.draft, &labels).path(&item.source.label))
    } else {
        let place = Origin::path(&item.source.label)
            .line(first.span.line() as usize)
            .char_column(first.span.column() as usize);
        heading.element(place)
    };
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
