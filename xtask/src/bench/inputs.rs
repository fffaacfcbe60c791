//! Generates the inputs, from fixed seeds.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use fastrand::Rng;

use super::WORK;

/// The path of a generated file, which `write` makes unless it is already there.
pub fn file(name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<String> {
    let (path, draft) = (format!("{WORK}/{name}"), format!("{WORK}/{name}.part"));
    if !fs::exists(&path)? {
        let mut out = BufWriter::new(File::create(&draft)?);
        write(&mut out)?;
        out.into_inner()?.sync_all()?;
        fs::rename(draft, &path)?;
    }
    Ok(path)
}

/// The same 9 × 9 puzzle in disguise: bands, stacks, rows, columns and digits shuffled.
pub fn disguised(cells: &[u8], random: &mut Rng) -> [u8; 81] {
    let (rows, cols) = (shuffled_lines(random), shuffled_lines(random));
    let mut digits = *b"123456789";
    random.shuffle(&mut digits);
    std::array::from_fn(|index| match cells[rows[index / 9] * 9 + cols[index % 9]] {
        digit @ b'1'..=b'9' => digits[usize::from(digit - b'1')],
        blank => blank,
    })
}

/// The nine rows, or the nine columns, in an order that keeps each band together.
fn shuffled_lines(random: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    for band in &mut bands {
        random.shuffle(band);
    }
    bands.concat()
}

/// A puzzle of 22 to 60 clues and its solution. If `faulty`, one more clue repeats another.
pub fn puzzle(random: &mut Rng, faulty: bool) -> ([u8; 81], [u8; 81]) {
    let pattern: [u8; 81] = std::array::from_fn(|i| b'1' + ((i / 9 * 3 + i / 27 + i) % 9) as u8);
    let solution = disguised(&pattern, random);
    let mut cells: [usize; 81] = std::array::from_fn(|index| index);
    random.shuffle(&mut cells);
    let mut clues = [b'.'; 81];
    cells[..random.usize(22..=60)]
        .iter()
        .for_each(|&cell| clues[cell] = solution[cell]);
    if faulty {
        let (cell, step) = (cells[0], random.usize(1..9));
        let peer = if random.bool() {
            cell / 9 * 9 + (cell + step) % 9
        } else {
            (cell + 9 * step) % 81
        };
        clues[peer] = clues[cell];
    }
    (clues, solution)
}
