//! How far a solve has come: the values that are placed, and the candidates that are left.

use std::rc::Rc;

use garns_board::Board;

use super::{Bits, CageState, Candidate, Deduction, Premise, Structure};

/// The candidates are held twice, by cell and by house, since techniques look at them both ways.
#[derive(Clone)]
pub(crate) struct Position<'a> {
    pub structure: &'a Structure,
    /// Each cell's value, or 0.
    values: Vec<u8>,
    /// Each cell's candidates. A filled cell has none.
    candidates: Vec<Bits>,
    /// For each house and value, the places where the value is a candidate.
    places: Vec<Bits>,
    empty_places: Vec<Bits>,
    missing_values: Vec<Bits>,
    empty_count: usize,
    /// Copies of a position share the states that have not changed.
    pub cages: Vec<Rc<CageState>>,
    pub conditions: Vec<Rc<ConditionState>>,
    /// The candidates as they were at [`Position::remember_start`].
    start: Option<Rc<[Bits]>>,
}

/// What a condition leaves to each of its cells.
#[derive(Default)]
pub(crate) struct ConditionState {
    /// The value or the candidates of each cell.
    pub choices: Vec<Bits>,
    pub possible: Vec<Bits>,
}

impl<'a> Position<'a> {
    /// The clues, entries and pencil marks of a board that has no mistake.
    pub fn of(board: &Board, structure: &'a Structure) -> Self {
        let (side, houses) = (structure.side, structure.houses.len());
        let mut position = Position {
            structure,
            values: (0..structure.area())
                .map(|cell| board.at(cell) as u8)
                .collect(),
            candidates: vec![Bits::NONE; structure.area()],
            places: vec![Bits::NONE; houses * (side + 1)],
            empty_places: vec![Bits::NONE; houses],
            missing_values: vec![structure.values(); houses],
            empty_count: 0,
            cages: Vec::new(),
            conditions: vec![Rc::default(); structure.conditions.len()],
            start: None,
        };
        for (cell, &value) in position.values.iter().enumerate() {
            for slot in &structure.slots[cell] {
                let missing = &mut position.missing_values[slot.house];
                *missing = missing.without(value.into());
            }
        }
        for cell in 0..structure.area() {
            if position.value(cell).is_none() {
                position.open(cell, board.marks(structure.cell(cell)));
            }
        }
        let cages = 0..structure.cages.len();
        position.cages = cages
            .map(|cage| Rc::new(CageState::new(&position, cage)))
            .collect();
        position.refresh();
        position
    }

    /// Gives an empty cell those of its marks that no placed value rules out.
    fn open(&mut self, cell: usize, marks: Option<&[u16]>) {
        let structure = self.structure;
        let mut values = match marks {
            Some(marks) => marks.iter().map(|&value| usize::from(value)).collect(),
            None => structure.values(),
        };
        for slot in &structure.slots[cell] {
            values &= self.missing_values[slot.house];
        }
        for &peer in &structure.distant_peers[cell] {
            values = values.without(self.values[peer].into());
        }
        self.candidates[cell] = values;
        self.empty_count += 1;
        for slot in &structure.slots[cell] {
            self.empty_places[slot.house] |= Bits::only(slot.place);
            for value in values {
                self.places[slot.house * (structure.side + 1) + value] |= Bits::only(slot.place);
            }
        }
    }

    pub fn value(&self, cell: usize) -> Option<usize> {
        Some(usize::from(self.values[cell])).filter(|&value| value != 0)
    }

    pub fn candidates(&self, cell: usize) -> Bits {
        self.candidates[cell]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates[candidate.cell].has(candidate.value)
    }

    /// The candidates that some cells lose, if each keeps only the values beside it.
    pub fn losses(&self, cells: &[usize], kept: impl IntoIterator<Item = Bits>) -> Vec<Candidate> {
        let cells = cells.iter().zip(kept);
        cells
            .flat_map(|(&cell, kept)| Candidate::in_cell(cell, self.candidates[cell] - kept))
            .collect()
    }

    /// What a cell may hold: its value, or else its candidates.
    pub fn choices(&self, cell: usize) -> Bits {
        self.value(cell).map_or(self.candidates[cell], Bits::only)
    }

    pub fn choices_of(&self, cells: &[usize]) -> Vec<Bits> {
        cells.iter().map(|&cell| self.choices(cell)).collect()
    }

    pub fn candidates_of(&self, cells: &[usize]) -> Vec<Bits> {
        cells.iter().map(|&cell| self.candidates[cell]).collect()
    }

