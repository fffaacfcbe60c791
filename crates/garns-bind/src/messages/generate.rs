//! Writes the messages as TypeScript and as Python types, from their JSON Schema.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

use super::answers::{Answer, Refusal};
use super::requests::{BoardRequest, FileRequest, LiveRequest, ReadSettings, StandaloneRequest};

const NOTICE: &str = "Generated from crates/garns-bind/src/messages, which says how. Do not edit.";

/// Boards are frozen in JavaScript, so these types are read-only there.
const FROZEN: &str =
    "Board BoxShape Cage Cell Damage Grid Marks Transcript Unit Unreadable Variant";

#[derive(Clone, Copy, PartialEq)]
enum Language {
    TypeScript,
    Python,
}

/// A named type, and how it is to be written.
struct Definition {
    language: Language,
    name: String,
    schema: Value,
    is_request: bool,
}

struct Field<'a> {
    name: &'a str,
    schema: &'a Value,
    is_optional: bool,
}

#[test]
fn the_typescript_types_are_up_to_date() {
    let mut text = format!("// {NOTICE}\n");
    for definition in definitions(Language::TypeScript) {
        write!(text, "\n{}", definition.typescript()).unwrap();
    }
    compare("web/package/src/messages.ts", &text);
}

#[test]
fn the_python_types_are_up_to_date() {
    let mut text = format!(
        "# {NOTICE}\n\nfrom collections.abc import Iterable\nfrom typing import Literal, TypeAlias\n\n\
         from typing_extensions import NotRequired, TypedDict\n"
    );
    for definition in definitions(Language::Python) {
        write!(text, "\n{}", definition.python()).unwrap();
    }
    compare("python/garns/_messages.pyi", &text);
}

fn compare(path: &str, text: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path);
    if env::var_os("GARNS_GENERATE").is_some() {
        fs::write(&file, text).unwrap();
    }
    assert!(
        fs::read_to_string(file).unwrap().lines().eq(text.lines()),
        "{path} is stale; `GARNS_GENERATE=1 cargo test -p garns-bind` rewrites it"
    );
}

fn definitions(language: Language) -> Vec<Definition> {
    let mut answers = SchemaSettings::default().for_serialize().into_generator();
    answers.subschema_for::<Answer>();
    answers.subschema_for::<Refusal>();
    let mut requests = SchemaSettings::default().for_deserialize().into_generator();
    requests.subschema_for::<StandaloneRequest>();
    requests.subschema_for::<BoardRequest>();
    requests.subschema_for::<FileRequest>();
    requests.subschema_for::<LiveRequest>();
    requests.subschema_for::<ReadSettings>();

    let answers: Map<String, Value> = answers.take_definitions(false);
    let mut schemas = requests.take_definitions(false);
    schemas.extend(answers.clone());
    let definitions = schemas.into_iter().map(|(name, schema)| Definition {
        language,
        is_request: !answers.contains_key(&name),
        name,
        schema,
    });
    definitions.collect()
}

impl Definition {
    fn typescript(&self) -> String {
        let mut text = doc_comment(&self.schema, "");
        let Some(fields) = self.fields() else {
            return format!(
                "{text}export type {} = {};\n",
                self.name,
                self.spell(&self.schema)
            );
        };
        writeln!(text, "export interface {} {{", self.name).unwrap();
        for field in fields {
            text += &doc_comment(field.schema, "  ");
            let mark = if field.is_optional { "?" } else { "" };
            let spelling = self.spell_field(&field);
            writeln!(
                text,
                "  {}{}{mark}: {spelling};",
                self.readonly(),
                field.name
            )
            .unwrap();
        }
        text + "}\n"
    }

    /// Typed dictionaries are declared by a call, because `from` cannot be an attribute's name.
    fn python(&self) -> String {
        let name = &self.name;
        let Some(fields) = self.fields() else {
            return format!("{name}: TypeAlias = {}\n", self.spell(&self.schema));
        };
        let mut text = format!("{name} = TypedDict(\"{name}\", {{\n");
        for field in fields {
            let mut spelling = self.spell_field(&field);
            if field.is_optional {
                spelling = format!("NotRequired[{spelling}]");
            }
            writeln!(text, "    \"{}\": {spelling},", field.name).unwrap();
        }
        text + "})\n"
    }

