//! The machinery behind the catalogues, shared with the command line. Not a stable interface.
//!
//! A phrase has no language until it is printed, so phrases nest freely and cost nothing until
//! then.

use std::fmt::{self, Display, Formatter, Write};

use super::Lang;

/// Something that can be put into words in any language.
pub trait Say {
    /// Writes the words.
    fn say(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result;

    /// Fixes the language, for printing.
    fn in_lang(&self, lang: Lang) -> InLang<'_>
    where
        Self: Sized,
    {
        InLang(self, lang)
    }
}

/// A phrase with its language chosen.
pub struct InLang<'a>(&'a dyn Say, Lang);

impl Display for InLang<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.say(self.1, f)
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        (**self).say(lang, f)
    }
}

macro_rules! same_in_every_language {
    ($($type:ty),*) => {$(
        impl Say for $type {
            fn say(&self, _: Lang, f: &mut Formatter<'_>) -> fmt::Result {
                Display::fmt(self, f)
            }
        }
    )*};
}
same_in_every_language!(char, str, String, crate::board::Cell);

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Say for $type {
            fn say(&self, _: Lang, f: &mut Formatter<'_>) -> fmt::Result {
                f.write_str(itoa::Buffer::new().format(*self))
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, u128, usize);

/// Makes a phrase of a closure.
pub fn phrase(words: impl Fn(Lang, &mut Formatter<'_>) -> fmt::Result) -> impl Say {
    struct Phrase<F>(F);
    impl<F: Fn(Lang, &mut Formatter<'_>) -> fmt::Result> Say for Phrase<F> {
        fn say(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
            (self.0)(lang, f)
        }
    }
    Phrase(words)
}

/// A number with its noun, which the catalogue gives as `singular|plural`.
pub fn count(number: impl TryInto<u64>, noun: impl Say) -> impl Say {
    let number = number.try_into().unwrap_or(u64::MAX);
    phrase(move |lang, f| {
        let forms = noun.in_lang(lang).to_string();
        let (one, many) = forms.split_once('|').unwrap_or((&forms, &forms));
        write!(f, "{number} {}", if number == 1 { one } else { many })
    })
}

/// The items with `separator` between them.
pub fn joined<'a>(items: &'a [impl Say], separator: &'a str) -> impl Say {
    phrase(move |lang, f| {
        for (i, item) in items.iter().enumerate() {
            f.write_str(if i == 0 { "" } else { separator })?;
            item.say(lang, f)?;
        }
        Ok(())
    })
}

/// The first few items with spaces between them, and an ellipsis for any more.
pub fn few(items: &[impl Say]) -> impl Say {
    const SHOWN: usize = 16;
    phrase(move |lang, f| {
        joined(&items[..items.len().min(SHOWN)], " ").say(lang, f)?;
        f.write_str(if items.len() > SHOWN { " …" } else { "" })
    })
}

/// Whether a character could steer a terminal or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with its unprintable characters written as escapes.
pub fn escaped(text: &str) -> impl Say {
    phrase(move |_, f| {
        text.chars().try_for_each(|c| match is_unprintable(c) {
            true => write!(f, "{}", c.escape_default()),
            false => f.write_char(c),
        })
    })
}

/// A user's token inside a sentence: in backticks, escaped, and cut short if it is long.
pub fn quoted(text: &str) -> impl Say {
    const SHOWN: usize = 32;
    let end = text
        .char_indices()
        .nth(SHOWN)
        .map_or(text.len(), |(at, _)| at);
    let rest = if end < text.len() { "…" } else { "" };
    phrase(move |lang, f| write!(f, "`{}{rest}`", escaped(&text[..end]).in_lang(lang)))
}

/// Declares messages, each as a function that returns a phrase.
///
/// The compiler holds every translation to the message's arguments, and the generated test fails
/// on a translation that is missing.
#[doc(hidden)]
#[macro_export]
macro_rules! catalogue {
    ($($name:ident($($arg:ident),*) { en: $en:literal, es: $es:literal $(,)? })*) => {
        $(pub(crate) fn $name($($arg: impl $crate::phrase::Say),*) -> impl $crate::phrase::Say {
            $crate::phrase::phrase(move |lang, f| {
                $(let $arg = $crate::phrase::Say::in_lang(&$arg, lang);)*
                match lang {
                    $crate::Lang::Spanish => write!(f, $es $(, $arg = $arg)*),
                    _ => write!(f, $en $(, $arg = $arg)*),
                }
            })
        })*

        #[test]
        fn every_language_has_every_message() {
            for (name, en, es) in [$((stringify!($name), $en, $es)),*] {
                assert!(!en.trim().is_empty(), "`{name}` lacks English");
                assert!(!es.trim().is_empty() && es != en, "`{name}` lacks Spanish");
            }
        }
    };
}
