//! Reads the rules that are drawn on a grid, besides its cages: jigsaw regions, diagonals, and shaded
//! extra regions.
//!
//! A shade or a line may also be a decoration. So the puzzle has the last word: a rule that would spoil
//! a sound puzzle is not taken, and `markings` then names what was drawn.

mod diagonals;
mod regions;

use garns::{Cell, Diagonal, Geometry, Message, Rule, UnitKind, Variant};
use itertools::{Itertools, iproduct};

use crate::cages::CageReading;
use crate::cells::CellReading;
use crate::choose::{ChosenBoard, choose};
use crate::crop::Cropper;
use crate::gray::Gray;
use crate::grid::{LocatedGrid, with_boxes};
use crate::say;
use crate::shading::Shading;
use diagonals::{cells_along, is_drawn};

const DIAGONALS: [Diagonal; 2] = [Diagonal::Main, Diagonal::Anti];
/// This many repeats under one rule are more than misprints explain, so that rule is probably wrong.
const MANY_REPEATS: usize = 3;

/// A board as it reads under the rules that are drawn on it.
pub(crate) struct RuledBoard {
    pub choice: ChosenBoard,
    /// The names of the drawn rules that were seen and not taken.
    pub unread: Vec<Message>,
    /// The indexes of the cells through which a diagonal is drawn.
    pub crossed: Vec<usize>,
}

/// Reads a board under its rules. The shades that they account for are explained in `shading`.
pub(crate) fn read_rules(
    page: &Gray,
    cropper: &Cropper,
    cells: &[CellReading],
    cages: &[CageReading],
    shading: &mut Shading,
) -> RuledBoard {
    let grid = &cropper.grid;
    let read = |geometry: &Geometry| choose(geometry, cells, cages);
    let regions = regions::read_regions(page, grid, shading);
    let mut base = regions.clone().unwrap_or(grid.shape.clone());
    let lined = DIAGONALS
        .into_iter()
        .filter(|&diagonal| is_drawn(cropper, cells, diagonal))
        .collect_vec();
    let crossed = lined
        .iter()
        .flat_map(|&diagonal| cells_along(grid, diagonal, 0))
        .collect();
    let shaded = shaded_diagonals(grid, shading);
    let mut seen = ExtraRules {
        diagonals: [&lined[..], &shaded].concat(),
        regions: shaded_windows(grid, shading),
    };

    let mut choice = read(&seen.added_to(&base));
    let mut unread = Vec::new();
    if regions.is_none() && has_irregular_regions(grid, shading, &choice) {
        // The usual boxes would give false findings. Making each row a box switches the box rule off.
        base = with_boxes(1, grid.side());
        choice = read(&seen.added_to(&base));
        unread.push(Message::new(say::irregular_regions()));
    }
    if !choice.is_sound && !seen.is_empty() {
        let plain = read(&base);
        let repeats = |choice: &ChosenBoard| choice.board.findings().count();
        if plain.is_sound || repeats(&choice) >= repeats(&plain) + MANY_REPEATS {
            unread.extend(seen.names());
            (choice, seen) = (plain, ExtraRules::default());
        }
    }
    if choice.is_ambiguous {
        for guess in seen.guesses(grid, shading) {
            let guessed = read(&guess.added_to(&base));
            if guessed.is_sound {
                (choice, seen) = (guessed, guess);
                break;
            }
        }
    }
    if !choice.is_sound && seen.diagonals.iter().all_equal_value().is_ok() {
        // The other diagonal may have been missed.
        unread.push(Message::new(say::lone_diagonal()));
    }

    let mut groups = seen.regions;
    groups.extend(
        shaded
            .iter()
            .map(|&diagonal| cells_along(grid, diagonal, 0)),
    );
    if base.box_shape().is_none() {
        let houses = base
            .houses()
            .filter(|house| house.kind() == UnitKind::Region);
        groups.extend(houses.map(|house| indexes(&base, base.cells(house))));
    }
    for group in groups {
        shading.explain(&group);
    }
    RuledBoard {
        choice,
        unread,
        crossed,
    }
}

/// The rules beyond the boxes or regions. An extra region is the indexes of its cells.
#[derive(Clone, Default)]
struct ExtraRules {
    diagonals: Vec<Diagonal>,
    regions: Vec<Vec<usize>>,
}

impl ExtraRules {
    fn is_empty(&self) -> bool {
        self.diagonals.is_empty() && self.regions.is_empty()
    }

