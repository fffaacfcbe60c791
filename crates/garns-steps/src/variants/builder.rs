//! What the file of each kind uses to state its rule.

use garns_base::Message;
use garns_base::phrase::Say;
use garns_rules::{Cell, Constraint, Geometry, Variant};
use itertools::Itertools;

use super::limits::Limits;
use crate::model::{
    Bits, Cage, Condition, Contents, Logic, Origin, PairLogic, Premise, Structure, Technique,
};

/// Adds what one rule says to a structure.
pub(super) struct Builder<'a> {
    pub structure: &'a mut Structure,
    pub geometry: &'a Geometry,
    pub rule: &'a Variant,
    pub index: usize,
    /// The pairs that may join up into [runs](super::runs), each with the index of its condition.
    pub pairs: &'a mut Vec<(PairLogic, usize)>,
}

impl Builder<'_> {
    pub fn cells(&self) -> Vec<usize> {
        self.structure.indexes(self.rule.cells())
    }

    /// The first of the rule's numbers, which it must have.
    pub fn number(&self) -> usize {
        self.rule.values()[0] as usize
    }

    /// The pairs of cells that the rule constrains, each with the values that it allows them.
    pub fn pairs(&self) -> Vec<([Cell; 2], PairLogic)> {
        let parts = self.rule.parts(self.geometry).into_iter();
        let pairs =
            parts
                .flat_map(|part| part.constraints)
                .filter_map(|constraint| match constraint {
                    Constraint::Pair { cells, table } => Some((
                        cells,
                        self.pair(cells, |a, b| table.allows(a as u16, b as u16)),
                    )),
                    _ => None,
                });
        pairs.collect()
    }

    pub fn pair(&self, cells: [Cell; 2], allows: impl Fn(usize, usize) -> bool) -> PairLogic {
        PairLogic::new(
            self.structure,
            cells.map(|cell| self.geometry.index_of(cell)),
            allows,
        )
    }

    pub fn add(&mut self, technique: Technique, statement: impl Say, logic: impl Logic + 'static) {
        self.structure.conditions.push(Condition {
            technique,
            difficulty: technique.difficulty(),
            statement: Message::new(statement),
            premises: vec![self.premise(logic.cells())],
            logic: Box::new(logic),
        });
    }

    /// Adds what the rule allows each of some cells, whatever the others hold.
    pub fn add_limits(
        &mut self,
        technique: Technique,
        statement: impl Say,
        allowed: impl IntoIterator<Item = (usize, Bits)>,
    ) {
        self.add(technique, statement, Limits::new(allowed));
    }

    /// Adds a rule between two cells. Chains can pass through it.
    pub fn add_pair(&mut self, technique: Technique, statement: impl Say, pair: PairLogic) {
        self.structure
            .add_tie(&pair, self.premise(pair.cells()), &self.rule.name());
        self.add(technique, statement, pair);
    }

    /// The same, for a pair that is also to be looked at together with the next one.
    pub fn add_link(&mut self, technique: Technique, statement: impl Say, pair: PairLogic) {
        self.pairs
            .push((pair.clone(), self.structure.conditions.len()));
        self.add_pair(technique, statement, pair);
    }

    /// Lets the techniques for cages work on the rule's cells, which must all see each other.
    pub fn add_cage(&mut self, technique: Technique, contents: Contents) {
        let cells = self.cells().into_iter().unique().collect();
        let origin = Origin::Variant(self.index, technique);
        self.structure.add_cage(Cage {
            name: self.rule.name(),
            cells,
            contents,
            origin,
        });
    }

    fn premise(&self, cells: &[usize]) -> Premise {
        Premise::Rule {
            rule: self.index,
            cells: cells.to_vec(),
        }
    }
}
