//! Takes clues away from solved grids for as long as the solution stays unique.

use crate::solve::{Prover, Task};

pub(super) struct Carving<'a> {
    pub clues: Vec<u8>,
    /// The groups of cells to try, in this order.
    pub orbits: Vec<&'a [usize]>,
}

impl Carving<'_> {
    pub fn count(&self) -> usize {
        self.clues.iter().filter(|&&clue| clue != 0).count()
    }

    /// Takes clues away, without testing for uniqueness, as long as that leaves at least `fewest`.
    pub fn clear_down_to(&mut self, fewest: usize) {
        for nth in 0..self.orbits.len() {
            if self.count() >= fewest + self.orbits[nth].len() {
                for &index in self.orbits[nth] {
                    self.clues[index] = 0;
                }
            }
        }
    }
}

/// Removes each orbit of clues in turn, unless that would allow a second solution or leave fewer than
/// `least` clues. An orbit that is needed once stays needed, so one pass is enough. All the grids are
/// carved together, which keeps the solver's lanes full. `None` if time runs out.
pub(super) fn carve(prover: &Prover, carvings: &mut [Carving], least: usize) -> Option<()> {
    let steps = carvings.first()?.orbits.len();
    // With one cell gone, it is enough to look for a solution that has another value there.
    let is_cellwise = steps == prover.geometry.area();
    let limit = if is_cellwise { 1 } else { 2 };
    let mut trials: Vec<Vec<u8>> = carvings
        .iter()
        .map(|carving| carving.clues.clone())
        .collect();
    for step in 0..steps {
        for (trial, carving) in trials.iter_mut().zip(&*carvings) {
            trial.copy_from_slice(&carving.clues);
            for &index in carving.orbits[step] {
                trial[index] = 0;
            }
        }
        let tasks: Vec<Task> = (trials.iter().zip(&*carvings))
            .map(|(trial, Carving { clues, orbits })| {
                let first = orbits[step][0];
                Task::of(trial).banning(is_cellwise.then_some((first, clues[first])))
            })
            .collect();
        let tallies = prover.tally_each(&tasks, limit, 0);
        for ((carving, trial), tally) in carvings.iter_mut().zip(&mut trials).zip(tallies) {
            if tally.exact()? < limit
                && (least == 0 || carving.count() >= least + carving.orbits[step].len())
            {
                std::mem::swap(&mut carving.clues, trial);
            }
        }
    }
    Some(())
}
