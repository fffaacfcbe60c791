//! Reads the definitions from the Rust source. It understands the few attributes of `serde` that
//! they use, and refuses any other. A field that is `#[doc(hidden)]` is left out.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, bail};
use heck::ToSnakeCase;
use syn::ext::IdentExt;
use syn::{Attribute, Expr, GenericArgument, Generics, Item, ItemEnum, Lit, Meta, PathArguments};

use super::{Body, Definition, Definitions, Field, Type};

/// The files whose structs and enums are read. A `named_enum!` is read wherever it stands.
const FILES: [&str; 8] = [
    "crates/garns/src/json/",
    "crates/garns-bind/src/answers.rs",
    "crates/garns-bind/src/requests.rs",
    "crates/garns-board/src/draft/transcript.rs",
    "crates/garns-board/src/write/json.rs",
    "crates/garns-rules/src/cell.rs",
    "crates/garns-rules/src/unit.rs",
    "crates/garns-scan/src/json.rs",
];

/// The types that the bindings use by name. Whatever these hold is written too.
const ROOTS: &str = "Answer Refusal BoardRequest FileRequest LiveRequest StandaloneRequest \
    PublicationRequest PrintedRequest ReadSettings HintLevel InputFormat Lang OutputFormat BookSettings Paper AddedColumn";

/// The types that have serialisers of their own, and what those write. A grid's type leaves out the
/// null of a hole, so that a program for single grids need not test for one.
const SERIALISED_AS: [&str; 2] = [
    "/// Rows of values, with 0 for an empty cell. Where grids overlap, a hole between them is null.
    type Grid = Vec<Vec<u16>>;",
    "/// One of several overlapping grids is known by its top left cell.
    type GridName = Cell;",
];

