//! Languages, and text that exists in all of them.

pub mod phrase;
pub(crate) mod say;

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use phrase::Say;

/// A language that Garns speaks. Codes and JSON keys are the same in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English, `en`.
    #[default]
    English,
    /// Spanish, `es`.
    Spanish,
}

/// Reads a language code or a locale name: `es`, `es-MX`, `es_ES.UTF-8`.
impl FromStr for Lang {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let code = name.split(['_', '-', '.', '@']).next().unwrap_or_default();
        match code.to_ascii_lowercase().as_str() {
            "en" => Ok(Lang::English),
            "es" => Ok(Lang::Spanish),
            _ => Err(Error::argument(say::not_one_of(
                phrase::quoted(name),
                "en, es",
            ))),
        }
    }
}

/// A sentence in every language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    english: Box<str>,
    spanish: Box<str>,
}

impl Message {
    /// Puts a [phrase](crate::phrase) into words in every language.
    pub fn new(phrase: impl Say) -> Self {
        Message {
            english: phrase.in_lang(Lang::English).to_string().into(),
            spanish: phrase.in_lang(Lang::Spanish).to_string().into(),
        }
    }

    /// The sentence in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.english,
            Lang::Spanish => &self.spanish,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get(Lang::English))
    }
}

impl Say for Message {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get(lang))
    }
}
