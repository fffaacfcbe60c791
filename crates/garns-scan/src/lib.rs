//! Reads Sudoku boards from photos, scans, screenshots and PDFs.
//!
//! ```no_run
//! let document = garns_scan::Document::open(std::fs::read("page.jpg")?)?;
//! for page in 0..document.page_count() {
//!     for scan in document.scan_page(page)?.scans() {
//!         println!("{}\n{}", scan.status().name(), scan.board());
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! OCR software that only aims at a solvable board would correct the misprints that a proofreader
//! is meant to find. This scanner uses the rules of Sudoku only to choose among plausible readings
//! of an unclear cell, so a clear digit that breaks the puzzle stays as it was printed.
//!
//! | Module | Does |
//! |---|---|
//! | `document` | Decodes a file into a `picture` for each page, within fixed limits |
//! | `grid` | Finds each grid by its lattice of lines, and overlapping grids by their boxes |
//! | `crop`, `network` | Cut small squares out of a grid, and classify them |
//! | `cells`, `cages`, `rules`, `markings` | Ask what is in each cell, which cages and other rules there are, and what else is drawn |
//! | `slot`, `choose` | Settle the unclear cells by solving the puzzle |
//! | `reading`, `doubts` | Take one grid through all of that, and say what is in doubt |
//! | `survey` | Reads each grid of a page, and lists other likely boards as unreadable |
//! | `caption` | Finds the number or the words that stand by each grid |
//! | `overlay` | Draws what was read on the page |

mod areas;
mod cages;
mod caption;
mod cells;
mod choose;
mod close_up;
mod crop;
mod document;
mod doubts;
mod error;
mod geometry;
mod gray;
mod grid;
mod json;
mod markings;
mod network;
mod order;
mod overlay;
mod page;
mod patches;
mod picture;
mod rank;
mod reading;
mod rules;
mod say;
mod scan;
mod shading;
mod slot;
mod survey;

pub use document::{Document, is_picture};
pub use error::no_grid;
pub use json::ScanSummary;
pub use page::Page;
pub use scan::{Scan, Status};
