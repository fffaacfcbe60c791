//! The characters that are written in place of the numbers 1, 2, 3 and so on.

use std::str::FromStr;

use garns_base::phrase::quoted;
use garns_base::{Error, ErrorKind};

use crate::read::expand_alphabet;

mod say {
    garns_base::catalogue! {
        not_symbols(text) {
            en: "{text} is not a list of different letters or digits, such as A-P, 0-F or WORD",
            es: "{text} no es una lista de letras o dígitos distintos, como A-P, 0-F o LUNA",
        }
        too_few(symbols, size) {
            en: "a board of side {size} needs {size} symbols, and {symbols} were given",
            es: "un tablero de lado {size} necesita {size} símbolos, y se han dado {symbols}",
        }
    }
}

/// The letters or digits that stand for 1, 2, 3 and so on in what a [`Writer`](crate::Writer) writes.
/// They are given as a list or as ranges: `WORD`, `0-F`, `1-9A-G`.
///
/// ```
/// use garns::{OutputFormat, Writer};
///
/// let writer = Writer::new(OutputFormat::Line).symbols("A-D".parse()?)?;
/// assert_eq!(writer.text(&"123....2.1..4...".parse()?)?, "ABC....B.A..D...\n");
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols(Vec<char>);

impl FromStr for Symbols {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // Letters and digits need no escaping in any format.
        match expand_alphabet(text) {
            Some(symbols) if symbols.iter().all(|symbol| symbol.is_alphanumeric()) => {
                Ok(Symbols(symbols))
            }
            _ => Err(Error::argument(say::not_symbols(quoted(text)))),
        }
    }
}

impl Symbols {
    /// Refuses a board that has more values than there are symbols.
    #[doc(hidden)]
    pub fn require_enough(&self, size: u16) -> Result<(), Error> {
        if self.0.len() < size.into() {
            return Err(Error::new(
                ErrorKind::Argument,
                say::too_few(self.0.len(), size),
            ));
        }
        Ok(())
    }

    /// The symbol of a value, or a dot for 0.
    pub(crate) fn of(&self, value: u16) -> char {
        match value {
            0 => '.',
            _ => self.0[usize::from(value) - 1],
        }
    }
}

/// A value as its symbol if there are symbols, and otherwise as a number. An empty cell is a dot.
pub(crate) fn spelled(value: u16, symbols: Option<&Symbols>) -> String {
    match (symbols, value) {
        (Some(symbols), _) => symbols.of(value).into(),
        (None, 0) => ".".into(),
        (None, _) => value.to_string(),
    }
}
