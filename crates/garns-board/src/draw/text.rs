//! Measures and wraps text without a font, so that it is laid out alike in a PDF and in a browser.

/// Bold letters are at most this much wider than plain ones.
pub const BOLD_WIDTH: f32 = 1.16;

/// The width of a text at size 1. It errs on the wide side for DejaVu Sans, which is itself wider than the
/// fonts of browsers.
pub fn text_width(text: &str) -> f32 {
    let letter_width = |letter: char| match letter {
        ' ' | 'i' | 'í' | 'j' | 'l' | 'I' | 'J' | '.' | ',' | ':' | ';' | '\'' | '·' => 0.33,
        'f' | 'r' | 't' | '-' | '(' | ')' | '!' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.0,
        'a'..='z' | '0'..='9' | 'ß'..='ÿ' => 0.64,
        ..='\u{24f}' => 0.84,
        _ if letter.is_lowercase() => 0.76,
        _ => 1.0,
    };
    text.chars().map(letter_width).sum()
}

/// Breaks a text into lines that are at most `room` wide at size 1. A word is only broken if it is wider than that.
pub fn wrapped(text: &str, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if let Some(line) = lines.last_mut()
            && text_width(line) + text_width(" ") + text_width(word) <= room
        {
            line.extend([" ", word]);
            continue;
        }
        let mut line = String::new();
        for letter in word.matches(|_| true) {
            if !line.is_empty() && text_width(&line) + text_width(letter) > room {
                lines.push(std::mem::take(&mut line));
            }
            line += letter;
        }
        lines.push(line);
    }
    lines
}
