//! The `garns` binary as a user runs it. Most cases are data files: see `cmd/` and `verdicts/`.

#[cfg(feature = "scan")]
mod archive;
mod bulk;
mod collections;
#[cfg(feature = "scan")]
mod help;
mod output_files;
mod process;
mod prose;
mod publishing;
mod released_api;
#[cfg(feature = "scan")]
mod released_flags;
mod repair;
#[cfg(feature = "scan")]
mod scan;
mod tables;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The binary, unless `cargo xtask cross` names a script that emulates it.
fn program() -> PathBuf {
    std::env::var_os("GARNS_UNDER_TEST").map_or(env!("CARGO_BIN_EXE_garns").into(), PathBuf::from)
}

/// The binary, to be run at the root of the repository in no particular locale.
fn garns(arguments: &str) -> Command {
    let mut command = Command::new(program());
    command
        .args(arguments.split_whitespace())
        .current_dir(root());
    command
        .env_remove("LC_ALL")
        .env_remove("LC_MESSAGES")
        .env("LANG", "C");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut garns(arguments), input.as_ref())
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may rightly end without reading all of its input.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// `garns < NAME.txt` prints exactly `NAME.out`.
#[test]
fn verdicts() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/verdicts");
    let mut cases = 0;
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.extension().is_some_and(|extension| extension == "txt") {
            let run = run("", std::fs::read(&path).unwrap());
            let expected = std::fs::read_to_string(path.with_extension("out")).unwrap();
            assert_eq!((run.status, run.out), (0, expected), "{}", path.display());
            cases += 1;
        }
    }
    assert!(cases > 20);
}

/// The transcripts in `cmd/`, the README and the manual. `TRYCMD=overwrite` rewrites them.
#[test]
fn transcripts() {
    // Transcripts name their files from the root, and no other test depends on the directory.
    std::env::set_current_dir(root()).unwrap();
    trycmd::TestCases::new()
        .register_bin("garns", program())
        .env("LC_ALL", "C")
        .case("crates/garns-cli/tests/cmd/*.trycmd")
        .case("README*.md")
        .case("docs/*.md");
}

/// Whatever the manual shows as input holds boards, and all are valid.
#[test]
fn the_manuals_inputs_are_read() {
    let manual = std::fs::read_to_string(root().join("docs/formats.md")).unwrap();
    let blocks = manual
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'));
    let inputs: Vec<_> = blocks
        .filter(|(language, _)| *language != "console")
        .collect();
    assert!(inputs.len() >= 6);
    for (_, input) in inputs {
        assert_eq!(run("check", input).status, 0, "{input}");
    }
}
