use super::model::{Deduction, Position, Technique};
#[derive(Default)]
pub(super) struct Effort(f64);
impl Effort {
    pub fn add(&mut self, p: &Position, d: &Deduction) {
        if std::env::var_os("DUMP").is_some() {
            let s = p.structure;
            let mut c = [0; 4];
            for h in 0..s.houses.len() {
                if p.empty_places(h).is_single() {
                    c[0] += 1;
                    continue;
                }
                for v in p.missing_values(h) {
                    if p.places(h, v).is_single() {
                        c[if h < s.side { 1 } else { 2 }] += 1
                    }
                }
            }
            c[3] = p
                .empty_cells()
                .filter(|&x| p.candidates(x).is_single())
                .count();
            let cl = p.cages.iter().filter(|c| c.empty_cells.len() == 1).count();
            let combos: usize = d
                .premises
                .iter()
                .map(|q| match q {
                    super::model::Premise::Cage(c) => p.cages[*c].by_sum.len(),
                    _ => 0,
                })
                .sum();
            let (hs, cs) = d
                .premises
                .iter()
                .map(|q| match q {
                    super::model::Premise::Totals { houses, cages } => (houses.len(), cages.len()),
                    _ => (0, 0),
                })
                .max()
                .unwrap_or((0, 0));
            eprintln!(
                "{} {} {} {} {} {} {} {} {} {} {} {} {} {}",
                d.technique,
                d.difficulty,
                p.empty_count(),
                c[0],
                c[1],
                c[2],
                c[3],
                cl,
                p.all_candidates().count(),
                combos,
                hs,
                cs,
                d.inner_steps,
                d.remove.len()
            );
        }
    }
    pub fn add_unfinished(&mut self, _: &Position, _: Technique) {}
    pub fn total(&self) -> f64 {
        self.0
    }
}
