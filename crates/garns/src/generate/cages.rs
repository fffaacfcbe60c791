//! Covers a solved grid with Killer cages, so that the grid is their only solution even with no clue.
//!
//! Cages are grown at random. While some cells could take other values in a rival solution, the cages
//! around one such cell are torn down and grown again. Under a symmetry, whatever happens to a cell
//! also happens to its images.

use garns_base::Error;
use garns_base::sort::sorted_by_key;
use garns_rules::{Cage, Geometry, Symmetry};
use itertools::Itertools;

use super::random::Random;
use crate::solve::{Prover, Solver, Task};

/// The size of a new cage is drawn from this list, which has each size about as often as newspapers do.
const SIZES: [usize; 12] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];
/// Above 9 × 9 the cages are smaller, because with large ones the proof of uniqueness takes too long.
const SIZES_ON_LARGE: [usize; 4] = [2, 2, 2, 3];
/// The most cells in a cage.
const LARGEST: usize = 5;
/// After this many tries, cages of one cell are allowed.
const TRIES_WITHOUT_SINGLES: usize = 200;
/// Once cages of one cell are allowed, one free cell in this many is left as such a cage.
const SINGLE_ONCE_IN: usize = 3;
/// This many solutions are listed at once. It changes only the speed, and never the cages.
const SOLUTIONS_LISTED: usize = 24;

#[derive(Clone)]
struct Cover<'a> {
    solution: &'a [u8],
    plain: &'a Geometry,
    symmetry: Option<Symmetry>,
    /// For each cell, the first cell of its cage. A free cell is a cage of its own.
    cage_at: Vec<usize>,
}

/// Adds cages to the `plain` geometry so that `solution` is its only solution. `None` if time runs out.
pub(super) fn caged(
    plain: &Geometry,
    symmetry: Option<Symmetry>,
    solution: &[u8],
    solver: &Solver,
    random: &mut Random,
) -> Result<Option<Geometry>, Error> {
    let mut cover = Cover {
        solution,
        plain,
        symmetry,
        cage_at: (0..solution.len()).collect(),
    };
    for attempt in (0..).take_while(|_| !solver.is_stopped()) {
        // In some grids, two values can be swapped however the larger cages are drawn. Only a cage of
        // one cell rules that out.
        cover.fill(attempt > TRIES_WITHOUT_SINGLES, random);
        let order = random.shuffled(0..solution.len());
        if let Some(corners) = order.iter().find_map(|&cell| cover.swap_at(cell)) {
            cover.tear_down_around(corners[random.below(corners.len())]);
            continue;
        }
        let geometry = cover.geometry()?;
        let open = first_open_cell(&solver.prover(&geometry)?, solution, &order);
        match open {
            Uniqueness::Open(cell) => cover.tear_down_around(cell),
            Uniqueness::Unique => return Ok(Some(geometry)),
            Uniqueness::Stopped => break,
        }
    }
    Ok(None)
}

enum Uniqueness {
    /// This cell has another value in some solution.
    Open(usize),
    Unique,
    Stopped,
}

/// The first cell in `order` whose value the cages do not settle.
fn first_open_cell(prover: &Prover, solution: &[u8], order: &[usize]) -> Uniqueness {
    let no_clues = vec![0; solution.len()];
    let listed = prover.tally(
        Task::of(&no_clues),
        SOLUTIONS_LISTED as u64,
        SOLUTIONS_LISTED,
    );
    if listed.gave_up {
        return Uniqueness::Stopped;
    }
    // The cells that are found to be settled become clues, which makes the later questions easy.
    let mut settled = no_clues;
    for &cell in order {
        if listed
            .solutions
            .iter()
            .any(|rival| rival[cell] != solution[cell])
        {
            return Uniqueness::Open(cell);
        }
        if listed.solutions.len() == SOLUTIONS_LISTED {
            let task = Task::of(&settled).banning(Some((cell, solution[cell])));
            match prover.tally(task, 1, 0).exact() {
                None => return Uniqueness::Stopped,
                Some(0) => settled[cell] = solution[cell],
                Some(_) => return Uniqueness::Open(cell),
            }
        }
    }
    Uniqueness::Unique
}

