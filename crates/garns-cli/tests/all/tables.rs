//! The mark sheet of `check`, and the columns that `filter` adds.

use std::fs;

use super::{feed, garns, run};

const PUZZLE: &str = "123....2.1..4...";
const SOLUTION: &str = "1234341221434321";

fn nine_by_nines(count: usize) -> Vec<String> {
    let puzzles = run(&format!("generate --count {count} --seed 5 --to line"), "").out;
    puzzles.lines().map(Into::into).collect()
}

#[test]
fn a_mark_sheet_has_a_row_for_each_board_and_each_file_without_one() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("=cmd.txt", format!("{SOLUTION} +1, \"good\"\n")),
        ("b.txt", format!("{PUZZLE}\n113....2.1..4...\n")),
        ("c.txt", "Sorry, I forgot.".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let sheet = feed(
        garns("check --format csv =cmd.txt b.txt c.txt d.txt").current_dir(&folder),
        b"",
    );
    let rows: Vec<&str> = sheet.out.lines().collect();
    assert_eq!(
        rows[0],
        "source,index,line,title,valid,verdict,codes,empty_cells,message"
    );
    assert!(
        rows[1].starts_with("'=cmd.txt,1,1,'+1") && rows[1].ends_with(",true,valid,,0,"),
        "{}",
        rows[1]
    );
    assert_eq!(rows[2], "b.txt,1,1,,true,valid,,10,");
    assert!(
        rows[3].starts_with("b.txt,2,2,,false,faulty,\"r1,2 c3,2 b1,2\",10,"),
        "{}",
        rows[3]
    );
    assert!(rows[4].starts_with("c.txt,,,,false,no-board,"));
    assert_eq!(rows[5..], ["d.txt,,,,false,no-board,,,d.txt: no such file"]);

    let in_folder = feed(garns("check --format csv .").current_dir(&folder), b"");
    assert!(
        in_folder
            .out
            .ends_with("c.txt,,,,false,no-board,,,no board\n")
    );
    assert_eq!(
        run("check --format csv", nine_by_nines(20).join("\n"))
            .out
            .lines()
            .count(),
        21
    );
}

#[test]
fn columns_are_added_to_both_outputs_and_all_else_stays() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = &nine_by_nines(2)[..] else {
        panic!()
    };
    let count = |puzzle: &str| puzzle.matches(char::is_numeric).count();
    let table = format!(
        "id;puzzle;note\r\n1;{first};\"a;b\"\r\n2;{second};\"two\r\nlines\"\r\n3;{first}\r\n"
    );
    let mut command = garns("filter --distinct --add clue_count,reason --rejects bad.csv");
    let kept = feed(command.current_dir(&folder), table.as_bytes()).out;
    let (header, counts) = (
        "id;puzzle;note;clue_count;reason\r\n",
        [count(first), count(second)],
    );
    assert_eq!(
        kept,
        format!(
            "{header}1;{first};\"a;b\";{};\r\n2;{second};\"two\r\nlines\";{};\r\n",
            counts[0], counts[1]
        )
    );
    let rejects = fs::read_to_string(folder.path().join("bad.csv")).unwrap();
    assert_eq!(
        rejects,
        format!("{header}3;{first};;{};twin\r\n", counts[0])
    );

    let line = run(
        "filter --add solution,se,reason",
        format!("{{\"puzzle\": \"{PUZZLE}\" }}\n"),
    )
    .out;
    assert_eq!(
        line,
        format!(
            "{{\"puzzle\": \"{PUZZLE}\",\"solution\":\"{SOLUTION}\",\"se\":null,\"reason\":null }}\n"
        )
    );
    let grid = run("filter --add grade examples/valid.txt", "");
    assert_eq!((grid.status, grid.out.as_str()), (2, ""));
}

#[test]
fn a_table_with_added_columns_reads_as_the_same_puzzles() {
    for count in [1, 2, 30] {
        let puzzles = nine_by_nines(count);
        let lines = puzzles.join("\n") + "\n";
        let solved = run("filter --add solution", format!("puzzle\n{lines}")).out;
        let pairs = run("filter --add solution", &lines).out;
        let objects = puzzles
            .iter()
            .map(|puzzle| format!("{{\"puzzle\":\"{puzzle}\"}}\n"))
            .collect();
        for table in [
            format!("puzzle\n{lines}"),
            solved,
            lines.clone(),
            lines.replace('\n', " a remark\r\n"),
            format!("# Mine\n{}", lines.replace('\n', ";7\n")),
            format!("mission,clues\n{}", lines.replace('\n', ",30\n")),
            format!("quizzes,solutions\n{pairs}"),
            format!("given,full\n{pairs}"),
            pairs,
            objects,
            run("convert --to json", &lines).out,
        ] {
            for columns in [
                "canonical",
                "solution",
                "canonical,solution,clue_count,grade,se,effort,hardest,reason",
            ] {
                let extended = run(&format!("filter --add {columns}"), &table).out;
                assert_eq!(run("convert --to line", &extended).out, lines, "{extended}");
                assert_eq!(run("check --unique", &extended).status, 0, "{extended}");
            }
        }
    }
}

#[test]
fn a_header_is_written_only_where_it_is_needed() {
    let added =
        |columns: &str| run(&format!("filter --add {columns}"), format!("7,{PUZZLE}\n")).out;
    assert_eq!(added("solution"), format!("7,{PUZZLE},{SOLUTION}\n"));
    assert!(added("canonical").starts_with("column_1,puzzle,canonical\n7,"));
}

