//! Finds where an ISS puzzle starts and ends.
//!
//! ISS itself reads one puzzle at a time, so nothing marks the end of one. A file may have a puzzle
//! on each line, or a constraint on each line. The next puzzle is therefore taken to begin where
//! something is stated a second time, such as the shape or a cell's clue, or where the clues start
//! again from the top after an empty line. Constraints inside `.Or` and `.Replicate` are only
//! alternatives and patterns, and are ignored for this purpose.

use std::collections::HashSet;

use garns_rules::Cell;

use super::syntax::{self, IssConstraint, cell_named};
use crate::read::is_comment;
use crate::read::line::Line;
use crate::read::lines::Lines;

/// The constraints that take no argument, and so show no tilde.
const FLAGS: [&str; 18] = [
    "And",
    "AntiConsecutive",
    "AntiKing",
    "AntiKnight",
    "AntiTaxicab",
    "ChaosConstruction",
    "DisjointSets",
    "Doppelganger",
    "DutchFlatmates",
    "End",
    "GlobalEntropy",
    "GlobalMod",
    "NoBoxes",
    "Or",
    "RegionSameValues",
    "StrictKropki",
    "StrictXV",
    "Windoku",
];
/// A line with this many constraints may be a whole puzzle. A line with fewer may repeat earlier
/// rules by chance, so that does not start a new puzzle.
const WHOLE_PUZZLE_CONSTRAINTS: usize = 4;
/// A single constraint with this many cells may be a whole puzzle, since a 9 × 9 can have 17 clues.
const WHOLE_PUZZLE_CELLS: usize = 17;
/// After an empty line, this many lines are compared with the puzzle above.
const PARAGRAPH_LINES: usize = 64;

/// Something that a constraint states.
#[derive(PartialEq, Eq, Hash)]
enum Fact {
    Shape,
    /// A cell's clue or its candidates.
    Values(Cell),
    /// The name of a rule, with one of its cells.
    Rule(String, Cell),
}

/// What the lines of a puzzle have stated so far.
#[derive(Default)]
struct Stated {
    facts: HashSet<Fact>,
    /// The lowest row that has a clue.
    last_clue_row: Option<u16>,
    /// How many groups are open, counted from the outermost `.Or` or `.Replicate`.
    depth: usize,
}

/// Whether a puzzle starts on `line`. It may have lost its first dot.
pub(in crate::read::links) fn starts_on(line: &Line) -> bool {
    let text = line.text().trim();
    let Some((before, after)) = text.split_once('~') else {
        return flag_on(line).is_some_and(is_known_flag);
    };
    let has_plain_names = before
        .chars()
        .all(|c| c.is_alphabetic() || ". ".contains(c));
    let last_name = before.rsplit('.').next().unwrap_or_default();
    (text.starts_with('.') && has_plain_names && last_name.len() > 2)
        || before.ends_with("Shape")
        || after
            .split('~')
            .any(|argument| argument.get(..4).and_then(cell_named).is_some())
}

/// The name after the dot that starts `line`, if the line holds nothing but names.
fn flag_on(line: &Line) -> Option<&str> {
    let names = line.text().trim().strip_prefix('.')?;
    if !names.chars().all(|c| c.is_alphabetic() || ". ".contains(c)) {
        return None;
    }
    names.split(['.', ' ']).next()
}

fn is_known_flag(name: &str) -> bool {
    FLAGS.iter().any(|flag| flag.eq_ignore_ascii_case(name))
}

/// Whether `line` is one that ISS passes over.
pub(super) fn is_gap(line: &Line) -> bool {
    line.is_blank() || is_comment(line.text().as_bytes())
}

/// Finds the puzzle that starts `first` lines ahead. Returns copies of its lines, without blank
/// lines and comments, and how many lines must be consumed to get past it.
pub(super) fn puzzle_at(first: usize, lines: &mut Lines) -> (Vec<Line>, usize) {
    let mut puzzle: Vec<Line> = Vec::new();
    let mut stated = Stated::default();
    let (mut end, mut follows_blank) = (first, false);
    for distance in first.. {
        let Some(line) = lines.peek(distance).cloned() else {
            break;
        };
        if is_gap(&line) && !puzzle.is_empty() {
            follows_blank |= line.is_blank();
            continue;
        }
        let constraints = syntax::constraints([&line]);
        let belongs = match puzzle.last() {
            None => true,
            Some(_) if distance > end => {
                let paragraph = paragraph_at(distance, lines);
                let is_another = restates(&paragraph, &stated, true)
                    || follows_blank && restarts_clues(&paragraph, &stated);
                opens_constraint(&line) && !is_another
            }
            Some(above) if above.text() == line.text() => {
                // A line that was doubled by accident adds nothing, unless it is a whole puzzle.
                puzzle.len() > 1
                    || constraints.len() == 1 && constraints[0].arguments.len() < WHOLE_PUZZLE_CELLS
            }
            Some(above) => {
                let is_long = constraints.len() >= WHOLE_PUZZLE_CONSTRAINTS;
                (opens_constraint(&line) || is_wrapped(above, &line))
                    && !restates(&constraints, &stated, is_long)
            }
        };
        if !belongs {
            break;
        }
        stated.last_clue_row = clue_rows(&constraints, stated.depth)
            .chain(stated.last_clue_row)
            .max();
        stated.facts.extend(facts(&constraints, &mut stated.depth));
        puzzle.push(line);
        (end, follows_blank) = (distance + 1, false);
    }
    (puzzle, end)
}

