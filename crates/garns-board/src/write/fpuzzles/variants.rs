//! Writes variant rules as f-puzzles has them.

use std::collections::BTreeSet;

use garns_rules::{Geometry, Variant, place_of_clue};
use itertools::Itertools;
use serde_json::{Value, json};

use super::{name, names};
use crate::read::fpuzzles_keys::{DIRECTIONS, KEYS, LARGEST_SIDE_FOR_PILLS, Notation, XV};

/// The rules that f-puzzles shows only with a user script. Each is also written as a drawn line of
/// this colour, for players without the script.
const DRAWN_AGAIN: [(&str, &str); 3] = [
    ("whisper", "#67F067"),
    ("renban", "#F067F0"),
    ("slow-thermometer", "#BCD7EE"),
];

/// SudokuPad draws an indexer only from a cage that is marked with one of these names.
const DRAWN_AS_CAGES: [(&str, &str); 2] = [
    ("row-indexer", "Row Indexer"),
    ("column-indexer", "Column Indexer"),
];

/// The keys that a rule adds to, and what it adds. `None` if f-puzzles has no such rule.
pub(in crate::write) fn entries(
    rule: &Variant,
    geometry: &Geometry,
) -> Option<Vec<(&'static str, Value)>> {
    let Some(&(key, _, notation)) = KEYS.iter().find(|(_, kind, _)| *kind == rule.kind()) else {
        return Some(vec![("negative", json!([negative(rule, geometry)?]))]);
    };
    if notation == Notation::Switch {
        let is_plain = rule.cells().is_empty() && matches!(rule.values(), [] | [1]);
        return is_plain.then(|| vec![(key, true.into())]);
    }
    let mut entries = vec![(key, json!([item(rule, notation, geometry)?]))];
    if let Some((_, colour)) = DRAWN_AGAIN.iter().find(|(kind, _)| *kind == rule.kind()) {
        let line = json!({ "lines": [names(rule.cells())], "outlineC": colour, "width": 0.3, "isNewConstraint": true });
        entries.push(("line", json!([line])));
    }
    if let Some((_, name)) = DRAWN_AS_CAGES.iter().find(|(kind, _)| *kind == rule.kind()) {
        entries.push((
            "cage",
            json!([{ "cells": names(rule.cells()), "fromConstraint": name }]),
        ));
    }
    Some(entries)
}

/// The name under `negative` for this rule, if f-puzzles can express it. Its `xv` always bans both
/// 5 and 10, and its `ratio` bans exactly the ratios of the board's black dots.
fn negative(rule: &Variant, geometry: &Geometry) -> Option<&'static str> {
    let dots = geometry
        .variants()
        .iter()
        .filter(|dot| dot.kind() == "ratio");
    let mut ratios: BTreeSet<u32> = dots.map(|dot| dot.values()[0]).collect();
    if ratios.is_empty() {
        ratios.insert(2);
    }
    match (rule.kind(), rule.cells(), rule.values()) {
        ("no-sum", [], [5, 10]) => Some("xv"),
        ("no-ratio", [], banned) if ratios.iter().eq(banned) => Some("ratio"),
        _ => None,
    }
}

/// The script that shows whispers knows the German difference, which is half the side rounded up,
/// and the Dutch one, which is one less. It deletes a line with any other.
fn is_known_whisper(difference: u32, geometry: &Geometry) -> bool {
    let german = u32::from(geometry.size().div_ceil(2));
    (german - 1..=german).contains(&difference)
}

fn item(rule: &Variant, notation: Notation, geometry: &Geometry) -> Option<Value> {
    let (cells, number) = (rule.cells(), rule.values().first().copied());
    let mut item = match notation {
        // In f-puzzles, a cell that is listed twice would have to differ from itself.
        Notation::Lines if rule.kind() == "renban" => {
            json!({ "lines": [names(&cells.iter().copied().unique().collect_vec())] })
        }
        Notation::Lines if rule.kind() == "whisper" && !is_known_whisper(number?, geometry) => {
            return None;
        }
        Notation::Lines => json!({ "lines": [names(cells)] }),
        Notation::Cell => json!({ "cell": name(cells[0]) }),
        Notation::Cells | Notation::Dot | Notation::Switch => json!({ "cells": names(cells) }),
        Notation::Sandwich => json!({ "cell": name(place_of_clue(cells).0) }),
        Notation::LittleKiller => {
            let (outside, step) = place_of_clue(cells);
            let (direction, _) = DIRECTIONS.iter().find(|direction| direction.1 == step)?;
            json!({ "cell": name(outside), "direction": direction, "cells": names(cells) })
        }
        Notation::Clone => {
            let (originals, copies) = cells.split_at(cells.len() / 2);
            json!({ "cells": names(originals), "cloneCells": names(copies) })
        }
        Notation::Xv => {
            let (mark, _) = XV.iter().find(|mark| Some(mark.1) == number)?;
            return Some(json!({ "cells": names(cells), "value": mark }));
        }
        Notation::Quadruple => {
            return Some(json!({ "cells": names(cells), "values": rule.values() }));
        }
        Notation::Arrow if number.is_some() && geometry.size() > LARGEST_SIDE_FOR_PILLS => {
            return None;
        }
        Notation::Arrow => {
            let (bulb, shaft) = cells.split_at(number.unwrap_or(1) as usize);
            let start = shaft[0].nearest(bulb)?;
            return Some(
                json!({ "cells": names(bulb), "lines": [names(&[&[start], shaft].concat())] }),
            );
        }
    };
    // A dot with its usual number shows none.
    let is_usual = matches!(
        (rule.kind(), number),
        ("difference", Some(1)) | ("ratio", Some(2))
    );
    if let Some(number) = number.filter(|_| !is_usual) {
        item["value"] = number.to_string().into();
    }
    Some(item)
}
