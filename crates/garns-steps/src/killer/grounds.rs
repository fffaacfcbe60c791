//! Why a cage has only some of its combinations left, with as few facts as an argument needs.

use garns_base::Message;
use garns_base::phrase::joined;
use itertools::iproduct;

use crate::argue::{loosened, shorten};
use crate::model::words::{all_of, none_of, one_of, sentence, then};
use crate::model::{Bits, Position, Premise, Words, clauses_of};

/// More combinations than this are counted and not listed.
const MOST_LISTED: usize = 8;

mod say {
    garns_base::catalogue! {
        rest_of(cage, rest, cells) {
            en: "the rest of {cage} ({rest} in {cells})",
            es: "el resto de {cage} ({rest} en {cells})",
        }
        holding(cage, values) { en: "{cage}, which has {values},", es: "{cage}, que tiene {values}," }
        one_of_many(count) { en: "one of {count} combinations", es: "una de {count} combinaciones" }
        any_but(combinations) { en: "a combination other than {combinations}", es: "una combinación distinta de {combinations}" }
        can_only_be(cage, combinations) { en: "{cage} can only be {combinations}", es: "{cage} solo puede ser {combinations}" }
        can_then_only_be(cage, combinations) {
            en: "{cage} can then only be {combinations}",
            es: "entonces {cage} solo puede ser {combinations}",
        }
        no_room(cage, values, combinations) {
            en: "{cage} has no place for {values}, which leaves {combinations}",
            es: "{cage} no tiene sitio para {values}, lo que deja {combinations}",
        }
        cannot_hold(cage, values) { en: "{cage} has {values}, which no combination of it has", es: "{cage} tiene {values}, y ninguna de sus combinaciones lo permite" }
        needs(cage, combinations) { en: "{cage} needs {combinations}", es: "{cage} necesita {combinations}" }
        but(needs, facts) { en: "{needs}, while {facts}", es: "{needs}, mientras que {facts}" }
        no_deal(cage, values, cell) {
            en: "{cage} then has no combination with {values} in {cell}",
            es: "{cage} se queda sin combinación con {values} en {cell}",
        }
        misfit(combination, value, cause) { en: "in {combination}, with the {value} there, {cause}.", es: "en {combination}, con el {value} ahí, {cause}." }
        struck(combinations) { en: "an earlier step has ruled out {combinations}", es: "un paso anterior ha descartado {combinations}" }
    }
}

/// Some facts about a cage, and what follows from them.
pub(super) struct Grounds {
    cage: usize,
    /// The values that none of the cage's empty cells can have, if the argument needs no more than
    /// that. Otherwise it is empty, and `sets` says what each cell can be.
    missing: Bits,
    sets: Vec<Bits>,
    struck: Vec<Bits>,
    /// The combinations that these facts leave.
    pub live: Vec<Bits>,
}

/// Tells whether some live combinations, and the values that they deal to each cell, prove the point.
pub(super) type IsEnough<'a> = &'a dyn Fn(&[Bits], &[Bits]) -> bool;

impl Grounds {
    /// Grounds of the form "no cell of the cage can have these values", or `None` if no such facts
    /// are enough.
    pub fn of_missing_values(
        position: &Position,
        cage: usize,
        is_enough: IsEnough,
    ) -> Option<Self> {
        Self::without_values(position, cage, Vec::new(), is_enough)
    }

    /// The plainest facts that are enough. `is_enough` must hold for the position as it is.
    pub fn find(position: &Position, cage: usize, is_enough: IsEnough) -> Self {
        let state = &position.cages[cage];
        let holds = |sets: &[Bits], struck: &[Bits]| {
            let (live, dealt) = state.deal(sets, struck);
            is_enough(&live, &dealt)
        };
        let (cells, mut struck) = (&state.empty_cells, state.struck.clone());
        for nth in (0..struck.len()).rev() {
            let combination = struck.remove(nth);
            if !holds(&position.candidates_of(cells), &struck) {
                struck.insert(nth, combination);
            }
        }
        Self::without_values(position, cage, struck.clone(), is_enough).unwrap_or_else(|| {
            let mut sets = loosened(position, cells, &|sets| holds(sets, &struck));
            shorten(position, cells, &mut sets, &|sets| holds(sets, &struck));
            let (live, _) = state.deal(&sets, &struck);
            Grounds {
                cage,
                missing: Bits::NONE,
                sets,
                struck,
                live,
            }
        })
    }

    fn without_values(
        position: &Position,
        cage: usize,
        struck: Vec<Bits>,
        is_enough: IsEnough,
    ) -> Option<Self> {
        let (state, all) = (&position.cages[cage], position.structure.values());
        let cells = state.empty_cells.iter();
        let sets_without = |missing: Bits| vec![all - missing; state.empty_cells.len()];
        let holds = |missing: Bits| {
            let (live, dealt) = state.deal(&sets_without(missing), &struck);
            is_enough(&live, &dealt)
        };
        let used: Bits = state.all.iter().copied().collect();
        let mut missing = used
            - cells
                .clone()
                .map(|&cell| position.candidates(cell))
                .collect();
        if !holds(missing) {
            return None;
        }
        // Drop each missing value that the argument can do without. Those that earlier steps
        // removed go first, since those steps then need not be told.
        let at_start: Bits = cells.map(|&cell| position.choices_at_start(cell)).collect();
        for value in (missing & at_start).into_iter().chain(missing - at_start) {
            if holds(missing.without(value)) {
                missing = missing.without(value);
            }
        }
        let sets = sets_without(missing);
        let (live, _) = state.deal(&sets, &struck);
        Some(Grounds {
            cage,
            missing,
            sets,
            struck,
            live,
        })
    }

