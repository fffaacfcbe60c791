//! A step as users see it.

use std::sync::Arc;

use garns_base::Message;
use garns_base::sort::sorted;
use garns_board::Board;
use garns_rules::{Cell, Unit, Variant};
use itertools::Itertools;

use crate::model::{Bits, Candidate, Deduction, Origin, Position, Premise, Technique, Words};

/// One step of reasoning: its technique, what it rests on, and what it places or removes.
#[derive(Clone, Debug)]
pub struct Step {
    technique: Technique,
    difficulty: u8,
    message: Message,
    details: Vec<Message>,
    indents: Vec<u8>,
    area: Message,
    place: Vec<(Cell, u16)>,
    remove: Vec<(Cell, u16)>,
    units: Vec<Unit>,
    rules: Vec<Variant>,
    area_cells: Vec<Cell>,
    marked_cells: Vec<Cell>,
    cells: Vec<Cell>,
    candidates: Vec<(Cell, u16)>,
    links: Vec<([(Cell, u16); 2], bool)>,
    assumes_uniqueness: bool,
    /// Each cell's value, or 0, and its candidates, just before the step.
    before: Arc<[(u8, Bits)]>,
}

impl Step {
    /// Makes a step of a deduction, which must have its words, and applies the deduction to the
    /// position.
    pub(super) fn taken(position: &mut Position, deduction: Deduction) -> Step {
        let step = Step::new(position, &deduction, snapshot(position));
        position.apply(&deduction);
        step
    }

    /// The steps for several deductions in one position.
    pub(super) fn alternatives(position: &Position, deductions: Vec<Deduction>) -> Vec<Step> {
        let before = snapshot(position);
        let steps = deductions
            .iter()
            .map(|deduction| Step::new(position, deduction, Arc::clone(&before)));
        steps.unique_by(|step| step.message.to_string()).collect()
    }

    fn new(position: &Position, deduction: &Deduction, before: Arc<[(u8, Bits)]>) -> Step {
        let structure = position.structure;
        let words = deduction
            .words
            .as_deref()
            .expect("a step is made of a deduction with words");
        let named = |Candidate { cell, value }| (structure.cell(cell), value as u16);
        let grounds = Grounds::of(position, deduction, words);
        let (area, area_cells) = grounds.area(position, deduction);
        let houses = grounds
            .houses
            .iter()
            .filter_map(|&house| structure.houses[house].unit);
        let cages = grounds
            .cages
            .iter()
            .filter_map(|&cage| match structure.cages[cage].origin {
                Origin::Killer(unit) => Some(unit),
                Origin::Variant(..) => None,
            });
        let cells_of = |cells: &[usize]| in_order(cells).map(|cell| structure.cell(cell)).collect();
        Step {
            technique: deduction.technique,
            difficulty: deduction.difficulty,
            message: structure.say_deduction(deduction, &words.reason),
            details: words.details.iter().map(|(_, line)| line.clone()).collect(),
            indents: words.details.iter().map(|&(depth, _)| depth).collect(),
            area,
            area_cells: cells_of(&area_cells),
            marked_cells: cells_of(&grounds.marked),
            rules: in_order(&grounds.rules)
                .map(|rule| structure.variants[rule].clone())
                .collect(),
            place: deduction.place.into_iter().map(named).collect(),
            remove: in_order(&deduction.remove).map(named).collect(),
            units: houses.chain(cages).collect(),
            cells: cells_of(&grounds.cells),
            candidates: in_order(&grounds.candidates).map(named).collect(),
            links: words
                .links
                .iter()
                .map(|link| ([link.from, link.to].map(named), link.is_strong))
                .collect(),
            assumes_uniqueness: deduction
                .premises
                .iter()
                .any(|premise| matches!(premise, Premise::NotDeadly(_))),
            before,
        }
    }

    /// Its technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is, on the scale of Sudoku Explainer.
    pub fn difficulty(&self) -> f64 {
        f64::from(self.difficulty) / 10.0
    }

