//! Writes Python: typed dictionaries for the JSON, a dataclass for each result, and the functions
//! that make one of the other.

use std::fs;

use anyhow::{Result, ensure};
use heck::ToSnakeCase;
use itertools::Itertools;

use super::{Body, Definitions, Field, Type};

/// The types that Python has classes of its own for: the name, the annotation, and how to make one of
/// the JSON at `$`.
const MODELLED: [(&str, &str, &str); 4] = [
    ("Board", "Board", "Board($)"),
    ("Cell", "Cell", r#"Cell($["row"], $["col"])"#),
    ("Clue", "tuple[Cell, int]", r#"(cell($), $["value"])"#),
    ("Unit", "Unit", "unit_of($)"),
];

/// The same for the fields that Python does not hold as a plain list. One that is added to a released result
/// must be a tuple, since only a plain default is there when an old pickle lacks the field.
#[rustfmt::skip]
const SPECIAL_FIELDS: [(&str, &str, &str); 9] = [
    ("Audit.add", "dict[Cell, int]", "dict(map(clue, $))"),
    ("Audit.add_symmetric", "dict[Cell, int]", "dict(map(clue, $))"),
    ("Audit.unproved", "list[str]", "list($)"),
    ("Audit.variant_names", "tuple[str, ...]", "tuple($)"),
    ("CageFit.candidates", "dict[Cell, list[int]]", r#"{cell(it): it["values"] for it in $}"#),
    ("Finding.related", "tuple[Cell, ...]", "tuple(map(cell, $))"),
    ("Finding.suspects", "tuple[Cell, ...]", "tuple(map(cell, $))"),
    ("Revision.unwritten", "tuple[int, ...]", "tuple($)"),
    ("Step.indents", "tuple[int, ...]", "tuple($)"),
];

/// The fields that are too long to show in a `repr`.
const LONG_FIELDS: [&str; 5] = [
    "Archive.report",
    "Archive.text",
    "Revision.text",
    "Scan.close_up",
    "Scan.likelihoods",
];

/// The structs that users of Python never see as a result.
const NOT_RESULTS: &str = "Cage Candidates Caveat Converted Damage Layout Refusal Unreadable Variant ScanSummary ArchiveSummary";

pub(super) fn names(all: &Definitions) -> String {
    let mut text = "\"\"\"The names that options take, and that results give.\"\"\"\n\n".to_owned();
    text += "from typing import Literal\n\n";
    for (name, definition) in &all.0 {
        if let Body::Names(names) = &definition.body {
            text += &format!("{name} = Literal{names:?}\n");
        }
    }
    text
}

/// Typed dictionaries are declared by a call, because `from` cannot be the name of an attribute.
pub(super) fn messages(all: &Definitions) -> String {
    let mut text = "\nfrom collections.abc import Iterable\nfrom typing import TypeAlias\n\n\
        from typing_extensions import NotRequired, TypedDict\n\nfrom ._names import *\n"
        .to_owned();
    for (name, definition) in &all.0 {
        let list = if definition.is_request {
            "Iterable"
        } else {
            "list"
        };
        let spell = |of_type| spell(of_type, list, &str::to_owned);
        match &definition.body {
            Body::Names(_) => {}
            Body::Union(types) => {
                text += &format!(
                    "\n{name}: TypeAlias = {}\n",
                    types.iter().map(spell).join(" | ")
                );
            }
            Body::Fields(fields) | Body::Cases(fields) => {
                text += &format!("\n{name} = TypedDict({name:?}, {{\n");
                for field in all.keys(fields) {
                    let (key, of_type) = (&field.name, spell(&field.of_type));
                    text += &match field.is_optional {
                        true => format!("    {key:?}: NotRequired[{of_type}],\n"),
                        false => format!("    {key:?}: {of_type},\n"),
                    };
                }
                text += "})\n";
            }
        }
    }
    text
}

fn spell(of_type: &Type, list: &str, named: &dyn Fn(&str) -> String) -> String {
    let inner = |of_type| spell(of_type, list, named);
    match of_type {
        Type::Boolean => "bool".into(),
        Type::Integer => "int".into(),
        Type::Float => "float".into(),
        Type::Text => "str".into(),
        Type::Named(name) => named(name),
        Type::Nullable(of_type) => format!("{} | None", inner(of_type)),
        Type::List(item) => format!("{list}[{}]", inner(item)),
        Type::Tuple(parts) => format!("tuple[{}]", parts.iter().map(inner).join(", ")),
        Type::Map(value) => format!("dict[str, {}]", inner(value)),
    }
}

/// A result as Python has it.
struct Class<'a> {
    name: &'a str,
    /// The result whose fields it flattens.
    base: Option<&'a str>,
    attributes: Vec<Attribute<'a>>,
}

struct Attribute<'a> {
    name: String,
    docs: &'a [String],
    annotation: String,
    /// The expression that makes it of the JSON in `data`.
    value: String,
    is_inherited: bool,
}

/// The results, with those that have a base last.
fn classes(all: &Definitions) -> Vec<Class<'_>> {
    let mut classes = Vec::new();
    for (name, definition) in &all.0 {
        if let Body::Fields(fields) = &definition.body
            && is_result(all, name)
        {
            let mut class = Class {
                name,
                base: None,
                attributes: Vec::new(),
            };
            class.add(all, fields, false);
            classes.push(class);
        }
    }
    classes.sort_by_key(|class| class.base.is_some());
    classes
}

