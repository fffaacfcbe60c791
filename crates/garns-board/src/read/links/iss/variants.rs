//! The variant rules of ISS.

use std::collections::HashMap;
use std::hash::Hash;

use garns_base::limits::VARIANT_CELLS;
use garns_base::sort::sorted;
use garns_base::{Error, Span};
use garns_rules::Cell;
use itertools::Itertools;

use super::rules::cells;
use super::syntax::{IssConstraint, Word};
use crate::draft::Draft;
use crate::say;

/// The ISS constraints that map directly to one Garns rule, each with the kind of that rule.
const PLAIN: [(&str, &str); 9] = [
    ("thermo", "thermometer"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("strictxv", "no-sum"),
    ("arrow", "arrow"),
    ("quad", "quadruple"),
    ("between", "between-line"),
    ("palindrome", "palindrome"),
    ("renban", "renban"),
];
/// The constraints that put a mark between neighbours, each with its kind and its number.
const MARKS: [(&str, &str, u32); 4] = [
    ("whitedot", "difference", 1),
    ("blackdot", "ratio", 2),
    ("x", "xv", 10),
    ("v", "xv", 5),
];
/// The constraints that [`IssVariant::add`] has to work out.
const OTHERS: [&str; 12] = [
    "alldifferent",
    "anticonsecutive",
    "disjointsets",
    "greaterthan",
    "indexing",
    "littlekiller",
    "pillarrow",
    "samevalues",
    "sandwich",
    "strictkropki",
    "whisper",
    "windoku",
];
/// The constraints that can occur only once at each place. A later one replaces an earlier one.
const ONE_AT_A_PLACE: [&str; 3] = ["littlekiller", "quad", "sandwich"];
/// The minimum difference that ISS uses for a whisper that states none, on a board of any size.
const USUAL_WHISPER: u32 = 5;

/// Whether the constraint with this name, in lower case, is a variant rule that Garns checks.
pub(super) fn is_known(name: &str) -> bool {
    PLAIN.iter().any(|plain| plain.0 == name)
        || MARKS.iter().any(|mark| mark.0 == name)
        || OTHERS.contains(&name)
}

/// A constraint, with its arguments sorted by kind.
pub(super) struct IssVariant<'a> {
    word: &'a Word,
    /// Its name in lower case.
    name: String,
    /// The place of the `.And` that it stands in.
    group: Option<Span>,
    numbers: Vec<u32>,
    /// An argument such as `R` or `C3`: whether it is a row, and its number if it has one.
    line: Option<(bool, Option<u16>)>,
    cells: Vec<Cell>,
}

impl<'a> IssVariant<'a> {
    pub fn of(constraint: &'a IssConstraint, group: Option<Span>) -> Result<Self, Error> {
        let (word, name) = (&constraint.name, constraint.name.text.to_ascii_lowercase());
        let names_line = matches!(name.as_str(), "sandwich" | "indexing");
        let mut rule = IssVariant {
            word,
            name,
            group,
            numbers: Vec::new(),
            line: None,
            cells: Vec::new(),
        };
        for argument in &constraint.arguments {
            if let Ok(number) = argument.text.parse() {
                rule.numbers.push(number);
            } else if let Some(line) =
                line_named(&argument.text).filter(|_| names_line && rule.line.is_none())
            {
                rule.line = Some(line);
            } else {
                rule.cells.extend(cells(std::slice::from_ref(argument))?);
            }
        }
        Ok(rule)
    }

    fn neighbours(&self) -> impl Iterator<Item = [Cell; 2]> {
        let pairs = self
            .cells
            .iter()
            .tuple_combinations()
            .map(|(&first, &second)| [first, second]);
        pairs.filter(|[first, second]| first.touches(*second))
    }

    /// For a constraint in [`ONE_AT_A_PLACE`], a key that is equal for two that are at the same
    /// place.
    fn place(&self) -> Option<impl Eq + Hash> {
        let group = self.group.map(|span| (span.line(), span.column()));
        let place = (&self.name, group, self.line, &self.cells);
        ONE_AT_A_PLACE
            .contains(&self.name.as_str())
            .then_some(place)
    }

