//! Garns proofreads Sudoku boards: it reads what people really have, names every faulty cell, and
//! says why.
//!
//! ```
//! use garns::{Draft, Lang};
//!
//! let draft: Draft = "2
//!     1 2 3 4
//!     3 4 . 3
//!     . . . .
//!     . . . ."
//!     .parse()?;
//! let finding = draft.findings().next().unwrap();
//! assert_eq!(finding.to_string(), "r2,4");
//! assert_eq!(finding.message().get(Lang::English), "3 is already in row 2, at r2c1");
//! # Ok::<(), garns::Error>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | read boards | [`Reader`], or `parse` to a [`Draft`] or a [`Board`] |
//! | write them | [`Writer`], or [`revise`] to put them back in their file |
//! | build one | [`Geometry`] and [`Board`], with any [`Cage`] or [`Variant`] |
//! | check one | [`Draft::findings`], [`Board::findings`], [`Board::check_cell`] |
//! | check millions | [`batch`] |
//! | clean a collection | [`Reader::records`], [`Solver::screen`], [`Board::canonical`] |
//! | check a player's attempt | [`Draft::with_attempt`], [`Board::marks`] |
//! | follow a player's edits | [`LiveBoard`] |
//! | prove a puzzle sound | [`Solver`] |
//! | teach or rate one | [`Solver::hint`], [`Solver::explain`], [`Solver::rate`] |
//! | mend or make a puzzle | [`Solver::audit`], [`Solver::generate`] |
//! | recover a misread board | [`Solver::repair`] |
//! | work out a Killer cage | [`CageQuery`], [`Board::cage_fits`] |
//!
//! The library opens no file, starts no thread and reads no clock.

// The code that `catalogue!` generates names this crate `garns`, here as in the other crates.
extern crate self as garns;

mod audit;
pub mod batch;
mod board;
mod check;
mod draft;
mod error;
mod filter;
mod fpuzzles_keys;
mod generate;
mod glyphs;
pub mod json;
mod killer;
mod lang;
mod limits;
mod read;
mod repair;
mod revise;
mod simd;
mod solve;
mod sort;
mod span;
mod steps;
mod twins;
mod write;

use garns_catalogue::catalogue;

pub use audit::{Audit, Claim};
pub use board::{
    Board, Cage, Cell, Diagonal, Geometry, Grid, Marking, Symmetry, Unit, UnitKind, Variant,
};
pub use check::{CellCheck, Change, Clash, Finding, LiveBoard, Rule};
pub use draft::Draft;
pub use error::{Error, ErrorKind};
pub use filter::{Filter, Rejection};
pub use generate::Recipe;
pub use killer::{CageFit, CageQuery, Combinations};
pub use lang::phrase;
pub use lang::{Lang, Message};
pub use read::{InputFormat, ReadOptions, Reader, rewrite};
pub use repair::{Edit, Repair, RepairOptions, RepairStatus, Suggestion};
pub use revise::{Revision, revise};
pub use solve::{Outcome, Solver, Soundness};
pub use span::Span;
pub use steps::{Explanation, Grade, HintLevel, Rating, Step, StepOptions, StepStatus, Technique};
pub use twins::TwinKey;
pub use write::{OutputFormat, Symbols, Walkthrough, Writer};
