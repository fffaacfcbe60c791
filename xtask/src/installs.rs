//! Proves each way of installing Garns: in a fresh folder, by checking a board with the result.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use garns::Draft;

use crate::shell::{self, command};
use crate::venv::Venv;
use crate::web;

const BOARD: &str = "examples/faulty.txt";
/// The crates that go to a registry, each after those that it needs.
const PUBLISHED: [&str; 7] = [
    "garns-catalogue",
    "garns-engine",
    "garns",
    "garns-book",
    "garns-scan",
    "garns-workbook",
    "garns-cli",
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

// Each of these prints the codes of the board on its standard input.
const RUST: &str = r#"fn main() {
    let draft = garns::Reader::new(std::io::stdin()).single().unwrap();
    draft.findings().for_each(|finding| println!("{finding}"));
}"#;
const PYTHON: &str = "import garns, sys; print(*garns.check(sys.stdin.read()).findings, sep='\\n')";
const JAVASCRIPT: &str = "import { check } from 'garns'; import fs from 'node:fs';
    for (const { code } of check(fs.readFileSync(0)).findings) console.log(code);";

pub fn run() -> Result<()> {
    let changes = shell::output(&mut command("git status --porcelain"))?;
    ensure!(
        changes.is_empty(),
        "commit first, since a git URL gives only what is committed"
    );
    let draft: Draft = fs::read_to_string(BOARD)?.parse()?;
    let folder = tempfile::tempdir()?;
    let proof = Proof {
        folder: folder.path(),
        url: format!("file://{}", shell::root().display()),
        codes: draft
            .findings()
            .map(|finding| format!("{finding}\n"))
            .collect(),
    };
    proof.cargo_from_git()?;
    proof.crates()?;
    proof.python()?;
    proof.npm()
}

struct Proof<'a> {
    folder: &'a Path,
    url: String,
    codes: String,
}

impl Proof<'_> {
    fn cargo_from_git(&self) -> Result<()> {
        let mut install = command("cargo install --quiet --locked --root installed garns-cli");
        shell::run(self.outside(&mut install).args(["--git", &self.url]))?;
        self.checks(
            "cargo install --git",
            &mut Command::new(self.at("installed/bin/garns")),
        )
    }

    fn crates(&self) -> Result<()> {
        let mut package = command("cargo package --quiet --locked");
        for name in PUBLISHED {
            package.args(["--package", name]);
        }
        shell::run(package.arg("--target-dir").arg(self.at("target")))?;
        for name in PUBLISHED {
            let archive = format!("target/package/{name}-{VERSION}.crate");
            shell::run(self.outside(&mut command("tar -xzf")).arg(archive))?;
        }

        let (inner, library) = (patches(&PUBLISHED[..2]), patches(&PUBLISHED[2..6]));
        let mut cli = command(&format!(
            "cargo run --quiet {inner} {library} --manifest-path"
        ));
        self.checks(
            "cargo package, the command line",
            cli.arg(format!("garns-cli-{VERSION}/Cargo.toml")),
        )?;

        shell::run(self.outside(&mut command("cargo new --quiet --vcs none user")))?;
        fs::write(self.at("user/src/main.rs"), RUST)?;
        let user = format!("--quiet {inner} --manifest-path user/Cargo.toml");
        let add = format!("cargo add {user} --path garns-{VERSION}");
        shell::run(self.outside(&mut command(&add)))?;
        let tree = format!("cargo tree {user} --prefix none");
        let tree = shell::output(self.outside(&mut command(&tree)))?;
        let unwanted: Vec<&str> = tree.lines().filter(|name| is_for_terminals(name)).collect();
        ensure!(unwanted.is_empty(), "the library pulls in {unwanted:?}");
        self.checks(
            "cargo package, a crate on the library",
            &mut command(&format!("cargo run {user}")),
        )
    }

    fn python(&self) -> Result<()> {
        let venv = Venv::new(self.at("from-wheel"))?;
        let mut build = venv.pip("wheel");
        shell::run(
            self.outside(&mut build)
                .args(["--wheel-dir", "wheels"])
                .arg(shell::root()),
        )?;
        let wheel = fs::read_dir(self.at("wheels"))?
            .next()
            .context("pip made no wheel")??
            .path();
        ensure!(
            wheel.to_string_lossy().contains("-abi3-"),
            "{wheel:?} is not an abi3 wheel"
        );
        venv.pip_install(wheel)?;
        self.checks("the wheel", venv.python().args(["-c", PYTHON]))?;

        let venv = Venv::new(self.at("from-git"))?;
        shell::run(
            self.outside(&mut venv.pip("install"))
                .arg(format!("git+{}", self.url)),
        )?;
        self.checks("pip install from git", venv.python().args(["-c", PYTHON]))
    }

    fn npm(&self) -> Result<()> {
        web::build()?;
        shell::run(web::npm("pack --silent ./package --pack-destination").arg(self.folder))?;
        fs::write(self.at("package.json"), "{}")?;
        let install = format!("install --silent --no-audit ./garns-{VERSION}.tgz");
        shell::run(self.outside(&mut web::npm(&install)))?;
        self.checks(
            "the npm tarball",
            command("node --input-type=module -e").arg(JAVASCRIPT),
        )
    }

    fn at(&self, path: &str) -> PathBuf {
        self.folder.join(path)
    }

    /// Moves a command, and all that it builds, out of the checkout.
    fn outside<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command
            .current_dir(self.folder)
            .env("CARGO_TARGET_DIR", self.at("target"))
    }

    fn checks(&self, name: &str, program: &mut Command) -> Result<()> {
        let printed = shell::output(self.outside(program).stdin(File::open(BOARD)?))?;
        ensure!(
            printed.lines().eq(self.codes.lines()),
            "{name} printed {printed:?}, not {:?}",
            self.codes
        );
        println!("ok: {name}");
        Ok(())
    }
}

/// No registry has the crates yet, so these flags point Cargo at the unpacked packages.
fn patches(names: &[&str]) -> String {
    let flags = names
        .iter()
        .map(|name| format!("--config patch.crates-io.{name}.path='{name}-{VERSION}'"));
    flags.collect::<Vec<_>>().join(" ")
}

fn is_for_terminals(name: &str) -> bool {
    let starts = ["clap", "anst", "annotate"];
    starts.iter().any(|start| name.starts_with(start))
}
