//! Writes the TypeScript and Python types of requests and results, and the page's table of formats,
//! from their one definition in Rust.

mod python;
mod source;
mod typescript;

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, ensure};

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a file is out of date
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let all = source::definitions()?;
    let files = [
        ("web/package/src/messages.ts", typescript::types(&all)),
        ("web/src/formats.ts", typescript::formats()),
        ("python/garns/_names.py", python::names(&all)),
        ("python/garns/_messages.pyi", python::messages(&all)),
        ("python/garns/_results.py", python::results(&all)?),
        ("python/garns/_decode.py", python::decoders(&all)),
    ];
    for (path, body) in files {
        let comment = if path.ends_with(".ts") { "//" } else { "#" };
        let text =
            format!("{comment} `cargo xtask types` writes this file. Do not edit it.\n{body}");
        if args.check {
            let is_current = fs::read_to_string(path)?.lines().eq(text.lines());
            ensure!(is_current, "{path} is stale; run `cargo xtask types`");
        } else {
            fs::write(path, text)?;
        }
    }
    Ok(())
}

/// Every type that passes between the engine and a binding, by its name.
struct Definitions(BTreeMap<String, Definition>);

struct Definition {
    docs: Vec<String>,
    body: Body,
    /// Whether a binding sends it. Otherwise the engine does.
    is_request: bool,
}

enum Body {
    /// A struct.
    Fields(Vec<Field>),
    /// An enum of requests or of answers. It has a field for each case, so that the name of a request
    /// finds the types of both its arguments and its answer.
    Cases(Vec<Field>),
    /// An enum whose cases are written as these names.
    Names(Vec<String>),
    /// Any one of these types. An alias has only one.
    Union(Vec<Type>),
}

struct Field {
    name: String,
    docs: Vec<String>,
    of_type: Type,
    /// Whether its key may be absent.
    is_optional: bool,
    /// Whether the fields of its type stand in its place.
    is_flattened: bool,
}

#[derive(Clone)]
enum Type {
    Boolean,
    Integer,
    Float,
    Text,
    Named(String),
    Nullable(Box<Type>),
    List(Box<Type>),
    Tuple(Vec<Type>),
    /// An object with any keys, and values of this type.
    Map(Box<Type>),
}

impl Definitions {
    /// The fields of a struct or an enum as JSON has them, with flattened ones spread out.
    fn keys<'a>(&'a self, fields: &'a [Field]) -> Vec<&'a Field> {
        let mut keys = Vec::new();
        for field in fields {
            match self.flattened(field) {
                Some((_, inner)) => keys.extend(self.keys(inner)),
                None => keys.push(field),
            }
        }
        keys
    }

    /// The name and the fields of the struct that a field flattens, if it does.
    fn flattened<'a>(&'a self, field: &'a Field) -> Option<(&'a str, &'a [Field])> {
        match &field.of_type {
            Type::Named(name) if field.is_flattened => match &self.0[name].body {
                Body::Fields(fields) => Some((name, fields)),
                _ => None,
            },
            _ => None,
        }
    }
}
