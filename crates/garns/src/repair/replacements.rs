//! Works out the text that turns the input into a repaired board.

use garns_base::Span;
use garns_base::sort::sorted_by_key;
use garns_board::{Draft, GridEditor, Replacement};

use super::Case;
use super::readings::Reading;
use super::slip::Slip;

/// The sum is looked for within this many characters from the start of its cage.
const CAGE_OPENING_CHARS: u32 = 40;

/// The replacements in the order of the input, or `None` if the input cannot be edited in place.
pub(super) fn replacements(case: &Case, reading: &Reading) -> Option<Vec<Replacement>> {
    let editor = GridEditor {
        draft: case.draft,
        rows: case.token_rows,
    };
    let mut replacements = Vec::new();
    let mut cells = reading.cells.iter().map(|&value| Some(value.into()));
    for (number, token_row) in case.token_rows.iter().enumerate() {
        let values: Vec<_> = cells.by_ref().take(token_row.cells).collect();
        replacements.extend(editor.replace_row(number, &values)?);
    }
    if !replacements.is_empty() && !editor.cells_are_editable() {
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

/// Where the sum of a cage stands, in the formats that write it after the word `cage`.
pub(super) fn sum_span(draft: &Draft, cage: usize, read: &str) -> Option<Span> {
    if let Some(unreadable) = draft.unreadable_sums().iter().find(|sum| sum.cage == cage) {
        return Some(unreadable.span);
    }
    let start = draft.cage_span(cage)?;
    let text = draft.text_at(Span::new(start.line(), start.column(), CAGE_OPENING_CHARS))?;
    let mut words = text.split([' ', '\t', '~']).filter(|word| !word.is_empty());
    if !words.next()?.eq_ignore_ascii_case("cage") || words.next()? != read {
        return None;
    }
    let column = start.column() + text.find(read)? as u32;
    Some(Span::new(start.line(), column, read.len() as u32))
}
