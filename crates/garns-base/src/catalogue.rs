//! The macro with which each crate declares its messages in every language.

/// Declares messages, each as a function that returns a [phrase](crate::phrase).
///
/// ```text
/// catalogue! {
///     no_cage_at(cell) { en: "no cage holds {cell}", es: "ninguna jaula contiene {cell}" }
/// }
/// ```
///
/// This declares `fn no_cage_at(cell: impl Say) -> impl Say`. It does not compile if a translation is
/// missing, is a copy of the English, or does not use exactly the message's arguments.
#[macro_export]
macro_rules! catalogue {
    ($($name:ident($($arg:ident),*) { en: $en:literal, es: $es:literal $(,)? })*) => {$(
        #[doc(hidden)]
        #[allow(clippy::too_many_arguments, reason = "a message takes all that it names")]
        pub fn $name($($arg: impl $crate::phrase::Say),*) -> impl $crate::phrase::Say {
            $crate::phrase::phrase(move |lang, f| {
                $(let $arg = $crate::phrase::Say::in_lang(&$arg, lang);)*
                f.write_fmt(lang.pick(
                    format_args!($en $(, $arg = $arg)*),
                    format_args!($es $(, $arg = $arg)*),
                ))
            })
        }

        const _: () = assert!(
            $crate::is_translation($en, $es),
            concat!("`", stringify!($name), "` is not translated"),
        );
    )*};
}

/// Whether `other` can be a translation of `english`: neither is empty, and they differ.
pub const fn is_translation(english: &str, other: &str) -> bool {
    let (english, other) = (english.as_bytes(), other.as_bytes());
    if english.trim_ascii().is_empty() || other.trim_ascii().is_empty() {
        return false;
    }
    let mut same = 0;
    while same < english.len() && same < other.len() && english[same] == other[same] {
        same += 1;
    }
    same < english.len() || same < other.len()
}

#[test]
fn a_copy_or_an_empty_text_is_no_translation() {
    assert!(is_translation("no", "no hay") && is_translation("row", "fila"));
    assert!(!is_translation("row", "row") && !is_translation("row", ""));
    assert!(!is_translation("row", " "));
}
