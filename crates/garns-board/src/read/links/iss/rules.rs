//! What the constraints of an ISS puzzle mean.

use std::collections::BTreeMap;

use garns_base::phrase::{count, escaped, quoted};
use garns_base::sort::sorted;
use garns_base::{Error, Span, limits};
use garns_rules::{Cage, Cell, Diagonal, Geometry};
use itertools::Itertools;

use super::syntax::{self, IssConstraint, Word};
use super::variants::{self, IssVariant};
use crate::draft::Draft;
use crate::read::{ReadOptions, sparse};
use crate::say;

/// The side of a board that states no shape.
const DEFAULT_SIZE: u16 = 9;

/// The constraints of one puzzle, sorted by kind.
#[derive(Default)]
pub(super) struct Rules<'a> {
    /// The side of the board, if a shape states it.
    pub size: Option<u16>,
    /// The values that each cell may take, with the place that says so. One value is a clue.
    candidates: BTreeMap<Cell, (Vec<&'a str>, Span)>,
    cages: Vec<(Cage, Span)>,
    diagonals: Vec<Diagonal>,
    variants: Vec<IssVariant<'a>>,
    /// The layouts of jigsaws: a character for each cell, which names its region.
    jigsaws: Vec<&'a Word>,
    has_no_boxes: bool,
    has_other_boxes: bool,
    unchecked: Vec<&'a str>,
}

impl<'a> Rules<'a> {
    pub fn of(constraints: &'a [IssConstraint]) -> Result<Self, Error> {
        let mut rules = Rules::default();
        // A group runs to its `.End`. The contents of an `.And` are rules, but those of an `.Or` or
        // a `.Replicate` are not.
        let mut groups: Vec<&IssConstraint> = Vec::new();
        let mut unchecked_groups = 0;
        for constraint in constraints {
            if constraint.is("End") {
                let group = groups.pop().ok_or_else(|| constraint.name.malformed())?;
                unchecked_groups -= usize::from(!group.is("And"));
            } else if constraint.is("And") {
                groups.push(constraint);
            } else if constraint.opens_unchecked_group() {
                groups.push(constraint);
                unchecked_groups += 1;
                rules.unchecked.push(&constraint.name.text);
            } else if unchecked_groups == 0 {
                rules.add(constraint, groups.last().map(|group| group.name.span))?;
            }
        }
        match groups.pop() {
            Some(IssConstraint { name, .. }) => {
                let cause = say::iss_needs_end(quoted(&name.text));
                Err(Error::input(name.span, cause))
            }
            None => Ok(rules),
        }
    }

    /// `group` is the place of the `.And` that the constraint stands in, if there is one.
    fn add(&mut self, constraint: &'a IssConstraint, group: Option<Span>) -> Result<(), Error> {
        let IssConstraint { name, arguments } = constraint;
        match (name.text.to_ascii_lowercase().as_str(), &arguments[..]) {
            ("" | "given", _) => {
                for clue in arguments.iter().filter(|clue| !is_extra_cell(clue)) {
                    self.add_clue(clue)?;
                }
            }
            (name_in_lower_case, cells)
                if (name_in_lower_case == "cage" || variants::is_known(name_in_lower_case))
                    && cells.iter().any(is_extra_cell) =>
            {
                self.unchecked.push(&name.text);
            }
            ("cage", [sum, cells @ ..]) => self.cages.push((cage(sum, cells)?, name.span)),
            ("diagonal", [slope]) if slope.text == "-1" => self.diagonals.push(Diagonal::Main),
            ("diagonal", [slope]) if slope.text == "1" => self.diagonals.push(Diagonal::Anti),
            (known, _) if variants::is_known(known) => {
                self.variants.push(IssVariant::of(constraint, group)?)
            }
            ("jigsaw", [layout] | [_, layout]) => self.jigsaws.push(layout),
            ("shape", [dimensions, rest @ ..]) => {
                let size = size_of_shape(dimensions, rest)?;
                if self.size.replace(size).is_some_and(|first| first != size) {
                    return Err(Error::input(name.span, say::iss_two_shapes()));
                }
            }
            ("noboxes", []) => self.has_no_boxes = true,
            // `.RegionSize` gives the boxes another size, so the usual boxes must not be checked.
            ("regionsize", _) => {
                (self.has_no_boxes, self.has_other_boxes) = (true, true);
                self.unchecked.push(&name.text);
            }
            // `.SearchPriority` only steers ISS's solver, and is not a rule.
            ("searchpriority", _) => {}
            ("cage" | "diagonal" | "jigsaw" | "shape" | "noboxes", _) => {
                return Err(name.malformed());
            }
            (other, _) if other.chars().all(char::is_alphabetic) => self.unchecked.push(&name.text),
            _ => return Err(name.malformed()),
        }
        Ok(())
    }

