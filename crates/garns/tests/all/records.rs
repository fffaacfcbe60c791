//! Cutting files into records: nothing is lost, and any choice of the records reads as those boards.

use std::io::Write;

use garns::batch::{Record, Verdict};
use garns::{Board, OutputFormat, Reader, Writer};

const LINES: [&str; 3] = [
    ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5.",
    "..27.9.3.73....49..9..1...71..5.7..2..9.6.1..2..1.4..99...7..1..81....24.4.2.19..",
    ".2..3..188.....6...31...9...7...3...9.5.2.7.4...7...9...4...86...3.....978..4..2.",
];

fn boards_in(text: &[u8]) -> Vec<Board> {
    let boards = Reader::new(text).map(|draft| draft.unwrap().into_board().unwrap());
    boards.collect()
}

/// The shared text with the records that `keeps` picks by their position.
fn choose(text: &[u8], keeps: impl Fn(usize) -> bool) -> Vec<u8> {
    let (mut chosen, mut position, mut is_first) = (Vec::new(), 0, true);
    for record in Reader::new(text).puzzle_records() {
        chosen.extend(record.shared_text());
        is_first |= !record.shared_text().is_empty();
        let texts = match record.verdicts() {
            [] => Vec::new(),
            [Ok(Verdict::Clean(_))] => record.texts_of_run(),
            _ if is_first => vec![record.text_as_first()],
            _ => vec![record.text()],
        };
        for text in texts {
            if keeps(position) {
                chosen.extend(text);
                is_first = false;
            }
            position += 1;
        }
    }
    chosen
}

fn filled(template: &str) -> String {
    let lines = ["$1", "$2", "$3"].into_iter().zip(LINES);
    lines.fold(template.to_owned(), |text, (name, line)| {
        text.replace(name, line)
    })
}

fn without_second(template: &str) -> String {
    String::from_utf8(choose(filled(template).as_bytes(), |position| {
        position != 1
    }))
    .unwrap()
}

fn without_first(template: &str) -> String {
    String::from_utf8(choose(filled(template).as_bytes(), |position| {
        position != 0
    }))
    .unwrap()
}

#[test]
fn any_choice_of_records_reads_as_those_boards() {
    let mut files = Vec::new();
    for format in "sized line grid csv json fpuzzles sdx hodoku".split(' ') {
        let (mut writer, mut file) = (
            Writer::new(format.parse::<OutputFormat>().unwrap()),
            Vec::new(),
        );
        for line in LINES {
            writer.write(&line.parse().unwrap(), &mut file).unwrap();
        }
        files.push(String::from_utf8(file).unwrap());
    }
    files.extend([
        "\u{feff}id;puzzle\r\n1;$1\r\n2;$2\r\n3;$3",
        "[\"$1\",\"$2\",\"$3\"]",
        "{\"é\": 1, \"puzzles\": [\n  {\"id\": \"ñ\", \"puzzle\": \"$1\"},\n  {\"puzzle\": \"$2\"}, {\"puzzle\": \"$3\"}\n]}\n",
        "[[\"$1\", \"$2\"],\n [\"$3\"]]\n",
        "<opensudoku><name>A</name>\n<game data=\"$1\"></game>\n<game data=\"$2\"/><game data=\"$3\">\n</game>\n</opensudoku>\n",
    ].map(filled));
    files.push(filled("# many\n") + &filled("$1 a\n$2 b\n# note\n$3 c\n").repeat(40));
    for file in files {
        let all = boards_in(file.as_bytes());
        assert_eq!(choose(file.as_bytes(), |_| true), file.as_bytes(), "{file}");
        for choice in 1..7 {
            let keeps = |position| choice >> (position % 3) & 1 == 1;
            let expected: Vec<_> = (0..all.len())
                .filter(|&nth| keeps(nth))
                .map(|nth| all[nth].clone())
                .collect();
            assert_eq!(
                boards_in(&choose(file.as_bytes(), keeps)),
                expected,
                "{choice} of {file}"
            );
        }
    }
}

#[test]
fn a_header_stays_and_a_title_goes_with_its_board() {
    assert_eq!(
        without_first("id,puzzle\n1,$1\n# x\n2,$2\n"),
        filled("id,puzzle\n# x\n2,$2\n")
    );
    assert_eq!(
        without_first("# All\n# 1\n$1\n# 2\n$2\n"),
        filled("# All\n# 2\n$2\n")
    );
    assert_eq!(without_first("# A\n1\n1\n# B\n1\n.\n"), "# B\n1\n.\n");
    assert_eq!(
        without_second("1\n1\n\n# B\n1\n.\n\n# C\n1\n1\n"),
        "1\n1\n\n# C\n1\n1\n"
    );
}

#[test]
fn a_list_keeps_its_commas_right() {
    assert_eq!(without_first("[\"$1\", \"$2\"]"), filled("[ \"$2\"]"));
    assert_eq!(
        without_second("[\"$1\", null, \"$2\"]"),
        filled("[\"$1\", \"$2\"]")
    );
    assert_eq!(without_first("[{\"a\": 1},\"$1\"]"), filled("[\"$1\"]"));
    assert_eq!(without_second("[\"$1\", null]"), filled("[\"$1\"]"));
}

