//! Finds the formulas of an .ods file that were saved without their values.
//!
//! A formula whose result is the empty string may have no value either. The only difference is that
//! its cell contains a paragraph element. `calamine` does not expose that, so this module reads the
//! XML itself.

use std::collections::BTreeMap;
use std::io::{BufReader, Read};

use garns::Error;
use quick_xml::events::{BytesStart, Event};

use crate::damaged;
use crate::limits::Table;

/// The rows and columns of such formulas, counted from 0, by the position of their sheet.
pub(crate) fn without_values(
    content: impl Read,
) -> Result<BTreeMap<usize, Vec<(u32, u32)>>, Error> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut found, mut buffer) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    let (mut sheet, mut table, mut lacks_value) = (0, Table::default(), false);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => {
                table.enter(&tag);
                lacks_value = has(&tag, "table:formula") && !has(&tag, "office:value-type");
            }
            Event::End(tag) if tag.name().as_ref() == "table:table" => {
                (sheet, table) = (sheet + 1, Table::default());
            }
            Event::End(_) if std::mem::take(&mut lacks_value) => {
                found.entry(sheet).or_default().push(table.position());
            }
            Event::Eof => return Ok(found),
            _ => {}
        }
    }
}

fn has(tag: &BytesStart, attribute: &str) -> bool {
    matches!(tag.try_get_attribute(attribute), Ok(Some(_)))
}
