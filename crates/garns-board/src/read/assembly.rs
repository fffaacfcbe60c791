//! Joins results that were read separately: a board and its caption, a grid of digits and its map,
//! or consecutive lines that were not understood. The last two results are held back, because the
//! text after them may still change them.

use std::collections::VecDeque;

use garns_base::{Error, Span};
use garns_rules::Geometry;

use super::bounds::Bounds;
use super::kind::LineKind;
use super::line::Line;
use super::setting::BoardStyle;
use super::{keywords, maps};
use crate::draft::Draft;
use crate::say;

/// A puzzle and its solution may both stand above their map, so this many results are held back.
const HELD: usize = 2;
/// Only this many names of rules above one board are remembered. No board has so many kinds of rule.
const MOST_RULE_NAMES: usize = 32;

#[derive(Default)]
pub(super) struct Assembly {
    entries: VecDeque<Entry>,
    /// How many entries at the end may still change.
    open: usize,
    /// The last title or comment since the last board.
    pub title: Option<Line>,
    /// Whether a blank line has come since that title.
    title_is_apart: bool,
    /// The lines since the last board that [may be rules](keywords::is_rule_or_title).
    rule_names: Vec<Line>,
    /// The text directly below the last board. It is kept here until it is clear whether it is that
    /// board's caption or the next board's title.
    below: Option<Below>,
    /// The regions of the last map, which later grids may share.
    regions: Option<Geometry>,
}

struct Entry {
    result: Result<Draft, Error>,
    bounds: Bounds,
    /// How the board was written. It is `None` for a report of lines that were not understood.
    style: Option<BoardStyle>,
    /// The text above or below that names it.
    label: Option<Line>,
    touches_label: bool,
    /// The lines above it that may be rules. Each is a title if the board turns out to have that
    /// rule, and is reported otherwise.
    rule_names: Vec<Line>,
    /// Whether this board has been joined with a map of regions or cages.
    has_map: bool,
    /// The board's original boxes, if it took a titled jigsaw map although no clue repeats in them.
    /// They are restored if the map turns out to belong to the next grid.
    boxes: Option<Geometry>,
}

/// Lines of text and borders that follow a board with no blank line between.
#[derive(Default)]
struct Below {
    last_line: u64,
    caption: Option<Line>,
    rule: Option<Line>,
}

impl Entry {
    fn draft(&self) -> Option<&Draft> {
        self.result.as_ref().ok()
    }

    /// Whether this is a grid with at least two rows missing or garbled. Next to lines that were
    /// not understood, such a grid is more likely a part of an unknown layout than a board.
    fn is_fragment(&self) -> bool {
        self.style == Some(BoardStyle::Grid)
            && self
                .draft()
                .is_some_and(|draft| draft.clues.rows_amiss() > 1)
    }
}

impl Assembly {
    /// The next result that can no longer change, with its bounds.
    pub fn pop(&mut self, labels_as_titles: bool) -> Option<(Result<Draft, Error>, Bounds)> {
        if self.entries.len() == self.open {
            return None;
        }
        let entry = self.entries.front_mut()?;
        if let Ok(draft) = &mut entry.result {
            let mut names = std::mem::take(&mut entry.rule_names).into_iter();
            if let Some(line) = names.find(|line| !keywords::names_rule_of(line, &draft.board)) {
                let name = line.trimmed();
                // This fails only if the board is already at the limit of unchecked rules.
                _ = draft.add_unchecked(name.text, name.span);
                let error = Error::input(name.span, say::rule_or_title());
                return Some((Err(error), entry.bounds));
            }
            if draft.is_map && !entry.has_map && draft.board.geometry.cages().is_empty() {
                entry.result = Err(Error::input(draft.start, say::map_needs_digits()));
            } else if labels_as_titles {
                draft.take_label_as_title(entry.label.as_ref().map(Line::raw));
            }
        }
        let entry = self.entries.pop_front()?;
        Some((entry.result, entry.bounds))
    }

    /// Releases all held results. Call this when no later text can belong to them.
    pub fn close(&mut self) {
        self.end_below();
        self.open = 0;
    }

