//! How often the scanner is right. `cargo xtask bench scan` runs this, and then times the command line
//! on the large files that it leaves in `target/tmp`.

mod large_files;
mod misprints;
#[path = "../../tests/all/truth.rs"]
mod truth;

/// Each folder, what it holds, and its target.
const FOLDERS: [(&str, &str, &str); 7] = [
    ("wicht", "Newspaper photos", "97.5%"),
    ("kubiesa", "One book, filled in by hand", "80%"),
    ("rozet", "Random digits in several hands", "80%"),
    ("wicht-mixed", "Small handwritten digits, pasted in", "80%"),
    ("alexdej", "Screenshots and photos from the web", "95%"),
    ("pdf", "Typeset PDFs", "97%"),
    ("seavey", "Killer screenshots", "90%"),
];

fn main() {
    println!(
        "\n| Pictures | Target | Boards | Exact | With clues told from entries | Sure | Sure but wrong |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (folder, name, target) in FOLDERS {
        let truth::Score {
            boards,
            exact,
            exact_clues,
            sure,
            wrongly_sure,
        } = truth::score(folder);
        println!(
            "| {name} | {target} | {boards} | {exact} | {exact_clues} | {sure} | {wrongly_sure} |"
        );
    }
    misprints::run();
    large_files::write();
}