    /// Adds a clue such as `R1C3_5`, or candidates such as `R1C3_2_4`. If the cell has some
    /// already, the values that both allow remain.
    fn add_clue(&mut self, clue: &'a Word) -> Result<(), Error> {
        let mut values = clue.text.split('_').skip(1).collect_vec();
        let Some(cell) = clue.cell() else {
            return Err(not_a_cell(clue));
        };
        if values.is_empty() || values.contains(&"") {
            return Err(clue.malformed());
        }
        if let Some((earlier, _)) = self.candidates.get(&cell) {
            values.retain(|value| earlier.contains(value));
        }
        if values.is_empty() {
            return Err(Error::input(clue.span, say::entered_twice(cell)));
        }
        self.candidates.insert(cell, (values, clue.span));
        Ok(())
    }

    /// The cells that have one value, with that value and its place.
    pub fn clues(&self) -> impl Iterator<Item = (Cell, &'a str, Span)> {
        self.candidates
            .iter()
            .filter(|(_, (values, _))| values.len() == 1)
            .map(|(&cell, (values, span))| (cell, values[0], *span))
    }

    /// The board with its default boxes, which [`Rules::add_to`] may yet replace.
    pub fn geometry(&self, options: &ReadOptions) -> Result<Geometry, Error> {
        sparse::default_boxes(self.size.unwrap_or(DEFAULT_SIZE), options)
    }

    /// Adds all but the clues to a board. `start` is the place of the constraints.
    pub fn add_to(
        self,
        draft: &mut Draft,
        start: Span,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        // The rules that refer to boxes mean the default ones, even after `.NoBoxes`.
        let boxes = draft.board.geometry.box_shape();
        let boxes = boxes.filter(|&(rows, _)| rows > 1 && !self.has_other_boxes);
        self.add_regions(draft, start, options)?;
        for &diagonal in &self.diagonals {
            draft.board.geometry.add_diagonal(diagonal);
        }
        for (&cell, (values, span)) in self
            .candidates
            .iter()
            .filter(|(_, (values, _))| values.len() > 1)
        {
            variants::add_candidates(cell, values, *span, draft)?;
        }
        for (cage, span) in self.cages {
            draft.add_cage(cage, span)?;
        }
        variants::add_all(&self.variants, boxes, draft)?;
        for name in self.unchecked {
            draft.add_unchecked(name, start)?;
        }
        Ok(())
    }

    /// In ISS, jigsaw regions replace the boxes only if `.NoBoxes` is given. Otherwise both apply,
    /// and each region is added as a cage with no sum, which forbids the same repeats.
    fn add_regions(
        &self,
        draft: &mut Draft,
        start: Span,
        options: &ReadOptions,
    ) -> Result<(), Error> {
        let size = draft.board.size();
        if self.has_no_boxes && options.boxes.is_some() {
            return Err(Error::input(start, say::states_its_own_boxes()));
        }
        let mut lacks_boxes = self.has_no_boxes || Geometry::usual_box(size).is_none();
        if lacks_boxes {
            draft.board.geometry = sparse::without_boxes(size).map_err(|error| error.at(start))?;
        }
        let mut cages = Vec::new();
        for layout in &self.jigsaws {
            let labels = layout.text.chars().map(u32::from).collect_vec();
            let regions = regions(&labels, size).map_err(|error| error.at(layout.span))?;
            if lacks_boxes && regions.len() == usize::from(size) {
                draft.board.geometry =
                    Geometry::with_regions(&labels).map_err(|error| error.at(layout.span))?;
                lacks_boxes = false;
            } else {
                cages.extend(regions.into_iter().map(|region| (region, layout.span)));
            }
        }
        for (region, span) in cages {
            draft.add_cage(region, span)?;
        }
        if self.has_no_boxes && lacks_boxes {
            draft.add_unchecked("NoBoxes", start)?;
        }
        Ok(())
    }
}

