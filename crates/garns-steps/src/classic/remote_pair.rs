//! Remote pairs: a path of cells that all have the same two candidates, each seeing the next.
//!
//! Along a path of cells that are each 4 or 9, the two values take turns. The first and the fourth
//! cell therefore hold one 4 and one 9, and a cell that sees both can be neither.

use garns_base::sort::{sorted, sorted_by_key};
use itertools::Itertools;

use crate::model::words::all_of;
use crate::model::{Deduction, Finds, Flow, KEEP_LOOKING, Link, Position, Technique, Words};

pub(crate) const REMOTE_PAIR: Technique =
    Technique::new(39, &["remote-pair", "remote pair", "pareja remota"]);

/// A path of two cells would be a naked pair, which is a technique of its own.
const SHORTEST_PATH: usize = 4;

mod say {
    garns_base::catalogue! {
        take_turns(path, values, odd, even) {
            en: "along {path}, each cell sees the next and can only hold the digits {values}, which must take turns. A cell that sees one of {odd} and one of {even} sees both digits",
            es: "a lo largo de {path}, cada casilla ve la siguiente y solo admite los dígitos {values}, que tienen que alternarse. Una casilla que vea una de {odd} y una de {even} ve los dos dígitos",
        }
    }
}

pub fn find(position: &Position, finds: &mut Finds) -> Flow {
    let structure = position.structure;
    let paths = position
        .pair_cells()
        .flat_map(|start| paths_from(position, start));
    for path in sorted_by_key(paths, Vec::len) {
        if path.len() < SHORTEST_PATH || path.len() % 2 == 1 || path[0] > path[path.len() - 1] {
            continue;
        }
        let values = position.candidates(path[0]);
        let odd = path.iter().copied().step_by(2).collect_vec();
        let even = path.iter().copied().skip(1).step_by(2).collect_vec();
        let mut remove = Vec::new();
        for (&first, &second) in odd.iter().cartesian_product(&even) {
            for value in values {
                remove.extend(position.seeing_all(&[first, second], value));
            }
        }
        let remove = sorted(remove).into_iter().dedup().collect();
        finds.add(
            Deduction::removing(REMOTE_PAIR, remove, position.cell_premises(&path)),
            || {
                let [cells, odd, even] =
                    [&path, &odd, &even].map(|cells| structure.name_all(cells));
                Words::new(say::take_turns(cells, all_of(values), odd, even))
                    .with_links(Link::along(&path, values.lowest()))
            },
        )?;
    }
    KEEP_LOOKING
}

/// The shortest path from `start` to each cell that can be reached through cells with the same two
/// candidates.
fn paths_from(position: &Position, start: usize) -> Vec<Vec<usize>> {
    let mut paths = vec![vec![start]];
    let mut reached = vec![start];
    let mut next = 0;
    while next < reached.len() {
        for &peer in &position.structure.peers[reached[next]] {
            if position.candidates(peer) == position.candidates(start) && !reached.contains(&peer) {
                reached.push(peer);
                paths.push([paths[next].as_slice(), &[peer]].concat());
            }
        }
        next += 1;
    }
    paths
}
