//! Enums whose cases have names, such as the grade `easy`.

/// Declares an enum, and the name of each case in JSON and on the command line.
///
/// ```text
/// named_enum! {
///     pub enum Paper { A4 = "a4", Letter = "letter" }
/// }
/// ```
///
/// The enum gets a method `name`, implements [`Named`], and serialises as its name. `cargo xtask types`
/// finds these declarations, and writes the same names for Python and TypeScript.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $enum:ident { $($(#[$about:meta])* $case:ident = $name:literal),* $(,)? }
    ) => {
        $(#[$attribute])*
        pub enum $enum { $($(#[$about])* $case),* }

        impl $enum {
            /// Its name in JSON and on the command line.
            pub fn name(self) -> &'static str {
                <Self as $crate::Named>::NAMES[self as usize]
            }
        }

        impl $crate::Named for $enum {
            const ALL: &[Self] = &[$($enum::$case),*];
            const NAMES: &[&str] = &[$($name),*];
        }

        impl ::serde::Serialize for $enum {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}

/// An enum that [`named_enum!`] declared.
#[doc(hidden)]
pub trait Named: Copy + 'static {
    /// Every case, in the order of their declaration.
    const ALL: &[Self];
    /// Their names, in the same order.
    const NAMES: &[&str];

    /// The case that has this name, in either letter case.
    fn named(name: &str) -> Option<Self> {
        let mut names = Self::NAMES.iter();
        let position = names.position(|own| own.eq_ignore_ascii_case(name))?;
        Some(Self::ALL[position])
    }
}
