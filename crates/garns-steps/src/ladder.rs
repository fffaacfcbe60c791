//! A *ladder* is an order in which techniques are tried. The first that finds anything gives the next
//! step.

use crate::chains::forcing::{self, Strength};
use crate::chains::{cycles, either_end, nested, simple};
use crate::classic::{
    aligned, almost_locked, bug, direct, fish, intersections, leftovers, one_digit, remote_pair,
    sets, singles, unique_loops, wings,
};
use crate::contradiction;
use crate::killer::forty_five::{self, Rung};
use crate::killer::{combinations, conflicts, killer_sets, overlap};
use crate::model::{Deduction, Finder, Finds, Flow, Position};
use crate::variants::{finders, rivals};

/// A ladder is stored as a list of sections, so that several ladders can share a section.
pub(super) type Ladder = &'static [&'static [Finder]];

/// The techniques of Sudoku Explainer 1.2.1 in its own order.
/// Classic puzzles are rated with this ladder. The law of leftovers never applies to them.
pub(super) const EXPLAINER: Ladder = &[
    SINGLES,
    SMALL_PATTERNS,
    &[wings::xy_wing, wings::xyz_wing, unique_loops::find],
    QUADS,
    &[
        bug::find,
        |position, finds| aligned::exclusion(position, 2, finds),
        simple::find,
        |position, finds| aligned::exclusion(position, 3, finds),
    ],
    ASSUMPTIONS,
    &[nested::find],
];

/// For hints and explanations on a board with no cages or variant rules. It adds the patterns that
/// players know by name, such as the skyscraper.
pub(super) const CLASSIC: Ladder = &[
    SINGLES,
    SMALL_PATTERNS,
    NAMED_PATTERNS,
    LARGE_PATTERNS,
    QUADS,
    CHAINS,
    ASSUMPTIONS,
    &[nested::find],
];

/// The steps on which [`EXPLAINER`] and [`CLASSIC`] agree.
pub(super) const COMMON: Ladder = &[SINGLES, SMALL_PATTERNS];

/// For a board with cages or variant rules. Each section is easier than the next, and no grade ends
/// within one. All that a section finds in a position is taken together, as one *round*.
pub(super) const RULED: Ladder = &[
    &[
        singles::last_cell,
        combinations::last_cell,
        singles::hidden,
        singles::naked,
        one_innie_or_outie,
    ],
    PLAIN_REMOVALS,
    &[combinations::any_dealing],
    OVERLAPS,
    &[|position, finds| forty_five::find(position, Rung::TwoCells, finds)],
    TRIPLES,
    &[|position, finds| forty_five::find(position, Rung::ThreeOrFourCells, finds)],
    &[|position, finds| forty_five::find(position, Rung::SmallDifference, finds)],
    &[|position, finds| fish::plain(position, 3, finds)],
    NAMED_PATTERNS,
    SEVERAL_CAGES,
    LARGE_PATTERNS,
    QUADS,
    &[|position, finds| forty_five::find(position, Rung::Large, finds)],
    &[|position, finds| contradiction::short(position, easy_round, 1, finds)],
    &[either_end::x_chain, either_end::xy_chain],
    &[|position, finds| contradiction::short(position, easy_round, 4, finds)],
    CHAINS,
    &[
        |position, finds| contradiction::any(position, easy_round, finds),
        |position, finds| contradiction::any(position, hard_round, finds),
    ],
    &[|position, finds| contradiction::nested(position, nested_round, finds)],
];

/// The sections of [`RULED`] from this one on give only their first step, since they may find very many.
const FIRST_COSTLY_SECTION: usize = 15;

pub(super) const RULED_SINGLES: &[Finder] = &[singles::hidden, singles::naked];
pub(super) const PLAIN_REMOVALS: &[Finder] = &[
    combinations::only_one,
    finders::plain,
    combinations::plain_dealing,
];

const UNDER_AN_ASSUMPTION: &[Finder] = &[
    singles::last_cell,
    combinations::last_cell,
    singles::hidden,
    singles::naked,
    combinations::only_one,
    finders::plain,
    combinations::any_dealing,
];

/// The next round of the steps that most contradictions take.
fn easy_round(position: &Position, finds: Finds) -> Vec<Deduction> {
    round(position, &[UNDER_AN_ASSUMPTION, OVERLAPS], finds)
}

fn hard_round(position: &Position, finds: Finds) -> Vec<Deduction> {
    const SUMS: &[Finder] = &[
        one_innie_or_outie,
        |position, finds| forty_five::find(position, Rung::TwoCells, finds),
        |position, finds| forty_five::find(position, Rung::ThreeOrFourCells, finds),
        |position, finds| forty_five::find(position, Rung::SmallDifference, finds),
    ];
    round(
        position,
        &[UNDER_AN_ASSUMPTION, OVERLAPS, TRIPLES, SEVERAL_CAGES, SUMS],
        finds,
    )
}

/// A round of easy steps or, if there is none, of contradictions.
fn nested_round(position: &Position, finds: Finds) -> Vec<Deduction> {
    const INNER: &[Finder] = &[|position, finds| contradiction::any(position, easy_round, finds)];
    round(position, &[UNDER_AN_ASSUMPTION, OVERLAPS, INNER], finds)
}

fn one_innie_or_outie(position: &Position, finds: &mut Finds) -> Flow {
    forty_five::find(position, Rung::OneCell, finds)
}

