//! Maps, which draw a jigsaw's regions or a Killer's cages by giving each cell a label.
//!
//! ```text
//! A A B B
//! C D D B
//! C E E F
//! G G F F
//! A=3 B=9 C=5 D=5 E=5 F=6 G=7
//! ```
//!
//! A map is easy to tell from a Sudoku, because nearly every cell equals one of its neighbours. It
//! is read as an empty board, which `assembly` later joins with the grid of digits next to it.

mod pairing;
mod rows;
mod sums;

use garns_base::phrase::quoted;
use garns_base::{Error, Span};
use garns_rules::{Cell, Geometry};
use itertools::Itertools;

use super::build::Written;
use super::line::{Line, Token};
use super::setting::Setting;
use super::{sparse, spelling};
use crate::draft::Draft;
use crate::formats::InputFormat;
use crate::say;
pub(super) use pairing::{doubt_shape, give_regions, give_shape, sound_boxes};
pub(super) use rows::propose;

/// The largest side of a map.
const LARGEST_SIDE: usize = 25;
/// A label has at most this many characters.
const LONGEST_LABEL: usize = 3;
/// The most blank lines and borders between two rows of a map, or between a map and its sums.
const LONGEST_GAP: usize = 3;

pub(super) struct Map<'a> {
    side: usize,
    labels: Vec<Token<'a>>,
}

/// The label of a cage, and its sum with that sum's place.
type Sum<'a> = (&'a str, u32, Span);

impl<'a> Map<'a> {
    /// The map that `cells` draw, if they are one.
    pub fn of(cells: &Written<'a>, side: usize, setting: &Setting) -> Option<Self> {
        // If the format was named as JSON, the array is meant as a board whatever it holds. And the
        // fast paths only make a `Written::Even` of text that cannot be a map.
        let is_board = setting.options.format == Some(InputFormat::Json)
            || matches!(cells, Written::Even { .. });
        if is_board || side > LARGEST_SIDE || !cells.fills(side) {
            return None;
        }
        let labels = cells.tokens();
        let map = Some(Map { side, labels }).filter(Map::could_be_labels)?;
        // People test checkers with a grid that repeats one digit throughout each box. If that is
        // the whole input, it is a board and not a map.
        let is_test = || {
            setting.is_only(cells.lines())
                && map.regions().is_ok_and(|boxes| boxes.box_shape().is_some())
        };
        (map.has_patches() && !is_test()).then_some(map)
    }

    /// Whether its cells are all short enough for labels, and too few of them are blanks for a puzzle.
    fn could_be_labels(&self) -> bool {
        let mut texts = self.labels.iter().map(|label| label.text);
        let blanks = texts.clone().filter(|text| spelling::is_blank(text));
        blanks.count() <= 2 * self.side && texts.all(|text| text.len() <= LONGEST_LABEL)
    }

    /// Whether at least three quarters of the labels touch an equal label. Digits can do that by
    /// chance, so a map without letters must have equal neighbours both across and down.
    fn has_neighbours(&self) -> bool {
        let (side, labels) = (self.side, &self.labels);
        let mut has_neighbour = vec![false; labels.len()];
        let (mut joins_across, mut joins_down) = (false, false);
        for index in 0..labels.len() {
            let right = Some(index + 1).filter(|right| right % side != 0);
            let below = Some(index + side).filter(|&below| below < labels.len());
            for (other, joins) in [(right, &mut joins_across), (below, &mut joins_down)] {
                if let Some(other) = other.filter(|&other| labels[other].text == labels[index].text)
                {
                    (has_neighbour[index], has_neighbour[other], *joins) = (true, true, true);
                }
            }
        }
        let alone = has_neighbour.iter().filter(|&&has| !has).count();
        let has_letters = labels
            .iter()
            .any(|label| label.text.contains(char::is_alphabetic));
        joins_across && (joins_down || has_letters) && alone * 4 <= labels.len()
    }

