//! The variant rules of SudokuMaker. Rows and columns count from 0 there.

use std::collections::BTreeSet;

use garns_base::{Error, Span};
use garns_rules::{Cell, Footprint};

use super::cells;
use super::figures::Figures;
use crate::draft::Draft;
use crate::read::nested::arrows::Arrows;
use crate::read::nested::fpuzzles::is_on;
use crate::read::nested::garns;
use crate::read::nested::tree::Node;
use crate::read::outside;
use crate::say;

const MAXIMA: u32 = 102;
const MINIMA: u32 = 103;
const WHITE_DOTS: u32 = 200;
const BLACK_DOTS: u32 = 201;

/// Adds the rules of a constraint of type `kind`, which is one of `all`. Tells whether it knows that type.
pub(super) fn add(
    kind: u32,
    node: &Node,
    all: &[(u32, &Node)],
    draft: &mut Draft,
) -> Result<bool, Error> {
    let side = draft.board.geometry.side();
    let mut constraint = ConstraintReader {
        node,
        all,
        side,
        draft,
    };
    match kind {
        12 => constraint.add_whole_board("anti-king"),
        13 => constraint.add_whole_board("anti-knight"),
        14 => constraint.add_whole_board("disjoint-groups"),
        15 => constraint.add_negative("no-difference", vec![1]),
        100 => constraint.add_cells("even"),
        101 => constraint.add_cells("odd"),
        MAXIMA => constraint.add_extremes("maximum", MAXIMA),
        MINIMA => constraint.add_extremes("minimum", MINIMA),
        WHITE_DOTS => constraint.add_marks("difference", "no-difference"),
        BLACK_DOTS => constraint.add_marks("ratio", "no-ratio"),
        202 => constraint.add_marks("xv", "no-sum"),
        300 if is_on(node, "slow") => {
            constraint.add_lines("slow-thermometer", "thermometers", None)
        }
        300 => constraint.add_lines("thermometer", "thermometers", None),
        302 => constraint.add_clones(),
        303 => constraint.add_quadruples(),
        305 => constraint.add_cells("extra-region"),
        400 => constraint.add_renbans(),
        401 => constraint.add_lines("whisper", "lines", number(node, "minDifference")?),
        402 => constraint.add_lines("palindrome", "lines", None),
        403 => constraint.add_lines("between-line", "lines", None),
        408 => constraint.add_arrows(),
        500 => constraint.add_outside_clues("little-killer"),
        501 => constraint.add_outside_clues("sandwich"),
        600 => constraint.add_cells("row-indexer"),
        601 => constraint.add_cells("column-indexer"),
        _ => return Ok(false),
    }?;
    Ok(true)
}

fn number(node: &Node, key: &str) -> Result<Option<u32>, Error> {
    node.get(key)
        .filter(|value| value.is_set())
        .map(Node::number)
        .transpose()
}

fn list<'a>(node: &'a Node, key: &str) -> Result<&'a [Node], Error> {
    garns::require_lists(node, &[key])?;
    Ok(node.items(key))
}

fn numbers(node: &Node, key: &str) -> Result<Vec<u32>, Error> {
    list(node, key)?.iter().map(Node::number).collect()
}

struct ConstraintReader<'a> {
    node: &'a Node,
    all: &'a [(u32, &'a Node)],
    side: usize,
    draft: &'a mut Draft,
}

