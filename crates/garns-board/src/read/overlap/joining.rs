//! Makes one board of the grids of a layout, where they were written one after another. Each shared box
//! then stands in the text more than once, and its copies show which grid goes where.

use std::collections::VecDeque;

use garns_base::{Error, Span};
use garns_rules::{Cell, Geometry, Layout};
use itertools::Itertools;

use crate::draft::{Draft, Flaw, Layer, Tokens};
use crate::read::bounds::Bounds;
use crate::read::options::ReadOptions;
use crate::say;

/// Up to this many grids may come in any order.
const MOST_IN_ANY_ORDER: usize = 5;
/// Grids belong together if they disagree on at most this many shared cells.
const MOST_SLIPS: usize = 2;

/// A board or an error, and where its text ends.
type Item = (Result<Draft, Error>, Bounds);

/// Stands between the readers and the user who has named a layout.
pub(in crate::read) struct Joiner {
    layout: Layout,
    /// The overlapping grids, with the boxes that the options give.
    geometry: Geometry,
    waiting: VecDeque<Item>,
    /// The bounds of the result that was given last.
    pub bounds: Bounds,
}

impl Joiner {
    /// Fails if the layout does not fit the boxes that the options give.
    pub fn new(layout: &Layout, options: &ReadOptions) -> Result<Self, Error> {
        Ok(Joiner {
            layout: layout.clone(),
            geometry: options.overlapping(layout)?,
            waiting: VecDeque::new(),
            bounds: Bounds::default(),
        })
    }

    /// The next board that has the layout, or the next error. `read` gives the readers' results.
    pub fn next(&mut self, read: &mut dyn FnMut() -> Option<Item>) -> Option<Result<Draft, Error>> {
        let due = self.layout.corners().len();
        while self.waiting.len() < due
            && self.waiting_grids().len() == self.waiting.len()
            && let Some(item) = read()
        {
            self.waiting.push_back(item);
        }
        let (grids, name, side) = (
            self.waiting_grids(),
            self.layout.to_string(),
            self.geometry.side(),
        );
        let Some(start) = grids.first().map(|first| first.start) else {
            let (result, bounds) = self.waiting.pop_front()?;
            self.bounds = bounds;
            return Some(result.and_then(|draft| self.require_layout(draft)));
        };
        let (result, used) = if grids.len() < due {
            let cause = say::too_few_grids(name, due, side, grids.len());
            (Err(Error::input(start, cause)), grids.len())
        } else if let Some(placed) = self.placed(&grids) {
            (Ok(self.joined(&placed)), due)
        } else {
            // The first grid may be a stray one, and the others the start of a whole board.
            (
                Err(Error::input(start, say::grids_do_not_join(due, name))),
                1,
            )
        };
        self.bounds = self.waiting.drain(..used).next_back()?.1;
        Some(result)
    }

    /// The first waiting results, as far as they could be grids of the layout.
    fn waiting_grids(&self) -> Vec<&Draft> {
        let drafts = self
            .waiting
            .iter()
            .map_while(|(result, _)| result.as_ref().ok());
        let grids = drafts.take_while(|draft| {
            let (board, geometry) = (&draft.board, &draft.board.geometry);
            geometry.is_plain()
                && geometry.box_shape() == self.geometry.box_shape()
                && board.unchecked().is_empty()
                && !board.has_prose()
                && board.marks.is_empty()
                && !draft.clues.lacks_rows()
        });
        grids.collect()
    }

    fn require_layout(&self, draft: Draft) -> Result<Draft, Error> {
        let (geometry, name) = (&draft.board.geometry, self.layout.to_string());
        let (Some(own), Some((rows, cols))) = (geometry.layout(), geometry.box_shape()) else {
            return Err(Error::input(
                draft.start,
                say::not_a_grid_of(name, self.geometry.side()),
            ));
        };
        let chosen = Geometry::with_layout(&self.layout, rows, cols);
        if !chosen.is_ok_and(|chosen| chosen.layout() == Some(own)) {
            return Err(Error::input(
                draft.start,
                say::has_other_layout(own.to_string(), name),
            ));
        }
        Ok(draft)
    }

