//! The replacements that turn the text of one board into another board.

use garns_base::Span;
use garns_base::sort::sorted;
use garns_rules::{Cell, ExtraRule, Grid, Rule};
use itertools::Itertools;

use crate::board::Board;
use crate::draft::{Draft, GridEditor, Layer, Replacement, TokenRow};
use crate::write::{entry_lines, marks_lines};

/// A column beyond the end of any line.
const LINE_END: u32 = u32::MAX;

/// The replacements that make `old` read as `new`, or `None` if it cannot be edited in place.
pub(super) fn replacements(old: &Draft, new: &Draft) -> Option<Vec<Replacement>> {
    if old.board.geometry.layout() != new.board.geometry.layout() {
        return None;
    }
    let new_clues = values_of(&new.clues.rows_as_written(&new.board.clues));
    let mut all = replace_values(old, &old.clues, &old.board.clues, new_clues)?;
    if let Some(layer) = &old.entries
        && takes_entries(&old.board, &new.board)
    {
        let new_entries = match &new.entries {
            Some(written) => values_of(&written.rows_as_written(&new.board.entries)),
            None => (new.board.entries.rows())
                .map(|row| row.into_iter().filter(Option::is_some).collect())
                .collect(),
        };
        all.extend(replace_values(old, layer, &old.board.entries, new_entries)?);
    }
    all.extend(replace_rule_lines(old, new)?);
    Some(all)
}

/// Whether the edit worked: `written`, which was read back from the edited text of `old`, matches
/// `wanted` in everything that [`revise`](super::revise) promises to write.
pub(super) fn is_written_as(old: &Draft, written: &Draft, wanted: &Draft) -> bool {
    let (a, b) = (&written.board, &wanted.board);
    let had_entries = old.entries.is_some() || !old.entry_spans.is_empty();
    let entries = if had_entries && takes_entries(&old.board, b) {
        &b.entries
    } else {
        &old.board.entries
    };
    a.clues == b.clues
        && a.entries == *entries
        && (!has_new_marks(old, wanted) || a.marks == b.marks)
        && (a.geometry.all_cells()).all(|cell| a.geometry.box_at(cell) == b.geometry.box_at(cell))
        && sorted(rule_lines(a)) == sorted(rule_lines(b))
        && a.unchecked() == b.unchecked()
        && damaged_cells(written) == damaged_cells(wanted)
}

/// Whether the entries of `new` may replace those of `old`. A solution may be mended, but a player's work on the
/// same puzzle never takes its place.
fn takes_entries(old: &Board, new: &Board) -> bool {
    if old.has_solution_as_entries() {
        return new.has_solution_as_entries();
    }
    !new.entries.is_blank()
}

/// Whether the `marks` lines of `old` are to be written again. No other marks are ever changed.
fn has_new_marks(old: &Draft, new: &Draft) -> bool {
    let marks = &new.board.marks;
    !old.marks_lines.is_empty() && !marks.is_empty() && old.board.marks != *marks
}

fn rule_lines(board: &Board) -> impl Iterator<Item = String> {
    board.geometry.extra_rules().map(ExtraRule::sized_line)
}

fn damaged_cells(draft: &Draft) -> Vec<Cell> {
    let damage = draft
        .findings()
        .take_while(|found| found.rule() == Rule::Range);
    damage.map(|found| found.cell()).collect()
}

fn values_of(rows: &[TokenRow]) -> Vec<Vec<Option<u16>>> {
    rows.iter()
        .map(|row| row.tokens.iter().map(|token| token.value).collect())
        .collect()
}

/// Makes one grid of `draft` hold the rows of `wanted`.
fn replace_values(
    draft: &Draft,
    layer: &Layer,
    grid: &Grid,
    mut wanted: Vec<Vec<Option<u16>>>,
) -> Option<Vec<Replacement>> {
    let rows = layer.rows_as_written(grid);
    if layer.is_one_run() {
        wanted = vec![wanted.concat()];
    }
    let editor = GridEditor { draft, rows: &rows };
    let mut all = Vec::new();
    for (number, (row, values)) in rows.iter().zip(&wanted).enumerate() {
        let held = row.tokens.iter().map(|token| token.value);
        if !held.eq(values.iter().copied()) {
            all.extend(editor.replace_row(number, values)?);
        }
    }
    // Rows that were missing go under the last one, and start in the same column.
    for values in wanted.iter().skip(rows.len()) {
        let last = &rows.last()?.tokens;
        let indent = " ".repeat(last.first()?.span.column() as usize - 1);
        let text = format!("\n{indent}{}", editor.written_like(last, values)?);
        all.push((Span::new(last.last()?.span.line(), LINE_END, 0), text));
    }
    if all.is_empty() || editor.cells_are_editable() {
        Some(all)
    } else {
        None
    }
}

/// Rewrites the sized format's lines for cages, variant rules, entries and marks. New lines first
/// take the places of removed ones, so a cage whose sum changes stays where it was.
fn replace_rule_lines(old: &Draft, new: &Draft) -> Option<Vec<Replacement>> {
    let geometry = &old.board.geometry;
    let cages = geometry.cages().iter().map(ExtraRule::sized_line);
    let variants = geometry.variants().iter().map(ExtraRule::sized_line);
    let placed = (cages.zip(&old.cage_spans)).chain(variants.zip(&old.variant_spans));

    let (old_lines, new_lines) = (
        rule_lines(&old.board).collect_vec(),
        rule_lines(&new.board).collect_vec(),
    );
    let mut gone = Vec::new();
    for (line, &span) in placed {
        if !new_lines.contains(&line) {
            gone.push(span_of_rule(old, span, &line)?);
        }
    }
    let mut added = new_lines;
    added.retain(|line| !old_lines.contains(line));
    let has_new_entries =
        takes_entries(&old.board, &new.board) && old.board.entries != new.board.entries;
    if !old.entry_spans.is_empty() && has_new_entries {
        let lines = old.entry_spans.values().map(|span| span.line());
        gone.extend(
            sorted(lines)
                .into_iter()
                .dedup()
                .map(|line| Span::new(line, 1, LINE_END)),
        );
        added.extend(entry_lines(&new.board));
    }
    if has_new_marks(old, new) {
        let lines = old.marks_lines.iter();
        gone.extend(lines.map(|&line| Span::new(line, 1, LINE_END)));
        added.extend(marks_lines(&new.board));
    }

    let mut added = added.into_iter();
    let mut all: Vec<Replacement> = Vec::new();
    for span in gone {
        all.push((span, added.next().unwrap_or_default()));
    }
    let end = Span::new(old.excerpt.last_line().unwrap_or(1), LINE_END, 0);
    all.extend(added.map(|line| (end, format!("\n{line}"))));
    Some(all)
}

/// The span of a rule's line without its trailing comment. Returns `None` unless the text at `span`
/// starts with the same keyword as `line`, since only rules in the sized format are rewritten.
fn span_of_rule(draft: &Draft, span: Span, line: &str) -> Option<Span> {
    let text = draft.text_at(span)?;
    let rule = text.split('#').next()?.trim_end();
    let (keyword, expected) = (rule.split_whitespace().next()?, line.split(' ').next()?);
    if !keyword.eq_ignore_ascii_case(expected) {
        return None;
    }
    Some(Span::new(
        span.line(),
        span.column(),
        rule.chars().count() as u32,
    ))
}
