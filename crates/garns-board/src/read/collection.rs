//! Long files of one-line 9 × 9 boards, which are cut into sections that can be read in any order.
//!
//! In such a file each line with a classic board is a section of its own, and so is each stretch of
//! other lines between two of those. Nothing carries over from one section to the next. That is what
//! lets [`batch`](crate::batch) skip the clean lines and still give the same results.

use std::io::Read;

use garns_base::Error;
use garns_rules::Geometry;

use super::bounds::Bounds;
use super::finder::Finder;
use super::line::Line;
use super::lines::LineStream;
use super::one_line::{self, LineFormat};
use super::options::ReadOptions;
use super::setting::Setting;
use super::{links, marks, nested};
use crate::draft::Draft;
use crate::formats::InputFormat;

/// A collection starts with at least this many boards among its first lines.
const FEWEST_BOARDS: usize = 16;

/// How the lines of a collection are read.
#[derive(Clone, Debug)]
pub(crate) struct CollectionFormat {
    line_format: LineFormat,
    options: ReadOptions,
}

impl CollectionFormat {
    /// The format of an input that starts with `sample`, if it is a collection.
    pub(super) fn of(sample: &[Line], options: &ReadOptions) -> Option<Self> {
        let is_classic = options.permits(InputFormat::Line)
            && options.alphabet.is_none()
            && options.blank.is_none()
            && options.layout.is_none()
            && options.boxes.as_ref().is_none_or(Geometry::is_classic);
        let boards = sample
            .iter()
            .filter(|line| one_line::has_classic_board(line))
            .count();
        if !is_classic || boards < FEWEST_BOARDS {
            return None;
        }
        let first = sample.iter().position(one_line::has_classic_board)?;
        let has_other_format = (0..=first).any(|position| nested::opens(&sample[position..]))
            || sample
                .iter()
                .any(|line| links::starts_on(line) || marks::is_on(line) || line.runs_on);
        // The header of a data set may stand just above.
        let has_header = first > 0 && one_line::is_column_names(&sample[first - 1]);
        let line_format = LineFormat::learn(
            &sample[first - usize::from(has_header)..],
            &Setting::of_data(options.clone()),
        );
        let is_collection = !has_other_format
            && !line_format.has_maps
            && line_format.side == Some(9)
            && line_format.needs_no_columns();
        is_collection.then(|| CollectionFormat {
            line_format,
            options: options.clone(),
        })
    }

    /// Whether each board is followed by its solution.
    pub fn is_paired(&self) -> bool {
        self.line_format.is_paired
    }
}

/// Whether a line is a section of its own. With an odd number of quotes it is not, since it may be a
/// part of a record of CSV that has several lines.
fn is_section(line: &Line) -> bool {
    one_line::has_classic_board(line) && line.text().matches('"').count().is_multiple_of(2)
}

/// The boards of a text, which is read section by section if it is a collection.
pub(crate) struct TextReader<R> {
    pub lines: LineStream<R>,
    finder: Finder,
}

impl<R: Read> TextReader<R> {
    pub(super) fn new(lines: LineStream<R>, setting: Setting) -> Self {
        TextReader {
            lines,
            finder: Finder::new(setting, None),
        }
    }

    pub fn of_collection(mut lines: LineStream<R>, format: CollectionFormat) -> Self {
        lines.pause_at(is_section);
        TextReader {
            lines,
            finder: Finder::new(Setting::of_data(format.options), Some(format.line_format)),
        }
    }

    /// The bounds of the board or the error that was given last.
    pub fn bounds(&self) -> Bounds {
        self.finder.bounds
    }

    /// Goes on after lines that were read elsewhere, with the line numbered `number`.
    pub fn resume_at(&mut self, number: u64) {
        self.lines.resume_at(number);
        self.finder.restart();
    }
}

impl<R: Read> Iterator for TextReader<R> {
    type Item = Result<Draft, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let item = self.finder.next(&mut self.lines);
            if item.is_some() || !self.lines.next_section() {
                return item;
            }
            self.finder.restart();
        }
    }
}
