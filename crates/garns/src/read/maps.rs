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
//! A map is the opposite of a Sudoku: nearly every cell is the same as one of its neighbours. It is
//! read as an empty board, to which `assembly` gives the digits that stand beside it.

use itertools::Itertools;

use super::build::{Written, commonest};
use super::evidence;
use super::line::{Line, Token};
use super::options::InputFormat;
use super::proposal::{self, Proposal};
use super::setting::{Form, Setting};
use super::{sparse, spelling};
use crate::board::{Board, Cell, Geometry};
use crate::draft::Draft;
use crate::error::Error;
use crate::lang::phrase::quoted;
use crate::lang::say;
use crate::sort::sorted_by_key;
use crate::span::Span;

/// The largest side of a map.
const LARGEST_SIDE: usize = 25;
/// A label has at most this many characters.
const LONGEST_LABEL: usize = 3;
/// The most blank lines and borders between two rows of a map, or between a map and its sums.
const LONGEST_GAP: usize = 3;
/// A damaged map has at most this many rows too many or too few.
const SLIPS: usize = 2;
/// The evidence of rows that make a map, against any reading of them as digits.
const SHAPE: f32 = 15.0;
/// The evidence of each sum that names one of a map's labels.
const SUM: f32 = 5.0;
/// Digits that break more cages than this are another puzzle.
const MISPRINTED_CAGES: usize = 2;

pub(super) struct Map<'a> {
    side: usize,
    labels: Vec<Token<'a>>,
}

/// The position of a line, and its labels.
type MapRow<'a> = (usize, Vec<Token<'a>>);
/// The label of a cage, and its sum with that sum's place.
type Sum<'a> = (&'a str, u32, Span);

impl<'a> Map<'a> {
    /// The map that `cells` draw, if they are one.
    pub fn of(cells: &Written<'a>, side: usize, setting: &Setting) -> Option<Self> {
        // A program that hands over its own array means it as a board, whatever it holds.
        // The quick form is only made of what is surely a board, too.
        let is_board = setting.options.format == Some(InputFormat::Json)
            || matches!(cells, Written::Even { .. });
        if is_board || side > LARGEST_SIDE || !cells.fills(side) {
            return None;
        }
        let labels = cells.tokens();
        let blanks = labels.iter().filter(|label| spelling::is_blank(label.text));
        let are_short = labels.iter().all(|label| label.text.len() <= LONGEST_LABEL);
        let map = (are_short && blanks.count() <= 2 * side).then_some(Map { side, labels })?;
        // A grid with one digit throughout each box is a common test for checkers.
        let is_test = || {
            setting.is_only(cells.lines())
                && map.regions().is_ok_and(|boxes| boxes.box_shape().is_some())
        };
        (map.has_patches() && !is_test()).then_some(map)
    }

    /// Whether most labels touch an equal one. Rows of digits may be alike by chance, so those must touch
    /// both across and down.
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