    /// The fields of a struct, or `None` for a type that is written as an alias.
    ///
    /// An enum of requests or answers has one field for each variant, so that a request's name
    /// finds the types of both its arguments and its answer.
    fn fields(&self) -> Option<Vec<Field<'_>>> {
        if let Some(variants) = self.schema["oneOf"].as_array() {
            let mut fields: Vec<Field> = variants.iter().flat_map(properties).collect();
            for field in &mut fields {
                field.is_optional = self.is_request;
            }
            return Some(fields);
        }
        if self.schema["type"] == "object" && !self.schema["additionalProperties"].is_object() {
            return Some(properties(&self.schema));
        }
        None
    }

    /// An optional field of an answer is left out when it has no value, and so is never null.
    fn spell_field(&self, field: &Field) -> String {
        let spelling = self.spell(field.schema);
        if field.is_optional && !self.is_request {
            return spelling.replace(self.either(" | null", " | None"), "");
        }
        spelling
    }

    /// The type that `schema` describes.
    fn spell(&self, schema: &Value) -> String {
        if let Some(reference) = schema["$ref"].as_str() {
            return reference.trim_start_matches("#/$defs/").to_owned();
        }
        if let Some(cases) = schema["anyOf"].as_array() {
            return join(cases.iter().map(|case| self.spell(case)), " | ");
        }
        if let Some(names) = schema["enum"].as_array() {
            let names = names.iter().map(Value::to_string);
            return match self.language {
                Language::TypeScript => join(names, " | "),
                Language::Python => format!("Literal[{}]", join(names, ", ")),
            };
        }
        match &schema["type"] {
            Value::Array(kinds) => {
                join(kinds.iter().map(|kind| self.spell_as(kind, schema)), " | ")
            }
            kind => self.spell_as(kind, schema),
        }
    }

    fn spell_as(&self, kind: &Value, schema: &Value) -> String {
        let spelling = match kind.as_str() {
            Some("array") => return self.spell_array(schema),
            Some("boolean") => self.either("boolean", "bool"),
            Some("integer") => self.either("number", "int"),
            Some("null") => self.either("null", "None"),
            Some("number") => self.either("number", "float"),
            Some("object") => return self.spell_map(schema),
            Some("string") => self.either("string", "str"),
            _ => panic!("{} has a part with no spelling: {schema}", self.name),
        };
        spelling.to_owned()
    }

    /// An object whose keys are free, and whose values all have one type.
    fn spell_map(&self, schema: &Value) -> String {
        let value = self.spell(&schema["additionalProperties"]);
        match self.language {
            Language::TypeScript => format!("Readonly<Record<string, {value}>>"),
            Language::Python => format!("dict[str, {value}]"),
        }
    }

    fn spell_array(&self, schema: &Value) -> String {
        if let Some(items) = schema["prefixItems"].as_array() {
            let items = join(items.iter().map(|item| self.spell(item)), ", ");
            return match self.language {
                Language::TypeScript => format!("{}[{items}]", self.readonly()),
                Language::Python => format!("tuple[{items}]"),
            };
        }
        let item = self.spell(&schema["items"]);
        match self.language {
            Language::TypeScript if item.contains(' ') => format!("{}({item})[]", self.readonly()),
            Language::TypeScript => format!("{}{item}[]", self.readonly()),
            Language::Python if self.is_request => format!("Iterable[{item}]"),
            Language::Python => format!("list[{item}]"),
        }
    }

    fn readonly(&self) -> &'static str {
        if self.is_request || FROZEN.split(' ').any(|name| name == self.name) {
            "readonly "
        } else {
            ""
        }
    }

    fn either(&self, typescript: &'static str, python: &'static str) -> &'static str {
        match self.language {
            Language::TypeScript => typescript,
            Language::Python => python,
        }
    }
}

/// The fields of an object: the required ones in their declared order, and then the others.
fn properties(schema: &Value) -> Vec<Field<'_>> {
    let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
    let mut fields = Vec::new();
    for (name, schema) in schema["properties"].as_object().into_iter().flatten() {
        let position = required.iter().position(|other| other == name);
        let field = Field {
            name,
            schema,
            is_optional: position.is_none(),
        };
        fields.push((position.unwrap_or(usize::MAX), field));
    }
    fields.sort_by_key(|&(position, _)| position);
    fields.into_iter().map(|(_, field)| field).collect()
}

fn doc_comment(schema: &Value, indent: &str) -> String {
    match schema["description"].as_str() {
        Some(text) if text.contains('\n') => {
            let lines = text.lines().map(|line| format!("{indent} * {line}\n"));
            format!("{indent}/**\n{}{indent} */\n", join(lines, ""))
        }
        Some(text) => format!("{indent}/** {text} */\n"),
        None => String::new(),
    }
}

fn join(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
