//! Arrows as f-puzzles and SudokuMaker state them: a bulb, and lines that each start in the bulb and
//! go on as a shaft.

use garns_base::limits::BULB_CELLS;
use garns_base::{Error, Span};
use garns_rules::Cell;

use crate::draft::Draft;

pub(super) struct Arrows {
    bulb: Vec<Cell>,
    lines: Vec<Vec<Cell>>,
}

impl Arrows {
    /// A line of one cell draws nothing, and is left out.
    pub fn new(bulb: Vec<Cell>, mut lines: Vec<Vec<Cell>>) -> Self {
        lines.retain(|line| line.len() > 1);
        Arrows { bulb, lines }
    }

    /// Names the feature that Garns's arrow rule cannot express, if there is one: a bulb that is
    /// too long, a bulb with no line, or a line that starts outside the bulb.
    pub fn unusual_part(&self) -> Option<&'static str> {
        if self.bulb.len() > BULB_CELLS {
            Some("pill")
        } else if self.lines.is_empty() {
            Some("bulb")
        } else if self.lines.iter().any(|line| !self.bulb.contains(&line[0])) {
            Some("shaft")
        } else {
            None
        }
    }

    /// Adds a rule for each shaft.
    pub fn add_to(&self, draft: &mut Draft, span: Span) -> Result<(), Error> {
        for line in &self.lines {
            let cells = [&self.bulb, &line[1..]].concat();
            draft.add_variant("arrow", cells, vec![self.bulb.len() as u32], span)?;
        }
        Ok(())
    }
}
