//! What kinds of puzzle a board is, such as a Killer with thermometers, and the rules of each kind in words.

use garns_base::phrase::{Say, capitalised, phrase};
use garns_base::{Lang, Message};
use garns_rules::{Cell, Diagonal, ExtraRule, Geometry};
use itertools::Itertools;

mod say {
    garns_base::catalogue! {
        classic() { en: "Classic", es: "Clásico" }
        jigsaw() { en: "Jigsaw", es: "Irregular" }
        samurai() { en: "Samurai", es: "Samurái" }
        windmill() { en: "Windmill", es: "Molino" }
        butterfly() { en: "Butterfly", es: "Mariposa" }
        flower() { en: "Flower", es: "Flor" }
        overlapping() { en: "Overlapping grids", es: "Cuadrículas superpuestas" }

        boxes_rule(first, last) {
            en: "Fill the grid so that each row, column and box holds {first} to {last}, once each.",
            es: "Complete la cuadrícula de modo que cada fila, columna y caja tenga del {first} al {last}, sin repetir.",
        }
        regions_rule(first, last) {
            en: "Fill the grid so that each row, column and outlined region holds {first} to {last}, once each.",
            es: "Complete la cuadrícula de modo que cada fila, columna y región tenga del {first} al {last}, sin repetir.",
        }
        overlap_rule(count) {
            en: "Each of the {count} grids is a Sudoku. Where grids overlap, the cells belong to all of them.",
            es: "Cada una de las {count} cuadrículas es un sudoku. Donde se superponen, las casillas pertenecen a todas ellas.",
        }
        grids_start(count, side, places) {
            en: "{count} grids of {side} × {side} overlap. They start at these rows and columns: {places}.",
            es: "Hay {count} cuadrículas de {side} × {side} superpuestas. Empiezan en estas filas y columnas: {places}.",
        }
        diagonal_rule() { en: "No value repeats on a marked diagonal.", es: "Ningún valor se repite en una diagonal marcada." }
        cage_rule() {
            en: "The values in a dashed cage add up to the number in its corner, and none repeats in the cage.",
            es: "Los valores de una jaula punteada suman el número de su esquina, y ninguno se repite en ella.",
        }
        cage_pieces() { en: "Pieces with the same letter are one cage.", es: "Las piezas con la misma letra son una sola jaula." }
    }
}

/// One kind of puzzle.
#[derive(Clone, Debug)]
pub struct Kind {
    /// Such as "Killer".
    pub name: Message,
    /// Sentences that tell a player all that this kind asks.
    pub rules: Vec<Message>,
}

impl Kind {
    fn new(name: impl Say, rules: impl IntoIterator<Item = Message>) -> Self {
        Kind {
            name: Message::new(name),
            rules: rules.into_iter().collect(),
        }
    }

    /// Whether it is the usual 9 × 9 grid, which goes without saying beside another kind.
    pub fn is_classic(&self) -> bool {
        self.name == Message::new(say::classic())
    }
}

/// Every kind that a board is. The first is that of its grid, whose values `spelled` puts into symbols.
pub(crate) fn kinds(geometry: &Geometry, spelled: &dyn Fn(u16) -> String) -> Vec<Kind> {
    let mut kinds = vec![grid_kind(geometry, spelled)];
    kinds.extend(layout_kind(geometry));
    if geometry.diagonals().next().is_some() {
        let has_both =
            geometry.has_diagonal(Diagonal::Main) && geometry.has_diagonal(Diagonal::Anti);
        let name = if has_both { "Sudoku X" } else { "Diagonal" };
        kinds.push(Kind::new(name, [Message::new(say::diagonal_rule())]));
    }
    if !geometry.cages().is_empty() {
        let rule = Message::new(say::cage_rule());
        kinds.push(Kind::new(
            "Killer",
            [rule].into_iter().chain(split_cages(geometry)),
        ));
    }
    kinds.extend(variant_kinds(geometry));
    kinds
}

