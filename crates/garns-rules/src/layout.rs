//! Layouts of overlapping grids, such as the Samurai.

use std::fmt;
use std::str::FromStr;

use garns_base::phrase::quoted;
use garns_base::sort::sorted;
use garns_base::{Error, ErrorKind, Named, limits};
use itertools::Itertools;

use crate::Cell;

mod say {
    garns_base::catalogue! {
        not_a_layout(text, names) {
            en: "{text} is not a layout; give the top left cell of each grid, as in `r1c1 r7c7`, or one of: {names}",
            es: "{text} no es una disposición; indique la casilla superior izquierda de cada cuadrícula, como en `r1c1 r7c7`, o una de estas: {names}",
        }
        too_few_grids() {
            en: "a layout needs at least two grids",
            es: "una disposición necesita al menos dos cuadrículas",
        }
        too_many_grids(max) {
            en: "a layout may have at most {max} grids",
            es: "una disposición puede tener como máximo {max} cuadrículas",
        }
        too_large(max) {
            en: "a layout may have at most {max} rows and {max} columns",
            es: "una disposición puede tener como máximo {max} filas y {max} columnas",
        }
        grid_twice(corner) {
            en: "the layout has the grid at {corner} twice",
            es: "la disposición tiene dos veces la cuadrícula de {corner}",
        }
        not_from_the_edge() {
            en: "some grid of a layout must start in row 1, and some grid in column 1",
            es: "alguna cuadrícula de la disposición debe empezar en la fila 1, y alguna en la columna 1",
        }
        splits_boxes(corner, rows, cols) {
            en: "the grids of a layout must share whole boxes, and the grid at {corner} does not start at the corner of a box of {rows} × {cols}",
            es: "las cuadrículas de una disposición deben compartir cajas enteras, y la de {corner} no empieza en la esquina de una caja de {rows} × {cols}",
        }
        against_boxes(name, rows, cols) {
            en: "the layout {name} cannot be made of grids with boxes of {rows} × {cols}",
            es: "la disposición {name} no se puede formar con cuadrículas de cajas de {rows} × {cols}",
        }
        apart(corner, first) {
            en: "the grids of a layout must share whole boxes, and no shared box leads from the grid at {first} to the grid at {corner}",
            es: "las cuadrículas de una disposición deben compartir cajas enteras, y ninguna caja compartida lleva de la cuadrícula de {first} a la de {corner}",
        }
    }
}

garns_base::named_enum! {
    /// The layouts that have a name.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[doc(hidden)]
    pub enum LayoutName {
        Samurai = "samurai",
        Windmill = "windmill",
        Butterfly = "butterfly",
        Flower = "flower",
        Sohei = "sohei",
        Gattai8 = "gattai-8",
        Sumo = "sumo",
        Shogun = "shogun",
    }
}

impl LayoutName {
    /// Each row in which 9 × 9 grids start, with the columns in which they do.
    #[rustfmt::skip]
    fn starts(self) -> &'static [(u16, &'static [u16])] {
        match self {
            Self::Samurai   => &[(1, &[1, 13]), (7, &[7]), (13, &[1, 13])],
            Self::Windmill  => &[(1, &[4]), (4, &[13]), (7, &[7]), (10, &[1]), (13, &[10])],
            Self::Butterfly => &[(1, &[1, 4]), (4, &[1, 4])],
            Self::Flower    => &[(1, &[4]), (4, &[1, 4, 7]), (7, &[4])],
            Self::Sohei     => &[(1, &[7]), (7, &[1, 13]), (13, &[7])],
            Self::Gattai8   => &[(1, &[1, 13, 25]), (7, &[7, 19]), (13, &[1, 13, 25])],
            Self::Shogun    => &[(1, &[1, 13, 25, 37]), (7, &[7, 19, 31]), (13, &[1, 13, 25, 37])],
            Self::Sumo      => &[(1, &[1, 13, 25]), (7, &[7, 19]), (13, &[1, 13, 25]), (19, &[7, 19]), (25, &[1, 13, 25])],
        }
    }

    pub fn layout(self) -> Layout {
        let mut corners = Vec::new();
        for &(row, columns) in self.starts() {
            corners.extend(columns.iter().map(|&col| Cell::new(row, col)));
        }
        Layout {
            corners,
            name: Some(self),
        }
    }
}

/// Where each of several overlapping grids starts. Rows and columns count over the rectangle that
/// encloses them all.
///
/// It is read from a name, or from the top left cell of each grid.
///
/// ```
/// use garns::{Cell, Geometry, Layout};
///
/// let samurai = Geometry::with_layout(&"samurai".parse()?, 3, 3)?;
/// assert_eq!((samurai.size(), samurai.height(), samurai.width()), (9, 21, 21));
/// assert!(!samurai.has_cell(Cell::new(1, 10)));
///
/// let pair: Layout = "r1c1 r5c4".parse()?;
/// assert_eq!(Geometry::with_layout(&pair, 2, 3)?.width(), 9);
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    corners: Vec<Cell>,
    name: Option<LayoutName>,
}

