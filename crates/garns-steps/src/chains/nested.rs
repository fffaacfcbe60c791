//! Nested chains: forcing chains whose branches use whole chains of their own.
//!
//! If supposing 5 in r1c1 leads nowhere by itself, but then allows a chain that removes 3 from r4c4, and
//! that leads to a contradiction, then r1c1 is not 5.

use super::forcing::{self, Strength, patterns};
use super::{length_bonus, simple};
use crate::model::{Finder, Finds, Flow, KEEP_LOOKING, Leads, Position, Technique};

pub(crate) const NESTED_CHAIN: Technique = Technique::new(
    95,
    &[
        "nested-forcing-chain",
        "nested forcing chain",
        "cadena forzada anidada",
    ],
);

const STATIC: Finder = |position, finds| forcing::find_each(position, Strength::Static, finds);
const DYNAMIC: Finder = |position, finds| forcing::find_each(position, Strength::DYNAMIC, finds);
const NESTED: Finder = |position, finds| forcing::find_each(position, strength(0), finds);

/// What the branches may use at each level of nesting.
static LEVELS: [&[Finder]; 4] = [
    &[patterns, simple::find_each],
    &[patterns, simple::find_each, STATIC],
    &[patterns, DYNAMIC],
    &[patterns, DYNAMIC, NESTED],
];

/// Each level is this many tenths harder than the one before.
const EACH_LEVEL: usize = 5;

fn strength(level: usize) -> Strength {
    Strength::Dynamic(NESTED_CHAIN, LEVELS[level])
}

fn difficulty(level: usize, size: usize) -> u8 {
    NESTED_CHAIN.difficulty() + (EACH_LEVEL * level + length_bonus(size)) as u8
}

/// Finds a chain from an earlier lead that is no harder than the solve has been so far, or else the
/// shortest chain of the lowest level that has one.
pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    let remembered = finds.leads;
    let mut leads = remembered.map(|leads| leads.take()).unwrap_or_default();
    let flow = find_with(position, &mut leads, finds);
    if let Some(remembered) = remembered {
        remembered.replace(leads);
    }
    flow
}

fn find_with(position: &Position, leads: &mut Leads, finds: &mut Finds) -> Flow {
    follow_leads(position, leads, finds)?;
    for level in 0..LEVELS.len() {
        let chains = forcing::survey(position, strength(level), finds)?;
        let Some(&(_, shortest)) = chains.first() else {
            continue;
        };
        leads.hardest = leads.hardest.max(difficulty(level, shortest));
        leads.level = level;
        for (cases, size) in chains {
            if difficulty(level, size) <= leads.hardest && !leads.waiting.contains(&cases) {
                leads.waiting.insert(0, cases);
            }
        }
        return follow_leads(position, leads, finds);
    }
    KEEP_LOOKING
}

fn follow_leads(position: &Position, leads: &mut Leads, finds: &mut Finds) -> Flow {
    while let Some(cases) = leads.waiting.pop() {
        let found = forcing::of_cases(position, strength(leads.level), cases, finds);
        finds.check_time()?;
        if let Some(deduction) = found.map(|found| found.harder_by(EACH_LEVEL * leads.level))
            && deduction.difficulty <= leads.hardest
        {
            finds.add_worded(deduction)?;
        }
    }
    KEEP_LOOKING
}
