use std::fmt;
use std::hash::{Hash, Hasher};

use garns_base::phrase::quoted;
use garns_base::{Error, Message, limits};
use itertools::Itertools;

use super::{Constraint, ExtraRule, Part, Shape, VARIANT_KINDS, VariantKind, Violation};
use crate::{Cell, Geometry, say};

/// A variant rule, such as one thermometer: a kind, some cells and some numbers.
///
/// ```
/// use garns::{Board, Cell, Geometry, Variant};
///
/// let mut geometry = Geometry::new(9)?;
/// geometry.add_variant(Variant::new("thermometer", [Cell::new(1, 1), Cell::new(1, 2)], [])?)?;
/// geometry.add_variant(Variant::new("anti-knight", [], [])?)?;
///
/// let mut board = Board::new(geometry);
/// board.set_clue(Cell::new(1, 1), Some(9))?;
/// assert_eq!(board.findings().next().unwrap().to_string(), "v1,1");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone)]
pub struct Variant {
    kind: &'static dyn VariantKind,
    cells: Vec<Cell>,
    values: Vec<u32>,
}

impl Variant {
    /// A rule of one of the [kinds](Variant::kinds). Fails if that kind cannot have these cells or
    /// these values.
    pub fn new(
        kind: &str,
        cells: impl IntoIterator<Item = Cell>,
        values: impl IntoIterator<Item = u32>,
    ) -> Result<Self, Error> {
        let Some(kind) = Variant::kind_named(kind) else {
            return Err(Error::argument(say::not_one_of(
                quoted(kind),
                Variant::kinds().join(", "),
            )));
        };
        let cells = cells
            .into_iter()
            .take(limits::VARIANT_CELLS + 1)
            .collect_vec();
        let values = values
            .into_iter()
            .take(limits::VARIANT_CELLS + 1)
            .collect_vec();
        if cells.len().max(values.len()) > limits::VARIANT_CELLS {
            return Err(Error::limit(say::rule_too_large(limits::VARIANT_CELLS)));
        }
        kind.form().check(&cells, &values)?;
        kind.check(&cells, &values)?;
        Ok(Variant {
            kind,
            cells,
            values,
        })
    }

    /// The names of the kinds of rule that Garns checks.
    pub fn kinds() -> impl Iterator<Item = &'static str> {
        VARIANT_KINDS.into_iter().map(|kind| kind.form().name)
    }

    /// The kind with this name or this keyword. Letter case and hyphens do not matter.
    #[doc(hidden)]
    pub fn kind_named(word: &str) -> Option<&'static dyn VariantKind> {
        VARIANT_KINDS.into_iter().find(|kind| {
            let form = kind.form();
            let names = [form.name, form.keyword];
            (names.iter().chain(form.aliases)).any(|name| letters(word).eq(letters(name)))
        })
    }

    /// The name of its kind, such as `thermometer`.
    pub fn kind(&self) -> &'static str {
        self.kind.form().name
    }

    /// What a person calls it, such as "the thermometer from r1c1".
    pub fn name(&self) -> Message {
        self.kind.name(self)
    }

    /// Its cells, in the rule's own order. A rule for the whole board has none.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its numbers, for the kinds that have any.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The side of the largest board on which it is checked.
    #[doc(hidden)]
    pub fn largest_side(&self) -> u16 {
        self.kind.form().largest_side
    }

    /// The rules that a board keeps for it. See [`VariantKind::fitted`].
    #[doc(hidden)]
    pub fn fitted(self, geometry: &Geometry) -> Result<Vec<Variant>, Error> {
        self.kind.fitted(self, geometry)
    }

    pub(super) fn with_cells(&self, cells: Vec<Cell>) -> Self {
        Variant {
            cells,
            kind: self.kind,
            values: self.values.clone(),
        }
    }

    pub(super) fn with_values(self, values: Vec<u32>) -> Self {
        Variant { values, ..self }
    }

    /// The same rule, with `default` for its number if it has none.
    pub(super) fn or_value(self, default: u32) -> Self {
        if self.values.is_empty() {
            self.with_values(vec![default])
        } else {
            self
        }
    }

    /// A rule of its kind for each of its cells.
    pub(super) fn for_each_cell(&self) -> Vec<Self> {
        self.cells
            .iter()
            .map(|&cell| self.with_cells(vec![cell]))
            .collect()
    }

    /// The same rule on a board that was turned or mirrored, so that each cell went to its `image`.
    /// `None` if it would mean something else there.
    #[doc(hidden)]
    pub fn moved(&self, geometry: &Geometry, image: &dyn Fn(Cell) -> Cell) -> Option<Self> {
        let cells = self.cells.iter().map(|&cell| image(cell));
        (self.kind.survives_turning(geometry)).then(|| self.with_cells(cells.collect()))
    }

    #[doc(hidden)]
    pub fn legend(&self, geometry: &Geometry) -> Message {
        self.kind.legend(self, geometry)
    }

    #[doc(hidden)]
    pub fn parts(&self, geometry: &Geometry) -> Vec<Part> {
        self.kind.parts(self, geometry)
    }

    #[doc(hidden)]
    pub fn explain(&self, cells: &[Cell], held: &[u16], size: u16) -> Message {
        self.kind.explain(&Violation {
            rule: self,
            cells,
            held,
            size,
        })
    }
}

fn letters(word: &str) -> impl Iterator<Item = u8> {
    word.bytes()
        .filter(|byte| !matches!(byte, b'-' | b'_'))
        .map(|byte| byte.to_ascii_lowercase())
}

impl ExtraRule for Variant {
    fn constraints(&self, geometry: &Geometry) -> Vec<Constraint> {
        self.kind.constraints(self, geometry)
    }

    fn shapes(&self, geometry: &Geometry) -> Vec<Shape> {
        self.kind.shapes(self, geometry)
    }

    fn sized_line(&self) -> String {
        self.to_string()
    }

    fn plural(&self) -> Message {
        self.kind.plural()
    }
}

/// Its line in the sized format: the keyword, the numbers, then the cells.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.form().keyword)?;
        for value in &self.values {
            write!(f, " {value}")?;
        }
        for cell in &self.cells {
            write!(f, " {cell}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self})")
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        (self.kind(), &self.cells, &self.values) == (other.kind(), &other.cells, &other.values)
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind(), &self.cells, &self.values).hash(state);
    }
}