    fn add(
        &self,
        all: &[IssVariant],
        boxes: Option<(u16, u16)>,
        draft: &mut Draft,
    ) -> Result<(), Error> {
        let size = draft.board.size();
        let has_default_boxes = boxes.is_some() && boxes == draft.board.geometry.box_shape();
        let span = self.word.span;
        for cell in &self.cells {
            draft
                .board
                .geometry
                .checked_index(*cell)
                .map_err(|error| error.at(span))?;
        }
        if self.cells.len() > VARIANT_CELLS {
            return Err(Error::limit(say::rule_too_large(VARIANT_CELLS)).at(span));
        }
        let mut add = |kind, cells: &[Cell], values: &[u32]| {
            draft.add_variant(kind, cells.to_vec(), values.to_vec(), span)
        };
        if let Some((_, kind)) = PLAIN.iter().find(|plain| plain.0 == self.name) {
            return add(kind, &self.cells, &self.numbers);
        }
        let mark = MARKS.iter().find(|mark| mark.0 == self.name);
        match (
            self.name.as_str(),
            &self.numbers[..],
            self.line,
            &self.cells[..],
        ) {
            (name, [], ..)
                if (mark.is_some() || name == "greaterthan")
                    && self.neighbours().next().is_none() =>
            {
                Err(Error::input(
                    span,
                    say::no_neighbours_in(self.word.text.as_str()),
                ))
            }
            ("greaterthan", [], ..) => self
                .neighbours()
                .try_for_each(|[high, low]| add("thermometer", &[low, high], &[])),
            ("alldifferent", [], _, cells) => add("extra-region", cells, &[]),
            ("whisper", [], _, cells) => add("whisper", cells, &[USUAL_WHISPER]),
            ("whisper", numbers, _, cells) => add("whisper", cells, numbers),
            ("pillarrow", &[length], _, cells) => {
                let (bulb, shaft) = cells.split_at(cells.len().min(length as usize));
                add(
                    "arrow",
                    &[&sorted(bulb.iter().copied()), shaft].concat(),
                    &[length],
                )
            }
            ("strictkropki", [], _, []) => {
                add("no-difference", &[], &[]).and_then(|()| add("no-ratio", &[], &[]))
            }
            // In ISS this rule also applies to pairs with a dot. Garns's rule exempts such pairs
            // unless they are listed, so list them all.
            ("anticonsecutive", [], _, []) => {
                let dots = all
                    .iter()
                    .filter(|rule| rule.name.ends_with("dot") && rule.cells.len() <= VARIANT_CELLS);
                add(
                    "no-difference",
                    &dots
                        .flat_map(IssVariant::neighbours)
                        .flatten()
                        .collect_vec(),
                    &[],
                )
            }
            ("littlekiller", &[total], _, &[first]) => {
                let step = little_killer_step(first, size)
                    .ok_or_else(|| Error::input(span, say::misplaced_clue("LittleKiller")))?;
                add(
                    "little-killer",
                    &[vec![first], first.line_ahead(step, size.into())].concat(),
                    &[total],
                )
            }
            ("sandwich", &[total], Some((is_row, Some(line))), []) => {
                let cells = [1, 2].map(|place| {
                    if is_row {
                        Cell::new(line, place)
                    } else {
                        Cell::new(place, line)
                    }
                });
                add("sandwich", &cells, &[total])
            }
            ("indexing", [], Some((true, None)), cells) => add("row-indexer", cells, &[]),
            ("indexing", [], Some((false, None)), cells) => add("column-indexer", cells, &[]),
            // Sets of one cell each are clones. Larger sets may have their values in any order.
            ("samevalues", &[sets], _, [first, others @ ..])
                if sets as usize == self.cells.len() =>
            {
                others
                    .iter()
                    .try_for_each(|&other| add("clone", &[*first, other], &[]))
            }
            ("windoku", [], _, []) if boxes.is_some() => (boxes.into_iter().flat_map(windows))
                .try_for_each(|cells| add("extra-region", &cells, &[])),
            ("disjointsets", [], _, []) if has_default_boxes => add("disjoint-groups", &[], &[]),
            ("disjointsets", [], _, []) if boxes.is_some() => {
                (boxes.into_iter().flat_map(disjoint_sets))
                    .try_for_each(|cells| add("extra-region", &cells, &[]))
            }
            ("samevalues" | "windoku" | "disjointsets" | "sandwich", ..) => {
                draft.add_unchecked(&self.word.text, span)
            }
            (_, numbers, ..) => match mark {
                Some(&(_, kind, number)) if numbers.is_empty() => self
                    .neighbours()
                    .try_for_each(|pair| add(kind, &pair, &[number])),
                _ => Err(self.word.malformed()),
            },
        }
    }
}

