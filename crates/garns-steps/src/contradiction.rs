//! A short contradiction: suppose that a candidate is true, take only easy steps, and reach a cell, a
//! house, a cage or a rule that has nothing left. The candidate is then false.
//!
//! If 3 in r1c1 would put 9 in r1c2, and that would leave the cage below with no combination, then r1c1
//! is not 3. Only the steps that the clash rests on are told.

use std::ops::ControlFlow;

use garns_base::Message;

use crate::argue::{loosened, shorten};
use crate::chains::nested::NESTED_CHAIN;
use crate::killer::no_combination;
use crate::model::words::sentence;
use crate::model::{
    Bits, Candidate, Deduction, Finds, Flow, KEEP_LOOKING, Position, Premise, Purpose, Technique,
    Words,
};
use crate::tidy::{in_sequence, without_unused};
use crate::trail::Trail;

pub(crate) const CONTRADICTION: Technique = Technique::new(
    56,
    &[
        "contradiction",
        "short contradiction",
        "contradicción breve",
    ],
);

/// Each step under the assumption makes a contradiction this much harder, in tenths. Up to five steps are
/// then as hard as a chain with as many placements, and more are as hard as a forcing chain.
const EACH_STEP: usize = 4;
const FEW_STEPS: usize = 5;
const HARDEST: usize = 90;

mod say {
    garns_base::catalogue! {
        suppose(assumed) { en: "Suppose that {assumed}.", es: "Supongamos que {assumed}." }
        but(clash) { en: "but now {clash}.", es: "pero ahora {clash}." }
        no_candidate(cell) { en: "{cell} has no candidate left", es: "a {cell} no le queda ningún candidato" }
        no_place(house, value) {
            en: "{house} has no place left for {value}",
            es: "en {house} no queda lugar para el {value}",
        }
        broken(facts, rule) { en: "{facts}, although {rule}", es: "{facts}, aunque {rule}" }
        leads_to(assumed) { en: "supposing that {assumed} leads to a contradiction", es: "suponer que {assumed} lleva a una contradicción" }
    }
}

/// Something that can no longer be met.
#[derive(Clone, Copy)]
enum Clash {
    Cell(usize),
    Value { house: usize, value: usize },
    Cage(usize),
    Condition(usize),
}

/// An assumption, followed to its clash.
struct Refutation {
    assumed: Candidate,
    /// The steps that the clash rests on.
    steps: Vec<Deduction>,
    clash_premises: Vec<Premise>,
}

/// Finds the next round of the steps that a contradiction may take.
type Round = fn(&Position, Finds) -> Vec<Deduction>;

/// The contradictions that take at most `most_rounds`, and [few steps](FEW_STEPS).
pub fn short(position: &Position, round: Round, most_rounds: usize, finds: &mut Finds) -> Flow {
    let mut refutations = Vec::new();
    for (_, candidate) in refuted(position, round, most_rounds, false, finds)? {
        finds.check_time()?;
        let deduction = refute(position, round, candidate, false);
        if deduction.difficulty <= difficulty(FEW_STEPS) {
            refutations.push((deduction.difficulty, candidate));
        }
    }
    let easiest = refutations.iter().map(|&(difficulty, _)| difficulty).min();
    refutations.retain(|&(difficulty, _)| Some(difficulty) == easiest);
    refutations
        .into_iter()
        .try_for_each(|(_, candidate)| add(position, round, candidate, finds))
}

/// The contradictions that take about the fewest rounds, however many that is.
pub fn any(position: &Position, round: Round, finds: &mut Finds) -> Flow {
    let found = refuted(position, round, usize::MAX, true, finds)?;
    let most_rounds = found
        .iter()
        .map(|&(rounds, _)| nearly_as_few(rounds))
        .min()
        .unwrap_or(0);
    let mut quickest = found
        .into_iter()
        .filter(|&(rounds, _)| rounds <= most_rounds);
    quickest.try_for_each(|(_, candidate)| add(position, round, candidate, finds))
}

