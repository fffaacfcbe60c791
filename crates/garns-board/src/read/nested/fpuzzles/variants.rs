//! The variant rules of f-puzzles.

use garns_base::Error;
use garns_rules::Cell;
use itertools::Itertools;

use super::is_truthy;
use super::keys::{DIRECTIONS, KEYS, LARGEST_SIDE_FOR_PILLS, Notation, XV};
use crate::draft::Draft;
use crate::read::nested::arrows::Arrows;
use crate::read::nested::tree::Node;
use crate::read::nested::{garns, tree};
use crate::read::outside;
use crate::say;

/// Adds the variant rules under one key of the puzzle `root`, or names the key as unchecked.
pub(super) fn add(member: &Node, root: &Node, draft: &mut Draft) -> Result<(), Error> {
    let known = KEYS.iter().find(|(key, ..)| *key == member.name());
    match known {
        Some(&(_, kind, Notation::Switch)) => {
            draft.add_variant(kind, Vec::new(), Vec::new(), member.span)
        }
        None if member.name() != "negative" => draft.add_unchecked(member.name(), member.span),
        _ if !member.is_list() => Err(Error::input(
            member.span,
            say::must_be_a_list(member.name()),
        )),
        None => add_negatives(member, root, draft),
        Some(&(key, kind, notation)) => {
            for node in member.children() {
                Item {
                    key,
                    kind,
                    node,
                    draft,
                }
                .add(notation)?;
            }
            Ok(())
        }
    }
}

fn add_negatives(list: &Node, root: &Node, draft: &mut Draft) -> Result<(), Error> {
    for name in list.children().iter().filter(|name| is_truthy(name)) {
        match name.text().ok_or_else(|| name.malformed())? {
            "xv" => draft.add_variant("no-sum", Vec::new(), Vec::new(), name.span)?,
            "ratio" => {
                // This negative rule bans each ratio that occurs on a dot. A dot with no number is
                // 2.
                let ratios = root
                    .items("ratio")
                    .iter()
                    .map(|dot| dot.text_of("value").trim().parse().unwrap_or(2));
                let ratios = ratios.unique().collect();
                draft.add_variant("no-ratio", Vec::new(), ratios, name.span)?;
            }
            other => draft.add_unchecked(&format!("negative {other}"), name.span)?,
        }
    }
    Ok(())
}

/// One item of the list under a key.
struct Item<'a> {
    key: &'static str,
    kind: &'static str,
    node: &'a Node,
    draft: &'a mut Draft,
}

