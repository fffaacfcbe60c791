//! Puts into words how two versions of a puzzle differ.

use std::collections::BTreeSet;

use garns_base::Message;
use garns_base::phrase::{Say, escaped, few};
use garns_rules::Cell;
use itertools::Itertools;

use super::facts::{Fact, facts_of};
use super::say;
use crate::PrintedBoard;

/// More changes than this are counted, and not listed.
const MOST_CHANGES: usize = 30;

/// The cells that differ, in reading order, and a sentence for each change.
pub(super) fn changes(first: &PrintedBoard, second: &PrintedBoard) -> (Vec<Cell>, Vec<Message>) {
    let mut changes = Changes::default();
    let geometries = [first, second].map(|printed| printed.board.geometry());
    if geometries[0].footprint() != geometries[1].footprint() {
        return (Vec::new(), vec![Message::new(say::other_shape())]);
    }
    for cell in geometries[0].all_cells() {
        let [old, new] = [first, second].map(|printed| printed.board.clues().get(cell));
        if old != new || first.is_unreadable(cell) || second.is_unreadable(cell) {
            if first.is_unreadable(cell) && second.is_unreadable(cell) {
                changes.add(&[cell], say::unreadable_in_both(cell));
            } else {
                changes.add(
                    &[cell],
                    say::cell_changed(cell, content(first, cell), content(second, cell)),
                );
            }
        }
    }
    let [old, new] = [first, second].map(|printed| facts_of(&printed.board, &[]));
    let [gone, added] =
        [(&old, &new), (&new, &old)].map(|(own, other)| own.difference(other).collect_vec());
    changes.add_regions(&gone, &added);
    for (facts, others, is_first) in [(&gone, &added, true), (&added, &gone, false)] {
        for fact in facts {
            changes.add_rule(fact, others, is_first);
        }
    }
    if changes.sentences.len() > MOST_CHANGES {
        changes.sentences = vec![Message::new(say::another_puzzle(changes.sentences.len()))];
    }
    (changes.cells.into_iter().collect(), changes.sentences)
}

fn content(printed: &PrintedBoard, cell: Cell) -> Message {
    let value = match printed.board.clues().get(cell) {
        _ if printed.is_unreadable(cell) => return Message::new(say::unreadable()),
        Some(value) => Message::new(value),
        None => Message::new(say::empty()),
    };
    if printed.is_in_doubt(cell) {
        Message::new(say::in_doubt(value))
    } else {
        value
    }
}

#[derive(Default)]
struct Changes {
    cells: BTreeSet<Cell>,
    sentences: Vec<Message>,
}

impl Changes {
    fn add(&mut self, cells: &[Cell], sentence: impl Say) {
        self.cells.extend(cells);
        self.sentences.push(Message::new(sentence));
    }

    /// Names the cells that have left a region, going by the new region that is most like it.
    fn add_regions(&mut self, gone: &[&Fact], added: &[&Fact]) {
        let mut moved = BTreeSet::new();
        for old in gone {
            let Fact::Region(old) = old else {
                continue;
            };
            let left = added.iter().filter_map(|new| match new {
                Fact::Region(new) => {
                    Some(old.iter().filter(|cell| !new.contains(cell)).collect_vec())
                }
                _ => None,
            });
            moved.extend(left.min_by_key(Vec::len).into_iter().flatten().copied());
        }
        if !moved.is_empty() {
            let moved = moved.into_iter().collect_vec();
            self.add(&moved, say::other_regions(few(&moved)));
        }
    }

    /// Describes a rule that only one version has. `others` are those that only the other version has.
    fn add_rule(&mut self, fact: &Fact, others: &[&Fact], is_first: bool) {
        let sum_text = |sum: &Option<u32>| sum.map_or("?".to_owned(), |sum| sum.to_string());
        let (cells, rule) = match fact {
            Fact::Cage(cells, sum) => {
                let same_cells = others.iter().find_map(|other| match other {
                    Fact::Cage(other_cells, other_sum) if other_cells == cells => Some(other_sum),
                    _ => None,
                });
                if let Some(other_sum) = same_cells {
                    if is_first {
                        self.add(
                            &cells[..1],
                            say::sum_changed(cells[0], sum_text(sum), sum_text(other_sum)),
                        );
                    }
                    return;
                }
                (
                    &cells[..],
                    Message::new(say::cage(sum_text(sum), few(cells))),
                )
            }
            Fact::Diagonal(true) => (&[][..], Message::new(say::main_diagonal())),
            Fact::Diagonal(false) => (&[][..], Message::new(say::anti_diagonal())),
            Fact::Variant(kind, cells, values) => {
                let words = values
                    .iter()
                    .map(u32::to_string)
                    .chain(cells.iter().map(Cell::to_string));
                let line = std::iter::once(kind.to_string()).chain(words).join(" ");
                (&cells[..], Message::new(say::rule(line)))
            }
            Fact::Unchecked(name) => (&[][..], Message::new(say::unchecked(escaped(name)))),
            Fact::WrittenRules(text) => (&[][..], Message::new(say::written_rules(escaped(text)))),
            Fact::Marking(marking) => (&[][..], marking.in_words()),
            Fact::Shape(..) | Fact::Clue(..) | Fact::Region(_) => return,
        };
        if is_first {
            self.add(cells, say::only_in_first(rule));
        } else {
            self.add(cells, say::only_in_second(rule));
        }
    }
}
