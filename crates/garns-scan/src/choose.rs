//! Lets logic choose among the readings that the pixels leave open, and no others.
//!
//! Say that r1c1 is a 3 with a chance of 0.7 and an 8 with 0.3. If only the 8 gives a puzzle with one
//! solution, it is taken, and the cell is listed as changed. Had the 3 a chance of 0.999, it would
//! stay, and the board would get its finding.

use std::cell::Cell as Counter;

use garns::{Board, Cage, Cell, Geometry, Grid, Solver};

use crate::cages::CageReading;
use crate::cells::CellReading;

/// A board may be at most this many times less likely than what the pixels alone say.
const MOST_ODDS_AGAINST: f32 = 100.0;
/// It must be this many times likelier than any other sound board.
const LEAST_LEAD: f32 = 10.0;
/// A player makes mistakes, so an entry gives way to the solution only when it is this unsure.
const MOST_ODDS_AGAINST_ENTRY: f32 = 10.0;
/// A misread cell seldom agrees with the solution. So if what was taken does, each reading that does
/// not keeps only this share of its weight.
const WEIGHT_AGAINST_SOLUTION: f32 = 0.05;
/// No more readings than this are solved, the likeliest first.
const MOST_READINGS: usize = 200;
/// The solver gives up on a board after it has asked this often whether to stop.
const MOST_QUESTIONS: u32 = 20_000;
/// With fewer printed digits than this share of its side, a board without cages was all written by
/// hand, and its handwriting is its clues.
const LEAST_PRINT: f32 = 0.7;

/// What a cell or a cage's sum is taken to be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Empty,
    Clue(u16),
    Entry(u16),
    Sum(u32),
}

/// A cell, or a cage's sum, with what it may be. The likeliest comes first.
struct Slot {
    /// For a sum, the first cell of its cage.
    cell: Cell,
    options: Vec<(Content, f32)>,
}

/// For each slot, the position of the option that is taken.
type Picks = Vec<usize>;

pub(crate) struct Choice {
    pub board: Board,
    /// Whether its clues have exactly one solution.
    pub is_sound: bool,
    pub changed: Vec<Cell>,
    /// The chance that what was taken is right, for each cell and then each sum.
    pub chances: Vec<(Cell, f32)>,
    /// For each cell, the chance that it shows each clue from 0, which is none.
    pub likelihoods: Vec<Vec<f32>>,
}

pub(crate) fn choose(shape: &Geometry, cells: &[CellReading], cages: &[CageReading]) -> Choice {
    let side = usize::from(shape.size());
    let printed = cells
        .iter()
        .filter(|cell| cell.best().0 > 0 && cell.entered < 0.5);
    let is_all_by_hand = cages.is_empty() && (printed.count() as f32) < LEAST_PRINT * side as f32;
    let (mut slots, mut likelihoods) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate() {
        let entered = if is_all_by_hand { 0.0 } else { cell.entered };
        let options = cell_options(cell, entered);
        likelihoods.push(clue_chances(&options, side));
        slots.push(Slot::new(cell_at(index, side), options));
    }
    for cage in cages {
        let mut sums: Vec<_> = (0..).map(Content::Sum).zip(cage.sums.clone()).collect();
        sums.push((Content::Empty, if sums.is_empty() { 1.0 } else { 0.0 }));
        slots.push(Slot::new(cell_at(cage.cells[0], side), sums));
    }
    Chooser {
        shape,
        cages,
        slots,
    }
    .choose(likelihoods)
}

pub(crate) fn cell_at(index: usize, side: usize) -> Cell {
    Cell::new((index / side + 1) as u16, (index % side + 1) as u16)
}

fn cell_options(cell: &CellReading, entered: f32) -> Vec<(Content, f32)> {
    let mut options = vec![(Content::Empty, cell.values[0])];
    for (value, chance) in (1..).zip(&cell.values[1..]) {
        options.push((Content::Clue(value), chance * (1.0 - entered)));
        options.push((Content::Entry(value), chance * entered));
    }
    options
}

fn clue_chances(options: &[(Content, f32)], side: usize) -> Vec<f32> {
    let mut chances = vec![0.0f32; side + 1];
    for &(content, chance) in options {
        match content {
            Content::Clue(value) => chances[usize::from(value)] = chance,
            _ => chances[0] = (chances[0] + chance).min(1.0),
        }
    }
    chances
}

impl Slot {
    fn new(cell: Cell, mut options: Vec<(Content, f32)>) -> Self {
        options.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = options[0].1;
        options.retain(|option| option.1 * MOST_ODDS_AGAINST >= best);
        Slot { cell, options }
    }

    /// The chance of an option by the pixels, raised if it is the likeliest and the solution bears it out.
    fn chance_of(&self, option: usize, solution: Option<&Grid>) -> f32 {
        let (taken, chance) = self.options[option];
        let Some(right) = solution.and_then(|solution| solution.get(self.cell)) else {
            return chance;
        };
        let agrees = [Content::Empty, Content::Clue(right), Content::Entry(right)];
        // The solution is made from the clues, so it says nothing for them. But it does not need an
        // empty cell or an entry, and so can judge them.
        if option > 0 || !agrees.contains(&taken) || taken == Content::Clue(right) {
            return chance;
        }
        let agreeing = self
            .options
            .iter()
            .filter(|other| agrees.contains(&other.0));
        let for_solution: f32 = agreeing.map(|other| other.1).sum();
        chance / (for_solution + (1.0 - for_solution) * WEIGHT_AGAINST_SOLUTION)
    }

    fn odds_against(&self, option: usize) -> f32 {
        self.options[0].1 / self.options[option].1
    }
}

