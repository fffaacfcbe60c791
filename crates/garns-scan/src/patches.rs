//! Finds the connected patches of a picture, such as the paper of a cell or the ink of a letter.

use memchr::memchr;

/// Four directions as x and y. The first and the last must not point right, nor the others left.
type Directions = [(i32, i32); 4];

/// Pixels that are connected by their edges.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    pub area: usize,
    /// The x and y of the pixel that lies farthest in each of the directions that were asked for.
    pub extremes: [(i32, i32); 4],
    /// Its parent in a union-find forest: its own index, until it is merged into another patch.
    parent: usize,
}

impl Patch {
    fn absorb(&mut self, other: Patch, directions: Directions) {
        self.area += other.area;
        for ((own, new), (dx, dy)) in self.extremes.iter_mut().zip(other.extremes).zip(directions) {
            if new.0 * dx + new.1 * dy > own.0 * dx + own.1 * dy {
                *own = new;
            }
        }
    }
}

/// Finds the patches of a mask, which has a 0 or a 1 for each pixel. It goes row by row.
///
/// A run is an unbroken stretch of ones in one row. It becomes part of
/// any patches that it touches in the row above, and otherwise it starts a new patch.
#[inline(always)]
pub(crate) fn patches(mask: &[u8], width: usize, directions: Directions) -> Vec<Patch> {
    let mut all: Vec<Patch> = Vec::new();
    // The first column, the end and the patch of each run in the row above.
    let mut above: Vec<(i32, i32, usize)> = Vec::new();
    for (row, y) in mask.chunks(width).zip(0..) {
        let (mut runs, mut end, mut passed) = (Vec::new(), 0, 0);
        while let Some(gap) = memchr(1, &row[end as usize..]) {
            let start = end + gap as i32;
            let rest = &row[start as usize..];
            let length = memchr(0, rest).unwrap_or(rest.len());
            end = start + length as i32;
            let patch = Patch {
                area: length,
                extremes: [(start, y), (end - 1, y), (end - 1, y), (start, y)],
                parent: all.len(),
            };
            passed += above[passed..]
                .iter()
                .take_while(|run| run.1 <= start)
                .count();
            let mut touched = above[passed..].iter().take_while(|run| run.0 < end);
            let own = match touched.next() {
                Some(&(_, _, first)) => {
                    let own = root(&mut all, first);
                    all[own].absorb(patch, directions);
                    own
                }
                None => {
                    all.push(patch);
                    patch.parent
                }
            };
            for &(_, _, other) in touched {
                join(&mut all, other, own, directions);
            }
            runs.push((start, end, own));
        }
        above = runs;
    }
    let whole = all
        .iter()
        .enumerate()
        .filter(|(at, patch)| patch.parent == *at);
    whole.map(|(_, patch)| *patch).collect()
}

fn join(all: &mut [Patch], first: usize, second: usize, directions: Directions) {
    let (first, second) = (root(all, first), root(all, second));
    if first != second {
        let (kept, gone) = (first.min(second), first.max(second));
        let absorbed = all[gone];
        all[kept].absorb(absorbed, directions);
        all[gone].parent = kept;
    }
}

fn root(all: &mut [Patch], mut at: usize) -> usize {
    while all[at].parent != at {
        all[at].parent = all[all[at].parent].parent;
        at = all[at].parent;
    }
    at
}
