//! What the fuzz targets demand of a reader.

use std::cell::Cell;

use garns::{Board, Lang, OutputFormat, ReadOptions, Reader, Solver, Writer};

/// Larger boards are only read, since each would slow the fuzzer down.
const LARGEST_SIDE: u16 = 25;
const LARGEST_SOLVED_SIDE: u16 = 9;

/// Reading says something, every finding can be told, and a whole board can be used.
pub fn exercise(bytes: &[u8], options: ReadOptions) {
    let items: Vec<_> = Reader::with_options(bytes, options).collect();
    assert!(!items.is_empty());
    for draft in items.into_iter().flatten() {
        if draft.board().size() > LARGEST_SIDE {
            continue;
        }
        for finding in draft.findings() {
            assert!(!finding.message().get(Lang::Spanish).is_empty());
            draft.related_span(&finding);
        }
        if let Ok(board) = draft.into_board() {
            survives_writing(&board);
            if board.size() <= LARGEST_SOLVED_SIDE && !board.geometry().variants().is_empty() {
                solves_rightly(&board);
            }
        }
    }
}

fn survives_writing(board: &Board) {
    for format in [OutputFormat::Json, OutputFormat::Sized] {
        let text = Writer::new(format).text(board).unwrap();
        let again: Board = text.parse().unwrap();
        assert_eq!(again.geometry(), board.geometry());
        assert_eq!(again.clues(), board.clues());
    }
}

/// The checker agrees with whatever solution a brief search finds.
fn solves_rightly(board: &Board) {
    let questions = Cell::new(0);
    let solver = Solver::new().stop_when(|| questions.replace(questions.get() + 1) > 1);
    if let Some(solution) = solver.solve(board).unwrap().unique() {
        assert!(board.is_solved_by(solution));
    }
}
