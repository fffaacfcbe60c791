//! Works out the text that turns the input into a repaired board.
//!
//! A repair keeps the user's own layout and spelling. The tokens of each row are compared with the
//! repaired values, and only those that differ are replaced. In a file that writes `0` for an empty
//! cell, for example, a spurious clue becomes `0` and not `.`.

use itertools::Itertools;

use super::Case;
use super::readings::Reading;
use super::slip::Slip;
use crate::draft::{Draft, SourceToken};
use crate::sort::sorted_by_key;
use crate::span::Span;

/// The sum is looked for within this many characters from the start of its cage.
const CAGE_OPENING_CHARS: u32 = 40;

type Replacement = (Span, String);

/// The replacements in the order of the input, or `None` if the input cannot be edited in place.
pub(super) fn replacements(case: &Case, reading: &Reading) -> Option<Vec<Replacement>> {
    let mut replacements = Vec::new();
    let rows = reading.cells.chunks(case.token_rows[0].cells);
    for (token_row, values) in case.token_rows.iter().zip(rows) {
        replacements.extend(replace_row(case, &token_row.tokens, values)?);
    }
    if !replacements.is_empty() && !cells_are_editable(case) {
        return None;
    }
    for slip in &reading.slips {
        if let Slip::Sum {
            cage,
            read,
            printed,
            ..
        } = slip
        {
            replacements.push((sum_span(case.draft, *cage, read)?, printed.to_string()));
        }
    }
    Some(sorted_by_key(replacements, |(span, _)| *span))
}

fn replace_row(case: &Case, row: &[SourceToken], values: &[u8]) -> Option<Vec<Replacement>> {
    // What follows the last slip stays where it is, between the same bars of a frame. One token is
    // always left over, for added cells to follow.
    let from_the_end = row.iter().rev().zip(values.iter().rev());
    let matching = from_the_end
        .take_while(|(token, value)| holds(token, **value))
        .count();
    let untouched = matching.min(row.len().min(values.len()).checked_sub(1)?);
    let tokens = &row[..row.len() - untouched];
    let values = &values[..values.len() - untouched];

    let mut replacements = Vec::new();
    for (token, &value) in tokens.iter().zip(values) {
        if !holds(token, value) {
            replacements.push((token.span, spelling(case, value)?));
        }
    }
    let end = tokens.last()?.span.end();
    if tokens.len() > values.len() {
        let last_kept = tokens[values.len() - 1].span.end();
        replacements.push((last_kept.up_to(end)?, String::new()));
    } else if tokens.len() < values.len() {
        let separator = separator(case.draft, row)?;
        let mut added = String::new();
        for &value in &values[tokens.len()..] {
            added += &separator;
            added += &spelling(case, value)?;
        }
        replacements.push((end, added));
    }
    Some(replacements)
}

fn holds(token: &SourceToken, value: u8) -> bool {
    token.value == Some(value.into())
}

/// How this board writes a value. Above 9 × 9 it cannot be known unless the board holds the value.
fn spelling(case: &Case, value: u8) -> Option<String> {
    match case.tokens().find(|token| holds(token, value)) {
        Some(token) => case.draft.text_at(token.span),
        None if value == 0 => Some(".".to_owned()),
        None if case.draft.board.size() <= 9 => Some(value.to_string()),
        None => None,
    }
}

/// What stands between the first two tokens of a row.
fn separator(draft: &Draft, row: &[SourceToken]) -> Option<String> {
    match row.first()?.span.end().up_to(row.get(1)?.span) {
        Some(gap) => draft.text_at(gap),
        None => Some(" ".to_owned()),
    }
}

/// Whether each cell stands in the input as plain text of its own. In a link they do not. An escape
/// is longer than what it stands for, and some editors write an empty cell as an object.
fn cells_are_editable(case: &Case) -> bool {
    let mut neighbours = case.tokens().tuple_windows();
    let are_apart = neighbours.all(|(a, b)| a.span.end() <= b.span && a.span != b.span);
    let mut texts = case.tokens().map(|token| case.draft.text_at(token.span));
    are_apart && texts.all(|text| text.is_some_and(|text| !text.contains(['{', '\\'])))
}

/// Where the sum of a cage stands, in the formats that write it after the word `cage`.
pub(super) fn sum_span(draft: &Draft, cage: usize, read: &str) -> Option<Span> {
    if let Some(unreadable) = draft.unreadable_sums.iter().find(|sum| sum.cage == cage) {
        return Some(unreadable.span);
    }
    let start = *draft.cage_spans.get(cage)?;
    let text = draft.text_at(Span::new(start.line(), start.column(), CAGE_OPENING_CHARS))?;
    let mut words = text.split([' ', '\t', '~']).filter(|word| !word.is_empty());
    if !words.next()?.eq_ignore_ascii_case("cage") || words.next()? != read {
        return None;
    }
    let column = start.column() + text.find(read)? as u32;
    Some(Span::new(start.line(), column, read.len() as u32))
}