impl<'a> Cover<'a> {
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let plain = self.plain;
        let cells = plain.neighbours(plain.cell_at(index));
        cells.map(move |cell| plain.index_of(cell))
    }

    /// The cells of the cage that holds `index`.
    fn cage(&self, index: usize) -> Vec<usize> {
        let first = self.cage_at[index];
        // A cage has at most `LARGEST` cells, so it ends within that many rows of its first cell.
        let near = first
            ..self
                .solution
                .len()
                .min(first + LARGEST * usize::from(self.plain.width()));
        near.filter(|&other| self.cage_at[other] == first).collect()
    }

    fn is_free(&self, index: usize) -> bool {
        let mut neighbours = self.neighbours(index);
        neighbours.all(|other| self.cage_at[other] != self.cage_at[index])
    }

    /// A cell and its images under the symmetry. A quarter turn gives four cells. Other symmetries give
    /// two, which are then listed twice.
    fn images(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let (footprint, symmetry) = (self.plain.footprint(), self.symmetry);
        let next = move |&index: &usize| Some(symmetry?.partner(index, footprint));
        std::iter::successors(Some(index), next).take(4)
    }

    /// Joins the cages of two neighbours, and those of their images. It changes nothing and gives
    /// `false` if a cage would be too large, or would hold a value twice.
    fn join(&mut self, first: usize, second: usize) -> bool {
        let mut joined = self.clone();
        for (first, second) in self.images(first).zip(self.images(second)) {
            let mut cage = joined.cage(first);
            if joined.cage_at[first] != joined.cage_at[second] {
                cage.extend(joined.cage(second));
            }
            let values = cage
                .iter()
                .fold(0u32, |values, &cell| values | 1 << self.solution[cell]);
            if cage.len() > LARGEST || (values.count_ones() as usize) < cage.len() {
                return false;
            }
            let top = joined.cage_at[first].min(joined.cage_at[second]);
            cage.iter().for_each(|&cell| joined.cage_at[cell] = top);
        }
        *self = joined;
        true
    }

    /// Grows cages over the free cells. Unless it `allows_singles`, a cell that is left alone joins the
    /// smallest neighbouring cage that can take it.
    fn fill(&mut self, allows_singles: bool, random: &mut Random) {
        for first in random.shuffled(0..self.solution.len()) {
            if !self.is_free(first) {
                continue;
            }
            if !allows_singles || random.below(SINGLE_ONCE_IN) > 0 {
                self.grow(first, random);
            }
            if self.is_free(first) && !allows_singles {
                let hosts = sorted_by_key(self.neighbours(first), |&host| self.cage(host).len());
                hosts.into_iter().any(|host| self.join(first, host));
            }
        }
    }

    /// Grows a cage of a random size from the cell `first` into free cells.
    fn grow(&mut self, first: usize, random: &mut Random) {
        let sizes: &[usize] = if self.plain.side() > 9 {
            &SIZES_ON_LARGE
        } else {
            &SIZES
        };
        let size = sizes[random.below(sizes.len())].min(self.plain.side() - 1);
        while self.cage(first).len() < size {
            let edges = self
                .cage(first)
                .into_iter()
                .flat_map(|cell| self.neighbours(cell).map(move |next| (cell, next)));
            let choices = random.shuffled(edges.filter(|&(_, next)| self.is_free(next)));
            if !choices
                .into_iter()
                .any(|(cell, next)| self.join(cell, next))
            {
                return;
            }
        }
    }

    /// Looks for a rectangle from `top_left` whose corners read `a b` over `b a`, and in which swapping
    /// `a` and `b` keeps every cage's sum. That is the commonest cause of a second solution, and needs
    /// no search.
    fn swap_at(&self, top_left: usize) -> Option<[usize; 4]> {
        let (plain, values, start) = (self.plain, self.solution, self.plain.cell_at(top_left));
        let index_at = |down, right| {
            let cell = start.moved((down, right));
            plain.has_cell(cell).then(|| plain.index_of(cell))
        };
        let side = plain.size() as i16;
        (1..side).find_map(|width| {
            let top_right = index_at(0, width)?;
            let height = (1..side).find(|&down| {
                index_at(down, 0).is_some_and(|cell| values[cell] == values[top_right])
            })?;
            let corners = [
                top_left,
                top_right,
                index_at(height, 0)?,
                index_at(height, width)?,
            ];
            let [a, b, c, d] = corners.map(|cell| self.cage_at[cell]);
            let keeps_sums = a == b && c == d || a == c && b == d;
            (values[corners[3]] == values[top_left] && keeps_sums).then_some(corners)
        })
    }

    fn tear_down_around(&mut self, index: usize) {
        let around = self.neighbours(index).chain([index]);
        for image in around.flat_map(|cell| self.images(cell)).collect_vec() {
            for cell in self.cage(image) {
                self.cage_at[cell] = cell;
            }
        }
    }

    fn geometry(&self) -> Result<Geometry, Error> {
        let mut geometry = self.plain.clone();
        for first in (0..self.solution.len()).filter(|&cell| self.cage_at[cell] == cell) {
            let cage = self.cage(first);
            let sum = cage
                .iter()
                .map(|&cell| u32::from(self.solution[cell]))
                .sum();
            let cells = cage.iter().map(|&cell| self.plain.cell_at(cell));
            geometry.add_cage(Cage::new(Some(sum), cells)?)?;
        }
        Ok(geometry)
    }
}
