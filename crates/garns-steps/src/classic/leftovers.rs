//! The law of leftovers, for jigsaws. Three rows hold each value three times, and so do three regions.
//! If they cover nearly the same cells, what is left over of the rows holds the same values as what is
//! left over of the regions.
//!
//! Say that region 1 is row 1 without r1c9, and with r2c1. Then r1c9 and r2c1 are equal. A value that
//! one of them cannot have, the other cannot have either, and a value that one holds is in the other.

use garns_base::Message;

use crate::model::words::none_of;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Leftovers, Position, Premise, Technique,
    Words,
};

pub(crate) const LEFTOVERS: Technique =
    Technique::new(28, &["leftovers", "law of leftovers", "ley de las sobras"]);

/// Up to this many leftover cells, the step is as easy as it gets. Each further one adds a tenth.
const PLAIN_CELLS: usize = 3;

mod say {
    garns_base::catalogue! {
        one_cell(lines, regions, of_lines, of_regions, consequence) {
            en: "{lines} and {regions} hold the same digits, and differ only by {of_lines} and {of_regions}. Those two cells are therefore equal. {consequence}",
            es: "{lines} y {regions} contienen los mismos dígitos, y solo se diferencian en {of_lines} y {of_regions}. Por tanto esas dos casillas son iguales. {consequence}",
        }
        several_cells(lines, regions, of_lines, of_regions, consequence) {
            en: "{lines} hold the same digits as {regions}. Without the cells that they share, {of_lines} hold the same digits as {of_regions}. {consequence}",
            es: "{lines} contienen los mismos dígitos que {regions}. Sin las casillas que comparten, {of_lines} contienen los mismos dígitos que {of_regions}. {consequence}",
        }
        one_line(line, region, of_line, of_region, consequence) {
            en: "{line} holds the same digits as {region}. Without the cells that they share, {of_line} hold the same digits as {of_region}. {consequence}",
            es: "{line} contiene los mismos dígitos que {region}. Sin las casillas que comparten, {of_line} contienen los mismos dígitos que {of_region}. {consequence}",
        }
        absent(values, cells) { en: "There is no place for {values} in {cells}", es: "No hay sitio para {values} en {cells}" }
        held(value, cell, places) {
            en: "The {value} of {cell} must then be in {places} too",
            es: "El {value} de {cell} tiene que estar entonces también en {places}",
        }
    }
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    for leftovers in position.structure.leftovers() {
        for (these, those) in both_ways(leftovers) {
            let comparison = Comparison {
                position,
                leftovers,
                these,
                those,
            };
            comparison.carry_values(finds)?;
            comparison.carry_absences(finds)?;
        }
    }
    KEEP_LOOKING
}

fn both_ways(leftovers: &Leftovers) -> [(&[usize], &[usize]); 2] {
    let (of_lines, of_regions) = (&leftovers.of_lines[..], &leftovers.of_regions[..]);
    [(of_lines, of_regions), (of_regions, of_lines)]
}

/// What is known of `these` leftovers, carried over to `those`.
struct Comparison<'a> {
    position: &'a Position<'a>,
    leftovers: &'a Leftovers,
    these: &'a [usize],
    those: &'a [usize],
}

impl Comparison<'_> {
    /// A value that one of these cells holds is in one of those. If only one can have it, it is placed.
    /// Otherwise the cells that see all of its places lose it.
    fn carry_values(&self, finds: &mut Finds) -> Flow {
        let (position, structure) = (self.position, self.position.structure);
        for &cell in self.these {
            let Some(value) = position.value(cell) else {
                continue;
            };
            let (places, others): (Vec<usize>, Vec<usize>) = self
                .those
                .iter()
                .partition(|&&other| position.choices(other).has(value));
            if places.is_empty() || places.iter().any(|&place| position.value(place).is_some()) {
                continue;
            }
            let mut premises = self.premises(&others, Bits::only(value));
            premises.push(position.cell_premise(cell));
            let deduction = match places[..] {
                [cell] => Deduction::placing(LEFTOVERS, Candidate { cell, value }, premises),
                _ => Deduction::removing(LEFTOVERS, position.seeing_all(&places, value), premises),
            };
            self.add(deduction, finds, &|| {
                Message::new(say::held(
                    value,
                    structure.cell(cell),
                    structure.name_one_of(&places),
                ))
            })?;
        }
        KEEP_LOOKING
    }

    /// A value that none of these cells can have is in none of those.
    fn carry_absences(&self, finds: &mut Finds) -> Flow {
        let (position, structure) = (self.position, self.position.structure);
        let possible: Bits = self
            .these
            .iter()
            .map(|&cell| position.choices(cell))
            .collect();
        let offered: Bits = self
            .those
            .iter()
            .map(|&cell| position.candidates(cell))
            .collect();
        let absent = offered - possible;
        if absent.is_empty() {
            return KEEP_LOOKING;
        }
        let remove = self
            .those
            .iter()
            .flat_map(|&cell| Candidate::in_cell(cell, position.candidates(cell) & absent));
        let deduction = Deduction::removing(
            LEFTOVERS,
            remove.collect(),
            self.premises(self.these, absent),
        );
        self.add(deduction, finds, &|| {
            Message::new(say::absent(
                none_of(absent),
                structure.name_one_of(self.these),
            ))
        })
    }

    /// The law itself, and the facts that these `cells` have none of `values`.
    fn premises(&self, cells: &[usize], values: Bits) -> Vec<Premise> {
        let Leftovers { lines, regions, .. } = self.leftovers;
        let values = self.position.structure.values() - values;
        let mut premises = vec![Premise::SameValues([lines.clone(), regions.clone()])];
        premises.extend(cells.iter().map(|&cell| Premise::Cell { cell, values }));
        premises
    }

    fn add(
        &self,
        deduction: Deduction,
        finds: &mut Finds,
        consequence: &dyn Fn() -> Message,
    ) -> Flow {
        let (structure, leftovers) = (self.position.structure, self.leftovers);
        finds.add(
            deduction.harder_by(self.these.len().saturating_sub(PLAIN_CELLS)),
            || {
                let [lines, regions] = [&leftovers.lines, &leftovers.regions]
                    .map(|houses| structure.name_houses(houses));
                let [of_lines, of_regions] = [&leftovers.of_lines, &leftovers.of_regions]
                    .map(|cells| structure.name_all(cells));
                let consequence = consequence();
                match (self.these.len(), leftovers.lines.len()) {
                    (1, _) => Words::new(say::one_cell(
                        lines,
                        regions,
                        of_lines,
                        of_regions,
                        consequence,
                    )),
                    (_, 1) => Words::new(say::one_line(
                        lines,
                        regions,
                        of_lines,
                        of_regions,
                        consequence,
                    )),
                    _ => Words::new(say::several_cells(
                        lines,
                        regions,
                        of_lines,
                        of_regions,
                        consequence,
                    )),
                }
            },
        )
    }
}
