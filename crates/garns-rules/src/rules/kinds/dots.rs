//! A mark between two neighbours: a white dot gives their difference, a black dot their ratio, and an X
//! or a V their total.

use garns_base::{Error, Message};
use itertools::Itertools;

use crate::rules::{
    Constraint, Form, PairTable, Part, Point, Shape, Variant, VariantKind, Violation,
};
use crate::{Cell, Geometry};

garns_base::catalogue! {
    white_dot(first, second) { en: "the white dot between {first} and {second}", es: "el punto blanco entre {first} y {second}" }
    black_dot(first, second) { en: "the black dot between {first} and {second}", es: "el punto negro entre {first} y {second}" }
    letter(letter, first, second) { en: "the {letter} between {first} and {second}", es: "la {letter} entre {first} y {second}" }
    total(total, first, second) { en: "the total of {total} between {first} and {second}", es: "la suma de {total} entre {first} y {second}" }
    white_dots() { en: "the white dots", es: "los puntos blancos" }
    black_dots() { en: "the black dots", es: "los puntos negros" }
    xv_marks() { en: "the X and V marks", es: "las marcas X y V" }
    white_legend() { en: "Values across a white dot differ by 1.", es: "Un punto blanco separa valores que difieren en 1." }
    black_legend() { en: "Across a black dot, one value is twice the other.", es: "En un punto negro, un valor es el doble del otro." }
    xv_legend() { en: "Values across an X total 10, and across a V 5.", es: "Los valores de una X suman 10, y los de una V suman 5." }
    numbered_white_legend() { en: "A number in a white dot is the difference across it.", es: "El número de un punto blanco es la diferencia entre sus valores." }
    numbered_black_legend() { en: "A number in a black dot is the ratio across it.", es: "El número de un punto negro es la razón entre sus valores." }
    total_legend() { en: "A number between two cells is their total.", es: "Un número entre dos casillas es su suma." }
    a_difference(value) { en: "a difference of {value}", es: "una diferencia de {value}" }
    a_ratio(value) { en: "a ratio of {value} to 1", es: "una razón de {value} a 1" }
    a_total(value) { en: "a total of {value}", es: "una suma de {value}" }
    not_neighbours(first, second) {
        en: "{first} and {second} share no edge, so no mark can stand between them",
        es: "{first} y {second} no comparten un lado, así que no puede haber una marca entre ellas",
    }
    not_met(first, second, need, contents) {
        en: "the mark between {first} and {second} needs {need}, but {contents}",
        es: "la marca entre {first} y {second} exige {need}, pero {contents}",
    }
    cannot_be_met(first, second, need, size, contents) {
        en: "the mark between {first} and {second} needs {need}, which no value from 1 to {size} can give: {contents}",
        es: "la marca entre {first} y {second} exige {need}, que ningún valor del 1 al {size} puede dar: {contents}",
    }
}

/// What a mark says of two values.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Difference,
    Ratio,
    Sum,
}

impl Relation {
    pub fn holds(self, first: u16, second: u16, number: u32) -> bool {
        let (low, high) = (u64::from(first.min(second)), u64::from(first.max(second)));
        match self {
            Relation::Difference => high - low == u64::from(number),
            Relation::Ratio => high == low * u64::from(number),
            Relation::Sum => low + high == u64::from(number),
        }
    }

    /// The number that a dot means when none is written on it. A sum has no default.
    pub fn usual_number(self) -> Option<u32> {
        match self {
            Relation::Difference => Some(1),
            Relation::Ratio => Some(2),
            Relation::Sum => None,
        }
    }

    pub fn in_words(self, number: u32) -> Message {
        match self {
            Relation::Difference => Message::new(a_difference(number)),
            Relation::Ratio => Message::new(a_ratio(number)),
            Relation::Sum => Message::new(a_total(number)),
        }
    }
}

/// Fails unless two cells share an edge.
pub(super) fn require_neighbours(first: Cell, second: Cell) -> Result<(), Error> {
    if first.touches(second) {
        Ok(())
    } else {
        Err(Error::argument(not_neighbours(first, second)))
    }
}

pub(super) struct Dot(pub Relation);

impl VariantKind for Dot {
    fn form(&self) -> Form {
        let (form, fewest_values) = match self.0 {
            Relation::Difference => (Form::on_cells("difference", "white-dot r1c1 r1c2"), 0),
            Relation::Ratio => (Form::on_cells("ratio", "black-dot r1c1 r1c2"), 0),
            Relation::Sum => (Form::on_cells("xv", "xv 5 r1c1 r1c2"), 1),
        };
        Form {
            cells: 2..=2,
            values: fewest_values..=1,
            ..form
        }
    }

