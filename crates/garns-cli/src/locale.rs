//! The language of this run.

use std::env;
use std::path::Path;
use std::sync::LazyLock;

use garns::Lang;
use garns::phrase::{Say, escaped};

/// The language that `--lang` names, or else that of the locale, or else English.
///
/// It is read before the other arguments are parsed, because their help and errors need it too.
pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let mut names = from_arguments().into_iter().chain(from_environment());
        names.find_map(|name| name.parse().ok()).unwrap_or_default()
    });
    *LANG
}

/// A phrase as text in the language of this run.
pub fn translate(phrase: impl Say) -> String {
    phrase.in_lang(lang()).to_string()
}

/// A path for a message.
pub fn shown(path: &Path) -> String {
    translate(escaped(&path.to_string_lossy()))
}

fn from_arguments() -> Option<String> {
    let mut arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    while let Some(argument) = arguments.next() {
        if argument == "--lang" {
            return arguments.next();
        }
        if let Some(name) = argument.strip_prefix("--lang=") {
            return Some(name.to_owned());
        }
    }
    None
}

fn from_environment() -> Option<String> {
    let mut names = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .flat_map(env::var);
    // Windows, and a Mac outside its terminal, keep the user's language elsewhere.
    names
        .find(|name| !name.is_empty())
        .or_else(sys_locale::get_locale)
}
