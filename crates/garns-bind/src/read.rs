//! Reading boards for a binding, and writing them back.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use garns::{Error, ReadOptions, Reader};
use garns_scan::is_picture;

use crate::answers::{Answer, Revision, to_json};
use crate::board::LoadedBoard;
use crate::failure::Failure;
use crate::requests::{FileRequest, ReadSettings, parse_request};
use crate::say;

/// This many bytes tell a picture from a text.
const HEAD_BYTES: u64 = 1024;
/// Workbooks are zip archives.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The boards of one text.
pub struct Boards(Source);

enum Source {
    Text(Box<Reader<'static>>),
    /// The input is no text. Its failure is given once, in the place of its first board.
    Refused(Option<Failure>),
}

impl Boards {
    /// Starts on `input`. `settings` is JSON, and may give the `format`, `alphabet`, `blank`, `box` and
    /// `layout`.
    pub fn new(mut input: impl Read + Send + 'static, settings: &str) -> Result<Self, Failure> {
        let options = options(settings)?;
        let mut head = Vec::new();
        let checked = match input.by_ref().take(HEAD_BYTES).read_to_end(&mut head) {
            Ok(_) => require_text(&head),
            Err(error) => Err(Error::from(error).into()),
        };
        if let Err(failure) = checked {
            return Ok(Boards(Source::Refused(Some(failure))));
        }
        let reader = Reader::with_options(Cursor::new(head).chain(input), options);
        Ok(Boards(Source::Text(Box::new(reader))))
    }

    /// The one board in `bytes`: the user's own text if `from_text`, or else JSON of the user's data.
    pub fn single(bytes: Vec<u8>, from_text: bool, settings: &str) -> Result<LoadedBoard, Failure> {
        require_text(&bytes)?;
        let mut options = options(settings)?;
        if !from_text {
            options = options.for_program_data(&bytes);
        }
        match Reader::with_options(Cursor::new(bytes), options).single() {
            Ok(draft) => Ok(LoadedBoard { draft, from_text }),
            Err(error) => Err(Failure::from(error).with_place_if(from_text)),
        }
    }

    /// Passes over this many boards, whether they can be read or not.
    pub fn skip(&mut self, count: usize) {
        if let Source::Text(reader) = &mut self.0 {
            reader.by_ref().take(count).for_each(drop);
        }
    }

    /// The next board, or `None` at the end. The boards after a failure still follow.
    pub fn take(&mut self) -> Result<Option<LoadedBoard>, Failure> {
        let draft = match &mut self.0 {
            Source::Text(reader) => reader.next().transpose()?,
            Source::Refused(failure) => return failure.take().map_or(Ok(None), Err),
        };
        Ok(draft.map(|draft| LoadedBoard {
            draft,
            from_text: true,
        }))
    }
}

/// Answers a request to change boards in the file `bytes`.
pub fn revise(bytes: &[u8], settings: &str, request: &str) -> Result<String, Failure> {
    require_text(bytes)?;
    let FileRequest::Revise(request) = parse_request(request)?;
    let mut boards = BTreeMap::new();
    for changed in request.boards {
        let loaded = Boards::single(changed.board.into_bytes(), false, "{}")?;
        boards.insert(changed.position, loaded.draft);
    }
    let revision = garns::revise(bytes, &options(settings)?, &boards)?;
    to_json(Answer::Revise(Revision {
        text: revision.text().to_owned(),
        unwritten: revision.unwritten().to_vec(),
    }))
}

fn require_text(head: &[u8]) -> Result<(), Failure> {
    if is_picture(head) {
        return Err(Failure::input(say::picture_needs_scan()));
    }
    if head.starts_with(ZIP_SIGNATURE) {
        return Err(Failure::input(say::workbook_needs_csv()));
    }
    Ok(())
}

fn options(settings: &str) -> Result<ReadOptions, Failure> {
    let settings: ReadSettings = parse_request(settings)?;
    let mut options = ReadOptions::new().labels_as_titles(settings.labels_as_titles == Some(true));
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
    if let Some(layout) = settings.layout {
        options = options.layout(layout.parse()?);
    }
    Ok(options)
}
