//! Finds what is left of a board on a line, so that a damaged one is never taken for a title.

use itertools::Itertools;

use super::fields::{is_grid, is_rule, separates};
use super::{Found, Habits};
use crate::read::line::{Line, Token};
use crate::read::{ReadOptions, spelling};

impl Habits {
    /// What is left of a board on a line that holds no whole one. In a file of nothing but boards
    /// (`certain`), any line that is mostly cells is one.
    pub(in crate::read) fn damaged<'a>(
        &self,
        line: &'a Line,
        certain: bool,
        options: &ReadOptions,
    ) -> Option<Found<'a>> {
        let fields = line.split(separates).collect_vec();
        let longest = fields.iter().max_by_key(|field| field.span.width())?;
        let width = longest.span.width() as usize;
        let nearest = [4, 6, 9, 12, 16, 25]
            .into_iter()
            .min_by_key(|side| width.abs_diff(side * side));
        let side = self
            .side
            .or(nearest.filter(|&side| side > 6 || certain))
            .unwrap_or(9);

        let is_cell = |c| spelling::is_cell_char(c) || options.names(c);
        let cell_fields = fields.iter().filter(|field| {
            field.text.chars().filter(|&c| is_cell(c)).count() * 4
                >= field.span.width() as usize * 3
        });
        let cell_fields = cell_fields.copied().collect_vec();
        let is_near = |count: usize| count.abs_diff(side * side) <= side;
        let cells = || cell_fields.iter().flat_map(Token::chars).collect_vec();
        let mostly_cells = cell_fields.len() * 4 >= fields.len() * 3 && !is_rule(line.text());
        let is_stump = |field: &&Token| {
            let is_cells =
                field.text.len() >= 12 && field.text.chars().all(is_cell) && !is_rule(field.text);
            is_cells && (field.span == fields[0].span || field.text.contains(".."))
        };
        let is_record = self.commas > 0
            && line.text().matches(',').count() == self.commas
            && line.number > 1
            && line.text().contains(char::is_numeric)
            && !line.text().contains(' ');
        let grid = if is_grid(longest.text, side, options) {
            let rest = cell_fields
                .iter()
                .map(|field| field.span.width() as usize)
                .sum::<usize>();
            if is_near(width) || !is_near(rest) {
                return Some(self.grids(&fields, side, options));
            }
            // A stray separator has split it. Joined up it might pass for whole, so it must not.
            let (first, last) = (cell_fields[0].span, cell_fields[cell_fields.len() - 1].span);
            let inside =
                |cell: &Token| (first.column()..last.end().column()).contains(&cell.span.column());
            line.trimmed().chars().filter(inside).collect()
        } else if mostly_cells && is_near(fields.len()) && side > 4 {
            fields.clone()
        } else if certain
            && mostly_cells
            && cells().len() >= if line.number > 1 { side.min(8) } else { 12 }
        {
            cells()
        } else if let Some(stump) = cell_fields.iter().find(is_stump).filter(|_| certain) {
            stump.chars().collect()
        } else if certain && is_record {
            Vec::new()
        } else if certain && side > 4 && is_near(width) && !is_rule(longest.text) {
            longest.chars().collect()
        } else {
            return None;
        };
        let mut grid: Vec<Token> = grid;
        grid.iter_mut()
            .filter(|cell| cell.text == " ")
            .for_each(|space| space.text = "␣");
        Some(Found {
            side,
            grids: vec![grid],
        })
    }
}