    /// The grids in the places where their shared boxes agree best, if they agree well enough.
    fn placed<'a>(&self, grids: &[&'a Draft]) -> Option<Vec<PlacedGrid<'a>>> {
        let choices = self.orders().into_iter().map(|corners| {
            let placed = grids
                .iter()
                .zip(corners)
                .map(|(&draft, corner)| PlacedGrid { draft, corner });
            let placed = placed.collect_vec();
            (self.compare_shared(&placed), placed)
        });
        let ((differing, _), placed) =
            choices.min_by_key(|&((differing, agreeing), _)| (differing, usize::MAX - agreeing))?;
        (differing <= MOST_SLIPS).then_some(placed)
    }

    /// The orders in which the corners may come, the likeliest first. A large layout is in reading
    /// order, but its inner grids may come first or last.
    fn orders(&self) -> Vec<Vec<Cell>> {
        let (geometry, corners) = (&self.geometry, self.geometry.grid_corners());
        if corners.len() <= MOST_IN_ANY_ORDER {
            return corners
                .iter()
                .copied()
                .permutations(corners.len())
                .collect();
        }
        let is_inside = |first: u16, extent: u16| first > 1 && first + geometry.size() <= extent;
        let (inner, outer): (Vec<Cell>, Vec<Cell>) = corners.iter().partition(|corner| {
            is_inside(corner.row(), geometry.height()) && is_inside(corner.col(), geometry.width())
        });
        vec![
            corners.to_vec(),
            [&outer[..], &inner].concat(),
            [inner, outer].concat(),
        ]
    }

    /// On how many shared cells the grids differ, and on how many shared clues they agree.
    fn compare_shared(&self, grids: &[PlacedGrid]) -> (usize, usize) {
        let (mut differing, mut agreeing) = (0, 0);
        for cell in self.geometry.all_cells() {
            let copies = copies_of(cell, grids);
            if !copies.iter().map(|copy| copy.clue).all_equal() {
                differing += 1;
            } else if copies.len() > 1 && copies[0].clue != 0 {
                agreeing += 1;
            }
        }
        (differing, agreeing)
    }

    fn joined(&self, grids: &[PlacedGrid]) -> Draft {
        let (first, footprint) = (grids[0].draft, self.geometry.footprint());
        let (mut tokens, mut flaws) = (Tokens::default(), Vec::new());
        for cell in self.geometry.all_cells() {
            let copies = copies_of(cell, grids);
            let span = copies.last().map_or(first.start, |copy| copy.span);
            let clue = copies.iter().map(|copy| copy.clue).all_equal_value();
            if let Err(Some(_)) = clue {
                let mut clues = copies.iter().map(|copy| {
                    if copy.clue == 0 {
                        ".".to_owned()
                    } else {
                        copy.clue.to_string()
                    }
                });
                flaws.push((
                    cell,
                    Flaw::Disagreement {
                        text: clues.join(" / ").into(),
                    },
                    span,
                ));
            }
            tokens.push(Some(clue.unwrap_or(0)), "", span);
        }
        let mut draft = Draft::new(
            self.geometry.clone(),
            Layer::unbroken(footprint, tokens, first.start),
            first.start,
        );
        draft.board.notes.title.clone_from(&first.board.notes.title);
        for grid in grids {
            flaws.extend(
                grid.draft
                    .flaws()
                    .map(|(cell, flaw, span)| (grid.on_board(cell), flaw, span)),
            );
            for (cell, entry) in grid.draft.board.entries.filled() {
                let (place, span) = (
                    grid.on_board(cell),
                    grid.draft.entry_span(cell).unwrap_or(first.start),
                );
                match draft.board.entries.get(place) {
                    Some(other) if other != entry => {
                        flaws.push((
                            place,
                            Flaw::Disagreement {
                                text: format!("{other} / {entry}").into(),
                            },
                            span,
                        ));
                    }
                    _ => draft.board.entries.put(footprint.index_of(place), entry),
                }
                draft.entry_spans.insert(place, span);
            }
            draft.excerpt.merge(&grid.draft.excerpt);
        }
        for (cell, flaw, span) in flaws {
            draft.clues.add_flaw(cell, flaw, span);
        }
        draft
    }
}

/// One grid, and where it starts in the layout.
struct PlacedGrid<'a> {
    draft: &'a Draft,
    corner: Cell,
}

impl PlacedGrid<'_> {
    /// Where one of the grid's own cells lies in the layout.
    fn on_board(&self, cell: Cell) -> Cell {
        Cell::new(
            self.corner.row() + cell.row() - 1,
            self.corner.col() + cell.col() - 1,
        )
    }

    /// What the grid has in a cell of the layout, unless it lacks that cell or is damaged there.
    fn copy_of(&self, place: Cell) -> Option<WrittenCell> {
        let (draft, geometry) = (self.draft, &self.draft.board.geometry);
        let cell = place.moved((1 - self.corner.row() as i16, 1 - self.corner.col() as i16));
        let span = draft.span(cell)?;
        let is_damaged = draft.clues.flaws().any(|(at, flaw, _)| {
            at == cell || at.row() == cell.row() && matches!(flaw, Flaw::RowLength { .. })
        });
        let mut is_box_blank = true;
        geometry.each_index(geometry.box_at(cell), |index| {
            is_box_blank &= draft.board.clues.at(index) == 0
        });
        let clue = draft.board.clues.get(cell).unwrap_or(0);
        (!is_damaged).then_some(WrittenCell {
            clue,
            span,
            is_box_blank,
        })
    }
}

/// A cell of the layout, as one of its grids has it.
struct WrittenCell {
    /// It is 0 for an empty cell.
    clue: u16,
    span: Span,
    /// Whether the grid has no clue in that box.
    is_box_blank: bool,
}

/// The copies of a cell that count. Some people write a shared box only once, so one that a grid leaves
/// wholly blank gives way to the others.
fn copies_of(cell: Cell, grids: &[PlacedGrid]) -> Vec<WrittenCell> {
    let mut copies = grids
        .iter()
        .filter_map(|grid| grid.copy_of(cell))
        .collect_vec();
    if copies.iter().any(|copy| !copy.is_box_blank) {
        copies.retain(|copy| !copy.is_box_blank);
    }
    copies
}
