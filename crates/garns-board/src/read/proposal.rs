//! What a reader makes of some lines, and how one reading is chosen among several.
//!
//! Readers that have to guess only *propose*. Each proposal takes some lines from the top of a window,
//! and has its [evidence](super::evidence). Passing a line over is one more choice, which costs
//! something if the line could be cells. The choice that leads to the most evidence wins.

use garns_base::Error;

use super::leftover;
use super::line::Line;
use super::options::ReadOptions;
use super::setting::BoardStyle;
use crate::draft::Draft;

/// The cost of passing over a line that could be cells, and so having to report it.
const UNREAD_LINE: f32 = 9.0;
/// The higher cost of passing over a line that is as long as the next one, since the two are
/// probably rows of one grid.
const TORN_LINE: f32 = 30.0;
/// The evidence of each row of a grid. A grid is credited by the row and not by the board, so that
/// nothing is gained by cutting it into several.
pub(super) const ROW: f32 = 4.0;

pub(super) struct Proposal {
    /// How many lines it takes.
    pub lines: usize,
    pub evidence: f32,
    /// Whether it is a whole board that clearly ends where it does. No reading of the lines below
    /// can then change the choice.
    pub is_settled: bool,
    pub style: BoardStyle,
    /// Usually one board. Grids may stand side by side.
    pub boards: Vec<Result<Draft, Error>>,
}

/// The proposals of all the readers for the top of a window.
pub(super) type Propose<'a> = &'a dyn Fn(&[Line]) -> Vec<Proposal>;

/// The best reading of the top of `window`, or `None` if its first line is best passed over.
///
/// The proposal with the most evidence is not always the best. Say that a grid has lost a row, and the
/// next grid follows with no gap. Nine rows look better than eight, but they leave the next grid a row
/// short. So each proposal is credited with the best that can be made of the lines after it.
pub(super) fn choose(window: &[Line], propose: Propose, options: &ReadOptions) -> Option<Proposal> {
    let mut proposals = propose(window);
    let strongest = strongest(&proposals)?;
    if proposals[strongest].is_settled {
        return Some(proposals.swap_remove(strongest));
    }
    let longest = proposals.iter().map(|proposal| proposal.lines).max()?;
    let mut search = Search {
        window,
        propose,
        options,
        best_from: vec![None; (2 * longest).min(window.len())],
    };
    let chosen = search.best_choice(0, &proposals).0?;
    Some(proposals.swap_remove(chosen))
}

/// The index of the proposal with the most evidence. In a tie, the first wins.
pub(super) fn strongest(proposals: &[Proposal]) -> Option<usize> {
    let by_evidence =
        |&a: &usize, &b: &usize| proposals[a].evidence.total_cmp(&proposals[b].evidence);
    (0..proposals.len()).rev().max_by(by_evidence)
}

/// A search for the best way to cover the first lines of a window, up to a horizon.
struct Search<'a> {
    window: &'a [Line],
    propose: Propose<'a>,
    options: &'a ReadOptions,
    /// For each line before the horizon, the most evidence that the lines from there on can give.
    best_from: Vec<Option<f32>>,
}

impl Search<'_> {
    /// Which of the `proposals` for line `start` is best, if any, and the evidence from there on.
    fn best_choice(&mut self, start: usize, proposals: &[Proposal]) -> (Option<usize>, f32) {
        let settled = strongest(proposals).filter(|&nth| proposals[nth].is_settled);
        let mut best = (None, f32::NEG_INFINITY);
        if settled.is_none() {
            best.1 = self.evidence_from(start + 1);
            let (line, next) = (&self.window[start], self.window.get(start + 1));
            let next = next.map_or("", Line::text);
            if leftover::could_be_cells(line, self.options) {
                best.1 -= if next.len() == line.text().len() {
                    TORN_LINE
                } else {
                    UNREAD_LINE
                };
            } else if next == line.text() && !proposals.is_empty() {
                best.1 -= TORN_LINE;
            }
        }
        for (nth, proposal) in proposals.iter().enumerate() {
            if settled.is_some_and(|settled| settled != nth) {
                continue;
            }
            // A proposal that reaches past the horizon counts only for the lines before it.
            let counted = proposal.lines.min(self.best_from.len() - start);
            let share = counted as f32 / proposal.lines as f32;
            let evidence = proposal.evidence * share + self.evidence_from(start + proposal.lines);
            if evidence > best.1 {
                best = (Some(nth), evidence);
            }
        }
        best
    }

    fn evidence_from(&mut self, start: usize) -> f32 {
        match self.best_from.get(start) {
            None => 0.0,
            Some(&Some(evidence)) => evidence,
            Some(None) => {
                let proposals = (self.propose)(&self.window[start..]);
                let (_, evidence) = self.best_choice(start, &proposals);
                self.best_from[start] = Some(evidence);
                evidence
            }
        }
    }
}
