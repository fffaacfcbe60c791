//! The files that commands write, and the files that they must leave alone.

use std::fs::{self, File};

use crate::collections::{OTHER, SOUND, folder_with, run_in, text};
use crate::garns;

/// The commands that write a file which the user names, each up to that name.
const WRITERS: [&str; 3] = [
    "filter --rejects",
    "book --output",
    "repair --apply --report",
];

#[test]
fn no_output_replaces_a_file_unasked() {
    let folder = folder_with(&[("in.txt", SOUND.as_bytes()), ("mine", b"precious")]);
    for command in WRITERS {
        assert_eq!(run_in(&folder, &format!("{command} mine in.txt")).status, 2);
        assert_eq!(
            run_in(&folder, &format!("{command} ./in.txt in.txt --force")).status,
            2
        );
    }
    assert_eq!(
        (text(&folder, "mine"), text(&folder, "in.txt")),
        ("precious".into(), SOUND.into())
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn the_rejects_cannot_go_where_standard_output_goes() {
    let folder = folder_with(&[("a.txt", SOUND.as_bytes())]);
    let out = fs::File::create(folder.path().join("same")).unwrap();
    let mut command = garns("filter --rejects same a.txt");
    let output = command.current_dir(&folder).stdout(out).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn force_does_not_replace_the_file_on_standard_input() {
    let folder = folder_with(&[("a", SOUND.as_bytes())]);
    for command in WRITERS {
        let input = File::open(folder.path().join("a")).unwrap();
        let mut command = garns(&format!("{command} a --force"));
        let output = command.current_dir(&folder).stdin(input).output().unwrap();
        assert_eq!(
            (output.status.code(), text(&folder, "a")),
            (Some(2), SOUND.into())
        );
    }
}

#[test]
fn a_failed_run_leaves_the_old_file_alone() {
    let folder = folder_with(&[("a", SOUND.as_bytes()), ("old", b"precious")]);
    for command in WRITERS {
        let run = run_in(&folder, &format!("{command} old --force a missing"));
        assert!(
            run.status == 2 && run.err.contains("old is left as it was"),
            "{run:?}"
        );
        assert_eq!(text(&folder, "old"), "precious");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_report_that_lists_an_unreadable_record_replaces_the_old_one() {
    let input = format!("{SOUND}\nhttps://tinyurl.com/abcdef\n");
    let folder = folder_with(&[("a", input.as_bytes()), ("old", b"stale")]);
    run_in(&folder, "repair --apply --report old --force a");
    assert!(text(&folder, "old").contains("needs-person"));
}

#[test]
fn standard_output_is_added_only_to_an_input_that_is_read_first() {
    let line = format!("{SOUND}\n");
    let folder = folder_with(&[("a", line.as_bytes()), ("new", OTHER.as_bytes())]);
    let path = folder.path().join("a");
    let status_of = |arguments| {
        let output = File::options().read(true).append(true).open(&path).unwrap();
        let mut command = garns(arguments);
        command
            .current_dir(&folder)
            .stdin(File::open(&path).unwrap());
        command.stdout(output).output().unwrap().status.code()
    };
    for arguments in [
        "convert --to line a",
        "convert --to line",
        "solve new ./a",
        "hint a",
    ] {
        assert_eq!(
            (status_of(arguments), text(&folder, "a")),
            (Some(2), line.clone())
        );
    }
    assert_eq!(status_of("filter --not-in a new"), Some(0));
    assert_eq!(text(&folder, "a"), line + OTHER);
}

#[test]
fn a_closed_pipe_says_that_the_file_was_not_written() {
    // It is more than a pipe and the buffer of the output can hold.
    let big = format!("# {}\n", "words ".repeat(100)).repeat(500) + SOUND;
    let folder = folder_with(&[("big", big.as_bytes())]);
    for command in ["filter --rejects r big", "repair --apply --report r big"] {
        let mut child = garns(command).current_dir(&folder).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && err.contains("r was not written"),
            "{err}"
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder_with(&[("a", SOUND.as_bytes()), ("private.pdf", b"old")]);
    let path = folder.path().join("private.pdf");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    assert_eq!(
        run_in(&folder, "book --force --output private.pdf a").status,
        0
    );
    assert!(fs::read(&path).unwrap().starts_with(b"%PDF"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_unfinished_file() {
    let shell = |script: &str| {
        std::process::Command::new("sh")
            .args(["-c", script])
            .status()
            .unwrap()
    };
    // Tests that run in the background pass on that these signals are ignored, and Garns obeys that.
    if shell("kill -INT $$").success() || shell("kill -HUP $$").success() {
        return;
    }
    let folder = folder_with(&[]);
    let files = || folder.path().read_dir().unwrap().count();
    let mut child = garns("filter --rejects r")
        .current_dir(&folder)
        .spawn()
        .unwrap();
    // It waits for its input, which stays open.
    let _input = child.stdin.take();
    while files() == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    shell(&format!("kill -INT {}", child.id()));
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(files(), 0);
}

#[test]
fn a_dash_never_names_a_file() {
    let folder = folder_with(&[("in.txt", SOUND.as_bytes())]);
    for command in [
        "filter --rejects",
        "repair --apply --report",
        "repair --apply --out-dir",
        "archive --out-dir",
    ] {
        let run = run_in(&folder, &format!("{command} - in.txt"));
        assert!(run.status == 2 && run.err.contains("./-"), "{run:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_extension_chooses_the_format_only_if_the_user_has_not() {
    for (command, file) in [("check", "x.csv"), ("audit", "x.json")] {
        let folder = folder_with(&[("in.txt", b"113....2.1..4...")]);
        let pretty = run_in(&folder, &format!("{command} in.txt")).out;
        let written = |options: &str, file: &str| {
            run_in(
                &folder,
                &format!("{command} in.txt --force -o {file} {options}"),
            );
            text(&folder, file)
        };
        assert_eq!(written("--format pretty", file), pretty);
        assert_eq!(written("", "x.txt"), pretty);
        assert_ne!(written("", file), pretty);
    }
}