impl Layout {
    /// Grids that have their top left cells at `corners`, in any order.
    pub fn new(corners: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let corners = sorted(corners.into_iter().take(limits::LAYOUT_GRIDS + 1));
        if corners.len() > limits::LAYOUT_GRIDS {
            return Err(Error::limit(say::too_many_grids(limits::LAYOUT_GRIDS)));
        }
        if corners.len() < 2 {
            return Err(Error::argument(say::too_few_grids()));
        }
        if let Some(pair) = corners.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::argument(say::grid_twice(pair[0])));
        }
        let leftmost = corners.iter().map(|corner| corner.col()).min();
        if corners[0].row() != 1 || leftmost != Some(1) {
            return Err(Error::argument(say::not_from_the_edge()));
        }
        Ok(Layout {
            corners,
            name: None,
        })
    }

    /// The top left cell of each grid, in reading order.
    pub fn corners(&self) -> &[Cell] {
        &self.corners
    }

    /// Its name, such as `samurai`, if it has one.
    pub fn name(&self) -> Option<&'static str> {
        self.name.map(LayoutName::name)
    }

    /// The layout that a geometry keeps, for grids whose boxes have this many rows and columns. It has
    /// a name just when it is a named layout of classic grids. Fails unless the grids hang together
    /// by whole boxes.
    pub(crate) fn fitted(&self, box_rows: u16, box_cols: u16) -> Result<Layout, Error> {
        let corners = match self.name {
            Some(_) => self.scaled(box_rows, box_cols),
            None => self.corners.clone(),
        };
        let mut layout = Layout::new(corners)?;
        match (layout.check(box_rows, box_cols), self.name()) {
            (Err(error), Some(name)) if error.kind() == ErrorKind::Argument => {
                return Err(Error::argument(say::against_boxes(
                    name, box_rows, box_cols,
                )));
            }
            (result, _) => result?,
        }
        if (box_rows, box_cols) == (3, 3) {
            let mut names = LayoutName::ALL.iter().copied();
            layout.name = names.find(|name| name.layout().corners == layout.corners);
        }
        Ok(layout)
    }

    /// The corners of a named layout, for grids with other boxes. Where grids share only their corner
    /// boxes, as in a Samurai, they still do. Other grids stay the same number of boxes apart.
    fn scaled(&self, box_rows: u16, box_cols: u16) -> Vec<Cell> {
        let starts_at_corner_box = |corner: &Cell| corner.row() % 6 == 1 && corner.col() % 6 == 1;
        let shares_corners = self.corners.iter().all(starts_at_corner_box);
        let scale = |number: u16, box_length: u16| {
            if shares_corners {
                number / 6 * (box_rows * box_cols - box_length) + 1
            } else {
                number / 3 * box_length + 1
            }
        };
        let scaled =
            |corner: &Cell| Cell::new(scale(corner.row(), box_rows), scale(corner.col(), box_cols));
        self.corners.iter().map(scaled).collect()
    }

    fn check(&self, box_rows: u16, box_cols: u16) -> Result<(), Error> {
        let side = box_rows * box_cols;
        for &corner in &self.corners {
            let (above, left) = (corner.row() - 1, corner.col() - 1);
            if above.max(left).saturating_add(side) > limits::LAYOUT_SIDE {
                return Err(Error::limit(say::too_large(limits::LAYOUT_SIDE)));
            }
            if above % box_rows != 0 || left % box_cols != 0 {
                return Err(Error::argument(say::splits_boxes(
                    corner, box_rows, box_cols,
                )));
            }
        }
        let first = self.corners[0];
        let (mut reached, mut apart) = (vec![first], self.corners[1..].to_vec());
        while let Some(grid) = reached.pop() {
            let overlaps = |other: &mut Cell| {
                grid.row().abs_diff(other.row()) < side && grid.col().abs_diff(other.col()) < side
            };
            reached.extend(apart.extract_if(.., overlaps));
        }
        match apart.first() {
            Some(corner) => Err(Error::argument(say::apart(corner, first))),
            None => Ok(()),
        }
    }
}

/// Reads a name, or cells such as `r1c1` with spaces or commas between them.
impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(name) = LayoutName::named(text.trim()) {
            return Ok(name.layout());
        }
        let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        match words.map(str::parse).collect::<Result<Vec<Cell>, _>>() {
            Ok(corners) => Layout::new(corners),
            Err(_) => Err(Error::argument(say::not_a_layout(
                quoted(text),
                LayoutName::NAMES.join(", "),
            ))),
        }
    }
}

/// Its name, or else its corners.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "{}", self.corners.iter().format(" ")),
        }
    }
}