impl Item<'_> {
    fn add(mut self, notation: Notation) -> Result<(), Error> {
        let node = self.node;
        garns::require_lists(node, &["lines", "cells", "cloneCells", "values"])?;
        garns::add_unknown_keys(node, self.known_keys(notation), self.draft)?;
        let label = node.text_of("value").trim();
        let number = match notation {
            Notation::Xv => XV
                .iter()
                .find(|(mark, _)| mark.eq_ignore_ascii_case(label))
                .map(|&(_, total)| total),
            _ => label.parse().ok(),
        };
        if number.is_none() && !label.is_empty() {
            return self.leave_unchecked("label");
        }
        let values =
            Vec::from_iter(number.filter(|_| self.known_keys(notation).contains(&"value")));
        match notation {
            // The editor keeps a clue that has been placed and not yet filled in.
            Notation::Xv | Notation::LittleKiller | Notation::Sandwich if values.is_empty() => {
                Ok(())
            }
            // No diagonal can sum to 0, and the solver that setters use treats 0 as "no clue".
            Notation::LittleKiller if values == [0] => Ok(()),
            Notation::Lines => {
                for line in node
                    .require("lines")?
                    .children()
                    .iter()
                    .filter(|line| line.is_set())
                {
                    self.draft.add_variant(
                        self.kind,
                        tree::cells(line.children())?,
                        values.clone(),
                        line.span,
                    )?;
                }
                Ok(())
            }
            Notation::Cell => self.add_rule(
                tree::cells(std::slice::from_ref(node.require("cell")?))?,
                values,
            ),
            Notation::Cells | Notation::Dot | Notation::Xv | Notation::Switch => {
                self.add_rule(self.cells("cells")?, values)
            }
            Notation::Quadruple if node.items("values").is_empty() => Ok(()),
            Notation::Quadruple => {
                let values = node
                    .items("values")
                    .iter()
                    .map(Node::number)
                    .collect::<Result<_, _>>()?;
                self.add_rule(self.cells("cells")?, values)
            }
            Notation::Clone => {
                let halves = [self.cells("cells")?, self.cells("cloneCells")?];
                if halves[0].len() != halves[1].len() {
                    return Err(node.require("cloneCells")?.malformed());
                }
                self.add_rule(halves.concat(), values)
            }
            Notation::Arrow => self.add_arrows(),
            Notation::LittleKiller => self.add_little_killer(values),
            Notation::Sandwich => {
                let cells =
                    outside::line_beside(self.outside_cell()?, self.draft.board.geometry.side());
                self.add_rule(cells.ok_or_else(|| self.misplaced())?, values)
            }
        }
    }

    fn known_keys(&self, notation: Notation) -> &'static [&'static str] {
        match notation {
            Notation::Lines if self.kind == "whisper" => &["lines", "value"],
            Notation::Lines => &["lines"],
            Notation::Cell => &["cell"],
            Notation::Cells | Notation::Switch => &["cells"],
            Notation::Dot | Notation::Xv => &["cells", "value"],
            Notation::Arrow => &["cells", "lines"],
            Notation::Quadruple => &["cells", "values"],
            Notation::Clone => &["cells", "cloneCells"],
            Notation::LittleKiller => &["cell", "cells", "direction", "value"],
            Notation::Sandwich => &["cell", "value"],
        }
    }

    fn cells(&self, key: &str) -> Result<Vec<Cell>, Error> {
        tree::cells(self.node.require(key)?.children())
    }

    /// Adds the rule, unless it has no cells. The editor leaves such an item when a rule is erased.
    fn add_rule(&mut self, cells: Vec<Cell>, values: Vec<u32>) -> Result<(), Error> {
        if cells.is_empty() {
            return Ok(());
        }
        self.draft
            .add_variant(self.kind, cells, values, self.node.span)
    }

    /// Names the item as unchecked, because Garns's rule cannot express this `detail`, such as
    /// `pill`.
    fn leave_unchecked(&mut self, detail: &str) -> Result<(), Error> {
        self.draft
            .add_unchecked(&format!("{} {detail}", self.key), self.node.span)
    }

    fn add_arrows(&mut self) -> Result<(), Error> {
        let bulb = self.cells("cells")?;
        if bulb.len() > 1 && self.draft.board.size() > LARGEST_SIDE_FOR_PILLS {
            return self.leave_unchecked("pill");
        }
        let lines = self
            .node
            .items("lines")
            .iter()
            .map(|line| tree::cells(line.children()));
        let arrows = Arrows::new(bulb, lines.collect::<Result<_, _>>()?);
        match arrows.unusual_part() {
            Some(part) => self.leave_unchecked(part),
            None => arrows.add_to(self.draft, self.node.span),
        }
    }

    fn add_little_killer(&mut self, values: Vec<u32>) -> Result<(), Error> {
        let direction = self.node.require("direction")?;
        let step = DIRECTIONS
            .iter()
            .find(|(name, _)| direction.text() == Some(name));
        let (_, step) = step.ok_or_else(|| direction.malformed())?;
        let cells = outside::only_line(
            self.outside_cell()?,
            &[*step],
            self.draft.board.geometry.side(),
        );
        let (cells, listed) = (
            cells.ok_or_else(|| self.misplaced())?,
            tree::cells(self.node.items("cells"))?,
        );
        if !listed.is_empty()
            && (listed.len() != cells.len() || cells.iter().any(|cell| !listed.contains(cell)))
        {
            return self.leave_unchecked("cells");
        }
        self.add_rule(cells, values)
    }

    /// Its `cell`, whose row or column may be 0.
    fn outside_cell(&self) -> Result<Cell, Error> {
        let name = self.node.text_of("cell").strip_prefix(['R', 'r']);
        let numbers = name.and_then(|name| name.split_once(['C', 'c']));
        let cell =
            numbers.and_then(|(row, col)| Some(Cell::new(row.parse().ok()?, col.parse().ok()?)));
        cell.ok_or_else(|| self.misplaced())
    }

    fn misplaced(&self) -> Error {
        Error::input(self.node.span, say::misplaced_clue(self.key))
    }
}