#[test]
fn what_cannot_be_read_takes_all_its_lines_with_it() {
    let stray = "5 3 . . 7 . 1 . 4\n";
    assert_eq!(
        without_second(&format!("$1\n\n{stray}{stray}\n$2\n")),
        filled("$1\n\n$2\n")
    );
    assert_eq!(
        without_second(&format!("$1\n\n{stray}{stray}")),
        filled("$1\n")
    );
}

#[test]
fn an_open_quote_in_what_cannot_be_read_ends_with_the_input() {
    let text = b"{\"garns\":1,\"size\":4,\"a\":,\"\n";
    let records = Reader::new(&text[..]).records();
    let texts: Vec<u8> = records.flat_map(|record| record.text().to_vec()).collect();
    assert_eq!(texts, text);
}

#[test]
fn no_byte_of_any_sample_is_lost() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading");
    for entry in folder.read_dir().unwrap() {
        let file = std::fs::read(entry.unwrap().path()).unwrap();
        let records: Vec<Record> = Reader::new(&file[..]).records().collect();
        let texts = records
            .iter()
            .flat_map(|record| [record.shared_text(), record.text()]);
        assert_eq!(
            String::from_utf8_lossy(&texts.collect::<Vec<_>>().concat()),
            String::from_utf8_lossy(&file)
        );
        let verdicts: usize = records.iter().map(|record| record.verdicts().len()).sum();
        assert_eq!(verdicts, Reader::new(&file[..]).verdicts().count());
    }
}

#[test]
fn gzip_is_unpacked_and_a_cut_stream_is_reported() {
    let text = filled("$1\n$2\n$3\n").repeat(1000);
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    let packed = encoder.finish().unwrap();
    assert_eq!(
        choose(&packed.repeat(2), |_| true),
        text.repeat(2).as_bytes()
    );
    let last = Reader::new(&packed[..packed.len() - 20]).verdicts().last();
    assert_eq!(last.unwrap().unwrap_err().kind(), garns::ErrorKind::Io);
}

#[test]
fn cells_after_the_end_of_xml_are_reported() {
    let text = filled("<opensudoku><game data=\"$1\"/></opensudoku>\n$2\n");
    let results: Vec<bool> = Reader::new(text.as_bytes())
        .map(|draft| draft.is_ok())
        .collect();
    assert_eq!(results, [true, false]);
}

#[test]
fn a_small_cut_gzip_gives_the_boards_before_the_cut() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    (encoder.write_all(filled("$1\n$2\n$3\n").repeat(10).as_bytes())).unwrap();
    let packed = encoder.finish().unwrap();
    let cut = &packed[..packed.len() - 50];
    let results: Vec<bool> = Reader::new(cut).map(|draft| draft.is_ok()).collect();
    assert_eq!(results, [vec![true; 29], vec![false]].concat());
    assert_eq!(
        choose(cut, |position| position < 29),
        filled("$1\n$2\n$3\n").repeat(10).as_bytes()[..29 * 82]
    );
}

#[test]
fn a_record_goes_on_to_the_quote_that_closes_its_field() {
    let file = "id,puzzle,note\n1,$1,\"two \"\"\nlines\"\n2,$2,5\" wide\n3,$3,\"a\nb\"\n";
    assert_eq!(
        without_first(file),
        filled("id,puzzle,note\n2,$2,5\" wide\n3,$3,\"a\nb\"\n")
    );
    let rows = "1,$1,x\n2,$2,\"two\nlines\"\n".repeat(20);
    let long = filled(&format!("id,puzzle,note\n{rows}"));
    assert_eq!(
        choose(long.as_bytes(), |position| position % 2 == 0),
        filled(&format!("id,puzzle,note\n{}", "1,$1,x\n".repeat(20))).as_bytes()
    );
}

#[test]
fn a_quoted_line_break_before_the_puzzle_tears_no_record() {
    let file = "id,note,puzzle\n1,ok,$1\n2,\"No. 12, 1998\nsecond line\",$2\n3,ok,$3\n";
    assert_eq!(
        without_second(file),
        filled("id,note,puzzle\n1,ok,$1\n3,ok,$3\n")
    );
}

#[test]
fn a_caption_goes_with_the_grid_that_it_touches() {
    let grid = |line: &str| {
        (0..9)
            .map(|row| format!("{}\n", &line[9 * row..][..9]))
            .collect::<String>()
    };
    let [first, second, third] = LINES.map(grid);
    let below = without_second(&format!(
        "{first}By Ana\n\n{second}By Luis\n\n{third}By Eva\n"
    ));
    assert_eq!(below, format!("{first}By Ana\n\n{third}By Eva\n"));
    let above = without_second(&format!(
        "By Ana\n{first}\nBy Luis\n{second}\nBy Eva\n{third}"
    ));
    assert_eq!(above, format!("By Ana\n{first}\nBy Eva\n{third}"));
}