    pub fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        (0..self.values.len()).flat_map(|cell| Candidate::in_cell(cell, self.candidates[cell]))
    }

    pub fn places(&self, house: usize, value: usize) -> Bits {
        self.places[house * (self.structure.side + 1) + value]
    }

    /// The places of each value in a house, indexed by the value.
    pub fn places_by_value(&self, house: usize) -> &[Bits] {
        let length = self.structure.side + 1;
        &self.places[house * length..][..length]
    }

    /// The cells of a house in which `value` is a candidate.
    pub fn cells_for(&self, house: usize, value: usize) -> Vec<usize> {
        self.structure.cells_at(house, self.places(house, value))
    }

    pub fn empty_places(&self, house: usize) -> Bits {
        self.empty_places[house]
    }

    pub fn missing_values(&self, house: usize) -> Bits {
        self.missing_values[house]
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&cell| self.values[cell] == 0)
    }

    pub fn naked_single_count(&self) -> usize {
        self.candidates
            .iter()
            .filter(|values| values.is_single())
            .count()
    }

    /// The cells that have exactly two candidates.
    pub fn pair_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(|&cell| self.candidates[cell].is_pair())
    }

    /// The candidates for `value` that see all of `cells`. They can go if one of `cells` must hold it.
    pub fn seeing_all(&self, cells: &[usize], value: usize) -> Vec<Candidate> {
        let mut found = Vec::new();
        for &cell in &self.structure.peers[cells[0]] {
            if self.candidates[cell].has(value) && self.structure.sees_all(cell, &cells[1..]) {
                found.push(Candidate { cell, value });
            }
        }
        found
    }

    /// The candidates for any of `values` at some places of a house.
    pub fn candidates_at(&self, house: usize, places: Bits, values: Bits) -> Vec<Candidate> {
        let mut found = Vec::new();
        for place in places {
            let cell = self.structure.houses[house].cells[place];
            found.extend(Candidate::in_cell(cell, self.candidates[cell] & values));
        }
        found
    }

    /// The fact that a cell holds its value or one of its candidates.
    pub fn cell_premise(&self, cell: usize) -> Premise {
        Premise::Cell {
            cell,
            values: self.choices(cell),
        }
    }

    pub fn cell_premises(&self, cells: &[usize]) -> Vec<Premise> {
        cells.iter().map(|&cell| self.cell_premise(cell)).collect()
    }

    /// The facts that each cell keeps within its set, but for the sets that have every value.
    pub fn set_premises(&self, cells: &[usize], sets: &[Bits]) -> Vec<Premise> {
        let known = cells
            .iter()
            .zip(sets)
            .filter(|(_, values)| **values != self.structure.values());
        known
            .map(|(&cell, &values)| Premise::Cell { cell, values })
            .collect()
    }

    /// The fact that a value stands at one of its places in a house.
    pub fn places_premise(&self, house: usize, value: usize) -> Premise {
        Premise::Places {
            house,
            value,
            places: self.places(house, value),
        }
    }

    /// Visits the candidates of this position that a premise rules out.
    pub fn each_excluded(&self, premise: &Premise, mut visit: impl FnMut(Candidate)) {
        match *premise {
            Premise::Cell { cell, values } => {
                Candidate::in_cell(cell, self.candidates[cell] - values).for_each(visit);
            }
            Premise::Places {
                house,
                value,
                places,
            } => {
                for place in self.places(house, value) - places {
                    visit(Candidate {
                        cell: self.structure.houses[house].cells[place],
                        value,
                    });
                }
            }
            _ => {}
        }
    }

    /// Records the present candidates as those that the player knows, unless some were recorded
    /// before. Arguments rely on later removals as little as they can, so that fewer steps need to
    /// be told.
    pub fn remember_start(&mut self) {
        self.start
            .get_or_insert_with(|| self.candidates.as_slice().into());
    }

    /// A cell's value or candidates, with those that it has lost since [`Position::remember_start`].
    pub fn choices_at_start(&self, cell: usize) -> Bits {
        self.choices(cell) | self.start.as_ref().map_or(Bits::NONE, |start| start[cell])
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        self.change(deduction);
        self.refresh();
    }

    /// Makes the changes of a deduction that can still be made. [`Position::refresh`] must follow.
    pub fn change(&mut self, deduction: &Deduction) {
        for &candidate in &deduction.remove {
            self.erase(candidate);
        }
        if let Some(candidate) = deduction.place.filter(|&placed| self.has(placed)) {
            self.place(candidate);
        }
        for &(cage, combination) in &deduction.strike {
            Rc::make_mut(&mut self.cages[cage]).strike(combination);
        }
    }

    /// Brings the cages and the conditions up to date.
    pub fn refresh(&mut self) {
        for cage in 0..self.cages.len() {
            if let Some(state) = self.cages[cage].refreshed(self, cage) {
                self.cages[cage] = Rc::new(state);
            }
        }
        for (nth, condition) in self.structure.conditions.iter().enumerate() {
            let choices = condition
                .logic
                .cells()
                .iter()
                .map(|&cell| self.choices(cell));
            if !choices
                .clone()
                .eq(self.conditions[nth].choices.iter().copied())
            {
                let choices: Vec<Bits> = choices.collect();
                let mut possible = choices.clone();
                condition.logic.narrow(self.structure, &mut possible);
                self.conditions[nth] = Rc::new(ConditionState { choices, possible });
            }
        }
    }

    /// Removes one candidate. The cages are not brought up to date.
    pub fn erase(&mut self, Candidate { cell, value }: Candidate) {
        self.candidates[cell] = self.candidates[cell].without(value);
        for slot in &self.structure.slots[cell] {
            let places = &mut self.places[slot.house * (self.structure.side + 1) + value];
            *places = places.without(slot.place);
        }
    }

    /// Undoes [`Position::erase`] in a copy of `original`.
    pub fn restore_candidates(&mut self, original: &Position) {
        self.candidates.copy_from_slice(&original.candidates);
        self.places.copy_from_slice(&original.places);
    }

    fn place(&mut self, Candidate { cell, value }: Candidate) {
        let structure = self.structure;
        for candidate in Candidate::in_cell(cell, self.candidates[cell]) {
            self.erase(candidate);
        }
        for slot in &structure.slots[cell] {
            let house = slot.house;
            for place in self.places(house, value) {
                let cell = structure.houses[house].cells[place];
                self.erase(Candidate { cell, value });
            }
            self.empty_places[house] = self.empty_places[house].without(slot.place);
            self.missing_values[house] = self.missing_values[house].without(value);
        }
        for &cell in &structure.distant_peers[cell] {
            self.erase(Candidate { cell, value });
        }
        self.values[cell] = value as u8;
        self.empty_count -= 1;
    }
}