/// Techniques that no hint uses, but that a list of all possible steps includes.
const CYCLES: &[Finder] = &[cycles::list];

const SINGLES: &[Finder] = &[
    singles::last_cell,
    singles::hidden,
    direct::intersection,
    |position, finds| direct::hidden_set(position, 2, finds),
    singles::naked,
    |position, finds| direct::hidden_set(position, 3, finds),
];

const SMALL_PATTERNS: &[Finder] = &[
    intersections::find,
    leftovers::find,
    |position, finds| sets::naked(position, 2, finds),
    |position, finds| fish::plain(position, 2, finds),
    |position, finds| sets::hidden(position, 2, finds),
    |position, finds| sets::naked(position, 3, finds),
    |position, finds| fish::plain(position, 3, finds),
    |position, finds| sets::hidden(position, 3, finds),
];

const LARGE_PATTERNS: &[Finder] = &[wings::w_wing, unique_loops::find];

const QUADS: &[Finder] = &[
    |position, finds| sets::naked(position, 4, finds),
    |position, finds| fish::plain(position, 4, finds),
    |position, finds| sets::hidden(position, 4, finds),
];

const CHAINS: &[Finder] = &[
    |position, finds| fish::finned(position, 3, finds),
    bug::find,
    |position, finds| fish::finned(position, 4, finds),
    |position, finds| aligned::exclusion(position, 2, finds),
    either_end::x_chain,
    either_end::xy_chain,
    either_end::alternating_chain,
    almost_locked::xz,
    |position, finds| aligned::exclusion(position, 3, finds),
];

/// The techniques that try out an assumption. Only nested arguments come after them.
const ASSUMPTIONS: &[Finder] = &[
    |position, finds| forcing::find(position, Strength::Nishio, finds),
    |position, finds| forcing::find(position, Strength::Static, finds),
    |position, finds| forcing::find(position, Strength::DYNAMIC, finds),
    |position, finds| forcing::find(position, Strength::PATTERNS, finds),
];

const OVERLAPS: &[Finder] = &[
    intersections::find,
    leftovers::find,
    overlap::cage_needs_value,
    finders::harder,
    finders::needed_value,
    overlap::house_needs_value,
    |position, finds| sets::naked(position, 2, finds),
    rivals::all_places,
    rivals::distant_pair,
    |position, finds| sets::hidden(position, 2, finds),
];

const TRIPLES: &[Finder] = &[
    |position, finds| fish::plain(position, 2, finds),
    |position, finds| sets::naked(position, 3, finds),
    |position, finds| sets::hidden(position, 3, finds),
];

const NAMED_PATTERNS: &[Finder] = &[
    remote_pair::find,
    one_digit::skyscraper,
    one_digit::kite,
    wings::xy_wing,
    one_digit::empty_rectangle,
    |position, finds| fish::finned(position, 2, finds),
    wings::xyz_wing,
];

const SEVERAL_CAGES: &[Finder] = &[
    conflicts::find,
    |position, finds| killer_sets::find(position, 2, finds),
    |position, finds| killer_sets::find(position, 3, finds),
];

/// The ladder that hints and explanations use for this board.
pub(super) fn for_people(position: &Position) -> Ladder {
    if position.structure.is_ruled() {
        RULED
    } else {
        CLASSIC
    }
}

/// The last section of a whole ladder has the nested arguments.
pub(super) fn without_nesting(ladder: Ladder) -> Ladder {
    &ladder[..ladder.len() - 1]
}

/// The section before it has the plain assumptions.
pub(super) fn without_assumptions(ladder: Ladder) -> Ladder {
    &ladder[..ladder.len() - 2]
}

/// The easiest step. `None` if the board is full, if no technique applies, or if time runs out.
pub(super) fn first(position: &Position, ladder: Ladder, mut finds: Finds) -> Option<Deduction> {
    if position.empty_count() == 0 || finds.check_time().is_break() {
        return None;
    }
    for finder in ladder.iter().copied().flatten() {
        if finder(position, &mut finds).is_break() {
            break;
        }
    }
    finds.found.pop()
}

/// All that the first section which finds anything finds. It is empty when [`first`] would be `None`.
pub(super) fn round(position: &Position, ladder: Ladder, mut finds: Finds) -> Vec<Deduction> {
    for (nth, section) in ladder.iter().enumerate() {
        if finds.check_time().is_break() {
            break;
        }
        finds.wants_all = nth < FIRST_COSTLY_SECTION;
        for finder in *section {
            if finder(position, &mut finds).is_break()
                || !finds.wants_all && !finds.found.is_empty()
            {
                return finds.found;
            }
        }
        if !finds.found.is_empty() {
            break;
        }
    }
    finds.found
}

/// Every step that [`for_people`] or the cycles offer in this position, easiest technique first, but
/// for the [`ASSUMPTIONS`].
pub(super) fn all(position: &Position, mut finds: Finds) -> Vec<Deduction> {
    let sections = without_assumptions(for_people(position)).iter().copied();
    // A cycle's removals are only worked out for links within cells and houses.
    let cycles = (!position.structure.has_ties()).then_some(CYCLES);
    for finder in sections.chain(cycles).flatten() {
        if finder(position, &mut finds).is_break() {
            break;
        }
    }
    finds.found
}