fn is_result(all: &Definitions, name: &str) -> bool {
    let definition = &all.0[name];
    matches!(definition.body, Body::Fields(_))
        && !definition.is_request
        && row(&MODELLED, name).is_none()
        && !NOT_RESULTS.split(' ').contains(name)
}

fn row<'a>(table: &[(&str, &'a str, &'a str)], name: &str) -> Option<(&'a str, &'a str)> {
    let found = table.iter().find(|row| row.0 == name)?;
    Some((found.1, found.2))
}

impl<'a> Class<'a> {
    fn add(&mut self, all: &'a Definitions, fields: &'a [Field], is_inherited: bool) {
        for field in fields {
            let json = match all.flattened(field) {
                Some((name, _)) if row(&MODELLED, name).is_some() => "data".to_owned(),
                Some((name, inner)) => {
                    let is_base = is_result(all, name);
                    self.base = self.base.or(is_base.then_some(name));
                    self.add(all, inner, is_base);
                    continue;
                }
                None if field.is_optional => format!("data.get({:?})", field.name),
                None => format!("data[{:?}]", field.name),
            };
            let of_type = match field.is_optional {
                true => Type::Nullable(Box::new(field.of_type.clone())),
                false => field.of_type.clone(),
            };
            let modelled = |name: &str| row(&MODELLED, name).map_or(name, |it| it.0).to_owned();
            let full_name = format!("{}.{}", self.name, field.name);
            let (annotation, value) = match row(&SPECIAL_FIELDS, &full_name) {
                Some((annotation, value)) => (annotation.to_owned(), value.replace('$', &json)),
                None => (
                    spell(&of_type, "list", &modelled),
                    convert(all, &of_type, &json),
                ),
            };
            let is_keyword = ["from", "in", "is", "as", "class"].contains(&field.name.as_str());
            self.attributes.push(Attribute {
                name: field.name.clone() + if is_keyword { "_" } else { "" },
                docs: &field.docs,
                annotation,
                value,
                is_inherited,
            });
        }
    }
}

/// The expression that makes a value of this type from the JSON at `json`.
fn convert(all: &Definitions, of_type: &Type, json: &str) -> String {
    let is_changed = |inner| convert(all, inner, "it") != "it";
    match of_type {
        Type::Named(name) if is_result(all, name) || row(&MODELLED, name).is_some() => {
            format!("{}({json})", name.to_snake_case())
        }
        Type::Nullable(inner) if is_changed(inner) => {
            format!("None if {json} is None else {}", convert(all, inner, json))
        }
        Type::List(item) if is_changed(item) => {
            format!("[{} for it in {json}]", convert(all, item, "it"))
        }
        Type::Tuple(parts) => {
            let mut parts = (0..parts.len()).map(|nth| format!("{json}[{nth}]"));
            format!("({})", parts.join(", "))
        }
        _ => json.to_owned(),
    }
}