/// The settings of `serde` that are understood on a struct, on an enum and on a field.
const ON_STRUCT: &[&str] = &[];
const ON_ENUM: &[&str] = &["untagged", r#"rename_all = "snake_case""#];
const ON_FIELD: &[&str] = &[
    "flatten",
    "rename =",
    "skip_serializing_if =",
    // It adds 1 to a unit's index, which changes no type.
    r#"serialize_with = "from_one""#,
];

pub(super) fn definitions() -> Result<Definitions> {
    let mut items = items()?;
    let mut found = BTreeMap::new();
    let mut wanted: Vec<String> = ROOTS.split_whitespace().map(Into::into).collect();
    while let Some(name) = wanted.pop() {
        if found.contains_key(&name) {
            continue;
        }
        let item = items.remove(&name);
        let item = item.with_context(|| format!("none of {FILES:?} defines `{name}`"))?;
        let definition = define(&item, &mut wanted).with_context(|| format!("in `{name}`"))?;
        found.insert(name, definition);
    }
    Ok(Definitions(found))
}

/// All that a definition may come from, by its name.
fn items() -> Result<BTreeMap<String, Item>> {
    let mut items = BTreeMap::new();
    for alias in SERIALISED_AS {
        let alias: syn::ItemType = syn::parse_str(alias)?;
        items.insert(alias.ident.to_string(), Item::Type(alias));
    }
    for path in glob::glob("crates/*/src/**/*.rs")? {
        let path = path?.to_string_lossy().replace('\\', "/");
        let is_listed = FILES.iter().any(|listed| path.starts_with(listed));
        let text = fs::read_to_string(&path)?;
        if !is_listed && !text.contains("named_enum!") {
            continue;
        }
        for item in syn::parse_file(&text)?.items {
            let (name, item) = match &item {
                Item::Macro(call) if last_name(&call.mac.path) == "named_enum" => {
                    let names: ItemEnum = call.mac.parse_body()?;
                    // The scanner has a `Status` of its own.
                    let prefix = if path.contains("garns-scan") {
                        "Scan"
                    } else {
                        ""
                    };
                    (format!("{prefix}{}", names.ident), Item::Enum(names))
                }
                Item::Struct(it) if is_listed && is_serde(&it.attrs) => {
                    (it.ident.to_string(), item)
                }
                Item::Enum(it) if is_listed => (it.ident.to_string(), item),
                Item::Type(it) if is_listed => (it.ident.to_string(), item),
                _ => continue,
            };
            if items.insert(name.clone(), item).is_some() {
                bail!("`{name}` is defined again in {path}");
            }
        }
    }
    Ok(items)
}

/// The names of the types that it holds are added to `wanted`.
fn define(item: &Item, wanted: &mut Vec<String>) -> Result<Definition> {
    let (attributes, generics) = match item {
        Item::Struct(item) => (&item.attrs, &item.generics),
        Item::Enum(item) => (&item.attrs, &item.generics),
        Item::Type(item) => (&item.attrs, &item.generics),
        _ => bail!("it is no struct, enum or alias"),
    };
    match item {
        Item::Enum(_) if has_names(item) => {}
        Item::Enum(_) => require_known(attributes, ON_ENUM)?,
        _ => require_known(attributes, ON_STRUCT)?,
    }
    let is_request = says(attributes, "derive", "Deserialize") && !has_names(item);
    let mut reader = TypeReader {
        generics,
        is_request,
        wanted,
    };
    let body = match item {
        Item::Struct(item) => {
            let shown = item.fields.iter();
            let shown = shown.filter(|field| !says(&field.attrs, "doc", "hidden"));
            Body::Fields(
                shown
                    .map(|field| reader.field(field))
                    .collect::<Result<_>>()?,
            )
        }
        Item::Enum(cases) if has_names(item) => {
            let names = cases.variants.iter();
            Body::Names(
                names
                    .filter_map(|case| text_of(&case.discriminant.as_ref()?.1))
                    .collect(),
            )
        }
        Item::Enum(item) => {
            let shown = item
                .variants
                .iter()
                .filter(|case| !says(&case.attrs, "doc", "hidden"));
            let cases = shown.map(|case| reader.case(case));
            let cases: Vec<Field> = cases.collect::<Result<_>>()?;
            if says(attributes, "serde", "untagged") {
                Body::Union(cases.into_iter().map(|case| case.of_type).collect())
            } else {
                Body::Cases(cases)
            }
        }
        Item::Type(alias) => Body::Union(vec![reader.of_type(&alias.ty)?]),
        _ => bail!("it is no struct, enum or alias"),
    };
    Ok(Definition {
        docs: docs(attributes),
        body,
        is_request,
    })
}

/// Whether it is the enum of a `named_enum!`.
fn has_names(item: &Item) -> bool {
    matches!(item, Item::Enum(item) if item.variants.iter().all(|case| case.discriminant.is_some()))
}

/// Reads the types within one definition.
struct TypeReader<'a> {
    /// A parameter stands for its default.
    generics: &'a Generics,
    is_request: bool,
    wanted: &'a mut Vec<String>,
}

