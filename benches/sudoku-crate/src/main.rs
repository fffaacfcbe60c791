//! The baseline: `count FILE` counts each line's solutions up to 2, `canonical FILE` writes each
//! line's canonical form, and `generate N` makes N minimal puzzles.

use std::error::Error;
use std::io::{BufWriter, Write, stdout};

use sudoku::{Sudoku, Symmetry};

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = BufWriter::new(stdout().lock());
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [job, file] if job == "count" => {
            for line in std::fs::read_to_string(file)?.lines() {
                writeln!(
                    out,
                    "{}",
                    Sudoku::from_str_line(line)?.solutions_count_up_to(2)
                )?;
            }
        }
        [job, file] if job == "canonical" => {
            for line in std::fs::read_to_string(file)?.lines() {
                let form = Sudoku::from_str_line(line)?.canonicalized();
                writeln!(out, "{}", form.ok_or("a puzzle is not unique")?.0)?;
            }
        }
        [job, count] if job == "generate" => {
            for _ in 0..count.parse()? {
                writeln!(out, "{}", Sudoku::generate_with_symmetry(Symmetry::None))?;
            }
        }
        _ => return Err("usage: sudoku-crate count FILE | canonical FILE | generate N".into()),
    }
    Ok(out.flush()?)
}
