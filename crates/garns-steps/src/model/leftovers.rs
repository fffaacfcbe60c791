//! The pairs of areas that the law of leftovers compares on a jigsaw.

use garns_base::sort::sorted_by_key;
use itertools::Itertools;

use super::{CellSet, Structure};

/// Areas with more leftover cells than this are too hard for a person to compare, and are skipped.
const MOST_CELLS: usize = 6;

/// Some lines, and as many regions that cover nearly the same cells.
pub(crate) struct Leftovers {
    pub lines: Vec<usize>,
    pub regions: Vec<usize>,
    /// The cells of the lines that are in none of the regions.
    pub of_lines: Vec<usize>,
    /// The cells of the regions that are in none of the lines.
    pub of_regions: Vec<usize>,
}

impl Structure {
    /// The leftovers of each run of rows or columns, with the fewest cells first. A board with boxes has
    /// none.
    pub fn leftovers(&self) -> &[Leftovers] {
        if !self.is_jigsaw {
            return &[];
        }
        self.leftovers.get_or_init(|| {
            let mut all = Vec::new();
            for lines in [self.rows(), self.columns()] {
                for (first, end) in (lines.start..=lines.end).tuple_combinations() {
                    // A run from one edge has the same leftovers as the rest of the board.
                    let is_at_edge = first == lines.start || end == lines.end;
                    if !is_at_edge || 2 * (end - first) <= self.side {
                        all.push(self.leftovers_of((first..end).collect()));
                    }
                }
            }
            all.retain(|found| (1..=MOST_CELLS).contains(&found.of_lines.len()));
            sorted_by_key(all, |found| (found.of_lines.len(), found.lines.len()))
        })
    }

    /// Compares some lines with the regions that have the most cells in them.
    fn leftovers_of(&self, lines: Vec<usize>) -> Leftovers {
        let cells_of = |houses: &[usize]| -> CellSet {
            houses
                .iter()
                .flat_map(|&house| self.houses[house].cells.iter().copied())
                .collect()
        };
        let in_lines = cells_of(&lines);
        let outside = |&region: &usize| {
            self.houses[region]
                .cells
                .iter()
                .filter(|&&cell| !in_lines.has(cell))
                .count()
        };
        let mut regions = sorted_by_key(self.boxes(), outside);
        regions.truncate(lines.len());
        regions.sort_unstable();
        let in_regions = cells_of(&regions);
        Leftovers {
            of_lines: in_lines
                .iter()
                .filter(|&cell| !in_regions.has(cell))
                .collect(),
            of_regions: in_regions
                .iter()
                .filter(|&cell| !in_lines.has(cell))
                .collect(),
            lines,
            regions,
        }
    }
}
