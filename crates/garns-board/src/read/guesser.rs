//! Collects proposals from the readers whose formats cannot be recognised for certain, and
//! remembers what the boards so far have in common.

use garns_rules::Cell;

use super::kind::LineKind;
use super::line::Line;
use super::one_line::{self, LineFormat};
use super::proposal::{self, Proposal};
use super::setting::{BoardStyle, Setting};
use super::{grid, leftover, links, maps, marks, nested, overlap};
use crate::formats::InputFormat;

/// Boards are a series while at most this many lines of text stand between two of them.
pub(super) const TITLES_IN_SERIES: usize = 4;
/// When a line has a bracket, the next lines up to this many are searched for the start of an
/// array. A grid must end before that array.
const LINES_TO_ARRAY: usize = 9;

pub(super) struct Guesser {
    pub setting: Setting,
    /// What the current run of one-line boards has in common.
    run: LineFormat,
    /// The number of the line from which `run` may be learnt again.
    run_ends: u64,
    /// Whether one line format holds for the whole input.
    is_collection: bool,
}

/// A board that lies ahead.
pub(super) struct Sighting {
    /// Where it starts among the lines that were looked at.
    pub position: usize,
    pub style: BoardStyle,
    /// The board's side, or 0 for an array or a link, which looking ahead does not parse.
    pub side: usize,
    pub is_whole: bool,
    /// Whether it is whole, or is a 9 × 9 that reaches its eighth row. Fewer rows prove nothing, since
    /// they may be a part of a sized board.
    pub is_nearly_whole: bool,
}

impl Guesser {
    /// `collection` is the format of the lines, if one holds for the whole input.
    pub fn new(setting: Setting, collection: Option<LineFormat>) -> Self {
        Guesser {
            setting,
            is_collection: collection.is_some(),
            run: collection.unwrap_or_default(),
            run_ends: 0,
        }
    }

    /// The best reading of the top of `window`, if any has enough evidence.
    pub fn choose(&self, mut window: &[Line]) -> Option<Proposal> {
        // A stray row of one array must not take the rows of the next.
        if window[0].text().contains(['[', '{']) {
            let next_array =
                (1..window.len().min(LINES_TO_ARRAY)).find(|&line| nested::opens(&window[line..]));
            window = &window[..next_array.unwrap_or(window.len())];
        }
        let options = &self.setting.options;
        let propose = |window: &[Line]| {
            let mut proposals = Vec::from_iter(self.propose_line(window));
            let is_settled = proposals.iter().any(|line| line.is_settled);
            if options.permits(InputFormat::Grid) && !is_settled {
                // The rows of overlapping grids would pass for smaller boards, so they come first.
                if let Some(overlapping) = overlap::propose(window, options) {
                    return vec![overlapping];
                }
                proposals.extend(marks::propose(window, &self.setting));
                proposals.extend(maps::propose(window, &self.setting));
                proposals.extend(grid::propose(window, &self.setting));
            }
            proposals
        };
        proposal::choose(window, &propose, options)
    }

    /// The board on the first line of `window`.
    pub fn propose_line(&self, window: &[Line]) -> Option<Proposal> {
        if !self.setting.options.permits(InputFormat::Line) {
            return None;
        }
        overlap::propose_line(&window[0], &self.setting.options)
            .or_else(|| one_line::propose(window, &self.run, &self.setting))
    }

    /// A fast path for [`Guesser::choose`]. In a file of data, it reads a tidy board that is
    /// written in the same way as the previous one.
    pub fn read_quickly(&self, window: &[Line]) -> Option<Proposal> {
        let options = &self.setting.options;
        let (style, lines, board) = match self.setting.series? {
            _ if options.avoids_shortcuts || options.layout.is_some() || !self.setting.is_data => {
                return None;
            }
            (BoardStyle::Grid, 9) => (BoardStyle::Grid, 9, grid::read_tidy(window, options)?),
            (BoardStyle::Line, _) => (
                BoardStyle::Line,
                1,
                self.run.read_bare(&window[0], options)?,
            ),
            _ => return None,
        };
        Some(Proposal {
            lines,
            evidence: f32::INFINITY,
            is_settled: true,
            style,
            boards: vec![board],
        })
    }

    /// Whether `line` has another board of the current run of one-line boards. If so, brackets or a
    /// link on the line are only remarks on that board.
    pub fn continues_run(&self, line: &Line) -> bool {
        self.setting.is_data
            && !line.text().trim_start().starts_with(['[', '{'])
            && !line.text().contains('~')
            && self.run.has_usual_board(line, &self.setting.options)
    }

    /// Up to `most` boards that the lines of `window` hold in any format but the sized one, as far as
    /// the first line that is not understood.
    pub fn boards_ahead(&self, window: &[Line], most: usize) -> Vec<Sighting> {
        let (mut boards, mut position) = (Vec::new(), 0);
        while let Some(line) = window.get(position).filter(|_| boards.len() < most) {
            let rest = &window[position..];
            let sighting = |style, side, is_whole: bool, has_eight_rows| Sighting {
                position,
                style,
                side,
                is_whole,
                is_nearly_whole: is_whole || side == 9 && has_eight_rows,
            };
            if line.kind() == LineKind::Comment || line.is_blank() {
                position += 1;
            } else if nested::opens(rest) || links::starts_on(line) || marks::is_on(line) {
                boards.push(sighting(BoardStyle::Declared, 0, true, true));
                break;
            } else if let Some(proposal) = self.choose(rest) {
                for draft in proposal.boards.iter().flatten() {
                    let (side, is_whole) = (draft.board.geometry.side(), !draft.is_damaged());
                    let has_eight_rows = draft.span(Cell::new(8, 1)).is_some();
                    boards.push(sighting(proposal.style, side, is_whole, has_eight_rows));
                }
                position += proposal.lines;
            } else if leftover::could_be_cells(line, &self.setting.options) {
                break;
            } else {
                position += 1;
            }
        }
        boards
    }

    /// Learns the format of a run of one-line boards, if one may start at the top of `window`.
    pub fn learn_run(&mut self, window: &[Line]) {
        let line = &window[0];
        let is_new = line.number >= self.run_ends
            && line.kind() != LineKind::Comment
            && one_line::may_hold_board(line);
        if self.is_collection || !is_new && !one_line::is_column_names(line) {
            return;
        }
        self.run = LineFormat::learn(window, &self.setting);
        self.run_ends = line.number + LineFormat::SAMPLE_LINES as u64;
        // Assume the run's side from here on, so that a damaged first line is recognised too.
        if let Some(side) = self.run.side
            && self.run.first_record <= line.number + TITLES_IN_SERIES as u64
        {
            self.setting.series = Some((BoardStyle::Line, side));
        }
    }

    /// Notes a board, which makes more of its kind likelier.
    pub fn note_board(&mut self, style: BoardStyle, side: usize) {
        self.setting.series = Some((style, side));
        self.setting.is_about_sudoku = true;
        if style != BoardStyle::Line && !self.is_collection {
            (self.run, self.run_ends) = (LineFormat::default(), 0);
        } else if self.run.side.is_some() || self.run.is_data_set() {
            // Keep this format for as long as the run goes on.
            self.run_ends = u64::MAX;
        }
    }

    /// Notes that a long stretch of text has parted the next board from the last.
    pub fn end_series(&mut self) {
        if !self.is_collection {
            self.setting.series = None;
        }
    }
}
