//! One puzzle written in every way that people write it.

use itertools::Itertools;

pub const PUZZLE: &str =
    ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.";

/// The puzzle's rows, each as `row` makes it of its number and its cells, with `blank` for empty.
pub fn rows(blank: &str, row: impl Fn(usize, Vec<String>) -> String) -> Vec<String> {
    let cells = PUZZLE.chars().map(|c| {
        if c == '.' {
            blank.to_owned()
        } else {
            c.to_string()
        }
    });
    cells
        .chunks(9)
        .into_iter()
        .zip(1..)
        .map(|(cells, number)| row(number, cells.collect()))
        .collect()
}

fn grid(blank: &str, separator: &str) -> String {
    rows(blank, |_, cells| cells.join(separator)).join("\n")
}

fn boxes(cells: &[String], separator: &str, wall: &str) -> String {
    cells
        .chunks(3)
        .map(|three| three.join(separator))
        .join(wall)
}

fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3)
        .map(|band| band.join("\n"))
        .join(&format!("\n{rule}\n"))
}

fn array(blank: &str, [open, close]: [&str; 2], separator: &str, between: &str) -> String {
    let rows = rows(blank, |_, cells| {
        format!("{open}{}{close}", cells.join(separator))
    });
    format!("{open}{}{close}", rows.join(between))
}

