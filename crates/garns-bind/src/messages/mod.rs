//! Every message that passes between the engine and a binding.
//!
//! The documentation of these types is copied into the npm package, so it speaks to that package's
//! users. After a change here, `GARNS_GENERATE=1 cargo test -p garns-bind` rewrites the TypeScript
//! and Python types.

/// Declares the types of answers. They are read from the library's JSON (see [`from_library`]), and
/// are written with their keys in camel case.
macro_rules! answer_types {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields, rename_all(serialize = "camelCase"))]
        $item
    )*};
}

/// Declares enums whose variants are written as names, such as `beyond-repair`.
macro_rules! name_types {
    ($($item:item)*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "kebab-case")]
        $item
    )*};
}

pub mod answers;
#[cfg(test)]
mod generate;
pub mod model;
pub mod requests;
pub mod scans;
pub mod steps;

use garns::phrase::escaped;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::Failure;
use crate::say;

/// Reads a request. A refusal names the argument that is at fault.
pub fn parse_request<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    let mut deserializer = serde_json::Deserializer::from_str(json);
    serde_path_to_error::deserialize(&mut deserializer).map_err(|error| {
        let path = error.path().to_string();
        let name = path.rsplit('.').next().unwrap_or_default();
        Failure::argument(say::bad_argument(escaped(name)))
    })
}

pub fn to_json(value: impl Serialize) -> Result<String, Failure> {
    Ok(serde_json::to_string(&value)?)
}

/// Gives a value from [`garns::json`] its named type, so that the bindings report exactly what the
/// command line does. A key that the type lacks is an error, so nothing is dropped unnoticed.
pub fn from_library<T: DeserializeOwned>(value: impl Serialize) -> Result<T, Failure> {
    Ok(serde_json::from_str(&to_json(value)?)?)
}