/// The regions of a jigsaw. One label may have any number of cells, which are then in no region.
fn regions(labels: &[u32], size: u16) -> Result<Vec<Cage>, Error> {
    let side = usize::from(size);
    if labels.len() != side * side {
        let found = count(labels.len(), say::cells());
        return Err(Error::argument(say::wrong_cell_count(found, side)));
    }
    let cells = (0..labels.len()).map(|index| Cell::at(index, side));
    let groups = cells.into_group_map_by(|cell| labels[cell.index(side)]);
    let (regions, others): (Vec<_>, Vec<_>) = sorted(groups.into_values())
        .into_iter()
        .partition(|cells| cells.len() == side);
    if let [first, _, ..] = &others[..] {
        let found = count(first.len(), say::cells());
        return Err(Error::argument(say::region_size(first[0], found, side)));
    }
    let regions = regions.into_iter();
    regions.map(|cells| Cage::new(None, cells)).collect()
}

/// The side of a shape such as `6x6`, which a range of digits and a type of grid may follow.
fn size_of_shape(dimensions: &Word, rest: &[Word]) -> Result<u16, Error> {
    let (size, cols) =
        syntax::dimensions(&dimensions.text).ok_or_else(|| dimensions.malformed())?;
    if size != cols || !(1..=limits::BOX_SIDE).contains(&size) {
        return Err(Error::input(dimensions.span, say::not_square()));
    }
    if let Some(digits) = rest.first().filter(|digits| !digits.text.is_empty()) {
        let (lowest, highest) = digits.text.split_once('-').unwrap_or(("1", &digits.text));
        let (Ok(lowest), Ok(highest)) = (lowest.parse::<u16>(), highest.parse::<u16>()) else {
            return Err(digits.malformed());
        };
        if (lowest, highest) != (1, size) {
            let range = format!("{lowest}-{highest}");
            let cause = say::digits_not_supported(escaped(&range), size);
            return Err(Error::input(digits.span, cause));
        }
    }
    match rest {
        [] | [_] => Ok(size),
        [_, kind] if kind.text.eq_ignore_ascii_case("Sudoku") => Ok(size),
        [_, kind] if kind.text.eq_ignore_ascii_case("Raw") => {
            Err(Error::input(kind.span, say::needs_row_rule()))
        }
        [.., last] => Err(last.malformed()),
    }
}

/// A cage. A sum of 0 means that it has none.
fn cage(sum: &Word, names: &[Word]) -> Result<Cage, Error> {
    let total = match sum.text.parse::<u32>() {
        Ok(0) => None,
        Ok(total) => Some(total),
        Err(_) => return Err(Error::input(sum.span, say::not_a_sum(quoted(&sum.text)))),
    };
    Cage::new(total, cells(names)?).map_err(|error| error.at(sum.span))
}

pub(super) fn cells(names: &[Word]) -> Result<Vec<Cell>, Error> {
    let cells = names
        .iter()
        .map(|name| syntax::cell_named(&name.text).ok_or_else(|| not_a_cell(name)));
    cells.collect()
}

/// Whether `word` names one of the cells outside the grid that `.Var` declares.
fn is_extra_cell(word: &Word) -> bool {
    word.text.starts_with('V')
}

fn not_a_cell(word: &Word) -> Error {
    Error::input(word.span, say::not_a_cell(quoted(&word.text)))
}