/// `boxes` has the rows and columns of the board's default boxes, if they are known.
pub(super) fn add_all(
    rules: &[IssVariant],
    boxes: Option<(u16, u16)>,
    draft: &mut Draft,
) -> Result<(), Error> {
    let places = rules.iter().enumerate();
    let last_at: HashMap<_, _> = places
        .filter_map(|(nth, rule)| Some((rule.place()?, nth)))
        .collect();
    for (nth, rule) in rules.iter().enumerate() {
        if rule.place().is_none_or(|place| last_at[&place] == nth) {
            rule.add(rules, boxes, draft)?;
        }
    }
    Ok(())
}

/// Adds the restriction of a cell to several `values`. All the odd values or all the even ones
/// become the rule `odd` or `even`. Any other set is named as an unchecked rule.
pub(super) fn add_candidates(
    cell: Cell,
    values: &[&str],
    span: Span,
    draft: &mut Draft,
) -> Result<(), Error> {
    let values = sorted(values.iter().map(|value| value.parse::<u16>().ok()));
    for (kind, lowest) in [("odd", 1), ("even", 2)] {
        if values
            .iter()
            .copied()
            .dedup()
            .eq((lowest..=draft.board.size()).step_by(2).map(Some))
        {
            return draft.add_variant(kind, vec![cell], Vec::new(), span);
        }
    }
    draft.add_unchecked("candidates", span)
}

fn line_named(text: &str) -> Option<(bool, Option<u16>)> {
    let (letter, number) = match *text.as_bytes() {
        [letter] => (letter, None),
        [letter, digit] => (letter, Some(char::from(digit).to_digit(36)? as u16)),
        _ => return None,
    };
    b"RrCc"
        .contains(&letter)
        .then_some((letter.eq_ignore_ascii_case(&b'R'), number))
}

/// The step along a little killer's diagonal. ISS does not state it, but gives each edge one direction.
fn little_killer_step(first: Cell, size: u16) -> Option<(i16, i16)> {
    match (first.row(), first.col()) {
        (row, 1) if row < size => Some((1, 1)),
        (1, _) => Some((1, -1)),
        (row, col) if col == size && row < size => Some((-1, -1)),
        (row, col) if row == size && col > 1 && col < size => Some((-1, 1)),
        _ => None,
    }
}

/// For each place in a box, the cells that have that place in their boxes.
fn disjoint_sets((rows, cols): (u16, u16)) -> impl Iterator<Item = Vec<Cell>> {
    let every = move |first: u16, step: u16| (first..=rows * cols).step_by(step.into());
    (1..=rows)
        .cartesian_product(1..=cols)
        .map(move |(top, left)| {
            let cells = every(top, rows).cartesian_product(every(left, cols));
            cells.map(|(row, col)| Cell::new(row, col)).collect()
        })
}

/// Blocks as large as a box, from r2c2 on, one cell apart and clear of the border.
fn windows((rows, cols): (u16, u16)) -> impl Iterator<Item = Vec<Cell>> {
    let starts = move |length: u16| (2..=rows * cols - length).step_by(usize::from(length) + 1);
    starts(rows)
        .cartesian_product(starts(cols))
        .map(move |(top, left)| {
            let cells = (top..top + rows).cartesian_product(left..left + cols);
            cells.map(|(row, col)| Cell::new(row, col)).collect()
        })
}
