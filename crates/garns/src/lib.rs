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
//! | build one | [`Geometry`] and [`Board`], with any [`Cage`], [`Variant`] or [`Layout`] |
//! | check one | [`Draft::findings`], [`Board::findings`], [`Board::check_cell`] |
//! | check millions | [`batch`] |
//! | clean a collection | [`Reader::records`], [`Solver::screen`], [`Solver::fields`], [`Board::canonical`] |
//! | check a player's attempt | [`Draft::with_attempt`], [`Board::marks`] |
//! | follow a player's edits | [`LiveBoard`] |
//! | prove a puzzle sound | [`Solver`] |
//! | teach or rate one | [`Solver::hint`], [`Solver::explain`], [`Solver::rate`] |
//! | mend or make a puzzle | [`Solver::audit`], [`Solver::generate`] |
//! | recover a misread board | [`Solver::repair`] |
//! | work out a Killer cage | [`CageQuery`], [`Board::cage_fits`] |
//!
//! The library opens no file, starts no thread and reads no clock.

mod archive;
mod audit;
mod diff;
mod filter;
mod generate;
pub mod json;
mod repair;
mod say;
mod solve;
mod steps;

#[doc(inline)]
pub use {
    garns_base::{Error, ErrorKind, Lang, Message, Span, phrase},
    garns_board::{
        Board, CageFit, CellCheck, Change, Clash, Draft, Finding, InputFormat, LiveBoard, Marking,
        OutputFormat, ReadOptions, Reader, Revision, Symbols, TwinKey, Writer, batch, revise,
        rewrite,
    },
    garns_rules::{
        Cage, CageQuery, Cell, Combinations, Diagonal, Geometry, Grid, Layout, Rule, Symmetry,
        Unit, UnitKind, Variant,
    },
    garns_steps::{
        Explanation, Grade, HintLevel, Rating, Step, StepOptions, StepStatus, Technique,
        Walkthrough,
    },
};

#[doc(hidden)]
pub use {
    audit::Emphasis,
    garns_board::{Omission, number_in},
    garns_rules::{BoxSet, ExtraRule, LayoutName, Point, Shape},
};

pub use archive::{Archive, ArchivedPuzzle, Erratum, PrintedBoard};
pub use audit::{Audit, AuditReport, Claim};
pub use diff::{Diff, DiffStatus, PuzzleDiff};
pub use filter::{AddedColumn, Field, Filter, Rejection};
pub use generate::Recipe;
pub use repair::{Edit, Repair, RepairOptions, RepairStatus, Suggestion};
pub use solve::{Outcome, Solver, Soundness};