#[test]
fn a_row_that_would_be_misread_with_more_fields_is_refused() {
    let refused = run("filter --add grade", ".~R1C1_1~R2C2_2\n");
    assert_eq!((refused.status, refused.out.as_str()), (2, ""));
}

#[test]
fn a_stray_quote_does_not_move_the_new_columns() {
    for name in ["5\" grid", "\"5 grid", "\"5\" grid", "\"a,\"\"b\""] {
        let row = format!("{PUZZLE},{name},1");
        let table = run("filter --add clue_count", format!("puzzle,name,n\n{row}\n"));
        assert_eq!(table.out, format!("puzzle,name,n,clue_count\n{row},6\n"));
    }
}

#[test]
fn puzzles_that_share_a_solution_are_twins_by_solution() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = nine_by_nines(2);
    // Another clue makes another puzzle, and its canonical form has another grid of the same class.
    let solution = run("solve --to line", &puzzles[0]).out;
    let blank = puzzles[0].find('.').unwrap();
    let mut easier = puzzles[0].clone();
    easier.replace_range(blank..=blank, &solution[blank..=blank]);
    let twin = run("convert --canonical", easier).out;
    fs::write(folder.path().join("train.txt"), &twin).unwrap();
    let kept = |options: &str, input: &str| {
        feed(
            garns(&format!("filter {options}")).current_dir(&folder),
            input.as_bytes(),
        )
        .out
    };
    let both = puzzles.join("\n") + "\n";
    assert_eq!(kept("--not-in train.txt", &both), both);
    assert_eq!(
        kept("--not-in train.txt --by-solution", &both),
        format!("{}\n", puzzles[1])
    );
    assert_eq!(
        kept("--distinct --by-solution", &format!("{both}{twin}")),
        both
    );
}

#[test]
fn parquet_is_refused_with_a_way_on() {
    let run = run("check", b"PAR1\x15\x04\x15puzzle");
    assert!(
        run.status == 2 && run.err.contains("docs/python.md"),
        "{}",
        run.err
    );
}

#[test]
fn added_columns_never_stand_under_the_wrong_name() {
    let puzzle = &nine_by_nines(1)[0];
    let long_row = run(
        "filter --add grade",
        format!("id,puzzle,note\n1,{puzzle},Smith, John\n"),
    );
    assert_eq!(long_row.out, "id,puzzle,note,grade\n");
    assert!(long_row.err.contains("more fields than the header"));

    let lines = format!("{{\"puzzle\":\"{PUZZLE}\"}}\n{{\"puzzle\":\"{PUZZLE}\",\"grade\":5}}\n");
    assert!(
        run("filter --add grade", lines)
            .out
            .ends_with("\"grade\":5,\"garns_grade\":\"easy\"}\n")
    );

    let names = Vec::from_iter((0..81).map(|cell| format!("c{cell}"))).join(",");
    let cells = Vec::from_iter(puzzle.replace('.', "0").chars().map(String::from)).join(",");
    let wide = run(
        "filter --add grade,solution",
        format!("id,{names}\n") + &format!("1,{cells}\n").repeat(20),
    )
    .out;
    assert_eq!(
        run("convert --to line", wide).out,
        format!("{puzzle}\n").repeat(20)
    );

    let samurai = run(
        "filter --add solution",
        run("convert --to json examples/samurai.txt", "").out,
    )
    .out;
    assert_eq!(run("check --unique", samurai).status, 0);
}

#[test]
fn a_column_of_grids_is_no_title() {
    let table = run(
        "filter --add solution,canonical",
        format!("name,puzzle,solution\nMonday,{PUZZLE},{SOLUTION}\n"),
    )
    .out;
    assert!(
        run("check --format csv", table)
            .out
            .contains(",2,Monday,true,")
    );
}

#[test]
fn a_stated_solution_is_kept_or_its_loss_is_reported_once() {
    let wrong = SOLUTION.replacen("12", "21", 1);
    let clues = "[[0,2,0,4],[3,0,0,0],[0,0,4,0],[0,3,0,1]]";
    let file = format!("{{\"size\":4,\"clues\":{clues},\"solution\":\"{wrong}\"}}\n").repeat(3);
    let codes = |text: &str| run("check --unique --format codes", text).out;
    assert!(codes(&file).starts_with("w1,1\nw1,2\n"));
    for format in ["json", "fpuzzles", "link"] {
        let kept = run(&format!("convert --to {format}"), &file);
        assert_eq!((codes(&kept.out), kept.err.as_str()), (codes(&file), ""));
    }
    for options in [
        "--to sized",
        "--to line",
        "--to svg",
        "--to json --canonical",
    ] {
        let lost = run(&format!("convert {options}"), &file);
        assert_eq!(lost.err.matches("solution").count(), 1, "{lost:?}");
    }
    let misread = run("convert --to json", file.replace("\"21", "\"2l"));
    assert_eq!(misread.err.matches("solution").count(), 1, "{misread:?}");
}

#[test]
fn a_column_that_time_left_empty_is_reported() {
    let hard = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let late = run("filter --add se,effort --timeout 0.01", hard);
    assert!(late.out.trim_end().ends_with(",,"), "{late:?}");
    assert!(late.err.contains("time ran out"), "{late:?}");
}

#[test]
fn a_damaged_board_is_no_model_for_new_puzzles() {
    let made = run("generate --like -", "2\n1 . . .\n. . . .\n");
    assert!(
        made.out.is_empty() && made.err.contains("error"),
        "{made:?}"
    );
}
