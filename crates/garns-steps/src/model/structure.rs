//! A geometry, laid out in tables for the techniques.

use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};

use garns_base::Message;
use garns_base::sort::sorted_by_key;
use garns_rules::{Cell, Constraint, ExtraRule, Footprint, Geometry, Part, Unit, UnitKind};
use itertools::Itertools;

use super::{Area, Bits, CellSet, Leftovers};

/// The houses, cages and rules of a board, and which cells see each other. Cells are indexes in
/// reading order. A *house* is a unit that holds every value.
pub(crate) struct Structure {
    pub side: usize,
    pub footprint: Footprint,
    grid_count: usize,
    box_count: usize,
    /// Whether its boxes are jigsaw regions.
    pub is_jigsaw: bool,
    /// Boxes, columns, rows, then diagonals. Sudoku Explainer scans them in this order. Where grids
    /// overlap, each kind comes grid by grid.
    pub houses: Vec<House>,
    /// For each cell, its houses and its place in each: the box, the rows, the columns, and then
    /// any diagonals.
    pub slots: Vec<Vec<Slot>>,
    /// For each cell, the cells that may not have its value.
    pub peers: Vec<Vec<usize>>,
    /// Those of them that share no house with it, such as the rest of its cage.
    pub distant_peers: Vec<Vec<usize>>,
    pub peer_sets: Vec<CellSet>,
    /// Each way in which two houses share several cells: first from boxes, then from lines, and
    /// last between the lines of two grids.
    pub crossings: Vec<Crossing>,
    /// The cages that have a sum.
    pub cages: Vec<SumCage>,
    pub cages_at: Vec<Vec<usize>>,
    /// The pieces of variant rules that say more than "these cells differ".
    pub rules: Vec<RulePart>,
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
    pub unit: Unit,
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

pub(crate) struct SumCage {
    pub unit: Unit,
    pub sum: usize,
    pub cells: Vec<usize>,
}

pub(crate) struct RulePart {
    /// What all the rules of its kind are called.
    pub name: Message,
    pub part: Part,
}

impl Structure {
    /// The structure of a board that is within the limits for steps.
    pub fn of(geometry: &Geometry) -> Arc<Structure> {
        static CLASSIC: LazyLock<Arc<Structure>> =
            LazyLock::new(|| Arc::new(Structure::new(&Geometry::CLASSIC)));
        if geometry.is_classic() {
            Arc::clone(&CLASSIC)
        } else {
            Arc::new(Structure::new(geometry))
        }
    }

    fn new(geometry: &Geometry) -> Self {
        let area = geometry.area();
        let mut structure = Structure {
            side: geometry.side(),
            footprint: geometry.footprint().clone(),
            grid_count: geometry.grid_corners().len(),
            box_count: area / geometry.side(),
            is_jigsaw: geometry.box_shape().is_none(),
            houses: Vec::new(),
            slots: vec![Vec::new(); area],
            peers: Vec::new(),
            distant_peers: vec![Vec::new(); area],
            peer_sets: vec![CellSet::default(); area],
            crossings: Vec::new(),
            cages: Vec::new(),
            cages_at: vec![Vec::new(); area],
            rules: Vec::new(),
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
            let cells = self.indexes(&geometry.cells(unit));
            for (place, &cell) in cells.iter().enumerate() {
                let house = self.houses.len();
                self.slots[cell].push(Slot { house, place });
                for &other in cells.iter().filter(|&&other| other != cell) {
                    self.peer_sets[cell].insert(other);
                }
            }
            self.houses.push(House { unit, cells });
        }
        // A cell's slots put its row before its column, because chains try the links in that order.
        for slots in &mut self.slots {
            let columns = slots
                .iter()
                .filter(|slot| self.houses[slot.house].unit.kind() == UnitKind::Column)
                .count();
            slots[1..=2 * columns].rotate_left(columns);
        }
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
                if self.unit(from).grid() == self.unit(to).grid() {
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
            self.keep_distinct(&cells);
            for &cell in &cells {
                self.ruled_cells.insert(cell);
            }
            if let Some(sum) = cage.sum() {
                for &cell in &cells {
                    self.cages_at[cell].push(self.cages.len());
                }
                self.cages.push(SumCage {
                    unit: Unit::new(UnitKind::Cage, index),
                    sum: sum as usize,
                    cells,
                });
            }
        }
    }

    fn add_variants(&mut self, geometry: &Geometry) {
        for variant in geometry.variants() {
            for part in variant.parts(geometry) {
                for cell in self.indexes(&part.cells) {
                    self.ruled_cells.insert(cell);
                }
                let mut says_more = false;
                for constraint in &part.constraints {
                    match constraint {
                        Constraint::Distinct { cells, sum: None } => {
                            self.keep_distinct(&self.indexes(cells));
                        }
                        _ => says_more = true,
                    }
                }
                if says_more {
                    let name = variant.plural();
                    self.rules.push(RulePart { name, part });
                }
            }
        }
    }

    fn keep_distinct(&mut self, cells: &[usize]) {
        for (&cell, &other) in cells.iter().cartesian_product(cells) {
            if cell != other && !self.sees(cell, other) {
                self.peer_sets[cell].insert(other);
                self.distant_peers[cell].push(other);
            }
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
        self.rows().end..self.houses.len()
    }

    pub fn grids(&self) -> impl Iterator<Item = GridLines> {
        let (rows, columns) = (self.rows(), self.columns());
        let firsts = rows.zip(columns).step_by(self.side);
        firsts.map(|(row, column)| GridLines {
            rows: row..row + self.side,
            columns: column..column + self.side,
        })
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