    /// The reason and the result, in words.
    pub fn message(&self) -> &Message {
        &self.message
    }

    /// The lines of a longer argument, such as the links of a chain or the terms of a sum.
    pub fn details(&self) -> &[Message] {
        &self.details
    }

    /// How far to indent each of the [details](Step::details). What follows from an assumption stands under it.
    pub fn indents(&self) -> &[u8] {
        &self.indents
    }

    /// The value that it places, if any.
    pub fn place(&self) -> &[(Cell, u16)] {
        &self.place
    }

    /// The candidates that it removes. A step that only strikes a cage's combinations has none.
    pub fn remove(&self) -> &[(Cell, u16)] {
        &self.remove
    }

    /// The rows, columns, boxes and cages that it rests on.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The variant rules that it rests on.
    pub fn rules(&self) -> &[Variant] {
        &self.rules
    }

    /// The empty cells whose candidates a picture must show for the step to be followed. There are
    /// none if the step places a digit from sums alone.
    #[doc(hidden)]
    pub fn marked_cells(&self) -> &[Cell] {
        &self.marked_cells
    }

    /// The cells that it rests on.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The candidates that it rests on.
    pub fn candidates(&self) -> &[(Cell, u16)] {
        &self.candidates
    }

    /// Whether it holds only because the puzzle has one solution.
    pub fn assumes_uniqueness(&self) -> bool {
        self.assumes_uniqueness
    }

    /// Where to look for it, in words that give no cell and no value away.
    pub(super) fn area(&self) -> &Message {
        &self.area
    }

    /// The cells of that area.
    pub(super) fn area_cells(&self) -> &[Cell] {
        &self.area_cells
    }

    /// The links of a chain. Each has its two candidates, and whether it is a strong link.
    pub fn links(&self) -> &[([(Cell, u16); 2], bool)] {
        &self.links
    }

    /// Gives a puzzle the entries and the candidates that it has just before this step.
    pub(super) fn fill_in(&self, puzzle: Board) -> Board {
        filled_in(puzzle, &self.before)
    }
}

/// A puzzle with the entries and the candidates of a position.
pub(super) fn board_at(position: &Position, puzzle: Board) -> Board {
    filled_in(puzzle, &snapshot(position))
}

fn filled_in(mut puzzle: Board, cells: &[(u8, Bits)]) -> Board {
    for (cell, &(value, candidates)) in puzzle.geometry().all_cells().zip(cells) {
        // Neither edit can fail, since the cells and the values are this puzzle's own.
        if value == 0 {
            let marks: Vec<u16> = candidates.into_iter().map(|value| value as u16).collect();
            let _ = puzzle.set_marks(cell, Some(&marks));
        } else if puzzle.clues().get(cell).is_none() {
            let _ = puzzle.set_entry(cell, Some(value.into()));
        }
    }
    puzzle
}

fn snapshot(position: &Position) -> Arc<[(u8, Bits)]> {
    let cells = 0..position.structure.area();
    cells
        .map(|cell| {
            (
                position.value(cell).unwrap_or(0) as u8,
                position.candidates(cell),
            )
        })
        .collect()
}

fn in_order<T: Copy + Ord>(items: &[T]) -> impl Iterator<Item = T> + use<T> {
    sorted(items.iter().copied()).into_iter().dedup()
}

/// The parts of the board that a deduction's premises name.
#[derive(Default)]
struct Grounds {
    houses: Vec<usize>,
    cages: Vec<usize>,
    rules: Vec<usize>,
    /// The cells whose candidates matter.
    marked: Vec<usize>,
    cells: Vec<usize>,
    candidates: Vec<Candidate>,
}

