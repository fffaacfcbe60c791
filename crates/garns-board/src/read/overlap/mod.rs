//! Overlapping grids, such as a Samurai.
//!
//! Nothing in such a text need say what it is, so each layout that it could have is tried on it, and
//! the one with the fewest faults wins.
//!
//! | Module | Job |
//! |---|---|
//! | `rows`, `one_line` | Cut lines, or one line, into rows of tokens |
//! | `shapes` | Lists the layouts to try: those with names, and any that the holes draw |
//! | `holes` | Takes the marks of the holes out of a row |
//! | `fit` | Reads rows as one layout, and counts the faults |
//! | `joining` | Makes one board of grids that were written one after another |

mod fit;
mod holes;
mod joining;
mod one_line;
mod rows;
mod shapes;

pub(super) use fit::{Fit, best_fit};
pub(super) use holes::split_row;
pub(super) use joining::Joiner;
pub(super) use one_line::{propose as propose_line, written_in};
pub(super) use rows::{geometry_of_rows, propose};
pub(crate) use shapes::shape_shows_layout;
pub(super) use shapes::{Shapes, layout_on_line};
