//! The library's modules depend on each other in one direction only, as ARCHITECTURE.md says.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 24] = [
    "limits",
    "simd",
    "sort",
    "glyphs",
    "span",
    "lang",
    "error",
    "board",
    "fpuzzles_keys",
    "twins",
    "draft",
    "killer",
    "read",
    "check",
    "batch",
    "solve",
    "steps",
    "audit",
    "filter",
    "generate",
    "repair",
    "json",
    "write",
    "revise",
];

fn files_of(module: &Path) -> Vec<PathBuf> {
    match fs::read_dir(module) {
        Ok(entries) => entries
            .flat_map(|entry| files_of(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![module.with_extension("rs")],
    }
}

fn is_test(file: &Path) -> bool {
    file.ends_with("tests.rs")
        || file
            .parent()
            .is_some_and(|folder| folder.ends_with("tests"))
}

#[test]
fn no_module_uses_a_later_one() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut imports, mut upward) = (0, Vec::new());
    for (rank, module) in LAYERS.iter().enumerate() {
        for file in files_of(&source.join(module))
            .iter()
            .filter(|file| !is_test(file))
        {
            let text = fs::read_to_string(file).unwrap();
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            for path in code.flat_map(|line| line.split("crate::").skip(1)) {
                let name = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                imports += 1;
                if LAYERS[rank + 1..].contains(&name) || name.starts_with(char::is_uppercase) {
                    upward.push(format!("{} uses {name}", file.display()));
                }
            }
        }
    }
    assert!(imports > 100);
    assert!(upward.is_empty(), "{}", upward.join("\n"));
}
