//! A short contradiction: suppose that a candidate is true, take only easy steps, and reach a cell, a
//! house, a cage or a rule that has nothing left. The candidate is then false.
//!
//! If 3 in r1c1 would put 9 in r1c2, and that would leave the cage below with no combination, then r1c1
//! is not 3. Only the steps that the clash rests on are told.

use garns_base::Message;
use garns_base::sort::sorted_by_key;

use crate::model::words::sentence;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Purpose, Technique,
    Words,
};
use crate::trail::Trail;
use crate::variant_rules::narrowed;

const CONTRADICTION: Technique = Technique::new(
    76,
    &[
        "contradiction",
        "short contradiction",
        "contradicción breve",
    ],
);

/// Of the contradictions that are reached soonest, this many have their needless steps removed. The one
/// with the fewest steps left is taken.
const SHORTLIST: usize = 12;

mod say {
    garns_base::catalogue! {
        leads_to(assumed, clash) {
            en: "supposing that {assumed} leads to a contradiction: {clash}",
            es: "suponer que {assumed} lleva a una contradicción: {clash}",
        }
        suppose(assumed) { en: "Suppose that {assumed}.", es: "Supongamos que {assumed}." }
        but(clash) { en: "but now {clash}.", es: "pero ahora {clash}." }
        no_candidate(cell) { en: "{cell} has no candidate left", es: "a {cell} no le queda ningún candidato" }
        no_place(house, value) {
            en: "{house} has no place left for {value}",
            es: "en {house} no queda lugar para el {value}",
        }
        no_combination(cage) {
            en: "{cage} has no combination left",
            es: "a {cage} no le queda ninguna combinación",
        }
        broken(cells, rule) { en: "{cells} cannot meet {rule}", es: "{cells} no pueden cumplir con {rule}" }
    }
}

/// Something that can no longer be met.
#[derive(Clone, Copy)]
enum Clash {
    Cell(usize),
    Value { house: usize, value: usize },
    Cage(usize),
    Rule(usize),
}

/// An assumption, followed to its clash.
struct Refutation {
    assumed: Candidate,
    /// The steps that the clash rests on.
    steps: Vec<Deduction>,
    clash: Clash,
    clash_premises: Vec<Premise>,
}

/// Finds the next of the easy steps that a contradiction may take.
type EasyStep = fn(&Position, Finds) -> Option<Deduction>;

pub fn find(position: &Position, easy_step: EasyStep, finds: &mut Finds) -> Flow {
    // On a board without cages or variant rules, forcing chains find the same, and Sudoku Explainer has
    // ratings for those.
    if !position.structure.is_ruled() {
        return KEEP_LOOKING;
    }
    let mut quickest: Vec<(usize, Candidate)> = Vec::new();
    for candidate in position.all_candidates() {
        finds.check_time()?;
        // The right value leads to no contradiction.
        if finds
            .solution
            .is_some_and(|values| usize::from(values[candidate.cell]) == candidate.value)
        {
            continue;
        }
        let most_steps = quickest
            .get(SHORTLIST - 1)
            .map_or(usize::MAX, |slowest| slowest.0);
        if let Some(steps) = steps_to_clash(position, easy_step, candidate, most_steps) {
            quickest.push((steps, candidate));
            quickest = sorted_by_key(quickest, |found| found.0);
        }
    }
    let refutations = quickest
        .iter()
        .take(SHORTLIST)
        .filter_map(|found| refute(position, easy_step, found.1));
    let Some(best) = refutations.min_by_key(|refutation| refutation.steps.len()) else {
        return KEEP_LOOKING;
    };
    let deduction = Deduction::removing(CONTRADICTION, vec![best.assumed], best.premises(position));
    finds.add(deduction, || best.words(position))
}

fn assumption(candidate: Candidate) -> Deduction {
    Deduction::placing(CONTRADICTION, candidate, Vec::new())
}

/// How many easy steps lead from an assumption to a clash, if fewer than `most_steps` do.
fn steps_to_clash(
    position: &Position,
    easy_step: EasyStep,
    assumed: Candidate,
    most_steps: usize,
) -> Option<usize> {
    let mut trial = position.clone();
    trial.forget_start();
    trial.apply(&assumption(assumed));
    for steps in 0..most_steps {
        if Clash::of(&trial).is_some() {
            return Some(steps);
        }
        trial.apply(&easy_step(&trial, Finds::new(Purpose::Measure))?);
    }
    None
}

