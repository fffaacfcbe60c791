//! Proves each way of installing Garns: in a fresh folder, by checking a board and scanning a
//! picture with the result.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use garns::Draft;

use crate::shell::{self, command};
use crate::venv::Venv;
use crate::{notices, web};

const BOARD: &str = "examples/faulty.txt";
const PICTURE: &str = "examples/page.jpg";
/// The clues of the first board that is printed in the picture.
const PRINTED: &str =
    ".7.2.4..8.6...13.2....5.97....9..255.........734..2....56.7....4.36...9.9..8.3.5.";
/// The crates that go to a registry, each after those that it needs.
const PUBLISHED: [&str; 10] = [
    "garns-base",
    "garns-engine",
    "garns-rules",
    "garns-board",
    "garns-steps",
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

// Each of these prints the clues of the first board in the picture on its standard input.
const RUST_SCAN: &str = r#"fn main() {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut bytes).unwrap();
    let page = garns_scan::Document::open(bytes).unwrap().scan_page(0).unwrap();
    let writer = garns::Writer::new(garns::OutputFormat::Line);
    print!("{}", writer.text(page.scans()[0].board()).unwrap());
}"#;
const PYTHON_SCAN: &str =
    "import garns, sys; print(garns.convert(next(garns.scan(sys.stdin.buffer)).board, 'line'))";
const JAVASCRIPT_SCAN: &str = "import { convert } from 'garns'; import { scan } from 'garns/scan';
    import fs from 'node:fs';
    const [first] = scan(fs.readFileSync(0));
    console.log(convert(first.board, 'line'));";
const CLI_SCAN: [&str; 3] = ["scan", "--to", "line"];

/// Prints the folder in which pip put the package's licences.
const PYTHON_LICENCES: &str = "from importlib.metadata import files
print(next(file for file in files('garns') if file.name == 'LICENSE-MIT').locate().parent)";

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
        let garns = || Command::new(self.at("installed/bin/garns"));
        self.checks("cargo install --git", &mut garns())?;
        self.scans("cargo install --git", garns().args(CLI_SCAN))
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

        let (inner, library) = (patches(&PUBLISHED[..5]), patches(&PUBLISHED[5..9]));
        let cli = format!(
            "cargo run --quiet {inner} {library} --manifest-path garns-cli-{VERSION}/Cargo.toml --"
        );
        self.checks("cargo package, the command line", &mut command(&cli))?;
        self.scans(
            "cargo package, the command line",
            command(&cli).args(CLI_SCAN),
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
        )?;

        fs::write(self.at("user/src/main.rs"), RUST_SCAN)?;
        let user = format!("{user} {}", patches(&["garns"]));
        let add = format!("cargo add {user} --path garns-scan-{VERSION}");
        shell::run(self.outside(&mut command(&add)))?;
        self.scans(
            "cargo package, a crate on the scanner",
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
        let licences = shell::output(self.outside(venv.python().args(["-c", PYTHON_LICENCES])))?;
        has_notices("the wheel", Path::new(licences.trim_end()))?;
        self.checks("the wheel", venv.python().args(["-c", PYTHON]))?;
        self.scans("the wheel", venv.python().args(["-c", PYTHON_SCAN]))?;

        let venv = Venv::new(self.at("from-git"))?;
        shell::run(
            self.outside(&mut venv.pip("install"))
                .arg(format!("git+{}", self.url)),
        )?;
        self.checks("pip install from git", venv.python().args(["-c", PYTHON]))?;
        self.scans(
            "pip install from git",
            venv.python().args(["-c", PYTHON_SCAN]),
        )
    }

    fn npm(&self) -> Result<()> {
        web::build()?;
        shell::run(web::npm("pack --silent ./package --pack-destination").arg(self.folder))?;
        fs::write(self.at("package.json"), "{}")?;
        let install = format!("install --silent --no-audit ./garns-{VERSION}.tgz");
        shell::run(self.outside(&mut web::npm(&install)))?;
        has_notices("the npm tarball", &self.at("node_modules/garns"))?;
        let node = || command("node --input-type=module -e");
        self.checks("the npm tarball", node().arg(JAVASCRIPT))?;
        self.scans("the npm tarball", node().arg(JAVASCRIPT_SCAN))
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
        println!("ok: {name}, checking");
        Ok(())
    }

    fn scans(&self, name: &str, program: &mut Command) -> Result<()> {
        let printed = shell::output(self.outside(program).stdin(File::open(PICTURE)?))?;
        ensure!(
            printed.lines().next() == Some(PRINTED),
            "{name} printed {printed:?}, not {PRINTED:?}"
        );
        println!("ok: {name}, scanning");
        Ok(())
    }
}

fn has_notices(name: &str, folder: &Path) -> Result<()> {
    ensure!(
        fs::read(folder.join(notices::FILE)).ok() == Some(fs::read(notices::FILE)?),
        "{name} lacks the current {}",
        notices::FILE
    );
    println!("ok: {name}, notices");
    Ok(())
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
