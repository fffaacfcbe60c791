//! Writes TypeScript. The keys of results are in camel case there, as `wire.ts` makes them.

use garns::{Lang, OutputFormat};
use garns_base::Named;
use heck::ToLowerCamelCase;
use itertools::Itertools;

use super::{Body, Definitions, Type};

/// Boards are frozen in JavaScript, so these types are read-only there.
const FROZEN: &str =
    "Board BoxShape Cage Cell Damage Grid Layout Marks Transcript Unit Unreadable Variant";

pub(super) fn types(all: &Definitions) -> String {
    let mut text = String::new();
    for (name, definition) in &all.0 {
        let is_frozen = definition.is_request || FROZEN.split(' ').contains(name.as_str());
        let readonly = if is_frozen { "readonly " } else { "" };
        text += &format!("\n{}", comment(&definition.docs, ""));
        text += &match &definition.body {
            Body::Names(names) => {
                let names = names.iter().map(|name| format!("{name:?}")).join(" | ");
                format!("export type {name} = {names};\n")
            }
            Body::Union(types) => {
                let types = types.iter().map(|it| spell(it, readonly)).join(" | ");
                format!("export type {name} = {types};\n")
            }
            Body::Fields(fields) | Body::Cases(fields) => {
                let is_result = !definition.is_request && name != "Answer";
                let mut lines = String::new();
                for field in all.keys(fields) {
                    let key = if is_result {
                        field.name.to_lower_camel_case()
                    } else {
                        field.name.clone()
                    };
                    let mark = if field.is_optional { "?" } else { "" };
                    let of_type = spell(&field.of_type, readonly);
                    lines += &comment(&field.docs, "  ");
                    lines += &format!("  {readonly}{key}{mark}: {of_type};\n");
                }
                format!("export interface {name} {{\n{lines}}}\n")
            }
        };
    }
    text
}

fn spell(of_type: &Type, readonly: &str) -> String {
    match of_type {
        Type::Boolean => "boolean".into(),
        Type::Integer | Type::Float => "number".into(),
        Type::Text => "string".into(),
        Type::Named(name) => name.clone(),
        Type::Nullable(inner) => format!("{} | null", spell(inner, readonly)),
        Type::List(item) => match spell(item, readonly) {
            item if item.contains(' ') => format!("{readonly}({item})[]"),
            item => format!("{readonly}{item}[]"),
        },
        Type::Tuple(parts) => {
            let parts = parts.iter().map(|part| spell(part, readonly)).join(", ");
            format!("{readonly}[{parts}]")
        }
        Type::Map(value) => format!("Readonly<Record<string, {}>>", spell(value, readonly)),
    }
}

fn comment(lines: &[String], indent: &str) -> String {
    // Every second piece stands in backticks, and may be a key.
    let text = lines.join(&format!("\n{indent} * "));
    let mut pieces = text.split('`').enumerate().map(|(nth, piece)| {
        if nth % 2 == 1 && piece.contains('_') {
            piece.to_lower_camel_case()
        } else {
            piece.to_owned()
        }
    });
    match lines.len() {
        0 => String::new(),
        1 => format!("{indent}/** {} */\n", pieces.join("`")),
        _ => format!(
            "{indent}/**\n{indent} * {}\n{indent} */\n",
            pieces.join("`")
        ),
    }
}

/// What the page's menu needs to know about each output format.
pub(super) fn formats() -> String {
    let mut rows = String::new();
    for &format in OutputFormat::ALL {
        let purpose = format.purpose();
        let in_lang = |&lang: &Lang| format!("{}: {:?}", lang.name(), purpose.get(lang));
        rows += &format!(
            "  {}: {{ extension: {:?}, holdsEntries: {}, purpose: {{ {} }} }},\n",
            format.name(),
            format.facts().extension,
            format.holds_entries(),
            Lang::ALL.iter().map(in_lang).join(", "),
        );
    }
    format!("\nexport const FORMATS = {{\n{rows}}} as const;\n")
}