    /// Whether the labels make patches that are no larger than a region.
    fn has_patches(&self) -> bool {
        let (side, labels) = (self.side, &self.labels);
        if !self.has_neighbours() {
            return false;
        }
        // A misprinted label may have made a region too large. On a small board that cannot be
        // told from digits with many repeats.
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

    /// The sums at the top of `lines`, and how many lines they take. Each sum follows its label, as in
    /// `A=20 B=9`, or else the sums stand alone in the order of the labels.
    fn sums_in(&self, lines: &'a [Line]) -> (Vec<Sum<'a>>, usize) {
        let names = self.names();
        let (mut sums, mut length) = (Vec::new(), 0);
        let (mut numbers, mut length_of_numbers) = (Vec::new(), 0);
        let mut has_labels = true;
        for (position, line) in written_lines(lines) {
            let words = words_of(line);
            let Some(first) = words
                .iter()
                .position(|word| self.name_for(word.text, &names).is_some() || is_number(word))
            else {
                // This is a heading such as `Sums:`, unless the sums have begun.
                if sums.is_empty() && numbers.is_empty() && position <= LONGEST_GAP {
                    continue;
                }
                break;
            };
            let words = &words[first..];
            let pairs = words.chunks(2).map(|pair| match pair {
                [label, sum] if label.text.len() <= LONGEST_LABEL => {
                    let name = self.name_for(label.text, &names).unwrap_or(label.text);
                    Some((
                        name,
                        sum.text.parse().ok()?,
                        line.between(*label, *sum).span,
                    ))
                }
                _ => None,
            });
            match pairs.collect::<Option<Vec<Sum>>>() {
                Some(pairs)
                    if has_labels && names.contains(&pairs[0].0) && sums.len() < names.len() =>
                {
                    sums.extend(pairs);
                    length = position + 1;
                }
                _ => has_labels = false,
            }
            if words.iter().all(is_number) && numbers.len() < names.len() {
                numbers.extend_from_slice(words);
                length_of_numbers = position + 1;
            } else if !has_labels {
                break;
            }
        }
        // The sums of cages that cover a board add up to its total, which shows that they are sums.
        let values = numbers
            .iter()
            .map(|number| number.text.parse::<u32>().unwrap_or(0));
        let total = self.side * self.side * (self.side + 1) / 2;
        let has_total = (values.clone().sum::<u32>() as usize).abs_diff(total) <= 2 * self.side;
        if sums.len() != names.len() && numbers.len() == names.len() && has_total {
            let in_order = sorted_by_key(names, |name| (name.len(), *name));
            let spans = numbers.iter().map(|number| number.span);
            return (
                itertools::izip!(in_order, values, spans).collect(),
                length_of_numbers,
            );
        }
        (sums, length)
    }

    /// The label that a word names. Its case matters only if the map has it in both cases.
    fn name_for(&self, word: &str, names: &[&'a str]) -> Option<&'a str> {
        let exact = names.iter().find(|&&name| name == word);
        exact
            .or(names.iter().find(|name| name.eq_ignore_ascii_case(word)))
            .copied()
    }
}

/// Proposes a map with a row on each line, and with any sums below it. Its labels may be letters.
pub(super) fn propose(window: &[Line], setting: &Setting) -> Option<Proposal> {
    // Labels are short, and the labels of a row that have run together are no more than its cells.
    let mut words = window[0]
        .text()
        .as_bytes()
        .split(|byte| !byte.is_ascii_alphanumeric());
    if words.clone().map(<[u8]>::len).sum::<usize>() > LARGEST_SIDE
        && words.any(|word| word.len() > LONGEST_LABEL)
    {
        return None;
    }
    let cuts = [words_of, characters_of];
    cuts.into_iter().find_map(|cut| {
        let (rows, side) = rows_at(window, cut, setting)?;
        propose_whole(window, &rows, side, setting).or_else(|| propose_damaged(window, &rows, side))
    })
}

fn propose_whole(
    window: &[Line],
    rows: &[MapRow],
    side: usize,
    setting: &Setting,
) -> Option<Proposal> {
    // A row or two more are surplus, and many more are the next grid.
    let &(last, _) = rows
        .get(side - 1)
        .filter(|_| !(side + 1..=side + SLIPS).contains(&rows.len()))?;
    let cells = Written::Rows(rows[..side].iter().map(|(_, row)| row.clone()).collect());
    let (map, length) = (Map::of(&cells, side, setting)?, last + 1);
    let is_jigsaw = map.regions().is_ok();
    let (sums, sum_lines) = if is_jigsaw {
        (Vec::new(), 0)
    } else {
        map.sums_in(&window[length..])
    };
    let lines = &window[..length + sum_lines];
    let board = if sums.is_empty() {
        map.jigsaw_draft(setting)
    } else {
        map.killer_draft(&sums, setting)
    };
    let weight = evidence::weigh(&cells, side, Form::Grid, setting);
    (weight.evidence > 0.0).then(|| Proposal {
        lines: lines.len(),
        evidence: weight.fit + SHAPE + proposal::ROW * side as f32 + SUM * sums.len() as f32,
        is_settled: is_jigsaw || !sums.is_empty(),
        form: if board.is_ok() {
            Form::Grid
        } else {
            Form::RefusedMap
        },
        boards: vec![board.map(|draft| Line::quoted_in(lines, draft))],
    })
}

/// Reports a map that has a row or a label too many or too few. Nobody can tell what it should show.
fn propose_damaged(window: &[Line], rows: &[MapRow], side: usize) -> Option<Proposal> {
    let &(last, _) = rows
        .last()
        .filter(|_| rows.len().abs_diff(side) <= SLIPS && side > 4)?;
    let whole = rows.iter().filter(|(_, row)| row.len() == side);
    let labels = whole.flat_map(|(_, row)| row.iter().copied()).collect_vec();
    let blanks = labels
        .iter()
        .filter(|label| spelling::is_blank(label.text))
        .count();
    let map = Map { side, labels };
    let is_whole = rows.len() == side && map.labels.len() == side * side;
    let are_short = map
        .labels
        .iter()
        .all(|label| label.text.len() <= LONGEST_LABEL);
    let is_map = are_short
        && !is_whole
        && blanks <= 2 * side
        && map.names().len() + 1 >= side
        && map.has_neighbours();
    is_map.then(|| Proposal {
        lines: last + 1,
        evidence: SHAPE + proposal::ROW * rows.len() as f32,
        is_settled: true,
        form: Form::RefusedMap,
        boards: vec![Err(Error::input(
            window[0].trimmed().span,
            say::map_is_damaged(side),
        ))],
    })
}

/// The rows of about one length at the top of `window`, and that length. Once there are nearly enough
/// for a map, an empty line ends them.
fn rows_at<'a>(
    window: &'a [Line],
    cut: fn(&Line) -> Vec<Token>,
    setting: &Setting,
) -> Option<(Vec<MapRow<'a>>, usize)> {
    let lengths = written_lines(window)
        .take(3)
        .map(|(_, line)| cut(line).len());
    let side =
        commonest(lengths).filter(|&side| side <= LARGEST_SIDE && setting.options.allows(side))?;
    let mut rows: Vec<MapRow> = Vec::new();
    for (position, line) in written_lines(window).take(side + SLIPS + 1) {
        let row = cut(line);
        let is_apart = position > 0 && window[position - 1].is_blank();
        let has_no_gaps = rows.last().is_some_and(|(last, _)| last + 1 == rows.len());
        let is_sum = line.text().contains(['=', ':']);
        if row.len().abs_diff(side) > 1
            || is_sum
            || is_apart && rows.len() + usize::from(has_no_gaps) >= side
        {
            break;
        }
        rows.push((position, row));
    }
    Some((rows, side))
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

fn characters_of(line: &Line) -> Vec<Token<'_>> {
    words_of(line).iter().flat_map(Token::chars).collect()
}

fn is_number(word: &Token) -> bool {
    word.text.parse::<u16>().is_ok()
}

/// Gives `digits` the regions or the cages of `map` if they fit, and tells whether it did. `is_beside`
/// tells that the map has no other digits, and stands next to these.
pub(super) fn give_shape(map: &Draft, digits: &mut Draft, is_beside: bool) -> bool {
    let (shape, clues) = (&map.board.geometry, &digits.board.clues);
    if shape.cages().is_empty() {
        return give_regions(shape, digits, is_beside);
    }
    // A full grid is the Killer's solution, which is a board of its own.
    let is_puzzle = clues.size() == shape.size() && clues.filled().count() < shape.area();
    let misfits = shape.cages().iter().filter(|cage| {
        let values = cage
            .cells()
            .iter()
            .filter_map(|&cell| clues.get(cell))
            .collect_vec();
        let (sum, empty) = (
            values.iter().map(|&value| u32::from(value)).sum::<u32>(),
            (cage.cells().len() - values.len()) as u32,
        );
        let reach = sum + empty..=sum + empty * u32::from(shape.size());
        !values.is_empty()
            && (!values.iter().all_unique()
                || cage.sum().is_some_and(|total| !reach.contains(&total)))
    });
    if !is_beside || !is_puzzle || misfits.count() > MISPRINTED_CAGES {
        return false;
    }
    digits.board.geometry = shape.clone();
    digits.cage_spans.clone_from(&map.cage_spans);
    digits.excerpt.merge(&map.excerpt);
    true
}

/// Gives `digits` the `regions` if fewer values repeat in those than in its boxes, or no more if the
/// map `is_beside` it. Tells whether it did.
pub(super) fn give_regions(regions: &Geometry, digits: &mut Draft, is_beside: bool) -> bool {
    let board = &mut digits.board;
    if regions.size() != board.size() || board.geometry.has_extra_rules() {
        return false;
    }
    let (with, without) = (
        count_repeats(board, regions),
        count_repeats(board, &board.geometry),
    );
    let fits = if is_beside {
        with <= without
    } else {
        with * 4 < without
    };
    if fits {
        board.geometry = regions.clone();
        // Any hint was about its boxes.
        digits.hints.clear();
    }
    fits
}

/// How many clues repeat another in one box or region of `geometry`.
fn count_repeats(board: &Board, geometry: &Geometry) -> usize {
    let in_boxes = board
        .clues
        .filled()
        .map(|(cell, value)| (geometry.box_at(cell), value));
    in_boxes.counts().values().map(|count| count - 1).sum()
}

/// The geometry of `digits`, if no clue repeats in its boxes.
pub(super) fn sound_boxes(digits: &Draft) -> Option<Geometry> {
    let board = &digits.board;
    (count_repeats(board, &board.geometry) == 0).then(|| board.geometry.clone())
}

/// Notes that `digits` may have the shape of a map that was refused. Its boxes may then not apply, so
/// repeats in those are no findings.
pub(super) fn doubt_shape(digits: &mut Draft) {
    // One name cannot pass the limit on their number.
    _ = digits.add_unchecked("map", digits.start);
    if let Ok(rows) = sparse::without_boxes(digits.board.size()) {
        give_regions(&rows, digits, false);
    }
}
