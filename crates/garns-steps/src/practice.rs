//! Which techniques can be practised, and whether a puzzle is good for one.

use std::str::FromStr;

use garns_base::Error;
use garns_base::phrase::quoted;
use garns_board::Board;
use garns_rules::Geometry;
use itertools::Itertools;

use crate::chains::{either_end, forcing, nested};
use crate::classic::{
    aligned, almost_locked, bug, direct, fish, intersections, leftovers, one_digit, remote_pair,
    sets, singles, unique_loops, wings,
};
use crate::contradiction;
use crate::grade::Grade;
use crate::killer::{combinations, conflicts, forty_five, killer_sets, overlap};
use crate::ladder;
use crate::lesson::Lesson;
use crate::model::{Purpose, Technique};
use crate::step::board_at;
use crate::variants::{
    between, dots, equal, extremes, indexer, neighbours, parity, quadruple, renban, rivals,
    sandwich, thermometer, totals, whisper,
};

mod say {
    garns_base::catalogue! {
        unknown(name, names) {
            en: "{name} is no technique; the techniques are {names}",
            es: "{name} no es una técnica; las técnicas son {names}",
        }
    }
}

const ON_ANY_BOARD: &[Technique] = &[
    singles::LAST_CELL,
    singles::HIDDEN_SINGLE,
    direct::POINTING,
    direct::CLAIMING,
    direct::HIDDEN_PAIR,
    singles::NAKED_SINGLE,
    direct::HIDDEN_TRIPLE,
    intersections::POINTING,
    intersections::CLAIMING,
    leftovers::LEFTOVERS,
    sets::NAKED[0],
    fish::PLAIN[0],
    sets::HIDDEN[0],
    sets::NAKED[1],
    fish::PLAIN[1],
    one_digit::SKYSCRAPER,
    sets::HIDDEN[1],
    one_digit::KITE,
    wings::XY_WING,
    fish::FINNED[0],
    one_digit::EMPTY_RECTANGLE,
    remote_pair::REMOTE_PAIR,
    wings::XYZ_WING,
    wings::W_WING,
    unique_loops::RECTANGLE,
    unique_loops::LOOP,
    sets::NAKED[2],
    fish::PLAIN[2],
    sets::HIDDEN[2],
    fish::FINNED[1],
    bug::BUG,
    fish::FINNED[2],
    aligned::PAIR,
    either_end::X_CHAIN,
    either_end::XY_CHAIN,
    almost_locked::ALS_XZ,
    either_end::ALTERNATING_CHAIN,
    forcing::NISHIO,
    aligned::TRIPLE,
    forcing::CELL_CHAIN,
    forcing::UNIT_CHAIN,
    forcing::DYNAMIC,
    forcing::DYNAMIC_PLUS,
    nested::NESTED_CHAIN,
];
const WITH_CAGES: &[Technique] = &[
    combinations::LAST_CELL,
    combinations::ONE_COMBINATION,
    combinations::COMBINATIONS,
    combinations::PARTNER,
    combinations::BOUNDS,
    combinations::DEALING,
    forty_five::INNIE,
    forty_five::OUTIE,
    overlap::CAGE_NEEDS,
    overlap::HOUSE_NEEDS,
    rivals::ALL_PLACES,
    forty_five::INNIES,
    forty_five::OUTIES,
    forty_five::SPLIT,
    rivals::DISTANT_PAIR,
    forty_five::DIFFERENCE,
    conflicts::CONFLICT,
    killer_sets::PAIR,
    killer_sets::TRIPLE,
    contradiction::CONTRADICTION,
];
const OF_VARIANTS: &[Technique] = &[
    parity::PARITY,
    equal::EQUAL_CELLS,
    thermometer::THERMOMETER,
    dots::WHITE_DOT,
    dots::BLACK_DOT,
    dots::XV,
    extremes::EXTREME,
    renban::RENBAN,
    indexer::INDEXER,
    neighbours::NEIGHBOURS,
    quadruple::QUADRUPLE,
    whisper::WHISPER,
    between::BETWEEN_LINE,
    totals::ARROW,
    sandwich::SANDWICH,
    totals::LITTLE_KILLER,
];

/// No step is harder than the plainest case of its technique by more than this, in tenths.
const MOST_SURCHARGE: u8 = 35;

impl Technique {
    /// Every technique that a solve may use: the classic ones, those for cages, and those of variant rules.
    pub fn all() -> impl Iterator<Item = Technique> {
        [ON_ANY_BOARD, WITH_CAGES, OF_VARIANTS]
            .into_iter()
            .flatten()
            .copied()
    }

    /// What a board of this geometry lacks for the technique ever to apply.
    #[doc(hidden)]
    pub fn lacks(self, geometry: &Geometry) -> Option<Lack> {
        let has_variants = !geometry.variants().is_empty();
        if self == leftovers::LEFTOVERS && geometry.box_shape().is_some() {
            Some(Lack::Regions)
        } else if WITH_CAGES.contains(&self)
            && geometry.cages().is_empty()
            && !(has_variants && self.works_without_cages())
        {
            Some(Lack::Cages)
        } else {
            (OF_VARIANTS.contains(&self) && !has_variants).then_some(Lack::Variants)
        }
    }

    fn works_without_cages(self) -> bool {
        [
            contradiction::CONTRADICTION,
            rivals::ALL_PLACES,
            rivals::DISTANT_PAIR,
        ]
        .contains(&self)
    }
}

/// Parses its [name](Technique::name), in any letter case.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Technique::all().find(|technique| {
            technique
                .name()
                .eq_ignore_ascii_case(&name.replace([' ', '_'], "-"))
        });
        found
            .ok_or_else(|| Error::argument(say::unknown(quoted(name), Technique::all().join(", "))))
    }
}

#[doc(hidden)]
pub enum Lack {
    Regions,
    Cages,
    Variants,
}

/// How well a puzzle serves to practise a technique.
#[doc(hidden)]
pub enum Fit {
    /// Its solve needs the technique and nothing harder. This is the position just before that step.
    Right(Box<Board>),
    TooEasy,
    TooHard,
    OutOfTime,
}

impl Lesson<'_> {
    /// Tells whether the hardest step of the solve that [`Lesson::explain`] shows is of `technique`.
    pub fn fit(&self, technique: Technique) -> Fit {
        let puzzle = self.board.puzzle();
        let mut position = self.position(&puzzle);
        let mut ladder = ladder::for_people(&position);
        if technique.difficulty() < Grade::Expert.most_difficulty(false)
            && technique != contradiction::CONTRADICTION
        {
            ladder = ladder::without_assumptions(ladder);
        }
        let solve = self.solve(
            &position,
            ladder,
            Purpose::Measure,
            technique.difficulty() + MOST_SURCHARGE,
        );
        if !solve.is_finished {
            return if self.is_stopped() {
                Fit::OutOfTime
            } else {
                Fit::TooHard
            };
        }
        // With cages or variant rules, a solve takes the easy steps in no fixed order of
        // difficulty. So all easy steps count as equally hard here.
        let floor = if position.structure.is_ruled() {
            Grade::Easy.most_difficulty(true)
        } else {
            0
        };
        let hardest = solve
            .steps
            .iter()
            .map(|step| step.difficulty)
            .fold(floor, u8::max);
        for step in &solve.steps {
            if step.technique == technique && step.difficulty.max(floor) == hardest {
                return Fit::Right(Box::new(board_at(&position, puzzle)));
            }
            position.apply(step);
        }
        if hardest > technique.difficulty().max(floor) {
            Fit::TooHard
        } else {
            Fit::TooEasy
        }
    }
}
