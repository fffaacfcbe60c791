//! What stands between the cells of a board in a terminal: the borders of boxes, regions and cages, and
//! the marks of variant rules.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use garns::{Board, Cell, ExtraRule, Point, Shape, Variant};

/// A place between cells, in half cells from the top left corner, as a row and a column. The wall to the
/// right of r1c1 is at (1, 2).
type Gap = (i32, i32);

/// The walls within a window of the board.
pub struct Walls<'a> {
    board: &'a Board,
    rows: RangeInclusive<u16>,
    cols: RangeInclusive<u16>,
    /// The first cage of each cell, if cages are drawn.
    cages: BTreeMap<Cell, usize>,
    marks: BTreeMap<Gap, char>,
}

impl<'a> Walls<'a> {
    /// With `rules`, those and the cages are drawn too.
    pub fn new(
        board: &'a Board,
        rows: RangeInclusive<u16>,
        cols: RangeInclusive<u16>,
        rules: Option<&[Variant]>,
    ) -> Self {
        let (geometry, mut cages, mut marks) = (board.geometry(), BTreeMap::new(), BTreeMap::new());
        if let Some(rules) = rules {
            for (nth, cage) in geometry.cages().iter().enumerate().rev() {
                cages.extend(cage.cells().iter().map(|&cell| (cell, nth)));
            }
            marks.extend(
                rules
                    .iter()
                    .flat_map(|rule| rule.shapes(geometry))
                    .flat_map(marks_of),
            );
        }
        Walls {
            board,
            rows,
            cols,
            cages,
            marks,
        }
    }

    /// The wall between two cells, as its upright and its level character. Among cages, the borders of boxes are
    /// heavy, and are broken where a cage crosses them.
    fn between(&self, a: Cell, b: Cell) -> Option<[char; 2]> {
        let geometry = self.board.geometry();
        let [box_a, box_b] =
            [a, b].map(|cell| geometry.has_cell(cell).then(|| geometry.box_at(cell)));
        let (cage_a, cage_b) = (self.cages.get(&a), self.cages.get(&b));
        match (box_a != box_b, cage_a != cage_b) {
            (false, false) => None,
            (true, false) if cage_a.is_some() => Some(['┇', '┅']),
            (true, _) if !self.cages.is_empty() => Some(['┃', '━']),
            _ => Some(['│', '─']),
        }
    }

    fn right_of(&self, row: u16, col: u16) -> Option<char> {
        let wall = self.between(Cell::new(row, col), Cell::new(row, col + 1));
        wall.filter(|_| self.rows.contains(&row))
            .map(|[upright, _]| upright)
    }

    fn below(&self, row: u16, col: u16) -> Option<char> {
        let wall = self.between(Cell::new(row, col), Cell::new(row + 1, col));
        wall.filter(|_| self.cols.contains(&col))
            .map(|[_, level]| level)
    }

    /// The mark just after a row and a column. `shift` goes back half a cell in each.
    fn mark(&self, row: u16, col: u16, shift: Gap) -> Option<char> {
        self.marks
            .get(&(2 * i32::from(row) - shift.0, 2 * i32::from(col) - shift.1))
            .copied()
    }

    pub fn sign_right_of(&self, row: u16, col: u16) -> char {
        self.mark(row, col, (1, 0))
            .or(self.right_of(row, col))
            .unwrap_or(' ')
    }

    pub fn any_after_col(&self, col: u16) -> bool {
        !self.marks.is_empty()
            || self
                .rows
                .clone()
                .any(|row| self.right_of(row, col).is_some())
    }

    pub fn any_after_row(&self, row: u16) -> bool {
        self.marks.keys().any(|gap| gap.0 == 2 * i32::from(row))
            || self.cols.clone().any(|col| self.below(row, col).is_some())
    }

    pub fn border_below(&self, row: u16, cell_width: impl Fn(u16) -> usize) -> String {
        let mut border = String::new();
        for col in *self.cols.start() - 1..=*self.cols.end() {
            if self.cols.contains(&col) {
                let mut signs = vec![self.below(row, col).unwrap_or(' '); cell_width(col)];
                let middle = signs.len() - 2;
                signs[middle] = self.mark(row, col, (0, 1)).unwrap_or(signs[middle]);
                for (sign, digit) in signs
                    .iter_mut()
                    .zip(self.sum_in(Cell::new(row + 1, col)).chars())
                {
                    *sign = digit;
                }
                border.extend(signs);
            }
            if self.any_after_col(col) {
                let walls = [
                    self.right_of(row, col),
                    self.right_of(row + 1, col),
                    self.below(row, col),
                    self.below(row, col + 1),
                ];
                border.push(self.mark(row, col, (0, 0)).unwrap_or(joint(walls)));
            }
        }
        border
    }

    /// The sum of the cage that starts in a cell. It stands in the wall above.
    fn sum_in(&self, cell: Cell) -> String {
        let cage = self
            .cages
            .get(&cell)
            .map(|&nth| &self.board.geometry().cages()[nth]);
        let sum = cage
            .filter(|cage| cage.cells()[0] == cell)
            .and_then(|cage| cage.sum());
        sum.map(|sum| sum.to_string()).unwrap_or_default()
    }
}

/// The signs that stand for a shape. What lies inside a cell has none.
fn marks_of(shape: Shape) -> Vec<(Gap, char)> {
    let half = Point::CELL / 2;
    let gap_at = |point: Point| {
        (
            (point.y + half / 2).div_euclid(half),
            (point.x + half / 2).div_euclid(half),
        )
    };
    match shape {
        Shape::Dot {
            middle, is_black, ..
        } => vec![(gap_at(middle), if is_black { '●' } else { '○' })],
        Shape::Text { middle, text, .. } if text == "X" || text == "V" => text
            .chars()
            .map(|letter| (gap_at(middle), letter))
            .collect(),
        Shape::Line { points, .. } => {
            let cells: Vec<Gap> = points
                .iter()
                .map(|point| {
                    (
                        point.y.div_euclid(Point::CELL),
                        point.x.div_euclid(Point::CELL),
                    )
                })
                .collect();
            let links = cells.windows(2).filter_map(|ends| {
                let sign = match (ends[1].0 - ends[0].0, ends[1].1 - ends[0].1) {
                    (0, 1 | -1) => '═',
                    (1 | -1, 0) => '║',
                    (1, 1) | (-1, -1) => '╲',
                    (1, -1) | (-1, 1) => '╱',
                    _ => return None,
                };
                Some(((ends[0].0 + ends[1].0 + 1, ends[0].1 + ends[1].1 + 1), sign))
            });
            links.collect()
        }
        _ => Vec::new(),
    }
}

/// The character for a point at which these walls meet.
fn joint([up, down, left, right]: [Option<char>; 4]) -> char {
    match (
        up.is_some(),
        down.is_some(),
        left.is_some(),
        right.is_some(),
    ) {
        (_, _, false, false) => up.or(down).unwrap_or(' '),
        (false, false, _, _) => left.or(right).unwrap_or(' '),
        (true, false, true, false) => '┘',
        (false, true, true, false) => '┐',
        (true, true, true, false) => '┤',
        (true, false, false, true) => '└',
        (false, true, false, true) => '┌',
        (true, true, false, true) => '├',
        (true, false, true, true) => '┴',
        (false, true, true, true) => '┬',
        (true, true, true, true) => '┼',
    }
}