impl ConstraintReader<'_> {
    /// Adds a rule, unless it has no cells.
    fn add_rule(
        &mut self,
        kind: &str,
        cells: Vec<Cell>,
        values: Vec<u32>,
        span: Span,
    ) -> Result<(), Error> {
        if cells.is_empty() {
            return Ok(());
        }
        self.draft.add_variant(kind, cells, values, span)
    }

    fn add_whole_board(&mut self, kind: &str) -> Result<(), Error> {
        self.draft
            .add_variant(kind, Vec::new(), Vec::new(), self.node.span)
    }

    fn add_cells(&mut self, kind: &str) -> Result<(), Error> {
        self.add_rule(
            kind,
            cells(list(self.node, "cells")?, self.side)?,
            Vec::new(),
            self.node.span,
        )
    }

    fn add_lines(&mut self, kind: &str, key: &str, value: Option<u32>) -> Result<(), Error> {
        for line in list(self.node, key)? {
            self.add_rule(kind, self.cells_of(line)?, Vec::from_iter(value), line.span)?;
        }
        Ok(())
    }

    /// The lines of one constraint that share a cell are one renban.
    fn add_renbans(&mut self) -> Result<(), Error> {
        let nodes = list(self.node, "lines")?;
        let lines = nodes.iter().map(|line| self.cells_of(line));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        let mut figures = Figures::of(&lines);
        for (line, node) in lines.iter().zip(nodes) {
            if let Some(&start) = line.first() {
                self.add_rule("renban", figures.take_at(start), Vec::new(), node.span)?;
            }
        }
        Ok(())
    }

    /// Adds maxima or minima. Garns does not compare two neighbouring maxima (or minima), but
    /// SudokuMaker does if they are in different constraints. Each such pair gets a two-cell
    /// thermometer to match.
    fn add_extremes(&mut self, kind: &str, own_type: u32) -> Result<(), Error> {
        self.add_cells(kind)?;
        let own = BTreeSet::from_iter(cells(self.node.items("cells"), self.side)?);
        if own.is_empty() {
            return Ok(());
        }
        let mut marked = BTreeSet::new();
        for (_, node) in self.all.iter().filter(|(other, _)| *other == own_type) {
            marked.extend(cells(node.items("cells"), self.side)?);
        }
        for &cell in &own {
            for other in Footprint::square(self.side as u16).neighbours(cell) {
                if marked.contains(&other) && !own.contains(&other) {
                    let rising = if own_type == MAXIMA {
                        [other, cell]
                    } else {
                        [cell, other]
                    };
                    self.add_rule("thermometer", rising.into(), Vec::new(), self.node.span)?;
                }
            }
        }
        Ok(())
    }

    fn cells_of(&self, list: &Node) -> Result<Vec<Cell>, Error> {
        if !list.is_list() && list.is_set() {
            return Err(list.malformed());
        }
        cells(list.children(), self.side)
    }

    fn add_marks(&mut self, kind: &str, negative: &str) -> Result<(), Error> {
        for clue in list(self.node, "clues")? {
            let value = number(clue, "value")?;
            // An X or a V with no total has not been filled in.
            if value.is_some() || kind != "xv" {
                self.add_rule(
                    kind,
                    self.edge(clue)?.into(),
                    Vec::from_iter(value),
                    clue.span,
                )?;
            }
        }
        match numbers(self.node, "negative")? {
            banned if banned.is_empty() => Ok(()),
            banned => self.add_negative(negative, banned),
        }
    }

    /// Adds a negative rule, such as "no neighbours differ by 1". A pair with a dot of the rule's
    /// own colour is always exempt. A pair with a dot of the other colour is exempt unless that
    /// dot's constraint turns its override off, in which case the pair is listed in the rule.
    fn add_negative(&mut self, kind: &str, banned: Vec<u32>) -> Result<(), Error> {
        let (own, other, switch) = match kind {
            "no-difference" => (WHITE_DOTS, BLACK_DOTS, "overrideNegativeDifferences"),
            "no-ratio" => (BLACK_DOTS, WHITE_DOTS, "overrideNegativeRatios"),
            _ => {
                return self
                    .draft
                    .add_variant(kind, Vec::new(), banned, self.node.span);
            }
        };
        let (mut bound, mut freed) = (Vec::new(), Vec::new());
        for &(colour, dots) in self
            .all
            .iter()
            .filter(|(colour, _)| [own, other].contains(colour))
        {
            let frees = colour == own || dots.get(switch).is_none() || is_on(dots, switch);
            for clue in dots.items("clues") {
                (if frees { &mut freed } else { &mut bound }).push(self.edge(clue)?);
            }
        }
        bound.retain(|pair| !freed.contains(pair));
        self.draft
            .add_variant(kind, bound.concat(), banned, self.node.span)
    }

    /// The two cells on either side of a clue's `edge`. Edges are numbered row by row: first the
    /// left edge of each cell in the row, and then the bottom edge of each.
    fn edge(&self, clue: &Node) -> Result<[Cell; 2], Error> {
        let node = clue.require("edge")?;
        let edge: usize = node.number()?;
        let (row, place) = (edge / (2 * self.side), edge % (2 * self.side));
        if row >= self.side {
            return Err(node.malformed());
        }
        let cell = Cell::at(row * self.side + place % self.side, self.side);
        Ok(if place < self.side {
            [cell.moved((0, -1)), cell]
        } else {
            [cell, cell.moved((1, 0))]
        })
    }

    /// Adds groups of cells that must be equal. Garns's clone rule pairs up two lists, so one rule
    /// pairs each group's first cell with its second, another with its third, and so on.
    fn add_clones(&mut self) -> Result<(), Error> {
        let groups = list(self.node, "groups")?
            .iter()
            .map(|group| self.cells_of(group));
        let groups = groups.collect::<Result<Vec<_>, _>>()?;
        for copy in 1..groups.iter().map(Vec::len).max().unwrap_or(0) {
            let pairs = groups
                .iter()
                .filter_map(|group| Some((*group.first()?, *group.get(copy)?)));
            let (originals, copies): (Vec<_>, Vec<_>) = pairs.unzip();
            self.add_rule(
                "clone",
                [originals, copies].concat(),
                Vec::new(),
                self.node.span,
            )?;
        }
        Ok(())
    }

    /// Adds quadruples. A corner's number decodes to the row and column of the cell at its top
    /// left.
    fn add_quadruples(&mut self) -> Result<(), Error> {
        for clue in list(self.node, "clues")? {
            let digits = numbers(clue, "digits")?;
            if !digits.is_empty() {
                let cell = place(clue.require("corner")?, self.side + 1)?;
                self.add_rule("quadruple", vec![cell], digits, clue.span)?;
            }
        }
        Ok(())
    }

    /// Each arrow starts in the bulb, and the rest of it is a shaft.
    fn add_arrows(&mut self) -> Result<(), Error> {
        for item in list(self.node, "bulbsWithArrows")? {
            let bulb = cells(list(item, "bulbCells")?, self.side)?;
            let lines = list(item, "arrows")?.iter().map(|line| self.cells_of(line));
            let arrows = Arrows::new(bulb, lines.collect::<Result<_, _>>()?);
            match arrows.unusual_part() {
                Some(_) => self.draft.add_unchecked("arrow bulb", item.span)?,
                None => arrows.add_to(self.draft, item.span)?,
            }
        }
        Ok(())
    }

    fn add_outside_clues(&mut self, kind: &str) -> Result<(), Error> {
        const DIAGONAL_STEPS: [(i16, i16); 4] = [(1, -1), (-1, 1), (1, 1), (-1, -1)];
        for clue in list(self.node, "clues")? {
            let Some(total) = number(clue, "value")? else {
                continue;
            };
            let cell = place(clue.require("outerCell")?, self.side + 2)?;
            let cells = match (kind, clue.text_of("diagonal")) {
                ("sandwich", _) => outside::line_beside(cell, self.side),
                (_, "1") => outside::only_line(cell, &DIAGONAL_STEPS[..2], self.side),
                (_, "-1") => outside::only_line(cell, &DIAGONAL_STEPS[2..], self.side),
                _ => outside::only_line(cell, &DIAGONAL_STEPS, self.side),
            };
            let cells = cells.ok_or_else(|| Error::input(clue.span, say::misplaced_clue(kind)))?;
            self.add_rule(kind, cells, vec![total], clue.span)?;
        }
        Ok(())
    }
}

/// Decodes an index in reading order into a row and a column, both from 0, of a square of this
/// `width`.
fn place(node: &Node, width: usize) -> Result<Cell, Error> {
    let index: usize = node.number()?;
    if index >= width * width {
        return Err(node.malformed());
    }
    Ok(Cell::new((index / width) as u16, (index % width) as u16))
}
