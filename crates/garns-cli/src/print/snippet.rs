//! Quotes the user's own lines with labels, as a compiler does.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use garns::phrase::is_unprintable;
use garns::{Draft, Span};

use crate::console::{Console, Done};
use crate::input::Item;

/// Labels further apart than this are not shown together.
const MAX_LINES: u64 = 2000;

pub struct Label {
    pub span: Span,
    pub text: String,
    pub is_primary: bool,
}

/// Prints `heading`, the lines that `labels` point into, and a closing `help`. The first label
/// gives the place.
pub fn print<'a>(
    console: &mut Console,
    item: &'a Item,
    heading: Group<'a>,
    labels: &'a [Label],
    help: Option<String>,
) -> Done {
    let Some(first) = labels.first() else {
        return Ok(());
    };
    let is_quotable = |label: &&Label| {
        let line = item.draft.source_line(label.span.line());
        label.span.line().abs_diff(first.span.line()) < MAX_LINES
            && line.is_some_and(|line| line.chars().count() + 1 >= label.span.column() as usize)
    };
    let labels: Vec<&Label> = labels.iter().filter(is_quotable).collect();
    let mut group = match is_quotable(&first) {
        true => heading.element(quote(&item.draft, &labels).path(&item.source.label)),
        false => heading.element(
            Origin::path(&item.source.label)
                .line(first.span.line() as usize)
                .char_column(first.span.column() as usize),
        ),
    };
    if let Some(help) = help {
        group = group.element(
            Level::HELP
                .with_name(crate::args::help(crate::say::help()))
                .message(help),
        );
    }
    let renderer = if console.is_coloured() {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    console.line(renderer.term_width(120).render(&[group]))
}

fn quote<'a>(
    draft: &Draft,
    labels: &[&'a Label],
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let numbers = || labels.iter().map(|label| label.span.line());
    let (first, last) = (numbers().min().unwrap_or(1), numbers().max().unwrap_or(1));
    let lines: Vec<String> = (first..=last)
        .map(|number| {
            draft
                .source_line(number)
                .unwrap_or_default()
                .chars()
                .map(visible)
                .collect()
        })
        .collect();
    let offset = |line: u64, column: u32| {
        let (before, text) = (
            &lines[..(line - first) as usize],
            &lines[(line - first) as usize],
        );
        let within = text
            .char_indices()
            .nth(column as usize - 1)
            .map_or(text.len(), |(at, _)| at);
        before.iter().map(|line| line.len() + 1).sum::<usize>() + within
    };
    let annotations = labels.iter().map(
        |Label {
             span,
             text,
             is_primary,
         }| {
            let kind = if *is_primary {
                AnnotationKind::Primary
            } else {
                AnnotationKind::Context
            };
            let end = span.column().saturating_add(span.width());
            kind.span(offset(span.line(), span.column())..offset(span.line(), end))
                .label(text)
        },
    );
    let annotations: Vec<_> = annotations.collect();
    Snippet::source(lines.join("\n"))
        .line_start(first as usize)
        .fold(true)
        .annotations(annotations)
}

/// One character for one, so that columns stay true and nothing steers the terminal.
fn visible(c: char) -> char {
    match c {
        '\t' => c,
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
