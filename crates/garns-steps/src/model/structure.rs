//! A geometry, laid out in tables for the techniques.

use std::ops::Range;
use std::sync::OnceLock;

use garns_base::Message;
use garns_base::sort::sorted_by_key;
use garns_rules::{Cell, Constraint, Footprint, Geometry, Unit, UnitKind, Variant};
use itertools::Itertools;

use super::{Area, Bits, Cage, CellSet, Condition, Leftovers, Tie};

/// The houses, cages and rules of a board, and which cells see each other. Cells are indexes in
/// reading order. A *house* is a unit that holds every value.
pub(crate) struct Structure {
    pub side: usize,
    pub footprint: Footprint,
    grid_count: usize,
    box_count: usize,
    diagonal_count: usize,
    /// Whether its boxes are jigsaw regions.
    pub is_jigsaw: bool,
    /// Boxes, columns, rows, diagonals, and then those of variant rules. Sudoku Explainer scans them in this
    /// order. Where grids overlap, each kind comes grid by grid.
    pub houses: Vec<House>,
    /// For each cell, its houses and its place in each: the box, the rows, the columns, and then
    /// any others.
    pub slots: Vec<Vec<Slot>>,
    /// For each cell, the cells that may not have its value.
    pub peers: Vec<Vec<usize>>,
    /// Those of them that share no house with it, such as the rest of its cage.
    pub distant_peers: Vec<Vec<usize>>,
    pub peer_sets: Vec<CellSet>,
    /// Each way in which two houses share several cells: first from boxes, then from lines, and
    /// last between the lines of two grids.
    pub crossings: Vec<Crossing>,
    /// The cages that have a sum, and then the variant rules that behave like cages.
    pub cages: Vec<Cage>,
    pub cages_at: Vec<Vec<usize>>,
    pub variants: Vec<Variant>,
    /// What the variant rules say, beyond "these cells differ".
    pub conditions: Vec<Condition>,
    /// For each cell, the rules that tie its value to that of one other cell.
    pub ties: Vec<Vec<Tie>>,
    /// Each group of cells that must all differ because of a cage or a rule, with the name of that
    /// cage or rule.
    pub(super) kept_apart: Vec<(Vec<usize>, Message)>,
    /// The cells that some cage or variant rule names.
    pub ruled_cells: CellSet,
    /// The areas for the rule of 45, once they have been needed.
    pub(super) areas: OnceLock<Vec<Area>>,
    /// The same for the law of leftovers.
    pub(super) leftovers: OnceLock<Vec<Leftovers>>,
}

/// The houses that are the rows of one grid, and those that are its columns.
pub(crate) struct GridLines {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

pub(crate) struct House {
    pub name: Message,
    /// The unit that this house is. It is `None` for a house that a variant rule makes.
    pub unit: Option<Unit>,
    pub cells: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub house: usize,
    pub place: usize,
}

/// The cells that two houses share, as places in each.
pub(crate) struct Crossing {
    pub from: usize,
    pub to: usize,
    pub in_from: Bits,
    pub in_to: Bits,
}

impl Structure {
    /// The structure of a board that is within the limits for steps. Of its variant rules, it knows only
    /// which cells they keep apart, until `variants::add_rules` has added the rest.
    pub fn new(geometry: &Geometry) -> Self {
        let area = geometry.area();
        let mut structure = Structure {
            side: geometry.side(),
            footprint: geometry.footprint().clone(),
            grid_count: geometry.grid_corners().len(),
            box_count: area / geometry.side(),
            diagonal_count: 0,
            is_jigsaw: geometry.box_shape().is_none(),
            houses: Vec::new(),
            slots: vec![Vec::new(); area],
            peers: Vec::new(),
            distant_peers: vec![Vec::new(); area],
            peer_sets: vec![CellSet::default(); area],
            crossings: Vec::new(),
            cages: Vec::new(),
            cages_at: vec![Vec::new(); area],
            variants: geometry.variants().to_vec(),
            conditions: Vec::new(),
            ties: vec![Vec::new(); area],
            kept_apart: Vec::new(),
            ruled_cells: CellSet::default(),
            areas: OnceLock::new(),
            leftovers: OnceLock::new(),
        };
        structure.add_houses(geometry);
        structure.add_crossings();
        structure.add_cages(geometry);
        structure.add_variants(geometry);
        let peer_sets = structure.peer_sets.iter();
        structure.peers = peer_sets.map(|set| set.iter().collect()).collect();
        structure
    }