fn refute(position: &Position, easy_step: EasyStep, assumed: Candidate) -> Option<Refutation> {
    let mut trail = Trail::new(position);
    trail.push(assumption(assumed));
    let clash = loop {
        if let Some(clash) = Clash::of(&trail.position) {
            break clash;
        }
        trail.push(easy_step(&trail.position, Finds::new(Purpose::Teach))?);
    };
    let clash_premises = clash.premises(&trail.position);
    let mut steps = trail.needed_for(&clash_premises);
    steps.retain(|step| step.technique != CONTRADICTION);
    Some(Refutation {
        assumed,
        steps,
        clash,
        clash_premises,
    })
}

impl Refutation {
    /// The premises of all the steps, widened so that they are true in the position before the
    /// assumption.
    fn premises(&self, position: &Position) -> Vec<Premise> {
        let mut premises = vec![position.cell_premise(self.assumed.cell)];
        for premise in self
            .steps
            .iter()
            .flat_map(|step| &step.premises)
            .chain(&self.clash_premises)
        {
            let earlier = match *premise {
                Premise::Cell { cell, values } => Premise::Cell {
                    cell,
                    values: values | position.choices(cell),
                },
                Premise::Places {
                    house,
                    value,
                    places,
                } => Premise::Places {
                    house,
                    value,
                    places: places | position.places(house, value),
                },
                Premise::Struck { cage, combination }
                    if !position.cages[cage].has_struck(combination) =>
                {
                    continue;
                }
                _ => premise.clone(),
            };
            if !premises.contains(&earlier) {
                premises.push(earlier);
            }
        }
        premises
    }

    fn words(&self, position: &Position) -> Words {
        let structure = position.structure;
        let (assumed, clash) = (structure.say_true(self.assumed), self.clash.say(position));
        let mut words = Words::new(say::leads_to(&assumed, &clash));
        words.details.push(Message::new(say::suppose(&assumed)));
        for step in &self.steps {
            words.details.extend(
                step.words
                    .iter()
                    .map(|told| structure.say_deduction(step, &told.reason)),
            );
        }
        words.details.push(sentence(say::but(clash)));
        words
    }
}

impl Clash {
    fn of(position: &Position) -> Option<Clash> {
        let structure = position.structure;
        if let Some(cell) = position
            .empty_cells()
            .find(|&cell| position.candidates(cell).is_empty())
        {
            return Some(Clash::Cell(cell));
        }
        for house in 0..structure.houses.len() {
            for value in position.missing_values(house) {
                if position.places(house, value).is_empty() {
                    return Some(Clash::Value { house, value });
                }
            }
        }
        if let Some(cage) = position
            .cages
            .iter()
            .position(|cage| cage.is_listed && cage.live.is_empty())
        {
            return Some(Clash::Cage(cage));
        }
        let broken = structure.rules.iter().position(|rule| {
            let cells = structure.indexes(&rule.part.cells).into_iter();
            let choices: Vec<Bits> = cells.map(|cell| position.choices(cell)).collect();
            narrowed(&rule.part, &choices).contains(&Bits::NONE)
        });
        broken.map(Clash::Rule)
    }

    fn premises(self, position: &Position) -> Vec<Premise> {
        let structure = position.structure;
        match self {
            Clash::Cell(cell) => vec![position.cell_premise(cell)],
            Clash::Value { house, value } => vec![position.places_premise(house, value)],
            Clash::Cage(cage) => position.live_premises(cage),
            Clash::Rule(rule) => {
                let cells = structure.indexes(&structure.rules[rule].part.cells);
                [position.cell_premises(&cells), vec![Premise::Rule(rule)]].concat()
            }
        }
    }

    fn say(self, position: &Position) -> Message {
        let structure = position.structure;
        match self {
            Clash::Cell(cell) => Message::new(say::no_candidate(structure.cell(cell))),
            Clash::Value { house, value } => {
                Message::new(say::no_place(structure.unit(house), value))
            }
            Clash::Cage(cage) => Message::new(say::no_combination(structure.name_cage(cage))),
            Clash::Rule(rule) => {
                let rule = &structure.rules[rule];
                let cells = structure.name_all(&structure.indexes(&rule.part.cells));
                Message::new(say::broken(cells, &rule.name))
            }
        }
    }
}
