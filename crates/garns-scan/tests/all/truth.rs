//! The labelled pictures that the networks were not trained on, and how a reading is scored against
//! them. The benchmark uses this file too.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use garns::{Board, Geometry};
use garns_scan::{Document, Page, Scan, Status};
use itertools::Itertools;

/// Of these folders, only the puzzles that training leaves out are used.
const TRAINED_ON: [&str; 4] = ["wicht", "kubiesa", "rozet", "snapsudoku"];

/// Digits that a picture plainly shows and its labels get wrong: the file, the cell's index, and the digit.
/// These corrections are model-labelled.
const CORRECTIONS: [(&str, usize, &str); 4] = [
    ("alexdej/sudoku-help-v0-rysf2a34qeye1.webp", 55, "3"),
    ("alexdej/sudoku-coach-wrong.png", 29, "4"),
    ("seavey/killer-6x6-1.png", 8, "6"),
    ("seavey/killer-6x6-1.png", 33, "4"),
];

/// One row of `TRUTH.tsv`, by the names of its columns.
pub struct Truth(BTreeMap<String, String>);

/// Counts of boards.
#[derive(Default)]
pub struct Score {
    pub boards: usize,
    /// Every digit, cage, sum and region is right, and no rule is added.
    pub exact: usize,
    /// So is what is a clue and what is an entry, where the labels say.
    pub exact_clues: usize,
    pub sure: usize,
    pub wrongly_sure: usize,
    /// A digit is wrong that the list of doubtful cells lacks, on a board that is not unreadable.
    pub unlisted: usize,
}