    /// Whether the cage's placed values are all that is needed.
    pub fn needs_no_candidates(&self, position: &Position) -> bool {
        self.struck.is_empty() && position.structure.are_open(&self.sets)
    }

    pub fn premises(&self, position: &Position) -> Vec<Premise> {
        let cage = self.cage;
        let mut premises = position.sum_premises(cage);
        premises.extend(
            self.struck
                .iter()
                .map(|&combination| Premise::Struck { cage, combination }),
        );
        premises.extend(position.set_premises(&position.cages[cage].empty_cells, &self.sets));
        premises
    }

    /// Says why the cage cannot have any of `values` in its `nth` empty cell, with a line for each combination that has one.
    pub fn say_no_deal(&self, position: &Position, nth: usize, values: Bits) -> Words {
        let (structure, state) = (position.structure, &position.cages[self.cage]);
        let cells = &state.empty_cells;
        let others = [&cells[..nth], &cells[nth + 1..]].concat();
        let sets = [&self.sets[..nth], &self.sets[nth + 1..]].concat();
        let mut lines = Vec::new();
        for (value, &combination) in
            iproduct!(values, &state.all).filter(|(value, combination)| combination.has(*value))
        {
            let name = name_combination(position, self.cage, combination);
            lines.push(
                match structure.say_misfit(&others, &sets, combination.without(value)) {
                    Some(misfit) => sentence(say::misfit(name, value, misfit)),
                    None => sentence(joined(
                        &[Message::new(say::struck(name)), Message::new(".")],
                        "",
                    )),
                },
            );
        }
        let no_deal = say::no_deal(
            name_empty_part(position, self.cage),
            one_of(values),
            structure.cell(cells[nth]),
        );
        let reason = match structure.say_facts(&others, &sets) {
            Some(facts) => then(facts, no_deal),
            None => Message::new(no_deal),
        };
        Words::new(reason).with_details(lines)
    }

    fn say_struck(&self, position: &Position) -> Option<Message> {
        let placed = position.cages[self.cage].placed;
        let struck = self
            .struck
            .iter()
            .map(|&whole| name_combination(position, self.cage, whole - placed));
        (!self.struck.is_empty()).then(|| Message::new(say::struck(all_of(struck))))
    }

    /// "The 8 cage at r1c1 has no place for 5, which leaves 1+3+4", with no capital or full stop.
    pub fn say(&self, position: &Position) -> Message {
        let (structure, cage) = (position.structure, self.cage);
        let (name, live) = (
            name_empty_part(position, cage),
            name_combinations(position, cage, &self.live),
        );
        let mut facts = Vec::from_iter(self.say_struck(position));
        let mut out = position.cages[cage].all.clone();
        out.retain(|combination| !self.live.contains(combination));
        let live = match self.live.len() > MOST_LISTED && (1..=MOST_LISTED).contains(&out.len()) {
            true => Message::new(say::any_but(all_of(
                out.iter()
                    .map(|&values| name_combination(position, cage, values)),
            ))),
            false => live,
        };
        if !self.missing.is_empty() {
            let no_room = Message::new(say::no_room(name, none_of(self.missing), live));
            return facts
                .pop()
                .map_or(no_room.clone(), |struck| then(struck, no_room));
        }
        facts.extend(structure.say_facts(&position.cages[cage].empty_cells, &self.sets));
        match clauses_of(facts) {
            Some(facts) => then(facts, say::can_then_only_be(name, live)),
            None => Message::new(say::can_only_be(name, live)),
        }
    }
}

/// The facts that leave a cage no combination and, if they are wanted, the words for that.
pub(crate) fn no_combination(
    position: &Position,
    cage: usize,
    wants_words: bool,
) -> (Vec<Premise>, Option<Message>) {
    let grounds = Grounds::find(position, cage, &|live, _| live.is_empty());
    let words = wants_words.then(|| {
        let (state, structure) = (&position.cages[cage], position.structure);
        let name = &structure.cages[cage].name;
        if state.all.is_empty() {
            return Message::new(say::cannot_hold(name, all_of(state.placed)));
        }
        let needs = say::needs(
            name_empty_part(position, cage),
            name_combinations(position, cage, &state.all),
        );
        let facts = grounds
            .say_struck(position)
            .into_iter()
            .chain(structure.say_facts(&state.empty_cells, &grounds.sets));
        Message::new(say::but(
            needs,
            clauses_of(facts.collect()).expect("something rules the combinations out"),
        ))
    });
    (grounds.premises(position), words)
}

/// Names the empty cells of a cage: "the 17 cage at r1c1", or the rest of it with what that totals.
pub(super) fn name_empty_part(position: &Position, cage: usize) -> Message {
    let (structure, state) = (position.structure, &position.cages[cage]);
    let name = &structure.cages[cage].name;
    match structure.cages[cage].sum() {
        _ if state.placed.is_empty() => name.clone(),
        Some(_) => Message::new(say::rest_of(
            name,
            state.rest,
            structure.name_all(&state.empty_cells),
        )),
        None => Message::new(say::holding(name, all_of(state.placed))),
    }
}

/// A combination for the empty cells. Where there is no sum, it is only clear with the placed values.
fn name_combination(position: &Position, cage: usize, values: Bits) -> String {
    let details = &position.structure.cages[cage];
    match details.sum() {
        Some(_) => details.name_combination(values),
        None => details.name_combination(values | position.cages[cage].placed),
    }
}

/// "1+8 or 2+7", or only their number if they are many.
pub(super) fn name_combinations(position: &Position, cage: usize, list: &[Bits]) -> Message {
    if list.len() > MOST_LISTED {
        return Message::new(say::one_of_many(list.len()));
    }
    one_of(
        list.iter()
            .map(|&values| name_combination(position, cage, values)),
    )
}
