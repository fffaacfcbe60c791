//! The macro with which the crates of Garns declare their messages in every language.
//!
//! Its syntax changes whenever Garns learns a language, so it is kept out of the stable interface
//! of the `garns` crate. The code that it generates uses `garns::phrase`.

/// Declares messages, each as a function that returns a `garns::phrase::Say`.
///
/// ```text
/// catalogue! {
///     no_cage_at(cell) { en: "no cage holds {cell}", es: "ninguna jaula contiene {cell}" }
/// }
/// ```
///
/// This declares `fn no_cage_at(cell: impl Say) -> impl Say`. The compiler checks that each
/// translation uses exactly the message's arguments. The macro also generates a test, which fails
/// if a translation is empty or is a copy of the English.
#[macro_export]
macro_rules! catalogue {
    ($($name:ident($($arg:ident),*) { en: $en:literal, es: $es:literal $(,)? })*) => {
        $(#[allow(clippy::too_many_arguments, reason = "a message takes all that it names")]
        pub(crate) fn $name($($arg: impl ::garns::phrase::Say),*) -> impl ::garns::phrase::Say {
            ::garns::phrase::phrase(move |lang, f| {
                $(let $arg = ::garns::phrase::Say::in_lang(&$arg, lang);)*
                match lang {
                    ::garns::Lang::Spanish => write!(f, $es $(, $arg = $arg)*),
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
