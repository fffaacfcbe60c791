//! The language of this run.

use std::env;
use std::sync::LazyLock;

use garns::Lang;

/// `--lang`, else the locale, else English.
///
/// It is read ahead of the other arguments, since their help and their errors need it too.
pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let mut names = from_arguments().into_iter().chain(from_environment());
        names.find_map(|name| name.parse().ok()).unwrap_or_default()
    });
    *LANG
}

fn from_arguments() -> Option<String> {
    let mut arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let flag =
        arguments.find(|argument| argument == "--lang" || argument.starts_with("--lang="))?;
    flag.strip_prefix("--lang=")
        .map(str::to_owned)
        .or_else(|| arguments.next())
}

fn from_environment() -> Option<String> {
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .flat_map(env::var);
    names.find(|name| !name.is_empty())
}