/// The first contradiction whose rounds hold contradictions of their own. Such a search takes long, so
/// it tries the cells with the fewest candidates first, where a removal does most.
pub fn nested(position: &Position, round: Round, finds: &mut Finds) -> Flow {
    let mut candidates: Vec<Candidate> = position.all_candidates().collect();
    candidates.sort_by_key(|candidate| position.candidates(candidate.cell).len());
    for candidate in candidates {
        if finds
            .solution
            .is_some_and(|values| usize::from(values[candidate.cell]) == candidate.value)
        {
            continue;
        }
        let ending = suppose(position, round, candidate, usize::MAX, finds.stop);
        finds.check_time()?;
        if let Ending::Clash(_) = ending {
            return finds.add_worded(Deduction {
                technique: NESTED_CHAIN,
                difficulty: NESTED_CHAIN.difficulty(),
                ..refute(position, round, candidate, finds.wants_words)
            });
        }
    }
    KEEP_LOOKING
}

fn nearly_as_few(rounds: usize) -> usize {
    rounds + rounds / 2
}

fn add(position: &Position, round: Round, candidate: Candidate, finds: &mut Finds) -> Flow {
    finds.add_pending(
        position,
        CONTRADICTION,
        vec![candidate],
        move |position, _, wants_words| vec![refute(position, round, candidate, wants_words)],
    )
}

fn difficulty(steps: usize) -> u8 {
    let by_steps = EACH_STEP * steps.min(FEW_STEPS).saturating_sub(1)
        + 4 * usize::from(steps > FEW_STEPS)
        + steps.saturating_sub(FEW_STEPS) / 2;
    (usize::from(CONTRADICTION.difficulty()) + by_steps).min(HARDEST) as u8
}

/// The candidates that lead to a clash within `most_rounds`, each with its number of rounds. With
/// `cuts_short`, each find lowers that limit to half as many rounds again as it took.
fn refuted(
    position: &Position,
    round: Round,
    mut most_rounds: usize,
    cuts_short: bool,
    finds: &Finds,
) -> ControlFlow<(), Vec<(usize, Candidate)>> {
    // Some candidates need not be tried: the value of the solution, and any value that was placed
    // under an earlier assumption that led to no clash.
    let mut harmless = vec![Bits::NONE; position.structure.area()];
    for (harmless, &value) in harmless.iter_mut().zip(finds.solution.unwrap_or_default()) {
        *harmless = Bits::only(value.into());
    }
    let mut found = Vec::new();
    for candidate in position.all_candidates() {
        finds.check_time()?;
        if harmless[candidate.cell].has(candidate.value) {
            continue;
        }
        match suppose(position, round, candidate, most_rounds, finds.stop) {
            Ending::Clash(rounds) => {
                found.push((rounds, candidate));
                if cuts_short {
                    most_rounds = most_rounds.min(nearly_as_few(rounds));
                }
            }
            Ending::NoMoreSteps(trial) => {
                for (cell, harmless) in harmless.iter_mut().enumerate() {
                    *harmless |= trial.value(cell).into_iter().collect();
                }
            }
            Ending::Unfinished => {}
        }
    }
    ControlFlow::Continue(found)
}

/// Where the rounds after an assumption lead.
enum Ending<'a> {
    /// A clash was reached after this many rounds.
    Clash(usize),
    NoMoreSteps(Position<'a>),
    Unfinished,
}

fn suppose<'a>(
    position: &Position<'a>,
    round: Round,
    assumed: Candidate,
    most_rounds: usize,
    stop: &dyn Fn() -> bool,
) -> Ending<'a> {
    let mut trial = position.clone();
    trial.apply(&assumption(assumed));
    let mut rounds = 0;
    while Clash::of(&trial).is_none() {
        if rounds == most_rounds {
            return Ending::Unfinished;
        }
        let steps = round(
            &trial,
            Finds {
                stop,
                ..waiting(Purpose::Measure)
            },
        );
        if steps.is_empty() {
            return Ending::NoMoreSteps(trial);
        }
        steps.iter().for_each(|step| trial.change(step));
        trial.refresh();
        rounds += 1;
    }
    Ending::Clash(rounds)
}

fn assumption(candidate: Candidate) -> Deduction {
    Deduction::placing(CONTRADICTION, candidate, Vec::new())
}

fn waiting(purpose: Purpose) -> Finds<'static> {
    Finds {
        can_wait: true,
        ..Finds::new(purpose)
    }
}

