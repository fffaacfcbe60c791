//! The number that a title gives a puzzle, such as the 17 of "No. 17 · Level 3".

use super::Board;

/// A number after one of these words is some other number. They are in lower case, without a full stop.
const OTHER_NUMBERS: [&str; 17] = [
    "page",
    "pages",
    "p",
    "pág",
    "pag",
    "página",
    "páginas",
    "line",
    "línea",
    "level",
    "nivel",
    "difficulty",
    "dificultad",
    "of",
    "de",
    "del",
    "se",
];
/// A number after one of these is surely the puzzle's.
const LEADS: [&str; 7] = ["no", "nº", "n°", "n.º", "nr", "núm", "#"];
/// The numbers beside the name of a month are a date.
const MONTHS: &str = "january february march april may june july august september october november december \
    jan feb mar apr jun jul aug sep sept oct nov dec \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre ene abr ago dic";
const MOST_DIGITS: usize = 7;

impl Board {
    /// The number in its [title](Board::title), if that has one.
    pub fn number(&self) -> Option<u32> {
        number_in(self.title()?)
    }
}

/// The likeliest number of a puzzle in a caption. A time, a date or a size such as `9x9` is none.
#[doc(hidden)]
pub fn number_in(caption: &str) -> Option<u32> {
    let (mut best, mut before) = (None, "");
    let words: Vec<String> = caption.split_whitespace().map(str::to_lowercase).collect();
    for (index, word) in words.iter().enumerate() {
        let is_no_digit = |c: char| !c.is_ascii_digit();
        let rest = word.trim_start_matches(is_no_digit);
        let digits = rest.trim_end_matches(is_no_digit);
        let (prefix, suffix) = (&word[..word.len() - rest.len()], &rest[digits.len()..]);
        let lead = if prefix.is_empty() { before } else { prefix }.trim_end_matches(['.', ':']);
        if !digits.is_empty() && prefix.is_empty() && is_month(lead) {
            continue;
        }
        let is_day = suffix.is_empty() && starts_with_month(&words[index + 1..]);
        if is_day && !LEADS.contains(&lead) && parse(digits).is_some_and(|day| day <= 31) {
            continue;
        }
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
        // One digit that touches a word may be a letter that was misread.
        let is_apart = letters(suffix) == 0 && (digits.len() > 1 || letters(prefix) <= 2);
        if let Some(number) = parse(digits).filter(|_| is_apart && !OTHER_NUMBERS.contains(&lead)) {
            let rank = (
                LEADS.contains(&lead),
                letters(lead) == 0 || letters(prefix) == 0 || lead != prefix,
            );
            if best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, number));
            }
        }
        before = word;
    }
    best.map(|(_, number)| number)
}

fn is_month(word: &str) -> bool {
    let name = word.trim_end_matches(['.', ',', ':']);
    MONTHS.split(' ').any(|month| month == name)
}

/// Whether these words go on as a date does after its day, as in "March" or "de marzo".
fn starts_with_month(words: &[String]) -> bool {
    let mut words = words.iter().filter(|&word| word != "de" && word != "of");
    words.next().is_some_and(|word| is_month(word))
}

/// Digits, perhaps with a mark before the last three.
fn parse(digits: &str) -> Option<u32> {
    let digits = match digits.split_once(['.', ',']) {
        Some((high, low)) if low.len() == 3 => format!("{high}{low}"),
        _ => digits.to_owned(),
    };
    digits
        .parse()
        .ok()
        .filter(|&number| number > 0 && digits.len() <= MOST_DIGITS)
}

#[test]
fn a_caption_gives_its_number_and_no_other() {
    for (caption, number) in [
        ("17", Some(17)),
        ("Sudoku 9x9 #017", Some(17)),
        ("Nivel 3 · Sudoku n.º 1.204", Some(1204)),
        ("Book 2, No.17", Some(17)),
        ("12/03/2021 (17) 15:10", Some(17)),
        ("August 6, 2023: Thermo", None),
        ("6 August 2023: Thermo", None),
        ("Domingo, 12 de marzo del 2021", None),
        ("12 de marzo de 2021 · Sudoku 17", Some(17)),
        ("Marzo 2021", None),
        ("No. 17 March 2021", Some(17)),
        ("Sudoku 17, March 2021", Some(17)),
        ("Sudoku 204 de marzo", Some(204)),
        ("x0. 17", Some(17)),
        ("Solución en la página 45", None),
        ("Difficulty: 2/3", None),
        ("Faci1 5udoku", None),
    ] {
        assert_eq!(number_in(caption), number, "{caption}");
    }
}
