//! Reading boards for a binding.

use std::io::{Cursor, Read};

use garns::{ReadOptions, Reader};

use crate::board::LoadedBoard;
use crate::failure::Failure;
use crate::messages::parse_request;
use crate::messages::requests::ReadSettings;

/// The boards of one text.
pub struct Boards(Reader<'static>);

impl Boards {
    /// Starts on `input`. `settings` is JSON, and may give the `format`, `alphabet`, `blank` and `box`.
    pub fn new(input: impl Read + Send + 'static, settings: &str) -> Result<Self, Failure> {
        Ok(Boards(Reader::with_options(input, options(settings)?)))
    }

    /// The one board in `bytes`: the user's own text if `from_text`, or else JSON of the user's data.
    pub fn single(bytes: Vec<u8>, from_text: bool, settings: &str) -> Result<LoadedBoard, Failure> {
        let mut options = options(settings)?;
        if !from_text {
            options = options.for_program_data(&bytes);
        }
        match Reader::with_options(Cursor::new(bytes), options).single() {
            Ok(draft) => Ok(LoadedBoard { draft, from_text }),
            Err(error) => Err(Failure::from(error).with_place_if(from_text)),
        }
    }

    /// The next board, or `None` at the end. The boards after a failure still follow.
    pub fn take(&mut self) -> Result<Option<LoadedBoard>, Failure> {
        let draft = self.0.next().transpose()?;
        Ok(draft.map(|draft| LoadedBoard {
            draft,
            from_text: true,
        }))
    }
}

fn options(settings: &str) -> Result<ReadOptions, Failure> {
    let settings: ReadSettings = parse_request(settings)?;
    let mut options = ReadOptions::new();
    if let Some(name) = settings.format {
        options = options.format(name.parse()?);
    }
    if let Some(symbols) = settings.alphabet {
        options = options.alphabet(&symbols)?;
    }
    if let Some(mark) = settings.blank {
        options = options.blank(mark);
    }
    if let Some((rows, cols)) = settings.r#box {
        options = options.box_shape(rows, cols)?;
    }
    Ok(options)
}
