//! Rules between two cells, and the *rivals* that they make: candidates that cannot both be true.

use garns_base::Message;

use super::words::one_of;
use super::{Bits, Candidate, Logic, Loss, Position, Premise, Structure, Words};

mod say {
    garns_base::catalogue! {
        no_partner(statement, values) {
            en: "{statement}. No other digit pairs with {values} in that way",
            es: "{statement}. Ningún otro dígito se empareja así con {values}",
        }
    }
}

/// The pairs of values that two cells may hold.
#[derive(Clone)]
pub(crate) struct PairLogic {
    cells: [usize; 2],
    /// For each cell and each of its values, what the other cell may then hold.
    partners: [Vec<Bits>; 2],
}

impl PairLogic {
    /// Cells that see each other are never equal, whatever `allows` says.
    pub fn new(
        structure: &Structure,
        cells: [usize; 2],
        allows: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let must_differ = structure.sees(cells[0], cells[1]);
        let mut partners = [(); 2].map(|_| vec![Bits::NONE; structure.side + 1]);
        for (first, second) in itertools::iproduct!(structure.values(), structure.values()) {
            if allows(first, second) && (first != second || !must_differ) {
                partners[0][first] |= Bits::only(second);
                partners[1][second] |= Bits::only(first);
            }
        }
        PairLogic { cells, partners }
    }

    /// What the other cell may hold, if `cell` holds one of `values`.
    pub fn partners(&self, cell: usize, values: Bits) -> Bits {
        let partners = &self.partners[usize::from(cell == self.cells[1])];
        values.into_iter().map(|value| partners[value]).collect()
    }
}

impl Logic for PairLogic {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn can_be_met(&self, _: &Structure, sets: &[Bits]) -> bool {
        self.partners(self.cells[0], sets[0]).meets(sets[1])
    }

    fn narrow(&self, _: &Structure, sets: &mut [Bits]) {
        sets[1] &= self.partners(self.cells[0], sets[0]);
        sets[0] &= self.partners(self.cells[1], sets[1]);
    }

    fn covers(&self, structure: &Structure, sets: &[Bits], _: usize, _: usize) -> bool {
        structure.are_open(sets) && self.partners[0] == self.partners[1]
    }

    fn say(&self, structure: &Structure, statement: &Message, loss: &Loss) -> Words {
        if loss.sets[1 - loss.nth] == structure.values() {
            return Words::new(say::no_partner(statement, one_of(loss.values)));
        }
        Words::new(structure.with_facts(statement, &self.cells, loss.sets))
    }
}

/// One cell's end of a rule between two cells.
#[derive(Clone)]
pub(crate) struct Tie {
    other: usize,
    /// For each value of this cell, what the other may hold.
    partners: Vec<Bits>,
    premise: Premise,
    name: Message,
}

impl Structure {
    pub fn add_tie(&mut self, pair: &PairLogic, premise: Premise, name: &Message) {
        for (own, other) in [(0, 1), (1, 0)] {
            self.ties[pair.cells[own]].push(Tie {
                other: pair.cells[other],
                partners: pair.partners[own].clone(),
                premise: premise.clone(),
                name: name.clone(),
            });
        }
    }

    pub fn has_ties(&self) -> bool {
        self.ties.iter().any(|ties| !ties.is_empty())
    }

    /// Whether two different candidates cannot both be true.
    #[inline]
    pub fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        self.are_plain_rivals(a, b) || self.tie_against(a, b).is_some()
    }

    /// Whether they are in one cell, or are one value in cells that see each other.
    #[inline]
    pub fn are_plain_rivals(&self, a: Candidate, b: Candidate) -> bool {
        if a.value == b.value {
            self.sees(a.cell, b.cell)
        } else {
            a.cell == b.cell
        }
    }

    fn tie_against(&self, a: Candidate, b: Candidate) -> Option<&Tie> {
        let mut ties = self.ties[a.cell].iter();
        ties.find(|tie| tie.other == b.cell && !tie.partners[a.value].has(b.value))
    }

    /// The rule that makes two candidates rivals, unless they are plain ones.
    pub fn rivalry_premise(&self, a: Candidate, b: Candidate) -> Option<Premise> {
        let tie = self
            .tie_against(a, b)
            .filter(|_| !self.are_plain_rivals(a, b))?;
        Some(tie.premise.clone())
    }

    /// The name of the cage or the rule that makes two candidates rivals, unless a cell, a line or a box does.
    pub fn name_rivalry(&self, a: Candidate, b: Candidate) -> Option<&Message> {
        if !self.are_plain_rivals(a, b) {
            return self.tie_against(a, b).map(|tie| &tie.name);
        }
        // A cell's rows, columns and box come before its other houses.
        if let Some(house) = self
            .houses_holding(&[a.cell, b.cell])
            .next()
            .filter(|_| a.cell != b.cell)
        {
            return (house >= self.rows().end).then(|| self.name_house(house));
        }
        let is_distant = self.distant_peers[a.cell].contains(&b.cell);
        let mut groups = self.kept_apart.iter().filter(|_| is_distant);
        groups
            .find(|(cells, _)| cells.contains(&a.cell) && cells.contains(&b.cell))
            .map(|(_, name)| name)
    }
}

impl Position<'_> {
    /// Visits the candidates that are false if `from` is true. Some may come twice.
    #[inline]
    pub fn each_rival(&self, from: Candidate, mut visit: impl FnMut(Candidate)) {
        Candidate::in_cell(from.cell, self.candidates(from.cell).without(from.value))
            .for_each(&mut visit);
        self.each_rival_of_its_value(from, &mut visit);
        self.each_tied_rival(from, visit);
    }

    /// Visits the candidates that a rule between two cells forbids together with `from`.
    #[inline]
    pub fn each_tied_rival(&self, from: Candidate, mut visit: impl FnMut(Candidate)) {
        for tie in &self.structure.ties[from.cell] {
            Candidate::in_cell(
                tie.other,
                self.candidates(tie.other) - tie.partners[from.value],
            )
            .for_each(&mut visit);
        }
    }

    /// Visits the candidates for the same value in the cells that `from` sees.
    #[inline]
    pub fn each_rival_of_its_value(
        &self,
        Candidate { cell, value }: Candidate,
        mut visit: impl FnMut(Candidate),
    ) {
        for slot in &self.structure.slots[cell] {
            let cells = &self.structure.houses[slot.house].cells;
            for place in self.places(slot.house, value).without(slot.place) {
                visit(Candidate {
                    cell: cells[place],
                    value,
                });
            }
        }
        for &cell in &self.structure.distant_peers[cell] {
            if self.candidates(cell).has(value) {
                visit(Candidate { cell, value });
            }
        }
    }
}