/// What it adds to the puzzle. To solving, an entry is the same as an empty cell.
fn as_puzzle(content: Content) -> Content {
    match content {
        Content::Entry(_) => Content::Empty,
        other => other,
    }
}

struct Chooser<'a> {
    shape: &'a Geometry,
    cages: &'a [CageReading],
    slots: Vec<Slot>,
}

impl Chooser<'_> {
    fn choose(&self, likelihoods: Vec<Vec<f32>>) -> Choice {
        let (picks, solution) = match self.likeliest_sound() {
            Some((picks, solution)) => (self.with_entries_of(picks, &solution), Some(solution)),
            None => (vec![0; self.slots.len()], None),
        };
        let picked = self.slots.iter().zip(&picks);
        let changed = picked.clone().filter(|(_, pick)| **pick > 0);
        Choice {
            board: self.board_of(&picks),
            is_sound: solution.is_some(),
            likelihoods,
            changed: changed.map(|(slot, _)| slot.cell).collect(),
            chances: picked
                .map(|(slot, &pick)| (slot.cell, slot.chance_of(pick, solution.as_ref())))
                .collect(),
        }
    }

    /// The reading by pixels alone if that is sound, or else a sound one that clearly leads.
    fn likeliest_sound(&self) -> Option<(Picks, Grid)> {
        let questions = Counter::new(0);
        let solver =
            Solver::new().stop_when(|| questions.replace(questions.get() + 1) > MOST_QUESTIONS);
        let mut best: Option<(Picks, Grid, f32)> = None;
        for (picks, odds) in self.readings() {
            if best
                .as_ref()
                .is_some_and(|best| best.2 == 1.0 || odds > best.2 * LEAST_LEAD)
            {
                break;
            }
            let outcome = solver.solve(&self.board_of(&picks).puzzle()).ok()?;
            match (outcome.unique(), &best) {
                (Some(_), Some(_)) => return None,
                (Some(solution), None) => best = Some((picks, solution.clone(), odds)),
                (None, _) => {}
            }
        }
        best.map(|(picks, solution, _)| (picks, solution))
    }

    /// The different puzzles that the pixels allow, the likeliest first, with the odds against each.
    fn readings(&self) -> Vec<(Picks, f32)> {
        let mut readings = vec![(vec![0; self.slots.len()], 1.0)];
        for (at, slot) in self.slots.iter().enumerate() {
            let mut seen = vec![as_puzzle(slot.options[0].0)];
            let mut others = Vec::new();
            for (option, &(content, _)) in slot.options.iter().enumerate() {
                if seen.contains(&as_puzzle(content)) {
                    continue;
                }
                seen.push(as_puzzle(content));
                for (picks, odds) in &readings {
                    let mut picks = picks.clone();
                    picks[at] = option;
                    others.push((picks, odds * slot.odds_against(option)));
                }
            }
            readings.extend(
                others
                    .into_iter()
                    .filter(|other| other.1 <= MOST_ODDS_AGAINST),
            );
            readings.sort_by(|a, b| a.1.total_cmp(&b.1));
            readings.truncate(MOST_READINGS);
        }
        readings
    }

    /// Takes the solution's value for each entry that may well be that.
    fn with_entries_of(&self, mut picks: Picks, solution: &Grid) -> Picks {
        for (slot, pick) in self.slots.iter().zip(&mut picks) {
            let right = Content::Entry(solution.get(slot.cell).unwrap_or(0));
            if matches!(slot.options[*pick].0, Content::Entry(_))
                && let Some(option) = slot.options.iter().position(|option| option.0 == right)
                && slot.odds_against(option) <= MOST_ODDS_AGAINST_ENTRY
            {
                *pick = option;
            }
        }
        picks
    }

    fn board_of(&self, picks: &Picks) -> Board {
        const IN_RANGE: &str = "a reading has only the cells and values of its own grid";
        let side = usize::from(self.shape.size());
        let contents: Vec<(Cell, Content)> = (self.slots.iter().zip(picks))
            .map(|(slot, &pick)| (slot.cell, slot.options[pick].0))
            .collect();
        let (of_cells, of_cages) = contents.split_at(side * side);
        let mut geometry = self.shape.clone();
        for (cage, &(_, content)) in self.cages.iter().zip(of_cages) {
            let sum = match content {
                Content::Sum(sum) => Some(sum),
                _ => None,
            };
            let cage = Cage::new(sum, cage.cells.iter().map(|&index| cell_at(index, side)));
            cage.and_then(|cage| geometry.add_cage(cage))
                .expect(IN_RANGE);
        }
        let mut board = Board::new(geometry);
        for &(cell, content) in of_cells {
            match content {
                Content::Clue(value) => board.set_clue(cell, Some(value)).expect(IN_RANGE),
                Content::Entry(value) => board.set_entry(cell, Some(value)).expect(IN_RANGE),
                _ => {}
            }
        }
        board
    }
}

#[test]
fn logic_changes_only_a_cell_that_the_pixels_leave_open() {
    // Only a 4 in r1c4 makes this puzzle sound, and it was read as a 2.
    let read = [0, 2, 0, 2, 3, 0, 0, 0, 0, 0, 4, 0, 0, 3, 0, 1];
    for (chance_of_four, expected) in [(0.3, 4), (0.001, 2)] {
        let mut cells = read.map(|value| CellReading {
            values: (0..=4).map(|other| f32::from(other == value)).collect(),
            entered: 0.0,
            marked: 0.0,
        });
        cells[3].values = vec![0.0, 0.0, 1.0 - chance_of_four, 0.0, chance_of_four];
        let choice = choose(&Geometry::new(4).unwrap(), &cells, &[]);
        assert_eq!(choice.board.clues().get(Cell::new(1, 4)), Some(expected));
        assert_eq!(choice.changed.len(), usize::from(expected == 4));
    }
}