    fn plural(&self) -> Message {
        match self.0 {
            Relation::Difference => Message::new(white_dots()),
            Relation::Ratio => Message::new(black_dots()),
            Relation::Sum => Message::new(xv_marks()),
        }
    }

    fn name(&self, rule: &Variant) -> Message {
        let (first, second) = (rule.cells()[0], rule.cells()[1]);
        match (self.0, rule.values().first().copied().unwrap_or_default()) {
            (Relation::Difference, _) => Message::new(white_dot(first, second)),
            (Relation::Ratio, _) => Message::new(black_dot(first, second)),
            (Relation::Sum, 5) => Message::new(letter('V', first, second)),
            (Relation::Sum, 10) => Message::new(letter('X', first, second)),
            (Relation::Sum, number) => Message::new(total(number, first, second)),
        }
    }

    fn legend(&self, rule: &Variant, _: &Geometry) -> Message {
        match (self.0, rule.values()) {
            (Relation::Difference, [1]) => Message::new(white_legend()),
            (Relation::Ratio, [2]) => Message::new(black_legend()),
            (Relation::Sum, [5 | 10]) => Message::new(xv_legend()),
            (Relation::Difference, _) => Message::new(numbered_white_legend()),
            (Relation::Ratio, _) => Message::new(numbered_black_legend()),
            (Relation::Sum, _) => Message::new(total_legend()),
        }
    }

    fn check(&self, cells: &[Cell], _: &[u32]) -> Result<(), Error> {
        require_neighbours(cells[0], cells[1])
    }

    fn fitted(&self, rule: Variant, _: &Geometry) -> Result<Vec<Variant>, Error> {
        let in_order = rule.with_cells(rule.cells().iter().copied().sorted().collect());
        Ok(vec![
            in_order.or_value(self.0.usual_number().unwrap_or_default()),
        ])
    }

    fn parts(&self, rule: &Variant, geometry: &Geometry) -> Vec<Part> {
        let table = PairTable::new(geometry.size(), |a, b| self.0.holds(a, b, rule.values()[0]));
        vec![Part::chain(rule.cells(), &table)]
    }

    /// Neighbours share a row or a column, and so differ. A sum can therefore be given to the solvers
    /// as a cage of two cells.
    fn constraints(&self, rule: &Variant, geometry: &Geometry) -> Vec<Constraint> {
        if self.0 != Relation::Sum {
            return self.parts(rule, geometry).swap_remove(0).constraints;
        }
        vec![Constraint::Distinct {
            cells: rule.cells().to_vec(),
            sum: Some(rule.values()[0]),
        }]
    }

    fn explain(&self, violation: &Violation) -> Message {
        let (first, second) = (violation.cells[0], violation.cells[1]);
        let (need, contents) = (
            self.0.in_words(violation.rule.values()[0]),
            violation.contents(0..2),
        );
        if violation.held.contains(&0) {
            Message::new(cannot_be_met(first, second, need, violation.size, contents))
        } else {
            Message::new(not_met(first, second, need, contents))
        }
    }

    /// Marks that share an edge stand side by side on it.
    fn shapes(&self, rule: &Variant, geometry: &Geometry) -> Vec<Shape> {
        let (cells, number) = (rule.cells(), rule.values()[0]);
        let kinds = [Relation::Difference, Relation::Ratio, Relation::Sum]
            .map(|relation| Dot(relation).form().name);
        let marks = geometry
            .variants()
            .iter()
            .filter(|mark| mark.cells() == cells && kinds.contains(&mark.kind()));
        let before = marks.clone().take_while(|&mark| mark != rule).count() as i32;
        let aside = 15 * (2 * before + 1 - marks.count() as i32);
        let middle = Point::between(cells[0], cells[1]).towards(
            Point::of(cells[1]),
            0,
            aside.clamp(-45, 45),
        );
        if self.0 == Relation::Sum {
            let text = match number {
                5 => "V".into(),
                10 => "X".into(),
                _ => number.to_string(),
            };
            return vec![Shape::Text {
                middle,
                size: 32,
                text,
            }];
        }
        let (radius, lines) = match self.0.usual_number() == Some(number) {
            true => (11, Vec::new()),
            false => (15, vec![number.to_string()]),
        };
        vec![Shape::Dot {
            middle,
            radius,
            is_black: self.0 == Relation::Ratio,
            lines,
        }]
    }
}
