//! Measures forcing chains, and keeps the shortest.

use super::branch::{Branch, Cause, ImplicationSearch, Node};
use crate::model::{Cases, Deduction};

#[derive(Clone, Copy)]
pub(super) struct ForcingChain {
    pub size: usize,
    pub cases: Cases,
    pub conclusion: Node,
    /// How many chains were kept before this one.
    order: usize,
}

/// The shortest chain so far, either of all or for each conclusion.
pub(super) struct Shortest {
    chains: Vec<Option<ForcingChain>>,
    kept: usize,
}

impl Shortest {
    pub fn of_all() -> Self {
        Shortest {
            chains: vec![None],
            kept: 0,
        }
    }

    pub fn for_each_conclusion(candidates: usize) -> Self {
        Shortest {
            chains: vec![None; 2 * candidates],
            kept: 0,
        }
    }

    /// The size above which no chain is of any use.
    pub fn most_size(&self) -> usize {
        match self.chains[..] {
            [Some(best)] => best.size,
            _ => usize::MAX,
        }
    }

    /// The chains that were kept, the best first.
    pub fn sorted(&self) -> Vec<ForcingChain> {
        let mut chains: Vec<ForcingChain> = self.chains.iter().flatten().copied().collect();
        chains.sort_unstable_by_key(|chain| (chain.size, chain.cases.rank(), chain.order));
        chains
    }

    /// Offers all that the branches of some cases prove.
    pub fn offer(&mut self, implications: &ImplicationSearch, cases: Cases, branches: &[&Branch]) {
        if let Cases::Contradiction { .. } = cases {
            let branch = branches[0];
            if let Some(clash) = branch.clash() {
                let ends = clash.map(|end| (branch, end)).into_iter();
                self.offer_one(implications, cases, branch.facts[0].node.opposite(), ends);
            }
            return;
        }
        let fewest = branches.iter().min_by_key(|branch| branch.facts.len());
        let mut common = Vec::new();
        for fact in fewest.iter().flat_map(|branch| &branch.facts) {
            if branches
                .iter()
                .all(|branch| branch.find(fact.node).is_some())
            {
                common.push(fact.node);
            }
        }
        common.sort_unstable_by_key(|&node| (!node.is_true(), branches[0].find(node)));
        for conclusion in common {
            let ends = branches
                .iter()
                .filter_map(|&branch| Some((branch, branch.find(conclusion)?)));
            self.offer_one(implications, cases, conclusion, ends);
        }
    }

    fn offer_one<'b>(
        &mut self,
        implications: &ImplicationSearch,
        cases: Cases,
        conclusion: Node,
        ends: impl Iterator<Item = (&'b Branch, usize)> + Clone,
    ) {
        let best = match &mut self.chains[..] {
            [only] => only,
            chains => &mut chains[conclusion.index()],
        };
        let most = match best {
            Some(best) if cases.rank() < best.cases.rank() => best.size,
            Some(best) => best.size - 1,
            None => usize::MAX,
        };
        if let Some(size) = size_of(implications, ends, most) {
            *best = Some(ForcingChain {
                size,
                cases,
                conclusion,
                order: self.kept,
            });
            self.kept += 1;
        }
    }
}

/// The number of facts needed to prove each of the `ends`, added up, so that a shared fact counts more
/// than once. Each inner chain adds its own size once. `None` if the sum is more than `most`.
fn size_of<'b>(
    implications: &ImplicationSearch,
    ends: impl Iterator<Item = (&'b Branch, usize)> + Clone,
    most: usize,
) -> Option<usize> {
    let depth = |(branch, end): (&Branch, usize)| usize::from(branch.facts[end].depth);
    let mut size: usize = ends.clone().map(depth).sum();
    let mut inner_chains: Vec<&Deduction> = Vec::new();
    for (branch, end) in ends {
        if size > most {
            return None;
        }
        size -= depth((branch, end));
        for at in implications.grounds(branch, end, most - size)? {
            size += 1;
            if let Cause::Pattern(nth) = branch.facts[at].cause {
                let inner = &branch.patterns[usize::from(nth)];
                let is_same = |other: &&Deduction| {
                    other.remove == inner.remove && other.premises == inner.premises
                };
                if inner.size > 0 && !inner_chains.iter().any(is_same) {
                    size += inner.size;
                    inner_chains.push(inner);
                }
            }
        }
    }
    (size <= most).then_some(size)
}