    pub fn add_board(&mut self, result: Result<Draft, Error>, style: BoardStyle, bounds: Bounds) {
        // Text that touches two grids is the title of the lower one, unless the upper one had no title.
        let is_caption = |line: &Line| {
            line.kind() != LineKind::Comment && !line.text().trim_end().ends_with(':')
        };
        let is_untitled = self.last_open().is_some_and(|last| !last.touches_label);
        let caption = self.below.as_ref().and_then(|below| below.caption.as_ref());
        let has_caption = caption.is_some_and(is_caption);
        if is_untitled && has_caption {
            self.end_below();
        }
        let has_title = self.title.is_some();
        let mut entry = Entry {
            result,
            bounds,
            style: Some(style),
            label: self.title.take(),
            touches_label: has_title && !self.title_is_apart,
            rule_names: std::mem::take(&mut self.rule_names),
            has_map: false,
            boxes: None,
        };
        self.doubt_beside_refused_map(&mut entry);
        if entry.is_fragment() && !has_title && self.extend_unread(bounds.end) {
            return;
        }
        self.below = Some(Below::default());
        self.push(entry);
        let mut newest = self
            .entries
            .iter()
            .rev()
            .take(self.open)
            .flat_map(Entry::draft);
        let is_shaped = self.regions.is_some() || newest.any(|draft| draft.is_map);
        if style == BoardStyle::Declared {
            self.close();
        } else if is_shaped {
            self.pair_with_map();
        }
    }

    /// Reports a line that was not understood. A series of such lines becomes a single report,
    /// which also absorbs any [fragments](Entry::is_fragment) among them.
    pub fn add_unread(&mut self, mut error: Error, bounds: Bounds) {
        while self.title.is_none()
            && self.last_open().is_some_and(|last| last.is_fragment())
            && let Some(fragment) = self.entries.pop_back()
        {
            if let Some(draft) = fragment.draft() {
                error = error.at(draft.start);
            }
            self.title = fragment.label;
            self.open -= 1;
        }
        self.below = None;
        self.rule_names.clear();
        if self.title.take().is_some() || !self.extend_unread(bounds.end) {
            self.push(Entry {
                result: Err(error),
                bounds,
                style: None,
                label: None,
                touches_label: false,
                rule_names: Vec::new(),
                has_map: false,
                boxes: None,
            });
        }
    }

    /// Reports a line that states a rule outside the sized format. The rule may apply to the board
    /// above, so that board gets it as an unchecked rule.
    pub fn add_rule(&mut self, line: &Line, error: Error, bounds: Bounds) {
        if let Some(Entry {
            result: Ok(draft), ..
        }) = self.last_open()
        {
            let name = line
                .words()
                .next()
                .map_or("", |word| word.text.trim_end_matches(':'));
            let name = if name.starts_with(char::is_alphabetic) {
                name
            } else {
                "cage"
            };
            // This fails only if the board is already at the limit of unchecked rules.
            _ = draft.add_unchecked(name, line.trimmed().span);
        }
        self.add_unread(error, bounds);
    }

    /// Notes a title, a comment, a border, or a line of prose or program code.
    pub fn add_text(&mut self, line: Line) {
        let has_words = line.text().contains(char::is_alphanumeric);
        if let Some(below) = &mut self.below {
            below.last_line = line.number;
            if has_words && below.caption.is_none() {
                below.caption = Some(line.clone());
            }
            if below.rule.is_none() && keywords::names_a_rule(&line) {
                below.rule = Some(line.clone());
            }
        }
        // A border such as `+---+` is not a title.
        if has_words
            || self.title.is_none() && line.kind() == LineKind::Comment
            || !line.text().is_ascii() && line.kind() == LineKind::Symbols
        {
            self.add_title(line);
        }
    }

    /// Notes a line that is the next board's title, unless another follows.
    pub fn add_title(&mut self, line: Line) {
        if self.rule_names.len() < MOST_RULE_NAMES && keywords::is_rule_or_title(&line) {
            self.rule_names.push(line.clone());
        }
        (self.title, self.title_is_apart) = (Some(line), false);
    }

    /// At the end of the text, the first line that may be a rule and that no board has followed.
    pub fn take_last_rule_name(&mut self) -> Option<Line> {
        self.end_below();
        std::mem::take(&mut self.rule_names).into_iter().next()
    }

    pub fn add_blank_line(&mut self) {
        self.end_below();
        self.title_is_apart = true;
    }

