//! The option `--to`.

use std::str::FromStr;

use garns::OutputFormat;
use garns::phrase::quoted;
use garns_base::Named;

use crate::locale::translate;
use crate::new_file::Output;
use crate::say;

/// A value of `--to`: one of the library's formats, or PNG. The library's writer cannot make a PNG,
/// since that needs a font.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target {
    /// For a PNG, this is SVG.
    pub format: OutputFormat,
    pub is_png: bool,
}

impl Target {
    pub fn names() -> Vec<&'static str> {
        let png = cfg!(feature = "scan").then_some("png");
        OutputFormat::NAMES.iter().copied().chain(png).collect()
    }

    /// The format that the output file's extension names, such as `.svg`. `.txt` names none, since
    /// many formats are text.
    pub fn of_file(output: &Output) -> Option<Self> {
        output.extension()?.parse().ok()
    }
}

impl From<OutputFormat> for Target {
    fn from(format: OutputFormat) -> Self {
        Target {
            format,
            is_png: false,
        }
    }
}

impl FromStr for Target {
    type Err = garns::Error;

    fn from_str(name: &str) -> Result<Self, garns::Error> {
        if cfg!(feature = "scan") && name.eq_ignore_ascii_case("png") {
            return Ok(Target {
                format: OutputFormat::Svg,
                is_png: true,
            });
        }
        let unknown =
            || garns::Error::argument(say::not_a_format(quoted(name), Target::names().join(", ")));
        OutputFormat::named(name)
            .map(Target::from)
            .ok_or_else(unknown)
    }
}

/// The help of `--to`.
pub fn help_to() -> String {
    translate(say::help_to(Target::names().join(", ")))
}