    fn added_to(&self, base: &Geometry) -> Geometry {
        let mut geometry = base.clone();
        for diagonal in DIAGONALS
            .into_iter()
            .filter(|diagonal| self.diagonals.contains(diagonal))
        {
            geometry.add_diagonal(diagonal);
        }
        for region in &self.regions {
            let rule = Variant::new(
                "extra-region",
                region.iter().map(|&at| base.cell_at(at)),
                [],
            );
            let added = rule.and_then(|rule| geometry.add_variant(rule));
            added.expect("regions are looked for only on a single grid, and have its cells");
        }
        geometry
    }

    fn names(&self) -> Vec<Message> {
        let diagonal = (!self.diagonals.is_empty()).then(|| Message::new(say::marked_diagonal()));
        let regions = (!self.regions.is_empty()).then(|| Message::new(say::shaded_cells()));
        diagonal.into_iter().chain(regions).collect()
    }

    /// These rules with further ones, which the picture only suggests. An app's highlight can look the
    /// same, so a guess is taken only if it gives the puzzle exactly one solution.
    fn guesses(&self, grid: &LocatedGrid, shading: &Shading) -> Vec<ExtraRules> {
        let mut guesses = Vec::new();
        if !self.diagonals.is_empty() && !DIAGONALS.iter().all(|one| self.diagonals.contains(one)) {
            guesses.push(ExtraRules {
                diagonals: DIAGONALS.into(),
                ..self.clone()
            });
        }
        let (side, areas) = (grid.side(), shading.areas());
        let is_house = |area: &[usize]| {
            let mut houses = grid.shape.houses_at(grid.shape.cell_at(area[0]));
            houses.any(|house| indexes(&grid.shape, grid.shape.cells(house)) == area)
        };
        let whole = areas
            .iter()
            .filter(|area| area.len() == side && !is_house(area));
        let mut regions = whole.cloned().collect_vec();
        // A region may also be scattered in a symmetric pattern, like the centres of the nine boxes.
        let scattered = areas.into_iter().filter(|area| area.len() < side).concat();
        let is_symmetric = scattered
            .iter()
            .all(|at| scattered.contains(&(grid.shape.area() - 1 - at)));
        regions.extend((scattered.len() == side && is_symmetric).then_some(scattered));
        if !regions.is_empty() && grid.shape.layout().is_none() {
            guesses.push(ExtraRules {
                regions,
                ..self.clone()
            });
        }
        guesses
    }
}

fn indexes(shape: &Geometry, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(|cell| shape.index_of(cell)).collect()
}

fn shaded_diagonals(grid: &LocatedGrid, shading: &Shading) -> Vec<Diagonal> {
    let both = DIAGONALS
        .map(|diagonal| cells_along(grid, diagonal, 0))
        .concat();
    let is_shaded =
        |&diagonal: &Diagonal| shading.sets_apart(&cells_along(grid, diagonal, 0), &both);
    DIAGONALS.into_iter().filter(is_shaded).collect()
}

/// The four windows of a Windoku, if they are all shaded.
fn shaded_windows(grid: &LocatedGrid, shading: &Shading) -> Vec<Vec<usize>> {
    if grid.shape.area() != 81 {
        return Vec::new();
    }
    let windows = iproduct!([2, 6], [2, 6]).map(|(top, left)| {
        let cells = iproduct!(top..top + 3, left..left + 3).map(|(row, col)| Cell::new(row, col));
        indexes(&grid.shape, cells)
    });
    let windows = windows.collect_vec();
    if windows.iter().all(|window| shading.sets_apart(window, &[])) {
        windows
    } else {
        Vec::new()
    }
}

/// Whether a grid whose regions could not be made out has other ones than the usual boxes. `choice` is
/// its reading with those boxes.
fn has_irregular_regions(grid: &LocatedGrid, shading: &Shading, choice: &ChosenBoard) -> bool {
    // A grid with missing lines may have been located one row off, which would also put its heavy
    // lines in the wrong places.
    if !grid.has_all_lines() || grid.shape.layout().is_some() {
        return false;
    }
    let box_repeats = choice
        .board
        .findings()
        .filter(|found| found.rule() == Rule::Box);
    let misfits =
        !choice.is_sound && (shading.cuts_through_boxes() || box_repeats.count() >= MANY_REPEATS);
    grid.has_irregular_regions || !grid.has_ruled_boxes && misfits
}
