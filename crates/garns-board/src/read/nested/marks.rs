//! Pencil marks in JSON.

use garns_base::phrase::escaped;
use garns_base::{Error, Message};
use garns_rules::Cell;

use super::tree::Node;
use crate::board::Board;
use crate::draft::Draft;
use crate::say;

/// Adds the `marks` of Garns's JSON, such as `{"r1c2": [1, 4, 7]}`.
pub(super) fn add_by_name(marks: &Node, board: &mut Board) -> Result<(), Error> {
    if marks.is_set() && !marks.is_object() {
        return Err(Error::input(marks.span, say::marks_must_be_an_object()));
    }
    for member in marks.children() {
        let at_member = |error: Error| error.at(member.span);
        let cell: Cell = member.name().parse().map_err(at_member)?;
        if member.text() == Some("null") {
            continue;
        }
        if board.marks(cell).is_some() {
            return Err(Error::input(member.span, say::marked_twice(cell)));
        }
        let values = values_of(member)?;
        board.set_marks(cell, Some(&values)).map_err(at_member)?;
    }
    Ok(())
}

/// Adds the centre marks of a cell of f-puzzles. Its corner marks say where in a box a digit may go,
/// and not what a cell may hold, so they are not marks.
///
/// Setters also use centre marks for notes. Those that are not values spoil nothing in the puzzle,
/// so they are left out with a hint.
pub(super) fn add_centre_marks(node: &Node, cell: Cell, draft: &mut Draft) {
    let Some(list) = node.get("centerPencilMarks").filter(|list| list.is_set()) else {
        return;
    };
    let marked = values_of(list).and_then(|values| draft.board.set_marks(cell, Some(&values)));
    if marked.is_err() {
        let hint = say::hint_marks_left_out(cell);
        draft.hints.push(Message::new(hint));
    }
}

fn values_of(list: &Node) -> Result<Vec<u16>, Error> {
    if !list.is_list() {
        return Err(Error::input(
            list.span,
            say::must_be_a_list(escaped(list.name())),
        ));
    }
    list.children().iter().map(Node::number).collect()
}