    /// Whether equal labels are adjacent, and no label is used more often than a region has cells.
    fn has_patches(&self) -> bool {
        let (side, labels) = (self.side, &self.labels);
        if !self.has_neighbours() {
            return false;
        }
        // From side 8 on, allow for a misprinted label that makes a region too large. On a smaller
        // board, such a map could not be told from a grid of digits with many repeats.
        let sizes = labels.iter().counts_by(|label| label.text);
        let slips = side / 8;
        let has_labels = sizes.len() >= side && (sizes.len() != side + 1 || slips > 0);
        has_labels && sizes.values().all(|&size| size <= side + slips)
    }

    /// The labels, in the order in which they first appear.
    fn names(&self) -> Vec<&'a str> {
        self.labels
            .iter()
            .map(|label| label.text)
            .unique()
            .collect()
    }

    fn regions(&self) -> Result<Geometry, Error> {
        let names = self.names();
        let number = |label: &Token| {
            names
                .iter()
                .position(|&name| name == label.text)
                .unwrap_or(0) as u32
        };
        Geometry::with_regions(&self.labels.iter().map(number).collect_vec())
    }

    /// The regions of a jigsaw. Fails if the map has too many labels for that, and so shows cages.
    pub fn jigsaw(&self) -> Result<Geometry, Error> {
        let start = self.labels[0].span;
        if self.names().len() > self.side + 1 {
            return Err(Error::input(start, say::map_needs_sums()));
        }
        self.regions().map_err(|error| error.at(start))
    }

    /// An empty jigsaw with these regions.
    pub fn jigsaw_draft(&self, setting: &Setting) -> Result<Draft, Error> {
        self.draft(self.jigsaw()?, Vec::new(), setting)
    }

    /// An empty Killer with these cages.
    fn killer_draft(&self, sums: &[Sum], setting: &Setting) -> Result<Draft, Error> {
        let names = self.names();
        if let Some((name, _, span)) = sums.iter().find(|(name, ..)| !names.contains(name)) {
            return Err(Error::input(*span, say::label_not_on_map(quoted(name))));
        }
        let (mut cages, mut spans) = (Vec::new(), Vec::new());
        for name in names {
            let cells = Vec::from_iter(self.labels.iter().positions(|label| label.text == name));
            let Ok(&(_, sum, span)) = sums.iter().filter(|sum| sum.0 == name).exactly_one() else {
                let cause = say::patch_needs_one_sum(Cell::at(cells[0], self.side));
                return Err(Error::input(self.labels[cells[0]].span, cause));
            };
            cages.push((sum, cells));
            spans.push(span);
        }
        let boxes = setting.options.geometry(self.side);
        let boxes = boxes.map_err(|error| error.at(self.labels[0].span))?;
        let mut draft = self.draft(boxes, cages, setting)?;
        draft.cage_spans = spans;
        Ok(draft)
    }

    fn draft(
        &self,
        geometry: Geometry,
        cages: Vec<(u32, Vec<usize>)>,
        setting: &Setting,
    ) -> Result<Draft, Error> {
        let spans = self.labels.iter().map(|label| label.span).collect_vec();
        let mut draft = sparse::without_clues(geometry, &spans, cages, &setting.options)?;
        draft.is_map = true;
        Ok(draft)
    }
}

/// The lines that are not blank or borders, with their positions, up to the first long gap.
fn written_lines(lines: &[Line]) -> impl Iterator<Item = (usize, &Line)> {
    let mut gap = 0;
    let near = lines.iter().enumerate().take_while(move |(_, line)| {
        gap = if line.kind().is_border() { gap + 1 } else { 0 };
        gap <= LONGEST_GAP
    });
    near.filter(|(_, line)| !line.kind().is_border())
}

fn words_of(line: &Line) -> Vec<Token<'_>> {
    line.trimmed().split(|c| !c.is_alphanumeric()).collect()
}