    fn add_houses(&mut self, geometry: &Geometry) {
        let units = sorted_by_key(geometry.houses(), |unit| match unit.kind() {
            UnitKind::Box | UnitKind::Region => 0,
            UnitKind::Column => 1,
            UnitKind::Row => 2,
            _ => 3,
        });
        for unit in units {
            self.add_house(
                Message::new(unit),
                Some(unit),
                self.indexes(&geometry.cells(unit)),
            );
        }
        self.diagonal_count = self.houses.len() - self.rows().end;
        // A cell's slots put its row before its column, because chains try the links in that order.
        let columns = self.columns();
        for slots in &mut self.slots {
            let count = slots
                .iter()
                .filter(|slot| columns.contains(&slot.house))
                .count();
            slots[1..=2 * count].rotate_left(count);
        }
    }

    /// Adds a house. Its cells then no longer count as distant peers.
    pub fn add_house(&mut self, name: Message, unit: Option<Unit>, cells: Vec<usize>) {
        for (place, &cell) in cells.iter().enumerate() {
            let house = self.houses.len();
            self.slots[cell].push(Slot { house, place });
            self.distant_peers[cell].retain(|other| !cells.contains(other));
            for &other in cells.iter().filter(|&&other| other != cell) {
                self.peer_sets[cell].insert(other);
            }
        }
        self.houses.push(House { name, unit, cells });
    }

    fn add_crossings(&mut self) {
        let (boxes, diagonals) = (self.boxes(), self.diagonals());
        let lines = [self.columns(), self.rows(), diagonals];
        let from_boxes = lines.clone().map(|lines| (boxes.clone(), lines));
        let from_lines = lines.map(|lines| (lines, boxes.clone()));
        for (sources, targets) in from_boxes.into_iter().chain(from_lines) {
            for (from, to) in sources.cartesian_product(targets) {
                self.add_crossing(from, to);
            }
        }
        // Where two lines share only the cells of one box, that box's crossings say the same.
        for lines in [self.columns(), self.rows(), self.diagonals()] {
            for (from, to) in lines.clone().cartesian_product(lines) {
                if [from, to]
                    .map(|line| self.houses[line].unit.map(Unit::grid))
                    .iter()
                    .all_equal()
                {
                    continue;
                }
                let shared = self.cells_at(from, self.places_of(from, &self.houses[to].cells));
                if !shared.iter().map(|&cell| self.box_of(cell)).all_equal() {
                    self.add_crossing(from, to);
                }
            }
        }
    }

    fn add_crossing(&mut self, from: usize, to: usize) {
        let in_from = self.places_of(from, &self.houses[to].cells);
        if in_from.has_several() {
            let in_to = self.places_of(to, &self.houses[from].cells);
            self.crossings.push(Crossing {
                from,
                to,
                in_from,
                in_to,
            });
        }
    }

    fn add_cages(&mut self, geometry: &Geometry) {
        for (index, cage) in geometry.cages().iter().enumerate() {
            let cells = self.indexes(cage.cells());
            let name = self.name_killer_cage(cage.sum(), cells[0]);
            self.keep_apart(cells.clone(), &name);
            if let Some(sum) = cage.sum() {
                self.add_cage(Cage::killer(index, name, cells, sum as usize));
            }
        }
    }