/// The rules that a player of Sudoku would not guess from the drawing.
pub(crate) fn unusual_rules(geometry: &Geometry) -> impl Iterator<Item = Message> {
    let variants = variant_kinds(geometry)
        .into_iter()
        .flat_map(|kind| kind.rules);
    where_grids_start(geometry)
        .into_iter()
        .chain(variants)
        .chain(split_cages(geometry))
}

/// All the rules of a board as one paragraph.
pub(crate) fn rules_in_words(geometry: &Geometry, lang: Lang) -> String {
    let kinds = kinds(geometry, &|value| value.to_string());
    kinds
        .iter()
        .flat_map(|kind| &kind.rules)
        .map(|rule| rule.get(lang))
        .join(" ")
}

fn grid_kind(geometry: &Geometry, spelled: &dyn Fn(u16) -> String) -> Kind {
    let size = geometry.size();
    let [first, last] = [1, size].map(spelled);
    let dimensions = format!("{size}×{size}");
    if geometry.box_shape().is_some() {
        let rule = [Message::new(say::boxes_rule(first, last))];
        return match size {
            9 => Kind::new(say::classic(), rule),
            _ => Kind::new(dimensions, rule),
        };
    }
    let name = phrase(|lang, f| {
        say::jigsaw().say(lang, f)?;
        if size == 9 {
            Ok(())
        } else {
            write!(f, " {dimensions}")
        }
    });
    Kind::new(name, [Message::new(say::regions_rule(first, last))])
}

fn layout_kind(geometry: &Geometry) -> Option<Kind> {
    let layout = geometry.layout()?;
    let name = match layout.name() {
        Some("samurai") => Message::new(say::samurai()),
        Some("windmill") => Message::new(say::windmill()),
        Some("butterfly") => Message::new(say::butterfly()),
        Some("flower") => Message::new(say::flower()),
        Some(japanese) => Message::new(capitalised(japanese)),
        None => Message::new(say::overlapping()),
    };
    let rule = Message::new(say::overlap_rule(layout.corners().len()));
    Some(Kind::new(
        name,
        [rule].into_iter().chain(where_grids_start(geometry)),
    ))
}

/// A sentence that says where each overlapping grid starts. It is only given if the outline does
/// not show that: the board has no holes, or some grid has no cell of its own.
fn where_grids_start(geometry: &Geometry) -> Option<Message> {
    let corners = geometry.layout()?.corners();
    let sole_grids = geometry
        .all_cells()
        .filter_map(|cell| geometry.grids_at(cell).exactly_one().ok());
    if geometry.footprint().has_holes() && sole_grids.dedup().unique().count() == corners.len() {
        return None;
    }
    let places = corners
        .iter()
        .map(|corner| format!("({},{})", corner.row(), corner.col()));
    let places = places.collect_vec().join(" ");
    Some(Message::new(say::grids_start(
        corners.len(),
        geometry.size(),
        places,
    )))
}

fn split_cages(geometry: &Geometry) -> Option<Message> {
    let mut all = geometry.cages().iter();
    all.any(|cage| !is_connected(cage.cells()))
        .then(|| Message::new(say::cage_pieces()))
}

fn is_connected(cells: &[Cell]) -> bool {
    cells[0]
        .patch(|cell| cells.binary_search(&cell).is_ok())
        .len()
        == cells.len()
}

/// A kind of variant is named as its rules are, without the article: "the arrows" gives "Arrows".
fn variant_kinds(geometry: &Geometry) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for variant in geometry.variants() {
        let (plural, rule) = (variant.plural(), variant.legend(geometry));
        let name = Message::new(phrase(|lang, f| {
            let (_, noun) = plural.get(lang).split_once(' ').unwrap_or_default();
            f.write_str(&capitalised(noun))
        }));
        match kinds.iter_mut().find(|kind| kind.name == name) {
            Some(kind) if kind.rules.contains(&rule) => {}
            Some(kind) => kind.rules.push(rule),
            None => kinds.push(Kind::new(name, [rule])),
        }
    }
    kinds
}