impl TypeReader<'_> {
    fn field(&mut self, field: &syn::Field) -> Result<Field> {
        let own_name = field.ident.as_ref().context("a field has no name")?;
        require_known(&field.attrs, ON_FIELD)?;
        let settings = arguments(&field.attrs, "serde");
        let new_name = settings.split("rename = \"").nth(1);
        let new_name = new_name.and_then(|rest| rest.split('"').next());
        let is_always_there =
            matches!(&field.ty, syn::Type::Path(it) if last_name(&it.path) == "AlwaysInBindings");
        let is_skipped = settings.contains("skip_serializing_if") && !is_always_there;
        let (of_type, is_optional) = match self.of_type(&field.ty)? {
            // The key is left out in place of being null.
            Type::Nullable(inner) if is_skipped => (*inner, true),
            Type::Nullable(inner) => (Type::Nullable(inner), self.is_request),
            other => (other, is_skipped),
        };
        Ok(Field {
            name: new_name.map_or_else(|| own_name.unraw().to_string(), Into::into),
            docs: docs(&field.attrs),
            of_type,
            is_optional,
            is_flattened: settings.contains("flatten"),
        })
    }

    fn case(&mut self, case: &syn::Variant) -> Result<Field> {
        require_known(&case.attrs, &[])?;
        let content = case.fields.iter().next().context("a case is empty")?;
        Ok(Field {
            name: case.ident.to_string().to_snake_case(),
            docs: Vec::new(),
            of_type: self.of_type(&content.ty)?,
            is_optional: self.is_request,
            is_flattened: false,
        })
    }

    fn of_type(&mut self, written: &syn::Type) -> Result<Type> {
        let path = match written {
            syn::Type::Reference(reference) => return self.of_type(&reference.elem),
            syn::Type::Tuple(tuple) => {
                let parts = tuple.elems.iter().map(|part| self.of_type(part));
                return Ok(Type::Tuple(parts.collect::<Result<_>>()?));
            }
            syn::Type::Path(written) => &written.path,
            _ => bail!("a type is no name, tuple or reference"),
        };
        let name = last_name(path);
        let mut parameters = self.generics.type_params();
        if let Some(parameter) = parameters.find(|parameter| parameter.ident == name) {
            let default = parameter.default.as_ref();
            return self.of_type(&default.context("a parameter has no default")?.1);
        }
        let mut inner = || self.of_type(last_argument(path)?).map(Box::new);
        Ok(match name.as_str() {
            "bool" => Type::Boolean,
            "u8" | "u16" | "u32" | "u64" | "usize" | "i8" | "i16" | "i32" | "i64" => Type::Integer,
            "NonZeroU64" | "NonZeroUsize" => Type::Integer,
            "f32" | "f64" => Type::Float,
            "char" | "str" | "String" => Type::Text,
            "AlwaysInBindings" => *inner()?,
            "BTreeMap" => Type::Map(inner()?),
            "Option" => Type::Nullable(inner()?),
            "Vec" => Type::List(inner()?),
            _ => {
                self.wanted.push(name.clone());
                Type::Named(name)
            }
        })
    }
}

fn last_name(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map(|last| last.ident.to_string()).unwrap_or_default()
}

/// The `T` of `Vec<T>`, or of `BTreeMap<String, T>`.
fn last_argument(path: &syn::Path) -> Result<&syn::Type> {
    if let Some(last) = path.segments.last()
        && let PathArguments::AngleBracketed(brackets) = &last.arguments
        && let Some(GenericArgument::Type(argument)) = brackets.args.last()
    {
        return Ok(argument);
    }
    bail!("`{}` lacks its argument", last_name(path))
}

/// What stands in the brackets of the attributes of this name.
fn arguments(attributes: &[Attribute], name: &str) -> String {
    let lists = attributes
        .iter()
        .filter_map(|it| it.meta.require_list().ok());
    let named = lists.filter(|list| list.path.is_ident(name));
    named.map(|list| format!("{}, ", list.tokens)).collect()
}

/// Refuses a setting of `serde` that might make the JSON differ from the types that are written.
fn require_known(attributes: &[Attribute], known: &[&str]) -> Result<()> {
    for setting in arguments(attributes, "serde").split(',').map(str::trim) {
        if !setting.is_empty() && !known.iter().any(|start| setting.starts_with(start)) {
            bail!("`#[serde({setting})]` is not understood");
        }
    }
    Ok(())
}

fn says(attributes: &[Attribute], name: &str, word: &str) -> bool {
    arguments(attributes, name).contains(word)
}

/// The lines of the first paragraph of a doc comment. The others are for users of Rust.
fn docs(attributes: &[Attribute]) -> Vec<String> {
    let lines = attributes.iter().filter_map(|it| match &it.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => text_of(&pair.value),
        _ => None,
    });
    let lines = lines.map(|line| line.trim().to_owned());
    lines.take_while(|line| !line.is_empty()).collect()
}

fn text_of(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

fn is_serde(attributes: &[Attribute]) -> bool {
    says(attributes, "derive", "Serialize") || says(attributes, "derive", "Deserialize")
}
