//! What a variant rule rules out by itself, given the candidates of its cells.
//!
//! On a thermometer of three cells, the bulb cannot be 8 or 9, and the tip cannot be 1 or 2. A rule
//! that only keeps cells apart, such as anti-knight, needs no step: those cells see each other.

use garns_rules::Part;

use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Technique, Words,
};

const RULE: Technique = Technique::new(22, &["variant-rule", "variant rule", "regla de variante"]);

mod say {
    garns_base::catalogue! {
        allows(rule, cells, left) {
            en: "because of {rule}, the candidates of {cells} only work with {left}",
            es: "por {rule}, los candidatos de {cells} solo encajan con {left}",
        }
    }
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    for (nth, rule) in structure.rules.iter().enumerate() {
        let cells = structure.indexes(&rule.part.cells);
        let before: Vec<Bits> = cells.iter().map(|&cell| position.choices(cell)).collect();
        let after = narrowed(&rule.part, &before);
        let mut remove = Vec::new();
        for (&cell, &left) in cells.iter().zip(&after) {
            remove.extend(Candidate::in_cell(cell, position.candidates(cell) - left));
        }
        if remove.is_empty() {
            continue;
        }
        let mut premises =
            position.loose_premises(&cells, &|sets| narrowed(&rule.part, sets) == after);
        premises.push(Premise::Rule(nth));
        finds.add(Deduction::removing(RULE, remove, premises), || {
            let left = structure.say_left(&cells, &before, &after);
            Words::new(say::allows(&rule.name, structure.name_all(&cells), left))
        })?;
    }
    KEEP_LOOKING
}

/// What a part leaves of the values that its cells may hold.
pub(super) fn narrowed(part: &Part, choices: &[Bits]) -> Vec<Bits> {
    let sets = choices.iter().map(|values| values.to_value_set());
    part.narrowed(sets.collect())
        .into_iter()
        .map(Bits::of_value_set)
        .collect()
}
