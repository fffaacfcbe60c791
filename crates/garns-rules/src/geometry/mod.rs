//! A board's size and its rules.

mod cells;
mod covering;
mod overlap;
mod regions;
mod units;

use std::sync::Arc;

use garns_base::{Error, Named, limits};
use itertools::Itertools;

use super::{Cage, Constraint, Diagonal, ExtraRule, Variant};
use crate::{Footprint, Layout, UnitKind, say};
pub use covering::BoxSet;
use regions::Regions;

/// A board's size and its rules: a list of [`Unit`](super::Unit)s, and any [`Variant`]s.
///
/// Rows, columns, boxes and diagonals are computed on demand, so a geometry costs no memory
/// however large its board.
///
/// ```
/// use garns::{Cage, Cell, Diagonal, Geometry};
///
/// let mut geometry = Geometry::with_boxes(2, 3)?;
/// geometry.add_diagonal(Diagonal::Main);
/// geometry.add_cage(Cage::new(Some(7), [Cell::new(1, 1), Cell::new(1, 2)])?)?;
/// assert_eq!(geometry.units().count(), 6 + 6 + 6 + 1 + 1);
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    footprint: Footprint,
    boxes: Boxes,
    diagonals: [bool; 2],
    cages: Vec<Cage>,
    variants: Vec<Variant>,
    /// Variant rules that [`Geometry::keeping`] has switched off. They constrain nothing, but other
    /// rules still see their marks.
    lifted: Vec<Variant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Boxes {
    Rectangles { rows: u16, cols: u16 },
    Regions(Arc<Regions>),
}

impl Geometry {
    #[doc(hidden)]
    pub const CLASSIC: Geometry = Geometry::bare(9, Boxes::Rectangles { rows: 3, cols: 3 });

    /// The usual board of side `size`, with boxes as near to square as can be and wider than tall.
    #[inline]
    pub fn new(size: u16) -> Result<Self, Error> {
        match Self::usual_box(size) {
            Some((rows, cols)) => Self::with_boxes(rows, cols),
            None => Err(Error::argument(say::no_boxes_for(size))),
        }
    }

    /// A board whose boxes have `rows` rows and `cols` columns, each from 1 to 100.
    #[inline]
    pub fn with_boxes(rows: u16, cols: u16) -> Result<Self, Error> {
        if [rows, cols]
            .iter()
            .any(|side| !(1..=limits::BOX_SIDE).contains(side))
        {
            return Err(Error::argument(say::box_out_of_range(limits::BOX_SIDE)));
        }
        Ok(Self::bare(rows * cols, Boxes::Rectangles { rows, cols }))
    }

    /// The empty board that a user's options ask for, which is 9 × 9 by default. If it `is_for_jigsaw`,
    /// its side may be a prime, and its rows then stand in for boxes.
    #[doc(hidden)]
    pub fn from_options(
        size: Option<u16>,
        box_shape: Option<(u16, u16)>,
        layout: Option<&Layout>,
        is_for_jigsaw: bool,
    ) -> Result<Self, Error> {
        let side = size.unwrap_or(9);
        let (rows, cols) = match box_shape.or(Self::usual_box(side)) {
            Some(shape) => shape,
            None if is_for_jigsaw => (1, side),
            None => return Err(Error::argument(say::no_boxes_for(side))),
        };
        let single = Self::with_boxes(rows, cols)?;
        if size.is_some_and(|size| size != single.size()) {
            return Err(Error::argument(say::size_against_box(side, single.size())));
        }
        layout.map_or(Ok(single), |layout| Self::with_layout(layout, rows, cols))
    }

    const fn bare(size: u16, boxes: Boxes) -> Self {
        Geometry {
            footprint: Footprint::square(size),
            boxes,
            diagonals: [false; 2],
            cages: Vec::new(),
            variants: Vec::new(),
            lifted: Vec::new(),
        }
    }

    /// The default rows and columns of a box on a board of this side, such as 2 × 3 for 6. A prime side
    /// has none.
    #[doc(hidden)]
    #[inline]
    pub fn usual_box(size: u16) -> Option<(u16, u16)> {
        let rows = (1..=size.isqrt())
            .rev()
            .find(|&rows| size.is_multiple_of(rows))?;
        (rows > 1 || size == 1).then_some((rows, size / rows))
    }

    /// Forbids repeats on a diagonal. Where grids overlap, that holds in each of them.
    pub fn add_diagonal(&mut self, diagonal: Diagonal) {
        self.diagonals[diagonal as usize] = true;
    }

    /// Adds a cage, which may overlap others. Fails if one of its cells is off the board.
    pub fn add_cage(&mut self, cage: Cage) -> Result<(), Error> {
        if self.cages.len() == limits::CAGES {
            return Err(Error::limit(say::too_many_cages(limits::CAGES)));
        }
        for &cell in cage.cells() {
            self.checked_index(cell)?;
        }
        self.cages.push(cage);
        Ok(())
    }

    /// Adds a variant rule, unless the geometry has it already. Fails if the rule does not fit the
    /// board, if the board is larger than 64 × 64, or if it has overlapping grids.
    ///
    /// The rule is stored in a normal form. For example, a white dot gets its default difference of 1,
    /// and `odd` on three cells becomes three rules.
    pub fn add_variant(&mut self, variant: Variant) -> Result<(), Error> {
        if self.layout().is_some() {
            return Err(Error::argument(say::variant_on_layout(variant.kind())));
        }
        if self.size() > variant.largest_side() {
            return Err(Error::limit(say::too_large_for_variants(
                variant.largest_side(),
            )));
        }
        for &cell in variant.cells() {
            self.checked_index(cell)?;
        }
        let fitted = variant.fitted(self)?.into_iter().unique();
        let new = fitted
            .filter(|rule| !self.variants.contains(rule))
            .collect_vec();
        if self.variants.len() + new.len() > limits::VARIANTS {
            return Err(Error::limit(say::too_many_variants(limits::VARIANTS)));
        }
        self.variants.extend(new);
        Ok(())
    }

