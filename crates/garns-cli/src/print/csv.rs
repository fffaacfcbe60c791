//! Fields of CSV.

/// A text as one field, in quotes if it needs them.
pub fn field(text: &str, delimiter: char) -> String {
    if text.contains([delimiter, '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.to_owned()
    }
}

/// The same for a user's text. An apostrophe comes before one that a spreadsheet would run as a formula or turn into a date, and the
/// quotes keep it whole where the spreadsheet splits at another delimiter.
pub fn text_field(text: &str) -> String {
    let text = text.replace(garns::phrase::is_unprintable, " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_like_number = !text.contains(char::is_alphabetic) && !text.is_empty();
    let is_plain_number = text
        .parse::<u32>()
        .is_ok_and(|number| number.to_string() == text);
    let text = if is_formula || is_like_number && !is_plain_number {
        format!("'{text}")
    } else {
        text
    };
    field(&text, if text.contains(';') { ';' } else { ',' })
}
