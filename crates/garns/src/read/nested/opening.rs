//! Tells a bracket that opens data from one in prose or in code.

use itertools::Itertools;

use crate::read::{Lines, spelling};

/// Whether an array of cells, or a JSON object, opens on the next line.
pub(in crate::read) fn opens(lines: &mut Lines) -> bool {
    const BRACKETS: [char; 3] = ['[', '{', '('];
    if !lines
        .peek(0)
        .is_some_and(|line| line.text().contains(BRACKETS))
    {
        return false;
    }
    let mut code = |distance| {
        lines
            .peek(distance)
            .map(|line| without_comments(line.text()))
    };
    let first = code(0).unwrap_or_default();
    let text = (0..16).filter_map(code).join(" ");
    let mut openings = first.match_indices(BRACKETS).take(64);
    openings.any(|(offset, bracket)| opens_data(bracket, &text[offset + 1..]))
}

pub(super) fn opens_after_blanks(lines: &mut Lines) -> bool {
    while lines.peek(0).is_some_and(|line| line.is_blank()) {
        lines.next();
    }
    opens(lines)
}

/// The start of a line of source code, less its comments.
fn without_comments(text: &str) -> String {
    let start: String = text.chars().take(1024).collect();
    let mut parts = start.split("/*");
    let first = parts.next().into_iter();
    let code = first
        .chain(parts.filter_map(|part| Some(part.split_once("*/")?.1)))
        .join(" ");
    code.split("//")
        .next()
        .unwrap_or_default()
        .split(" # ")
        .next()
        .unwrap_or_default()
        .replace('\t', " ")
}

fn opens_data(bracket: &str, inside: &str) -> bool {
    if inside.starts_with("[[[") || inside.starts_with("{{{") {
        return true;
    }
    let inside = inside.trim_start_matches(['[', '{', '(', ' ']);
    let first_items = inside
        .split([',', ' '])
        .filter(|item| !item.is_empty())
        .take(4);
    let items: Vec<&str> = first_items
        .map(|item| item.trim_end_matches([']', '}', ')']))
        .collect();
    let is_cell = |item: &&str| {
        spelling::is_cell(item) && !item.starts_with(char::is_alphabetic)
            || ["None", "null", "'", "\""].contains(item)
    };
    let is_string = inside.starts_with(['"', '\'']) && bracket != "(";
    let closes_early = inside
        .split([']', '}', ')'])
        .next()
        .is_some_and(|list| list.len() < 7);
    is_string || items.len() == 4 && items.iter().all(is_cell) && !closes_early
}
