use std::io::Read;

use garns::{Draft, ReadOptions, Reader};
use serde::Deserialize;

use crate::{Failure, request};

#[derive(Deserialize)]
struct Settings {
    format: Option<String>,
    alphabet: Option<String>,
    blank: Option<char>,
    #[serde(rename = "box")]
    box_shape: Option<(u16, u16)>,
}

/// The boards of one input.
pub struct Boards(Reader<'static>);

impl Boards {
    /// Starts on `input`. `settings` may give the `format`, `alphabet`, `blank` and `box`.
    pub fn new(input: impl Read + Send + 'static, settings: &str) -> Result<Self, Failure> {
        let Settings {
            format,
            alphabet,
            blank,
            box_shape,
        } = request(settings)?;
        let mut options = ReadOptions::new();
        if let Some(name) = format {
            options = options.format(name.parse()?);
        }
        if let Some(symbols) = alphabet {
            options = options.alphabet(&symbols)?;
        }
        if let Some(mark) = blank {
            options = options.blank(mark);
        }
        if let Some((rows, cols)) = box_shape {
            options = options.box_shape(rows, cols)?;
        }
        Ok(Boards(Reader::with_options(input, options)))
    }

    /// The one board in the input.
    pub fn single(self) -> Result<Draft, Failure> {
        Ok(self.0.single()?)
    }

    /// The next board, or `None` at the end. The boards after a failure still follow.
    pub fn take(&mut self) -> Result<Option<Draft>, Failure> {
        Ok(self.0.next().transpose()?)
    }
}
