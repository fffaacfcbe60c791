//! What a transcript cannot show: standard input, pipes, the locale.

use std::io::{Read, Write};

use crate::{feed, garns, run};

#[test]
fn input_with_no_board_is_refused_by_name_line_and_cause() {
    let inputs: [(&[u8], &str); 4] = [
        (b"", "<stdin>:1:1: no board: the input is empty"),
        (
            b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0",
            "<stdin>:1:1: no board: this is a binary file",
        ),
        (
            b"\n0\n",
            "<stdin>:2:1: the side of a box must be from 1 to 100",
        ),
        (
            b"1\n1\ncage 1 r1c2",
            "<stdin>:3:1: r1c2 is off the 1 × 1 board",
        ),
    ];
    for (input, message) in inputs {
        let run = run("", input);
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn likely_causes_are_hinted_on_standard_error() {
    let run_9 = run("", format!("9\n{}", ". . . . . . . . .\n".repeat(9)));
    assert_eq!(run_9.out, "e2,1\n");
    assert!(run_9.err.contains("9 × 9 board write 3"), "{}", run_9.err);
    assert!(run("", "1\n0").err.contains("replace the zeros with dots"));
}

#[test]
fn a_hint_comes_before_the_findings_that_it_explains() {
    let (mut output, both) = std::io::pipe().unwrap();
    let mut command = garns("check");
    command.stdout(both.try_clone().unwrap()).stderr(both);
    let mut child = command.spawn().unwrap();
    drop(command);
    let board = format!("9\n{}", "1 . . . . . . . .\n".repeat(9));
    child
        .stdin
        .take()
        .unwrap()
        .write_all(board.as_bytes())
        .unwrap();
    let mut text = String::new();
    output.read_to_string(&mut text).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(
        text.starts_with("hint: ") && text.contains("error[e2,1]"),
        "{text}"
    );
}

#[test]
fn cell_asks_until_it_is_answered() {
    let run = run(
        "cell --lang es --zero-based examples/valid.txt",
        "x\n9\n0\n0\n",
    );
    assert_eq!(run.out.matches("Introduzca la fila:").count(), 3);
    assert_eq!(run.out.matches("Introduzca la columna:").count(), 1);
    assert!(run.out.contains("\nEl elemento 0,0 "), "{}", run.out);
}

#[test]
fn cell_does_not_wait_for_answers_that_cannot_come() {
    assert_eq!(run("cell examples/valid.txt", "1\n").status, 2);
    assert!(run("cell", "1\n1").err.contains("--at is needed"));
}

#[test]
fn the_flag_outranks_the_locale() {
    let in_spain = |arguments| feed(garns(arguments).env("LANG", "es_ES.UTF-8"), b"").err;
    assert!(in_spain("cage 5 3").contains("suman de 6 a 24"));
    assert!(in_spain("cage 5 3 --lang en").contains("total 6 to 24"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = garns("cage 2525 50 --max 100").spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let run = run("check", "2\n1 2 3 \x1b[2J\n. . . .\n. . . .\n. . . .\n");
    assert!(
        run.out.contains("\\u{1b}[2J") && !run.out.contains('\x1b'),
        "{}",
        run.out
    );
}

#[test]
fn completions_and_the_man_page_cover_every_command() {
    for arguments in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        for word in ["repair", "lossy", "symmetry", "threads"] {
            assert!(run.out.contains(word), "`{arguments}` lacks {word}");
        }
    }
    assert!(run("man --lang es", "").out.contains("ESTADO DE SALIDA"));
}