/// The deduction that removes a candidate which is known to lead to a clash.
fn refute(position: &Position, round: Round, assumed: Candidate, wants_words: bool) -> Deduction {
    let mut trail = Trail::new(position);
    trail.push(vec![assumption(assumed)]);
    let clash = loop {
        if let Some(clash) = Clash::of(&trail.position) {
            break clash;
        }
        let steps = round(
            &trail.position,
            waiting(if wants_words {
                Purpose::Teach
            } else {
                Purpose::Measure
            }),
        );
        assert!(
            !steps.is_empty(),
            "the same rounds have led to a clash before"
        );
        trail.push(steps);
    };
    let (clash_premises, ending) = clash.explained(&trail.position, wants_words);
    let mut steps = trail.needed_for(&clash_premises, wants_words);
    steps.retain(|step| step.place != Some(assumed));
    let mut supposed = position.clone();
    supposed.change(&assumption(assumed));
    let refutation = Refutation {
        assumed,
        steps,
        clash_premises,
    };
    let mut deduction =
        Deduction::removing(CONTRADICTION, vec![assumed], refutation.premises(position));
    let told = told_under(&supposed, refutation.steps, &refutation.clash_premises);
    deduction.difficulty = difficulty(told.len());
    deduction.worded(wants_words, || {
        words(position, assumed, &told, ending.expect("words were wanted"))
    })
}

/// The steps as they are told under an assumption, with only the removals that the clash rests on.
fn told_under(
    supposed: &Position,
    mut steps: Vec<Deduction>,
    clash_premises: &[Premise],
) -> Vec<Deduction> {
    steps = without_unused(supposed, steps, clash_premises);
    in_sequence(supposed, steps)
}

fn words(position: &Position, assumed: Candidate, steps: &[Deduction], clash: Message) -> Words {
    let structure = position.structure;
    let assumed = structure.say_true(assumed);
    let mut words =
        Words::new(say::leads_to(&assumed)).with_details([Message::new(say::suppose(&assumed))]);
    for (step, told) in steps
        .iter()
        .filter_map(|step| Some((step, step.words.as_ref()?)))
    {
        words
            .details
            .push((1, structure.say_deduction(step, &told.reason)));
        words.details.extend(
            told.details
                .iter()
                .map(|(depth, line)| (depth + 2, line.clone())),
        );
    }
    words.details.push((1, sentence(say::but(clash))));
    words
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
        let broken = position
            .conditions
            .iter()
            .position(|state| state.possible.contains(&Bits::NONE));
        broken.map(Clash::Condition)
    }

    /// The facts that make the clash and, if they are wanted, its words.
    fn explained(self, position: &Position, wants_words: bool) -> (Vec<Premise>, Option<Message>) {
        let structure = position.structure;
        match self {
            Clash::Cell(cell) => (
                vec![position.cell_premise(cell)],
                wants_words.then(|| Message::new(say::no_candidate(structure.cell(cell)))),
            ),
            Clash::Value { house, value } => (
                vec![position.places_premise(house, value)],
                wants_words
                    .then(|| Message::new(say::no_place(structure.name_house(house), value))),
            ),
            Clash::Cage(cage) => no_combination(position, cage, wants_words),
            Clash::Condition(nth) => {
                let condition = &structure.conditions[nth];
                let (logic, cells) = (&condition.logic, condition.logic.cells());
                let empty = position.conditions[nth]
                    .possible
                    .iter()
                    .position(|values| values.is_empty())
                    .unwrap_or(0);
                let fails = |sets: &[Bits]| {
                    logic
                        .possible(structure, sets, empty, sets[empty])
                        .is_empty()
                };
                let mut sets = loosened(position, cells, &fails);
                shorten(position, cells, &mut sets, &fails);
                let words = wants_words.then(|| match structure.say_facts(cells, &sets) {
                    Some(facts) => Message::new(say::broken(facts, &condition.statement)),
                    None => condition.statement.clone(),
                });
                (
                    [
                        condition.premises.clone(),
                        position.set_premises(cells, &sets),
                    ]
                    .concat(),
                    words,
                )
            }
        }
    }
}
