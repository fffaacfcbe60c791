//! The compiler keeps the crates from depending on each other in a circle. This test does the same for
//! the top-level modules of the larger crates.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The code of a file, or of all the files in a folder, without comments and tests.
fn code_of(path: &Path) -> String {
    if path.file_stem().unwrap() == "tests" {
        return String::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .map(|entry| code_of(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let lines = text.lines().take_while(|line| *line != "#[test]");
    lines
        .filter(|line| !line.trim().starts_with("//"))
        .collect()
}

/// The first name of each path that starts with `crate::`.
fn imports(code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let listed = match path.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![path],
        };
        for path in listed {
            let mut words = path
                .trim()
                .split(|c: char| !c.is_alphanumeric() && c != '_');
            names.insert(words.next().unwrap().to_owned());
        }
    }
    names
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    for name in [
        "garns",
        "garns-board",
        "garns-cli",
        "garns-scan",
        "garns-steps",
    ] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{name}/src"));
        let mut modules = BTreeMap::new();
        for path in fs::read_dir(source)
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
            let mut used = imports(&code_of(&path));
            used.remove(&module);
            modules.insert(module, used);
        }
        assert!(modules.values().flatten().count() > 10, "{name}");
        // A module that imports none of those that are left is in no circle.
        while let Some(lowest) = modules
            .iter()
            .find(|(_, used)| !used.iter().any(|other| modules.contains_key(other)))
            .map(|(module, _)| module.clone())
        {
            modules.remove(&lowest);
        }
        assert!(modules.is_empty(), "{name} has a circle among {modules:?}");
    }
}