impl Grounds {
    fn of(position: &Position, deduction: &Deduction, words: &Words) -> Grounds {
        let mut grounds = Grounds {
            houses: Vec::from_iter(words.house),
            cells: words.cells.clone(),
            ..Grounds::default()
        };
        for premise in &deduction.premises {
            grounds.add(position, premise);
        }
        grounds
            .cells
            .extend(grounds.candidates.iter().map(|candidate| candidate.cell));
        grounds
            .marked
            .extend(deduction.remove.iter().map(|gone| gone.cell));
        let covered = deduction
            .place
            .filter(|_| deduction.remove.is_empty())
            .map(|placed| placed.cell);
        grounds
            .marked
            .retain(|&cell| position.value(cell).is_none() && Some(cell) != covered);
        grounds.houses = grounds.houses.into_iter().unique().collect();
        grounds.cages = grounds.cages.into_iter().unique().collect();
        grounds
    }

    fn add(&mut self, position: &Position, premise: &Premise) {
        match *premise {
            Premise::Cell { cell, values } => {
                self.cells.push(cell);
                self.marked.push(cell);
                self.candidates
                    .extend(Candidate::in_cell(cell, values & position.candidates(cell)));
            }
            Premise::Places {
                house,
                value,
                places,
            } => {
                self.houses.push(house);
                let cells = &position.structure.houses[house].cells;
                // A single that the placed digits alone show needs no candidates.
                let is_plain = |&cell: &usize| {
                    let mut peers = position.structure.peers[cell].iter();
                    position.value(cell).is_some()
                        || position.candidates(cell).has(value)
                        || peers.any(|&peer| position.value(peer) == Some(value))
                };
                if places.has_several() || !cells.iter().all(is_plain) {
                    self.marked.extend(cells);
                }
                self.candidates
                    .extend(position.candidates_at(house, places, Bits::only(value)));
            }
            Premise::Cage(cage) => {
                self.cages.push(cage);
                if let Origin::Variant(rule, _) = position.structure.cages[cage].origin {
                    self.rules.push(rule);
                }
                self.cells.extend(&position.structure.cages[cage].cells);
            }
            Premise::Totals { ref houses, .. } => self.houses.extend(houses),
            Premise::SameValues([ref lines, ref regions]) => {
                let structure = position.structure;
                let cells = lines
                    .iter()
                    .chain(regions)
                    .flat_map(|&house| &structure.houses[house].cells);
                let is_left_over = |&&cell: &&usize| {
                    let is_in = |houses: &[usize]| {
                        houses
                            .iter()
                            .any(|&house| structure.place_in(house, cell).is_some())
                    };
                    is_in(lines) != is_in(regions)
                };
                self.cells.extend(cells.filter(is_left_over));
                self.houses.extend(lines);
            }
            Premise::Rule { rule, ref cells } => {
                self.rules.push(rule);
                self.cells.extend(cells);
            }
            Premise::Struck { .. } | Premise::NotDeadly(_) => {}
        }
    }

    /// Where a hint tells the player to look: the step's cage or rule if it starts from one, or else its
    /// houses. Of houses of mixed kinds only the first is named. A step with no house gets the box of
    /// its first cell.
    fn area(&self, position: &Position, deduction: &Deduction) -> (Message, Vec<usize>) {
        let structure = position.structure;
        let has_own_house = deduction
            .words
            .as_ref()
            .is_some_and(|words| words.house.is_some());
        match deduction.premises.first().filter(|_| !has_own_house) {
            Some(&Premise::Cage(cage)) => {
                return (
                    structure.cages[cage].name.clone(),
                    structure.cages[cage].cells.clone(),
                );
            }
            Some(Premise::Rule { rule, cells })
                if !structure.variants[*rule].cells().is_empty() =>
            {
                return (structure.variants[*rule].name(), cells.clone());
            }
            _ => {}
        }
        let mut houses = self.houses.clone();
        if houses.is_empty() {
            houses.push(structure.box_of(self.cells[0]));
        }
        if !houses
            .iter()
            .map(|&house| structure.kind(house))
            .all_equal()
        {
            houses.truncate(1);
        }
        let houses = sorted(houses);
        let cells = houses
            .iter()
            .flat_map(|&house| &structure.houses[house].cells);
        (structure.name_houses(&houses), cells.copied().collect())
    }
}