    /// Assigns the text directly below the last board to that board, as a rule or as its caption.
    fn end_below(&mut self) {
        let Some(Below {
            last_line,
            caption,
            rule,
        }) = self.below.take().filter(|below| below.last_line > 0)
        else {
            return;
        };
        let Some(last) = self.last_open() else { return };
        let bounds = Bounds {
            end: Span::after_line(last_line),
            ..last.bounds
        };
        if let Some(rule) = rule.filter(|_| last.style != Some(BoardStyle::Array)) {
            self.title = None;
            self.add_rule(
                &rule,
                Error::input(rule.trimmed().span, say::rule_needs_header()),
                bounds,
            );
        } else if last.style == Some(BoardStyle::Grid) {
            last.bounds = bounds;
            if caption.is_some() && !last.touches_label {
                last.label = caption;
            }
            self.title = None;
        }
    }

    /// If one of the last two results is a map that could not be used and the other is a grid, the
    /// map may have been meant for that grid. The grid is then marked as having an unknown shape.
    fn doubt_beside_refused_map(&mut self, newest: &mut Entry) {
        let Some(last) = self.last_open() else { return };
        let (map, grid) = match newest.style {
            Some(BoardStyle::RefusedMap) => (newest, last),
            _ => (last, newest),
        };
        if let (Some(BoardStyle::RefusedMap), Ok(digits), false) =
            (map.style, &mut grid.result, grid.has_map)
        {
            maps::doubt_shape(digits);
        }
    }

    /// If the last result is a report of lines that were not understood, extends it to `end` and
    /// returns true.
    fn extend_unread(&mut self, end: Span) -> bool {
        let last = self.last_open().filter(|last| last.style.is_none());
        last.map(|last| last.bounds.end = end).is_some()
    }

    fn last_open(&mut self) -> Option<&mut Entry> {
        self.entries.back_mut().filter(|_| self.open > 0)
    }

    fn push(&mut self, entry: Entry) {
        self.entries.push_back(entry);
        self.open = (self.open + 1).min(HELD);
    }

    /// Joins the newest entry with those before it, where one is a map and the others are its digits.
    fn pair_with_map(&mut self) {
        let Some(mut newest) = self.entries.pop_back() else {
            return;
        };
        let first_open = self.entries.len() - self.entries.len().min(HELD);
        let Ok(draft) = &mut newest.result else {
            return self.entries.push_back(newest);
        };
        let mut earlier = self.entries.range_mut(first_open..).rev();
        if draft.is_map {
            let is_jigsaw = draft.board.geometry.cages().is_empty();
            self.regions = is_jigsaw.then(|| draft.board.geometry.clone());
            // The grid just above takes a jigsaw's regions unless they give more repeats than its
            // boxes do. A grid further up takes them only if they give far fewer.
            let mut is_used = false;
            for entry in earlier.filter(|entry| entry.style != Some(BoardStyle::Declared)) {
                let Ok(digits) = &mut entry.result else { break };
                let boxes =
                    maps::sound_boxes(digits).filter(|_| is_jigsaw && newest.label.is_some());
                if entry.has_map || digits.is_map || !maps::give_shape(draft, digits, !is_used) {
                    break;
                }
                (entry.has_map, entry.bounds.end, is_used) = (true, newest.bounds.end, true);
                entry.boxes = boxes;
                let names = newest.rule_names.drain(..);
                let lacked = names.filter(|line| !keywords::names_rule_of(line, &draft.board));
                entry.rule_names.extend(lacked);
            }
            if is_used {
                self.open = self.entries.len().min(HELD);
                return;
            }
        } else if let Some(last) = earlier.next() {
            if let Ok(map) = &last.result
                && map.is_map
                && maps::give_shape(map, draft, true)
            {
                (draft.start, newest.has_map) = (map.start, true);
                newest.label = last.label.take();
                newest.rule_names.append(&mut last.rule_names);
                self.entries.pop_back();
                self.open = self.open.min(self.entries.len() + 1);
            } else if let Some(regions) = &self.regions
                && maps::give_regions(regions, draft, false)
            {
                // The grid above took this map without needing it. The map has its own title and
                // this grid does need it, so the grid above gets its boxes back.
                if let (Ok(above), Some(boxes)) = (&mut last.result, last.boxes.take()) {
                    above.board.geometry = boxes;
                }
                // The two grids depend on one map, so they must be cut out as one record.
                last.bounds.end = newest.bounds.end;
            }
        }
        self.entries.push_back(newest);
    }
}