pub fn fpuzzles() -> String {
    let cell = |text: &String| match text.as_str() {
        "." => "{}".to_owned(),
        value => format!(r#"{{"value":{value},"given":true}}"#),
    };
    let rows = rows(".", |_, cells| {
        format!("[{}]", cells.iter().map(cell).join(","))
    });
    format!(
        r#"{{"size":9,"title":"A <b> & \"c\"","grid":[{}]}}"#,
        rows.join(",")
    )
}

fn sudokumaker() -> String {
    let cell = |c| {
        if c == '.' {
            "{}".to_owned()
        } else {
            format!(r#"{{"given":true,"value":{c}}}"#)
        }
    };
    let (cells, regions) = (
        PUZZLE.chars().map(cell).join(","),
        (0..81).map(|i| i / 27 * 3 + i % 9 / 3).join(","),
    );
    let constraints =
        format!(r#"{{"type":0}},{{"type":1,"regions":[{regions}]}},{{"type":13,"disabled":true}}"#);
    format!(
        r#"{{"formatVersion":"1.5.0","puzzle":{{"cells":[{cells}],"constraints":[{constraints}]}}}}"#
    )
}

/// Each way, with its name.
pub fn spellings() -> Vec<(&'static str, String)> {
    let zeros = PUZZLE.replace('.', "0");
    let clues = PUZZLE.char_indices().filter(|&(_, c)| c != '.');
    let iss = clues
        .map(|(i, c)| format!("~R{}C{}_{c}", i / 9 + 1, i % 9 + 1))
        .join("");
    let framed = |blank, wall: &str| {
        rows(blank, |_, cells| {
            format!("{wall} {} {wall}", boxes(&cells, " ", &format!(" {wall} ")))
        })
    };
    let border = "+-------+-------+-------+";
    let packed = lz_str::compress_to_base64(&fpuzzles());
    let saved = zeros
        .chars()
        .map(|c| format!("{c}|-|{}|", u8::from(c == '0')))
        .join("");
    vec![
        ("sized", format!("3\n{}", grid(".", " "))),
        ("line", PUZZLE.to_owned()),
        (
            "line among fields",
            format!("0a1b2c3d4e5f {zeros}  7.2 # by Ana, 1998"),
        ),
        (
            "line after a hash",
            format!("{} {zeros}", "0123456789abcdef".repeat(4)),
        ),
        ("line after an id", format!("#12 {zeros}")),
        ("line after a count", format!("1\n{zeros}")),
        ("line with x", PUZZLE.replace('.', "x")),
        ("line with dashes", PUZZLE.replace('.', "-")),
        ("line with spaces", PUZZLE.replace('.', " ")),
        ("line of rows", grid(".", "").replace('\n', "/")),
        ("line of numbers", grid("0", ",").replace('\n', ",")),
        (
            "line in a link",
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        ),
        ("data set", format!("id,puzzle,rating\n17,\"{zeros}\",2.5")),
        ("bare rows", grid(".", "")),
        ("euler", format!("Grid 01\n{}", grid("0", ""))),
        ("dated", format!("2024-05-01\n{}", grid("0", ""))),
        (
            "sdk",
            format!("#AAna\n#B03-08-2006\n[Puzzle]\n{}", grid(".", "")),
        ),
        ("stars", grid("*", "")),
        ("dashes", grid("-", " ")),
        (
            "groups",
            banded(rows("0", |_, cells| boxes(&cells, "", " ")), ""),
        ),
        (
            "ss",
            banded(rows(".", |_, cells| boxes(&cells, "", "|")), "-----------"),
        ),
        (
            "forum",
            format!(
                "[code]\n{border}\n{}\n{border}\n[/code]",
                banded(framed(".", "|"), border)
            ),
        ),
        (
            "forum with spaces",
            format!("{border}\n{}\n{border}", banded(framed(" ", "|"), border)),
        ),
        (
            "quoted on a forum",
            rows(".", |_, cells| format!("> {}", cells.join(" "))).join("\n"),
        ),
        (
            "in touching tags",
            format!("[code]{}[/code]", grid(".", "")),
        ),
        (
            "with a remark",
            rows(".", |n, cells| {
                cells.join(" ") + if n == 4 { "  <- wrong here" } else { "" }
            })
            .join("\n"),
        ),
        ("numbered", format!("1\n{}", grid(".", ""))),
        (
            "tight markdown",
            rows("", |_, cells| format!("|{}|", cells.join("|"))).join("\n"),
        ),
        (
            "csv with a note",
            rows("", |n, cells| {
                cells.join(",") + if n == 2 { ",check this" } else { "," }
            })
            .join("\n"),
        ),
        ("line with brackets", format!("{PUZZLE} hard [\"x-wing\"]")),
        (
            "c with leading comments",
            format!(
                "int t[9][9] = {{\n{}\n}};",
                rows("0", |n, cells| format!(
                    "/* {n} */ {{{}}},",
                    cells.join(",")
                ))
                .join("\n")
            ),
        ),
        (
            "dotted border",
            format!(
                ".-------.-------.-------.\n{}",
                banded(framed(".", "|"), ":-------+-------+-------:")
            ),
        ),
        (
            "unicode",
            banded(framed("·", "│"), "├───────┼───────┼───────┤"),
        ),
        (
            "every cell boxed",
            rows(" ", |_, cells| {
                format!("║ {} ║\n╟───┼───╢", cells.join(" │ "))
            })
            .join("\n"),
        ),
        (
            "labelled",
            format!(
                "    1 2 3 4 5 6 7 8 9\n{}",
                rows(".", |n, cells| format!("{n} | {}", cells.join(" "))).join("\n")
            ),
        ),
        (
            "lettered",
            rows(".", |n, cells| {
                format!("{} | {}", &"_ABCDEFGHJ"[n..=n], cells.join(" "))
            })
            .join("\n"),
        ),
        (
            "markdown",
            format!(
                "{}|\n{}|\n{}",
                "|   ".repeat(9),
                "|:-:".repeat(9),
                rows(" ", |_, cells| format!("| {} |", cells.join(" | "))).join("\n")
            ),
        ),
        (
            "markdown with labels",
            format!(
                "|   |{}\n{}|\n{}",
                (1..=9).map(|n| format!(" c{n} |")).join(""),
                "|---".repeat(10),
                rows(".", |n, cells| format!("| r{n} | {} |", cells.join(" | "))).join("\n")
            ),
        ),
        ("csv", grid("", ",")),
        (
            "csv with a title",
            format!("Sudoku 12;;;;;;;;\n;;;;;;;;\n{}", grid("", ";")),
        ),
        (
            "csv with a header",
            format!("A,B,C,D,E,F,G,H,I\n{}", grid("0", ",")),
        ),
        (
            "csv with numbered columns",
            format!("1,2,3,4,5,6,7,8,9\n{}", grid("", ",")),
        ),
        (
            "csv with margins",
            rows("", |_, cells| format!(",{},,", cells.join(","))).join("\n"),
        ),
        (
            "csv with trailing rows",
            grid("", ",") + &"\n,,,,,,,,".repeat(700),
        ),
        (
            "csv in quotes",
            rows("", |_, cells| {
                cells.iter().map(|cell| format!("\"{cell}\"")).join(",")
            })
            .join("\n"),
        ),
        (
            "pandas",
            format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                rows("0", |n, cells| format!("{},{}.0", n - 1, cells.join(".0,"))).join("\n")
            ),
        ),
        (
            "decimal commas",
            rows("0", |_, cells| format!("{},0", cells.join(",0;"))).join("\n"),
        ),
        ("tabs", grid("", "\t")),
        ("json", array("0", ["[", "]"], ",", ",")),
        (
            "json, a cell a line",
            array("null", ["[\n", "\n]"], ",\n", ",\n"),
        ),
        (
            "json object",
            format!(
                r#"{{"id": 7, "puzzle": {}}}"#,
                array("0", ["[", "]"], ",", ",")
            ),
        ),
        (
            "json string",
            format!(r#"[{{"puzzle": "{PUZZLE}", "level": "easy"}}]"#),
        ),
        (
            "leetcode",
            format!(
                "board = \n[{}]",
                rows(".", |_, cells| format!("[\"{}\"]", cells.join("\",\""))).join("\n,")
            ),
        ),
        (
            "python",
            format!(
                "board = {}  # it's easy",
                array("None", ["(", ")"], ", ", ",  # row\n")
            ),
        ),
        (
            "python rows of text",
            format!("['{}']", grid(".", "").replace('\n', "',\n '")),
        ),
        (
            "printed rows",
            rows("0", |_, cells| format!("[{}]", cells.join(", "))).join("\n"),
        ),
        (
            "flat list",
            format!("[{}]", grid("-1", ", ").replace('\n', ",\n")),
        ),
        ("numpy", array("0.", ["[", "]"], " ", "\n ")),
        (
            "numpy repr",
            format!(
                "array({}, dtype=int8)",
                array("0", ["[", "]"], ", ", ",\n       ")
            ),
        ),
        (
            "c",
            format!(
                "#include <stdio.h>\nint main(void) {{\n  int tablero[9][9] = {};\n  return 0;\n}}",
                array("0", ["{", "}"], ",", ", /* fila 0 */\n")
            ),
        ),
        (
            "java",
            format!(
                "int[][] b = new int[][] {};",
                array("0", ["{", "}"], ", ", ", // 1\n new int[] ")
            ),
        ),
        (
            "opensudoku",
            format!(
                "<?xml version='1.0'?>\n<opensudoku>\n<name>a &amp; b</name>\n<game data='{zeros}' />\n</opensudoku>"
            ),
        ),
        (
            "opensudoku export",
            format!(
                "<opensudoku version=\"2\"><folder><game data=\"version: 1\n{saved}\"/></folder></opensudoku>"
            ),
        ),
        ("iss", format!(".{iss}.Shape~9x9")),
        ("f-puzzles", fpuzzles()),
        (
            "f-puzzles link",
            format!("https://f-puzzles.com/?load={packed}"),
        ),
        (
            "link with spaces for plus",
            format!("https://f-puzzles.com/?load={}", packed.replace('+', " ")),
        ),
        (
            "sudokupad link",
            format!(
                "https://sudokupad.app/fpuz{}?setting-x=1",
                packed.replace('+', "%2B").replace('/', "%2F")
            ),
        ),
        (
            "sudokumaker link",
            format!(
                "https://sudokumaker.app/?puzzle={}",
                lz_str::compress_to_encoded_uri_component(&sudokumaker())
            ),
        ),
    ]
}

/// A Killer in which each row is cut into three cages, in each string format.
pub fn killers() -> [String; 3] {
    let first_cells = || (0..81).step_by(3);
    let jsudoku = (0..81).map(|i| format!("{}:", 15 * 256 + i / 3)).join("");
    let iss = first_cells().map(|i| {
        format!(
            ".Cage~15{}",
            (i..i + 3)
                .map(|i| format!("~R{}C{}", i / 9 + 1, i % 9 + 1))
                .join("")
        )
    });
    let colours = (0..81).map(|i| 1 + i / 3 % 2).join("");
    [
        format!("3x3::k:{jsudoku}"),
        iss.collect_vec().join("\n"),
        format!(
            "https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{}",
            "150000".repeat(27)
        ),
    ]
}
