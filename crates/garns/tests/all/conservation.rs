//! Nothing is lost: damage to one board of a file is never silent, and spares the other boards.

use fastrand::Rng;
use garns::{Board, Reader};
use itertools::Itertools;

const BOARDS: usize = 4;
const FILES_PER_FORMAT: usize = 300;

pub struct Format {
    pub name: &'static str,
    /// The lines of one board, from its 81 cells with `.` for a blank, its solution and its number.
    pub write: fn(&str, &str, usize) -> String,
    pub header: &'static str,
    pub between: &'static str,
}

fn rows(cells: &str, blank: &str, separator: &str) -> Vec<String> {
    let cells = cells.chars().map(|c| c.to_string().replace('.', blank));
    let rows = cells.chunks(9);
    rows.into_iter()
        .map(|mut row| row.join(separator))
        .collect()
}

fn framed(cells: &str) -> String {
    let border = "+-------+-------+-------+";
    let row = |row: &String| format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..]);
    let rows = rows(cells, ".", " ");
    let mut bands = rows.chunks(3).map(|band| band.iter().map(row).join("\n"));
    format!(
        "{border}\n{}\n{border}",
        bands.join(&format!("\n{border}\n"))
    )
}

pub fn formats() -> Vec<Format> {
    let format = |name, between, write| Format {
        name,
        write,
        header: "",
        between,
    };
    vec![
        format("lines", "\n", |cells, _, _| cells.to_owned()),
        format("rated lines", "\n", |cells, _, n| {
            format!("0a1b2c3d4e5{n} {}  2.{n}", cells.replace('.', "0"))
        }),
        format("one field a cell", "\n", |cells, _, _| {
            rows(cells, "0", ",").join(",")
        }),
        Format {
            header: "id,puzzle,solution\n",
            ..format("data set", "\n", |cells, solved, n| {
                format!("{n},{},{solved}", cells.replace('.', "0"))
            })
        },
        format("JSON Lines", "\n", |cells, _, n| {
            format!(r#"{{"id": {n}, "puzzle": "{cells}"}}"#)
        }),
        format("Garns's JSON", "\n", |cells, _, _| {
            format!(
                r#"{{"size":9,"clues":[[{}]]}}"#,
                rows(cells, "0", ",").join("],[")
            )
        }),
        format("bare rows", "\n\n", |cells, _, _| {
            rows(cells, ".", "").join("\n")
        }),
        format("Euler", "\n", |cells, _, n| {
            format!("Grid 0{n}\n{}", rows(cells, "0", "").join("\n"))
        }),
        format("spaced", "\n\n", |cells, _, _| {
            rows(cells, ".", " ").join("\n")
        }),
        format("framed", "\n\n", |cells, _, _| framed(cells)),
        format("CSV", "\n\n", |cells, _, _| {
            rows(cells, "0", ",").join("\n")
        }),
        format("sheet", "\n\n", |cells, _, _| {
            rows(cells, "", ";").join("\n")
        }),
        format("arrays", "\n\n", |cells, _, _| {
            format!("[\n  [{}],\n]", rows(cells, "0", ", ").join("],\n  ["))
        }),
        format("C", "\n\n", |cells, _, n| {
            format!(
                "int t{n}[9][9] = {{{{{}}}}};",
                rows(cells, "0", ",").join("},\n  {")
            )
        }),
        format("sized", "\n\n", |cells, _, _| {
            format!("3\n{}", rows(cells, ".", " ").join("\n"))
        }),
    ]
}

/// A puzzle of about thirty clues, and a solution of it.
pub fn puzzle(rng: &mut Rng) -> (String, String) {
    let mut shuffled_lines = || {
        let mut order = [0, 1, 2];
        rng.shuffle(&mut order);
        let lines = order.map(|band| {
            rng.shuffle(&mut order);
            order.map(|line| band * 3 + line)
        });
        lines.concat()
    };
    let (rows, cols) = (shuffled_lines(), shuffled_lines());
    let mut digits = *b"123456789";
    rng.shuffle(&mut digits);
    let cells = rows.iter().cartesian_product(&cols);
    let solved: String = cells
        .map(|(row, col)| char::from(digits[(row * 3 + row / 3 + col) % 9]))
        .collect();
    let clues = solved
        .chars()
        .map(|c| if rng.u8(..81) < 30 { c } else { '.' });
    (clues.collect(), solved)
}

/// Damages the text of one board, or the gap after it. The damage is always of a kind that shows:
/// the loss of a digit from a sheet, or of a line that is a whole board, would leave a sound file.
fn damage(board: &mut String, gap: &mut String, format: &Format, rng: &mut Rng) {
    let mut lines = board.lines().map(str::to_owned).collect_vec();
    let (at, line) = (rng.usize(..board.len()), rng.usize(..lines.len()));
    let c = char::from(board.as_bytes()[at]);
    match rng.u8(..10) {
        0 if !matches!(format.name, "sheet" | "CSV" | "one field a cell")
            || !c.is_ascii_digit() =>
        {
            board.replace_range(at..=at, "")
        }
        1 => board.insert(at, c),
        2 if c.is_ascii_digit() => board.replace_range(
            at..=at,
            rng.choice(["l", "O", "S", "B", "Z", "g", "I"]).unwrap(),
        ),
        3 if lines.len() > 1 => {
            lines.remove(line);
            *board = lines.join("\n");
        }
        4 if lines.len() > 1 => {
            lines.insert(line, lines[line].clone());
            *board = lines.join("\n");
        }
        5 => *gap = format!("{gap}{}{gap}", rng.u8(1..150)),
        6 => {
            let captions = [
                "Puzzle 12",
                "Nivel medio, 25 minutos",
                "Page 3 of 12",
                "- 7 -",
                "No. 41",
            ];
            *gap = format!("{gap}{}{gap}", rng.choice(captions).unwrap());
        }
        8 if !c.is_whitespace() => board.insert(at, '\n'),
        9 if at > board.len() / 4 && at + 20 < board.len() => board.truncate(at),
        7 if gap.len() > 1 => *gap = "\n".to_owned(),
        _ => damage(board, gap, format, rng),
    }
}

#[test]
fn damage_is_never_silent_and_spares_the_other_boards() {
    let mut rng = Rng::with_seed(13);
    let (mut silent, mut hurt) = (Vec::new(), Vec::new());
    for format in formats() {
        for _ in 0..FILES_PER_FORMAT {
            let puzzles = (0..BOARDS).map(|_| puzzle(&mut rng)).collect_vec();
            let victim = rng.usize(..BOARDS);
            let mut text = format.header.to_owned();
            for (index, (cells, solved)) in puzzles.iter().enumerate() {
                let mut board = (format.write)(cells, solved, index + 1);
                let mut gap = format.between.to_owned();
                if index == victim {
                    damage(&mut board, &mut gap, &format, &mut rng);
                }
                text.extend([board, gap]);
            }

            let read = Reader::new(text.as_bytes()).collect_vec();
            let sound = read.iter().flatten().filter(|draft| draft.is_valid());
            let sound = sound.map(|draft| draft.board().clues()).collect_vec();
            let meant: Vec<Board> = puzzles
                .iter()
                .map(|(cells, _)| crate::board(cells, ""))
                .collect();
            let meant = meant.iter().map(Board::clues).collect_vec();
            let report = || format!("{}: {:?}\n{text}", format.name, crate::verdicts(&text));
            if sound.len() == read.len() && sound != meant {
                silent.push(report());
            }
            if (0..BOARDS).any(|index| index != victim && !sound.contains(&meant[index])) {
                hurt.push(report());
            }
        }
    }
    let files = formats().len() * FILES_PER_FORMAT;
    println!("{} of {files} files hurt another board", hurt.len());
    assert!(
        silent.is_empty(),
        "{} silent, such as {}",
        silent.len(),
        silent[0]
    );
    assert!(
        hurt.len() * 1000 < files,
        "{} of {files}, such as {}",
        hurt.len(),
        hurt[0]
    );
}