/// Whether `line` starts with a constraint, even a flag that is new or misspelt.
pub(super) fn opens_constraint(line: &Line) -> bool {
    let is_word = flag_on(line).is_some_and(|name| {
        name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
    });
    line.text().trim_start().starts_with('.') && (is_word || starts_on(line))
}

/// Whether `line` goes on with a constraint that the line above has begun.
fn is_wrapped(above: &Line, line: &Line) -> bool {
    let text = line.text().trim();
    if text.contains('~') {
        return text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "~._-% ".contains(c));
    }
    let head = above.text().trim().rsplit('~').next().unwrap_or_default();
    let tail = text.split('.').next().unwrap_or_default();
    let is_cut = !is_whole_argument(head) || tail.starts_with('_');
    is_cut && is_whole_argument(&format!("{head}{tail}"))
}

/// Whether `text` is a cell, a clue or a shape.
fn is_whole_argument(text: &str) -> bool {
    let mut parts = text.split('_');
    let is_cell = parts.next().and_then(cell_named).is_some();
    is_cell && parts.all(|value| value.parse::<u16>().is_ok()) || syntax::dimensions(text).is_some()
}

/// The constraints from `first` lines ahead to the next line that has none.
fn paragraph_at(first: usize, lines: &mut Lines) -> Vec<IssConstraint> {
    let mut constraints = Vec::new();
    for distance in first..first + PARAGRAPH_LINES {
        match lines.peek(distance) {
            Some(line) if starts_on(line) => constraints.extend(syntax::constraints([line])),
            _ => break,
        }
    }
    constraints
}

/// Whether `constraints` begin another puzzle. A second shape, or a second clue for a cell, always
/// does. If they `may_be_whole` (a whole puzzle), it is enough that most of their facts are
/// repeats.
fn restates(constraints: &[IssConstraint], stated: &Stated, may_be_whole: bool) -> bool {
    let mut depth = stated.depth;
    let facts = facts(constraints, &mut depth);
    let again: Vec<&Fact> = facts
        .iter()
        .filter(|fact| stated.facts.contains(fact))
        .collect();
    again.iter().any(|fact| !matches!(fact, Fact::Rule(..)))
        || may_be_whole && 2 * again.len() > facts.len()
}

/// Whether `constraints` give a clue in or above the last row that has one. One puzzle may list its clues
/// band by band, but then it goes on downwards. A puzzle that states its shape lasts until the next shape.
fn restarts_clues(constraints: &[IssConstraint], stated: &Stated) -> bool {
    !stated.facts.contains(&Fact::Shape)
        && clue_rows(constraints, stated.depth).any(|row| Some(row) <= stated.last_clue_row)
}

/// The row of each clue that `constraints` give, if `depth` groups are open before them.
fn clue_rows(constraints: &[IssConstraint], mut depth: usize) -> impl Iterator<Item = u16> {
    let rules = constraints
        .iter()
        .filter(move |constraint| must_hold(constraint, &mut depth));
    rules
        .flat_map(|constraint| &constraint.arguments)
        .filter(|argument| argument.text.matches('_').count() == 1)
        .filter_map(|argument| Some(argument.cell()?.row()))
}

/// Whether `constraint` stands outside every `.Or` and `.Replicate`. `depth` counts the open groups
/// as [`Stated::depth`] does, and is updated as groups open and end.
fn must_hold(constraint: &IssConstraint, depth: &mut usize) -> bool {
    if constraint.opens_unchecked_group() || constraint.is("And") && *depth > 0 {
        *depth += 1;
    } else if constraint.is("End") {
        *depth = depth.saturating_sub(1);
    }
    *depth == 0
}

/// The facts that `constraints` state. `depth` is as for [`must_hold`].
fn facts(constraints: &[IssConstraint], depth: &mut usize) -> Vec<Fact> {
    let mut facts = Vec::new();
    for constraint in constraints {
        if constraint.is("Shape") {
            facts.push(Fact::Shape);
        }
        if !must_hold(constraint, depth) {
            continue;
        }
        for argument in &constraint.arguments {
            let Some(cell) = argument.cell() else {
                continue;
            };
            facts.push(if argument.text.contains('_') {
                Fact::Values(cell)
            } else {
                Fact::Rule(constraint.name.text.clone(), cell)
            });
        }
    }
    facts
}