    /// The same geometry with no cage.
    pub fn without_cages(&self) -> Self {
        Geometry {
            cages: Vec::new(),
            ..self.clone()
        }
    }

    /// The same geometry with no variant rule.
    pub fn without_variants(&self) -> Self {
        Geometry {
            variants: Vec::new(),
            ..self.clone()
        }
    }

    /// The same geometry with only the cages and the variant rules at these positions in its lists.
    ///
    /// Every solution of this geometry is also a solution of the result. For that to hold, the marks of
    /// dropped rules stay on the board: if a dropped dot vanished, a negative rule would start to apply
    /// to its two cells.
    #[doc(hidden)]
    pub fn keeping(&self, cages: &[usize], variants: &[usize]) -> Self {
        let lifted = (0..self.variants.len()).filter(|nth| !variants.contains(nth));
        Geometry {
            lifted: lifted.map(|nth| self.variants[nth].clone()).collect(),
            footprint: self.footprint.clone(),
            boxes: self.boxes.clone(),
            diagonals: self.diagonals,
            cages: cages.iter().map(|&nth| self.cages[nth].clone()).collect(),
            variants: variants
                .iter()
                .map(|&nth| self.variants[nth].clone())
                .collect(),
        }
    }

    /// The same geometry without one of its variant rules.
    #[doc(hidden)]
    pub fn without_variant(&self, variant: usize) -> Self {
        let mut geometry = self.clone();
        geometry.variants.remove(variant);
        geometry
    }

    /// The same geometry with another sum for one cage.
    #[doc(hidden)]
    pub fn with_sum(&self, cage: usize, sum: Option<u32>) -> Self {
        let mut geometry = self.clone();
        geometry.cages[cage].sum = sum;
        geometry
    }

    /// The largest value, which is also the number of rows and of columns in one grid.
    #[inline]
    pub fn size(&self) -> u16 {
        self.footprint.size()
    }

    /// The rows and columns of a box, or `None` for a jigsaw.
    pub fn box_shape(&self) -> Option<(u16, u16)> {
        match self.boxes {
            Boxes::Rectangles { rows, cols } => Some((rows, cols)),
            Boxes::Regions(_) => None,
        }
    }

    /// Whether repeats are forbidden on `diagonal`.
    pub fn has_diagonal(&self, diagonal: Diagonal) -> bool {
        self.diagonals[diagonal as usize]
    }

    /// The diagonals on which repeats are forbidden.
    #[doc(hidden)]
    #[inline]
    pub fn diagonals(&self) -> impl Iterator<Item = &Diagonal> {
        let all = Diagonal::ALL.iter();
        all.filter(|&&diagonal| self.has_diagonal(diagonal))
    }

    /// The cages, in the order in which they were added.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The variant rules, in the order in which they were added.
    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// The variant rules whose marks are on the board, even those that are switched off.
    pub(crate) fn drawn_variants(&self) -> impl Iterator<Item = &Variant> {
        self.variants.iter().chain(&self.lifted)
    }

    /// Every rule beyond the rows, the columns and the boxes.
    #[doc(hidden)]
    #[inline]
    pub fn extra_rules(&self) -> impl Iterator<Item = &dyn ExtraRule> {
        let diagonals = self.diagonals().map(|diagonal| diagonal as &dyn ExtraRule);
        let cages = self.cages.iter().map(|cage| cage as &dyn ExtraRule);
        let variants = self
            .variants
            .iter()
            .map(|variant| variant as &dyn ExtraRule);
        diagonals.chain(cages).chain(variants)
    }

    #[doc(hidden)]
    #[inline]
    pub fn has_extra_rules(&self) -> bool {
        self.extra_rules().next().is_some()
    }

    /// All that must hold on the board: first the rows, the columns and the boxes, then the rest.
    #[doc(hidden)]
    pub fn constraints(&self) -> impl Iterator<Item = Constraint> {
        let houses = self
            .units()
            .take_while(|unit| unit.kind() < UnitKind::Diagonal);
        let houses = houses.map(|unit| Constraint::Distinct {
            cells: self.cells(unit),
            sum: None,
        });
        houses.chain(self.extra_rules().flat_map(|rule| rule.constraints(self)))
    }

    /// Whether swapping two values throughout a solution always gives another solution.
    #[doc(hidden)]
    pub fn treats_values_alike(&self) -> bool {
        let mut constraints = self.extra_rules().flat_map(|rule| rule.constraints(self));
        constraints.all(|constraint| matches!(constraint, Constraint::Distinct { sum: None, .. }))
    }

    /// Whether it is one grid with no rule beyond its rows, columns and boxes or regions.
    #[doc(hidden)]
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.layout().is_none() && !self.has_extra_rules()
    }

    /// Whether it is the usual 9 × 9 board and nothing more.
    #[doc(hidden)]
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.box_shape() == Some((3, 3)) && self.is_plain()
    }

    #[doc(hidden)]
    #[inline]
    pub fn side(&self) -> usize {
        usize::from(self.size())
    }
}
