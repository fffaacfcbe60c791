//! Finds a whole board on a line.

use itertools::Itertools;

use super::fields::{
    MAX_SIDE, NEXT_FIELD, SOLUTION_REMNANT, blanks, gap, is_grid, is_rule, separates, side_for,
};
use super::{Found, Habits};
use crate::read::line::{Line, Token};
use crate::read::{ReadOptions, spelling};

impl Habits {
    /// The board on a line that has exactly the cells of one.
    pub(in crate::read) fn whole<'a>(
        &self,
        line: &'a Line,
        options: &ReadOptions,
    ) -> Option<Found<'a>> {
        let fields = line.split(separates).collect_vec();
        let sides = fields
            .iter()
            .filter_map(|field| self.side_of(field.text, options));
        match sides.max() {
            Some(side) if !self.is_split_board(line, side) => {
                Some(self.grids(&fields, side, options))
            }
            _ => self.spread_out(line, &fields, options),
        }
    }

    /// The side of the board that `field` is, if it has a board's length and mostly its symbols.
    fn side_of(&self, field: &str, options: &ReadOptions) -> Option<usize> {
        let side = side_for(field.chars().count(), options)?;
        let symbols = field
            .chars()
            .filter(|&c| spelling::is_symbol_of(c, side) || options.names(c));
        // Among boards of another size, this may be one of those cut short: it must be flawless.
        let needed = if self.side.is_none_or(|usual| usual == side) {
            3
        } else {
            4
        };
        (symbols.count() * 4 >= side * side * needed && !is_rule(field)).then_some(side)
    }

    /// Whether a small "board" is only a part of a usual one that a stray separator has split.
    fn is_split_board(&self, line: &Line, side: usize) -> bool {
        let cells = || {
            line.text()
                .chars()
                .filter(|&c| spelling::is_cell_char(c))
                .count()
        };
        self.side
            .is_some_and(|usual| usual > side && cells().abs_diff(usual * usual) <= 2)
    }

    /// The fields that are grids of this side, whole or damaged.
    pub(super) fn grids<'a>(
        &self,
        fields: &[Token<'a>],
        side: usize,
        options: &ReadOptions,
    ) -> Found<'a> {
        let mut grids: Vec<Vec<Token>> = Vec::new();
        for field in fields {
            let is_cells = || field.text.chars().all(|c| spelling::is_symbol_of(c, side));
            let is_solution = matches!(&grids[..], [puzzle] if {
                let is_due = self.paired && gap(puzzle, *field) <= NEXT_FIELD;
                is_due || field.text.len() >= SOLUTION_REMNANT && side <= 9 && is_cells()
            });
            if is_solution || is_grid(field.text, side, options) {
                grids.push(field.chars().collect());
            }
        }
        // A solution with no puzzle before it must not pass for the puzzle.
        if let [lone] = &grids[..]
            && self.paired
            && blanks(lone) == 0
        {
            let before = fields
                .iter()
                .rfind(|field| field.span.column() < lone[0].span.column());
            let remnant = before.filter(|field| field.text.len() > 8 || field.text.contains('.'));
            grids.insert(0, remnant.into_iter().flat_map(Token::chars).collect());
        }
        Found { side, grids }
    }

    /// A board that is not one field: its rows or cells are set apart, or it has spaces for blanks
    /// or a stray separator for a cell.
    fn spread_out<'a>(
        &self,
        line: &'a Line,
        fields: &[Token<'a>],
        options: &ReadOptions,
    ) -> Option<Found<'a>> {
        let found = |side, cells: Vec<Token<'a>>| {
            Some(Found {
                side,
                grids: vec![cells],
            })
        };
        let is_symbol =
            |cell: &Token, side| cell.text.chars().all(|c| spelling::is_symbol_of(c, side));
        let most = |cells: &[Token], fits: &dyn Fn(&Token) -> bool| {
            cells.iter().filter(|cell| fits(cell)).count() * 8 >= cells.len() * 7
        };

        // Bars around so few cells frame one row of a grid.
        if line.text().trim_start().starts_with('|') && fields.len() < 81 {
            return None;
        }
        // Cells apart, with or without empty fields for blanks.
        let delimited = [',', ';', '\t'].map(|delimiter| {
            let is_long = line.text().matches(delimiter).count() >= 35;
            line.text()
                .split(delimiter)
                .filter(move |_| is_long)
                .map(|field| line.token(field.trim()))
        });
        let apart = delimited
            .into_iter()
            .map(|cells| cells.take(MAX_SIDE.pow(2) + 1).collect_vec());
        for cells in apart.chain([fields.to_vec()]) {
            let Some(side) = side_for(cells.len(), options) else {
                continue;
            };
            let fits = |cell: &Token| match spelling::plain(cell.text).parse::<usize>() {
                Ok(value) => value <= side,
                Err(_) => spelling::is_cell(cell.text) && is_symbol(cell, side.max(1)),
            };
            if most(&cells, &fits) && !is_rule(line.text()) {
                return found(side, cells);
            }
        }
        // Rows, or rows of boxes, apart.
        let joined = fields
            .iter()
            .flat_map(Token::chars)
            .take(MAX_SIDE.pow(2) + 1)
            .collect_vec();
        let side = side_for(joined.len(), options).filter(|&side| side > 4 || fields.len() == 4);
        let even = fields.iter().map(|field| field.span.width()).all_equal();
        if let Some(side) =
            side.filter(|&side| even && most(&joined, &|cell| is_symbol(cell, side)))
        {
            return found(side, joined).filter(|_| !is_rule(line.text()));
        }
        // The line itself, character by character.
        let side = self.side.unwrap_or(9);
        let has_marks = line
            .text()
            .contains(['.', '0', '_', '-', '*', '|', ',', ';', '\t']);
        let text = if has_marks {
            line.trimmed()
        } else {
            line.token(line.text())
        };
        let mut cells = text.chars().take(side * side + 1).collect_vec();
        for space in cells
            .iter_mut()
            .filter(|cell| has_marks && cell.text == " ")
        {
            space.text = "␣";
        }
        let digits = cells
            .iter()
            .filter(|cell| cell.text.starts_with(char::is_numeric))
            .count();
        let fits = |cell: &Token| cell.text == " " || is_symbol(cell, side);
        let is_board =
            cells.len() == side * side && digits > side && side > 4 && most(&cells, &fits);
        found(side, cells).filter(|_| is_board)
    }
}
