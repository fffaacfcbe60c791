//! Text whose language is chosen when it is printed.
//!
//! A *phrase* is any value that implements [`Say`], as findings, errors, cells, numbers and strings
//! do. The functions here combine phrases into longer ones. Nothing is formatted or allocated until
//! a phrase is printed, or is stored as a [`Message`](crate::Message).
//!
//! ```
//! use garns::phrase::{Say, joined};
//! use garns::{Cell, Lang};
//!
//! let cells = [Cell::new(1, 2), Cell::new(3, 4)];
//! assert_eq!(joined(&cells, ", ").in_lang(Lang::Spanish).to_string(), "r1c2, r3c4");
//! ```

use std::fmt::{self, Display, Formatter, Write};

use crate::Lang;

/// Something that can be put into words in any language.
pub trait Say {
    /// Writes the phrase in `lang`.
    fn say(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result;

    /// Chooses the language, which gives a value that can be displayed.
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
same_in_every_language!(char, str, String);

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

/// Turns a closure that writes text in a given language into a phrase.
pub fn phrase(words: impl Fn(Lang, &mut Formatter<'_>) -> fmt::Result) -> impl Say {
    struct Phrase<F>(F);
    impl<F: Fn(Lang, &mut Formatter<'_>) -> fmt::Result> Say for Phrase<F> {
        fn say(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
            (self.0)(lang, f)
        }
    }
    Phrase(words)
}

/// A number followed by its noun, such as `1 cell` or `3 cells`. `noun` gives the singular and the
/// plural with a bar between them: `cell|cells`.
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

/// The first 16 items with spaces between them, followed by an ellipsis if there are more.
pub fn few(items: &[impl Say]) -> impl Say {
    const SHOWN: usize = 16;
    phrase(move |lang, f| {
        joined(&items[..items.len().min(SHOWN)], " ").say(lang, f)?;
        f.write_str(if items.len() > SHOWN { " …" } else { "" })
    })
}

/// A text with its first letter in upper case.
#[doc(hidden)]
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Whether a character could steer a terminal or reorder the text around it.
#[inline]
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with its unprintable characters written as escapes.
pub fn escaped(text: &str) -> impl Say {
    phrase(move |_, f| {
        for c in text.chars() {
            if is_unprintable(c) {
                write!(f, "{}", c.escape_default())?;
            } else {
                f.write_char(c)?;
            }
        }
        Ok(())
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
