//! How often the scanner is right. `cargo xtask bench scan` runs this, and then times the command line
//! on the large files that it leaves in `target/tmp`.

mod large_files;
#[path = "../../tests/all/magazine.rs"]
mod magazine;
mod magazines;
mod misprints;
#[path = "../../tests/all/truth.rs"]
mod truth;

/// Each folder, and what it holds.
const FOLDERS: [(&str, &str); 8] = [
    ("wicht", "Newspaper photos"),
    ("kubiesa", "One book, filled in by hand"),
    ("rozet", "Random digits in several hands"),
    ("wicht-mixed", "Small handwritten digits, pasted in"),
    ("alexdej", "Screenshots and photos from the web"),
    ("jigsaw", "Photos of printed jigsaws"),
    ("pdf", "Typeset PDFs"),
    ("seavey", "Killer screenshots"),
];

fn main() {
    println!(
        "\n| Pictures | Boards | Exact | With clues told from entries | Sure | Sure but wrong | Wrong in a cell that is not listed |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (folder, name) in FOLDERS {
        let truth::Score {
            boards,
            exact,
            exact_clues,
            sure,
            wrongly_sure,
            unlisted,
        } = truth::score(folder);
        println!(
            "| {name} | {boards} | {exact} | {exact_clues} | {sure} | {wrongly_sure} | {unlisted} |"
        );
    }
    magazines::run();
    misprints::run();
    large_files::write();
}
