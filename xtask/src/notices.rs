//! Writes the licence notices of other people's code and data that are built into Garns.
//!
//! The file is `notices.txt`, which is kept by hand, followed by the licence files of every crate
//! that a release links.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use crate::shell::{self, command};

/// The wheel, the npm package and the release archives take every file named `LICENSE-*`.
pub const FILE: &str = "LICENSE-THIRD-PARTY.txt";
const PREFACE: &str = include_str!("notices.txt");
/// The targets of the release workflow and of the npm package.
const TARGETS: [&str; 4] = [
    "x86_64-unknown-linux-gnu",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "wasm32-unknown-unknown",
];
/// The licences that may ship. Where a crate offers a choice, the earliest of these is taken.
const PERMISSIVE: [&str; 7] = [
    "MIT",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "Unicode-3.0",
    "Apache-2.0",
];
/// A file holds a notice if its name has one of these words.
const FILE_WORDS: [&str; 5] = ["license", "licence", "copying", "copyright", "notice"];
/// Nothing in these folders of a crate is built into a program that uses it.
const UNSHIPPED: [&str; 3] = ["tests", "benches", "examples"];

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if the file is out of date
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let notices = notices()?;
    if args.check {
        ensure!(
            fs::read_to_string(FILE).is_ok_and(|written| written == notices),
            "{FILE} is out of date: run `cargo xtask notices`"
        );
    } else {
        fs::write(FILE, notices)?;
    }
    Ok(())
}

fn notices() -> Result<String> {
    // Each text is kept once, with the files that hold it. Its key ignores spaces and line breaks.
    let mut texts = BTreeMap::<String, (BTreeSet<String>, String)>::new();
    for package in linked_crates()? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = field("name");
        let declined = declined_licences(field("license"))
            .with_context(|| format!("{name} may not ship with Garns"))?;
        let root = Path::new(field("manifest_path")).with_file_name("");
        let mut files = notice_files(&root, "")?;
        // A file in a subfolder covers fonts or other data, to which the choice does not apply.
        files.retain(|file| file.contains('/') || !declined.iter().any(|id| names(file, id)));
        ensure!(
            files.iter().any(|file| !file.contains('/'))
                || PREFACE.contains(&format!("\n  {name}: ")),
            "{name} has no licence file: add its notice to xtask/src/notices.txt"
        );
        for file in files {
            let bytes = fs::read(root.join(&file))?;
            let text = String::from_utf8_lossy(&bytes);
            let (holders, _) = texts
                .entry(text.split_whitespace().collect())
                .or_insert_with(|| (BTreeSet::new(), text.lines().map(str::trim_end).join("\n")));
            holders.insert(format!("{name}: {file}"));
        }
    }
    let rule = "-".repeat(80);
    let sections = texts.into_values().sorted().map(|(holders, text)| {
        let (holders, text) = (holders.iter().join("\n"), text.trim_matches('\n'));
        format!("\n{rule}\n{holders}\n{rule}\n\n{text}\n")
    });
    Ok(PREFACE.to_owned() + &sections.collect::<String>())
}

/// Cargo's description of each outside crate that is linked into a release. Macros and build
/// scripts only run in the compiler, so they are left out.
fn linked_crates() -> Result<Vec<Value>> {
    // `cargo metadata` also lists the crates behind features that are off, but `cargo tree` does not.
    let mut tree = command(
        "cargo tree --locked --workspace --exclude xtask --edges normal,no-proc-macro
            --prefix none --color never",
    );
    let tree = shell::output(tree.args(TARGETS.map(|target| format!("--target={target}"))))?;
    let linked: BTreeSet<(&str, &str)> = tree
        .lines()
        .filter_map(|line| line.split(' ').next_tuple())
        .map(|(name, version)| (name, version.trim_start_matches('v')))
        .collect();

    let metadata = shell::output(&mut command("cargo metadata --locked --format-version 1"))?;
    let mut metadata: Value = serde_json::from_str(&metadata)?;
    let mut packages: Vec<Value> = serde_json::from_value(metadata["packages"].take())?;
    let members: Vec<Value> = serde_json::from_value(metadata["workspace_members"].take())?;
    packages.retain(|package| {
        let id = package["name"].as_str().zip(package["version"].as_str());
        !members.contains(&package["id"]) && id.is_some_and(|id| linked.contains(&id))
    });
    Ok(packages)
}

/// Makes each choice in an expression such as `(MIT OR Apache-2.0) AND Zlib`, and returns the
/// licences that were not chosen. It fails if a choice has no permissive licence.
fn declined_licences(expression: &str) -> Result<Vec<&str>> {
    let (mut offered, mut chosen) = (Vec::new(), Vec::new());
    for choice in expression.split(" AND ") {
        // Older crates write a slash for OR.
        let options = choice.split(" OR ").flat_map(|part| part.split('/'));
        let options = options.map(|id| id.trim_matches(['(', ')', ' ']));
        let options = options.collect_vec();
        let best = PERMISSIVE.into_iter().find(|id| options.contains(id));
        chosen.push(best.with_context(|| format!("{expression:?} is not on the permissive list"))?);
        offered.extend(options);
    }
    offered.retain(|id| !chosen.iter().any(|taken| names(taken, id)));
    Ok(offered)
}

/// Whether a name mentions a licence's family, as `LICENSE-APACHE` mentions `Apache-2.0`.
fn names(name: &str, licence: &str) -> bool {
    let family = licence.split('-').next().unwrap_or(licence);
    name.to_lowercase().contains(&family.to_lowercase())
}

/// The files with notices in one folder of a crate and below it, as paths from the crate's root.
fn notice_files(root: &Path, folder: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}{name}");
        if entry.path().is_dir() {
            if !UNSHIPPED.contains(&path.as_str()) {
                files.extend(notice_files(root, &format!("{path}/"))?);
            }
        } else if !name.ends_with(".rs") && FILE_WORDS.iter().any(|word| names(&name, word)) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