/// The folder that has the pictures and `TRUTH.tsv`.
///
/// If `GARNS_CLONES` names a folder of the data sets' own repositories, a script gathers the pictures
/// from there. Otherwise they are expected in `../shared/scan`, already gathered.
static CORPUS: LazyLock<PathBuf> = LazyLock::new(|| {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = package.join("../..");
    let Some(clones) = std::env::var_os("GARNS_CLONES") else {
        return root.join("../shared/scan");
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures");
    let script = package.join("training/pictures.py");
    let status = Command::new("python3")
        .args([&script, &root.join(clones), &folder])
        .status()
        .expect("python3 should be installed");
    assert!(status.success(), "{} failed", script.display());
    folder
});

pub fn truths(folder: &str) -> Vec<Truth> {
    // The jigsaws have a table of their own, whose names are within their folder.
    let (table, prefix) = if folder == "jigsaw" {
        ("jigsaw/TRUTH.tsv", "jigsaw/")
    } else {
        ("TRUTH.tsv", "")
    };
    let table = std::fs::read_to_string(CORPUS.join(table))
        .expect("GARNS_CLONES should be set, as docs/scanning.md explains");
    let (header, lines) = table.split_once('\n').unwrap();
    let mut truths = Vec::new();
    for line in lines.lines() {
        let fields = header.split('\t').zip(line.split('\t'));
        let mut truth = Truth(
            fields
                .map(|(name, text)| (name.into(), text.into()))
                .collect(),
        );
        truth
            .0
            .insert("file".into(), format!("{prefix}{}", truth.field("file")));
        if truth.0["file"].starts_with(&format!("{folder}/"))
            && (!TRAINED_ON.contains(&folder) || truth.is_held_out())
        {
            truths.push(truth);
        }
    }
    truths
}

pub fn score(folder: &str) -> Score {
    let mut score = Score::default();
    for truth in truths(folder) {
        score.boards += 1;
        let Some((_, scan)) = truth.scan() else {
            continue;
        };
        let is_exact = truth.has_digits_of(scan.board());
        let is_sure = scan.status() == Status::Sure;
        score.exact += usize::from(is_exact);
        score.exact_clues += usize::from(is_exact && truth.has_clues_of(scan.board()));
        score.sure += usize::from(is_sure);
        score.wrongly_sure += usize::from(is_sure && !is_exact);
        score.unlisted += usize::from(
            scan.status() != Status::Unreadable && !truth.is_wrong_only_in_doubts(&scan),
        );
    }
    score
}

impl Truth {
    /// It is empty if the table has no such column.
    fn field(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }

    /// All that the cells show, without their pencil marks.
    fn digits(&self) -> String {
        let digits = self.0.get("digits").unwrap_or(&self.0["clues"]);
        let mut digits = digits.replace('+', ".");
        for (file, at, digit) in CORRECTIONS {
            if self.field("file") == file {
                digits.replace_range(at..=at, digit);
            }
        }
        digits
    }

    fn is_wrong_only_in_doubts(&self, scan: &Scan) -> bool {
        let (geometry, read) = (scan.board().geometry(), digits_of(scan.board()));
        let mut cells = itertools::izip!(
            geometry.all_cells(),
            read.chars(),
            self.digits().into_bytes()
        );
        cells
            .all(|(cell, read, right)| read == char::from(right) || scan.doubtful().contains(&cell))
    }

    /// The same rule as in `training/samples.py`.
    fn is_held_out(&self) -> bool {
        let digits = match self.0["clues"].as_str() {
            "" => &self.0["digits"],
            clues => clues,
        };
        let values = digits.chars().filter_map(|mark| mark.to_digit(10));
        values.sum::<u32>() % 4 == 0
    }

    /// The board that the row names in a PDF, or else the largest in the picture, with its page.
    pub fn scan(&self) -> Option<(Page, Scan)> {
        let file = std::fs::read(CORPUS.join(&self.0["file"])).unwrap();
        let numbers = self.field("page.board").split('.').flat_map(str::parse);
        let place: Option<(usize, usize)> = numbers.collect_tuple();
        let number = place.map_or(1, |(page, _)| page);
        let page = Document::open(file).unwrap().scan_page(number - 1).unwrap();
        let scan = match place {
            Some((_, board)) => page.scans().get(board - 1)?.clone(),
            None => page.scans().iter().max_by_key(|scan| span(scan))?.clone(),
        };
        Some((page, scan))
    }

    pub fn has_digits_of(&self, board: &Board) -> bool {
        let cages = board.geometry().cages().iter().map(|cage| {
            let cells = cage.cells().iter().join(" ");
            format!("cage {} {cells}", cage.sum().unwrap_or(0))
        });
        let stated = self.field("cages").split_terminator(';').map(str::to_owned);
        digits_of(board) == self.digits()
            && has_regions(board, self.field("regions"))
            && board.geometry().diagonals().count() + board.geometry().variants().len() == 0
            && cages.collect::<BTreeSet<_>>() == stated.collect()
    }

    fn has_clues_of(&self, board: &Board) -> bool {
        self.0["clues"].is_empty() || line(board.clues().values()) == self.0["clues"]
    }
}

fn digits_of(board: &Board) -> String {
    let digits = board.clues().values().zip(board.entries().values());
    line(digits.map(|(clue, entry)| clue.max(entry)))
}

/// Whether a board has the regions that `labels` give, with one character for each cell. No labels
/// stand for the usual boxes.
pub fn has_regions(board: &Board, labels: &str) -> bool {
    let stated = Geometry::with_regions(&labels.chars().map(u32::from).collect_vec()).ok();
    stated.and_then(|stated| stated.region_numbers()) == board.geometry().region_numbers()
}

/// The length of a grid's diagonal, in pixels.
fn span(scan: &Scan) -> u32 {
    let [a, _, c, _] = scan.corners();
    (a.0 - c.0).hypot(a.1 - c.1) as u32
}

/// One character for each cell, as the labels have them.
pub fn line(values: impl Iterator<Item = u16>) -> String {
    let symbols = b".123456789ABCDEFG";
    values
        .map(|value| char::from(symbols[usize::from(value)]))
        .collect()
}
