//! Languages, and text that exists in all of them.

use std::fmt;

use crate::phrase::Say;

crate::named_enum! {
    /// A language that Garns speaks. Codes and JSON keys are the same in all of them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Lang {
        /// English, `en`.
        #[default]
        English = "en",
        /// Spanish, `es`.
        Spanish = "es",
    }
}

impl Lang {
    /// Chooses among the translations of something. All text goes through here, so a new language
    /// adds an argument, and nothing compiles until it has been translated.
    #[doc(hidden)]
    #[inline]
    pub fn pick<T>(self, english: T, spanish: T) -> T {
        match self {
            Lang::English => english,
            Lang::Spanish => spanish,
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
        lang.pick(&*self.english, &*self.spanish)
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