/// A class gets the methods of the class of its name in `_methods.py`, if there is one.
pub(super) fn results(all: &Definitions) -> Result<String> {
    require_listed_fields(all)?;
    let methods = fs::read_to_string("python/garns/_methods.py")?;
    let mut text = "\"\"\"What the functions return. Later releases may add fields, so results are built \
        by name.\"\"\"\n\nfrom __future__ import annotations\n\nfrom dataclasses import dataclass, field\n\n\
        from . import _methods\nfrom ._board import Board\nfrom ._model import Cell, Grid, Unit\n\
        from ._names import *\n"
        .to_owned();
    for class in classes(all) {
        let name = class.name;
        let mut mixins = methods.split("\nclass ");
        let mixin = mixins.find(|it| it.starts_with(&format!("{name}:")));
        let has_repr = mixin.is_some_and(|it| it.contains("__repr__"));
        let bases = match (class.base, mixin) {
            (Some(base), _) => format!("({base})"),
            (None, Some(_)) => format!("(_methods.{name})"),
            (None, None) => String::new(),
        };
        let repr = if has_repr { ", repr=False" } else { "" };
        text += &format!("\n\n@dataclass(frozen=True, kw_only=True{repr})\nclass {name}{bases}:\n");
        text += &(docstring(&all.0[name].docs) + "\n");
        for attribute in class.attributes.iter().filter(|it| !it.is_inherited) {
            let is_long = LONG_FIELDS.contains(&format!("{name}.{}", attribute.name).as_str());
            let default = default(&attribute.annotation, is_long);
            text += &format!(
                "    {}: {}{default}\n",
                attribute.name, attribute.annotation
            );
            text += &docstring(attribute.docs);
        }
    }
    Ok(text)
}

/// Fails if a table above names a field that has been renamed or removed.
fn require_listed_fields(all: &Definitions) -> Result<()> {
    let mut fields = Vec::new();
    for class in classes(all) {
        let names = class.attributes.iter().map(|attribute| &attribute.name);
        fields.extend(names.map(|name| format!("{}.{name}", class.name)));
    }
    for listed in SPECIAL_FIELDS.map(|row| row.0).iter().chain(&LONG_FIELDS) {
        ensure!(
            fields.iter().any(|field| field == listed),
            "no result has the field {listed}"
        );
    }
    Ok(())
}

/// A field that can be empty may be left out, so that a new one breaks no program that builds results.
fn default(annotation: &str, is_long: bool) -> &'static str {
    if is_long && annotation.ends_with("| None") {
        " = field(default=None, repr=False)"
    } else if is_long {
        " = field(repr=False)"
    } else if annotation.ends_with("| None") {
        " = None"
    } else if annotation.starts_with("tuple[") && annotation.ends_with("...]") {
        " = ()"
    } else if annotation.starts_with("list[") {
        " = field(default_factory=list)"
    } else {
        ""
    }
}

fn docstring(lines: &[String]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let text = lines.join("\n    ").replace("Null", "None");
    format!("    \"\"\"{text}\"\"\"\n")
}

pub(super) fn decoders(all: &Definitions) -> String {
    let mut text = "\"\"\"Builds the results from the engine's answers.\"\"\"\n\n\
        from __future__ import annotations\n\nfrom typing import TYPE_CHECKING\n\n\
        from . import _results\nfrom ._board import Board\nfrom ._model import Cell, Unit, unit_of\n\n\
        if TYPE_CHECKING:\n    from . import _messages as messages\n"
        .to_owned();
    let mut add = |name: &str, annotation: &str, value: String| {
        let function = name.to_snake_case();
        text += &format!("\n\ndef {function}(data: messages.{name}) -> {annotation}:\n");
        text += &format!("    return {value}\n");
    };
    for (name, annotation, value) in MODELLED {
        add(name, annotation, value.replace('$', "data"));
    }
    for class in classes(all) {
        let annotation = format!("_results.{}", class.name);
        let arguments = class.attributes.iter();
        let mut arguments = arguments.map(|it| format!("        {}={},\n", it.name, it.value));
        let value = format!("{annotation}(\n{}    )", arguments.join(""));
        add(class.name, &annotation, value);
    }
    text
}