    fn add_variants(&mut self, geometry: &Geometry) {
        for variant in geometry.variants() {
            let name = variant.name();
            for part in variant.parts(geometry) {
                for cell in self.indexes(&part.cells) {
                    self.ruled_cells.insert(cell);
                }
                for constraint in &part.constraints {
                    if let Constraint::Distinct { cells, .. } = constraint {
                        self.keep_apart(self.indexes(cells), &name);
                    }
                }
            }
        }
    }

    fn keep_apart(&mut self, cells: Vec<usize>, name: &Message) {
        let mut is_new = false;
        for (&cell, &other) in cells.iter().cartesian_product(&cells) {
            self.ruled_cells.insert(cell);
            if cell != other && !self.sees(cell, other) {
                self.peer_sets[cell].insert(other);
                self.distant_peers[cell].push(other);
                is_new = true;
            }
        }
        if is_new {
            self.kept_apart.push((cells, name.clone()));
        }
    }

    /// Whether the board has cages or variant rules.
    pub fn is_ruled(&self) -> bool {
        !self.ruled_cells.is_empty()
    }

    pub fn indexes(&self, cells: &[Cell]) -> Vec<usize> {
        cells
            .iter()
            .map(|&cell| self.footprint.index_of(cell))
            .collect()
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.footprint.cell_at(index)
    }

    pub fn area(&self) -> usize {
        self.slots.len()
    }

    pub fn values(&self) -> Bits {
        Bits::values_up_to(self.side)
    }

    /// Whether each of these sets has every value.
    pub fn are_open(&self, sets: &[Bits]) -> bool {
        sets.iter().all(|&set| set == self.values())
    }

    /// The boxes, or a jigsaw's regions.
    pub fn boxes(&self) -> Range<usize> {
        0..self.box_count
    }

    /// The columns of all the grids.
    pub fn columns(&self) -> Range<usize> {
        let start = self.boxes().end;
        start..start + self.grid_count * self.side
    }

    pub fn rows(&self) -> Range<usize> {
        let start = self.columns().end;
        start..start + self.grid_count * self.side
    }

    pub fn diagonals(&self) -> Range<usize> {
        let start = self.rows().end;
        start..start + self.diagonal_count
    }

    pub fn grids(&self) -> impl Iterator<Item = GridLines> {
        let (rows, columns) = (self.rows(), self.columns());
        let firsts = rows.zip(columns).step_by(self.side);
        firsts.map(|(row, column)| GridLines {
            rows: row..row + self.side,
            columns: column..column + self.side,
        })
    }

    pub fn kind(&self, house: usize) -> Option<UnitKind> {
        self.houses[house].unit.map(Unit::kind)
    }

    pub fn box_of(&self, cell: usize) -> usize {
        self.slots[cell][0].house
    }

    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.peer_sets[cell].has(other)
    }

    pub fn sees_all(&self, cell: usize, others: &[usize]) -> bool {
        others.iter().all(|&other| self.sees(cell, other))
    }

    /// Whether all of these cells see each other.
    pub fn are_apart(&self, cells: &[usize]) -> bool {
        cells
            .iter()
            .tuple_combinations()
            .all(|(&cell, &other)| self.sees(cell, other))
    }

    pub fn place_in(&self, house: usize, cell: usize) -> Option<usize> {
        let slot = self.slots[cell].iter().find(|slot| slot.house == house)?;
        Some(slot.place)
    }

    /// Where those of `cells` that lie in `house` stand in it.
    pub fn places_of(&self, house: usize, cells: &[usize]) -> Bits {
        let places = cells.iter().filter_map(|&cell| self.place_in(house, cell));
        places.collect()
    }

    pub fn cells_at(&self, house: usize, places: Bits) -> Vec<usize> {
        let cells = &self.houses[house].cells;
        places.into_iter().map(|place| cells[place]).collect()
    }

    /// The houses that hold all of `cells`, of which there is at least one.
    pub fn houses_holding(&self, cells: &[usize]) -> impl Iterator<Item = usize> {
        let houses = self.slots[cells[0]].iter().map(|slot| slot.house);
        houses.filter(|&house| self.places_of(house, cells).len() == cells.len())
    }
}
